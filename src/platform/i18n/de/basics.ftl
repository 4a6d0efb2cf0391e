command-ping = Prüfen, ob Tablekeep antwortet
command-help = Erfahren, wie Tablekeep funktioniert
    .topic = Worüber du etwas wissen möchtest
command-forget = Alles löschen, was Tablekeep über dich gespeichert hat

ping-pong = pong

help-start = Überblick
help-back = Zurück
help-more = Mehr
help-all-commands = Befehle auflisten

topic-dice = Würfel
    .summary = 🎲 **Würfel:** `/roll 1w20+5`, `/roll 2w6+3` oder `/roll 4w6kh3`. `/odds` nennt dir deine Chancen.
topic-gm = Spielleitung
    .summary = 🎭 **Spielleitung:** `/gm übernehmen` eröffnet einen Tisch. `/gruppe` versammelt die Gruppe und lässt alle würfeln. Die Spielleitung kann Würfe am eigenen Tisch beeinflussen, sofern der Server das nicht abgeschaltet hat.
topic-battle = Panzerschlacht
    .summary = 💥 **Panzerschlacht:** `/new` eröffnet ein langsames Spiel um Panzer und Verrat für bis zu 25 Leute oder für dich allein gegen den Computer.

forget-question =
    🗑️ **Alles löschen, was ich über dich gespeichert habe, auf allen Servern?**
    Das sind deine Würfe, auch blinde im Protokoll einer Spielleitung, deine Makros und Charaktere, etwaige Eingriffe in deine Würfe, dein Karma-Verlauf, deine Uhren, dein Anteil an Kämpfen und die Tische, die du leitest. Eine Panzerschlacht, in der du mitspielst, geht ohne dich weiter. Nachrichten, die schon in Discord stehen, bleiben dort.
    Das lässt sich nicht rückgängig machen.
forget-confirm = Meine Daten löschen
forget-cancel = Behalten
forget-cancelled = Es wurde nichts gelöscht.
forget-done = Erledigt. Ich speichere nichts mehr über dich.
first-question = **Was spielst du?** Wähle unten dein Spiel, dann sitzt du in drei Schritten am Tisch.
first-pick = Was spielst du?
first-steps =
    ### { $game }
    {""}**1. Leg einen Charakter an.** Für den Anfang reichen ein paar Zeilen:
    { $example }
    { $has_files ->
        [true] Hast du eine Datei aus einem Generator, schick sie stattdessen mit `/sheet importieren`.
       *[false] Ergänzen kannst du sie jederzeit.
    }
    {""}**2. Würfle.** Für jeden Wurf deines Charakters genügt ein Knopfdruck, und `/roll` nimmt alle anderen Würfel.
    {""}**3. Wenn du leitest, eröffne einen Tisch** in dem Kanal, in dem ihr spielt. `/gruppe` versammelt dann die Gruppe.
first-character = 1. Charakter anlegen
first-roll = 2. Würfeln
first-table = 3. Tisch eröffnen
first-dice = Würfel dieses Spiels
