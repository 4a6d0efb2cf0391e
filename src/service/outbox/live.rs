//! Messages that the app keeps up to date.
//!
//! A live message has a row with its newest state, and at most one job. The job holds no content
//! and shows what the row says when it is claimed, so an older state never follows a newer one.

use std::time::Duration;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::outgoing::{Action, Outgoing, Posted, Recipient, Tag};
use crate::platform::db::{DbError, Document, Transaction};
use crate::platform::discord::id::{ChannelId, MessageId, UserId};
use crate::platform::discord::message::Message;
use crate::service::unit_of_work::UnitOfWork;

const REMEMBERED_FOR: SignedDuration = SignedDuration::from_hours(31 * 24);

/// The state that a message should show. The first one sent under a key is posted, and later ones
/// edit that message, which notifies nobody. If someone has deleted it, it is posted again.
pub struct LiveMessage {
    key: String,
    to: Recipient,
    state: State,
    tag: Option<Tag>,
    moves_down: bool,
    adopts: Option<MessageId>,
    remembered_for: SignedDuration,
}

/// This form is stored, so a field may be added but never renamed.
#[derive(Serialize, Deserialize)]
pub(super) struct State {
    pub message: Message,
    is_pinned: bool,
    pace_seconds: u32,
    #[serde(default)]
    remnant: Option<String>,
}

impl Document for State {
    const NAME: &str = "a live message";
    const VERSION: u64 = 1;
}

impl LiveMessage {
    /// The new state of a public reply whose buttons several people press at once.
    pub fn as_update(channel: ChannelId, pressed: MessageId, message: Message) -> Self {
        Self::in_channel(channel, format!("message {pressed}"), message)
            .in_place_of(pressed)
            .remembered_for(SignedDuration::from_hours(1))
    }

    /// The key tells it from the channel's other live messages, as `board 7` does.
    pub fn in_channel(channel: ChannelId, key: impl Into<String>, message: Message) -> Self {
        Self::new(Recipient::Channel(channel), key.into(), message)
    }

    pub fn to_user(user: UserId, key: impl Into<String>, message: Message) -> Self {
        Self::new(Recipient::User(user), key.into(), message)
    }

    fn new(to: Recipient, key: String, message: Message) -> Self {
        let state = State { message, is_pinned: false, pace_seconds: 0, remnant: None };
        let remembered_for = REMEMBERED_FOR;
        Self { key, to, state, tag: None, moves_down: false, adopts: None, remembered_for }
    }

    /// Posts it anew, with its pings, and deletes the old message.
    pub fn at_the_bottom(self) -> Self {
        Self { moves_down: true, ..self }
    }

    /// Once a reply quotes the message, it is not deleted when it moves down, but shrinks to this
    /// line. Otherwise the reply would be headed "Original message was deleted".
    pub fn shrinks_to(mut self, line: String) -> Self {
        self.state.remnant = Some(line);
        self
    }

    /// Pins it where the app may. The first state without this unpins it.
    pub fn pinned(mut self) -> Self {
        self.state.is_pinned = true;
        self
    }

    /// Lets this much time pass after each edit. It then waits in a lane of its own, and so is not
    /// in order with the channel's other messages.
    pub fn at_most_every(mut self, pace: Duration) -> Self {
        self.state.pace_seconds = pace.as_secs().try_into().unwrap_or(u32::MAX);
        self
    }

    /// Takes over a public message of the app's, such as the one whose button was pressed, unless
    /// the key has one already.
    pub fn in_place_of(self, message: MessageId) -> Self {
        Self { adopts: Some(message), ..self }
    }

    /// How long after this change its key still finds the message: a month, unless said otherwise.
    pub fn remembered_for(self, remembered_for: SignedDuration) -> Self {
        Self { remembered_for, ..self }
    }

    pub fn tagged(self, tag: Tag) -> Self {
        Self { tag: Some(tag), ..self }
    }

    /// It goes out once the work has been committed. The caller must hold the lock on what it
    /// shows, or write that conditionally, so that states commit in the order in which they arose.
    pub fn send(self, work: &UnitOfWork) {
        const STORE: &str = "INSERT INTO live_messages AS live
                (place, key, waiting, expires_at, moved_at_revision, channel_id, message_id)
            VALUES ($1, $2, $3, $4, $5::integer, $6, $7)
            ON CONFLICT (place, key) DO UPDATE SET
                waiting = $3, expires_at = $4, revision = live.revision + 1,
                moved_at_revision = CASE WHEN $5 THEN live.revision + 1 ELSE live.moved_at_revision END,
                channel_id = coalesce(live.channel_id, $6), message_id = coalesce(live.message_id, $7)";
        const QUEUE: &str =
            "INSERT INTO outbox (lane, job, created_at, due_at, live_id, is_background)
            SELECT $3, $4, $5, greatest($5, shown_at + $6 * interval '1 second'), id, $7
            FROM live_messages AS live WHERE place = $1 AND key = $2
                AND NOT EXISTS (SELECT FROM outbox WHERE live_id = live.id)";
        let (tx, now, place, key) = (work.tx(), work.now(), self.to.lane(), &self.key);
        let pace = i64::from(self.state.pace_seconds);
        let lane = if pace == 0 { place.clone() } else { format!("{place}, {key}") };
        let (channel, adopted) = self.to.channel().zip(self.adopts).unzip();
        let (state, expires_at) = (self.state.to_stored(), now + self.remembered_for);
        let job = Outgoing::new(Action::Live { to: self.to }, self.tag).to_stored();
        // A job that ends takes its lane's lock and then the row's. The other order would deadlock.
        lock_lane(tx, &lane);
        tx.write(STORE, &[&place, key, &state, &expires_at, &self.moves_down, &channel, &adopted]);
        tx.write(QUEUE, &[&place, key, &lane, &job, &now, &pace, &work.is_background()]);
        work.wake_outbox_on_commit();
    }

    /// For a message that a reply is editing directly: a state that is still waiting would undo
    /// that, so this one takes its place. If none is, nothing is sent.
    pub fn replace_waiting(self, work: &UnitOfWork) {
        const REPLACE: &str = "UPDATE live_messages SET waiting = $3, revision = revision + 1
            WHERE place = $1 AND key = $2 AND waiting IS NOT NULL";
        work.tx().write(REPLACE, &[&self.to.lane(), &self.key, &self.state.to_stored()]);
    }
}

/// Notes that a reply quotes this message, in case it is a live one. It locks the row without its
/// lane, so nothing may be queued after it.
pub fn note_reply(tx: &Transaction, channel: ChannelId, quoted: MessageId) {
    const NOTE: &str = "UPDATE live_messages SET has_replies = true
        WHERE place = $1 AND message_id = $2 AND remnant IS NOT NULL AND NOT has_replies";
    tx.write(NOTE, &[&Recipient::Channel(channel).lane(), &quoted]);
}

/// The lock that the outbox's triggers take.
pub(super) fn lock_lane(tx: &Transaction, lane: &str) {
    tx.write("SELECT pg_advisory_xact_lock('outbox'::regclass::integer, hashtext($1))", &[&lane]);
}

/// A live message's row, as it was when its job was claimed.
pub(super) struct Change {
    id: i64,
    pub state: State,
    revision: i64,
    shown_revision: i64,
    moves_down: bool,
    showing: Option<Posted>,
    was_pinned: bool,
    /// What must stay of the message that is showing.
    remnant: Option<String>,
}

impl Change {
    /// `None` if the message has been forgotten, or a later release wrote its state.
    pub(super) async fn read(tx: &Transaction, id: i64) -> Result<Option<Self>, DbError> {
        const READ: &str = "SELECT waiting, revision, shown_revision, channel_id, message_id,
                is_pinned, moved_at_revision > shown_revision AS moves_down,
                CASE WHEN has_replies THEN remnant END AS remnant
            FROM live_messages WHERE id = $1";
        let Some(row) = tx.query_opt(READ, &[&id]).await? else { return Ok(None) };
        let state = row.try_get("waiting").ok().and_then(|it| State::from_stored(it).ok());
        let showing = Option::zip(row.get("channel_id"), row.get("message_id"));
        Ok(state.map(|state| Self {
            id,
            state,
            revision: row.get("revision"),
            shown_revision: row.get("shown_revision"),
            moves_down: row.get("moves_down"),
            showing: showing.map(|(channel, message)| Posted { channel, message }),
            was_pinned: row.get("is_pinned"),
            remnant: row.get("remnant"),
        }))
    }

    /// The message to edit, unless a new one is needed.
    pub(super) fn editable(&self) -> Option<Posted> {
        self.showing.filter(|_| !self.moves_down)
    }

    /// Notes which message shows the state, or with `None` that it was given up. It queues what
    /// follows from that, and another job if the row has changed in the meantime.
    pub(super) fn finish(&self, work: &UnitOfWork, job: EndedJob, shown: Option<Posted>) {
        const NOTE: &str = "UPDATE live_messages SET shown_revision = $2, shown_at = $3,
                waiting = CASE WHEN revision > $2 THEN waiting END, is_pinned = coalesce($4, is_pinned),
                channel_id = coalesce($5, channel_id), message_id = coalesce($6, message_id),
                remnant = coalesce($7, remnant), has_replies = has_replies AND $6 IS NULL
            WHERE id = $1";
        const QUEUE_AGAIN: &str = "INSERT INTO outbox (lane, job, created_at, due_at, live_id, is_background)
            SELECT $2, $3, $4, $4 + (waiting ->> 'pace_seconds')::bigint * interval '1 second', id, $5
            FROM live_messages WHERE id = $1 AND waiting IS NOT NULL";
        let new = shown.filter(|it| Some(*it) != self.showing);
        // An earlier try may have posted it unheard. Discord then answers the nonce with that
        // message, which is only known to be newer than the one before.
        let revision = match new {
            Some(_) if job.was_tried_before => self.shown_revision + 1,
            _ => self.revision,
        };
        let (tx, now, pin) = (work.tx(), work.now(), self.state.is_pinned);
        let (channel, message) = new.map(|it| (it.channel, it.message)).unzip();
        let remnant = shown.and(self.state.remnant.as_ref());
        tx.write(
            NOTE,
            &[&self.id, &revision, &now, &shown.map(|_| pin), &channel, &message, &remnant],
        );
        if let Some(old) = self.showing.filter(|_| new.is_some() && self.moves_down) {
            let shrink = |line| Action::Edit { posted: old, message: Message::text(line) };
            Outgoing::new(self.remnant.as_ref().map_or(Action::Delete(old), shrink), None)
                .send(work);
        }
        if let Some(posted) = shown.filter(|_| pin != (self.was_pinned && new.is_none())) {
            Outgoing::new(Action::Pin { posted, is_pinned: pin }, None).send(work);
        }
        let again = Outgoing::new(job.outgoing.action.clone(), job.outgoing.tag.clone());
        tx.write(
            QUEUE_AGAIN,
            &[&self.id, &job.lane, &again.to_stored(), &now, &work.is_background()],
        );
    }
}

pub(super) struct EndedJob<'a> {
    pub outgoing: &'a Outgoing,
    pub lane: &'a str,
    pub was_tried_before: bool,
}
