//! The words around a character's roll.

use super::{listed, quoted};
use crate::dice;
use crate::features::sheet::buttons::{self, Packed, ROLL};
use crate::features::sheet::rules::character::Character;
use crate::features::sheet::rules::check::{Adjustment, Boost, RollError};
use crate::features::sheet::rules::lines;
use crate::features::sheet::rules::sheet::{NamedRoll, Sheet};
use crate::platform::discord::component::Button;
use crate::platform::discord::markdown::{bold, escape, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

/// It leaves room in a label for the roll and all that changed it.
const LONGEST_NAME: usize = 32;
const MOST_OFFERED: usize = 15;

/// `Alrik · Klettern -2 · wounds -4`, as plain text.
pub fn label<'r>(
    sheet: &Sheet,
    roll: &NamedRoll,
    adjustment: Adjustment,
    penalty: i32,
    remarks: impl IntoIterator<Item = &'r String>,
    language: Language,
) -> String {
    let mut parts = vec![
        shorten(&sheet.name, LONGEST_NAME).into_owned(),
        with_modifier(&roll.name, adjustment.modifier),
    ];
    parts.push(wounds(penalty, language));
    parts.extend(adjustment.boost.map(|it| boost(it, language)));
    parts.extend(remarks.into_iter().cloned());
    joined(&parts)
}

/// The parts of a label, without the empty ones.
pub fn joined<'p>(parts: impl IntoIterator<Item = &'p String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|it| !it.is_empty()).map(String::as_str)).join(" · ")
}

/// Empty if there is no penalty.
pub fn wounds(penalty: i32, language: Language) -> String {
    if penalty == 0 { String::new() } else { t!(language, "sheet-wounds", penalty = penalty) }
}

/// The button after a hit.
pub fn damage(is_critical: bool, language: Language) -> String {
    if is_critical { t!(language, "sheet-critical-damage") } else { t!(language, "sheet-damage") }
}

pub fn unknown(character: &Character, typed: &str, language: Language) -> String {
    match lines::is_no_roll(typed) {
        true => t!(language, "sheet-is-no-roll", name = quoted(typed)),
        false => t!(
            language,
            "sheet-no-such-roll",
            character = bold(&character.sheet.name),
            name = quoted(typed)
        ),
    }
}

pub fn with_modifier(name: &str, modifier: i32) -> String {
    if modifier == 0 { name.to_owned() } else { format!("{name} {modifier:+}") }
}

pub fn refused(error: &RollError, roll: &NamedRoll, language: Language) -> String {
    let (name, dice) = (bold(&roll.name), quoted(&roll.dice));
    match error {
        RollError::Modifier => t!(language, "sheet-takes-no-modifier", name = name, dice = dice),
        RollError::Difficulty => {
            t!(language, "sheet-takes-no-difficulty", name = name, dice = dice)
        }
        RollError::Boost(it) => t!(
            language,
            "sheet-takes-no-boost",
            name = name,
            dice = dice,
            boost = boost(*it, language)
        ),
        RollError::NoDiceLeft => t!(language, "sheet-no-dice-left", name = name),
        RollError::NoEdge => t!(language, "sheet-no-edge"),
        RollError::NoChanceLeft => t!(language, "sheet-no-chance-left", name = name),
        RollError::Dice(error) => dice::text::error(error, language),
    }
}

/// Offers the rolls that could be meant, each as a button that makes it as it was asked for.
pub fn which(
    character: Option<&Character>,
    typed: &str,
    names: &[String],
    packed: Packed,
    language: Language,
) -> Message {
    let name = quoted(typed);
    if let Some(character) = character.filter(|_| names.is_empty()) {
        return unknown(character, typed, language).into();
    }
    let id = character.map_or(0, |character| character.id);
    let offers = names.iter().take(MOST_OFFERED).filter_map(|name| {
        let id = buttons::id_for_name(name, |name| ROLL.id_if_it_fits((id, packed, name)))?;
        Some(Button::new(id, with_modifier(name, packed.0.modifier)))
    });
    let more = names.len().saturating_sub(MOST_OFFERED);
    Message::text(t!(language, "sheet-which", name = name, more = more)).buttons(offers)
}

pub fn several(typed: &str, names: &[String], language: Language) -> String {
    t!(language, "sheet-several", name = quoted(typed), names = listed(names, language))
}

pub fn resisted(character: &str, roll: &str, stress: i64, language: Language) -> String {
    let (character, roll) = (bold(character), escape(roll));
    match stress {
        ..0 => t!(language, "sheet-resisted-critically", character = character, roll = roll),
        _ => t!(language, "sheet-resisted", character = character, roll = roll, stress = stress),
    }
}

fn boost(boost: Boost, language: Language) -> String {
    match boost {
        Boost::Point => t!(language, "sheet-fate-point"),
        Boost::Trait => t!(language, "sheet-boost-trait"),
        Boost::Advantage => t!(language, "sheet-boost-advantage"),
        Boost::Disadvantage => t!(language, "sheet-boost-disadvantage"),
        Boost::Edge => "Edge".into(),
    }
}
