//! Ilaris: the middle of three d20, one d20 in combat, and wounds.

mod attack;
mod creature;
mod sephrasto;
mod state;

use super::check_form::{Answers, CheckForm, Field, FieldKind};
use super::import::{Format, Problem};
use super::rolling::follow_up::FollowUp;
use super::rolling::{self, RollError, RollOption, Terms};
use super::sheet::lines::Context;
use super::sheet::purpose::{Group, Purpose};
use super::sheet::value::{LineFault, number, plus};
use super::state::harm::{Harm, Health};
use super::{Defence, FightRules, Game, InitiativeRule, MadeCheck, Rules, Text, Ties, Words};
use crate::dice::check::Check;
use crate::dice::{Base, Breakdown, Mechanic, Request};
use crate::games::pattern;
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
    stats: &[
        "WS",
        "WS*",
        "MR",
        "SchiP",
        "GS",
        "AsP",
        "KaP",
        "GuP",
        state::REGENERATION[0],
        state::REGENERATION[1],
        state::REGENERATION[2],
    ],
    // `Trefferpunkte` are a weapon's damage.
    stat_aliases: &[
        ("wundschwelle", "WS"),
        ("magieresistenz", "MR"),
        ("schicksalspunkte", "SchiP"),
        ("geschwindigkeit", "GS"),
        ("astralpunkte", "AsP"),
        ("karmapunkte", "KaP"),
    ],
    synonyms: super::dark_eye::ATTRIBUTE_NAMES,
    mechanic: Some(Mechanic::Ilaris),
    difficulties: &[12, 16, 20, 24, 28, 32],
    attack_die: Some(20),
    options: &[
        RollOption::new("point", &["fate", "schip", "schicksalspunkt"], |language| {
            t!(language, "sheet-fate-point")
        })
        .in_group("fate")
        .costing("SchiP", 1),
        RollOption::new("trait", &["eigenheit"], |language| t!(language, "ilaris-trait"))
            .in_group("fate")
            .costing("SchiP", 1),
    ],
    initiative: InitiativeRule { die: None, ties: Ties::Heroes, pass_cost: None },
    fight: Some(FightRules {
        name: |language| GAME.name(language),
        health: Health {
            stat: "WS*",
            label: |language| t!(language, "ilaris-health"),
            has_armour: false,
            harms: &[Harm::Sp, Harm::Wounds, Harm::Exhaustion],
            bare_threshold_stat: Some("WS"),
            ..Health::USUAL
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
        read: |answers| check(answers).map(Check::request),
    }),
    formats: &[
        Format::Xml { roots: &["Charakter"], read: sephrasto::read },
        Format::Xml { roots: &["Datenbank"], read: |_| Err(Problem::HouseRules) },
        Format::Json { is: |file| file["type"] == "kreatur", read: creature::from_foundry },
        Format::Block { is: creature::is_a_block, read: creature::from_block },
    ],
    state: state::TABLE,
    attack: attack::TABLE,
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
        // Books write the middle of three dice so. Their sum is spelled `3d20 + 8`, as an export has it.
        let as_printed = pattern!(r"^3(?:[Ww]20 ?|[Dd]20)(?:([+-]) ?(\d+))?$").captures(value);
        if let Some(found) = as_printed.filter(|_| purpose != Purpose::Damage && value != "3d20") {
            let bonus = found.iter().skip(1).flatten().map(|it| format!(" {}", it.as_str()));
            return Err(LineFault::Doubtful(format!("3i{}", String::from_iter(bonus))));
        }
        Ok(number(value).map(|value| plus(dice, value)))
    }

    fn foe_roll(&self, value: i64) -> String {
        format!("1i{value:+}")
    }

    /// `Athletik 6/9` is without and with a talent, and `WS 5/7` without and with armour.
    fn spread(&self, line: &str, _: &Context) -> Option<Vec<String>> {
        let found = pattern!(r"^(\pL[\pL ]*?)[:\s]+(\d+) ?/ ?(\d+)$").captures(line)?;
        let name = &found[1];
        let second = match name {
            "WS" | "Wundschwelle" => "WS*".into(),
            // An attribute, and the value of a check on it.
            _ if Purpose::named(name) == Purpose::Ability => {
                return Some(vec![format!("{name}: {}", &found[3])]);
            }
            _ if sephrasto::is_a_skill(name) => format!("{name} (T)"),
            _ => return None,
        };
        Some(vec![format!("{name}: {}", &found[2]), format!("{second}: {}", &found[3])])
    }

    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        let Base::Ilaris { combat } = roll.base else { return rolling::unjudged(roll, terms) };
        let (value, difficulty) = (terms.bonus(roll), terms.target(roll));
        let fate = terms.boosts.iter().find_map(|it| it.id.parse().ok());
        Ok(roll.as_check(Check::Ilaris { value, difficulty, combat, fate }))
    }

    fn follow_ups(&self, made: &MadeCheck) -> Vec<FollowUp> {
        let repeat = || FollowUp::FatePoint {
            roll: made.roll.clone(),
            adjustment: made.adjustment,
            remark: made.remark.into(),
        };
        Vec::from_iter((made.may_boost && matches!(made.base, Base::Ilaris { .. })).then(repeat))
    }
}
