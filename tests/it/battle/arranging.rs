//! A lobby's Settings.

use insta::assert_snapshot;

use crate::support::Chat;

#[tokio::test]
async fn settings_change_a_lobby_that_nobody_must_rejoin_and_each_change_is_announced() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    alice.run("/new").await;
    bob.click("Join").await;
    bob.click("Settings").await.assert_refused("whoever opened the lobby");
    let panel = alice.click("Settings").await;
    bob.pick_on(&panel, "Evening").await.assert_refused("whoever opened the lobby");
    alice.pick("Evening").await;
    alice.force_pick_on(&panel, "Evening").await;
    for option in [
        "🤖 2 computer tanks",
        "A payment each day at",
        "18:00",
        "Asia/Tokyo",
        "Actions between payments",
        "off",
    ] {
        alice.pick(option).await;
    }
    assert_snapshot!(format!("{}\n{}", chat.posts(), bob.sees()[0]), @r"
    #table: ⚙️ **Alice** changed the settings:
    ⚡ Time between payments of 1 AP: 2 minutes
    💰 A kill takes half of the victim's AP, rounded down.
    ✋ At most 2 actions between two payments. Gifts of AP do not count.
    💤 Stay away for 10 payments, and you are asleep: you block no truce and share no win.
    📦 A crate drops whenever AP is paid: gold holds 3 AP, blue +1 range.
    🛠️ At the start: ❤️ 4 · ⚡ 3 AP · range 2
    #table: ⚙️ **Alice** changed the settings:
    🤖 2 computer tanks
    #table: ⚙️ **Alice** changed the settings:
    ⚡ 1 AP every day at 18:00 (UTC)
    #table: ⚙️ **Alice** changed the settings:
    ⚡ 1 AP every day at 18:00 (Asia/Tokyo)
    #table: ⚙️ **Alice** changed the settings:
    ~~✋ At most 2 actions between two payments. Gifts of AP do not count.~~

    │ Tank battle
    │ Players (3 of 25):
    │ **Bob**, 🤖 Orion, 🤖 Midas
    │ Rules
    │ You start with 4 hearts, 3 action points (AP) and a range of 2, and act whenever you like. Only you see your AP. The last one alive wins.
    │ - **1 AP:** move one square, shoot someone in range (−1 heart) or push them one square
    │ - **3 AP:** heal (+1 heart) or upgrade (+1 range)
    │ - **Gift** a heart or AP to anyone in range. A heart revives the dead.
    │ This game
    │ ⚡ 1 AP every day at 18:00 (Asia/Tokyo)
    │ 🗺️ A board of 7 × 7, which grows as players join
    │ 💰 A kill takes half of the victim's AP, rounded down.
    │ 💤 Stay away for 10 payments, and you are asleep: you block no truce and share no win.
    │ 📦 A crate drops whenever AP is paid: gold holds 3 AP, blue +1 range.
    │ A moderator starts the battle once two have joined.
    [Join] [Leave] [Settings]
    [Start] [Cancel]
    ");
}

#[tokio::test]
async fn a_setting_that_leaves_no_room_is_not_offered_and_is_refused_from_an_old_menu() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/new bots:5").await;
    alice.click("Join").await;
    alice.click("Settings").await;
    let old = alice.pick("Board").await;
    chat.member("Bob").click("Join").await;
    let before = chat.state().await;
    alice.pick_on(&old, "5 × 5").await.assert_refused("room for 6 tanks, and that would make 7");
    assert!(alice.force_pick_on(&old, "Board").await.option("5 × 5").is_none());
    assert_eq!(chat.state().await, before);
}

#[tokio::test]
async fn a_setting_that_is_slow_to_show_does_not_undo_a_join() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    let lobby = alice.run("/new").await.message.id;
    alice.click("Settings").await;
    chat.hold_outbox();
    alice.pick("Evening").await;
    bob.click("Join").await;
    chat.deliver().await;
    bob.sees().iter().find(|it| it.message.id == lobby).unwrap().assert_says("Bob");
    assert!(chat.posts().to_string().contains("changed the settings"));
}
