//! What a game lets a roller add to a check.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::games::{GAMES, Text};
use crate::platform::i18n::t;

/// Something that a game lets a roller add to a check, such as a fate point.
pub struct RollOption {
    /// Commands and buttons spell it so.
    pub id: &'static str,
    /// What else people type for it, in lower case.
    pub words: &'static [&'static str],
    pub label: Text,
    /// A check takes at most one option of a group.
    pub group: &'static str,
    /// The counter that it is paid from, and how much. A sheet without that counter pays nothing.
    pub cost: Option<(&'static str, i32)>,
}

pub type Boost = &'static RollOption;

/// A set of options. Buttons and rows hold their ids, with `+` between them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Option<String>", into = "Option<String>")]
pub struct Boosts(u64);

impl RollOption {
    pub const ADVANTAGE: Self = Self::new("advantage", &["adv", "vorteil"], |language| {
        t!(language, "sheet-option-advantage")
    });
    pub const DISADVANTAGE: Self =
        Self::new("disadvantage", &["dis", "disadv", "nachteil"], |language| {
            t!(language, "sheet-option-disadvantage")
        });

    /// One that costs nothing, and is a group of its own.
    pub const fn new(id: &'static str, words: &'static [&'static str], label: Text) -> Self {
        Self { id, words, label, group: id, cost: None }
    }

    pub const fn in_group(self, group: &'static str) -> Self {
        Self { group, ..self }
    }

    pub const fn costing(self, counter: &'static str, amount: i32) -> Self {
        Self { cost: Some((counter, amount)), ..self }
    }

    /// Those of all games, and each only once.
    pub fn all() -> impl Iterator<Item = Boost> {
        static ALL: LazyLock<Vec<Boost>> = LazyLock::new(|| {
            let all = Vec::from_iter(GAMES.iter().flat_map(|game| game.options));
            all.iter()
                .enumerate()
                .filter(|(at, it)| !all[..*at].contains(it))
                .map(|it| *it.1)
                .collect()
        });
        ALL.iter().copied()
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

impl Boosts {
    pub fn with(self, boost: Boost) -> Self {
        Self(self.0 | bit_of(boost))
    }

    /// With this option in place of any of its group, or without it if it was among them.
    pub fn toggled(self, boost: Boost) -> Self {
        let others = self.iter().filter(|it| it.group != boost.group);
        others.chain((!self.has(boost.id)).then_some(boost)).collect()
    }

    pub fn has(self, id: &str) -> bool {
        self.iter().any(|it| it.id == id)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Boost> {
        RollOption::all()
            .enumerate()
            .filter(move |(place, _)| self.0 >> place & 1 == 1)
            .map(|it| it.1)
    }
}

fn bit_of(boost: Boost) -> u64 {
    RollOption::all().position(|it| it == boost).map_or(0, |place| 1 << place)
}

impl FromIterator<Boost> for Boosts {
    fn from_iter<I: IntoIterator<Item = Boost>>(boosts: I) -> Self {
        boosts.into_iter().fold(Self::default(), Self::with)
    }
}

impl fmt::Display for Boosts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.iter().map(|it| it.id)).join("+"))
    }
}

impl FromStr for Boosts {
    type Err = strum::ParseError;

    fn from_str(ids: &str) -> Result<Self, Self::Err> {
        ids.split('+').filter(|id| !id.is_empty()).map(str::parse::<Boost>).collect()
    }
}

impl From<Boosts> for Option<String> {
    fn from(boosts: Boosts) -> Self {
        (!boosts.is_empty()).then(|| boosts.to_string())
    }
}

impl TryFrom<Option<String>> for Boosts {
    type Error = strum::ParseError;

    fn try_from(ids: Option<String>) -> Result<Self, Self::Error> {
        ids.unwrap_or_default().parse()
    }
}
