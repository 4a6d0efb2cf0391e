dsa4-name = The Dark Eye 4.1

command-check-dsa4 = A skill check in The Dark Eye 4.1
    .attributes = The three attributes, such as 12/13/14
    .skill = Your skill value
    .penalty = Positive is harder
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
dsa4-failed-manoeuvre = failed manoeuvre
dsa4-attacker-prone = attacker prone
dsa4-off-hand = Shields and the penalty for the left hand are not included. Add a shield's parry with **Edit**, as in `Schild PA: 14 (shield)`.
