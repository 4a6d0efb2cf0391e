//! What both editions of The Dark Eye share: talents on three d20, and all else on one.

mod attack;
pub mod block;

pub use self::attack::{attempt, is_dodge, is_on_one_die, verdict};
use super::check_form::{Answers, Field, FieldKind};
use super::rolling::{self, Adjustment, RollError, Terms};
use super::sheet::Sheet;
use super::sheet::lines::Context;
use super::sheet::purpose::Purpose;
use super::sheet::value::{LineFault, attributes, mentions_dice, number};
use super::state::counter::CounterRule;
use super::state::harm::{self, Harm, Health, Status};
use super::{Defence, FightRules, Game, InitiativeRule, Text, Ties, Words};
use crate::dice::check::{Check, MAX_ATTRIBUTE};
use crate::dice::{Base, Breakdown, Mechanic, Request};
use crate::games::pattern;
use crate::platform::i18n::t;

const LOWEST_ATTRIBUTE: i32 = 8;

pub const TABLE: Game = Game {
    stats: &["LeP", "AsP", "KaP"],
    // `Trefferpunkte` are a weapon's damage.
    stat_aliases: &[
        ("hitpoints", "LeP"),
        ("lebenspunkte", "LeP"),
        ("lebensenergie", "LeP"),
        ("le", "LeP"),
        ("astralenergie", "AsP"),
        ("karmaenergie", "KaP"),
        ("magieresistenz", "MR"),
        ("schicksalspunkte", "SchiP"),
        ("geschwindigkeit", "GS"),
    ],
    synonyms: ATTRIBUTE_NAMES,
    mechanic: Some(Mechanic::Dsa),
    difficulties: &[-7, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 7],
    attack_die: Some(20),
    initiative: InitiativeRule { die: Some("1d6"), ties: Ties::HigherBonus, pass_cost: None },
    ..Game::USUAL
};

/// Ilaris has the same.
pub const ATTRIBUTE_NAMES: &[&[&str]] = &[
    &["mu", "mut", "cou", "courage"],
    &["kl", "klugheit", "sgc", "sagacity"],
    &["in", "intuition", "int"],
    &["ch", "charisma", "cha"],
    &["ff", "fingerfertigkeit", "dex", "dexterity"],
    &["ge", "gewandtheit", "agi", "agility"],
    &["ko", "konstitution", "con", "constitution"],
    &["kk", "korperkraft", "str", "strength"],
];

pub const WORDS: Words = Words {
    help: Some(("dsa", |language| t!(language, "dark-eye-help"))),
    sheet_example: |language| t!(language, "dark-eye-sheet-example"),
    value_example: "12/13/14 7",
    attributes: |language| t!(language, "dark-eye-attributes"),
    ..Words::USUAL
};

pub const FIGHT: FightRules = FightRules {
    health: Health {
        stat: "LeP",
        label: |language| t!(language, "dark-eye-health"),
        has_armour: true,
        harms: &[Harm::Sp],
        ..Health::USUAL
    },
    defence: Defence::Roll,
    foe_example: |language| t!(language, "dark-eye-foe-example"),
    ..FightRules::USUAL
};

pub const LIFE: CounterRule = CounterRule { goes_below_zero: true, ..CounterRule::health("LeP") };

pub const ATTRIBUTES: Field = Field::new("attributes", FieldKind::Numbers).required();

pub fn attributes_in(answers: &Answers) -> Result<[i32; 3], Text> {
    let typed = answers.get::<String>(ATTRIBUTES.name).unwrap_or_default();
    let numbers =
        typed.split('/').map(|it| it.parse().ok().filter(|it| (0..=MAX_ATTRIBUTE).contains(it)));
    let three = numbers.collect::<Option<Vec<_>>>().and_then(|it| it.try_into().ok());
    three.ok_or(|language| t!(language, "dark-eye-bad-attributes", most = MAX_ATTRIBUTE))
}

/// A check on one d20.
pub fn at_most(value: impl Into<i64>) -> String {
    format!("1d20 <= {}", value.into())
}

pub fn talent_check(edition: &Game, [first, second, third]: [i32; 3], skill: i32) -> String {
    format!("{edition} {first}/{second}/{third} {skill}")
}

pub fn read(edition: &Game, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
    match (number(value), talent(value)) {
        (Some(_), _) if purpose == Purpose::Skill => Err(LineFault::NeedsAttributes),
        (Some(value), _) => Ok(Some(at_most(value))),
        // In `7 12 13 14` the skill comes first, or else an attribute is lower than any hero's.
        (_, Some(([first, ..], LOWEST_ATTRIBUTE..)))
            if first < LOWEST_ATTRIBUTE && value.matches('/').count() != 2 =>
        {
            Err(LineFault::NeedsAttributes)
        }
        (_, Some((attributes, skill))) => Ok(Some(talent_check(edition, attributes, skill))),
        _ if value.contains('/') && !mentions_dice(value) => Err(LineFault::NeedsAttributes),
        _ => Ok(None),
    }
}

/// `Klettern (MU/GE/KK) 7`, with the values that the sheet has for them.
pub fn spread(line: &str, context: &Context) -> Option<Vec<String>> {
    let talent = pattern!(
        r"^(.+?)[\s,;:(]+(\pL{2,3}) ?/ ?(\pL{2,3}) ?/ ?(\pL{2,3})[\s,;:)]+(-?\d+)(?: [A-H]| ?\([^()]*\))?$"
    );
    let (_, [name, first, second, third, skill]) = talent.captures(line)?.extract();
    let value = |attribute| context.sheet.rolls_called(attribute).first()?.value();
    Some(vec![format!("{name}: {}/{}/{} {skill}", value(first)?, value(second)?, value(third)?)])
}

/// The fifth edition allows no check on a value below its `lowest`. A sheet of either edition may hold
/// a talent of the other.
pub fn adjust(roll: &Breakdown, terms: &Terms, lowest: i32) -> Result<Request, RollError> {
    let ease = terms.ease;
    let check = match roll.base {
        Base::RollUnder(value) => Check::RollUnder { value: value + ease },
        Base::DarkEye(Check::Dsa4 { attributes, skill, penalty }) => {
            Check::Dsa4 { attributes, skill, penalty: penalty - ease }
        }
        Base::DarkEye(Check::Dsa5 { attributes, skill, modifier }) => {
            Check::Dsa5 { attributes, skill, modifier: modifier + ease }
        }
        _ => return rolling::unjudged(roll, terms),
    };
    terms.refuse_difficulty()?;
    match check {
        Check::RollUnder { value } if value < lowest => Err(RollError::NoChanceLeft),
        _ => Ok(check.request()),
    }
}

/// At 0 life points one is dying, and below -KO dead. `is_down` is the edition's own rule.
pub fn status(sheet: &Sheet, is_down: bool) -> Status {
    match harm::is_at_zero(sheet) {
        true if sheet.number("KO").is_some_and(|it| sheet.now("LeP") < -it) => Status::Dead,
        true => Status::Dying,
        false if is_down => Status::Down,
        false => harm::by_points(sheet),
    }
}

/// A difficulty is a modifier.
pub fn against(base: Base, difficulty: i32) -> Adjustment {
    match base {
        Base::DarkEye(_) | Base::RollUnder(_) => Adjustment::by(difficulty),
        _ => Adjustment { difficulty: Some(difficulty), ..Adjustment::default() },
    }
}

/// The attributes are the numbers that slashes join, or without any the first three.
fn talent(value: &str) -> Option<([i32; 3], i32)> {
    let value = Vec::from_iter(value.split('/').map(str::trim)).join("/").replace(['(', ')'], " ");
    match Vec::from_iter(value.split_whitespace())[..] {
        [first, second] => {
            attributes(first).zip(number(second)).or(attributes(second).zip(number(first)))
        }
        [first, second, third, skill] => {
            Some(([number(first)?, number(second)?, number(third)?], number(skill)?))
        }
        [word] => word.rsplit_once('/').and_then(|(three, it)| attributes(three).zip(number(it))),
        _ => None,
    }
}
