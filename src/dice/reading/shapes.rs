//! Recognises what a text starts with. Each function gives the length of what it finds.

use super::vocabulary::{self, MODIFIERS, Meaning};
use crate::dice::notation::parser;
use crate::dice::notation::syntax::{Expr, Operator, Roll, Term};

/// `d` or `w` dice, without their modifiers.
#[derive(Debug, Clone, Copy)]
pub struct Dice<'t> {
    /// Either may be empty.
    pub count: &'t str,
    pub letter: &'t str,
    pub sides: &'t str,
}

#[derive(Debug, Clone, Copy)]
pub struct Modifier<'t> {
    pub meaning: Meaning,
    /// Empty in Roll20's `5d6>4f1`. The other two may be empty as well.
    pub name: &'t str,
    pub comparison: &'t str,
    pub number: &'t str,
}

impl Dice<'_> {
    pub fn count(self) -> u32 {
        if self.count.is_empty() { 1 } else { self.count.parse().unwrap_or(u32::MAX) }
    }

    /// Absent for Fate dice.
    pub fn sides(self) -> Option<u32> {
        match self.sides {
            "" => Some(20),
            "%" | "00" => Some(100),
            digits => digits.parse().ok(),
        }
    }
}

pub fn digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub fn comparison(text: &str) -> (&str, &str) {
    let known = ["<=", ">=", "==", "<", ">", "="].into_iter().find(|it| text.starts_with(it));
    text.split_at(known.map_or(0, str::len))
}

/// Only a roll's first dice may have a space after their count alone: `2d6+3 d4` lacks a sign.
pub fn dice(text: &str, is_first: bool) -> Option<(Dice<'_>, usize)> {
    let (count, after_count) = digits(text);
    let (letter, rest) = after_count.trim_start().split_at_checked(1)?;
    if !matches!(letter, "d" | "D" | "w" | "W") {
        return None;
    }
    let is_spaced = after_count.starts_with(' ');
    let (sides, rest) = match digits(if is_spaced { rest.trim_start() } else { rest }) {
        ("", _) if rest.starts_with('%') => rest.split_at(1),
        ("", _) if rest.starts_with(['f', 'F']) => rest.split_at(1),
        ("", _) => ("", rest),
        _ if is_spaced && !is_first && !rest.starts_with(' ') => return None,
        found => found,
    };
    let is_dice = match sides {
        "" | "f" | "F" if rest.starts_with(char::is_alphabetic) => {
            !count.is_empty() && !is_spaced && modifier(rest, true).is_some()
        }
        "" if count.is_empty() => stands_alone(rest),
        "" => !is_spaced || is_first,
        _ => true,
    };
    is_dice.then_some((Dice { count, letter, sides }, text.len() - rest.len()))
}

/// The dice of a game, or hit zones.
pub fn game_dice(text: &str, is_first: bool) -> Option<usize> {
    let (count, rest) = digits(text);
    let rest = if is_first { rest.trim_start() } else { rest };
    let (letter, mut rest) = rest.split_at_checked(1)?;
    let sides: &[&str] = match letter {
        "i" | "I" => &["20"],
        "s" | "S" | "b" | "B" => &["6"],
        "z" | "Z" | "h" | "H" | "t" | "T" => &["6", "20"],
        _ => return None,
    };
    match digits(rest) {
        ("", _) => {}
        (typed, after) if sides.contains(&typed) => rest = after,
        _ if count.is_empty() => return None,
        _ => {}
    }
    match letter {
        "i" | "I" => rest = rest.strip_prefix(['k', 'K']).unwrap_or(rest),
        "s" | "S" if rest.starts_with(['!', '@']) => {
            rest = rest.trim_start_matches(|it: char| it.is_ascii_digit() || "!@".contains(it));
        }
        _ => {}
    }
    let length = text.len() - rest.len();
    let is_word = rest.starts_with(char::is_alphabetic) && modifier(rest, true).is_none();
    (!is_word && (!count.is_empty() || stands_alone(rest) || length > 1 && is_spaced(rest)))
        .then_some(length)
}

fn is_spaced(rest: &str) -> bool {
    rest.starts_with(' ')
}

/// Whether a single letter before `rest` is dice, as in `i + 8`, and no word, as in `I think`.
fn stands_alone(rest: &str) -> bool {
    let next = rest.trim_start();
    next.is_empty()
        || next.starts_with(|it| "+-*/<=>;)[!".contains(it))
        || (is_spaced(rest) && vocabulary::rule(next).is_some())
}

/// A check of The Dark Eye: its edition, which may be missing, and its numbers.
pub fn dark_eye(text: &str) -> Option<(Option<&str>, &str, usize)> {
    let named = vocabulary::phrase(text, "dsa4.1,dsa 4.1,dsa4,dsa 4,dsa5,dsa 5");
    let named = named.filter(|length| is_spaced(&text[*length..]));
    let (name, rest) = text.split_at(named.or(vocabulary::phrase(text, "dsa")).unwrap_or(0));
    let after = rest.trim_start_matches(|it: char| it.is_ascii_digit() || " /,+-".contains(it));
    let numbers = rest[..rest.len() - after.len()].trim_end_matches([' ', ',']);
    let is_check = named.is_some()
        || (numbers.matches('/').count() == 2
            && parser::request(&format!("dsa4 {numbers}")).is_ok());
    is_check.then_some((named.map(|_| name), numbers, name.len() + numbers.len()))
}

/// Unless it is glued to dice, it must look like no word: `k3` and `kh`, but not `e` or `red`.
pub fn modifier(text: &str, is_glued: bool) -> Option<(Modifier<'_>, usize)> {
    let Some((meaning, name)) = modifier_name(text) else {
        let (comparison, rest) = comparison(text);
        let (number, rest) = digits(rest);
        let is_count = is_glued && !comparison.is_empty() && !number.is_empty();
        let count = Modifier { meaning: Meaning::Foreign("t", "="), name: "", comparison, number };
        let goes_on = is_count && rest.starts_with(['f', 'F']) && modifier(rest, true).is_some();
        return goes_on.then_some((count, text.len() - rest.len()));
    };
    let rest = &text[name.len()..];
    if rest.starts_with(char::is_alphabetic) && !(is_glued && spells_modifiers(rest)) {
        return None;
    }
    let (comparison, (number, rest)) = match comparison(rest) {
        _ if meaning == Meaning::Selects => match digits(rest.trim_start()) {
            (number, after) if !number.is_empty() && !is_spaced(rest) => ("", (number, after)),
            ("", _) => ("", ("", rest)),
            (_, after) if after.starts_with(char::is_alphabetic) => ("", ("", rest)),
            spaced => ("", spaced),
        },
        (comparison, after) if !digits(after).0.is_empty() => (comparison, digits(after)),
        _ => ("", ("", rest)),
    };
    let needs_no_number = name.starts_with(['!', 'k', 'K'])
        || (name.len() == 2 && matches!(meaning, Meaning::Selects | Meaning::Foreign("!", _)));
    let modifier = Modifier { meaning, name, comparison, number };
    (is_glued || needs_no_number || !number.is_empty())
        .then_some((modifier, text.len() - rest.len()))
}

fn modifier_name(text: &str) -> Option<(Meaning, &str)> {
    let all =
        MODIFIERS.iter().flat_map(|(meaning, names)| names.split(',').map(|it| (*meaning, it)));
    let found = all.filter_map(|(meaning, name)| {
        Some((meaning, text.get(..name.len()).filter(|it| it.eq_ignore_ascii_case(name))?))
    });
    found.max_by_key(|(_, name)| name.len())
}

/// Whether the letters that `text` starts with are all names of modifiers.
fn spells_modifiers(mut text: &str) -> bool {
    while text.starts_with(char::is_alphabetic) {
        let Some((_, name)) = modifier_name(text) else { return false };
        text = &text[name.len()..];
    }
    true
}

/// The `7` of a stat block's `7 (2d6)`.
pub fn average(text: &str) -> Option<usize> {
    let (number, rest) = digits(text);
    let number: i64 = number.parse().ok()?;
    let (inside, _) = rest.strip_prefix(" (")?.split_once(')')?;
    let request = parser::request(inside).ok().filter(|it| it.has_dice())?;
    let Roll::Sum(sum) = &request.parts.first()?.roll else { return None };
    (twice_the_mean(sum)?.div_euclid(2).max(1) == number).then_some(text.len() - rest.len())
}

fn twice_the_mean(sum: &Expr) -> Option<i64> {
    match sum {
        Expr::Number(number) => number.checked_mul(2),
        Expr::Dice(Term::Plain(plain)) if plain.modifiers.is_empty() && !plain.counts_hits() => {
            Some(i64::from(plain.count) * (i64::from(plain.shape.sides()?) + 1))
        }
        Expr::Binary(operator @ (Operator::Add | Operator::Subtract), operands) => {
            operator.apply(twice_the_mean(&operands[0])?, twice_the_mean(&operands[1])?).ok()
        }
        _ => None,
    }
}

/// Letters and pictures, with the marks that stand inside and after words.
pub fn word(text: &str) -> usize {
    let is_letter = |it: char| it.is_alphabetic() || !(it.is_ascii() || it.is_numeric());
    let is_in_word = |&(at, character): &(usize, char)| match character {
        '-' => at > 0 && text[at + 1..].chars().take(2).filter(|it| is_letter(*it)).count() == 2,
        '.' | ':' | '!' | '?' => at > 0,
        '\'' | '"' | '&' | '_' => true,
        _ => is_letter(character),
    };
    text.char_indices().find(|it| !is_in_word(it)).map_or(text.len(), |(at, _)| at)
}
