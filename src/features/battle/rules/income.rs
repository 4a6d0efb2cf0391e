//! What time brings: distributions of AP, dropped hearts and crates, and the deadline.

use jiff::Timestamp;

use super::step::Step;
use super::{Game, Record, Refusal, Secret, pick};
use crate::features::battle::rules::event::{Contents, Ending, Event};
use crate::features::battle::rules::ring::Ground;
use crate::features::battle::rules::square::Square;
use crate::platform::chance::Chance;

impl Game {
    /// When [`Self::settle`] next has something to do.
    pub fn due(&self) -> Option<Timestamp> {
        self.ensure_not_over().ok()?;
        self.clock().next_ap().or(self.clock().deadline())
    }

    /// Catches up with `now`, dating each record when it was due. Call it before any other change:
    /// then nothing happens between two missed periods, and paying them together is exact.
    pub fn settle(&mut self, now: Timestamp, chance: &mut impl Chance) -> Vec<Record> {
        let mut records = Vec::new();
        if self.ending().is_some() {
            return records;
        }
        if let Some(arrears) = self.clock().arrears(&self.settings().schedule.cadence, now) {
            records = self.step(arrears.last_due, |step| {
                step.publish(Event::Distributed { periods: arrears.periods });
                step.pay(arrears.periods);
                step.shrink();
                step.scatter(chance);
                step.note_sleepers();
            });
        }
        if let Some(deadline) = self.clock().deadline().filter(|&deadline| deadline <= now)
            && self.ending().is_none()
        {
            let ending = Ending::TimeUp;
            records.extend(self.step(deadline, |step| step.publish(Event::Ended { ending })));
        }
        records
    }

    /// One more period's worth, which leaves the schedule alone. It works during a pause too.
    pub fn distribute_extra(
        &mut self,
        now: Timestamp,
        chance: &mut impl Chance,
    ) -> Result<Vec<Record>, Refusal> {
        self.ensure_not_over()?;
        Ok(self.step(now, |step| {
            step.publish(Event::ExtraDistributed);
            step.pay(1);
            step.scatter(chance);
        }))
    }
}

impl Step<'_> {
    fn pay(&mut self, periods: u32) {
        self.conceal(Secret::Paid { periods, shares: self.game.shares() });
    }

    /// Drops what comes with a payment.
    fn scatter(&mut self, chance: &mut impl Chance) {
        if self.game.settings().heart_drops
            && let Some(square) = self.empty_square(chance)
        {
            self.publish(Event::HeartDropped { square });
        }
        if self.game.settings().crates
            && let Some(square) = self.empty_square(chance)
            && let Some(contents) = pick(&[Contents::Ap, Contents::Range], chance)
        {
            self.publish(Event::CrateDropped { square, contents });
        }
    }

    fn empty_square(&self, chance: &mut impl Chance) -> Option<Square> {
        let view = self.game.view();
        let empty = Square::all(view.size).filter(|&square| {
            view.ground(square) == Ground::Safe
                && view.tank_at(square).is_none()
                && !view.has_drop(square)
        });
        pick(&Vec::from_iter(empty), chance)
    }
}
