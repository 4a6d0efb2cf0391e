//! A channel, thread or DM, and how a thread is archived.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};

use super::kinds::context;
use crate::platform::discord::id::{ChannelId, GuildId, UserId};
use crate::platform::discord::permissions::Permissions;

pub(super) const TEXT: u32 = 0;
pub(super) const DM: u32 = 1;
pub(super) const PUBLIC_THREAD: u32 = 11;
pub(super) const PRIVATE_THREAD: u32 = 12;
/// Of a thread that was not given a time of its own.
const ARCHIVE_MINUTES: u64 = 24 * 60;
const CATEGORY: ChannelId = ChannelId(1_100_000_000_000_000_002);

#[derive(Clone)]
pub struct Channel {
    pub name: String,
    /// Discord's number: 0 text, 1 DM, 2 voice, 3 group DM, 11 and 12 public and private thread.
    pub kind: u32,
    pub server: Option<GuildId>,
    pub thread_of: Option<ChannelId>,
    /// The person whose DM with the app this is.
    pub dm_with: Option<UserId>,
    /// Outside a server, those who have used the app here.
    pub participants: BTreeSet<UserId>,
    pub app_permissions: Permissions,
    /// Without it, Discord makes every reply private where the server has not installed the app.
    pub allows_external_apps: bool,
    pub is_locked: bool,
    /// Commands reach the app from any private thread, but it can post only in one it was added to.
    pub has_app_as_member: bool,
    pub archives_after_minutes: Option<u64>,
    /// A thread is archived from then on. A public message puts that off, and an edit does not.
    pub archives_at: Option<Timestamp>,
}

impl Channel {
    pub fn new(name: &str, kind: u32) -> Self {
        Self {
            name: name.into(),
            kind,
            server: None,
            thread_of: None,
            dm_with: None,
            participants: BTreeSet::new(),
            app_permissions: Permissions::OF_THE_APP,
            allows_external_apps: true,
            is_locked: false,
            has_app_as_member: false,
            archives_after_minutes: None,
            archives_at: None,
        }
    }

    /// A thread's channel, or the category of any other channel in a server.
    pub(super) fn parent(&self) -> Option<ChannelId> {
        match self.kind {
            PUBLIC_THREAD | PRIVATE_THREAD => self.thread_of,
            _ => self.server.map(|_| CATEGORY),
        }
    }

    pub(super) fn context(&self) -> u64 {
        match (self.server, self.dm_with) {
            (Some(_), _) => context::SERVER,
            (None, Some(_)) => context::DM_WITH_APP,
            (None, None) => context::OTHER_DM,
        }
    }

    /// Whether this is the chat of a voice or stage channel.
    pub(super) fn is_voice(&self) -> bool {
        matches!(self.kind, 2 | 13)
    }

    pub(super) fn is_archived(&self, now: Timestamp) -> bool {
        self.archives_at.is_some_and(|moment| moment <= now)
    }

    /// Reopens a thread, and starts its time anew.
    pub(super) fn note_activity(&mut self, now: Timestamp) {
        if self.thread_of.is_some() {
            let minutes = self.archives_after_minutes.unwrap_or(ARCHIVE_MINUTES);
            self.archives_at = Some(now + SignedDuration::from_mins(minutes.cast_signed()));
        }
    }
}
