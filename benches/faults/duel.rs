//! A hero at a table with karma strikes one foe again and again. Each blow must be marked once.

use std::time::{Duration, Instant};

use tablekeep::unstable::standin::{Actor, ChatMessage};
use tokio::time::sleep;

use crate::actors;
use crate::ledger::{Act, Ledger, words};

const HEALTH: u64 = 99_999;
const CHARACTER: &str = "name: Vex\nsystem: dnd5e\ninitiative 9\nAxe attack +5\nAxe damage: 1d8";

pub struct Duel {
    gm: Actor,
    player: Actor,
    attacks: usize,
    damage: u64,
}

impl Duel {
    pub async fn start(ledger: &Ledger) -> Self {
        let ([gm, player], discord) = (actors(&ledger.discord), &ledger.discord);
        let add = format!("/init add Ogre initiative:1 health:{HEALTH} defence:12");
        for line in ["/gm register", "/karma simple", "/init start system:dnd5e", &add] {
            ledger.act(&gm, Act::Run(line.into())).await;
        }
        let import =
            discord.command_with_file(&player, "/sheet import file:vex.txt", CHARACTER.into());
        ledger.replicas[0].send(discord, &import.unwrap()).await.unwrap();
        let list = ledger.act(&player, Act::Run("/init show".into())).await;
        ledger.act(&player, press(&list, "Join")).await;
        Self { gm, player, attacks: 0, damage: 0 }
    }

    pub async fn play_until(&mut self, ledger: &Ledger, end: Instant) {
        while Instant::now() < end {
            let choice = ledger.act(&self.player, Act::Run("/skill Axe attack".into())).await;
            let attack = words(&ledger.act(&self.player, press(&choice, "Ogre")).await.body);
            let damage = attack.lines().find(|line| line.starts_with("Axe damage"));
            assert_eq!(damage.is_none(), attack.contains("Miss"), "{attack}");
            let totals = damage.and_then(|line| line.rsplit("**").nth(1)).map(str::parse::<u64>);
            (self.attacks, self.damage) =
                (self.attacks + 1, self.damage + totals.map_or(0, Result::unwrap));
            sleep(Duration::from_secs(1)).await;
        }
    }

    /// Returns the number of attacks.
    pub async fn check(&self, ledger: &Ledger) -> usize {
        let shown = words(&ledger.act(&self.gm, Act::Run("/init show".into())).await.body);
        assert!(shown.contains(&format!("{}/{HEALTH}", HEALTH - self.damage)), "{shown}");
        self.attacks
    }
}

fn press(message: &ChatMessage, label: &str) -> Act {
    let button = message.components().find(|button| button["label"] == label).unwrap();
    Act::Press(message.id, button["custom_id"].as_str().unwrap().into())
}
