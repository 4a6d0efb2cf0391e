ilaris-help =
    Ilaris
    `3i+8` is a check: the middle of three d20 counts.
    `3i+8 vs 16` tells you whether you made it, and by how much.
    `4i+8` spends a fate point, and `5i+8` spends it on a fitting trait.
    ### Combat
    `1i+12` is an attack or a defence, with one d20.
    `2ik+12` spends a fate point, and `3ik+12` spends it on a trait. The highest die counts.
    `1i+12 vs 1i+10` rolls both sides.
    `2d6+3` is damage, and `z6` a hit zone.
    ### More
    A counted 20 is a triumph if you succeed, and a counted 1 a fumble if you fail.
    Compare `/odds 3i+8>=16` with `/odds 4i+8>=16` to see what a fate point is worth.
    `/check ilaris 8 difficulty:16` needs no notation.
ilaris-sheet-example =
    Klettern 8
    Schwert AT 12 VT 11 TP 2d6+3
    Initiative 4
    WS 5/7
    KO 8
    SchiP 4
ilaris-health = WS* (wound threshold with armour)
ilaris-foe-example = `/init add Orc initiative:4 health:7 count:6 attack:10 defence:8 damage:2d6+2`
ilaris-trait = Fate point with a trait

command-check-ilaris = An Ilaris check
    .value = Your check value
    .difficulty = The number to reach
    .combat = A combat roll, with one d20
    .fate = Spend a fate point, by itself or on a fitting trait
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
ilaris-no-healing = While one is poisoned, a rest heals nothing.
ilaris-undefended = Nobody defends, so { $needed } hits.
ilaris-triumph = 🏆 Triumph: a free manoeuvre, or 4 more points of one. Correct adds it.
ilaris-fumble = ☠️ Fumble: the defender gets a free manoeuvre, as if their die showed 20.
ilaris-second-try = Fate point and trait: again
ilaris-halve-wounds = Fate point: half the wounds
