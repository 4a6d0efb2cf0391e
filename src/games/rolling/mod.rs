//! From a sheet's roll to the dice that are thrown. Heroes, foes and group rolls all go through
//! [`Sheet::prepare`].

pub mod asked;
mod extra_dice;
pub mod follow_up;
pub mod look_up;
pub mod modifier;
mod option;
mod prepare;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::extra_dice::ExtraDice;
pub use self::modifier::Modifier;
pub use self::option::{Boost, Boosts, RollOption};
pub use self::prepare::Prepared;
use super::Game;
use super::sheet::Sheet;
use super::sheet::purpose::Purpose;
use super::sheet::roll::SheetRoll;
use crate::dice::check::{Check, Kind};
use crate::dice::{self, Base, Breakdown, Problem, Request, Roll};
use crate::games;

/// What the roller asks for. This form is stored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjustment {
    /// With the sign that its game uses: in The Dark Eye 4.1, +3 is harder.
    pub modifier: i32,
    pub difficulty: Option<i32>,
    #[serde(rename = "boost")]
    pub boosts: Boosts,
    #[serde(default, skip_serializing_if = "ExtraDice::is_empty")]
    pub dice: ExtraDice,
}

/// All that a game's rules are to work into a check.
pub struct Terms<'a> {
    /// The sum of all modifiers. Above zero it helps.
    pub ease: i32,
    pub has_advantage: bool,
    pub has_disadvantage: bool,
    pub difficulty: Option<i32>,
    /// They are among the game's own options.
    pub boosts: Boosts,
    pub purpose: Purpose,
    pub sheet: &'a Sheet,
}

/// Why a roll cannot be made as it was asked for.
#[derive(Debug, Clone)]
pub enum RollError {
    Modifier,
    Difficulty,
    Boost(Boost),
    /// These two exclude each other.
    Boosts(Boost, Boost),
    /// The sheet lacks this stat.
    NoStat(&'static str),
    /// Too little is left of this counter.
    CannotPay(String),
    /// It is a number, and has no dice.
    Fixed,
    NoDiceLeft,
    /// The rules allow no check on a value this low.
    NoChanceLeft,
    /// It fails by itself, for this reason.
    Fails(Modifier),
    Dice(dice::Error),
}

/// The parts of a label, without the empty ones.
pub fn joined<'p>(parts: impl IntoIterator<Item = &'p str>) -> String {
    Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty())).join(" · ")
}

impl Game {
    /// A game in which plus is harder has that for its checks, and not for damage.
    pub fn plus_is_harder_on(&self, roll: &SheetRoll) -> bool {
        let is_judged =
            || roll.dice.request().is_ok_and(|it| matches!(it.single(), Some(Roll::Check(..))));
        match roll.breakdown().map(|it| it.base) {
            Some(Base::DarkEye(check)) => matches!(check, Check::Dsa4 { .. }),
            base => self.plus_is_harder && (base.is_some() || is_judged()),
        }
    }

    /// What it means for a roll if the GM names this difficulty, or none.
    pub fn against(&'static self, roll: &SheetRoll, difficulty: Option<i32>) -> Adjustment {
        match roll.breakdown().zip(difficulty) {
            Some((it, difficulty)) => self.ruling(it.base).rules.against(it.base, difficulty),
            None => Adjustment { difficulty, ..Adjustment::default() },
        }
    }
}

impl Adjustment {
    pub fn by(modifier: i32) -> Self {
        Self { modifier, ..Self::default() }
    }

    /// As it is typed after the name of a roll or a macro.
    pub fn after_name(self, name: &str) -> String {
        let modifier = (self.modifier != 0).then(|| format!("{:+}", self.modifier));
        let words = [name.to_owned()].into_iter().chain(modifier).chain(self.dice.terms());
        let words = words.chain(self.boosts.iter().map(|it| it.id.to_owned()));
        Vec::from_iter(words.chain(self.difficulty.map(|it| format!(">= {it}")))).join(" ")
    }
}

impl Terms<'_> {
    /// What is added to the dice of this check.
    pub fn bonus(&self, roll: &Breakdown) -> i32 {
        roll.bonus + self.ease
    }

    pub fn target(&self, roll: &Breakdown) -> Option<i32> {
        self.difficulty.or(roll.target)
    }

    /// For a check that has its target in itself.
    pub fn refuse_difficulty(&self) -> Result<(), RollError> {
        self.difficulty.map_or(Ok(()), |_| Err(RollError::Difficulty))
    }
}

/// A d20 that no game's rules judge. It takes no option.
pub(super) fn unjudged(roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
    if let Some(boost) = terms.boosts.iter().next() {
        return Err(RollError::Boost(boost));
    }
    let (modifier, dc) = (terms.bonus(roll), terms.target(roll));
    let check = match roll.base {
        Base::D20(advantage) => Check::Dnd5e { kind: Kind::Skill, modifier, dc, advantage },
        Base::RollUnder(value) => {
            terms.refuse_difficulty().map(|()| Check::RollUnder { value: value + terms.ease })?
        }
        Base::Ilaris { .. }
        | Base::DarkEye(_)
        | Base::Shadowrun { .. }
        | Base::Blades { .. }
        | Base::Custom(_) => {
            return Err(RollError::Modifier);
        }
    };
    Ok(Request { check: None, ..roll.as_check(check) })
}

/// Only a single roll can take more.
pub(super) fn adjusted(
    request: &Request,
    ease: i32,
    difficulty: Option<i32>,
) -> Result<Request, RollError> {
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

pub(super) fn parse(notation: &str) -> Result<Request, RollError> {
    games::parse_strictly(notation).map_err(|error| match error.problem {
        Problem::NoDice => RollError::NoDiceLeft,
        _ => RollError::Dice(error),
    })
}
