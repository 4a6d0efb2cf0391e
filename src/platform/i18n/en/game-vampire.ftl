command-check-vampire = Roll a pool in Vampire: The Masquerade
    .pool = All its dice, with those of Hunger
    .hunger = Your Hunger
    .difficulty = The successes that you need
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
vampire-help =
    Vampire 5
    `vtm7h2 >= 3` rolls seven dice, two of them for Hunger, and needs three successes. `rouse` is a rouse check.
    With a character, name both ratings, as in Strength + Brawl. Hunger comes from the sheet, and a button rerolls with Willpower.
vampire-advice = A pool has 1 to { $pool } dice, Hunger is from 0 to 5, and a difficulty is at least 1.
vampire-critical = 🌟 Critical win
vampire-messy = 🩸 Messy critical
vampire-bestial = 🐺 Bestial failure
vampire-total-failure = ❌ Total failure
vampire-if-it-wins = { $mark }, if that is enough
vampire-if-it-fails = 🐺 Bestial failure, if that is too few
vampire-margin = (margin { $margin })
vampire-roused = { $has_passed ->
    [true] ✅ Hunger stays as it is
   *[false] 🩸 Hunger rises by 1, to at most 5
}
vampire-reroll = { $which ->
    [tens] Willpower: reroll tens
   *[failures] Willpower: reroll failures
}
vampire-health = Health
vampire-impaired-body = impaired: take 2 dice off a physical pool
vampire-impaired-mind = impaired: take 2 dice off a social or mental pool
vampire-sheet-example =
    Strength 3
    Brawl 2
    Health 6
    Willpower 5
    Hunger 1
vampire-foe-example = `/init add Ghoul initiative:4 health:6 attack:5`
vampire-kept = ({ $dice } kept from before)
