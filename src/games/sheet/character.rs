//! A user's character: what a file gave, the lines set by hand, and how often each roll is made.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::lines::{self, BadLine, LineFault, Readable};
use super::names;
use super::purpose::{Group, Purpose};
use super::roll::SheetRoll;
use super::{MAX_ROLLS, Sheet, Values};
use crate::games::Game;
use crate::games::state::State;
use crate::games::state::counter::MAX_OWN_COUNTERS;
use crate::platform::text::length;

pub const MAX_CHARACTERS: usize = 25;
/// The lines set by hand must fit into the form.
pub const LONGEST_LINES: usize = 4_000;
/// What a new character's buttons start with, after its weapons.
const EVERYDAY: [&str; 14] = [
    "Wachsamkeit",
    "Sinnenschärfe",
    "Sinnesschärfe",
    "Menschenkenntnis",
    "Willenskraft",
    "Zähigkeit",
    "Überreden",
    "Körperbeherrschung",
    "Pirschen",
    "Perception",
    "Fortitude",
    "Reflex",
    "Will",
    "Stealth",
];
const COMBAT_BUTTONS: usize = 4;

/// Never 0, which a button carries for "no character".
pub type CharacterId = i64;

#[derive(Debug, Clone)]
pub struct Character {
    pub id: CharacterId,
    /// The imported values, corrected by those set by hand, with the state and the game's own rolls.
    pub sheet: Sheet,
    pub source: Source,
    pub saved: SavedState,
    uses: HashMap<String, Uses>,
}

/// The state as it was read, before any maximum had a say.
#[derive(Debug, Clone, Default)]
pub struct SavedState {
    pub state: State,
    /// Counts its changes.
    pub revision: i64,
}

/// This form is stored, so a field may be added but never renamed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Source {
    pub name: String,
    #[serde(rename = "system")]
    pub game: &'static Game,
    pub imported: Values,
    /// As they were typed.
    pub lines: String,
    /// What the lines were read as.
    pub by_hand: Values,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub struct Uses {
    count: u64,
    /// How many rolls the character had made when it last made this one.
    last: u64,
}

impl Source {
    pub fn blank(name: &str, game: &'static Game) -> Self {
        let (imported, by_hand) = Default::default();
        Self { name: name.into(), game, imported, lines: String::new(), by_hand }
    }

    /// It changes whenever the form would show something else.
    pub fn revision(&self) -> u32 {
        let digest = Sha256::digest(format!("{}\n{}\n{}", self.name, self.game, self.lines));
        u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
    }

    /// The same lines set by hand, over a new import.
    pub fn with_import(self, Sheet { name, game, values, .. }: Sheet) -> Self {
        let reread = lines::read(&self.lines, &name, game).map(|sheet| sheet.values);
        Self { name, game, imported: values, by_hand: reread.unwrap_or(self.by_hand), ..self }
    }

    /// The imported values, corrected by those set by hand.
    pub fn values(&self) -> Values {
        let mut values = self.imported.clone().corrected_by(&self.by_hand);
        values.rolls = values.rolls.into_iter().map(|roll| roll.fitted_to(self.game)).collect();
        values
    }

    /// Sets these values by hand, in place of any lines that did. It removes no other. What does not fit
    /// into the form counts as imported. `None` if that makes too many rolls.
    pub fn with_values(self, values: Values) -> Option<Self> {
        let changed = values.differing_from(&self.values());
        let mut source = self.without_lines_for(&changed);
        // Without headings of their own, they would fall under the last one.
        let added = lines::write_values(&changed, source.game, source.lines.contains('#'));
        let all = format!("{}\n{added}", source.lines).trim().to_owned();
        if length(&all) <= LONGEST_LINES {
            (source.lines, source.by_hand) = (all, source.by_hand.corrected_by(&changed));
        } else {
            source.imported = source.imported.corrected_by(&changed);
        }
        source.within_limit()
    }

    /// A text that is too long for the form is a whole character, and replaces the last import.
    pub fn with_text(self, values: Values) -> Option<Self> {
        if length(&lines::write_values(&values, self.game, false)) <= LONGEST_LINES {
            return self.with_values(values);
        }
        let changed = values.clone().differing_from(&self.values());
        Self { imported: values, ..self.without_lines_for(&changed) }.within_limit()
    }

    /// For an export that marks what was set by hand. The rest of it counts as imported.
    pub fn with_export(self, values: Values, by_hand: Values) -> Option<Self> {
        let is_whole = length(&lines::write_values(&values, self.game, false)) > LONGEST_LINES;
        let unmarked = values.clone().differing_from(&by_hand);
        let mut source = self.without_lines_for(&unmarked);
        if is_whole {
            source.imported.rolls.retain(|roll| values.roll(&roll.name).is_some());
        }
        source.imported = source.imported.corrected_by(&unmarked);
        source.with_values(by_hand)
    }

    fn without_lines_for(mut self, values: &Values) -> Self {
        self.lines = lines::without_those_of(values, &self.lines, self.game);
        self.by_hand.initiative.take_if(|_| values.initiative.is_some());
        self.by_hand.stats.retain(|stat, _| !values.stats.contains_key(stat));
        self.by_hand.counters.retain(|name, _| !values.stats.contains_key(name));
        self.by_hand.lists.retain(|name, _| !values.lists.contains_key(name));
        self.by_hand.rolls.retain(|roll| values.roll(&roll.name).is_none());
        self
    }

    fn within_limit(self) -> Option<Self> {
        let values = self.values();
        (values.rolls.len() <= MAX_ROLLS && values.counters.len() <= MAX_OWN_COUNTERS)
            .then_some(self)
    }

    /// Whether a form that was opened for this character now describes another: it has a new name, and
    /// another game or none of the rolls that were typed.
    pub fn is_replaced_by(&self, edited: &Self) -> bool {
        let typed = &self.by_hand;
        let has_lost_all = !typed.rolls.is_empty()
            && self.imported.is_empty()
            && typed.rolls_missing_in(&edited.by_hand).len() == typed.rolls.len();
        !names::are_same(&self.name, &edited.name) && (self.game != edited.game || has_lost_all)
    }

    /// The counters and conditions that these lines set, and that the present ones do not show already.
    pub fn state_newly_in(&self, typed: &str, game: &'static Game) -> State {
        let [mut state, shown] = [typed, &self.lines].map(|it| {
            let text = lines::readable(it, game, &self.imported).map(|it| it.text);
            text.and_then(|it| lines::read(&it, "", game)).map(|it| it.state).unwrap_or_default()
        });
        state.used.retain(|counter, used| shown.used.get(counter) != Some(used));
        state
    }

    /// Replaces the lines set by hand. Returns those that cannot be read with it.
    pub fn with_lines(self, typed: &str) -> Result<(Self, Vec<BadLine>), BadLine> {
        let Readable { text, unread } = lines::readable(typed, self.game, &self.imported)?;
        let lines = &text;
        let Sheet { name, game, values, .. } = lines::read(lines, &self.name, self.game)?;
        let mut added = values.rolls.iter().filter(|it| self.imported.roll(&it.name).is_none());
        if let Some(roll) = added.nth(MAX_ROLLS.saturating_sub(self.imported.rolls.len())) {
            let number = lines.lines().position(|line| line.contains(&roll.name)).unwrap_or(0) + 1;
            return Err(BadLine::new(number, &roll.name, game, LineFault::TooMany));
        }
        let lines = lines::lasting(lines, game);
        if length(&lines) > LONGEST_LINES {
            let (number, last) = (typed.lines().count(), typed.lines().last().unwrap_or_default());
            return Err(BadLine::new(number, last, game, LineFault::FormIsFull));
        }
        Ok((Self { name, game, lines, by_hand: values, ..self }, unread))
    }
}

fn sheet_of(source: &Source, state: &State, overrides: &BTreeMap<String, i32>) -> Sheet {
    let mut sheet = Sheet {
        name: source.name.clone(),
        game: source.game,
        values: source.values(),
        state: state.clone(),
    };
    sheet.values.stats.extend(overrides.clone());
    // An import may have lowered a maximum.
    sheet.settle();
    sheet.with_built_in_rolls()
}

impl Character {
    pub fn new(
        id: CharacterId,
        source: Source,
        saved: SavedState,
        uses: HashMap<String, Uses>,
    ) -> Self {
        let sheet = sheet_of(&source, &saved.state, &BTreeMap::new());
        Self { id, sheet, source, saved, uses }
    }

    /// Gives it stats in place of its own, for as long as it is loaded.
    pub fn override_stats(&mut self, stats: &BTreeMap<String, i32>) {
        if !stats.is_empty() {
            self.sheet = sheet_of(&self.source, &self.saved.state, stats);
        }
    }

    /// Takes on a state that has just been saved. It may bring rolls, as dying does.
    pub fn take_on(&mut self, state: State) {
        self.sheet = sheet_of(&self.source, &state, &self.sheet.values.stats);
        self.saved = SavedState { state, revision: self.saved.revision + 1 };
    }

    /// Its sheet without the rolls that the game adds.
    pub fn as_written(&self) -> Sheet {
        Sheet { values: self.source.values(), ..self.sheet.clone() }
    }

    pub fn recent_first(&self) -> Vec<&SheetRoll> {
        let mut rolls = self.favourites();
        rolls.sort_by_key(|roll| Reverse(self.uses_of(roll).last));
        rolls
    }

    /// The most used first, and then those that most heroes need soon.
    pub fn favourites(&self) -> Vec<&SheetRoll> {
        let rolls = &self.sheet.values.rolls;
        let fights = |it: &&SheetRoll| it.group == Group::Combat && it.purpose != Purpose::Damage;
        let weapons = Vec::from_iter(rolls.iter().filter(fights).take(COMBAT_BUTTONS));
        let weapon_of = |roll: &SheetRoll| names::fold(roll.weapon());
        let attacks = rolls.iter().filter(|it| it.purpose == Purpose::Attack);
        let attacking: HashSet<_> = attacks.map(weapon_of).collect();
        let mut rolls = Vec::from_iter(rolls);
        rolls.sort_by_cached_key(|roll| {
            let is_everyday = EVERYDAY.contains(&roll.name.as_str());
            // An attack's own button offers its damage.
            let follows_an_attack =
                roll.purpose == Purpose::Damage && attacking.contains(&weapon_of(roll));
            Reverse((
                !follows_an_attack,
                self.uses_of(roll).count,
                weapons.contains(roll),
                is_everyday,
            ))
        });
        rolls
    }

    fn uses_of(&self, roll: &SheetRoll) -> Uses {
        self.uses.get(&roll.name).copied().unwrap_or_default()
    }
}
