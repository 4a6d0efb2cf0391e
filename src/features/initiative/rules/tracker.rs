//! A fight with its past: what can be undone, and the attacks that can still be answered.

use std::collections::{BTreeSet, VecDeque};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use strum::Display;

use super::attacks::{AttackId, Exchange};
use super::combatant::{Combatant, Id};
use super::fight::{Actor, Fight, Progress, Refusal};
use crate::games::Game;
use crate::games::sheet::character::CharacterId;
use crate::games::sheet::{Sheet, Values};
use crate::games::state::{self, State};
use crate::platform::db::Document;
use crate::platform::discord::id::UserId;

pub(super) const STEPS_KEPT: usize = 30;
const ATTACKS_KEPT: usize = 15;
const DOUBLE_TAP: SignedDuration = SignedDuration::from_secs(1);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tracker {
    fight: Fight,
    /// Counts every change of turn, an undone one too, so that no old button ever fits again.
    turn: u32,
    history: VecDeque<UndoStep>,
    /// The latest, oldest first.
    #[serde(default)]
    attacks: VecDeque<Exchange>,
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
    Hit,
    Attack(AttackId),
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
        Self {
            fight: Fight::new(game),
            turn: 0,
            history: VecDeque::new(),
            attacks: VecDeque::new(),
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
    pub fn record(&mut self, change: Change, mut changed: Fight) {
        changed.combatants.iter_mut().for_each(Combatant::drop_idle_timers);
        let before = self.replace(changed);
        let is_new = |id: &Id| before.combatants.iter().all(|it| it.id != *id);
        let entered = self.fight.combatants.iter().map(|it| it.id).filter(is_new).collect();
        let Fight { combatants: mut earlier, progress, .. } = before;
        earlier.retain(|it| !self.fight.combatants.contains(it));
        self.history.push_back(UndoStep { change, progress, earlier, entered });
        if self.history.len() > STEPS_KEPT {
            self.history.pop_front();
        }
    }

    pub fn attack(&self, id: AttackId) -> Result<&Exchange, Refusal> {
        self.attacks.iter().find(|it| it.id == id).ok_or(Refusal::AttackIsOver)
    }

    pub fn keep_attack(&mut self, exchange: Exchange) {
        self.attacks.retain(|it| it.id != exchange.id);
        self.attacks.push_back(exchange);
        self.attacks.drain(..self.attacks.len().saturating_sub(ATTACKS_KEPT));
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
        self.attacks.retain(|it| change != Change::Attack(it.id));
        // The steps of one attack go together.
        match self
            .history
            .back()
            .is_some_and(|it| it.change == change && matches!(change, Change::Attack(_)))
        {
            true => self.undo(actor),
            false => Ok((change, names)),
        }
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
            let Values { rolls, lists, .. } = std::mem::take(&mut copy.sheet.values);
            copy.sheet = Sheet {
                state,
                values: Values { rolls, lists, ..own.values.clone() },
                ..own.clone()
            };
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
    pub fn lend(&mut self, character: CharacterId, borrower: Option<UserId>) {
        let past = self.history.iter_mut().flat_map(|step| &mut step.earlier);
        let copies = self.fight.combatants.iter_mut().chain(past);
        copies.filter(|it| it.character() == Some(character)).for_each(|it| it.borrower = borrower);
    }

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
        self.attacks.clear();
    }

    fn replace(&mut self, fight: Fight) -> Fight {
        let turn = |it: &Fight| (it.pass(), it.progress.current);
        self.turn += u32::from(turn(&fight) != turn(&self.fight));
        std::mem::replace(&mut self.fight, fight)
    }
}
