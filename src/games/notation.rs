//! Dice notation with the dice that games bring along, and what those share in reading it.

use std::str::FromStr;
use std::sync::LazyLock;

use regex::Captures;

use super::{GAMES, pattern};
use crate::dice::check::MAX_NUMBER;
use crate::dice::custom::Notation;
use crate::dice::{self, Error, Mechanic, Request};

static NOTATIONS: LazyLock<Vec<&Notation>> = LazyLock::new(|| {
    let custom = |mechanic| if let Mechanic::Custom(it) = mechanic { Some(it) } else { None };
    GAMES.iter().filter_map(|game| custom(game.mechanic?)).collect()
});

/// Reads a text as a user typed it. Macros must have been expanded before.
pub fn parse(text: &str) -> Result<Request, Error> {
    dice::parse_among(text, &NOTATIONS)
}

/// Reads what was stored, and guesses at nothing.
pub fn parse_strictly(text: &str) -> Result<Request, Error> {
    dice::parse_strictly_among(text, &NOTATIONS)
}

/// The number that a pattern's group holds: `Some(None)` without the group, and `None` if it is too large.
pub(super) fn optional<T: FromStr>(found: &Captures, group: &str) -> Option<Option<T>> {
    found.name(group).map(|it| it.as_str().replace(' ', "").parse()).transpose().ok()
}

/// The same for a target or a difficulty, which is at least 1.
pub(super) fn target(found: &Captures) -> Option<Option<i32>> {
    optional(found, "target").filter(|it| it.is_none_or(|it| (1..=MAX_NUMBER).contains(&it)))
}

/// The sum of the signed numbers in these groups, unless it is too large.
pub(super) fn sum_of(found: &Captures, groups: &[&str]) -> Option<i32> {
    let texts = groups.iter().filter_map(|it| found.name(it));
    let numbers = texts.flat_map(|it| pattern!(r"[+-] *\d+").find_iter(it.as_str()));
    let sum =
        numbers.map(|it| it.as_str().replace(' ', "").parse::<i16>().ok().map(i32::from)).sum();
    Option::filter(sum, |it: &i32| it.abs() <= MAX_NUMBER)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::odds::Odds;
    use crate::dice::{Problem, Roll};
    use crate::games::sheet::lines;
    use crate::platform::chance::Seeded;
    use crate::platform::i18n::Language;

    #[test]
    fn each_spelling_reads_as_one_that_reads_back() {
        for (typed, read) in [
            ("cc <= 50", "CC<=50"),
            ("CC(2)<=50", "CC2<=50"),
            ("CC+1<=70 H", "CC1<=70h"),
            ("spot hidden: CC<=70 extreme penalty", "CC-1<=70e # spot hidden"),
            ("CC<=50 hide; 1d6", ""),
            ("CC<=50; 1d6 # sanity", "CC<=50; 1d6 # sanity"),
            ("VTM 7 h 2 + 1 vs 3", "vtm8h2 >= 3"),
            ("3VMI7H2", "vtm7h2 >= 3"),
            ("3VMF5+2", "vtm7h2 >= 3"),
            ("vtm5h2 kept 10,7/1,6 >= 3", "vtm5h2 kept 10,7/1,6 >= 3"),
            ("rouse check", "rouse"),
            ("rouse the guard 1d20+5", "1d20 + 5 # rouse the guard"),
            ("sw 8 + 1 - 2 >= 6 shooting", "sw8-1 >= 6 # shooting"),
            ("s12w10t6+2", "sw12w10+2 >= 6"),
            ("3x e6", "3(e6)"),
            ("sw 1d20", "1d20 # sw"),
            ("sw8 >= 6+2", ""),
            ("dheart + 2 + d6 >= 15 advantage", "dheart+2+1d6 adv >= 15"),
            ("dheart adv dis adv", "dheart adv"),
            ("dheart+2+2d6", ""),
            ("CC<=50 advantage", ""),
            ("CC<=50 mit Strafwürfel", "CC-1<=50"),
            ("CC<=50 Bonuswürfel", "CC1<=50"),
            ("dheart+2 experience", ""),
            ("sw8 extra", ""),
        ] {
            let request = parse(typed).ok();
            assert_eq!(
                request.as_ref().map(Request::to_string).unwrap_or_default(),
                read,
                "{typed}"
            );
            assert_eq!(parse_strictly(read).ok(), request, "{typed}");
        }
    }

    #[test]
    fn a_number_out_of_range_is_refused_with_an_example_that_works() {
        for typed in [
            "CC<=0",
            "CC<=1000",
            "CC3<=50",
            "CC<=50h e",
            "vtm0",
            "1000vmi7",
            "vtm31h1",
            "vtm7h6",
            "vtm7h2 >= 0",
            "vtm7h2 kept 1/1,1",
            "sw7",
            "sw8w5",
            "sw8+99999",
            "dheart+1000",
            "dheart+d100",
            "CC<=99999999999999999999",
        ] {
            let Problem::OutOfRange(game) = parse(typed).unwrap_err().problem else {
                panic!("{typed}")
            };
            assert_eq!(parse_strictly(game.example).unwrap().to_string(), game.example);
        }
    }

    #[test]
    fn what_was_a_roll_stays_one_and_offers_the_games_own() {
        for (typed, rolled, offer) in [
            ("d100<=60 hard", "1d100 <= 60", "CC<=60h"),
            ("d100 <= 60 listen with a bonus die", "1d100 <= 60", "CC1<=60 # listen"),
            ("s6+2", "1s + 2", "sw6+2"),
        ] {
            let request = parse(typed).unwrap();
            assert_eq!(
                (&*request.notation(), request.typed.offers().next()),
                (rolled, Some(offer))
            );
        }
        assert_eq!(parse("+d% <= 60").unwrap_err().offers, ["CC1<=60"]);
        assert!(parse("d100<=60 listen").unwrap().typed.notes.is_empty());
    }

    /// The odds group faces and cut chains short, where a roll knows nothing of either.
    #[test]
    fn the_odds_are_those_of_the_dice_that_are_rolled() {
        const ROLLS: u32 = 20_000;
        for text in [
            "CC-2<=45",
            "vtm6h3 >= 4",
            "vtm5h1 kept 10,6/10 >= 6",
            "sw4-1",
            "e6+3 best 2",
            "dheart+1+1d4 dis >= 12",
        ] {
            let (request, mut chance) = (parse(text).unwrap(), Seeded::new(7));
            let odds = Odds::of(&request.parts[0].roll).unwrap();
            let rolled = Vec::from_iter(
                (0..ROLLS).map(|_| request.roll(&mut chance).unwrap().rolls.remove(0)),
            );
            let is_near = |chance: f64, count: usize| {
                (chance - count as f64 / f64::from(ROLLS)).abs() < 0.012
            };
            assert!(
                (odds.totals.iter().map(|it| it.chance).sum::<f64>() - 1.0).abs() < 1e-12,
                "{text}"
            );
            assert!(
                is_near(
                    odds.success.unwrap(),
                    rolled.iter().filter(|it| it.success() == Some(true)).count()
                ),
                "{text}"
            );
            for (mark, chance) in odds.marks {
                assert!(
                    is_near(chance, rolled.iter().filter(|it| it.marks() == [mark]).count()),
                    "{text}: {mark:?}"
                );
            }
        }
        let success =
            |text| Odds::of(&parse(text).unwrap().parts[0].roll).unwrap().success.unwrap();
        for (text, chance) in [
            ("CC1<=50", 0.75),
            ("vtm3h1 >= 1", 0.875),
            ("sw8", 0.8125),
            ("dheart >= 25", 1.0 / 12.0),
        ] {
            assert!((success(text) - chance).abs() < 1e-12, "{text}");
        }
    }

    #[test]
    fn the_example_sheet_of_each_such_game_has_its_dice_and_survives_an_export() {
        for &game in GAMES.iter().filter(|it| matches!(it.mechanic, Some(Mechanic::Custom(_)))) {
            for &language in Language::ALL.iter() {
                let mut sheet =
                    lines::read(&(game.words.sheet_example)(language), "A", game).unwrap();
                assert!(matches!(
                    sheet.values.rolls[0].dice.request().unwrap().single(),
                    Some(Roll::Custom(..))
                ));
                for counter in sheet.counters() {
                    sheet.track(&counter, 1);
                }
                let read = lines::read(&lines::write(&sheet), "", game).unwrap();
                assert_eq!(
                    (read.counters(), read.values.rolls.len()),
                    (sheet.counters(), sheet.values.rolls.len()),
                    "{game}"
                );
            }
        }
    }
}
