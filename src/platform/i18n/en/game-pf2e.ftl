pf2e-attributes = Attributes and saves

command-check-pf2e = A check in Pathfinder 2e
    .kind = What you are rolling for
    .modifier = What you add to the die
    .dc = The DC or armour class to reach
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
pf2e-refocus = Refocus
pf2e-session = New session
pf2e-flanking = Flanking
pf2e-precision = Precision dice
pf2e-range = Range increment
pf2e-status = Status
pf2e-circumstance = Circumstance
pf2e-multiple-attacks = multiple attacks
pf2e-heroic-recovery = All hero points: stop dying
pf2e-without-level = The armour class looks like Proficiency Without Level, so I added the level to no roll. Please check them.
pf2e-improvisation = I took Untrained Improvisation from the remastered rules. By the older ones, untrained skills are 2 lower at this level.
pf2e-sheet-example =
    Stealth +7
    Longsword +9 1d8+4
    Initiative +6
    Reflex save +7
    HP 20, AC 18
