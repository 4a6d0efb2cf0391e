//! Savage Worlds Adventure Edition: a trait die and a wild die that both ace, Bennies and wounds.

mod dice;

use self::dice::{NOTATION, RAISE, TraitRoll, USUAL_TARGET};
use super::attack::rules::AttackTable;
use super::check_form::{Answers, CheckForm, Field, FieldKind};
use super::rolling::follow_up::{FollowUp, Offer};
use super::rolling::modifier::{self, Label};
use super::rolling::{self, Boosts, Modifier, RollError, Terms};
use super::sheet::Sheet;
use super::sheet::purpose::Purpose;
use super::sheet::roll::SheetRoll;
use super::sheet::value::{LineFault, number};
use super::state::condition::{Condition, ConditionRule};
use super::state::counter::CounterRule;
use super::state::harm::{Blow, Harm, HarmError, Health, Status};
use super::state::rest::RestRule;
use super::state::rules::{StateRules, StateTable};
use super::{FightRules, Game, MadeCheck, Rules, Text, Words, pattern};
use crate::dice::check::MAX_NUMBER;
use crate::dice::{Breakdown, Mechanic, Request};
use crate::platform::i18n::{Language, t};

const BENNIES: &str = "Bennies";
const WOUNDS: &str = "Wounds";
const FATIGUE: &str = "Fatigue";
const TOUGHNESS: &str = "Toughness";
const SHAKEN: &str = "shaken";
/// So many of each count against trait rolls. One more incapacitates.
const MAX_WOUNDS: i32 = 3;
const MAX_FATIGUE: i32 = 2;

pub static GAME: Game = Game {
    id: "savage",
    names: &["Savage Worlds", "SWADE"],
    words: Words {
        name: |_| "Savage Worlds".into(),
        help: Some(("savage", |language| t!(language, "savage-help"))),
        sheet_example: |language| t!(language, "savage-sheet-example"),
        value_example: "d8",
        ..Words::USUAL
    },
    stat_aliases: &[
        ("toughness", TOUGHNESS),
        ("robustheit", TOUGHNESS),
        ("parry", "Parry"),
        ("parade", "Parry"),
        ("pace", "Pace"),
        ("bewegungsweite", "Pace"),
    ],
    mechanic: Some(Mechanic::Custom(&NOTATION)),
    difficulties: &[4, 5, 6, 7, 8, 10, 12],
    fight: Some(FightRules {
        name: |language| GAME.name(language),
        health: Health {
            stat: TOUGHNESS,
            label: |language| t!(language, "savage-toughness"),
            harms: &[Harm::Wounds],
            ..Health::USUAL
        },
        foe_example: |language| t!(language, "savage-foe-example"),
        ..FightRules::USUAL
    }),
    check: Some(CheckForm {
        command: "check savage",
        fields: &[
            Field::new("die", FieldKind::Choice(&["d4", "d6", "d8", "d10", "d12"])).required(),
            Field::number("modifier"),
            Field::new("target", FieldKind::Number { least: 1, most: MAX_NUMBER }),
            Field::new("extra", FieldKind::Switch),
        ],
        read: check,
    }),
    state: StateTable {
        counters: &[
            CounterRule::tally(WOUNDS),
            CounterRule::boxes(FATIGUE, MAX_FATIGUE + 1),
            CounterRule::purse(BENNIES, Some(3), MAX_NUMBER),
        ],
        conditions: &[ConditionRule::plain(SHAKEN)],
        rests: &[RestRule {
            restore: |sheet, _| {
                sheet.refresh(BENNIES);
                None
            },
            ..RestRule::SESSION
        }],
        rules: &SavageWorlds,
        ..StateTable::USUAL
    },
    attack: AttackTable::UNJUDGED,
    rules: &SavageWorlds,
    ..Game::USUAL
};

struct SavageWorlds;

fn check(answers: &Answers) -> Result<Request, Text> {
    let die =
        answers.required::<String>("die")?.trim_start_matches('d').parse().unwrap_or_default();
    let roll = TraitRoll::of_a_wild_card(die, answers.get("modifier").unwrap_or(0));
    let wild_die = roll.wild_die.filter(|_| answers.get("extra") != Some(true));
    let roll =
        TraitRoll { wild_die, target: answers.get("target").unwrap_or(USUAL_TARGET), ..roll };
    roll.checked().map(Request::from).ok_or(NOTATION.advice)
}

impl Rules for SavageWorlds {
    /// `d8`, `d12+1` or `8` is a trait. The dice of damage ace.
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        if purpose == Purpose::Damage {
            let is_plain = pattern!(r"(?i)^[\ddw +-]+$").is_match(value);
            return Ok(is_plain.then(|| pattern!(r"(?i)[dw]\d+").replace_all(value, "$0!").into()));
        }
        let Some(found) = pattern!(r"(?i)^[dw]?(\d+) ?([+-] ?\d+)?$").captures(value) else {
            return Ok(None);
        };
        let bonus = found.get(2).map_or(Some(0), |it| number(it.as_str()));
        let roll = found[1]
            .parse()
            .ok()
            .zip(bonus)
            .map(|(die, bonus)| TraitRoll::of_a_wild_card(die, bonus));
        match roll.filter(|it| it.checked().is_some()) {
            None if value.starts_with(char::is_numeric) => Err(LineFault::NotOneValue),
            roll => Ok(roll.map(|it| it.to_string())),
        }
    }

    /// A foe is an Extra, unless its roll is written out.
    fn foe_roll(&self, value: i64) -> String {
        format!("e{value}")
    }

    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        let Some(&written) = roll.custom::<TraitRoll>() else {
            return rolling::unjudged(roll, terms);
        };
        let target = terms.difficulty.unwrap_or(written.target);
        let error = if target < 1 { RollError::Difficulty } else { RollError::Modifier };
        TraitRoll { bonus: written.bonus + terms.ease, target, ..written }
            .checked()
            .map(Request::from)
            .ok_or(error)
    }

    /// One Benny may follow another, but none follows a critical failure.
    fn follow_ups(&self, made: &MadeCheck) -> Vec<FollowUp> {
        let left = made.sheet.now(BENNIES) - i32::from(made.is_repeat);
        let mendable = made.custom::<TraitRoll>().filter(|it| it.2.mark.is_none() && left > 0);
        Vec::from_iter(mendable.map(|(&dice, _, reading)| {
            let again = TraitRoll { best: Some(reading.total as i32), ..dice };
            FollowUp::Offer(
                Offer::new(&GAME, "benny", made).costing(BENNIES, 1).rolling(again, made),
            )
        }))
    }

    fn offer_in_words(&self, _: &str, _: i32, language: Language) -> String {
        t!(language, "savage-benny")
    }
}

impl StateRules for SavageWorlds {
    fn modifiers(&self, sheet: &Sheet, _: &SheetRoll, _: Boosts) -> Vec<Modifier> {
        let wounds = Modifier::penalty(modifier::WOUNDS, sheet.used(WOUNDS).min(MAX_WOUNDS));
        wounds
            .into_iter()
            .chain(Modifier::penalty(Label::Counter(FATIGUE), sheet.used(FATIGUE).min(MAX_FATIGUE)))
            .collect()
    }

    fn penalty(&self, sheet: &Sheet) -> i32 {
        sheet.used(WOUNDS).min(MAX_WOUNDS) + sheet.used(FATIGUE).min(MAX_FATIGUE)
    }

    /// Damage that reaches Toughness shakes, and each raise is a wound. Shaken again is one too.
    fn suffer(&self, sheet: &mut Sheet, blow: Blow) -> Result<(), HarmError> {
        let wounds = match blow.harm {
            Harm::Heal => -blow.amount,
            Harm::Wounds => blow.amount,
            _ => {
                let margin = blow.amount
                    - sheet.values.stats.get(TOUGHNESS).ok_or(HarmError::NoThreshold)?;
                if margin < 0 {
                    return Ok(());
                }
                let wounds = (margin / RAISE).max(sheet.state.has(SHAKEN).into());
                sheet.state.set_condition(Condition { name: SHAKEN.into(), level: 1, bonus: None });
                wounds
            }
        };
        sheet.use_up(WOUNDS, wounds);
        Ok(())
    }

    /// Everyone counts as a Wild Card here. The GM takes out an Extra at its first wound.
    fn status(&self, sheet: &Sheet, _is_hero: bool) -> Status {
        match sheet.used(WOUNDS) {
            wounds if wounds > MAX_WOUNDS || sheet.used(FATIGUE) > MAX_FATIGUE => Status::Down,
            0 => Status::Unhurt,
            1 => Status::Hurt,
            _ => Status::BadlyHurt,
        }
    }
}
