//! The teams, and who is dealt to which.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::pick;
use crate::platform::chance::Chance;

pub const TEAM_COUNTS: RangeInclusive<u8> = 2..=4;

/// A team is named after its shape, which also those who see no hue can tell.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Team {
    Circle,
    Triangle,
    Square,
    Diamond,
}

impl Team {
    /// The teams of a game that has so many.
    pub fn among(count: Option<u8>) -> &'static [Self] {
        &Self::VARIANTS[..usize::from(count.unwrap_or(0)).min(Self::VARIANTS.len())]
    }

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Circle => "🟡",
            Self::Triangle => "🔺",
            Self::Square => "🟩",
            Self::Diamond => "🔷",
        }
    }
}

/// A team for each of the people, whose picks are given, and then for each computer tank. Whoever
/// picked none goes to a smallest team, the people first, so that they are spread evenly too.
pub(super) fn deal(
    picks: impl Iterator<Item = Option<Team>>,
    bots: u8,
    teams: &[Team],
    chance: &mut impl Chance,
) -> Vec<Option<Team>> {
    let mut dealt: Vec<_> = picks.collect();
    let mut waiting = Vec::from_iter((0..dealt.len()).filter(|&nth| dealt[nth].is_none()));
    let smallest = |dealt: &[Option<Team>]| {
        teams
            .iter()
            .copied()
            .min_by_key(|&team| dealt.iter().filter(|it| **it == Some(team)).count())
    };
    while !teams.is_empty()
        && let Some(next) = pick(&waiting, chance)
    {
        waiting.retain(|&nth| nth != next);
        dealt[next] = smallest(&dealt);
    }
    for _ in 0..bots {
        dealt.push(smallest(&dealt));
    }
    dealt
}
