//! Whether an attack gets past a defence.

use std::cmp::Ordering;

use strum::Display;

use super::buttons::Attack;
use super::rules::System;
use crate::dice::Outcome;
use crate::dice::systems::{Remark, judge_pf2e};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Critical,
    Hit,
    Tie,
    Miss,
}

impl Verdict {
    /// An attack that equals it hits.
    pub fn by_armour_class(attack: Attack, armour_class: i64, system: System) -> Self {
        let margin = attack.total.saturating_sub(armour_class);
        let judged = match system {
            System::Pf2e => judge_pf2e(attack.die.unwrap_or_default(), Some(margin)),
            _ => (Some(margin >= 0), None),
        };
        match judged {
            (Some(true), Some(Remark::Critical)) => Self::Critical,
            (Some(true), _) => Self::Hit,
            _ => Self::Miss,
        }
    }

    /// A defence that passes or fails by itself, as a parry in The Dark Eye does, is not compared.
    pub fn by_roll(attack: Attack, defence: &Outcome) -> Option<Self> {
        let rolled = defence.rolls.first()?;
        let has_held = defence.request.verdict(&defence.request.parts.first()?.roll, rolled);
        Some(match (has_held, rolled.total()?.cmp(&attack.total)) {
            (Some(true), _) | (None, Ordering::Greater) => Self::Miss,
            (Some(false), _) | (None, Ordering::Less) => Self::Hit,
            (None, Ordering::Equal) => Self::Tie,
        })
    }
}
