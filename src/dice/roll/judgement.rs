//! What a game makes of a roll, in the same terms for all games.

use serde::{Deserialize, Serialize};

use super::outcome::Mark;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Judgement {
    /// Absent when there was no target and the die decided nothing by itself, and on a tie.
    pub success: Option<bool>,
    pub degree: Degree,
    pub remark: Option<Remark>,
    /// In The Dark Eye, the skill points left. Negative exactly when the check failed, so at most -1
    /// after two 20s.
    pub points: Option<i64>,
}

/// How far a roll has passed or failed. These names are stored.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Degree {
    #[default]
    Plain,
    Critical,
    /// Plain or critical, by a target that was not given.
    Either,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    Ilaris(Mark),
    DoubleOne,
    TripleOne,
    DoubleTwenty,
    TripleTwenty,
    CriticalHit,
    NaturalTwenty,
    NaturalOne,
    BackOnTheirFeet,
    TwoFailedSaves,
    /// The Dark Eye on one d20. Each calls for a second roll, which says if it is more than a result.
    OneToConfirm,
    TwentyToConfirm,
    /// Pathfinder's best or worst degree of success.
    Critical,
}

impl Judgement {
    pub fn new(success: Option<bool>, remark: Option<Remark>) -> Self {
        let is_critical = matches!(remark, Some(Remark::CriticalHit | Remark::Critical));
        let degree = if is_critical { Degree::Critical } else { Degree::Plain };
        Self { success, degree, remark, points: None }
    }

    /// Four degrees of success. `margin` is the total less the target, and a natural 20 or 1 moves the
    /// result by one degree.
    pub fn by_degrees(natural: i64, margin: Option<i64>) -> Self {
        let (step, natural) = match natural {
            20 => (1, Some(Remark::NaturalTwenty)),
            1 => (-1, Some(Remark::NaturalOne)),
            _ => (0, None),
        };
        let Some(margin) = margin else { return Self::new(None, natural) };
        let degree =
            i32::from(margin > -10) + i32::from(margin >= 0) + i32::from(margin >= 10) + step;
        Self::new(
            Some(degree >= 2),
            if matches!(degree, 1 | 2) { natural } else { Some(Remark::Critical) },
        )
    }

    /// The points, unless two 20s failed the check whatever was left.
    pub fn shown_points(self) -> Option<i64> {
        let is_botched = matches!(self.remark, Some(Remark::DoubleTwenty | Remark::TripleTwenty));
        self.points.filter(|_| !is_botched)
    }

    pub fn mark(self) -> Option<Mark> {
        if let Some(Remark::Ilaris(mark)) = self.remark { Some(mark) } else { None }
    }
}
