//! What was rolled, and what the game systems make of it.
//!
//! An outcome holds dice and nothing about where they came from, so whatever words one cannot tell
//! a first try from a later one.

use super::pool::Pool;
use crate::dice::custom::{CustomMark, CustomRoll, Reading};
use crate::dice::notation::syntax::{Comparison, Expr, Part, Request, Term, ZoneDie};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Outcome<'r> {
    pub request: &'r Request,
    /// One for each roll and repeat of the request, in order.
    pub rolls: Vec<Rolled<'r>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rolled<'r> {
    Sum(Side<'r>),
    Check(Side<'r>, Comparison, Side<'r>),
    /// The face of each die.
    Zones(Vec<i64>, ZoneDie),
    /// The side has the reading's total.
    Custom(&'r CustomRoll, Side<'r>, Reading),
}

/// A sum, or one side of a check.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Side<'r> {
    pub expr: &'r Expr,
    /// The dice terms of `expr`, from left to right.
    pub pools: Vec<Pool<'r>>,
    pub total: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Triumph,
    Fumble,
    Glitch,
    CriticalGlitch,
    Critical,
    Success,
    Mixed,
    Failure,
    Custom(&'static CustomMark),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Zone {
    Head,
    Chest,
    SwordArm,
    ShieldArm,
    Belly,
    RightLeg,
    LeftLeg,
    Legs,
}

impl<'r> Outcome<'r> {
    /// Each part of the request with its rolls.
    pub fn parts(&self) -> impl Iterator<Item = (&'r Part, &[Rolled<'r>])> {
        let mut rest = &self.rolls[..];
        let parts = self.request.parts.iter();
        parts.map_while(move |part| Some((part, rest.split_off(..part.times as usize)?)))
    }

    /// Every face drawn, counted or not, as `(sides, face)`. Fate dice are left out.
    pub fn faces(&self) -> Vec<(u32, u32)> {
        let mut faces = Vec::new();
        for rolled in &self.rolls {
            if let Rolled::Zones(zones, die) = rolled {
                faces.extend(zones.iter().map(|&face| (die.sides(), face as u32)));
            }
            for pool in rolled.sides().flat_map(|side| &side.pools) {
                let Some(sides) = pool.term.shape().sides() else { continue };
                faces.extend(pool.dice.iter().map(|die| (sides, die.face as u32)));
            }
        }
        faces
    }
}

impl<'r> Rolled<'r> {
    /// The total of a sum, or of the left side of a check.
    pub fn total(&self) -> Option<i64> {
        self.sides().next().map(|side| side.total)
    }

    /// The verdict of a check.
    pub fn success(&self) -> Option<bool> {
        match self {
            Self::Check(left, comparison, right) => Some(comparison.holds(left.total, right.total)),
            Self::Custom(.., reading) => reading.success,
            Self::Sum(_) | Self::Zones(..) => None,
        }
    }

    /// The marks of a sum, or of the left side of a check.
    pub fn marks(&self) -> Vec<Mark> {
        match self {
            Self::Custom(.., reading) => Vec::from_iter(reading.mark.map(Mark::Custom)),
            _ => self.sides().next().map_or_else(Vec::new, |side| side.marks(self.success())),
        }
    }

    /// The marks of the right side of a check. If both sides roll, it wins when the check fails.
    pub fn right_marks(&self) -> Vec<Mark> {
        let Self::Check(left, _, right) = self else { return Vec::new() };
        right.marks(self.success().map(|success| success == left.pools.is_empty()))
    }

    /// The marks of the first side that has dice.
    pub fn first_side_marks(&self) -> Vec<Mark> {
        match self {
            Self::Check(left, ..) if left.pools.is_empty() => self.right_marks(),
            _ => self.marks(),
        }
    }

    pub fn sides(&self) -> impl Iterator<Item = &Side<'r>> {
        let sides = match self {
            Self::Sum(sum) | Self::Custom(_, sum, _) => [Some(sum), None],
            Self::Check(left, _, right) => [Some(left), Some(right)],
            Self::Zones(..) => [None, None],
        };
        sides.into_iter().flatten()
    }
}

impl Side<'_> {
    /// Those of each term.
    pub fn faces(&self) -> Vec<Vec<i64>> {
        self.pools.iter().map(|pool| pool.dice.iter().map(|die| die.face).collect()).collect()
    }

    fn marks(&self, won: Option<bool>) -> Vec<Mark> {
        let marks = self.pools.iter().filter_map(mark_of);
        let mut marks: Vec<_> = marks.filter(|mark| mark.stands(won)).collect();
        marks.sort_unstable();
        marks.dedup();
        marks
    }
}

impl Mark {
    /// Its name in JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Triumph => "triumph",
            Self::Fumble => "fumble",
            Self::Glitch => "glitch",
            Self::CriticalGlitch => "critical-glitch",
            Self::Critical => "critical",
            Self::Success => "success",
            Self::Mixed => "mixed",
            Self::Failure => "failure",
            Self::Custom(mark) => mark.name,
        }
    }

    /// Whether it holds for a side that won or lost its check, or was in none.
    pub(in crate::dice) fn stands(self, won: Option<bool>) -> bool {
        !matches!((self, won), (Self::Triumph, Some(false)) | (Self::Fumble, Some(true)))
    }

    pub(in crate::dice) fn of_ilaris(counted: i64) -> Option<Self> {
        match counted {
            20 => Some(Self::Triumph),
            1 => Some(Self::Fumble),
            _ => None,
        }
    }

    /// For a Blades roll that is no critical.
    pub(in crate::dice) fn of_blades(counted: i64) -> Self {
        match counted {
            6 => Self::Success,
            4 | 5 => Self::Mixed,
            _ => Self::Failure,
        }
    }
}

impl Zone {
    pub fn of(face: i64, die: ZoneDie) -> Self {
        match die {
            ZoneDie::DarkEye => Self::in_the_dark_eye(face),
            ZoneDie::Ilaris => Self::in_ilaris(face),
        }
    }

    fn in_ilaris(face: i64) -> Self {
        match face {
            1 => Self::Legs,
            2 => Self::ShieldArm,
            3 => Self::SwordArm,
            4 => Self::Belly,
            5 => Self::Chest,
            _ => Self::Head,
        }
    }

    fn in_the_dark_eye(face: i64) -> Self {
        match face {
            1 | 3 | 5 => Self::LeftLeg,
            2 | 4 | 6 => Self::RightLeg,
            7 | 8 => Self::Belly,
            9 | 11 | 13 => Self::ShieldArm,
            10 | 12 | 14 => Self::SwordArm,
            15..=18 => Self::Chest,
            _ => Self::Head,
        }
    }

    /// Its name in JSON output.
    pub fn name(self) -> &'static str {
        match self {
            Self::Head => "head",
            Self::Chest => "chest",
            Self::SwordArm => "sword-arm",
            Self::ShieldArm => "shield-arm",
            Self::Belly => "belly",
            Self::RightLeg => "right-leg",
            Self::LeftLeg => "left-leg",
            Self::Legs => "legs",
        }
    }
}

fn mark_of(pool: &Pool) -> Option<Mark> {
    match *pool.term {
        Term::Plain(_) => None,
        Term::Ilaris { .. } => Mark::of_ilaris(pool.value),
        Term::Blades { count } if count > 0 && pool.first_showing(6) > 1 => Some(Mark::Critical),
        Term::Blades { .. } => Some(Mark::of_blades(pool.value)),
        Term::Shadowrun { count, .. } if pool.first_showing(1) * 2 > count as usize => {
            let has_hit = pool.standing().any(|die| pool.term.score(die.value) > 0);
            Some(if has_hit { Mark::Glitch } else { Mark::CriticalGlitch })
        }
        Term::Shadowrun { .. } => None,
    }
}
