//! Dungeons & Dragons, fifth edition.

mod abilities;
mod attack;
mod block;
mod lines;
mod state;

use super::check_form::{Answers, CheckForm, Field, FieldKind};
use super::import::Format;
use super::rolling::{self, RollError, RollOption, Terms};
use super::sheet::lines::Context;
use super::sheet::purpose::Purpose;
use super::sheet::value::LineFault;
use super::sheet::{Sheet, Values};
use super::{Doubling, FightRules, Game, Rules, Text, Words, d20};
use crate::dice::check::{Advantage, Check, Kind};
use crate::dice::{Base, Breakdown, DEATH_SAVE_DC, Request};
use crate::platform::i18n::t;

pub static GAME: Game = Game {
    id: "dnd5e",
    names: &["D&D 5e"],
    words: Words {
        name: |_| "D&D 5e".into(),
        sheet_example: |language| t!(language, "dnd5e-sheet-example"),
        attributes: |language| t!(language, "dnd5e-attributes"),
        ..d20::WORDS
    },
    options: &[RollOption::ADVANTAGE, RollOption::DISADVANTAGE],
    fight: Some(FightRules {
        name: |language| GAME.name(language),
        critical_damage: Doubling::Dice,
        ..d20::FIGHT
    }),
    check: Some(CheckForm {
        command: "check dnd5e",
        fields: &[
            Field::new(
                "kind",
                FieldKind::Choice(&["attack", "save", "skill", "ability", "death-save"]),
            )
            .required(),
            Field::number("modifier"),
            Field::number("dc"),
            Field::new("advantage", FieldKind::Choice(&["advantage", "disadvantage"])),
        ],
        read: |answers| check(answers).map(Check::request),
    }),
    formats: &[Format::Block { is: block::is_one, read: block::read }],
    state: state::TABLE,
    attack: attack::TABLE,
    rules: &Dnd5e,
    ..d20::TABLE
};

struct Dnd5e;

fn check(answers: &Answers) -> Result<Check, Text> {
    let (kind, dc) = (answers.required("kind")?, answers.get("dc"));
    if kind == Kind::DeathSave && dc.is_some_and(|dc| dc != DEATH_SAVE_DC) {
        return Err(|language| t!(language, "dnd5e-death-save-dc", dc = DEATH_SAVE_DC));
    }
    let modifier = answers.get("modifier").unwrap_or(0);
    Ok(Check::Dnd5e { kind, modifier, dc, advantage: answers.get("advantage") })
}

impl Rules for Dnd5e {
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        d20::read(value, purpose)
    }

    fn spread(&self, line: &str, context: &Context) -> Option<Vec<String>> {
        lines::spread(line).or_else(|| d20::spread(line, context))
    }

    fn proficiency_in(&self, entry: &str) -> Option<String> {
        abilities::proficiency_in(entry)
    }

    fn derived(&self, sheet: &Sheet) -> Values {
        abilities::derived(sheet).unwrap_or_default()
    }

    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        let Base::D20(own) = roll.base else { return rolling::unjudged(roll, terms) };
        let has_advantage = own == Some(Advantage::Advantage)
            || terms.boosts.has("advantage")
            || terms.has_advantage;
        let has_disadvantage = own == Some(Advantage::Disadvantage)
            || terms.boosts.has("disadvantage")
            || terms.has_disadvantage;
        // Any advantage and any disadvantage cancel out, however many there are of each.
        let advantage = has_advantage
            .then_some(Advantage::Advantage)
            .xor(has_disadvantage.then_some(Advantage::Disadvantage));
        let kind = terms.purpose.kind().unwrap_or(Kind::Skill);
        Ok(roll.as_check(Check::Dnd5e {
            kind,
            modifier: terms.bonus(roll),
            dc: terms.target(roll),
            advantage,
        }))
    }

    fn naturals_decide_attacks(&self) -> bool {
        true
    }
}
