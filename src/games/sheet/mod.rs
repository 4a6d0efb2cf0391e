//! A sheet: named rolls in the ordinary notation, an initiative and a few stats. With its state, it is all
//! that the rules know of a hero or a foe.

pub mod character;
pub mod lines;
pub mod names;
pub mod purpose;
pub mod roll;
pub mod traits;
pub mod value;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::purpose::Purpose;
use self::roll::SheetRoll;
use super::Game;
use super::state::State;

pub const MAX_ROLLS: usize = 500;

/// A fight stores this form, so a field may be added but never renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    #[serde(skip)]
    pub name: String,
    #[serde(rename = "system")]
    pub game: &'static Game,
    pub values: Values,
    pub state: State,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Values {
    /// A number or a roll.
    pub initiative: Option<String>,
    pub stats: BTreeMap<String, i32>,
    /// The stats that a line has made counters, each with what stood in brackets: a rest, or a die.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub counters: BTreeMap<String, String>,
    /// Under `resistance`, `immunity` and the like, the kinds of damage: `fire`, or with a number `fire 5`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub lists: BTreeMap<String, Vec<String>>,
    /// No two names differ in case alone.
    pub rolls: Vec<SheetRoll>,
}

impl Sheet {
    pub fn blank(name: &str, game: &'static Game) -> Self {
        Self { name: name.into(), game, values: Values::default(), state: State::default() }
    }

    /// With the rolls that follow from its values, where it has none that means the same.
    pub fn with_derived_rolls(mut self) -> Self {
        let derived = self.game.rules.derived(&self);
        let lacking = self.lacking(derived.rolls);
        self.values.initiative = self.values.initiative.or(derived.initiative);
        self.values.rolls.extend(lacking);
        self
    }

    /// With those, and with the rolls that its game gives everyone, where it has none of that name.
    pub fn with_built_in_rolls(self) -> Self {
        let mut sheet = self.with_derived_rolls();
        let mut built_in = sheet.game.state.rules.built_in_rolls(&sheet);
        built_in.retain(|roll| sheet.values.roll(&roll.name).is_none());
        sheet.values.rolls.extend(built_in);
        sheet
    }
}

impl Values {
    pub fn roll(&self, name: &str) -> Option<&SheetRoll> {
        self.rolls.iter().find(|roll| names::are_same(&roll.name, name))
    }

    /// The same weapon's roll for another purpose: `Schwert TP` for `Schwert AT`.
    pub fn partner(&self, roll: &SheetRoll, purpose: Purpose) -> Option<&SheetRoll> {
        let weapon = names::fold(roll.weapon());
        self.rolls.iter().find(|it| it.purpose == purpose && names::fold(it.weapon()) == weapon)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Those of these values that `known` lacks, or has otherwise.
    pub fn differing_from(mut self, known: &Self) -> Self {
        self.initiative.take_if(|it| Some(&*it) == known.initiative.as_ref());
        self.stats.retain(|stat, value| {
            known.stats.get(stat) != Some(value)
                || self.counters.get(stat).is_some_and(|it| known.counters.get(stat) != Some(it))
        });
        self.counters.retain(|name, _| self.stats.contains_key(name));
        self.lists.retain(|name, list| known.lists.get(name) != Some(list));
        self.rolls.retain(|roll| {
            known.roll(&roll.name).is_none_or(|it| {
                it.dice != roll.dice || !(roll.traits.is_empty() || it.traits == roll.traits)
            })
        });
        self
    }

    /// The names of the rolls that `other` lacks.
    pub fn rolls_missing_in(&self, other: &Self) -> Vec<String> {
        let missing = self.rolls.iter().filter(|it| other.roll(&it.name).is_none());
        missing.map(|it| it.name.clone()).collect()
    }

    /// The names of the rolls, stats and initiative that `other` lacks.
    pub fn missing_in(&self, other: &Self) -> Vec<String> {
        let stats = self.stats.keys().filter(|stat| !other.stats.contains_key(*stat)).cloned();
        let lacks_initiative = self.initiative.is_some() && other.initiative.is_none();
        let initiative = lacks_initiative.then(|| "initiative".into());
        self.rolls_missing_in(other).into_iter().chain(stats).chain(initiative).collect()
    }

    /// These values with corrections laid over them. A corrected roll keeps its place and spelling.
    pub fn corrected_by(mut self, corrections: &Self) -> Self {
        self.initiative = corrections.initiative.clone().or(self.initiative);
        self.stats.extend(corrections.stats.clone());
        self.counters.extend(corrections.counters.clone());
        self.lists.extend(corrections.lists.clone());
        let earlier = self.rolls.len();
        for roll in &corrections.rolls {
            match self.rolls[..earlier].iter_mut().find(|it| names::are_same(&it.name, &roll.name))
            {
                Some(known) => {
                    known.dice.clone_from(&roll.dice);
                    if !roll.traits.is_empty() {
                        known.traits.clone_from(&roll.traits);
                    }
                }
                None => self.rolls.push(roll.clone()),
            }
        }
        self
    }
}
