//! A started game: its state, and how each record changes it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Fact, GameSettings, Record, Refusal, Secret, bot_names};
use crate::features::battle::rules::event::{Contents, Ending, Event, PauseCause, Seat};
use crate::features::battle::rules::square::Square;
use crate::features::battle::rules::teams::Team;
use crate::features::battle::rules::view::{CRATE_AP, Tank, View};
use crate::features::battle::schedule::Clock;

/// A truce waits for so many payments after it has called the sleepers. The first may come at once,
/// so it takes two to make a whole period.
const PAYMENTS_FOR_SLEEPERS: u8 = 2;
/// The AP for a move, a shot or a push.
pub const BASIC_COST: u32 = 1;
/// The AP for healing or an upgrade.
pub const IMPROVEMENT_COST: u32 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    settings: GameSettings,
    view: View,
    /// In seat order.
    players: Vec<Player>,
    /// The dead and the removed, in the order they fell.
    fallen: Vec<Seat>,
    clock: Clock,
    ending: Option<Ending>,
    /// The payments that have moved the ring on since the start, or since it was last marked.
    #[serde(default)]
    payments_since_mark: u32,
    /// For how many more payments a truce waits, once the sleepers have been called to it.
    truce_waits: Option<u8>,
}

/// What the board does not show about a player.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub ap: u32,
    pub vote: Option<Seat>,
    /// How often they have acted or been pushed. A button that carries an older count is stale.
    pub actions: u32,
    /// Those of whoever holds the tank now.
    pub kills: u32,
    pub offers_truce: bool,
    /// Their public actions since the last payment.
    #[serde(default)]
    pub actions_in_period: u32,
    /// The periods that they have missed while someone played. Only a game with sleepers counts them.
    #[serde(default)]
    pub idle_payments: u32,
}

impl Game {
    /// A game about to begin, and the record that says so. Players are given in seat order,
    /// the computer tanks last.
    pub fn open(
        settings: GameSettings,
        size: u8,
        players: impl IntoIterator<Item = (String, Square)>,
        now: Timestamp,
    ) -> (Self, Record) {
        let mut view = View { outfit: settings.outfit, ..View::opening(size, players) };
        let started =
            Event::Started { squares: view.tanks.iter().map(|tank| tank.square).collect() };
        view.apply(&started);
        let people = view.tanks.len().saturating_sub(settings.bots.into());
        for (tank, (_, temperament)) in
            view.tanks[people..].iter_mut().zip(bot_names::bots(settings.bots))
        {
            tank.bot = Some(temperament);
        }
        let player = Player { ap: settings.outfit.ap.into(), ..Player::default() };
        let game = Self {
            clock: Clock::start(&settings.schedule, now),
            players: vec![player; view.tanks.len()],
            fallen: Vec::new(),
            ending: None,
            payments_since_mark: 0,
            truce_waits: None,
            settings,
            view,
        };
        (game, Record { at: now, fact: Fact::Public(started) })
    }

    /// Puts the tanks of a game that has just been opened into teams, in seat order.
    pub fn with_teams(mut self, teams: impl IntoIterator<Item = Option<Team>>) -> Self {
        self.view.tanks.iter_mut().zip(teams).for_each(|(tank, team)| tank.team = team);
        self
    }

    pub fn settings(&self) -> &GameSettings {
        &self.settings
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Someone who has a tank on the board, living or dead.
    pub fn player(&self, seat: Seat) -> Result<(&Tank, &Player), Refusal> {
        let tank = self.view.tank(seat).filter(|tank| !tank.removed);
        tank.zip(self.players.get(seat.index())).ok_or(Refusal::NotPlaying)
    }

    pub fn pause(&mut self, cause: PauseCause, now: Timestamp) -> Result<Vec<Record>, Refusal> {
        self.ensure_running()?;
        Ok(self.step(now, |step| step.publish(Event::Paused { cause })))
    }

    pub fn resume(&mut self, now: Timestamp) -> Result<Vec<Record>, Refusal> {
        self.ensure_not_over()?;
        self.clock.paused().ok_or(Refusal::NotPaused)?;
        Ok(self.step(now, |step| step.publish(Event::Resumed)))
    }

    /// An empty name forgets the player. No rule looks at names, so the game is otherwise the same.
    pub fn rename(&mut self, seat: Seat, name: String) {
        self.view.rename(seat, name);
    }

    /// Makes a record take effect. Applied in order to a game just opened, they rebuild it.
    pub fn apply(&mut self, record: &Record) {
        match &record.fact {
            Fact::Public(event) => {
                self.view.apply(event);
                self.apply_event(event, record.at);
            }
            Fact::Secret(secret) => self.apply_secret(secret),
        }
    }

    pub(super) fn players(&self) -> impl Iterator<Item = (&Tank, &Player)> {
        self.view.tanks.iter().zip(&self.players)
    }

    pub(super) fn living_seats(&self) -> impl Iterator<Item = Seat> {
        self.view.living().map(|tank| tank.seat)
    }

    pub(super) fn fallen(&self) -> &[Seat] {
        &self.fallen
    }

    /// The AP of a player's friends, living or dead. Only that player may be shown this.
    pub fn ap_of_friends(&self, seat: Seat) -> Vec<(Seat, u32)> {
        let Ok((own, _)) = self.player(seat) else { return Vec::new() };
        let friends = self.players().filter(|(tank, _)| !tank.removed && tank.is_friend_of(own));
        friends.map(|(tank, player)| (tank.seat, player.ap)).collect()
    }

    pub(super) fn payments_since_mark(&self) -> u32 {
        self.payments_since_mark
    }

    pub(super) fn truce_waits(&self) -> Option<u8> {
        self.truce_waits
    }

    pub fn ensure_not_over(&self) -> Result<(), Refusal> {
        self.ending.map_or(Ok(()), |_| Err(Refusal::Over))
    }

    pub(super) fn ensure_running(&self) -> Result<(), Refusal> {
        self.ensure_not_over()?;
        self.clock.paused().map_or(Ok(()), |cause| Err(Refusal::Paused(cause)))
    }

    fn apply_event(&mut self, event: &Event, at: Timestamp) {
        self.truce_waits = truce_waits_after(event, self.truce_waits);
        let cadence = &self.settings.schedule.cadence;
        match *event {
            Event::Moved { seat: by, .. } | Event::Shot { by, .. } => {
                self.charge_openly(by, BASIC_COST)
            }
            Event::Pushed { by, target, .. } => {
                self.charge_openly(by, BASIC_COST);
                // Their arrows would now lead somewhere else.
                self.charge(target, 0);
            }
            Event::Healed { seat } | Event::Upgraded { seat, .. } => {
                self.charge_openly(seat, IMPROVEMENT_COST);
            }
            Event::HeartGiven { by, .. } => self.charge_openly(by, 0),
            Event::Died { seat, killer } => {
                self.fallen.push(seat);
                if let Some(killer) = killer {
                    self.change(killer, |player| player.kills = player.kills.saturating_add(1));
                }
            }
            Event::BurnedOut { seat } => self.fallen.push(seat),
            Event::CrateFound { seat, contents: Contents::Ap, .. } => self.credit(seat, CRATE_AP),
            Event::RingMarked { .. } => self.payments_since_mark = 0,
            Event::Revived { seat } => self.fallen.retain(|&fallen| fallen != seat),
            Event::Kicked { seat } | Event::Forfeited { seat } => {
                // The dead keep their place, or forfeiting would be a way to climb the standings.
                if !self.fallen.contains(&seat) {
                    self.fallen.push(seat);
                }
                self.change(seat, |player| (player.ap, player.vote) = (0, None));
            }
            Event::TruceOffered { seat } => self.change(seat, |player| player.offers_truce = true),
            Event::TruceWithdrawn { seat } => {
                self.change(seat, |player| player.offers_truce = false);
            }
            Event::TruceLapsed => self.players.iter_mut().for_each(|it| it.offers_truce = false),
            Event::Replaced { seat } => {
                self.charge(seat, 0);
                self.change(seat, |it| {
                    (it.vote, it.offers_truce, it.idle_payments, it.kills) = (None, false, 0, 0)
                });
            }
            Event::Distributed { .. } => {
                self.clock.mark_paid(cadence, at);
                self.payments_since_mark =
                    self.payments_since_mark.saturating_add(self.moves_ring(at).into());
                self.begin_period(self.was_attended());
            }
            Event::ExtraDistributed => self.begin_period(false),
            Event::Paused { cause } => self.clock.pause(cause, at),
            Event::Resumed => self.clock.resume(cadence, at),
            Event::Ended { ending } => self.ending = Some(ending),
            Event::Started { .. }
            | Event::HeartDropped { .. }
            | Event::HeartFound { .. }
            | Event::CrateDropped { .. }
            | Event::CrateFound { .. }
            | Event::RingLit
            | Event::Burned { .. }
            | Event::TruceCalled { .. }
            | Event::FellAsleep { .. }
            | Event::Woke { .. } => {}
        }
    }

    fn apply_secret(&mut self, secret: &Secret) {
        match *secret {
            Secret::ApGiven { by, target, ap } => {
                self.charge(by, ap);
                self.credit(target, ap);
            }
            Secret::Attended { seat } => self.change(seat, |player| player.idle_payments = 0),
            Secret::Looted { by, target, ap } => {
                self.change(target, |player| player.ap = 0);
                self.credit(by, ap);
            }
            Secret::Voted { by, target } => self.change(by, |player| player.vote = target),
            Secret::Paid { periods, ref shares } => {
                for share in shares {
                    self.credit(share.seat, share.ap.saturating_mul(periods));
                }
            }
        }
    }

    fn begin_period(&mut self, counts_towards_sleep: bool) {
        let idled = u32::from(counts_towards_sleep && self.settings.idle_after.is_some());
        for (tank, player) in self.view.tanks.iter().zip(&mut self.players) {
            player.actions_in_period = 0;
            if tank.bot.is_none() {
                player.idle_payments = player.idle_payments.saturating_add(idled);
            }
        }
    }

    /// Books an action that counts towards the limit.
    fn charge_openly(&mut self, seat: Seat, ap: u32) {
        self.charge(seat, ap);
        self.change(seat, |player| {
            player.actions_in_period = player.actions_in_period.saturating_add(1)
        });
    }

    /// Takes AP from a player, and makes their controls stale.
    fn charge(&mut self, seat: Seat, ap: u32) {
        self.change(seat, |player| {
            player.ap = player.ap.saturating_sub(ap);
            player.actions = player.actions.wrapping_add(1);
        });
    }

    fn credit(&mut self, seat: Seat, ap: u32) {
        self.change(seat, |player| player.ap = player.ap.saturating_add(ap));
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Player)) {
        if let Some(player) = self.players.get_mut(seat.index()) {
            change(player);
        }
    }
}

/// For how many payments a truce waits after an event. A new sleeper needs a new call.
fn truce_waits_after(event: &Event, waits: Option<u8>) -> Option<u8> {
    match event {
        Event::TruceCalled { .. } => Some(PAYMENTS_FOR_SLEEPERS),
        Event::Distributed { .. } => waits.map(|payments| payments.saturating_sub(1)),
        Event::FellAsleep { .. }
        | Event::TruceWithdrawn { .. }
        | Event::TruceLapsed
        | Event::Replaced { .. } => None,
        _ => waits,
    }
}
