//! What a table remembers of a roll, in whichever game: whether it passed, and its rare results.

use serde::{Deserialize, Serialize};

use super::outcome::{Mark, Rolled};
use super::syntax::{Request, Roll};
use super::systems::Remark;

/// A result that a game marks as out of the ordinary. These names are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Highlight {
    Triumph,
    Critical,
    Fumble,
    CriticalFailure,
    Glitch,
    CriticalGlitch,
}

impl Request {
    /// Whether one of its rolls passes or fails, whatever the dice show.
    pub fn has_verdict(&self, roll: &Roll) -> bool {
        matches!(roll, Roll::Check(..)) || self.check.is_some_and(|check| check.is_dark_eye())
    }

    /// The verdict on one of its rolls, by the rules of its game.
    pub fn verdict(&self, roll: &Roll, rolled: &Rolled) -> Option<bool> {
        self.check_of(roll).map_or(rolled.success(), |check| check.judge(rolled).success)
    }

    /// Those of the first side with dice.
    pub fn highlights(&self, roll: &Roll, rolled: &Rolled) -> Vec<Highlight> {
        let Some(check) = self.check_of(roll) else {
            return rolled.first_side_marks().into_iter().filter_map(Highlight::of).collect();
        };
        let judgement = check.judge(rolled);
        Vec::from_iter(judgement.remark.and_then(|remark| match remark {
            Remark::Ilaris(mark) => Highlight::of(mark),
            Remark::OneToConfirm | Remark::TwentyToConfirm => None,
            Remark::Critical if judgement.success == Some(false) => {
                Some(Highlight::CriticalFailure)
            }
            Remark::Critical
            | Remark::CriticalHit
            | Remark::DoubleOne
            | Remark::TripleOne
            | Remark::NaturalTwenty
            | Remark::BackOnTheirFeet => Some(Highlight::Critical),
            Remark::DoubleTwenty
            | Remark::TripleTwenty
            | Remark::NaturalOne
            | Remark::TwoFailedSaves => Some(Highlight::Fumble),
        }))
    }
}

impl Highlight {
    /// Every roll in Blades has one of the last three marks.
    pub fn of(mark: Mark) -> Option<Self> {
        match mark {
            Mark::Triumph => Some(Self::Triumph),
            Mark::Fumble => Some(Self::Fumble),
            Mark::Glitch => Some(Self::Glitch),
            Mark::CriticalGlitch => Some(Self::CriticalGlitch),
            Mark::Critical => Some(Self::Critical),
            Mark::Success | Mark::Mixed | Mark::Failure => None,
        }
    }
}
