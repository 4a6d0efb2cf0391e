//! What the words of a typed roll mean. They are tried in one order: the character's rolls, the macros,
//! the starts of either, and their near misses. Only what is left goes to the dice, and may be a label.

use super::asked::Asked;
use crate::dice::{self, Macros};
use crate::games;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::value::{mentions_dice, plus};
use crate::games::sheet::{Sheet, Values, names};

/// The names of a roll's purposes. Each group has the same meaning, and is written as `names::fold` does.
const PURPOSES: [&[&str]; 5] = [
    &["parry", "pa", "vt", "parade", "verteidigung"],
    &["attack", "at", "atk", "angriff", "attacke"],
    &["damage", "tp", "dmg", "schaden"],
    &["save", "saving", "rettungswurf"],
    &["initiative", "init", "ini"],
];
/// Each word is a search through all rolls.
const MAX_WORDS: usize = 12;

#[derive(Debug, Clone, PartialEq)]
pub enum Meaning {
    /// It names nothing, and is left to the reader of dice.
    Dice,
    Roll(SheetRoll, Asked),
    /// The text with each macro's whole name and its `$`.
    Macros(String),
    /// It could be any of these rolls and `$macros`, or is nearly one of them.
    Choice(Asked, Vec<SheetRoll>, Vec<String>),
    /// It holds the name of this roll, and more that cannot be read.
    Unread(String),
    Unknown(String),
}

/// Whether a text can name anything. One that cannot costs no query.
pub fn may_hold_a_name(text: &str) -> bool {
    let notation = text.split_once(" #").map_or(text, |it| it.0);
    let may_be_one = |part: &str| {
        let first = part.split([' ', '+', '-']).next().unwrap_or_default();
        part.starts_with('$')
            || (part.starts_with(char::is_alphabetic)
                && dice::parse_strictly(part).is_err()
                && !(first.contains(char::is_numeric) && games::parse(part).is_ok()))
    };
    text.len() <= dice::limits::CHARACTERS && notation.split(';').map(str::trim).any(may_be_one)
}

pub fn look_up(text: &str, sheet: Option<&Sheet>, macros: &Macros) -> Meaning {
    let (text, macros) = (text.trim(), Vec::from_iter(macros.keys().map(String::as_str)));
    let (notation, label) = text.split_at(text.find(" #").unwrap_or(text.len()));
    if !notation.contains(';') {
        return one(text, sheet, &macros);
    }
    let mut parts = Vec::new();
    for part in notation.split(';').map(str::trim) {
        parts.push(match may_hold_a_name(part).then(|| one(part, sheet, &macros)) {
            Some(Meaning::Macros(named)) => named,
            Some(Meaning::Roll(SheetRoll { name, .. }, _) | Meaning::Unread(name)) => {
                return Meaning::Unread(name);
            }
            Some(Meaning::Choice(asked, ..)) => return Meaning::Unknown(asked.name),
            Some(Meaning::Dice | Meaning::Unknown(_)) | None => part.into(),
        });
    }
    let named = parts.join("; ") + label;
    if dice::uses_macros(&named) { Meaning::Macros(named) } else { Meaning::Dice }
}

fn one(text: &str, sheet: Option<&Sheet>, macros: &[&str]) -> Meaning {
    let none = Values::default();
    let values = sheet.map_or(&none, |it| &it.values);
    let asked = Asked::read(text, values);
    if dice::uses_macros(text) {
        let typed = asked.name.strip_prefix('$').and_then(dice::macro_name);
        let unknown = typed.filter(|it| !macros.contains(&it.as_str())).unwrap_or_default();
        return match with_signs(names::near(&unknown, macros, |it| it)) {
            near if near.is_empty() => Meaning::Macros(text.into()),
            near => Meaning::Choice(asked, Vec::new(), near),
        };
    }
    let read = games::parse(text);
    let is_dice = read.as_ref().is_ok_and(dice::Request::has_dice);
    let exact = sheet.map(|it| it.rolls_called(&asked.name)).unwrap_or_default();
    let is_custom = read
        .as_ref()
        .is_ok_and(|it| it.parts.iter().any(|it| matches!(it.roll, dice::Roll::Custom(..))))
        && names::called(&asked.name, macros, |it| it).is_empty();
    if exact.is_empty() && is_dice && (is_custom || mentions_dice(&asked.name)) {
        return Meaning::Dice;
    }
    // A macro's own text says what may follow it, so its word is cut off before any adjustment is.
    let from_name = text.find(&asked.name).filter(|_| is_dice).unwrap_or(0);
    let (before, named) = text.split_at(from_name);
    let (word, rest) = named
        .split_at(named.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(named.len()));
    let started = names::starting(&asked.name, &values.rolls, |roll| &roll.name);
    let called = names::called(word, macros, |it| it);
    let (rolls, of_macros) = match (exact.is_empty(), called.is_empty()) {
        (false, _) => (exact, Vec::new()),
        // `schwert a` starts a roll, even if `schwert` is a macro.
        _ if asked.name != word && !started.is_empty() => (owned(started), Vec::new()),
        (_, false) => (Vec::new(), called),
        _ => (owned(started), names::starting(word, macros, |it| it)),
    };
    match (&rolls[..], &of_macros[..]) {
        ([roll], []) => Meaning::Roll(roll.clone(), asked),
        ([], [name]) => Meaning::Macros(match rest.split_once(" #") {
            Some((rest, label)) => format!("${name}{rest} {before}# {label}"),
            None => format!("${name}{rest} {before}").trim_end().into(),
        }),
        ([], []) => {
            let is_nearly_dice = is_dice || read.is_err_and(|error| !error.offers.is_empty());
            nearly(asked, sheet, macros, is_nearly_dice)
        }
        _ => Meaning::Choice(asked, rolls, with_signs(of_macros)),
    }
}

fn nearly(asked: Asked, sheet: Option<&Sheet>, macros: &[&str], is_nearly_dice: bool) -> Meaning {
    let rolls = sheet.map_or(&[][..], |it| &it.values.rolls);
    let has_own_dice = is_nearly_dice && mentions_dice(&asked.name);
    if let Some(roll) = named_in(&asked.name, rolls).filter(|_| !has_own_dice) {
        return Meaning::Unread(roll.name.clone());
    } else if asked.name.contains(|it: char| it.is_ascii_digit()) {
        // An offer would leave the number out.
        return Meaning::Dice;
    }
    let mut near = names::near(&asked.name, rolls, |it| &it.name);
    if near.is_empty() && !is_nearly_dice {
        near = names::search(&asked.name, Vec::from_iter(rolls), |it| &it.name);
    }
    match with_signs(names::near(&asked.name, macros, |it| it)) {
        macros if !near.is_empty() || !macros.is_empty() => {
            Meaning::Choice(asked, owned(near), macros)
        }
        _ if is_nearly_dice || sheet.is_none() => Meaning::Dice,
        _ => Meaning::Unknown(asked.name),
    }
}

/// The roll with the longest name that stands in a text as whole words. Two letters, as in `IN`, count only at its start.
fn named_in<'r>(text: &str, rolls: &'r [SheetRoll]) -> Option<&'r SheetRoll> {
    let words = |text: &str| {
        let words = text.split([' ', '+', '-']).take(MAX_WORDS).map(names::fold);
        format!(" {} ", Vec::from_iter(words).join(" "))
    };
    let typed = words(text);
    let stands_in = |roll: &&SheetRoll| {
        typed.find(&words(&roll.name)).is_some_and(|at| at == 0 || roll.name.len() > 2)
    };
    rolls.iter().filter(stands_in).max_by_key(|it| it.name.len())
}

/// Whether what is `meant` is the roll of this `name`. Both are in their usual words.
fn means(meant: &str, name: &str, roll: &SheetRoll) -> bool {
    meant.strip_prefix(name).is_some_and(|rest| {
        ["", "probe"].contains(&rest) || (rest == "save" && roll.purpose == Purpose::Save)
    })
}

fn owned(rolls: Vec<&SheetRoll>) -> Vec<SheetRoll> {
    rolls.into_iter().cloned().collect()
}

fn with_signs(macros: Vec<&&str>) -> Vec<String> {
    macros.iter().map(|name| format!("${name}")).collect()
}

impl Sheet {
    /// The rolls of this name, or else of one that means the same: `Mut` for `MU`. The initiative is among them.
    pub fn rolls_called(&self, typed: &str) -> Vec<SheetRoll> {
        let rolls = &self.values.rolls;
        let mut called = names::called(typed, rolls, |it| &it.name);
        let meant = self.in_usual_words(typed);
        if called.is_empty() && !meant.is_empty() {
            let means_it =
                |roll: &&SheetRoll| means(&meant, &self.in_usual_words(&roll.name), roll);
            called.extend(rolls.iter().filter(means_it));
        }
        let initiative =
            (called.is_empty() && meant == "initiative").then(|| self.initiative_roll());
        owned(called).into_iter().chain(initiative.flatten()).collect()
    }

    /// Those of these rolls whose names mean none of its own. Every load of a character asks that.
    pub(crate) fn lacking(&self, mut rolls: Vec<SheetRoll>) -> Vec<SheetRoll> {
        if rolls.is_empty() {
            return rolls;
        }
        let own =
            Vec::from_iter(self.values.rolls.iter().map(|it| (self.in_usual_words(&it.name), it)));
        rolls.retain(|roll| {
            let meant = self.in_usual_words(&roll.name);
            !own.iter().any(|(name, it)| means(&meant, name, it))
        });
        rolls
    }

    fn in_usual_words(&self, name: &str) -> String {
        let usual = |word: String| {
            let mut groups = self.game.synonyms.iter().chain(&PURPOSES);
            groups.find(|it| it.contains(&word.as_str())).map_or(word, |it| it[0].into())
        };
        let name = name.to_lowercase().replace("probe", " probe");
        name.split([' ', '-']).map(names::fold).filter(|it| it != "throw").map(usual).collect()
    }

    /// A check takes the state as any other does. Other dice take what a fight would take off.
    fn initiative_roll(&self) -> Option<SheetRoll> {
        let written = self.values.initiative.clone()?;
        let roll = SheetRoll::new("Initiative", written.clone(), Purpose::Ability);
        let penalty = self.game.state.rules.initiative_penalty(self);
        let dice = match written.parse::<i32>() {
            _ if roll.breakdown().is_some() => written,
            Ok(fixed) => (fixed - penalty).to_string(),
            Err(_) => plus(&written, -penalty),
        };
        Some(SheetRoll { dice: dice.into(), ..roll })
    }
}

impl Values {
    /// The rolls of this name, or else those that start so.
    pub fn matching(&self, typed: &str) -> Vec<&SheetRoll> {
        names::find(typed, &self.rolls, |roll| &roll.name)
    }
}

#[cfg(test)]
mod tests;
