//! A fudge: a condition that a player's next roll is made to meet.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, VariantArray};

use super::formula::Formula;
use super::tries::{MAX_TRIES, Tries};
use crate::dice::check::Kind;
use crate::dice::odds::Odds;
use crate::dice::{Budget, FirstTerm, Highlight, Mechanic, Request, Rolled, Slot};
use crate::games;
use crate::games::GAMES;
use crate::platform::discord::id::UserId;

pub const MAX_AT_A_TABLE: usize = 25;
pub const DEFAULT_DIE: u32 = 20;
/// From this chance of giving up, a GM is warned.
pub const OFTEN: f64 = 0.05;
/// The odds of a larger roll take too long for a remark.
const MAX_STEPS: u64 = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fudge {
    pub id: i64,
    pub player: UserId,
    pub player_name: String,
    pub aim: Aim,
    pub is_persistent: bool,
    pub state: State,
}

/// Which rolls a fudge waits for, and what it wants of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Aim {
    pub formula: Formula,
    pub target: Target,
    /// Only [`Target::Total`] and [`Target::Raw`] look at it.
    pub die: u32,
    /// It avoids triumphs, fumbles and the like.
    pub no_crits: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Total,
    /// The first dice term alone.
    Raw,
    /// The dice that only one game has.
    Dice(Mechanic),
    Kind(Kind),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    Armed,
    /// By the GM, who may want it later.
    Disabled,
    /// By a roll. It is the first to make room.
    Spent,
}

/// What a fudge did to a roll.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fudged {
    pub aim: Aim,
    pub is_persistent: bool,
    /// The values that do not stand, in the order in which they were rolled.
    pub rejected: Vec<i64>,
    pub shown: i64,
    /// No try met the formula.
    pub gave_up: bool,
    /// It was to avoid a critical result, and no other met the formula as well.
    pub kept_a_crit: bool,
}

/// The spent fudges that make room for so many new ones, or `None` if too few are. `fudges` are the table's, oldest first.
pub fn giving_way(fudges: &[Fudge], new: usize) -> Option<Vec<&Fudge>> {
    let needed = (fudges.len() + new).saturating_sub(MAX_AT_A_TABLE);
    let spent = Vec::from_iter(fudges.iter().filter(|it| it.state == State::Spent).take(needed));
    (spent.len() == needed).then_some(spent)
}

/// The one of a player's fudges that acts on a roll: one-shots first, and then the oldest.
pub(super) fn next_for<'a>(
    fudges: &'a mut [Fudge],
    first_term: FirstTerm,
    kinds: &[Kind],
    has_verdict: bool,
) -> Option<&'a mut Fudge> {
    let fits = |aim: Aim| aim.fits(first_term, kinds) && (has_verdict || !aim.formula.is_verdict());
    let fitting = fudges.iter_mut().filter(|fudge| fudge.is_armed() && fits(fudge.aim));
    fitting.min_by_key(|fudge| (fudge.is_persistent, fudge.id))
}

impl Fudge {
    pub fn is_armed(&self) -> bool {
        self.state == State::Armed
    }

    /// Leaves the first try that is all that was asked for in `rolled`, or else the earliest of the
    /// closest. The formula comes before `no_crits`.
    pub(super) fn act<'r>(
        &mut self,
        request: &Request,
        slot: Slot<'r>,
        rolled: &mut Rolled<'r>,
        tries: &mut Tries,
    ) -> Fudged {
        let Aim { formula, target, no_crits, .. } = self.aim;
        let judge = |rolled: &Rolled| {
            let value = match target {
                Target::Raw if !formula.is_verdict() => rolled.first_term_value(),
                _ => slot.score(rolled),
            };
            let value = value.unwrap_or_default();
            let distance = formula.distance(value, request.verdict(slot.roll, rolled));
            (value, (distance, no_crits && is_critical(request, slot, rolled, formula)))
        };
        let natural = rolled.clone();
        let mut again = tries.of(|chance| match target {
            // An opponent who has rolled low enough would make one verdict impossible.
            _ if formula.is_verdict() => slot.roll.roll(chance, &mut Budget::default()),
            Target::Raw => natural.with_new_first_term(chance),
            _ => natural.with_new_first_side(chance),
        });
        let (value, mut least_flaws) = judge(rolled);
        let (mut values, mut best) = (vec![value], 0);
        while least_flaws != (0, false)
            && let Some(candidate) = again.next()
        {
            let (value, flaws) = judge(&candidate);
            if flaws < least_flaws {
                (*rolled, best, least_flaws) = (candidate, values.len(), flaws);
            }
            values.push(value);
        }
        if !self.is_persistent {
            self.state = State::Spent;
        }
        Fudged {
            aim: self.aim,
            is_persistent: self.is_persistent,
            shown: values.remove(best),
            rejected: values,
            gave_up: least_flaws.0 > 0,
            kept_a_crit: least_flaws.1,
        }
    }
}

/// A fudge of `pass` or `fail` on a contest, whose verdict no single roll gives. It is `at` a table.
pub struct Wish<T> {
    fudge: Fudge,
    pub at: T,
}

impl<T> Wish<T> {
    /// One for any d20 takes a contest on whichever dice the game has.
    pub fn among<'f>(
        fudges: impl Iterator<Item = &'f Fudge>,
        request: &Request,
        kind: Option<Kind>,
        at: T,
    ) -> Option<Self> {
        let first_term = request.slots().next()?.first_term?;
        let fits = |aim: Aim| match aim.target {
            Target::Kind(wanted) => Some(wanted) == kind,
            _ => aim.fits(first_term, &[]) || (aim.has_die() && aim.die == DEFAULT_DIE),
        };
        let fitting =
            fudges.filter(|it| it.is_armed() && it.aim.formula.is_verdict() && fits(it.aim));
        fitting.min_by_key(|it| (it.is_persistent, it.id)).map(|it| Self { fudge: it.clone(), at })
    }

    /// A contest that is not settled yet is left for a later step. `no_crits` gives way first.
    pub fn accepts(&self, has_passed: Option<bool>, is_remarkable: bool, rejected: usize) -> bool {
        let Aim { formula, no_crits, .. } = self.fudge.aim;
        let is_met = has_passed.is_none() || formula.distance(0, has_passed) == 0;
        rejected >= MAX_TRIES
            || (is_met && !(no_crits && is_remarkable && rejected < MAX_TRIES / 2))
    }

    /// The fudge after it has acted.
    pub fn used(&self) -> Fudge {
        Fudge {
            state: if self.fudge.is_persistent { State::Armed } else { State::Spent },
            ..self.fudge.clone()
        }
    }
}

impl Target {
    pub fn all() -> Vec<Self> {
        let mut dice =
            Vec::from_iter(GAMES.iter().filter_map(|game| game.mechanic).map(Self::Dice));
        dice.dedup();
        let kinds = Kind::VARIANTS.iter().copied().map(Self::Kind);
        [Self::Total, Self::Raw].into_iter().chain(dice).chain(kinds).collect()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Total => formatter.write_str("total"),
            Self::Raw => formatter.write_str("raw"),
            Self::Dice(mechanic) => mechanic.fmt(formatter),
            Self::Kind(kind) => kind.fmt(formatter),
        }
    }
}

impl FromStr for Target {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all()
            .into_iter()
            .find(|it| it.to_string() == text)
            .ok_or(strum::ParseError::VariantNotFound)
    }
}

impl Aim {
    pub fn has_die(self) -> bool {
        matches!(self.target, Target::Total | Target::Raw)
    }

    /// The first of a player's usual rolls that it would take, if all tries at that one are likely to miss a total.
    pub fn out_of_reach_of<'r>(self, usual: impl Iterator<Item = &'r str>) -> Option<&'r str> {
        let (Formula::Number(_), false) = (self.formula, self.target == Target::Raw) else {
            return None;
        };
        let mut usual =
            usual.filter_map(|notation| Some((notation, games::parse_strictly(notation).ok()?)));
        let takes = |request: &Request| {
            let first_term = request.slots().next().and_then(|it| it.first_term);
            request.steps() < MAX_STEPS
                && request.check.is_none()
                && first_term.is_some_and(|it| self.fits(it, Kind::VARIANTS))
        };
        let (notation, request) = usual.find(|it| takes(&it.1))?;
        let totals = Odds::of(request.single()?).ok()?.totals;
        let missing: f64 = totals
            .iter()
            .filter(|it| self.formula.distance(it.value, None) > 0)
            .map(|it| it.chance)
            .sum();
        (missing.powi(MAX_TRIES as i32 + 1) >= OFTEN).then_some(notation)
    }

    fn fits(self, first_term: FirstTerm, kinds: &[Kind]) -> bool {
        match self.target {
            Target::Dice(mechanic) => first_term.mechanic == mechanic,
            // A number would be ambiguous where the total is no sum of dice.
            _ if first_term.mechanic.counts_points()
                || matches!(first_term.mechanic, Mechanic::Custom(_)) =>
            {
                self.formula.is_verdict() && self.has_die() && self.die == DEFAULT_DIE
            }
            Target::Total | Target::Raw => first_term.sides == Some(self.die),
            // The damage of an attack may well share its label.
            Target::Kind(kind) => kinds.contains(&kind) && first_term.sides == Some(DEFAULT_DIE),
        }
    }
}

/// Whether the dice that a fudge may change show a mark, or the natural 1 or 20 that a table would
/// treat as one.
fn is_critical(request: &Request, slot: Slot, rolled: &Rolled, formula: Formula) -> bool {
    let is_one_d20 =
        slot.first_term.is_some_and(|it| it.counts_one_die && it.sides == Some(DEFAULT_DIE));
    let opponents = if formula.is_verdict() { rolled.right_marks() } else { Vec::new() };
    (is_one_d20 && matches!(rolled.first_term_value(), Some(1 | 20)))
        || !request.highlights(slot.roll, rolled).is_empty()
        || opponents.into_iter().any(|mark| Highlight::of(mark).is_some())
}
