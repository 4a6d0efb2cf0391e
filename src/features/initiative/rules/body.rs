//! What damage does: hit points in most games, and wounds in Ilaris.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// Wounds and exhaustion count together towards each of these.
const FREE_WOUNDS: u32 = 2;
const WOUNDS_TO_STAGGER: u32 = 5;
const WOUNDS_TO_KILL: u32 = 9;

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
pub struct Figures {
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
    OnlyInIlaris,
    NotInIlaris,
    NoThreshold,
}

impl Body {
    /// Sets the figures that are given, and keeps the harm so far.
    pub fn set(&mut self, figures: Figures) -> Result<(), HarmError> {
        match (self, figures) {
            (Self::Points { .. }, Figures { bare_threshold: Some(_), .. }) => {
                return Err(HarmError::OnlyInIlaris);
            }
            (Self::Wounds { .. }, Figures { armour: Some(_), .. }) => {
                return Err(HarmError::NotInIlaris);
            }
            (Self::Points { most, armour, .. }, _) => {
                (*most, *armour) = (figures.health.or(*most), figures.armour.unwrap_or(*armour));
            }
            (Self::Wounds { armoured, bare, .. }, _) => {
                (*armoured, *bare) =
                    (figures.health.or(*armoured), figures.bare_threshold.or(*bare));
            }
        }
        Ok(())
    }

    pub(super) fn suffer(&mut self, harm: Harm, amount: u32) -> Result<(), HarmError> {
        match self {
            Self::Points { most, lost, armour } => match harm {
                // Healing starts from zero, however hard the last blow was.
                Harm::Damage | Harm::Sp => {
                    let through = amount.saturating_sub(if harm == Harm::Sp { 0 } else { *armour });
                    *lost = lost.saturating_add(through).min(most.unwrap_or(u32::MAX));
                }
                Harm::Heal => *lost = lost.saturating_sub(amount),
                Harm::Wounds | Harm::Exhaustion => return Err(HarmError::OnlyInIlaris),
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
