//! Where the evaluator gets its faces, and how many it may have.

use crate::dice::error::Problem;
use crate::dice::limits;
use crate::dice::notation::syntax::Shape;
use crate::platform::chance::Chance;

/// How many more dice a request may draw. It is what ends a long run of explosions.
#[derive(Debug)]
pub struct Budget(u32);

impl Default for Budget {
    fn default() -> Self {
        Self(limits::DICE_PER_REQUEST)
    }
}

impl Budget {
    pub fn spent(&self) -> u32 {
        limits::DICE_PER_REQUEST - self.0
    }
}

pub trait Source {
    fn draw(&mut self, shape: Shape) -> Result<i64, Problem>;
}

/// Chance, paid for from a budget.
pub struct Drawn<'a, C: ?Sized> {
    pub chance: &'a mut C,
    pub budget: &'a mut Budget,
}

impl<C: Chance + ?Sized> Source for Drawn<'_, C> {
    fn draw(&mut self, shape: Shape) -> Result<i64, Problem> {
        self.budget.0 = self.budget.0.checked_sub(1).ok_or(Problem::TooManyDice)?;
        Ok(match shape {
            Shape::Sides(sides) => self.chance.roll(sides).into(),
            Shape::Fate => i64::from(self.chance.roll(3)) - 2,
        })
    }
}

/// Faces that somebody read off real dice.
pub struct ByHand<'a>(pub &'a [i64]);

impl Source for ByHand<'_> {
    fn draw(&mut self, shape: Shape) -> Result<i64, Problem> {
        let face = *self.0.split_off_first().ok_or(Problem::TooFewFaces)?;
        if shape.faces().contains(&face) {
            Ok(face)
        } else {
            Err(Problem::ImpossibleFace(face, shape))
        }
    }
}
