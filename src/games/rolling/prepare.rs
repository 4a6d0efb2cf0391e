//! Works what was asked for, and the roller's state, into a roll.

use super::modifier::{Effect, Label, Modifier};
use super::{Adjustment, Boosts, RollError, Terms, adjusted, joined, parse};
use crate::dice::check::Kind;
use crate::dice::{self, Base, Outcome, Part, Request, Roll};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::{Dice, SheetRoll};
use crate::games::state::Cost;
use crate::platform::i18n::{Language, t};

/// A roll that is ready to be made.
pub struct Prepared {
    /// Its label is the words that followed the dice in their line.
    pub request: Request,
    /// What a fudge can be limited to.
    pub kind: Option<Kind>,
    boosts: Boosts,
    applied: Vec<Modifier>,
}

impl Sheet {
    pub fn prepare(&self, roll: &SheetRoll, adjustment: Adjustment) -> Result<Prepared, RollError> {
        match roll.dice.parse::<i32>() {
            Ok(_) => Err(RollError::Fixed),
            // The DC of a fireball is what its victims roll against.
            Err(_) if roll.purpose == Purpose::Damage && adjustment.difficulty.is_some() => {
                Err(RollError::Difficulty)
            }
            Err(_) => self.prepare_with(roll, adjustment, Vec::new()),
        }
    }

    /// With `more` modifiers than the state gives. It also takes a fixed number.
    pub fn prepare_with(
        &self,
        roll: &SheetRoll,
        mut adjustment: Adjustment,
        more: Vec<Modifier>,
    ) -> Result<Prepared, RollError> {
        let written = roll.dice.request().map_err(|error| RollError::Dice(error.clone()))?;
        self.admit(roll, adjustment.boosts)?;
        let mut modifiers = self.modifiers(roll, adjustment.boosts);
        modifiers.extend(more);
        if let Some(cause) = modifiers.iter().find(|it| it.effect == Effect::Fails) {
            return Err(RollError::Fails(cause.clone()));
        }
        if let Some(spell) = self.game.state.rules.spell(roll) {
            match self.cost_of(roll).filter(|it| !self.can_pay(it)) {
                // The table may have changed the cost, so this gets no verdict.
                Some(_) => modifiers.push(Modifier::new(TOO_FEW_POINTS, Effect::Reminder)),
                None => {
                    adjustment.difficulty = adjustment
                        .difficulty
                        .or(roll.breakdown().and_then(|it| it.target))
                        .or(spell.difficulty)
                }
            }
        }
        let (request, applied) = match written.single() {
            Some(_) => self.one_roll(roll, written, adjustment, modifiers)?,
            None => self.several_rolls(roll, written, adjustment, modifiers)?,
        };
        // The parser refuses what the limits forbid, which a change can have led to.
        let is_as_written = request.parts == written.parts && request.check == written.check;
        let parts = if is_as_written { request.parts } else { parse(&request.notation())?.parts };
        let kind = roll.purpose.kind();
        let request = Request {
            label: written.label.clone(),
            check: request.check,
            kind: kind.filter(|_| self.game.rules.naturals_decide_attacks()),
            ..Request::of(parts)
        };
        Ok(Prepared { request, kind, boosts: adjustment.boosts, applied })
    }

    pub fn can_pay(&self, cost: &Cost) -> bool {
        self.counter(&cost.counter).is_none_or(|it| !it.counts_down || it.now >= cost.amount)
    }

    /// A sheet without that counter pays nothing.
    pub fn pay(&mut self, cost: &Cost) {
        if self.counter(&cost.counter).is_some() {
            self.game.state.rules.track(self, &cost.counter, cost.amount);
        }
    }

    pub fn spend(&mut self, counter: &str, amount: i32) {
        self.pay(&Cost { counter: counter.into(), amount });
    }

    /// Pays for a roll's options, and applies what its result does to the roller, if they see it.
    pub fn after_roll(&mut self, roll: &SheetRoll, boosts: Boosts, seen: Option<&Outcome>) {
        costs_of(boosts).for_each(|cost| self.pay(&cost));
        if let Some(outcome) = seen {
            self.game.state.rules.after_roll(self, roll, outcome);
        }
        self.settle();
    }

    fn admit(&self, roll: &SheetRoll, boosts: Boosts) -> Result<(), RollError> {
        let options = roll.breakdown().map_or(&[][..], |it| self.game.ruling(it.base).options);
        for boost in boosts.iter() {
            if !options.contains(boost) {
                return Err(RollError::Boost(boost));
            } else if let Some(rival) =
                boosts.iter().find(|it| it.group == boost.group && *it != boost)
            {
                return Err(RollError::Boosts(boost, rival));
            }
        }
        costs_of(boosts)
            .find(|it| !self.can_pay(it))
            .map_or(Ok(()), |it| Err(RollError::CannotPay(it.counter)))
    }

    /// The game's, and then those of the player's own conditions.
    fn modifiers(&self, roll: &SheetRoll, boosts: Boosts) -> Vec<Modifier> {
        let rules = self.game.state.rules;
        let own =
            self.state.conditions.iter().filter(|_| !rules.is_flat(roll)).filter_map(|condition| {
                let bonus = condition
                    .bonus
                    .as_ref()
                    .filter(|it| it.on.iter().any(|on| on.covers(roll.purpose)))?;
                let effect = bonus
                    .amount
                    .parse()
                    .map_or_else(|_| Effect::Dice(bonus.amount.clone()), Effect::Number);
                Some(Modifier::new(Label::Own(condition.name.clone()), effect))
            });
        let is_hindered = roll.purpose != Purpose::Damage && !rules.is_flat(roll);
        let of_the_game =
            if is_hindered { rules.modifiers(self, roll, boosts) } else { Vec::new() };
        of_the_game.into_iter().chain(own).collect()
    }

    /// Returns the modifiers that had an effect with the request.
    fn one_roll(
        &self,
        roll: &SheetRoll,
        written: &Request,
        Adjustment { modifier, difficulty, boosts, dice }: Adjustment,
        mut modifiers: Vec<Modifier>,
    ) -> Result<(Request, Vec<Modifier>), RollError> {
        let breakdown = roll.breakdown();
        let pool = written
            .single()
            .filter(|it| roll.purpose != Purpose::Damage && (*it).clone().resized(0).is_some());
        if breakdown.is_none() {
            // A sum such as `Luck: 2d6` is no check of the game's, and a game's rules pass it by.
            let is_a_check = pool.is_some()
                || matches!(roll.purpose, Purpose::Attack | Purpose::Defence | Purpose::Damage);
            let takes_numbers = adjusted(written, 1, None).is_ok();
            modifiers.retain(|it| {
                takes_numbers
                    && !matches!(it.effect, Effect::Advantage | Effect::Disadvantage)
                    && (is_a_check || matches!(it.label, Label::Own(_)))
            });
        }
        let sign = if self.game.plus_is_harder_on(roll) { -1 } else { 1 };
        let ease = sign * modifier + modifiers.iter().map(Modifier::amount).sum::<i32>();
        let mut request = match (breakdown, pool.and_then(|it| it.clone().resized(ease))) {
            (Some(breakdown), _) => {
                let has = |effect| modifiers.iter().any(|it| it.effect == effect);
                let (has_advantage, has_disadvantage) =
                    (has(Effect::Advantage), has(Effect::Disadvantage));
                let terms = Terms {
                    ease,
                    has_advantage,
                    has_disadvantage,
                    difficulty,
                    boosts,
                    purpose: roll.purpose,
                    sheet: self,
                };
                self.game.ruling(breakdown.base).rules.adjust(&breakdown, &terms)?
            }
            // A test's pool gains dice, where a bonus would be hits.
            (None, Some(pool)) => adjusted(&pool.into(), 0, difficulty)?,
            (None, None) => adjusted(written, ease, difficulty)?,
        };
        let is_a_sum = pool.is_none() && !request.check.is_some_and(|it| it.counts_points());
        modifiers.retain(|it| match &it.effect {
            Effect::Dice(dice) => is_a_sum && add_dice(&mut request.parts[0].roll, dice),
            _ => true,
        });
        let has_all = dice.terms().all(|it| is_a_sum && add_dice(&mut request.parts[0].roll, &it));
        has_all.then_some((request, modifiers)).ok_or(RollError::Modifier)
    }

    /// The state acts on each roll of the line that is a check. What is asked for fits none of them.
    fn several_rolls(
        &self,
        roll: &SheetRoll,
        written: &Request,
        Adjustment { modifier, difficulty, dice, .. }: Adjustment,
        modifiers: Vec<Modifier>,
    ) -> Result<(Request, Vec<Modifier>), RollError> {
        if !dice.is_empty() {
            return Err(RollError::Modifier);
        }
        let (mut request, mut applied) = (adjusted(written, modifier, difficulty)?, Vec::new());
        for part in request.parts.iter_mut().filter(|_| !modifiers.is_empty()) {
            let single = Request {
                check: written.check,
                ..Request::of(vec![Part::once(part.roll.clone())])
            };
            let one = SheetRoll { dice: Dice::from(&single), ..roll.clone() };
            let Some(base) = one.breakdown().map(|it| it.base) else { continue };
            let (made, had_effect) =
                self.one_roll(&one, &single, Adjustment::default(), modifiers.clone())?;
            part.roll = match base {
                // As a check it would be a plain d20, and lose its marks in a list.
                Base::Ilaris { combat: true } => {
                    let ease = had_effect.iter().map(Modifier::amount).sum();
                    let mut eased = part.roll.clone().eased(ease).ok_or(RollError::Modifier)?;
                    for modifier in &had_effect {
                        if let Effect::Dice(dice) = &modifier.effect {
                            add_dice(&mut eased, dice);
                        }
                    }
                    eased
                }
                _ => made.parts[0].roll.clone(),
            };
            (request.check, applied) = (written.check.and(made.check), had_effect);
        }
        Ok((request, applied))
    }
}

const TOO_FEW_POINTS: Label = Label::Words(|language| t!(language, "state-too-few-points"));

fn costs_of(boosts: Boosts) -> impl Iterator<Item = Cost> {
    boosts
        .iter()
        .filter_map(|it| it.cost)
        .map(|(counter, amount)| Cost { counter: counter.into(), amount })
}

/// Returns whether the roll is of a kind that takes further dice.
fn add_dice(roll: &mut Roll, signed: &str) -> bool {
    let more = dice::parse_strictly(signed.trim_start_matches(['+', '-'])).ok();
    let changed = more.and_then(|it| roll.clone().with_dice(it.single()?, signed.starts_with('-')));
    changed.map(|changed| *roll = changed).is_some()
}

impl Prepared {
    /// The request under a label that names all that changed it: `Alrik · Klettern · wounds -4`.
    pub fn labelled(&self, before: &[&str], after: &[&str], language: Language) -> Request {
        let modifiers = self.applied.iter().map(|it| it.in_words(language));
        let changes =
            Vec::from_iter(modifiers.chain(self.boosts.iter().map(|it| (it.label)(language))));
        let middle = changes.iter().chain(&self.request.label).map(String::as_str);
        let label = joined(before.iter().copied().chain(middle).chain(after.iter().copied()));
        Request { label: (!label.is_empty()).then_some(label), ..self.request.clone() }
    }
}
