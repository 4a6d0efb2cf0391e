//! The seam for a game master's influence: which rolls are open to it, and how to roll a part of
//! one again.
//!
//! The *first side* of a roll is its first side with dice, and the *first term* is that side's first
//! dice term. Every try has a budget of its own, so tries never use up the request's.

use std::cmp::Reverse;
use std::fmt;

use super::check::{Check, Kind};
use super::outcome::{Rolled, Side};
use super::pool::Pool;
use super::source::{Budget, Drawn};
use crate::dice::custom::Notation;
use crate::dice::error::Error;
use crate::dice::notation::syntax::{
    Comparison, End, Explosion, Modifier, Part, Request, Roll, Term,
};
use crate::platform::chance::Chance;

const LONGEST_OPEN_LIST: u32 = 10;
const MAX_OPEN_DICE: u32 = 100;
const MAX_OPEN_SIDES: u32 = 100;

/// One roll of a request. A repeat has a slot for each time.
#[derive(Debug, Clone, Copy)]
pub struct Slot<'r> {
    pub roll: &'r Roll,
    /// Absent when the roll must not be influenced.
    pub first_term: Option<FirstTerm>,
    pub check: Option<Check>,
}

/// What there is to know about a first term before it is rolled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct FirstTerm {
    pub mechanic: Mechanic,
    /// Absent for Fate dice, and for a game's own, which are no one term.
    pub sides: Option<u32>,
    /// How many dice it draws before any explodes or is rolled again.
    pub dice: u32,
    /// Its value is that of exactly one die: `1d20`, `2d20kh1`, `3i`.
    pub counts_one_die: bool,
    pub lowest_of_three_or_more: bool,
    /// The check wants the first side low: `d20 <= 12`, `12 >= d20`.
    pub roll_under: bool,
    /// Its high faces lower its side's total: `20 - 1d20`.
    pub is_subtracted: bool,
}

/// How its dice are read. These names are stored with fudges.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mechanic {
    Plain,
    Ilaris,
    Shadowrun,
    Blades,
    /// The three d20 of a check in The Dark Eye.
    Dsa,
    Custom(&'static Notation),
}

impl fmt::Display for Mechanic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Plain => "plain",
            Self::Ilaris => "ilaris",
            Self::Shadowrun => "shadowrun",
            Self::Blades => "blades",
            Self::Dsa => "dsa",
            Self::Custom(notation) => notation.id,
        })
    }
}

impl Mechanic {
    /// Whether its result is the points left, so that low dice give a high one.
    pub fn counts_points(self) -> bool {
        self == Self::Dsa
    }
}

impl Request {
    /// Its rolls, in the order of an outcome's.
    pub fn slots(&self) -> impl Iterator<Item = Slot<'_>> {
        let listed = self.parts.iter().map(|it| if self.is_multi_check(it) { 1 } else { it.times });
        let is_short = listed.sum::<u32>() <= LONGEST_OPEN_LIST;
        self.parts.iter().flat_map(move |part| {
            let first_term = (is_short && !self.is_multi_check(part))
                .then(|| first_term_of(&part.roll))
                .flatten();
            let first_term = first_term.map(|first_term| match self.check {
                Some(Check::Ilaris { .. }) => {
                    FirstTerm { mechanic: Mechanic::Ilaris, ..first_term }
                }
                Some(Check::Dsa4 { .. } | Check::Dsa5 { .. }) => {
                    FirstTerm { mechanic: Mechanic::Dsa, roll_under: true, ..first_term }
                }
                _ => first_term,
            });
            std::iter::repeat_n(
                Slot { roll: &part.roll, first_term, check: self.check },
                part.times as usize,
            )
        })
    }

    /// The check by which one of its rolls is judged, if any.
    pub fn check_of(&self, roll: &Roll) -> Option<Check> {
        self.check.or_else(|| {
            let kind = self.kind.filter(|kind| matches!(kind, Kind::Attack | Kind::DeathSave))?;
            let term = first_term_of(roll).filter(|it| it.counts_one_die && !it.roll_under)?;
            let is_d20 = term.mechanic == Mechanic::Plain && term.sides == Some(20);
            is_d20.then_some(Check::Dnd5e { kind, modifier: 0, dc: None, advantage: None })
        })
    }

    /// The rolls of one of its parts in the order in which they are shown.
    pub fn listed<'o, 'r>(&self, part: &Part, rolls: &'o [Rolled<'r>]) -> Vec<&'o Rolled<'r>> {
        let mut listed = Vec::from_iter(rolls);
        if part.is_sorted {
            let slot = Slot { roll: &part.roll, first_term: None, check: self.check };
            listed.sort_by_key(|rolled| Reverse(slot.score(rolled)));
        }
        listed
    }
}

impl Slot<'_> {
    /// What a roll of this slot came to: the first side's total, or in The Dark Eye the points left.
    pub fn score(&self, rolled: &Rolled) -> Option<i64> {
        self.check.and_then(|check| check.judge(rolled).points).or(rolled.first_side_total())
    }
}

impl<'r> Rolled<'r> {
    pub fn first_side_total(&self) -> Option<i64> {
        Some(self.first_side()?.total)
    }

    /// The value of the first term alone: the counted die of `3i + 8`, the sum of `8d6`.
    pub fn first_term_value(&self) -> Option<i64> {
        Some(self.first_side()?.pools.first()?.value)
    }

    /// The faces of the first term in drawing order. For Fate dice they run from 1 to 3.
    pub fn first_term_faces(&self) -> Vec<u32> {
        let Some(pool) = self.first_side().and_then(|it| it.pools.first()) else { return vec![] };
        let lowest = *pool.term.shape().faces().start();
        let mut dice = pool.dice.clone();
        dice.sort_unstable_by_key(|die| die.drawn);
        dice.iter().map(|die| (die.face - lowest + 1) as u32).collect()
    }

    /// The faces of all its terms, for a side whose dice are plain ones.
    pub fn first_side_faces(&self) -> Vec<u32> {
        let pools = self.first_side().into_iter().flat_map(|it| &it.pools);
        pools.flat_map(|it| &it.dice).map(|die| die.face as u32).collect()
    }

    /// The same roll with its whole first side rolled again. The other side keeps its dice.
    pub fn with_new_first_side(&self, chance: &mut (impl Chance + ?Sized)) -> Result<Self, Error> {
        let mut source = Drawn { chance, budget: &mut Budget::default() };
        match self {
            Self::Custom(custom, side, _) => Ok(custom.roll_from(side.expr, &mut source)?),
            _ => self.replace_first_side(|side| Ok(Side::roll(side.expr, &mut source)?)),
        }
    }

    /// The same roll with only its first term drawn again. Every other term keeps its dice.
    pub fn with_new_first_term(&self, chance: &mut (impl Chance + ?Sized)) -> Result<Self, Error> {
        let mut source = Drawn { chance, budget: &mut Budget::default() };
        self.replace_first_side(|side| {
            let mut pools = side.pools.clone();
            pools[0] = Pool::roll(pools[0].term, &mut source)?;
            Ok(Side::add_up(side.expr, pools)?)
        })
    }

    fn first_side(&self) -> Option<&Side<'r>> {
        self.sides().find(|side| !side.pools.is_empty())
    }

    fn replace_first_side(
        &self,
        replace: impl FnOnce(&Side<'r>) -> Result<Side<'r>, Error>,
    ) -> Result<Self, Error> {
        Ok(match self {
            Self::Sum(sum) if !sum.pools.is_empty() => Self::Sum(replace(sum)?),
            Self::Check(left, comparison, right) if !left.pools.is_empty() => {
                Self::Check(replace(left)?, *comparison, right.clone())
            }
            Self::Check(left, comparison, right) if !right.pools.is_empty() => {
                Self::Check(left.clone(), *comparison, replace(right)?)
            }
            _ => self.clone(),
        })
    }
}

fn first_term_of(roll: &Roll) -> Option<FirstTerm> {
    use Comparison::{AtLeast, AtMost, Greater, Less};
    let (side, roll_under) = match roll {
        Roll::Sum(sum) => (sum, false),
        Roll::Check(left, comparison, right) => match left.first_term() {
            Some(_) => (left, matches!(comparison, Less | AtMost)),
            None => (right, matches!(comparison, Greater | AtLeast)),
        },
        Roll::Custom(custom, _) => {
            return Some(FirstTerm {
                mechanic: Mechanic::Custom(custom.dice().notation()),
                sides: None,
                dice: roll.dice(),
                counts_one_die: false,
                lowest_of_three_or_more: false,
                roll_under: false,
                is_subtracted: false,
            });
        }
        Roll::Zones(..) => return None,
    };
    let (term, mut most_sides) = (side.first_term()?, None);
    roll.visit_terms(&mut |term| most_sides = most_sides.max(term.shape().sides()));
    if roll.dice() > MAX_OPEN_DICE || most_sides > Some(MAX_OPEN_SIDES) {
        return None;
    }
    let rank = counted_rank(term);
    Some(FirstTerm {
        mechanic: match term {
            Term::Plain(_) => Mechanic::Plain,
            Term::Ilaris { .. } => Mechanic::Ilaris,
            Term::Shadowrun { .. } => Mechanic::Shadowrun,
            Term::Blades { .. } => Mechanic::Blades,
        },
        sides: term.shape().sides(),
        dice: term.dice(),
        counts_one_die: rank.is_some(),
        lowest_of_three_or_more: rank == Some(0) && term.dice() >= 3,
        roll_under,
        is_subtracted: side.directions().first() == Some(&-1),
    })
}

/// For a term that is worth exactly one of its dice: how many lower dice it passes over.
fn counted_rank(term: &Term) -> Option<usize> {
    let (mut standing, mut lower) = (term.dice() as usize, 0);
    let mut may_have_more = false;
    for modifier in term.modifiers() {
        match modifier {
            Modifier::Explode(Explosion::Compound | Explosion::Penetrate, _) => return None,
            Modifier::Explode(..) => may_have_more = true,
            Modifier::Keep(_, kept) if *kept as usize <= standing => may_have_more = false,
            _ => {}
        }
        if let Some((end, removed)) = modifier.removes(standing) {
            standing -= removed;
            lower += if end == End::Lowest { removed } else { 0 };
        }
    }
    (standing == 1 && !may_have_more && !term.counts_hits()).then_some(lower)
}
