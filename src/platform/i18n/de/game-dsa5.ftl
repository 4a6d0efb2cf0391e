dsa5-name = DSA 5

command-check-dsa5 = Eine Fertigkeitsprobe in DSA 5 ablegen
    .attributes = Die drei Eigenschaften, etwa 12/13/14
    .skill = Dein Fertigkeitswert
    .modifier = Die Erleichterung; eine Erschwernis ist negativ
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
name-check-dsa5 =
    .skill = fertigkeitswert
name-choice-dsa5 = DSA 5
dsa5-cap = höchstens -5 zusammen, also
dsa5-no-regeneration = Wer vergiftet oder krank ist, regeneriert nicht.
dsa5-near = Nah
dsa5-far = Weit
dsa5-missile = Geschoss
dsa5-free-attack = 🌟 Die Verteidigung erhält einen Passierschlag.
dsa5-improved-dodge = Verbessertes Ausweichen zählt nur ohne Rüstung. Du besitzt eine, daher ist es in deinem Ausweichen nicht enthalten.
