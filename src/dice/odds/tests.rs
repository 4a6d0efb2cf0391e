//! The computed odds against published values, and against the evaluator itself.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::{Method, Odds};
use crate::dice::tests::{enumerate, generate};
use crate::dice::{Mark, Problem, Roll, parse};

fn roll(text: &str) -> Roll {
    parse(text).unwrap().parts.remove(0).roll
}

fn odds(text: &str) -> Odds {
    Odds::of(&roll(text)).unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
}

/// Compares with every way that the dice can fall, but for ways rarer than `rarest`.
#[track_caller]
fn assert_agrees_with_the_evaluator(roll: &Roll, rarest: f64) {
    let mut expected = BTreeMap::<String, f64>::new();
    let mut can_fail = false;
    let unexplored = enumerate::every_way(roll, rarest, |rolled, chance| {
        let Ok(rolled) = rolled else { return can_fail = true };
        let total = rolled.total().unwrap();
        let mut events = vec![format!("{total}")];
        if rolled.success() == Some(true) {
            events.extend([format!("{total} succeeds"), "success".into()]);
        }
        events.extend(rolled.marks().iter().map(|mark| format!("{mark:?}")));
        events.into_iter().for_each(|event| *expected.entry(event).or_default() += chance);
    });
    assert!(unexplored < 1e-3, "{roll}: {unexplored} is unexplored");
    let Ok(odds) = Odds::of(roll) else { return assert!(can_fail, "{roll} cannot fail") };
    assert!(odds.is_exact() && !can_fail, "{roll}");

    let mut found = BTreeMap::from([("success".to_owned(), odds.success.unwrap_or_default())]);
    for total in &odds.totals {
        found.insert(total.value.to_string(), total.chance);
        found.insert(format!("{} succeeds", total.value), total.succeeding);
        let is_known = expected.contains_key(&total.value.to_string());
        assert!(is_known || unexplored > 0.0, "{roll} cannot be {}", total.value);
    }
    found.extend(odds.marks.iter().map(|(mark, chance)| (format!("{mark:?}"), *chance)));
    for event in found.keys().chain(expected.keys()) {
        let [found, expected] = [&found, &expected].map(|it| it.get(event).copied().unwrap_or(0.0));
        let allowed = -1e-10..=unexplored + 1e-10;
        assert!(allowed.contains(&(found - expected)), "{roll}, {event}: {found}, not {expected}");
    }
}

proptest! {
    #![proptest_config(generate::seeded(300))]

    #[test]
    fn small_rolls_agree_with_complete_enumeration(text in generate::small_roll()) {
        if let Ok(request) = parse(&text) {
            assert_agrees_with_the_evaluator(&request.parts[0].roll, 0.0);
        }
    }
}

#[test]
fn endless_rolls_agree_with_enumeration_as_far_as_it_goes() {
    let rolls = "2d4!; 2d4!!; 2d4!p; d6!>=5; 2d4r1; d5r<3min4; 2d4!t3f1; 2d4!!kh1; 2d4kh1!; 3d4!kh2; \
        2d4!dl1; 2d4!pkl1; 3d4kh2!; 3d4!!kh2max6; d4!r1; d5!5!1; 2d4min4!; 2dF!; 2s!@2 >= 1; 2d4!!ro>4; \
        d4r1r4; 2d4ro1ro2kh1; 2d6!o5!o6kh2; max(d4, 2d2, 3) - min(d4, 2); 2ik >= 15";
    for part in parse(rolls).unwrap().parts {
        assert_agrees_with_the_evaluator(&part.roll, 1e-7);
    }
}

#[test]
fn ilaris_marks_agree_with_enumeration() {
    for text in ["3i + 8 >= 16", "2i >= 21", "1i - 1i < 3", "1i + 2 > 1i", "2i + 1b"] {
        assert_agrees_with_the_evaluator(&roll(text), 0.0);
    }
}

#[test]
fn the_chances_are_those_that_icepool_gives() {
    for (text, chance) in [
        ("3i+8>=16", 2873.0 / 4000.0),
        ("4i+8>=16", 139_763.0 / 160_000.0),
        ("5i+8>=16", 378_391.0 / 400_000.0),
        ("3i+12>=3i+10", 2_068_259.0 / 3_200_000.0),
        ("6s>=3", 233.0 / 729.0),
    ] {
        assert_close(odds(text).success.unwrap(), chance);
    }
    let blades = BTreeMap::from_iter(odds("3b").marks);
    assert_close(blades[&Mark::Failure], 1.0 / 8.0);
    assert_close(blades[&Mark::Mixed], 49.0 / 108.0);
    assert_close(blades[&Mark::Success], 25.0 / 72.0);
    assert_close(blades[&Mark::Critical], 2.0 / 27.0);
    assert_close(odds("20d20kh10").mean(), 152.535_714_285_688_07);
}

#[test]
fn a_dark_eye_check_has_the_odds_that_icepool_gives() {
    let request = parse("dsa4 12/13/14 7").unwrap();
    let odds = Odds::judged(&request.parts[0].roll, request.check).unwrap();
    assert_close(odds.success.unwrap(), 257.0 / 320.0);
}

#[test]
fn explosions_are_followed_to_the_promised_precision() {
    assert_close(odds("d6!").mean(), 4.2);
    assert_close(odds("1000s!").mean(), 400.0);
    assert_close(odds("d2!!").mean(), 3.0);
    assert_close(odds("10d10!t8").mean(), 10.0 / 3.0);
    assert_close(odds("10d10!kh3").totals.iter().map(|total| total.chance).sum(), 1.0);
    assert_eq!(odds("d6!").method, Method::ComputedWithoutTail);
}

#[test]
fn the_range_includes_totals_too_rare_for_a_float() {
    assert_eq!(odds("500d6").range(), Some((500, 3_000)));
    assert_eq!(odds("1000d6kh3").range(), Some((3, 18)));
    assert_eq!(odds("1000i").range(), Some((1, 20)));
    assert_eq!(odds("d6!").range(), None);
}

#[test]
fn what_is_too_costly_is_sampled_and_says_so() {
    let odds = odds("1000d1000000 > 500000500");
    assert!(matches!(odds.method, Method::Sampled { rolls: 1_000.. }));
    assert!((odds.success.unwrap() - 0.5).abs() < 0.03);
}

#[test]
fn a_roll_that_can_fail_has_no_odds() {
    assert_eq!(Odds::of(&roll("d6 / (d6 - 1)")).unwrap_err().problem, Problem::DivisionByZero);
    assert_eq!(Odds::of(&roll("d2 + 9223372036854775806")).unwrap_err().problem, Problem::Overflow);
}

#[test]
fn a_histogram_is_never_wider_than_asked() {
    let bounds = |text, most| {
        Vec::from_iter(odds(text).histogram(most).bins.iter().map(|bin| (bin.lowest, bin.highest)))
    };
    assert_eq!(bounds("d3 * 10", 40), [(10, 10), (20, 20), (30, 30)]);
    assert_eq!(bounds("d100", 4), [(1, 50), (51, 100)]);
    assert_eq!(bounds("d100 * 10", 2), [(1, 500), (501, 1000)]);
    assert_eq!(bounds("d13 - 7", 4), [(-9, -5), (-4, 0), (1, 5), (6, 10)]);
    assert_eq!(bounds("7", 40), [(7, 7)]);
    assert_eq!(bounds("dF * 9223372036854775807", 2).len(), 2);
    let shown: f64 = odds("100d6").histogram(40).bins.iter().map(|bin| bin.chance).sum();
    assert!((0.999..1.0).contains(&shown));
}
