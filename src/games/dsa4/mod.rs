//! The Dark Eye 4.1, where a modifier of +3 is harder.

mod attack;
mod helden;
mod state;

use super::check_form::{Answers, CheckForm, Field};
use super::import::Format;
use super::rolling::{Adjustment, RollError, Terms};
use super::sheet::lines::Context;
use super::sheet::purpose::Purpose;
use super::sheet::value::LineFault;
use super::{FightRules, Game, Rules, Text, Words, dark_eye};
use crate::dice::check::Check;
use crate::dice::{Base, Breakdown, Request};
use crate::platform::i18n::t;

pub static GAME: Game = Game {
    id: "dsa4",
    names: &["DSA 4.1", "The Dark Eye 4.1", "The Dark Eye 4"],
    words: Words { name: |language| t!(language, "dsa4-name"), ..dark_eye::WORDS },
    plus_is_harder: true,
    fight: Some(FightRules { name: |language| GAME.name(language), ..dark_eye::FIGHT }),
    check: Some(CheckForm {
        command: "check dsa4",
        fields: &[
            dark_eye::ATTRIBUTES,
            Field::number("skill").required(),
            Field::number("penalty"),
        ],
        read: |answers| check(answers).map(Check::request),
    }),
    formats: &[
        Format::Xml { roots: &["helden", "held"], read: helden::read },
        Format::Block {
            is: dark_eye::block::is_of_the_fourth,
            read: |block| dark_eye::block::read(block, &GAME),
        },
    ],
    state: state::TABLE,
    attack: attack::TABLE,
    rules: &Dsa4,
    ..dark_eye::TABLE
};

struct Dsa4;

fn check(answers: &Answers) -> Result<Check, Text> {
    Ok(Check::Dsa4 {
        attributes: dark_eye::attributes_in(answers)?,
        skill: answers.required("skill")?,
        penalty: answers.get("penalty").unwrap_or(0),
    })
}

impl Rules for Dsa4 {
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        dark_eye::read(&GAME, value, purpose)
    }

    fn foe_roll(&self, value: i64) -> String {
        dark_eye::at_most(value)
    }

    fn spread(&self, line: &str, context: &Context) -> Option<Vec<String>> {
        dark_eye::spread(line, context)
    }

    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        dark_eye::adjust(roll, terms, i32::MIN)
    }

    fn against(&self, base: Base, difficulty: i32) -> Adjustment {
        dark_eye::against(base, difficulty)
    }
}
