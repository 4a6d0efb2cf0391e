# The words beside a picture of the board.

board-nameless = A former player
board-legend-wrecks = Wrecks: { $wrecks }
board-legend-beyond = Beyond the picture: { $tanks }
board-safe = Only { $from } to { $to } is safe.
board-crate-ap = 3 AP
board-crate-range = +1 range
board-team-circle = Circle
board-team-triangle = Triangle
board-team-square = Square
board-team-diamond = Diamond

board-alt-whole = The battle's board, { $size } by { $size } squares.
board-alt-around = The squares around { $square }, from { $from } to { $to }.
board-alt-range = A range of { $range } is shaded.
board-alt-tank = { $name } on { $square }, { $hearts ->
        [0] a wreck
        [one] 1 heart
       *[other] { $hearts } hearts
    }
board-alt-upgraded = range { $range }
board-alt-crate = A crate with { $contents } lies on { $square }.
board-alt-hearts = { $count ->
        [one] A heart lies
       *[other] Hearts lie
    } on { $squares }.
