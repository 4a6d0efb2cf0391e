//! A named roll as a check of its game, with a modifier, a difficulty or a boost.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::purpose::Purpose;
use super::sheet::{NamedRoll, Sheet, System};
use crate::dice::check::{Advantage, Check, Fate, Kind};
use crate::dice::{self, Base, Breakdown, Problem, Request, Roll};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjustment {
    /// With the sign that its game uses: in The Dark Eye 4.1, +3 is harder.
    pub modifier: i32,
    pub difficulty: Option<i32>,
    pub boost: Option<Boost>,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Boost {
    Point,
    Trait,
    Advantage,
    Disadvantage,
    Edge,
}

/// Why a roll cannot be made as it was asked for.
#[derive(Debug, Clone, PartialEq)]
pub enum RollError {
    Modifier,
    Difficulty,
    Boost(Boost),
    NoEdge,
    NoDiceLeft,
    /// The Dark Eye 5 allows no check on a value below 1.
    NoChanceLeft,
    Dice(dice::Error),
}

/// All that bears on a roll, apart from what the roller asks for.
#[derive(Debug, Clone, Copy)]
pub struct Circumstances {
    pub system: System,
    /// Shadowrun's attribute.
    pub edge: Option<i32>,
    /// Makes a check harder, whichever sign its game has for that.
    pub penalty: i32,
}

impl Adjustment {
    pub fn by(modifier: i32) -> Self {
        Self { modifier, ..Self::default() }
    }
}

impl Sheet {
    pub fn circumstances(&self, penalty: i32) -> Circumstances {
        Circumstances { system: self.system, edge: self.values.stats.get("Edge").copied(), penalty }
    }
}

impl NamedRoll {
    /// Whether wounds count against it. They cannot against a roll that takes no modifier.
    pub fn is_check(&self) -> bool {
        let takes_one = || dice::parse(&self.dice).is_ok_and(|it| adjusted(&it, 1, None).is_ok());
        self.breakdown().is_some()
            || (matches!(self.purpose(), Purpose::Attack | Purpose::Defence) && takes_one())
    }

    /// As it is on the checks of The Dark Eye 4.1, and not on that game's damage.
    pub fn plus_is_harder(&self, system: System) -> bool {
        let is_judged =
            || dice::parse(&self.dice).is_ok_and(|it| matches!(it.single(), Some(Roll::Check(..))));
        match self.breakdown().map(|it| it.base) {
            Some(Base::DarkEye(check)) => matches!(check, Check::Dsa4 { .. }),
            base => system == System::Dsa4 && (base.is_some() || is_judged()),
        }
    }

    /// What a difficulty that the GM names means for it: in The Dark Eye a modifier, in Blades nothing.
    pub fn against(&self, difficulty: Option<i32>, system: System) -> Adjustment {
        match self.breakdown().map(|it| it.base) {
            Some(Base::DarkEye(_)) => Adjustment::by(difficulty.unwrap_or(0)),
            Some(Base::RollUnder(_)) if matches!(system, System::Dsa4 | System::Dsa5) => {
                Adjustment::by(difficulty.unwrap_or(0))
            }
            Some(Base::Blades { .. }) => Adjustment::default(),
            _ => Adjustment { difficulty, ..Adjustment::default() },
        }
    }

    /// The dice to roll, with the words that followed them in their line as the label.
    pub fn request(
        &self,
        adjustment: Adjustment,
        circumstances: Circumstances,
    ) -> Result<Request, RollError> {
        let written = dice::parse(&self.dice).map_err(RollError::Dice)?;
        let (breakdown, system) = (self.breakdown(), circumstances.system);
        let base = breakdown.as_ref().map(|it| it.base);
        if let Some(boost) = adjustment.boost.filter(|boost| !boost.fits(base, system)) {
            return Err(RollError::Boost(boost));
        }
        let sign = if self.plus_is_harder(system) { -1 } else { 1 };
        let penalty = if self.is_check() { circumstances.penalty } else { 0 };
        let ease = sign * adjustment.modifier - penalty;
        let request = match breakdown {
            Some(breakdown) => self.as_check(&breakdown, ease, adjustment, circumstances)?,
            None => {
                // A test's pool gains dice, where a bonus would be hits.
                let test = written.single().filter(|_| self.purpose() != Purpose::Damage);
                match test.and_then(|it| it.clone().resized(ease)) {
                    Some(pool) => adjusted(&pool.into(), 0, adjustment.difficulty)?,
                    None => adjusted(&written, ease, adjustment.difficulty)?,
                }
            }
        };
        // The parser refuses what the rules or the limits forbid.
        let read = dice::parse(&request.notation()).map_err(|error| match error.problem {
            Problem::NoDice => RollError::NoDiceLeft,
            _ => RollError::Dice(error),
        })?;
        // In D&D a natural 20 hits, however the attack is written.
        let kind = self.purpose().kind().filter(|_| system == System::Dnd5e);
        Ok(Request { label: written.label, check: request.check, kind, ..Request::of(read.parts) })
    }

    /// For the checks that a game's own rules can adjust and judge.
    pub(super) fn breakdown(&self) -> Option<Breakdown> {
        let breakdown = dice::parse(&self.dice).ok()?.breakdown()?;
        let is_pool = matches!(breakdown.base, Base::Shadowrun { .. } | Base::Blades { .. });
        (self.purpose() != Purpose::Damage && (!is_pool || breakdown.is_bare()))
            .then_some(breakdown)
    }

    fn as_check(
        &self,
        breakdown: &Breakdown,
        ease: i32,
        Adjustment { difficulty, boost, .. }: Adjustment,
        Circumstances { system, edge, .. }: Circumstances,
    ) -> Result<Request, RollError> {
        let (bonus, target) = (breakdown.bonus + ease, difficulty.or(breakdown.target));
        let kind = self.purpose().kind().unwrap_or(Kind::Skill);
        let d20 = |kind, advantage| Check::Dnd5e { kind, modifier: bonus, dc: target, advantage };
        let unjudged = |check| Request { check: None, ..breakdown.as_check(check) };
        let pool =
            |dice: String| adjusted(&dice::parse(&dice).map_err(RollError::Dice)?, 0, target);
        Ok(match (breakdown.base, system) {
            (Base::RollUnder(_) | Base::DarkEye(_) | Base::Blades { .. }, _)
                if difficulty.is_some() =>
            {
                return Err(RollError::Difficulty);
            }
            (Base::Ilaris { combat }, _) => {
                let fate =
                    boost.map(|it| if it == Boost::Trait { Fate::Trait } else { Fate::Point });
                breakdown.as_check(Check::Ilaris { value: bonus, difficulty: target, combat, fate })
            }
            (Base::D20(own), System::Dnd5e) => breakdown.as_check(d20(kind, advantage(own, boost))),
            (Base::D20(None), System::Pf2e) => {
                let kind =
                    if matches!(kind, Kind::Attack | Kind::Save) { kind } else { Kind::Skill };
                breakdown.as_check(Check::Pf2e { kind, modifier: bonus, dc: target })
            }
            (Base::D20(own), _) => unjudged(d20(Kind::Skill, own)),
            (Base::RollUnder(value), System::Dsa5) if value + ease < 1 => {
                return Err(RollError::NoChanceLeft);
            }
            (Base::RollUnder(value), System::Dsa4 | System::Dsa5) => {
                Check::RollUnder { value: value + ease }.request()
            }
            (Base::RollUnder(value), _) => unjudged(Check::RollUnder { value: value + ease }),
            (Base::DarkEye(check), _) => eased(check, ease).request(),
            (Base::Shadowrun { pool: dice, limit }, _) => {
                let edge = boost.map(|_| edge.ok_or(RollError::NoEdge)).transpose()?;
                pool(shadowrun(dice.cast_signed() + ease, limit, edge)?)?
            }
            (Base::Blades { pool: dice }, _) => {
                pool(format!("{}b", (dice.cast_signed() + ease).max(0)))?
            }
        })
    }
}

impl Boost {
    fn fits(self, base: Option<Base>, system: System) -> bool {
        match self {
            Self::Point | Self::Trait => matches!(base, Some(Base::Ilaris { .. })),
            Self::Advantage | Self::Disadvantage => {
                matches!(base, Some(Base::D20(_))) && system == System::Dnd5e
            }
            Self::Edge => matches!(base, Some(Base::Shadowrun { .. })),
        }
    }
}

/// Advantage and disadvantage cancel out.
fn advantage(own: Option<Advantage>, boost: Option<Boost>) -> Option<Advantage> {
    let given = boost.map(|boost| match boost {
        Boost::Advantage => Advantage::Advantage,
        _ => Advantage::Disadvantage,
    });
    own.xor(given).or(own.filter(|_| own == given))
}

/// Edge adds its rating to the pool, makes sixes explode, and lifts the limit.
fn shadowrun(pool: i32, limit: Option<u32>, edge: Option<i32>) -> Result<String, RollError> {
    Ok(match (pool.max(0) + edge.unwrap_or(0), limit) {
        (..=0, _) => return Err(RollError::NoDiceLeft),
        (pool, _) if edge.is_some() => format!("{pool}s!"),
        (pool, Some(limit)) => format!("{pool}s@{limit}"),
        (pool, None) => format!("{pool}s"),
    })
}

fn eased(mut check: Check, ease: i32) -> Check {
    match &mut check {
        Check::Dsa4 { penalty, .. } => *penalty -= ease,
        Check::Dsa5 { modifier, .. } => *modifier += ease,
        _ => {}
    }
    check
}

/// Only a single roll can take more.
fn adjusted(request: &Request, ease: i32, difficulty: Option<i32>) -> Result<Request, RollError> {
    let roll = match request.single().filter(|_| request.check.is_none()) {
        Some(roll) => roll.clone().eased(ease).ok_or(RollError::Modifier)?,
        None if ease != 0 => return Err(RollError::Modifier),
        None if difficulty.is_some() => return Err(RollError::Difficulty),
        None => return Ok(request.clone()),
    };
    match difficulty {
        Some(target) => roll.against(target).map(Request::from).ok_or(RollError::Difficulty),
        None => Ok(roll.into()),
    }
}

#[cfg(test)]
mod tests;
