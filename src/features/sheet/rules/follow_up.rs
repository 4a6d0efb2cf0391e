//! What a roller may do next. It is worked out from the dice that are shown, and from nothing else.

use serde::{Deserialize, Serialize};

use super::check::Adjustment;
use super::purpose::Purpose;
use super::sheet::{NamedRoll, Sheet, System, plus};
use crate::dice::systems::Remark;
use crate::dice::{self, Base, Mark, Outcome, Roll, Rolled};

/// This form is stored, so a field or variant may be added but never renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FollowUp {
    Damage {
        roll: NamedRoll,
        hit: Hit,
    },
    /// Ilaris: the same check once more.
    FatePoint {
        roll: NamedRoll,
        adjustment: Adjustment,
        /// What the roller said it was for.
        #[serde(default)]
        remark: String,
    },
    /// Shadowrun: the misses once more.
    SecondChance {
        name: String,
        dice: String,
        is_glitch: bool,
    },
    /// Blades: what the roll costs as a resistance roll. It is -1 after a critical.
    Resist {
        name: String,
        stress: i64,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hit {
    Plain,
    Critical,
    /// In Pathfinder that depends on an armour class which was not given.
    Either,
}

/// For a roll that has just been made. A check is boosted once, before or after it.
pub fn after(
    sheet: &Sheet,
    roll: &NamedRoll,
    (adjustment, remark): (Adjustment, &str),
    is_repeat: bool,
    outcome: &Outcome,
) -> Vec<FollowUp> {
    let [rolled] = &outcome.rolls[..] else { return Vec::new() };
    let (name, may_boost) = (roll.name.clone(), adjustment.boost.is_none() && !is_repeat);
    let of_the_game = match roll.breakdown().map(|it| it.base) {
        Some(Base::Ilaris { .. }) if may_boost => {
            Some(FollowUp::FatePoint { roll: roll.clone(), adjustment, remark: remark.into() })
        }
        Some(Base::Shadowrun { limit, .. }) if may_boost => {
            second_chance(name, rolled, limit, adjustment.difficulty)
        }
        Some(Base::Blades { .. }) => rolled.first_term_value().map(|die| {
            let is_critical = rolled.marks().contains(&Mark::Critical);
            FollowUp::Resist { name, stress: if is_critical { -1 } else { 6 - die } }
        }),
        _ => None,
    };
    damage(sheet, roll, outcome).into_iter().chain(of_the_game).collect()
}

/// D&D doubles the dice, and Pathfinder the total.
pub fn critical(roll: &NamedRoll, system: System) -> NamedRoll {
    let double =
        if system == System::Dnd5e { Roll::with_doubled_dice } else { Roll::with_doubled_total };
    let Ok(mut request) = dice::parse(&roll.dice) else { return roll.clone() };
    request.parts.iter_mut().for_each(|part| part.roll = double(part.roll.clone()));
    NamedRoll { dice: request.to_string(), ..roll.clone() }
}

impl Hit {
    /// What an attack has come to. `None` for a miss.
    pub fn of(attack: &Outcome, system: System) -> Option<Self> {
        let rolled = attack.rolls.first()?;
        let check = attack.request.check_of(&attack.request.parts.first()?.roll);
        let judged = check.map(|check| check.judge(rolled));
        Some(match judged.map_or((rolled.success(), None), |it| (it.success, it.remark)) {
            (Some(false), _) => return None,
            (_, Some(Remark::CriticalHit | Remark::Critical)) => Self::Critical,
            (None, _) if system == System::Pf2e => Self::Either,
            _ => Self::Plain,
        })
    }

    /// For each kind of damage that it allows, whether that is critical.
    pub fn damages(self) -> &'static [bool] {
        match self {
            Self::Plain => &[false],
            Self::Critical => &[true],
            Self::Either => &[false, true],
        }
    }
}

fn damage(sheet: &Sheet, attack: &NamedRoll, outcome: &Outcome) -> Option<FollowUp> {
    let hit = Hit::of(outcome, sheet.system).filter(|_| attack.purpose() == Purpose::Attack)?;
    Some(FollowUp::Damage {
        roll: sheet.values.partner(&attack.name, Purpose::Damage)?.clone(),
        hit,
    })
}

/// The new dice only count hits, since they can neither cause a glitch nor undo one.
fn second_chance(
    name: String,
    rolled: &Rolled,
    limit: Option<u32>,
    threshold: Option<i32>,
) -> Option<FollowUp> {
    let faces = rolled.first_term_faces();
    let hits = faces.iter().filter(|&&face| face >= 5).count();
    let misses = faces.len() - hits;
    let sum = plus(&format!("{misses}d6t5"), hits as i32);
    let sum = limit.map_or(sum.clone(), |limit| format!("min({sum}, {limit})"));
    let dice = threshold.map_or(sum.clone(), |threshold| format!("{sum} >= {threshold}"));
    let is_glitch =
        rolled.marks().iter().any(|it| matches!(it, Mark::Glitch | Mark::CriticalGlitch));
    let can_gain = misses > 0 && limit.is_none_or(|limit| hits < limit as usize);
    can_gain.then_some(FollowUp::SecondChance { name, dice, is_glitch })
}
