use insta::assert_snapshot;

use super::{set_dms_open, table, thread};

#[tokio::test]
async fn promise_7_closed_dms_lose_nothing_and_nothing_falls_back_to_the_table() {
    let (chat, gina, bob) = table().await;
    set_dms_open(&chat, &gina, false);
    chat.dice([13]);
    bob.run("/roll d20 visibility:blind").await;
    assert!(chat.posts().is_empty());
    assert_snapshot!(gina.run("/gm log").await, @"
    (private)
    │ **Log** of #table
    │ -# Whispers go to your DMs.
    │ ⚠️ Whispers aren't reaching you: your DMs are closed to me. They are all in `/gm log`; `/gm whispers` picks another way.
    │
    │ -# <2027-01-04 12:00 R> · ⚠️ not delivered: your DMs are closed to me
    │ 🎲 **Bob** rolled for you:
    │ `1d20`  [13] = **13**
    [Refresh]
    ");
    for panel in ["/fudge panel", "/karma panel"] {
        gina.run(panel).await.assert_says("aren't reaching you");
    }
    set_dms_open(&chat, &gina, true);
    gina.run("/gm whispers dm").await;
    chat.posts()[0].assert_says("This is a test");
    assert!(!gina.run("/fudge panel").await.says("aren't reaching you"));
}

#[tokio::test]
async fn whispers_go_to_another_channel_or_only_to_the_log() {
    let (chat, gina, bob) = table().await;
    gina.at(chat.add_channel("screen")).run("/gm whispers here").await.assert_says("for #table");
    bob.run("/roll d20 visibility:blind").await;
    assert_eq!(Vec::from_iter(chat.posts().iter().map(|it| it.place.clone())), ["#screen"; 2]);
    gina.run("/gm whispers off").await;
    bob.run("/roll 1d1+76 visibility:blind").await;
    assert!(chat.posts().is_empty());
    gina.run("/gm log").await.assert_says("= **77**");
}

#[tokio::test]
async fn promise_7_whispers_never_go_to_the_table_its_threads_or_another_server() {
    let (chat, gina, _) = table().await;
    gina.run("/gm whispers here").await.assert_refused("could read");
    gina.at(thread(&chat, "cave")).run("/gm whispers here").await.assert_refused("could read");
    let next_door = chat.add_channel("next-door");
    chat.member("Hank").at(next_door).run("/gm register").await;
    gina.at(next_door).run("/gm whispers here").await.assert_refused("could read");
    let far = gina.at(chat.add_channel_elsewhere("far"));
    far.run("/gm whispers here").await.assert_refused("Only a GM can do that");
}

#[tokio::test]
async fn the_log_shows_every_entry_once_however_long_they_are() {
    let (_chat, gina, bob) = table().await;
    gina.run("/gm whispers off").await;
    for number in 0..14 {
        let dice = if number < 4 { "350d100" } else { "d20" };
        bob.run(&format!("/roll {dice} label:entry {number}; visibility:blind")).await;
    }
    let (mut page, mut read) = (gina.run("/gm log").await, String::new());
    loop {
        read += &page.to_string();
        if page.button("Older").is_none() {
            break;
        }
        page = gina.click_on(&page, "Older").await;
    }
    assert!((0..14).all(|it| read.matches(&format!("entry {it};")).count() == 1), "{read}");
    assert_eq!(read.matches("= **").count(), 14);
    gina.click("Newest").await.assert_says("entry 13;");
}

#[tokio::test]
async fn the_log_and_unrevealed_rolls_are_kept_for_thirty_days() {
    let (chat, gina, bob) = table().await;
    bob.run("/roll d20 visibility:blind").await;
    gina.run("/roll d20 visibility:private").await;
    chat.posts();
    for (wait, kept) in [("720h", 1), ("1s", 0)] {
        chat.advance(wait);
        chat.tick().await;
        assert_eq!([chat.count("gm_log").await, chat.count("secret_rolls").await], [kept; 2]);
    }
    gina.run("/gm log").await.assert_says("Nothing here");
}
