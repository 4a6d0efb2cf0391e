//! What a check of a particular game is made with. `systems` rolls and judges it.

use strum::{Display, EnumString, VariantArray};

/// In The Dark Eye.
pub const MAX_ATTRIBUTE: i32 = 99;
/// For any other number of a check, above or below zero.
pub const MAX_NUMBER: i32 = 999;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Check {
    Ilaris {
        value: i32,
        difficulty: Option<i32>,
        combat: bool,
        fate: Option<Fate>,
    },
    Dsa4 {
        attributes: [i32; 3],
        skill: i32,
        penalty: i32,
    },
    Dsa5 {
        attributes: [i32; 3],
        skill: i32,
        modifier: i32,
    },
    /// The Dark Eye on one d20: an attribute, an attack or a parry.
    RollUnder {
        value: i32,
    },
    Dnd5e {
        kind: Kind,
        modifier: i32,
        dc: Option<i32>,
        advantage: Option<Advantage>,
    },
    Pf2e {
        kind: Kind,
        modifier: i32,
        dc: Option<i32>,
    },
}

impl Check {
    /// Whether its result is the skill points left, as on the three dice of The Dark Eye.
    pub fn counts_points(self) -> bool {
        matches!(self, Self::Dsa4 { .. } | Self::Dsa5 { .. })
    }

    /// The Dark Eye 5 allows no check on an attribute that is lowered below 1.
    pub fn is_possible(self) -> bool {
        let Self::Dsa5 { attributes, modifier, .. } = self else { return true };
        attributes.iter().all(|attribute| attribute.saturating_add(modifier) >= 1)
    }
}

/// An Ilaris fate point, spent by itself or on a fitting trait.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Fate {
    Point,
    Trait,
}

/// What a d20 is rolled for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Attack,
    Save,
    Skill,
    Ability,
    DeathSave,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Advantage {
    Advantage,
    Disadvantage,
}
