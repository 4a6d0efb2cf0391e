//! Situations at the edge of an attack or a turn, and what the table is told about them.

use super::Skirmish;
use crate::sheet::play;

#[tokio::test]
async fn a_foe_that_is_revealed_while_it_is_due_costs_nobody_their_turn() {
    let fight = Skirmish::start("ilaris").await;
    let (gina, alice) = (&fight.gina, fight.join("Alice", "8", "6").await);
    gina.run("/init add Orc initiative:4 health:7").await;
    gina.run("/init add Assassin initiative:12 health:5 hidden:true").await;
    gina.click("Next").await;
    gina.click("Reveal").await;
    fight.list().assert_says("Round 1: **Assassin**");
    alice.click_on(&fight.list(), "Attack").await.assert_refused("It isn't your turn");
    for next in ["Round 1: **Alice**", "Round 1: **Orc**", "Round 2: **Assassin**"] {
        gina.click_on(&fight.list(), "Next").await;
        fight.list().assert_says(next);
    }
}

#[tokio::test]
async fn only_the_leader_hears_of_a_resistance_that_may_apply() {
    let foe = "health:30 armour:10 sheet:resistance: piercing from nonmagical attacks";
    let (fight, alice) = Skirmish::duel("dnd5e", "HP 9\nRapier +7 1d8+4 piercing", foe).await;
    fight.dice([15, 4]);
    assert!(!fight.attack(&alice, "Orc").await.assert_says("Hit").says("resistance"));
    let posts = fight.posts().to_string();
    assert!(posts.contains("DM to Gina: I can't tell whether a resistance of Orc"), "{posts}");
}

#[tokio::test]
async fn the_unconscious_are_hit_critically_and_the_stunned_are_told_that_they_cannot_act() {
    let (fight, alice) = Skirmish::duel("dnd5e", "HP 9\nAxe +7 1d8+4", "health:30 armour:10").await;
    assert!(!fight.gina.run("/init set Orc note:unconscious").await.says("no rule"));
    fight.gina.run("/init set Orc note:dizzy").await.assert_says("no rule for that note");
    fight.dice([3, 12, 1, 1]);
    fight.attack(&alice, "Orc").await.assert_says("target unconscious").assert_says("Critical hit");
    alice.run("/init set Vex note:stunned").await;
    alice.click_on(&fight.list(), "Attack").await.assert_says("stunned: by the rules, they cannot");
}

#[tokio::test]
async fn a_spell_in_a_fight_spends_one_slot() {
    let hero = "HP 9\nSpell slots: 4/0/2\nFireball DC 15 DEX 2d6 fire, half";
    let (fight, alice) = Skirmish::duel("dnd5e", hero, "health:30 sheet:DEX save +0").await;
    fight.dice([3, 3, 4]);
    fight.attack(&alice, "Orc").await;
    let cast = alice.click("Roll for 1").await;
    fight.member("Eve").click_on(&cast, "−1 Slots 3").await.assert_refused("whoever plays Vex");
    let again = alice.clicking(&cast, "−1 Slots 1");
    alice.click_on(&cast, "−1 Slots 3").await;
    alice.send(&again).await.assert_refused("done already");
    alice.run("/sheet show").await.assert_says("Slots 1 4/4 · Slots 3 1/2");
}

#[tokio::test]
async fn a_correction_returns_a_fate_point_and_offers_it_again() {
    let (fight, alice) =
        Skirmish::duel("ilaris", "WS 5\nSchiP 2\nAxt VT 9", "attack:10 damage:2d6").await;
    alice.click("Next").await;
    fight.dice([15, 6, 6]);
    fight.attack(&fight.gina, "Vex").await;
    alice.click("Take it").await;
    alice.click("Fate point: half").await;
    fight.gina.click("Correct").await;
    fight.gina.submit(&[("correction", "set"), ("amount", "21")]).await;
    fight.last_attack().assert_says("is back: SchiP 2/2").assert_says("(+4 wounds)");
    alice.click("Fate point: half").await;
    alice.run("/sheet show").await.assert_says("Wounds 2 · SchiP 1/2");
}

#[tokio::test]
async fn a_hit_by_hand_names_the_checks_that_it_calls_for() {
    let (fight, _) = Skirmish::duel("ilaris", "WS 5", "health:7").await;
    assert!(!fight.gina.run("/init hit Vex amount:6").await.says("calls for"));
    fight.gina.run("/init hit Vex amount:16").await.assert_says("Wundschmerz 24 (KO)");
    fight.gina.run("/init hit Vex amount:9+0 kind:heal").await.assert_says("3 wounds");
    fight.gina.run("/init hit Vex amount:2 kind:heal").await.assert_says("a number counts wounds");
}

#[tokio::test]
async fn a_defence_is_no_triumph_and_a_week_later_the_recap_finds_the_evening() {
    let (fight, alice) = Skirmish::duel("ilaris", "WS 5\nAxt VT 9", "attack:10 damage:2d6").await;
    alice.run("/init set Vex note:Volle Defensive").await;
    fight.gina.click_on(&fight.list(), "Next").await;
    fight.dice([15, 20]);
    fight.attack(&fight.gina, "Vex").await;
    alice.click("Defend").await;
    fight.last_attack().assert_says("= **33**");
    fight.advance("168h");
    alice.run("/recap").await.assert_refused("Nobody has rolled");
    assert!(!alice.click("The last evening").await.assert_says("2 public rolls").says("Triumph"));
}

#[tokio::test]
async fn an_attack_in_daggerheart_gains_its_hope() {
    let fight = Skirmish::start("daggerheart").await;
    let alice = fight.member("Alice");
    play(&alice, "Vex", "daggerheart", "initiative 9\nHP 6\nBow attack +2\nBow damage 1d8").await;
    alice.click("Join").await;
    fight.gina.run("/init add Orc initiative:1 health:5 defence:11").await;
    fight.gina.click("Next").await;
    fight.dice([9, 4]);
    fight.attack(&alice, "Orc").await.assert_says("Hope 2 → 3/6");
    alice.run("/sheet show").await.assert_says("Hope 3/6");
}
