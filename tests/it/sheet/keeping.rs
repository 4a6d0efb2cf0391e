//! Importing, editing, choosing, exporting and deleting.

use std::time::Duration;

use insta::assert_snapshot;
use serde_json::Value;
use tablekeep::unstable::standin::Interaction;

use tablekeep::unstable::standin::{Effect, Fault};

use super::{SEPHRASTO, import, play, with_alrik};
use crate::support::Chat;

fn attachment(interaction: &mut Interaction) -> &mut Value {
    let all = interaction.payload["data"]["resolved"]["attachments"].as_object_mut();
    all.unwrap().values_mut().next().unwrap()
}

#[tokio::test]
async fn an_import_answers_with_the_panel_and_stores_nothing_but_values() {
    let chat = Chat::new().await;
    assert_snapshot!(import(&chat.member("Alice"), SEPHRASTO).await, @r"
    (private)
    ✅ Imported **Alrik** with 132 rolls. You now play this character here.

    **Alrik** · SchiP 5/5
    -# Ilaris · Initiative `7` · MR 5 · WS 5 · WS\* 8
    [Schwert AT] [Schwert VT] [Schwert (Kraftvoller Kampf) AT] [Schwert (Kraftvoller Kampf) VT] [Pirschen]
    [Willenskraft] [Zähigkeit] [Menschenkenntnis] [Sinnenschärfe] [Wachsamkeit]
    <More rolls …: Combat | Attributes | Talents: Akr–Geo | Talents: Ges–Sch | Talents: Sin–Zwe | Skills: Alc–Hie | Skills: Hie–Wur | Magic and miracles | Other rolls>
    <Modifier: No modifier | Fate point | Fate point with a trait | -1 (harder) | +1 (easier) | -2 (harder) | +2 (easier) | -3 (harder) | +3 (easier) | -4 (harder) | +4 (easier) | -5 (harder) | +5 (easier) | -6 (harder) | +6 (easier) | -7 (harder) | +7 (easier) | -8 (harder) | +8 (easier) | -9 (harder) | +9 (easier) | -10 (harder) | +10 (easier) | -12 (harder) | +12 (easier)>
    [Track] [Rest] [Edit] [Export] [More]
    ");
    let stored = chat.stored_apart_from(&[]).await.concat();
    assert!(
        stored.contains("Klettern")
            && !stored.contains("PORTRAIT")
            && !stored.contains("private note")
    );
}

#[tokio::test]
async fn a_refused_file_leaves_the_character_as_it_was() {
    let (chat, alice) = with_alrik().await;
    let before = chat.state().await;
    import(&alice, "%PDF-1.4").await.assert_refused("This is a PDF");
    import(&alice, SEPHRASTO.replace("</Attribute>", "")).await.assert_refused("damaged");
    import(&alice, "name: Alrik\nsystem: ilaris\nKlettern")
        .await
        .assert_refused("line 3: `Klettern`");
    import(&alice, vec![b' '; 9 << 20]).await.assert_refused("larger than 8 MiB");
    let mut understated = alice.uploading("/sheet import file:a.xml", vec![b' '; 9 << 20]);
    attachment(&mut understated)["size"] = 1.into();
    alice.send(&understated).await.assert_refused("larger than 8 MiB");

    let elsewhere = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    elsewhere.set_nonblocking(true).unwrap();
    let mut foreign = alice.uploading("/sheet import file:a.xml", SEPHRASTO);
    attachment(&mut foreign)["url"] =
        format!("http://{}/a.xml", elsewhere.local_addr().unwrap()).into();
    alice.send(&foreign).await.assert_refused("only fetch files from Discord");
    assert!(elsewhere.accept().is_err());
    assert_eq!(chat.state().await, before);
}

#[tokio::test]
async fn a_slow_download_is_deferred_and_answered_in_private() {
    let chat = Chat::with(|setup| setup.deadlines.download_within = Duration::ZERO).await;
    let alice = chat.member("Alice");
    let with_portrait = SEPHRASTO.replace("PORTRAIT", &"QUJD".repeat(1_250_000));
    for (file, words) in
        [(with_portrait.clone(), "Imported **Alrik**"), (format!("%PDF{with_portrait}"), "a PDF")]
    {
        assert_eq!(import(&alice, file).await.response["type"], 5);
        while alice.sees().last().unwrap().message.is_loading {
            chat.deliver().await;
        }
        assert!(alice.sees().last().unwrap().assert_says(words).is_private());
    }
}

#[tokio::test]
async fn a_slow_file_is_downloaded_once() {
    let chat = Chat::with(|it| it.deadlines.download_within = Duration::from_millis(50)).await;
    let alice = chat.member("Alice");
    chat.fail(Fault::once("attachments", Effect::Delay(Duration::from_millis(100))));
    import(&alice, SEPHRASTO).await;
    while !alice.sees().last().unwrap().says("Imported") {
        chat.deliver().await;
    }
    let requests = chat.discord.world().requests.clone();
    assert_eq!(requests.iter().filter(|it| it.contains("attachments")).count(), 1);
}

#[tokio::test]
async fn a_text_longer_than_any_character_is_refused_for_its_length() {
    let chat = Chat::new().await;
    let padded = format!("Klettern: 3i+8{}", "\n".repeat((8 << 20) - 20));
    import(&chat.member("Alice"), padded).await.assert_refused("at most 256 KiB");
}

#[tokio::test]
async fn importing_again_updates_the_character_and_keeps_the_lines_set_by_hand() {
    let (chat, alice) = with_alrik().await;
    alice.run("/sheet edit").await;
    alice.submit(&[("lines", "klettern 15\nZechen 9")]).await.assert_says("Saved");
    let reply = import(&alice, SEPHRASTO.replace(r#""KO" wert="5""#, r#""KO" wert="6""#)).await;
    reply.assert_says("Updated **Alrik**").assert_says("override the file for `klettern`");
    for (name, dice) in [("KO", "3i + 12"), ("Klettern", "3i + 15"), ("Zechen", "3i + 9")] {
        alice.run(&format!("/skill {name}")).await.assert_says(dice);
    }
    assert_eq!(chat.count("characters").await, 1);
}

#[tokio::test]
async fn a_bad_line_is_named_and_nothing_typed_is_lost() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/sheet edit Vex").await;
    let typed = [("system", "dnd5e"), ("lines", "# mine\n\nDagger damage +4")];
    assert_snapshot!(alice.submit(&typed).await, @r"
    (private)
    I can't read line 3: `Dagger damage +4`
    Damage needs dice, such as `1d8+3`.
    -# Nothing has changed yet. The last form with a mistake is kept for a day.
    [Correct it]
    ");
    assert_eq!(chat.count("characters").await, 0);
    assert_snapshot!(alice.click("Correct it").await, @"
    (modal) New character
    Name: Vex
    Game: <Ilaris | The Dark Eye 4.1 | The Dark Eye 5 | *D&D 5e | Pathfinder 2e | Shadowrun | Blades in the Dark | Call of Cthulhu | Vampire 5 | Savage Worlds | Daggerheart | Another game>
    Your own rolls: # mine

    Dagger damage +4
    ");
    alice.submit(&[("lines", "Stealth +7\nDagger damage 1d4")]).await.assert_says("[Stealth]");
    alice.click("Correct it").await.assert_refused("has been saved");

    alice.run("/sheet edit Another").await;
    alice.submit(&[("name", "vex"), ("system", "blades")]).await.assert_says("already have");
    chat.advance("25h");
    chat.tick().await;
    assert_eq!([chat.count("character_drafts").await, chat.count("characters").await], [0, 1]);
}

#[tokio::test]
async fn a_choice_holds_in_its_channel_and_threads_and_elsewhere_the_last_one_does() {
    let (chat, alice) = with_alrik().await;
    let thread = chat.discord.change(|world| world.add_thread(chat.channel, "aside"));
    let [second, third] = ["second", "third"].map(|name| alice.at(chat.add_channel(name)));
    play(&second, "Bärbel", "ilaris", "Klettern 1").await;
    for (user, name) in
        [(&alice, "Alrik"), (&alice.at(thread), "Alrik"), (&second, "Bärbel"), (&third, "Bärbel")]
    {
        user.run("/skill Klettern").await.assert_says(name);
    }
    assert_eq!(alice.suggestions("/sheet use bae").await, ["Bärbel"]);
    alice.at(thread).run("/sheet use baerbel").await.assert_says("You now play **Bärbel**");
    alice.at(thread).run("/skill Klettern").await.assert_says("Bärbel");
    alice.run("/skill Klettern").await.assert_says("Alrik");
    alice.run("/sheet use Zed").await.assert_refused("You have `Bärbel`, `Alrik`");
}

#[tokio::test]
async fn an_export_imports_for_someone_else_and_deleting_asks_first() {
    let (chat, alice) = with_alrik().await;
    let (bob, panel) = (chat.member("Bob"), alice.run("/sheet show").await);
    for label in ["Export", "More", "Track", "Rest", "Edit", "Schwert AT"] {
        bob.click_on(&panel, label).await.assert_refused("has been deleted");
    }
    let file = alice.click("Export").await.message.files.remove(0);
    import(&bob, file.bytes).await.assert_says("Imported **Alrik**");
    alice.click("More").await;
    alice.click("Delete").await.assert_says("can't be undone");
    assert_eq!(chat.count("characters").await, 2);
    alice.click("Delete for good").await.assert_says("has been deleted");
    alice.click_on(&panel, "Schwert AT").await.assert_refused("has been deleted");
    bob.run("/skill Schwert VT").await.assert_says("+ 13");
}

#[tokio::test]
async fn a_user_has_25_characters_of_500_rolls_and_the_panel_reaches_each() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let rolls =
        |count| String::from_iter((0..count).map(|it| format!("{}x{it}: 1d6\n", "x:".repeat(30))));
    import(&alice, rolls(501)).await.assert_refused("can have 500 rolls");
    let pages = play(&alice, "0", "other", &rolls(500)).await.message.components().nth(10).unwrap()
        ["options"]
        .clone();
    assert_eq!(pages.as_array().unwrap().len(), 21);
    alice.click("x:").await.assert_says("`1d6`");
    for number in 1..25 {
        play(&alice, &number.to_string(), "blades", "Hunt 1").await;
    }
    import(&alice, SEPHRASTO).await.assert_refused("25 characters");
    play(&alice, "7", "blades", "Hunt 2").await.assert_says("Updated");
}

#[tokio::test]
async fn forgetting_leaves_nothing_of_a_character() {
    let (chat, alice) = with_alrik().await;
    alice.run("/skill Schwert AT").await;
    alice.run("/sheet edit").await;
    alice.submit(&[("lines", "Alrik?")]).await;
    alice.run("/forget").await;
    alice.click("Delete").await;
    let stored = chat.state().await.concat();
    assert!(!stored.contains("Alrik") && !stored.contains(&alice.id.to_string()), "{stored}");
}

#[tokio::test]
async fn a_text_file_sets_what_it_lists_and_removes_nothing() {
    let (_chat, alice) = with_alrik().await;
    import(&alice, "name: Alrik\nZechen: 3i+9").await.assert_refused("`system: ilaris`");
    play(&alice, "Alrik", "ilaris", "Zechen 9").await.assert_says("-# Zechen `3i + 9`");
    import(&alice, SEPHRASTO).await.assert_says("Your own lines are kept");
    alice.run("/r zechen").await.assert_says("`3i + 9`");
    alice.run("/r klettern").await.assert_says("`3i + 12`");

    alice.run("/sheet edit Vex").await;
    alice.submit(&[("system", "dnd5e"), ("lines", "Stealth +7\nArcana +1")]).await;
    play(&alice, "Vex", "dnd5e", "Stealth +9").await.assert_says("is kept: `Arcana`");
    alice.run("/r stealth").await.assert_says("`1d20 + 9`");
    alice.run("/sheet edit").await.assert_says("Arcana +1\nStealth: 1d20 + 9");
}

#[tokio::test]
async fn overwriting_the_form_makes_a_second_character_and_keeps_the_first() {
    let (chat, alice) = with_alrik().await;
    alice.run("/sheet edit").await;
    alice.submit(&[("system", "dsa5")]).await.assert_says("imported for Ilaris");
    alice.click("Correct it").await;
    alice.submit(&[("name", "Ann"), ("lines", "MU 14")]).await.assert_says("as a new character");
    alice.run("/sheet edit").await;
    alice.submit(&[("name", "Bert"), ("lines", "KL 9")]).await.assert_says("as a new character");
    alice.run("/sheet edit").await;
    alice.submit(&[("name", "Berta")]).await.assert_says("**Bert** is now called **Berta**");
    assert_eq!(chat.count("characters").await, 3);
}

#[tokio::test]
async fn saving_one_character_keeps_the_draft_of_another() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    for (name, lines) in [("One", "Stealth"), ("Two", "Arcana +1")] {
        alice.run(&format!("/sheet edit {name}")).await;
        alice.submit(&[("system", "dnd5e"), ("lines", lines)]).await;
    }
    alice.click("Correct it").await.assert_says("Name: One");
}

#[tokio::test]
async fn a_text_that_is_too_long_for_the_form_replaces_the_last_one() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let rolls =
        |count| String::from_iter((0..count).map(|it| format!("Spell number {it}: 2d6 + 1\n")));
    play(&alice, "Vex", "other", &rolls(200)).await;
    play(&alice, "Vex", "other", &rolls(199)).await.assert_says("removed: `Spell number 199`");
}
