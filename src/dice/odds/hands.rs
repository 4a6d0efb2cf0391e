//! The method of last resort, for terms such as `4d6!kh3` whose dice vary in number or change again
//! after some were dropped. Its states are hands: the values of the standing dice, without order.

use std::collections::BTreeMap;

use super::dice::{Dice, kept_ranks};
use super::distribution::{Distribution, FAINTEST};
use super::meter::{ITEM, Meter, NEGLIGIBLE, Stop};
use crate::dice::notation::modifier::{Stage, steps};
use crate::dice::notation::syntax::Modifier;

/// Each hand is sorted.
type Hands = BTreeMap<Vec<i64>, f64>;

pub fn distribution(dice: &mut Dice) -> Result<Distribution, Stop> {
    let (term, steps) = (dice.term, Vec::from_iter(steps(dice.term.modifiers())));
    let (before, rest) =
        steps.split_at(steps.iter().take_while(|it| !it.modifier.selects()).count());
    let mut of_one_die = singles(&dice.fresh, dice.meter)?;
    for step in before {
        of_one_die = apply(&of_one_die, *step, dice)?;
    }
    // A die that a keep would drop from some of the dice is dropped from all of them too.
    let early_keep = rest.first().filter(|it| matches!(it.modifier, Modifier::Keep(..))).copied();
    let mut hands = empty_hand(1.0);
    for _ in 0..term.dice() {
        hands = join(&hands, &of_one_die, early_keep, dice.meter)?;
    }
    for step in rest {
        hands = apply(&hands, *step, dice)?;
    }
    let score = |hand: &[i64]| hand.iter().map(|value| term.score(*value)).sum();
    Ok(hands.iter().map(|(hand, chance)| (score(hand), *chance)).collect())
}

fn apply(hands: &Hands, step: Stage, dice: &mut Dice) -> Result<Hands, Stop> {
    if step.modifier.selects() {
        return join(hands, &empty_hand(1.0), Some(step), dice.meter);
    }
    let (mut changed, mut fates) = (Hands::new(), BTreeMap::new());
    for (hand, &chance) in hands {
        let mut outcomes = empty_hand(chance);
        for &value in hand {
            if !fates.contains_key(&value) {
                fates.extend([(value, fate_of(value, step, dice)?)]);
            }
            outcomes = join(&outcomes, &fates[&value], None, dice.meter)?;
        }
        add(&mut changed, outcomes);
    }
    Ok(changed)
}

/// The hands that one die can turn into.
fn fate_of(value: i64, step: Stage, dice: &mut Dice) -> Result<Hands, Stop> {
    let die = Distribution::certain(value);
    let (Modifier::Explode(how, _), true) = (step.modifier, step.modifier.adds_dice()) else {
        return singles(&dice.changed(&die, step)?, dice.meter);
    };
    let mut unfinished = singles(&die, dice.meter)?;
    if !step.acts_on(value) {
        return Ok(unfinished);
    }
    let (going_on, ending) = dice.extra_die(how, step)?;
    let (going_on, ending) = (singles(&going_on, dice.meter)?, singles(&ending, dice.meter)?);
    dice.meter.has_cut |= !going_on.is_empty();
    let mut finished = Hands::new();
    while unfinished.values().sum::<f64>() >= NEGLIGIBLE {
        add(&mut finished, join(&unfinished, &ending, None, dice.meter)?);
        unfinished = join(&unfinished, &going_on, None, dice.meter)?;
    }
    Ok(finished)
}

/// Every hand of one side together with every hand of the other, and then `selection`.
fn join(
    left: &Hands,
    right: &Hands,
    selection: Option<Stage>,
    meter: &mut Meter,
) -> Result<Hands, Stop> {
    let longest = |hands: &Hands| hands.keys().map(Vec::len).max().unwrap_or_default();
    meter.pay([left.len(), right.len(), longest(left) + longest(right) + ITEM, 6])?;
    // The budget allows fewer than a million pairs, so these add up to less than 1e-11.
    let too_rare = if meter.has_cut { NEGLIGIBLE / 100.0 } else { 0.0 };
    let mut joined = Hands::new();
    for (left, left_chance) in left {
        for (right, right_chance) in right.iter().filter(|it| left_chance * it.1 >= too_rare) {
            let mut hand = [&left[..], right].concat();
            hand.sort_unstable();
            let kept = kept_ranks(hand.len(), selection.as_slice());
            hand.truncate(kept.end);
            hand.drain(..kept.start);
            *joined.entry(hand).or_default() += (left_chance * right_chance).max(FAINTEST);
        }
    }
    Ok(joined)
}

fn singles(die: &Distribution, meter: &mut Meter) -> Result<Hands, Stop> {
    meter.pay([die.entries().len(), 6 * ITEM])?;
    Ok(die.entries().iter().map(|&(value, chance)| (vec![value], chance)).collect())
}

fn empty_hand(chance: f64) -> Hands {
    Hands::from([(Vec::new(), chance)])
}

fn add(hands: &mut Hands, more: Hands) {
    more.into_iter().for_each(|(hand, chance)| *hands.entry(hand).or_default() += chance);
}
