dsa4-name = DSA 4.1

command-check-dsa4 = Eine Talentprobe in DSA 4.1 ablegen
    .attributes = Die drei Eigenschaften, etwa 12/13/14
    .skill = Dein Talentwert
    .penalty = Die Erschwernis; eine Erleichterung ist negativ
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
name-check-dsa4 =
    .skill = talentwert
    .penalty = erschwernis
name-choice-dsa4 = DSA 4.1
dsa4-failed-manoeuvre = misslungenes Manöver
dsa4-attacker-prone = Angreifer liegt
dsa4-off-hand = Schilde und der Abzug für die linke Hand sind nicht eingerechnet. Ergänze eine Schildparade mit **Bearbeiten**, etwa `Schild PA: 14 (Schild)`.
