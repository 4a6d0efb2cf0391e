//! One hero or foe, and their place in the order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::games::attack::Exertion;
use crate::games::sheet::Sheet;
use crate::games::sheet::character::CharacterId;
use crate::games::state::State;
use crate::games::state::harm::Status;
use crate::platform::discord::id::UserId;

/// Hidden foes are counted apart, so that a menu's values show no gap. None is given out twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Id {
    pub is_hidden: bool,
    pub(super) number: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Combatant {
    pub id: Id,
    pub name: String,
    pub side: Side,
    pub initiative: Initiative,
    /// Its stats and its state. For a character those are a copy, which is brought up to date on loading, and
    /// the rolls are those that it has in this fight only.
    pub sheet: Sheet,
    /// The stats that a character has in this fight in place of its own.
    pub overrides: BTreeMap<String, i32>,
    pub timers: Vec<Timer>,
    /// The name of the one that it has aimed last.
    #[serde(default)]
    pub weapon: Option<String>,
    #[serde(default)]
    pub exertion: Exertion,
    /// Counts its attacks, so that one choice of a target makes only one.
    #[serde(default)]
    pub attacks_made: u32,
    /// In this turn, while dying.
    #[serde(default)]
    pub has_rolled_for_life: bool,
    /// Its id before it was last hidden or revealed.
    #[serde(default)]
    pub former_id: Option<Id>,
    /// Who plays this hero today in place of its player. The party keeps that, and the fight is told on loading.
    #[serde(skip)]
    pub borrower: Option<UserId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// With the id of the player's character, if they joined with one.
    Hero {
        player: UserId,
        character: Option<CharacterId>,
    },
    Foe,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Initiative {
    pub value: i32,
    /// What was added to the dice. It breaks ties.
    pub base: i32,
    /// The roll that it came from, which some games make again each round.
    pub dice: Option<String>,
}

/// Ends a condition. Leaving the fight does that too.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub condition: String,
    pub ends: Ends,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(clippy::enum_variant_names, reason = "`Ends::AsNextTurnEnds` reads as its sentence")]
pub enum Ends {
    /// With the first turn that begins at or after this point.
    At(Point),
    AsNextTurnStarts,
    AsNextTurnEnds,
    AsThisTurnEnds,
}

/// A moment of a fight. It stays where it is, whoever delays or leaves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Point {
    pub round: u32,
    pub(super) pass: u32,
    /// `None` before the first turn.
    pub(super) rank: Option<Rank>,
}

/// The least acts first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Rank {
    pub initiative: Reverse<i32>,
    pub on_a_tie: Reverse<i32>,
    pub id: Id,
}

impl Combatant {
    /// It gets its id when it enters a fight.
    pub fn new(name: String, side: Side, initiative: Initiative, sheet: Sheet) -> Self {
        let (overrides, timers, weapon, exertion, attacks_made, has_rolled_for_life) =
            Default::default();
        let id = Id { is_hidden: false, number: 0 };
        Self {
            id,
            name,
            side,
            initiative,
            sheet,
            overrides,
            timers,
            weapon,
            exertion,
            attacks_made,
            has_rolled_for_life,
            former_id: None,
            borrower: None,
        }
    }

    /// Who is asked to act for a hero.
    pub fn played_by(&self) -> Option<UserId> {
        self.borrower.or(self.player())
    }

    pub fn character(&self) -> Option<CharacterId> {
        if let Side::Hero { character, .. } = self.side { character } else { None }
    }

    pub fn status(&self) -> Status {
        self.sheet.status(self.player().is_some())
    }

    /// Its initiative, less what its state takes off.
    pub(super) fn effective_initiative(&self) -> i32 {
        self.initiative.value - self.sheet.game.state.rules.initiative_penalty(&self.sheet)
    }

    pub(super) fn start_turn(&mut self) {
        let Exertion { defences, penalty, .. } = self.exertion;
        let defences = if self.sheet.game.attack.renews_defences_each_round { defences } else { 0 };
        (self.exertion, self.has_rolled_for_life) =
            (Exertion { defences, penalty, ..Exertion::default() }, false);
        self.end_conditions(|ends| ends == Ends::AsNextTurnStarts);
        for timer in self.timers.iter_mut().filter(|it| it.ends == Ends::AsNextTurnEnds) {
            timer.ends = Ends::AsThisTurnEnds;
        }
        self.sheet.game.state.rules.start_turn(&mut self.sheet);
    }

    pub(super) fn end_round(&mut self) {
        if self.sheet.game.attack.renews_defences_each_round {
            self.exertion.defences = 0;
        }
        self.sheet.game.state.rules.end_round(&mut self.sheet);
    }

    pub(super) fn end_turn(&mut self) {
        (self.exertion.attacks, self.exertion.has_dealt_extra) = (0, false);
        self.end_conditions(|ends| ends == Ends::AsThisTurnEnds);
        self.sheet.game.state.rules.end_turn(&mut self.sheet);
    }

    /// Its state without what lasts only for turns or rounds.
    pub fn state_after_the_fight(&self) -> State {
        let (mut left, rules) = (self.clone(), self.sheet.game.state.rules);
        left.end_conditions(|_| true);
        rules.start_turn(&mut left.sheet);
        rules.end_round(&mut left.sheet);
        left.sheet.state
    }

    pub(super) fn end_conditions(&mut self, is_over: impl Fn(Ends) -> bool) {
        for timer in self.timers.extract_if(.., |it| is_over(it.ends)) {
            self.sheet.state.end(&timer.condition);
        }
    }

    /// A timer must not end a later condition of the same name.
    pub(super) fn drop_idle_timers(&mut self) {
        self.timers.retain(|it| self.sheet.state.has(&it.condition));
    }

    pub fn player(&self) -> Option<UserId> {
        match self.side {
            Side::Hero { player, .. } => Some(player),
            Side::Foe => None,
        }
    }

    /// A hero who is down keeps their turn, for a death save or the like.
    pub fn takes_turns(&self) -> bool {
        match self.status() {
            Status::Dead => false,
            Status::Down | Status::Dying => self.player().is_some(),
            _ => true,
        }
    }
}

impl Initiative {
    pub fn fixed(value: i32) -> Self {
        Self { value, base: 0, dice: None }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", if self.is_hidden { "h" } else { "" }, self.number)
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        let hidden = text.strip_prefix('h');
        Ok(Self { is_hidden: hidden.is_some(), number: hidden.unwrap_or(text).parse()? })
    }
}
