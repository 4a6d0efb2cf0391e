use insta::assert_snapshot;
use tablekeep::unstable::discord::permissions::Permissions;
use tablekeep::unstable::standin::{Effect, Fault};

use super::war::War;
use crate::support::Chat;

#[tokio::test]
async fn bad_options_get_a_reason_with_an_example_and_open_no_lobby() {
    let chat = Chat::new().await;
    let (alice, before) = (chat.member("Alice"), chat.state().await);
    for (options, reason) in [
        ("interval:12", "needs a unit after each number, as in `90m`"),
        ("interval:soon", "cannot read `interval`"),
        ("interval:59s", "from 1 minute to 30 days, such as `12h`"),
        ("interval:99999999999999999999d", "from 1 minute to 30 days"),
        ("size:4", "from 5 to 20"),
        ("size:21", "from 5 to 20"),
        ("idle_after:1", "such as `idle_after:3`"),
        ("teams:1", "from 2 to 4"),
        ("shrink_after:100", "from 0 to 99"),
        ("shrink_after:2 size:5", "such as `size:9`"),
        ("hearts:0", "from 1 to 10"),
        ("bots:25", "from 1 to 24"),
        ("bots:6 size:5", "room for 6 tanks, and that would make 7"),
        ("jury:maybe", "bonus, haunt, off"),
        ("ends_after:14", "`ends_after` needs a unit"),
        ("ends_after:400d", "365 days, such as `14d`"),
        ("daily_at:18:00", "need a `timezone`, such as `Europe/Berlin`"),
        ("quiet_hours:23:00-07:00", "need a `timezone`"),
        ("daily_at:25:00 timezone:UTC", "such as `18:00`"),
        ("quiet_hours:23:00 timezone:UTC", "such as `23:00-07:00`"),
        ("daily_at:18:00 timezone:Mars/Olympus", "do not know that `timezone`"),
        ("daily_at:18:00 timezone:../../Europe", "do not know that `timezone`"),
        ("timezone:UTC", "does nothing by itself"),
        ("interval:1h daily_at:18:00 timezone:UTC thread:True", "Choose one"),
    ] {
        alice.run_unchecked(&format!("/new {options}")).await.assert_refused(reason);
    }
    assert_eq!(chat.state().await, before);
}

#[tokio::test]
async fn the_lobby_lists_every_option_and_a_rematch_keeps_them() {
    let (war, [alice, _]) = War::start(
        "daily_at:6pm timezone:america/new york quiet_hours:23-7 jury:haunt heart_drops:True ends_after:2w",
    )
    .await;
    war.finish().await;
    assert_snapshot!(alice.click("Rematch").await, @r"
    **Alice** wants a rematch. Who is in? @Bob
    │ Tank battle
    │ Players (1 of 12):
    │ **Alice**
    │ Rules
    │ You start with 3 hearts, 1 action point (AP) and a range of 2, and act whenever you like. Only you see your AP. The last one alive wins.
    │ - **1 AP:** move one square, shoot someone in range (−1 heart) or push them one square
    │ - **3 AP:** heal (+1 heart) or upgrade (+1 range)
    │ - **Gift** a heart or AP to anyone in range.
    │ This game
    │ ⚡ 1 AP every day at 18:00 (America/New\_York)
    │ 🗺️ A board of 7 × 7
    │ 👻 The dead vote: the player with most votes gets no AP.
    │ 🌙 Quiet hours: a ceasefire from 23:00 to 07:00 (America/New\_York)
    │ 💝 A heart drops onto the board whenever AP is paid.
    │ ⏳ Length of play: 14 days. Then the living share the win.
    │ A moderator starts the battle once two have joined.
    [Join] [Leave] [Settings]
    [Start] [Cancel]
    (pings @Bob)
    ");
    alice.click("Rematch").await.assert_refused("already has a lobby");
}

#[tokio::test]
async fn zones_are_suggested_by_their_city() {
    let chat = Chat::new().await;
    let suggested = chat.member("Alice").suggestions("/new timezone:vien").await;
    assert!(suggested.contains(&"Europe/Vienna".to_owned()), "{suggested:?}");
}

#[tokio::test]
async fn a_lobby_needs_a_server_install_and_names_the_permissions_it_lacks() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.in_dm().run_unchecked("/new").await.assert_refused("only in a server");

    let held = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES | Permissions::EMBED_LINKS;
    chat.discord
        .change(|world| world.channels.get_mut(&chat.channel).unwrap().app_permissions = held);
    alice.run("/new").await.assert_refused("this channel: **Attach Files**.");
    alice.run("/new thread:True").await.assert_refused("**Create Public Threads**");
    let thread = chat.discord.change(|world| world.add_thread(chat.channel, "thread"));
    alice.at(thread).run("/new").await.assert_refused("**Send Messages in Threads**");
    alice.at(thread).run("/new thread:True").await.assert_refused("without `thread`");

    chat.discord.change(|world| world.servers.get_mut(&chat.server).unwrap().has_app = false);
    alice.run_unchecked("/new").await.assert_refused("added to the server");
    assert_eq!(chat.count("battles").await + chat.count("battle_plans").await, 0);
}

#[tokio::test]
async fn a_lobbys_wrong_clicks_change_nothing() {
    let chat = Chat::new().await;
    let (alice, bob, mona) = (chat.member("Alice"), chat.member("Bob"), chat.admin("Mona"));
    alice.run("/c").await.assert_refused("no battle in this channel");
    alice.run("/new").await;
    alice.click("Join").await;
    let before = chat.state().await;

    bob.run("/new").await.assert_refused("already has a lobby");
    alice.click("Join").await.assert_refused("already joined");
    bob.click("Leave").await.assert_refused("not in this lobby");
    bob.click("Start").await.assert_refused("for moderators");
    mona.click("Start").await.assert_refused("at least two players");
    bob.click("Cancel").await.assert_refused("whoever opened the lobby");
    mona.run("/finish").await.assert_refused("nothing to finish");
    for command in ["/c", "/ap", "/board", "/battle log", "/battle replay"] {
        alice.run(command).await.assert_refused("has not begun");
    }
    assert_eq!(chat.state().await, before);
}

#[tokio::test]
async fn a_lobby_whose_message_was_deleted_can_be_shown_again() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/new").await;
    for command in ["/new", "/c"] {
        chat.discord.change(|world| world.messages.clear());
        alice.run(command).await;
        assert!(!alice.click("Show the lobby").await.is_private());
    }
    alice.click("Cancel").await;
    alice.click("Confirm").await.assert_says("cancelled");
}

#[tokio::test]
async fn a_join_that_the_board_cannot_hold_is_refused() {
    let chat = Chat::new().await;
    let mona = chat.admin("Mona");
    mona.run("/new size:5").await;
    for number in 0..6 {
        chat.member(&format!("Player {number}")).click("Join").await;
    }
    mona.click("Join").await.assert_refused("room for 6 tanks");
    mona.click("Start").await.assert_says("The battle has begun");
    chat.posts();
}

#[tokio::test]
async fn the_host_or_a_moderator_cancels_and_the_old_buttons_then_do_nothing() {
    let chat = Chat::new().await;
    let (alice, moderator) =
        (chat.member("Alice"), chat.person("Mo", Permissions::MANAGE_MESSAGES));
    let old = alice.run("/new").await;
    alice.click("Cancel").await.assert_says("cancel this battle for everyone?");
    let bob = chat.member("Bob");
    bob.click("Confirm").await.assert_refused("whoever opened the lobby");
    bob.click("Keep the lobby open").await.assert_says("[Join]");
    alice.click("Cancel").await;
    alice.click("Confirm").await.assert_says("**Alice** cancelled");
    alice.run("/new").await;
    alice.click_on(&old, "Join").await.assert_refused("no longer exists");
    moderator.click("Cancel").await;
    moderator.click("Confirm").await.assert_says("**Mo** cancelled");
    assert_eq!(chat.count("battles").await, 0);
}

#[tokio::test]
async fn a_lobby_that_has_started_can_be_neither_joined_nor_cancelled() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.admin("Alice"), chat.member("Bob"));
    let lobby = alice.run("/new").await;
    alice.click("Join").await;
    bob.click("Join").await;
    alice.click("Start").await;
    chat.posts();
    let before = chat.state().await;
    bob.run("/new").await.assert_refused("already has a battle");
    for button in ["Join", "Leave", "Start", "Cancel"] {
        alice.click_on(&lobby, button).await.assert_refused("already begun");
    }
    assert_eq!(chat.state().await, before);
}

#[tokio::test]
async fn a_game_in_a_thread_leaves_its_channel_free() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.admin("Alice"), chat.member("Bob"));
    alice.run("/new thread:True").await.assert_says("in the thread of this message");
    let posts = chat.posts();
    assert_eq!((posts.len(), posts[0].place.as_str()), (1, "#Tank battle 1 · Alice"));

    let thread = posts[0].message.channel;
    alice.at(thread).click("Join").await;
    bob.at(thread).click("Join").await;
    alice.at(thread).click("Start").await;
    assert_eq!(chat.posts()[0].message.channel, thread);
    bob.at(thread).assert_has_ap(1).await;
    bob.run("/c").await.assert_refused("You will find yours in #Tank battle");
    bob.run("/new").await.assert_says("Nobody yet");
    assert_eq!(chat.count("battle_plans").await, 0);
}

#[tokio::test]
async fn without_its_thread_a_lobby_opens_in_the_channel_if_that_is_free() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    chat.fail(Fault::always("/threads", Effect::error(400, 160_006)));
    alice.run("/new thread:True").await;
    chat.posts()[0].assert_says("so the battle is here");
    alice.click("Join").await.assert_says("Players (1 of 25)");
    alice.run("/new thread:True").await;
    chat.posts()[0].assert_says("has a battle already");
}
