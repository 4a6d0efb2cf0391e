pf2e-attributes = Attributes and saves

command-check-pf2e = A check in Pathfinder 2e
    .kind = What you are rolling for
    .modifier = What you add to the die
    .dc = The DC or armour class to reach
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
pf2e-refocus = Refocus
pf2e-session = New session
