# What one person sees of a battle: the controls, confirmations and refusals.

## The controls

battle-panel-figures =
    { $name } · ⚡ **{ $ap } AP**
    { $figures }
battle-panel-dead = Du bist tot. Ein geschenktes Herz holt dich zurück.
battle-panel-marked = ⚠️ Dein Feld brennt als Nächstes.
battle-panel-burning = 🔥 Dein Feld brennt.
battle-friends = 🤝 Dein Team: { $friends }
battle-actions-left = { $count ->
        [one] noch 1 Aktion
       *[other] noch { $count } Aktionen
    }
battle-threats-now = 🎯 In Gefahr durch: { $names }
battle-threats-soon = 👣 Einen Zug entfernt: { $names }
battle-threats-none = 🛡️ Niemand kann dich treffen.
battle-cost = { $ap } AP
battle-shoot = Schießen
battle-shoot-again = Nochmal
battle-other-target = Anderes Ziel
battle-push = Schieben
battle-gift = Schenken
battle-heal = Heilen · { $ap } AP
battle-upgrade = Aufrüsten · { $ap } AP
battle-upgrade-needless = Aufrüsten: unnötig
battle-upgrade-anyway = Trotzdem aufrüsten
battle-vote = Jury
battle-refresh = Aktualisieren
battle-back = Zurück
battle-confirm = Bestätigen
battle-keep-playing = Weiterspielen
battle-give-heart = 1 Herz
battle-give-all = Alle { $ap } AP
battle-keep-heart = Letztes Herz behalten
battle-ask-shoot = Auf wen schießt du für { $ap } AP?
battle-ask-push = Wen schiebst du für { $ap } AP?
battle-ask-receiver = Wen beschenkst du?
battle-ask-direction = Wohin schiebst du { $name }?
battle-ask-gift = Was schenkst du { $name }? Ein geschenktes Herz sehen alle, { $teams ->
        [0] AP bleiben unter euch.
       *[other] AP sehen nur eure Teams.
    }
battle-ask-upgrade = Von hier aus reichst du schon über das ganze Spielfeld. Willst du trotzdem für { $ap } AP aufrüsten?
battle-last-heart = ⚠️ Das ist dein letztes Herz. Wenn du es { $name } schenkst, stirbst du, und deine AP bleiben in deinem Wrack.
battle-stale = Inzwischen hast du gehandelt oder wurdest geschoben. Deshalb hast du nichts ausgegeben.
battle-double-tap = Das war ein Doppeltipp. Der zweite hat nichts gekostet.

battle-done-move = Du bist nach { $square } gefahren.
battle-done-shoot = Du hast { $name } getroffen: noch { $hearts }.
battle-done-kill = Du hast { $name } abgeschossen.
battle-done-push = Du hast { $name } geschoben.
battle-done-heal = Du hast ein Herz mehr.
battle-done-upgrade = Deine Reichweite ist jetzt { $range }.
battle-done-ap = Du hast { $name } heimlich { $ap } AP geschenkt.
battle-done-heart = Du hast { $name } ein Herz geschenkt.

battle-news = Inzwischen ist passiert:
battle-news-more = Ältere Meldungen ({ $count }) folgen nach deiner nächsten Aktion.
battle-news-more-falls = 💀 Frühere Abschüsse: { $count }. Sie stehen in `/battle verlauf`.
battle-news-living = Noch am Leben: { $count }.
battle-news-crate-ap = 📦 Du hast { $amount } AP eingesammelt.
battle-news-crate-range = 📦 Du hast +{ $amount } Reichweite eingesammelt.
battle-news-burned = { $amount ->
        [one] 🔥 Das Feuer hat dich ein Herz gekostet.
       *[other] 🔥 Das Feuer hat dich { $amount } Herzen gekostet.
    }
battle-news-burned-out = 💀 Das Feuer hat dich zerstört. Deine AP bleiben in deinem Wrack.
battle-news-shot = { $amount ->
        [one] 💥 { $name } hat dich getroffen.
       *[other] 💥 { $name } hat dich { $amount }-mal getroffen.
    }
battle-news-pushed = { $amount ->
        [one] 💨 { $name } hat dich geschoben.
       *[other] 💨 { $name } hat dich { $amount }-mal geschoben.
    }
battle-news-killed = 💀 { $name } hat dich abgeschossen, und deine AP sind weg.
battle-news-hearts = { $amount ->
        [one] 🎁 { $name } hat dir ein Herz geschenkt.
       *[other] 🎁 { $name } hat dir { $amount } Herzen geschenkt.
    }
battle-news-ap = 🤫 { $name } hat dir heimlich { $amount } AP geschenkt.
battle-news-loot = 💰 Du hast { $amount } AP von { $name } erbeutet.
battle-news-found = { $amount ->
        [one] 💝 Du hast ein Herz eingesammelt.
       *[other] 💝 Du hast { $amount } Herzen eingesammelt.
    }
battle-news-revived = ✨ Du wurdest wiederbelebt.
battle-news-income = ⚡ Du hast { $amount } AP bekommen.
battle-news-bonus = ⚖️ Die Jury hat { $amount } AP draufgelegt.
battle-news-haunted = 👻 Die Jury hat dich heimgesucht. Das hat dich { $amount } AP gekostet.

## The jury

battle-jury = Die Jury
battle-ask-vote = Für wen stimmst du?
battle-clear-vote = Stimme zurückziehen
battle-jury-no-vote = Du hast nicht abgestimmt.
battle-jury-vote = Du stimmst für { $name }.
battle-jury-dormant = Deine Stimme ruht, solange { $name } tot ist.
battle-jury-void = { $name } hat die Panzerschlacht verlassen, deine Stimme zählt also nicht mehr. Wähle jemand anderen.
battle-jury-in-advance = Deine Stimme ist geheim und zählt, sobald du tot bist.
battle-jury-too-few = Bei so wenigen Panzern kann keine Stimme etwas bewirken.
battle-jury-tally = Die Stimmen der Toten:
battle-jury-no-tally = Noch zählt keine Stimme der Jury.
battle-jury-votes = { $name }: { $votes ->
        [one] 1 Stimme
       *[other] { $votes } Stimmen
    }

## Answers

battle-ap = ⚡ Du hast **{ $ap } AP**.
battle-ap-wreck = ⚡ Dein Wrack enthält **{ $ap } AP** – für den Fall, dass du wiederbelebt wirst.
battle-notify-on = 🔔 Ich pinge dich an, wenn es neue AP gibt. Derselbe Befehl schaltet das wieder aus.
battle-notify-off = 🔕 Ich pinge dich nicht mehr an, wenn es neue AP gibt.
battle-truce-offered = Du bietest Frieden an. Tun das alle Lebenden, teilt ihr euch den Sieg. Derselbe Befehl zieht das Angebot zurück.
battle-truce-withdrawn = Du hast dein Angebot zurückgezogen.
battle-truce-waits = Du bietest Frieden an, wie alle, die wach sind. Die Schlafenden wurden gerufen und haben ab dem Ruf bis zur übernächsten Runde Zeit.
battle-ask-call-off = In diesem Kanal liegt eine verlassene Panzerschlacht. Alle dürfen sie abbrechen, um Platz zu schaffen: Niemand gewinnt, und der Verlauf bleibt.
battle-call-off = Panzerschlacht abbrechen
battle-called-off = Du hast die Panzerschlacht abgebrochen. Mit `/new` eröffnest du eine neue.
battle-ask-forfeit = Willst du die Panzerschlacht endgültig verlassen? Dein Panzer, deine AP und deine Stimme sind dann weg.
battle-ask-withdraw = Willst du die Lobby verlassen?
battle-forfeited = Du hast die Panzerschlacht verlassen.
battle-withdrawn = Du hast die Lobby verlassen.
battle-ask-finish = Willst du die Panzerschlacht jetzt beenden? Die Lebenden teilen sich den Sieg, und alle AP werden aufgedeckt.
battle-finished = Du hast die Panzerschlacht beendet.
battle-unchanged = Alles bleibt, wie es ist.
battle-ask-kick = Wen willst du entfernen? Die Auswahl gilt sofort und wird bekannt gegeben.
battle-kick-menu = Jemanden entfernen
battle-kicked = Du hast { $name } entfernt.
battle-ask-replace = Welchen Panzer bekommt { $name }, samt Herzen und AP? Die Auswahl gilt sofort und wird bekannt gegeben.
battle-replace-menu = Einen Panzer übergeben
battle-replaced = Der Panzer gehört jetzt { $name }.
battle-did-pause = Die Panzerschlacht ist bis zum nächsten `/battle fortsetzen` pausiert.
battle-did-resume = Die Panzerschlacht geht weiter.
battle-did-distribute = Du hast eine Extrarunde AP verteilt.

## Refusals

battle-none-here = In diesem Kanal gibt es keine Panzerschlacht. Mit `/new` eröffnest du eine.
battle-elsewhere = In diesem Kanal gibt es keine Panzerschlacht. Deine findest du in { $channels }.
battle-gone = Diese Panzerschlacht gibt es nicht mehr. Mit `/new` eröffnest du eine neue.
battle-not-started = Die Panzerschlacht hat noch nicht begonnen. Tippe in der Lobby auf **Mitmachen** und warte auf den Start.
battle-already-started = Diese Panzerschlacht hat schon begonnen. `/board` zeigt sie dir.
battle-lobby-already-open = In diesem Kanal gibt es schon eine Lobby. Mach mit oder sag sie ab.
battle-already-open = In diesem Kanal gibt es schon eine Panzerschlacht. Ein Admin kann sie mit `/finish` beenden.
battle-advice-thread = Mit `/new thread:True` eröffnest du eine weitere in einem Thread.
battle-advice-channel = In einem anderen Kanal ist Platz für eine weitere.
battle-not-deserted = Diese Panzerschlacht wird wieder gespielt und lässt sich deshalb nicht abbrechen.
battle-limit-running = Du hast { $limit } Panzerschlachten eröffnet, die noch warten oder laufen. Mehr geht pro Person nicht. Sag zuerst eine Lobby ab oder beende eine Partie mit `/finish`. Die ältesten sind in { $channels }.
battle-limit-opener = Wer diese Panzerschlacht eröffnet hat, hat { $limit } weitere, die warten oder laufen. Mehr geht pro Person nicht. Eine davon muss zuerst enden oder pausieren.
battle-limit-hour = In der letzten Stunde wurden { $limit } deiner Panzerschlachten beendet oder pausiert. Mehr geht pro Person nicht. Versuch es in einer Stunde wieder.
battle-limit-handovers = In dieser Panzerschlacht haben schon { $limit } Leute einen Panzer abgegeben, mehr geht nicht. Beende sie mit `/finish` und eröffne eine neue.
battle-over = 🏆 Diese Panzerschlacht ist vorbei.
battle-over-and-free = { battle-over } Mit `/new` eröffnest du eine neue.
battle-paused = ⏸️ Die Panzerschlacht ist pausiert, bis die Moderation (oder, falls erlaubt, wer sie eröffnet hat) `/battle fortsetzen` nutzt.
battle-paused-abandoned = ⏸️ Ich habe die Panzerschlacht pausiert, weil lange niemand gespielt hat. Wer mitspielt, kann mit `/battle fortsetzen` weitermachen.
battle-paused-channel-lost = ⏸️ Ich habe die Panzerschlacht pausiert, weil ich in diesem Kanal nicht schreiben konnte. Die Moderation kann mir die Rechte zurückgeben oder den Thread entsperren und dann mit `/battle fortsetzen` weitermachen.
battle-not-paused = Die Panzerschlacht ist nicht pausiert.
battle-ceasefire = 🌙 Feuerpause: keine Aktionen bis { $time } ({ $when }).
battle-not-playing = Du spielst in dieser Panzerschlacht nicht mit. Mit `/board` kannst du zuschauen.
battle-not-your-controls = Das ist die Steuerung von jemand anderem. Deine öffnest du mit `/c`.
battle-dead = Du bist tot und kannst erst wieder handeln, wenn dich ein Herz wiederbelebt.
battle-too-few-ap = Das kostet { $cost } AP, und du hast { $balance }.
battle-action-limit = Mehr als { $limit ->
        [one] 1 Aktion
       *[other] { $limit } Aktionen
    } pro Runde geht nicht. Weiter geht es mit den nächsten AP; verschenken kannst du AP auch jetzt.
battle-off-board = Dort endet das Spielfeld. Wähle eine andere Richtung.
battle-occupied = { $name } steht im Weg. Wähle eine andere Richtung.
battle-target-self = Wähle jemand anderen als dich selbst.
battle-target-friend = { $name } ist in deinem Team. Wähle einen Gegner.
battle-target-not-playing = Diese Person spielt nicht mit. `/list` zeigt, wer dabei ist.
battle-target-dead = { $name } ist tot. Wähle jemanden, der noch lebt.
battle-out-of-range = { $name } ist außer Reichweite. Fahr näher heran oder rüste auf.
battle-no-target = Dafür ist niemand in Reichweite. Fahr näher heran oder rüste auf.
battle-range-at-maximum = Deine Reichweite ist schon { $range }, mehr geht nicht.
battle-no-jury = Diese Panzerschlacht hat keine Jury, es gibt also nichts abzustimmen.
battle-already-joined = Du bist schon dabei.
battle-not-joined = Du bist nicht in dieser Lobby.
battle-lobby-full = Die Lobby ist voll: In eine Panzerschlacht passen { $limit } Leute.
battle-no-such-team = Dieses Team gibt es in dieser Panzerschlacht nicht. Tippe auf **Mitmachen**, dann wird dir gegebenenfalls eins zugelost.
battle-empty-team = Jedes Team braucht einen Panzer, und eins bliebe leer. Wählt verschiedene Teams, wartet auf mehr Leute oder ändert die **Einstellungen**, etwa auf 2 Teams und 2 Computerpanzer.
battle-too-few-players = Für eine Panzerschlacht braucht es mindestens zwei. Warte, bis mehr mitmachen, oder nimm unter **Einstellungen** Computerpanzer dazu.
battle-no-people = Computerpanzer spielen nicht allein. Tippe zuerst auf **Mitmachen**.
battle-board-too-small = Auf dieses Spielfeld passen { $room } Panzer, so wären es aber { $tanks }. Es braucht ein größeres Feld, etwa `größe:10`, oder weniger Panzer. Wer eine Lobby eröffnet hat, ändert das unter **Einstellungen**.
battle-too-many-tanks = In eine Panzerschlacht passen { $limit } Panzer, so wären es aber { $tanks }. Nimm weniger Computerpanzer, etwa 3.
battle-nobody-to-kick = Es macht noch niemand mit, also gibt es niemanden zu entfernen.
battle-replace-app = Eine App kann keinen Panzer fahren. Wähle einen Menschen.
battle-replace-seated = { $name } hat oder hatte in dieser Panzerschlacht schon einen Panzer. Wähle jemanden, der neu dazukommt.
battle-cannot-arrange = Ändern oder absagen kann nur die Moderation oder wer die Lobby eröffnet hat. Wenn du selbst raus willst, tippe auf **Aussteigen**.
battle-finish-lobby = Die Panzerschlacht hat noch nicht begonnen, es gibt also nichts zu beenden. Die Lobby schließt du mit **Absagen**.
battle-moderators-only = Das darf nur die Moderation, also wer den Server, Kanäle oder Nachrichten verwalten oder Timeouts vergeben darf.
battle-admins-only = Diese Panzerschlacht beenden darf, wer den Server verwalten darf. Die Lebenden können sie gemeinsam mit `/battle frieden` beenden.
battle-opener-too = Auf diesem Server darf das auch, wer die Panzerschlacht eröffnet hat.
battle-advice-openers = Mit `/settings panzerschlacht_leitung:Eröffnende` erlauben Admins, eigene Panzerschlachten selbst zu starten, zu pausieren und zu beenden.
battle-nothing-to-shrink = Ein Spielfeld von 5 × 5 schrumpft nicht. Nimm ein größeres, etwa `größe:9`, oder lass `schrumpft_nach` weg.
battle-no-thread-here = Threads kann ich nur in Text- und Ankündigungskanälen erstellen. Nimm `/new` ohne `thread`, um gleich hier zu spielen.
battle-missing-permissions = Für eine Panzerschlacht fehlen mir in diesem Kanal Berechtigungen: { $permissions }. Die Moderation kann sie in den Kanaleinstellungen erteilen.
battle-permission-view = Kanal ansehen
battle-permission-send = Nachrichten senden
battle-permission-send-in-threads = Nachrichten in Threads senden
battle-permission-create-threads = Öffentliche Threads erstellen
battle-permission-history = Nachrichtenverlauf anzeigen
battle-permission-embed = Links einbetten
battle-permission-attach = Dateien anhängen
battle-duration-no-unit = `{ $option }` braucht nach jeder Zahl eine Einheit, etwa `90m`, `12h` oder `1d`.
battle-duration-unreadable = `{ $option }` kann ich nicht lesen. Schreib ganze Zahlen mit Einheit, etwa `90m`, `1h30m` oder `2 Tage`.
battle-interval-out-of-range = `intervall` muss zwischen 1 Minute und 30 Tagen liegen, etwa `12h`.
battle-length-out-of-range = `spieldauer` muss zwischen 1 Minute und 365 Tagen liegen, etwa `14d`.
battle-bad-daily-at = `täglich_um` kann ich nicht lesen. Schreib eine Uhrzeit, etwa `18:00`.
battle-bad-quiet-hours = `nachtruhe` kann ich nicht lesen. Schreib zwei verschiedene Uhrzeiten, etwa `23:00-07:00`.
battle-unknown-zone = Diese `zeitzone` kenne ich nicht. Tippe eine Stadt ein und wähle aus der Liste, etwa `Europe/Berlin`.
battle-missing-zone = `täglich_um` und `nachtruhe` brauchen eine `zeitzone`, etwa `Europe/Berlin`.
battle-unused-zone = `zeitzone` allein bewirkt nichts. Ergänze `täglich_um:18:00` oder `nachtruhe:23:00-07:00`, oder lass sie weg.
battle-interval-and-daily-at = Entscheide dich: `intervall:12h` gibt AP in festem Takt, `täglich_um:18:00` zu einer Uhrzeit.
battle-idle-too-soon = Mit `schlaf_nach:1` würden in jeder Runde alle einschlafen. Nimm mindestens 2, etwa `schlaf_nach:3`.
