//! The steps of an attack up to its damage, which are the same in every game.

use std::cmp::Reverse;

use super::model::{Act, Arena, Attack, AttackError, Damage, Entry, Role, Strike, Swing, Verdict};
use super::option::Options;
use super::rules::{AttackRules, Defending};
use super::scene::Scene;
use super::weapon::Use;
use crate::games::Text;
use crate::games::sheet::purpose::Group;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::harm::Harm;
use crate::games::state::{Change, Cost};
use crate::platform::i18n::t;

/// What can be done about one target now.
#[derive(Default)]
pub struct Offers {
    /// While the attack waits for them: the defences that they may roll, the best first.
    pub defences: Vec<SheetRoll>,
    pub answer: Option<Text>,
    pub second_try: Option<Text>,
    /// The spell slots with which the attacker could pay for it.
    pub slots: Vec<String>,
}

impl Attack {
    /// Runs until every target has a verdict or a choice.
    pub fn declare(
        arena: &mut Arena,
        weapon: &SheetRoll,
        options: Options,
    ) -> Result<Self, AttackError> {
        let mut attack = Self::new(arena, weapon, options)?;
        attack.recording(arena, 0, |scene| match Use::of(weapon) {
            Some(Use::Strike) => scene.swing(),
            Some(kind) => scene.spread(kind),
            None => Err(AttackError::Stale),
        })?;
        Ok(attack)
    }

    /// The roll to hit and the damage, with no verdict and no harm. The arena's one target is a stand-in.
    pub fn without_target(
        arena: &mut Arena,
        weapon: &SheetRoll,
        options: Options,
    ) -> Result<Self, AttackError> {
        let mut attack = Self::new(arena, weapon, options)?;
        let (rules, line) =
            (arena.game.attack.rules, arena.attacker.sheet.damage_of(weapon).cloned());
        let mut scene = Scene { attack: &mut attack, arena, place: 0 };
        if Use::of(weapon) == Some(Use::Strike) {
            scene.attack.swing = if rules.judges(weapon) {
                rules.swing(&mut scene)?
            } else {
                Swing::of(&scene.roll_swing([])?)
            };
        }
        if let Some(line) = line.filter(|_| !scene.attack.swing.has_failed) {
            scene.roll_damage(&line, [], |dice| dice)?;
        }
        attack.strikes.clear();
        Ok(attack)
    }

    pub fn act(&mut self, arena: &mut Arena, place: usize, act: Act) -> Result<(), AttackError> {
        let verdict = self
            .strikes
            .get(place)
            .filter(|_| !self.is_taken_back)
            .ok_or(AttackError::Stale)?
            .verdict;
        if act == Act::TakeBack {
            self.take_back(arena);
            return Ok(());
        }
        self.recording(arena, place, |scene| match (act, verdict) {
            (Act::Defend(name, boosts), None) => {
                let roll = name.map(|name| {
                    scene
                        .defences()
                        .into_iter()
                        .find(|it| it.name == name)
                        .ok_or(AttackError::Stale)
                });
                scene.settle(roll.transpose()?.as_ref().map(|it| (it, boosts)))
            }
            (Act::Decide { hits }, Some(Verdict::Open)) => scene.decide(hits),
            (Act::Check(id), _) => scene.check(&id),
            (Act::Answer, _) if scene.offers().answer.is_some() => {
                scene.answer();
                Ok(())
            }
            (Act::TryAgain, _) if scene.offers().second_try.is_some() => scene.try_again(),
            (Act::Pay(slots), _) if scene.offers().slots.contains(&slots) => {
                scene.pay(slots);
                Ok(())
            }
            (Act::Correct(correction), Some(_)) => scene.correct(correction),
            _ => Err(AttackError::Stale),
        })
    }

    pub fn offers(&mut self, arena: &mut Arena, place: usize) -> Offers {
        Scene { attack: self, arena, place }.offers()
    }

    /// Whether its one roll to hit has hit. `None` while that is open, and for what is not rolled to hit.
    pub fn has_hit(&self) -> Option<bool> {
        self.strikes.first()?.verdict.filter(|_| Use::of(&self.weapon) == Some(Use::Strike))?.hits()
    }

    pub(super) fn new(
        arena: &Arena,
        weapon: &SheetRoll,
        options: Options,
    ) -> Result<Self, AttackError> {
        options
            .check(&arena.game.attack_options(arena.attacker.sheet.game, weapon))
            .map_err(AttackError::Option)?;
        let (strikes, (swing, log, changes)) =
            (vec![Strike::default(); arena.targets.len()], Default::default());
        Ok(Self {
            weapon: weapon.clone(),
            options,
            swing,
            strikes,
            log,
            asides: Vec::new(),
            is_taken_back: false,
            is_paid: false,
            changes,
        })
    }

    /// Takes a step, and remembers what it did to everyone.
    fn recording(
        &mut self,
        arena: &mut Arena,
        place: usize,
        step: impl FnOnce(&mut Scene) -> Result<(), AttackError>,
    ) -> Result<(), AttackError> {
        let states = |arena: &Arena| {
            Vec::from_iter(
                [&*arena.attacker]
                    .into_iter()
                    .chain(&*arena.targets)
                    .map(|it| it.sheet.state.clone()),
            )
        };
        let before = states(arena);
        step(&mut Scene { attack: self, arena, place })?;
        let roles = [Role::Attacker].into_iter().chain((0..).map(Role::Target));
        let changes =
            before.iter().zip(states(arena)).map(|(before, after)| Change::between(before, &after));
        self.changes.extend(roles.zip(changes).filter(|it| !it.1.is_empty()));
        Ok(())
    }

    fn take_back(&mut self, arena: &mut Arena) {
        for (role, change) in std::mem::take(&mut self.changes).into_iter().rev() {
            let fighter = if let Role::Target(place) = role {
                &mut arena.targets[place]
            } else {
                &mut *arena.attacker
            };
            fighter.sheet.apply(&change.inverse());
            fighter.sheet.settle();
        }
        let exertion = &mut arena.attacker.exertion;
        exertion.attacks =
            (exertion.attacks - i32::from(Use::of(&self.weapon) == Some(Use::Strike))).max(0);
        for (target, _) in
            arena.targets.iter_mut().zip(&self.strikes).filter(|it| it.1.defence.is_some())
        {
            target.exertion.defences = (target.exertion.defences - 1).max(0);
        }
        self.is_taken_back = true;
        self.log.push(Entry::Result(t!(arena.language, "attack-taken-back")));
    }
}

impl Scene<'_, '_> {
    pub(super) fn rules(&self) -> &'static dyn AttackRules {
        self.arena.game.attack.rules
    }

    fn damage_line(&self) -> Option<SheetRoll> {
        self.arena.attacker.sheet.damage_of(&self.attack.weapon).cloned()
    }

    fn swing(&mut self) -> Result<(), AttackError> {
        let (rules, is_second_try) = (self.rules(), self.attack.swing.is_second_try);
        let is_judged = rules.judges(&self.attack.weapon);
        let swing = if is_judged { rules.swing(self)? } else { Swing::of(&self.roll_swing([])?) };
        self.attack.swing = Swing { is_second_try, ..swing };
        self.attacker().exertion.attacks += 1;
        if !is_judged || swing.has_failed {
            return self.conclude(if is_judged { Verdict::Miss } else { Verdict::Open });
        }
        let (defences, target) = (self.defences(), self.target());
        let is_unknown =
            rules.can_defend(self) && target.sheet.lacks(self.arena.game.fight_rules().defence);
        if !is_second_try && (is_unknown || (target.is_hero && !defences.is_empty())) {
            return Ok(());
        }
        self.settle(defences.first().map(|it| (it, Default::default())))
    }

    fn defences(&self) -> Vec<SheetRoll> {
        let (rules, sheet) = (self.rules(), &self.target().sheet);
        let allowed =
            sheet.defence_rolls().filter(|it| rules.can_defend(self) && rules.allows(self, it));
        let mut defences = Vec::from_iter(allowed.cloned());
        defences.sort_by_key(|it| Reverse(it.value()));
        defences
    }

    fn settle(&mut self, defence: Defending) -> Result<(), AttackError> {
        let verdict = self.rules().settle(self, defence)?;
        self.conclude(verdict)
    }

    /// For a roll to hit.
    fn conclude(&mut self, verdict: Verdict) -> Result<(), AttackError> {
        self.announce(verdict);
        if verdict.hits() != Some(true) {
            return Ok(());
        }
        let damage = self.damage_line().map(|line| self.rules().damage(self, &line)).transpose()?;
        match damage.flatten() {
            Some(damage) => self.land(damage),
            None => self.note(t!(self.language(), "attack-no-damage")),
        }
        Ok(())
    }

    /// Rolls the amount once, and then sees to each target.
    fn spread(&mut self, kind: Use) -> Result<(), AttackError> {
        let amount =
            self.damage_line().map(|line| self.roll_damage(&line, [], |dice| dice)).transpose()?;
        self.attack.swing.total = amount.unwrap_or(0);
        for place in 0..self.arena.targets.len() {
            self.place = place;
            let verdict = if kind == Use::Effect { self.rules().save(self)? } else { Verdict::Hit };
            self.take_share(verdict);
        }
        Ok(())
    }

    fn take_share(&mut self, verdict: Verdict) {
        let (kind, rolled) = (Use::of(&self.attack.weapon), self.attack.swing.total);
        self.strike().verdict = Some(verdict);
        if kind == Some(Use::Effect) {
            self.announce(verdict);
        }
        if let Some(line) = self.damage_line().filter(|_| verdict.hits() == Some(true)) {
            let harm = match kind {
                Some(Use::Healing) => Harm::Heal,
                _ if line.has_trait("stun") => Harm::Stun,
                _ => Harm::Damage,
            };
            self.land(Damage { amount: self.rules().share(verdict, rolled), harm });
        }
    }

    fn decide(&mut self, hits: bool) -> Result<(), AttackError> {
        let halves = ["half", "basic"].iter().any(|it| self.attack.weapon.has_trait(it));
        match Use::of(&self.attack.weapon) {
            Some(Use::Strike) => return self.conclude(Verdict::of(hits)),
            _ => self.take_share(if halves && !hits { Verdict::Half } else { Verdict::of(hits) }),
        }
        Ok(())
    }

    fn announce(&mut self, verdict: Verdict) {
        self.strike().verdict = Some(verdict);
        let (language, name, verdict) =
            (self.language(), self.target().sheet.name.clone(), verdict.to_string());
        self.attack.log.push(Entry::Result(match Use::of(&self.attack.weapon) {
            Some(Use::Strike) => t!(language, "attack-verdict", verdict = verdict),
            _ => t!(language, "attack-save", verdict = verdict, name = name),
        }));
    }

    fn try_again(&mut self) -> Result<(), AttackError> {
        let (counter, label) = self.arena.game.attack.second_try.ok_or(AttackError::Stale)?;
        let cost = Cost { counter: counter.into(), amount: 1 };
        if !self.attacker().sheet.can_pay(&cost) {
            return Err(AttackError::CannotPay(counter));
        }
        self.attacker().sheet.pay(&cost);
        self.attack.log.push(Entry::Result(label(self.language())));
        self.attack.swing.is_second_try = true;
        self.attacker().exertion.attacks = (self.attacker().exertion.attacks - 1).max(0);
        self.swing()
    }

    fn pay(&mut self, slots: String) {
        let before = self.attacker().sheet.clone();
        self.attacker().sheet.pay(&Cost { counter: slots, amount: 1 });
        self.attack.is_paid = true;
        self.note_changes_to_attacker(&before);
    }

    pub(super) fn offers(&self) -> Offers {
        let (strike, attacker) = (&self.attack.strikes[self.place], &*self.arena.attacker);
        let may_try_again = attacker.is_hero
            && self.attack.has_hit() == Some(false)
            && !self.attack.swing.is_second_try
            && self.attack.options.boosts().is_empty();
        let second_try = self
            .arena
            .game
            .attack
            .second_try
            .filter(|it| may_try_again && attacker.sheet.now(it.0) > 0);
        let may_answer = self.target().is_hero
            && !strike.is_answered
            && !strike.harm.is_empty()
            && strike.damage.harm != Harm::Heal;
        let weapon = &self.attack.weapon;
        let may_be_a_spell = weapon.group == Group::Supernatural
            || matches!(Use::of(weapon), Some(Use::Effect | Use::Healing));
        let is_unpaid = attacker.is_hero && self.place == 0 && !self.attack.is_paid;
        Offers {
            defences: if strike.verdict.is_none() { self.defences() } else { Vec::new() },
            answer: self.rules().answer(self).filter(|_| may_answer),
            second_try: second_try.map(|it| it.1),
            slots: if may_be_a_spell && is_unpaid {
                attacker.sheet.slots_left()
            } else {
                Vec::new()
            },
        }
    }
}
