//! What damage does: hit points in most games, and wounds in Ilaris.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Text;
use super::rolling::Modifier;
use crate::platform::i18n::t;

/// Wounds and exhaustion count together towards each of these.
const FREE_WOUNDS: u32 = 2;
const WOUNDS_TO_STAGGER: u32 = 5;
const WOUNDS_TO_KILL: u32 = 9;

/// How a game keeps track of harm.
pub struct Health {
    /// The stat with the hit points, or with the threshold for wounds.
    pub stat: &'static str,
    /// What a form calls that stat.
    pub label: Text,
    /// The stat that comes off each hit.
    pub armour_stat: Option<&'static str>,
    /// The threshold without armour. A game that has one counts wounds, and no points.
    pub bare_threshold_stat: Option<&'static str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Harm {
    #[default]
    Damage,
    Heal,
    /// Damage that armour does not stop.
    Sp,
    Wounds,
    Exhaustion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    /// Hit points, life points or boxes. Without a maximum, damage is only added up.
    Points {
        most: Option<u32>,
        lost: u32,
        /// Comes off each hit, as `RS` does in The Dark Eye.
        #[serde(default)]
        armour: u32,
    },
    /// The thresholds are `WS*` and `WS`.
    Wounds { armoured: Option<u32>, bare: Option<u32>, wounds: u32, exhaustion: u32 },
}

/// What a stat block says of a body.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Vitals {
    /// Hit points, or `WS*`.
    pub health: Option<u32>,
    /// `WS`
    pub bare_threshold: Option<u32>,
    pub armour: Option<u32>,
}

/// All that players learn of a foe's health.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Unhurt,
    Hurt,
    BadlyHurt,
    /// In Ilaris, each further wound calls for a check to stay up.
    Staggering,
    Down,
    Dead,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HarmError {
    GameHasNoWounds,
    GameHasNoArmour,
    NoThreshold,
}

impl Health {
    pub const USUAL: Self = Self {
        stat: "HP",
        label: |language| t!(language, "other-health"),
        armour_stat: None,
        bare_threshold_stat: None,
    };

    /// It takes no notice of a value that the game does not have.
    pub fn body(&self, Vitals { health, bare_threshold, armour }: Vitals) -> Body {
        match self.bare_threshold_stat {
            Some(_) => {
                Body::Wounds { armoured: health, bare: bare_threshold, wounds: 0, exhaustion: 0 }
            }
            None => Body::Points { most: health, lost: 0, armour: armour.unwrap_or(0) },
        }
    }

    pub fn body_of(&self, stats: &BTreeMap<String, i32>) -> Body {
        let stat =
            |name| stats.get(name).and_then(|it| u32::try_from(*it).ok()).filter(|it| *it > 0);
        self.body(Vitals {
            health: stat(self.stat),
            bare_threshold: self.bare_threshold_stat.and_then(stat),
            armour: self.armour_stat.and_then(stat),
        })
    }

    pub fn knows(&self, harm: Harm) -> bool {
        match harm {
            Harm::Damage | Harm::Heal => true,
            Harm::Sp => self.armour_stat.or(self.bare_threshold_stat).is_some(),
            Harm::Wounds | Harm::Exhaustion => self.bare_threshold_stat.is_some(),
        }
    }
}

impl Body {
    /// Sets the figures that are given, and keeps the harm so far.
    pub fn set(&mut self, vitals: Vitals) -> Result<(), HarmError> {
        match (self, vitals) {
            (Self::Points { .. }, Vitals { bare_threshold: Some(_), .. }) => {
                return Err(HarmError::GameHasNoWounds);
            }
            (Self::Wounds { .. }, Vitals { armour: Some(_), .. }) => {
                return Err(HarmError::GameHasNoArmour);
            }
            (Self::Points { most, armour, .. }, _) => {
                (*most, *armour) = (vitals.health.or(*most), vitals.armour.unwrap_or(*armour));
            }
            (Self::Wounds { armoured, bare, .. }, _) => {
                (*armoured, *bare) = (vitals.health.or(*armoured), vitals.bare_threshold.or(*bare));
            }
        }
        Ok(())
    }

    pub fn suffer(&mut self, harm: Harm, amount: u32) -> Result<(), HarmError> {
        match self {
            Self::Points { most, lost, armour } => match harm {
                // Healing starts from zero, however hard the last blow was.
                Harm::Damage | Harm::Sp => {
                    let through = amount.saturating_sub(if harm == Harm::Sp { 0 } else { *armour });
                    *lost = lost.saturating_add(through).min(most.unwrap_or(u32::MAX));
                }
                Harm::Heal => *lost = lost.saturating_sub(amount),
                Harm::Wounds | Harm::Exhaustion => return Err(HarmError::GameHasNoWounds),
            },
            Self::Wounds { armoured, bare, wounds, exhaustion } => {
                let room = WOUNDS_TO_KILL.saturating_sub(*wounds + *exhaustion);
                let beyond = |threshold: Option<u32>| {
                    let wounds = threshold.and_then(|it| amount.saturating_sub(1).checked_div(it));
                    wounds.ok_or(HarmError::NoThreshold)
                };
                match harm {
                    Harm::Damage => *wounds += beyond(armoured.or(*bare))?.min(room),
                    Harm::Sp => *wounds += beyond(bare.or(*armoured))?.min(room),
                    Harm::Wounds => *wounds += amount.min(room),
                    Harm::Exhaustion => *exhaustion += amount.min(room),
                    Harm::Heal => {
                        *exhaustion = exhaustion.saturating_sub(amount.saturating_sub(*wounds));
                        *wounds = wounds.saturating_sub(amount);
                    }
                }
            }
        }
        Ok(())
    }

    /// Wounds and exhaustion together.
    pub fn impairment(self) -> u32 {
        match self {
            Self::Points { .. } => 0,
            Self::Wounds { wounds, exhaustion, .. } => wounds + exhaustion,
        }
    }

    /// What is taken off every check.
    pub fn penalty(self) -> u32 {
        2 * self.impairment().saturating_sub(FREE_WOUNDS)
    }

    pub fn modifiers(self) -> Vec<Modifier> {
        let wounds = Modifier {
            label: |language| t!(language, "sheet-wounds"),
            amount: -self.penalty().cast_signed(),
        };
        Vec::from_iter((wounds.amount != 0).then_some(wounds))
    }

    pub fn condition(self) -> Condition {
        match self {
            Self::Points { lost: 0, .. } => Condition::Unhurt,
            Self::Points { most: Some(most), lost, .. } if lost >= most => Condition::Down,
            Self::Points { most: Some(most), lost, .. } if lost >= most - lost => {
                Condition::BadlyHurt
            }
            Self::Points { .. } => Condition::Hurt,
            Self::Wounds { .. } => match self.impairment() {
                0 => Condition::Unhurt,
                1..=FREE_WOUNDS => Condition::Hurt,
                WOUNDS_TO_KILL.. => Condition::Dead,
                WOUNDS_TO_STAGGER.. => Condition::Staggering,
                _ => Condition::BadlyHurt,
            },
        }
    }
}
