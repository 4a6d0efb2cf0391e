//! What modifiers do to the dice of a term. Every method of working out its odds builds on this.

use std::ops::Range;

use super::distribution::Distribution;
use super::meter::{ITEM, Meter, Stop};
use crate::dice::notation::modifier::Stage;
use crate::dice::notation::syntax::{End, Explosion, Modifier, Term};

/// The dice of a term.
pub struct Dice<'a> {
    pub term: &'a Term,
    /// A die that has just been thrown.
    pub fresh: Distribution,
    pub meter: &'a mut Meter,
}

impl Dice<'_> {
    /// The value of a die after a modifier that neither adds dice nor selects.
    pub fn changed(&mut self, die: &Distribution, step: Stage) -> Result<Distribution, Stop> {
        let modifier = step.modifier;
        self.meter.pay([die.entries().len() + self.fresh.entries().len(), 2 * ITEM])?;
        if modifier.condition().is_none() {
            return Ok(die.map(|value| modifier.clamp(value)));
        }
        let (met, others) = die.split(|value| step.acts_on(value));
        let (again, clear) = self.fresh.split(|face| step.acts_on(face));
        Ok(others.or(match modifier {
            Modifier::RerollOnce(_) => self.fresh.scaled(met.mass()),
            Modifier::Reroll(_) => clear.scaled(met.mass() / clear.mass()),
            _ => met.plus(&Distribution::chain(&again, clear, self.meter)?, self.meter)?,
        }))
    }

    /// The value of a die that an explosion adds: where it explodes in turn, and where it does not.
    pub fn extra_die(
        &mut self,
        how: Explosion,
        step: Stage,
    ) -> Result<(Distribution, Distribution), Stop> {
        self.meter.pay([self.fresh.entries().len(), ITEM])?;
        let (going_on, ending) =
            self.fresh.split(|face| how != Explosion::Once && step.acts_on(face));
        let loss = i64::from(how == Explosion::Penetrate);
        Ok((going_on.map(|face| face - loss), ending.map(|face| face - loss)))
    }
}

/// Which of `count` dice are left, when they are numbered from the lowest.
pub fn kept_ranks(count: usize, selections: &[Stage]) -> Range<usize> {
    selections.iter().fold(0..count, |kept, selection| {
        match selection.modifier.removes(kept.len()) {
            Some((End::Lowest, removed)) => kept.start + removed..kept.end,
            Some((End::Highest, removed)) => kept.start..kept.end - removed,
            None => kept,
        }
    })
}
