command-check-savage = Make a trait roll in Savage Worlds
    .die = The trait's die
    .modifier = What is added or taken off
    .target = The target number (default 4)
    .extra = An Extra, who has no wild die
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
savage-help =
    Savage Worlds
    `sw8` rolls a d8 and the wild die against 4, and counts the raises. Both dice ace.
    `sw8+1 >= 6` has a modifier and another target. `e6` is an Extra's roll.
    A character's wounds count by themselves, and a button spends a Benny.
savage-advice = A trait's die has 4, 6, 8, 10 or 12 sides. Its modifier comes before the target, which is at least 1.
savage-critical-failure = 💀 Critical failure
savage-no-raise = ✅ Success without a raise
savage-raises = 🌟 Success with { $raises ->
    [one] a raise
   *[other] { $raises } raises
}
savage-more-raises = 🌟 Success with 2 or more raises
savage-with-wild-die = { $own } wild { $wild }
savage-with-check = { $own } (then { $check })
savage-best = or { $best } from before
savage-benny = Benny
savage-toughness = Toughness
savage-sheet-example =
    Fighting d8
    Notice d6
    Sword damage d8+d6
    Toughness 6
savage-foe-example = `/init add Bandit initiative:7 health:5 attack:6 damage:2d6!`
