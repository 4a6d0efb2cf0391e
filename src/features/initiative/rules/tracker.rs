//! A fight with its past: what can be undone, and which buttons are spent.

use std::collections::{BTreeSet, VecDeque};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use strum::Display;

use super::combatant::{Combatant, Id};
use super::fight::{Actor, Fight, Progress, Refusal};
use crate::games::Game;
use crate::games::sheet::Sheet;
use crate::games::sheet::character::CharacterId;
use crate::games::state::{self, State};
use crate::platform::db::Document;
use crate::platform::discord::id::{InteractionId, UserId};

pub(super) const STEPS_KEPT: usize = 30;
const APPLIED_ROLLS_KEPT: usize = 100;
const DOUBLE_TAP: SignedDuration = SignedDuration::from_secs(1);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tracker {
    fight: Fight,
    /// Counts every change of turn, an undone one too, so that no old button ever fits again.
    turn: u32,
    history: VecDeque<UndoStep>,
    /// The latest damage rolls that were applied, in the order in which they were made.
    applied: Vec<InteractionId>,
    /// Rolls up to this one are too old to tell.
    applied_up_to: Option<InteractionId>,
    #[serde(default)]
    undone_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Change {
    Enter,
    Remove,
    Next,
    Set,
    /// With the damage roll that it came from, if it did.
    Hit(Option<InteractionId>),
}

/// What it takes to get back to before a change.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct UndoStep {
    #[serde(rename = "deed")]
    change: Change,
    progress: Progress,
    /// As they were, for those that have changed or left.
    earlier: Vec<Combatant>,
    entered: Vec<Id>,
}

impl Document for Tracker {
    const NAME: &str = "a fight";
    const VERSION: u64 = 3;
}

impl Tracker {
    pub fn new(game: &'static Game) -> Self {
        let (history, applied) = (VecDeque::new(), Vec::new());
        Self {
            fight: Fight::new(game),
            turn: 0,
            history,
            applied,
            applied_up_to: None,
            undone_at: None,
        }
    }

    pub fn fight(&self) -> &Fight {
        &self.fight
    }

    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The present turn, if it is this combatant's.
    pub fn turn_of(&self, id: Id) -> Option<u32> {
        (self.fight.progress.current == Some(id)).then_some(self.turn)
    }

    /// Takes a changed copy of the fight as one step.
    pub fn record(&mut self, change: Change, mut changed: Fight) -> Result<(), Refusal> {
        changed.combatants.iter_mut().for_each(Combatant::drop_idle_timers);
        if let Change::Hit(Some(roll)) = change {
            self.note_applied(roll)?;
        }
        let before = self.replace(changed);
        let is_new = |id: &Id| before.combatants.iter().all(|it| it.id != *id);
        let entered = self.fight.combatants.iter().map(|it| it.id).filter(is_new).collect();
        let Fight { combatants: mut earlier, progress, .. } = before;
        earlier.retain(|it| !self.fight.combatants.contains(it));
        self.history.push_back(UndoStep { change, progress, earlier, entered });
        if self.history.len() > STEPS_KEPT {
            self.history.pop_front();
        }
        Ok(())
    }

    /// Nothing can be redone, so a second tap that comes at once must not take back a second change.
    pub fn note_undo(&mut self, now: Timestamp) -> Result<(), Refusal> {
        match self.undone_at.replace(now) {
            Some(last) if now.duration_since(last).abs() < DOUBLE_TAP => Err(Refusal::JustUndone),
            _ => Ok(()),
        }
    }

    /// Returns what was taken back, and the names of those whom that changed.
    pub fn undo(&mut self, actor: Actor) -> Result<(Change, Vec<String>), Refusal> {
        actor.must_lead()?;
        let UndoStep { change, progress, earlier, entered } =
            self.history.pop_back().ok_or(Refusal::NothingToUndo)?;
        let mut fight = Fight { progress, ..self.fight.clone() };
        let newcomers = fight.combatants.extract_if(.., |it| entered.contains(&it.id));
        let mut names = Vec::from_iter(newcomers.map(|it| it.name));
        if names.is_empty() {
            names.extend(earlier.iter().map(|it| it.name.clone()));
        }
        fight.combatants.retain(|it| earlier.iter().all(|old| old.id != it.id));
        fight.combatants.extend(earlier);
        fight.combatants.sort_by_key(|it| it.id);
        self.replace(fight);
        self.applied.retain(|roll| change != Change::Hit(Some(*roll)));
        Ok((change, names))
    }

    /// Brings the copies of a character up to date. What has happened to it outside the fight is worked
    /// into the fight's past too, so that no undo takes that back.
    pub fn catch_up(&mut self, character: CharacterId, sheet: &Sheet) {
        let past = self.history.iter_mut().rev().flat_map(|step| &mut step.earlier);
        let mut copies = self
            .fight
            .combatants
            .iter_mut()
            .chain(past)
            .filter(|it| it.character() == Some(character));
        let Some(newest) = copies.next() else { return };
        let (elsewhere, own) =
            (state::Change::between(&newest.sheet.state, &sheet.state), sheet.in_a_fight());
        let renew = |copy: &mut Combatant, state| {
            copy.sheet = Sheet { state, ..own.clone() };
            copy.sheet.values.stats.extend(copy.overrides.clone());
        };
        renew(newest, sheet.state.clone());
        newest.drop_idle_timers();
        for copy in copies {
            renew(copy, State { costs: sheet.state.costs.clone(), ..copy.sheet.state.clone() });
            copy.sheet.apply(&elsewhere);
        }
    }

    /// The characters that are here, or would be after an undo.
    pub fn characters(&self) -> BTreeSet<CharacterId> {
        let earlier = self.history.iter().flat_map(|step| &step.earlier);
        self.fight.combatants.iter().chain(earlier).filter_map(Combatant::character).collect()
    }

    /// Everyone who has a hero here, or would have after an undo.
    pub fn players(&self) -> Vec<UserId> {
        let earlier = self.history.iter().flat_map(|step| &step.earlier);
        let all = self.fight.combatants.iter().chain(earlier);
        let mut players = Vec::from_iter(all.filter_map(Combatant::player));
        players.sort_unstable();
        players.dedup();
        players
    }

    /// Takes a player's heroes out for good, and the past with them. A round that begins by
    /// this keeps its initiative.
    pub fn forget(&mut self, player: UserId) {
        let mut fight = self.fight.clone();
        for hero in self.fight.heroes_of(player) {
            fight.remove(Actor::Leader, hero.id).ok();
            if fight.initiative_due().is_some() {
                fight.begin_round([]);
            }
        }
        self.replace(fight);
        self.history.clear();
    }

    fn replace(&mut self, fight: Fight) -> Fight {
        let turn = |it: &Fight| (it.pass(), it.progress.current);
        self.turn += u32::from(turn(&fight) != turn(&self.fight));
        std::mem::replace(&mut self.fight, fight)
    }

    fn note_applied(&mut self, roll: InteractionId) -> Result<(), Refusal> {
        match self.applied.binary_search(&roll) {
            Err(place) if Some(roll) > self.applied_up_to => self.applied.insert(place, roll),
            _ => return Err(Refusal::AlreadyApplied),
        }
        if self.applied.len() > APPLIED_ROLLS_KEPT {
            self.applied_up_to = Some(self.applied.remove(0));
        }
        Ok(())
    }
}
