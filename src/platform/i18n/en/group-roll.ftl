command-gm-ask = Ask the table for a roll, and collect the results in one message
    .name = What they roll, such as Perception
    .difficulty = The number to reach. In The Dark Eye, the modifier.
    .blind = Only you see the results

ask-guide =
    {""}**Everyone, roll**
    `/gm ask Perception difficulty:16` collects the table's rolls in one message, with a tap each. With `blind:true`, only you see how they went.

ask-open = 🎲 Everyone, roll **{ $name }**
ask-against = 🎲 Everyone, roll **{ $name }** ({ $difficulty })
ask-blind = 🙈 Everyone, roll **{ $name }**. Only the GM sees the results.
ask-have-rolled = Rolled: { $names }
ask-tally = { $passed } of { $count } passed
ask-roll = Roll
ask-field = What do you roll for this?
ask-field-other = Or something else
ask-field-not-kept = Just for this roll. A macro of that name would answer every time.
ask-without-difficulty = without the difficulty
ask-one-answer = Please tap **Roll** again, and either pick one roll or type one.
ask-field-kept = I keep it, so I ask only once.
ask-field-kept-with = I keep it with { $name }, so I ask only once.
ask-once = You have rolled for this already.
ask-full = One message collects { $limit } rolls. The GM can ask again for the rest.
ask-gone = This call for a roll is over: it is more than 30 days old, or the table has changed hands.
ask-bad-name = Name the roll in words, with up to { $limit } characters: `/gm ask Perception`.
ask-too-hard = ⛔ too hard to try
ask-missing = -# Still missing: { $names }
ask-roll-for = Roll for a hero
ask-rolled-by = rolled by { $name }
ask-not-your-hero = Only its player, someone to whom it is lent, and the GMs can roll for that hero.
ask-quality = QL { $sum } together
ask-harder = { $is_harder ->
    [true] harder by { $by }
   *[false] easier by { $by }
}
ask-nobody-has = Nobody in the party has a roll called { $name }. I have not asked yet.
ask-as-typed = Ask as typed
