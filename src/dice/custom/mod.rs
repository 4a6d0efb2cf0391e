//! Dice that a game brings along, with a notation and a way to read them.
//!
//! A game declares a [`Notation`] and implements [`CustomDice`]. Rolling, replies, odds, fudges and
//! seals then work as for any roll, and nothing in `dice/` knows the game.

mod handful;
mod pen;

use std::any::Any;
use std::cmp::Ordering;
use std::fmt::{self, Debug, Display};
use std::sync::Arc;

use regex::{Captures, Regex};

pub use self::handful::{Hand, Handful};
pub use self::pen::Pen;
use super::Highlight;
use crate::platform::i18n::Language;

/// The faces of each handful that was drawn, in drawing order.
pub type Faces = [Vec<i64>];

pub struct Notation {
    /// A fudge's `type` spells it so.
    pub id: &'static str,
    /// Matches one whole roll at the start of a text.
    pub pattern: fn() -> &'static Regex,
    /// `None` if a number is out of range.
    pub read: fn(&Captures) -> Option<CustomRoll>,
    /// Says which numbers are in range.
    pub advice: fn(Language) -> String,
    pub example: &'static str,
    /// How the words start that ask for one of the game's rules, and so are no label.
    pub rule_words: &'static [&'static str],
    /// The roll that a text of other dice, or of another bot, was probably meant to be.
    pub meant_by: fn(&str) -> Option<String>,
}

/// One roll. It prints as notation that reads back to it, and that spelling is frozen once it is
/// released, since sealed dice are derived from it.
pub trait CustomDice: Any + Display + Send + Sync {
    fn notation(&self) -> &'static Notation;

    /// In drawing order. The order of the dice within one must make no difference.
    fn handfuls(&self) -> Vec<Handful>;

    /// Whether the next handful is drawn after these. If not, no later one is.
    fn goes_on(&self, _drawn: &Faces) -> bool {
        true
    }

    /// The number that the total is compared with.
    fn target(&self) -> Option<i32>;

    fn read(&self, faces: &Faces) -> Reading;

    /// The dice, and how they come to the total.
    fn working(&self, faces: &Faces, pen: Pen) -> String;

    /// The verdict, and all that follows from it.
    fn words(&self, faces: &Faces, language: Language) -> Vec<String>;

    /// The number that a sheet gives for it.
    fn rating(&self) -> i32;

    /// Whether a pool is made of two ratings, so that one roll's name can be added to another's.
    fn ratings_add_up(&self) -> bool {
        false
    }

    /// The ways in which a handful can fall. Large pools group the faces that the rules treat alike.
    fn hands(&self, _place: usize, handful: Handful) -> Vec<Hand> {
        handful.hands()
    }

    /// A kind of result that the odds list beside the marks.
    fn result(&self, _reading: &Reading) -> Option<&'static CustomMark> {
        None
    }

    /// How good a face is, from 1 to its die's sides. `None` for a die that hardly matters.
    fn fortune(&self, _place: usize, face: i64) -> Option<i64> {
        Some(face)
    }
}

/// What the rules make of the faces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Reading {
    pub total: i64,
    pub success: Option<bool>,
    pub mark: Option<&'static CustomMark>,
    /// A further number, with its name in JSON output.
    pub figure: Option<(&'static str, i64)>,
}

#[derive(Debug)]
pub struct CustomMark {
    /// Its place among its game's marks.
    pub rank: u8,
    /// Its name in JSON output.
    pub name: &'static str,
    /// A symbol, a space and a few words.
    pub words: fn(Language) -> String,
    pub highlight: Option<Highlight>,
}

#[derive(Clone)]
pub struct CustomRoll {
    dice: Arc<dyn CustomDice>,
}

impl Notation {
    /// The length of the roll that a text starts with, and that roll unless it is out of range.
    pub(super) fn starting(&self, text: &str) -> Option<(usize, Option<CustomRoll>)> {
        let found = (self.pattern)().captures(text)?;
        let length = found.get_match().as_str().trim_end().len();
        // In `sw 1d20` the letters are a label.
        (!text[length..].starts_with(char::is_alphanumeric)).then(|| (length, (self.read)(&found)))
    }
}

impl CustomRoll {
    pub fn new(dice: impl CustomDice) -> Self {
        Self { dice: Arc::new(dice) }
    }

    /// The game's own type, if these are its dice.
    pub fn get<T: CustomDice>(&self) -> Option<&T> {
        (&*self.dice as &dyn Any).downcast_ref()
    }

    pub fn dice(&self) -> &dyn CustomDice {
        &*self.dice
    }
}

impl PartialEq for CustomRoll {
    fn eq(&self, other: &Self) -> bool {
        self.dice.to_string() == other.dice.to_string()
    }
}

impl Eq for CustomRoll {}

impl Debug for CustomRoll {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.dice, formatter)
    }
}

impl PartialEq for Notation {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Notation {}

impl Debug for Notation {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl Ord for CustomMark {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.rank, self.name).cmp(&(other.rank, other.name))
    }
}

impl PartialOrd for CustomMark {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for CustomMark {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for CustomMark {}
