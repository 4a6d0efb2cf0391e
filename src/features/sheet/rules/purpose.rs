//! What a roll is for, which its name says: `Schwert AT`, `Longbow damage`, `Dex save`.

use super::names::fold;
use super::sheet::{Group, NamedRoll, Values};
use crate::dice::check::Kind;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Attack,
    Defence,
    Damage,
    Save,
    DeathSave,
    Ability,
    Skill,
}

const ABILITIES: &str = "str dex con int wis cha strength dexterity constitution intelligence wisdom \
    charisma starke geschicklichkeit konstitution intelligenz weisheit mu kl in ch ff ge ko kk \
    mut klugheit intuition fingerfertigkeit gewandtheit korperkraft courage sagacity agility";

impl Purpose {
    pub fn of(name: &str) -> Self {
        let (whole, last_word) = (fold(name), fold(split(name).1));
        match last_word.as_str() {
            _ if matches!(
                whole.as_str(),
                "deathsave" | "deathsavingthrow" | "todesrettungswurf"
            ) =>
            {
                Self::DeathSave
            }
            "at" | "fk" | "attack" | "angriff" | "attacke" | "fernkampf" => Self::Attack,
            "vt" | "pa" | "aw" | "ausweichen" | "defence" | "defense" | "verteidigung"
            | "parade" | "parry" => Self::Defence,
            "tp" | "damage" | "dmg" | "schaden" | "trefferpunkte" => Self::Damage,
            "save" | "rettungswurf" | "fortitude" | "reflex" | "will" => Self::Save,
            _ if whole.ends_with("savingthrow") => Self::Save,
            _ if ABILITIES.split(' ').any(|ability| ability == whole) => Self::Ability,
            _ => Self::Skill,
        }
    }

    /// What a fudge can be limited to.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Attack => Some(Kind::Attack),
            Self::Save => Some(Kind::Save),
            Self::DeathSave => Some(Kind::DeathSave),
            Self::Ability => Some(Kind::Ability),
            Self::Skill => Some(Kind::Skill),
            Self::Defence | Self::Damage => None,
        }
    }

    pub fn group(self) -> Group {
        match self {
            Self::Attack | Self::Defence | Self::Damage => Group::Combat,
            Self::Save | Self::DeathSave | Self::Ability => Group::Attributes,
            Self::Skill => Group::Skills,
        }
    }
}

impl NamedRoll {
    pub fn purpose(&self) -> Purpose {
        // The liturgy `Mächtiger Angriff` is no attack.
        if self.dice.starts_with("dsa") { Purpose::Skill } else { Purpose::of(&self.name) }
    }
}

impl Values {
    /// The same weapon's roll for another purpose: `Schwert TP` for `Schwert AT`.
    pub fn partner(&self, name: &str, purpose: Purpose) -> Option<&NamedRoll> {
        let weapon = fold(split(name).0);
        self.rolls.iter().find(|it| fold(split(&it.name).0) == weapon && it.purpose() == purpose)
    }
}

/// A roll's name without the word that says what it is for.
pub fn weapon(name: &str) -> &str {
    split(name).0
}

pub fn is_parry(name: &str) -> bool {
    matches!(fold(split(name).1).as_str(), "parry" | "parade")
}

/// The weapon, and that word. It is the last, unless the first is as in `AT Schwert`.
fn split(name: &str) -> (&str, &str) {
    match name.split_once(' ') {
        Some((word @ ("AT" | "FK" | "VT" | "PA" | "TP"), weapon)) => (weapon, word),
        _ => name.rsplit_once(' ').unwrap_or(("", name)),
    }
}
