//! What a table remembers of a roll, in whichever game: whether it passed, and its rare results.

use super::highlight::Highlight;
use super::judgement::{Judgement, Remark};
use super::outcome::{Mark, Outcome, Rolled};
use crate::dice::notation::syntax::{Request, Roll};

impl Request {
    /// Whether one of its rolls passes or fails, whatever the dice show.
    pub fn has_verdict(&self, roll: &Roll) -> bool {
        roll.has_target() || self.check.is_some_and(|check| check.counts_points())
    }

    /// The verdict on one of its rolls, by the rules of its game.
    pub fn verdict(&self, roll: &Roll, rolled: &Rolled) -> Option<bool> {
        self.judge(roll, rolled).success
    }

    fn judge(&self, roll: &Roll, rolled: &Rolled) -> Judgement {
        self.check_of(roll)
            .map_or(Judgement::new(rolled.success(), None), |check| check.judge(rolled))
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

impl Outcome<'_> {
    /// That of its first roll.
    pub fn judgement(&self) -> Judgement {
        let first = self.request.parts.first().zip(self.rolls.first());
        first.map(|(part, rolled)| self.request.judge(&part.roll, rolled)).unwrap_or_default()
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
            Mark::Custom(mark) => mark.highlight,
            Mark::Success | Mark::Mixed | Mark::Failure => None,
        }
    }
}
