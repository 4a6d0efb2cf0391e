//! No secret reaches someone it is not meant for.

use super::quiet_table;
use crate::gm::{set_dms_open, table};
use crate::support::{Chat, Seen, User};

const COMMANDS: [&str; 13] = [
    "/gm log",
    "/gm whispers dm",
    "/fudge add player:@Bob formula:=1",
    "/fudge panel",
    "/fudge pause",
    "/fudge resume",
    "/fudge clear",
    "/karma simple",
    "/karma average",
    "/karma deck",
    "/karma off",
    "/karma reset",
    "/karma panel",
];

/// Gives the GM's table one secret of each kind, and returns the messages whose buttons reach them.
async fn secrets(chat: &Chat, gm: &User, player: &User) -> Vec<Seen> {
    gm.run("/fudge add player:@Bob formula:=20 die:100").await;
    gm.run("/karma simple").await;
    player.run("/roll d20 visibility:blind").await;
    let mut messages = Vec::new();
    for line in ["/gm log", "/fudge panel", "/karma panel", "/roll d20 visibility:private"] {
        messages.push(gm.run(line).await);
    }
    chat.posts();
    messages
}

async fn assert_buttons_refuse(stranger: &User, messages: &[Seen]) {
    let buttons =
        messages.iter().flat_map(|it| it.message.components().map(move |button| (it, button)));
    let labelled =
        Vec::from_iter(buttons.filter_map(|(it, button)| Some((it, button["label"].as_str()?))));
    assert_eq!(labelled.len(), 12);
    for (message, label) in labelled {
        stranger.click_on(message, label).await.assert_refused("aren't the GM");
    }
    stranger.force_pick_on(&messages[1], "Bob").await.assert_refused("aren't the GM");
}

#[tokio::test]
async fn promise_7_a_fudged_roll_and_a_natural_one_get_the_same_reply() {
    let (chat, gina, bob) = table().await;
    set_dms_open(&chat, &gina, false);
    for line in ["/roll 3i+8>=16 label:Climb", "/roll 3i+8 visibility:gm", "/r 3i visibility:blind"]
    {
        chat.dice([4, 20, 20]);
        let natural = bob.run(line).await;
        let natural_posts = chat.posts().to_string();
        gina.run("/fudge add player:@Bob formula:=20 type:raw").await;
        chat.dice([1, 2, 3, 4, 20, 20]);
        assert_eq!(bob.run(line).await.response.to_string(), natural.response.to_string());
        assert_eq!((chat.posts().to_string(), chat.unused_dice()), (natural_posts, 0));
    }
}

#[tokio::test]
async fn promise_7_a_nudged_roll_and_a_natural_one_get_the_same_reply() {
    let (chat, gina, bob) = quiet_table().await;
    chat.dice([15, 1, 10]);
    let natural = bob.run("/roll d20+2").await;
    gina.run("/karma average history:1").await;
    bob.run("/roll d20").await;
    assert_eq!(bob.run("/roll d20+2").await.response.to_string(), natural.response.to_string());
}

#[tokio::test]
async fn promise_7_rejected_tries_leave_no_faces_for_the_statistics() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/fudge add player:@Bob formula:=20").await;
    chat.dice([1, 2, 20]);
    bob.run("/roll d20").await;
    assert_eq!([chat.count("rolls").await, chat.count("rolls WHERE faces = '{20}'").await], [1, 1]);
}

#[tokio::test]
async fn promise_7_nothing_that_a_player_can_run_differs_with_what_is_armed() {
    let (chat, gina, bob) = quiet_table().await;
    let others = [
        "/help",
        "/help gm",
        "/ping",
        "/odds 1d20>=15",
        "/stats",
        "/macro list",
        "/forget",
        "/settings",
        "/gm show",
        "/gm register",
        "/gm activate",
        "/gm deactivate",
        "/gm release",
        "/gm handover @Gina",
        "/roll d20 +",
        "/roll d20/0",
        "/roll 2d1",
        "/roll 1d1 visibility:private",
    ];
    let everything = async || {
        let mut answers = Vec::new();
        for line in COMMANDS.iter().chain(&others) {
            let answer = bob.run_unchecked(line).await;
            answers.push((answer.response, answer.message.files));
        }
        answers
    };
    bob.run("/roll d20").await;
    let unarmed = everything().await;
    secrets(&chat, &gina, &bob).await;
    gina.run("/fudge add player:@Bob formula:=20 persistent:true").await;
    assert_eq!(everything().await, unarmed);
}

#[tokio::test]
async fn promise_7_a_player_an_admin_and_a_gm_of_another_server_reach_no_secret() {
    let (chat, gina, bob) = quiet_table().await;
    let (ada, fay) = (chat.admin("Ada"), chat.member("Fay"));
    fay.at(chat.add_channel_elsewhere("far")).run("/gm register").await;
    let messages = secrets(&chat, &gina, &bob).await;
    let before = chat.state().await;
    for stranger in [&bob, &ada, &fay] {
        for line in COMMANDS {
            stranger.run(line).await.assert_refused("Only a GM can do that");
        }
        assert_buttons_refuse(stranger, &messages).await;
    }
    assert_eq!(chat.state().await, before);
}

#[tokio::test]
async fn promise_7_the_gm_of_another_table_reaches_only_their_own() {
    let (chat, gina, bob) = quiet_table().await;
    let otto = chat.member("Otto");
    otto.at(chat.add_channel("other")).run("/gm register").await;
    let messages = secrets(&chat, &gina, &bob).await;
    for line in COMMANDS {
        assert!(!otto.run(line).await.assert_says("#other").says("#table"), "{line}");
    }
    assert_buttons_refuse(&otto, &messages).await;
    assert_eq!(chat.posts()[0].place, "DM to Otto");
    for (line, before) in ["/gm log", "/fudge panel", "/karma panel"].iter().zip(&messages) {
        assert_eq!(gina.run(line).await.response, before.response);
    }
}

#[tokio::test]
async fn promise_7_after_a_handover_neither_gm_reaches_the_others_secrets() {
    let (chat, gina, bob) = quiet_table().await;
    let old = secrets(&chat, &gina, &bob).await;
    gina.run("/gm handover @Bob").await;
    bob.click("Accept").await;
    bob.run("/gm log").await.assert_says("Nothing here");
    assert_buttons_refuse(&bob, &old).await;

    let new = secrets(&chat, &bob, &gina).await;
    let before = chat.state().await;
    for line in COMMANDS {
        gina.run(line).await.assert_refused("Only a GM can do that");
    }
    assert_buttons_refuse(&gina, &old).await;
    assert_buttons_refuse(&gina, &new).await;
    assert_eq!(chat.state().await, before);
}

#[tokio::test]
async fn promise_7_a_hidden_roll_shows_in_no_statistics_and_has_no_button_for_others() {
    let (chat, gina, bob) = quiet_table().await;
    bob.run("/macro set hit dice:d20").await;
    for line in ["/roll d20", "/macro roll hit", "/check pf2e skill"] {
        for visibility in ["private", "gm", "blind"] {
            let line = format!("{line} label:{} visibility:{visibility}", "trap ".repeat(30));
            assert!(bob.run(&line).await.button("Roll again").is_none());
        }
    }
    gina.run("/gm log").await.assert_says("trap");
    let channel = Vec::from_iter(chat.member("Cleo").sees().into_iter().skip(1));
    assert_eq!(channel.len(), 6);
    assert!(channel.iter().all(|it| it.to_string() == "🎲 **Bob** rolled for the GM."));
    assert_eq!([chat.count("rolls").await, chat.count("long_rolls").await], [0, 0]);
    chat.posts();
}

#[tokio::test]
async fn promise_7_a_fudge_of_a_later_release_does_not_fail_its_players_roll() {
    let (chat, gina, bob) = quiet_table().await;
    gina.run("/fudge add player:@Bob formula:=20").await;
    chat.database().await.execute("UPDATE fudges SET target = 'damage'", &[]).await.unwrap();
    chat.dice([3]);
    bob.run("/roll d20").await.assert_says("= **3**");
}
