//! The board shrinks: ring after ring is marked, and burns from the payment after that.

use jiff::Timestamp;

use super::Game;
use super::event::Event;
use super::ring::{Ground, LAST_SIDE};
use super::step::Step;

impl Game {
    /// Whether a payment that is due at this time moves the ring on. One whose whole period was a
    /// ceasefire does not, since nobody could get away.
    pub(super) fn moves_ring(&self, at: Timestamp) -> bool {
        self.settings().shrink_after.is_some() && self.settings().schedule.was_open_before(at)
    }
}

impl Step<'_> {
    /// For after a scheduled payment. Periods that are paid together count as one.
    pub(super) fn shrink(&mut self) {
        let every = self.game.settings().shrink_after.filter(|_| self.game.moves_ring(self.at));
        let Some(every) = every else { return };
        let view = self.game.view();
        let side = view.ring.map_or(view.size, |ring| ring.unmarked);
        if view.ring.is_some_and(|ring| ring.unburnt != side) {
            self.publish(Event::RingLit);
        }
        self.burn();
        if side > LAST_SIDE && self.game.payments_since_mark() >= every.into() {
            self.publish(Event::RingMarked { side: (side - 2).max(LAST_SIDE) });
        }
    }

    /// A fire that would destroy all the living at once spares them, so that someone wins.
    fn burn(&mut self) {
        let view = self.game.view();
        let caught = view.living().filter(|tank| view.ground(tank.square) == Ground::Burning);
        let caught = Vec::from_iter(caught.map(|tank| (tank.seat, tank.hearts == 1)));
        if caught.iter().filter(|(_, dies)| *dies).count() == view.living().count() {
            return;
        }
        for (seat, dies) in caught {
            self.publish(Event::Burned { seat });
            if dies {
                self.publish(Event::BurnedOut { seat });
            }
        }
    }
}
