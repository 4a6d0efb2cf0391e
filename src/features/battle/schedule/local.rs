//! Times of day in a named zone, and what becomes of them when the clocks change.

use jiff::Timestamp;
use jiff::civil::{Date, Time};
use jiff::tz::{AmbiguousOffset, TimeZone};
use serde::{Deserialize, Serialize};

/// A time on the wall clocks of a zone. It comes once a day.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LocalTime {
    pub time: Time,
    #[serde(with = "jiff::fmt::serde::tz::required")]
    pub zone: TimeZone,
}

impl LocalTime {
    /// Such as `18:00`.
    pub fn on_the_dial(&self) -> String {
        self.time.strftime("%H:%M").to_string()
    }

    /// The first time it comes strictly after `moment`.
    pub fn next_after(&self, moment: Timestamp) -> Timestamp {
        // Yesterday's counts too: a jump across midnight can move it into today.
        let today = self.zone.to_datetime(moment).date();
        let dates = std::iter::successors(today.yesterday().ok(), |date| date.tomorrow().ok());
        dates.filter_map(|date| self.on(date)).find(|&due| due > moment).unwrap_or(Timestamp::MAX)
    }

    /// A time that the clocks skip comes as they jump. One that they repeat comes the first time.
    fn on(&self, date: Date) -> Option<Timestamp> {
        let moments = self.zone.to_ambiguous_timestamp(date.to_datetime(self.time));
        let earlier = moments.earlier().ok()?;
        match moments.offset() {
            AmbiguousOffset::Gap { .. } => Some(self.zone.following(earlier).next()?.timestamp()),
            AmbiguousOffset::Unambiguous { .. } | AmbiguousOffset::Fold { .. } => Some(earlier),
        }
    }
}

/// A daily ceasefire, which includes `from` and excludes `until`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct QuietHours {
    pub from: LocalTime,
    pub until: LocalTime,
}

impl QuietHours {
    /// When the ceasefire that holds at `moment` ends, if one holds.
    pub fn holds_until(&self, moment: Timestamp) -> Option<Timestamp> {
        let (start, end) = (self.from.next_after(moment), self.until.next_after(moment));
        // The two coincide when the clocks skip both, and then their order on the dial decides.
        ((end, self.until.time) < (start, self.from.time)).then_some(end)
    }
}

/// Reads `18:00`, `7.30`, `18`, `6pm`, `6:30 am` and `18 Uhr`.
pub fn parse_time(text: &str) -> Option<Time> {
    let text = text.trim().to_lowercase();
    let (digits, suffix) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let digits = digits.trim_end();
    let (hour, minute) = digits.split_once([':', '.']).unwrap_or((digits, "00"));
    if minute.len() != 2 || !hour.bytes().chain(minute.bytes()).all(|it| it.is_ascii_digit()) {
        return None;
    }
    let (hour, minute) = (hour.parse::<i8>().ok()?, minute.parse().ok()?);
    let hour = match (suffix, hour, minute) {
        ("" | "uhr", 24, 0) => 0,
        ("" | "uhr", ..) => hour,
        ("am", 1..=12, _) => hour % 12,
        ("pm", 1..=12, _) => hour % 12 + 12,
        _ => return None,
    };
    Time::new(hour, minute, 0, 0).ok()
}

/// Reads `23:00-07:00`. Two equal times are refused, since they could mean never or always.
pub fn parse_quiet_hours(text: &str, zone: &TimeZone) -> Option<QuietHours> {
    // Phones turn a hyphen into a dash.
    let (from, until) = text.split_once(['-', '–', '—'])?;
    let local = |text| Some(LocalTime { time: parse_time(text)?, zone: zone.clone() });
    Some(QuietHours { from: local(from)?, until: local(until)? }).filter(|it| it.from != it.until)
}

#[cfg(test)]
mod tests {
    use jiff::civil::time;

    use super::*;

    fn berlin() -> TimeZone {
        TimeZone::get("Europe/Berlin").unwrap()
    }

    fn at(text: &str) -> Timestamp {
        text.parse().unwrap()
    }

    #[test]
    fn a_skipped_time_comes_as_the_clocks_jump() {
        let daily = LocalTime { time: time(2, 30, 0, 0), zone: berlin() };
        let jump = daily.next_after(at("2027-03-27T12:00+01"));
        assert_eq!(jump, at("2027-03-28T03:00+02"));
        assert_eq!(daily.next_after(jump), at("2027-03-29T02:30+02"));
    }

    #[test]
    fn a_repeated_time_comes_once() {
        let daily = LocalTime { time: time(2, 30, 0, 0), zone: berlin() };
        let first = daily.next_after(at("2027-10-30T12:00+02"));
        assert_eq!(first, at("2027-10-31T02:30+02"));
        assert_eq!(daily.next_after(first), at("2027-11-01T02:30+01"));
        assert_eq!(daily.next_after(at("2027-10-31T02:10+01")), at("2027-11-01T02:30+01"));
    }

    #[test]
    fn a_ceasefire_crosses_midnight() {
        let night = parse_quiet_hours("23:00-07:00", &berlin()).unwrap();
        let morning = Some(at("2027-01-02T07:00+01"));
        assert_eq!(night.holds_until(at("2027-01-01T22:59:59+01")), None);
        assert_eq!(night.holds_until(at("2027-01-01T23:00+01")), morning);
        assert_eq!(night.holds_until(at("2027-01-02T06:59:59+01")), morning);
        assert_eq!(night.holds_until(at("2027-01-02T07:00+01")), None);
    }

    #[test]
    fn a_ceasefire_that_ended_does_not_return_with_the_repeated_hour() {
        let night = parse_quiet_hours("23:00–02:30", &berlin()).unwrap();
        assert!(night.holds_until(at("2027-10-31T02:10+02")).is_some());
        assert_eq!(night.holds_until(at("2027-10-31T02:10+01")), None);
    }

    #[test]
    fn a_ceasefire_whose_two_ends_are_skipped_keeps_its_meaning() {
        let before_the_jump = at("2027-03-28T01:00+01");
        let brief = parse_quiet_hours("02:10-02:50", &berlin()).unwrap();
        let nearly_always = parse_quiet_hours("02:50-02:10", &berlin()).unwrap();
        assert_eq!(brief.holds_until(before_the_jump), None);
        assert!(nearly_always.holds_until(before_the_jump).is_some());
    }

    #[test]
    fn times_are_read_as_people_write_them() {
        for (text, hour, minute) in [
            ("18:00", 18, 0),
            ("7.30", 7, 30),
            ("18 Uhr", 18, 0),
            ("6:05 PM", 18, 5),
            ("12am", 0, 0),
            ("12pm", 12, 0),
            ("24:00", 0, 0),
        ] {
            assert_eq!(parse_time(text), Some(time(hour, minute, 0, 0)), "{text}");
        }
        for text in ["", "25:00", "24:01", "7:5", "7:60", "13pm", "+7", "noon", "1:00:00", "999"] {
            assert_eq!(parse_time(text), None, "{text}");
        }
        assert_eq!(parse_quiet_hours("7:00-7am", &berlin()), None);
    }
}
