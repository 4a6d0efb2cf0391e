## Results

dice-success = ✅ Success
dice-failure = ❌ Failure
dice-versus = vs
dice-threshold = threshold
dice-tie = tie
dice-exactly = exactly
dice-over = { $by } over
dice-under = { $by } under
dice-net-hits = { $count ->
    [one] 1 net hit
   *[other] { $count } net hits
}
dice-hits = { $count ->
    [one] hit
   *[other] hits
}
dice-limited = (limit { $limit })
dice-more = … and { $count } more
dice-tally = ✅ { $successes ->
    [one] 1 success
   *[other] { $successes } successes
}, ❌ { $failures ->
    [one] 1 failure
   *[other] { $failures } failures
} ({ $share })
dice-percent = { $number }%
dice-decimal = { "." }
dice-thousands = ,

dice-mark-triumph = 🏆 Triumph
dice-mark-fumble = 💥 Fumble
dice-mark-glitch = ⚠️ Glitch
dice-mark-critical-glitch = ☠️ Critical glitch
dice-mark-critical = 🌟 Critical
dice-mark-success = 🟢 Success
dice-mark-mixed = 🟡 Mixed
dice-mark-failure = 🔴 Failure

dice-zone-head = head
dice-zone-chest = chest
dice-zone-sword-arm = sword arm
dice-zone-shield-arm = shield arm
dice-zone-belly = belly
dice-zone-right-leg = right leg
dice-zone-left-leg = left leg
dice-zone-legs = legs

## Errors

dice-error-suggestion = Did you mean { $form }?
dice-error-example = This works: { $form }

dice-error-empty = There is nothing to roll.
dice-error-unreadable = I can't read this as part of a roll.
dice-error-missing-value = Dice or a number must come here.
dice-error-missing-number = This needs a number right after it.
dice-error-missing-operator = A sign such as `+` is missing before this.
dice-error-unclosed-bracket = This bracket is never closed.
dice-error-unopened-bracket = This bracket was never opened.
dice-error-unclosed-tag = This tag has no closing `]`.
dice-error-misplaced-comparison = A check has one comparison, with a whole sum on each side.
dice-error-ceil = `ceil` and `floor` take exactly one division, in brackets.
dice-error-arguments = `max` and `min` choose among two or more sums, with commas between them.
dice-error-dice-in-count = The number of dice cannot be rolled itself. Roll it first, then the dice.
dice-error-dark-eye = A check in The Dark Eye has three attributes up to 99, the skill, and perhaps a modifier with its sign.
dice-error-dark-eye-alone = A check in The Dark Eye stands alone: it can be repeated, but is no part of a sum or of several rolls.
dice-error-attribute = This lowers an attribute below 1, so The Dark Eye 5 allows no check.
dice-error-sort = `sort` goes after a repeated roll, and lists its totals from the highest down.
dice-error-zone-sides = Hit zones are rolled on a d20 in The Dark Eye (`z`), and on a d6 in Ilaris (`z6`).
dice-error-macro = A `$` starts the name of a macro, and there is no such macro here.
dice-error-no-dice = Roll at least one die. Only Blades has a roll with none, `0b`.
dice-error-no-sides = A die needs at least one side.
dice-error-fixed-sides = These dice always have { $sides } sides.
dice-error-zones = Hit zones stand alone, without a bonus or a comparison.
dice-error-modifier-not-allowed = These dice don't take this modifier. `i` and `b` take none, `s` takes only `!` and `@`, and `@` is only for `s`.
dice-error-modifier-twice = These dice already have such a modifier.
dice-error-modifier-after-count = Keeping, dropping, `min` and `max` go before the count.
dice-error-drops-every-die = This would drop every die.
dice-error-never-ends = Every face meets this condition, so the roll would never end.
dice-error-no-repeats = Repeat a roll at least once.
dice-error-repeat-or-product = A number before a bracket repeats a whole roll, so the bracket must hold dice and nothing may follow it. To multiply, use `*`.
dice-error-repeat-or-label = After a space, `#` starts a label. To repeat a roll, leave the space out.
dice-error-repeat-without-sign = A sign is missing after the first number: `x` to repeat, or `+` to add.
dice-error-letter-x = To multiply, use `*`. To repeat a roll, put the count first, as in `6x 4d6`.
dice-error-not-equal = There is no "not equal" check: use `<` or `>`. To explode on one face, put it right after the `!`.
dice-error-plus-as-advantage = For advantage, use `adv`. For a plain roll, leave this `+` out.
dice-error-comma = Separate rolls with `;`.
dice-error-reversed-comparison = In a comparison, the `=` comes second.
dice-error-too-long = A roll can be at most { $limit } characters long.
dice-error-term-dice = One term can have at most { $limit } dice.
dice-error-modifiers = One term can have at most { $limit } modifiers.
dice-error-sides = A die can have at most { $limit } sides.
dice-error-repeats = I can make at most { $limit } rolls at once.
dice-error-dice = I can roll at most { $limit } dice at once, explosions and rerolls included.
dice-error-depth = Brackets can go at most { $limit } deep.
dice-error-overflow = A number in this roll is too large to work with.
dice-error-division-by-zero = This roll runs into a division by zero.
dice-error-too-few-faces = The roll needs more faces than were given.
dice-error-too-many-faces = More faces were given than the roll needs.
dice-error-impossible-face = A { $die } cannot show { $face }.

## The guide in /help. A test runs every example in it.

dice-guide =
    `/roll 1d20+5` shows the roll, every die and the total:
    { $example }
    ### Everyday dice
    `2d6 + 1d4 - 1` adds up. `d%` and `4dF` work too.
    `d20+5 advantage` and `d20+5 stealth` work as you would say them.
    `4d6kh3` keeps the highest three, and `6x 4d6kh3` does so six times.
    `3d6!` explodes, and `2d6ro<3` rerolls 1s and 2s once.
    `6d10t8` counts the dice that show 8 or more.
    `d20+5; 2d6[fire] # torch` makes two rolls, with a tag and a label.
    ### Checks
    `d20+5 >= 15` tells you whether you made it.
    `i+12 >= i+10` rolls both sides.
    `50(i+8 >= 16)` counts the successes in fifty tries.
    ### Games
    `3i+8`, `dsa5 12/13/14 7`, `12s` and `2b` know their rules. Each game has a page below.
    ### More
    `/odds 3i+8>=16` works out your chances.
    `/macro set sword dice:1d8+3` saves a roll, and `/roll $sword + 2` uses it.
    `/r d20` is short for `/roll d20`. The option **visibility** hides a roll, or lets only the GM see it.
    `/check dnd5e save modifier:5 dc:15` asks for the values one by one, for five games.
    `/stats` shows how your dice have fallen.
    To roll a chat message, open its menu and pick **Apps**, then **Roll dice**.
dice-error-not-with-custom-dice = This game's dice cannot take that. Write a label after ` #`, and another roll after `;`.
note-other-game = These are plain dice, and any words are only a label.
