//! Runs the table `cases.txt` of every game.
//!
//! A case is a line with five columns between `|`: the sheet's lines with `;;` between them, what is
//! typed after `/r`, the faces, the notation that is rolled, and what comes of it. A refusal has its
//! name in place of the notation. Lines that start with `#` are comments.
//!
//! A case may change a hero's state instead, with `/rest night`, `/track AsP -8`, `/damage 12 critical` or
//! any other kind of harm. What comes of it is then the state. `/attack` takes the sheets
//! `ATTACKER > DEFENDER`, or `> hero DEFENDER`, and the options of each attack with commas between them.

use std::path::Path;

use super::attack::option::Options;
use super::attack::{
    Act, Arena, Attack, AttackError, Entry, Fighter, Strike, Throw, Thrower, Thrown,
};
use super::rolling::follow_up;
use super::rolling::look_up::{Meaning, look_up};
use super::sheet::{Sheet, lines};
use super::state::harm::Blow;
use super::state::rest::RestError;
use super::state::tracking::Amount;
use super::{GAMES, Game};
use crate::dice::{self, Degree, Mark};
use crate::platform::chance::Scripted;
use crate::platform::i18n::Language;

pub fn game(id: &str) -> &'static Game {
    id.parse().unwrap()
}

fn read(game: &'static Game, lines: &str) -> Result<Sheet, String> {
    let mut sheet = lines::read(&lines.replace(";;", "\n"), "A", game)
        .map_err(|bad| format!("{:?}", bad.fault))?;
    sheet.settle();
    Ok(sheet.with_built_in_rolls())
}

fn numbers(faces: &str) -> Vec<i64> {
    faces.split_whitespace().map(|face| face.parse().unwrap()).collect()
}

impl Thrower for Scripted {
    fn throw(&mut self, throw: Throw) -> Result<Thrown, AttackError> {
        Ok(Thrown::of(
            &throw.request.roll(self).map_err(AttackError::Dice)?,
            throw.request.notation(),
        ))
    }
}

/// All that is rolled, and then each attack's verdict, damage and calls, and the defender's state.
fn attack(
    game: &'static Game,
    sheets: &str,
    typed: &str,
    faces: &str,
) -> Result<[String; 2], String> {
    let (is_on_hero, (attacker, defender)) =
        (sheets.contains("> hero"), sheets.split_once('>').unwrap());
    let mut attacker = Fighter::new(read(game, attacker)?, !is_on_hero);
    let mut targets = [Fighter::new(read(game, defender.trim_start_matches(" hero"))?, is_on_hero)];
    let (weapon, mut thrower) = (
        attacker.sheet.weapons()[0].clone(),
        Scripted::new(numbers(faces).into_iter().map(|it| it as u32)),
    );
    let mut arena = Arena {
        game,
        attacker: &mut attacker,
        targets: &mut targets,
        thrower: &mut thrower,
        language: Language::English,
    };
    let (mut dice, mut results) = (Vec::new(), Vec::new());
    for options in typed.split(',') {
        let level = |word: &str| {
            word.split_once('=')
                .map_or((word.into(), 1), |(id, it)| (id.into(), it.parse().unwrap()))
        };
        let options = Options(options.split_whitespace().map(level).collect());
        let mut attack =
            Attack::declare(&mut arena, &weapon, options).map_err(|error| match error {
                AttackError::Option(bad) => bad.in_words(Language::English),
                other => format!("{other:?}"),
            })?;
        if attack.strikes[0].verdict.is_none() {
            let best = attack.offers(&mut arena, 0).defences.first().map(|it| it.name.clone());
            attack.act(&mut arena, 0, Act::Defend(best, Default::default())).unwrap();
        }
        dice.extend(attack.log.iter().filter_map(|it| {
            if let Entry::Roll { dice, .. } = it { Some(dice.clone()) } else { None }
        }));
        let Strike { verdict, reached, calls, .. } = &attack.strikes[0];
        results.push(format!("{} {reached}", verdict.unwrap()));
        results.extend(calls.iter().map(|it| format!("[{}]", it.in_words(Language::English))));
    }
    assert_eq!(thrower.unused(), 0, "{sheets}");
    results.extend(targets[0].sheet.state_in_words(Language::English));
    Ok([dice.join("; "), results.join(", ")])
}

/// The dice of a rest, and the state after the change.
fn change(
    game: &'static Game,
    sheet: &str,
    typed: &str,
    faces: &str,
) -> Result<[String; 2], String> {
    let (mut sheet, mut dice) = (read(game, sheet)?, Vec::new());
    let (verb, rest) = typed.split_once(' ').unwrap();
    if verb == "rest" {
        let rest = game.state.rests.iter().find(|it| it.id == rest).unwrap();
        dice = (rest.dice)(&sheet).map_err(|error| match error {
            RestError::NoStat(stat) => format!("no {stat}"),
            RestError::Because(reason) => reason(Language::English),
        })?;
        let request = (!dice.is_empty()).then(|| dice::parse_strictly(&dice.join("; ")).unwrap());
        let outcome = request.as_ref().map(|it| it.roll_by_hand(&numbers(faces)).unwrap());
        sheet.rest(rest, outcome.as_ref().map_or(&[], |it| &it.rolls));
    } else if verb == "track" {
        let (name, value) = rest.rsplit_once(' ').unwrap();
        let amount = if value.starts_with(['+', '-']) { Amount::By } else { Amount::To }(
            value.parse().unwrap(),
        );
        sheet.track_by_name(name, Some(amount)).map_err(|error| format!("{error:?}"))?;
    } else {
        let (amount, how) = rest.split_once(' ').unwrap_or((rest, ""));
        let (harm, amount) = (verb.parse().unwrap(), amount.parse().unwrap());
        let blow = Blow { harm, amount, is_critical: how == "critical", is_on_hero: true };
        sheet.suffer(blow).map_err(|error| format!("{error:?}"))?;
    }
    Ok([dice.join("; "), sheet.state_in_words(Language::English).join(", ")])
}

/// The notation, and then the total, the verdict, the marks, the purpose, the buttons that follow, and
/// what the roll does to its roller.
fn play(game: &'static Game, sheet: &str, typed: &str, faces: &str) -> Result<[String; 2], String> {
    let sheet = read(game, sheet)?;
    let Meaning::Roll(ref roll, asked) = look_up(typed, Some(&sheet), &Default::default()) else {
        return Err("Unknown".into());
    };
    let adjustment = asked.adjustment_for(roll, sheet.game);
    let prepared = sheet.prepare(roll, adjustment).map_err(|error| format!("{error:?}"))?;
    let faces = numbers(faces);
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
    let mut after = sheet.clone();
    after.after_roll(roll, adjustment.boosts, Some(&outcome));
    words.extend(
        after.changes_since(&sheet, Language::English).iter().map(|it| format!("{{{it}}}")),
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
            let played = match typed.strip_prefix('/') {
                Some(typed) if typed.starts_with("attack") => {
                    attack(game, sheet, &typed[6..], faces)
                }
                Some(typed) => change(game, sheet, typed, faces),
                None => play(game, sheet, typed, faces),
            };
            let played = played.unwrap_or_else(|refusal| [refusal, String::new()]);
            if played != [notation, result] {
                wrong.push(format!("{game}: {case}\n    gave {}", played.join(" | ")));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
