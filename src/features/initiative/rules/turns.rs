//! Whose turn it is.
//!
//! A turn goes to the best of those who have not had theirs, and not to the next line of a list. So
//! everyone acts once in a pass, however the order changes.

use super::combatant::{Combatant, Ends, Id, Initiative};
use super::fight::{Actor, Fight, Refusal};

impl Fight {
    /// Ends the turn, or begins the fight.
    pub fn next(&mut self, actor: Actor) -> Result<(), Refusal> {
        if actor != Actor::Leader && !self.current().is_some_and(|it| actor.controls(it)) {
            return Err(if self.progress.round == 0 {
                Refusal::NotBegun
            } else {
                Refusal::NotYourTurn
            });
        }
        if !self.has_someone_to_act() {
            return Err(Refusal::NobodyCanAct);
        }
        self.progress.round = self.progress.round.max(1);
        if let Some(current) = self.progress.current {
            self.progress.done.insert(current);
            self.entry(current)?.end_turn();
        }
        self.pass_on();
        Ok(())
    }

    /// Whoever's turn it is delays by falling behind someone who has yet to act.
    pub fn set_initiative(&mut self, actor: Actor, id: Id, to: Initiative) -> Result<(), Refusal> {
        self.controlled(actor, id)?;
        let combatant = self.get(actor, id)?;
        let lost = combatant.initiative.value - self.score(combatant);
        let initiative = &mut self.entry(id)?.initiative;
        match to.dice {
            Some(_) => *initiative = to,
            // A number is meant as the list shows it.
            None => initiative.value = to.value + lost,
        }
        if self.progress.current == Some(id) && self.first_waiting().is_some_and(|it| it != id) {
            self.pass_on();
        }
        Ok(())
    }

    /// The rolls that a new round waits for, where each is rolled anew. [`Self::begin_round`] takes their results.
    pub fn initiative_due(&self) -> Option<Vec<(&Combatant, &str)>> {
        let rolling = self.combatants.iter().filter(|it| it.takes_turns());
        let rolls = rolling.filter_map(|it| Some((it, it.initiative.dice.as_deref()?)));
        self.progress.awaits_initiative.then(|| rolls.collect())
    }

    pub fn begin_round(&mut self, rolled: impl IntoIterator<Item = (Id, Initiative)>) {
        for (id, initiative) in rolled {
            self.entry(id).map(|it| it.initiative = initiative).ok();
        }
        self.progress.awaits_initiative = false;
        self.begin_turn();
    }

    /// The initiative that is left in this pass.
    pub fn score(&self, combatant: &Combatant) -> i32 {
        combatant.effective_initiative() - self.lost_in_passes()
    }

    /// Whether the turn of this hidden foe came just before the current one.
    pub fn is_due(&self, id: Id) -> bool {
        self.progress.due.contains(&id)
    }

    /// Whether they have a turn now, or later in this pass.
    pub fn is_waiting(&self, combatant: &Combatant) -> bool {
        let has_score = self.progress.pass == 0 || self.score(combatant) > 0;
        combatant.takes_turns() && has_score && !self.progress.done.contains(&combatant.id)
    }

    pub(super) fn pass_on(&mut self) {
        self.progress.current = None;
        let were_due = std::mem::take(&mut self.progress.due);
        self.combatants
            .iter_mut()
            .filter(|it| were_due.contains(&it.id))
            .for_each(Combatant::end_turn);
        if !self.has_someone_to_act() {
            return;
        }
        if self.first_waiting().is_none() && self.game.initiative.pass_cost.is_some() {
            self.end_pass();
            self.progress.pass += 1;
        }
        if self.first_waiting().is_none() {
            self.end_pass();
            self.combatants.iter_mut().for_each(Combatant::end_round);
            (self.progress.round, self.progress.pass) = (self.progress.round + 1, 0);
            self.progress.awaits_initiative = self.game.initiative.pass_cost.is_some();
        }
        if !self.progress.awaits_initiative {
            self.begin_turn();
        }
    }

    fn end_pass(&mut self) {
        self.call_hidden_foes(|_, _| true);
        self.progress.done.clear();
    }

    fn begin_turn(&mut self) {
        self.progress.current = self.first_waiting();
        let now = self.point();
        self.call_hidden_foes(|fight, foe| Some(fight.rank(foe)) < now.rank);
        for combatant in &mut self.combatants {
            combatant.end_conditions(|ends| matches!(ends, Ends::At(end) if end <= now));
            if Some(combatant.id) == self.progress.current {
                combatant.start_turn();
            }
        }
    }

    fn call_hidden_foes(&mut self, has_come: impl Fn(&Self, &Combatant) -> bool) {
        let hidden = self.combatants.iter().filter(|it| it.id.is_hidden && self.is_waiting(it));
        let due = Vec::from_iter(hidden.filter(|it| has_come(self, it)).map(|it| it.id));
        self.combatants
            .iter_mut()
            .filter(|it| due.contains(&it.id))
            .for_each(Combatant::start_turn);
        self.progress.done.extend(&due);
        self.progress.due.extend(due);
    }

    fn first_waiting(&self) -> Option<Id> {
        let waiting = self.combatants.iter().filter(|it| !it.id.is_hidden && self.is_waiting(it));
        waiting.min_by_key(|it| self.rank(it)).map(|it| it.id)
    }

    fn has_someone_to_act(&self) -> bool {
        self.combatants.iter().any(|it| !it.id.is_hidden && it.takes_turns())
    }

    fn lost_in_passes(&self) -> i32 {
        self.progress.pass.cast_signed() * self.game.initiative.pass_cost.unwrap_or(0)
    }
}
