//! What an attack's damage does to its target, the checks that this calls for, and correcting it.

use super::model::{
    Arena, Attack, AttackError, Call, Correction, Damage, Entry, Fighter, Role, Throw, Thrower,
    Thrown, Verdict,
};
use super::option::Options;
use super::scene::{Scene, refused};
use crate::games::Game;
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::Change;
use crate::games::state::counter::{Counter, MAX_POINTS};
use crate::games::state::harm::{Blow, Harm, Status};
use crate::platform::i18n::{Language, t};

/// The checks that a blow which is dealt by hand would call for, had an attack dealt it.
pub fn calls_after(game: &'static Game, target: Fighter, harm: Harm, amount: i32) -> Vec<Call> {
    let blow = Blow { harm, amount, is_critical: false, is_on_hero: target.is_hero };
    let (attacker, targets) = (&mut Fighter::new(Sheet::blank("", game), false), &mut [target]);
    let arena =
        &mut Arena { game, attacker, targets, thrower: &mut NoDice, language: Language::English };
    let weapon = SheetRoll::new("", amount.to_string(), Purpose::Damage);
    let Ok(attack) = &mut Attack::new(arena, &weapon, Options::default()) else {
        return Vec::new();
    };
    game.attack.rules.land(&mut Scene { attack, arena, place: 0 }, blow).unwrap_or_default()
}

struct NoDice;

impl Thrower for NoDice {
    fn throw(&mut self, _: Throw) -> Result<Thrown, AttackError> {
        Err(AttackError::Refused)
    }
}

impl Scene<'_, '_> {
    pub(super) fn land(&mut self, damage: Damage) {
        let (rules, before) = (self.rules(), self.target().sheet.state.clone());
        let (is_critical, is_on_hero) =
            (self.strike().verdict == Some(Verdict::Critical), self.target().is_hero);
        let amount = match damage.harm {
            Harm::Heal => rules.healing(&self.target().sheet, damage.amount),
            _ => Ok(rules.resist(self, damage.amount)),
        };
        let landed = amount.and_then(|amount| {
            let blow = Blow { harm: damage.harm, amount, is_critical, is_on_hero };
            Ok((self.target().sheet.past_armour(blow), rules.land(self, blow)?))
        });
        let harm = Change::between(&before, &self.target().sheet.state);
        let (reached, calls) = landed.clone().unwrap_or_default();
        let strike = self.strike();
        (strike.damage, strike.reached, strike.calls, strike.harm) = (damage, reached, calls, harm);
        let (language, name) = (self.language(), self.target().sheet.name.clone());
        match landed {
            Err(_) => self.note(t!(language, "attack-unknown-health", name = name)),
            // What armour and resistances leave would tell a foe's numbers.
            Ok(_) if is_on_hero && damage.harm != Harm::Heal => {
                let counts_wounds = self.arena.game.fight_rules().health.counts_wounds();
                self.report(match counts_wounds {
                    true => t!(
                        language,
                        "attack-takes-wounds",
                        name = name,
                        amount = reached,
                        wounds = self.harm_to("Wounds")
                    ),
                    false => t!(language, "attack-takes", name = name, amount = reached),
                })
            }
            Ok(_) => self.report(name),
        }
    }

    /// Says how the target is doing, as far as players may know that.
    fn report(&mut self, lead: String) {
        let (target, language) = (self.target(), self.language());
        let exact = Some(target.sheet.harm_in_words(true, language))
            .filter(|it| target.is_hero && !it.is_empty());
        let health =
            exact.unwrap_or_else(|| target.sheet.status(target.is_hero).in_words(language));
        self.attack.log.push(Entry::Result(format!("{lead}: {health}")));
    }

    /// Takes back what the damage did, and returns what the target was with it.
    fn revert_harm(&mut self) -> Sheet {
        let (harm, harmed) = (std::mem::take(&mut self.strike().harm), self.target().sheet.clone());
        self.strike().calls.clear();
        self.target_mut().sheet.apply(&harm.inverse());
        self.target_mut().sheet.settle();
        harmed
    }

    pub(super) fn correct(&mut self, correction: Correction) -> Result<(), AttackError> {
        let (Damage { amount, harm }, language) = (self.strike().damage, self.language());
        let amount = match correction {
            Correction::Add(more) => amount + more,
            Correction::Roll(dice) => {
                amount
                    + self
                        .roll_dice(
                            Role::Attacker,
                            t!(language, "attack-added"),
                            &dice.notation(),
                            Purpose::Damage,
                        )?
                        .total
            }
            Correction::Halve => amount / 2,
            Correction::Set(amount) => amount,
        }
        .clamp(0, MAX_POINTS);
        let corrected = self.revert_harm();
        let sheet = &self.target().sheet;
        let is_returned =
            |it: &Counter| !it.is_harm && it.counts_down && corrected.used(&it.name) > it.used;
        if let Some(points) = sheet.counters().into_iter().find(is_returned) {
            self.note(t!(language, "attack-points-returned", points = points.in_words(language)));
        }
        let strike = self.strike();
        strike.is_answered = false;
        strike.verdict = strike.verdict.filter(|it| it.hits() == Some(true)).or(Some(Verdict::Hit));
        self.attack.log.push(Entry::Result(t!(language, "attack-corrected", amount = amount)));
        self.land(Damage { amount, harm });
        Ok(())
    }

    pub(super) fn check(&mut self, id: &str) -> Result<(), AttackError> {
        let place =
            self.strike().calls.iter().position(|it| it.id == id).ok_or(AttackError::Stale)?;
        let (call, defender, language): (Call, _, _) =
            (self.strike().calls.remove(place), self.defender(), self.language());
        let before = self.target().sheet.clone();
        let roll = self.rules().roll_for(&call, &before).ok_or(AttackError::Stale)?;
        let adjustment = before.game.against(&roll, Some(call.difficulty));
        let prepared = self
            .prepare(defender, &roll, adjustment, Vec::new())
            .map_err(|error| refused(&roll, error))?;
        let has_passed = self.roll(defender, &roll, &prepared)?.has_passed();
        // Once it has had consequences, the harm stands.
        self.strike().is_answered = true;
        let following = self.rules().after_call(self, &call, has_passed);
        self.strike().calls.extend(following);
        self.target_mut().sheet.settle();
        let target = self.target();
        let changes = if target.is_hero {
            target.sheet.changes_since(&before, language)
        } else {
            target.sheet.conditions_since(&before, language)
        };
        let verdict = t!(
            language,
            "attack-call",
            call = call.in_words(language),
            has_passed = has_passed.to_string()
        );
        self.attack
            .log
            .push(Entry::Result(Vec::from_iter([verdict].into_iter().chain(changes)).join(" · ")));
        Ok(())
    }

    pub(super) fn answer(&mut self) {
        let (label, harmed) = (self.offers().answer, self.revert_harm());
        let before = self.target().sheet.state.clone();
        let calls = self.rules().land_answered(self, &harmed);
        let harm = Change::between(&before, &self.target().sheet.state);
        let strike = self.strike();
        (strike.calls, strike.harm, strike.is_answered) = (calls, harm, true);
        let label = label.map(|it| it(self.language())).unwrap_or_default();
        self.report(format!("{} · {label}", harmed.name));
    }

    /// What the damage has added to one of the target's counters.
    pub fn harm_to(&self, counter: &str) -> i32 {
        self.attack.strikes[self.place].harm.used.get(counter).copied().unwrap_or(0)
    }

    pub fn target_is_dead(&self) -> bool {
        self.target().sheet.status(self.target().is_hero) == Status::Dead
    }
}
