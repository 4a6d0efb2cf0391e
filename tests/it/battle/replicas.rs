//! Two servers on one database, and many things at the same moment.

use futures_util::future::{join, join_all};
use tablekeep::unstable::standin::{Effect, Fault};

use super::war::War;
use crate::support::{Chat, Seen};

fn count(seen: &[Seen], words: &str) -> usize {
    seen.iter().map(|message| message.to_string().matches(words).count()).sum()
}

#[tokio::test]
async fn promise_5_a_move_and_its_announcement_commit_together_or_not_at_all() {
    let (war, [alice, _]) = War::start("").await;
    let (db, panel, before) = (war.database().await, alice.run("/c").await, war.state().await);
    for table in ["outbox", "battles", "battle_events"] {
        let refuse_writes =
            format!("ALTER TABLE {table} ADD CONSTRAINT no CHECK (false) NOT VALID");
        db.run_script(&refuse_writes).await.unwrap();
        alice.click_on(&panel, "⬇️").await.assert_says("something went wrong");
        assert_eq!(war.state().await, before, "{table}");
        db.run_script(&format!("ALTER TABLE {table} DROP CONSTRAINT no")).await.unwrap();
    }
    war.read_log();
    assert!(war.posts().is_empty());
    alice.click_on(&panel, "⬇️").await.assert_says("You moved to A2");
    assert_eq!(war.posts().len(), 1);
}

#[tokio::test]
async fn promise_5_a_games_lines_arrive_in_order_through_outages_and_two_servers() {
    let (war, [alice, bob]) = War::start("").await;
    let other = war.replica().await;
    war.wait_days(5).await;
    war.fail(Fault::once("/messages", Effect::LoseAnswer));
    war.fail(Fault::once("/messages", Effect::Refuse(503, String::new())));
    // Two players take turns, so that no line grows.
    for (player, replica) in [(&alice, &war.app), (&bob, &other)].repeat(3) {
        player.via(replica).tap("⬇️").await;
    }
    for _ in 0..3 {
        war.advance("10s");
        join(war.tick(), war.tick_via(&other)).await;
    }
    let posts = war.posts().to_string();
    let destinations = posts.split(" to ").skip(1).map(|rest| &rest[..2]);
    assert_eq!(Vec::from_iter(destinations), ["A2", "D2", "A3", "D3", "A4", "D4"]);
}

#[tokio::test]
async fn promise_6_simultaneous_ticks_and_players_pay_a_period_once() {
    let (war, [alice, bob]) = War::start("").await;
    let other = war.replica().await;
    for _ in 0..3 {
        war.advance("24h");
        let ticks = [&war.app, &other].repeat(4).into_iter().map(|replica| war.tick_via(replica));
        join(join_all(ticks), join(alice.run("/ap"), bob.via(&other).run("/ap"))).await;
        assert_eq!(count(&war.posts(), "AP has been paid"), 1);
    }
    alice.assert_has_ap(4).await;
    war.assert_history_gives_state().await;
}

#[tokio::test]
async fn promise_6_days_of_downtime_are_paid_once_in_one_post() {
    let (war, [alice, _]) = War::start("interval:1m").await;
    let other = war.replica().await;
    war.advance("120h30s");
    join(war.tick(), war.tick_via(&other)).await;
    let posts = war.posts();
    assert_eq!(posts.len(), 1);
    posts[0].assert_says("paid 7200 times. Next AP: <2027-01-09 12:01 f>");
    alice.assert_has_ap(7_201).await;
}

#[tokio::test]
async fn promise_6_twenty_simultaneous_taps_spend_one_ap_once() {
    let (war, [alice, _]) = War::start("").await;
    let (other, panel) = (war.replica().await, alice.run("/c").await);
    let fingers = [alice.clone(), alice.via(&other)];
    let taps = fingers.iter().cycle().zip(["⬇️", "➡️", "↘️"].iter().cycle()).take(20);
    let answers = join_all(taps.map(|(finger, arrow)| finger.click_on(&panel, arrow))).await;
    // All twenty edit one message, so it is their responses that tell them apart.
    let told = |words| answers.iter().filter(|it| it.response.to_string().contains(words)).count();
    assert_eq!((told("You moved"), told("it spent nothing")), (1, 19));
    assert_eq!(count(&war.posts(), "moved"), 1);
    alice.assert_has_ap(0).await;
    war.assert_history_gives_state().await;
}

#[tokio::test]
async fn promise_6_of_two_tanks_going_for_one_square_only_the_first_pays() {
    let (war, [alice, bob]) = War::start("").await;
    let bob = bob.via(&war.replica().await);
    war.wait_days(1).await;
    let (left, right) = (alice.tap("➡️").await, bob.run("/c").await);
    war.posts();
    war.advance("5m");
    let answers: [_; 2] =
        join(alice.click_on(&left, "➡️"), bob.click_on(&right, "⬅️")).await.into();
    assert_eq!((count(&answers, "You moved to C1"), count(&answers, "is in the way")), (1, 1));
    assert_eq!(count(&war.posts(), "to C1"), 1);
    let alice_was_first = answers[0].says("You moved");
    alice.assert_has_ap(u32::from(!alice_was_first)).await;
    bob.assert_has_ap(1 + u32::from(alice_was_first)).await;
}

#[tokio::test]
async fn simultaneous_lobbies_joins_and_starts_give_one_game_with_everyone_in_it() {
    let chat = Chat::new().await;
    let replicas = [chat.app.clone(), chat.replica().await];
    let people = Vec::from_iter((0..6).map(|n| chat.admin(&format!("P{n}")).via(&replicas[n % 2])));
    let opened = join_all(people.iter().map(|person| person.run("/new"))).await;
    assert_eq!(count(&opened, "already has a"), 5);

    let lobby = opened.iter().find(|answer| !answer.is_private()).unwrap();
    join_all(people.iter().map(|person| person.click_on(lobby, "Join"))).await;
    let started = join_all(people.iter().map(|person| person.click_on(lobby, "Start"))).await;
    assert_eq!(
        (count(&started, "already begun"), count(&chat.posts(), "started the battle")),
        (5, 1)
    );
    people[0].run("/list").await.assert_says("Alive (6)");
}
