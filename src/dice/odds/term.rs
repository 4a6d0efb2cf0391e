//! The distribution of one dice term, by the cheapest method that its modifiers allow.

use super::dice::{Dice, kept_ranks};
use super::distribution::Distribution;
use super::meter::{ITEM, Meter, Stop};
use super::{hands, ranks};
use crate::dice::notation::modifier::{Stage, steps};
use crate::dice::notation::syntax::{Modifier, Term};

pub fn distribution(term: &Term, meter: &mut Meter) -> Result<Distribution, Stop> {
    let mut dice = Dice { term, fresh: Distribution::of_die(term.shape(), meter)?, meter };
    let value = dice.value()?;
    Ok(match *term {
        Term::Shadowrun { limit: Some(limit), .. } => value.map(|hits| hits.min(limit.into())),
        _ => value,
    })
}

impl Dice<'_> {
    fn value(&mut self) -> Result<Distribution, Stop> {
        let (term, steps) = (self.term, Vec::from_iter(steps(self.term.modifiers())));
        let Some(first) = steps.iter().position(|it| it.modifier.selects()) else {
            return self.score(self.fresh.clone(), &steps)?.summed(term.dice(), self.meter);
        };
        let (before, rest) = steps.split_at(first);
        let (selections, after) =
            rest.split_at(rest.iter().take_while(|it| it.modifier.selects()).count());
        let kept = kept_ranks(term.dice() as usize, selections);
        let only_clamps =
            after.iter().all(|it| matches!(it.modifier, Modifier::Min(_) | Modifier::Max(_)));
        let one_is_left = kept.len() == 1 && !after.iter().any(|it| it.modifier.selects());
        if before.iter().any(|it| it.modifier.adds_dice()) || !(only_clamps || one_is_left) {
            return hands::distribution(self);
        }
        let die = before.iter().try_fold(self.fresh.clone(), |die, it| self.changed(&die, *it))?;
        if one_is_left {
            let counted = ranks::single(&die, term.dice() as usize, kept.start, self.meter)?;
            return self.score(counted, after);
        }
        let score =
            |value| term.score(after.iter().fold(value, |value, it| it.modifier.clamp(value)));
        ranks::sum(&die, term.dice() as usize, kept, score, self.meter)
    }

    /// What one die adds to the term, with the dice that it causes. No modifier may select.
    fn score(&mut self, die: Distribution, steps: &[Stage]) -> Result<Distribution, Stop> {
        self.meter.pay([die.entries().len() + 10, ITEM])?;
        let Some((&step, later)) = steps.split_first() else {
            return Ok(die.map(|value| self.term.score(value)));
        };
        let (Modifier::Explode(how, _), true) = (step.modifier, step.modifier.adds_dice()) else {
            let die = self.changed(&die, step)?;
            return self.score(die, later);
        };
        let (going_on, ending) = self.extra_die(how, step)?;
        let (going_on, ending) = (self.score(going_on, later)?, self.score(ending, later)?);
        let extra = Distribution::chain(&going_on, ending, self.meter)?;
        let (exploding, others) = die.split(|value| step.acts_on(value));
        let exploded = self.score(exploding, later)?.plus(&extra, self.meter)?;
        Ok(exploded.or(self.score(others, later)?))
    }
}
