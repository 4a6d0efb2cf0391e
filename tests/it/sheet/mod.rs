//! Characters: their files, the commands that keep them, and their rolls.

mod follow_ups;
mod formats;
mod keeping;
mod overwriting;
mod reading;
mod rolling;
mod special_cases;
mod spending;
mod state;
mod state_simulation;

use crate::support::{Chat, Seen, User};

pub const SEPHRASTO: &str = include_str!("files/sephrasto.xml");

/// Alice, who has imported Alrik.
async fn with_alrik() -> (Chat, User) {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    import(&alice, SEPHRASTO).await.assert_says("Imported");
    (chat, alice)
}

pub async fn import(user: &User, file: impl Into<Vec<u8>>) -> Seen {
    user.upload("/sheet import file:hero.xml", file).await
}

/// Gives the user a character of these lines.
pub async fn play(user: &User, name: &str, system: &str, lines: &str) -> Seen {
    let reply = import(user, format!("name: {name}\nsystem: {system}\n{lines}")).await;
    reply.assert_says("✅").clone()
}
