# The words in a replay. They are set into SVG as they are, so they hold no markup characters.

replay-alt = An animated replay of a battle of { $players } tanks. Shots: { $shots }. Tanks destroyed: { $deaths }. Still alive: { $living }.
replay-title = { $players } tanks roll out
replay-winners = { $count ->
        [0] Nobody wins
        [one] Victory!
       *[other] A shared victory!
    }
replay-to-be-continued = To be continued…
replay-day = Day { $day }
replay-living = { $count } alive
replay-passed-over = { $count ->
        [one] after 1 other step
       *[other] after { $count } other steps
    }
replay-tank = Tank { $label }

replay-started = The battle begins
replay-moved = { $name } moves to { $square }
replay-found = { $name } finds a heart
replay-shot = { $name } shoots { $target }
replay-killed = { $name } destroys { $target }!
replay-pushed = { $name } pushes { $target }
replay-pushed-to-heart = { $name } pushes { $target } onto a heart
replay-gave = { $name } gives { $target } a heart
replay-revived = { $name } revives { $target }!
replay-sacrificed = { $name } dies for { $target }!
replay-healed = { $name } heals
replay-upgraded = { $name } upgrades to range { $range }
replay-dropped = A heart drops on { $square }
replay-crate-dropped = A crate drops on { $square }
replay-crate-found = { $name } finds { $contents }
replay-pushed-to-crate = { $name } pushes { $target } onto a crate
replay-ring-marked = The board shrinks
replay-ring-burns = The ring burns
replay-burned-out = The fire destroys { $name }!
replay-many-burned-out = The fire destroys { $count } tanks!
replay-distributed = Action points arrive
replay-kicked = { $name } is removed
replay-forfeited = { $name } gives up
replay-replaced = { $name } takes over a tank
replay-changes-hands = { $name } changes hands
replay-truce-offered = { $name } offers a truce
replay-truce-withdrawn = { $name } withdraws the offer
replay-paused = The battle is paused
replay-resumed = The battle goes on
replay-last-alive = One tank is left
replay-last-team = One team is left
replay-called-off = The battle is called off
replay-truce = The truce holds
replay-time-up = Time is up
replay-no-people = Only computer tanks are left
replay-finished = The battle is ended
