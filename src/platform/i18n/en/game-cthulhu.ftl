command-check-cthulhu = Make a skill roll in Call of Cthulhu
    .skill = Your skill, such as 50
    .bonus = Bonus dice; penalty dice are negative
    .task = A hard task needs half of the skill, and an extreme one a fifth
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
cthulhu-help =
    Call of Cthulhu
    `CC<=50` rolls a d100 against a skill of 50, and names the level of success.
    `CC1<=50` has a bonus die, and `CC-2<=50` two penalty dice.
    `CC<=70h` is a hard task, and `CC<=70e` an extreme one.
    A character's failed roll has buttons to push it and to spend Luck.
cthulhu-advice = A skill is from 1 to 999. It takes at most two bonus or penalty dice, and is either hard or extreme.
cthulhu-critical = 🌟 Critical success
cthulhu-extreme = ✅ Extreme success
cthulhu-hard = ✅ Hard success
cthulhu-regular = ✅ Regular success
cthulhu-fumble = 💀 Fumble
cthulhu-bonus-die = Bonus die
cthulhu-penalty-die = Penalty die
cthulhu-hard-task = Hard
cthulhu-extreme-task = Extreme
cthulhu-push = Push
cthulhu-spend-luck = Succeed for { $points } Luck
cthulhu-sheet-example =
    Spot Hidden 55
    DEX 60
    HP 11
    Sanity 60
    Luck 45
cthulhu-foe-example = `/init add Cultist initiative:55 health:11 attack:40 damage:1d4`
