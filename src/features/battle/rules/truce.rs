//! A truce: the offers that it takes, and the time that sleepers get before it leaves them out.

use jiff::Timestamp;

use super::event::{Ending, Event, Seat};
use super::step::Step;
use super::{Game, Record, Refusal};

impl Game {
    /// Offers a truce, or withdraws the offer that stands.
    pub fn toggle_truce(&mut self, seat: Seat, now: Timestamp) -> Result<Vec<Record>, Refusal> {
        self.ensure_not_over()?;
        let event = match self.player(seat)? {
            (tank, _) if !tank.is_alive() => return Err(Refusal::Dead),
            (_, player) if player.offers_truce => Event::TruceWithdrawn { seat },
            _ => Event::TruceOffered { seat },
        };
        Ok(self.step(now, |step| step.publish(event)))
    }

    /// Those whose offer of a truce stands. Offers are public.
    pub fn truce_offers(&self) -> impl Iterator<Item = Seat> {
        self.players().filter(|(_, player)| player.offers_truce).map(|(tank, _)| tank.seat)
    }

    /// Whether only the sleepers' time stands between the game and a truce.
    pub fn is_truce_waiting(&self) -> bool {
        self.truce_waits().is_some() && self.has_agreed_truce()
    }

    /// Computer tanks accept whatever the people agree on.
    fn has_agreed_truce(&self) -> bool {
        let mut asked = self.players().filter(|(tank, _)| tank.has_a_say()).peekable();
        asked.peek().is_some() && asked.all(|(_, player)| player.offers_truce)
    }
}

impl Step<'_> {
    /// Voids offers that were made among other survivors, calls the sleepers, or ends the game.
    pub(super) fn weigh_truce(&mut self) {
        let have_changed = !self.game.living_seats().eq(self.living_before.iter().copied());
        if have_changed && self.game.truce_offers().next().is_some() {
            return self.publish(Event::TruceLapsed);
        }
        if !self.game.has_agreed_truce() {
            return;
        }
        let sleepers = self.game.view().living().filter(|tank| tank.is_asleep);
        let sleepers = Vec::from_iter(sleepers.map(|tank| tank.seat));
        match self.game.truce_waits() {
            waits if sleepers.is_empty() || waits == Some(0) => {
                self.publish(Event::Ended { ending: Ending::Truce });
            }
            None => self.publish(Event::TruceCalled { sleepers }),
            Some(_) => {}
        }
    }
}
