//! Where a stored battle is saved to, and where it posts.

use crate::features::battle::rules::Lobby;
use crate::features::battle::state::{BattleId, BattleState, Hosts};
use crate::features::battle::store::{self, Location, Revision};
use crate::features::battle::text;
use crate::platform::discord::id::{MessageId, UserId};
use crate::platform::discord::message::Message;
use crate::service::outbox::{LiveMessage, Outgoing, Tag};
use crate::service::unit_of_work::UnitOfWork;

/// Tags what a battle posts. It is stored with waiting messages.
pub const POST_HOOK: &str = "battle-post";

#[derive(Clone, Copy)]
pub struct BattleHandle<'w> {
    pub work: &'w UnitOfWork,
    pub id: BattleId,
    pub location: Location,
    pub hosts: Hosts,
    /// Absent where the transaction holds the row already.
    pub read_at: Option<Revision>,
}

impl BattleHandle<'_> {
    /// The battle is told if the message cannot be delivered.
    pub fn send(&self, outgoing: Outgoing) {
        outgoing.tagged(Tag::new(POST_HOOK, self.id.0)).send(self.work);
    }

    /// A message that is kept up to date. Its key need only be unique within the battle.
    pub fn live(&self, key: &str, message: Message) -> LiveMessage {
        LiveMessage::in_channel(self.location.channel, format!("battle {} {key}", self.id), message)
            .tagged(Tag::new(POST_HOOK, self.id.0))
    }

    pub fn live_lobby(&self, shown_in: MessageId, message: Message) -> LiveMessage {
        self.live(&format!("lobby {shown_in}"), message).in_place_of(shown_in)
    }

    /// The lobby with its buttons, below a line of `news` that may be empty.
    pub fn lobby_message(&self, lobby: &Lobby<UserId>, news: String) -> Message {
        text::lobby::open(self.location.language, self.id, lobby, self.hosts, news)
    }

    /// Comes before a change's other writes, so that those are made under the row's lock.
    pub(super) fn save(&self, state: &BattleState) {
        self.lock();
        store::update(self.work.tx(), self.id, self.location.language, state);
    }

    pub(super) fn delete(&self) {
        self.lock();
        store::delete(self.work.tx(), self.id);
    }

    fn lock(&self) {
        if let Some(revision) = self.read_at {
            store::lock_unchanged(self.work.tx(), self.id, revision);
        }
    }
}
