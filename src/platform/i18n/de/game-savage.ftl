command-check-savage = Eine Eigenschaftsprobe in Savage Worlds ablegen
    .die = Der Würfel der Eigenschaft
    .modifier = Was dazukommt oder abgeht
    .target = Der Mindestwurf (Standard: 4)
    .extra = Ein Statist, der keinen Wildcard-Würfel hat
    .label = { command-roll.label }
    .visibility = { command-roll.visibility }
name-check-savage =
    .die = würfel
    .target = mindestwurf
    .extra = statist
name-choice-savage = Savage Worlds
name-counter-fatigue = Erschöpfung
name-condition-shaken = angeschlagen
savage-help =
    Savage Worlds
    `sw8` wirft einen W8 und den Wildcard-Würfel gegen 4 und zählt die Steigerungen. Beide Würfel explodieren.
    `sw8+1 >= 6` hat einen Modifikator und einen anderen Mindestwurf. `e6` ist der Wurf eines Statisten.
    Die Wunden eines Charakters zählen von selbst, und ein Knopf gibt einen Benny aus.
savage-advice = Der Würfel einer Eigenschaft hat 4, 6, 8, 10 oder 12 Seiten. Der Modifikator steht vor dem Mindestwurf, der mindestens 1 ist.
savage-critical-failure = 💀 Kritischer Fehlschlag
savage-no-raise = ✅ Erfolg ohne Steigerung
savage-raises = 🌟 Erfolg mit { $raises ->
    [one] einer Steigerung
   *[other] { $raises } Steigerungen
}
savage-more-raises = 🌟 Erfolg mit 2 oder mehr Steigerungen
savage-with-wild-die = { $own } Wild { $wild }
savage-with-check = { $own } (dann { $check })
savage-best = oder { $best } von vorher
savage-benny = Benny
savage-toughness = Robustheit
savage-sheet-example =
    Kämpfen W8
    Wahrnehmung W6
    Schwert Schaden W8+W6
    Robustheit 6
savage-foe-example = `/init add Bandit initiative:7 health:5 attack:6 damage:2W6!`
