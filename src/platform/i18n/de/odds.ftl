command-odds = Die Chancen eines Wurfs ausrechnen
    .dice = Ein Wurf oder eine Probe, etwa 4w6kh3 oder 3i+8>=16
    .public = Die Antwort allen zeigen
command-stats = Anzeigen, wie die Würfel auf diesem Server gefallen sind
    .die = Die Zahl der Seiten (Standard: 20)
    .everyone = Die Würfe aller zählen, nicht nur deine

odds-one-roll = Ich berechne die Chancen immer nur für einen Wurf. Lass das `;` und alles dahinter weg.
odds-expected = Erwartete Erfolge bei { $times } Versuchen: { $expected }
odds-range = Im Schnitt { $mean }, von { $low } bis { $high }
odds-usual-range = Im Schnitt { $mean }, fast immer von { $low } bis { $high }
odds-each = Die Chancen gelten für jeden einzelnen Wurf.
odds-estimate = Geschätzt aus { $rolls } Würfen: Für eine genaue Rechnung ist dieser Wurf zu groß.
odds-chart-success = Gelungen { $chance }
odds-chart-failure = Misslungen
odds-chart-total = Chance je Ergebnis
odds-chart-range = Chance je { $width }er-Bereich
odds-alt = Ein Säulendiagramm der Ergebnisse. { $count ->
        [one] Am häufigsten fällt { $low }, mit { $chance }.
        [2] Am häufigsten fallen { $low } und { $high }, mit je { $chance }.
       *[other] Die häufigsten liegen zwischen { $low } und { $high }, mit je { $chance }.
    }
odds-alt-even = Ein Säulendiagramm der Ergebnisse von { $low } bis { $high }. Alle sind gleich wahrscheinlich, mit je { $chance }.
odds-alt-estimate = Ein Säulendiagramm der geschätzten Ergebnisse. Ihr Schnitt liegt bei etwa { $mean }.

stats-servers-only = Würfe werden pro Server gezählt. Nutze `/stats` auf dem Server, dessen Würfe du sehen willst.
stats-yours = Deine W{ $sides } auf diesem Server
stats-everyone = Alle W{ $sides } auf diesem Server
stats-none = Bisher wurde kein W{ $sides } öffentlich gewürfelt. Würfle mit `/roll`, oder wähle mit `seiten` einen anderen Würfel.
stats-summary = { $dice } { $count ->
    [one] Würfel
   *[other] Würfel
} in öffentlichen Würfen, im Schnitt **{ $mean }**. Ein fairer Würfel kommt auf { $fair }.
stats-chart-shown = Gewürfelt
stats-chart-fair = Fairer Würfel ({ $share })
stats-alt = Ein Säulendiagramm, das zeigt, wie oft jede Zahl gefallen ist. { $counts }
odds-quality = QS { $level }
odds-points = Das Ergebnis sind die übrigen Punkte. Unter 0 ist die Probe misslungen.
odds-no-naturals = Was eine natürliche 1 oder 20 ändert, ist nicht eingerechnet.
