//! Fights with characters.

use std::cell::Cell;

use insta::assert_snapshot;

use super::Skirmish;
use crate::sheet::{SEPHRASTO, import, play};
use crate::support::{Chat, Seen, User};

/// A button is one tap. A menu is two: opening it, and the pick.
#[derive(Default)]
struct Taps(Cell<usize>);

impl Taps {
    async fn click(&self, user: &User, label: &str) -> Seen {
        self.0.set(self.0.get() + 1);
        user.click(label).await
    }

    async fn pick(&self, user: &User, label: &str) -> Seen {
        self.0.set(self.0.get() + 2);
        user.pick(label).await
    }
}

#[tokio::test]
async fn an_ilaris_round_of_five_heroes_and_six_orcs_takes_at_most_70_taps() {
    let (chat, taps) = (Chat::new().await, Taps::default());
    let names = ["Alrik", "Boronia", "Cella", "Dorn", "Eno"];
    let players = names.map(|name| chat.member(&format!("{name}'s player")));
    for (player, name) in players.iter().zip(names) {
        import(player, SEPHRASTO.replace("Alrik", name)).await.assert_says("Imported");
    }
    let gina = chat.member("Gina");
    gina.run("/gm register").await;
    gina.run("/init start").await;
    gina.run("/init add Orc initiative:4 health:7 count:6 attack:10 defence:8 damage:2d6+2").await;
    let fight = Skirmish { chat, gina: gina.clone() };
    for player in &players {
        taps.click(player, "Join").await.assert_says("initiative 7");
    }
    taps.click(&gina, "Next").await;
    for (number, player) in players.iter().enumerate() {
        let (orc, hits) = (format!("Orc {}", number + 1), number < 3);
        fight.dice(if hits { [18, 2] } else { [2, 18] });
        taps.click(player, "Attack").await.assert_says("Schwert AT");
        taps.click(&gina, "Defend").await;
        taps.pick(&gina, &orc).await.assert_says(if hits { "hits Orc" } else { "misses Orc" });
        if hits {
            fight.dice([6, 6]);
            taps.click(player, "Damage").await;
            taps.pick(player, &orc).await.assert_says("takes 15 damage: hurt");
        }
        taps.click(player, "Next").await;
    }
    for (number, player) in players.iter().cycle().take(6).enumerate() {
        let hits = number < 2;
        fight.dice(if hits { [19, 2] } else { [2, 19] });
        taps.click(&gina, "Attack").await.assert_says(&format!("Orc {}", number + 1));
        taps.click(player, "Defend").await.assert_says("Schwert VT");
        if hits {
            fight.dice([6, 6]);
            taps.click(&gina, "Damage").await;
            taps.pick(&gina, names[number]).await.assert_says("1 wound");
        }
        taps.click(&gina, "Next").await;
    }
    assert_snapshot!(fight.list(), @r"
    ⚔️ Round 2: **Alrik** · @Alrik's player
    │ ` 7` ▶ **Alrik** · 1 wound
    │ ` 7` Boronia · 1 wound
    │ ` 7` Cella
    │ ` 7` Dorn
    │ ` 7` Eno
    │ ` 4` Orc 1 · hurt
    │ ` 4` Orc 2 · hurt
    │ ` 4` Orc 3 · hurt
    │ ` 4` Orc 4
    │ ` 4` Orc 5
    │ ` 4` Orc 6
    [Next] [⚔️ Attack] [Hit / heal]
    [Join] [Rolls] [Undo]
    (pings @Alrik's player)
    ");
    assert_eq!(taps.0.get(), 64);
}

#[tokio::test]
async fn wounds_hinder_a_characters_checks_however_they_are_asked_for() {
    let fight = Skirmish::start("ilaris").await;
    let alice = fight.member("Alice");
    play(
        &alice,
        "Alrik",
        "ilaris",
        "initiative: 8\nWS*: 7\nWS: 5\nKlettern 8\nAxt AT 12\nAxt TP 2d6",
    )
    .await;
    alice.click("Join").await;
    alice.run("/init hit Alrik amount:16 kind:sp").await.assert_says("3 wounds, −2");
    alice.run("/skill Klettern").await.assert_says("wounds -2").assert_says("`3i + 6`");
    alice.run("/r axt at").await.assert_says("`1d20 + 10`").assert_says("Defend");
    let asked = fight.gina.run("/gm ask Klettern").await;
    alice.click_on(&asked, "Roll").await.assert_says("`3i + 6`");
}

#[tokio::test]
async fn attack_rolls_the_weapon_used_last_in_three_round_trips() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let fight = Skirmish::start_in(chat, "dnd5e").await;
    let alice = fight.member("Alice");
    play(
        &alice,
        "Vex",
        "dnd5e",
        "initiative +2\nAC 15\nAxe attack +5\nBow attack +7\nBow damage 1d8",
    )
    .await;
    fight.dice([10, 10, 10, 10]);
    alice.run("/skill Bow attack").await;
    alice.click("Join").await.assert_says("1d20 + 2");
    fight.gina.run("/init add Orc initiative:1 attack:4").await;
    fight.gina.click("Next").await;
    fight.deliver().await;
    let before = relay.round_trips();
    alice.click("Attack").await.assert_says("Bow attack");
    assert_eq!(relay.round_trips() - before, 3);
    fight.gina.run("/init show").await;
    fight.gina.click("Attack").await;
    alice.click("Defend").await.assert_says("The attack (14) misses Vex");
}
