//! The words around a character's roll.

use super::{listed, quoted};
use crate::dice;
use crate::features::roll::Visibility;
use crate::features::sheet::buttons::{self, Packed};
use crate::games::GENERIC;
use crate::games::rolling::asked::Asked;
use crate::games::rolling::look_up::Meaning;
use crate::games::rolling::{RollError, joined};
use crate::games::sheet::Sheet;
use crate::games::sheet::character::Character;
use crate::games::sheet::lines;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::counter;
use crate::platform::discord::component::Button;
use crate::platform::discord::markdown::{bold, escape, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

/// It leaves room in a label for the roll and all that changed it.
const LONGEST_NAME: usize = 32;
const MAX_OFFERED: usize = 15;

/// What heads a character's roll, as plain text.
pub fn heading(sheet: &Sheet, roll: &SheetRoll, modifier: i32) -> String {
    joined([&*shorten(&sheet.name, LONGEST_NAME), &with_modifier(&roll.name, modifier)])
}

/// Why a text that names no single roll is not rolled.
pub fn not_rolled(meaning: &Meaning, sheet: Option<&Sheet>, language: Language) -> String {
    match (meaning, sheet) {
        (Meaning::Unread(name), _) => t!(language, "sheet-unread-rest", name = bold(name)),
        (Meaning::Unknown(name), Some(sheet)) => unknown(sheet, name, language),
        (Meaning::Unknown(name), None) => t!(language, "macro-unknown", name = quoted(name)),
        (Meaning::Choice(asked, rolls, macros), _) => {
            let names = rolls.iter().map(|it| &it.name).chain(macros).cloned();
            several(&asked.name, &Vec::from_iter(names), language)
        }
        (Meaning::Dice | Meaning::Roll(..) | Meaning::Macros(_), _) => t!(language, "sheet-none"),
    }
}

pub fn unknown(sheet: &Sheet, typed: &str, language: Language) -> String {
    match lines::is_no_roll(typed, sheet.game) {
        true => t!(language, "sheet-is-no-roll", name = quoted(typed)),
        false => {
            t!(language, "sheet-no-such-roll", character = bold(&sheet.name), name = quoted(typed))
        }
    }
}

pub fn with_modifier(name: &str, modifier: i32) -> String {
    if modifier == 0 { name.to_owned() } else { format!("{name} {modifier:+}") }
}

pub fn refused(error: &RollError, roll: &SheetRoll, language: Language) -> String {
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
            boost = (it.label)(language)
        ),
        RollError::Boosts(one, other) => t!(
            language,
            "sheet-rival-boosts",
            one = (one.label)(language),
            other = (other.label)(language)
        ),
        RollError::CannotPay(counter) => {
            t!(language, "state-none-left", counter = escape(&counter::name_of(counter, language)))
        }
        RollError::Fails(cause) => {
            t!(language, "sheet-fails", name = name, cause = escape(&cause.in_words(language)))
        }
        RollError::Fixed => t!(language, "sheet-fixed", name = name, value = dice),
        RollError::NoDiceLeft => t!(language, "sheet-no-dice-left", name = name),
        RollError::NoStat(stat) => t!(language, "sheet-no-stat", stat = *stat),
        RollError::NoChanceLeft => t!(language, "sheet-no-chance-left", name = name),
        RollError::Dice(error) => dice::text::error(error, language),
    }
}

/// Offers the rolls that could be meant, each as a button that makes it as it was asked for.
pub fn which(
    character: Option<&Character>,
    asked: &Asked,
    (rolls, macros): (&[SheetRoll], &[String]),
    visibility: Visibility,
    language: Language,
) -> Message {
    let (id, game) = character.map_or((0, GENERIC), |it| (it.id, it.sheet.game));
    let of_rolls = rolls.iter().map(|it| (&it.name, asked.adjustment_for(it, game)));
    // A macro has no game to say whether harder is a plus.
    let of_macros = macros.iter().filter(|_| asked.harder_by == 0).map(|it| (it, asked.adjustment));
    let offers = of_rolls.chain(of_macros).take(MAX_OFFERED).filter_map(|(name, adjustment)| {
        let id = buttons::roll_id((id, Packed(adjustment, visibility)), name, &asked.label)?;
        Some(Button::new(id, with_modifier(name, adjustment.modifier)))
    });
    let more = (rolls.len() + macros.len()).saturating_sub(MAX_OFFERED);
    Message::text(t!(language, "sheet-which", name = quoted(&asked.name), more = more))
        .buttons(offers)
}

pub fn several(typed: &str, names: &[String], language: Language) -> String {
    t!(language, "sheet-several", name = quoted(typed), names = listed(names, language))
}
