//! From a sheet's roll to the dice that are thrown. Heroes, foes and group rolls all go through
//! [`Performer::prepare`].

pub mod asked;
pub mod defence;
pub mod follow_up;
mod option;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::option::{Boost, RollOption};
use super::sheet::Sheet;
use super::sheet::purpose::Purpose;
use super::sheet::roll::SheetRoll;
use super::{Game, Text};
use crate::dice::check::{Check, Kind};
use crate::dice::{self, Base, Breakdown, Problem, Request, Roll};
use crate::platform::i18n::Language;

/// Whoever rolls: a hero or a foe.
pub struct Performer<'a> {
    pub game: &'static Game,
    pub stats: &'a BTreeMap<String, i32>,
    /// They act on every check.
    pub modifiers: Vec<Modifier>,
}

/// What the roller asks for. This form is stored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Adjustment {
    /// With the sign that its game uses: in The Dark Eye 4.1, +3 is harder.
    pub modifier: i32,
    pub difficulty: Option<i32>,
    pub boost: Option<Boost>,
}

/// Something that makes a check easier or harder by itself, and is named in the reply.
#[derive(Clone)]
pub struct Modifier {
    pub label: Text,
    /// Above zero it helps, whichever sign the game has for that.
    pub amount: i32,
}

/// All that a game's rules are to work into a check.
pub struct Change<'a> {
    /// The sum of all modifiers. Above zero it helps.
    pub ease: i32,
    pub difficulty: Option<i32>,
    /// The id of one of the game's own options.
    pub boost: Option<&'static str>,
    pub purpose: Purpose,
    pub stats: &'a BTreeMap<String, i32>,
}

/// A roll that is ready to be made.
pub struct Prepared {
    /// Its label is the words that followed the dice in their line.
    pub request: Request,
    /// What a fudge can be limited to.
    pub kind: Option<Kind>,
    boost: Option<Boost>,
    applied: Vec<Modifier>,
}

/// Why a roll cannot be made as it was asked for.
#[derive(Debug, Clone, PartialEq)]
pub enum RollError {
    Modifier,
    Difficulty,
    Boost(Boost),
    /// The sheet lacks this stat.
    NoStat(&'static str),
    NoDiceLeft,
    /// The rules allow no check on a value this low.
    NoChanceLeft,
    Dice(dice::Error),
}

impl Sheet {
    pub fn performer(&self, modifiers: Vec<Modifier>) -> Performer<'_> {
        Performer { game: self.game, stats: &self.values.stats, modifiers }
    }
}

impl Performer<'_> {
    /// One who has no stats, and nothing but these modifiers.
    pub fn without_sheet(game: &'static Game, modifiers: Vec<Modifier>) -> Self {
        static NO_STATS: BTreeMap<String, i32> = BTreeMap::new();
        Self { game, stats: &NO_STATS, modifiers }
    }

    pub fn prepare(&self, roll: &SheetRoll, adjustment: Adjustment) -> Result<Prepared, RollError> {
        let Adjustment { modifier, difficulty, boost } = adjustment;
        let written = roll.dice.request().map_err(|error| RollError::Dice(error.clone()))?;
        let breakdown = roll.breakdown();
        let ruling = breakdown.as_ref().map(|it| self.game.ruling(it.base));
        if let Some(boost) = boost.filter(|it| ruling.is_none_or(|game| !game.options.contains(it)))
        {
            return Err(RollError::Boost(boost));
        }
        let applied = if is_check(roll) { self.modifiers.clone() } else { Vec::new() };
        let sign = if self.game.plus_is_harder_on(roll) { -1 } else { 1 };
        let ease = sign * modifier + applied.iter().map(|it| it.amount).sum::<i32>();
        let request = match breakdown.zip(ruling) {
            Some((breakdown, game)) => {
                let (boost, purpose) = (boost.map(|it| it.id), roll.purpose);
                game.rules.adjust(
                    &breakdown,
                    &Change { ease, difficulty, boost, purpose, stats: self.stats },
                )?
            }
            // A test's pool gains dice, where a bonus would be hits.
            None => match written
                .single()
                .filter(|_| roll.purpose != Purpose::Damage)
                .and_then(|it| it.clone().resized(ease))
            {
                Some(pool) => adjusted(&pool.into(), 0, difficulty)?,
                None => adjusted(written, ease, difficulty)?,
            },
        };
        // The parser refuses what the limits forbid, which a change can have led to.
        let parts = match ease == 0 && request.parts == written.parts {
            true => request.parts,
            false => parse(&request.notation())?.parts,
        };
        let kind = roll.purpose.kind();
        let request = Request {
            label: written.label.clone(),
            check: request.check,
            kind: kind.filter(|_| self.game.rules.naturals_decide_attacks()),
            ..Request::of(parts)
        };
        Ok(Prepared { request, kind, boost, applied })
    }
}

impl Prepared {
    /// The request under a label that names all that changed it: `Alrik · Klettern · wounds -4`.
    pub fn labelled(&self, before: &[&str], after: &[&str], language: Language) -> Request {
        let modifiers =
            self.applied.iter().map(|it| format!("{} {:+}", (it.label)(language), it.amount));
        let changes = Vec::from_iter(modifiers.chain(self.boost.map(|it| (it.label)(language))));
        let middle = changes.iter().chain(&self.request.label).map(String::as_str);
        let label = joined(before.iter().copied().chain(middle).chain(after.iter().copied()));
        Request { label: (!label.is_empty()).then_some(label), ..self.request.clone() }
    }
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
}

impl Change<'_> {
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
pub(super) fn unjudged(roll: &Breakdown, change: &Change) -> Result<Request, RollError> {
    if let Some(boost) = change.boost.and_then(|id| id.parse().ok()) {
        return Err(RollError::Boost(boost));
    }
    let (modifier, dc) = (change.bonus(roll), change.target(roll));
    let check = match roll.base {
        Base::D20(advantage) => Check::Dnd5e { kind: Kind::Skill, modifier, dc, advantage },
        Base::RollUnder(value) => {
            change.refuse_difficulty().map(|()| Check::RollUnder { value: value + change.ease })?
        }
        Base::Ilaris { .. } | Base::DarkEye(_) | Base::Shadowrun { .. } | Base::Blades { .. } => {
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
    dice::parse_strictly(notation).map_err(|error| match error.problem {
        Problem::NoDice => RollError::NoDiceLeft,
        _ => RollError::Dice(error),
    })
}

/// Whether a performer's modifiers count for it. They cannot for a roll that takes none.
fn is_check(roll: &SheetRoll) -> bool {
    let takes_one = || roll.dice.request().is_ok_and(|it| adjusted(it, 1, None).is_ok());
    roll.breakdown().is_some()
        || (matches!(roll.purpose, Purpose::Attack | Purpose::Defence) && takes_one())
}
