command-check = Make a check by the rules of your game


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
