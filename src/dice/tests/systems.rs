//! The checks of particular games.

use super::*;
use crate::dice::Mechanic;
use crate::dice::roll::check::{Advantage, Check, Fate, Kind};
use crate::dice::{Judgement, Remark};

const ATTRIBUTES: [i32; 3] = [12, 13, 14];

const DSA5: Check = Check::Dsa5 { attributes: [9; 3], skill: 0, modifier: 0 };

fn judged(check: Check, faces: &[i64]) -> Judgement {
    check.judge(&check.request().roll_by_hand(faces).unwrap().rolls[0])
}

#[test]
fn ilaris_rolls_the_dice_that_combat_and_fate_call_for() {
    let fates = [None, Some(Fate::Point), Some(Fate::Trait)];
    let check = |combat, fate| Check::Ilaris { value: 8, difficulty: Some(16), combat, fate };
    let dice =
        |combat| fates.map(|it| check(combat, it).request().to_string().replace(" + 8 >= 16", ""));
    assert_eq!(dice(false), ["3i", "4i", "5i"]);
    assert_eq!(dice(true), ["1d20", "2d20kh1", "3d20kh1"]);

    let combat = check(true, Some(Fate::Point));
    assert_eq!(judged(combat, &[3, 20]).remark, Some(Remark::Ilaris(Mark::Triumph)));
    assert_eq!(
        combat.request().slots().next().unwrap().first_term.unwrap().mechanic,
        Mechanic::Ilaris
    );
}

#[test]
fn dsa4_leaves_at_most_the_skill_and_at_least_one_point() {
    let points = |skill, penalty, faces: [i64; 3]| {
        judged(Check::Dsa4 { attributes: ATTRIBUTES, skill, penalty }, &faces).points.unwrap()
    };
    assert_eq!(points(7, 2, [14, 2, 15]), 2);
    assert_eq!(points(7, 0, [19, 2, 3]), 1);
    assert_eq!(points(7, 0, [19, 14, 3]), -1);
    assert_eq!(points(7, -5, [2, 2, 3]), 7);
    assert_eq!(points(2, 5, [9, 10, 11]), 1);
    assert_eq!(points(2, 5, [10, 2, 2]), -1);
    assert_eq!(points(0, 30, [1, 1, 20]), 1);
    assert_eq!(points(30, 0, [20, 20, 1]), -1);
}

#[test]
fn dsa5_shifts_the_attributes_and_grades_what_is_left() {
    let check = Check::Dsa5 { attributes: ATTRIBUTES, skill: 7, modifier: -2 };
    assert_eq!(judged(check, &[12, 12, 12]).points, Some(4));
    assert_eq!(judged(check, &[17, 2, 2]).success, Some(true));
    assert_eq!(judged(check, &[18, 2, 2]).success, Some(false));
    assert_eq!(
        [0, 3, 4, 15, 16, 40].map(|points| DSA5.quality_level(points).unwrap()),
        [1, 1, 2, 5, 6, 6]
    );
}

#[test]
fn a_dsa_check_passes_as_often_as_icepool_says() {
    let check = Check::Dsa4 { attributes: ATTRIBUTES, skill: 7, penalty: 0 };
    let mut passes = 0;
    enumerate::every_way(&check.request().parts[0].roll, 0.0, |rolled, _| {
        passes += u32::from(check.judge(&rolled.unwrap()).success == Some(true));
    });
    assert_eq!(passes * 320, 257 * 8_000);
}

#[test]
fn in_dnd_only_attacks_and_death_saves_heed_the_natural_die() {
    let success = |kind, modifier, dc, face| {
        judged(Check::Dnd5e { kind, modifier, dc, advantage: None }, &[face]).success
    };
    assert_eq!(success(Kind::Attack, 0, Some(30), 20), Some(true));
    assert_eq!(success(Kind::Attack, 30, Some(5), 1), Some(false));
    assert_eq!(success(Kind::Attack, 0, None, 19), None);
    assert_eq!(success(Kind::Save, 0, Some(30), 20), Some(false));
    assert_eq!(success(Kind::Skill, 30, Some(5), 1), Some(true));
    assert_eq!(success(Kind::DeathSave, 0, None, 10), Some(true));
    assert_eq!(success(Kind::DeathSave, 0, None, 9), Some(false));
    assert_eq!(success(Kind::DeathSave, 12, None, 1), Some(false));
}

#[test]
fn pathfinder_has_four_degrees_and_a_natural_die_moves_one() {
    let degree = |modifier, face| {
        let it = judged(Check::Pf2e { kind: Kind::Save, modifier, dc: Some(20) }, &[face]);
        (it.success.unwrap(), it.remark == Some(Remark::Critical))
    };
    let (best, good, bad, worst) = ((true, true), (true, false), (false, false), (false, true));
    assert_eq!([20, 19, 10, 9, 1, 0].map(|it| degree(it, 10)), [best, good, good, bad, bad, worst]);
    assert_eq!([10, 0, -1, -10].map(|it| degree(it, 20)), [best, best, good, bad]);
    assert_eq!([29, 19, 18, 0].map(|it| degree(it, 1)), [good, bad, worst, worst]);
}

#[test]
fn each_game_speaks_its_own_words() {
    let advantage = Some(Advantage::Advantage);
    let checks: [(Check, &[i64]); 7] = [
        (Check::Ilaris { value: -2, difficulty: Some(12), combat: true, fate: None }, &[1]),
        (Check::Dsa4 { attributes: ATTRIBUTES, skill: 7, penalty: 0 }, &[20, 20, 3]),
        (Check::Dsa5 { attributes: ATTRIBUTES, skill: 7, modifier: -1 }, &[13, 4, 13]),
        (Check::Dnd5e { kind: Kind::Attack, modifier: 5, dc: Some(15), advantage }, &[20, 3]),
        (Check::Dnd5e { kind: Kind::DeathSave, modifier: 0, dc: None, advantage: None }, &[1]),
        (Check::Pf2e { kind: Kind::Skill, modifier: 9, dc: Some(15) }, &[16]),
        (Check::Pf2e { kind: Kind::Attack, modifier: 9, dc: None }, &[20]),
    ];
    let replies = Language::ALL.into_iter().flat_map(|language| {
        checks.map(|(it, faces)| {
            text::reply(&it.request().roll_by_hand(faces).unwrap(), language, 2_000)
        })
    });
    insta::assert_snapshot!(Vec::from_iter(replies).join("\n"));
}

#[test]
fn a_double_one_leaves_the_whole_skill_in_dsa4() {
    assert!(reply("dsa4 12/13/14 7 +3", &[1, 1, 19]).contains("= **7** points"));
    assert!(reply("dsa4 12/13/14 7", &[1, 1, 1]).ends_with("Triple 1"));
}

#[test]
fn two_twenties_show_no_points() {
    let botched = reply("dsa5 18/18/18 12", &[20, 20, 20]);
    assert!(botched.ends_with("vs 18/18/18\n❌ Failure  💥 Triple 20"), "{botched}");
}

#[test]
fn the_sign_of_a_modifier_follows_the_edition() {
    assert!(reply("dsa4 12/13/14 7 +3", &[2, 3, 4]).contains("harder by 3"));
    assert!(reply("dsa5 12/13/14 7 +3", &[2, 3, 4]).contains("easier by 3"));
}

#[test]
fn dsa5_allows_no_check_on_an_attribute_below_one() {
    assert!(parse("dsa5 8/13/14 7 -7").is_ok());
    assert_eq!(refusal("dsa5 8/13/14 7 -8").problem, Problem::AttributeBelowOne);
    let request = Check::Dsa5 { attributes: ATTRIBUTES, skill: 7, modifier: -12 }.request();
    assert_eq!(request.roll_by_hand(&[1; 3]).unwrap_err().problem, Problem::AttributeBelowOne);
}

#[test]
fn a_roll_that_is_called_an_attack_heeds_the_natural_die() {
    let attack = |typed, faces: &[i64]| {
        let request = crate::dice::Request { kind: Some(Kind::Attack), ..parse(typed).unwrap() };
        text::reply(&request.roll_by_hand(faces).unwrap(), Language::English, 2_000)
    };
    assert!(attack("d20 >= 30", &[20]).ends_with("vs 30\n🌟 Critical hit"));
    assert!(attack("adv + 30 >= 5", &[1, 1]).ends_with("❌ Miss  ⬇️ Natural 1"));
    assert!(attack("2(d20 >= 30)", &[20, 3]).contains("1 success, ❌ 1 failure"));
    assert!(attack("2d10", &[10, 10]).ends_with("= **20**"));
}
