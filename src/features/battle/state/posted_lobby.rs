//! A lobby together with the messages that show it.

use serde::{Deserialize, Serialize};

use crate::features::battle::rules::Lobby;
use crate::platform::discord::id::{MessageId, UserId};

/// Each change costs an edit of each of these.
const MAX_MESSAGES: usize = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PostedLobby {
    #[serde(flatten)]
    pub lobby: Lobby<UserId>,
    /// A reply's id is known only once one of its buttons has been pressed.
    #[serde(default)]
    shown_in: Vec<MessageId>,
}

impl PostedLobby {
    pub fn new(lobby: Lobby<UserId>) -> Self {
        Self { lobby, shown_in: Vec::new() }
    }

    pub fn messages(&self) -> &[MessageId] {
        &self.shown_in
    }

    pub fn note(&mut self, message: MessageId) {
        self.shown_in.retain(|&known| known != message);
        self.shown_in.push(message);
        self.shown_in.drain(..self.shown_in.len().saturating_sub(MAX_MESSAGES));
    }
}
