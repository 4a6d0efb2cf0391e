//! Computer tanks: when each takes its turn. `tactics` decides what it does.
//!
//! They play through [`Game::act`] and [`Game::vote`], as people do.

mod tactics;
#[cfg(test)]
mod tests;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::tactics::Situation;
use super::rules::event::{Event, Seat};
use super::rules::{Game, Record};
use super::schedule::later;
use crate::platform::chance::Chance;

/// Bounds the work and the lines of one turn, however much AP downtime has piled up.
const MAX_ACTIONS_IN_A_TURN: usize = 60;

/// The computer tanks that have yet to act in this period.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Turns(Vec<Turn>);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Turn {
    seat: Seat,
    /// Absent during a pause, and when the rest of the period is a ceasefire.
    at: Option<Timestamp>,
}

impl Turns {
    /// When the next computer tank acts.
    pub fn due(&self) -> Option<Timestamp> {
        self.0.iter().filter_map(|turn| turn.at).min()
    }

    /// Lets the next thing happen that is due by `now`: a turn, or else what the clock brings.
    /// Call it until it gives nothing, and pass each step's records to [`Self::follow`].
    ///
    /// Periods that are paid together after downtime have one turn between them, since the people
    /// could not play either.
    pub fn advance(
        &mut self,
        game: &mut Game,
        now: Timestamp,
        chance: &mut impl Chance,
    ) -> Option<Vec<Record>> {
        let Some(at) = self.due().filter(|&at| at <= now) else {
            return Some(game.settle(now, chance)).filter(|records| !records.is_empty());
        };
        let next = self.0.iter().position(|turn| turn.at == Some(at))?;
        Some(take_turn(game, self.0.remove(next).seat, at, chance))
    }

    /// Takes note of a step that has just changed the game.
    pub fn follow(&mut self, game: &Game, records: &[Record], chance: &mut impl Chance) {
        for record in records {
            match record.public() {
                Some(
                    Event::Started { .. } | Event::Distributed { .. } | Event::ExtraDistributed,
                ) => {
                    let bots = game.view().on_board().filter(|tank| tank.bot.is_some());
                    self.0 = bots.map(|tank| Turn { seat: tank.seat, at: None }).collect();
                    self.draw_moments(game, record.at, chance);
                }
                Some(Event::Paused { .. } | Event::Resumed) => {
                    self.draw_moments(game, record.at, chance);
                }
                Some(Event::Replaced { seat } | Event::Kicked { seat }) => {
                    self.0.retain(|turn| turn.seat != *seat);
                }
                Some(Event::Ended { .. }) => self.0.clear(),
                _ => {}
            }
        }
    }

    /// Every second of the period's rest that is outside the quiet hours is as likely as the next.
    fn draw_moments(&mut self, game: &Game, from: Timestamp, chance: &mut impl Chance) {
        if self.0.is_empty() {
            return;
        }
        let from = later(from, SignedDuration::from_secs(1));
        let open = game.settings().schedule.open_hours(from..game.due().unwrap_or(from));
        let seconds = open.iter().map(|hours| hours.end.duration_since(hours.start).as_secs());
        let total = u32::try_from(seconds.clone().sum::<i64>()).unwrap_or(u32::MAX);
        for turn in &mut self.0 {
            let mut wait = i64::from(chance.roll(total)) - 1;
            turn.at = open.iter().zip(seconds.clone()).find_map(|(hours, length)| {
                wait -= length;
                (wait < 0).then(|| later(hours.start, SignedDuration::from_secs(wait + length)))
            });
        }
    }
}

/// All that a computer tank does in one go: its actions while it lives, or its vote.
pub fn take_turn(
    game: &mut Game,
    seat: Seat,
    at: Timestamp,
    chance: &mut impl Chance,
) -> Vec<Record> {
    let Ok((tank, player)) = game.player(seat) else { return Vec::new() };
    if !tank.is_alive() {
        let choice = tactics::vote(game.view(), game.settings().jury, tank);
        let is_new = choice != player.vote;
        return is_new.then(|| game.vote(seat, choice, at).ok()).flatten().unwrap_or_default();
    }
    let act = |_| {
        let action = Situation::of(game, seat)?.choose(chance)?;
        game.act(seat, action, at).ok()
    };
    (0..MAX_ACTIONS_IN_A_TURN).map_while(act).flatten().collect()
}
