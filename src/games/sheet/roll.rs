//! One roll of a sheet: what it is called, what it is for, and its dice.

use std::fmt;
use std::ops::Deref;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::purpose::{self, Group, Purpose};
use super::traits::{RANGED, THROWN};
use crate::dice::{self, Base, Breakdown, Request, Roll};
use crate::games;
use crate::games::Game;

/// This form is stored, so a field may be added but never renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredRoll")]
pub struct SheetRoll {
    pub name: String,
    pub dice: Dice,
    pub group: Group,
    pub purpose: Purpose,
    /// What stands in brackets after its value, in lower case: `ranged`, `fire`, `deadly d8`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub traits: Vec<String>,
}

/// Format 2 kept no purpose. Only the dice engine can tell it, so no migration could.
#[derive(Deserialize)]
struct StoredRoll {
    name: String,
    dice: Dice,
    group: Group,
    purpose: Option<Purpose>,
    #[serde(default)]
    traits: Vec<String>,
}

/// Notation as the dice engine prints it. It is parsed when it is first needed, and only then.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Dice {
    text: String,
    parsed: OnceLock<Box<Result<Request, dice::Error>>>,
}

impl SheetRoll {
    pub fn new(name: impl Into<String>, dice: impl Into<Dice>, purpose: Purpose) -> Self {
        Self {
            name: name.into(),
            dice: dice.into(),
            group: purpose.group(),
            purpose,
            traits: Vec::new(),
        }
    }

    /// For a roll whose purpose nobody has stated. Its name suggests one, and its dice can rule that out.
    pub fn guessed(name: String, dice: Dice, group: Option<Group>) -> Self {
        let named = Purpose::named(&name);
        let is_a_talent = matches!(group, Some(Group::Talents | Group::Supernatural));
        let breakdown = (named != Purpose::Skill).then(|| dice.breakdown()).flatten();
        let purpose = match breakdown.map(|it| (it.base, it.is_bare())) {
            Some((Base::DarkEye(_), _)) => Purpose::Skill,
            Some((Base::Ilaris { combat: false }, _)) if is_a_talent => Purpose::Skill,
            Some((Base::Ilaris { .. } | Base::RollUnder(_) | Base::Custom(_), _))
            | Some((Base::Shadowrun { .. } | Base::Blades { .. }, true))
                if named == Purpose::Damage =>
            {
                Purpose::Skill
            }
            _ if named == Purpose::Effect && dice.parse::<i32>().is_err() => Purpose::Skill,
            _ => named,
        };
        Self { name, dice, group: group.unwrap_or(purpose.group()), purpose, traits: Vec::new() }
    }

    /// An attack on dice that the game never rolls to hit, such as `Sneak Attack: 3d6`, is damage.
    pub fn fitted_to(mut self, game: &Game) -> Self {
        let is_a_sum = |it: &&Request| matches!(it.single(), Some(Roll::Sum(_)));
        if self.purpose == Purpose::Attack
            && let Some(attack_die) = game.attack_die
            && let Some(request) = self.dice.request().ok().filter(is_a_sum)
            && request.first_sides() != Some(attack_die)
            && request.breakdown().is_none()
        {
            self.purpose = Purpose::Damage;
        }
        self
    }

    /// An attack that neither a trait nor its name calls ranged.
    pub fn is_melee(&self) -> bool {
        let is_named_ranged =
            ["fk", "fernkampf"].contains(&purpose::split(&self.name).1.to_lowercase().as_str());
        self.purpose == Purpose::Attack
            && !self.has_trait(RANGED)
            && !self.has_trait(THROWN)
            && !is_named_ranged
    }

    pub fn has_trait(&self, name: &str) -> bool {
        self.traits.iter().any(|it| it == name)
    }

    /// The `d8` of `deadly d8`.
    pub fn trait_value(&self, name: &str) -> Option<&str> {
        self.traits.iter().find_map(|it| it.strip_prefix(name)?.strip_prefix(' '))
    }

    /// The number that a sheet gives for it: `KO 13`, `Constitution +2`, `Body 4`, `Fireball DC 15`.
    pub fn value(&self) -> Option<i32> {
        let Some(roll) = self.breakdown() else { return self.dice.parse().ok() };
        match roll.base {
            Base::RollUnder(value) => Some(value),
            Base::Shadowrun { pool, .. } | Base::Blades { pool } => Some(pool.cast_signed()),
            Base::Ilaris { .. } | Base::D20(_) | Base::Custom(_) => Some(roll.bonus),
            Base::DarkEye(_) => None,
        }
    }

    /// Whether one of its name's words is among these, which are in lower case.
    pub fn is_named(&self, words: &[&str]) -> bool {
        self.name
            .split(|it: char| !it.is_alphanumeric())
            .any(|word| words.contains(&word.to_lowercase().as_str()))
    }

    /// Its name without the word for its purpose. Rolls of one weapon belong together.
    pub fn weapon(&self) -> &str {
        let is_named_for_it =
            self.purpose != Purpose::Skill && Purpose::named(&self.name) == self.purpose;
        if is_named_for_it { purpose::split(&self.name).0 } else { &self.name }
    }

    /// For the checks that a game's own rules can adjust and judge.
    pub fn breakdown(&self) -> Option<Breakdown> {
        let breakdown = self.dice.breakdown().filter(|_| self.purpose != Purpose::Damage)?;
        let is_pool = matches!(breakdown.base, Base::Shadowrun { .. } | Base::Blades { .. });
        (!is_pool || breakdown.is_bare()).then_some(breakdown)
    }
}

impl From<StoredRoll> for SheetRoll {
    fn from(StoredRoll { name, dice, group, purpose, traits }: StoredRoll) -> Self {
        match purpose {
            Some(purpose) => Self { name, dice, group, purpose, traits },
            None => Self::guessed(name, dice, Some(group)),
        }
    }
}

impl Dice {
    pub fn request(&self) -> Result<&Request, &dice::Error> {
        self.parsed.get_or_init(|| Box::new(games::parse_strictly(&self.text))).as_ref().as_ref()
    }

    fn breakdown(&self) -> Option<Breakdown> {
        self.request().ok()?.breakdown()
    }
}

impl From<String> for Dice {
    fn from(text: String) -> Self {
        Self { text, parsed: OnceLock::new() }
    }
}

impl From<&Request> for Dice {
    fn from(request: &Request) -> Self {
        request.to_string().into()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.text
    }
}

impl Deref for Dice {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(&self.text, formatter)
    }
}
