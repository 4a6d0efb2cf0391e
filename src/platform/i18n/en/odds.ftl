command-odds = Work out the chances of a roll
    .dice = A roll or a check, such as 4d6kh3 or 3i+8>=16
    .public = Show the answer to everyone
command-stats = See how the dice have fallen in this server
    .die = The number of sides (20 by default)
    .everyone = Count everyone's rolls, not only yours

odds-one-roll = I work out the odds of one roll at a time. Leave out the `;` and what follows it.
odds-expected = Expected successes in { $times } tries: { $expected }
odds-range = Mean { $mean }, from { $low } to { $high }
odds-usual-range = Mean { $mean }, nearly always from { $low } to { $high }
odds-each = These are the chances of each single roll.
odds-estimate = An estimate from { $rolls } rolls: this one is too large to compute exactly.
odds-chart-success = Success { $chance }
odds-chart-failure = Failure
odds-chart-total = Chance of each total
odds-chart-range = Chance of each range of { $width }
odds-alt = A bar chart of the totals. { $count ->
        [one] The likeliest is { $low }, at { $chance }.
        [2] The likeliest are { $low } and { $high }, at { $chance } each.
       *[other] The likeliest lie between { $low } and { $high }, at { $chance } each.
    }
odds-alt-even = A bar chart of the totals from { $low } to { $high }. All are equally likely, at { $chance } each.
odds-alt-estimate = A bar chart of the totals, as estimated. Their mean is about { $mean }.

stats-servers-only = Rolls are counted for each server. Use `/stats` in the server whose rolls you want to see.
stats-yours = Your d{ $sides } in this server
stats-everyone = Everyone's d{ $sides } in this server
stats-none = No public roll has shown a d{ $sides } yet. Roll some with `/roll`, or pick another size with `die`.
stats-summary = { $dice } { $count ->
    [one] die
   *[other] dice
} in public rolls, with a mean of **{ $mean }**. A fair die averages { $fair }.
stats-chart-shown = Rolled
stats-chart-fair = A fair die ({ $share })
stats-alt = A bar chart of how often each face was rolled. { $counts }
odds-quality = QL { $level }
odds-points = The total is the points left, and below 0 when the check fails.
odds-no-naturals = What a natural 1 or 20 overrules is not counted.
