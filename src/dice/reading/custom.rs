//! A text with a game's own dice. Only plain words may stand before and after them, as its label.

use super::read;
use crate::dice::custom::Notation;
use crate::dice::error::{Error, Problem};
use crate::dice::limits;
use crate::dice::notation::normalize::normalize;
use crate::dice::notation::parser;
use crate::dice::notation::syntax::{Request, Roll};
use crate::dice::notation::typed::{Cause, Note};

/// Like [`super::parse`], for a reader who also knows these notations.
pub fn parse_among(text: &str, notations: &[&'static Notation]) -> Result<Request, Error> {
    if text.len() > limits::CHARACTERS && text.chars().nth(limits::CHARACTERS).is_some() {
        return Err(Problem::TooLong.into());
    }
    let (notation, label) = normalize(text);
    if let Some(read) = with_custom_dice(&notation, label, notations) {
        return read;
    }
    let meant = notations.iter().find_map(|game| {
        let meant = with_custom_dice(&(game.meant_by)(&notation)?, label, notations)?.ok()?;
        Some(meant.to_string()).filter(|it| it.chars().count() <= limits::CHARACTERS)
    });
    match (super::parse(text), meant) {
        (read, None) => read,
        (Ok(mut request), Some(meant)) => {
            request.typed.notes.insert(0, Note { cause: Cause::OtherGame, offers: vec![meant] });
            Ok(request)
        }
        (Err(error), Some(meant)) => Err(Error { offers: vec![meant], ..error }),
    }
}

/// `None` for a text without such dice.
fn with_custom_dice(
    notation: &str,
    label: Option<&str>,
    notations: &[&'static Notation],
) -> Option<Result<Request, Error>> {
    let is_custom =
        |request: &Request| request.parts.iter().any(|it| matches!(it.roll, Roll::Custom(..)));
    match parser::request_among(notation, notations) {
        Ok(request) if is_custom(&request) => {
            return Some(Ok(Request { label: label.map(str::to_owned), ..request }));
        }
        Ok(_) => return None,
        Err(fault) if matches!(fault.problem, Problem::OutOfRange(_)) => {
            return Some(Err(fault.within(notation)));
        }
        Err(_) => {}
    }
    let first_words = notation.find(|it: char| !is_in_words(it)).unwrap_or(notation.len());
    let mut starts =
        [0].into_iter().chain(notation[..first_words].match_indices(' ').map(|it| it.0 + 1));
    let (start, game, (length, roll)) = starts.find_map(|start| {
        notations.iter().find_map(|&game| Some((start, game, game.starting(&notation[start..])?)))
    })?;
    let (before, after) =
        (notation[..start].trim_end_matches([' ', ':']), notation[start + length..].trim());
    // `rouse the guard 1d20` is a sentence.
    if !notation[start..start + length].contains(char::is_numeric)
        && after.starts_with(char::is_alphabetic)
        && after.contains(char::is_numeric)
    {
        return None;
    }
    let refused = |problem: Problem, span| Some(Err(problem.at(span).within(notation)));
    let Some(roll) = roll else { return refused(Problem::OutOfRange(game), start..start + length) };
    if !is_a_label(before, game) {
        return refused(Problem::NotWithCustomDice(game), 0..before.len());
    } else if !is_a_label(after, game) {
        return refused(
            Problem::NotWithCustomDice(game),
            notation.len() - after.len()..notation.len(),
        );
    }
    let words =
        Vec::from_iter([before, after].into_iter().chain(label).filter(|it| !it.is_empty()));
    Some(Ok(Request { label: (!words.is_empty()).then(|| words.join(" ")), ..roll.into() }))
}

fn is_in_words(character: char) -> bool {
    character.is_alphabetic() || " ':,".contains(character)
}

/// Whether these words would leave any other roll as it is.
fn is_a_label(words: &str, game: &Notation) -> bool {
    let lower = words.to_lowercase();
    let is_a_rule = |word: &str| game.rule_words.iter().any(|it| word.starts_with(it));
    words.is_empty()
        || (words.chars().all(is_in_words)
            && !lower.split([' ', ',']).any(is_a_rule)
            && read(&format!("1d20 {words}"))
                .is_ok_and(|it| it.notation() == "1d20" && it.typed.notes.is_empty()))
}
