//! A battle that has not started. Whatever changes it brings its known messages up to date.

use super::handle::BattleHandle;
use crate::features::battle::rules::Lobby;
use crate::features::battle::state::{BattleState, PostedLobby};
use crate::platform::discord::id::{MessageId, UserId};
use crate::platform::discord::message::Message;

pub struct OpenLobby<'w> {
    pub handle: BattleHandle<'w>,
    posted: Box<PostedLobby>,
    /// The message that the caller's reply will edit.
    answered: Option<MessageId>,
}

impl<'w> OpenLobby<'w> {
    pub(super) fn new(handle: BattleHandle<'w>, posted: Box<PostedLobby>) -> Self {
        Self { handle, posted, answered: None }
    }

    pub fn lobby(&self) -> &Lobby<UserId> {
        &self.posted.lobby
    }

    pub fn has_known_message(&self) -> bool {
        !self.posted.messages().is_empty()
    }

    /// Notes a message that shows the lobby.
    pub fn shown_in(mut self, message: MessageId) -> Self {
        self.posted.note(message);
        self
    }

    /// Notes a message that shows the lobby, and leaves it to the caller's reply to edit it.
    pub fn pressed_in(self, message: Option<MessageId>) -> Self {
        Self { answered: message, ..message.into_iter().fold(self, Self::shown_in) }
    }

    /// Saves the lobby as the closure leaves it, unless that fails.
    pub fn update<T, E>(
        mut self,
        change: impl FnOnce(&mut Lobby<UserId>) -> Result<T, E>,
    ) -> Result<T, E> {
        let before = self.lobby().clone();
        let result = change(&mut self.posted.lobby)?;
        self.handle.save(&BattleState::Lobby(self.posted.clone()));
        if *self.lobby() != before {
            self.show(&self.handle.lobby_message(self.lobby(), String::new()));
        }
        Ok(result)
    }

    /// `farewell` takes the place of the lobby's messages.
    pub fn delete(self, farewell: &Message) {
        self.handle.delete();
        self.show(farewell);
    }

    /// Puts this in the place of the lobby's messages. Their row must have been written first.
    pub fn show(&self, message: &Message) {
        for &shown_in in self.posted.messages().iter().filter(|&&it| Some(it) != self.answered) {
            self.handle.live_lobby(shown_in, message.clone()).send(self.handle.work);
        }
    }
}
