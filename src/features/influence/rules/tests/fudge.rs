use super::{Played, times};
use crate::dice::check::{Check, Kind};
use crate::dice::{Request, parse};
use crate::features::influence::rules::formula::{Formula, Unreadable};
use crate::features::influence::rules::fudge::{Fudged, State, Target};
use crate::features::influence::rules::{Event, Influence};
use crate::platform::chance::{Chance, Seeded};

fn armed(formula: &str, target: Target) -> Influence {
    let mut influence = Influence::default();
    influence.arm(formula, target);
    influence
}

#[track_caller]
fn fudged(played: &Played) -> &Fudged {
    let [Event::Fudged(fudged)] = &played.events[..] else { panic!("{:?}", played.events) };
    fudged
}

fn is_spent_by(target: Target, request: &Request) -> bool {
    let mut influence = armed("!= -999", target);
    influence.play(request, []);
    influence.fudges[0].state == State::Spent
}

#[track_caller]
fn assert_applies(target: Target, to: &[&str], not_to: &[&str]) {
    for text in to.iter().chain(not_to) {
        assert_eq!(
            is_spent_by(target, &parse(text).unwrap()),
            to.contains(text),
            "{target:?}: {text}"
        );
    }
}

#[test]
fn each_operator_has_its_boundary() {
    for (signs, distances) in [
        (&["<"][..], [0, 1, 2]),
        (&["<=", "≤"], [0, 0, 1]),
        (&[">", "＞"], [2, 1, 0]),
        (&[">=", "≥"], [1, 0, 0]),
        (&["=", "=="], [1, 0, 1]),
        (&["!=", "≠"], [0, 1, 0]),
    ] {
        for sign in signs {
            let formula: Formula = format!(" {sign}\u{a0}−5 ").parse().unwrap();
            assert_eq!(
                [-6, -5, -4].map(|value| formula.distance(value, None)),
                distances,
                "{sign}"
            );
            assert_eq!(formula.to_string(), format!("{} -5", signs[0]));
        }
    }
}

#[test]
fn a_formula_is_an_operator_and_one_whole_number() {
    for text in ["", "15", "over 15"] {
        assert_eq!(text.parse::<Formula>(), Err(Unreadable::NoOperator), "{text}");
    }
    for text in [">", "> 1.5", "> 1 5", ">> 5", "=> 5", "> d20", "> 99999999999"] {
        assert_eq!(text.parse::<Formula>(), Err(Unreadable::NoNumber), "{text}");
    }
}

#[test]
fn a_roll_that_meets_the_formula_stands_and_spends_the_fudge() {
    let mut influence = armed(">= 15", Target::Total);
    let played = influence.roll("d20+5", [10]);
    assert_eq!((fudged(&played).shown, &fudged(&played).rejected), (15, &vec![]));
    assert!(influence.roll("d20+5", [1]).events.is_empty());
}

#[test]
fn a_roll_equal_to_a_strict_bound_is_made_again() {
    let played = armed("> 15", Target::Total).roll("d20+5", [10, 3, 11]);
    assert_eq!((&played.totals, &fudged(&played).rejected), (&vec![16], &vec![15, 8]));
}

#[test]
fn the_150th_try_counts_and_there_is_no_151st() {
    let played = armed("= 20", Target::Raw).roll("d20", times(1, 150).chain([20]));
    assert_eq!((played.totals[0], fudged(&played).gave_up), (20, false));
    let played = armed("= 20", Target::Raw).roll("d20", times(1, 151));
    assert_eq!((played.totals[0], fudged(&played).rejected.len()), (1, 150));
    assert!(fudged(&played).gave_up);
}

#[test]
fn on_giving_up_the_earliest_of_the_closest_stands() {
    let mut influence = armed("= 10", Target::Total);
    assert_eq!(influence.roll("d20", [1, 13, 12, 8].into_iter().chain(times(1, 147))).totals, [12]);
    assert_eq!(influence.fudges[0].state, State::Spent);
    assert_eq!(
        armed("= 10", Target::Total).roll("d20", times(9, 1).chain(times(11, 150))).totals,
        [9]
    );
}

#[test]
fn raw_tests_the_first_term_alone() {
    assert_eq!(armed("> 15", Target::Raw).roll("d20+d4+5", [15, 2, 16]).faces, [16, 2]);
    assert_eq!(armed("> 15", Target::Raw).roll("3i+8", [1, 15, 20, 1, 16, 17]).totals, [24]);
    let mut influence = Influence::default();
    influence.arm("> 9", Target::Raw).aim.die = 6;
    assert_eq!(influence.roll("2d6+3", [4, 5, 5, 5]).totals, [13]);
}

#[test]
fn only_the_first_side_with_dice_is_rolled_again() {
    assert_eq!(armed("> 15", Target::Total).roll("d20 >= d20", [3, 9, 16]).faces, [16, 9]);
    assert_eq!(armed("> 15", Target::Total).roll("12 <= d20", [3, 16]).faces, [16]);
    assert_eq!(armed("> 15", Target::Total).roll("1(d20 >= 12)", [3, 16]).faces, [16]);
}

#[test]
fn a_type_waits_for_its_die_its_system_or_its_kind() {
    for target in [Target::Total, Target::Raw] {
        assert_applies(target, &["5+d20", "3i", "d20+d6"], &["2d6", "d6+d20", "4dF"]);
    }
    assert_applies(
        Target::Dice(crate::dice::Mechanic::Ilaris),
        &["3i+8", "i >= 12"],
        &["d20", "d6+3i"],
    );
    assert_applies(Target::Dice(crate::dice::Mechanic::Shadowrun), &["6s"], &["6d6t5", "2b"]);
    assert_applies(Target::Dice(crate::dice::Mechanic::Blades), &["2b", "0b"], &["2d6kh1", "6s"]);
    assert_applies(Target::Dice(crate::dice::Mechanic::Dsa), &[], &["3d20"]);
    let saves = ["d20 # Dex SAVE!", "2d20kh1 # saving throw", "d20 # Rettungswurf"];
    assert_applies(
        Target::Kind(Kind::Save),
        &saves,
        &["d20", "d20 # saved", "d6 # save", "d20 # death save"],
    );
    assert_applies(Target::Kind(Kind::DeathSave), &["d20 # death-save"], &["d20 # save"]);
}

#[test]
fn a_check_is_of_its_system_and_kind_whatever_its_label_says() {
    let combat = Check::Ilaris { value: 8, difficulty: None, combat: true, fate: None };
    assert!(is_spent_by(Target::Dice(crate::dice::Mechanic::Ilaris), &combat.request()));
    let attack = Check::Pf2e { kind: Kind::Attack, modifier: 5, dc: None };
    let attack = Request { label: Some("save the prince".into()), ..attack.request() };
    assert!(is_spent_by(Target::Kind(Kind::Attack), &attack));
    assert!(!is_spent_by(Target::Kind(Kind::Save), &attack));
}

#[test]
fn only_dsa_touches_a_dark_eye_check_and_it_tests_the_points_left() {
    let check = Check::Dsa5 { attributes: [12, 13, 14], skill: 7, modifier: 0 };
    let request = Request { label: Some("skill".into()), ..check.request() };
    for other in [Target::Total, Target::Raw, Target::Kind(Kind::Skill)] {
        assert!(!is_spent_by(other, &request));
    }
    let played = armed("< 0", Target::Dice(crate::dice::Mechanic::Dsa))
        .play(&request, [19, 5, 5, 19, 14, 5]);
    assert_eq!((fudged(&played).shown, &fudged(&played).rejected), (-1, &vec![0]));
}

#[test]
fn some_rolls_are_never_influenced_and_spend_nothing() {
    let open = ["10(d20) # attack", "100d20 # attack", "d20+d100 # attack"];
    let closed = ["11(d20)", "101d20", "d20+d101", "2(d20>=10)", "1z", "5+5"]
        .map(|it| format!("{it} # attack"));
    assert_applies(Target::Kind(Kind::Attack), &open, &closed.each_ref().map(String::as_str));
}

#[test]
fn one_shots_act_first_and_oldest_first_on_each_roll_of_a_list() {
    let mut influence = Influence::default();
    influence.arm("= 3", Target::Total).is_persistent = true;
    influence.arm("= 1", Target::Total);
    influence.arm("= 9", Target::Total).state = State::Disabled;
    influence.arm("= 2", Target::Total);
    assert_eq!(influence.roll("4(d20)", times(20, 4).chain([1, 2, 3, 3])).totals, [1, 2, 3, 3]);
    assert!(influence.fudges[0].is_armed());
}

#[test]
fn a_try_that_ends_in_an_error_is_discarded() {
    let played = armed("> 15", Target::Total).roll("d20/(d2-1)", [3, 2, 20, 1, 16, 2]);
    assert_eq!((played.totals[0], &fudged(&played).rejected), (16, &vec![3]));
}

#[test]
fn tries_may_draw_more_than_a_request_but_not_without_end() {
    struct Counted(Seeded, u32);
    impl Chance for Counted {
        fn roll(&mut self, sides: u32) -> u32 {
            self.1 += 1;
            self.0.roll(sides)
        }
    }
    let drawn_by = |text| {
        let mut influence = Influence::default();
        influence.arm("< 0", Target::Total).is_persistent = true;
        let (request, mut dice) = (parse(text).unwrap(), Counted(Seeded::new(1), 0));
        influence.apply(&mut request.roll(&mut dice).unwrap(), None, &mut dice);
        dice.1
    };
    assert_eq!(drawn_by("10(100d20)"), 151 * 1_000);
    assert!(drawn_by("10(100d20!>1)") < 400_000);
}
