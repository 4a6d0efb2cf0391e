use insta::assert_snapshot;

use super::{colour, quiet_table};
use crate::gm::table;
use crate::support::{Chat, User};

/// Rolls plain d20s and checks what each natural face shows as.
async fn rolls(chat: &Chat, player: &User, naturals_and_shown: &[(u32, u32)]) {
    for (natural, shown) in naturals_and_shown {
        chat.dice([*natural]);
        player.run("/roll d20").await.assert_says(&format!("= **{shown}**"));
    }
}

#[tokio::test]
async fn simple_karma_lifts_the_roll_after_two_low_ones_and_says_so() {
    let (chat, gina, bob) = table().await;
    assert_snapshot!(gina.run("/karma simple").await, @r"
    (private)
    **Karma** at #table
    🟢 **Simple** · d20
    After 2 rolls below 8, the next is over 12.
    ");
    rolls(&chat, &bob, &[(7, 7), (3, 3)]).await;
    rolls(&chat, &chat.member("Cleo"), &[(1, 1)]).await;
    chat.dice([2, 12, 13]);
    bob.run("/roll d20+5").await.assert_says("[13] + 5");
    assert_snapshot!(chat.posts(), @r"
    DM to Gina: 🍀 **Bob** rolled `1d20 + 5`
    Simple karma turned a natural 2 into **13**.
    -# #table
    ");
}

#[tokio::test]
async fn an_omitted_option_keeps_its_value_and_a_change_restarts_the_multiplier() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/karma average history:1 nudge:1 cumulative:true").await;
    rolls(&chat, &bob, &[(1, 1), (1, 2), (1, 3)]).await;
    gina.run("/karma average threshold:9").await.assert_says("last roll is below 9, dice get +1");
    rolls(&chat, &bob, &[(1, 2), (1, 3)]).await;
    gina.run("/gm log").await.assert_says("nudged a natural 1 to **3**");
}

#[tokio::test]
async fn settings_that_cannot_work_are_refused_and_change_nothing() {
    let (chat, gina, _) = quiet_table().await;
    let before = chat.state().await;
    assert_snapshot!(gina.run("/karma simple minimum:20").await, @r"
    (private)
    `minimum` 20 can't work on a d20. It must be from 1 to 19, as in `minimum: 10`.
    ");
    gina.run("/karma simple die:6")
        .await
        .assert_refused("`threshold` 8")
        .assert_says("`minimum` 12");
    for line in ["/karma simple history:0", "/karma average history:101"] {
        gina.run_unchecked(line).await.assert_refused("from 1 to 100");
    }
    assert_eq!(chat.state().await, before);
}

#[tokio::test]
async fn off_stops_a_mode_and_reset_forgets_history() {
    let (chat, gina, bob) = quiet_table().await;
    let cleo = chat.member("Cleo");
    gina.run("/karma average history:1").await;
    for player in [&bob, &cleo] {
        rolls(&chat, player, &[(1, 1)]).await;
    }
    gina.run("/karma reset @Bob").await;
    gina.run("/karma off simple").await;
    rolls(&chat, &bob, &[(1, 1)]).await;
    rolls(&chat, &cleo, &[(1, 6)]).await;
    gina.run("/karma off").await;
    rolls(&chat, &bob, &[(1, 1)]).await;
    gina.run("/karma reset").await;
    assert_eq!(chat.count("karma_luck").await, 0);
}

#[tokio::test]
async fn each_player_has_a_deck_of_their_own() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/karma simple").await;
    gina.run("/karma deck die:6").await.assert_says("**Simple** · off");
    let (cleo, mut seen) = (chat.member("Cleo"), String::new());
    for _ in 0..6 {
        seen += &bob.run("/roll d6").await.to_string();
        cleo.run("/roll 2(d6)").await;
    }
    assert!((1..=6).all(|face| seen.contains(&format!("= **{face}**"))), "{seen}");
    bob.run("/roll d6").await;
    gina.run("/karma panel").await.assert_says("**Bob** · d6 · 5 left in the deck");
}

#[tokio::test]
async fn the_panel_shows_who_is_due_and_switches_the_modes() {
    let (chat, gina, bob) = quiet_table().await;
    assert_eq!(colour(&gina.run("/karma panel").await), "grey");
    gina.click("Simple").await;
    assert_eq!(colour(&gina.click("Average").await), "green");
    rolls(&chat, &bob, &[(18, 18), (12, 12), (4, 4), (6, 6)]).await;
    rolls(&chat, &chat.member("Cleo"), &[(11, 11)]).await;
    assert_snapshot!(gina.click("Refresh").await, @"
    (private)
    │ **Karma** at #table
    │ -# Whispers go only to `/gm log`.
    │ 🟢 **Simple** · d20
    │ After 2 rolls below 8, the next is over 12.
    │ 🟢 **Average** · d20
    │ While the mean of the last 3 is below 7, dice get +5.
    │ ⚪ **Deck** · off
    │
    │ **Bob** · d20 · 🍀 **due: over 12**
    │ Latest: `18 12 4 6` · mean of 3: 7.3
    │ **Cleo** · d20 · not due
    │ Latest: `11`
    [Simple] [Average] [Deck]
    <Leave someone out: Leave out Bob | Leave out Cleo>
    [Refresh]
    ");
    let panel = gina.click("Simple").await;
    panel.assert_says("**Bob** · d20 · not due");
    let is_green = |mode| panel.button(mode).unwrap()["style"] == 3;
    assert_eq!(["Simple", "Average", "Deck"].map(is_green), [false, true, false]);
}

#[tokio::test]
async fn the_panel_has_pages_for_a_large_table() {
    let (chat, gina, _) = quiet_table().await;
    gina.run("/karma simple").await;
    for number in 1..=9 {
        chat.member(&format!("P{number}")).run("/roll d20").await;
    }
    assert!(!gina.run("/karma panel").await.assert_says("**P8**").says("**P9**"));
    gina.click("Next").await.assert_says("**P9**").assert_says("Page 2 of 2");
    gina.run("/karma reset").await;
    gina.click("Refresh").await.assert_says("No rolls yet");
}

#[tokio::test]
async fn a_nudge_that_moves_only_the_other_dice_is_whispered_too() {
    let (chat, gina, bob) = table().await;
    gina.run("/karma average die:6 history:1 threshold:3 nudge:1").await;
    chat.dice([1, 6, 5]);
    bob.run("/roll d6").await;
    bob.run("/roll 2b").await.assert_says("Critical");
    chat.posts()[0].assert_says("Karma changed the dice, but **6** still counts.");
}

#[tokio::test]
async fn checks_and_macros_fill_the_history_and_are_helped_but_not_in_the_dark_eye() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/karma average history:1").await;
    bob.run("/macro set hit dice:d20+1").await;
    for (line, faces, total) in [
        ("/macro roll hit", &[2][..], 8),
        ("/check dnd5e attack advantage:advantage", &[1, 2], 7),
        ("/check pf2e save dc:15", &[2], 7),
        ("/check ilaris 8", &[1, 2, 3], 15),
    ] {
        gina.run("/karma reset").await;
        chat.dice([1].iter().chain(&[9, 9, 9]).chain(faces).copied());
        bob.run("/check pf2e skill").await;
        bob.run("/check dsa5 12/12/12 skill:4").await;
        bob.run(line).await.assert_says(&format!("= **{total}**"));
    }
}
