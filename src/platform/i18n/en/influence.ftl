command-fudge = Secretly steer a roll at your table
command-fudge-add = Make a player's next roll meet a condition
    .player = Whose roll; it can be your own. Without it, each player's.
    .formula = The condition, such as > 15, <= 5, = 20 or != 1; for a check also pass or fail
    .type = total (default), raw (without modifiers), or only rolls of one system or kind
    .die = For total and raw: the sides of the die to wait for (default: 20)
    .persistent = Stay armed after a roll
    .no_crits = Avoid triumphs, fumbles, criticals and a natural 1 or 20
command-fudge-panel = See and change your table's fudges
command-fudge-pause = Suspend all fudges at your table, without spending them
command-fudge-resume = End the pause of your table's fudges
command-fudge-clear = Delete all fudges at your table
command-karma = Secretly help unlucky players at your table
command-karma-simple = After a run of low rolls, make the next one high
    .history = How many low rolls in a row (default: 2)
    .threshold = A roll below this is low (default: 8)
    .minimum = The next roll is over this (default: 12)
    .die = The sides of the die to watch (default: 20)
    .include_gm = Apply it to your own rolls too
    .low_is_good = Also help where low is good: The Dark Eye, and rolls under a target
    .direction = up (default) helps the unlucky. down takes luck from your own rolls alone.
command-karma-average = While a player's average is low, nudge their dice up
    .history = How many rolls make the average (default: 3)
    .threshold = An average below this is low (default: 7)
    .nudge = How much each die rises (default: 5)
    .cumulative = Double the second nudge in a row, triple the third, and so on
    .no_crits = Never nudge a die up to its top face
    .die = { command-karma-simple.die }
    .include_gm = { command-karma-simple.include_gm }
    .low_is_good = { command-karma-simple.low_is_good }
    .direction = { command-karma-simple.direction }
command-karma-deck = Let each player draw their faces from a shuffled deck, so that luck evens out
    .die = The sides of the die to replace (default: 20)
    .include_gm = { command-karma-simple.include_gm }
command-karma-off = Switch karma off at your table
    .mode = Only this mode
command-karma-reset = Forget the rolls that karma has seen
    .player = Only this player's
command-karma-panel = See your table's karma and each player's luck

influence-guide =
    {""}**Fudge**
    `/fudge add player:@Bob formula:> 15` secretly repeats Bob's next d20 roll until its total is over 15, and tells you what happened. `type: raw` ignores modifiers, `die: 6` waits for d6s, and `persistent` keeps it armed. `pass` and `fail` as the formula decide a check, and `no_crits` keeps the result ordinary. `/fudge panel` shows them all.

    {""}**Karma**
    `/karma simple`: after two low d20s, the next is high.
    `/karma average`: while a player's average is low, their dice rise a little.
    `/karma deck`: every face comes up once before any repeats.
    `/karma panel` shows who is due.

    {""}**For players:** a GM can influence the rolls at their own table, and such a roll looks like any other. Your `private` rolls are never touched. Admins can switch both off with `/settings`, and a GM with `/gm seal`.

panel-refresh = Refresh
panel-previous = Previous
panel-next = Next
influence-not-this-table = ⚠️ Someone else runs this table, so that would act on your active one.
influence-keep = Keep
influence-kept = Nothing was deleted.

## Fudge

fudge-total = d{ $die } total
fudge-raw = raw d{ $die }
fudge-pass = pass
fudge-fail = fail
fudge-check = d{ $die } check
fudge-armed = 🟢 Armed for { $player }'s next roll at { $table }: { $aim }
    -# `/fudge panel` takes it back.
fudge-armed-persistent = 🟢 Armed for all of { $player }'s rolls at { $table }: { $aim }
    -# `/fudge panel` ends it.
fudge-impossible = ⚠️ One d{ $die } can't meet that, so unless the roll adds up several, its closest try will stand. Use `type: total` to count modifiers.
fudge-unlikely = ⚠️ One d{ $die } misses that in all { $tries } tries about { $percent }% of the time. The closest then stands.
fudge-die-unused = -# `die` only matters for the types `total` and `raw`.
fudge-one-side = ⚠️ `die` is the number of sides, and a d1 always shows 1. For a natural 1, use `formula: = 1` with `type: raw`.
fudge-waits-for-a-check = -# It waits for a roll that passes or fails, such as `3i+8 >= 16`.
fudge-no-operator = A formula starts with `<`, `<=`, `>`, `>=`, `=` or `!=`, as in `> 15`. For a check it can be `pass` or `fail`.
fudge-no-number = After its operator a formula needs one whole number of up to nine digits, as in `> 15` or `<= -2`.
fudge-bot = Bots don't roll. Pick a player, or yourself.
fudge-full = This table has { $most } unspent fudges, which is the most it holds. Delete one in `/fudge panel`, or all with `/fudge clear`.
fudge-forbidden = 🚫 Fudging is switched off in this server. An admin can change that with `/settings`.
fudge-is-paused = ⏸️ Paused: no fudge acts until `/fudge resume`.
fudge-paused = ⏸️ Fudges at { $table } are paused, and none will be spent. `/fudge resume` ends that.
fudge-resumed = ▶️ Fudges at { $table } act again: { $armed } armed.
fudge-clear-question = **Delete all fudges at { $table }?**
fudge-cleared = { $count ->
    [0] { $table } had no fudges.
    [one] Deleted the one fudge at { $table }.
   *[other] Deleted all { $count } fudges at { $table }.
}
fudge-heading = **Fudges** at { $table }: { $armed ->
    [0] none armed
   *[other] { $armed } armed
}
fudge-none = Arm one with `/fudge add player:@Bob formula:> 15`.
fudge-disabled = disabled
fudge-spent = spent
fudge-persistent = persistent
fudge-pick = Pick a fudge to change
fudge-enable = Enable
fudge-disable = Disable
fudge-make-persistent = Make persistent
fudge-make-one-shot = Make one-shot
fudge-delete = Delete
fudge-pause = Pause all
fudge-resume = Resume

## Karma

karma-heading = **Karma** at { $table }
karma-simple = Simple
karma-average = Average
karma-deck = Deck
karma-mode-off = ⚪ **{ $mode }** · off
karma-die = d{ $die }
karma-cumulative = cumulative
karma-no-crits = no crits
karma-includes-gm = you too
karma-simple-rule = After { $history ->
    [one] a roll
   *[other] { $history } rolls
} below { $threshold }, the next is over { $minimum }.
karma-average-rule = While { $history ->
    [one] the last roll
   *[other] the mean of the last { $history }
} is below { $threshold }, dice get +{ $nudge }.
karma-deck-rule = Each player draws every face once before any repeats.
karma-one-off = ⚪ { $mode } karma is off at { $table }.
karma-all-off = ⚪ Karma is off at { $table }.
karma-reset-one-question = **Delete the rolls of { $player } that karma has seen at { $table }?**
karma-reset-all-question = **Delete all rolls that karma has seen at { $table }?**
karma-reset-one = Karma at { $table } has forgotten { $player }'s rolls.
karma-reset-all = Karma at { $table } has forgotten everyone's rolls.
karma-unworkable = `{ $setting }` { $value } can't work on a d{ $die }. It must be from { $least } to { $most }, as in `{ $setting }: { $example }`.
karma-forbidden = 🚫 Karma is switched off in this server. An admin can change that with `/settings`.
karma-no-history = No rolls yet. They are recorded while a mode is on.
karma-due-over = 🍀 **due: over { $minimum }**
karma-due-nudge = 🍀 **due: +{ $nudge }**
karma-not-due = not due
karma-cards-left = { $count } left in the deck
karma-history = Latest: `{ $rolls }`{ $count ->
    [one] {""}
   *[other] {" "}· mean of { $count }: { $mean }
}
karma-page = -# Page { $page } of { $pages }

## Whispers

whisper-roll = { $player } rolled { $roll }
whisper-no-change = No change needed for { $aim }: **{ $shown }** stands.
whisper-fudged = Fudged to **{ $shown }** for { $aim }.
whisper-gave-up = Gave up on { $aim }. The closest, **{ $shown }**, stands.
whisper-no-such-verdict = Gave up on { $aim }: no try ended that way. **{ $shown }** stands.
whisper-kept-a-crit = Only a critical result came that close.
whisper-rejected = -# Rejected: { $values }
whisper-rejected-many = -# Rejected: { $count } tries from { $low } to { $high }, first { $first }
whisper-spent = -# The fudge is spent.
whisper-still-armed = -# The fudge stays armed.
whisper-simple = Simple karma turned a natural { $natural } into **{ $shown }**.
whisper-average = Average karma nudged a natural { $natural } to **{ $shown }**.
whisper-other-dice = Karma changed the dice, but **{ $shown }** still counts.
whisper-contest = { $rejected ->
    [0] It met { $aim } by itself.
    [one] It was made to meet { $aim }, after one rejected try.
   *[other] It was made to meet { $aim }, after { $rejected } rejected tries.
}
whisper-contest-lost = No dice could make it meet { $aim }, so the last try stands.
## For a group

fudge-open = Fudge
karma-open = Karma
fudge-add = Add
fudge-whom = Whose next roll?
fudge-everyone = Every player
fudge-yourself = Your own
fudge-what = How is it to go? **Pass** and **Fail** wait for a check. **High** and **Low** set the die of any d20 roll outside The Dark Eye's talents.
fudge-quick = { $wish ->
    [pass] Pass
    [fail] Fail
    [high] High
   *[low] Low
}
fudge-nobody = I know no such player at this table yet. Have them join the `/party`, or name one with `player`.
fudge-armed-for-each = 🟢 Armed for { $is_persistent ->
    [true] all rolls
   *[false] the next roll
} of each of { $players } at { $table }: { $aim }
fudge-out-of-reach = ⚠️ { $player } usually rolls { $roll }, which is unlikely to meet that in { $tries } tries. The closest then stands, and that may be a natural 1 or 20.
karma-whom = Leave someone out
karma-leave-out = Leave out { $name }
karma-take-in = Take { $name } in again
karma-left-out = Left out: { $names }
karma-low-is-good = also where low is good
karma-simple-down = Your own rolls only: after { $history } in a row over { $threshold }, the next is below { $maximum }.
karma-average-down = Your own rolls only: while the mean of the last { $history } is over { $threshold }, each die falls by { $nudge }.
karma-due-down = 🍂 **due for bad luck**
