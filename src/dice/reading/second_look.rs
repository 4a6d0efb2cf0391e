//! The label is the last reading of a word. Before a word becomes one, it is tried as a number, as
//! something that adds dice, and as a slip of the finger.

use std::ops::Range;

use super::pieces::{Kind, Piece};
use super::vocabulary::{self, Boost};
use crate::dice::error::{Fault, Problem};

/// What a word most likely stands for, as the whole text with it.
pub struct Guess {
    pub fault: Fault,
    pub text: String,
    /// Its words have had their effect, and get no second look.
    pub is_final: bool,
}

/// Fails for `thirty d6`, which would otherwise be one die with a label.
pub fn refuse_large_counts(text: &str, pieces: &[Piece]) -> Result<(), Fault> {
    let is_one = |pair: &&[Piece]| {
        matches!((pair[0].kind, pair[1].kind), (Kind::Word, Kind::Dice(dice)) if dice.count.is_empty())
            && vocabulary::is_large_number(&text[pair[0].span.clone()])
    };
    pieces
        .windows(2)
        .find(is_one)
        .map_or(Ok(()), |it| Err(Problem::WordAsValue.at(it[0].span.clone())))
}

/// `two d6` as `2d6`.
pub fn with_counts_in_digits(text: &str, pieces: &[Piece]) -> Option<String> {
    pieces.windows(2).find_map(|pair| {
        let (Kind::Word, Kind::Dice(dice)) = (pair[0].kind, pair[1].kind) else { return None };
        let count = vocabulary::number(&text[pair[0].span.clone()])?;
        let word = pair[0].span.start..pair[1].span.start;
        dice.count.is_empty().then(|| replaced(text, word, &count.to_string()))
    })
}

/// For a text whose words would otherwise be its label.
pub fn at_words(text: &str, pieces: &[Piece]) -> Option<Guess> {
    let mut words = pieces.iter().filter(|it| matches!(it.kind, Kind::Word));
    words.find_map(|word| boosted(text, pieces, word).or_else(|| misspelled(text, word)))
}

/// `1d2o`, with the letter for a zero.
pub fn with_zeros(text: &str) -> Option<String> {
    let bytes = text.as_bytes();
    let is_a_zero = |at: &usize| {
        let before = text[..*at].trim_end_matches(|it: char| it.is_ascii_digit());
        before.len() < *at
            && before.ends_with(['d', 'D', 'w', 'W'])
            && !text[*at..].trim_start_matches(['o', 'O']).starts_with(char::is_alphabetic)
    };
    let start = text.match_indices(['o', 'O']).map(|it| it.0).find(is_a_zero)?;
    let count = bytes[start..].iter().take_while(|it| it.eq_ignore_ascii_case(&b'o')).count();
    Some(replaced(text, start..start + count, &"0".repeat(count)))
}

fn misspelled(text: &str, word: &Piece) -> Option<Guess> {
    let meant = vocabulary::nearest_rule(&text[word.span.clone()])?;
    let fault = Problem::NearRuleWord.at(word.span.clone());
    Some(Guess { fault, text: replaced(text, word.span.clone(), meant), is_final: false })
}

/// The guess has the further dice, and the words as its label.
fn boosted(text: &str, pieces: &[Piece], word: &Piece) -> Option<Guess> {
    let (boost, length) = vocabulary::boost(&text[word.span.start..])?;
    let dice = pieces.iter().find(|it| matches!(it.kind, Kind::GameDice))?;
    let more = match (boost, text[dice.span.clone()].to_ascii_lowercase().as_str()) {
        (Boost::FatePoint, "i" | "3i") => "4i".into(),
        (Boost::FatePoint, "1i") => "2ik".into(),
        (Boost::Trait, "i" | "3i") => "5i".into(),
        (Boost::Trait, "1i") => "3ik".into(),
        // Its rating is on no die, so it must be in the pool already.
        (Boost::Edge, pool) if !pool.contains('!') => format!("{}s!", pool.split_once('s')?.0),
        (Boost::BonusDie, pool) => {
            format!("{}b", pool.strip_suffix('b')?.parse::<u8>().ok()?.checked_add(1)?)
        }
        _ => return None,
    };
    let fault = Problem::BoostInWords.at(word.span.start..word.span.start + length);
    Some(Guess { fault, text: replaced(text, dice.span.clone(), &more), is_final: true })
}

fn replaced(text: &str, span: Range<usize>, with: &str) -> String {
    [&text[..span.start], with, &text[span.end..]].concat()
}
