reading-or = { $first } or { $second }
reading-not-yours = This button is for whoever typed that roll. Make your own with `/roll`.

## Why a text in words was not rolled

reading-foreign = This is another bot's modifier, which is spelled differently here.
reading-dialects = Bots read this modifier differently: once or again and again, on one face or on several.
reading-modifier-after-bonus = A modifier goes right after the `d` dice that it is for.
reading-which-comparison = This leaves open which results succeed.
reading-which-edition = A check in The Dark Eye needs its edition: `dsa4` or `dsa5`.
reading-near-word = This is nearly a word that changes the roll. If it is a label, put `#` before it.
reading-boost = This adds dice, which I only count by myself for a character's roll. Edge must be in the pool already.
reading-class = A DC or an AC is for a d20. Is it a target for these dice, or only a remark?
reading-bonus-alone = This is a bonus without its die.
reading-selection = Say which of several dice to keep or drop. If this is a label, put `#` before it.
reading-critical = Games differ on critical hits, so double the dice or the total yourself.
reading-scale = To halve or double a roll, divide or multiply it.
reading-unsupported = I don't have this rule, so I can't make this roll. `/help` shows what I can do. If it is a label, put `#` before it.
reading-visibility = Nothing was rolled. To hide a roll, pick the option `visibility` after the dice. If this is a label, put `#` before it.
reading-option = This option ended up inside the dice. Pick it from the list above the text box.
reading-reroll = Write rerolls and explosions as modifiers: `ro` rerolls once, `r` until it is gone, and `!` explodes.
reading-easing = To make a roll easier or harder, put the number after it with its sign. A plus is harder with `dsa4`, and a minus with `dsa5`.
reading-bound = To bound a total, use `max(…)` or `min(…)`. To bound each die, write `2d6min2`.
reading-advantage = Advantage or disadvantage needs exactly one plain d20. With other dice, roll more and keep some.
reading-target = The number to reach must follow this. If it is a label, put `#` before it.
reading-word-as-value = I don't know what this word is worth. Put its number here, or a macro with its `$`.
reading-number-among-words = I can't tell what this number is for. Put a sign before it, or `#` before the label.
reading-no-dice = I find no dice in this.
reading-choice = This names one roll or another. Type the one that applies.
reading-rider = These dice count only in some cases, and I can't tell whether they do now. Leave out what doesn't apply.
reading-fraction = I only work with whole numbers, written without a point or comma.

## Examples that hold words

reading-example-tag = 2d6[fire]
reading-example-selection = 4d6 drop lowest
reading-example-critical = 4d6 + 3 # crit
reading-example-easing = dsa5 12/13/14 7 harder by 2
reading-example-target = 1d20 + 5 vs 15
reading-example-value = 1d20 + 3[strength]
reading-example-number = 1d20 + 5 # goblin 2
reading-example-label = 1d20 + 5 stealth

## Notes on a roll that was made

note-lone-w = A `W` without sides is a d20 here.
note-average = A number before a bracket repeats the roll, but this one looks like its average.
note-minus = The minus subtracts the die. It does not mean disadvantage.
note-reroll-after-keep = Modifiers act from left to right, so only the dice that were kept are rerolled.
note-d66 = This is one die with 66 sides, not two d6 read as tens and ones.
note-shadowrun = The number changes the hits, not the pool.
note-blades = These are two pools, each with its own outcome.
note-two-ilaris = Of two Ilaris dice the lower counts. In combat with a fate point it is the higher.
note-counting = This tests the sum, and does not count the dice one by one.
note-critical-range = The slash divides. If it starts a range of critical hits, leave that out.
note-damage-type = The last letter makes dice of a game here, and is no damage type.
note-no-die = There is no die in this. Dice look like `1d20` or `dsa5 12/13/14 7`.
note-dice-in-label = A label runs to the end, so the dice in it were not rolled.
note-foreign-rule = { $rule } is only a label here. I don't have Dice Maiden's rule of that name.
note-strict = { $condition } leaves the { $number } itself out.
note-idle = No face of a { $die } meets { $condition }, so it had no effect.
