# What a battle's channel sees: the lobby, the lines of the log, the board and the standings.

## The lobby

battle-lobby-title = Panzerschlacht
battle-thread-name = Panzerschlacht { $number } · { $name }
battle-lobby-players = Dabei ({ $count } von { $room }):
battle-lobby-empty = Noch niemand. Tippe auf **Mitmachen**.
battle-lobby-to-be-dealt = Das Team wird beim Start ausgelost: { $names }
battle-lobby-rules = Regeln
battle-lobby-settings = Diese Partie
battle-lobby-footer = Ab zwei Leuten kann die Moderation die Panzerschlacht starten.
battle-lobby-footer-opener = Starten kann, wer die Lobby eröffnet hat, oder die Moderation.
battle-lobby-footer-alone = Allein gegen Computerpanzer startet, wer die Lobby eröffnet hat. Machen andere mit, startet die Moderation.
battle-lobby-started = Die Panzerschlacht hat begonnen.
battle-lobby-cancelled = { $name } hat die Panzerschlacht abgesagt. Mit `/new` gibt es eine neue.
battle-lobby-closed = In der Lobby hat sich 14 Tage lang nichts getan, deshalb ist sie jetzt zu. Mit `/new` gibt es eine neue.
battle-lobby-kicked = 🚪 { $moderator } hat { $target } aus der Lobby entfernt.
battle-lobby-left = 🚪 { $name } hat die Lobby verlassen.
battle-lobby-changed = ⚙️ { $name } hat die Einstellungen geändert:
battle-lobby-rematch = { $name } will eine Revanche. Wer ist dabei?
battle-lobby-in-thread = { $name } eröffnet eine Panzerschlacht. Mitmachen kannst du im Thread dieser Nachricht.
battle-lobby-no-thread = Ich konnte keinen Thread erstellen, deshalb findet die Panzerschlacht hier statt.
battle-lobby-no-place = Ich konnte keinen Thread erstellen, und in diesem Kanal läuft schon eine Panzerschlacht. Versuch `/new` in einem anderen.
battle-show-lobby = Lobby zeigen
battle-join = Mitmachen
battle-leave = Aussteigen
battle-start = Starten
battle-cancel = Absagen
battle-ask-cancel = { $name }, willst du die Panzerschlacht für alle absagen?
battle-keep-lobby = Lobby offen lassen
battle-rules =
    Du beginnst mit { $hearts ->
        [one] 1 Herz
       *[other] { $hearts } Herzen
    }, { $ap ->
        [one] 1 Aktionspunkt
       *[other] { $ap } Aktionspunkten
    } (AP) und Reichweite { $range } und handelst, wann du willst. { $teams ->
        [0] Deine AP siehst nur du. Wer zuletzt übrig bleibt, gewinnt.
       *[other] Deine AP sieht nur dein Team. Das letzte Team gewinnt, samt seinen Toten.
    }
    - **1 AP:** ein Feld fahren, auf jemanden in Reichweite schießen (−1 Herz) oder ihn ein Feld schieben
    - **3 AP:** heilen (+1 Herz) oder aufrüsten (+1 Reichweite)
    - **Schenke** jemandem in Reichweite ein Herz oder AP.
battle-rules-revival = Ein Herz holt Tote zurück ins Spiel.
battle-rules-loot = Ein Abschuss bringt dir alle AP des Opfers.

battle-setting-interval = ⚡ 1 AP pro Runde, Rundenlänge: { $length }
battle-setting-daily = ⚡ 1 AP täglich um { $time } Uhr ({ $zone })
battle-setting-size = 🗺️ Spielfeld: { $size } × { $size }
battle-setting-growing-size = 🗺️ Spielfeld: { $size } × { $size } (größer, wenn mehr mitmachen)
battle-setting-jury-bonus = ⚖️ Die Toten stimmen ab: Für je 3 Stimmen bekommt die gewählte Person 1 AP mehr (ab 5 Panzern).
battle-setting-jury-haunt = 👻 Die Toten stimmen ab: Wer die meisten Stimmen hat, bekommt keine AP.
battle-setting-jury-off = ⚖️ Keine Jury
battle-setting-quiet-hours = 🌙 Nachtruhe: Feuerpause von { $from } bis { $until } Uhr ({ $zone })
battle-setting-heart-drops = 💝 Immer wenn es AP gibt, fällt ein Herz aufs Spielfeld.
battle-setting-crates = 📦 Immer wenn es AP gibt, fällt eine Kiste: Goldene bringen 3 AP, blaue +1 Reichweite.
battle-setting-shrink = 🔥 { $payments ->
        [one] Jede Runde
       *[other] Alle { $payments } Runden
    } wird der äußere Ring markiert, bis 5 × 5 übrig sind. Ab der nächsten kostet er pro Runde ein Herz.
battle-setting-teams = 🤝 { $count } Teams: Wähle eins, oder lass es auslosen. Auf das eigene Team kann niemand schießen.
battle-setting-ends-after = ⏳ Spieldauer: { $length }. Danach teilen sich die Lebenden den Sieg.
battle-setting-loot-all = 💰 Ein Abschuss bringt alle AP des Opfers.
battle-setting-loot-half = 💰 Ein Abschuss bringt die Hälfte der AP des Opfers, abgerundet.
battle-setting-loot-none = 💰 Keine Beute: Die AP des Opfers verfallen.
battle-setting-action-limit = ✋ Höchstens { $limit ->
        [one] 1 Aktion
       *[other] { $limit } Aktionen
    } pro Runde. AP zu verschenken zählt nicht mit.
battle-setting-idle = 💤 Wer { $payments } Runden lang nicht vorbeischaut, schläft ein. Schlafende blockieren keinen Frieden und gewinnen nicht mit.
battle-preset-classic = Klassisch
battle-preset-evening = Ein Abend
battle-preset-fortnight = Zwei Wochen
battle-days = { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
battle-hours = { $count ->
        [one] 1 Stunde
       *[other] { $count } Stunden
    }
battle-minutes = { $count ->
        [one] 1 Minute
       *[other] { $count } Minuten
    }
battle-seconds = { $count ->
        [one] 1 Sekunde
       *[other] { $count } Sekunden
    }

## Events

battle-line-started = 🚩 { $moderator } hat die Panzerschlacht gestartet.
battle-line-moved = { $times ->
        [one] 🧭 { $name } ist von { $from } nach { $to } gefahren.
       *[other] 🧭 { $name } ist in { $times } Zügen von { $from } nach { $to } gefahren.
    }
battle-line-shot = { $times ->
        [one] 💥 { $name } hat { $target } getroffen.
       *[other] 💥 { $name } hat { $target } { $times }-mal getroffen.
    }
battle-line-pushed = 💨 { $name } hat { $target } nach { $to } geschoben.
battle-line-healed = 🔧 { $name } hat sich geheilt.
battle-line-upgraded = 📡 { $name } hat auf Reichweite { $range } aufgerüstet.
battle-line-heart-given = 🎁 { $name } hat { $target } ein Herz geschenkt.
battle-line-heart-dropped = 💝 Auf { $square } ist ein Herz gefallen.
battle-line-heart-found = 💝 { $name } hat ein Herz eingesammelt.
battle-line-crate-dropped = 📦 Auf { $square } ist eine Kiste mit { $contents } gefallen.
battle-line-crate-found = 📦 { $name } hat { $contents } eingesammelt.
battle-line-ring-marked = ⚠️ Das Spielfeld schrumpft: Ab der nächsten Runde ist es nur noch von { $from } bis { $to } sicher.
battle-line-ring-lit = 🔥 Der markierte Ring brennt.
battle-line-burned = 🔥 Das Feuer hat { $target } ein Herz gekostet.
battle-line-burned-out = 💀 Das Feuer hat { $names } zerstört.
battle-line-killed = 💀 { $killer } hat { $name } abgeschossen.
battle-line-sacrificed = 💀 Das war das letzte Herz: { $name } ist tot.
battle-line-revived = ✨ { $name } ist zurück in der Panzerschlacht.
battle-line-paid = { $periods ->
        [one] ⚡ Es gab neue AP.
       *[other] ⚡ Es gab neue AP für { $periods } Runden.
    }
battle-line-paid-extra = ⚡ { $moderator } hat eine Extrarunde AP verteilt.
battle-line-kicked = 🚪 { $moderator } hat { $target } aus der Panzerschlacht entfernt.
battle-line-forfeited = 🏳️ { $name } hat die Panzerschlacht verlassen.
battle-line-replaced = 🔁 { $moderator } hat { $target } einen Panzer übergeben.
battle-line-asleep = 💤 { $name } ist eingeschlafen.
battle-line-woke = ☀️ { $name } ist wieder wach.
battle-line-truce-offered = 🕊️ { $name } bietet Frieden an.
battle-line-truce-withdrawn = ⚔️ { $name } zieht das Friedensangebot zurück.
battle-line-truce-lapsed = ⚔️ Alle Friedensangebote sind verfallen.
battle-line-truce-called = 🕊️ Alle, die wach sind, wollen Frieden. Er wartet noch auf { $sleepers }.
battle-line-paused = ⏸️ { $moderator } hat die Panzerschlacht pausiert.
battle-line-channel-lost = ⏸️ Ich habe die Panzerschlacht pausiert, weil ich in ihrem Kanal nicht schreiben konnte.
battle-line-abandoned = ⏸️ Ich habe die Panzerschlacht pausiert, weil lange niemand gespielt hat.
battle-line-resumed = ▶️ { $moderator } hat die Panzerschlacht fortgesetzt.
battle-line-last-alive = 🏆 Nur ein Panzer ist übrig.
battle-line-last-team = 🏆 Nur ein Team ist übrig.
battle-line-too-long = 🏆 Der Verlauf ist voll, deshalb endet die Panzerschlacht hier.
battle-line-called-off = 🏳️ { $moderator } hat die verlassene Panzerschlacht abgebrochen.
battle-line-truce = 🏆 Die Lebenden haben Frieden geschlossen.
battle-line-time-up = 🏆 Die Zeit ist um.
battle-line-no-people = 🏆 Es sind nur noch Computerpanzer übrig.
battle-line-finished = 🏆 { $moderator } hat die Panzerschlacht beendet.

battle-post-started = { $players }: Gespielt wird über **Steuerung** oder mit `/c`.
battle-post-replaced = Bisher fuhr ihn { $name }. `/c` öffnet die Steuerung.
battle-post-next-ap = Nächste AP: { $when }.
battle-post-falls-silent = 💤 Hier ist lange nichts passiert. AP gibt es weiterhin, aber ich melde mich erst wieder, wenn jemand spielt. Ein Admin kann die Panzerschlacht mit `/finish` beenden.
battle-post-thread-archives = -# Falls Discord diesen Thread inzwischen archiviert, schreib zuerst eine Nachricht hinein. Dann gehen Befehle wieder.
battle-post-truce = ({ $agreed } von { $living }; zustimmen mit `/battle frieden`)
battle-post-truce-called = Wer zur übernächsten Runde noch schläft, geht leer aus. `/c` weckt dich, mit `/battle frieden` stimmst du zu.
battle-post-in-ring = { $players }: Ab nach innen!
battle-post-no-winner = Niemand gewinnt.
battle-post-team-wins = Team { $team } gewinnt: { $winners }!
battle-post-winners = { $count ->
        [0] Niemand gewinnt, denn alle Lebenden schlafen.
        [one] { $winners } gewinnt!
       *[other] { $winners } teilen sich den Sieg!
    }
battle-post-replay = 🎬 Die Panzerschlacht, Zug für Zug:
battle-live-board = 📍 **Das Spielfeld, immer aktuell**
battle-post-ceasefire-over = 🌅 Die Feuerpause ist vorbei.
battle-digest-living = Am Leben ({ $count }): { $names }
battle-digest-sacrificed = 💀 Das letzte Herz verschenkt: { $names }.
battle-controls = Steuerung
battle-rematch = Revanche
battle-standings = Endstand
battle-standing = { $place }\. { $name } · { $kills ->
        [one] 1 Abschuss
       *[other] { $kills } Abschüsse
    } · { $ap } AP
battle-left = 🏳️ ausgestiegen

## Looking at a game

battle-figures = { $square } · { $hearts } · Reichweite { $range }
battle-figures-wreck = { $square } · 💀 Wrack
battle-asleep = 💤 schläft
battle-hunter = jagt gern
battle-hoarder = hortet gern
battle-healer = heilt gern
battle-list-living = __Am Leben ({ $count })__
battle-list-dead = __Tot ({ $count })__
battle-next-ap = Nächste AP { $when }.
battle-no-more-ap = Vor dem Ende gibt es keine AP mehr.
battle-deadline = Die Panzerschlacht endet { $when }.
battle-log-title = Verlauf der Panzerschlacht, Seite { $page } von { $pages }
battle-log-moderator = Die Moderation
battle-record-title = Die Bilanz dieses Servers
battle-record-line = { $place }\. { $name } · { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    } in { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    } · { $kills ->
        [one] 1 Abschuss
       *[other] { $kills } Abschüsse
    }
battle-record-footer = Aus { $games ->
        [one] 1 beendeten Panzerschlacht
       *[other] { $games } beendeten Panzerschlachten
    } der letzten zwölf Monate
battle-record-empty = Auf diesem Server wurde noch keine Panzerschlacht mit mindestens zwei Menschen beendet. Mit `/new` eröffnest du eine.
