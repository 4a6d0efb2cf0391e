//! A fight, who may change what in it, and the changes that leave the order alone.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::combatant::{Combatant, Ends, Id, Point, Rank, Timer};
use crate::games::sheet::character::CharacterId;
use crate::games::state::condition::{BadCondition, Condition};
use crate::games::state::harm::{Blow, Harm, HarmError, Vitals};
use crate::games::{Game, Ties};
use crate::platform::discord::id::UserId;
use crate::platform::i18n::Language;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    #[serde(rename = "system")]
    pub game: &'static Game,
    /// In the order of their ids.
    pub(super) combatants: Vec<Combatant>,
    pub(super) progress: Progress,
    /// The last numbers given to a visible and to a hidden combatant.
    pub(super) last_numbers: [u32; 2],
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    /// 0 while people are joining.
    pub round: u32,
    /// How many passes are over in this round, in a game that has several.
    pub pass: u32,
    /// Never a hidden foe.
    pub current: Option<Id>,
    /// Those who have no turn left in this pass.
    pub done: BTreeSet<Id>,
    /// The hidden foes whose turn came just before the current one.
    pub due: BTreeSet<Id>,
    pub awaits_initiative: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    Leader,
    Player(UserId),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    /// Also what a player is told about a hidden foe.
    NoSuchTarget,
    /// The same for a button or a menu.
    NotInTheFight,
    SeveralTargets(Vec<String>),
    LeaderOnly,
    NotYours,
    NotBegun,
    NotYourTurn,
    NobodyCanAct,
    Full,
    AlreadyIn(String),
    GameHasNoWounds,
    GameHasNoArmour,
    GameHasNoStun,
    NoThreshold(String),
    NoStats(String, &'static str),
    Condition(BadCondition),
    HeroesCannotHide,
    NothingToUndo,
    JustUndone,
    AttackIsOver,
    /// With the name of the combatant whose choice it is.
    NotYourChoice(String),
}

/// How long a condition lasts, if not until someone ends it.
#[derive(Debug, Clone, Copy)]
pub enum Duration {
    /// Until the present point of the order has come round so often.
    Rounds(u32),
    Turn(TurnEdge),
}

/// A moment of its bearer's next turn.
#[derive(Debug, Clone, Copy, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TurnEdge {
    Start,
    End,
}

impl Refusal {
    pub fn of(error: HarmError, name: &str) -> Self {
        match error {
            HarmError::GameHasNoWounds => Self::GameHasNoWounds,
            HarmError::GameHasNoArmour => Self::GameHasNoArmour,
            HarmError::GameHasNoStun => Self::GameHasNoStun,
            HarmError::NoStats(stats) => Self::NoStats(name.into(), stats),
            HarmError::NoThreshold => Self::NoThreshold(name.into()),
        }
    }
}

impl Actor {
    pub fn must_lead(self) -> Result<(), Refusal> {
        if self == Self::Leader { Ok(()) } else { Err(Refusal::LeaderOnly) }
    }

    pub fn controls(self, combatant: &Combatant) -> bool {
        let mut players = combatant.player().into_iter().chain(combatant.borrower);
        self == Self::Leader || players.any(|it| Self::Player(it) == self)
    }

    pub(super) fn sees(self, combatant: &Combatant) -> bool {
        self == Self::Leader || !combatant.id.is_hidden
    }
}

impl Fight {
    pub fn new(game: &'static Game) -> Self {
        Self { game, combatants: Vec::new(), progress: Progress::default(), last_numbers: [0; 2] }
    }

    /// Those whom the actor knows of, in the order of their turns.
    pub fn seen_by(&self, actor: Actor) -> Vec<&Combatant> {
        let mut seen = Vec::from_iter(self.combatants.iter().filter(|it| actor.sees(it)));
        seen.sort_by_key(|it| self.rank(it));
        seen
    }

    pub fn get(&self, actor: Actor, id: Id) -> Result<&Combatant, Refusal> {
        let found = self.combatants.iter().find(|it| it.id == id && actor.sees(it));
        found.ok_or(Refusal::NotInTheFight)
    }

    /// The id that a foe has now, for a button from before it was hidden or revealed.
    pub fn present_id(&self, id: Id) -> Id {
        self.combatants.iter().find(|it| it.former_id == Some(id)).map_or(id, |it| it.id)
    }

    /// A combatant that the actor may change and roll for.
    pub fn controlled(&self, actor: Actor, id: Id) -> Result<&Combatant, Refusal> {
        Some(self.get(actor, id)?).filter(|it| actor.controls(it)).ok_or(Refusal::NotYours)
    }

    pub fn heroes_of(&self, player: UserId) -> impl Iterator<Item = &Combatant> {
        self.combatants.iter().filter(move |it| it.player() == Some(player))
    }

    /// Anyone may hurt a foe or heal a hero. All else is for whoever controls the target.
    pub fn hit(&mut self, actor: Actor, id: Id, harm: Harm, amount: i32) -> Result<(), Refusal> {
        let is_on_hero = self.get(actor, id)?.player().is_some();
        if is_on_hero != (harm == Harm::Heal) {
            self.controlled(actor, id)?;
        }
        let target = self.entry(id)?;
        let blow = Blow { harm, amount, is_critical: false, is_on_hero };
        target.sheet.suffer(blow).map_err(|error| Refusal::of(error, &target.name))
    }

    pub fn set_vitals(&mut self, actor: Actor, id: Id, vitals: Vitals) -> Result<(), Refusal> {
        self.controlled(actor, id)?;
        let (health, target) = (&self.game.fight_rules().health, self.entry(id)?);
        let stats = health.stats(vitals).map_err(|error| Refusal::of(error, &target.name))?;
        if target.character().is_some() {
            target.overrides.extend(stats.clone());
        }
        target.sheet.values.stats.extend(stats);
        target.sheet.settle();
        Ok(())
    }

    /// Anyone may give one. It replaces a condition of the same name.
    pub fn add_condition(
        &mut self,
        actor: Actor,
        id: Id,
        typed: &str,
        lasts: Option<Duration>,
    ) -> Result<(), Refusal> {
        self.get(actor, id)?;
        let now = self.point();
        let ends = lasts.map(|duration| match duration {
            Duration::Rounds(rounds) => Ends::At(Point { round: now.round.max(1) + rounds, ..now }),
            Duration::Turn(TurnEdge::Start) => Ends::AsNextTurnStarts,
            Duration::Turn(TurnEdge::End) => Ends::AsNextTurnEnds,
        });
        let target = self.entry(id)?;
        let condition = Condition::read(typed, target.sheet.game).map_err(Refusal::Condition)?;
        target.timers.retain(|it| !condition.is_called(&it.condition));
        target.timers.extend(ends.map(|ends| Timer { condition: condition.name.clone(), ends }));
        target.sheet.set_condition(condition).map_err(Refusal::Condition)
    }

    /// Ends the conditions that start with these words, and so all of them for none. Returns whether
    /// there was one.
    pub fn end_conditions(&mut self, actor: Actor, id: Id, start: &str) -> Result<bool, Refusal> {
        let before = self.controlled(actor, id)?.sheet.state.conditions.len();
        let (sheet, start) = (&mut self.entry(id)?.sheet, start.to_lowercase());
        let is_meant = |it: &Condition| {
            Language::ALL.iter().any(|language| {
                it.in_words(sheet.game, *language).to_lowercase().starts_with(&start)
            })
        };
        let kept =
            Vec::from_iter(sheet.state.conditions.iter().filter(|it| !is_meant(it)).cloned());
        sheet.state.conditions = kept;
        Ok(sheet.state.conditions.len() < before)
    }

    pub fn hero_with(&self, character: CharacterId) -> Option<&Combatant> {
        self.combatants.iter().find(|it| it.character() == Some(character))
    }

    pub(super) fn entry(&mut self, id: Id) -> Result<&mut Combatant, Refusal> {
        self.combatants.iter_mut().find(|it| it.id == id).ok_or(Refusal::NotInTheFight)
    }

    pub(super) fn rank(&self, combatant: &Combatant) -> Rank {
        let on_a_tie = match self.game.initiative.ties {
            Ties::Heroes => combatant.player().is_some().into(),
            Ties::Foes => combatant.player().is_none().into(),
            Ties::HigherBonus => combatant.initiative.base,
        };
        let initiative = Reverse(combatant.effective_initiative());
        Rank { initiative, on_a_tie: Reverse(on_a_tie), id: combatant.id }
    }

    pub fn current(&self) -> Option<&Combatant> {
        self.combatants.iter().find(|it| Some(it.id) == self.progress.current)
    }

    pub(super) fn point(&self) -> Point {
        let Progress { round, pass, .. } = self.progress;
        Point { round, pass, rank: self.current().map(|it| self.rank(it)) }
    }
}
