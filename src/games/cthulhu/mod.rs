//! Call of Cthulhu 7: a d100 under a skill, which can be pushed or bought down with Luck.

mod dice;

use self::dice::{FAILURE, MAX_EXTRA_DICE, NOTATION, Percentile, Task};
use super::attack::rules::AttackTable;
use super::check_form::{Answers, CheckForm, Field, FieldKind};
use super::rolling::follow_up::{FollowUp, Offer};
use super::rolling::{self, Adjustment, Boosts, RollError, RollOption, Terms};
use super::sheet::lines::Context;
use super::sheet::purpose::Purpose;
use super::sheet::roll::SheetRoll;
use super::sheet::value::{LineFault, number};
use super::sheet::{Sheet, Values};
use super::state::counter::CounterRule;
use super::state::harm::Health;
use super::state::rest::RestRule;
use super::state::rules::{StateRules, StateTable};
use super::{Defence, FightRules, Game, MadeCheck, Rules, Text, Words, pattern};
use crate::dice::check::MAX_NUMBER;
use crate::dice::{Base, Breakdown, Mechanic, Request};
use crate::platform::i18n::{Language, t};

const SANITY: &str = "Sanity";
const LUCK: &str = "Luck";
const MAX_POINTS: i32 = 99;
/// Words in the names of the skills that are rolled in a fight.
const COMBAT: [&str; 12] = [
    "fighting",
    "brawl",
    "firearms",
    "handgun",
    "rifle",
    "shotgun",
    "dodge",
    "nahkampf",
    "handgemenge",
    "schusswaffen",
    "faustfeuerwaffe",
    "gewehr",
];

pub static GAME: Game = Game {
    id: "cthulhu",
    names: &["Call of Cthulhu", "Call of Cthulhu 7", "CoC", "CoC7"],
    words: Words {
        name: |_| "Call of Cthulhu".into(),
        help: Some(("cthulhu", |language| t!(language, "cthulhu-help"))),
        sheet_example: |language| t!(language, "cthulhu-sheet-example"),
        value_example: "50",
        ..Words::USUAL
    },
    stat_aliases: &[
        ("san", SANITY),
        ("sta", SANITY),
        ("geistigestabilitat", SANITY),
        ("hitpoints", "HP"),
        ("trefferpunkte", "HP"),
        ("tp", "HP"),
        ("magicpoints", "MP"),
        ("magiepunkte", "MP"),
        ("move", "Move"),
        ("mov", "Move"),
        ("bw", "Move"),
        ("build", "Build"),
        ("statur", "Build"),
    ],
    synonyms: &[
        &["dex", "dexterity", "ge", "geschicklichkeit"],
        &["sanity", "san", "stabilitat"],
        &["luck", "gluck"],
        &["dodge", "ausweichen"],
    ],
    mechanic: Some(Mechanic::Custom(&NOTATION)),
    attack_die: Some(100),
    options: &[
        RollOption::new("bonus", &["bonuswürfel"], |language| t!(language, "cthulhu-bonus-die")),
        RollOption::new("penalty", &["strafe", "strafwürfel"], |language| {
            t!(language, "cthulhu-penalty-die")
        }),
        RollOption::new("hard", &["schwierig"], |language| t!(language, "cthulhu-hard-task"))
            .in_group("task"),
        RollOption::new("extreme", &["extrem"], |language| t!(language, "cthulhu-extreme-task"))
            .in_group("task"),
    ],
    fight: Some(FightRules {
        name: |language| GAME.name(language),
        health: Health { has_armour: true, ..Health::USUAL },
        defence: Defence::Roll,
        foe_example: |language| t!(language, "cthulhu-foe-example"),
        ..FightRules::USUAL
    }),
    check: Some(CheckForm {
        command: "check cthulhu",
        fields: &[
            Field::new("skill", FieldKind::Number { least: 1, most: MAX_NUMBER }).required(),
            Field::new("bonus", FieldKind::Number { least: -MAX_EXTRA_DICE, most: MAX_EXTRA_DICE }),
            Field::new("task", FieldKind::Choice(&["hard", "extreme"])),
        ],
        read: check,
    }),
    state: StateTable {
        counters: &[
            CounterRule::purse(SANITY, None, MAX_POINTS),
            CounterRule::purse(LUCK, None, MAX_POINTS),
            CounterRule::points("MP"),
        ],
        rests: &[RestRule::SESSION],
        rules: &Cthulhu,
        ..StateTable::USUAL
    },
    attack: AttackTable::UNJUDGED,
    rules: &Cthulhu,
    ..Game::USUAL
};

struct Cthulhu;

fn check(answers: &Answers) -> Result<Request, Text> {
    let task = answers.get::<Boosts>("task").and_then(task_among).unwrap_or(Task::Regular);
    let roll = Percentile {
        skill: answers.required("skill")?,
        extra_dice: answers.get("bonus").unwrap_or(0),
        task,
    };
    roll.checked().map(Request::from).ok_or(NOTATION.advice)
}

fn task_among(boosts: Boosts) -> Option<Task> {
    [("hard", Task::Hard), ("extreme", Task::Extreme)]
        .into_iter()
        .find(|it| boosts.has(it.0))
        .map(|it| it.1)
}

impl Rules for Cthulhu {
    /// `50`, `50%`, or with its half and its fifth `50/25/10`.
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        let found = pattern!(r"^([+-]?\d+) ?%?(?: ?/ ?\d+ ?/ ?\d+)?$").captures(value);
        let Some(found) = found.filter(|_| purpose != Purpose::Damage) else { return Ok(None) };
        let skill = number(&found[1]).filter(|it| *it > 0 && !value.starts_with('+'));
        Ok(Some(Percentile::of(skill.ok_or(LineFault::NotOneValue)?).to_string()))
    }

    /// Every sheet prints `Cthulhu Mythos 0`, which nobody can roll.
    fn spread(&self, line: &str, _: &Context) -> Option<Vec<String>> {
        // The half and the fifth of `Listen 70% (35/14)` follow from the skill.
        let with_fractions = pattern!(r"^(\D+\d+ ?%?) *\(\d+ ?/ ?\d+\)$").captures(line);
        pattern!(r"(?i)^cthulhu[ -]mythos:? *0+ ?%?$")
            .is_match(line)
            .then(Vec::new)
            .or(with_fractions.map(|it| vec![it[1].to_owned()]))
    }

    /// The initiative is DEX, and Dodge starts at half of it.
    fn derived(&self, sheet: &Sheet) -> Values {
        let dexterity = sheet.rolls_called("DEX").first().and_then(SheetRoll::value);
        let dodge = dexterity.and_then(|it| roll_under("Dodge", it / 2, Purpose::Defence));
        Values {
            initiative: dexterity.map(|it| it.to_string()),
            rolls: Vec::from_iter(dodge),
            ..Values::default()
        }
    }

    fn foe_roll(&self, value: i64) -> String {
        format!("CC<={value}")
    }

    /// A modifier counts bonus and penalty dice.
    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        let Some(&written) = roll.custom::<Percentile>() else {
            return rolling::unjudged(roll, terms);
        };
        terms.refuse_difficulty()?;
        // Sanity takes no further dice and has no levels.
        if terms.purpose == Purpose::Save
            && let Some(boost) = terms.boosts.iter().next()
        {
            return Err(RollError::Boost(boost));
        } else if terms.ease.abs() > if terms.purpose == Purpose::Save { 0 } else { MAX_EXTRA_DICE }
        {
            return Err(RollError::Modifier);
        }
        let has = |id| i32::from(terms.boosts.has(id));
        let extra_dice = written.extra_dice + terms.ease + has("bonus") - has("penalty");
        let task = task_among(terms.boosts).unwrap_or(written.task);
        let roll = Percentile {
            extra_dice: extra_dice.clamp(-MAX_EXTRA_DICE, MAX_EXTRA_DICE),
            task,
            ..written
        };
        roll.checked().map(Request::from).ok_or(RollError::Modifier)
    }

    /// The skill is its own target.
    fn against(&self, base: Base, difficulty: i32) -> Adjustment {
        Adjustment {
            difficulty: Some(difficulty).filter(|_| !matches!(base, Base::Custom(_))),
            ..Adjustment::default()
        }
    }

    /// Neither a fumble, a pushed roll nor one of Luck or Sanity can be mended. A combat roll cannot be pushed.
    fn follow_ups(&self, made: &MadeCheck) -> Vec<FollowUp> {
        let Some((&dice, _, reading)) = made.custom::<Percentile>() else { return Vec::new() };
        if made.is_repeat
            || reading.mark != Some(&FAILURE)
            || GAME.counter_rule(&made.roll.name).is_some()
        {
            return Vec::new();
        }
        let is_combat = matches!(made.roll.purpose, Purpose::Attack | Purpose::Defence)
            || made.roll.is_named(&COMBAT);
        let push = (!is_combat).then(|| Offer::new(&GAME, "push", made).rolling(dice, made));
        let short_by = reading.total as i32 - dice.needed();
        let can_buy = dice.needed() > 0 && made.sheet.now(LUCK) >= short_by;
        let luck = can_buy.then(|| Offer::new(&GAME, "luck", made).costing(LUCK, short_by));
        push.into_iter().chain(luck).map(FollowUp::Offer).collect()
    }

    fn offer_in_words(&self, id: &str, amount: i32, language: Language) -> String {
        match id {
            "push" => t!(language, "cthulhu-push"),
            _ => t!(language, "cthulhu-spend-luck", points = amount),
        }
    }
}

impl StateRules for Cthulhu {
    /// Each is rolled against what is left of it.
    fn built_in_rolls(&self, sheet: &Sheet) -> Vec<SheetRoll> {
        let rolls = [(SANITY, Purpose::Save), (LUCK, Purpose::Ability)].into_iter();
        rolls.filter_map(|(name, purpose)| roll_under(name, sheet.now(name), purpose)).collect()
    }
}

fn roll_under(name: &str, skill: i32, purpose: Purpose) -> Option<SheetRoll> {
    (skill > 0).then(|| SheetRoll::new(name, Percentile::of(skill).to_string(), purpose))
}
