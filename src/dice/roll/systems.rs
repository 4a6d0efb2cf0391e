//! The checks of particular games. Each is an ordinary roll and a way to judge it.

use super::check::{Advantage, Check, Fate, Kind};
use super::judgement::{Judgement, Remark};
use super::outcome::{Mark, Rolled};
use crate::dice::notation::syntax::{
    Comparison, End, Expr, Modifier, Plain, Request, Roll, Shape, Term,
};

pub const DEATH_SAVE_DC: i32 = 10;

impl Check {
    pub fn request(self) -> Request {
        Request { check: Some(self), ..self.roll().into() }
    }

    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Dnd5e { kind, .. } | Self::Pf2e { kind, .. } => Some(kind),
            Self::Ilaris { .. }
            | Self::Dsa4 { .. }
            | Self::Dsa5 { .. }
            | Self::RollUnder { .. } => None,
        }
    }

    /// Judges a roll of [`Self::request`].
    pub fn judge(self, rolled: &Rolled) -> Judgement {
        let (natural, by_total) = (rolled.first_term_value().unwrap_or_default(), rolled.success());
        let (success, remark) = match self {
            Self::Ilaris { .. } => {
                let mark = Mark::of_ilaris(natural).filter(|mark| mark.stands(by_total));
                (by_total, mark.map(Remark::Ilaris))
            }
            Self::Dsa4 { .. } | Self::Dsa5 { .. } => {
                return self.judge_dsa(&rolled.first_term_faces());
            }
            Self::RollUnder { .. } => match natural {
                1 => (Some(true), Some(Remark::OneToConfirm)),
                20 => (Some(false), Some(Remark::TwentyToConfirm)),
                _ => (by_total, None),
            },
            Self::Dnd5e { kind, .. } => match (kind, natural) {
                (Kind::Attack, 20) => (Some(true), Some(Remark::CriticalHit)),
                (Kind::Attack, 1) => (Some(false), Some(Remark::NaturalOne)),
                (Kind::DeathSave, 20) => (Some(true), Some(Remark::BackOnTheirFeet)),
                (Kind::DeathSave, 1) => (Some(false), Some(Remark::TwoFailedSaves)),
                _ => (by_total, None),
            },
            Self::Pf2e { dc, .. } => {
                return Judgement::by_degrees(
                    natural,
                    dc.and_then(|dc| Some(rolled.total()? - i64::from(dc))),
                );
            }
        };
        Judgement::new(success, remark)
    }

    /// The quality level that so many points left are worth, if this check passes and has levels.
    pub fn quality_level(self, points: i64) -> Option<i64> {
        (points >= 0 && matches!(self, Self::Dsa5 { .. })).then(|| ((points + 2) / 3).clamp(1, 6))
    }

    /// In The Dark Eye: the most each die may show for free, and the points that pay for more.
    pub fn dsa_targets(self) -> Option<([i64; 3], i64)> {
        let (attributes, shift, points) = match self {
            Self::Dsa4 { attributes, skill, penalty } => {
                let pool = i64::from(skill) - i64::from(penalty);
                (attributes, pool.min(0), pool.max(0))
            }
            Self::Dsa5 { attributes, skill, modifier } => {
                (attributes, modifier.into(), skill.into())
            }
            _ => return None,
        };
        Some((attributes.map(|attribute| i64::from(attribute) + shift), points))
    }

    pub(in crate::dice) fn judge_dsa(self, faces: &[u32]) -> Judgement {
        let (targets, points) = self.dsa_targets().unwrap_or_default();
        let excess = faces.iter().zip(targets).map(|(&face, it)| (i64::from(face) - it).max(0));
        let left = points - excess.sum::<i64>();
        let showing = |face| faces.iter().filter(|&&it| it == face).count();
        let (success, remark) = match (showing(1), showing(20)) {
            (3, _) => (true, Some(Remark::TripleOne)),
            (2, _) => (true, Some(Remark::DoubleOne)),
            (_, 3) => (false, Some(Remark::TripleTwenty)),
            (_, 2) => (false, Some(Remark::DoubleTwenty)),
            _ => (left >= 0, None),
        };
        let points = match self {
            _ if !success => left.min(-1),
            Self::Dsa4 { skill, .. } if remark.is_some() => skill.max(1).into(),
            Self::Dsa4 { skill, .. } => left.min(skill.into()).max(1),
            _ => left.max(0),
        };
        Judgement { points: Some(points), ..Judgement::new(Some(success), remark) }
    }

    /// The same check with a target that its total meets exactly when it passes, also where a natural
    /// 1 or 20 overrules the total.
    pub(in crate::dice) fn with_decisive_target(self) -> Self {
        let within = |dc: i32, modifier: i32| dc.clamp(modifier + 2, modifier + 20);
        match self {
            Self::RollUnder { value } => Self::RollUnder { value: value.clamp(1, 19) },
            Self::Dnd5e { kind: kind @ Kind::Attack, modifier, dc: Some(dc), advantage } => {
                Self::Dnd5e { kind, modifier, dc: Some(within(dc, modifier)), advantage }
            }
            // The die moves the result by one degree, which is not enough beyond these.
            Self::Pf2e { kind, modifier, dc: Some(dc) } if (-8..30).contains(&(dc - modifier)) => {
                Self::Pf2e { kind, modifier, dc: Some(within(dc, modifier)) }
            }
            other => other,
        }
    }

    pub(in crate::dice) fn roll(self) -> Roll {
        let d20s = |count| Plain::new(count, Shape::Sides(20));
        let one_of = |count, end| Term::Plain(d20s(count).with(Modifier::Keep(end, 1)));
        let (term, bonus, target) = match self {
            Self::Ilaris { value, difficulty, combat, fate } => {
                let extra = fate.map_or(0, |fate| if fate == Fate::Point { 1 } else { 2 });
                let term = match (combat, extra) {
                    (false, _) => Term::Ilaris { count: 3 + extra, combat: false },
                    (true, 0) => Term::Plain(d20s(1)),
                    (true, _) => one_of(1 + extra, End::Highest),
                };
                (term, value, difficulty)
            }
            Self::Dsa4 { .. } | Self::Dsa5 { .. } => (Term::Plain(d20s(3)), 0, None),
            Self::RollUnder { value } => {
                let die = Expr::Dice(Term::Plain(d20s(1)));
                return Roll::Check(die, Comparison::AtMost, Expr::Number(value.into()));
            }
            Self::Dnd5e { kind, modifier, dc, advantage } => {
                let term = match advantage {
                    None => Term::Plain(d20s(1)),
                    Some(Advantage::Advantage) => one_of(2, End::Highest),
                    Some(Advantage::Disadvantage) => one_of(2, End::Lowest),
                };
                (term, modifier, if kind == Kind::DeathSave { Some(DEATH_SAVE_DC) } else { dc })
            }
            Self::Pf2e { modifier, dc, .. } => (Term::Plain(d20s(1)), modifier, dc),
        };
        let sum = Expr::Dice(term).plus(bonus);
        match target {
            Some(target) => Roll::Check(sum, Comparison::AtLeast, Expr::Number(target.into())),
            None => Roll::Sum(sum),
        }
    }
}
