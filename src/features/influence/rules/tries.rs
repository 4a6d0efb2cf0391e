//! Hidden tries, and the bound on what they may cost.

use crate::platform::chance::Chance;

/// How often one roll is made again.
pub const MAX_TRIES: usize = 150;
/// Twice what every try of the largest open request needs, so only endless explosions reach it.
const MAX_DICE: u32 = 300_000;

/// The chance from which all tries of one request are drawn.
pub struct Tries<'c> {
    chance: &'c mut dyn Chance,
    drawn: u32,
}

impl<'c> Tries<'c> {
    pub fn new(chance: &'c mut dyn Chance) -> Self {
        Self { chance, drawn: 0 }
    }

    /// The results of the tries at one roll, made as they are asked for. A failed try is left out.
    pub fn of<T, E>(
        &mut self,
        mut attempt: impl FnMut(&mut Self) -> Result<T, E>,
    ) -> impl Iterator<Item = T> {
        let attempts = std::iter::from_fn(move || (self.drawn < MAX_DICE).then(|| attempt(self)));
        attempts.take(MAX_TRIES).flatten()
    }
}

impl Chance for Tries<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.drawn += 1;
        self.chance.roll(sides)
    }
}
