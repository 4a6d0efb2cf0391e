//! Players who have stopped coming. They stay on the board, but hold up no truce and share no win.

use jiff::Timestamp;

use super::event::{Event, Seat};
use super::step::Step;
use super::{Game, Record, Secret};

impl Game {
    /// Notes that a player has used a command or a button. A look counts as much as a secret act,
    /// so that staying awake proves neither.
    pub fn attend(&mut self, seat: Seat, now: Timestamp) -> Vec<Record> {
        let Ok((tank, player)) = self.player(seat) else { return Vec::new() };
        if self.ending().is_some() || player.idle_payments == 0 {
            return Vec::new();
        }
        let was_asleep = tank.is_asleep;
        self.step(now, |step| {
            step.conceal(Secret::Attended { seat });
            if was_asleep {
                step.publish(Event::Woke { seat });
            }
        })
    }

    /// Whether a living person has used the game since the last payment. Only such a period counts
    /// towards anyone's sleep, so that a break that all take together costs nobody anything.
    pub(super) fn was_attended(&self) -> bool {
        self.players().any(|(tank, player)| tank.has_a_say() && player.idle_payments == 0)
    }
}

impl Step<'_> {
    /// For after a scheduled payment. A moderator's extra rounds put nobody to sleep.
    pub(super) fn note_sleepers(&mut self) {
        let Some(limit) = self.game.settings().idle_after else { return };
        let awake = self.game.players().filter(|(tank, _)| tank.has_a_say());
        // Whoever has agreed to a truce need not stay up while it waits for others.
        let idle = awake.filter(|(_, player)| {
            player.idle_payments >= limit.into()
                && !(player.offers_truce && self.game.is_truce_waiting())
        });
        for seat in Vec::from_iter(idle.map(|(tank, _)| tank.seat)) {
            self.publish(Event::FellAsleep { seat });
        }
    }
}
