//! What stays in the channel stays true, and advice leads somewhere.

use std::time::Duration;

use tablekeep::unstable::standin::{Effect, Fault};

use super::secrecy::with_sketches;
use super::war::War;
use crate::support::Chat;

#[tokio::test]
async fn a_game_is_not_silent_while_its_absent_people_are_being_shot() {
    let chat = Chat::with(|setup| setup.features = with_sketches).await;
    let (mona, players) = (chat.admin("Mona"), ["Alice", "Bob"].map(|name| chat.member(name)));
    mona.run("/new interval:1h bots:8 hearts:10 size:20 action_limit:1").await;
    for player in &players {
        player.click("Join").await;
    }
    mona.click("Start").await;
    let shots_at_people =
        "battle_events WHERE event ->> 'type' = 'shot' AND (event -> 'target')::int < 2";
    let mut late_shots = 0;
    for hour in 1..=90 {
        let earlier = chat.count(shots_at_people).await;
        chat.advance("1h");
        chat.tick().await;
        let (shots, posts) =
            (chat.count(shots_at_people).await - earlier, chat.posts().to_string());
        assert_eq!(posts.matches("shot @").count() as i64, shots, "hour {hour}: {posts}");
        assert!(shots == 0 || posts.contains("(pings @"));
        late_shots += if hour > 31 { shots } else { 0 };
        let live = mona.sees().into_iter().rfind(|seen| seen.says("The live board")).unwrap();
        assert!(live.message.files == mona.run("/board").await.message.files, "hour {hour}");
    }
    assert!(late_shots > 0, "nobody was shot after the 30th payment");
}

#[tokio::test]
async fn the_live_board_follows_a_game_that_has_fallen_silent() {
    let chat = Chat::with(|setup| setup.features = with_sketches).await;
    let (war, [alice, _]) = War::start_in(chat, "crates:True").await;
    for _ in 0..31 {
        war.advance("24h");
        alice.run("/ap").await;
    }
    war.posts();
    let before = war.live_board().message.files;
    war.advance("24h");
    war.tick().await;
    assert!(war.posts().is_empty());
    let after = war.live_board().message.files;
    assert!(after != before && after == alice.run("/board").await.message.files);
}

#[tokio::test]
async fn the_first_one_back_from_a_break_does_not_win_by_truce() {
    let (war, [alice, _, _]) = War::start("preset:evening").await;
    for _ in 0..12 {
        war.advance("2m");
        war.tick().await;
    }
    assert!(!war.posts().to_string().contains("asleep"));
    alice.run("/battle truce").await.assert_says("If all the living do");
    war.posts()[0].assert_says("(1 of 3");
}

#[tokio::test]
async fn a_slow_picture_is_never_edited_over_newer_controls() {
    let soon = Duration::from_millis(500);
    let chat = Chat::with(|it| {
        (it.deadlines.answer_within, it.deadlines.picture_margin) = (soon, soon);
    })
    .await;
    let (war, [alice, _]) = War::start_in(chat, "ap:9").await;
    war.fail(Fault::always("/callback", Effect::Hang));
    war.hold_outbox();
    let first = alice.run("/c").await;
    let moved = alice.click_on(&first, "⬇️").await;
    let newest = alice.tap_on(&moved, "⬇️").await;
    war.deliver().await;
    let shown = alice.sees().into_iter().find(|it| it.message.id == first.message.id).unwrap();
    assert_eq!(shown.assert_says("You moved to A3").message.edits, newest.message.edits);
    war.posts();
}

#[tokio::test]
async fn every_message_of_a_lobby_follows_a_kick_and_loses_its_buttons_at_the_start() {
    let chat = Chat::new().await;
    let (mona, [alice, bob]) = (chat.admin("Mona"), ["Alice", "Bob"].map(|name| chat.member(name)));
    let first = mona.run("/new bots:1").await.message.id;
    let as_it_is = || mona.sees().into_iter().find(|it| it.message.id == first).unwrap();
    bob.click("Join").await;
    mona.run("/battle kick").await;
    mona.pick("Bob").await;
    assert!(!as_it_is().assert_says("Players (1 of 25)").says("Bob"));
    alice.run("/c").await;
    alice.click("Show the lobby").await;
    alice.click("Join").await;
    as_it_is().assert_says("**Alice**");
    mona.click("Start").await;
    assert!(as_it_is().assert_says("The battle has begun").button("Start").is_none());
    chat.posts();
}

#[tokio::test]
async fn advice_names_neither_what_is_set_nor_a_thread_in_a_thread() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    chat.admin("Mona").run("/settings battle_hosts:openers").await;
    alice.run("/new thread:True").await;
    let bob_there = bob.at(chat.posts()[0].message.channel);
    assert!(!bob_there.run("/new").await.assert_refused("in a different channel").says("thread:"));
    assert!(!bob_there.click("Start").await.assert_refused("whoever opened").says("/settings"));
    alice.run("/new").await;
    bob.run("/new").await.assert_refused("`/new thread:True`");
}

#[tokio::test]
async fn a_preset_keeps_the_jury_and_dropped_hearts() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/new jury:haunt heart_drops:True").await;
    alice.click("Settings").await;
    alice.pick("Fortnight").await.assert_says("👻").assert_says("💝").assert_says("📦");
    chat.posts()[0].assert_says("Every 2 payments, the outer ring");
}

#[tokio::test]
async fn anyone_can_call_off_a_game_that_has_paused_itself_and_nobody_wins_it() {
    let (war, [alice, _]) = War::start("interval:1h").await;
    let stranger = war.member("Stranger");
    let desert = async || {
        war.wait_days(1).await;
        war.wait_days(15).await;
        stranger.run("/new").await.assert_refused("Anyone may call it off");
    };
    desert().await;
    alice.run("/battle resume").await;
    stranger.click("Call it off").await.assert_refused("being played again");
    desert().await;
    stranger.click("Call it off").await.assert_says("`/new` opens another");
    war.posts()[0].assert_says("**Stranger** called the deserted battle off. Nobody wins.");
    alice.run("/battle record").await.assert_says("No battle of two or more people");
    stranger.run("/new").await.assert_says("Nobody yet");
}
