//! A battle as it is stored: a lobby or a game, and the people behind its seats.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::features::battle::bots::Turns;
use crate::features::battle::rules::event::{Event, PauseCause, Seat};
use crate::features::battle::rules::{Game, Record, Refusal};
use crate::features::battle::schedule::later;
use crate::features::battle::state::inbox::Inbox;
use crate::features::battle::state::post_policy::PostPolicy;
use crate::features::battle::state::posted_lobby::PostedLobby;
use crate::platform::chance::Chance;
use crate::platform::discord::id::UserId;

pub const KEPT_FOR: SignedDuration = SignedDuration::from_hours(365 * 24);
/// A game is abandoned once nobody has used it for this long, and for so many payments.
const ABANDONED_AFTER: (SignedDuration, u32) = (SignedDuration::from_hours(14 * 24), 30);
/// A game ends when its history holds so many events and secrets.
const MAX_RECORDS: u32 = 100_000;
pub const MAX_FORMER_PLAYERS: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BattleState {
    Lobby(Box<PostedLobby>),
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
            Self::Lobby(posted) => {
                let lobby = &posted.lobby;
                lobby.entrants().iter().map(|entrant| entrant.id).chain(lobby.host).collect()
            }
            Self::Started(started) => {
                let former = started.former_players.iter().map(|it| it.id);
                started
                    .members
                    .iter()
                    .filter_map(|it| it.user)
                    .chain(started.opener)
                    .chain(former)
                    .collect()
            }
        }
    }

    /// When time alone next changes something.
    pub fn due(&self) -> Option<Timestamp> {
        match self {
            Self::Lobby(posted) => Some(posted.lobby.closes()),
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
    /// Those who played a tank that then went to someone else.
    #[serde(default)]
    pub former_players: Vec<FormerPlayer>,
    /// The length of its history. A game from an earlier release counts from its upgrade.
    #[serde(default)]
    records: u32,
}

/// What the server's record needs of someone whose tank was given away.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FormerPlayer {
    pub id: UserId,
    pub name: String,
    pub kills: u32,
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
    /// Set for a late-comer until they act or offer a truce. Until then the game is not theirs.
    #[serde(default)]
    pub has_yet_to_play: bool,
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
            former_players: Vec::new(),
            records: 0,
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

    /// Whether the game has paused itself and nobody is likely to come back, so that anyone who
    /// needs its channel may call it off.
    pub fn is_deserted(&self, now: Timestamp) -> bool {
        let is_long_ago = self.stopped.is_some_and(|since| later(since, ABANDONED_AFTER.0) <= now);
        match self.game.clock().paused().filter(|_| self.game.ending().is_none()) {
            Some(PauseCause::Abandoned) => true,
            Some(PauseCause::ChannelLost) => is_long_ago,
            Some(PauseCause::Moderator) | None => false,
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.records >= MAX_RECORDS
    }

    /// Gives a tank to someone who has none. Whoever played it keeps their game and their kills.
    pub fn hand_over(
        &mut self,
        seat: Seat,
        user: UserId,
        name: String,
        now: Timestamp,
    ) -> Result<Vec<Record>, Refusal> {
        let (tank, player) = self.game.player(seat).or(Err(Refusal::TargetNotPlaying))?;
        let played_by = self.members.get(seat.index()).filter(|it| !it.has_yet_to_play);
        let former = played_by.and_then(|it| {
            Some(FormerPlayer { id: it.user?, name: tank.name.clone(), kills: player.kills })
        });
        let records = self.game.replace(seat, now)?;
        self.former_players.extend(former);
        self.reseat(seat, Some(user), name);
        Ok(records)
    }

    /// Puts someone new behind a seat. Nothing that was its last holder's goes with it.
    fn reseat(&mut self, seat: Seat, user: Option<UserId>, name: String) {
        if let Ok(member) = self.member_mut(seat) {
            *member = Member { user, has_yet_to_play: user.is_some(), ..Member::default() };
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
            self.records = self.records.saturating_add(1);
            let player = match record.public() {
                Some(&Event::TruceOffered { seat }) => Some(seat),
                _ => record.fact.actor(),
            };
            if let Some(Ok(member)) = player.map(|seat| self.member_mut(seat)) {
                member.has_yet_to_play = false;
            }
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
        self.former_players.retain(|former| former.id != user);
        let seat = self.seat_ever_of(user)?;
        self.reseat(seat, None, String::new());
        Some(seat)
    }

    pub fn seat_ever_of(&self, user: UserId) -> Option<Seat> {
        self.members().find(|(_, member)| member.user == Some(user)).map(|(seat, _)| seat)
    }
}
