reading-or = { $first } oder { $second }
reading-not-yours = Dieser Knopf ist für die Person, die den Wurf eingegeben hat. Würfle selbst mit `/roll`.

## Why a text in words was not rolled

reading-foreign = Diesen Zusatz kennt ein anderer Bot. Hier wird er anders geschrieben.
reading-dialects = Bots lesen diesen Zusatz verschieden: einmal oder immer wieder, bei einer Zahl oder bei mehreren.
reading-modifier-after-bonus = Ein Zusatz steht direkt hinter den `W`-Würfeln, für die er gilt.
reading-which-comparison = So bleibt offen, bei welchen Ergebnissen die Probe gelingt.
reading-which-edition = Eine DSA-Probe braucht ihre Edition: `dsa4` oder `dsa5`.
reading-near-word = Das ist fast ein Wort, das den Wurf ändert. Wenn es eine Beschriftung ist, setze `#` davor.
reading-boost = Das gibt weitere Würfel, die ich nur beim Wurf eines Charakters selbst dazuzähle. Edge muss schon im Pool stecken.
reading-class = Ein SG oder eine RK gilt für einen W20. Ist das ein Zielwert für diese Würfel oder nur eine Anmerkung?
reading-bonus-alone = Das ist ein Bonus ohne Würfel.
reading-selection = Gib an, welche von mehreren Würfeln du behältst oder streichst. Ist das eine Beschriftung, setz `#` davor.
reading-critical = Kritische Treffer regelt jedes Spiel anders. Verdopple die Würfel oder die Summe selbst.
reading-scale = Zum Halbieren oder Verdoppeln teilst oder multiplizierst du den Wurf.
reading-unsupported = Diese Regel kenne ich nicht, den Wurf kann ich so also nicht machen. `/help` zeigt, was geht. Ist das eine Beschriftung, setz `#` davor.
reading-visibility = Es wurde nichts gewürfelt. Um verdeckt zu würfeln, wähle nach den Würfeln die Option `sichtbarkeit`. Ist das eine Beschriftung, setz `#` davor.
reading-option = Diese Option ist zwischen die Würfel geraten. Wähle sie aus der Liste über dem Eingabefeld.
reading-reroll = Neuwürfe und Explosionen schreibst du als Zusatz: `ro` wirft einmal neu, `r` immer wieder, und `!` explodiert.
reading-easing = Erleichterung und Erschwernis schreibst du als Zahl mit Vorzeichen hinter den Wurf. Bei `dsa4` erschwert das Plus, bei `dsa5` das Minus.
reading-bound = Eine Summe begrenzt du mit `max(…)` oder `min(…)`, jeden einzelnen Würfel mit `2W6min2`.
reading-advantage = Vorteil oder Nachteil braucht genau einen einfachen W20. Von anderen Würfeln wirfst du mehr und behältst einen Teil.
reading-target = Danach muss die Zahl stehen, die es zu erreichen gilt. Ist das eine Beschriftung, setz `#` davor.
reading-word-as-value = Ich weiß nicht, wie viel dieses Wort wert ist. Setz seine Zahl ein oder ein Makro mit `$`.
reading-number-among-words = Ich erkenne nicht, wofür diese Zahl steht. Setz ein Rechenzeichen davor oder `#` vor die Beschriftung.
reading-no-dice = Darin finde ich keine Würfel.
reading-choice = Hier stehen zwei Würfe zur Wahl. Gib den ein, der gilt.
reading-rider = Diese Würfel zählen nur in manchen Fällen, und ich weiß nicht, ob das hier so ist. Lass weg, was nicht gilt.
reading-fraction = Ich rechne nur mit ganzen Zahlen, ohne Punkt und Komma.

## Examples that hold words

reading-example-tag = 2W6[Feuer]
reading-example-selection = 4W6 ohne den niedrigsten
reading-example-critical = 4W6 + 3 # Krit
reading-example-easing = dsa5 12/13/14 7 um 2 erschwert
reading-example-target = 1W20 + 5 gegen 15
reading-example-value = 1W20 + 3[KK]
reading-example-number = 1W20 + 5 # Ork 2
reading-example-label = 1W20 + 5 Klettern

## Notes on a roll that was made

note-lone-w = Ein `W` ohne Seitenzahl ist hier ein W20.
note-average = Eine Zahl vor der Klammer wiederholt den Wurf. Diese sieht aber aus wie sein Durchschnitt.
note-minus = Das Minus zieht den Würfel ab. Für Nachteil steht es hier nicht.
note-reroll-after-keep = Zusätze wirken von links nach rechts. Neu geworfen werden also nur die behaltenen Würfel.
note-d66 = Das ist ein Würfel mit 66 Seiten, nicht zwei W6 als Zehner und Einer.
note-shadowrun = Die Zahl ändert die Erfolge, nicht den Würfelpool.
note-blades = Das sind zwei Pools mit je eigenem Ausgang.
note-two-ilaris = Von zwei Ilaris-Würfeln zählt der niedrigere, im Kampf mit Schicksalspunkt aber der höhere.
note-counting = Hier wird die Summe verglichen, die Würfel werden nicht einzeln gezählt.
note-critical-range = Der Schrägstrich teilt. Steht dahinter der Bereich für kritische Treffer, lass ihn weg.
note-damage-type = Der letzte Buchstabe steht hier für Würfel eines Spiels, nicht für eine Schadensart.
note-no-die = Darin steckt kein Würfel. Würfel sehen so aus: `1W20` oder `dsa5 12/13/14 7`.
note-dice-in-label = Eine Beschriftung reicht bis zum Ende. Die Würfel darin wurden also nicht geworfen.
note-foreign-rule = { $rule } ist hier nur eine Beschriftung. Die gleichnamige Regel von Dice Maiden kenne ich nicht.
note-strict = { $condition } schließt die { $number } selbst nicht ein.
note-idle = Keine Seite eines { $die } erfüllt { $condition }, die Bedingung bleibt also ohne Wirkung.
