//! What the app may do where, with its own token.

use serde_json::Value;

use super::channel::{Channel, PRIVATE_THREAD};
use super::refusal::Refusal;
use super::world::{File, World, list};
use crate::platform::discord::id::ChannelId;
use crate::platform::discord::permissions::Permissions;

/// Each with the number of its bit.
#[derive(Clone, Copy)]
pub(super) enum Right {
    Administrator = 3,
    ViewChannel = 10,
    SendMessages = 11,
    ManageMessages = 13,
    EmbedLinks = 14,
    AttachFiles = 15,
    Connect = 20,
    CreatePublicThreads = 35,
    SendMessagesInThreads = 38,
    PinMessages = 51,
}

pub(super) fn holds(permissions: Permissions, right: Right) -> bool {
    [right, Right::Administrator].into_iter().any(|it| permissions.bits() & (1 << it as u32) != 0)
}

impl World {
    /// Whether the channel is in a server that has installed the app.
    pub(super) fn has_app(&self, channel: &Channel) -> bool {
        channel.server.and_then(|it| self.servers.get(&it)).is_some_and(|it| it.has_app)
    }

    /// The channel, if the app's own token is any good there.
    pub(super) fn open_channel(&self, id: ChannelId) -> Result<&Channel, Refusal> {
        let channel = self.channels.get(&id).ok_or(Refusal::UNKNOWN_CHANNEL)?;

        match channel.dm_with.and_then(|user| self.people.get(&user)) {
            Some(person) if person.accepts_dms => Ok(channel),
            Some(_) => Err(Refusal::DMS_CLOSED),
            None if !self.has_app(channel)
                || !holds(channel.app_permissions, Right::ViewChannel) =>
            {
                Err(Refusal::MISSING_ACCESS)
            }
            None if channel.kind == PRIVATE_THREAD && !channel.has_app_as_member => {
                Err(Refusal::MISSING_ACCESS)
            }
            None if channel.is_voice() && !holds(channel.app_permissions, Right::Connect) => {
                Err(Refusal::MISSING_ACCESS)
            }
            None if channel.is_locked => Err(Refusal::THREAD_LOCKED),
            None => Ok(channel),
        }
    }
}

impl Channel {
    pub(super) fn allows(&self, needed: Right) -> Result<(), Refusal> {
        holds(self.app_permissions, needed).then_some(()).ok_or(Refusal::MISSING_PERMISSIONS)
    }

    /// Files and embeds each need a right of their own.
    pub(super) fn allows_parts(&self, body: &Value, files: &[File]) -> Result<(), Refusal> {
        if !files.is_empty() {
            self.allows(Right::AttachFiles)?;
        }
        if !list(&body["embeds"]).is_empty() {
            self.allows(Right::EmbedLinks)?;
        }
        Ok(())
    }
}
