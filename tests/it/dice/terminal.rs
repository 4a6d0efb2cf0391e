//! `tablekeep roll` and `tablekeep odds`, as processes without any settings.

use std::process::{Command, Output};

use serde_json::{Value, json};

pub fn tablekeep(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_tablekeep")).args(arguments).env_clear().output().unwrap()
}

fn json_of(arguments: &[&str]) -> Value {
    serde_json::from_slice(&tablekeep(&[arguments, &["--json"]].concat()).stdout).unwrap()
}

#[test]
fn json_has_an_entry_for_each_roll_and_repeat() {
    let rolls = json_of(&["roll", "-1d4+10; 2(1i>=20); 2z; dF", "--faces", "3,20,1,1,19,-1"]);
    let against = json!({ "total": 20, "marks": [] });
    assert_eq!(
        rolls["rolls"],
        json!([
            { "total": 7, "success": null, "marks": [] },
            { "total": 20, "success": true, "marks": ["triumph"], "against": against },
            { "total": 1, "success": false, "marks": ["fumble"], "against": against },
            { "zones": ["left-leg", "head"], "success": null, "marks": [] },
            { "total": -1, "success": null, "marks": [] },
        ])
    );
}

#[test]
fn dice_need_no_quotes_around_their_spaces() {
    let rolled = json_of(&["roll", "-1d4", "+", "8", "-", "1", "-2", "--faces", "3"]);
    assert_eq!(rolled["rolls"][0]["total"], 2);
    assert_eq!(json_of(&["odds", "3i", "+", "8"])["mean"], 18.5);
}

#[test]
fn without_faces_it_rolls_by_itself() {
    let total = json_of(&["roll", "3d6"])["rolls"][0]["total"].as_i64().unwrap();
    assert!((3..=18).contains(&total));
}

#[test]
fn json_has_the_notes_and_offers_of_a_roll_or_a_refusal() {
    let noted = json_of(&["roll", "1W+4"]);
    assert_eq!(json!([noted["read_as"], noted["instead"]]), json!(["1d20 + 4", ["1W6 + 4"]]));
    assert!(noted["notes"][0].as_str().unwrap().contains("is a d20"));
    let refused = json_of(&["roll", "6 4d6"]);
    assert_eq!(refused["instead"], json!(["6(4d6)"]));
    assert!(refused["error"].as_str().unwrap().contains("A sign is missing"));
}

#[test]
fn json_follows_the_order_of_a_list_and_the_rules_of_a_check() {
    let sorted = json_of(&["roll", "3x d20 sort", "--faces", "4,19,7"]);
    assert_eq!([0, 1, 2].map(|at| sorted["rolls"][at]["total"].as_i64().unwrap()), [19, 7, 4]);
    let check = json_of(&["roll", "dsa5 12/13/14 7", "--faces", "14,2,15"]);
    assert_eq!(check["rolls"], json!([{ "success": true, "total": 4, "quality": 2, "marks": [] }]));
}

#[test]
fn odds_come_as_json() {
    let odds = json_of(&["odds", "3i+8>=16"]);
    let figures = [&odds["exact"], &odds["mean"], &odds["success"], &odds["distribution"]["9"]];
    assert_eq!(json!(figures), json!([true, 18.5, 0.71825, 0.00725]));
    assert_eq!(json_of(&["odds", "z"])["distribution"]["chest"], 0.2);
    assert_eq!(json_of(&["odds", "d6 - d6"])["mean"], 0.0);
    assert_eq!(json_of(&["odds", "1000d6"])["mean"], 3500.0);
}

#[test]
fn errors_go_to_stderr_and_fail_the_process() {
    for (arguments, cause) in [
        (&["roll", "2d6 d4"][..], "2d6 d4\n    ^^\nDid you mean 2d6 + 1d4 or 2d6; 1d4?"),
        (&["roll", "2d6", "--faces", "1"], "needs more faces"),
        (&["roll", "2d6", "--faces", "1,7"], "A d6 cannot show 7."),
        (&["odds", "d6; d8"], "one roll at a time"),
        (&["odds", "1 / dF"], "division by zero"),
    ] {
        let output = tablekeep(arguments);
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(stderr.contains(cause), "{stderr}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    }
}
