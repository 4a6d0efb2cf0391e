//! A change of state as a player asks for it: a name, and perhaps an amount.

use super::condition::{self, BadCondition, Condition};
use super::counter::{self, Counter, MAX_POINTS};
use super::harm::TEMP_HP;
use crate::games::sheet::{Sheet, names};
use crate::platform::i18n::Language;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Amount {
    By(i32),
    To(i32),
}

/// What a name stands for on a sheet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tracked {
    Counter(Counter),
    /// At level 0 if the sheet does not have it.
    Condition {
        condition: Condition,
        max_level: u8,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TrackError {
    Unknown,
    /// The counter cannot show that number.
    OutOfRange(Counter),
    Condition(BadCondition),
}

impl Tracked {
    /// It is the same in every language.
    pub fn id(&self) -> &str {
        match self {
            Self::Counter(counter) => &counter.name,
            Self::Condition { condition, .. } => &condition.name,
        }
    }

    pub fn name(&self, language: Language) -> String {
        match self {
            Self::Counter(counter) => counter::name_of(&counter.name, language),
            Self::Condition { condition, .. } => condition::name_of(&condition.name, language),
        }
    }
}

impl Sheet {
    /// Its counters, the conditions that it has, and then the game's others.
    pub fn trackable(&self) -> Vec<Tracked> {
        let rules = self.game.state.conditions;
        let absent = rules.iter().filter(|it| !self.state.has(it.id));
        let absent = absent.map(|it| Condition { name: it.id.into(), level: 0, bonus: None });
        let conditions = self.state.conditions.iter().cloned().chain(absent).map(|condition| {
            let max_level =
                rules.iter().find(|it| it.id == condition.name).map_or(1, |it| it.max_level);
            Tracked::Condition { condition, max_level }
        });
        self.counters().into_iter().map(Tracked::Counter).chain(conditions).collect()
    }

    /// By its whole name in any language, or else by a start that fits only one.
    pub fn tracked(&self, typed: &str) -> Option<Tracked> {
        let all = self.trackable();
        let named =
            Language::ALL.iter().flat_map(|language| all.iter().map(|it| (it.name(*language), it)));
        let named = Vec::from_iter(named);
        let found = names::find(typed, &named, |it| &it.0);
        let first = found.first()?.1;
        found.iter().all(|it| it.1 == first).then(|| first.clone())
    }

    /// Without an amount a counter stays as it is, and a condition begins. A name that is neither
    /// then becomes a condition of the player's own.
    pub fn track_by_name(&mut self, typed: &str, amount: Option<Amount>) -> Result<(), TrackError> {
        let (mut condition, max_level) = match (self.tracked(typed), amount) {
            (Some(Tracked::Counter(counter)), _) => {
                return amount.map_or(Ok(()), |it| self.move_counter(counter, it));
            }
            (Some(Tracked::Condition { condition, max_level }), _) => (condition, max_level),
            (None, _) => {
                let new = Condition::read(typed, self.game).map_err(TrackError::Condition)?;
                return match amount {
                    None => self.set_condition(new),
                    Some(Amount::To(level @ (0 | 1))) if new.bonus.is_some() => {
                        self.set_condition(Condition { level: level as u8, ..new })
                    }
                    Some(_) => return Err(TrackError::Unknown),
                }
                .map_err(TrackError::Condition);
            }
        };
        let (level, levels) = (i32::from(condition.level), 0..=i32::from(max_level));
        condition.level = match amount {
            None => level.max(1),
            Some(Amount::By(by)) => level.saturating_add(by).clamp(0, *levels.end()),
            Some(Amount::To(level)) if levels.contains(&level) => level,
            Some(Amount::To(_)) => {
                return Err(TrackError::Condition(BadCondition::Level { max: max_level }));
            }
        } as u8;
        self.set_condition(condition).map_err(TrackError::Condition)
    }

    fn move_counter(&mut self, counter: Counter, amount: Amount) -> Result<(), TrackError> {
        match amount {
            Amount::By(by) => self.track(&counter, by.clamp(-MAX_POINTS, MAX_POINTS)),
            Amount::To(value) if !(0..=counter.max.unwrap_or(MAX_POINTS)).contains(&value) => {
                return Err(TrackError::OutOfRange(counter));
            }
            Amount::To(value) => {
                // A value that is set is no damage, so nothing absorbs it.
                let absorbing =
                    (counter.name != TEMP_HP).then(|| self.state.used.remove_entry(TEMP_HP));
                self.track(&counter, value - counter.now);
                self.state.used.extend(absorbing.flatten());
            }
        }
        Ok(())
    }
}
