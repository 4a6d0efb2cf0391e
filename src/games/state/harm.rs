//! Damage and healing, and how someone is doing. Each game's `StateRules` build on these.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::games::Text;
use crate::games::sheet::{Sheet, Values};
use crate::platform::i18n::t;

/// The stat that comes off each hit where points are counted.
pub const ARMOUR: &str = "RS";
pub const TEMP_HP: &str = "Temp HP";

#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Default,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Harm {
    #[default]
    Damage,
    Heal,
    /// Damage that armour does not stop.
    Sp,
    Wounds,
    Exhaustion,
    Stun,
}

/// One hit, or one healing.
#[derive(Debug, Clone, Copy)]
pub struct Blow {
    pub harm: Harm,
    pub amount: i32,
    pub is_critical: bool,
    /// Heroes linger where foes die.
    pub is_on_hero: bool,
}

/// How a game's fights keep track of harm.
pub struct Health {
    /// The stat with the hit points, or with the threshold for wounds.
    pub stat: &'static str,
    /// What a form calls that stat.
    pub label: Text,
    /// Whether its sheets have [`ARMOUR`].
    pub has_armour: bool,
    /// The stat that a foe's `armour` stands for.
    pub armour_stat: &'static str,
    /// The threshold without armour. A game that has one counts wounds, and no points.
    pub bare_threshold_stat: Option<&'static str>,
    /// The kinds that it knows beside damage and healing.
    pub harms: &'static [Harm],
}

/// What a stat block says of someone's health.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Vitals {
    /// Hit points, or `WS*`.
    pub health: Option<i32>,
    /// `WS`
    pub bare_threshold: Option<i32>,
    pub armour: Option<i32>,
}

/// All that players learn of a foe's health.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    Unhurt,
    Hurt,
    BadlyHurt,
    /// Each further wound calls for a check to stay up.
    Staggering,
    Down,
    Dying,
    Dead,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HarmError {
    GameHasNoWounds,
    GameHasNoArmour,
    GameHasNoStun,
    NoThreshold,
    /// The sheet lacks these stats, by which the game turns damage into harm.
    NoStats(&'static str),
}

impl Health {
    pub const USUAL: Self = Self {
        stat: "HP",
        label: |language| t!(language, "other-health"),
        has_armour: false,
        armour_stat: ARMOUR,
        bare_threshold_stat: None,
        harms: &[],
    };

    /// The stats that these values stand for.
    pub fn stats(&self, vitals: Vitals) -> Result<BTreeMap<String, i32>, HarmError> {
        match (self.bare_threshold_stat, vitals) {
            (None, Vitals { bare_threshold: Some(_), .. }) => {
                return Err(HarmError::GameHasNoWounds);
            }
            (Some(_), Vitals { armour: Some(_), .. }) => return Err(HarmError::GameHasNoArmour),
            _ => {}
        }
        let bare = self.bare_threshold_stat.unwrap_or_default();
        let stats = [
            (self.stat, vitals.health),
            (bare, vitals.bare_threshold),
            (self.armour_stat, vitals.armour),
        ];
        Ok(stats.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect())
    }

    pub fn counts_wounds(&self) -> bool {
        self.bare_threshold_stat.is_some()
    }

    pub fn knows(&self, harm: Harm) -> bool {
        matches!(harm, Harm::Damage | Harm::Heal) || self.harms.contains(&harm)
    }
}

impl Blow {
    /// Points that a player takes off by hand, or with a negative amount gives back.
    pub fn tracked(amount: i32) -> Self {
        let harm = if amount < 0 { Harm::Heal } else { Harm::Sp };
        Self { harm, amount: amount.abs(), is_critical: false, is_on_hero: true }
    }
}

impl Sheet {
    pub fn suffer(&mut self, mut blow: Blow) -> Result<(), HarmError> {
        let health = &self.game.fight_rules().health;
        match blow.harm {
            Harm::Wounds | Harm::Exhaustion if !health.knows(blow.harm) => {
                return Err(HarmError::GameHasNoWounds);
            }
            Harm::Stun if !health.knows(blow.harm) => return Err(HarmError::GameHasNoStun),
            _ => {}
        }
        blow.amount = self.past_armour(blow);
        self.game.state.rules.suffer(self, blow)?;
        self.settle();
        Ok(())
    }

    /// What is left of a blow where armour counts points.
    pub fn past_armour(&self, blow: Blow) -> i32 {
        let counts = blow.harm == Harm::Damage && !self.game.fight_rules().health.counts_wounds();
        (blow.amount - self.values.stats.get(ARMOUR).filter(|_| counts).map_or(0, |it| *it.max(&0)))
            .max(0)
    }

    pub fn status(&self, is_hero: bool) -> Status {
        self.game.state.rules.status(self, is_hero)
    }

    /// What a fight keeps of it: the state and the stats, with the attributes that harm depends on.
    pub fn in_a_fight(&self) -> Self {
        let mut stats = self.values.stats.clone();
        stats.retain(|stat, _| stat != ARMOUR || self.game.fight_rules().health.has_armour);
        let attributes = self.game.state.attributes.iter();
        stats.extend(attributes.filter_map(|name| Some((name.to_string(), self.number(name)?))));
        let values = Values { stats, counters: self.values.counters.clone(), ..Values::default() };
        Self { values, state: self.state.clone(), ..Self::blank("", self.game) }
    }

    pub fn health_stat(&self) -> &'static str {
        self.game.fight_rules().health.stat
    }
}

pub fn lose_points(sheet: &mut Sheet, blow: Blow) {
    sheet.use_up(
        sheet.health_stat(),
        if blow.harm == Harm::Heal { -blow.amount } else { blow.amount },
    );
}

/// Returns the damage that temporary hit points did not absorb.
pub fn past_temp_hp(sheet: &mut Sheet, damage: i32) -> i32 {
    -sheet.use_up(TEMP_HP, -damage)
}

/// By the share of the hit points that is lost.
pub fn by_points(sheet: &Sheet) -> Status {
    let Some(points) = sheet.counter(sheet.health_stat()) else { return Status::Unhurt };
    let left =
        points.max.map(|max| (if points.counts_down { points.now } else { max - points.now }, max));
    match left {
        _ if points.used == 0 => Status::Unhurt,
        Some((..=0, _)) => Status::Down,
        Some((left, max)) if 2 * left <= max => Status::BadlyHurt,
        _ => Status::Hurt,
    }
}

/// Whether someone whose hit points are known has none left.
pub fn is_at_zero(sheet: &Sheet) -> bool {
    sheet
        .counter(sheet.health_stat())
        .is_some_and(|it| it.max.is_some() && it.used > 0 && it.now <= 0)
}
