//! A sheet: named rolls in the ordinary notation, an initiative and a few stats.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::names;

pub const MOST_ROLLS: usize = 500;

#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    pub name: String,
    pub system: System,
    pub values: Values,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Values {
    /// A number or a roll.
    pub initiative: Option<String>,
    pub stats: BTreeMap<String, i32>,
    /// No two names differ in case alone.
    pub rolls: Vec<NamedRoll>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct NamedRoll {
    pub name: String,
    /// As the dice engine prints it.
    pub dice: String,
    pub group: Group,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum System {
    Ilaris,
    Dsa4,
    Dsa5,
    Dnd5e,
    Pf2e,
    Shadowrun,
    Blades,
    Other,
}

/// The menu in which a roll is listed.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Group {
    Combat,
    Attributes,
    Talents,
    Skills,
    Supernatural,
    Other,
}

impl System {
    /// By its id, or by its name in either language.
    pub fn called(word: &str) -> Option<Self> {
        let word = names::fold(word).replace("thedarkeye", "dsa");
        let is_called =
            |it: &Self| it.to_string() == word || it.title().map(names::fold) == Some(word.clone());
        Self::VARIANTS.iter().copied().find(is_called)
    }

    /// The game's own name. `Other` has none.
    pub fn title(self) -> Option<&'static str> {
        Some(match self {
            Self::Ilaris => "Ilaris",
            Self::Dsa4 => "DSA 4.1",
            Self::Dsa5 => "DSA 5",
            Self::Dnd5e => "D&D 5e",
            Self::Pf2e => "Pathfinder 2e",
            Self::Shadowrun => "Shadowrun",
            Self::Blades => "Blades in the Dark",
            Self::Other => return None,
        })
    }
}

impl Values {
    pub fn roll(&self, name: &str) -> Option<&NamedRoll> {
        self.rolls.iter().find(|roll| names::are_same(&roll.name, name))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Those of these values that `known` lacks, or has otherwise.
    pub fn differing_from(mut self, known: &Self) -> Self {
        self.initiative.take_if(|it| Some(&*it) == known.initiative.as_ref());
        self.stats.retain(|stat, value| known.stats.get(stat) != Some(value));
        self.rolls.retain(|roll| known.roll(&roll.name).is_none_or(|it| it.dice != roll.dice));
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
        for roll in &corrections.rolls {
            match self.rolls.iter_mut().find(|it| names::are_same(&it.name, &roll.name)) {
                Some(known) => known.dice.clone_from(&roll.dice),
                None => self.rolls.push(roll.clone()),
            }
        }
        self
    }
}

/// `1d20 + 7`, `1d20 - 1` or `1d20`.
pub fn plus(dice: &str, bonus: i32) -> String {
    match bonus {
        0 => dice.to_owned(),
        1.. => format!("{dice} + {bonus}"),
        _ => format!("{dice} - {}", bonus.unsigned_abs()),
    }
}

/// A check of The Dark Eye on one d20.
pub fn at_most(value: i32) -> String {
    format!("1d20 <= {value}")
}

/// A check of The Dark Eye on three.
pub fn on_three(edition: System, [first, second, third]: [i32; 3], skill: i32) -> String {
    format!("{edition} {first}/{second}/{third} {skill}")
}
