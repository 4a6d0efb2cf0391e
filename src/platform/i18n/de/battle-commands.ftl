# The battle's commands as Discord lists them, and its page of /help.

command-new = Panzerschlacht: eine Lobby eröffnen
    .preset = Ein Regelsatz: klassisch (Standard), ein Abend für 3 bis 6 oder zwei Wochen für viele
    .bots = Computerpanzer als Gegner, 1 bis 24
    .interval = Wie oft alle einen Aktionspunkt bekommen, etwa 90m oder 12h (Standard: 24h)
    .size = Die Seitenlänge des Spielfelds, 5 bis 20 (Standard: passend zur Zahl der Mitspielenden)
    .thread = In einem neuen Thread spielen
    .daily_at = Aktionspunkte stattdessen zu einer Uhrzeit, etwa 18:00 (braucht zeitzone)
    .timezone = Die Zeitzone für täglich_um und nachtruhe: Tippe eine Stadt ein
    .quiet_hours = Eine nächtliche Feuerpause, etwa 23:00-07:00 (braucht zeitzone)
    .jury = Was die Stimmen der Toten bewirken (Standard: Bonus)
    .heart_drops = Immer wenn es Aktionspunkte gibt, fällt ein Herz aufs Spielfeld
    .ends_after = Eine Spieldauer, etwa 14d, nach der sich die Lebenden den Sieg teilen
    .loot = Wie viele Aktionspunkte des Opfers ein Abschuss bringt (Standard: alle)
    .hearts = Mit wie vielen Herzen alle beginnen (Standard: 3)
    .ap = Mit wie vielen Aktionspunkten alle beginnen (Standard: 1)
    .range = Mit welcher Reichweite alle beginnen (Standard: 2)
    .action_limit = Höchstens so viele offene Aktionen pro Person und Runde (0: unbegrenzt)
    .idle_after = Nach so vielen Runden Abwesenheit schläft man und teilt keinen Sieg (0: nie)
    .crates = Immer wenn es Aktionspunkte gibt, fällt eine Kiste mit 3 AP oder +1 Reichweite
    .shrink_after = Nach je so vielen Runden wird der äußere Ring markiert und brennt dann (0: nie)
    .teams = In 2 bis 4 Teams spielen
command-c = Panzerschlacht: deine Steuerung öffnen
command-vote = Panzerschlacht: geheim abstimmen; deine Stimme zählt, solange du tot bist
    .player = Für wen unter den Lebenden du stimmst
command-ap = Panzerschlacht: deine Aktionspunkte anzeigen
command-nextap = Panzerschlacht: anzeigen, wann dein nächster Aktionspunkt kommt
command-list = Panzerschlacht: alle Panzer mit Feld, Herzen und Reichweite auflisten
command-board = Panzerschlacht: das Spielfeld ansehen
command-sendboard = Panzerschlacht: dem Kanal das Spielfeld zeigen
command-showrange = Panzerschlacht: dem Kanal deine Umgebung und Reichweite zeigen
command-finish = Panzerschlacht: beenden; die Lebenden teilen den Sieg (Admins; Eröffnende, falls erlaubt)
command-battle = Panzerschlacht: verfolgen, verlassen oder moderieren
command-battle-truce = Panzerschlacht: Frieden anbieten oder dein Angebot zurückziehen
command-battle-notify = Panzerschlacht: den Ping bei neuen Aktionspunkten an- oder ausschalten
command-battle-forfeit = Panzerschlacht: endgültig aussteigen
command-battle-log = Panzerschlacht: nachlesen, was bisher geschah
command-battle-replay = Panzerschlacht: den bisherigen Verlauf als Animation posten
command-battle-record = Panzerschlacht: Partien, Siege und Abschüsse auf diesem Server ansehen
command-battle-pause = Panzerschlacht: Spiel und Uhr anhalten (Moderation; Eröffnende, falls erlaubt)
command-battle-resume = Panzerschlacht: nach einer Pause fortsetzen (Moderation; Eröffnende, falls erlaubt)
command-battle-distribute = Panzerschlacht: jetzt eine Extrarunde Aktionspunkte verteilen (Moderation)
command-battle-kick = Panzerschlacht: jemanden aus der Lobby oder dem Spiel entfernen (Moderation)
command-battle-replace = Panzerschlacht: jemandem, der später dazukommt, einen Panzer übergeben (Moderation)
    .player = Wer einen Panzer bekommt

battle-guide =
    Ein langsames Spiel um Panzer und Verrat für 1 bis 25 Leute. `/new` eröffnet eine Lobby, alle tippen auf **Mitmachen**, und die Moderation tippt auf **Starten** (allein gegen Computerpanzer tust du das selbst). Danach öffnet `/c` deine Steuerung.

    { $rules }

    Alle Lebenden bekommen 1 AP am Tag, oder so oft, wie `/new` es festlegt. Diagonalen zählen als ein Feld, und nichts hält einen Schuss auf. Die Toten bleiben als Wracks stehen und bilden die Jury: Ab 5 Panzern bringen je 3 ihrer Stimmen der gewählten Person 1 AP mehr. `/vote` geht schon im Voraus.

    🕹️ **Zum Ausprobieren**
    `/new regelsatz:Abend computerpanzer:3` allein und sofort
    `/new regelsatz:Abend` für einen Abend unter Freunden
    `/new regelsatz:zwei Wochen täglich_um:18:00 zeitzone:Europe/Berlin nachtruhe:23:00-07:00 thread:True` für eine lange Partie mit Nachtruhe
    `/new teams:2 kisten:True schrumpft_nach:3` für zwei Teams auf schrumpfendem Feld
    `/new jury:Spuk fallende_herzen:True spieldauer:7d` für eine wilde Woche

    `/battle erinnerung` pingt dich an, wenn es AP gibt, und mit `/battle frieden` bietest du an, den Sieg zu teilen.
