//! What the lobby, the controls and the log hold out is what then happens.

use super::war::War;
use crate::support::Chat;

#[tokio::test]
async fn an_opener_is_told_that_they_can_start_only_alone() {
    let chat = Chat::new().await;
    let bob = chat.member("Bob");
    bob.run("/new bots:1").await.assert_says("With other people it takes a moderator");
    chat.admin("Mona").run("/settings battle_hosts:openers").await;
    bob.click("Join").await.assert_says("Whoever opened the lobby starts");
}

#[tokio::test]
async fn nobody_is_asked_for_a_vote_that_can_change_nothing() {
    let (war, [alice, bob, _, _, erin]) = War::start("ap:9").await;
    assert!(alice.run("/c").await.is_enabled("Vote"));
    erin.run("/battle forfeit").await;
    erin.click("Confirm").await;
    assert!(alice.tap("↘️").await.button("Vote").is_none());
    alice.destroy("Bob").await;
    assert!(bob.run("/c").await.assert_says("You are dead").option("Alice").is_none());
    for voter in [&alice, &bob] {
        let ballot = voter.run("/vote @Carol").await;
        assert!(!ballot.assert_says("no vote can change anything").says("1 more AP"));
    }
    war.posts();
}

#[tokio::test]
async fn a_first_time_of_day_brings_up_the_time_zones() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/new").await;
    alice.click("Settings").await.assert_says("(from 5 tanks)");
    alice.pick("Quiet hours").await;
    let panel = alice.pick("23:00-06:00").await;
    assert!(alice.pick_on(&panel, "Asia/Tokyo").await.option("Europe/London").is_none());
    chat.posts()[1].assert_says("from 23:00 to 06:00 (Asia/Tokyo)");
}

#[tokio::test]
async fn german_options_are_read_and_named_in_german() {
    let chat = Chat::new().await;
    let anna = chat.member("Anna").speaking("de");
    anna.run("/new intervall:12").await.assert_refused("`intervall` braucht");
    anna.run("/new spieldauer:bald").await.assert_refused("`spieldauer` kann");
    assert_eq!(anna.suggestions("/new zeitzone:Wien").await, ["Europe/Vienna"]);
    anna.run("/new täglich_um:18:00 zeitzone:Berlin").await.assert_says("(Europe/Berlin)");
}

#[tokio::test]
async fn an_old_game_does_not_advise_a_new_one_beside_an_open_lobby() {
    let (war, [alice, _]) = War::start("").await;
    war.advance("1m");
    war.finish().await;
    alice.run("/list").await.assert_says("`/new` opens another");
    let standings = alice.run("/c").await;
    alice.click("Rematch").await;
    let answers = [alice.run("/battle log").await, alice.click_on(&standings, "Controls").await];
    for answer in answers.into_iter().chain([war.live_board()]) {
        assert!(!answer.assert_says("This battle is over").says("/new"), "{answer}");
    }
}

#[tokio::test]
async fn the_legend_does_not_cut_the_news_in_two() {
    let (war, [alice, bob, _]) = War::start("ap:9").await;
    alice.tap("↘️").await;
    alice.destroy("Bob").await;
    alice.give("Bob", "❤️").await;
    let controls = bob.run("/c").await;
    controls.assert_says("Carol\nSince you last looked:\n💥").assert_says("a heart.\n│ ✨");
    war.posts();
}
