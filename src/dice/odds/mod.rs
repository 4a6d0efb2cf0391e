//! The chances of a roll with fair dice.
//!
//! They are computed: sums by convolution, keeping and dropping by dynamic programming. Every step
//! is paid for before it is taken, and a roll that cannot pay is sampled instead.

mod custom;
mod dark_eye;
mod dice;
mod distribution;
mod exact;
mod hands;
mod histogram;
mod meter;
mod ranks;
mod sample;
mod term;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use histogram::Bin;

use self::meter::Stop;
use super::{Error, Mark, Roll, Zone, ZoneDie};
use crate::dice::roll::check::Check;

/// For a check, the totals and marks are the left side's. For hit zones, the total is one die,
/// and in The Dark Eye the points left.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    pub method: Method,
    /// Never empty, and in ascending order.
    pub totals: Vec<Total>,
    pub success: Option<f64>,
    /// The marks that can occur, in their own order.
    pub marks: Vec<(Mark, f64)>,
    /// Further kinds of result that a game tells apart.
    pub results: Vec<(Mark, f64)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Computed,
    /// Computed, but without the chains of explosions that are too long to matter.
    ComputedWithoutTail,
    Sampled {
        rolls: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Total {
    pub value: i64,
    pub chance: f64,
    /// The chance of this total and a success together.
    pub succeeding: f64,
}

impl Odds {
    /// Fails if the roll can divide by zero or overflow. Takes a fraction of a second at most.
    pub fn of(roll: &Roll) -> Result<Self, Error> {
        match exact::odds(roll) {
            Ok(odds) => Ok(odds),
            Err(Stop::TooCostly) => sample::odds(roll),
            Err(Stop::Invalid(problem)) => Err(problem.into()),
        }
    }

    /// Those of a roll as the check that it is made for judges it.
    pub fn judged(roll: &Roll, check: Option<Check>) -> Result<Self, Error> {
        match check {
            Some(check) if check.counts_points() => Ok(dark_eye::odds(check)),
            Some(check) if check.roll() == *roll => Self::of(&check.with_decisive_target().roll()),
            _ => Self::of(roll),
        }
    }

    pub fn is_exact(&self) -> bool {
        !matches!(self.method, Method::Sampled { .. })
    }

    pub fn mean(&self) -> f64 {
        // After a long computation the chances miss 1 by a little, which large totals would magnify.
        let mass: f64 = self.totals.iter().map(|total| total.chance).sum();
        self.totals.iter().map(|total| total.value as f64 * total.chance).sum::<f64>() / mass
    }

    /// Whether a check can fail, even if too rarely to show in its chance of success.
    pub fn can_fail(&self) -> bool {
        self.totals.iter().any(|total| total.succeeding < total.chance * (1.0 - 1e-9))
    }

    /// For a roll of hit zones: the chance of each.
    pub fn zones(&self, die: ZoneDie) -> BTreeMap<Zone, f64> {
        let mut zones = BTreeMap::new();
        self.totals
            .iter()
            .for_each(|it| *zones.entry(Zone::of(it.value, die)).or_default() += it.chance);
        zones
    }

    /// The lowest and the highest total, where there are such and both are known.
    pub fn range(&self) -> Option<(i64, i64)> {
        (self.method == Method::Computed).then(|| self.range_without(0.0))
    }

    /// A range that holds at least 99.9% of all rolls.
    pub fn usual_range(&self) -> (i64, i64) {
        self.range_without(0.0005)
    }

    /// Leaves out up to `tail` at each end.
    fn range_without(&self, tail: f64) -> (i64, i64) {
        let end = |totals: &mut dyn Iterator<Item = &Total>| {
            let mut passed = 0.0;
            let mut inside = totals.skip_while(|total| {
                passed += total.chance;
                passed <= tail
            });
            inside.next().map_or(0, |total| total.value)
        };
        (end(&mut self.totals.iter()), end(&mut self.totals.iter().rev()))
    }
}
