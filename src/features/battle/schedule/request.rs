//! Turns the time options of `/new` into a schedule, or says what is wrong with them.

use std::ops::RangeInclusive;

use jiff::SignedDuration;

use super::duration::{self, BadDuration};
use super::local::{self, LocalTime};
use super::{Cadence, Schedule, zones};

const MINUTE: SignedDuration = SignedDuration::from_mins(1);

const INTERVALS: RangeInclusive<SignedDuration> = MINUTE..=SignedDuration::from_hours(30 * 24);
const LENGTHS: RangeInclusive<SignedDuration> = MINUTE..=SignedDuration::from_hours(365 * 24);

/// The options as they were typed.
#[derive(Debug, Clone, Copy, Default)]
pub struct ScheduleRequest<'a> {
    pub interval: Option<&'a str>,
    pub daily_at: Option<&'a str>,
    pub timezone: Option<&'a str>,
    pub quiet_hours: Option<&'a str>,
    pub ends_after: Option<&'a str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadSchedule {
    Interval(BadDuration),
    IntervalOutOfRange,
    EndsAfter(BadDuration),
    EndsAfterOutOfRange,
    DailyAt,
    QuietHours,
    UnknownZone,
    MissingZone,
    /// A zone alone changes nothing, so its author must have meant something more.
    UnusedZone,
    IntervalAndDailyAt,
}

impl ScheduleRequest<'_> {
    pub fn parse(self) -> Result<Schedule, BadSchedule> {
        let zone =
            self.timezone.map(|name| zones::parse_zone(name).ok_or(BadSchedule::UnknownZone));
        let zone = zone.transpose()?;
        if zone.is_some() && self.daily_at.is_none() && self.quiet_hours.is_none() {
            return Err(BadSchedule::UnusedZone);
        }
        let zone = || zone.clone().ok_or(BadSchedule::MissingZone);

        let cadence = match (self.interval, self.daily_at) {
            (Some(_), Some(_)) => return Err(BadSchedule::IntervalAndDailyAt),
            (Some(interval), None) => Cadence::Every(parse_interval(interval)?),
            (None, Some(time)) => {
                let time = local::parse_time(time).ok_or(BadSchedule::DailyAt)?;
                Cadence::DailyAt(LocalTime { time, zone: zone()? })
            }
            (None, None) => Cadence::default(),
        };
        let quiet_hours = self
            .quiet_hours
            .map(|hours| local::parse_quiet_hours(hours, &zone()?).ok_or(BadSchedule::QuietHours))
            .transpose()?;
        let ends_after = self.ends_after.map(parse_length).transpose()?;
        Ok(Schedule { cadence, quiet_hours, ends_after })
    }
}

fn parse_interval(text: &str) -> Result<SignedDuration, BadSchedule> {
    let interval = duration::parse(text).map_err(BadSchedule::Interval)?;
    INTERVALS.contains(&interval).then_some(interval).ok_or(BadSchedule::IntervalOutOfRange)
}

fn parse_length(text: &str) -> Result<SignedDuration, BadSchedule> {
    let length = duration::parse(text).map_err(BadSchedule::EndsAfter)?;
    LENGTHS.contains(&length).then_some(length).ok_or(BadSchedule::EndsAfterOutOfRange)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_runs_from_a_minute_to_thirty_days() {
        assert!(parse_interval("1m").is_ok() && parse_interval("30d").is_ok());
        for text in ["0m", "59s", "30d 1s", "99999999999999999999h"] {
            assert_eq!(parse_interval(text), Err(BadSchedule::IntervalOutOfRange), "{text}");
        }
    }

    #[test]
    fn without_options_ap_comes_every_day_and_the_game_has_no_end() {
        let cadence = Cadence::Every(SignedDuration::from_hours(24));
        let plain = Schedule { cadence, quiet_hours: None, ends_after: None };
        assert_eq!(ScheduleRequest::default().parse(), Ok(plain));
    }
}
