d20-help =
    D&D, Pathfinder
    `1d20+5 stealth` has a label, and `1d20+5 vs 15` a target.
    `1d20+5 advantage` and `1d20+5 dis` roll two dice.
    `1d8+3 slashing + 2d6 fire` names each kind of damage.
    `6x 4d6 drop lowest` makes a new hero, and `8x 1d20+2 sort` a band's initiative.
    You can paste the attack line of a stat block as it is.
    ### Natural 20s and 1s
    `/roll 1d20+5 vs 15 kind:attack` hits on a 20 and misses on a 1.
    `/check dnd5e death-save` knows both.
    `/check pf2e skill modifier:9 dc:15` has four degrees of success.
