## Results

dice-success = ✅ Gelungen
dice-failure = ❌ Misslungen
dice-versus = gegen
dice-threshold = Schwellenwert
dice-tie = Gleichstand
dice-exactly = genau
dice-over = { $by } darüber
dice-under = { $by } darunter
dice-net-hits = { $count ->
    [one] 1 Nettoerfolg
   *[other] { $count } Nettoerfolge
}
dice-hits = { $count ->
    [one] Erfolg
   *[other] Erfolge
}
dice-limited = (Limit { $limit })
dice-more = … und { $count } weitere
dice-tally = ✅ { $successes } gelungen, ❌ { $failures } misslungen ({ $share })
dice-percent = { $number } %
dice-decimal = ,
dice-thousands = { "." }

dice-mark-triumph = 🏆 Triumph
dice-mark-fumble = 💥 Patzer
dice-mark-glitch = ⚠️ Patzer
dice-mark-critical-glitch = ☠️ Kritischer Patzer
dice-mark-critical = 🌟 Kritischer Erfolg
dice-mark-success = 🟢 Voller Erfolg
dice-mark-mixed = 🟡 Teilerfolg
dice-mark-failure = 🔴 Fehlschlag

dice-zone-head = Kopf
dice-zone-chest = Brust
dice-zone-sword-arm = Schwertarm
dice-zone-shield-arm = Schildarm
dice-zone-belly = Bauch
dice-zone-right-leg = rechtes Bein
dice-zone-left-leg = linkes Bein
dice-zone-legs = Beine

## Errors

dice-error-suggestion = Meintest du { $form }?
dice-error-example = Das geht zum Beispiel: { $form }

dice-error-empty = Hier gibt es nichts zu würfeln.
dice-error-unreadable = Diese Stelle verstehe ich nicht.
dice-error-missing-value = Hier fehlen Würfel oder eine Zahl.
dice-error-missing-number = Direkt dahinter muss eine Zahl stehen.
dice-error-missing-operator = Davor fehlt ein Rechenzeichen wie `+`.
dice-error-unclosed-bracket = Diese Klammer wird nicht geschlossen.
dice-error-unopened-bracket = Diese Klammer wurde nicht geöffnet.
dice-error-unclosed-tag = Diesem Stichwort fehlt die schließende `]`.
dice-error-misplaced-comparison = Eine Probe hat genau einen Vergleich, mit einer ganzen Summe auf jeder Seite.
dice-error-ceil = `ceil` und `floor` brauchen genau eine Division in Klammern.
dice-error-arguments = `max` und `min` wählen aus mindestens zwei Summen, getrennt durch Kommas.
dice-error-dice-in-count = Die Anzahl der Würfel lässt sich nicht mitwürfeln. Würfle erst die Anzahl, dann die Würfel.
dice-error-dark-eye = Eine DSA-Probe besteht aus drei Eigenschaften bis 99, dem Talent- oder Fertigkeitswert und vielleicht einem Modifikator mit Vorzeichen.
dice-error-dark-eye-alone = Eine DSA-Probe steht allein: Du kannst sie wiederholen, aber nicht mit Summen oder anderen Würfen verbinden.
dice-error-attribute = Damit sinkt eine Eigenschaft unter 1. In DSA 5 ist die Probe dann nicht möglich.
dice-error-sort = `sort` steht hinter einem wiederholten Wurf und ordnet die Ergebnisse absteigend.
dice-error-zone-sides = Trefferzonen würfelst du in DSA mit dem W20 (`z`) und in Ilaris mit dem W6 (`z6`).
dice-error-macro = Mit `$` beginnt der Name eines Makros, und so ein Makro gibt es hier nicht.
dice-error-no-dice = Wirf mindestens einen Würfel. Null Würfel gibt es nur bei Blades: `0b`.
dice-error-no-sides = Ein Würfel braucht mindestens eine Seite.
dice-error-fixed-sides = Diese Würfel haben immer { $sides } Seiten.
dice-error-zones = Trefferzonen stehen allein, ohne Bonus und ohne Vergleich.
dice-error-modifier-not-allowed = Dieser Zusatz passt nicht zu diesen Würfeln. `i` und `b` haben keine Zusätze, `s` nur `!` und `@`, und `@` gibt es nur für `s`.
dice-error-modifier-twice = So einen Zusatz haben diese Würfel schon.
dice-error-modifier-after-count = Behalten, Streichen, `min` und `max` gehören vor das Zählen.
dice-error-drops-every-die = So bliebe kein Würfel übrig.
dice-error-never-ends = Jede Seite erfüllt diese Bedingung, der Wurf würde also nie enden.
dice-error-no-repeats = Würfle mindestens einmal.
dice-error-repeat-or-product = Eine Zahl vor einer Klammer wiederholt einen ganzen Wurf. In der Klammer müssen also Würfel stehen, und danach darf nichts folgen. Multipliziert wird mit `*`.
dice-error-repeat-or-label = Nach einem Leerzeichen beginnt mit `#` die Beschriftung. Zum Wiederholen lass das Leerzeichen weg.
dice-error-repeat-without-sign = Nach der ersten Zahl fehlt ein Zeichen: `x` zum Wiederholen oder `+` zum Addieren.
dice-error-letter-x = Multipliziert wird mit `*`. Zum Wiederholen steht die Anzahl vorn, wie in `6x 4W6`.
dice-error-not-equal = Eine Probe auf „ungleich“ gibt es nicht, nimm `<` oder `>`. Soll der Würfel bei einer Zahl explodieren, schreib sie direkt hinter das `!`.
dice-error-plus-as-advantage = Mit Vorteil würfelst du mit `adv`. Für einen einfachen Wurf lass dieses `+` weg.
dice-error-comma = Mehrere Würfe trennst du mit `;`.
dice-error-reversed-comparison = In einem Vergleich steht das `=` hinten.
dice-error-too-long = Ein Wurf darf höchstens { $limit } Zeichen lang sein.
dice-error-term-dice = Eine Würfelgruppe darf höchstens { $limit } Würfel haben.
dice-error-modifiers = Eine Würfelgruppe darf höchstens { $limit } Zusätze haben.
dice-error-sides = Ein Würfel darf höchstens { $limit } Seiten haben.
dice-error-repeats = Ich schaffe höchstens { $limit } Würfe auf einmal.
dice-error-dice = Ich schaffe höchstens { $limit } Würfel auf einmal, explodierte und neu geworfene mitgezählt.
dice-error-depth = Klammern dürfen höchstens { $limit } Ebenen tief verschachtelt sein.
dice-error-overflow = Eine Zahl in diesem Wurf ist zu groß.
dice-error-division-by-zero = Bei diesem Wurf kommt es zu einer Division durch null.
dice-error-too-few-faces = Der Wurf braucht mehr Augenzahlen als angegeben.
dice-error-too-many-faces = Es sind mehr Augenzahlen angegeben, als der Wurf braucht.
dice-error-impossible-face = Ein { $die } kann keine { $face } zeigen.

## The guide in /help. A test runs every example in it.

dice-guide =
    `/roll 1w20+5` zeigt den Wurf, jeden Würfel und das Ergebnis:
    { $example }
    ### Die üblichen Würfe
    `2w6 + 1w4 - 1` wird addiert. `w%` und `4dF` gehen auch.
    `w20+5 mit Vorteil` und `w20+5 Klettern` gehen so, wie du es sagen würdest.
    `4w6kh3` behält die höchsten drei, `6x 4w6kh3` tut das sechsmal.
    `3w6!` explodiert, `2w6ro<3` wirft Einsen und Zweien einmal neu.
    `6w10t8` zählt die Würfel, die mindestens 8 zeigen.
    `w20+5; 2w6[Feuer] # Fackel` sind zwei Würfe, mit Stichwort und Beschriftung.
    ### Proben
    `w20+5 >= 15` sagt dir, ob es gereicht hat.
    `i+12 >= i+10` würfelt für beide Seiten.
    `50(i+8 >= 16)` zählt die Erfolge in fünfzig Versuchen.
    ### Spiele
    `3i+8`, `dsa5 12/13/14 7`, `12s` und `2b` kennen ihre Regeln. Unten hat jedes Spiel eine eigene Seite.
    ### Mehr
    `/odds 3i+8>=16` rechnet deine Chancen aus.
    `/macro speichern schwert würfel:1w6+4` speichert einen Wurf, `/roll $schwert + 2` nutzt ihn.
    `/r w20` ist kurz für `/roll w20`. Mit der Option **sichtbarkeit** würfelst du verdeckt, für dich allein oder so, dass es die Spielleitung sieht.
    `/check ilaris 8 schwierigkeit:16` fragt die Werte einzeln ab. Das gibt es für fünf Spiele.
    `/stats` zeigt, wie deine Würfel gefallen sind.
    Steht ein Wurf in einer Chatnachricht, öffne ihr Menü und wähle **Apps**, dann **Würfeln**.
dice-error-not-with-custom-dice = Das passt nicht zu den Würfeln dieses Spiels. Eine Beschriftung steht nach ` #`, ein weiterer Wurf nach `;`.
note-other-game = Das sind gewöhnliche Würfel, und Wörter dahinter sind nur eine Beschriftung.
