shadowrun-help =
    Shadowrun
    `12s` rolls twelve dice, and counts each 5 or 6 as a hit.
    `12s@5` has a limit of 5.
    `12s!` pushes the limit: each 6 adds a die.
    `12s vs 3` has a threshold, and `12s vs 9s` is opposed. Both show the net hits.
    `(12-2)s` takes two dice from the pool.
    `9+2d6` is initiative.
    More than half of the dice showing 1 is a glitch, and without a hit it is critical.
shadowrun-health = Boxes of the condition monitor
shadowrun-foe-example = `/init add Orc initiative:+8 health:10 count:3 attack:8 defence:7 damage:7 armour:9 sheet:Body 4`
shadowrun-day = Day
shadowrun-stun-first = Physical damage heals only once there is no stun damage.
shadowrun-vitals = Vitals
shadowrun-charge = Charge
shadowrun-aim = Aim
shadowrun-burst = Burst of
shadowrun-soak = Soak
shadowrun-no-dice = { $name } has no dice left, and so no hits.
shadowrun-aims-too-long = Aiming gives at most half of Willpower, rounded up.
shadowrun-partial-cover = Partial cover helps only against ranged attacks.
shadowrun-sheet-example =
    Sneaking 9
    Pistol attack 12 [5]
    Pistol damage 8P
    Edge 3
shadowrun-chummer-save = A file that Chummer saves has no dice pools. In Chummer, choose File, Export and then JSON.
