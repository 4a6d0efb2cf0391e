//! From a text as people type it to a request, or to the reason why it is none.
//!
//! Plain notation goes straight to the parser. Any other text is cut into `pieces` by the
//! `vocabulary`, and a `draft` turns each piece into notation, a tag or the label. It leaves out
//! none, so whatever is offered keeps all that was typed. There are four outcomes:
//!
//! | The draft | Outcome |
//! |---|---|
//! | met no doubt | The request |
//! | met no doubt, but the roll is often typed for another | The request, with `notes` |
//! | had to choose between meanings | An error, with an offer for each choice |
//! | met something that we lack | An error without offers |

mod custom;
mod dialects;
mod draft;
mod labels;
mod notes;
mod pieces;
mod roll_draft;
mod second_look;
mod shapes;
mod stat_block;
mod vocabulary;

pub use self::custom::parse_among;
use self::draft::Drafted;
pub use self::vocabulary::number as number_in_words;
use super::error::{Error, Fault, Problem};
use crate::dice::limits;
use crate::dice::notation::normalize::normalize;
use crate::dice::notation::parser;
use crate::dice::notation::syntax::{Expr, Part, Request, Roll};
use crate::dice::notation::typed::MAX_OFFERS;

/// Reads a text as a user typed it. Macros must have been expanded before.
pub fn parse(text: &str) -> Result<Request, Error> {
    let mut request = read(text)?;
    let note = labels::further_rolls(&request, read);
    request.typed.notes.extend(note);
    Ok(request)
}

fn read(text: &str) -> Result<Request, Error> {
    if text.len() > limits::CHARACTERS && text.chars().nth(limits::CHARACTERS).is_some() {
        return Err(Problem::TooLong.into());
    }
    let (notation, label) = normalize(text);
    if notation.is_empty() {
        return Err(Problem::Empty.into());
    }
    read_notation(&notation, label)
}

fn read_notation(notation: &str, label: Option<&str>) -> Result<Request, Error> {
    match parser::request(notation) {
        Ok(request) => {
            no_repeat_as_label(notation, &request, label)?;
            Ok(notes::noted(Request { label: label.map(str::to_owned), ..request }, notation))
        }
        Err(fault) => read_words(notation, label, fault),
    }
}

/// The roll that a guessed text is, or else the likeliest that it could be.
fn offers_for(guessed: &str, label: Option<&str>) -> Option<String> {
    match read_notation(guessed, label) {
        Ok(request) => offer(&request.typed.spell(request.notation()), request.label),
        Err(error) => error.offers.into_iter().next(),
    }
}

/// `fault` is where the parser stopped in the text as it stands.
fn read_words(typed: &str, label: Option<&str>, fault: Fault) -> Result<Request, Error> {
    let attack = stat_block::attack(typed).map_err(|fault| fault.within(typed))?;
    let text = attack.as_deref().unwrap_or(typed);
    let pieces = match pieces::of(text) {
        Ok(pieces) => pieces,
        // The parser knows better what is wrong with `3ikh1`.
        Err(_) if fault.problem == Problem::ModifierNotAllowed => return Err(fault.within(typed)),
        Err(fault) => {
            let meant = second_look::with_zeros(text).map(|it| offers_for(&it, label));
            return Err(fault.within(text).offering(meant.into_iter().flatten()));
        }
    };
    second_look::refuse_large_counts(text, &pieces).map_err(|fault| fault.within(text))?;
    if let Some(counted) = second_look::with_counts_in_digits(text, &pieces) {
        return read_notation(&counted, label);
    }
    let as_marked = label;
    let draft = |choice| draft::of(text, &pieces, label, choice);
    let Drafted { notation, label, doubt } = draft(0).map_err(|fault| fault.within(text))?;
    if let Some(doubt) = doubt {
        let drafts = (0..MAX_OFFERS).filter_map(|choice| draft(choice).ok());
        let offers = drafts.filter_map(|it| offer(&it.notation, it.label));
        return Err(doubt.within(text).offering(offers));
    }
    if let Some(guess) = second_look::at_words(text, &pieces) {
        let as_drafted = || {
            let drafted =
                draft::of(&guess.text, &pieces::of(&guess.text).ok()?, as_marked, 0).ok()?;
            offer(&drafted.notation, drafted.label)
        };
        let meant = if guess.is_final { as_drafted() } else { offers_for(&guess.text, as_marked) };
        let offers = meant.into_iter().chain(offer(&notation, label));
        return Err(guess.fault.within(text).offering(offers));
    }
    match parser::request(&notation) {
        Ok(request) => {
            no_repeat_as_label(&request.notation(), &request, label.as_deref())?;
            let mut request = notes::noted(Request { label, ..request }, &notation);
            request.typed.notes.extend(labels::foreign_rule(text, &pieces));
            Ok(request)
        }
        Err(left) => {
            let mended = mend(&notation, &left).and_then(|mended| offer(&mended, label));
            // The text as it was typed makes the better excerpt.
            let is_same = left.problem == fault.problem;
            Err(if is_same { fault.within(typed) } else { left.within(&notation) }.offering(mended))
        }
    }
}

/// The one spelling of a notation, if it is a roll that can be typed.
fn offer(notation: &str, label: Option<String>) -> Option<String> {
    let request = parser::request(notation).ok()?;
    no_repeat_as_label(notation, &request, label.as_deref()).ok()?;
    Some(Request { label, ..request }.as_typed())
        .filter(|offer| offer.chars().count() <= limits::CHARACTERS)
}

/// Slips that only the parser can see.
fn mend(notation: &str, fault: &Fault) -> Option<String> {
    let (before, rest) = notation.split_at(fault.span.start);
    let (slip, after) = rest.split_at(fault.span.len());
    match fault.problem {
        Problem::UnclosedBracket if !rest.contains([';', '<', '=', '>']) => {
            Some(format!("{notation})"))
        }
        Problem::UnopenedBracket if !after.contains(['*', '/']) => Some(format!("{before}{after}")),
        Problem::LetterXAsTimes => Some(format!("{before} * {after}")),
        Problem::DropsEveryDie if matches!(slip, "d4" | "d6" | "d8" | "d10" | "d12" | "d20") => {
            Some(format!("{before} + {rest}"))
        }
        _ => None,
    }
}

/// Catches `6 #4d6`, which by the rules is the number 6 with a label.
fn no_repeat_as_label(notation: &str, request: &Request, label: Option<&str>) -> Result<(), Error> {
    let (Some(Part { roll: Roll::Sum(Expr::Number(_)), .. }), Some(label)) =
        (request.parts.last(), label)
    else {
        return Ok(());
    };
    // From the rolls as they were read, so that `+6` and `6;` fare no differently from `6`.
    let repeat = format!("{request}#{label}");
    let (repeat, rest) = normalize(&repeat);
    let Some(offer) = offer(&repeat, rest.map(str::to_owned)) else { return Ok(()) };
    let sign = notation.len() + 1;
    let error = Problem::RepeatOrLabel.at(sign..sign + 1).within(&format!("{notation} #{label}"));
    Err(error.offering([offer]))
}
