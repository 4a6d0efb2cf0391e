//! What each game's rules make of an attack, a defence and damage.

use insta::assert_snapshot;

use super::Skirmish;
use crate::sheet::play;
use crate::support::User;

impl Skirmish {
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
}

#[tokio::test]
async fn in_the_dark_eye_armour_comes_off_damage_but_not_off_sp() {
    let hero = "LeP 30\nRS 3\nAxt AT 22\nAxt PA 9\nAxt TP 1d6+4";
    let (fight, alice) = Skirmish::duel("dsa5", hero, "health:20 defence:8 armour:2").await;
    fight.dice([20, 7, 9, 5]);
    let fumble = alice.click("Attack").await;
    fumble.assert_says("❌").assert_says("A 20: roll again to confirm").assert_says("[Next]");
    assert!(fumble.button("Damage").is_none() && fumble.button("Defend").is_none());
    alice.click_on(&fight.list(), "Attack").await;
    fight.gina.click("Defend").await.assert_says("The attack hits Orc");
    alice.click("Damage").await;
    assert!(!alice.pick("Orc").await.assert_says("takes 9 damage").says("armour"));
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
async fn pathfinder_judges_an_attack_by_degrees_and_its_natural_die() {
    let (fight, alice) = Skirmish::duel("pf2e", "Axe attack +10", "defence:15").await;
    for (die, verdict) in
        [(15, "(25) hits Orc critically."), (14, "(24) hits Orc."), (4, "(14) misses Orc.")]
    {
        fight.dice([die]);
        alice.click_on(&fight.list(), "Attack").await;
        fight.gina.click("Defend").await.assert_says(verdict);
    }
    fight.gina.run("/init set Orc defence:31").await;
    fight.dice([20]);
    alice.click_on(&fight.list(), "Attack").await;
    fight.gina.click("Defend").await.assert_says("(30) hits Orc.");
}

#[tokio::test]
async fn a_foes_critical_hit_doubles_its_dice_in_dnd() {
    let (fight, alice) = Skirmish::duel("dnd5e", "AC 15", "attack:5 damage:1d12+3").await;
    alice.click("Next").await;
    fight.dice([20, 6, 7]);
    assert!(fight.gina.click("Attack").await.button("Defend").is_none());
    assert_snapshot!(fight.gina.click("Critical damage").await, @r"
    **Orc · Damage · critical hit**
    `2d12 + 3`  [6, 7] + 3 = **16**
    <Deal 16 damage to…: Vex>
    ");
}

#[tokio::test]
async fn a_natural_die_decides_a_dnd_attack_however_it_is_written() {
    let (fight, alice) = Skirmish::duel("dnd5e", "AC 15", "attack:3d20kh1+5 damage:1d12").await;
    alice.click("Next").await;
    fight.dice([3, 20, 9, 1, 1, 1]);
    let critical = fight.gina.click("Attack").await;
    assert!(critical.assert_says("[Critical damage]").button("Defend").is_none());
    let miss = fight.gina.click_on(&fight.list(), "Attack").await;
    assert!(miss.assert_says("[Next]").button("Defend").is_none());
}

#[tokio::test]
async fn a_parry_does_not_take_the_place_of_an_armour_class() {
    let (fight, alice) = Skirmish::duel("dnd5e", "AC 18\nParry: 1d8+3", "attack:5").await;
    alice.click("Next").await;
    fight.dice([12]);
    fight.gina.click("Attack").await;
    alice.click("Defend").await.assert_says("The attack (17) misses Vex");
}

#[tokio::test]
async fn in_the_dark_eye_a_parry_defends_whatever_else_the_sheet_has() {
    let (fight, alice) = Skirmish::duel("dsa5", "AC 3\nSword parry 9", "attack:12").await;
    alice.click("Next").await;
    fight.dice([10, 5]);
    fight.gina.click("Attack").await;
    alice.click("Defend").await.assert_says("`1d20 <= 9`").assert_says("misses Vex");
}

#[tokio::test]
async fn one_weapons_fixed_damage_is_not_dealt_by_another() {
    let (fight, alice) = Skirmish::duel("dnd5e", "Dart attack +5\nBow attack +5", "").await;
    fight.dice([10, 10]);
    alice.run("/r dart attack").await;
    alice.click("Damage").await;
    alice.submit(&[("damage", "1")]).await.assert_says("Deal 1 damage");
    alice.run("/r bow attack").await;
    alice.click("Damage").await.assert_says("(modal) Rolls of Vex");
}

#[tokio::test]
async fn fixed_damage_is_posted_without_dice() {
    let (fight, alice) = Skirmish::duel("shadowrun", "Boxes 10", "attack:8 damage:7").await;
    fight.gina.run("/init show").await.assert_says("-# Orc: Attack `8s` · Damage `7`");
    assert_snapshot!(fight.gina.click("Damage").await, @r"
    **Orc · Damage**
    **7**
    <Deal 7 damage, unsoaked, to…: Vex>
    ");
    fight.gina.pick("Vex").await;
    alice.run("/init show").await.assert_says("Boxes 7/10");
}

#[tokio::test]
async fn in_ilaris_a_defence_can_take_a_fate_point() {
    let (fight, alice) = Skirmish::duel("ilaris", "Axt VT 10", "health:5 attack:10").await;
    alice.run("/init hit Orc amount:4 kind:wounds").await;
    alice.click("Next").await;
    fight.dice([10, 9]);
    fight.gina.click("Attack").await.assert_says("wounds -4").assert_says("`1d20 + 6`");
    let defence = alice.click("Defend").await;
    defence.assert_says("The attack (16) misses Vex").assert_says("[Next]");
    alice.click_on(&defence, "Fate point").await.assert_says("Axt VT · repeated");
}

#[tokio::test]
async fn rolls_that_a_hero_was_asked_for_stay_on_the_sheet() {
    let (fight, alice) =
        Skirmish::duel("dsa4", "RS 0\nSäbel AT 14\nAxt AT 9\nAxt TP 2d6", "").await;
    fight.dice([3, 3]);
    let sabre = alice.run("/r säbel at").await;
    alice.run("/r axt at").await;
    alice.click_on(&sabre, "Damage").await.assert_says("(modal) Rolls of Vex");
    alice.submit(&[("damage", "1d6+3")]).await.assert_says("Säbel Damage").assert_says("Orc");
    fight.gina.run("/init end").await;
    fight.dice([3]);
    alice.run("/r säbel at").await;
    alice.click("Damage").await.assert_says("`1d6 + 3`");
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
