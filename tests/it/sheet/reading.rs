//! Sheets and rolls as people type them.

use super::{import, play};
use crate::support::Chat;

#[tokio::test]
async fn a_level_five_character_with_every_save_and_skill_takes_under_150_taps() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let lines = "Level 5\nSTR 8 DEX 18 CON 14 INT 12 WIS 10 CHA 7\n\
        proficient: DEX, INT, Stealth, Perception\nRapier +7 1d8+4";
    // The command's name, its pick and Send; a field, the name; the game's menu; a field, the lines; Submit.
    let taps = "/sheet e".len() + 2 + 1 + "Vex".len() + 2 + 1 + lines.len() + 1;
    assert!(taps <= 150, "{taps}");
    alice.run("/sheet edit").await;
    let saved = alice.submit(&[("name", "Vex"), ("system", "dnd5e"), ("lines", lines)]).await;
    for line in [
        "DEX save: 1d20 + 7",
        "CON save: 1d20 + 2",
        "Stealth: 1d20 + 7",
        "Persuasion: 1d20 - 2",
        "Rapier damage: 1d8 + 4",
    ] {
        saved.assert_says(line);
    }
    chat.dice([10]);
    alice.run("/r initiative").await.assert_says("**14**");
    play(&alice, "Vex", "dnd5e", "Level 9\nexpertise: stealth")
        .await
        .assert_says("Stealth `1d20 + 12`");
}

#[tokio::test]
async fn a_line_that_cannot_be_read_is_named_and_kept_and_the_rest_is_saved() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/sheet edit Alrik").await;
    let lines = "Klettern (MU/GE/KK) 7\nMU 14 GE 12 KK 13\nSchwimmen";
    let saved = alice.submit(&[("system", "dsa5"), ("lines", lines)]).await;
    saved
        .assert_says("dsa5 14/12/13 7")
        .assert_says("line 3: `Schwimmen`")
        .assert_says("12/13/14 7");
    alice.click("Correct it").await.assert_says("Schwimmen");
    let corrected = format!("{lines} (GE/GE/KK) 2");
    alice
        .submit(&[("lines", &corrected)])
        .await
        .assert_says("dsa5 12/12/13 2")
        .assert_says("[Edit]");
    assert_eq!([chat.count("character_drafts").await, chat.count("characters").await], [0, 1]);

    import(&alice, "Shopping: 2d6\nand some milk").await.assert_refused("line 2");
}

#[tokio::test]
async fn a_label_survives_the_question_and_advantage_stays_with_its_roller() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    play(&alice, "Vex", "dnd5e", "Stealth +4").await;
    play(&bob, "Tor", "dnd5e", "Stealth +1").await;
    alice.run("/r adv stelth +1d4 # past the guard").await.assert_refused("Which roll");
    chat.dice([3, 15, 2]);
    let rolled = alice.click("Stealth").await;
    rolled.assert_says("past the guard").assert_says("2d20kh1 + 4 + 1d4");
    chat.dice([3, 15, 2, 9]);
    alice.click_on(&rolled, "Roll again").await.assert_says("2d20kh1 + 4 + 1d4");
    bob.click_on(&rolled, "Roll again").await.assert_says("`1d20 + 1`");
}
