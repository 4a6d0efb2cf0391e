//! Fudges in words.

use crate::features::influence::rules::MAX_TRIES;
use crate::features::influence::rules::formula::{Formula, Unreadable};
use crate::features::influence::rules::fudge::{Aim, Fudge, OFTEN, State, Target};
use crate::platform::discord::markdown::{bold, code};
use crate::platform::i18n::{Language, t};

/// Such as "d20 total `> 15`".
pub fn aim(aim: Aim, language: Language) -> String {
    let wish = format!("{} {}", target(aim, language), code(&formula(aim.formula, language)));
    if aim.no_crits { format!("{wish}, {}", t!(language, "karma-no-crits")) } else { wish }
}

/// A fudge's line in the panel.
pub fn line(number: usize, fudge: &Fudge, language: Language) -> String {
    let (player, aim) = (bold(&fudge.player_name), aim(fudge.aim, language));
    let mut line = format!("{} {number}. {player} {aim}", symbol(fudge));
    if fudge.state != State::Armed || fudge.is_persistent {
        line = format!("{line} · {}", state(fudge, language));
    }
    line
}

/// Its entry in the panel's menu, which shows no markdown.
pub fn menu_label(number: usize, fudge: &Fudge, language: Language) -> String {
    let (name, formula) = (&fudge.player_name, formula(fudge.aim.formula, language));
    format!("{} {number}. {name}: {} {formula}", symbol(fudge), target(fudge.aim, language))
}

pub fn warning(aim: Aim, language: Language) -> Option<String> {
    let bound = match aim.formula {
        _ if aim.has_die() && aim.die == 1 => return Some(t!(language, "fudge-one-side")),
        Formula::Verdict(_) => return Some(t!(language, "fudge-waits-for-a-check")),
        Formula::Number(bound) if aim.target == Target::Raw => bound,
        Formula::Number(_) => return None,
    };
    match bound.chance_of_giving_up(aim.die) {
        None => Some(t!(language, "fudge-impossible", die = aim.die)),
        Some(chance) => (chance >= OFTEN).then(|| {
            let percent = (100.0 * chance).round();
            t!(language, "fudge-unlikely", die = aim.die, tries = MAX_TRIES, percent = percent)
        }),
    }
}

pub fn out_of_reach(player: &str, roll: &str, language: Language) -> String {
    t!(language, "fudge-out-of-reach", player = player, roll = code(roll), tries = MAX_TRIES)
}

pub fn unreadable(problem: Unreadable, language: Language) -> String {
    match problem {
        Unreadable::NoOperator => t!(language, "fudge-no-operator"),
        Unreadable::NoNumber => t!(language, "fudge-no-number"),
    }
}

fn formula(formula: Formula, language: Language) -> String {
    match formula {
        Formula::Number(_) => formula.to_string(),
        Formula::Verdict(true) => t!(language, "fudge-pass"),
        Formula::Verdict(false) => t!(language, "fudge-fail"),
    }
}

fn target(aim: Aim, language: Language) -> String {
    match aim.target {
        _ if aim.has_die() && aim.formula.is_verdict() => {
            t!(language, "fudge-check", die = aim.die)
        }
        Target::Total => t!(language, "fudge-total", die = aim.die),
        Target::Raw => t!(language, "fudge-raw", die = aim.die),
        other => {
            let choice = language.if_there_is("name-fudge-add", Some(&format!("type-{other}")));
            choice.unwrap_or_else(|| other.to_string())
        }
    }
}

fn symbol(fudge: &Fudge) -> &'static str {
    if fudge.is_armed() { "🟢" } else { "⚪" }
}

fn state(fudge: &Fudge, language: Language) -> String {
    let state = match fudge.state {
        State::Armed => None,
        State::Disabled => Some(t!(language, "fudge-disabled")),
        State::Spent => Some(t!(language, "fudge-spent")),
    };
    let persistence = fudge.is_persistent.then(|| t!(language, "fudge-persistent"));
    Vec::from_iter(state.into_iter().chain(persistence)).join(", ")
}
