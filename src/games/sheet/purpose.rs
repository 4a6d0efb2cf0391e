//! What a roll is for, and what its name suggests of that: `Schwert AT`, `Longbow damage`, `Dex save`.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::names::fold;
use crate::dice::check::Kind;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Attack,
    Defence,
    Damage,
    Save,
    DeathSave,
    Ability,
    Skill,
    /// The difficulty of the save that its targets roll.
    Effect,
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

const ABILITIES: &str = "str dex con int wis cha strength dexterity constitution intelligence wisdom \
    charisma starke geschicklichkeit konstitution intelligenz weisheit mu kl in ch ff ge ko kk \
    mut klugheit intuition fingerfertigkeit gewandtheit korperkraft courage sagacity agility \
    sta ges kon wei cou sgc agi";

impl Purpose {
    pub fn named(name: &str) -> Self {
        let (whole, last_word) = (fold(name), fold(split(name).1));
        match last_word.as_str() {
            _ if matches!(
                whole.as_str(),
                "deathsave" | "deathsavingthrow" | "todesrettungswurf"
            ) =>
            {
                Self::DeathSave
            }
            "at" | "fk" | "tohit" | "attack" | "angriff" | "attacke" | "fernkampf" => Self::Attack,
            "vt" | "pa" | "aw" | "ausweichen" | "defence" | "defense" | "verteidigung"
            | "parade" | "parry" => Self::Defence,
            "tp" | "damage" | "dmg" | "schaden" | "trefferpunkte" => Self::Damage,
            "dc" | "sg" => Self::Effect,
            "save" | "rettungswurf" | "fortitude" | "fort" | "reflex" | "ref" | "will" => {
                Self::Save
            }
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
            Self::Defence | Self::Damage | Self::Effect => None,
        }
    }

    pub fn group(self) -> Group {
        match self {
            Self::Attack | Self::Defence | Self::Damage | Self::Effect => Group::Combat,
            Self::Save | Self::DeathSave | Self::Ability => Group::Attributes,
            Self::Skill => Group::Skills,
        }
    }
}

/// The weapon, and the word for the purpose. That ends the name, or starts it as in `AT Schwert`.
pub(super) fn split(name: &str) -> (&str, &str) {
    const ABBREVIATIONS: [&str; 5] = ["AT", "FK", "VT", "PA", "TP"];
    const TO_HIT: &str = "to hit";
    if let Some((weapon, words)) = name.split_at_checked(name.len().saturating_sub(TO_HIT.len()))
        && words.eq_ignore_ascii_case(TO_HIT)
        && (weapon.is_empty() || weapon.ends_with(' '))
    {
        return (weapon.trim_end(), words);
    }
    match name.split_once(' ') {
        Some((word, weapon))
            if ABBREVIATIONS.contains(&word) || ["Attacke", "Parade"].contains(&word) =>
        {
            (weapon, word)
        }
        _ => {
            let hyphenated = name.rsplit_once('-').filter(|it| ABBREVIATIONS.contains(&it.1));
            hyphenated.or(name.rsplit_once(' ')).unwrap_or(("", name))
        }
    }
}
