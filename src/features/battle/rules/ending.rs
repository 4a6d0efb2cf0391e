//! Ways out: of the game for one player, and of the war for all. And who ranks where afterwards.

use jiff::Timestamp;

use super::step::Step;
use super::{Game, Record, Refusal};
use crate::features::battle::rules::event::{Ending, Event, Seat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    /// From 1. The winners share the first.
    pub place: usize,
    pub seat: Seat,
    pub has_won: bool,
    pub kills: u32,
    pub ap: u32,
}

impl Game {
    pub fn kick(&mut self, seat: Seat, now: Timestamp) -> Result<Vec<Record>, Refusal> {
        self.ensure_not_over()?;
        self.player(seat).or(Err(Refusal::TargetNotPlaying))?;
        Ok(self.step(now, |step| step.publish(Event::Kicked { seat })))
    }

    pub fn forfeit(&mut self, seat: Seat, now: Timestamp) -> Result<Vec<Record>, Refusal> {
        self.ensure_not_over()?;
        self.player(seat)?;
        Ok(self.step(now, |step| step.publish(Event::Forfeited { seat })))
    }

    /// Hands a tank to another person, with its hearts and AP but without its kills, vote or offer.
    pub fn replace(&mut self, seat: Seat, now: Timestamp) -> Result<Vec<Record>, Refusal> {
        self.ensure_not_over()?;
        self.player(seat).or(Err(Refusal::TargetNotPlaying))?;
        Ok(self.step(now, |step| step.publish(Event::Replaced { seat })))
    }

    /// Ends the game now, and the living tie.
    pub fn finish(&mut self, now: Timestamp) -> Result<Vec<Record>, Refusal> {
        self.end(Ending::Finished, now)
    }

    /// Ends the game for a reason that lies outside its rules.
    pub fn end(&mut self, ending: Ending, now: Timestamp) -> Result<Vec<Record>, Refusal> {
        self.ensure_not_over()?;
        Ok(self.step(now, |step| step.publish(Event::Ended { ending })))
    }

    /// Best first. They reveal everyone's AP, so there are none before the end.
    pub fn standings(&self) -> Option<Vec<Standing>> {
        self.ending()?;
        let winners: Vec<_> = self.view().winners().map(|tank| tank.seat).collect();
        let everyone = self.living_seats().chain(self.fallen().iter().rev().copied());
        let ranked = winners.iter().copied().chain(everyone.filter(|seat| !winners.contains(seat)));
        let standings = ranked.zip(1..).filter_map(|(seat, position)| {
            let (tank, player) = self.players().nth(seat.index())?;
            let has_won = winners.contains(&seat);
            let place = match (has_won, tank.is_alive()) {
                (true, _) => 1,
                (false, true) => winners.len() + 1,
                (false, false) => position,
            };
            Some(Standing { place, seat, has_won, kills: player.kills, ap: player.ap })
        });
        Some(standings.collect())
    }

    /// Whether no person can still win. Never true of a game that computer tanks play among themselves.
    fn has_lost_its_people(&self) -> bool {
        let view = self.view();
        let mut people = view.tanks.iter().filter(|tank| tank.bot.is_none()).peekable();
        people.peek().is_some()
            && people.all(|person| {
                person.removed
                    || !view.living().any(|it| it.sides_with(person) || it.would_revive(person))
            })
    }
}

impl Step<'_> {
    /// Ends the game if it is decided.
    pub(super) fn conclude(&mut self) {
        if self.game.ending().is_some() {
            return;
        }
        if self.game.view().is_decided() {
            let has_teams = self.game.settings().teams.is_some();
            let ending = if has_teams { Ending::LastTeam } else { Ending::LastAlive };
            self.publish(Event::Ended { ending });
        } else if self.game.has_lost_its_people() {
            self.publish(Event::Ended { ending: Ending::NoPeople });
        } else {
            self.weigh_truce();
        }
    }
}
