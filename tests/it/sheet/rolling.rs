//! Rolling by name: `/skill`, the panel, `/roll` and `/odds`.

use insta::assert_snapshot;

use super::{SEPHRASTO, import, play, with_alrik};
use crate::support::Chat;

#[tokio::test]
async fn a_roll_names_the_character_and_is_judged_as_its_games_check() {
    let (chat, alice) = with_alrik().await;
    chat.dice([4, 20, 20, 3]);
    assert_snapshot!(alice.run("/skill klettern modifier:-2 difficulty:16 boost:point").await, @r"
    **Alrik · Klettern -2 · Fate point**
    -# Ilaris · check
    `4i + 10 >= 16`  [~~4~~, **20**, ~~20~~, ~~3~~] + 10 = **30** vs 16
    ✅ Success (14 over)  🏆 Triumph
    -# SchiP 5 → 4/5
    [Roll again]
    ");
    play(&alice, "Dana", "dsa4", "Klettern 12/13/14 7").await;
    chat.dice([14, 3, 3]);
    assert_snapshot!(alice.speaking("de").run("/r kle+3").await, @r"
    **Dana · Klettern +3**
    -# DSA 4.1 · 12/13/14, TaW 7, um 3 erschwert
    `3W20`  [**14**, 3, 3] gegen 12/13/14 = **2** TaP*
    ✅ Gelungen
    [Noch einmal]
    ");
    alice.run("/skill Klettern difficulty:3").await.assert_refused("Use a modifier");
    alice.run("/skill Klettern boost:edge").await.assert_refused("doesn't apply");
    alice.run("/skill Fliegen").await.assert_refused("has no roll called `Fliegen`");
    chat.member("Bob").run("/skill Klettern").await.assert_refused("no character yet");
}

#[tokio::test]
async fn autocomplete_puts_recent_rolls_first_and_its_labels_roll_too() {
    let (_chat, alice) = with_alrik().await;
    alice.run("/skill Laufen").await;
    alice.run("/skill Überreden").await;
    let labels = alice.suggested("/skill ", "name").await;
    assert_eq!(labels[..2], ["Überreden · 3i + 2", "Laufen · 3i + 9"]);
    assert_eq!(alice.suggestions("/skill ueberl MEER").await, ["Überleben: Meer"]);
    alice.run(&format!("/skill {}", labels[1])).await.assert_says("`3i + 9`");
}

#[tokio::test]
async fn dice_stay_dice_and_then_come_rolls_and_then_macros() {
    let (_chat, alice) = with_alrik().await;
    for name in ["klettern", "fireball", "kochtopf", "d20"] {
        alice.run(&format!("/macro set {name} dice:8d6")).await;
    }
    alice.run("/r d20").await.assert_says("`1d20`");
    alice
        .run("/r klettern-2 gegen 16 # Mauer")
        .await
        .assert_says("Klettern -2 · Mauer")
        .assert_says("3i + 10 >= 16");
    alice.run("/r fir+2").await.assert_says("`8d6 + 2`");
    alice.run("/odds schwert at vs 20").await.assert_says("Alrik · Schwert AT").assert_says("60");
    alice.run("/odds fireball").await.assert_says("`8d6`");
    alice.run("/odds koch").await.assert_refused("`Kochen`, `$kochtopf`");
    alice.run("/r kl1").await.assert_refused("I don't have this rule");

    assert_snapshot!(alice.run("/r koch+1 visibility:private").await, @r"
    (private)
    Which roll do you mean by `koch`?
    [Kochen +1] [$kochtopf +1]
    ");
    assert!(alice.click("Kochen").await.assert_says("3i + 15").is_private());
    assert!(alice.click("$kochtopf").await.assert_says("8d6 + 1").is_private());
}

#[tokio::test]
async fn the_panel_rolls_with_one_tap_and_learns_what_is_used() {
    let (chat, alice) = with_alrik().await;
    chat.dice([9]);
    assert_snapshot!(alice.click("Schwert VT").await, @r"
    -# **Alice** rolls
    **Alrik · Schwert VT**
    -# Ilaris · combat
    `1d20 + 13`  [9] + 13 = **22**
    [Fate point] [Roll again]
    ");
    alice.pick("-4 (harder)").await.assert_says("[Schwert AT -4]");
    alice.pick("Magic and miracles").await;
    for _ in 0..2 {
        assert!(!alice.pick("Feuer").await.assert_says("`3i + 3`").is_private());
    }
    alice.pick("All groups").await.assert_says("Talents: ");
    alice.run("/sheet show").await.assert_says("[Feuer] [Schwert VT] [Schwert AT]");
}

#[tokio::test]
async fn the_panel_works_with_macros_alone() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/macro set sword dice:1d8+3").await;
    alice.run("/sheet show").await.assert_says("[$sword]");
    alice.click("$sword").await.assert_says("**Alice** rolls").assert_says("`1d8 + 3`");
    alice.click("New character").await.assert_says("(modal) New character");
}

#[tokio::test]
async fn roll_again_makes_the_pressers_own_roll_of_that_name() {
    let (chat, alice) = with_alrik().await;
    let (bob, cleo) = (chat.member("Bob"), chat.member("Cleo"));
    let first = alice.run("/skill Klettern modifier:-2 difficulty:16 boost:trait").await;
    play(&bob, "Bodo", "ilaris", "KLETTERN 5").await;
    bob.click_on(&first, "Roll again").await.assert_says("Bodo").assert_says("`3i + 3 >= 16`");
    cleo.click_on(&first, "Roll again").await.assert_refused("no character");
    play(&cleo, "Cora", "ilaris", "Klettern im Eis 5").await;
    cleo.click_on(&first, "Roll again")
        .await
        .assert_refused("**Cora** has no roll called `Klettern`");
}

#[tokio::test]
async fn names_from_a_file_stay_text() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let file =
        SEPHRASTO.replace("Alrik", "**@everyone**").replace("Kochen", "[a](https://b.example)");
    import(&alice, file).await.assert_says("\\*\\*@\u{200b}everyone");
    alice.run("/skill [a](https").await.assert_says("everyone\\*\\* · \\[a](https\\://");
}

#[tokio::test]
async fn a_roll_takes_at_most_three_round_trips_and_autocomplete_two() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let alice = chat.member("Alice");
    chat.member("Gina").run("/gm register").await;
    import(&alice, SEPHRASTO).await;
    alice.run("/macro set fireball dice:8d6").await;
    let mut counted = relay.round_trips();
    let mut trips = || relay.round_trips() - std::mem::replace(&mut counted, relay.round_trips());
    let mut counts = Vec::new();
    for line in ["/skill Klettern", "/r fireball", "/r schwert at"] {
        alice.run(line).await;
        counts.push(trips());
    }
    for label in ["Damage", "Roll again", "Schwert VT"] {
        alice.click(label).await;
        counts.push(trips());
    }
    insta::assert_snapshot!(format!("{counts:?}"), @"[2, 2, 2, 3, 2, 2]");
    alice.suggestions("/skill kl").await;
    assert!((1..=2).contains(&trips()));
}

#[tokio::test]
async fn a_known_name_is_never_disowned_for_what_follows_it() {
    let (_chat, alice) = with_alrik().await;
    alice.run("/r klettern # an der Mauer").await.assert_says("Klettern · an der Mauer");
    alice.click("Fate point").await.assert_says("an der Mauer · repeated");
    for rest in
        ["16", "+1d4+GE", "an der Mauer", "ohne Schicksalspunkt", "+ GE", "um etwas erschwert"]
    {
        let reply = alice.run(&format!("/r klettern {rest}")).await;
        reply.assert_refused("I know **Klettern**, but not what stands beside it");
    }
    alice.run("/r kletern").await.assert_refused("[Klettern]");
    alice.run("/r fliegen").await.assert_refused("has no roll called `fliegen`");
    alice.run("/r meer").await.assert_says("[Überleben: Meer]");
    alice.run("/r ini").await.assert_refused("is `7`, and is not rolled");
    assert_eq!(alice.suggestions("/skill klett-2 vs 16").await, ["Klettern-2 vs 16"]);
}

#[tokio::test]
async fn a_modifier_stays_harder_for_a_player_of_another_game() {
    let (chat, alice) = with_alrik().await;
    let (bob, first) = (chat.member("Bob"), alice.run("/r klettern-3").await);
    play(&bob, "Dana", "dsa4", "Klettern 12/13/14 7").await;
    bob.click_on(&first, "Roll again").await.assert_says("harder by 3");
    play(&alice, "Guest", "other", "Klettern: dsa4 11/11/11 5").await;
    let first = alice.run("/r klettern+2").await;
    bob.click_on(first.assert_says("harder by 2"), "Roll again").await.assert_says("harder by 2");
}

#[tokio::test]
async fn a_roll_with_more_dice_or_a_trailing_word_keeps_its_games_rules() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    play(&alice, "Vex", "dnd5e", "Axe attack: 1d20+5+1d4\nAxe damage: 1d12+3 slashing").await;
    chat.dice([20, 1]);
    alice.run("/r axe attack").await.assert_says("Critical hit");
    alice.click("Critical damage").await.assert_says("slashing").assert_says("`2d12 + 3`");
    alice.run("/sheet show").await;
    alice.pick("-4 (harder)").await.assert_says("[Axe attack -4] [Axe damage]");
}

#[tokio::test]
async fn the_odds_of_a_check_count_a_natural_one_and_twenty() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    for (system, line, asked, chance) in [
        ("dsa4", "Axt AT 22", "axt at", "95"),
        ("dnd5e", "Axe attack +5", "axe attack vs 40", "5"),
        ("dnd5e", "Axe attack: 5+1d20", "axe attack vs 40", "5"),
        ("pf2e", "Stealth +5", "stealth vs 34", "5"),
        ("pf2e", "Stealth +5", "stealth vs 35", "0"),
        ("pf2e", "Stealth +15", "stealth vs 7", "95"),
        ("pf2e", "Stealth +15", "stealth vs 6", "100"),
    ] {
        play(&alice, system, system, line).await;
        let odds = alice.run(&format!("/odds {asked}")).await;
        assert!(!odds.assert_says(&format!("**{chance}%**")).says("points left"), "{odds}");
    }
    play(&alice, "Elf", "dnd5e", "Bow attack: 3d20kh1+5").await;
    alice.run("/odds bow attack vs 40").await.assert_says("overrules is not counted");
}
