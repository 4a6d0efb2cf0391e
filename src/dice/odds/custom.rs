//! The odds of a game's own dice, from every way in which they can fall.

use std::collections::BTreeMap;

use super::{Method, Odds, Total};
use crate::dice::Mark;
use crate::dice::custom::{CustomDice, Handful};

/// A chain of explosions that is less likely than this is left out.
const NEGLIGIBLE: f64 = 1e-16;

/// Faces, and the chance of these or of any that are read alike.
pub type Hand = (Vec<i64>, f64);

impl Handful {
    pub fn hands(self) -> Vec<Hand> {
        let top = i64::from(self.sides);
        if !self.explodes {
            return self.hands_among(&Vec::from_iter((1..=top).map(|face| (face, 1))));
        }
        let chances = std::iter::successors(Some(1.0 / top as f64), |it| Some(it / top as f64));
        let chains = chances.take_while(|it| *it > NEGLIGIBLE).enumerate();
        let ends = |(tops, chance)| {
            (1..top).map(move |last| ([vec![top; tops], vec![last]].concat(), chance))
        };
        chains.flat_map(ends).collect()
    }

    /// Each of `kinds` is a face, and the number of faces that it stands for.
    pub fn hands_among(self, kinds: &[(i64, u32)]) -> Vec<Hand> {
        let Some((&(face, alike), others)) = kinds.split_first() else {
            return Vec::from_iter((self.count == 0).then_some((Vec::new(), 1.0)));
        };
        let (mut hands, mut chance) = (Vec::new(), 1.0);
        for showing in 0..=self.count {
            let rest = Self { count: self.count - showing, ..self };
            for (mut faces, of_rest) in rest.hands_among(others) {
                faces.resize(self.count as usize, face);
                hands.push((faces, chance * of_rest));
            }
            chance *= f64::from(alike * rest.count) / f64::from(self.sides * (showing + 1));
        }
        hands
    }
}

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
