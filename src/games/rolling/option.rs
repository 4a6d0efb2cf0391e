//! What a game lets a roller add to a check.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::games::{GAMES, Text};

/// Something that a game lets a roller add to a check, such as a fate point.
pub struct RollOption {
    /// Commands and buttons spell it so.
    pub id: &'static str,
    /// What else people type for it, in lower case.
    pub words: &'static [&'static str],
    pub label: Text,
}

pub type Boost = &'static RollOption;

impl RollOption {
    /// Those of all games.
    pub fn all() -> impl Iterator<Item = Boost> {
        GAMES.iter().flat_map(|game| game.options)
    }

    pub fn called(word: &str) -> Option<Boost> {
        let word = word.to_lowercase();
        Self::all().find(|it| it.id == word || it.words.contains(&word.as_str()))
    }
}

impl PartialEq for RollOption {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for RollOption {}

impl fmt::Display for RollOption {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl fmt::Debug for RollOption {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl FromStr for Boost {
    type Err = strum::ParseError;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        RollOption::all().find(|it| it.id == id).ok_or(strum::ParseError::VariantNotFound)
    }
}

impl Serialize for RollOption {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for Boost {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
