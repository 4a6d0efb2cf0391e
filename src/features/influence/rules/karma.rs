//! A table's karma rules: their settings, and which rolls they are about.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::dice::FirstTerm;

pub const HISTORIES: RangeInclusive<u32> = 1..=100;
pub const DICE: RangeInclusive<u32> = 2..=100;

/// This form is stored, so a field may be added but never renamed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub simple: Simple,
    pub average: Average,
    pub deck: Scope,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    Simple,
    Average,
    Deck,
}

/// Whether a mode is on, and for which rolls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scope {
    pub is_on: bool,
    pub die: u32,
    pub include_gm: bool,
    /// It also takes rolls that want low faces, and counts their faces from the top.
    pub low_is_good: bool,
    pub direction: Direction,
}

#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    #[default]
    Up,
    /// Against a lucky run. It takes the GMs' rolls alone, which are their foes'.
    Down,
}

/// After `history` rolls that are each below `threshold`, the next is over `minimum`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Simple {
    pub scope: Scope,
    pub history: u32,
    pub threshold: u32,
    pub minimum: u32,
}

/// While the mean of the last `history` rolls is below `threshold`, dice rise by `nudge`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Average {
    pub scope: Scope,
    pub history: u32,
    pub threshold: u32,
    pub nudge: u32,
    pub cumulative: bool,
    pub no_crits: bool,
}

/// The modes that are on for one player and one size of die.
#[derive(Debug, Clone, Copy)]
pub struct Modes {
    pub die: u32,
    pub simple: Option<Simple>,
    pub average: Option<Average>,
    pub has_deck: bool,
    pub dice: Watched,
}

/// Which dice of a roll karma looks at, and which way they count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Watched {
    High,
    Low,
    /// The middle one of three that each want to be low, as in The Dark Eye.
    ThreeLow,
}

/// A setting that cannot work on its die.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unworkable {
    pub setting: &'static str,
    pub value: u32,
    pub die: u32,
    pub allowed: RangeInclusive<u32>,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Simple, Self::Average, Self::Deck];
}

impl Rules {
    pub fn scope(mut self, mode: Mode) -> Scope {
        *self.scope_mut(mode)
    }

    pub fn scope_mut(&mut self, mode: Mode) -> &mut Scope {
        match mode {
            Mode::Simple => &mut self.simple.scope,
            Mode::Average => &mut self.average.scope,
            Mode::Deck => &mut self.deck,
        }
    }

    pub fn is_on(self) -> bool {
        Mode::ALL.into_iter().any(|mode| self.scope(mode).is_on)
    }

    /// The deck and the other two modes exclude each other, so switching one on may switch others off.
    pub fn switch(&mut self, mode: Mode, is_on: bool) {
        self.scope_mut(mode).is_on = is_on;
        for other in Mode::ALL {
            if is_on && (other == Mode::Deck) != (mode == Mode::Deck) {
                self.scope_mut(other).is_on = false;
            }
        }
    }

    pub fn unworkable(self) -> Vec<Unworkable> {
        let Self { simple, average, .. } = self;
        let below_the_top =
            |setting, value, die| Unworkable { setting, value, die, allowed: 1..=die - 1 };
        let threshold =
            |value, die| Unworkable { setting: "threshold", value, die, allowed: 2..=die };
        let mut settings = vec![
            threshold(simple.threshold, simple.scope.die),
            below_the_top("minimum", simple.minimum, simple.scope.die),
            threshold(average.threshold, average.scope.die),
            below_the_top("nudge", average.nudge, average.scope.die),
        ];
        settings.retain(|it| !it.allowed.contains(&it.value));
        settings
    }

    pub fn for_die(self, die: u32, is_gm: bool, dice: Watched) -> Option<Modes> {
        let covers = |scope: Scope| {
            let has_the_roller = match scope.direction {
                Direction::Up => scope.include_gm || !is_gm,
                Direction::Down => is_gm,
            };
            scope.is_on
                && scope.die == die
                && has_the_roller
                && (dice == Watched::High || scope.low_is_good)
        };
        let simple = covers(self.simple.scope).then_some(self.simple);
        let average = covers(self.average.scope).then_some(self.average);
        let has_deck = covers(self.deck);
        (simple.is_some() || average.is_some() || has_deck).then_some(Modes {
            die,
            simple,
            average,
            has_deck,
            dice,
        })
    }

    /// Karma leaves alone what has no single die to judge, but for The Dark Eye's three.
    pub fn for_roll(self, first_term: FirstTerm, is_gm: bool) -> Option<Modes> {
        let has_one_die = first_term.counts_one_die
            && !first_term.is_subtracted
            && !first_term.lowest_of_three_or_more;
        let dice = match (has_one_die, first_term.roll_under) {
            _ if first_term.mechanic.counts_points() => Watched::ThreeLow,
            (true, true) => Watched::Low,
            (true, false) => Watched::High,
            (false, _) => return None,
        };
        self.for_die(first_term.sides?, is_gm, dice)
    }
}

impl Default for Scope {
    fn default() -> Self {
        Self {
            is_on: false,
            die: 20,
            include_gm: false,
            low_is_good: false,
            direction: Direction::Up,
        }
    }
}

impl Default for Simple {
    fn default() -> Self {
        Self { scope: Scope::default(), history: 2, threshold: 8, minimum: 12 }
    }
}

impl Default for Average {
    fn default() -> Self {
        let scope = Scope::default();
        Self { scope, history: 3, threshold: 7, nudge: 5, cumulative: false, no_crits: false }
    }
}
