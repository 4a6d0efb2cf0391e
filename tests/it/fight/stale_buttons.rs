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
    gina.click("Attack").await.assert_says("**Orc** · Attack");
    let panel = gina.run("/init show").await;
    gina.click_on(&panel, "Next").await.assert_says("Round 1: **Bob**");
    let copy = bob.run("/init show").await;
    assert!(bob.click_on(&copy, "Next").await.assert_says("Round 2: **Alice**").is_private());
}

#[tokio::test]
async fn a_list_that_was_answered_from_shrinks_to_one_line_and_any_other_goes() {
    let (fight, alice, bob) = begun().await;
    alice.click("Next").await;
    fight.gina.click_on(&fight.list(), "Hit").await;
    fight.gina.submit(&[("target", "Alice"), ("amount", "1")]).await;
    fight.gina.click_on(&fight.list(), "Next").await;
    bob.click_on(&fight.list(), "Next").await;
    let seen = bob.sees().into_iter().map(|it| it.to_string());
    let remains = Vec::from_iter(seen.filter(|it| it.starts_with("-# ⚔️ Round")));
    assert_eq!(remains, ["-# ⚔️ Round 1: Orc"]);
}

#[tokio::test]
async fn an_attack_offers_next_only_while_it_is_its_attackers_turn() {
    let (fight, alice, _) = begun().await;
    alice.click("Next").await;
    fight.dice([10, 3, 3]);
    let waiting = fight.attack(&fight.gina, "Alice").await;
    fight.gina.click_on(&fight.list(), "Next").await.assert_says("Due now: **Archer**");
    alice.click_on(&waiting, "Take it").await;
    assert!(fight.last_attack().assert_says("Alice takes").button("Next").is_none());
    assert!(fight.gina.run("/init hit Alice amount:1").await.button("Next").is_none());
}
