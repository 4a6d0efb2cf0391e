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
async fn an_ilaris_round_of_five_heroes_and_six_orcs_takes_at_most_45_taps_and_one_message_for_each_attack()
 {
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
        fight.dice(if hits { vec![18, 2, 6, 6] } else { vec![2, 18] });
        taps.click(player, "Attack").await.assert_says("Schwert AT");
        taps.click(player, &orc).await.assert_says(if hits { ": hurt" } else { "Miss" });
        taps.click(player, "Next").await;
    }
    for (number, player) in players.iter().cycle().take(6).enumerate() {
        let hits = number < 2;
        fight.dice(if hits { vec![19, 2, 6, 6] } else { vec![2, 19] });
        taps.click(&gina, "Attack").await.assert_says(&format!("Orc {}", number + 1));
        taps.click(&gina, names[number % 5]).await;
        taps.click(player, "Defend: Schwert VT").await;
        fight.last_attack().assert_says(if hits {
            "takes 14 damage (+1 wound): 1 wound"
        } else {
            "Miss"
        });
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
    assert_eq!(taps.0.get(), 45);
    let is_of_an_attack = |it: &&Seen| !it.is_private() && (it.says("→") || it.says("`1d20"));
    assert_eq!(gina.sees().iter().filter(is_of_an_attack).count(), 11);
}

#[tokio::test]
async fn a_wuchtschlag_that_hits_takes_4_taps() {
    let (fight, alice) = Skirmish::duel(
        "ilaris",
        "Schwert AT 10\nSchwert TP: 2d6+3",
        "health:7 defence:8 sheet:KO 9",
    )
    .await;
    let taps = Taps::default();
    fight.dice([14, 7, 3, 5, 10]);
    assert_snapshot!(taps.click(&alice, "Attack").await, @r"
    (private)
    ⚔️ **Vex** · Schwert AT · `1i + 10` · `2d6 + 3`
    -# Tap a target to roll.
    [Orc]
    <Options and modifier: Todesstoß | Rüstungsbrecher | Wuchtschlag 1 | Wuchtschlag 2 | Wuchtschlag 3 | Wuchtschlag 4 | Wuchtschlag 5 | Wuchtschlag 6 | Wuchtschlag 7 | Wuchtschlag 8 | 1 harder | 2 harder | 4 harder | 8 harder | 1 easier | 2 easier | 4 easier>
    [Fate point] [Fate point with a trait] [Volle Offensive] [Hammerschlag] [No target]
    ");
    taps.pick(&alice, "Wuchtschlag 4").await;
    assert_snapshot!(taps.click(&alice, "Orc").await, @r"
    ⚔️ **Vex → Orc** · Schwert, Wuchtschlag 4
    Schwert AT · Wuchtschlag -4: `1d20 + 6` [14] + 6 = **20**
    Orc · Defence: `1d20 + 8` [7] + 8 = **15**
    **💥 Hit**
    Schwert TP: `2d6 + 3 + 4` [3, 5] + 3 + 4 = **15**
    **Orc: hurt**
    [Wundschmerz 20]
    [Correct] [Attack again] [Next]
    ");
    assert_eq!(taps.0.get(), 4);
    alice.click("Wundschmerz 20").await.assert_refused("whoever plays Orc");
    fight.gina.click("Wundschmerz 20").await;
    fight.last_attack().assert_says("❌ Wundschmerz 20 · now stunned");
    fight.list().assert_says("Orc · hurt · stunned (until their turn ends)");
}

#[tokio::test]
async fn an_attack_with_advantage_and_sneak_attack_takes_5_taps() {
    let (fight, alice) =
        Skirmish::duel("dnd5e", "Rapier attack +7\nRapier damage: 1d8+4", "health:30 defence:15")
            .await;
    let taps = Taps::default();
    fight.dice([3, 12, 5, 1, 2, 3]);
    taps.click(&alice, "Attack").await;
    taps.click(&alice, "Advantage").await;
    taps.pick(&alice, "Sneak Attack 3").await;
    taps.click(&alice, "Orc").await.assert_says("`2d20kh1 + 7`").assert_says("`1d8 + 4 + 3d6`");
    assert_eq!(taps.0.get(), 5);
}

#[tokio::test]
async fn a_fireball_on_four_takes_8_taps() {
    let wizard = "Dagger attack +4\nDagger damage: 1d4\nFireball DC 15 (dexterity, half)\nFireball damage: 8d6 (fire)";
    let (fight, alice) =
        Skirmish::duel("dnd5e", wizard, "count:5 health:20 sheet:Dexterity save +2").await;
    fight.gina.run("/init set Orc 4 sheet:resistance: fire").await;
    let taps = Taps::default();
    fight.dice([3; 8].into_iter().chain([13, 12, 20, 2]));
    taps.click(&alice, "Attack").await;
    taps.pick(&alice, "Fireball DC").await;
    for number in 1..=4 {
        taps.click(&alice, &format!("Orc {number}")).await;
    }
    assert_snapshot!(taps.click(&alice, "Roll for 4").await, @r"
    ⚔️ **Vex → Orc 1, Orc 2, Orc 3, Orc 4** · Fireball
    Fireball damage: `8d6` [3, 3, 3, 3, 3, 3, 3, 3] = **24**
    Orc 1 · Dexterity save: `1d20 + 2 >= 15` [13] + 2 = **15**
    **🛡️ Orc 1 saves for half**
    **Orc 1: hurt**
    Orc 2 · Dexterity save: `1d20 + 2 >= 15` [12] + 2 = **14**
    **💥 Orc 2 fails**
    **Orc 2: badly hurt**
    Orc 3 · Dexterity save: `1d20 + 2 >= 15` [20] + 2 = **22**
    **🛡️ Orc 3 saves for half**
    **Orc 3: hurt**
    Orc 4 · Dexterity save: `1d20 + 2 >= 15` [2] + 2 = **4**
    **💥 Orc 4 fails**
    **Orc 4: badly hurt**
    [Correct] [Attack again] [Next]
    ");
    assert_eq!(taps.0.get(), 8);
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
    alice.run("/r axt at").await.assert_says("`1d20 + 10`");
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
    alice.click("Attack").await.assert_says("Bow attack");
    let before = relay.round_trips();
    alice.click("Orc").await.assert_says("Bow attack");
    assert_eq!(relay.round_trips() - before, 3);
}
