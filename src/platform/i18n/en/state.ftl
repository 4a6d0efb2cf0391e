state-status = { $status ->
    [unhurt] unhurt
    [hurt] hurt
    [badly-hurt] badly hurt
    [staggering] staggering
    [down] down
    [dying] dying
   *[dead] dead
}
state-wounds = { $count ->
    [one] 1 wound
   *[other] { $count } wounds
}
state-lost = { $points } damage
state-begun = now { $condition }
state-ended = no longer { $condition }
state-disadvantage = disadvantage ({ $cause })
state-too-few-points = too few points for it
state-pay = Pay its cost
state-other-cost = Other cost
state-undo = Undo

rest-short = Short rest
rest-long = Long rest
rest-hour = Hour
rest-night = Night
## Tracking and resting

state-track = Track
state-rest = Rest
state-back = ← Rolls
state-pick = A counter or a condition
state-amount = Amount …
state-own-condition = Own condition
state-fresh-start = Fresh start
state-unchanged = { $name }: nothing has changed.
state-field-value = A change (-8, +2d6), or the new value (12)
state-field-condition = A name, and what it adds to which rolls
state-condition-example = Bless +1d4 attacks saves
state-field-cost = What does it cost if it succeeds?
state-field-cost-about = After a failure I take only the part that the rules ask for.
state-field-counter = Paid from
state-field-how-often = This cost holds
state-how-often = { $how ->
    [once] this time only
   *[always] from now on
}

## Refusals

state-cannot-pay = { $name } has no { $counter } left. If that is wrong, add one and try again.
state-none-left = No { $counter } is left.
state-unknown = { $name } has no counter or condition called { $typed }. A line such as `Ki: 3/5` in `/sheet edit` adds a counter, and a name without a value adds a note.
state-unknown-hero = { $typed } is neither one of your characters, nor a hero in a fight that you lead here. Pick one of the suggestions.
state-out-of-range = That is more than its maximum: { $counter }. `/sheet edit` raises it.
state-bad-value = I can't read { $value }. Write a change such as `-8`, `+3` or `-2d6`, or the new value, up to { $most }.
state-bad-cost = A cost is a whole number from 0 to { $most }.
state-bad-level = That condition has a level from 0 to { $most }.
state-condition-too-long = A condition has 1 to { $limit } characters.
state-too-many-conditions = One can have { $limit } conditions at a time. End one first.
state-rest-needs = This rest needs `{ $name }`, which is not on the sheet. `/sheet edit` adds a line for it.
state-no-such-rest = This character's game has no such rest. `/sheet show` has the present ones.
state-advantage = advantage ({ $cause })
rest-session = New session
