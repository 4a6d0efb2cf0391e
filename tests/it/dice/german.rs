//! Commands by their German names.

use crate::support::Chat;

#[tokio::test]
async fn options_and_choices_have_german_names() {
    let chat = Chat::new().await;
    let bernd = chat.member("Bernd").speaking("de");
    chat.dice([1, 2, 3, 9, 20]);
    let line =
        "/check ilaris 8 schwierigkeit:16 schicksalspunkt:mit Eigenheit sichtbarkeit:nur ich";
    assert!(bernd.run(line).await.assert_says("`5i + 8 >= 16`").is_private());
    bernd.run("/macro speichern axt würfel:1w6+4").await.assert_says("`1W6 + 4`");
}

#[tokio::test]
async fn the_help_lists_commands_as_the_client_shows_them() {
    let chat = Chat::new().await;
    let bernd = chat.member("Bernd").speaking("de");
    bernd.run("/help thema:Würfel").await;
    let listed = bernd.click("Befehle auflisten").await;
    // A mention shows the default name, so it follows the one that the picker has.
    listed.assert_says("`/macro speichern name würfel` · `/macro set`").assert_says("`Würfeln`");
}
