dsa5-name = The Dark Eye 5

command-check-dsa5 = A skill check in The Dark Eye 5
    .attributes = The three attributes, such as 12/13/14
    .skill = Your skill value
    .modifier = Positive is easier
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
dsa5-cap = at most -5 in all, so
dsa5-no-regeneration = While one is poisoned or ill, a night restores nothing.
dsa5-near = Close range
dsa5-far = Long range
dsa5-missile = missile
dsa5-free-attack = 🌟 The defender gets a free attack.
dsa5-improved-dodge = Verbessertes Ausweichen only counts without armour. You own some, so it is not in your Ausweichen.
