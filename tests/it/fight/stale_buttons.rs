//! Lists that are gone or late, and buttons that outlive their turn.

use super::Skirmish;
use crate::support::User;

/// Alice's turn. An orc, a hidden archer and Bob follow.
async fn begun() -> (Skirmish, User, User) {
    let fight = Skirmish::start("ilaris").await;
    let (alice, bob) = (fight.join("Alice", "9", "6").await, fight.join("Bob", "2", "6").await);
    fight.gina.run("/init add Orc initiative:5 health:7 attack:10 defence:30 damage:2d6").await;
    fight.gina.run("/init add Archer initiative:4 health:7 damage:2d6 hidden:true").await;
    fight.gina.click("Next").await;
    (fight, alice, bob)
}

#[tokio::test]
async fn while_the_list_cannot_be_posted_a_stale_button_and_show_give_one_that_works() {
    let (fight, alice, bob) = begun().await;
    let (gina, stale) = (&fight.gina, fight.list());
    fight.hold_outbox();
    alice.click_on(&stale, "Next").await;
    for label in ["Next", "Attack"] {
        gina.click_on(&stale, label).await.assert_refused("Round 1: **Orc**");
    }
    gina.click("Attack").await.assert_says("Orc · Attack");
    let panel = gina.run("/init show").await;
    gina.click_on(&panel, "Next").await.assert_says("Round 1: **Bob**");
    let copy = bob.run("/init show").await;
    assert!(bob.click_on(&copy, "Next").await.assert_says("Round 2: **Alice**").is_private());
}

#[tokio::test]
async fn a_late_defence_offers_no_end_of_someone_elses_turn() {
    let (fight, alice, _) = begun().await;
    alice.click("Attack").await;
    fight.dice([10; 12]);
    let attack = alice.submit(&[("attack", "5"), ("damage", "2d6")]).await;
    let in_time = fight.gina.click_on(&attack, "Defend").await;
    alice.click_on(in_time.assert_says("misses Orc"), "Next").await;
    let late = fight.gina.click_on(&attack, "Defend").await;
    assert!(late.assert_says("misses Orc").button("Next").is_none(), "{late}");
}

#[tokio::test]
async fn damage_offers_next_only_in_its_attackers_own_turn() {
    let (fight, alice, _) = begun().await;
    let gina = &fight.gina;
    alice.click("Next").await;
    let panel = gina.click("Rolls").await;
    let [in_time, late] =
        [gina.click_on(&panel, "Damage").await, gina.click_on(&panel, "Damage").await];
    let landed = gina.pick_on(&in_time, "Alice").await;
    gina.click_on(&landed, "Next").await.assert_says("Due now: **Archer**");
    let hidden = gina.click("Damage").await;
    for damage in [hidden.assert_says("Archer"), &late] {
        let landed = gina.pick_on(damage, "Alice").await;
        assert!(landed.assert_says("**Alice** takes").button("Next").is_none(), "{landed}");
    }
    assert!(gina.run("/init hit Alice amount:1").await.button("Next").is_none());
}

#[tokio::test]
async fn a_list_that_was_answered_from_shrinks_to_one_line_and_any_other_goes() {
    let (fight, alice, bob) = begun().await;
    alice.click("Next").await;
    fight.gina.click_on(&fight.list(), "Attack").await;
    fight.gina.click_on(&fight.list(), "Next").await;
    bob.click_on(&fight.list(), "Next").await;
    let seen = bob.sees().into_iter().map(|it| it.to_string());
    let remains = Vec::from_iter(seen.filter(|it| it.starts_with("-# ⚔️ Round")));
    assert_eq!(remains, ["-# ⚔️ Round 1: Orc"]);
}
