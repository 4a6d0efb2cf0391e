//! A fight as players may know it. Public text is made from this alone.

use super::combatant::{Combatant, Ends, Id};
use super::fight::Fight;
use super::tracker::Tracker;
use crate::games::Game;
use crate::games::sheet::Sheet;
use crate::games::state::condition::Condition;
use crate::games::state::harm::Status;
use crate::platform::discord::id::UserId;

#[derive(Debug, Clone, PartialEq)]
pub struct PublicFight {
    pub game: &'static Game,
    /// 0 while people are joining.
    pub round: u32,
    /// From 1.
    pub pass: u32,
    pub turn: u32,
    /// In the order of their turns.
    pub combatants: Vec<PublicCombatant>,
    /// The name of the roll that a dying hero starts their turn with.
    pub roll_for_life: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PublicCombatant {
    pub id: Id,
    pub name: String,
    pub player: Option<UserId>,
    pub initiative: i32,
    pub is_current: bool,
    pub takes_turns: bool,
    pub health: Health,
    /// The game that its conditions are of.
    pub game: &'static Game,
    pub conditions: Vec<(Condition, Option<Ends>)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Health {
    /// A hero's, and for the leader a foe's.
    Exact { sheet: Box<Sheet>, is_hero: bool },
    /// A foe's.
    Word(Status),
}

impl Health {
    pub fn as_players_see(combatant: &Combatant) -> Self {
        match combatant.player() {
            Some(_) => Self::exact(combatant),
            None => Self::Word(combatant.status()),
        }
    }

    pub fn exact(combatant: &Combatant) -> Self {
        Self::Exact { sheet: combatant.sheet.clone().into(), is_hero: combatant.player().is_some() }
    }
}

impl PublicCombatant {
    pub fn of(fight: &Fight, combatant: &Combatant) -> Self {
        let with_its_end = |condition: &Condition| {
            let timer = combatant.timers.iter().find(|it| condition.is_called(&it.condition));
            (condition.clone(), timer.map(|it| it.ends))
        };
        Self {
            id: combatant.id,
            name: combatant.name.clone(),
            player: combatant.played_by(),
            initiative: fight.score(combatant),
            is_current: fight.progress.current == Some(combatant.id),
            takes_turns: combatant.takes_turns(),
            health: Health::as_players_see(combatant),
            game: combatant.sheet.game,
            conditions: combatant.sheet.state.conditions.iter().map(with_its_end).collect(),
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
        Self {
            game,
            round,
            pass,
            turn,
            combatants: combatants.collect(),
            roll_for_life: fight.roll_for_life(),
        }
    }

    pub fn current(&self) -> Option<&PublicCombatant> {
        self.combatants.iter().find(|it| it.is_current)
    }
}
