command-fudge = Heimlich in einen Wurf an deinem Tisch eingreifen
command-fudge-add = Den nächsten Wurf einer Person eine Bedingung erfüllen lassen
    .player = Wessen Wurf; auch dein eigener geht. Ohne Angabe gilt es für alle in der Runde.
    .formula = Die Bedingung, etwa > 15, <= 5, = 20 oder != 1; bei Proben auch Erfolg oder Misserfolg
    .type = Ergebnis (Standard), Augenzahl (ohne Boni) oder nur Würfe eines Systems oder einer Art
    .die = Für Ergebnis und Augenzahl: die Seitenzahl des Würfels, auf den gewartet wird (Standard: 20)
    .persistent = Bleibt nach einem Wurf aktiv
    .no_crits = Vermeidet Triumphe, Patzer, kritische Würfe und eine gewürfelte 1 oder 20
command-fudge-panel = Die Eingriffe an deinem Tisch anzeigen und ändern
command-fudge-pause = Alle Eingriffe an deinem Tisch pausieren, ohne sie zu verbrauchen
command-fudge-resume = Die Eingriffe an deinem Tisch wieder wirken lassen
command-fudge-clear = Alle Eingriffe an deinem Tisch löschen
command-karma = Heimlich den Pechvögeln an deinem Tisch helfen
command-karma-simple = Nach mehreren niedrigen Würfen den nächsten hoch ausfallen lassen
    .history = Wie viele niedrige Würfe in Folge (Standard: 2)
    .threshold = Ein Wurf unter diesem Wert ist niedrig (Standard: 8)
    .minimum = Der nächste Wurf liegt über diesem Wert (Standard: 12)
    .die = Die Seitenzahl des Würfels, um den es geht (Standard: 20)
    .include_gm = Gilt auch für deine eigenen Würfe
    .low_is_good = Hilft auch, wo niedrig gut ist: in DSA und bei Würfen unter einen Wert
    .direction = Hinauf (Standard) hilft bei Pech. Hinab nimmt nur deinen eigenen Würfen das Glück.
command-karma-average = Die Würfel anheben, solange jemand im Schnitt niedrig würfelt
    .history = Wie viele Würfe den Schnitt bilden (Standard: 3)
    .threshold = Ein Schnitt unter diesem Wert ist niedrig (Standard: 7)
    .nudge = Um wie viel jeder Würfel steigt (Standard: 5)
    .cumulative = Beim zweiten Mal in Folge doppelt, beim dritten dreifach und so weiter
    .no_crits = Hebt keinen Würfel bis auf seine höchste Zahl
    .die = { command-karma-simple.die }
    .include_gm = { command-karma-simple.include_gm }
    .low_is_good = { command-karma-simple.low_is_good }
    .direction = { command-karma-simple.direction }
command-karma-deck = Alle aus einem eigenen Stapel ziehen lassen, sodass sich das Glück ausgleicht
    .die = Die Seitenzahl des Würfels, der ersetzt wird (Standard: 20)
    .include_gm = { command-karma-simple.include_gm }
command-karma-off = Karma an deinem Tisch ausschalten
    .mode = Nur diesen Modus
command-karma-reset = Karma die bisherigen Würfe vergessen lassen
    .player = Nur die dieser Person
command-karma-panel = Das Karma deines Tischs und das Würfelglück deiner Runde anzeigen

influence-guide =
    {""}**Eingriffe**
    `/fudge neu person:@Bob bedingung:> 15` wiederholt Bobs nächsten W20-Wurf heimlich, bis das Ergebnis über 15 liegt, und sagt dir, was passiert ist. `art:Augenzahl` ignoriert Modifikatoren, `seiten:6` wartet auf W6, und mit `dauerhaft` bleibt es aktiv. `Erfolg` oder `Misserfolg` als Bedingung entscheidet eine Probe, und `keine_krits` hält das Ergebnis unauffällig. `/fudge übersicht` zeigt alles.

    {""}**Karma**
    `/karma einfach`: Nach zwei niedrigen W20 wird der nächste hoch.
    `/karma schnitt`: Solange jemand im Schnitt niedrig würfelt, steigen die Würfel etwas.
    `/karma stapel`: Jede Zahl fällt einmal, bevor sich eine wiederholt.
    `/karma übersicht` zeigt, bei wem es so weit ist.

    {""}**Für die Runde:** Eine Spielleitung kann Würfe an ihrem Tisch beeinflussen, und so ein Wurf sieht aus wie jeder andere. Deine Würfe mit `sichtbarkeit:nur ich` bleiben immer unberührt. Admins können beides mit `/settings` abschalten, die Spielleitung mit `/gm versiegeln`.

panel-refresh = Aktualisieren
panel-previous = Zurück
panel-next = Weiter
influence-not-this-table = ⚠️ An diesem Tisch leitet jemand anderes, das träfe also deinen aktiven Tisch.
influence-keep = Behalten
influence-kept = Nichts wurde gelöscht.

## Fudge

fudge-total = W{ $die }-Ergebnis
fudge-raw = W{ $die }-Augenzahl
fudge-pass = Erfolg
fudge-fail = Misserfolg
fudge-check = W{ $die }-Probe
fudge-armed = 🟢 Gilt für den nächsten Wurf von { $player } in { $table }: { $aim }
    -# In `/fudge übersicht` nimmst du es zurück.
fudge-armed-persistent = 🟢 Gilt für alle Würfe von { $player } in { $table }: { $aim }
    -# In `/fudge übersicht` beendest du es.
fudge-impossible = ⚠️ Ein einzelner W{ $die } schafft das nicht. Addiert der Wurf nicht mehrere, gilt der Versuch, der am nächsten kommt. Mit `art:Ergebnis` zählen Modifikatoren mit.
fudge-unlikely = ⚠️ Ein W{ $die } verfehlt das in etwa { $percent } % der Fälle in allen { $tries } Versuchen. Dann gilt der, der am nächsten kommt.
fudge-die-unused = -# `seiten` zählt nur bei den Arten „Ergebnis“ und „Augenzahl“.
fudge-one-side = ⚠️ `seiten` ist die Seitenzahl, und ein W1 zeigt immer 1. Für eine gewürfelte 1 nimm `bedingung:= 1` mit `art:Augenzahl`.
fudge-waits-for-a-check = -# Das wartet auf einen Wurf, der gelingt oder misslingt, etwa `3i+8 >= 16`.
fudge-no-operator = Eine Bedingung beginnt mit `<`, `<=`, `>`, `>=`, `=` oder `!=`, etwa `> 15`. Bei Proben geht auch `Erfolg` oder `Misserfolg`.
fudge-no-number = Nach dem Operator braucht eine Bedingung eine ganze Zahl mit höchstens neun Stellen, etwa `> 15` oder `<= -2`.
fudge-bot = Bots würfeln nicht. Wähle jemanden aus deiner Runde oder dich selbst.
fudge-full = An diesem Tisch warten schon { $most } Eingriffe, mehr geht nicht. Lösche einen in `/fudge übersicht` oder alle mit `/fudge löschen`.
fudge-forbidden = 🚫 Eingriffe sind auf diesem Server abgeschaltet. Ein Admin kann das mit `/settings` ändern.
fudge-is-paused = ⏸️ Pausiert: Bis `/fudge fortsetzen` wirkt nichts davon.
fudge-paused = ⏸️ Die Eingriffe in { $table } pausieren, und keiner wird verbraucht. `/fudge fortsetzen` beendet das.
fudge-resumed = ▶️ Die Eingriffe in { $table } wirken wieder: { $armed } aktiv.
fudge-clear-question = **Alle Eingriffe in { $table } löschen?**
fudge-cleared = { $count ->
    [0] In { $table } gab es keine Eingriffe.
    [one] Der eine Eingriff in { $table } ist gelöscht.
   *[other] Alle { $count } Eingriffe in { $table } sind gelöscht.
}
fudge-heading = **Eingriffe** in { $table }: { $armed ->
    [0] keiner aktiv
   *[other] { $armed } aktiv
}
fudge-none = Lege einen mit `/fudge neu person:@Bob bedingung:> 15` an.
fudge-disabled = aus
fudge-spent = verbraucht
fudge-persistent = dauerhaft
fudge-pick = Wähle einen zum Ändern
fudge-enable = Einschalten
fudge-disable = Ausschalten
fudge-make-persistent = Dauerhaft
fudge-make-one-shot = Einmalig
fudge-delete = Löschen
fudge-pause = Alle pausieren
fudge-resume = Fortsetzen

## Karma

karma-heading = **Karma** in { $table }
karma-simple = Einfach
karma-average = Schnitt
karma-deck = Stapel
karma-mode-off = ⚪ **{ $mode }** · aus
karma-die = W{ $die }
karma-cumulative = steigernd
karma-no-crits = keine Krits
karma-includes-gm = auch für dich
karma-simple-rule = Nach { $history ->
    [one] einem Wurf
   *[other] { $history } Würfen
} unter { $threshold } liegt der nächste über { $minimum }.
karma-average-rule = Solange { $history ->
    [one] der letzte Wurf
   *[other] der Schnitt der letzten { $history } Würfe
} unter { $threshold } liegt, gibt es +{ $nudge } je Würfel.
karma-deck-rule = Alle ziehen jede Zahl einmal, bevor sich eine wiederholt.
karma-one-off = ⚪ Der Karma-Modus „{ $mode }“ ist in { $table } aus.
karma-all-off = ⚪ Karma ist in { $table } aus.
karma-reset-one-question = **Die Würfe von { $player } löschen, die Karma in { $table } gesehen hat?**
karma-reset-all-question = **Alle Würfe löschen, die Karma in { $table } gesehen hat?**
karma-reset-one = Karma in { $table } hat die Würfe von { $player } vergessen.
karma-reset-all = Karma in { $table } hat alle Würfe vergessen.
karma-unworkable = `{ $setting ->
    [history] { name-options.history }
    [threshold] { name-options.threshold }
    [nudge] { name-karma-average.nudge }
   *[other] { $setting }
}` { $value } geht mit einem W{ $die } nicht. Möglich sind { $least } bis { $most }, etwa { $example }.
karma-forbidden = 🚫 Karma ist auf diesem Server abgeschaltet. Ein Admin kann das mit `/settings` ändern.
karma-no-history = Noch keine Würfe. Sie werden aufgezeichnet, solange ein Modus an ist.
karma-due-over = 🍀 **fällig: über { $minimum }**
karma-due-nudge = 🍀 **fällig: +{ $nudge }**
karma-not-due = nicht fällig
karma-cards-left = noch { $count } im Stapel
karma-history = Zuletzt: `{ $rolls }`{ $count ->
    [one] {""}
   *[other] {" "}· Schnitt aus { $count }: { $mean }
}
karma-page = -# Seite { $page } von { $pages }

## Whispers

whisper-roll = { $player } hat { $roll } gewürfelt
whisper-no-change = Die **{ $shown }** passte schon. Ziel: { $aim }
whisper-fudged = Auf **{ $shown }** gedreht. Ziel: { $aim }
whisper-gave-up = Aufgegeben, die **{ $shown }** kam am nächsten und gilt. Ziel: { $aim }
whisper-no-such-verdict = Aufgegeben, kein Versuch ging so aus. Die **{ $shown }** gilt. Ziel: { $aim }
whisper-kept-a-crit = Nur ein kritisches Ergebnis kam so nah heran.
whisper-rejected = -# Verworfen: { $values }
whisper-rejected-many = -# Verworfen: { $count } Versuche von { $low } bis { $high }, zuerst { $first }
whisper-spent = -# Der Eingriff ist verbraucht.
whisper-still-armed = -# Der Eingriff bleibt aktiv.
whisper-simple = Karma (Einfach) hat aus einer { $natural } eine **{ $shown }** gemacht.
whisper-average = Karma (Schnitt) hat eine { $natural } auf **{ $shown }** verschoben.
whisper-other-dice = Karma hat die Würfel verändert, aber es zählt weiterhin die **{ $shown }**.
whisper-contest = { $rejected ->
    [0] Die Bedingung { $aim } war von selbst erfüllt.
    [one] Die Bedingung { $aim } wurde nach einem verworfenen Versuch erfüllt.
   *[other] Die Bedingung { $aim } wurde nach { $rejected } verworfenen Versuchen erfüllt.
}
whisper-contest-lost = Kein Wurf konnte { $aim } erfüllen, deshalb gilt der letzte Versuch.
## For a group

fudge-open = Eingriffe
karma-open = Karma
fudge-add = Neu
fudge-whom = Wessen nächster Wurf?
fudge-everyone = Alle in der Runde
fudge-yourself = Dein eigener
fudge-what = Wie soll er ausgehen? **Erfolg** und **Misserfolg** warten auf eine Probe. **Hoch** und **Niedrig** bestimmen den Würfel jedes W20-Wurfs außer bei DSA-Talenten.
fudge-quick = { $wish ->
    [pass] Erfolg
    [fail] Misserfolg
    [high] Hoch
   *[low] Niedrig
}
fudge-nobody = An diesem Tisch kenne ich so jemanden noch nicht. Lass die Runde der `/gruppe` beitreten, oder nenne jemanden mit `person`.
fudge-armed-for-each = 🟢 Gilt jeweils für { $is_persistent ->
    [true] alle Würfe
   *[false] den nächsten Wurf
} von { $players } in { $table }: { $aim }
fudge-out-of-reach = ⚠️ { $player } würfelt meist { $roll }, was das in { $tries } Versuchen kaum erfüllt. Dann gilt der Versuch, der am nächsten kommt, und das kann eine gewürfelte 1 oder 20 sein.
karma-whom = Jemanden ausnehmen
karma-leave-out = { $name } ausnehmen
karma-take-in = { $name } wieder einbeziehen
karma-left-out = Ausgenommen: { $names }
karma-low-is-good = auch wo niedrig gut ist
karma-simple-down = Nur deine eigenen Würfe: Nach { $history } in Folge über { $threshold } liegt der nächste unter { $maximum }.
karma-average-down = Nur deine eigenen Würfe: Solange der Schnitt der letzten { $history } über { $threshold } liegt, sinkt jeder Würfel um { $nudge }.
karma-due-down = 🍂 **Pech ist fällig**
