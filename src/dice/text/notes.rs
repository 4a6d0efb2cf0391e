//! Notes and offers in words.

use super::{Medium, spelled};
use crate::dice::Request;
use crate::dice::notation::syntax::Condition;
use crate::dice::notation::typed::{Cause, Note};
use crate::platform::i18n::{Language, t};

/// A longer one is left to its button.
const LONGEST_OFFER: usize = 200;

/// A request's notes in Discord markdown, a line each.
pub fn notes(request: &Request, language: Language) -> impl Iterator<Item = String> {
    request.typed.notes.iter().map(move |it| with_offers(it, language, Medium::Discord))
}

pub fn notes_for_terminal(request: &Request, language: Language) -> impl Iterator<Item = String> {
    request.typed.notes.iter().map(move |it| with_offers(it, language, Medium::Terminal))
}

pub(super) fn with_offers(note: &Note, language: Language, medium: Medium) -> String {
    let cause = cause(note.cause, language, medium);
    match question(&note.offers, language, medium) {
        Some(question) => format!("{cause} {question}"),
        None => cause,
    }
}

/// "Did you mean …?"
pub(super) fn question(offers: &[String], language: Language, medium: Medium) -> Option<String> {
    let short = offers.iter().filter(|offer| offer.len() <= LONGEST_OFFER);
    let forms = short.map(|offer| medium.code(offer));
    let form =
        forms.reduce(|first, second| t!(language, "reading-or", first = first, second = second))?;
    Some(t!(language, "dice-error-suggestion", form = form))
}

fn cause(cause: Cause, language: Language, medium: Medium) -> String {
    let code = |Condition(comparison, number)| medium.code(&format!("{comparison}{number}"));
    match cause {
        Cause::LoneW => t!(language, "note-lone-w"),
        Cause::Average => t!(language, "note-average"),
        Cause::MinusAsDisadvantage => t!(language, "note-minus"),
        Cause::RerollAfterKeep => t!(language, "note-reroll-after-keep"),
        Cause::D66 => t!(language, "note-d66"),
        Cause::ShadowrunBonus => t!(language, "note-shadowrun"),
        Cause::BladesPools => t!(language, "note-blades"),
        Cause::TwoIlarisDice => t!(language, "note-two-ilaris"),
        Cause::Counting => t!(language, "note-counting"),
        Cause::CriticalRange => t!(language, "note-critical-range"),
        Cause::DamageType => t!(language, "note-damage-type"),
        Cause::OtherGame => t!(language, "note-other-game"),
        Cause::NoDie => t!(language, "note-no-die"),
        Cause::DiceInLabel => t!(language, "note-dice-in-label"),
        Cause::ForeignRule(rule) => t!(language, "note-foreign-rule", rule = medium.code(rule)),

        Cause::StrictCondition(when) => {
            t!(language, "note-strict", condition = code(when), number = when.1)
        }
        Cause::IdleCondition(when, die) => {
            t!(
                language,
                "note-idle",
                condition = code(when),
                die = spelled(&die.to_string(), language)
            )
        }
    }
}
