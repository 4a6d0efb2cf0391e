//! What an attacker can declare: manoeuvres, the game's options on any roll, and a plain modifier.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::weapon::Use;
use crate::games::rolling::Boosts;
use crate::games::sheet::roll::SheetRoll;
use crate::games::{Game, Text};
use crate::platform::i18n::{Language, t};

/// Above zero it helps, in every game.
pub const MODIFIER: &str = "modifier";
const MAX_MODIFIER: i32 = 99;

#[derive(Debug, Clone, Copy)]
pub struct AttackOption {
    /// A terminal spells it so.
    pub id: &'static str,
    pub label: Text,
    /// None for one that is only on or off.
    pub levels: &'static [i32],
    pub reach: Reach,
    /// An attack takes at most one option of a group.
    pub group: &'static str,
}

/// The attacks that an option suits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Any,
    Melee,
    Ranged,
    /// Also an effect against a save.
    Everything,
}

/// By their ids, with their levels. One that is only on has 1.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(pub BTreeMap<String, i32>);

#[derive(Debug, Clone)]
pub enum BadOption {
    /// With the ids of those that suit this attack.
    Unknown(String, Vec<&'static str>),
    /// The option's label, and the levels that it has.
    Level(Text, &'static [i32]),
    Rivals(Text, Text),
    Because(Text),
}

impl AttackOption {
    pub const fn new(id: &'static str, reach: Reach, label: Text) -> Self {
        Self { id, label, levels: &[], reach, group: id }
    }

    pub const fn at(self, levels: &'static [i32]) -> Self {
        Self { levels, ..self }
    }

    pub const fn in_group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }

    pub fn in_words(&self, level: i32, language: Language) -> String {
        match self.levels {
            _ if self.id == MODIFIER && level < 0 => t!(language, "attack-harder", by = -level),
            _ if self.id == MODIFIER => t!(language, "attack-easier", by = level),
            [] => (self.label)(language),
            _ => format!("{} {level}", (self.label)(language)),
        }
    }

    /// Three letters that no other option of its game has, for where room is scarce.
    fn token(&self) -> String {
        self.id.chars().take(2).chain(self.id.chars().last()).collect()
    }
}

impl Game {
    /// Those that suit a weapon on a sheet of the game `own`.
    pub fn attack_options(&self, own: &Self, weapon: &SheetRoll) -> Vec<AttackOption> {
        let boosts = own
            .options
            .iter()
            .map(|it| AttackOption::new(it.id, Reach::Any, it.label).in_group(it.group));
        let modifier =
            AttackOption::new(MODIFIER, Reach::Any, |language| t!(language, "sheet-modifier"));
        let all = boosts
            .chain(self.attack.options.iter().copied())
            .chain([modifier.at(&[-1, -2, -4, -8, 1, 2, 4])]);
        let suits = |option: &AttackOption| match (Use::of(weapon), option.reach) {
            (Some(Use::Effect), reach) => reach == Reach::Everything,
            (Some(Use::Strike), Reach::Melee) => weapon.is_melee(),
            (Some(Use::Strike), Reach::Ranged) => !weapon.is_melee(),
            (kind, _) => kind == Some(Use::Strike),
        };
        all.filter(suits).collect()
    }
}

impl Options {
    /// 0 without it.
    pub fn level(&self, id: &str) -> i32 {
        self.0.get(id).copied().unwrap_or(0)
    }

    pub fn has(&self, id: &str) -> bool {
        self.level(id) != 0
    }

    pub fn boosts(&self) -> Boosts {
        self.0.keys().filter_map(|id| id.parse().ok()).collect()
    }

    /// With this level in place of any option of its group, or without it if that is what it had.
    pub fn toggled(&self, option: &AttackOption, level: i32, among: &[AttackOption]) -> Self {
        let mut options = self.clone();
        options.0.retain(|id, _| among.iter().any(|it| it.id == id && it.group != option.group));
        options.0.extend((self.level(option.id) != level).then(|| (option.id.into(), level)));
        options
    }

    pub fn check(&self, among: &[AttackOption]) -> Result<(), BadOption> {
        for (id, level) in &self.0 {
            let unknown = || BadOption::Unknown(id.clone(), among.iter().map(|it| it.id).collect());
            let option = *among.iter().find(|it| it.id == id).ok_or_else(unknown)?;
            let fits = match option.levels {
                _ if id == MODIFIER => (-MAX_MODIFIER..=MAX_MODIFIER).contains(level),
                [] => *level == 1,
                levels => levels.contains(level),
            };
            if !fits {
                return Err(BadOption::Level(option.label, option.levels));
            } else if let Some(rival) =
                among.iter().find(|it| it.group == option.group && it.id != id && self.has(it.id))
            {
                return Err(BadOption::Rivals(option.label, rival.label));
            }
        }
        Ok(())
    }

    pub fn in_words(&self, among: &[AttackOption], language: Language) -> Vec<String> {
        among
            .iter()
            .filter(|it| self.has(it.id))
            .map(|it| it.in_words(self.level(it.id), language))
            .collect()
    }

    /// `wug4,ofe1`
    pub fn packed(&self, among: &[AttackOption]) -> String {
        let chosen = among.iter().filter(|it| self.has(it.id));
        Vec::from_iter(chosen.map(|it| format!("{}{}", it.token(), self.level(it.id)))).join(",")
    }

    /// Those that are not `among` these are left out, as after a change of weapon.
    pub fn unpacked(packed: &str, among: &[AttackOption]) -> Self {
        let read = |word: &str| {
            among
                .iter()
                .find_map(|it| Some((it.id.into(), word.strip_prefix(&it.token())?.parse().ok()?)))
        };
        Self(packed.split(',').filter_map(read).collect())
    }
}

impl BadOption {
    pub fn in_words(&self, language: Language) -> String {
        match self {
            Self::Unknown(id, known) => {
                t!(language, "attack-unknown-option", id = id.as_str(), known = known.join(", "))
            }
            Self::Level(label, levels) => {
                let listed = Vec::from_iter(levels.iter().map(i32::to_string)).join(", ");
                t!(
                    language,
                    "attack-bad-level",
                    option = label(language),
                    count = levels.len(),
                    levels = listed
                )
            }
            Self::Rivals(one, other) => {
                t!(language, "sheet-rival-boosts", one = one(language), other = other(language))
            }
            Self::Because(reason) => reason(language),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::GAMES;

    #[test]
    fn no_two_options_of_a_game_share_a_token() {
        for game in GAMES {
            let own = game.options.iter().map(|it| AttackOption::new(it.id, Reach::Any, it.label));
            let tokens =
                Vec::from_iter(own.chain(game.attack.options.iter().copied()).map(|it| it.token()));
            assert_eq!(BTreeSet::from_iter(&tokens).len(), tokens.len(), "{game}: {tokens:?}");
        }
    }
}
