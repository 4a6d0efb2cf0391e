//! Vampire: The Masquerade 5: a pool of d10 from two ratings, of which Hunger takes some.

mod dice;

use self::dice::{
    MAX_HUNGER, MAX_POOL, MAX_REROLLED, MESSY, NOTATION, Pool, Rouse, SUCCESS, Shown, TEN,
};
use super::attack::rules::AttackTable;
use super::check_form::{Answers, CheckForm, Field, FieldKind};
use super::rolling::follow_up::{FollowUp, Offer};
use super::rolling::modifier::{Effect, Label};
use super::rolling::{self, Boosts, Modifier, RollError, Terms};
use super::sheet::Sheet;
use super::sheet::lines::{self, Context, pairs_in};
use super::sheet::purpose::Purpose;
use super::sheet::roll::SheetRoll;
use super::sheet::value::{LineFault, number};
use super::state::counter::CounterRule;
use super::state::harm::Health;
use super::state::rest::RestRule;
use super::state::rules::{StateRules, StateTable};
use super::{Defence, FightRules, Game, MadeCheck, Rules, Text, Words, pattern};
use crate::dice::check::MAX_NUMBER;
use crate::dice::custom::CustomRoll;
use crate::dice::{Breakdown, Mechanic, Outcome, Request};
use crate::platform::i18n::{Language, t};

const HUNGER: &str = "Hunger";
const WILLPOWER: &str = "Willpower";
const HEALTH: &str = "Health";

pub static GAME: Game = Game {
    id: "vampire",
    names: &["Vampire 5", "Vampire: The Masquerade", "V5", "VtM"],
    words: Words {
        name: |_| "Vampire 5".into(),
        help: Some(("vampire", |language| t!(language, "vampire-help"))),
        sheet_example: |language| t!(language, "vampire-sheet-example"),
        value_example: "3",
        ..Words::USUAL
    },
    stat_aliases: &[
        ("humanity", "Humanity"),
        ("menschlichkeit", "Humanity"),
        ("bloodpotency", "Blood Potency"),
        ("blutmacht", "Blood Potency"),
        ("generation", "Generation"),
    ],
    synonyms: &[&["rouse", "wallung"], &["willpower", "willenskraft"]],
    mechanic: Some(Mechanic::Custom(&NOTATION)),
    attack_die: Some(10),
    difficulties: &[1, 2, 3, 4, 5, 6, 7],
    fight: Some(FightRules {
        name: |language| GAME.name(language),
        health: Health {
            stat: HEALTH,
            label: |language| t!(language, "vampire-health"),
            ..Health::USUAL
        },
        defence: Defence::Roll,
        foe_example: |language| t!(language, "vampire-foe-example"),
        ..FightRules::USUAL
    }),
    check: Some(CheckForm {
        command: "check vampire",
        fields: &[
            Field::new("pool", FieldKind::Number { least: 1, most: MAX_POOL }).required(),
            Field::new("hunger", FieldKind::Number { least: 0, most: MAX_HUNGER }).required(),
            Field::new("difficulty", FieldKind::Number { least: 1, most: MAX_NUMBER }),
        ],
        read: check,
    }),
    state: StateTable {
        counters: &[
            CounterRule::health(HEALTH),
            CounterRule { is_harm: false, ..CounterRule::boxes(HUNGER, MAX_HUNGER) },
            CounterRule::points(WILLPOWER),
        ],
        rests: &[RestRule::SESSION],
        rules: &Vampire,
        ..StateTable::USUAL
    },
    attack: AttackTable::UNJUDGED,
    rules: &Vampire,
    ..Game::USUAL
};

struct Vampire;

fn check(answers: &Answers) -> Result<Request, Text> {
    let (size, hunger) = (answers.required("pool")?, answers.required("hunger")?);
    let pool = Pool { hunger, difficulty: answers.get("difficulty"), ..Pool::of(size) };
    pool.checked().map(Request::from).ok_or(NOTATION.advice)
}

impl Rules for Vampire {
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        match number(value).filter(|_| purpose != Purpose::Damage) {
            Some(size @ 1..=MAX_POOL) => Ok(Some(Pool::of(size).to_string())),
            Some(_) => Err(LineFault::NotOneValue),
            None => Ok(None),
        }
    }

    /// `Stealth ●●○○○` is 2, and a skill without dots adds nothing.
    fn spread(&self, line: &str, _: &Context) -> Option<Vec<String>> {
        let in_digits = pattern!(r" *[●•○◦][●•○◦ ]*$").replace(line, |found: &regex::Captures| {
            format!(" {}", found[0].matches(['●', '•']).count())
        });
        match &Vec::from_iter(pairs_in(&in_digits))[..] {
            [(name, "0")] if !lines::is_no_roll(name, &GAME) => Some(Vec::new()),
            _ => (in_digits != line).then(|| vec![in_digits.to_string()]),
        }
    }

    fn foe_roll(&self, value: i64) -> String {
        format!("vtm{value}")
    }

    /// No penalty takes the last die. Willpower is rolled without hunger dice.
    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        if roll.custom::<Rouse>().is_some() {
            terms.refuse_difficulty()?;
            return (terms.ease == 0)
                .then(|| CustomRoll::new(Rouse).into())
                .ok_or(RollError::Modifier);
        }
        let Some(written) = roll.custom::<Pool>() else { return rolling::unjudged(roll, terms) };
        let of_the_state = if terms.purpose == Purpose::Save { 0 } else { terms.sheet.now(HUNGER) };
        let difficulty = terms.target(roll);
        if difficulty.is_some_and(|it| it < 1) {
            return Err(RollError::Difficulty);
        }
        let (size, hunger) = (terms.bonus(roll).max(1), written.hunger.max(of_the_state));
        Pool { size, hunger, difficulty, kept: written.kept.clone() }
            .checked()
            .map(Request::from)
            .ok_or(RollError::Modifier)
    }

    /// Willpower rerolls the dice that failed, or the ordinary tens that made a critical messy.
    fn follow_ups(&self, made: &MadeCheck) -> Vec<FollowUp> {
        let may_reroll = !made.is_repeat
            && made.roll.purpose != Purpose::Save
            && made.sheet.counter(WILLPOWER).is_none_or(|it| it.now > 0);
        let Some((pool, faces, reading)) =
            made.custom::<Pool>().filter(|it| may_reroll && it.0.kept.is_none())
        else {
            return Vec::new();
        };
        let Shown { ordinary, hunger } = pool.shown(&faces);
        let offer = |id, goes: &dyn Fn(i64) -> bool| {
            let mut kept = ordinary.clone();
            let rerolled = kept.extract_if(.., |it| goes(*it)).take(MAX_REROLLED).count();
            let pool = Pool {
                kept: Some(Shown { ordinary: kept, hunger: hunger.clone() }),
                ..pool.clone()
            };
            (rerolled > 0)
                .then(|| Offer::new(&GAME, id, made).costing(WILLPOWER, 1).rolling(pool, made))
        };
        let tens = |faces: &[i64]| faces.iter().filter(|it| **it == TEN).count();
        let can_be_tidied =
            reading.mark == Some(&MESSY) && tens(&hunger) == 1 && tens(&ordinary) <= MAX_REROLLED;
        let offers = [
            offer("failures", &|face| face < SUCCESS),
            offer("tens", &|face| can_be_tidied && face == TEN),
        ];
        offers.into_iter().flatten().map(FollowUp::Offer).collect()
    }

    fn offer_in_words(&self, id: &str, _: i32, language: Language) -> String {
        t!(language, "vampire-reroll", which = id)
    }
}

impl StateRules for Vampire {
    /// A full track takes two dice off some pools. Which those are, the table knows.
    fn modifiers(&self, sheet: &Sheet, _: &SheetRoll, _: Boosts) -> Vec<Modifier> {
        let tracks: [(_, Text); 2] = [
            (HEALTH, |language| t!(language, "vampire-impaired-body")),
            (WILLPOWER, |language| t!(language, "vampire-impaired-mind")),
        ];
        let full =
            tracks.into_iter().filter(|it| sheet.max(it.0).is_some() && sheet.now(it.0) <= 0);
        full.map(|it| Modifier::new(Label::Words(it.1), Effect::Reminder)).collect()
    }

    fn is_flat(&self, roll: &SheetRoll) -> bool {
        is_a_rouse_check(roll)
    }

    fn built_in_rolls(&self, sheet: &Sheet) -> Vec<SheetRoll> {
        let willpower =
            sheet.counter(WILLPOWER).map(|it| Pool::of(it.now.clamp(1, MAX_POOL)).to_string());
        let willpower = willpower.map(|dice| SheetRoll::new(WILLPOWER, dice, Purpose::Save));
        [SheetRoll::new("Rouse", Rouse.to_string(), Purpose::Ability)]
            .into_iter()
            .chain(willpower)
            .collect()
    }

    fn after_roll(&self, sheet: &mut Sheet, roll: &SheetRoll, outcome: &Outcome) {
        if is_a_rouse_check(roll) && outcome.judgement().success == Some(false) {
            sheet.use_up(HUNGER, 1);
        }
    }
}

fn is_a_rouse_check(roll: &SheetRoll) -> bool {
    roll.breakdown().is_some_and(|it| it.custom::<Rouse>().is_some())
}
