//! What D&D and Pathfinder share: a d20 and a bonus against a difficulty class.

use super::sheet::Sheet;
use super::sheet::purpose::Purpose;
use super::sheet::value::{LineFault, number, plus};
use super::state::counter::CounterRule;
use super::state::rest::RestError;
use super::{Defence, FightRules, Game, InitiativeRule, Ties, Words};
use crate::platform::i18n::t;

/// No modifier of an ability is this high, and few scores are lower.
const LOWEST_SCORE: i32 = 8;

pub const TABLE: Game = Game {
    stats: &["HP", "AC", "Level"],
    attack_die: Some(20),
    initiative: InitiativeRule { die: Some("1d20"), ties: Ties::HigherBonus, pass_cost: None },
    ..Game::USUAL
};

/// The spell slots of each level.
pub const fn slots(level: usize) -> CounterRule {
    const NAMES: [&str; 10] = [
        "Slots 1", "Slots 2", "Slots 3", "Slots 4", "Slots 5", "Slots 6", "Slots 7", "Slots 8",
        "Slots 9", "Slots 10",
    ];
    CounterRule::points(NAMES[level - 1])
}

pub fn refresh_slots(sheet: &mut Sheet) {
    sheet.state.used.retain(|counter, _| !counter.starts_with("Slots "));
}

/// The modifier of Constitution, under its whole name or its short one.
pub fn constitution(sheet: &Sheet) -> Result<i32, RestError> {
    sheet
        .number("CON")
        .or(sheet.number("Konstitution"))
        .map_or_else(|| sheet.required("Constitution"), Ok)
}

pub const WORDS: Words = Words {
    help: Some(("d20", |language| t!(language, "d20-help"))),
    value_example: "+3",
    ..Words::USUAL
};

pub const FIGHT: FightRules = FightRules { defence: Defence::ArmourClass, ..FightRules::USUAL };

pub fn read(value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
    let Some(bonus) = number(value) else { return Ok(None) };
    match purpose == Purpose::Ability && bonus >= LOWEST_SCORE && !value.starts_with('+') {
        true => Err(LineFault::ScoreForModifier),
        false => Ok(Some(plus("1d20", bonus))),
    }
}
