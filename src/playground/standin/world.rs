//! What the stand-in knows: servers, channels, people and messages.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bytes::Bytes;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::APPLICATION;
use super::channel::{Channel, DM, PUBLIC_THREAD, TEXT};
use super::client::ClientMemory;
#[cfg(feature = "test-support")]
use super::faults::Fault;
use crate::platform::clock::Clock;
use crate::platform::discord::id::{ChannelId, GuildId, MessageId, RoleId, UserId};
use crate::platform::discord::permissions::Permissions;

const DISCORD_EPOCH_MILLISECONDS: i64 = 1_420_070_400_000;

pub struct World {
    pub servers: BTreeMap<GuildId, Server>,
    pub channels: BTreeMap<ChannelId, Channel>,
    pub people: BTreeMap<UserId, Person>,
    pub roles: BTreeMap<RoleId, String>,
    /// Of all channels, oldest first.
    pub messages: Vec<ChatMessage>,
    /// What is open on each person's screen.
    pub modals: HashMap<UserId, OpenModal>,
    /// Everything the app did that Discord's rules, or its own promises, forbid.
    pub breaches: Vec<String>,
    #[cfg(feature = "test-support")]
    pub faults: Vec<Fault>,
    /// Every call to the API, such as `POST /channels/1/messages`.
    #[cfg(feature = "test-support")]
    pub requests: Vec<String>,
    /// The registration JSON.
    pub commands: Value,
    pub commands_of_servers: HashMap<GuildId, Value>,
    /// What the app has set about itself.
    pub application: Value,
    /// The files that people have attached to commands.
    pub(super) attachments: HashMap<u64, Bytes>,
    /// By token.
    pub(super) interactions: HashMap<String, Pending>,
    /// When each was first used, and for which message.
    pub(super) nonces: HashMap<String, (Timestamp, MessageId)>,
    /// When messages that were over an hour old have lately been edited.
    pub(super) old_edits: HashMap<ChannelId, Vec<Timestamp>>,
    pub(super) client: ClientMemory,
    pub(super) clock: Clock,
    last_id: u64,
}

pub struct Server {
    pub locale: String,
    /// Without it, people reach the app only through their own install.
    pub has_app: bool,
}

#[derive(Clone)]
pub struct Person {
    pub name: String,
    /// What every server calls them instead.
    pub nickname: Option<String>,
    /// The same in every server and channel.
    pub permissions: Permissions,
    pub roles: Vec<RoleId>,
    pub accepts_dms: bool,
    pub is_bot: bool,
}

#[derive(Debug, Clone)]
pub struct ChatMessage {
    pub id: MessageId,
    pub channel: ChannelId,
    pub origin: Origin,
    pub sent_at: Timestamp,
    /// Set on an ephemeral message.
    pub only_for: Option<UserId>,
    /// The message whose button this answers. Clients quote it above this one.
    pub replies_to: Option<MessageId>,
    pub is_loading: bool,
    pub is_pinned: bool,
    pub edits: u32,
    /// As the app sent it: `content`, `embeds`, `components`, `attachments` and so on.
    pub body: Value,
    /// In the order of the body's `attachments`.
    pub files: Vec<File>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    Typed(UserId),
    /// The app's answer to a person. A button's has no command.
    Reply {
        to: UserId,
        command: Option<String>,
    },
    /// Sent by the app with its own token.
    Post,
    /// Discord's own line that the app has pinned a message.
    PinNotice,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
}

#[derive(Clone)]
pub struct OpenModal {
    /// It is in no channel's history. Its body has `title`, `custom_id` and `components`.
    pub window: ChatMessage,
    pub opened_from: Option<MessageId>,
    pub(super) is_from_menu: bool,
}

/// Who acts, where, and in which language their Discord is set.
#[derive(Debug, Clone)]
pub struct Actor {
    pub user: UserId,
    pub channel: ChannelId,
    pub locale: String,
}

/// An interaction whose token we have given out.
pub(super) struct Pending {
    pub id: u64,
    pub kind: u64,
    pub actor: Actor,
    pub command: Option<String>,
    pub pressed: Option<MessageId>,
    pub sent_at: Timestamp,
    /// The response that was accepted, and the message that it made or changed.
    pub answer: Option<(Value, Option<MessageId>)>,
    pub was_called_back: bool,
    /// It is the pick of a menu's entry, or the modal that such a pick opened.
    pub is_from_menu: bool,
    pub follow_ups: Vec<MessageId>,
    /// Whether the app has since used the token to edit the response's message.
    pub was_edited: bool,
}

impl World {
    pub(super) fn new(clock: Clock) -> Self {
        Self {
            servers: BTreeMap::new(),
            channels: BTreeMap::new(),
            people: BTreeMap::new(),
            roles: BTreeMap::new(),
            messages: Vec::new(),
            modals: HashMap::new(),
            breaches: Vec::new(),
            #[cfg(feature = "test-support")]
            faults: Vec::new(),
            #[cfg(feature = "test-support")]
            requests: Vec::new(),
            commands: json!([]),
            commands_of_servers: HashMap::new(),
            application: json!({ "bot_public": true }),
            attachments: HashMap::new(),
            interactions: HashMap::new(),
            nonces: HashMap::new(),
            old_edits: HashMap::new(),
            client: ClientMemory::default(),
            clock,
            last_id: 0,
        }
    }

    pub fn add_server(&mut self) -> GuildId {
        let id = GuildId(self.next_id());
        self.servers.insert(id, Server { locale: "en-US".into(), has_app: true });
        id
    }

    pub fn add_channel(&mut self, server: GuildId, name: &str) -> ChannelId {
        self.add(Channel { server: Some(server), ..Channel::new(name, TEXT) })
    }

    /// A public thread.
    #[cfg(feature = "test-support")]
    pub fn add_thread(&mut self, parent: ChannelId, name: &str) -> ChannelId {
        self.add(self.thread_of(parent, name))
    }

    #[cfg(feature = "test-support")]
    pub fn add_private_thread(&mut self, parent: ChannelId, name: &str) -> ChannelId {
        self.add(Channel { kind: super::channel::PRIVATE_THREAD, ..self.thread_of(parent, name) })
    }

    pub fn add_person(&mut self, name: &str, permissions: Permissions) -> UserId {
        let id = UserId(self.next_id());
        self.people.insert(id, Person::new(name, permissions));
        id
    }

    #[cfg(feature = "test-support")]
    pub fn add_role(&mut self, name: &str) -> RoleId {
        let id = RoleId(self.next_id());
        self.roles.insert(id, name.into());
        id
    }

    /// A person's DM with the app, which opens on first use.
    pub fn dm_with(&mut self, user: UserId) -> ChannelId {
        let open = self.channels.iter().find(|(_, channel)| channel.dm_with == Some(user));
        match open {
            Some((id, _)) => *id,
            None => self.add(Channel { dm_with: Some(user), ..Channel::new("DM", DM) }),
        }
    }

    pub fn add(&mut self, channel: Channel) -> ChannelId {
        let id = ChannelId(self.next_id());
        self.channels.insert(id, channel);
        id
    }

    /// A person types into the chat, of which the app learns nothing. A mention adds it to a thread.
    pub fn say(&mut self, user: UserId, channel: ChannelId, text: &str) -> MessageId {
        if let Some(channel) = self.channels.get_mut(&channel) {
            channel.has_app_as_member |= text.contains(&format!("<@{APPLICATION}>"));
        }
        self.add_message(channel, Origin::Typed(user), None, json!({ "content": text }), Vec::new())
            .id
    }

    pub fn message(&self, id: MessageId) -> Option<&ChatMessage> {
        self.messages.iter().rfind(|message| message.id == id)
    }

    pub fn delete(&mut self, id: MessageId) {
        self.messages.retain(|message| message.id != id);
    }

    /// The messages of a channel as one person sees them, oldest first.
    pub fn seen_by(
        &self,
        user: UserId,
        channel: ChannelId,
    ) -> impl DoubleEndedIterator<Item = &ChatMessage> {
        let in_channel = self.messages.iter().filter(move |message| message.channel == channel);
        in_channel.filter(move |message| message.only_for.is_none_or(|owner| owner == user))
    }

    pub(super) fn thread_of(&self, parent: ChannelId, name: &str) -> Channel {
        let blank = Channel { thread_of: Some(parent), ..Channel::new(name, PUBLIC_THREAD) };
        match self.channels.get(&parent) {
            Some(it) => Channel { server: it.server, app_permissions: it.app_permissions, ..blank },
            None => blank,
        }
    }

    /// One that is only for one person is no activity in a thread.
    pub(super) fn add_message(
        &mut self,
        channel: ChannelId,
        origin: Origin,
        only_for: Option<UserId>,
        body: Value,
        files: Vec<File>,
    ) -> &mut ChatMessage {
        let (id, sent_at) = (MessageId(self.next_id()), self.clock.now());
        let (is_loading, is_pinned, edits) = (false, false, 0);
        if only_for.is_none() {
            self.note_activity(channel);
        }
        let message = ChatMessage {
            id,
            channel,
            origin,
            sent_at,
            only_for,
            replies_to: None,
            is_loading,
            is_pinned,
            edits,
            body,
            files,
        };
        self.messages.push_mut(message)
    }

    pub(super) fn note_activity(&mut self, channel: ChannelId) {
        if let Some(channel) = self.channels.get_mut(&channel) {
            channel.note_activity(self.clock.now());
        }
    }

    /// A snowflake: it holds the time, and is larger than all before it.
    pub(super) fn next_id(&mut self) -> u64 {
        let age = self.clock.now().as_millisecond() - DISCORD_EPOCH_MILLISECONDS;
        self.last_id = (self.last_id + 1).max(u64::try_from(age).unwrap_or_default() << 22);
        self.last_id
    }
}

impl Person {
    pub fn new(name: &str, permissions: Permissions) -> Self {
        Self {
            name: name.into(),
            nickname: None,
            permissions,
            roles: Vec::new(),
            accepts_dms: true,
            is_bot: false,
        }
    }
}

impl ChatMessage {
    /// Every button and menu.
    pub fn components(&self) -> impl Iterator<Item = &Value> {
        list(&self.body["components"]).iter().flat_map(|row| list(&row["components"]))
    }

    /// An edit keeps what it does not name.
    pub(super) fn edit(&mut self, changes: &Value, files: Vec<File>) {
        if changes.get("attachments").is_some() {
            self.files.clear();
        }
        self.files.extend(files);
        for (key, value) in changes.as_object().into_iter().flatten() {
            self.body[key] = value.clone();
        }
        self.edits += u32::from(!self.is_loading);
        self.is_loading = false;
    }
}

/// A command keeps its id for as long as it keeps its name.
pub fn command_id(name: &str) -> String {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(name);
    (APPLICATION.0 + hash % 1_000_000_000_000).to_string()
}

/// The items of a JSON array, and none for anything else.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
