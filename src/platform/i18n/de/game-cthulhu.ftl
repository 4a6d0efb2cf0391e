command-check-cthulhu = Eine Probe in Cthulhu ablegen
    .skill = Dein Fertigkeitswert, etwa 50
    .bonus = Bonuswürfel; Strafwürfel sind negativ
    .task = Eine schwierige Probe braucht den halben Wert, eine extreme ein Fünftel
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
name-check-cthulhu =
    .skill = fertigkeitswert
    .task = schwierigkeit
    .task-hard = schwierig
    .task-extreme = extrem
name-choice-cthulhu = Cthulhu
name-choice-bonus = Bonuswürfel
name-choice-penalty = Strafwürfel
name-choice-hard = schwierig
name-choice-extreme = extrem
name-counter-sanity = Stabilität
name-counter-luck = Glück
cthulhu-help =
    Cthulhu
    `CC<=50` wirft einen W100 gegen den Wert 50 und nennt den Erfolgsgrad.
    `CC1<=50` hat einen Bonuswürfel, `CC-2<=50` zwei Strafwürfel.
    `CC<=70h` ist eine schwierige Probe, `CC<=70e` eine extreme.
    Unter der misslungenen Probe eines Charakters kannst du forcieren oder Glück ausgeben.
cthulhu-advice = Ein Wert liegt zwischen 1 und 999. Eine Probe hat höchstens zwei Bonus- oder Strafwürfel und ist entweder schwierig oder extrem.
cthulhu-critical = 🌟 Kritischer Erfolg
cthulhu-extreme = ✅ Extremer Erfolg
cthulhu-hard = ✅ Schwieriger Erfolg
cthulhu-regular = ✅ Regulärer Erfolg
cthulhu-fumble = 💀 Patzer
cthulhu-bonus-die = Bonuswürfel
cthulhu-penalty-die = Strafwürfel
cthulhu-hard-task = Schwierig
cthulhu-extreme-task = Extrem
cthulhu-push = Forcieren
cthulhu-spend-luck = Erfolg für { $points } Glück
cthulhu-sheet-example =
    Verborgenes erkennen 55
    GE 60
    TP 11
    Stabilität 60
    Glück 45
cthulhu-foe-example = `/init add Kultist initiative:55 health:11 attack:40 damage:1W4`
