//! What a computer tank does next. It is shown the public board and its own means, and nothing else.

use crate::features::battle::rules::event::Seat;
use crate::features::battle::rules::ring::{self, Ground};
use crate::features::battle::rules::square::{Direction, Square};
use crate::features::battle::rules::view::{Tank, Temperament, View};
use crate::features::battle::rules::{Action, Game, IMPROVEMENT_COST, Jury, pick};
use crate::platform::chance::Chance;

/// What a hunter keeps for the kill while it closes in.
const POUNCE: u32 = 3;
/// What a hoarder sits on until it can kill.
const HOARD: u32 = 6;
/// A hoarder upgrades until its range is this far above the one it started with.
const HOARDERS_UPGRADES: u8 = 2;
/// Nobody goes further than this for a dropped heart or a crate.
const DETOUR: u8 = 2;

/// All that a computer tank knows.
pub struct Situation<'a> {
    view: &'a View,
    own: &'a Tank,
    temperament: Temperament,
    ap: u32,
    /// How many steps and shots it can afford before the next payment.
    moves: u32,
    may_act: bool,
}

impl<'a> Situation<'a> {
    /// Nothing unless a living computer tank has this seat.
    pub fn of(game: &'a Game, seat: Seat) -> Option<Self> {
        let (own, player) = game.player(seat).ok().filter(|(tank, _)| tank.is_alive())?;
        let (ap, left) = (player.ap, game.actions_left(seat).unwrap_or(u32::MAX));
        let (view, temperament) = (game.view(), own.bot?);
        Some(Self { view, own, temperament, ap, moves: ap.min(left), may_act: left > 0 })
    }

    /// Nothing ends the turn.
    pub fn choose(&self, chance: &mut impl Chance) -> Option<Action> {
        if !self.may_act {
            return None;
        }
        if let Some(wreck) = self.view.on_board().find(|wreck| self.own.would_revive(wreck)) {
            return Some(Action::GiveHeart(wreck.seat));
        }
        if self.moves == 0 {
            return None;
        }
        let prey = self.easiest_prey(chance)?;
        if self.cost_of_killing(prey) <= self.moves {
            return self.attack(prey, chance);
        }
        if let Some(step) = self.flee(chance).or_else(|| self.fetch(chance)) {
            return Some(step);
        }
        let can_improve = self.ap >= IMPROVEMENT_COST;
        match self.temperament {
            Temperament::Hunter if self.is_threatened() || self.ap > POUNCE => {
                self.harass(prey, chance)
            }
            Temperament::Hunter => None,
            Temperament::Hoarder if self.is_threatened() && self.is_wounded() => {
                self.harass(prey, chance)
            }
            Temperament::Hoarder if self.ap <= HOARD => None,
            Temperament::Hoarder if self.wants_range() => Some(Action::Upgrade),
            Temperament::Hoarder => self.harass(prey, chance),
            Temperament::Healer
                if can_improve && self.own.hearts <= self.view.outfit.hearts.into() =>
            {
                Some(Action::Heal)
            }
            Temperament::Healer if self.is_threatened() || can_improve => self.harass(prey, chance),
            Temperament::Healer => None,
        }
    }

    fn rivals(&self) -> impl Iterator<Item = &'a Tank> {
        self.view.living().filter(|tank| !tank.sides_with(self.own))
    }

    /// A healer takes a person's last heart only to win.
    fn easiest_prey(&self, chance: &mut impl Chance) -> Option<&'a Tank> {
        let has_mercy = self.temperament == Temperament::Healer && self.rivals().count() > 1;
        let is_spared = |tank: &Tank| has_mercy && tank.bot.is_none() && tank.hearts == 1;
        let prey = self.rivals().filter(|tank| !is_spared(tank));
        best(prey, |tank| (self.cost_of_killing(tank), self.steps_to(tank)), chance)
    }

    fn steps_to(&self, rival: &Tank) -> u32 {
        self.own.square.distance(rival.square).saturating_sub(self.own.range).into()
    }

    fn cost_of_killing(&self, rival: &Tank) -> u32 {
        self.steps_to(rival).saturating_add(rival.hearts)
    }

    fn is_threatened(&self) -> bool {
        self.rivals().any(|rival| rival.reaches(self.own.square))
    }

    fn is_wounded(&self) -> bool {
        self.own.hearts < self.view.outfit.hearts.into()
    }

    fn wants_range(&self) -> bool {
        self.own.range < self.view.outfit.range + HOARDERS_UPGRADES
            && !self.own.covers(self.view.size)
    }

    fn attack(&self, prey: &Tank, chance: &mut impl Chance) -> Option<Action> {
        if self.own.reaches(prey.square) {
            return Some(Action::Shoot(prey.seat));
        }
        self.step_towards(prey.square, chance).or_else(|| {
            // Wrecks can wall a tank in, and a longer range gets it out of any stalemate.
            (self.ap >= IMPROVEMENT_COST && !self.own.covers(self.view.size))
                .then_some(Action::Upgrade)
        })
    }

    /// Attacks without a kill in sight, but saves up rather than roll into range with no shot left.
    fn harass(&self, prey: &Tank, chance: &mut impl Chance) -> Option<Action> {
        let can_save_up = self.moves == self.ap;
        let would_arrive_empty = self.steps_to(prey) == 1 && self.moves == 1 && can_save_up;
        if would_arrive_empty { None } else { self.attack(prey, chance) }
    }

    /// A step out of the ring, if it stands in it.
    fn flee(&self, chance: &mut impl Chance) -> Option<Action> {
        let side = self.view.ring?.unmarked;
        self.step_down(|square| ring::steps_into(side, square, self.view.size), chance)
    }

    /// A step towards a crate nearby, or towards a heart if it is wounded and has the leisure.
    fn fetch(&self, chance: &mut impl Chance) -> Option<Action> {
        let wants_heart = self.is_wounded() && !self.is_threatened();
        let hearts = self.view.hearts.iter().copied().filter(|_| wants_heart);
        let drops = hearts.chain(self.view.crates.iter().map(|it| it.square));
        let distance = |drop: &Square| drop.distance(self.own.square);
        let near =
            drops.filter(|it| distance(it) <= DETOUR && self.view.ground(*it) == Ground::Safe);
        self.step_towards(best(near, distance, chance)?, chance)
    }

    /// It does not go from safe ground into the ring.
    fn step_towards(&self, goal: Square, chance: &mut impl Chance) -> Option<Action> {
        let is_safe = |square| self.view.ground(square) == Ground::Safe;
        let is_barred = |square| is_safe(self.own.square) && !is_safe(square);
        self.step_down(
            |square| if is_barred(square) { u8::MAX } else { square.distance(goal) },
            chance,
        )
    }

    /// Of the steps that shorten a way, one that the fewest rivals can punish.
    fn step_down(&self, way: impl Fn(Square) -> u8, chance: &mut impl Chance) -> Option<Action> {
        let steps = Direction::ALL.into_iter().filter_map(|direction| {
            let to = self.own.square.step(direction, self.view.size)?;
            let is_nearer = way(to) < way(self.own.square);
            (is_nearer && self.view.tank_at(to).is_none()).then_some((direction, to))
        });
        let danger = |&(_, to): &(_, Square)| self.rivals().filter(|it| it.reaches(to)).count();
        best(steps, danger, chance).map(|(direction, _)| Action::Move(direction))
    }
}

/// A juror haunts the strongest rival. Its bonus stays in its team, and goes to a tank like itself,
/// best to the weakest.
pub fn vote(view: &View, jury: Jury, own: &Tank) -> Option<Seat> {
    let choice = match jury {
        Jury::Bonus => {
            let kin = view.living().filter(|tank| tank.team == own.team);
            kin.min_by_key(|tank| (tank.bot != own.bot, tank.hearts))
        }
        Jury::Haunt => {
            let rivals = view.living().filter(|tank| !tank.sides_with(own));
            rivals.max_by_key(|tank| (tank.hearts, tank.range))
        }
        Jury::Off => None,
    };
    choice.map(|tank| tank.seat)
}

/// One of the candidates that cost least.
fn best<T: Copy, Cost: Ord>(
    candidates: impl Iterator<Item = T>,
    cost: impl Fn(&T) -> Cost,
    chance: &mut impl Chance,
) -> Option<T> {
    let mut candidates: Vec<_> = candidates.collect();
    let least = candidates.iter().map(&cost).min()?;
    candidates.retain(|candidate| cost(candidate) == least);
    pick(&candidates, chance)
}
