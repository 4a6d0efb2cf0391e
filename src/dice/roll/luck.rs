//! How dice have fallen beside fair ones, and whether chance explains the difference.
//!
//! Both verdicts call fair dice unusual about one time in twenty.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use super::outcome::{Outcome, Rolled};

/// With fewer, a bell curve describes their sum too badly.
const FEWEST_ROLLS: u32 = 5;
const FEWEST_DICE: u64 = 10;
/// Half of all fair runs stay within this many standard deviations, 95% and 97.5% within the next.
const HALF: f64 = 0.674;
const ALL_BUT_1_IN_20: f64 = 1.960;
const ALL_BUT_1_IN_40: f64 = 2.241;

/// How far some rolls fell in their roller's favour. Each roll weighs about the same, however many
/// dice it has, and low faces are the lucky ones where a roll wants them. This form is stored.
#[derive(Debug, Clone, Copy, PartialEq, Default, Serialize, Deserialize)]
pub struct Luck {
    /// Fair dice give 0 on average, with the variance beside it.
    score: f64,
    variance: f64,
    rolls: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fortune {
    TooFewRolls,
    UnusuallyBad,
    Bad,
    Average,
    Good,
    UnusuallyGood,
}

/// What the counts of a die's faces say of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fairness {
    TooFewDice,
    Normal,
    High,
    Low,
    /// The mean is as it should be, but some faces come far more often than others.
    Uneven,
}

impl Luck {
    pub fn of(outcome: &Outcome) -> Self {
        let wants_low = outcome.request.check.is_some_and(|check| check.counts_points());
        let mut luck = Self::default();
        for (part, rolls) in outcome.parts() {
            // The dice that were asked for, not those that came: explosions would bias the score.
            let weight = 1.0 / f64::from(part.roll.dice().max(1));
            let mut directions = None;
            for rolled in rolls {
                let directions = directions.get_or_insert_with(|| directions_of(rolled, wants_low));
                luck += Self::of_roll(rolled, directions, weight);
            }
        }
        luck
    }

    pub fn fortune(self) -> Fortune {
        match self.score / self.variance.sqrt() {
            _ if self.rolls < FEWEST_ROLLS => Fortune::TooFewRolls,
            deviations if deviations > ALL_BUT_1_IN_20 => Fortune::UnusuallyGood,
            deviations if deviations > HALF => Fortune::Good,
            deviations if deviations < -ALL_BUT_1_IN_20 => Fortune::UnusuallyBad,
            deviations if deviations < -HALF => Fortune::Bad,
            _ => Fortune::Average,
        }
    }

    fn of_roll(rolled: &Rolled, directions: &[i64], weight: f64) -> Self {
        let mut luck = Self::default();
        let pools = rolled.sides().flat_map(|side| &side.pools);
        for (place, (pool, &direction)) in pools.zip(directions).enumerate() {
            let (lowest, highest) = pool.term.shape().faces().into_inner();
            if direction != 0 && lowest < highest {
                let sides = (highest - lowest + 1) as f64;
                let faces = pool.dice.iter().filter_map(|die| match rolled {
                    Rolled::Custom(custom, ..) => custom.dice().fortune(place, die.face),
                    _ => Some(die.face - lowest + 1),
                });
                let deviations = faces.clone().map(|face| deviation(face as f64, sides));
                luck.score += direction as f64 * weight.sqrt() * deviations.sum::<f64>();
                luck.variance += weight * faces.count() as f64;
                luck.rolls = 1;
            }
        }
        luck
    }
}

impl AddAssign for Luck {
    fn add_assign(&mut self, more: Self) {
        self.score += more.score;
        self.variance += more.variance;
        self.rolls += more.rolls;
    }
}

impl Fairness {
    /// `counts` says how often each face was shown, from 1 up.
    pub fn of(counts: &[u64]) -> Self {
        let (sides, dice) = (counts.len() as f64, counts.iter().sum::<u64>());
        if dice < FEWEST_DICE {
            return Self::TooFewDice;
        }
        let by_face =
            counts.iter().zip(1..).map(|(&n, face)| n as f64 * deviation(face.into(), sides));
        let (drift, expected) = (by_face.sum::<f64>() / (dice as f64).sqrt(), dice as f64 / sides);
        // Two independent tests share the one time in twenty, where there is enough for the second.
        let tests_spread = sides > 2.0 && expected >= 2.0;
        if drift.abs() > if tests_spread { ALL_BUT_1_IN_40 } else { ALL_BUT_1_IN_20 } {
            return if drift > 0.0 { Self::High } else { Self::Low };
        }
        let chi_squared: f64 =
            counts.iter().map(|&n| (n as f64 - expected).powi(2) / expected).sum();
        let is_uneven = tests_spread && chi_squared - drift.powi(2) > rare_chi_squared(sides - 2.0);
        if is_uneven { Self::Uneven } else { Self::Normal }
    }
}

/// For each term of a roll, whether its high faces help the roller. The other side's dice do not.
fn directions_of(rolled: &Rolled, wants_low: bool) -> Vec<i64> {
    let wanted = match rolled {
        Rolled::Check(_, comparison, _) => comparison.direction(),
        _ if wants_low => -1,
        _ => 1,
    };
    let sides = rolled.sides().zip([wanted, -wanted]);
    sides
        .flat_map(|(side, sign)| side.expr.directions().into_iter().map(move |it| sign * it))
        .collect()
}

/// How many standard deviations a face lies above the mean of its die.
fn deviation(face: f64, sides: f64) -> f64 {
    (face - (sides + 1.0) / 2.0) / ((sides * sides - 1.0) / 12.0).sqrt()
}

/// What fair dice exceed one time in forty, by Wilson and Hilferty's approximation.
fn rare_chi_squared(degrees_of_freedom: f64) -> f64 {
    let variance = 2.0 / (9.0 * degrees_of_freedom);
    degrees_of_freedom * (1.0 - variance + ALL_BUT_1_IN_20 * variance.sqrt()).powi(3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::parse;
    use crate::platform::chance::{Chance, Scripted, Seeded};

    const RUNS: usize = 2_000;

    fn fortune(texts: &[&str], rolls: usize, chance: &mut impl Chance) -> Fortune {
        let requests = Vec::from_iter(texts.iter().map(|text| parse(text).unwrap()));
        let mut luck = Luck::default();
        for request in requests.iter().cycle().take(rolls) {
            luck += Luck::of(&request.roll(chance).unwrap());
        }
        luck.fortune()
    }

    #[track_caller]
    fn assert_about_one_in_twenty(case: &str, mut is_unusual: impl FnMut() -> bool) {
        let share = (0..RUNS).filter(|_| is_unusual()).count() as f64 / RUNS as f64;
        println!("{case}: {share}");
        assert!((0.03..0.07).contains(&share), "{case}: {share}");
    }

    #[test]
    fn a_fair_evening_is_called_unusual_about_one_time_in_twenty() {
        let mixed = ["3i+8 >= 16", "2d6+3", "dsa5 12/13/14 7", "8d6!", "d100 <= 40", "4dF"];
        let mut chance = Seeded::new(1);
        for (texts, rolls) in [(&["d20"][..], 5), (&["d20"], 40), (&["d6!"], 20), (&mixed, 24)] {
            assert_about_one_in_twenty(&format!("{rolls} of {texts:?}"), || {
                let fortune = fortune(texts, rolls, &mut chance);
                matches!(fortune, Fortune::UnusuallyGood | Fortune::UnusuallyBad)
            });
        }
    }

    #[test]
    fn a_fair_die_is_called_unusual_about_one_time_in_twenty() {
        let mut chance = Seeded::new(2);
        for (sides, dice) in
            [(2, 200), (3, 90), (6, 12), (6, 120), (20, 10), (20, 40), (20, 300), (100, 200)]
        {
            assert_about_one_in_twenty(&format!("{dice}d{sides}"), || {
                let mut counts = vec![0; sides as usize];
                (0..dice).for_each(|_| counts[chance.roll(sides) as usize - 1] += 1);
                Fairness::of(&counts) != Fairness::Normal
            });
        }
    }

    #[test]
    fn loaded_dice_are_noticed() {
        assert_eq!(Fairness::of(&[10, 10, 10, 10, 20, 40]), Fairness::High);
        assert_eq!(Fairness::of(&[40, 20, 10, 10, 10, 10]), Fairness::Low);
        assert_eq!(Fairness::of(&[40, 5, 5, 5, 5, 40]), Fairness::Uneven);
        assert_eq!(Fairness::of(&[0, 0, 0, 0, 0, 9]), Fairness::TooFewDice);
    }

    #[test]
    fn low_faces_are_lucky_where_a_roll_wants_them() {
        let with_twos = |text| fortune(&[text], 6, &mut Scripted::new([2; 60]));
        for text in [
            "dsa4 12/13/14 7",
            "d20 <= 12",
            "12 >= d20",
            "20 - d20",
            "d20 * (1 - 2)",
            "100 / d20",
            "5d20t<=4",
        ] {
            assert_eq!(with_twos(text), Fortune::UnusuallyGood, "{text}");
        }
        for text in ["d20", "3i + 8 >= 16", "20 - d20 < 5", "5 - (3 - d20)"] {
            assert_eq!(with_twos(text), Fortune::UnusuallyBad, "{text}");
        }
        assert_eq!(with_twos("d20 > d20"), Fortune::Average);
        for text in ["3z", "7", "d1", "d20 = 2"] {
            assert_eq!(with_twos(text), Fortune::TooFewRolls, "{text}");
        }
    }
}
