dnd5e-attributes = Abilities and saves
dnd5e-advantage = Advantage
dnd5e-disadvantage = Disadvantage
dnd5e-death-save-dc = A death save always has DC { $dc }. Leave `dc` out, or roll a `save`.

command-check-dnd5e = A d20 roll in D&D 5e
    .kind = What you are rolling for
    .modifier = What you add to the die
    .dc = The DC or armour class to reach
    .advantage = Roll two dice, and take the higher or the lower
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
