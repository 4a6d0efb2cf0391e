//! An attack's one message: who may tap what, and what it does.

use insta::assert_snapshot;
use serde_json::Value;
use tablekeep::unstable::{Chance, Seeded};

use super::Skirmish;
use crate::dice::terminal::tablekeep;
use crate::sheet::play;
use crate::support::User;

const HERO: &str =
    "WS 4\nWS* 5\nSchiP 2\nKO 8\nZähigkeit 9\nAxt AT 12\nAxt VT 9\nAxt TP: 2d6\nSchild VT 11";

/// The orc has attacked Vex with a 25.
async fn attacked() -> (Skirmish, User) {
    let (fight, alice) =
        Skirmish::duel("ilaris", HERO, "health:7 attack:10 defence:8 damage:4d6+2").await;
    alice.click("Next").await;
    fight.dice([15]);
    fight.attack(&fight.gina, "Vex").await;
    (fight, alice)
}

#[tokio::test]
async fn a_hero_defends_halves_the_wounds_and_makes_the_checks_in_one_message() {
    let (fight, alice) = attacked().await;
    assert_snapshot!(fight.last_attack(), @r"
    ⚔️ **Orc → Vex**
    Attack: `1d20 + 10` [15] + 10 = **25**
    🛡️ @Alice, the defence is yours.
    [🛡️ Defend: Schild VT] [+ Fate point] [Axt VT] [Take it]
    [Correct]
    (pings @Alice)
    ");
    fight.dice([2, 6, 6, 6, 6, 12]);
    alice.click("Axt VT").await;
    fight
        .last_attack()
        .assert_says("Vex takes 26 damage (+5 wounds): 5 wounds, −6, down")
        .assert_says("[Wundschmerz 32]");
    alice.click("Fate point: half").await;
    alice.click("Wundschmerz 20").await;
    assert_snapshot!(fight.last_attack(), @"
    ⚔️ **Orc → Vex**
    Attack: `1d20 + 10` [15] + 10 = **25**
    Vex · Axt VT: `1d20 + 9` [2] + 9 = **11**
    **💥 Hit**
    Damage: `4d6 + 2` [6, 6, 6, 6] + 2 = **26**
    **Vex takes 26 damage (+5 wounds): 5 wounds, −6, down**
    **Vex · Fate point: half the wounds: 2 wounds**
    Vex · KO: `1d20 + 8 >= 20` [12] + 8 = **20**
    **✅ Wundschmerz 20**
    [Correct] [Attack again] [Next]
    ");
    alice.run("/sheet show").await.assert_says("Wounds 2 · SchiP 1/2\n");
}

#[tokio::test]
async fn a_stale_repeated_or_strangers_tap_gets_a_reason_and_changes_nothing() {
    let (fight, alice) = attacked().await;
    let (gina, eve, waiting) = (&fight.gina, fight.member("Eve"), fight.last_attack());
    eve.click_on(&waiting, "Take it").await.assert_refused("whoever plays Vex");
    alice.click_on(&waiting, "Correct").await.assert_refused("whoever plays Orc");
    let again = alice.clicking(&waiting, "Defend");
    fight.dice([20]);
    // The leader defends for a player who is away.
    gina.click_on(&waiting, "Defend").await;
    let before = fight.state().await;
    alice.send(&again).await.assert_refused("done already");
    gina.click("Vex").await.assert_refused("used already");
    assert_eq!(fight.state().await, before);
    gina.click_on(&fight.list(), "Undo").await.assert_says("the last attack");
    gina.click("Correct").await.assert_refused("taken back");
}

#[tokio::test]
async fn correcting_adds_halves_sets_and_takes_back_in_view_of_the_table() {
    let (fight, alice) =
        Skirmish::duel("dsa5", "Axt AT 14\nAxt TP: 1d6+4", "health:40 defence:0 armour:2").await;
    fight.dice([9, 6, 3, 3]);
    fight.attack(&alice, "Orc").await;
    for (correction, amount, left) in
        [("add", "2d6", 26), ("halve", "", 34), ("set", "3", 39), ("take-back", "", 40)]
    {
        alice.click("Correct").await;
        alice.submit(&[("correction", correction), ("amount", amount)]).await;
        fight.gina.run("/init show").await.assert_says(&format!("{left}/40"));
    }
    assert_snapshot!(fight.last_attack(), @r"
    ⚔️ **Vex → Orc** · Axt
    Axt AT: `1d20 <= 14` [9] = **9**
    -# No defence is left to roll.
    **💥 Hit**
    Axt TP: `1d6 + 4` [6] + 4 = **10**
    **Orc: hurt**
    Added: `2d6` [3, 3] = **6**
    **✏️ Corrected to 16**
    **Orc: hurt**
    **✏️ Corrected to 8**
    **Orc: hurt**
    **✏️ Corrected to 3**
    **Orc: hurt**
    **↩️ Taken back**
    [Attack again] [Next]
    ");
}

#[tokio::test]
async fn a_roll_by_name_asks_for_its_target_and_a_second_try_meets_the_same_defence() {
    let (fight, alice) = Skirmish::duel("ilaris", HERO, "health:7 defence:8").await;
    assert!(alice.run("/r axt at-2").await.assert_says("2 harder").is_private());
    fight.dice([1, 10, 9, 4, 4]);
    alice.click("Orc").await.assert_says("Miss").assert_says("Fumble");
    alice.click("Fate point and trait").await;
    fight.last_attack().assert_says("Hit").assert_says("Orc: hurt");
    alice.run("/sheet show").await.assert_says("SchiP 1/2");
}

#[tokio::test]
async fn anyone_heals_a_hero_and_in_ilaris_a_rolled_amount_is_healing_points() {
    let (fight, alice) = Skirmish::duel("ilaris", &format!("{HERO}\nWounds: 4"), "health:7").await;
    let bob = fight.member("Bob");
    play(&bob, "Cella", "ilaris", "initiative 3\nBalsam Heilung: 2d6+4").await;
    bob.click("Join").await;
    fight.dice([1, 4, 1, 1]);
    assert!(bob.run("/r balsam").await.assert_says("[Vex] [Cella]").button("Orc").is_none());
    bob.click("Vex").await.assert_says("Vex: 2 wounds");
    bob.run("/init hit Vex amount:2d6+2 kind:heal").await.assert_says("2 wounds");
    bob.run("/init hit Vex amount:1 kind:heal").await.assert_says("1 wound");
    assert!(!bob.run("/init set Vex note:Segen +2 Angriffe").await.is_private());
    alice.run("/sheet show").await.assert_says("Segen +2 attacks");
}

#[tokio::test]
async fn a_dying_hero_starts_their_turn_with_one_death_save() {
    let (fight, alice) = Skirmish::duel("dnd5e", "HP: 0/20", "").await;
    let again = alice.clicking(&fight.list(), "Death save");
    fight.dice([4]);
    alice.click("Death save").await.assert_says("Death failures 0 → 1/3").assert_says("[Next]");
    alice.send(&again).await.assert_refused("done already");
}

#[tokio::test]
async fn the_buttons_of_the_attack_in_0_3_say_that_they_are_outdated() {
    let (fight, alice) = attacked().await;
    let (message, before) = (fight.last_attack().message.id, fight.state().await);
    for old in [
        "init-defend:1:true:18",
        "init-roll:1:1:damage",
        "init-apply:1:2:3:7:0",
        "init-defender:1:18:0",
    ] {
        let press = fight.discord.press(&alice.actor, message, old, None).unwrap();
        alice.send(&press).await.assert_refused("no longer works");
    }
    assert_eq!(fight.state().await, before);
}

#[tokio::test]
async fn the_chat_and_the_terminal_agree_and_no_hit_stands_beside_a_mark_that_contradicts_it() {
    let folder = tempfile::tempdir().unwrap();
    let dark_eye = ("Axe AT 13\nAxe TP: 1d6", "LeP 300\nKO 12\nRS 1\nPA 9", "LeP");
    let d20 = (
        "Axe attack +9\nAxe damage: 1d8+2 (slashing, deadly d8)",
        "HP 300\nAC 19\nresistance: slashing",
        "HP",
    );
    for (seed, (system, (attacker, defender, counter))) in (0..).zip([
        ("ilaris", ("Axe AT 9\nAxe TP: 1d6", "WS* 4\nVT 16", "Wounds")),
        ("dsa4", dark_eye),
        ("dsa5", dark_eye),
        ("dnd5e", d20),
        ("pf2e", d20),
        (
            "shadowrun",
            (
                "Axe attack 7 [5]\nAxe damage: 3P (AP -1)",
                "Boxes 99\nBody 3\nArmor 2\nDefense 6",
                "Boxes",
            ),
        ),
    ]) {
        let (fight, alice) =
            Skirmish::duel(system, attacker, &format!("sheet:{}", defender.replace('\n', "; ")))
                .await;
        let (mut faces, mut verdicts, mut chance) = (Vec::new(), Vec::new(), Seeded::new(seed));
        // Each die shows the most that it can of these.
        fight.dice((0..600).map(|_| chance.roll(if system == "shadowrun" { 6 } else { 20 })));
        for _ in 0..12 {
            let attack = fight.attack(&alice, "Orc").await;
            let text = attack.message.body["content"].as_str().unwrap();
            let pools =
                text.split('[').skip(1).flat_map(|it| it.split(']').next().unwrap().split(','));
            faces.extend(pools.map(|face| face.replace(|it: char| !it.is_ascii_digit(), "")));
            let hits = !attack.says("Miss");
            assert!(
                !attack.says(if hits { "Fumble" } else { "Triumph" }) || system.starts_with("dsa"),
                "{attack}"
            );
            verdicts.push(Value::from(hits));
            if fight.list().says("dead") {
                break;
            }
        }
        let [attacker, defender] =
            [("a.txt", attacker), ("d.txt", defender)].map(|(name, lines)| {
                std::fs::write(folder.path().join(name), format!("system: {system}\n{lines}"))
                    .unwrap();
                folder.path().join(name).display().to_string()
            });
        let (times, faces) = (verdicts.len().to_string(), faces.join(","));
        let output = tablekeep(&[
            "attack", &attacker, &defender, "--with", "axe", "--times", &times, "--faces", &faces,
            "--json",
        ]);
        let json: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{system}: {output:?}"));
        assert_eq!(
            Vec::from_iter(json["attacks"].as_array().unwrap().iter().map(|it| it["hit"].clone())),
            verdicts,
            "{system}"
        );
        let Value::Object(shown) = &json["defender"]["counters"][counter] else { panic!("{json}") };
        let figure = if shown["max"].is_null() {
            format!("{} wound", shown["now"])
        } else {
            format!("{}/{}", shown["now"], shown["max"])
        };
        assert!(
            verdicts.contains(&true.into()) && verdicts.contains(&false.into()),
            "{system}: {verdicts:?}"
        );
        fight.gina.run("/init show").await.assert_says(&figure);
    }
}
