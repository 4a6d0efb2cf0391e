//! The Dark Eye 5.

mod attack;
mod optolith;
mod state;

use super::check_form::{Answers, CheckForm, Field, FieldKind};
use super::import::Format;
use super::rolling::{Adjustment, RollError, Terms};
use super::sheet::lines::Context;
use super::sheet::purpose::Purpose;
use super::sheet::value::LineFault;
use super::{FightRules, Game, Rules, Text, Words, dark_eye};
use crate::dice::check::{Check, MAX_NUMBER};
use crate::dice::{Base, Breakdown, Request};
use crate::platform::i18n::t;

pub static GAME: Game = Game {
    id: "dsa5",
    names: &["DSA 5", "The Dark Eye 5"],
    words: Words { name: |language| t!(language, "dsa5-name"), ..dark_eye::WORDS },
    fight: Some(FightRules { name: |language| GAME.name(language), ..dark_eye::FIGHT }),
    check: Some(CheckForm {
        command: "check dsa5",
        fields: &[
            dark_eye::ATTRIBUTES,
            Field::new("skill", FieldKind::Number { least: 0, most: MAX_NUMBER }).required(),
            Field::number("modifier"),
        ],
        read: |answers| check(answers).map(Check::request),
    }),
    formats: &[
        Format::Json { is: |file| file.get("clientVersion").is_some(), read: optolith::read },
        Format::Block {
            is: dark_eye::block::is_of_the_fifth,
            read: |block| dark_eye::block::read(block, &GAME),
        },
    ],
    state: state::TABLE,
    attack: attack::TABLE,
    rules: &Dsa5,
    ..dark_eye::TABLE
};

struct Dsa5;

fn check(answers: &Answers) -> Result<Check, Text> {
    Ok(Check::Dsa5 {
        attributes: dark_eye::attributes_in(answers)?,
        skill: answers.required("skill")?,
        modifier: answers.get("modifier").unwrap_or(0),
    })
}

impl Rules for Dsa5 {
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
        dark_eye::adjust(roll, terms, 1)
    }

    fn against(&self, base: Base, difficulty: i32) -> Adjustment {
        dark_eye::against(base, difficulty)
    }
}
