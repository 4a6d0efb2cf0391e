//! An estimate, from rolling many times.

use std::collections::BTreeMap;

use super::{Method, Odds, Total};
use crate::dice::{Budget, Error, Roll};
use crate::platform::chance::Seeded;

const MAX_ROLLS: u32 = 100_000;
/// Dice drawn, each counted again for every modifier that may look at it.
const MAX_WORK: usize = 5_000_000;

pub fn odds(roll: &Roll) -> Result<Odds, Error> {
    // The same question gets the same estimate.
    let mut chance = Seeded::new(0);
    let mut most_modifiers = 0;
    roll.visit_terms(&mut |term| most_modifiers = most_modifiers.max(term.modifiers().len()));
    let arithmetic = roll.to_string().len();

    let (mut totals, mut marks) = (BTreeMap::<_, (u32, u32)>::new(), BTreeMap::<_, u32>::new());
    let (mut rolls, mut work) = (0, 0);
    while rolls < MAX_ROLLS && work < MAX_WORK {
        let mut budget = Budget::default();
        let rolled = roll.roll(&mut chance, &mut budget)?;
        let (seen, succeeded) = totals.entry(rolled.total().unwrap_or_default()).or_default();
        *seen += 1;
        *succeeded += u32::from(rolled.success() == Some(true));
        rolled.marks().into_iter().for_each(|mark| *marks.entry(mark).or_default() += 1);
        rolls += 1;
        work += budget.spent() as usize * (1 + most_modifiers) + arithmetic;
    }

    let share = |count: u32| f64::from(count) / f64::from(rolls);
    let successes = totals.values().map(|(_, succeeded)| succeeded).sum();
    let total = |(value, (seen, won))| Total { value, chance: share(seen), succeeding: share(won) };
    Ok(Odds {
        results: Vec::new(),
        method: Method::Sampled { rolls },
        totals: totals.into_iter().map(total).collect(),
        success: matches!(roll, Roll::Check(..)).then(|| share(successes)),
        marks: marks.into_iter().map(|(mark, count)| (mark, share(count))).collect(),
    })
}
