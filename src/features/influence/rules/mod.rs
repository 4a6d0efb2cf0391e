//! The rules of fudge and karma. They do no I/O and are handed their chance.

pub mod formula;
pub mod fudge;
pub mod karma;
mod kinds;
pub mod luck;
mod tries;

use self::fudge::{Fudge, Fudged};
use self::luck::{Help, Luck};
pub use self::tries::MAX_TRIES;
use self::tries::Tries;
use crate::dice::check::Kind;
use crate::dice::{Outcome, Roll};
use crate::platform::chance::Chance;

/// All that can act on one player's rolls at one table.
#[derive(Debug, Default)]
pub struct Influence {
    /// Oldest first.
    pub fudges: Vec<Fudge>,
    pub karma: karma::Rules,
    /// One for each size of die that karma has seen them roll.
    pub luck: Vec<Luck>,
    pub is_gm: bool,
}

/// What the GM is told about a roll.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Fudged(Fudged),
    Helped(Help),
}

impl Influence {
    /// Acts on each roll of the outcome in turn. `kind` is what the roller said it is for.
    pub fn apply<'r>(
        &mut self,
        outcome: &mut Outcome<'r>,
        kind: Option<Kind>,
        chance: &mut impl Chance,
    ) -> Vec<(&'r Roll, Event)> {
        let (request, kinds) = (outcome.request, kinds::of(outcome.request, kind));
        let (mut tries, mut events) = (Tries::new(chance), Vec::new());
        for (slot, rolled) in request.slots().zip(&mut outcome.rolls) {
            let Some(first_term) = slot.first_term else { continue };
            let fudge = fudge::next_for(
                &mut self.fudges,
                first_term,
                &kinds,
                request.has_verdict(slot.roll),
            );
            let mut event =
                fudge.map(|it| Event::Fudged(it.act(request, slot, rolled, &mut tries)));
            if let Some(modes) = self.karma.for_roll(first_term, self.is_gm) {
                let luck = Luck::among(&mut self.luck, modes.die);
                if event.is_none() {
                    event = luck.help(modes, rolled, &mut tries).map(Event::Helped);
                }
                luck.record(modes, rolled);
            }
            events.extend(event.map(|event| (slot.roll, event)));
        }
        events
    }
}

#[cfg(test)]
mod tests;
