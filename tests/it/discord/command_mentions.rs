//! A command that a text names can be tapped, once the app knows its id.

use tablekeep::unstable::standin::command_id;

use crate::support::{Chat, Seen};

/// Only in the content, since phones ignore a tap in an embed.
fn can_tap(message: &Seen, line: &str) -> bool {
    let id = command_id(line.split(' ').next().unwrap());
    message.message.body["content"].to_string().contains(&format!("</{line}:{id}>"))
}

#[tokio::test]
async fn commands_are_clickable_in_help_refusals_and_posts() {
    let chat = Chat::new().await;
    let gina = chat.member("Gina");
    assert!(can_tap(&gina.run("/help gm").await, "gm register"));
    assert!(can_tap(&gina.click("List").await, "fudge add"));
    assert!(can_tap(&gina.run("/macro roll axe").await, "macro list"));

    let players = [chat.admin("Alice"), chat.member("Bob")];
    players[0].run("/new").await;
    for player in &players {
        player.click("Join").await;
    }
    players[0].click("Start").await;
    assert!(chat.posts().iter().any(|post| can_tap(post, "c")));
}

#[tokio::test]
async fn a_replica_that_has_not_learnt_the_ids_writes_commands_as_code() {
    let chat = Chat::new().await;
    let refusal = chat.member("Gina").via(&chat.replica().await).run("/macro roll axe").await;
    assert!(!can_tap(refusal.assert_refused("`/macro list`"), "macro list"));
}

/// A mention always shows the default name.
#[tokio::test]
async fn a_german_reader_is_shown_the_name_that_their_picker_has() {
    let chat = Chat::new().await;
    let greta = chat.member("Greta").speaking("de");
    assert!(!greta.run("/help gm").await.assert_says("`/gm übernehmen`").says("/gm register"));
    assert!(can_tap(greta.click("Befehle").await.assert_says("`/gm übernehmen`"), "gm register"));
    assert!(can_tap(&greta.run("/init show").await, "init start"));
}
