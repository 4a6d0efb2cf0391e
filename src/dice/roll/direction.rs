//! Whether a high face raises a total or lowers it.

use super::outcome::Side;
use crate::dice::notation::syntax::{Comparison, Condition, Expr, Operator, Plain, Term};

impl Expr {
    /// For each dice term from left to right: 1 if its high faces raise the total, -1 if they lower
    /// it, as in `20 - 1d20`, and 0 if they do neither.
    pub(in crate::dice) fn directions(&self) -> Vec<i64> {
        let mut directions = Vec::new();
        self.add_directions(1, &mut directions);
        directions
    }

    fn add_directions(&self, sign: i64, directions: &mut Vec<i64>) {
        match self {
            Self::Number(_) => {}
            Self::Dice(term) => directions.push(sign * term.direction()),
            Self::Negated(inner) => inner.add_directions(-sign, directions),
            Self::Bracketed(inner) | Self::Tagged(inner, _) => {
                inner.add_directions(sign, directions)
            }
            Self::Binary(operator, operands) => {
                let [left, right] = &**operands;
                let (of_left, of_right) = match operator {
                    Operator::Add | Operator::Extreme(_) => (1, 1),
                    Operator::Subtract => (1, -1),
                    Operator::Multiply => (right.sign(), left.sign()),
                    Operator::DivideDown | Operator::DivideUp => (right.sign(), -left.sign()),
                };
                left.add_directions(sign * of_left, directions);
                right.add_directions(sign * of_right, directions);
            }
        }
    }

    /// A sum with dice in it is taken to be positive.
    fn sign(&self) -> i64 {
        match self {
            Self::Number(number) => number.signum(),
            Self::Dice(_) => 1,
            Self::Negated(inner) => -inner.sign(),
            Self::Bracketed(inner) | Self::Tagged(inner, _) => inner.sign(),
            Self::Binary(
                Operator::Multiply | Operator::DivideDown | Operator::DivideUp,
                operands,
            ) => operands[0].sign() * operands[1].sign(),
            Self::Binary(..) if self.first_term().is_some() => 1,
            Self::Binary(..) => {
                Side::add_up(self, Vec::new()).map_or(0, |side| side.total.signum())
            }
        }
    }
}

impl Term {
    fn direction(&self) -> i64 {
        match self {
            Self::Plain(Plain { hit: Some(Condition(comparison, _)), .. }) => {
                if *comparison == Comparison::Equal { 1 } else { comparison.direction() }
            }
            _ => 1,
        }
    }
}

impl Comparison {
    /// Whether it wants its left side high (1), low (-1) or neither.
    pub(in crate::dice) fn direction(self) -> i64 {
        match self {
            Self::Greater | Self::AtLeast => 1,
            Self::Less | Self::AtMost => -1,
            Self::Equal => 0,
        }
    }
}
