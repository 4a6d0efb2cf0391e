//! Double taps, typos, old buttons and a GM who comes late.

use super::Skirmish;
use crate::sheet::play;
use crate::support::Chat;

#[tokio::test]
async fn a_double_tap_on_undo_takes_back_one_change_and_names_it() {
    let fight = Skirmish::start("dnd5e").await;
    let gina = &fight.gina;
    gina.run("/init add Orc initiative:5 health:20 count:2").await;
    gina.run("/init hit Orc 1 amount:3").await;
    gina.run("/init hit Orc 2 amount:4").await;
    gina.click("Undo").await.assert_says("the last hit or change of health (Orc 2)");
    gina.click("Undo").await.assert_refused("double tap");
    gina.run("/init show").await.assert_says("Orc 1 · 17/20");
    fight.advance("1s");
    gina.click("Undo").await.assert_says("the last hit or change of health (Orc 1)");
}

#[tokio::test]
async fn a_foes_roll_can_be_corrected_and_the_reply_shows_the_result() {
    let fight = Skirmish::start("ilaris").await;
    let gina = &fight.gina;
    gina.run("/init add Orc initiative:5 health:7 attack:100").await.assert_says("`1i + 100`");
    gina.run("/init hit Orc amount:8").await;
    let changed = gina.run("/init set Orc attack:10 ws:5").await;
    changed.assert_says(r"` 5` Orc · 1 wound · WS\* 7 · WS 5").assert_says("Attack `1i + 10`");
    gina.run("/init set Orc armour:2").await.assert_refused("part of `WS*`");
}

#[tokio::test]
async fn a_foes_buttons_still_work_once_it_is_revealed() {
    let fight = Skirmish::start("dnd5e").await;
    let panel = fight.gina.run("/init add Lurker initiative:5 damage:1d4 hidden:true").await;
    fight.gina.click("Reveal").await;
    assert!(!fight.gina.pick_on(&panel, "Damage").await.assert_says("`1d4`").is_private());
}

#[tokio::test]
async fn a_fight_that_began_at_no_table_stays_with_its_leader_who_is_told_who_is_due() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    alice.run("/init start system:ilaris").await;
    alice.run("/init add Lurker initiative:5 health:33 hidden:true").await;
    alice.run("/init add Orc initiative:2").await;
    play(&bob, "Bodo", "ilaris", "initiative 9").await;
    bob.click("Join").await;
    bob.click("Next").await.assert_refused("hasn't begun");
    bob.run("/gm register").await;
    assert!(!bob.run("/init show").await.says("Lurker"));
    alice.click("Next").await;
    chat.posts();
    bob.click("Next").await;
    assert!(chat.posts().to_string().contains("DM to Alice: 🙈 Due now: **Lurker**"));
    bob.run("/init end").await.assert_says("The fight is over");
    chat.posts();
}

#[tokio::test]
async fn joining_corrects_a_line_that_the_character_has() {
    let fight = Skirmish::start("dnd5e").await;
    let alice = fight.member("Alice");
    play(&alice, "Vex", "dnd5e", "HP 20\nStealth +7").await;
    alice.click("Join").await.assert_says("Hit points: 20");
    alice.submit(&[("initiative", "+2"), ("health", "24")]).await.assert_says("1d20 + 2");
    fight.list().assert_says("24/24");
}

#[tokio::test]
async fn the_table_sees_that_a_hit_was_taken_back_unless_it_was_on_a_hidden_foe() {
    let fight = Skirmish::start("dnd5e").await;
    let (gina, alice) = (&fight.gina, fight.join("Alice", "0", "20").await);
    gina.run("/init add Lurker initiative:5 health:20 hidden:true").await;
    gina.run("/init hit Alice amount:6").await;
    gina.run("/init hit Lurker amount:6").await;
    assert!(gina.click("Undo").await.assert_says("(Lurker)").is_private());
    fight.advance("1s");
    gina.click("Undo").await;
    alice
        .sees()
        .last()
        .unwrap()
        .assert_says("Taken back: the last hit or change of health (Alice)");
}

#[tokio::test]
async fn everyone_is_listed_however_many_emoji_their_notes_have() {
    let fight = Skirmish::start("ilaris").await;
    let gina = &fight.gina;
    gina.run("/init add Orc initiative:5 health:7 count:40").await;
    for note in ["🔥🩸💤🌀".to_owned(), "⚡".repeat(40), "❌".repeat(40)] {
        for number in 1..=40 {
            gina.run(&format!("/init set Orc {number} note:{note}")).await;
        }
        for list in [fight.list(), gina.run("/init show").await] {
            assert_eq!(list.to_string().matches("` 5` Orc").count(), 40, "{list}");
        }
    }
    assert_eq!(gina.run("/init show").await.to_string().matches(r"WS\* 7").count(), 40);
}
