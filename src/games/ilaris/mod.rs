//! Ilaris: the middle of three d20, one d20 in combat, and wounds.

mod sephrasto;

use super::check_form::{Answers, CheckForm, Field, FieldKind};
use super::harm::Health;
use super::import::{Format, Problem};
use super::rolling::follow_up::FollowUp;
use super::rolling::{self, Change, RollError, RollOption};
use super::sheet::purpose::{Group, Purpose};
use super::sheet::value::{LineFault, number, plus};
use super::{Defence, FightRules, Game, InitiativeRule, MadeCheck, Rules, Text, Ties, Words};
use crate::dice::check::Check;
use crate::dice::{Base, Breakdown, Mechanic, Request};
use crate::platform::i18n::t;

pub static GAME: Game = Game {
    id: "ilaris",
    words: Words {
        name: |_| "Ilaris".into(),
        help: Some(("ilaris", |language| t!(language, "ilaris-help"))),
        sheet_example: |language| t!(language, "ilaris-sheet-example"),
        value_example: "8",
        ..Words::USUAL
    },
    stats: &["WS", "WS*", "MR", "SchiP", "GS", "AsP", "KaP", "GuP"],
    // `Trefferpunkte` are a weapon's damage.
    stat_aliases: &[],
    mechanic: Some(Mechanic::Ilaris),
    attack_die: Some(20),
    options: &[
        RollOption {
            id: "point",
            words: &["fate", "schip", "schicksalspunkt"],
            label: |language| t!(language, "sheet-fate-point"),
        },
        RollOption {
            id: "trait",
            words: &["eigenheit"],
            label: |language| t!(language, "ilaris-trait"),
        },
    ],
    initiative: InitiativeRule { die: None, ties: Ties::Heroes, pass_cost: None },
    fight: Some(FightRules {
        name: |language| GAME.name(language),
        health: Health {
            stat: "WS*",
            label: |language| t!(language, "ilaris-health"),
            armour_stat: None,
            bare_threshold_stat: Some("WS"),
        },
        defence: Defence::Roll,
        foe_example: |language| t!(language, "ilaris-foe-example"),
        ..FightRules::USUAL
    }),
    check: Some(CheckForm {
        command: "check ilaris",
        fields: &[
            Field::number("value").required(),
            Field::number("difficulty"),
            Field::new("combat", FieldKind::Switch),
            Field::new("fate", FieldKind::Choice(&["point", "trait"])),
        ],
        read: check,
    }),
    formats: &[
        Format::Xml { roots: &["Charakter"], read: sephrasto::read },
        Format::Xml { roots: &["Datenbank"], read: |_| Err(Problem::HouseRules) },
    ],
    rules: &Ilaris,
    ..Game::USUAL
};

struct Ilaris;

fn check(answers: &Answers) -> Result<Check, Text> {
    Ok(Check::Ilaris {
        value: answers.required("value")?,
        difficulty: answers.get("difficulty"),
        combat: answers.get("combat").unwrap_or(false),
        fate: answers.get("fate"),
    })
}

impl Rules for Ilaris {
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        let dice = if purpose.group() == Group::Combat { "1i" } else { "3i" };
        Ok(number(value).map(|value| plus(dice, value)))
    }

    fn foe_roll(&self, value: i64) -> String {
        format!("1i{value:+}")
    }

    fn adjust(&self, roll: &Breakdown, change: &Change) -> Result<Request, RollError> {
        let Base::Ilaris { combat } = roll.base else { return rolling::unjudged(roll, change) };
        let (value, difficulty) = (change.bonus(roll), change.target(roll));
        let fate = change.boost.and_then(|id| id.parse().ok());
        Ok(roll.as_check(Check::Ilaris { value, difficulty, combat, fate }))
    }

    fn follow_up(&self, made: &MadeCheck) -> Option<FollowUp> {
        (made.may_boost && matches!(made.base, Base::Ilaris { .. })).then(|| FollowUp::FatePoint {
            roll: made.roll.clone(),
            adjustment: made.adjustment,
            remark: made.remark.into(),
        })
    }
}
