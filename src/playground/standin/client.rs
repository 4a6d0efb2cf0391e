//! What Discord's clients remember between interactions: a menu's selection, and a modal's fields.

use std::collections::HashMap;

use serde_json::Value;

use crate::platform::discord::id::{MessageId, UserId};

#[derive(Default)]
pub(super) struct ClientMemory {
    /// The value that each person last picked in each menu, until its message is updated.
    selections: HashMap<MessageId, HashMap<(UserId, String), String>>,
    /// What each modal held when it was first opened, by its id.
    modals: HashMap<String, Value>,
}

impl ClientMemory {
    /// Selects an entry of a menu, and returns the one that this person had selected before.
    pub(super) fn select(
        &mut self,
        user: UserId,
        message: MessageId,
        menu: &str,
        value: &str,
    ) -> Option<String> {
        self.selections.entry(message).or_default().insert((user, menu.into()), value.into())
    }

    pub(super) fn reset_menus(&mut self, message: MessageId) {
        self.selections.remove(&message);
    }

    /// Notes a modal. If its id is known, this returns what a phone shows instead: the first with that id.
    pub(super) fn open(&mut self, modal: &Value) -> Option<Value> {
        let id = modal["custom_id"].to_string();
        let first = self.modals.get(&id).cloned();
        self.modals.entry(id).or_insert_with(|| modal.clone());
        first
    }
}
