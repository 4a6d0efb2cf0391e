//! Pathfinder, second edition: four degrees of success.

mod attack;
mod block;
mod foundry;
mod pathbuilder;
mod state;
mod wanderers_guide;

use super::check_form::{Answers, CheckForm, Field, FieldKind};
use super::import::Format;
use super::rolling::follow_up::FollowUp;
use super::rolling::{self, RollError, Terms};
use super::sheet::lines::Context;
use super::sheet::purpose::Purpose;
use super::sheet::value::LineFault;
use super::sheet::{Sheet, Values};
use super::{FightRules, Game, InitiativeRule, MadeCheck, Rules, Text, Ties, Words, d20};
use crate::dice::check::{Check, Kind};
use crate::dice::{Base, Breakdown, Degree, Judgement, Outcome, Request};
use crate::platform::i18n::t;

pub static GAME: Game = Game {
    id: "pf2e",
    names: &["Pathfinder 2e"],
    words: Words {
        name: |_| "Pathfinder 2e".into(),
        sheet_example: |language| t!(language, "pf2e-sheet-example"),
        attributes: |language| t!(language, "pf2e-attributes"),
        ..d20::WORDS
    },
    initiative: InitiativeRule { ties: Ties::Foes, ..d20::TABLE.initiative },
    fight: Some(FightRules { name: |language| GAME.name(language), ..d20::FIGHT }),
    check: Some(CheckForm {
        command: "check pf2e",
        fields: &[
            Field::new("kind", FieldKind::Choice(&["attack", "save", "skill"])).required(),
            Field::number("modifier"),
            Field::number("dc"),
        ],
        read: |answers| check(answers).map(Check::request),
    }),
    formats: &[
        Format::Json {
            is: |file| file.get("build").is_some(),
            read: |file| pathbuilder::read(&file["build"]),
        },
        Format::Json { is: wanderers_guide::is_an_export, read: wanderers_guide::read },
        Format::Json { is: foundry::is_a_creature, read: foundry::read },
        Format::Block { is: block::is_one, read: block::read },
    ],
    state: state::TABLE,
    attack: attack::TABLE,
    rules: &Pf2e,
    ..d20::TABLE
};

struct Pf2e;

fn check(answers: &Answers) -> Result<Check, Text> {
    let modifier = answers.get("modifier").unwrap_or(0);
    Ok(Check::Pf2e { kind: answers.required("kind")?, modifier, dc: answers.get("dc") })
}

impl Rules for Pf2e {
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        d20::read(value, purpose)
    }

    fn spread(&self, line: &str, context: &Context) -> Option<Vec<String>> {
        d20::spread(line, context)
    }

    fn derived(&self, sheet: &Sheet) -> Values {
        let perception = sheet.values.roll("Perception").or(sheet.values.roll("Wahrnehmung"));
        Values { initiative: perception.map(|it| it.dice.to_string()), ..Values::default() }
    }

    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        let Base::D20(None) = roll.base else { return rolling::unjudged(roll, terms) };
        let kind = terms
            .purpose
            .kind()
            .filter(|it| matches!(it, Kind::Attack | Kind::Save))
            .unwrap_or(Kind::Skill);
        Ok(roll.as_check(Check::Pf2e { kind, modifier: terms.bonus(roll), dc: terms.target(roll) }))
    }

    /// Without a target, any result may be a critical one.
    fn judge(&self, outcome: &Outcome) -> Judgement {
        let judgement = outcome.judgement();
        Judgement {
            degree: judgement.success.map_or(Degree::Either, |_| judgement.degree),
            ..judgement
        }
    }

    fn follow_ups(&self, made: &MadeCheck) -> Vec<FollowUp> {
        let is_offered = made.may_boost
            && made.sheet.counter(state::HERO_POINTS).is_some()
            && !GAME.state.rules.is_flat(made.roll);
        let repeat = || FollowUp::HeroPoint {
            roll: made.roll.clone(),
            adjustment: made.adjustment,
            remark: made.remark.into(),
        };
        Vec::from_iter(is_offered.then(repeat))
    }
}
