command-recap = Look back on this table's public rolls: who rolled what, and how lucky they were
    .hours = How far back (6 by default, at most 30 days)
    .public = Show it to everyone

recap-no-table = I keep rolls only at a GM's table, and this channel has none. `/gm register` opens one.
recap-none = Nobody has rolled in public at this table in the last { $hours ->
        [one] hour
       *[other] { $hours } hours
    }. `hours` looks further back, up to 720.
recap-heading = 📜 **Recap** of { $table }: { $rolls ->
        [one] one public roll
       *[other] { $rolls } public rolls
    } in the last { $hours ->
        [one] hour
       *[other] { $hours } hours
    }
recap-cut = -# There were more. These are the latest.
recap-rolls = { $name } · { $rolls ->
        [one] one roll
       *[other] { $rolls } rolls
    }
recap-checks = { $passed } of { $checks ->
        [one] 1 check
       *[other] { $checks } checks
    } passed
recap-luck-too-few = Too few rolls to speak of luck.
recap-luck-unusually-bad = Unusually unlucky: fair dice fall this badly about 1 time in 40, or less.
recap-luck-bad = A bit unlucky, but within normal chance.
recap-luck-average = About average luck.
recap-luck-good = A bit lucky, but within normal chance.
recap-luck-unusually-good = Unusually lucky: fair dice fall this well about 1 time in 40, or less.
recap-more-players = { $count } more in the file
recap-file = Every roll of the recap, one to a line
recap-file-heading = Public rolls, oldest first. Times are in UTC, and dice in (brackets) did not count.

## The verdict of /stats

stats-too-few = That is too few to judge.
stats-normal = ✅ That is within normal chance.
stats-high = ⚠️ That is unusually high.
stats-low = ⚠️ That is unusually low.
stats-uneven = ⚠️ The faces are spread unusually unevenly.
stats-one-in-twenty = Fair dice look unusual about 1 time in 20.
recap-last-evening = The last evening
