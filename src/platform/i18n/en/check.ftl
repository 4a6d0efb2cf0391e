command-check = Make a check by the rules of your game
command-check-ilaris = An Ilaris check
    .value = Your check value
    .difficulty = The number to reach
    .combat = A combat roll, with one d20
    .fate = Spend a fate point, by itself or on a fitting trait
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
command-check-dsa4 = A skill check in The Dark Eye 4.1
    .attributes = The three attributes, such as 12/13/14
    .skill = Your skill value
    .penalty = Positive is harder
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
command-check-dsa5 = A skill check in The Dark Eye 5
    .attributes = The three attributes, such as 12/13/14
    .skill = Your skill value
    .modifier = Positive is easier
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
command-check-dnd5e = A d20 roll in D&D 5e
    .kind = What you are rolling for
    .modifier = What you add to the die
    .dc = The DC or armour class to reach
    .advantage = Roll two dice, and take the higher or the lower
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
command-check-pf2e = A check in Pathfinder 2e
    .kind = What you are rolling for
    .modifier = What you add to the die
    .dc = The DC or armour class to reach
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }

check-bad-attributes = `attributes` takes three numbers up to { $most }, such as `12/13/14`.
check-death-save-dc = A death save always has DC { $dc }. Leave `dc` out, or roll a `save`.

check-ilaris = Ilaris · check
check-ilaris-combat = Ilaris · combat
check-dsa4 = The Dark Eye 4.1 · { $attributes }, skill { $skill }
check-dsa5 = The Dark Eye 5 · { $attributes }, skill { $skill }
check-roll-under = The Dark Eye · one d20
check-easier = easier by { $by }
check-harder = harder by { $by }
check-attack = attack
check-save = saving throw
check-skill = skill check
check-ability = ability check
check-death-save = death save

check-dsa4-left = { $count ->
    [one] point
   *[other] points
}
check-dsa4-short = short
check-dsa5-left = { $count ->
    [one] point
   *[other] points
}
check-dsa5-short = short
check-quality = QL { $level }
check-hit = ✅ Hit
check-miss = ❌ Miss
check-critical-hit = 🌟 Critical hit
check-critical-success = 🌟 Critical success
check-critical-failure = 💥 Critical failure
check-double-one = 🌟 Double 1
check-triple-one = 🌟 Triple 1
check-double-twenty = 💥 Double 20
check-triple-twenty = 💥 Triple 20
check-natural-twenty = ⬆️ Natural 20
check-natural-one = ⬇️ Natural 1
check-one-to-confirm = 🌟 A 1: roll again to confirm
check-twenty-to-confirm = 💥 A 20: roll again to confirm
check-back-on-their-feet = 🌟 Natural 20: regain 1 hit point
check-two-failed-saves = 💥 Natural 1: counts as two failures
