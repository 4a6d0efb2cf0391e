//! A battle as it is stored: a lobby or a game, and the people behind its seats.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::features::battle::bots::Turns;
use crate::features::battle::rules::event::{Event, Seat};
use crate::features::battle::rules::{Game, Lobby, Record, Refusal};
use crate::features::battle::schedule::later;
use crate::features::battle::state::inbox::Inbox;
use crate::features::battle::state::post_policy::PostPolicy;
use crate::platform::chance::Chance;
use crate::platform::discord::id::UserId;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(365 * 24);
/// A game is abandoned once nobody has used it for this long, and for so many payments.
const ABANDONED_AFTER: (SignedDuration, u32) = (SignedDuration::from_hours(14 * 24), 30);
/// Two taps closer than this are one slip of the finger.
const DOUBLE_TAP: SignedDuration = SignedDuration::from_millis(400);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BattleState {
    Lobby(Box<Lobby<UserId>>),
    Started(Box<StartedGame>),
}

impl BattleState {
    /// A channel has at most one open battle.
    pub fn is_open(&self) -> bool {
        match self {
            Self::Lobby(_) => true,
            Self::Started(started) => started.game.ending().is_none(),
        }
    }

    /// Everyone about whom it holds anything.
    pub fn users(&self) -> Vec<UserId> {
        match self {
            Self::Lobby(lobby) => {
                lobby.entrants().iter().map(|entrant| entrant.id).chain(lobby.host).collect()
            }
            Self::Started(started) => {
                started.members.iter().filter_map(|it| it.user).chain(started.opener).collect()
            }
        }
    }

    /// When time alone next changes something.
    pub fn due(&self) -> Option<Timestamp> {
        match self {
            Self::Lobby(lobby) => Some(lobby.closes()),
            Self::Started(started) if started.stopped.is_some() => None,
            Self::Started(started) => {
                [started.game.due(), started.turns.due(), started.post_policy.due()]
                    .into_iter()
                    .flatten()
                    .min()
            }
        }
    }

    /// A year after its end, or after a pause that nobody ended: its channel may be long gone.
    pub fn expires(&self) -> Option<Timestamp> {
        match self {
            Self::Lobby(_) => None,
            Self::Started(started) => started.stopped.map(|since| later(since, KEPT_FOR)),
        }
    }
}

/// A game among people in a channel.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StartedGame {
    pub game: Game,
    #[serde(rename = "herald")]
    pub post_policy: PostPolicy,
    /// In seat order.
    members: Vec<Member>,
    /// Since when the game has been paused or over.
    stopped: Option<Timestamp>,
    pub opener: Option<UserId>,
    #[serde(default)]
    pub turns: Turns,
    unattended: Option<Unattended>,
    /// Whether its players have been called to a rematch, which happens only once.
    #[serde(default)]
    pub was_recalled: bool,
    /// A thread in which nothing is posted is archived, and then takes no commands.
    #[serde(default)]
    pub is_in_thread: bool,
}

/// The payments since anyone last used a game.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Unattended {
    /// Of the first of them. So downtime, in which nobody could play, does not count.
    since: Timestamp,
    payments: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// Nobody for a computer tank, or once they have asked to be forgotten.
    pub user: Option<UserId>,
    pub wants_pings: bool,
    pub inbox: Inbox,
    /// When they last tapped something that spends, on the controls that they opened last.
    pub last_spent: Option<Timestamp>,
}

impl Member {
    pub fn has_just_spent(&self, now: Timestamp) -> bool {
        self.last_spent.is_some_and(|spent| now < later(spent, DOUBLE_TAP))
    }
}

impl StartedGame {
    /// `users` are in seat order. The seats after theirs are computer tanks.
    pub fn new(
        game: Game,
        users: impl IntoIterator<Item = UserId>,
        opener: Option<UserId>,
        now: Timestamp,
    ) -> Self {
        let post_policy = PostPolicy::new(game.view(), &game.settings().schedule, now);
        let members =
            users.into_iter().map(|user| Member { user: Some(user), ..Member::default() });
        let members = members
            .chain(std::iter::repeat_with(Member::default))
            .take(game.view().tanks.len())
            .collect();
        Self {
            game,
            post_policy,
            members,
            stopped: None,
            opener,
            turns: Turns::default(),
            unattended: None,
            was_recalled: false,
            is_in_thread: false,
        }
    }

    pub fn members(&self) -> impl Iterator<Item = (Seat, &Member)> {
        (0..=u8::MAX).map(Seat).zip(&self.members)
    }

    pub fn member_mut(&mut self, seat: Seat) -> Result<&mut Member, Refusal> {
        self.members.get_mut(seat.index()).ok_or(Refusal::NotPlaying)
    }

    pub fn user_in(&self, seat: Seat) -> Option<UserId> {
        self.members.get(seat.index())?.user
    }

    /// Those who asked for a ping at each payment, and still have a tank.
    pub fn subscribers(&self) -> Vec<Seat> {
        let willing = self.members().filter(|(_, member)| member.wants_pings);
        willing.map(|(seat, _)| seat).filter(|&seat| self.game.player(seat).is_ok()).collect()
    }

    /// Notes that someone, player or not, has used a command or button of the game.
    pub fn attend(&mut self, user: UserId, now: Timestamp) -> Vec<Record> {
        self.unattended = None;
        self.seat_of(user).map(|seat| self.game.attend(seat, now)).unwrap_or_default()
    }

    pub fn is_abandoned(&self, now: Timestamp) -> bool {
        let (time, payments) = ABANDONED_AFTER;
        self.unattended.is_some_and(|it| it.payments >= payments && later(it.since, time) <= now)
    }

    /// Puts someone new behind a seat. Nothing that was its last holder's goes with it.
    pub fn reseat(&mut self, seat: Seat, user: Option<UserId>, name: String) {
        if let Ok(member) = self.member_mut(seat) {
            *member = Member { user, ..Member::default() };
        }
        self.game.rename(seat, name);
    }

    /// The seat of someone who has a tank on the board, living or dead.
    pub fn seat_of(&self, user: UserId) -> Result<Seat, Refusal> {
        let seat = self.seat_ever_of(user).ok_or(Refusal::NotPlaying)?;
        self.game.player(seat).and(Ok(seat))
    }

    /// Takes note of what the rules have just done to the game.
    pub fn follow(&mut self, records: &[Record], chance: &mut impl Chance) {
        self.turns.follow(&self.game, records, chance);
        for record in records {
            for (seat, member) in (0..=u8::MAX).map(Seat).zip(&mut self.members) {
                if member.user.is_some() {
                    member.inbox.hear(seat, record);
                }
            }
            match record.public() {
                Some(Event::Paused { .. } | Event::Ended { .. }) => self.stopped = Some(record.at),
                Some(Event::Resumed) => self.stopped = None,
                Some(Event::Distributed { periods }) => {
                    let count =
                        self.unattended.get_or_insert(Unattended { since: record.at, payments: 0 });
                    count.payments = count.payments.saturating_add(*periods);
                }
                _ => {}
            }
        }
    }

    /// Leaves a seat that nothing ties to the user any more, and returns it.
    pub fn forget(&mut self, user: UserId) -> Option<Seat> {
        self.opener.take_if(|opener| *opener == user);
        let seat = self.seat_ever_of(user)?;
        self.reseat(seat, None, String::new());
        Some(seat)
    }

    pub fn seat_ever_of(&self, user: UserId) -> Option<Seat> {
        self.members().find(|(_, member)| member.user == Some(user)).map(|(seat, _)| seat)
    }
}
