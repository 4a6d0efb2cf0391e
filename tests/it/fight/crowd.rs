//! Many fingers at once, and what a tap costs.

use futures_util::future::join_all;

use super::Skirmish;
use crate::sheet::play;
use crate::support::{Chat, Seen};

#[tokio::test]
async fn twenty_presses_of_next_on_two_replicas_advance_once() {
    let fight = Skirmish::start("other").await;
    fight.gina.run("/init add Rat initiative:5 count:30").await;
    fight.gina.click_on(&fight.list(), "Next").await;
    let replica = fight.replica().await;
    let fingers = [fight.gina.clone(), fight.gina.via(&replica)];
    let presses = Vec::from_iter((0..20).map(|_| fight.gina.clicking(&fight.list(), "Next")));
    let answers =
        join_all(fingers.iter().cycle().zip(&presses).map(|(it, press)| it.send(press))).await;
    assert_eq!(answers.iter().filter(|it| it.says("That turn is over")).count(), 19);
    fight.deliver().await;
    fight.list().assert_says("Round 1: **Rat 2**");
}

#[tokio::test]
async fn twenty_taps_on_a_target_attack_once() {
    let fight = Skirmish::start("other").await;
    let alice = fight.join("Alice", "9", "30").await;
    fight.gina.run("/init add Rat initiative:5 damage:4").await;
    fight.gina.click("Attack").await;
    let (choice, replica) = (fight.gina.click("Alice").await, fight.replica().await);
    let fingers = [fight.gina.clone(), fight.gina.via(&replica)];
    join_all(fingers.iter().cycle().take(20).map(|it| it.click_on(&choice, "Roll for 1"))).await;
    alice.run("/init show").await.assert_says("26/30");
}

#[tokio::test]
async fn no_button_takes_more_than_three_round_trips() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let fight = Skirmish::start_in(chat, "shadowrun").await;
    let (gina, alice, mut trips) = (&fight.gina, fight.member("Alice"), Vec::new());
    play(&alice, "Kim", "shadowrun", "initiative: 3\nSneaking 9").await;
    gina.run("/karma simple").await;
    gina.run("/init add Guard initiative:1d2 count:2 attack:6 defence:6 damage:5").await;
    gina.run("/clock name:Alarm").await;
    let mut count =
        async |name: &'static str, action: std::pin::Pin<Box<dyn Future<Output = Seen> + '_>>| {
            let before = relay.round_trips();
            let answer = action.await;
            trips.push((name, relay.round_trips() - before));
            assert!(!answer.says("Only") && !answer.says("isn't"), "{name}: {answer}");
            fight.deliver().await;
        };
    count("+", Box::pin(gina.click("+"))).await;
    count("Join", Box::pin(alice.click("Join"))).await;

    count("Next", Box::pin(gina.click("Next"))).await;
    count("Attack", Box::pin(alice.click("Attack"))).await;
    count("its form, once", Box::pin(alice.submit(&[("attack", "9"), ("damage", "1d6")]))).await;
    count("a target", Box::pin(alice.click("Guard 2"))).await;
    count("Correct", Box::pin(alice.click("Correct"))).await;
    count("its form", Box::pin(alice.submit(&[("amount", "1d2")]))).await;
    count("Hit", Box::pin(alice.click("Hit"))).await;
    count("its form", Box::pin(alice.submit(&[("target", "Guard 1"), ("amount", "d6")]))).await;
    count("Rolls", Box::pin(alice.click("Rolls"))).await;
    count("the leader's", Box::pin(gina.click("Rolls"))).await;
    count("a foe's attack", Box::pin(gina.click("Attack"))).await;
    count("Undo", Box::pin(gina.click("Undo"))).await;
    for _ in 0..3 {
        count("Next, into a new round", Box::pin(gina.click("Next"))).await;
    }
    fight.list().assert_says("Round 2");
    // Two more put the answers on the sheet, so that no later fight asks.
    let most = |name| if name == "its form, once" { 5 } else { 3 };
    assert!(trips.iter().all(|&(name, count)| (1..=most(name)).contains(&count)), "{trips:?}");
}
