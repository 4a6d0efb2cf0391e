//! Older forms and older exports must not undo what is newer.

use super::{SEPHRASTO, import, play, with_alrik};
use crate::support::Chat;

#[tokio::test]
async fn a_form_of_an_older_revision_is_refused_and_keeps_its_text() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Alrik", "ilaris", "Klettern 8").await;
    alice.run("/sheet edit").await;
    let older = alice.submitting(&[("lines", "Klettern 9")]);
    play(&alice, "Alrik", "ilaris", "Zechen 5\nWS* 6").await;
    alice.send(&older).await.assert_refused("has changed since").assert_says("`Zechen`");
    alice.run("/skill Zechen").await.assert_says("3i + 5");

    alice.click("Correct").await.assert_says("Klettern 9");
    alice.submit(&[]).await.assert_says("Saved").assert_says("`Zechen`, `WS*`");
}

#[tokio::test]
async fn a_form_that_is_opened_again_shows_what_was_saved_meanwhile() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Alrik", "ilaris", "Klettern 8").await;
    alice.run("/sheet edit").await;
    alice.submit(&[("lines", "Klettern 8\nZechen 5")]).await;
    alice.run("/sheet edit").await.assert_says("Zechen 5");
}

#[tokio::test]
async fn of_an_imported_export_only_what_was_set_by_hand_overrides_the_generator() {
    let (chat, alice) = with_alrik().await;
    alice.run("/sheet edit").await;
    alice.submit(&[("lines", "Klettern 15\nZechen 9")]).await;
    let export = alice.click("Export").await.message.files[0].bytes.clone();
    for owner in [alice, chat.member("Bob")] {
        import(&owner, export.clone()).await;
        let levelled = SEPHRASTO.replace(r#""KO" wert="5""#, r#""KO" wert="6""#);
        import(&owner, levelled).await.assert_says("override the file for `Klettern`.");
        for (name, dice) in [("KO", "3i + 12"), ("Klettern", "3i + 15"), ("Zechen", "3i + 9")] {
            owner.run(&format!("/skill {name}")).await.assert_says(dice);
        }
    }
}
