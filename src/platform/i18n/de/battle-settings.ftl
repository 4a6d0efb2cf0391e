# The panel in which a lobby's settings are changed.

battle-settings = Einstellungen
battle-ask-setting = Etwas anderes ändern
battle-setting-outfit = 🛠️ Zu Beginn: ❤️ { $hearts } · ⚡ { $ap } AP · Reichweite { $range }
battle-setting-bots = 🤖 { $count ->
        [0] Keine Computerpanzer
       *[other] { $count } Computerpanzer
    }
battle-name-preset = Regelsatz
battle-name-bots = Computerpanzer
battle-name-interval = Rundenlänge
battle-name-daily-at = Eine Runde täglich um
battle-name-quiet-hours = Nachtruhe
battle-name-timezone = Zeitzone
battle-name-ends-after = Spieldauer
battle-name-size = Spielfeld
battle-name-hearts = Herzen zu Beginn
battle-name-ap = AP zu Beginn
battle-name-range = Reichweite zu Beginn
battle-name-loot = Beute
battle-name-jury = Jury
battle-name-heart-drops = Fallende Herzen
battle-name-crates = Kisten
battle-name-shrink-after = Runden, bis das Spielfeld schrumpft
battle-name-teams = Teams
battle-value-teams = { $count } Teams
battle-name-action-limit = Aktionen pro Runde
battle-name-idle-after = Runden, bis Abwesende einschlafen
battle-value-any-size = passend zur Zahl der Panzer
battle-value-on = an
battle-value-off = aus
