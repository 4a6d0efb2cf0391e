//! `/gm ask`.

use futures_util::future::join_all;
use insta::assert_snapshot;
use tablekeep::unstable::discord::permissions::Permissions;

use crate::sheet::play;
use crate::support::{Chat, User};

async fn table_in(chat: Chat) -> (Chat, User, User, User) {
    let [gina, alice, bob] = ["Gina", "Alice", "Bob"].map(|name| chat.member(name));
    gina.run("/gm register").await;
    play(&alice, "Alrik", "ilaris", "Sinnenschärfe 8").await;
    play(&bob, "Boronia", "ilaris", "Sinnenschärfe 4").await;
    (chat, gina, alice, bob)
}

async fn table() -> (Chat, User, User, User) {
    table_in(Chat::new().await).await
}

#[tokio::test]
async fn one_message_collects_each_players_own_roll_once() {
    let (chat, gina, alice, bob) = table().await;
    alice.run("/gm ask Sinnenschärfe").await.assert_refused("@Gina");
    let asked = gina.run("/gm ask sinnenschaerfe difficulty:16").await;
    chat.dice([3, 10, 17, 3, 10, 17]);
    alice.click_on(&asked, "Roll").await;
    assert_snapshot!(bob.click_on(&asked, "Roll").await, @r"
    🎲 Everyone, roll **sinnenschaerfe** (16)
    │ **Alrik** `3i + 8 >= 16`  [~~3~~, **10**, ~~17~~] + 8 = **18** vs 16 · ✅ Success (2 over)
    │ **Boronia** `3i + 4 >= 16`  [~~3~~, **10**, ~~17~~] + 4 = **14** vs 16 · ❌ Failure (2 under)
    │ 1 of 2 passed
    [🎲 Roll]
    ");
    let before = chat.state().await;
    alice.click_on(&asked, "Roll").await.assert_refused("already");
    assert_eq!(chat.state().await, before);
    chat.advance("721h");
    chat.tick().await;
    gina.click_on(&asked, "Roll").await.assert_refused("is over");
}

#[tokio::test]
async fn a_missing_roll_is_asked_for_once_and_kept() {
    let (chat, gina, alice, _) = table().await;
    let cleo = chat.member("Cleo");
    let asked = gina.run("/gm ask Sleight of Hand difficulty:12").await;
    alice.click_on(&asked, "Roll").await;
    alice.submit(&[("dice", "6")]).await.assert_says("3i + 6 >= 12");
    cleo.click_on(&asked, "Roll").await;
    cleo.submit(&[("dice", "lots")]).await.assert_refused("lots");
    cleo.click_on(&asked, "Roll").await;
    cleo.submit(&[("dice", "1d20+2")]).await.assert_says("**Cleo** `1d20 + 2 >= 12`");
    let again = gina.run("/gm ask Sleight of Hand").await;
    alice.click_on(&again, "Roll").await.assert_says("`3i + 6`");
    cleo.click_on(&again, "Roll").await.assert_says("`1d20 + 2`");
}

#[tokio::test]
async fn in_the_dark_eye_the_difficulty_is_the_modifier() {
    let (chat, gina, alice, _) = table().await;
    play(&alice, "Dana", "dsa4", "Klettern 12/13/14 7").await;
    let asked = gina.run("/gm ask Klettern difficulty:6").await;
    chat.dice([14, 3, 3]);
    alice.click_on(&asked, "Roll").await.assert_says("❌");
}

#[tokio::test]
async fn a_blind_roll_shows_who_has_rolled_and_grows_one_list_for_the_gm() {
    let (chat, gina, alice, bob) = table().await;
    let asked = gina.run("/gm ask Sinnenschärfe difficulty:16 blind:true").await;
    chat.dice([3, 10, 17, 3, 10, 17]);
    alice.click_on(&asked, "Roll").await;
    assert_snapshot!(bob.click_on(&asked, "Roll").await, @r"
    🙈 Everyone, roll **Sinnenschärfe**. Only the GM sees the results.
    Rolled: Alrik, Boronia
    [🎲 Roll]
    ");
    assert_snapshot!(chat.posts(), @r"
    DM to Gina: 🎲 Everyone, roll **Sinnenschärfe** (16)
    **Alrik** `3i + 8 >= 16`  [~~3~~, **10**, ~~17~~] + 8 = **18** vs 16 · ✅ Success (2 over)
    **Boronia** `3i + 4 >= 16`  [~~3~~, **10**, ~~17~~] + 4 = **14** vs 16 · ❌ Failure (2 under)
    1 of 2 passed
    -# #table
    ");
    assert!(gina.click_on(&asked, "Roll").await.assert_says("1 of 2 passed").is_private());
    gina.run("/gm log").await.assert_says("3i + 4 >= 16");
    bob.run("/forget").await;
    bob.click("Delete my data").await;
    assert!(!chat.state().await.concat().contains("Boronia"));
}

#[tokio::test]
async fn a_full_blind_list_reaches_any_channel_that_whispers_reach() {
    let (chat, gina, _) = crate::gm::table().await;
    let screen = chat.add_channel("screen");
    let allowed = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
    chat.discord.change(|it| it.channels.get_mut(&screen).unwrap().app_permissions = allowed);
    gina.at(screen).run("/gm whispers here").await;
    gina.run("/gm seal").await;
    let asked = gina.run(&format!("/gm ask {} difficulty:1 blind:true", "L".repeat(70))).await;
    for number in 10..35 {
        let player = chat.member(&format!("{}{number}", "N".repeat(30)));
        player.click_on(&asked, "Roll").await;
        player.submit(&[("dice", "1d1+99999")]).await;
    }
    let posts = chat.posts();
    let list = posts.iter().rfind(|it| it.place == "#screen").unwrap();
    list.assert_says("25 of 25 passed").assert_says("#table");
    assert_eq!(list.to_string().matches("100000 ✅").count(), 25, "{list}");
}

#[tokio::test]
async fn twenty_presses_on_two_replicas_roll_once_for_each_player() {
    let (chat, gina, alice, _) = table().await;
    let players = Vec::from_iter((0..20).map(|number| chat.member(&format!("P{number}"))));
    for player in &players {
        player.run("/macro set luck dice:8d6").await;
    }
    let (asked, replica) = (gina.run("/gm ask Luck").await, chat.replica().await);
    let spread = |players: &[User]| {
        Vec::from_iter(
            players.iter().zip([&chat.app, &replica].iter().cycle()).map(|(it, app)| it.via(app)),
        )
    };
    join_all(spread(&players).iter().map(|it| it.click_on(&asked, "Roll"))).await;
    alice.run("/macro set luck dice:8d6").await;
    let answers =
        join_all(spread(&vec![alice.clone(); 20]).iter().map(|it| it.click_on(&asked, "Roll")))
            .await;
    assert_eq!(answers.iter().filter(|it| it.says("already")).count(), 19);
    chat.deliver().await;
    let collected = gina.sees().pop().unwrap().to_string();
    assert_eq!(collected.matches("│ **").count(), 21, "{collected}");
}

#[tokio::test]
async fn a_roll_takes_two_round_trips_and_is_numbered_at_a_sealed_table() {
    let (chat, relay) = Chat::behind_a_relay().await;
    let (chat, gina, alice, _) = table_in(chat).await;
    gina.run("/gm seal").await;
    let (asked, before) = (gina.run("/gm ask Sinnenschärfe").await, relay.round_trips());
    alice.click_on(&asked, "Roll").await;
    assert_eq!(relay.round_trips() - before, 2);
    chat.deliver().await;
    gina.sees().iter().find(|it| it.message.id == asked.message.id).unwrap().assert_says("🔒");
    chat.posts();
}

#[tokio::test]
async fn a_macro_takes_the_difficulty_as_a_characters_roll_would() {
    let (chat, gina, bob) = crate::gm::table().await;
    bob.run("/macro set klettern dice:dsa5 12/13/14 7").await;
    bob.run("/macro set luck dice:1d20+3 >= 10").await;
    gina.run("/gm ask Klettern difficulty:-5").await;
    bob.click("Roll").await.assert_says("7/8/9");
    gina.run("/gm ask Luck difficulty:25").await;
    bob.click("Roll").await.assert_says("vs 25");
    bob.run("/macro set mut dice:1d100<=45").await;
    gina.run("/gm ask Mut difficulty:-2").await;
    bob.click("Roll").await.assert_says("without the difficulty");
    chat.posts();
}

#[tokio::test]
async fn a_roll_of_another_name_says_so_and_among_several_the_player_picks() {
    let (chat, gina, bob) = crate::gm::table().await;
    crate::sheet::play(&bob, "Vex", "dnd5e", "Intimidation +9\nAxe attack +5\nAxe parry +1").await;
    gina.run("/gm ask Int").await;
    bob.click("Roll").await.assert_says("**Intimidation**");
    gina.run("/gm ask Axe").await;
    bob.click("Roll").await.assert_says("<Axe attack | Axe parry>");
    bob.submit(&[("roll", "Axe parry")]).await.assert_says("`1d20 + 1`");
    gina.run("/gm ask Initiative").await;
    bob.click("Roll").await;
    bob.submit(&[("dice", "+2")]).await.assert_says("`1d20 + 2`");
    chat.posts();
}

#[tokio::test]
async fn an_answer_is_not_kept_with_a_character_of_another_game() {
    let (chat, gina, bob) = crate::gm::table().await;
    crate::sheet::play(&chat.member("Cleo"), "Vex", "dnd5e", "Stealth +7").await;
    let elsewhere = bob.at(chat.add_channel("elsewhere"));
    crate::sheet::play(&elsewhere, "Bob", "ilaris", "Klettern 8").await;
    gina.run("/gm ask Perception").await;
    bob.click("Roll").await;
    bob.submit(&[("dice", "+3")]).await.assert_says("**Bob** `1d20 + 3`");
    assert_eq!(chat.count("characters").await, 2);
    elsewhere.run("/skill Perception").await.assert_refused("has no roll");
    chat.posts();
}

#[tokio::test]
async fn the_tally_follows_each_lines_verdict() {
    let (chat, gina, alice, bob) = table().await;
    play(&alice, "Vex", "dnd5e", "Bow attack: 3d20kh1+5").await;
    play(&bob, "Pike", "dnd5e", "Bow attack +5").await;
    let asked = gina.run("/gm ask Bow attack difficulty:30").await;
    chat.dice([2, 20, 3, 19]);
    alice.click_on(&asked, "Roll").await.assert_says("Critical hit");
    bob.click_on(&asked, "Roll").await.assert_says("1 of 2 passed");
}

#[tokio::test]
async fn a_blind_roll_that_is_too_hard_tells_the_player_nothing() {
    let (chat, gina, bob) = crate::gm::table().await;
    play(&bob, "Alrik", "dsa5", "Klettern 12/13/14 7\nMut: 1d20 <= 12").await;
    for name in ["Klettern", "Mut"] {
        gina.run(&format!("/gm ask {name} difficulty:-17 blind:true")).await;
        let shown = bob.click("Roll").await;
        assert!(!shown.assert_says("Rolled: Alrik").is_private());
        chat.posts()[0].assert_says("**Alrik** ⛔");
    }
}

#[tokio::test]
async fn answering_a_form_does_not_change_which_character_is_used_elsewhere() {
    let (chat, gina, bob) = crate::gm::table().await;
    play(&bob, "Alrik", "ilaris", "Klettern 8").await;
    play(&bob.at(chat.add_channel("other")), "Vex", "dnd5e", "Stealth +7").await;
    gina.run("/gm ask Zechen").await;
    bob.click("Roll").await;
    bob.submit(&[("dice", "6")]).await.assert_says("**Alrik**");
    bob.in_dm().run("/sheet show").await.assert_says("**Vex**");
}
