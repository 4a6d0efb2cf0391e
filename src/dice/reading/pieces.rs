//! Cuts a text into pieces, each of which is notation, a rule word or a word.

use std::ops::Range;

use super::shapes::{self, Dice, Modifier};
use super::vocabulary::{self, Rule};
use crate::dice::error::{Fault, Problem};

#[derive(Debug, Clone)]
pub struct Piece<'t> {
    pub kind: Kind<'t>,
    pub span: Range<usize>,
    /// No space comes before it.
    pub is_glued: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Kind<'t> {
    Dice(Dice<'t>),
    Modifier(Modifier<'t>),
    GameDice,
    DarkEye {
        edition: Option<&'t str>,
        numbers: &'t str,
    },
    Number,
    /// An operator, a separator, a bracket, or a function with its bracket.
    Sign(&'t str),
    Comparison(&'t str),
    Tag,
    Rule(Rule),
    Word,
    /// All the rest is a label, as after Dice Maiden's ` ! `.
    Comment,
}

pub fn of(text: &str) -> Result<Vec<Piece<'_>>, Fault> {
    let mut cutter = Cutter { pieces: Vec::new(), aside_ends: None };
    let mut at = 0;
    loop {
        let rest = text[at..].trim_start();
        if rest.is_empty() {
            return Ok(cutter.pieces);
        }
        let (start, is_glued) = (text.len() - rest.len(), at + rest.len() == text.len());
        let (kind, length) = cutter.next(rest, is_glued).map_err(|problem| {
            let word = rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len());
            problem.at(start..start + word.max(rest.ceil_char_boundary(1)))
        })?;
        at = start + length;
        cutter.pieces.extend(kind.map(|kind| Piece { kind, span: start..at, is_glued }));
    }
}

struct Cutter<'t> {
    pieces: Vec<Piece<'t>>,
    /// In brackets that hold only words: how much text is left at the closing one.
    aside_ends: Option<usize>,
}

/// What comes next and how long it is. Mere punctuation is no piece.
type Cut<'t> = (Option<Kind<'t>>, usize);

impl<'t> Cutter<'t> {
    fn next(&mut self, rest: &'t str, is_glued: bool) -> Result<Cut<'t>, Problem> {
        if let Some(length) = self.punctuation(rest, is_glued) {
            return Ok((None, length));
        }
        let found = self.notation(rest, is_glued).or_else(|| sign_before_rules(rest));
        if let Some((kind, length)) = found {
            return Ok((Some(kind), length));
        }
        // The name of a skill, which asks for no hidden roll.
        if let Some(length) = vocabulary::phrase(rest, "spot hidden") {
            return Ok((Some(Kind::Word), length));
        }
        let is_numbered =
            |length: usize| rest[length..].starts_with(|it: char| it.is_ascii_digit());
        // A command of another bot stands first. Anywhere else its slash divides.
        let is_rule = self.pieces.is_empty() || !rest.starts_with(['/', '!']);
        let (kind, length) = match (vocabulary::rule(rest).filter(|_| is_rule), shapes::word(rest))
        {
            (Some((Rule::Advantage(_), length)), _) if is_numbered(length) => {
                return Err(Problem::Unsupported);
            }
            (Some((rule, length)), _) => (Kind::Rule(rule), length),
            (_, 0) => sign(rest)?,
            (_, length) if is_numbered(length) && !rest[..length].ends_with(':') => {
                return Err(Problem::Unsupported);
            }
            // `8d6s` sorts on Roll20, and `4dc` flips coins in Foundry.
            (_, ..3) if is_glued && self.is_after_dice() => return Err(Problem::Unsupported),
            (_, length) => (Kind::Word, length),
        };
        Ok((Some(kind), length))
    }

    fn punctuation(&mut self, rest: &str, is_glued: bool) -> Option<usize> {
        let after = rest.get(1..).unwrap_or_default();
        let is_skipped = match rest.as_bytes()[0] {
            b')' => self.aside_ends == Some(rest.len()),
            b'(' => {
                let (inside, _) = after.split_once(')')?;
                let is_words = |it: char| it.is_alphabetic() || " ',.:".contains(it);
                let is_aside =
                    inside.len() > 2 && (inside.chars().all(is_words) || is_easing(inside));
                self.aside_ends = is_aside.then(|| after.len() - inside.len());
                is_aside
            }
            b'.' | b':' | b'?' => is_glued && (after.is_empty() || after.starts_with(' ')),
            b'!' => is_glued && matches!(self.pieces.last()?.kind, Kind::Rule(_)),
            b',' => {
                let next = after.trim_start();
                next.is_empty()
                    || (shapes::word(next) > 1 && sign_before_rules(next).is_none())
                        && vocabulary::phrase(next, "adv,dis").is_none_or(|it| it == next.len())
            }
            _ => return shapes::average(rest),
        };
        is_skipped.then_some(1)
    }

    fn notation(&self, rest: &'t str, is_glued: bool) -> Option<(Kind<'t>, usize)> {
        let in_roll = self.pieces.iter().rev().take_while(|it| !matches!(it.kind, Kind::Sign(";")));
        let is_first = !in_roll.clone().any(|it| matches!(it.kind, Kind::Dice(_) | Kind::GameDice));
        let modifier =
            |is_glued| shapes::modifier(rest, is_glued).map(|(it, n)| (Kind::Modifier(it), n));
        if rest.starts_with("!=") {
            return None;
        }
        if !is_first && is_comment(rest, is_glued) {
            return Some((Kind::Comment, rest.len()));
        }
        if is_glued
            && self.is_after_dice()
            && let Some(modifier) = modifier(true)
        {
            return Some(modifier);
        }
        let is_after_value = match self.pieces.last().map(|it| it.kind) {
            Some(Kind::Sign(")")) => !is_glued,
            Some(Kind::Word) => !is_first,
            None | Some(Kind::Sign(_) | Kind::Comparison(_) | Kind::Rule(_)) => false,
            Some(_) => true,
        };
        // After a value, a letter without a number is a damage type and no die.
        let is_counted = !shapes::digits(rest).0.is_empty();
        // The 15 of `DC 15 d20` is no count.
        let is_named = matches!(
            self.pieces.last().map(|it| it.kind),
            Some(Kind::Rule(Rule::Target | Rule::Versus | Rule::Repeat))
        );
        let may_be_spaced = is_first && !is_named;
        let dice = shapes::dice(rest, may_be_spaced)
            .filter(|(dice, _)| is_counted || !is_after_value || !dice.sides.is_empty());
        if let Some((edition, numbers, length)) = shapes::dark_eye(rest).filter(|_| is_first) {
            Some((Kind::DarkEye { edition, numbers }, length))
        } else if let Some((dice, length)) = dice {
            Some((Kind::Dice(dice), length))
        } else if (is_counted || !is_after_value)
            && let Some(length) = shapes::game_dice(rest, may_be_spaced)
        {
            Some((Kind::GameDice, length))
        } else if is_counted {
            Some((Kind::Number, shapes::digits(rest).0.len()))
        } else {
            modifier(false).filter(|_| !is_first && !rest.starts_with(['x', 'X']))
        }
    }

    fn is_after_dice(&self) -> bool {
        let last = self.pieces.last().map(|it| it.kind);
        matches!(last, Some(Kind::Dice(_) | Kind::GameDice | Kind::Modifier(_)))
    }
}

/// Whether it says no more than `um 2 erschwert`, in any order.
fn is_easing(text: &str) -> bool {
    let is_number_or_by =
        |word: &&str| shapes::digits(word).1.is_empty() || vocabulary::is_by(word);
    let rest = Vec::from_iter(text.split(' ').filter(|word| !is_number_or_by(word))).join(" ");
    matches!(vocabulary::rule(&rest), Some((Rule::Easing(_), length)) if length == rest.len())
}

fn is_comment(rest: &str, is_glued: bool) -> bool {
    let marked = rest.strip_prefix('#').or(rest.strip_prefix("! ").filter(|_| !is_glued));
    marked.map(str::trim_start).is_some_and(|comment| {
        shapes::word(comment) > 1 && shapes::modifier(comment, false).is_none()
    })
}

/// The signs that are spelled with letters.
fn sign_before_rules(rest: &str) -> Option<(Kind<'_>, usize)> {
    if let Some(after) = rest.strip_prefix(['x', 'X'])
        && (!after.starts_with(char::is_alphabetic) || shapes::dice(after, true).is_some())
    {
        return Some((Kind::Sign("x"), 1));
    }
    let name = vocabulary::phrase(rest, "max,min,ceil,floor")?;
    let inside = rest[name..].trim_start().strip_prefix('(')?;
    let length = rest.len() - inside.len();
    Some((Kind::Sign(&rest[..length]), length))
}

fn sign(rest: &str) -> Result<(Kind<'_>, usize), Problem> {
    Ok(match rest.as_bytes() {
        [b'[', b'[', ..] => (Kind::Sign("("), 2),
        [b']', b']', ..] => (Kind::Sign(")"), 2),
        [b'[', ..] => (Kind::Tag, rest.find(']').ok_or(Problem::UnclosedTag)? + 1),
        [b'=', b'>' | b'<', ..] | [b'!', b'=', ..] => (Kind::Comparison(&rest[..2]), 2),
        [b'<' | b'=' | b'>', ..] => {
            let (comparison, _) = shapes::comparison(rest);
            (Kind::Comparison(comparison), comparison.len())
        }
        [b'*', b'*', ..] | [b'{' | b'%' | b'^', ..] => return Err(Problem::Unsupported),
        [b'#', ..] => (Kind::Sign("x"), 1),
        [b'+' | b'-' | b'*' | b'/' | b'(' | b')' | b';' | b',', ..] => (Kind::Sign(&rest[..1]), 1),
        [b'$', ..] => return Err(Problem::UnknownMacro),
        [b'.', b'0'..=b'9', ..] => return Err(Problem::Fraction),
        _ => return Err(Problem::Unreadable),
    })
}
