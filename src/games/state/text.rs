//! A state in plain words. A counter's or a condition's name may be a user's text.

use super::counter::{self, Counter};
use super::harm::Status;
use crate::games::sheet::Sheet;
use crate::platform::i18n::{Language, t};

impl Counter {
    /// `22/28`, or `3` without a maximum.
    pub fn value(&self) -> String {
        self.max.map_or_else(|| self.now.to_string(), |max| format!("{}/{max}", self.now))
    }

    pub fn in_words(&self, language: Language) -> String {
        format!("{} {}", counter::name_of(&self.name, language), self.value())
    }
}

impl Status {
    pub fn in_words(self, language: Language) -> String {
        t!(language, "state-status", status = self.to_string())
    }
}

impl Sheet {
    /// `Wounds 3 (−2)`, `AsP 22/28`, `fear 1`: all but the harm that a hero does not have.
    pub fn state_in_words(&self, language: Language) -> Vec<String> {
        let has_a_line = |it: &Counter| self.values.stats.contains_key(&it.name);
        let is_a_purse =
            |it: &Counter| self.game.counter_rule(&it.name).is_some_and(|it| it.ceiling.is_some());
        let shown = self
            .counters()
            .into_iter()
            .filter(|it| it.used != 0 || has_a_line(it) || is_a_purse(it));
        let (harm, points): (Vec<_>, Vec<_>) = shown.partition(|it| it.is_harm);
        let mut words = Vec::from_iter(harm.iter().map(|it| it.in_words(language)));
        if let Some((last, penalty @ 1..)) =
            words.last_mut().zip(Some(self.game.state.rules.penalty(self)))
        {
            *last += &format!(" (−{penalty})");
        }
        words.extend(grave(self.status(true), language));
        words.extend(points.iter().map(|it| it.in_words(language)));
        let conditions = self.state.conditions.iter().map(|it| it.in_words(self.game, language));
        // A condition such as `down` may be what the status says already.
        words.extend(Vec::from_iter(conditions.filter(|it| !words.contains(it))));
        words
    }

    /// For a fight's list: `9/12`, or `5 wounds, −6, staggering`. Empty if there is nothing to tell.
    pub fn harm_in_words(&self, is_hero: bool, language: Language) -> String {
        let harm =
            self.counters().into_iter().filter(|it| it.is_harm).filter_map(|it| match it.max {
                Some(_) if it.counts_down && it.name == self.health_stat() => Some(it.value()),
                None if it.name == self.health_stat() => {
                    Some(t!(language, "state-lost", points = it.used))
                }
                _ if it.used == 0 && it.name != self.health_stat() => None,
                None if it.name == "Wounds" => Some(t!(language, "state-wounds", count = it.now)),
                _ => Some(it.in_words(language)),
            });
        let penalty = Some(self.game.state.rules.penalty(self))
            .filter(|it| *it > 0)
            .map(|it| format!("−{it}"));
        Vec::from_iter(harm.chain(penalty).chain(grave(self.status(is_hero), language))).join(", ")
    }

    /// How a hero differs from what they were: `AsP 22 → 14/28`, `now poisoned`.
    pub fn changes_since(&self, before: &Self, language: Language) -> Vec<String> {
        let mut words = Vec::new();
        for after in self.counters() {
            let Some(earlier) = before.counter(&after.name).filter(|it| *it != after) else {
                continue;
            };
            let earlier =
                if earlier.max == after.max { earlier.now.to_string() } else { earlier.value() };
            words.push(format!(
                "{} {earlier} → {}",
                counter::name_of(&after.name, language),
                after.value()
            ));
        }
        words.extend(self.conditions_since(before, language));
        let status = self.status(true);
        words.extend(grave(status, language).filter(|_| status != before.status(true)));
        words
    }

    /// All that players learn of a change in a foe.
    pub fn conditions_since(&self, before: &Self, language: Language) -> Vec<String> {
        let begun = self.state.conditions.iter().filter(|it| !before.state.conditions.contains(it));
        let ended = before.state.conditions.iter().filter(|it| !self.state.has(&it.name));
        let begun = begun
            .map(|it| t!(language, "state-begun", condition = it.in_words(self.game, language)));
        begun
            .chain(ended.map(|it| {
                t!(language, "state-ended", condition = it.in_words(self.game, language))
            }))
            .collect()
    }
}

fn grave(status: Status, language: Language) -> Option<String> {
    (status >= Status::Staggering).then(|| status.in_words(language))
}
