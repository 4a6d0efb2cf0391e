//! `/init`, `/gm ask` and `/clock`.

mod asking;
mod attacks;
mod attacks_at_a_table;
mod clocks;
mod crowd;
mod foes;
mod ilaris;
mod leaders;
mod rulings;
mod running;
mod secrecy;
mod slips;
mod stale_buttons;
mod systems;

use std::ops::Deref;

use crate::sheet::play;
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

    /// Alice joins with a character of these lines, and the fight begins against one foe.
    async fn duel(system: &str, lines: &str, foe: &str) -> (Self, User) {
        let fight = Self::start(system).await;
        let alice = fight.member("Alice");
        play(&alice, "Vex", system, &format!("initiative 20\n{lines}")).await;
        alice.click("Join").await;
        fight.gina.run(&format!("/init add Orc initiative:1 {foe}")).await;
        fight.gina.click("Next").await;
        (fight, alice)
    }

    /// Taps **Attack** on the list, and then the target.
    async fn attack(&self, attacker: &User, target: &str) -> Seen {
        attacker.click_on(&self.list(), "Attack").await;
        attacker.click(target).await
    }

    /// The newest attack as it stands, whoever has edited it.
    fn last_attack(&self) -> Seen {
        self.gina.sees().into_iter().rfind(|it| it.says("→") && it.says("⚔️ **")).unwrap()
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
