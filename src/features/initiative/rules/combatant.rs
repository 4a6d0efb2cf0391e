//! One hero or foe, and their place in the order.

use std::cmp::Reverse;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::games::harm::{Body, Condition};
use crate::games::sheet::purpose::Purpose;
use crate::platform::discord::id::UserId;

/// Hidden foes are counted apart, so that a menu's values show no gap. None is given out twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id {
    pub is_hidden: bool,
    pub(super) number: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combatant {
    pub id: Id,
    pub name: String,
    pub side: Side,
    pub initiative: Initiative,
    pub body: Body,
    pub rolls: Rolls,
    pub notes: Vec<Note>,
    /// Its id before it was last hidden or revealed.
    #[serde(default)]
    pub former_id: Option<Id>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// With the id of the player's character, if they joined with one.
    Hero {
        player: UserId,
        character: Option<i64>,
    },
    Foe,
}

/// In dice notation. A hero needs only those that their character lacks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rolls {
    pub attack: Option<String>,
    pub defence: Option<String>,
    pub damage: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Move {
    Attack,
    Defence,
    Damage,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Initiative {
    pub value: i32,
    /// What was added to the dice. It breaks ties.
    pub base: i32,
    /// The roll that it came from, which some games make again each round.
    pub dice: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub text: String,
    /// It goes with the first turn that begins at or after this point.
    pub ends: Option<Point>,
}

/// A moment of a fight. It stays where it is, whoever delays or leaves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    pub round: u32,
    pub(super) pass: u32,
    /// `None` before the first turn.
    pub(super) rank: Option<Rank>,
}

/// The least acts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Rank {
    pub initiative: Reverse<i32>,
    pub on_a_tie: Reverse<i32>,
    pub id: Id,
}

impl Combatant {
    /// It gets its id when it enters a fight.
    pub fn new(name: String, side: Side, initiative: Initiative, body: Body) -> Self {
        let id = Id { is_hidden: false, number: 0 };
        Self {
            id,
            name,
            side,
            initiative,
            body,
            rolls: Rolls::default(),
            notes: Vec::new(),
            former_id: None,
        }
    }

    pub fn player(&self) -> Option<UserId> {
        match self.side {
            Side::Hero { player, .. } => Some(player),
            Side::Foe => None,
        }
    }

    /// A hero who is down keeps their turn, for a death save or the like.
    pub fn takes_turns(&self) -> bool {
        match self.body.condition() {
            Condition::Dead => false,
            Condition::Down => self.player().is_some(),
            _ => true,
        }
    }
}

impl Move {
    pub fn purpose(self) -> Purpose {
        match self {
            Self::Attack => Purpose::Attack,
            Self::Defence => Purpose::Defence,
            Self::Damage => Purpose::Damage,
        }
    }
}

impl Rolls {
    pub fn get(&self, part: Move) -> Option<&str> {
        match part {
            Move::Attack => self.attack.as_deref(),
            Move::Defence => self.defence.as_deref(),
            Move::Damage => self.damage.as_deref(),
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self {
            attack: self.attack.or(other.attack),
            defence: self.defence.or(other.defence),
            damage: self.damage.or(other.damage),
        }
    }
}

impl Initiative {
    pub fn fixed(value: i32) -> Self {
        Self { value, base: 0, dice: None }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", if self.is_hidden { "h" } else { "" }, self.number)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let hidden = text.strip_prefix('h');
        Ok(Self { is_hidden: hidden.is_some(), number: hidden.unwrap_or(text).parse()? })
    }
}
