//! The derivation against values from `openssl`, its fairness, and what a flawed proof is told.

use super::proof::Entry;
use super::proof::file;
use super::*;
use crate::dice::parse;
use crate::platform::chance::{Chance, Seeded};

const SEED: &str = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";

fn seal_after(rolls: u32) -> Seal {
    Seal { seed: Seed::read(SEED).unwrap(), rolls, bytes: 0 }
}

fn entry(rolls_before: u32, text: &str) -> Entry {
    seal_after(rolls_before).roll(&parse(text).unwrap()).unwrap().1
}

fn proof() -> String {
    let texts = ["1d20+5", "4d6!kh3; 2z", "3(4dF)", "dsa5 12/13/14 7"];
    let lines = texts.iter().zip(0..).map(|(text, before)| entry(before, text).line().unwrap());
    file(&seal_after(0).seed, &Vec::from_iter(lines))
}

fn flaw(proof: &str) -> String {
    verify(proof).unwrap_err().to_string()
}

#[test]
fn the_derivation_is_the_one_that_was_released() {
    let commitment = "6c86c6aac5fb24bcf5d9939cb7d7d5645ce39418f449e03b262dd4fa14b4b92b";
    assert_eq!(seal_after(0).seed.commitment(), commitment);
    assert_eq!(
        entry(6, "3i+8>=16 # Bob climbs").line().unwrap(),
        r#"{"number":7,"dice":"3i + 8 >= 16","faces":[20,16,3],"totals":[24]}"#
    );
    assert_eq!(entry(0, "d1000000").faces, [198_529]);
}

#[test]
fn derived_dice_are_fair_and_one_says_nothing_of_the_next() {
    let chi_squared = |cells: u32, draws: &mut dyn Iterator<Item = u32>| {
        let mut counts = vec![0.0; cells as usize];
        draws.take(100 * cells as usize).for_each(|cell| counts[cell as usize] += 1.0);
        counts.iter().map(|count| (count - 100.0_f64).powi(2) / 100.0).sum::<f64>()
    };
    let seed = Seed::draw(&mut Seeded::new(7));
    let first = |number, notation, sides| seed.dice(number, notation).roll(sides) - 1;
    // Each bound is the 99.9th percentile for one degree of freedom fewer than there are cells.
    for (sides, bound) in [(2, 10.83), (6, 20.52), (20, 43.82), (100, 148.23)] {
        let mut one_roll = seed.dice(1, "many");
        let within = chi_squared(sides, &mut std::iter::repeat_with(|| one_roll.roll(sides) - 1));
        let across = chi_squared(sides, &mut (1..).map(|number| first(number, "one", sides)));
        assert!(within < bound && across < bound, "d{sides}: {within} and {across}");
    }
    let mut in_a_row = (1..).map(|n| 6 * first(2 * n, "1d6", 6) + first(2 * n + 1, "1d6", 6));
    let mut respelt = (1..).map(|n| 6 * first(n, "1d6", 6) + first(n, "1d6 + 0", 6));
    assert!(chi_squared(36, &mut in_a_row) < 66.62 && chi_squared(36, &mut respelt) < 66.62);
}

#[test]
fn a_seed_does_not_print() {
    assert!(!format!("{:?}", seal_after(0)).contains(&SEED[..8]));
}

#[test]
fn a_proof_holds_however_it_was_saved() {
    let value: serde_json::Value = serde_json::from_str(&proof()).unwrap();
    for saved in [proof(), proof().replace('\n', "\r\n"), value.to_string(), format!("{value:#}")] {
        assert_eq!(verify(&saved).unwrap().rolls, 4);
    }
    assert_eq!(verify(&file(&seal_after(0).seed, &[])).unwrap().rolls, 0);
}

#[test]
fn a_changed_proof_is_told_its_first_bad_roll() {
    let changed = |change: fn(&mut Vec<serde_json::Value>)| {
        let mut proof: serde_json::Value = serde_json::from_str(&proof()).unwrap();
        change(proof["rolls"].as_array_mut().unwrap());
        flaw(&proof.to_string())
    };
    insta::assert_snapshot!([
        changed(|rolls| rolls[1]["faces"][2] = 7.into()),
        changed(|rolls| rolls[0]["faces"] = serde_json::json!([])),
        changed(|rolls| rolls[0]["faces"].as_array_mut().unwrap().push(3.into())),
        changed(|rolls| rolls[2]["totals"][1] = 9.into()),
        changed(|rolls| rolls[3]["dice"] = "dsa5 12/13/14 8".into()),
        changed(|rolls| drop(rolls.remove(1))),
        changed(|rolls| rolls.insert(2, rolls[1].clone())),
        changed(|rolls| rolls[1]["dice"] = "".into()),
        changed(|rolls| rolls[2]["faces"] = "none".into()),
        flaw(&proof().replace("1e1f", "1e20")),
        flaw(&proof().replace("1e1f", "")),
        flaw(&proof().replace("\"rolls\"", "\"rolls\": [], \"rolls\"")),
        flaw("{}"),
        flaw("rolls"),
    ].join("\n"), @r#"
    roll 2: die 3 is 7 in the file, but the seed gives 4
    roll 1: die 1 is missing in the file, but the seed gives 15
    roll 1: die 2 is 3 in the file, but the seed gives none
    roll 3: total 2 is 9 in the file, but the seed gives 0
    roll 4: die 1 is 12 in the file, but the seed gives 5
    roll 2: it is missing, and roll 3 stands in its place
    roll 3: it is missing, and roll 2 stands in its place
    roll 2: its dice cannot be rolled: There is nothing to roll.
    This works: 1d20 + 5
    roll 3: it is malformed: invalid type: string "none", expected a sequence at line 1 column 255
    the seed does not match the commitment: its SHA-256 is c740e53f2cad3165adef4d92334bac0381d1394633327af34e914d34801ef21e
    the seed is not 64 hex digits
    this is not a whole proof: "rolls" is there twice at line 4 column 20
    this is not a proof: it has no "commitment"
    this is not a whole proof: expected value at line 1 column 1
    "#);
}

#[test]
fn a_proof_that_is_cut_anywhere_is_refused() {
    let proof = proof();
    assert!((0..proof.trim_end().len()).all(|length| verify(&proof[..length]).is_err()));
    let in_the_third = &proof[..proof.find("4dF").unwrap()];
    assert_eq!(flaw(in_the_third), "roll 3: the file is cut off there");
    assert!(flaw(&in_the_third.replace("1d20 + 5", "1d20 + 6")).starts_with("roll 1: "));
}

#[test]
fn a_roll_that_could_not_be_checked_is_not_made() {
    let long_once_spelt_out = parse(&["d6"; 300].join("+")).unwrap();
    assert!(matches!(seal_after(0).roll(&long_once_spelt_out), Err(Unprovable::Unreadable)));
}
