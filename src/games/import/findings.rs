//! What an import comes to: a sheet with its warnings, or the reason why there is none.

use std::collections::HashSet;

use crate::dice::check::MAX_NUMBER;
use crate::games;
use crate::games::sheet::lines::BadLine;
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::roll::{Dice, SheetRoll};
use crate::games::sheet::{MAX_ROLLS, Sheet, Values, names};
use crate::games::{Game, Text};
use crate::platform::i18n::Language;

/// How far elements, objects and lists may be nested.
pub const DEEPEST: usize = 64;
/// The largest real file has a tenth as many elements or values.
pub(in crate::games) const MAX_PARTS: usize = 100_000;
/// So that a list fits on a line.
const MAX_LISTED: usize = 12;
const LONGEST_ENTRY: usize = 22;
/// It leaves room for ` 2` and ` attack`.
const LONGEST_STEM: usize = names::LONGEST - 11;

#[derive(Debug, Clone, PartialEq)]
pub struct Imported {
    pub sheet: Sheet,
    pub warnings: Vec<Warning>,
    /// It is our own text, and from no generator.
    pub is_text: bool,
    /// What an export marks as set by hand.
    pub marked: Option<Values>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Warning {
    /// These could not be worked out, and were left out.
    Skipped(Vec<String>),
    /// They are in another file, and can change any formula.
    HouseRules(String),
    /// An advantage carries a script by the player, which is never run.
    Script(String),
    /// So many are in the file by a number that we have no name for.
    UnknownSpells(usize),
    NewerFormat,
    TooManyRolls,
    /// The file does not hold what this armour takes off, or not whether it is worn.
    Armour(String),
    /// What one game's importer has to say.
    Remark(Remark),
    Unread(BadLine),
}

#[derive(Debug, Clone)]
pub struct Remark(pub Text);

impl PartialEq for Remark {
    fn eq(&self, other: &Self) -> bool {
        self.0(Language::English) == other.0(Language::English)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Problem {
    Empty,
    TooLarge,
    TextTooLong,
    BlockTooLong,
    NotText,
    Pdf,
    Archive,
    Picture,
    /// Sephrasto's file of rules, and not a character.
    HouseRules,
    OtherProgram(&'static str),
    /// It is the wrong file of a known generator, and this says how to get the right one.
    Advice(Remark),
    Unknown,
    Damaged {
        line: usize,
    },
    TooComplex,
    Entities,
    SeveralHeroes,
    Missing(String),
    BadValue(String),
    /// JSON or XML with other text before it.
    Wrapped,
    Line(BadLine),
}

impl Problem {
    pub(in crate::games) fn missing(what: &str) -> Self {
        Self::Missing(names::normalize(what, names::LONGEST))
    }

    pub(in crate::games) fn bad_value(what: &str) -> Self {
        Self::BadValue(names::normalize(what, names::LONGEST))
    }
}

/// Every number of a file passes through here, so no formula can overflow.
pub(in crate::games) fn in_range(number: Option<i64>, what: &str) -> Result<i32, Problem> {
    let number = number.and_then(|number| i32::try_from(number).ok());
    number
        .filter(|it| (-MAX_NUMBER..=MAX_NUMBER).contains(it))
        .ok_or_else(|| Problem::bad_value(what))
}

/// Divides, and rounds a half up, as the German games do.
pub(in crate::games) fn rounded(sum: i32, parts: i32) -> i32 {
    (2 * sum + parts).div_euclid(2 * parts)
}

/// A sheet while an importer fills it.
#[derive(Default)]
pub(in crate::games) struct SheetBuilder {
    values: Values,
    /// In lower case.
    taken: HashSet<String>,
    /// The place of the last weapon's first roll.
    weapon_starts: usize,
    skipped: Vec<String>,
    warnings: Vec<Warning>,
}

impl SheetBuilder {
    /// A talent, a skill or a spell.
    pub fn skill(&mut self, group: Group, name: &str, dice: String) {
        self.roll(group, Purpose::Skill, name, dice);
    }

    /// A name that is taken gets a number.
    pub fn roll(&mut self, group: Group, purpose: Purpose, name: &str, dice: String) {
        if purpose == Purpose::Attack {
            self.weapon_starts = self.values.rolls.len();
        }
        let name = names::normalize(name, names::LONGEST);
        let is_free = !self.taken.contains(&name.to_lowercase());
        self.add(group, purpose, if is_free { name } else { self.free(&name, "") }, dice);
    }

    /// A weapon's attack, defence and damage, each under its name and a last word such as `AT`.
    pub fn weapon(&mut self, name: &str, rolls: [(&str, Option<String>); 3]) {
        let first = rolls.iter().find(|it| it.1.is_some()).map_or("", |it| it.0);
        let name = self.free(name, &format!(" {first}"));
        self.weapon_starts = self.values.rolls.len();
        for (purpose, (word, dice)) in
            [Purpose::Attack, Purpose::Defence, Purpose::Damage].into_iter().zip(rolls)
        {
            if let Some(dice) = dice {
                self.roll(Group::Combat, purpose, &format!("{name} {word}"), dice);
            }
        }
    }

    /// Gives the last roll of this purpose these traits, if it is among the last weapon's.
    pub fn mark(&mut self, purpose: Purpose, traits: impl IntoIterator<Item: Into<String>>) {
        let mut of_the_weapon = self.values.rolls.iter_mut().skip(self.weapon_starts);
        if let Some(roll) = of_the_weapon.find(|it| it.purpose == purpose) {
            roll.traits.extend(traits.into_iter().map(Into::into));
            roll.traits.dedup();
        }
    }

    /// An effect against a save, with its damage.
    pub fn effect(&mut self, name: &str, difficulty: i32, damage: Option<String>) {
        let name = self.free(name, " DC");
        self.weapon_starts = self.values.rolls.len();
        self.roll(Group::Combat, Purpose::Effect, &format!("{name} DC"), difficulty.to_string());
        damage.into_iter().for_each(|dice| {
            self.roll(Group::Combat, Purpose::Damage, &format!("{name} damage"), dice)
        });
    }

    /// Adds to the resistances or the like.
    pub fn list(&mut self, list: &str, entry: String) {
        let entries = self.values.lists.entry(list.into()).or_default();
        if entries.len() < MAX_LISTED && !entries.contains(&entry) {
            entries.push(names::normalize(&entry, LONGEST_ENTRY));
        }
    }

    /// A stat that a file or a block should have. Without it, it is named as skipped.
    pub fn expected_stat(&mut self, name: &str, value: Option<i32>) {
        match value {
            Some(value) => self.stat(name, value),
            None => self.skip(name),
        }
    }

    pub fn stat(&mut self, name: &str, value: i32) {
        self.values.stats.insert(name.into(), value);
    }

    pub fn skip(&mut self, name: &str) {
        let name = names::normalize(name, names::LONGEST);
        if self.skipped.len() < MAX_ROLLS && !self.skipped.contains(&name) {
            self.skipped.push(name);
        }
    }

    pub fn remark(&mut self, text: Text) {
        self.warnings.push(Warning::Remark(Remark(text)));
    }

    /// Only the first of each kind is kept.
    pub fn warn(&mut self, warning: Warning) {
        let kind = std::mem::discriminant(&warning);
        if self.warnings.iter().all(|earlier| std::mem::discriminant(earlier) != kind) {
            self.warnings.push(warning);
        }
    }

    pub fn finish(
        mut self,
        name: &str,
        game: &'static Game,
        initiative: impl Into<Option<String>>,
    ) -> Imported {
        self.values.initiative = initiative.into();
        if self.values.initiative.is_none() {
            self.skip("initiative");
        }
        if !self.skipped.is_empty() {
            self.warnings.push(Warning::Skipped(self.skipped));
        }
        let sheet = Sheet { values: self.values, ..Sheet::blank(name, game) };
        Imported { sheet, warnings: self.warnings, is_text: false, marked: None }
    }

    fn add(&mut self, group: Group, purpose: Purpose, name: String, dice: String) {
        if self.is_full() {
            return self.warn(Warning::TooManyRolls);
        }
        match games::parse(&dice) {
            Ok(request) if !name.is_empty() => {
                self.taken.insert(name.to_lowercase());
                self.values.rolls.push(SheetRoll {
                    name,
                    dice: Dice::from(&request),
                    group,
                    purpose,
                    traits: Vec::new(),
                });
            }
            _ => self.skip(&name),
        }
    }

    fn is_full(&self) -> bool {
        self.values.rolls.len() >= MAX_ROLLS
    }

    /// `name`, `name 2` or a later one, so that it is not taken with `ending` after it.
    fn free(&self, name: &str, ending: &str) -> String {
        let stem = names::normalize(name, LONGEST_STEM);
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let is_free = |it: &String| !self.taken.contains(&format!("{it}{ending}").to_lowercase());
        let mut candidates = std::iter::once(stem.clone()).chain(numbered);
        candidates.find(|it| self.is_full() || is_free(it)).unwrap_or_default()
    }
}
