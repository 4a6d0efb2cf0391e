//! `/init`, `/gm ask` and `/clock`.

mod asking;
mod clocks;
mod crowd;
mod ilaris;
mod leaders;
mod running;
mod secrecy;
mod slips;
mod stale_buttons;
mod systems;

use std::ops::Deref;

use crate::support::{Chat, Seen, User};

/// A fight that Gina leads at her table.
pub struct Skirmish {
    chat: Chat,
    gina: User,
}

impl Skirmish {
    async fn start(system: &str) -> Self {
        Self::start_in(Chat::new().await, system).await
    }

    async fn start_in(chat: Chat, system: &str) -> Self {
        let gina = chat.member("Gina");
        gina.run("/gm register").await;
        gina.run(&format!("/init start system:{system}")).await;
        chat.deliver().await;
        Self { chat, gina }
    }

    /// Joins through the form, as someone who has no character yet.
    async fn join(&self, name: &str, initiative: &str, health: &str) -> User {
        let player = self.member(name);
        player.click("Join").await;
        player.submit(&[("initiative", initiative), ("health", health)]).await;
        player
    }

    /// The one public list that the channel has.
    #[track_caller]
    fn list(&self) -> Seen {
        let mut lists = self.gina.sees();
        lists.retain(|it| !it.is_private() && it.button("Undo").is_some());
        assert_eq!(lists.len(), 1, "{lists:#?}");
        lists.remove(0)
    }
}

impl Deref for Skirmish {
    type Target = Chat;

    fn deref(&self) -> &Chat {
        &self.chat
    }
}

/// These tests read the list as it stands, and not each time that it is posted.
impl Drop for Skirmish {
    fn drop(&mut self) {
        self.posts();
    }
}
