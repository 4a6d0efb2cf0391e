//! When things happen in a game: the schedule chosen at `/new`, and the clock that runs on it.

mod clock;
pub mod duration;
mod local;
mod request;
mod typed;
mod zones;

use std::ops::Range;

pub use clock::Clock;
pub use duration::BadDuration;
use jiff::{SignedDuration, Timestamp};
pub use local::{LocalTime, QuietHours};
pub use request::{BadSchedule, ScheduleRequest};
use serde::{Deserialize, Serialize};
pub use typed::TypedSchedule;
pub use zones::suggest_zones;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Schedule {
    pub cadence: Cadence,
    pub quiet_hours: Option<QuietHours>,
    /// A length of play, pauses not counted.
    pub ends_after: Option<SignedDuration>,
}

impl Schedule {
    /// Whether it names a time of day.
    pub fn has_zone(&self) -> bool {
        matches!(self.cadence, Cadence::DailyAt(_)) || self.quiet_hours.is_some()
    }

    /// When the ceasefire that holds at `now` ends, if one holds.
    pub fn ceasefire_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.quiet_hours.as_ref()?.holds_until(now)
    }

    /// The parts of a span of time that lie outside the quiet hours.
    pub fn open_hours(&self, span: Range<Timestamp>) -> Vec<Range<Timestamp>> {
        let (mut open, mut at) = (Vec::new(), span.start);
        while at < span.end {
            let start = self.ceasefire_until(at).unwrap_or(at);
            let closes = self.quiet_hours.as_ref().map(|quiet| quiet.from.next_after(start));
            at = closes.map_or(span.end, |closes| closes.min(span.end));
            open.extend((start < at).then_some(start..at));
        }
        open
    }

    /// Whether any of the period that ends with a payment at `due` lay outside the quiet hours.
    pub fn was_open_before(&self, due: Timestamp) -> bool {
        match self.cadence {
            Cadence::Every(interval) if self.quiet_hours.is_some() => {
                let start = due.checked_sub(interval).unwrap_or(Timestamp::MIN);
                self.ceasefire_until(start).is_none_or(|until| until < due)
            }
            _ => true,
        }
    }

    /// When a ceasefire next ends, whether or not it has begun.
    pub fn next_ceasefire_end(&self, now: Timestamp) -> Option<Timestamp> {
        Some(self.quiet_hours.as_ref()?.until.next_after(now))
    }
}

/// How often AP is paid.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cadence {
    Every(SignedDuration),
    DailyAt(LocalTime),
}

impl Default for Cadence {
    fn default() -> Self {
        Self::Every(SignedDuration::from_hours(24))
    }
}

impl Cadence {
    /// The distribution that follows a start or a distribution at `moment`.
    fn next_after(&self, moment: Timestamp) -> Timestamp {
        match self {
            Self::Every(interval) => later(moment, *interval),
            Self::DailyAt(time) => time.next_after(moment),
        }
    }
}

/// Adds a duration, and stops at the end of time.
pub fn later(moment: Timestamp, by: SignedDuration) -> Timestamp {
    moment.checked_add(by).unwrap_or(Timestamp::MAX)
}
