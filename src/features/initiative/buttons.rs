//! The buttons, menus and modals of a fight, and what each carries.

use std::fmt::{self, Display};
use std::num::ParseIntError;
use std::str::FromStr;

use super::rules::{Id, Move};
use super::store::FightId;
use crate::platform::discord::id::{InteractionId, UserId};
use crate::service::dispatch::{ButtonKind, Stamped};

/// A menu of systems.
pub const START: ButtonKind<()> = ButtonKind::new("init-start");

/// These two carry the turn, and work in no other.
pub const NEXT: ButtonKind<(FightId, u32)> = ButtonKind::new("init-next");
pub const ATTACK: ButtonKind<(FightId, u32)> = ButtonKind::new("init-attack");
pub const JOIN: ButtonKind<(FightId,)> = ButtonKind::new("init-join");
pub const HIT: ButtonKind<(FightId,)> = ButtonKind::new("init-hit");
pub const ROLLS: ButtonKind<(FightId,)> = ButtonKind::new("init-rolls");
pub const UNDO: ButtonKind<(FightId,)> = ButtonKind::new("init-undo");

/// The leader's panel. Its foes can take several menus, which are numbered.
pub const PICK_FOE: ButtonKind<(FightId, usize)> = ButtonKind::new("init-foe");
pub const ROLL: ButtonKind<(FightId, Id, Task)> = ButtonKind::new("init-roll");
pub const REVEAL: ButtonKind<(FightId, Id)> = ButtonKind::new("init-reveal");
pub const OWN_ROLLS: ButtonKind<()> = ButtonKind::new("init-own-rolls");
/// A numbered menu of foes, with the attack on them.
pub const DEFENDER: ButtonKind<(FightId, Attack, usize)> = ButtonKind::new("init-defender");

/// Whether a hero attacks, and the attack.
pub const DEFEND: ButtonKind<(FightId, bool, Attack)> = ButtonKind::new("init-defend");
/// The damage roll, its roller and its total, and which of the message's menus this is. The total is
/// stamped with the turn, if that was the attacker's.
pub const APPLY: ButtonKind<(FightId, InteractionId, UserId, Stamped<u32>, usize)> =
    ButtonKind::new("init-apply");

pub const JOIN_FORM: ButtonKind<(FightId,)> = ButtonKind::new("init-join-form");
pub const HIT_FORM: ButtonKind<(FightId,)> = ButtonKind::new("init-hit-form");
/// Asks for missing rolls, and then makes this one. A defence may have an attack to beat.
pub const ROLLS_FORM: ButtonKind<(FightId, Id, Task, Answering)> = ButtonKind::new("init-arm-form");

/// What is to be rolled: `attack`, or `damage!@4` for the critical damage of a sheet's fifth roll.
#[derive(Debug, Clone, Copy)]
pub struct Task {
    pub part: Move,
    pub is_critical: bool,
    /// The place of the attack among a character's rolls. Without one, it is the weapon used last.
    pub weapon: Option<usize>,
}

/// An attack's total, and the die that counts where that is known: `27` or `27,19`.
#[derive(Debug, Clone, Copy)]
pub struct Attack {
    pub total: i64,
    pub die: Option<i64>,
    /// The turn in which it was made, if that was the attacker's: `27@4`.
    pub turn: Option<u32>,
}

/// The attack that a defence answers, if there is one.
#[derive(Debug, Clone, Copy)]
pub struct Answering(pub Option<Attack>);

impl Task {
    pub fn of(part: Move) -> Self {
        Self { part, is_critical: false, weapon: None }
    }
}

impl Display for Task {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.part, if self.is_critical { "!" } else { "" })?;
        self.weapon.iter().try_for_each(|place| write!(formatter, "@{place}"))
    }
}

impl FromStr for Task {
    type Err = strum::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (text, weapon) = text.split_once('@').unwrap_or((text, ""));
        let (part, is_critical) = (text.trim_end_matches('!').parse()?, text.ends_with('!'));
        Ok(Self { part, is_critical, weapon: weapon.parse().ok() })
    }
}

impl Display for Attack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let die = self.die.map(|die| format!(",{die}")).unwrap_or_default();
        Stamped { value: format!("{}{die}", self.total), stamp: self.turn }.fmt(formatter)
    }
}

impl FromStr for Attack {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let Ok(Stamped { value, stamp }) = text.parse::<Stamped<String>>();
        let (total, die) = value.split_once(',').unwrap_or((&value, ""));
        Ok(Self { total: total.parse()?, die: die.parse().ok(), turn: stamp })
    }
}

impl Display for Answering {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|attack| attack.fmt(formatter))
    }
}

impl FromStr for Answering {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (!text.is_empty()).then(|| text.parse()).transpose().map(Self)
    }
}
