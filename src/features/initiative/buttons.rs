//! The buttons, menus and modals of a fight, and what each carries.

use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::Context;
use sha2::{Digest, Sha256};

use super::rules::{AttackId, Id};
use super::store::FightId;
use crate::features::foes::FoeId;
use crate::service::dispatch::ButtonKind;

/// A menu of systems.
pub const START: ButtonKind<()> = ButtonKind::new("init-start");

/// These three carry the turn, and work in no other.
pub const NEXT: ButtonKind<(FightId, u32)> = ButtonKind::new("init-next");
pub const ATTACK: ButtonKind<(FightId, u32)> = ButtonKind::new("init-attack");
pub const ROLL_FOR_LIFE: ButtonKind<(FightId, u32)> = ButtonKind::new("init-life");
pub const JOIN: ButtonKind<(FightId,)> = ButtonKind::new("init-join");
pub const HIT: ButtonKind<(FightId,)> = ButtonKind::new("init-hit");
pub const ROLLS: ButtonKind<(FightId,)> = ButtonKind::new("init-rolls");
pub const UNDO: ButtonKind<(FightId,)> = ButtonKind::new("init-undo");
pub const JOIN_FORM: ButtonKind<(FightId,)> = ButtonKind::new("init-join-form");
pub const HIT_FORM: ButtonKind<(FightId,)> = ButtonKind::new("init-hit-form");

/// The leader's panel. Its foes can take several menus, which are numbered.
pub const PICK_FOE: ButtonKind<(FightId, usize)> = ButtonKind::new("init-foe");
/// A menu of a foe's rolls, by their [`Key`].
pub const FOE_ROLL: ButtonKind<(FightId, Id)> = ButtonKind::new("init-foe-roll");
pub const REVEAL: ButtonKind<(FightId, Id)> = ButtonKind::new("init-reveal");
pub const OWN_ROLLS: ButtonKind<()> = ButtonKind::new("init-own-rolls");

pub const ADD_FOES: ButtonKind<(FightId,)> = ButtonKind::new("init-add-foes");
/// A numbered menu of the leader's foes and encounters.
pub const PICK_PREPARED: ButtonKind<(FightId, usize)> = ButtonKind::new("init-prepared");
/// One of those foes, how many, and whether they are hidden.
pub const ADD_COUNT: ButtonKind<(FightId, FoeId, usize, bool)> = ButtonKind::new("init-add-count");

/// Opens the choice of a target for this combatant, in any turn.
pub const ATTACK_AS: ButtonKind<(FightId, Id)> = ButtonKind::new("init-attack-as");
/// Redraws that choice as it says.
pub const AIM: ButtonKind<(FightId, Aim)> = ButtonKind::new("init-aim");
/// A numbered menu whose options are each an [`Aim`].
pub const PICK_AIM: ButtonKind<(FightId, usize)> = ButtonKind::new("init-aims");
/// Asks for the rolls that an [`Aim`] lacks, and goes on with it.
pub const AIM_FORM: ButtonKind<(FightId, Aim)> = ButtonKind::new("init-aim-form");

/// The attack, the place of one of its targets, and what is done.
pub type ActId = (FightId, AttackId, usize, Tap);
pub const ACT: ButtonKind<ActId> = ButtonKind::new("init-act");
/// Asks for what that needs, and then does it.
pub const ACT_FORM: ButtonKind<ActId> = ButtonKind::new("init-act-form");

/// Stands for a roll's name, which may be too long for an id.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Key(u32);

/// An attack as far as it has been chosen: `3/0/5f2a1/wug4/7.8`, and with `!` at its end one to be made.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Aim {
    pub attacker: Id,
    /// How many attacks they had made when the choice was opened.
    pub attacks_made: u32,
    pub weapon: Key,
    pub options: String,
    pub targets: Vec<Id>,
    pub is_final: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tap {
    /// With the first of the game's options that costs a point, or without.
    Defend {
        roll: Key,
        is_boosted: bool,
    },
    TakeIt,
    Decide {
        hits: bool,
    },
    Check(String),
    Answer,
    TryAgain,
    /// With the counter of the slots.
    Pay(String),
    Correct,
}

impl Key {
    pub fn of(name: &str) -> Self {
        let digest = Sha256::digest(name);
        Self(u32::from_be_bytes([0, digest[0], digest[1], digest[2]]))
    }
}

impl Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:x}", self.0)
    }
}

impl FromStr for Key {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u32::from_str_radix(text, 16).map(Self)
    }
}

impl Display for Aim {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { attacker, attacks_made, weapon, options, targets, is_final } = self;
        let targets = Vec::from_iter(targets.iter().map(Id::to_string)).join(".");
        write!(
            formatter,
            "{attacker}/{attacks_made}/{weapon}/{options}/{targets}{}",
            if *is_final { "!" } else { "" }
        )
    }
}

impl FromStr for Aim {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let fields = Vec::from_iter(text.trim_end_matches('!').split('/'));
        let [attacker, attacks_made, weapon, options, targets] =
            fields.try_into().ok().context("not five fields")?;
        Ok(Self {
            attacker: str::parse(attacker)?,
            attacks_made: attacks_made.parse()?,
            weapon: weapon.parse()?,
            options: options.into(),
            targets: targets.split_terminator('.').map(str::parse).collect::<Result<_, _>>()?,
            is_final: text.ends_with('!'),
        })
    }
}

impl Display for Tap {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Defend { roll, is_boosted } => {
                write!(formatter, "{}.{roll}", if *is_boosted { "boost" } else { "defend" })
            }
            Self::Check(call) => write!(formatter, "check.{call}"),
            Self::Pay(slots) => write!(formatter, "pay.{slots}"),
            Self::Decide { hits } => formatter.write_str(if *hits { "hit" } else { "miss" }),
            Self::TakeIt => formatter.write_str("take"),
            Self::Answer => formatter.write_str("answer"),
            Self::TryAgain => formatter.write_str("again"),
            Self::Correct => formatter.write_str("correct"),
        }
    }
}

impl FromStr for Tap {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        Ok(match text.split_once('.').unwrap_or((text, "")) {
            (word @ ("defend" | "boost"), roll) => {
                Self::Defend { roll: roll.parse()?, is_boosted: word == "boost" }
            }
            ("check", call) => Self::Check(call.into()),
            ("pay", slots) => Self::Pay(slots.into()),
            (word @ ("hit" | "miss"), _) => Self::Decide { hits: word == "hit" },
            ("take", _) => Self::TakeIt,
            ("answer", _) => Self::Answer,
            ("again", _) => Self::TryAgain,
            ("correct", _) => Self::Correct,
            _ => anyhow::bail!("no such tap"),
        })
    }
}
