//! What a game says about counters, harm, conditions and rests.

use super::Cost;
use super::condition::ConditionRule;
use super::counter::CounterRule;
use super::harm::{self, Blow, HarmError, Status};
use super::rest::RestRule;
use crate::dice::Outcome;
use crate::games::rolling::{Boosts, Modifier};
use crate::games::sheet::Sheet;
use crate::games::sheet::roll::SheetRoll;
use crate::platform::i18n::t;

pub struct StateTable {
    pub counters: &'static [CounterRule],
    pub conditions: &'static [ConditionRule],
    pub rests: &'static [RestRule],
    /// The rolls whose numbers its rules for harm read, such as `KO`. A fight keeps them at hand.
    pub attributes: &'static [&'static str],
    pub rules: &'static dyn StateRules,
}

/// What a game knows of a spell.
#[derive(Default)]
pub struct Spell {
    pub cost: Option<Cost>,
    pub difficulty: Option<i32>,
}

/// Each default is that of a game that only counts hit points.
pub trait StateRules: Sync {
    /// What the state does to a roll that is no damage. A player's own conditions are added to these.
    fn modifiers(&self, _sheet: &Sheet, _roll: &SheetRoll, _boosts: Boosts) -> Vec<Modifier> {
        Vec::new()
    }

    /// Whether nothing at all changes this roll.
    fn is_flat(&self, _roll: &SheetRoll) -> bool {
        false
    }

    /// What harm takes off every check, to be shown beside it.
    fn penalty(&self, _sheet: &Sheet) -> i32 {
        0
    }

    /// What the state takes off an initiative, also in the middle of a fight.
    fn initiative_penalty(&self, _sheet: &Sheet) -> i32 {
        0
    }

    /// The dice that are rolled for an initiative that is written so.
    fn initiative_dice(&self, _sheet: &Sheet, written: String) -> String {
        written
    }

    /// Armour that counts points has come off already.
    fn suffer(&self, sheet: &mut Sheet, blow: Blow) -> Result<(), HarmError> {
        harm::lose_points(sheet, blow);
        Ok(())
    }

    fn status(&self, sheet: &Sheet, _is_hero: bool) -> Status {
        harm::by_points(sheet)
    }

    /// A hero's counter is moved by hand: so much further from fresh, or back.
    fn track(&self, sheet: &mut Sheet, counter: &str, amount: i32) {
        sheet.use_up(counter, amount);
    }

    /// What follows by itself from any change.
    fn settle(&self, _sheet: &mut Sheet) {}

    /// A counter's maximum in the present state.
    fn lowered_max(&self, _sheet: &Sheet, _counter: &str, max: i32) -> i32 {
        max
    }

    fn start_turn(&self, _sheet: &mut Sheet) {}

    fn end_turn(&self, _sheet: &mut Sheet) {}

    fn end_round(&self, _sheet: &mut Sheet) {}

    /// The rolls that a sheet has without a line for them.
    fn built_in_rolls(&self, _sheet: &Sheet) -> Vec<SheetRoll> {
        Vec::new()
    }

    /// What the result of a roll does to its roller, as that of a death save does.
    fn after_roll(&self, _sheet: &mut Sheet, _roll: &SheetRoll, _outcome: &Outcome) {}

    fn spell(&self, _roll: &SheetRoll) -> Option<Spell> {
        None
    }

    /// What is paid for a failed spell whose success would cost this.
    fn cost_of_failure(&self, cost: &Cost) -> i32 {
        (cost.amount + 1) / 2
    }
}

struct OnlyPoints;

impl StateRules for OnlyPoints {}

impl StateTable {
    pub const USUAL: Self = Self {
        counters: &[],
        conditions: &[],
        rests: &[
            RestRule::plain("short", |language| t!(language, "rest-short"), |_, _| None),
            RestRule {
                includes: &["short"],
                ..RestRule::plain("long", |language| t!(language, "rest-long"), |_, _| None)
            },
        ],
        attributes: &[],
        rules: &OnlyPoints,
    };
}
