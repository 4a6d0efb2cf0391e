# Die Worte in einer Wiederholung. Sie kommen unverändert ins SVG, also ohne Markup-Zeichen.

replay-alt = Die animierte Wiederholung einer Panzerschlacht mit { $players } Panzern. Schüsse: { $shots }. Zerstörte Panzer: { $deaths }. Noch am Leben: { $living }.
replay-title = { $players } Panzer treten an
replay-winners = { $count ->
        [0] Niemand gewinnt
        [one] Gewonnen!
       *[other] Gemeinsam gewonnen!
    }
replay-to-be-continued = Fortsetzung folgt …
replay-day = Tag { $day }
replay-living = { $count } am Leben
replay-passed-over = { $count ->
        [one] nach 1 weiteren Schritt
       *[other] nach { $count } weiteren Schritten
    }
replay-tank = Panzer { $label }

replay-started = Die Panzerschlacht beginnt
replay-moved = { $name } fährt nach { $square }
replay-found = { $name } findet ein Herz
replay-shot = { $name } schießt auf { $target }
replay-killed = { $name } zerstört { $target }!
replay-pushed = { $name } schiebt { $target }
replay-pushed-to-heart = { $name } schiebt { $target } auf ein Herz
replay-gave = { $name } schenkt { $target } ein Herz
replay-revived = { $name } belebt { $target } wieder!
replay-sacrificed = { $name } opfert sich für { $target }!
replay-healed = { $name } heilt sich
replay-upgraded = { $name } hat jetzt Reichweite { $range }
replay-dropped = Ein Herz fällt auf { $square }
replay-crate-dropped = Eine Kiste fällt auf { $square }
replay-crate-found = { $name } findet { $contents }
replay-pushed-to-crate = { $name } schiebt { $target } auf eine Kiste
replay-ring-marked = Das Spielfeld schrumpft
replay-ring-burns = Der Ring brennt
replay-burned-out = Das Feuer zerstört { $name }!
replay-many-burned-out = Das Feuer zerstört { $count } Panzer!
replay-distributed = Es gibt Aktionspunkte
replay-kicked = { $name } wird entfernt
replay-forfeited = { $name } gibt auf
replay-replaced = { $name } übernimmt einen Panzer
replay-changes-hands = { $name } wird übergeben
replay-truce-offered = { $name } bietet Frieden an
replay-truce-withdrawn = { $name } zieht das Angebot zurück
replay-paused = Die Panzerschlacht pausiert
replay-resumed = Die Panzerschlacht geht weiter
replay-last-alive = Nur ein Panzer ist übrig
replay-last-team = Nur ein Team ist übrig
replay-called-off = Die Schlacht wird abgebrochen
replay-truce = Der Frieden hält
replay-time-up = Die Zeit ist um
replay-no-people = Nur Computerpanzer sind übrig
replay-finished = Die Panzerschlacht wird beendet
