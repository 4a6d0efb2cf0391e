//! What a living player can do. One check both judges an action and enables its button.

use std::num::NonZeroU32;

use jiff::Timestamp;

use super::step::Step;
use super::{BASIC_COST, Fact, Game, IMPROVEMENT_COST, Record, Refusal, Secret};
use crate::features::battle::rules::event::{Event, Seat};
use crate::features::battle::rules::square::{Direction, Square};
use crate::features::battle::rules::view::{MAX_RANGE, Tank};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Shoot(Seat),
    Push(Seat, Direction),
    Heal,
    Upgrade,
    /// With how much. It is the only action that is secret.
    GiveAp(Seat, NonZeroU32),
    /// Refused when it is the giver's last.
    GiveHeart(Seat),
    /// Gives a heart even if it is the giver's last.
    Sacrifice(Seat),
}

impl Action {
    pub fn cost(self) -> u32 {
        match self {
            Self::Move(_) | Self::Shoot(_) | Self::Push(..) => BASIC_COST,
            Self::GiveAp(_, ap) => ap.get(),
            Self::Heal | Self::Upgrade => IMPROVEMENT_COST,
            Self::GiveHeart(_) | Self::Sacrifice(_) => 0,
        }
    }
}

impl Game {
    /// Whether [`Self::act`] would succeed.
    pub fn check(&self, seat: Seat, action: Action, now: Timestamp) -> Result<(), Refusal> {
        self.judge(seat, action, now).map(drop)
    }

    /// The game must have been settled up to `now`.
    pub fn act(
        &mut self,
        seat: Seat,
        action: Action,
        now: Timestamp,
    ) -> Result<Vec<Record>, Refusal> {
        let fact = self.judge(seat, action, now)?;
        Ok(self.step(now, |step| match fact {
            Fact::Public(event) => step.play_out(event),
            Fact::Secret(secret) => step.conceal(secret),
        }))
    }

    /// Whether a player may do anything at all, whatever it costs.
    pub fn check_ready(&self, seat: Seat, now: Timestamp) -> Result<(), Refusal> {
        self.ensure_running()?;
        if !self.player(seat)?.0.is_alive() {
            return Err(Refusal::Dead);
        }
        let ceasefire = self.settings().schedule.ceasefire_until(now);
        ceasefire.map_or(Ok(()), |until| Err(Refusal::Ceasefire { until }))
    }

    /// How many public actions a player has until the next payment, if the game limits them.
    pub fn actions_left(&self, seat: Seat) -> Option<u32> {
        let (limit, (_, player)) = (self.settings().action_limit?, self.player(seat).ok()?);
        Some(u32::from(limit).saturating_sub(player.actions_in_period))
    }

    pub(super) fn check_limit(&self, seat: Seat) -> Result<(), Refusal> {
        let reached = self.settings().action_limit.filter(|_| self.actions_left(seat) == Some(0));
        reached.map_or(Ok(()), |limit| Err(Refusal::ActionLimit { limit }))
    }

    /// Another player with a tank on the board, living or dead.
    pub(super) fn other(&self, seat: Seat, target: Seat) -> Result<&Tank, Refusal> {
        if target == seat {
            return Err(Refusal::TargetIsSelf);
        }
        self.player(target).map(|(tank, _)| tank).or(Err(Refusal::TargetNotPlaying))
    }

    /// The fact that the action would be, before its consequences.
    fn judge(&self, by: Seat, action: Action, now: Timestamp) -> Result<Fact, Refusal> {
        self.check_ready(by, now)?;
        let (tank, player) = self.player(by)?;
        if !matches!(action, Action::GiveAp(..)) {
            self.check_limit(by)?;
        }
        if player.ap < action.cost() {
            return Err(Refusal::TooFewAp { cost: action.cost(), balance: player.ap });
        }
        let in_range = |target| {
            let other = self.other(by, target)?;
            tank.reaches(other.square).then_some(other).ok_or(Refusal::OutOfRange(target))
        };
        let event = match action {
            Action::Move(direction) => {
                let to = self.free_neighbour(tank.square, direction)?;
                Event::Moved { seat: by, from: tank.square, to }
            }
            Action::Shoot(target) if self.other(by, target)?.is_friend_of(tank) => {
                return Err(Refusal::TargetIsFriend(target));
            }
            Action::Shoot(target) if in_range(target)?.is_alive() => Event::Shot { by, target },
            Action::Shoot(target) => return Err(Refusal::TargetDead(target)),
            Action::Push(target, direction) => {
                let from = in_range(target)?.square;
                Event::Pushed { by, target, from, to: self.free_neighbour(from, direction)? }
            }
            Action::Heal => Event::Healed { seat: by },
            Action::Upgrade if tank.range >= MAX_RANGE => return Err(Refusal::RangeAtMaximum),
            Action::Upgrade => Event::Upgraded { seat: by, range: tank.range + 1 },
            Action::GiveAp(target, ap) => {
                in_range(target)?;
                return Ok(Fact::Secret(Secret::ApGiven { by, target, ap: ap.get() }));
            }
            Action::GiveHeart(target) | Action::Sacrifice(target) => {
                in_range(target)?;
                if tank.hearts == 1 && action != Action::Sacrifice(target) {
                    return Err(Refusal::LastHeart { target });
                }
                Event::HeartGiven { by, target }
            }
        };
        Ok(Fact::Public(event))
    }

    fn free_neighbour(&self, from: Square, direction: Direction) -> Result<Square, Refusal> {
        let to = from.step(direction, self.view().size).ok_or(Refusal::OffBoard)?;
        self.view().tank_at(to).map_or(Ok(to), |tank| Err(Refusal::Occupied { by: tank.seat }))
    }
}

impl Step<'_> {
    /// Publishes an action and what follows from it.
    fn play_out(&mut self, event: Event) {
        self.publish(event.clone());
        match event {
            Event::Moved { seat, to, .. } | Event::Pushed { target: seat, to, .. } => {
                self.pick_up(seat, to)
            }
            Event::Shot { by, target } => self.note_death(target, Some(by)),
            Event::HeartGiven { by, target } => {
                self.note_revival(target);
                self.note_death(by, None);
            }
            _ => {}
        }
    }

    /// For a tank or wreck that has just come onto a square.
    fn pick_up(&mut self, seat: Seat, square: Square) {
        if let Some(contents) = self.game.view().crate_at(square) {
            self.publish(Event::CrateFound { seat, square, contents });
        }
        if self.game.view().hearts.contains(&square) {
            self.publish(Event::HeartFound { seat, square });
            self.note_revival(seat);
        }
    }

    /// For a player who has just gained a heart.
    fn note_revival(&mut self, seat: Seat) {
        if !self.living_before.contains(&seat) {
            self.publish(Event::Revived { seat });
        }
    }

    /// For a player who has just lost a heart.
    fn note_death(&mut self, seat: Seat, killer: Option<Seat>) {
        let Ok((tank, player)) = self.game.player(seat) else { return };
        if tank.is_alive() {
            return;
        }
        let ap = self.game.settings().loot.of(player.ap);
        self.publish(Event::Died { seat, killer });
        if let Some(by) = killer {
            self.conceal(Secret::Looted { by, target: seat, ap });
        }
    }
}
