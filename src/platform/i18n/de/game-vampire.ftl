command-check-vampire = Einen Pool in Vampire: Die Maskerade würfeln
    .pool = Alle Würfel, samt Hungerwürfeln
    .hunger = Dein Hunger
    .difficulty = Die Erfolge, die du brauchst
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
name-choice-vampire = Vampire 5
name-counter-willpower = Willenskraft
vampire-help =
    Vampire 5
    `vtm7h2 >= 3` wirft sieben Würfel, zwei davon für den Hunger, und braucht drei Erfolge. `rouse` ist ein Wallungscheck.
    Mit einem Charakter nennst du beide Werte, etwa Körperkraft + Handgemenge. Der Hunger kommt vom Bogen, und ein Knopf würfelt mit Willenskraft neu.
vampire-advice = Ein Pool hat 1 bis { $pool } Würfel, der Hunger liegt zwischen 0 und 5, und eine Schwierigkeit ist mindestens 1.
vampire-critical = 🌟 Kritischer Sieg
vampire-messy = 🩸 Blutiger Triumph
vampire-bestial = 🐺 Bestialischer Fehlschlag
vampire-total-failure = ❌ Völliger Fehlschlag
vampire-if-it-wins = { $mark }, falls das reicht
vampire-if-it-fails = 🐺 Bestialischer Fehlschlag, falls das nicht reicht
vampire-margin = (Überschuss { $margin })
vampire-roused = { $has_passed ->
    [true] ✅ Der Hunger bleibt, wie er ist
   *[false] 🩸 Der Hunger steigt um 1, auf höchstens 5
}
vampire-reroll = { $which ->
    [tens] Willenskraft: Zehnen neu
   *[failures] Willenskraft: Fehlschläge neu
}
vampire-health = Gesundheit
vampire-impaired-body = beeinträchtigt: 2 Würfel weniger bei körperlichen Proben
vampire-impaired-mind = beeinträchtigt: 2 Würfel weniger bei sozialen und geistigen Proben
vampire-sheet-example =
    Körperkraft 3
    Handgemenge 2
    Gesundheit 6
    Willenskraft 5
    Hunger 1
vampire-foe-example = `/init add Ghul initiative:4 health:6 attack:5`
vampire-kept = ({ $dice } von vorher behalten)
