use insta::assert_snapshot;
use tablekeep::unstable::discord::permissions::Permissions;

use super::war::War;
use crate::support::Chat;

#[tokio::test]
async fn each_moderators_permission_will_do_and_each_act_is_announced() {
    let (war, [alice, _]) = War::start("").await;
    for (name, permission, command) in [
        ("Server", Permissions::MANAGE_SERVER, "/battle pause"),
        ("Channels", Permissions::MANAGE_CHANNELS, "/battle resume"),
        ("Messages", Permissions::MANAGE_MESSAGES, "/battle distribute"),
        ("Members", Permissions::MODERATE_MEMBERS, "/battle distribute"),
    ] {
        assert!(war.person(name, permission).run(command).await.is_private());
    }
    assert_snapshot!(war.posts(), @r"
    #table: ⏸️ **Server** paused the battle.
    #table: ▶️ **Channels** resumed the battle. Next AP: <2027-01-05 12:00 f>.
    #table: ⚡ **Messages** handed out an extra round of AP. Next AP: <2027-01-05 12:00 f>.
    │ Alive (2): `AL` Alice · `BO` Bob
    [🎮 Controls]
    #table: ⚡ **Members** handed out an extra round of AP. Next AP: <2027-01-05 12:00 f>.
    │ Alive (2): `AL` Alice · `BO` Bob
    [🎮 Controls]
    ");
    alice.assert_has_ap(3).await;
}

#[tokio::test]
async fn permissions_are_checked_on_commands_and_again_on_their_buttons() {
    let (war, [alice, _]) = War::start("").await;
    let moderator = war.person("Mo", Permissions::MANAGE_MESSAGES);
    let (kick, finish) = (war.mona.run("/battle kick").await, war.mona.run("/finish").await);
    let before = war.state().await;
    for command in ["/battle pause", "/battle resume", "/battle distribute", "/battle kick"] {
        alice.run(command).await.assert_refused("for moderators");
    }
    alice.pick_on(&kick, "Bob").await.assert_refused("for moderators");
    moderator.run("/finish").await.assert_refused("Administrator or Manage Server");
    moderator.click_on(&finish, "Confirm").await.assert_refused("Administrator or Manage Server");
    moderator.run("/battle resume").await.assert_refused("not paused");
    war.mona.click("Keep playing").await.assert_says("Nothing has changed");
    assert_eq!(war.state().await, before);
}

#[tokio::test]
async fn the_removed_rank_as_if_they_had_just_died_and_the_living_tie_at_a_finish() {
    let (war, [_, bob, carol, _]) = War::start("").await;
    assert_snapshot!(war.mona.run("/battle kick").await, @r"
    (private)
    Who is to be removed? It takes effect as you pick, and is announced.
    <Remove a player: AL · Alice | BO · Bob | CA · Carol | DA · Dave>
    ");
    war.mona.pick("Bob").await.assert_says("You have removed **Bob**");
    bob.run("/c").await.assert_refused("not in this battle");
    carol.run("/battle forfeit").await.assert_says("for good?");
    carol.click("Confirm").await.assert_says("You have left");
    let question = war.mona.run("/finish").await;
    war.mona.click("Confirm").await;
    assert_snapshot!(war.posts(), @r"
    #table: 🚪 **Mona** removed @Bob from the battle.
    (pings @Bob)
    #table: 🏳️ **Carol** left the battle.
    #table: 🏆 **Mona** ended the battle. @Alice, @Dave share the win!
    │ Standings
    │ 1\. `AL` **Alice** · 0 kills · 1 AP
    │ 1\. `DA` **Dave** · 0 kills · 1 AP
    │ 3\. `CA` **Carol** · 0 kills · 0 AP · 🏳️ left
    │ 4\. `BO` **Bob** · 0 kills · 0 AP · 🏳️ left
    🖼 board.png
    [Rematch] [🎮 Controls]
    (pings @Alice)
    (pings @Dave)
    #table: 🎬 The battle, move by move:
    │ `AL` Alice · `BO` Bob · `CA` Carol · `DA` Dave
    🖼 replay.gif
    ");
    war.mona.click_on(&question, "Confirm").await.assert_refused("is over");
    war.assert_history_gives_state().await;
}

#[tokio::test]
async fn the_last_player_left_by_a_forfeit_wins() {
    let (war, [alice, _]) = War::start("").await;
    alice.run("/battle forfeit").await;
    alice.click("Keep playing").await;
    assert!(war.posts().is_empty());
    alice.run("/battle forfeit").await;
    alice.click("Confirm").await;
    war.posts()[0].assert_says("@Bob wins!");
}

#[tokio::test]
async fn a_kick_or_a_forfeit_works_in_the_lobby_too() {
    let chat = Chat::new().await;
    let (alice, bob, mona) = (chat.member("Alice"), chat.member("Bob"), chat.admin("Mona"));
    mona.run("/new").await;
    mona.run("/battle kick").await.assert_refused("nobody to remove");
    alice.click("Join").await;
    bob.click("Join").await;
    let menu = mona.run("/battle kick").await;
    mona.pick("Bob").await;
    chat.posts()[0].assert_says("**Mona** removed **Bob** from the lobby");
    bob.sees()[0].assert_says("(1 of 25)");
    mona.pick_on(&menu, "Bob").await.assert_refused("not in this battle");
    bob.run("/battle forfeit").await.assert_refused("not in this lobby");
    alice.run("/battle forfeit").await;
    alice.click("Confirm").await;
    chat.posts()[0].assert_says("**Alice** left the lobby");
    bob.sees()[0].assert_says("Nobody yet");
}

#[tokio::test]
async fn agreeing_to_leave_the_lobby_does_not_forfeit_a_game_that_has_begun_since() {
    let chat = Chat::new().await;
    let (alice, mona) = (chat.member("Alice"), chat.admin("Mona"));
    mona.run("/new").await;
    alice.click("Join").await;
    mona.click("Join").await;
    alice.run("/battle forfeit").await.assert_says("Leave the lobby?");
    mona.click("Start").await;
    alice.click("Confirm").await.assert_refused("already begun");
    assert!(!chat.posts().to_string().contains("left"));
}

#[tokio::test]
async fn manage_server_is_enough_to_finish() {
    let (war, [_, _]) = War::start("").await;
    let manager = war.person("Max", Permissions::MANAGE_SERVER);
    manager.run("/finish").await;
    manager.click("Confirm").await;
    war.posts()[0].assert_says("**Max** ended the battle");
}

#[tokio::test]
async fn a_truce_lapses_with_a_death_and_ends_the_game_once_all_the_living_agree() {
    let (war, [alice, _, carol]) = War::start("").await;
    war.wait_days(3).await;
    alice.tap("↘️").await;
    carol.run("/battle truce").await.assert_says("You offer a truce");
    carol.run("/list").await.assert_says("range 2 🕊️");
    alice.destroy("Bob").await;
    war.posts().last().unwrap().assert_says("All offers of a truce have lapsed");

    alice.run("/battle truce").await;
    alice.run("/battle truce").await.assert_says("withdrawn");
    carol.run("/battle truce").await;
    alice.run("/battle truce").await.assert_says("The living have agreed");
    assert_snapshot!(war.posts(), @r"
    #table: 🕊️ **Alice** offers a truce. (1 of 2; `/battle truce` to agree)
    #table: ⚔️ **Alice** no longer offers a truce.
    #table: 🕊️ **Carol** offers a truce. (1 of 2; `/battle truce` to agree)
    #table: 🕊️ **Alice** offers a truce.
    🏆 The living have agreed to a truce. @Alice, @Carol share the win!
    │ Standings
    │ 1\. `AL` **Alice** · 1 kill · 4 AP
    │ 1\. `CA` **Carol** · 0 kills · 4 AP
    │ 3\. `BO` **Bob** · 0 kills · 0 AP
    🖼 board.png
    [Rematch] [🎮 Controls]
    (pings @Alice)
    (pings @Carol)
    #table: 🎬 The battle, move by move:
    │ `AL` Alice · `BO` Bob · `CA` Carol
    🖼 replay.gif
    ");
    war.assert_history_gives_state().await;
}
