//! `/party`, co-GMs, and fudge and karma for a group.

mod asking;
mod campaign;
mod influence;
mod rights;

use std::ops::Deref;

use crate::sheet::play;
use crate::support::{Chat, Seen, User};

/// Gina's table, at which each player's hero is in the party.
pub struct Party {
    chat: Chat,
    pub gina: User,
    pub players: Vec<User>,
}

const ROGUE: &str = "HP 20\nAC 14\nInitiative +2\nStealth +4\nPerception +1\nDagger +5 1d4+2";

impl Party {
    pub async fn of(chat: Chat, system: &str, lines: &str, heroes: &[(&str, &str)]) -> Self {
        let gina = chat.member("Gina");
        gina.run("/gm register").await;
        gina.run("/party").await;
        chat.deliver().await;
        let mut party = Self { chat, gina, players: Vec::new() };
        for (player, hero) in heroes {
            let player = party.member(player);
            play(&player, hero, system, lines).await;
            party.press(&player, "Join").await.assert_says("is in the party");
            party.players.push(player);
        }
        party.deliver().await;
        party
    }

    /// Alice plays Vex, and Bob plays Tor.
    async fn of_two() -> Self {
        Self::of(Chat::new().await, "dnd5e", ROGUE, &[("Alice", "Vex"), ("Bob", "Tor")]).await
    }

    /// The party's one message, as it stands.
    #[track_caller]
    pub fn message(&self) -> Seen {
        let mut all = self.gina.sees();
        all.retain(|it| it.button("Manage").is_some());
        assert_eq!(all.len(), 1, "{all:#?}");
        all.remove(0)
    }

    pub async fn press(&self, user: &User, label: &str) -> Seen {
        user.click_on(&self.message(), label).await
    }

    async fn manage(&self, hero: &str) -> Seen {
        self.press(&self.gina, "Manage").await;
        self.gina.pick(hero).await
    }

    async fn lend(&self, hero: &str, to: &str) {
        self.manage(hero).await;
        self.gina.pick(&format!("Played today by {to}")).await;
    }
}

impl Deref for Party {
    type Target = Chat;

    fn deref(&self) -> &Chat {
        &self.chat
    }
}

/// The party's message and its news are read where they matter.
impl Drop for Party {
    fn drop(&mut self) {
        self.chat.posts();
    }
}
