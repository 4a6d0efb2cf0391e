//! Buttons spend what they use.

use insta::assert_snapshot;

use super::play;
use crate::support::{Chat, User};

async fn player(system: &str, lines: &str) -> (Chat, User) {
    let chat = Chat::new().await;
    let bob = chat.member("Bob");
    play(&bob, "Boronius", system, lines).await;
    (chat, bob)
}

#[tokio::test]
async fn the_last_fate_point_is_spent_and_the_refusal_can_add_one() {
    let (_chat, bob) = player("ilaris", "SchiP: 1/4\nKlettern 8").await;
    bob.run("/r klettern").await;
    bob.click("Fate point").await.assert_says("SchiP 1 → 0/4");
    let roll = bob.run("/r klettern").await;
    bob.click_on(&roll, "Fate point").await.assert_refused("has no SchiP left");
    bob.click("+1 SchiP").await.assert_says("SchiP 1/4");
    bob.click_on(&roll, "Fate point").await.assert_says("SchiP 1 → 0/4");
}

#[tokio::test]
async fn the_extra_die_is_chosen_on_the_panel_and_damage_does_not_take_it() {
    let (_chat, bob) = player("ilaris", "SchiP 4\nKlettern 8\nAxt TP: 2d6").await;
    bob.pick("Fate point").await;
    let panel = bob.pick("-2 (harder)").await;
    bob.click_on(&panel, "Klettern -2").await.assert_says("4i + 6").assert_says("SchiP 4 → 3/4");
    assert!(!bob.click_on(&panel, "Axt TP").await.says("SchiP"));
}

#[tokio::test]
async fn a_spell_is_paid_once_in_full_or_after_a_failure_by_half() {
    let (chat, bob) = player("ilaris", "AsP 28\nArmatrutz 10").await;
    chat.dice([10, 10, 10, 1, 1, 2]);
    let cast = bob.run("/r armatrutz").await;
    assert_snapshot!(cast, @r"
    **Boronius · Armatrutz**
    -# Ilaris · check
    `3i + 10 >= 12`  [**10**, ~~10~~, ~~10~~] + 10 = **20** vs 12
    ✅ Success (8 over)
    [Fate point] [−4 AsP] [Other cost] [Roll again]
    ");
    chat.member("Eve").click_on(&cast, "−4 AsP").await.assert_refused("is for @Bob");
    bob.click_on(&cast, "−4 AsP").await.assert_says("AsP 28 → 24/28");
    bob.click_on(&cast, "Other cost").await.assert_refused("used");
    bob.run("/r armatrutz").await;
    bob.click("−2 AsP").await.assert_says("AsP 24 → 22/28");
}

#[tokio::test]
async fn an_unknown_cost_is_asked_once_and_another_amount_does_not_replace_it() {
    let (chat, bob) = player("dsa5", "AsP 30\n# supernatural\nIgnifaxius 12/13/14 7").await;
    chat.dice([5; 9]);
    bob.run("/r igni").await;
    bob.click("Pay its cost").await;
    bob.submit(&[("amount", "8")]).await.assert_says("AsP 30 → 22/30");
    bob.run("/r igni").await;
    bob.click("Other cost").await;
    bob.submit(&[("amount", "16")]).await.assert_says("AsP 22 → 6/30");
    bob.run("/r igni").await;
    bob.click("−8 AsP").await.assert_says("AsP 6 → 0/30");
}

#[tokio::test]
async fn a_spell_of_dnd_offers_the_slots_that_are_left() {
    let lines = "Slots 1: 0/4\nSlots 2: 1/2\n# supernatural\nScorching Ray attack +6";
    let (_chat, bob) = player("dnd5e", lines).await;
    assert!(bob.run("/r scorch").await.button("−1 Slots 1").is_none());
    bob.click("−1 Slots 2").await.assert_says("Slots 2 1 → 0/2");
}

#[tokio::test]
async fn a_death_save_counts_when_the_gm_asks_for_it_but_not_if_it_is_blind() {
    let (chat, bob) = player("dnd5e", "HP: 0/12").await;
    let gina = chat.member("Gina");
    gina.run("/gm register").await;
    chat.dice([3, 3]);
    gina.run("/gm ask Death save").await;
    bob.click("Roll").await;
    bob.run("/skill Death save visibility:blind").await;
    bob.run("/sheet show").await.assert_says("Death failures 1/3");
    chat.posts();
}

#[tokio::test]
async fn a_spell_that_a_fate_point_repeats_is_paid_once() {
    let (_chat, bob) = player("ilaris", "AsP 28\nSchiP 4\nArmatrutz 20").await;
    let first = bob.run("/r armatrutz").await;
    let second = bob.click_on(&first, "Fate point").await;
    bob.click_on(&first, "−4 AsP").await.assert_refused("used");
    bob.click_on(&second, "−4 AsP").await.assert_says("AsP 28 → 24/28");
    let paid = bob.run("/r armatrutz").await;
    bob.click_on(&paid, "−4 AsP").await;
    bob.click_on(&paid, "Fate point").await.assert_refused("used");
}

#[tokio::test]
async fn the_unhurt_spend_no_hit_die_and_nobody_is_prone_after_a_rest() {
    let (_chat, bob) = player("dnd5e", "HP 20\nCON +2\nHit dice 5d8\nconditions: prone").await;
    bob.run("/sheet show").await;
    bob.click("Rest").await;
    bob.click("Spend a hit die").await.assert_refused("No hit points are missing");
    bob.click("Long rest").await;
    assert!(!bob.run("/sheet show").await.assert_says("Hit dice 5/5").says("prone"));
}
