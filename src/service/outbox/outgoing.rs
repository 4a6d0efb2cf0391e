//! What goes into the outbox.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::platform::db::{DbError, Document};
use crate::platform::discord::id::{ChannelId, MessageId, UserId};
use crate::platform::discord::message::Message;
use crate::service::cpu_queue::QueueFull;
use crate::service::unit_of_work::{Resources, UnitOfWork};

/// By then an interaction has been answered or is lost, so a held job need wait no longer.
const HELD_FOR: SignedDuration = SignedDuration::from_secs(5);
/// How many slow replies one user may be waiting for.
const DEFERRED_FOR_ONE_USER: i64 = 2;

/// This form is stored, so a field or variant may be added but never renamed.
#[derive(Serialize, Deserialize)]
pub struct Outgoing {
    #[serde(rename = "errand")]
    pub(super) action: Action,
    pub(super) tag: Option<Tag>,
    /// Random, since everyone in the channel can read it, and a counter would betray whispers.
    pub(super) nonce: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Action {
    Post {
        channel: ChannelId,
        message: Message,
        is_line: bool,
    },
    Dm {
        user: UserId,
        message: Message,
    },
    Finish {
        user: UserId,
        token: String,
        message: Message,
    },
    FollowUp {
        user: UserId,
        token: String,
        message: Message,
        is_private: bool,
    },
    OpenThread {
        channel: ChannelId,
        token: String,
        name: String,
    },
    Live {
        to: Recipient,
    },
    Delete(Posted),
    Edit {
        posted: Posted,
        message: Message,
    },
    Pin {
        posted: Posted,
        is_pinned: bool,
    },
    /// Sends nothing. It is there for its hook.
    Remind,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Recipient {
    Channel(ChannelId),
    User(UserId),
}

/// A message in Discord.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Posted {
    pub channel: ChannelId,
    pub message: MessageId,
}

impl Recipient {
    pub(super) fn channel(self) -> Option<ChannelId> {
        match self {
            Self::Channel(channel) => Some(channel),
            Self::User(_) => None,
        }
    }

    pub(super) fn lane(self) -> String {
        match self {
            Self::Channel(channel) => format!("channel {channel}"),
            Self::User(user) => format!("DM to {user}"),
        }
    }
}

/// Names the hook that learns what became of a message, and the thing that the message is about.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag {
    pub(super) hook: String,
    pub(super) key: i64,
}

impl Document for Outgoing {
    const NAME: &str = "a waiting message";
    const VERSION: u64 = 1;
}

impl Tag {
    pub fn new(hook: &'static str, key: i64) -> Self {
        Self { hook: hook.into(), key }
    }
}

impl Outgoing {
    pub fn to_channel(channel: ChannelId, message: impl Into<Message>) -> Self {
        Self::new(Action::Post { channel, message: message.into(), is_line: false }, None)
    }

    /// Text that may share one message with the lines of the same tag that wait next to it.
    pub fn line(channel: ChannelId, message: impl Into<Message>) -> Self {
        Self::new(Action::Post { channel, message: message.into(), is_line: true }, None)
    }

    pub fn to_user(user: UserId, message: impl Into<Message>) -> Self {
        Self::new(Action::Dm { user, message: message.into() }, None)
    }

    pub fn tagged(self, tag: Tag) -> Self {
        Self { tag: Some(tag), ..self }
    }

    /// It goes out once the work has been committed.
    pub fn send(self, work: &UnitOfWork) {
        self.store(work, work.now());
    }

    fn store(&self, work: &UnitOfWork, due_at: Timestamp) {
        const STORE: &str = "INSERT INTO outbox (lane, job, created_at, due_at, is_background)
            VALUES ($1, $2, $3, $4, $5)";
        let (lane, job) = (self.lane(), self.to_stored());
        work.tx().write(STORE, &[&lane, &job, &work.now(), &due_at, &work.is_background()]);
        work.wake_outbox_on_commit();
    }

    /// Like [`Self::send`], tagged with the id that the write just before this gives its new row.
    /// Reading that id first would cost a round trip.
    pub fn send_about_new_row(self, work: &UnitOfWork, hook: &'static str) {
        const STORE: &str = "WITH tag AS MATERIALIZED (SELECT to_jsonb(lastval()) AS key)
        INSERT INTO outbox (lane, job, created_at, due_at, is_background)
        SELECT $1, jsonb_set($2, '{tag,key}', key), $3, $3, $4 FROM tag";
        let tagged = self.tagged(Tag::new(hook, 0));
        let (lane, job) = (tagged.lane(), tagged.to_stored());
        work.tx().write(STORE, &[&lane, &job, &work.now(), &work.is_background()]);
        work.wake_outbox_on_commit();
    }

    /// Has a hook run after the commit, once for each `key` that a query selects, in which `$1` is `about`.
    /// The hook can then draw a message from what is stored, which costs the caller no read and no lock.
    pub fn remind(work: &UnitOfWork, hook: &'static str, keys: &str, about: i64) {
        let store = format!(
            "WITH keys AS ({keys})
            INSERT INTO outbox (lane, job, created_at, due_at, is_background)
            SELECT $2 || ' for ' || key, jsonb_set($3, '{{tag,key}}', to_jsonb(key)), $4, $4, $5 FROM keys"
        );
        let reminder = Self::new(Action::Remind, Some(Tag::new(hook, 0)));
        let (lane, job) = (reminder.lane(), reminder.to_stored());
        work.tx().write(&store, &[&about, &lane, &job, &work.now(), &work.is_background()]);
        work.wake_outbox_on_commit();
    }

    pub(crate) fn finishing(user: UserId, token: String, message: Message) -> Self {
        Self::new(Action::Finish { user, token, message }, None)
    }

    pub(crate) fn following_up(
        user: UserId,
        token: String,
        message: Message,
        is_private: bool,
    ) -> Self {
        Self::new(Action::FollowUp { user, token, message, is_private }, None)
    }

    pub(crate) fn opening_thread(channel: ChannelId, token: String, name: String) -> Self {
        Self::new(Action::OpenThread { channel, token, name }, None)
    }

    /// Stores a message that must follow an interaction's answer.
    pub(crate) async fn hold(self, work: &UnitOfWork) -> anyhow::Result<Held> {
        if let Action::Finish { .. } = self.action {
            let sql = "SELECT count(*) FROM outbox WHERE lane = $1";
            let waiting: i64 = work.tx().query_one(sql, &[&self.lane()]).await?.get(0);
            anyhow::ensure!(waiting < DEFERRED_FOR_ONE_USER, QueueFull);
        }
        self.store(work, work.now() + HELD_FOR);
        Ok(Held { lane: self.lane(), nonce: self.nonce })
    }

    pub(super) fn is_line(&self) -> bool {
        matches!(self.action, Action::Post { is_line: true, .. })
    }

    /// Takes the next message into this one, if both are lines and fit into one message.
    pub(super) fn absorb(&mut self, next: &Self) -> bool {
        let (
            Action::Post { message, is_line: true, .. },
            Action::Post { message: more, is_line: true, .. },
        ) = (&mut self.action, &next.action)
        else {
            return false;
        };
        let joined = message.joined_with(more).filter(|_| self.tag == next.tag);
        joined.map(|joined| *message = joined).is_some()
    }

    /// How many requests count against Discord's global limit.
    pub(super) fn cost(&self) -> u32 {
        match self.action {
            Action::Finish { .. } | Action::FollowUp { .. } => 0,
            Action::Dm { .. } | Action::Live { to: Recipient::User(_) } => 2,
            _ => 1,
        }
    }

    pub(super) fn new(action: Action, tag: Option<Tag>) -> Self {
        Self { action, tag, nonce: hex::encode(rand::random::<[u8; 12]>()) }
    }

    pub(super) fn lane(&self) -> String {
        match &self.action {
            // A lane of its own, whose lock nobody else waits for.
            Action::Remind => format!("reminder {}", self.nonce),
            Action::Post { channel, .. } => Recipient::Channel(*channel).lane(),
            Action::Delete(posted) | Action::Edit { posted, .. } | Action::Pin { posted, .. } => {
                Recipient::Channel(posted.channel).lane()
            }
            Action::Live { to } => to.lane(),
            Action::OpenThread { channel, .. } => format!("thread in {channel}"),
            Action::Dm { user, .. } => Recipient::User(*user).lane(),
            Action::Finish { user, .. } => reply_lane(*user),
            Action::FollowUp { user, .. } => follow_up_lane(*user),
        }
    }
}

/// Finds a message that waits for an interaction's answer. Its id would cost a round trip to learn.
#[derive(Debug, Serialize, Deserialize)]
pub struct Held {
    lane: String,
    nonce: String,
}

impl Held {
    /// Lets the message go, now that Discord has the answer that it follows.
    pub async fn release(&self, resources: &Resources) -> Result<(), DbError> {
        const RELEASE: &str = "UPDATE outbox SET due_at = $3 WHERE lane = $1 AND attempts = 0 AND job ->> 'nonce' = $2";
        let db = resources.database.connect().await?;
        db.execute(RELEASE, &[&self.lane, &self.nonce, &resources.clock.now()]).await?;
        resources.wake.send_replace(());
        Ok(())
    }
}

pub(super) fn reply_lane(user: UserId) -> String {
    format!("reply to {user}")
}

/// Apart from the slow replies, so that no file or replay holds up a roll.
pub(super) fn follow_up_lane(user: UserId) -> String {
    format!("follow-up to {user}")
}
