//! Who is in a fight: entering, leaving, hiding, and being found by name.

use super::combatant::{Combatant, Id, Side};
use super::fight::{Actor, Fight, Refusal};
use crate::games::sheet::Values;

/// As many again may be hidden. One limit for both would let a refusal count the hidden ones.
pub const MAX_COMBATANTS: usize = 40;
pub const LONGEST_NAME: usize = 32;

impl Fight {
    pub fn join(&mut self, mut hero: Combatant) -> Result<Id, Refusal> {
        let is_same = |other: &&Combatant| {
            let has_character = matches!(hero.side, Side::Hero { character: Some(_), .. });
            other.side == hero.side && has_character
                || other.player() == hero.player() && key(&other.name) == key(&hero.name)
        };
        if let Some(same) = self.combatants.iter().find(is_same) {
            return Err(Refusal::AlreadyIn(same.name.clone()));
        }
        hero.name = self.free_name(&hero.name, false, false);
        self.enter(hero, false)
    }

    /// Several foes are numbered, and so is one whose name is taken.
    pub fn add(
        &mut self,
        actor: Actor,
        foes: Vec<Combatant>,
        are_hidden: bool,
    ) -> Result<Vec<Id>, Refusal> {
        actor.must_lead()?;
        self.require_room(foes.len(), are_hidden)?;
        let are_several = foes.len() > 1;
        let enter = |foe: Combatant| {
            let name = self.free_name(&foe.name, are_several, are_hidden);
            self.enter(Combatant { name, ..foe }, are_hidden)
        };
        foes.into_iter().map(enter).collect()
    }

    pub fn remove(&mut self, actor: Actor, id: Id) -> Result<Combatant, Refusal> {
        let leaving = self.controlled(actor, id)?.clone();
        self.combatants.retain(|it| it.id != id);
        self.progress.done.remove(&id);
        self.progress.due.remove(&id);
        if self.progress.current == Some(id) {
            self.pass_on();
        }
        Ok(leaving)
    }

    /// Hides or reveals a foe, which gives it a new id. One that is revealed while it is due takes the
    /// turn, which then comes back. If someone has attacked in this turn already, the foe acts next.
    pub fn set_hidden(&mut self, actor: Actor, id: Id, is_hidden: bool) -> Result<Id, Refusal> {
        actor.must_lead()?;
        if self.get(actor, id)?.player().is_some() {
            return Err(Refusal::HeroesCannotHide);
        } else if id.is_hidden == is_hidden {
            return Ok(id);
        }
        self.require_room(1, is_hidden)?;
        let has_acted = self.progress.done.contains(&id) && !self.is_due(id);
        let interrupts = self.progress.done.contains(&id)
            && self.is_due(id)
            && self.current().is_some_and(|it| it.exertion.attacks == 0);
        let (was_current, pass) = (self.progress.current == Some(id), self.pass());
        let foe = self.remove(actor, id)?;
        let is_same_pass = pass == self.pass();
        let id = self.enter(Combatant { former_id: Some(id), ..foe }, is_hidden)?;
        match is_same_pass && (has_acted || was_current) {
            true => self.progress.done.insert(id),
            false => self.progress.done.remove(&id),
        };
        if interrupts && self.get(actor, id)?.takes_turns() {
            self.progress.current = Some(id);
        }
        Ok(id)
    }

    /// Gives a combatant rolls and stats. Foes that were added with it get those that they lack.
    pub fn set_values(&mut self, actor: Actor, id: Id, values: &Values) -> Result<(), Refusal> {
        let armed = self.controlled(actor, id)?.clone();
        for other in &mut self.combatants {
            let is_kin = other.side == Side::Foe
                && armed.side == Side::Foe
                && other.id.is_hidden == id.is_hidden
                && stem(&other.name) == stem(&armed.name);
            let own = other.sheet.values.clone();
            if other.id == id {
                other.sheet.values = own.corrected_by(values);
            } else if is_kin {
                other.sheet.values = values.clone().corrected_by(&own);
            }
        }
        let armed = self.entry(id)?;
        if armed.character().is_some() {
            armed.overrides.extend(values.stats.clone());
        }
        Ok(())
    }

    /// By a whole name, or else by a part that fits only one. Case and spaces do not count.
    pub fn find(&self, actor: Actor, typed: &str) -> Result<&Combatant, Refusal> {
        let matching = self.matching(actor, typed);
        let exact = matching.iter().find(|it| key(&it.name) == key(typed));
        match (exact, &matching[..]) {
            _ if key(typed).is_empty() => Err(Refusal::NoSuchTarget),
            (Some(only), _) | (None, [only]) => Ok(only),
            (None, []) => Err(Refusal::NoSuchTarget),
            _ => Err(Refusal::SeveralTargets(matching.iter().map(|it| it.name.clone()).collect())),
        }
    }

    pub fn matching(&self, actor: Actor, typed: &str) -> Vec<&Combatant> {
        let (mut seen, typed) = (self.seen_by(actor), key(typed));
        seen.retain(|it| key(&it.name).contains(&typed));
        seen
    }

    /// A newcomer whose place in the order has gone by waits for the next pass.
    fn enter(&mut self, mut newcomer: Combatant, is_hidden: bool) -> Result<Id, Refusal> {
        self.require_room(1, is_hidden)?;
        let last = &mut self.last_numbers[usize::from(is_hidden)];
        *last += 1;
        let id = Id { is_hidden, number: *last };
        newcomer.id = id;
        if self.point().rank.is_some_and(|now| self.rank(&newcomer) < now) {
            self.progress.done.insert(id);
        }
        let namesake = self.combatants.iter().position(|it| key(&it.name) == key(&newcomer.name));
        if let Some(hidden) = namesake {
            self.combatants[hidden].name = self.free_name(stem(&newcomer.name), true, true);
        }
        self.combatants.push(newcomer);
        self.combatants.sort_by_key(|it| it.id);
        Ok(id)
    }

    /// A visible name takes no notice of hidden ones. They make way for it.
    fn free_name(&self, name: &str, is_numbered: bool, is_hidden: bool) -> String {
        let rivals = self.combatants.iter().filter(|it| is_hidden || !it.id.is_hidden);
        let taken = Vec::from_iter(rivals.map(|it| key(&it.name)));
        let has_kin = [key(name), key(name) + "1"].iter().any(|it| taken.contains(it));
        if !is_numbered && !has_kin {
            return name.into();
        }
        let first = if taken.contains(&key(name)) { 2_u32 } else { 1 };
        let mut numbered = (first..).map(|number| format!("{name} {number}").trim().to_owned());
        numbered.find(|it| !taken.contains(&key(it))).unwrap_or_default()
    }

    fn require_room(&self, newcomers: usize, are_hidden: bool) -> Result<(), Refusal> {
        let present = self.combatants.iter().filter(|it| it.id.is_hidden == are_hidden).count();
        if present + newcomers > MAX_COMBATANTS { Err(Refusal::Full) } else { Ok(()) }
    }

    pub(super) fn pass(&self) -> (u32, u32) {
        (self.progress.round, self.progress.pass)
    }
}

/// The name without its number.
fn stem(name: &str) -> &str {
    name.trim_end_matches(|it: char| it.is_ascii_digit()).trim_end()
}

fn key(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect()
}
