## A page of /help for each game. A test runs every example in them.

topic-dice-pages = ilaris dsa shadowrun blades d20
    .ilaris =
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
    .dsa =
        The Dark Eye
        Name the edition, the three attributes and your skill.
        ### Edition 4.1
        `dsa4 12/13/14 7` shows the points left.
        `dsa4 12/13/14 7 +3` is harder by 3.
        `z` is a hit zone.
        ### Edition 5
        `dsa5 12/13/14 7` shows the points left and the quality level.
        `dsa5 12/13/14 7 -2` is harder by 2.
        ### Both
        `1d20 <= 14` is an attack, a parry or an attribute, and `1d6+4` is damage.
        `/macro set climb dice:dsa5 12/13/14 7` saves a check, and `/roll $climb -2` makes it harder. In 4.1 it takes a plus to do that.
        `/odds dsa5 12/13/14 7` works out your chances.
    .shadowrun =
        Shadowrun
        `12s` rolls twelve dice, and counts each 5 or 6 as a hit.
        `12s@5` has a limit of 5.
        `12s!` pushes the limit: each 6 adds a die.
        `12s vs 3` has a threshold, and `12s vs 9s` is opposed. Both show the net hits.
        `(12-2)s` takes two dice from the pool.
        `9+2d6` is initiative.
        More than half of the dice showing 1 is a glitch, and without a hit it is critical.
    .blades =
        Blades in the Dark
        `2b` rolls two dice, and the highest counts: 6 is a success, 4 or 5 mixed, and less a failure. Two sixes are a critical.
        `(2+1)b` adds a die for a push or an assist.
        `0b` rolls two dice and takes the lower.
        `/odds 3b` shows what another die would buy you.
    .d20 =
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
