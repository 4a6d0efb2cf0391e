//! The settings as menus: the values that each offers, and what picking one does.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, VariantArray};

use super::settings::{
    ACTION_LIMITS, GameSettings, IDLE_PAYMENTS, Jury, Loot, Preset, SHRINK_PAYMENTS, SIZES,
    STARTING_AP, STARTING_HEARTS, STARTING_RANGES,
};
use super::teams::TEAM_COUNTS;
use crate::features::battle::schedule::{TypedSchedule, suggest_zones};

/// The value that switches a setting off, or leaves it to the game.
const NONE: &str = "none";
const INTERVALS: &str = "1m 2m 3m 5m 10m 15m 30m 1h 2h 3h 4h 6h 8h 12h 1d 2d 3d 7d";
const LENGTHS: &str = "none 30m 1h 2h 3h 6h 12h 1d 2d 3d 7d 14d 21d 30d 60d";
const NIGHTS: &str = "none 21-7 21-9 22-6 22-7 22-8 22-9 23-6 23-7 23-8 23-9 0-6 0-7 0-8 0-9 0-10";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    Preset,
    Bots,
    Teams,
    Interval,
    DailyAt,
    QuietHours,
    Timezone,
    EndsAfter,
    Size,
    Hearts,
    Ap,
    Range,
    Loot,
    Jury,
    HeartDrops,
    Crates,
    ShrinkAfter,
    ActionLimit,
    IdleAfter,
}

impl Setting {
    /// At most 25, which is what a menu holds. `/new` takes those in between.
    pub fn values(self) -> Vec<String> {
        let words = |list: &str| list.split(' ').map(String::from).collect();
        let or_none = |range: RangeInclusive<u8>| [vec![NONE.into()], all(range.take(24))].concat();
        match self {
            Self::Preset => all(Preset::VARIANTS),
            Self::Bots => all(0..25),
            Self::Interval => words(INTERVALS),
            Self::DailyAt => all(0..24),
            Self::QuietHours => words(NIGHTS),
            Self::Timezone => suggest_zones(""),
            Self::EndsAfter => words(LENGTHS),
            Self::Size => or_none(SIZES),
            Self::Hearts => all(STARTING_HEARTS),
            Self::Ap => all(STARTING_AP),
            Self::Range => all(STARTING_RANGES),
            Self::Loot => all(Loot::VARIANTS),
            Self::Jury => all(Jury::VARIANTS),
            Self::HeartDrops | Self::Crates => all([false, true]),
            Self::ShrinkAfter => or_none(SHRINK_PAYMENTS),
            Self::Teams => or_none(TEAM_COUNTS),
            Self::ActionLimit => or_none(ACTION_LIMITS),
            Self::IdleAfter => or_none(IDLE_PAYMENTS),
        }
    }

    /// The settings with one of [`Self::values`] in place. A first time of day is in `usual_zone`.
    pub fn set(self, old: &GameSettings, value: &str, usual_zone: &str) -> Option<GameSettings> {
        let mut new = self.values().iter().any(|it| it == value).then(|| old.clone())?;
        let (mut times, text) = (TypedSchedule::of(&old.schedule), Some(value.to_owned()));
        let text = text.filter(|text| text != NONE);
        match self {
            Self::Preset => return Some(value.parse::<Preset>().ok()?.applied_to(old)),
            Self::Bots => new.bots = value.parse().ok()?,
            Self::Interval => (times.interval, times.daily_at) = (text, None),
            Self::DailyAt => (times.interval, times.daily_at) = (None, text),
            Self::QuietHours => times.quiet_hours = text,
            Self::Timezone => times.timezone = text,
            Self::EndsAfter => times.ends_after = text,
            Self::Size => new.size = value.parse().ok(),
            Self::Hearts => new.outfit.hearts = value.parse().ok()?,
            Self::Ap => new.outfit.ap = value.parse().ok()?,
            Self::Range => new.outfit.range = value.parse().ok()?,
            Self::Loot => new.loot = value.parse().ok()?,
            Self::Jury => new.jury = value.parse().ok()?,
            Self::HeartDrops => new.heart_drops = value.parse().ok()?,
            Self::Crates => new.crates = value.parse().ok()?,
            Self::ShrinkAfter => new.shrink_after = value.parse().ok(),
            Self::Teams => new.teams = value.parse().ok(),
            Self::ActionLimit => new.action_limit = value.parse().ok(),
            Self::IdleAfter => new.idle_after = value.parse().ok(),
        }
        let needs_zone = times.daily_at.is_some() || times.quiet_hours.is_some();
        times.timezone = needs_zone.then(|| times.timezone.unwrap_or_else(|| usual_zone.into()));
        new.schedule = times.request().parse().ok()?;
        Some(new)
    }
}

fn all(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_of_every_menu_can_be_set_and_differs_from_the_others() {
        let nightly = Setting::QuietHours.set(&GameSettings::default(), "23-7", "UTC").unwrap();
        for setting in Setting::VARIANTS {
            let set =
                |value: &String| format!("{:?}", setting.set(&nightly, value, "UTC").unwrap());
            let (values, unknown) = (setting.values(), setting.set(&nightly, "255", "UTC"));
            let outcomes: std::collections::HashSet<_> = values.iter().map(set).collect();
            assert!(
                values.len() <= 25 && outcomes.len() == values.len() && unknown.is_none(),
                "{setting}"
            );
        }
    }
}
