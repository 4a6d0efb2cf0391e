//! Runs the table `cases.txt` of every game.
//!
//! A case is a line with five columns between `|`: the sheet's lines with `;;` between them, what is
//! typed after `/r`, the faces, the notation that is rolled, and what comes of it. A refusal has its
//! name in place of the notation. Lines that start with `#` are comments.

use std::path::Path;

use super::rolling::asked::Asked;
use super::rolling::follow_up;
use super::sheet::lines;
use super::{GAMES, Game};
use crate::dice::{Degree, Mark};
use crate::platform::i18n::Language;

pub fn game(id: &str) -> &'static Game {
    id.parse().unwrap()
}

/// The notation, and then the total, the verdict, the marks, the purpose and the buttons that follow.
fn play(game: &'static Game, sheet: &str, typed: &str, faces: &str) -> Result<[String; 2], String> {
    let sheet = lines::read(&sheet.replace(";;", "\n"), "A", game)
        .map_err(|bad| format!("{:?}", bad.fault))?;
    let Asked { name, adjustment, .. } = Asked::read(typed, &sheet.values);
    let [roll] = sheet.values.matching(&name)[..] else { return Err("Unknown".into()) };
    let prepared = sheet
        .performer(Vec::new())
        .prepare(roll, adjustment)
        .map_err(|error| format!("{error:?}"))?;
    let faces = Vec::from_iter(faces.split_whitespace().map(|face| face.parse().unwrap()));
    let outcome =
        prepared.request.roll_by_hand(&faces).map_err(|error| format!("{:?}", error.problem))?;

    let (judgement, rolled) = (game.rules.judge(&outcome), &outcome.rolls[0]);
    let mut words = Vec::from_iter(judgement.points.or(rolled.total()).map(|it| it.to_string()));
    words.extend(judgement.success.map(|it| if it { "passed" } else { "failed" }.into()));
    words.extend((judgement.degree == Degree::Critical).then(|| "critically".into()));
    words.extend(rolled.marks().into_iter().map(Mark::name).map(String::from));
    words.push(format!("({:?})", roll.purpose).to_lowercase());
    let follow_ups = follow_up::after(&sheet, roll, (adjustment, ""), false, &outcome);
    words.extend(
        follow_ups
            .iter()
            .flat_map(|it| it.buttons(Language::English))
            .map(|it| format!("[{}]", it.1)),
    );
    Ok([prepared.request.notation(), words.join(" ")])
}

#[test]
fn every_game_has_cases_and_plays_them_as_written() {
    let mut wrong = Vec::new();
    for &game in GAMES {
        let file =
            Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("src/games/{game}/cases.txt"));
        let table = std::fs::read_to_string(file).unwrap_or_default();
        let cases =
            Vec::from_iter(table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')));
        assert!(!cases.is_empty(), "{game} has no cases");
        for case in cases {
            let [sheet, typed, faces, notation, result] =
                Vec::from_iter(case.split('|').map(str::trim))[..]
            else {
                panic!("{game}: this has not five columns: {case}");
            };
            let played =
                play(game, sheet, typed, faces).unwrap_or_else(|refusal| [refusal, String::new()]);
            if played != [notation, result] {
                wrong.push(format!("{game}: {case}\n    gave {}", played.join(" | ")));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
