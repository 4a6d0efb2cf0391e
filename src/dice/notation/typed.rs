//! What a request remembers of how it was typed. None of it changes a result.

use super::modifier::{Condition, Shape};

/// So many buttons fit side by side on a phone.
pub const MAX_OFFERS: usize = 3;

#[derive(Debug, Clone, Default)]
pub struct Typed {
    /// It says `W` for its dice, as German rule books do.
    pub says_w: bool,
    pub notes: Vec<Note>,
}

/// A remark on a roll that is valid, but often typed by someone who meant another.
#[derive(Debug, Clone)]
pub struct Note {
    pub cause: Cause,
    /// The whole text as it was probably meant. Each is known to parse.
    pub offers: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// `1W+4` is a d6 in The Dark Eye.
    LoneW,
    /// `7 (2d6)` is a stat block's average and its dice.
    Average,
    /// `-d20` is disadvantage to Dice Maiden.
    MinusAsDisadvantage,
    /// `ro<2` takes in the 2 on Roll20.
    StrictCondition(Condition),
    /// `d6!>=8` and `d6!>6` never explode: the one was meant as a check, the other as `>=`.
    IdleCondition(Condition, Shape),
    RerollAfterKeep,
    D66,
    /// `12s-2` changes the hits, where the rules change the pool.
    ShadowrunBonus,
    BladesPools,
    /// `2i` takes the lower die, while a combat roll with a fate point takes the higher.
    TwoIlarisDice,
    /// `6d10 >= 8` tests the sum.
    Counting,
    /// `1d8+3/19-20` is a weapon with its range of critical hits.
    CriticalRange,
    /// `1d8+4s` adds Shadowrun dice, and no slashing damage.
    DamageType,
    NoDie,
    /// `d100 <= 60 hard` is a roll of a game that has dice of its own.
    OtherGame,
    /// `d20 # attack; d8` rolls no d8.
    DiceInLabel,
    /// `1d10 wit` names this rule of another bot.
    ForeignRule(&'static str),
}

impl Typed {
    pub fn offers(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().flat_map(|note| &note.offers).map(String::as_str).take(MAX_OFFERS)
    }

    /// An echo with the letter for dice that was typed.
    pub fn spell(&self, echo: String) -> String {
        if self.says_w { with_w(&echo) } else { echo }
    }
}

/// Notation with `W` for its dice.
pub fn with_w(echo: &str) -> String {
    let mut in_tag = false;
    let spelled = echo.char_indices().map(|(at, letter)| {
        in_tag = letter == '[' || (in_tag && letter != ']');
        let is_die = letter == 'd' && echo[at + 1..].starts_with(|it: char| it.is_ascii_digit());
        if is_die && !in_tag { 'W' } else { letter }
    });
    spelled.collect()
}

/// Two spellings of one roll are the same request.
impl PartialEq for Typed {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Typed {}
