//! Rolls the terms of a request from left to right, and does the arithmetic.

use super::outcome::{Outcome, Rolled, Side};
use super::pool::Pool;
use super::source::{Budget, ByHand, Drawn, Source};
use crate::dice::custom::CustomRoll;
use crate::dice::error::{Error, Problem};
use crate::dice::notation::syntax::{End, Expr, Operator, Request, Roll, Shape};
use crate::platform::chance::Chance;

impl Request {
    pub fn roll(&self, chance: &mut (impl Chance + ?Sized)) -> Result<Outcome<'_>, Error> {
        self.roll_from(&mut Drawn { chance, budget: &mut Budget::default() })
    }

    /// Takes every face from `faces`, in drawing order. All of them must be needed.
    pub fn roll_by_hand(&self, faces: &[i64]) -> Result<Outcome<'_>, Error> {
        let mut source = ByHand(faces);
        let outcome = self.roll_from(&mut source)?;
        if source.0.is_empty() { Ok(outcome) } else { Err(Problem::TooManyFaces.into()) }
    }

    fn roll_from(&self, source: &mut impl Source) -> Result<Outcome<'_>, Error> {
        if self.check.is_some_and(|check| !check.is_possible()) {
            return Err(Problem::AttributeBelowOne.into());
        }
        let mut rolls = Vec::with_capacity(self.parts.iter().map(|it| it.times as usize).sum());
        for part in &self.parts {
            for _ in 0..part.times {
                rolls.push(part.roll.roll_from(source)?);
            }
        }
        Ok(Outcome { request: self, rolls })
    }
}

impl Roll {
    /// Makes this one roll. The rolls of a request share one budget.
    pub fn roll(
        &self,
        chance: &mut (impl Chance + ?Sized),
        budget: &mut Budget,
    ) -> Result<Rolled<'_>, Error> {
        Ok(self.roll_from(&mut Drawn { chance, budget })?)
    }

    fn roll_from(&self, source: &mut impl Source) -> Result<Rolled<'_>, Problem> {
        Ok(match self {
            Self::Sum(sum) => Rolled::Sum(Side::roll(sum, source)?),
            Self::Check(left, comparison, right) => {
                Rolled::Check(Side::roll(left, source)?, *comparison, Side::roll(right, source)?)
            }
            Self::Custom(custom, terms) => custom.roll_from(terms, source)?,
            Self::Zones(count, die) => {
                let faces = (0..*count).map(|_| source.draw(Shape::Sides(die.sides())));
                Rolled::Zones(faces.collect::<Result<_, _>>()?, *die)
            }
        })
    }
}

impl CustomRoll {
    pub(super) fn roll_from<'r>(
        &'r self,
        expr: &'r Expr,
        source: &mut impl Source,
    ) -> Result<Rolled<'r>, Problem> {
        let (mut terms, mut side) = (Vec::new(), Side { expr, pools: Vec::new(), total: 0 });
        expr.visit_terms(&mut |term| terms.push(term));
        for term in terms {
            side.pools.push(Pool::roll(term, source)?);
            if !self.dice().goes_on(&side.faces()) {
                break;
            }
        }
        let reading = self.dice().read(&side.faces());
        Ok(Rolled::Custom(self, Side { total: reading.total, ..side }, reading))
    }
}

impl<'r> Side<'r> {
    pub(in crate::dice) fn roll(expr: &'r Expr, source: &mut impl Source) -> Result<Self, Problem> {
        let mut pools = Vec::new();
        let mut rolled = Ok(());
        expr.visit_terms(&mut |term| {
            rolled = rolled.and_then(|()| Pool::roll(term, source).map(|pool| pools.push(pool)));
        });
        rolled.and_then(|()| Self::add_up(expr, pools))
    }

    /// `pools` holds the terms of `expr`, from left to right.
    pub(in crate::dice) fn add_up(expr: &'r Expr, pools: Vec<Pool<'r>>) -> Result<Self, Problem> {
        let total = value_of(expr, &mut pools.iter())?;
        Ok(Self { expr, pools, total })
    }
}

impl Operator {
    pub fn apply(self, left: i64, right: i64) -> Result<i64, Problem> {
        let value = match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Extreme(End::Highest) => Some(left.max(right)),
            Self::Extreme(End::Lowest) => Some(left.min(right)),
            Self::DivideDown | Self::DivideUp if right == 0 => return Err(Problem::DivisionByZero),
            Self::DivideDown | Self::DivideUp => left.checked_div(right).map(|towards_zero| {
                let lost = (left % right).signum() * right.signum();
                towards_zero + if self == Self::DivideUp { lost.max(0) } else { lost.min(0) }
            }),
        };
        value.ok_or(Problem::Overflow)
    }
}

fn value_of(expr: &Expr, pools: &mut std::slice::Iter<Pool>) -> Result<i64, Problem> {
    match expr {
        Expr::Number(number) => Ok(*number),
        Expr::Dice(_) => Ok(pools.next().map_or(0, |pool| pool.value)),
        Expr::Negated(inner) => Operator::Subtract.apply(0, value_of(inner, pools)?),
        Expr::Bracketed(inner) | Expr::Tagged(inner, _) => value_of(inner, pools),
        Expr::Binary(operator, operands) => {
            operator.apply(value_of(&operands[0], pools)?, value_of(&operands[1], pools)?)
        }
    }
}
