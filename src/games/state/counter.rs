//! Counters: points that are left, such as `AsP: 22/28`, and boxes that are filled, such as `Wounds: 3`.

use super::condition::{BadCondition, Condition, MAX_CONDITIONS};
use super::{Change, State};
use crate::dice::check::MAX_NUMBER;
use crate::games::Game;
use crate::games::sheet::Sheet;
use crate::games::sheet::names::fold;
use crate::platform::i18n::Language;

/// Of those that a player makes up.
pub const MAX_OWN_COUNTERS: usize = 30;
pub const LONGEST_COUNTER_NAME: usize = 30;
/// For hit points whose maximum nobody has given.
pub const MAX_POINTS: i32 = 99_999;

/// A sheet of any game that has one of these stats has the counter.
const COMMON: [CounterRule; 7] = [
    CounterRule::health("HP"),
    CounterRule::health("LeP"),
    CounterRule::points("AsP"),
    CounterRule::points("KaP"),
    CounterRule::points("GuP"),
    CounterRule::points("SchiP"),
    CounterRule::points("Edge"),
];

/// One of a game's own counters. Its maximum is the stat of its name, and its German name the message
/// `name-counter-NAME`.
#[derive(Clone, Copy)]
pub struct CounterRule {
    pub name: &'static str,
    /// It shows what is left, and not what is filled.
    pub counts_down: bool,
    /// The maximum that the rules give. A stat can only raise it.
    pub usual_max: Option<i32>,
    /// Only a sheet with its stat has it.
    pub needs_stat: bool,
    pub goes_below_zero: bool,
    /// It can rise above what it starts with, up to this.
    pub ceiling: Option<i32>,
    /// Its last box empties it.
    pub starts_over: bool,
    /// A fight's list shows it.
    pub is_harm: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Counter {
    pub name: String,
    pub now: i32,
    pub max: Option<i32>,
    pub used: i32,
    pub counts_down: bool,
    pub is_harm: bool,
}

impl CounterRule {
    /// Points that are spent.
    pub const fn points(name: &'static str) -> Self {
        Self {
            name,
            counts_down: true,
            usual_max: None,
            needs_stat: true,
            goes_below_zero: false,
            ceiling: None,
            starts_over: false,
            is_harm: false,
        }
    }

    /// Points that are spent and earned. Everyone starts with `start`, or without that with their stat.
    pub const fn purse(name: &'static str, start: Option<i32>, ceiling: i32) -> Self {
        Self {
            usual_max: start,
            needs_stat: start.is_none(),
            ceiling: Some(ceiling),
            ..Self::points(name)
        }
    }

    pub const fn health(name: &'static str) -> Self {
        Self { is_harm: true, ..Self::points(name) }
    }

    /// Harm that anyone can take, and that is only counted.
    pub const fn tally(name: &'static str) -> Self {
        Self { counts_down: false, needs_stat: false, ..Self::health(name) }
    }

    pub const fn boxes(name: &'static str, count: i32) -> Self {
        Self { usual_max: Some(count), ..Self::tally(name) }
    }

    pub fn max_with(&self, stat: Option<i32>) -> Option<i32> {
        stat.filter(|it| *it >= 0).max(self.usual_max)
    }
}

pub fn name_of(counter: &str, language: Language) -> String {
    let key = format!("name-counter-{}", counter.to_lowercase().replace(' ', "-"));
    language.if_there_is(&key, None).unwrap_or_else(|| counter.into())
}

fn is_called(counter: &str, folded: &str) -> bool {
    fold(counter) == folded || fold(&name_of(counter, Language::German)) == folded
}

impl Game {
    fn counter_rules(&self) -> impl Iterator<Item = &CounterRule> {
        let own = self.state.counters;
        own.iter().chain(COMMON.iter().filter(|common| own.iter().all(|it| it.name != common.name)))
    }

    /// By its name in any language.
    pub fn counter_rule(&self, typed: &str) -> Option<&CounterRule> {
        let typed = fold(typed);
        self.counter_rules().find(|rule| is_called(rule.name, &typed))
    }
}

impl Sheet {
    /// The game's own, and then the player's.
    pub fn counters(&self) -> Vec<Counter> {
        let of_the_game = || self.game.counter_rules().map(|rule| rule.name);
        let own = self
            .values
            .counters
            .keys()
            .map(String::as_str)
            .filter(|name| of_the_game().all(|it| it != *name));
        let names: Vec<&str> = of_the_game().collect();
        names.into_iter().chain(own).filter_map(|name| self.counter(name)).collect()
    }

    pub fn counter(&self, name: &str) -> Option<Counter> {
        let (rule, stat, used) =
            (self.rule_of(name), self.values.stats.get(name).copied(), self.state.used(name));
        let is_a_counter = !rule.name.is_empty() || self.values.counters.contains_key(name);
        // Hit points can be lost in a fight before anyone has said how many there are.
        if !is_a_counter || (rule.needs_stat && stat.is_none() && !(rule.is_harm && used > 0)) {
            return None;
        }
        let max = rule.max_with(stat);
        let now = if rule.counts_down { max.unwrap_or(0) - used } else { used };
        let max = rule.ceiling.map_or(max, |it| (it < MAX_NUMBER).then_some(it));
        let max = max.map(|max| self.game.state.rules.lowered_max(self, name, max));
        Some(Counter {
            name: name.into(),
            now,
            max,
            used,
            counts_down: rule.counts_down,
            is_harm: rule.is_harm,
        })
    }

    /// What a counter shows, and 0 for one that the sheet lacks.
    pub fn now(&self, counter: &str) -> i32 {
        self.counter(counter).map_or(0, |it| it.now)
    }

    pub fn max(&self, counter: &str) -> Option<i32> {
        self.counter(counter)?.max
    }

    pub fn used(&self, counter: &str) -> i32 {
        self.state.used(counter)
    }

    /// Moves a counter so much further from fresh, or with a negative amount back, within its bounds.
    /// Returns what did not fit.
    pub fn use_up(&mut self, counter: &str, amount: i32) -> i32 {
        let rule = self.rule_of(counter);
        let most = match rule.max_with(self.values.stats.get(counter).copied()) {
            Some(max) if rule.goes_below_zero => max + MAX_NUMBER,
            Some(max) => max,
            None if rule.needs_stat => MAX_POINTS,
            None => MAX_NUMBER,
        };
        let wanted = self.used(counter).saturating_add(amount);
        match wanted.clamp(rule.ceiling.map_or(0, |it| (most - it).min(0)), most) {
            0 => self.state.used.remove(counter),
            used => self.state.used.insert(counter.into(), used),
        };
        wanted - self.used(counter)
    }

    pub fn restore(&mut self, counter: &str, amount: i32) {
        self.use_up(counter, -amount);
    }

    pub fn refresh(&mut self, counter: &str) {
        self.state.used.remove(counter);
    }

    /// Adds to what a counter shows, with all that the game makes of that.
    pub fn track(&mut self, counter: &Counter, by: i32) {
        let amount = if counter.counts_down { -by } else { by };
        self.game.state.rules.track(self, &counter.name, amount);
        self.settle();
    }

    pub fn set_condition(&mut self, condition: Condition) -> Result<(), BadCondition> {
        self.add_condition(condition)?;
        self.settle();
        Ok(())
    }

    /// Like [`Self::set_condition`], on a sheet that is still being read.
    pub fn add_condition(&mut self, condition: Condition) -> Result<(), BadCondition> {
        if condition.level > 0
            && !self.state.has(&condition.name)
            && self.state.conditions.len() >= MAX_CONDITIONS
        {
            return Err(BadCondition::TooMany);
        }
        self.state.set_condition(condition);
        Ok(())
    }

    pub fn apply(&mut self, change: &Change) {
        for (counter, by) in &change.used {
            self.use_up(counter, *by);
        }
        self.state.conditions.retain(|it| !change.ended.contains(it));
        for condition in &change.begun {
            if !self.state.has(&condition.name) {
                self.state.conditions.push(condition.clone());
            }
        }
    }

    /// Takes over the counters and conditions that a text lists.
    pub fn adopt(&mut self, written: State) {
        self.state.used.extend(written.used);
        if !written.conditions.is_empty() {
            self.state.conditions = written.conditions;
        }
        self.settle();
    }

    /// Brings every counter within its bounds, and draws what follows by itself.
    pub fn settle(&mut self) {
        for counter in Vec::from_iter(self.state.used.keys().cloned()) {
            self.use_up(&counter, 0);
        }
        self.game.state.rules.settle(self);
    }

    /// A stat, or the number of the roll of that name: `KO 13`, `Constitution +2`, `Body 4`.
    pub fn number(&self, name: &str) -> Option<i32> {
        self.values.stats.get(name).copied().or_else(|| self.values.roll(name)?.value())
    }

    fn rule_of(&self, counter: &str) -> CounterRule {
        self.game
            .counter_rules()
            .find(|it| it.name == counter)
            .copied()
            .unwrap_or(CounterRule::points(""))
    }
}
