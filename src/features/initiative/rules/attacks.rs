//! Where an attack meets a fight: who may aim at whom, who may answer, and what it leaves behind.

use serde::{Deserialize, Serialize};

use super::combatant::{Combatant, Ends, Id, Timer};
use super::fight::{Actor, Fight, Refusal};
use crate::games::attack::weapon::Use;
use crate::games::attack::{Act, Attack, Fighter};
use crate::games::state::harm::Status;
use crate::platform::discord::id::InteractionId;

/// The tap that declared it.
pub type AttackId = InteractionId;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Exchange {
    pub id: AttackId,
    pub attacker: Id,
    pub targets: Vec<Id>,
    /// The turn that it was made in, if that was the attacker's.
    pub turn: Option<u32>,
    pub attack: Attack,
}

impl Fight {
    /// Opponents, or allies for healing, and both for what takes several. A hidden foe is nobody's target,
    /// and has none, since an attack is public.
    pub fn targets(&self, attacker: &Combatant, kind: Use) -> Vec<&Combatant> {
        let is_ally = |it: &Combatant| it.player().is_some() == attacker.player().is_some();
        let may_be_aimed_at = |it: &&Combatant| match kind {
            _ if it.id.is_hidden || attacker.id.is_hidden || it.status() == Status::Dead => false,
            Use::Healing => is_ally(it),
            Use::Strike => !is_ally(it),
            Use::Effect | Use::Damage => it.id != attacker.id,
        };
        let mut targets = Vec::from_iter(self.combatants.iter().filter(may_be_aimed_at));
        // Unlike the order of turns, this one hardly changes during a fight.
        targets.sort_by_key(|it| (is_ally(it), !it.takes_turns(), it.id));
        targets
    }

    /// The leader may do anything. A target's choices are its player's, and all else is the attacker's.
    pub fn admit(
        &self,
        actor: Actor,
        exchange: &Exchange,
        place: usize,
        act: &Act,
    ) -> Result<(), Refusal> {
        let whose = match act {
            Act::Defend(..) | Act::Check(_) | Act::Answer => {
                *exchange.targets.get(place).ok_or(Refusal::AttackIsOver)?
            }
            Act::Decide { .. } | Act::TryAgain | Act::Pay(_) | Act::Correct(_) | Act::TakeBack => {
                exchange.attacker
            }
        };
        let combatant = self.get(actor, whose)?;
        if actor.controls(combatant) {
            Ok(())
        } else {
            Err(Refusal::NotYourChoice(combatant.name.clone()))
        }
    }

    /// Takes over what an attack has made of a combatant.
    pub fn absorb(&mut self, id: Id, fighter: Fighter) -> Result<(), Refusal> {
        let combatant = self.entry(id)?;
        (combatant.sheet.state, combatant.exertion) = (fighter.sheet.state, fighter.exertion);
        let timer = |name: &str| Timer { condition: name.into(), ends: Ends::AsNextTurnEnds };
        combatant.timers.retain(|it| !fighter.passing_conditions.contains(&it.condition.as_str()));
        combatant.timers.extend(fighter.passing_conditions.into_iter().map(timer));
        Ok(())
    }

    pub fn count_attack(&mut self, attacker: Id, weapon: &str) -> Result<(), Refusal> {
        let attacker = self.entry(attacker)?;
        (attacker.attacks_made, attacker.weapon) = (attacker.attacks_made + 1, Some(weapon.into()));
        Ok(())
    }

    /// The roll with which the hero whose turn it is fights for their life, until they have made it.
    pub fn roll_for_life(&self) -> Option<String> {
        let hero =
            self.current().filter(|it| it.status() == Status::Dying && !it.has_rolled_for_life)?;
        Some(hero.sheet.game.state.rules.built_in_rolls(&hero.sheet).pop()?.name)
            .filter(|_| hero.player().is_some())
    }

    pub fn count_roll_for_life(&mut self, id: Id) -> Result<(), Refusal> {
        self.entry(id).map(|it| it.has_rolled_for_life = true)
    }
}
