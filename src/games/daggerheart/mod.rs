//! Daggerheart: two d12 and a trait, with Hope or with Fear.

mod dice;

use self::dice::{CRITICAL, Duality, HOPE, NOTATION};
use super::attack::Thrown;
use super::attack::rules::{AttackRules, AttackTable};
use super::attack::scene::Scene;
use super::check_form::{Answers, CheckForm, Field, FieldKind};
use super::rolling::{self, Boosts, RollError, RollOption, Terms};
use super::sheet::Sheet;
use super::sheet::purpose::Purpose;
use super::sheet::roll::SheetRoll;
use super::sheet::value::{LineFault, number};
use super::state::counter::CounterRule;
use super::state::harm::{self, Blow, Harm, HarmError, Health};
use super::state::rest::RestRule;
use super::state::rules::{StateRules, StateTable};
use super::{Defence, FightRules, Game, Rules, Text, Words};
use crate::dice::check::MAX_NUMBER;
use crate::dice::{Breakdown, Mark, Mechanic, Outcome, Request, Rolled};
use crate::platform::i18n::t;

const HOPE_POINTS: &str = "Hope";
const STRESS: &str = "Stress";
const THRESHOLDS: [&str; 2] = ["Major", "Severe"];
/// What an Experience adds until it is raised.
const EXPERIENCE: i32 = 2;

pub static GAME: Game = Game {
    id: "daggerheart",
    words: Words {
        name: |_| "Daggerheart".into(),
        help: Some(("daggerheart", |language| t!(language, "daggerheart-help"))),
        sheet_example: |language| t!(language, "daggerheart-sheet-example"),
        value_example: "+2",
        ..Words::USUAL
    },
    stat_aliases: &[
        ("major", THRESHOLDS[0]),
        ("majorthreshold", THRESHOLDS[0]),
        ("severe", THRESHOLDS[1]),
        ("severethreshold", THRESHOLDS[1]),
        ("evasion", "Evasion"),
        ("ausweichen", "Evasion"),
        ("armor", "Armor"),
        ("armour", "Armor"),
        ("hitpoints", "HP"),
        ("trefferpunkte", "HP"),
    ],
    mechanic: Some(Mechanic::Custom(&NOTATION)),
    attack_die: Some(20),
    difficulties: &[5, 10, 11, 12, 13, 14, 15, 16, 18, 20, 25, 30],
    options: &[
        RollOption::ADVANTAGE,
        RollOption::DISADVANTAGE,
        RollOption::new("experience", &["erfahrung"], |language| {
            t!(language, "daggerheart-experience")
        })
        .costing(HOPE_POINTS, 1),
        RollOption::new("reaction", &["reaktion"], |language| t!(language, "daggerheart-reaction")),
    ],
    fight: Some(FightRules {
        name: |language| GAME.name(language),
        health: Health { harms: &[Harm::Sp], ..Health::USUAL },
        defence: Defence::ArmourClass,
        class_stat: "Evasion",
        foe_example: |language| t!(language, "daggerheart-foe-example"),
        ..FightRules::USUAL
    }),
    check: Some(CheckForm {
        command: "check daggerheart",
        fields: &[
            Field::number("modifier").required(),
            Field::new("difficulty", FieldKind::Number { least: 1, most: MAX_NUMBER }),
            Field::new("advantage", FieldKind::Choice(&["advantage", "disadvantage"])),
            Field::new("reaction", FieldKind::Switch),
        ],
        read: check,
    }),
    state: StateTable {
        counters: &[CounterRule::boxes(STRESS, 6), CounterRule::purse(HOPE_POINTS, Some(2), 6)],
        rests: &[RestRule::SESSION],
        rules: &Daggerheart,
        ..StateTable::USUAL
    },
    attack: AttackTable { rules: &Daggerheart, ..AttackTable::USUAL },
    rules: &Daggerheart,
    ..Game::USUAL
};

struct Daggerheart;

fn check(answers: &Answers) -> Result<Request, Text> {
    let roll = Duality {
        bonus: answers.required("modifier")?,
        advantage: answers.get("advantage").map_or(0, advantage_among),
        further_die: None,
        difficulty: answers.get("difficulty"),
        is_reaction: answers.get("reaction") == Some(true),
    };
    roll.checked().map(Request::from).ok_or(NOTATION.advice)
}

fn advantage_among(boosts: Boosts) -> i32 {
    i32::from(boosts.has("advantage")) - i32::from(boosts.has("disadvantage"))
}

impl Rules for Daggerheart {
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        let bonus = number(value).filter(|_| purpose != Purpose::Damage);
        Ok(bonus.map(|bonus| Duality { bonus, ..Duality::default() }.to_string()))
    }

    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        let Some(&written) = roll.custom::<Duality>() else {
            return rolling::unjudged(roll, terms);
        };
        let difficulty = terms.target(roll);
        let adjusted = Duality {
            bonus: terms.bonus(roll) + if terms.boosts.has("experience") { EXPERIENCE } else { 0 },
            advantage: (written.advantage + advantage_among(terms.boosts)).signum(),
            is_reaction: written.is_reaction || terms.boosts.has("reaction"),
            difficulty,
            ..written
        };
        let error = if difficulty.is_some_and(|it| it < 1) {
            RollError::Difficulty
        } else {
            RollError::Modifier
        };
        adjusted.checked().map(Request::from).ok_or(error)
    }
}

impl StateRules for Daggerheart {
    /// Damage marks one hit point, and one more for each threshold that it reaches.
    fn suffer(&self, sheet: &mut Sheet, mut blow: Blow) -> Result<(), HarmError> {
        if blow.harm == Harm::Damage && blow.amount > 0 {
            let [Some(major), Some(severe)] =
                THRESHOLDS.map(|it| sheet.values.stats.get(it).copied())
            else {
                return Err(HarmError::NoStats("`Major`, `Severe`"));
            };
            blow.amount = 1 + i32::from(blow.amount >= major) + i32::from(blow.amount >= severe);
        }
        harm::lose_points(sheet, blow);
        Ok(())
    }

    /// Stress that has no slot left marks a hit point.
    fn track(&self, sheet: &mut Sheet, counter: &str, amount: i32) {
        if sheet.use_up(counter, amount) > 0 && counter == STRESS {
            sheet.use_up(sheet.health_stat(), 1);
        }
    }

    fn after_roll(&self, sheet: &mut Sheet, _: &SheetRoll, outcome: &Outcome) {
        for rolled in &outcome.rolls {
            if let Rolled::Custom(roll, ..) = rolled
                && roll.get::<Duality>().is_some_and(|it| !it.is_reaction)
            {
                gain(sheet, &rolled.marks());
            }
        }
    }
}

impl AttackRules for Daggerheart {
    fn judges(&self, _: &SheetRoll) -> bool {
        false
    }

    fn after_swing(&self, scene: &mut Scene, thrown: &Thrown) {
        if scene.attacker().is_hero && !scene.attack.options.has("reaction") {
            let before = scene.attacker().sheet.clone();
            gain(&mut scene.attacker().sheet, &thrown.marks);
            scene.note_changes_to_attacker(&before);
        }
    }
}

/// A roll with Hope gives a Hope, and a critical success also clears a Stress.
fn gain(sheet: &mut Sheet, marks: &[Mark]) {
    let [is_critical, has_hope] = [&CRITICAL, &HOPE].map(|it| marks.contains(&Mark::Custom(it)));
    sheet.restore(HOPE_POINTS, (is_critical || has_hope).into());
    sheet.restore(STRESS, is_critical.into());
}
