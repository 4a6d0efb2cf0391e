//! Which squares of a shrinking board are safe, marked or on fire.

use serde::{Deserialize, Serialize};

use super::square::Square;

/// The side of the middle that never burns.
pub const LAST_SIDE: u8 = 5;

/// How far a board has shrunk. Each field is the side of the middle that is left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ring {
    pub unmarked: u8,
    pub unburnt: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    Safe,
    /// It burns from the next payment on.
    Marked,
    Burning,
}

impl Ring {
    /// The ground of a square on a board of this size.
    pub fn ground(self, square: Square, size: u8) -> Ground {
        match [self.unmarked, self.unburnt].map(|side| steps_into(side, square, size)) {
            [0, _] => Ground::Safe,
            [_, 0] => Ground::Marked,
            _ => Ground::Burning,
        }
    }
}

/// The first and the last square of a board's middle. The last ring of an even board has only two
/// sides, the right and the bottom.
pub fn middle(side: u8, size: u8) -> [Square; 2] {
    let first = size.saturating_sub(side) / 2;
    [first, first + side.saturating_sub(1)].map(|at| Square::new(at, at))
}

/// How many steps lead from a square into a board's middle.
pub fn steps_into(side: u8, square: Square, size: u8) -> u8 {
    let [first, last] = middle(side, size).map(|corner| corner.row);
    square.distance(Square::new(square.column.clamp(first, last), square.row.clamp(first, last)))
}
