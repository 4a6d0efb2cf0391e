//! The odds of a game's own dice, from every way in which they can fall.

use std::collections::BTreeMap;

use super::{Method, Odds, Total};
use crate::dice::Mark;
use crate::dice::custom::{CustomDice, Hand};

pub(super) fn odds(dice: &dyn CustomDice) -> Odds {
    let handfuls = dice.handfuls();
    let hands =
        Vec::from_iter(handfuls.iter().enumerate().map(|(place, it)| dice.hands(place, *it)));
    let (mut totals, mut marks, mut results) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    each_way(dice, &hands, &mut Vec::new(), 1.0, &mut |faces, chance| {
        let reading = dice.read(faces);
        let total = Total { value: reading.total, chance: 0.0, succeeding: 0.0 };
        let total = totals.entry(reading.total).or_insert(total);
        total.chance += chance;
        total.succeeding += if reading.success == Some(true) { chance } else { 0.0 };
        for (kind, chances) in [(reading.mark, &mut marks), (dice.result(&reading), &mut results)] {
            if let Some(kind) = kind {
                *chances.entry(Mark::Custom(kind)).or_insert(0.0) += chance;
            }
        }
    });
    let has_a_tail = handfuls.iter().any(|it| it.explodes);
    Odds {
        method: if has_a_tail { Method::ComputedWithoutTail } else { Method::Computed },
        success: dice.target().map(|_| totals.values().map(|it| it.succeeding).sum()),
        totals: totals.into_values().collect(),
        marks: marks.into_iter().collect(),
        results: results.into_iter().collect(),
    }
}

fn each_way(
    dice: &dyn CustomDice,
    hands: &[Vec<Hand>],
    drawn: &mut Vec<Vec<i64>>,
    chance: f64,
    count: &mut dyn FnMut(&[Vec<i64>], f64),
) {
    let Some(next) = hands.get(drawn.len()).filter(|_| drawn.is_empty() || dice.goes_on(drawn))
    else {
        return count(drawn, chance);
    };
    for (faces, of_these) in next {
        drawn.push(faces.clone());
        each_way(dice, hands, drawn, chance * of_these, count);
        drawn.pop();
    }
}
