//! Chances over whole numbers, and their arithmetic.

use super::meter::{ITEM, Meter, NEGLIGIBLE, Stop};
use crate::dice::notation::syntax::{Operator, Shape};

/// No possible value gets a smaller chance. The product of two is still a normal number, so the
/// ends of `1000d6` neither vanish from its range nor slow the processor down.
pub const FAINTEST: f64 = 1e-150;

/// The possible values in ascending order, each with its chance. The chances add up to less than 1
/// when it describes only some of the cases.
#[derive(Debug, Clone, Default)]
pub struct Distribution(Vec<(i64, f64)>);

impl Distribution {
    pub fn certain(value: i64) -> Self {
        Self(vec![(value, 1.0)])
    }

    pub fn of_die(shape: Shape, meter: &mut Meter) -> Result<Self, Stop> {
        let sides = shape.sides().unwrap_or(3);
        meter.pay([sides as usize, ITEM])?;
        Ok(Self(shape.faces().map(|face| (face, 1.0 / f64::from(sides))).collect()))
    }

    /// From the chances of consecutive values, which start at `lowest`.
    pub fn from_dense(lowest: i64, chances: &[f64]) -> Self {
        let mut entries = Vec::with_capacity(chances.len());
        let possible = chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0);
        entries.extend(possible.map(|(at, chance)| (lowest + at as i64, chance.max(FAINTEST))));
        Self(entries)
    }

    pub fn entries(&self) -> &[(i64, f64)] {
        &self.0
    }

    pub fn mass(&self) -> f64 {
        self.chance_that(|_| true)
    }

    pub fn chance_that(&self, test: impl Fn(i64) -> bool) -> f64 {
        self.0.iter().filter(|(value, _)| test(*value)).map(|(_, chance)| chance).sum()
    }

    /// The cases that pass the test, and the others.
    pub fn split(&self, test: impl Fn(i64) -> bool) -> (Self, Self) {
        let (passing, others) = self.0.iter().partition(|(value, _)| test(*value));
        (Self(passing), Self(others))
    }

    pub fn map(&self, change: impl Fn(i64) -> i64) -> Self {
        self.0.iter().map(|&(value, chance)| (change(value), chance)).collect()
    }

    pub fn scaled(&self, factor: f64) -> Self {
        self.0.iter().map(|&(value, chance)| (value, chance * factor)).collect()
    }

    /// The cases of both, which must exclude each other.
    pub fn or(self, other: Self) -> Self {
        self.0.into_iter().chain(other.0).collect()
    }

    /// The sum of two independent values.
    pub fn plus(&self, other: &Self, meter: &mut Meter) -> Result<Self, Stop> {
        self.combine(Operator::Add, other, meter)
    }

    pub fn combine(
        &self,
        operator: Operator,
        other: &Self,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let apply = |left, right| operator.apply(left, right).map_err(Stop::Invalid);
        if matches!(operator, Operator::Add | Operator::Subtract)
            && let (Some((low, high)), Some(ends)) = (self.ends_if_dense(), other.ends_if_dense())
        {
            meter.pay([width(low, high) + ITEM, width(ends.0, ends.1) + ITEM])?;
            let (mut right, mut ends) = (other.to_dense(ends), ends);
            if operator == Operator::Subtract {
                right.reverse();
                ends = (ends.1, ends.0);
            }
            // If neither end overflows, nothing between them does.
            apply(high, ends.1)?;
            let sums = convolve(&self.to_dense((low, high)), &right);
            return Ok(Self::from_dense(apply(low, ends.0)?, &sums).trimmed(meter));
        }
        meter.pay([self.0.len() + 1, other.0.len() + 1, 2 * ITEM])?;
        let pairs = self.0.iter().flat_map(|left| other.0.iter().map(move |right| (left, right)));
        pairs.map(|(left, right)| Ok((apply(left.0, right.0)?, left.1 * right.1))).collect()
    }

    /// The sum of `count` independent values, by repeated doubling.
    pub fn summed(&self, count: u32, meter: &mut Meter) -> Result<Self, Stop> {
        if count <= 1 {
            return Ok(if count == 1 { self.clone() } else { Self::certain(0) });
        }
        let half = self.summed(count / 2, meter)?;
        let even = half.plus(&half, meter)?;
        if count.is_multiple_of(2) { Ok(even) } else { even.plus(self, meter) }
    }

    /// The sum of any number of cases from `going_on`, and then one from `ending`.
    pub fn chain(going_on: &Self, ending: Self, meter: &mut Meter) -> Result<Self, Stop> {
        // Each round doubles the length of the chains that are covered.
        let (mut covered, mut longer) = (ending, going_on.clone());
        while longer.mass() >= NEGLIGIBLE {
            covered = covered.plus(&longer, meter)?.or(covered);
            if longer.mass().powi(2) < NEGLIGIBLE {
                break;
            }
            longer = longer.plus(&longer, meter)?;
        }
        meter.has_cut |= !going_on.0.is_empty();
        Ok(covered.trimmed(meter))
    }

    /// Once a tail is cut no range is promised, so values that could never matter need not be
    /// carried along. That keeps the sum of many exploding dice narrow enough to compute.
    fn trimmed(mut self, meter: &Meter) -> Self {
        if meter.has_cut {
            self.0.retain(|(_, chance)| *chance >= NEGLIGIBLE * 1e-9);
        }
        self
    }

    /// The lowest and highest value, unless most of the numbers between them are impossible.
    fn ends_if_dense(&self) -> Option<(i64, i64)> {
        let (low, high) = (self.0.first()?.0, self.0.last()?.0);
        (high.abs_diff(low) <= 8 * self.0.len() as u64).then_some((low, high))
    }

    fn to_dense(&self, (low, high): (i64, i64)) -> Vec<f64> {
        let mut chances = vec![0.0; width(low, high)];
        self.0.iter().for_each(|&(value, chance)| chances[value.abs_diff(low) as usize] = chance);
        chances
    }
}

/// In any order. The chances of equal values are added up.
impl FromIterator<(i64, f64)> for Distribution {
    fn from_iter<I: IntoIterator<Item = (i64, f64)>>(entries: I) -> Self {
        let possible = entries.into_iter().filter(|(_, chance)| *chance > 0.0);
        let mut entries: Vec<_> = possible.map(|(value, it)| (value, it.max(FAINTEST))).collect();
        entries.sort_by_key(|(value, _)| *value);
        entries.dedup_by(|next, kept| {
            let is_same = next.0 == kept.0;
            kept.1 += if is_same { next.1 } else { 0.0 };
            is_same
        });
        Self(entries)
    }
}

/// Adds `source`, times `factor`, to the start of `target`.
pub fn add_scaled(target: &mut [f64], source: &[f64], factor: f64) {
    target.iter_mut().zip(source).for_each(|(sum, chance)| *sum += chance * factor);
}

fn convolve(left: &[f64], right: &[f64]) -> Vec<f64> {
    let (short, long) = if left.len() < right.len() { (left, right) } else { (right, left) };
    let mut sums = vec![0.0; left.len() + right.len() - 1];
    for (shift, &chance) in short.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        add_scaled(&mut sums[shift..], long, chance);
    }
    sums
}

fn width(low: i64, high: i64) -> usize {
    high.abs_diff(low) as usize + 1
}
