//! What each game's rules make of an attack, a defence and damage.

use super::Skirmish;

#[tokio::test]
async fn in_the_dark_eye_armour_comes_off_damage_but_not_off_sp() {
    let hero = "LeP 30\nRS 3\nAxt AT 22\nAxt PA 9\nAxt TP 1d6+4";
    let (fight, alice) = Skirmish::duel("dsa5", hero, "health:20 defence:8 armour:2").await;
    fight.dice([20, 20, 7, 9, 5]);
    fight
        .attack(&alice, "Orc")
        .await
        .assert_says("Fumble")
        .assert_says("Miss")
        .assert_says("[Next]");
    assert!(!fight.attack(&alice, "Orc").await.assert_says("Orc: hurt").says("armour"));
    fight.gina.run("/init show").await.assert_says("13/20, −1 · armour 2");
    alice.run("/init hit Vex amount:8").await.assert_says("25/30 (armour 3)");
    alice.run("/init hit Vex amount:2").await.assert_says("25/30");
    alice.run("/init hit Vex amount:8 kind:sp").await.assert_says("17/30");
}

#[tokio::test]
async fn a_dark_eye_hero_without_armour_is_told_how_to_set_it() {
    let (fight, alice) = Skirmish::duel("dsa4", "LeP 30", "health:20").await;
    assert!(alice.sees().iter().any(|it| it.says("No armour comes off")));
    alice.run("/init set Vex armour:4").await;
    fight.gina.run("/init hit Vex amount:9").await.assert_says("25/30");
}

#[tokio::test]
async fn a_sign_that_would_be_misread_is_refused() {
    let (fight, alice) = Skirmish::duel("dnd5e", "HP 20", "health:9").await;
    alice.run("/init hit Vex amount:+5").await.assert_refused("choose the kind `heal`");
    alice.run("/init hit Vex amount:8").await;
    alice.run("/init hit Vex amount:+5 kind:heal").await.assert_says("17/20");
    fight.gina.run("/init set Orc defence:+2").await.assert_refused("armour class without a sign");
    fight.gina.run("/init set Orc damage:+3").await.assert_refused("with its dice");
    fight.gina.run("/init set Orc ws:3").await.assert_refused("only in Ilaris");
}

#[tokio::test]
async fn in_dnd_armour_is_the_armour_class_and_a_natural_die_decides_however_it_is_written() {
    let (fight, alice) =
        Skirmish::duel("dnd5e", "Axe attack: 3d20kh1+5\nAxe damage: 1d12", "health:30 armour:18")
            .await;
    fight.dice([3, 12, 9, 3, 13, 9, 8, 1, 20, 1, 2, 3]);
    for verdict in ["Miss", "💥 Hit", "Critical hit"] {
        fight.attack(&alice, "Orc").await.assert_says(verdict);
    }
    fight.gina.run("/init show").await.assert_says("17/30 · AC 18");
}

#[tokio::test]
async fn pathfinder_counts_a_turns_attacks_until_it_ends() {
    let (fight, alice) =
        Skirmish::duel("pf2e", "Axe attack +10\nAxe damage: 1d8", "defence:40").await;
    fight.dice([5; 3]);
    fight.attack(&alice, "Orc").await;
    alice.click("Attack again").await;
    alice.click("Orc").await.assert_says("multiple attacks -5");
    alice.click("Next").await;
    fight.gina.click_on(&fight.list(), "Next").await;
    fight.attack(&alice, "Orc").await.assert_says("`1d20 + 10`");
}

#[tokio::test]
async fn a_heros_answers_are_read_as_the_sheet_reads_them_and_stay_on_it() {
    let (fight, alice) =
        Skirmish::duel("dsa4", "RS 0\nSäbel AT 14", "health:20 attack:12 defence:0 damage:3").await;
    fight.dice([3, 9, 3, 4, 5, 3, 3]);
    fight.attack(&alice, "Orc").await.assert_says("(modal) Rolls of Vex");
    alice.submit(&[("damage", "1d6+3")]).await.assert_says("Säbel Damage: `1d6 + 3`");
    alice.click("Next").await;
    fight.attack(&fight.gina, "Vex").await;
    alice.click("Defend").await;
    alice.submit(&[("defence", "11")]).await;
    fight.last_attack().assert_says("`1d20 <= 11`").assert_says("Miss");
    fight.gina.run("/init end").await;
    alice.run("/r säbel at").await;
    alice.click("Damage").await.assert_says("`1d6 + 3`");
}

#[tokio::test]
async fn what_is_not_modelled_is_left_to_the_table() {
    let fight = Skirmish::start("other").await;
    let alice = fight.member("Alice");
    crate::sheet::play(&alice, "Vex", "blades", "initiative 9").await;
    alice.click("Join").await;
    fight.gina.run("/init add Thug initiative:1 health:4 defence:3").await;
    fight.gina.click("Next").await;
    alice.click_on(&fight.list(), "Attack").await;
    alice.submit(&[("attack", "2"), ("damage", "1d4")]).await.assert_says("`2b`");
    fight.dice([6, 2, 3]);
    alice.click("Thug").await.assert_says("The table decides");
    alice.click("It hits").await;
    fight.last_attack().assert_says("Thug: badly hurt");
}
