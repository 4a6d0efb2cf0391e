//! Fudges, karma and seals hold for every roll of an attack.

use serde_json::Value;

use super::Skirmish;
use crate::seal::outsider;
use crate::support::{Chat, User};

const HERO: &str = "WS* 5\nAxt AT 10\nAxt VT 10\nAxt TP: 2d6";
const ORC: &str = "health:70 attack:10 defence:10 damage:2d6";

async fn duel() -> (Skirmish, User) {
    Skirmish::duel("ilaris", HERO, ORC).await
}

#[tokio::test]
async fn a_fudge_of_pass_decides_the_attack_and_shows_just_what_luck_would_have() {
    let mut seen = Vec::new();
    for (fudge, faces) in [(true, vec![3, 17, 9, 12, 15, 4, 2, 3]), (false, vec![15, 4, 2, 3])] {
        let (fight, alice) = duel().await;
        fight
            .gina
            .run(if fudge { "/fudge add player:@Alice formula:pass" } else { "/gm show" })
            .await;
        fight.posts();
        fight.dice(faces);
        let attack = fight.attack(&alice, "Orc").await.assert_says("Hit").to_string();
        assert_eq!(fight.posts().to_string().contains("after 2 rejected tries"), fudge);
        seen.push((
            attack,
            alice.run("/recap").await.to_string(),
            fight.count("table_rolls").await,
        ));
        fight.dice([3, 17]);
        fight.attack(&alice, "Orc").await.assert_says("Miss");
    }
    assert_eq!(seen[0], seen[1]);
}

#[tokio::test]
async fn a_fudge_on_a_defender_or_a_foe_acts_when_the_defence_settles_the_attack() {
    for (fudge, verdict) in [
        ("@Alice formula:pass", "Miss"),
        ("@Gina formula:fail", "Miss"),
        ("@Alice formula:fail", "Hit"),
    ] {
        let (fight, alice) = duel().await;
        alice.click("Next").await;
        fight.gina.run(&format!("/fudge add player:{fudge}")).await;
        fight.dice(if verdict == "Miss" { vec![12, 3, 1, 1, 18] } else { vec![12, 18, 3, 1, 1] });
        fight.attack(&fight.gina, "Vex").await;
        assert_eq!(fight.count("fudges WHERE state = 'armed'").await, 1);
        alice.click("Defend").await;
        fight.last_attack().assert_says(verdict);
        assert_eq!(fight.count("fudges WHERE state = 'spent'").await, 1, "{fudge}");
    }
}

#[tokio::test]
async fn at_a_sealed_table_each_roll_of_an_attack_has_its_number_and_is_in_the_proof() {
    let (fight, alice) =
        Skirmish::duel("ilaris", HERO, "health:70 attack:99 defence:0 damage:2d6").await;
    fight.gina.run("/gm seal").await;
    alice.click("Next").await;
    fight.attack(&fight.gina, "Vex").await;
    alice.click("Defend").await;
    fight.gina.click("Correct").await;
    fight.gina.submit(&[("amount", "1d6")]).await;
    for number in 1..=4 {
        fight.last_attack().assert_says(&format!("🔒 {number}"));
    }
    let id = fight.gina.run("/gm unseal").await.message.id;
    let file = &alice.sees().into_iter().find(|it| it.message.id == id).unwrap().message.files[0];
    let proof: Value = serde_json::from_slice(&file.bytes).unwrap();
    outsider::recompute(&proof, |dice| if dice.contains("d6") { 6 } else { 20 });
    assert_eq!(proof["rolls"].as_array().unwrap().len(), 4);
}

#[tokio::test]
async fn a_fireball_on_twelve_takes_three_round_trips_with_karma_or_without() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let fight = Skirmish::start_in(chat, "dnd5e").await;
    let alice = fight.member("Alice");
    crate::sheet::play(
        &alice,
        "Vex",
        "dnd5e",
        "initiative 20\nFireball DC 15 (dex, half)\nFireball damage: 8d6",
    )
    .await;
    alice.click("Join").await;
    fight.gina.run("/init add Orc initiative:1 count:13 health:200 sheet:Dex save +2").await;
    for arming in ["/gm show", "/karma simple include_gm:true"] {
        fight.gina.run(arming).await;
        alice.run("/r fireball dc").await;
        for number in 1..=12 {
            alice.pick(&format!("Orc {number}")).await;
        }
        fight.deliver().await;
        let before = relay.round_trips();
        alice.click("Roll for 12").await.assert_says("Orc 1: hurt").assert_says("Orc 12: hurt");
        assert_eq!(relay.round_trips() - before, 3);
    }
}
