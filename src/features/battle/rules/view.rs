//! The board as anyone may see it. It holds no AP and no votes, so nothing drawn from it can leak them.

use serde::{Deserialize, Serialize};

use super::event::{Contents, Ending, Event, Seat};
use super::ring::{Ground, Ring};
use super::square::Square;
use super::teams::Team;

pub const MAX_RANGE: u8 = 20;
/// What a crate of AP holds.
pub const CRATE_AP: u32 = 3;
/// A healer gives a heart away only while it has this many.
const HEARTS_TO_SHARE: u32 = 3;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The board has this many columns and as many rows.
    pub size: u8,
    /// One for each seat, in order. Removed tanks stay listed, so labels and colours never shift.
    pub tanks: Vec<Tank>,
    /// Hearts that lie on the board, waiting to be picked up.
    pub hearts: Vec<Square>,
    #[serde(default)]
    pub outfit: Outfit,
    #[serde(default)]
    pub crates: Vec<Crate>,
    /// Absent until the first ring is marked.
    pub ring: Option<Ring>,
    /// The game has ended without a winner.
    #[serde(default)]
    pub is_called_off: bool,
}

/// A crate that waits to be picked up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crate {
    pub square: Square,
    pub contents: Contents,
}

/// What every tank starts with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outfit {
    pub hearts: u8,
    pub ap: u8,
    pub range: u8,
}

impl Default for Outfit {
    fn default() -> Self {
        Self { hearts: 3, ap: 1, range: 2 }
    }
}

/// How a computer tank plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Temperament {
    Hunter,
    Hoarder,
    Healer,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tank {
    pub seat: Seat,
    /// The player's name, unescaped. It is empty for a player who asked to be forgotten.
    pub name: String,
    pub square: Square,
    pub hearts: u32,
    pub range: u8,
    /// Kicked or forfeited: no longer on the board, not even as a wreck.
    pub removed: bool,
    /// Absent for a person's tank.
    pub bot: Option<Temperament>,
    /// Only the living sleep.
    #[serde(default)]
    pub is_asleep: bool,
    /// The label that it had when another tank got a new name. Without one, its name decides.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kept_label: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub team: Option<Team>,
}

impl Tank {
    pub fn is_alive(&self) -> bool {
        self.hearts > 0
    }

    /// Whether the other is another tank of the same team.
    pub fn is_friend_of(&self, other: &Self) -> bool {
        self.seat != other.seat && self.team.is_some() && self.team == other.team
    }

    /// Whether the other is the same tank, or a friend.
    pub fn sides_with(&self, other: &Self) -> bool {
        self.seat == other.seat || self.is_friend_of(other)
    }

    pub fn reaches(&self, square: Square) -> bool {
        self.square.distance(square) <= self.range
    }

    /// Whether it reaches every square of a board of this size from where it stands.
    pub fn covers(&self, size: u8) -> bool {
        let far = size.saturating_sub(1);
        self.reaches(Square::new(0, 0)) && self.reaches(Square::new(far, far))
    }

    /// A living person who is awake. A truce needs the offers of these, and of no others.
    pub fn has_a_say(&self) -> bool {
        self.is_alive() && self.bot.is_none() && !self.is_asleep
    }

    /// Whether this is a healer whose next turn will begin by giving that wreck a heart.
    pub fn would_revive(&self, wreck: &Self) -> bool {
        let is_dear =
            if self.team.is_some() { self.is_friend_of(wreck) } else { wreck.bot.is_none() };
        self.bot == Some(Temperament::Healer)
            && self.hearts >= HEARTS_TO_SHARE
            && is_dear
            && !wreck.is_alive()
            && !wreck.removed
            && self.reaches(wreck.square)
    }
}

impl View {
    /// The board at the start of a classic game, from each player's name and square in seat order.
    pub fn opening(size: u8, players: impl IntoIterator<Item = (String, Square)>) -> Self {
        let outfit = Outfit::default();
        let tanks = (0..=u8::MAX).zip(players).map(|(seat, (name, square))| Tank {
            seat: Seat(seat),
            name,
            square,
            hearts: outfit.hearts.into(),
            range: outfit.range,
            removed: false,
            bot: None,
            is_asleep: false,
            kept_label: None,
            team: None,
        });
        Self {
            size,
            tanks: tanks.collect(),
            hearts: Vec::new(),
            outfit,
            crates: Vec::new(),
            ring: None,
            is_called_off: false,
        }
    }

    pub fn tank(&self, seat: Seat) -> Option<&Tank> {
        self.tanks.get(seat.index())
    }

    /// The living and the wrecks.
    pub fn on_board(&self) -> impl Iterator<Item = &Tank> {
        self.tanks.iter().filter(|tank| !tank.removed)
    }

    pub fn living(&self) -> impl Iterator<Item = &Tank> {
        self.tanks.iter().filter(|tank| tank.is_alive())
    }

    /// Whether no two of the living are rivals.
    pub fn is_decided(&self) -> bool {
        self.living().zip(self.living().skip(1)).all(|(one, next)| one.sides_with(next))
    }

    /// Those who would win if the game ended now. A sleeper earns no share, but may be the last
    /// alive. A team wins whole, with its dead.
    pub fn winners(&self) -> impl Iterator<Item = &Tank> {
        let is_decided = self.is_decided();
        self.on_board().filter(move |tank| {
            let mut earners = self.living().filter(|it| is_decided || !it.is_asleep);
            !self.is_called_off && earners.any(|it| it.sides_with(tank))
        })
    }

    /// The living who are exactly so many steps from having this tank in range, nearest first.
    pub fn threats(&self, to: &Tank, steps: u8) -> Vec<&Tank> {
        let distance = |tank: &Tank| tank.square.distance(to.square);
        let rivals = self.living().filter(|tank| !tank.sides_with(to));
        let mut threats: Vec<_> =
            rivals.filter(|tank| distance(tank).saturating_sub(tank.range) == steps).collect();
        threats.sort_by_key(|tank| distance(tank));
        threats
    }

    pub fn tank_at(&self, square: Square) -> Option<&Tank> {
        self.on_board().find(|tank| tank.square == square)
    }

    pub fn crate_at(&self, square: Square) -> Option<Contents> {
        self.crates.iter().find(|it| it.square == square).map(|it| it.contents)
    }

    /// Whether a heart or a crate lies on a square.
    pub fn has_drop(&self, square: Square) -> bool {
        self.hearts.contains(&square) || self.crate_at(square).is_some()
    }

    pub fn ground(&self, square: Square) -> Ground {
        self.ring.map_or(Ground::Safe, |ring| ring.ground(square, self.size))
    }

    /// Shows what an event did. `Started` sets the board up afresh, so folding a game's events
    /// over any of its views, the last included, replays the game.
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::Started { ref squares } => {
                self.hearts.clear();
                self.crates.clear();
                (self.ring, self.is_called_off) = (None, false);
                for (tank, &square) in self.tanks.iter_mut().zip(squares) {
                    (tank.hearts, tank.range) = (self.outfit.hearts.into(), self.outfit.range);
                    (tank.square, tank.removed, tank.is_asleep) = (square, false, false);
                }
            }
            Event::Moved { seat, to, .. } | Event::Pushed { target: seat, to, .. } => {
                self.change(seat, |tank| tank.square = to);
            }
            Event::Shot { target, .. } => self.add_hearts(target, -1),
            Event::Healed { seat } => self.add_hearts(seat, 1),
            Event::Upgraded { seat, range } => self.change(seat, |tank| tank.range = range),
            Event::HeartGiven { by, target } => {
                self.add_hearts(by, -1);
                self.add_hearts(target, 1);
            }
            Event::HeartDropped { square } => self.hearts.push(square),
            Event::HeartFound { seat, square } => {
                self.hearts.retain(|&lying| lying != square);
                self.add_hearts(seat, 1);
            }
            Event::CrateDropped { square, contents } => {
                self.crates.push(Crate { square, contents })
            }
            Event::CrateFound { seat, square, contents } => {
                self.crates.retain(|lying| lying.square != square);
                if contents == Contents::Range {
                    self.change(seat, |tank| {
                        tank.range = tank.range.saturating_add(1).min(MAX_RANGE)
                    });
                }
            }
            Event::RingMarked { side } => {
                let unburnt = self.ring.map_or(self.size, |ring| ring.unburnt);
                self.ring = Some(Ring { unmarked: side, unburnt });
            }
            Event::RingLit => self.ring.iter_mut().for_each(|ring| ring.unburnt = ring.unmarked),
            Event::Burned { seat } => self.add_hearts(seat, -1),
            Event::Ended { ending } => self.is_called_off = ending == Ending::CalledOff,
            Event::Kicked { seat } | Event::Forfeited { seat } => self.change(seat, |tank| {
                (tank.hearts, tank.removed, tank.is_asleep) = (0, true, false);
            }),
            Event::FellAsleep { seat } => self.change(seat, |tank| tank.is_asleep = true),
            Event::Woke { seat } | Event::Died { seat, .. } | Event::BurnedOut { seat } => {
                self.change(seat, |tank| tank.is_asleep = false)
            }
            Event::Replaced { seat } => {
                self.change(seat, |tank| (tank.bot, tank.is_asleep) = (None, false))
            }
            Event::Revived { .. }
            | Event::Distributed { .. }
            | Event::ExtraDistributed
            | Event::TruceOffered { .. }
            | Event::TruceWithdrawn { .. }
            | Event::TruceLapsed
            | Event::Paused { .. }
            | Event::TruceCalled { .. }
            | Event::Resumed => {}
        }
    }

    fn add_hearts(&mut self, seat: Seat, hearts: i32) {
        self.change(seat, |tank| tank.hearts = tank.hearts.saturating_add_signed(hearts));
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Tank)) {
        if let Some(tank) = self.tanks.get_mut(seat.index()) {
            change(tank);
        }
    }
}
