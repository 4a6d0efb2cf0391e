//! A fight as players may know it. Public text is made from this alone.

use super::combatant::{Combatant, Id, Note};
use super::fight::Fight;
use super::tracker::Tracker;
use crate::games::Game;
use crate::games::harm::{Body, Condition};
use crate::platform::discord::id::UserId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicFight {
    pub game: &'static Game,
    /// 0 while people are joining.
    pub round: u32,
    /// From 1.
    pub pass: u32,
    pub turn: u32,
    /// In the order of their turns.
    pub combatants: Vec<PublicCombatant>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicCombatant {
    pub id: Id,
    pub name: String,
    pub player: Option<UserId>,
    pub initiative: i32,
    pub is_current: bool,
    pub takes_turns: bool,
    pub health: Health,
    pub notes: Vec<Note>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Health {
    /// A hero's.
    Exact(Body),
    /// A foe's.
    Word(Condition),
}

impl Health {
    pub fn as_players_see(combatant: &Combatant) -> Self {
        match combatant.player() {
            Some(_) => Self::Exact(combatant.body),
            None => Self::Word(combatant.body.condition()),
        }
    }
}

impl PublicCombatant {
    pub fn of(fight: &Fight, combatant: &Combatant) -> Self {
        Self {
            id: combatant.id,
            name: combatant.name.clone(),
            player: combatant.player(),
            initiative: fight.score(combatant),
            is_current: fight.progress.current == Some(combatant.id),
            takes_turns: combatant.takes_turns(),
            health: Health::as_players_see(combatant),
            notes: combatant.notes.clone(),
        }
    }
}

impl PublicFight {
    pub fn of(tracker: &Tracker) -> Self {
        let fight = tracker.fight();
        let mut visible = Vec::from_iter(fight.combatants.iter().filter(|it| !it.id.is_hidden));
        visible.sort_by_key(|it| fight.rank(it));
        let combatants = visible.into_iter().map(|it| PublicCombatant::of(fight, it));
        let (round, passes_over) = fight.pass();
        let (game, pass, turn) = (fight.game, passes_over + 1, tracker.turn());
        Self { game, round, pass, turn, combatants: combatants.collect() }
    }

    pub fn current(&self) -> Option<&PublicCombatant> {
        self.combatants.iter().find(|it| it.is_current)
    }
}
