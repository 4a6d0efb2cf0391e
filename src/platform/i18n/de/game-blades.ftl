blades-help =
    Blades in the Dark
    `2b` wirft zwei Würfel, und der höchste zählt: 6 ist ein voller Erfolg, 4 oder 5 ein Teilerfolg, weniger ein Fehlschlag. Zwei Sechsen sind kritisch.
    `(2+1)b` nimmt einen Würfel dazu, etwa für Unterstützung.
    `0b` wirft zwei Würfel und nimmt den niedrigeren.
    `/odds 3b` zeigt, was dir ein weiterer Würfel bringt.
blades-push = Anstrengen
blades-push-effect = Anstrengen für Wirkung
blades-bargain = Teufelspakt
blades-assist = Hilfe (kostet den Helfer 1 Stress)
blades-hurt = Schaden wirkt
blades-less-effect = leichter Schaden: weniger Wirkung
blades-position = { $position ->
    [controlled] kontrolliert
    [risky] riskant
   *[desperate] verzweifelt
}
blades-effect = { $effect ->
    [zero] keine Wirkung
    [limited] begrenzte Wirkung
    [standard] normale Wirkung
   *[great] große Wirkung
}
blades-vice = Dem Laster frönen
blades-overindulged = Das ist mehr als der markierte Stress: Du übertreibst es.
blades-recover = { $dice ->
    [0] Unbehandelt erholen
   *[other] Erholen, Heiler mit { $dice }W
}
name-choice-push = Anstrengen
name-choice-push-effect = Anstrengen für Wirkung
name-choice-bargain = Teufelspakt
name-choice-assist = Hilfe
name-choice-hurt = Schaden wirkt
name-choice-controlled = kontrolliert
name-choice-risky = riskant
name-choice-desperate = verzweifelt
name-choice-zero-effect = keine Wirkung
name-choice-limited-effect = begrenzte Wirkung
name-choice-standard-effect = normale Wirkung
name-choice-great-effect = große Wirkung
blades-sheet-example =
    Schleichen 2
    Kämpfen 1
    Beeinflussen 1
