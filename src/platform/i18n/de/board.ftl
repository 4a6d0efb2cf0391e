# Die Worte neben einem Bild des Spielfelds.

board-nameless = Ehemaliges Mitglied
board-legend-wrecks = Wracks: { $wrecks }
board-legend-beyond = Außerhalb des Bildes: { $tanks }
board-safe = Sicher ist es nur von { $from } bis { $to }.
board-crate-ap = 3 AP
board-crate-range = +1 Reichweite
board-team-circle = Kreis
board-team-triangle = Dreieck
board-team-square = Quadrat
board-team-diamond = Raute

board-alt-whole = Das Spielfeld, { $size } mal { $size } Felder.
board-alt-around = Die Felder rund um { $square }, von { $from } bis { $to }.
board-alt-range = Die Reichweite von { $range } ist eingefärbt.
board-alt-tank = { $name } auf { $square }, { $hearts ->
        [0] ein Wrack
        [one] 1 Herz
       *[other] { $hearts } Herzen
    }
board-alt-upgraded = Reichweite { $range }
board-alt-crate = Eine Kiste mit { $contents } liegt auf { $square }.
board-alt-hearts = { $count ->
        [one] Ein Herz liegt
       *[other] Herzen liegen
    } auf { $squares }.
