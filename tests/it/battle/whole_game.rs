use insta::assert_snapshot;

use super::war::{BETWEEN_TAPS, War};
use crate::support::Chat;

#[tokio::test]
async fn a_game_is_played_to_its_end_by_buttons_alone() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.admin("Alice"), chat.member("Bob"));
    alice.run("/new").await;
    alice.click("Join").await;
    assert_snapshot!(bob.click("Join").await, @r"
    │ Tank battle
    │ Players (2 of 25):
    │ **Alice**, **Bob**
    │ Rules
    │ You start with 3 hearts, 1 action point (AP) and a range of 2, and act whenever you like. Only you see your AP. The last one alive wins.
    │ - **1 AP:** move one square, shoot someone in range (−1 heart) or push them one square
    │ - **3 AP:** heal (+1 heart) or upgrade (+1 range)
    │ - **Gift** a heart or AP to anyone in range.
    │ This game
    │ ⚡ Time between payments of 1 AP: 1 day
    │ 🗺️ A board of 7 × 7, which grows as players join
    │ A moderator starts the battle once two have joined.
    [Join] [Leave] [Settings]
    [Start] [Cancel]
    ");

    chat.dice([1, 1]);
    alice.click("Start").await;
    assert_snapshot!(chat.posts(), @r"
    #table: 🚩 **Alice** started the battle. Next AP: <2027-01-05 12:00 f>.
    @Alice @Bob: tap **Controls** or type `/c` to play.
    (pings @Alice)
    (pings @Bob)
    #table: 📍 **The live board**
    │ `AL` Alice · `BO` Bob
    🖼 board.png
    [🎮 Controls]
    ");
    assert_snapshot!(alice.click("Controls").await, @r"
    (private)
    Next AP <2027-01-05 12:00 R>.
    `AL` Alice · `BO` Bob
    │ `AL` **Alice** · ⚡ **1 AP**
    │ A1 · ❤️ 3 · range 2
    │ 🛡️ Nobody can hit you. 👣 One step away: `BO` **Bob**
    🖼 board.png
    (↖️) (⬆️) (↗️) (Shoot)
    (⬅️) [🔄] [➡️] (Push)
    (↙️) [⬇️] [↘️] (Gift)
    (Heal · 3 AP) (Upgrade · 3 AP)
    ");

    chat.advance(BETWEEN_TAPS);
    alice.click("↘️").await;
    bob.click("Controls").await;
    bob.click("Shoot").await;
    chat.advance(BETWEEN_TAPS);
    bob.click("AL · Alice").await;
    chat.advance("72h");
    chat.tick().await;
    assert_snapshot!(alice.click("🔄").await, @r"
    (private)
    Next AP <2027-01-08 12:00 R>.
    `AL` Alice · `BO` Bob
    Since you last looked:
    💥 **Bob** shot you.
    │ ⚡ You were paid 3 AP.
    │ `AL` **Alice** · ⚡ **3 AP**
    │ B2 · ❤️ 2 · range 2
    │ 🎯 Can hit you: `BO` **Bob**
    🖼 board.png
    [↖️] [⬆️] [↗️] [Shoot]
    [⬅️] [🔄] [➡️] [Push]
    [↙️] [⬇️] [↘️] [Gift]
    [Heal · 3 AP] [Upgrade · 3 AP]
    ");

    alice.click("Shoot").await;
    for button in ["BO · Bob", "Shoot again", "Shoot again"] {
        chat.advance(BETWEEN_TAPS);
        alice.click(button).await;
    }
    assert_snapshot!(chat.posts(), @r"
    #table: 🧭 **Alice** moved from A1 to B2.
    #table: 💥 **Bob** shot @Alice. (❤️ 2)
    (pings @Alice)
    #table: ⚡ AP has been paid 3 times. Next AP: <2027-01-08 12:00 f>.
    │ Alive (2): `AL` Alice · `BO` Bob
    🖼 board.png
    [🎮 Controls]
    #table: 💥 **Alice** shot @Bob 3 times.
    (pings @Bob)
    #table: 💀 **Alice** destroyed **Bob**.
    🏆 One tank is left. @Alice wins!
    │ Standings
    │ 1\. `AL` **Alice** · 1 kill · 3 AP
    │ 2\. `BO` **Bob** · 0 kills · 0 AP
    🖼 board.png
    [Rematch] [🎮 Controls]
    (pings @Alice)
    #table: 🎬 The battle, move by move:
    │ `AL` Alice · `BO` Bob
    🖼 replay.gif
    ");

    bob.click("Rematch").await.assert_says("**Bob** wants a rematch").assert_says("(1 of 25)");
}

#[tokio::test]
async fn a_german_server_is_told_in_german_while_each_player_reads_their_own_language() {
    let chat = Chat::new().await;
    chat.discord.change(|world| world.servers.get_mut(&chat.server).unwrap().locale = "de".into());
    let (anna, bob) = (chat.admin("Anna").speaking("de"), chat.member("Bob"));
    bob.run("/new interval:1h30m").await.assert_says("1 Stunde 30 Minuten");
    anna.click("Mitmachen").await;
    bob.click("Mitmachen").await;
    chat.dice([1, 1]);
    anna.click("Starten").await;
    bob.click("Steuerung").await.assert_says("range 2");
    anna.click("Steuerung").await;
    chat.advance(BETWEEN_TAPS);
    assert_snapshot!(anna.click("➡️").await, @r"
    (private)
    Nächste AP <2027-01-04 13:30 R>.
    `AN` Anna · `BO` Bob
    │ `AN` **Anna** · ⚡ **0 AP**
    │ B1 · ❤️ 3 · Reichweite 2
    │ 🎯 In Gefahr durch: `BO` **Bob**
    │ Du bist nach B1 gefahren.
    🖼 board.png
    (↖️) (⬆️) (↗️) (Schießen)
    (⬅️) [🔄] (➡️) (Schieben)
    (↙️) (⬇️) (↘️) [Schenken]
    (Heilen · 3 AP) (Aufrüsten · 3 AP)
    ");
    chat.advance("90m");
    chat.tick().await;
    assert_snapshot!(chat.posts(), @r"
    #table: 🚩 **Anna** hat die Panzerschlacht gestartet. Nächste AP: <2027-01-04 13:30 f>.
    @Anna @Bob: Gespielt wird über **Steuerung** oder mit `/c`.
    (pings @Anna)
    (pings @Bob)
    #table: 📍 **Das Spielfeld, immer aktuell**
    │ `AN` Anna · `BO` Bob
    🖼 board.png
    [🎮 Steuerung]
    #table: 🧭 **Anna** ist von A1 nach B1 gefahren.
    #table: ⚡ Es gab neue AP. Nächste AP: <2027-01-04 15:00 f>.
    │ Am Leben (2): `AN` Anna · `BO` Bob
    🖼 board.png
    [🎮 Steuerung]
    ");
}

#[tokio::test]
async fn the_log_is_read_in_pages_also_once_a_new_lobby_is_open() {
    let (war, [alice, _]) = War::start("").await;
    war.wait_days(20).await;
    for arrow in ["⬇️", "⬆️"].repeat(6) {
        alice.tap(arrow).await;
    }
    war.finish().await;
    alice.run("/new").await;

    let stranger = war.member("Stranger");
    assert_snapshot!(stranger.run("/battle log").await, @r"
    (private)
    🏆 This battle is over.
    │ Battle log, page 2 of 2
    │ -# <2027-01-24 12:00 f>
    │ 🧭 **Alice** moved from A1 to A2.
    │ 🧭 **Alice** moved from A2 to A1.
    │ 🏆 **Mona** ended the battle.
    │ **Alice**, **Bob** share the win!
    [⏮️] [◀️] (▶️) [⏭️]
    ");
    let first = stranger.click("◀️").await;
    first.assert_says("page 1 of 2").assert_says("AP has been paid 20 times");
    assert!(!first.is_enabled("◀️"));
    stranger.click("▶️").await.assert_says("page 2 of 2");
}

#[tokio::test]
async fn the_replay_is_deferred_and_then_shown_to_all() {
    let (war, [alice, _]) = War::start("").await;
    alice.tap("⬇️").await;
    war.posts();
    let replay = war.member("Stranger").run("/battle replay").await;
    assert_eq!(replay.response["type"], 5);
    assert!(!replay.is_private() && replay.message.files[0].bytes.starts_with(b"GIF89a"));
}

#[tokio::test]
async fn the_board_and_a_players_range_can_be_shown_to_the_channel() {
    let (war, [alice, _, _]) = War::start("").await;
    let stranger = war.member("Stranger");
    let (own, shared) = (stranger.run("/board").await, stranger.run("/sendboard").await);
    assert!(own.is_private() && !shared.is_private());
    assert_eq!(own.message.files, shared.message.files);

    let (controls, range) = (alice.run("/c").await, alice.run("/showrange").await);
    assert!(!range.is_private() && range.message.files != own.message.files);
    assert_eq!(range.message.files, controls.message.files);
}

#[tokio::test]
async fn help_teaches_the_game_and_lists_its_commands() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/help battle").await.assert_says("3 hearts").assert_says("`/battle truce`");
    alice.click("List the commands").await.assert_says("`/vote [player]`");
    alice.click("More").await.assert_says("`/finish`");
    alice.speaking("de").run("/help battle").await.assert_says("3 Herzen");
}
