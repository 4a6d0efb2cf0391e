//! What play changes: counters and conditions. A sheet holds the maxima, and an import replaces only those.

pub mod condition;
pub mod counter;
pub mod harm;
pub mod rest;
pub mod rules;
pub mod text;
pub mod tracking;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use self::condition::Condition;

/// This form is stored, so a field may be added but never renamed.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// How far each counter is from fresh: points lost or spent, boxes filled. So a new maximum keeps
    /// what was lost.
    pub used: BTreeMap<String, i32>,
    pub conditions: Vec<Condition>,
    /// By a spell's name, what its caster has said that it costs.
    pub costs: BTreeMap<String, Cost>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub counter: String,
    pub amount: i32,
}

/// The difference between two states. Applied to a third, it leaves alone what it did not touch.
/// This form is stored.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Change {
    pub used: BTreeMap<String, i32>,
    pub ended: Vec<Condition>,
    pub begun: Vec<Condition>,
}

impl State {
    pub fn used(&self, counter: &str) -> i32 {
        self.used.get(counter).copied().unwrap_or(0)
    }

    /// 0 without that condition.
    pub fn level(&self, condition: &str) -> i32 {
        self.conditions.iter().find(|it| it.is_called(condition)).map_or(0, |it| it.level.into())
    }

    pub fn has(&self, condition: &str) -> bool {
        self.level(condition) > 0
    }

    /// It takes the place of one of the same name. At level 0 it only ends that.
    pub fn set_condition(&mut self, condition: Condition) {
        match self.conditions.iter().position(|it| it.is_called(&condition.name)) {
            Some(place) if condition.level == 0 => drop(self.conditions.remove(place)),
            Some(place) => self.conditions[place] = condition,
            None => self.conditions.extend((condition.level > 0).then_some(condition)),
        }
    }

    pub fn set_level(&mut self, name: &str, level: u8) {
        self.set_condition(Condition { name: name.into(), level, bonus: None });
    }

    pub fn end(&mut self, condition: &str) {
        self.set_level(condition, 0);
    }
}

impl Change {
    pub fn between(before: &State, after: &State) -> Self {
        let counters = BTreeSet::from_iter(before.used.keys().chain(after.used.keys()));
        let used = counters.into_iter().map(|it| (it.clone(), after.used(it) - before.used(it)));
        let only_in = |one: &State, other: &State| {
            Vec::from_iter(
                one.conditions.iter().filter(|it| !other.conditions.contains(it)).cloned(),
            )
        };
        Self {
            used: used.filter(|it| it.1 != 0).collect(),
            ended: only_in(before, after),
            begun: only_in(after, before),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn inverse(self) -> Self {
        let used = self.used.into_iter().map(|(counter, by)| (counter, -by)).collect();
        Self { used, ended: self.begun, begun: self.ended }
    }
}
