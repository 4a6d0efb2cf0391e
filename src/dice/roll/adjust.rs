//! Takes a single roll apart, and changes it: a bonus, a target, a critical hit.

use super::check::{Advantage, Check};
use super::first_term::Mechanic;
use crate::dice::custom::{CustomDice, CustomRoll, Notation};
use crate::dice::notation::syntax::{
    Comparison, End, Expr, Modifier, Operator, Part, Plain, Request, Roll, Shape, Term,
};

/// A roll whose first dice are a game's: `1d20 + 5 + 1d4 >= 15`.
#[derive(Debug, Clone, PartialEq)]
pub struct Breakdown {
    pub base: Base,
    /// The sum of its plain numbers.
    pub bonus: i32,
    /// The number that it must reach.
    pub target: Option<i32>,
    /// All else that is added or subtracted.
    extras: Vec<(Operator, Expr)>,
    custom: Option<CustomRoll>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Base {
    Ilaris {
        combat: bool,
    },
    D20(Option<Advantage>),
    /// `1d20 <= 14`
    RollUnder(i32),
    DarkEye(Check),
    Shadowrun {
        pool: u32,
        limit: Option<u32>,
    },
    Blades {
        pool: u32,
    },
    /// The breakdown's bonus is then its rating.
    Custom(&'static Notation),
}

impl Request {
    /// Its one roll, if it has no other and no repeat.
    pub fn single(&self) -> Option<&Roll> {
        let [Part { times: 1, roll, .. }] = &self.parts[..] else { return None };
        Some(roll)
    }

    /// The sides of the first dice that it rolls.
    pub fn first_sides(&self) -> Option<u32> {
        let mut first = None;
        self.parts.first()?.roll.visit_terms(&mut |term| first = first.or(Some(term)));
        first?.shape().sides()
    }

    pub fn breakdown(&self) -> Option<Breakdown> {
        let plain =
            |base| Breakdown { base, bonus: 0, target: None, extras: Vec::new(), custom: None };
        let (sum, target) = match (self.single()?, self.check) {
            (_, Some(check)) if check.counts_points() => return Some(plain(Base::DarkEye(check))),
            (Roll::Check(Expr::Dice(term), Comparison::AtMost, most), _) => {
                let is_d20 = base_of(term) == Some(Base::D20(None));
                let (value, others) = numbers_and_others(most);
                return (is_d20 && others.is_empty()).then(|| plain(Base::RollUnder(value)));
            }
            (Roll::Check(sum, Comparison::AtLeast, target), _) => (sum, Some(number(target)?)),
            (Roll::Sum(sum), _) => (sum, None),
            (Roll::Custom(custom, _), _) => {
                let dice = custom.dice();
                let (bonus, target, custom) = (dice.rating(), dice.target(), Some(custom.clone()));
                return Some(Breakdown {
                    bonus,
                    target,
                    custom,
                    ..plain(Base::Custom(dice.notation()))
                });
            }
            _ => return None,
        };
        let (bonus, others) = numbers_and_others(sum);
        let [(Operator::Add, Expr::Dice(term)), extras @ ..] = &others[..] else { return None };
        Some(Breakdown {
            base: base_of(term)?,
            bonus,
            target,
            extras: extras.to_vec(),
            custom: None,
        })
    }
}

impl Base {
    pub fn mechanic(self) -> Mechanic {
        match self {
            Self::D20(_) | Self::RollUnder(_) => Mechanic::Plain,
            Self::Ilaris { .. } => Mechanic::Ilaris,
            Self::DarkEye(_) => Mechanic::Dsa,
            Self::Shadowrun { .. } => Mechanic::Shadowrun,
            Self::Blades { .. } => Mechanic::Blades,
            Self::Custom(notation) => Mechanic::Custom(notation),
        }
    }
}

impl Breakdown {
    pub fn custom<T: CustomDice>(&self) -> Option<&T> {
        self.custom.as_ref()?.get()
    }

    /// What it adds to the pool of another roll, in a game whose pools are made so.
    pub fn addend(&self) -> Option<i32> {
        self.custom.as_ref()?.dice().ratings_add_up().then_some(self.bonus)
    }

    /// Nothing is added to its dice.
    pub fn is_bare(&self) -> bool {
        self.bonus == 0 && self.extras.is_empty()
    }

    /// The check's roll, with the further dice of this one.
    pub fn as_check(&self, check: Check) -> Request {
        let roll = check.roll().with_sum(|sum| {
            let extras = self.extras.iter().cloned();
            extras.fold(sum, |sum, (operator, extra)| Expr::binary(sum, operator, extra))
        });
        Request { check: Some(check), ..roll.into() }
    }
}

impl Roll {
    /// Easier by so much. `None` for hit zones, and for a check that wants an exact number.
    pub fn eased(self, by: i32) -> Option<Self> {
        match self {
            _ if by == 0 => Some(self),
            Self::Check(left, under @ (Comparison::AtMost | Comparison::Less), right) => {
                Some(Self::Check(left, under, right.plus(by)))
            }
            Self::Zones(..) | Self::Custom(_, _) | Self::Check(_, Comparison::Equal, _) => None,
            _ => Some(self.with_sum(|sum| sum.plus(by))),
        }
    }

    /// With so many more dice in its first pool of Shadowrun or Blades, if it has one.
    pub fn resized(mut self, by: i32) -> Option<Self> {
        let (Self::Sum(sum) | Self::Check(sum, ..)) = &mut self else { return None };
        let pool = sum.first_pool()?;
        *pool = pool.saturating_add_signed(by);
        Some(self)
    }

    /// With this number to reach, in place of any other. `None` for a roll that is judged otherwise.
    pub fn against(self, target: i32) -> Option<Self> {
        match self {
            Self::Sum(sum) | Self::Check(sum, Comparison::AtLeast, Expr::Number(_)) => {
                Some(Self::Check(sum, Comparison::AtLeast, Expr::Number(target.into())))
            }
            _ => None,
        }
    }

    /// With a sum added or subtracted. `None` unless a high total is what it wants.
    pub fn with_dice(self, more: &Self, is_subtracted: bool) -> Option<Self> {
        let (
            Self::Sum(more),
            Self::Sum(_) | Self::Check(_, Comparison::AtLeast | Comparison::Greater, _),
        ) = (more, &self)
        else {
            return None;
        };
        let operator = if is_subtracted { Operator::Subtract } else { Operator::Add };
        let more = if let Expr::Binary(..) = more {
            Expr::Bracketed(Box::new(more.clone()))
        } else {
            more.clone()
        };
        Some(self.with_sum(|sum| Expr::binary(sum, operator, more)))
    }

    pub fn with_doubled_dice(self) -> Self {
        self.with_sum(Expr::with_doubled_dice)
    }

    pub fn with_doubled_total(self) -> Self {
        let bracketed = |sum| Expr::Bracketed(Box::new(sum));
        self.with_sum(|sum| Expr::binary(Expr::Number(2), Operator::Multiply, bracketed(sum)))
    }

    /// Changes a sum, or the left side of a check.
    fn with_sum(self, change: impl FnOnce(Expr) -> Expr) -> Self {
        match self {
            Self::Sum(sum) => Self::Sum(change(sum)),
            Self::Check(left, comparison, right) => Self::Check(change(left), comparison, right),
            other @ (Self::Zones(..) | Self::Custom(_, _)) => other,
        }
    }
}

impl Expr {
    pub(in crate::dice) fn plus(self, bonus: i32) -> Self {
        let size = Self::Number(i64::from(bonus).abs());
        match bonus {
            0 => self,
            1.. => Self::binary(self, Operator::Add, size),
            _ => Self::binary(self, Operator::Subtract, size),
        }
    }

    fn first_pool(&mut self) -> Option<&mut u32> {
        match self {
            Self::Dice(Term::Shadowrun { count, .. } | Term::Blades { count }) => Some(count),
            Self::Bracketed(inner) | Self::Tagged(inner, _) => inner.first_pool(),
            Self::Binary(operator, operands) => {
                let [left, right] = &mut **operands;
                // In `1d8 + 4s` the pool is not what is rolled for.
                let is_a_bonus = *operator == Operator::Add && left.first_term().is_none();
                if is_a_bonus { right.first_pool() } else { left.first_pool() }
            }
            _ => None,
        }
    }

    fn with_doubled_dice(self) -> Self {
        let doubled = |inner: Box<Self>| Box::new(inner.with_doubled_dice());
        let selects = |it: &Modifier| matches!(it, Modifier::Keep(..) | Modifier::Drop(..));
        match self {
            Self::Number(_) => self,
            Self::Dice(Term::Plain(plain)) if !plain.modifiers.iter().any(selects) => {
                Self::Dice(Term::Plain(Plain { count: 2 * plain.count, ..plain }))
            }
            // Twice as many dice to keep from would be another roll.
            Self::Dice(_) => {
                Self::Bracketed(Box::new(Self::binary(self.clone(), Operator::Add, self)))
            }
            Self::Negated(inner) => Self::Negated(doubled(inner)),
            Self::Bracketed(inner) => Self::Bracketed(doubled(inner)),
            Self::Tagged(inner, tag) => Self::Tagged(doubled(inner), tag),
            Self::Binary(operator, operands) => {
                Self::Binary(operator, Box::new(operands.map(Self::with_doubled_dice)))
            }
        }
    }
}

/// What the plain numbers of a sum come to, and its other terms in their order.
fn numbers_and_others(sum: &Expr) -> (i32, Vec<(Operator, Expr)>) {
    let ((mut total, mut others), operator, last) = match sum {
        Expr::Binary(operator @ (Operator::Add | Operator::Subtract), operands) => {
            (numbers_and_others(&operands[0]), *operator, &operands[1])
        }
        _ => ((0, Vec::new()), Operator::Add, sum),
    };
    match number(last) {
        Some(it) => total += if operator == Operator::Add { it } else { -it },
        None => others.push((operator, last.clone())),
    }
    (total, others)
}

fn base_of(term: &Term) -> Option<Base> {
    Some(match *term {
        Term::Ilaris { count: 1, .. } => Base::Ilaris { combat: true },
        Term::Ilaris { count: 3, combat: false } => Base::Ilaris { combat: false },
        Term::Shadowrun { count, rule_of_six: false, limit } => {
            Base::Shadowrun { pool: count, limit }
        }
        Term::Blades { count } => Base::Blades { pool: count },
        Term::Plain(ref plain) if plain.shape == Shape::Sides(20) && !plain.counts_hits() => {
            Base::D20(match (plain.count, &plain.modifiers[..]) {
                (1, []) => None,
                (2, [Modifier::Keep(End::Highest, 1)]) => Some(Advantage::Advantage),
                (2, [Modifier::Keep(End::Lowest, 1)]) => Some(Advantage::Disadvantage),
                _ => return None,
            })
        }
        _ => return None,
    })
}

/// Small enough that all those of one roll can be added up.
fn number(expr: &Expr) -> Option<i32> {
    match expr {
        Expr::Number(number) => i16::try_from(*number).ok().map(i32::from),
        Expr::Negated(inner) => number(inner).map(|it| -it),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::parse;
    use crate::dice::roll::check::Kind;

    fn roll(text: &str) -> Roll {
        parse(text).unwrap().single().unwrap().clone()
    }

    #[test]
    fn a_breakdown_adds_up_the_numbers_and_keeps_further_dice() {
        let parts = parse("d20 + 5 + d4 - 1 - d6 >= 15 # blessed").unwrap().breakdown().unwrap();
        assert_eq!((parts.base, parts.bonus, parts.target), (Base::D20(None), 4, Some(15)));
        let check = Check::Pf2e { kind: Kind::Attack, modifier: 6, dc: Some(20) };
        assert_eq!(parts.as_check(check).to_string(), "1d20 + 6 + 1d4 - 1d6 >= 20");
        let breakdown = |text| parse(text).unwrap().breakdown().unwrap();
        assert_eq!(breakdown("5 + d20"), breakdown("d20 + 5"));
        assert_eq!(breakdown("d20 <= 14 + 2").base, Base::RollUnder(16));
        for other in
            ["2d20 + 1", "d20 * 2", "5 - d20", "d20 <= d6", "d20; d20", "2x d20", "d20 + 1 <= 9"]
        {
            assert_eq!(parse(other).unwrap().breakdown(), None, "{other}");
        }
    }

    #[test]
    fn easing_follows_the_direction_of_a_check() {
        let eased = |text| roll(text).eased(2).map(|it| it.to_string());
        assert_eq!(eased("2d6 > 7").unwrap(), "2d6 + 2 > 7");
        assert_eq!(eased("d100 <= 40").unwrap(), "1d100 <= 40 + 2");
        assert_eq!(eased("d6 = 6"), None);
    }

    #[test]
    fn doubled_dice_leave_every_bonus_alone() {
        let doubled = |text| roll(text).with_doubled_dice().to_string();
        assert_eq!(doubled("1d8 + 3 + (2d6[cold])"), "2d8 + 3 + (4d6[cold])");
        assert_eq!(doubled("2d8kh1 + 3"), "(2d8kh1 + 2d8kh1) + 3");
    }
}
