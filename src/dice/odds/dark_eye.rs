//! The odds of a check in The Dark Eye, from all 8,000 ways in which its dice can fall.

use std::collections::BTreeMap;

use super::{Method, Odds, Total};
use crate::dice::roll::check::Check;

const WAYS: u32 = 20 * 20 * 20;

pub fn odds(check: Check) -> Odds {
    let mut ways = BTreeMap::<i64, u32>::new();
    for way in 0..WAYS {
        let faces = [way / 400, way / 20, way].map(|digit| digit % 20 + 1);
        *ways.entry(check.judge_dsa(&faces).points.unwrap_or_default()).or_default() += 1;
    }
    let share = |count: u32| f64::from(count) / f64::from(WAYS);
    let success = share(ways.range(0..).map(|(_, count)| count).sum());
    let total = |(value, count)| Total {
        value,
        chance: share(count),
        succeeding: if value < 0 { 0.0 } else { share(count) },
    };
    let totals = ways.into_iter().map(total).collect();
    Odds {
        method: Method::Computed,
        totals,
        success: Some(success),
        marks: Vec::new(),
        results: Vec::new(),
    }
}
