//! What `/new` decides, and the presets that decide much of it at once.

use std::ops::RangeInclusive;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::square::MAX_SIZE;
use super::view::Outfit;
use crate::features::battle::schedule::{Cadence, Schedule};

pub const MAX_PLAYERS: usize = 25;
const MIN_SQUARES_PER_PLAYER: usize = 4;

pub const SIZES: RangeInclusive<u8> = 5..=MAX_SIZE;
pub const STARTING_HEARTS: RangeInclusive<u8> = 1..=10;
pub const STARTING_AP: RangeInclusive<u8> = 0..=20;
pub const STARTING_RANGES: RangeInclusive<u8> = 1..=10;
pub const ACTION_LIMITS: RangeInclusive<u8> = 1..=20;
/// After a single payment, even someone who played a moment before it would be asleep.
pub const IDLE_PAYMENTS: RangeInclusive<u8> = 2..=99;
pub const SHRINK_PAYMENTS: RangeInclusive<u8> = 1..=99;
pub const BOTS: RangeInclusive<u8> = 1..=MAX_PLAYERS as u8 - 1;

/// A rematch takes them over unchanged. The default is the classic game.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct GameSettings {
    /// Without one, the number of players decides at the start.
    pub size: Option<u8>,
    pub schedule: Schedule,
    pub jury: Jury,
    pub heart_drops: bool,
    #[serde(default)]
    pub loot: Loot,
    #[serde(default)]
    pub outfit: Outfit,
    /// The most public actions of one player between two payments.
    pub action_limit: Option<u8>,
    /// After so many payments without a sign of them, a player is asleep.
    pub idle_after: Option<u8>,
    /// How many computer tanks there are. They take the last seats.
    #[serde(default)]
    pub bots: u8,
    #[serde(default)]
    pub crates: bool,
    /// After each so many payments, another ring of the board is marked.
    pub shrink_after: Option<u8>,
    /// How many teams there are.
    pub teams: Option<u8>,
}

/// What the votes of the dead do.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Default,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Jury {
    /// Every full three votes earn a player one more AP.
    #[default]
    Bonus,
    /// The player with most votes gets no AP. A tie haunts nobody.
    Haunt,
    Off,
}

/// How much of a victim's AP goes to the killer. The rest is lost.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Loot {
    #[default]
    All,
    Half,
    None,
}

/// `benches/balance.rs` measures what each of these leads to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    #[default]
    Classic,
    Evening,
    Fortnight,
}

impl GameSettings {
    /// How many tanks the game can start with, computer tanks included.
    pub fn capacity(&self) -> usize {
        let on_board = self.size.map(|size| usize::from(size).pow(2) / MIN_SQUARES_PER_PLAYER);
        on_board.unwrap_or(MAX_PLAYERS).min(MAX_PLAYERS)
    }

    /// The preset that these settings follow, if they follow one.
    pub fn preset(&self) -> Option<Preset> {
        Preset::VARIANTS.iter().copied().find(|preset| preset.applied_to(self) == *self)
    }
}

impl Loot {
    pub fn of(self, ap: u32) -> u32 {
        match self {
            Self::All => ap,
            Self::Half => ap / 2,
            Self::None => 0,
        }
    }
}

impl Preset {
    pub fn settings(self) -> GameSettings {
        let every =
            |interval| Schedule { cadence: Cadence::Every(interval), ..Schedule::default() };
        match self {
            Self::Classic => GameSettings::default(),
            Self::Evening => GameSettings {
                schedule: every(SignedDuration::from_mins(2)),
                loot: Loot::Half,
                outfit: Outfit { hearts: 4, ap: 3, range: 2 },
                action_limit: Some(2),
                idle_after: Some(10),
                crates: true,
                ..GameSettings::default()
            },
            Self::Fortnight => GameSettings {
                loot: Loot::Half,
                outfit: Outfit { hearts: 3, ap: 2, range: 2 },
                action_limit: Some(5),
                idle_after: Some(4),
                crates: true,
                shrink_after: Some(2),
                ..GameSettings::default()
            },
        }
    }

    /// Changes the rules and the pace, and leaves what a group has chosen to suit itself: the board,
    /// the computer tanks, the teams, the jury, dropped hearts, the quiet hours, the length, and the
    /// time of a daily payment.
    pub fn applied_to(self, chosen: &GameSettings) -> GameSettings {
        let preset = self.settings();
        let is_daily = preset.schedule.cadence == Cadence::default();
        let cadence = match &chosen.schedule.cadence {
            daily @ Cadence::DailyAt(_) if is_daily => daily.clone(),
            _ => preset.schedule.cadence.clone(),
        };
        let schedule = Schedule { cadence, ..chosen.schedule.clone() };
        let GameSettings { size, bots, teams, jury, heart_drops, .. } = *chosen;
        GameSettings { size, bots, teams, jury, heart_drops, schedule, ..preset }
    }
}
