//! What a player on a phone sees and taps: the live board, a quiet channel, and no costly slip.

use insta::assert_snapshot;
use tablekeep::unstable::discord::permissions::Permissions;

use super::war::War;
use crate::support::Chat;

#[tokio::test]
async fn the_live_board_is_pinned_follows_the_game_every_15_seconds_and_is_unpinned_at_the_end() {
    let (war, [alice, _]) = War::start("ap:9").await;
    let opening = war.live_board();
    assert_snapshot!(opening, @r"
    📍 **The live board**
    │ `AL` Alice · `BO` Bob
    🖼 board.png
    [🎮 Controls]
    ");
    assert!(opening.message.is_pinned);
    let edits_after = async |time| {
        war.advance(time);
        war.deliver().await;
        war.live_board().message.edits
    };
    alice.tap("⬇️").await;
    alice.tap("⬇️").await;
    assert_eq!([edits_after("14s").await, edits_after("1s").await], [0, 1]);
    assert_eq!(war.live_board().message.files, alice.run("/board").await.message.files);
    alice.run("/vote @Bob").await;
    assert_eq!(edits_after("1m").await, 1, "a secret changes nothing");

    war.finish().await;
    assert!(!war.live_board().assert_says("This battle is over").message.is_pinned);
}

#[tokio::test]
async fn the_live_board_needs_no_right_to_pin_and_comes_back_when_it_is_deleted() {
    let chat = Chat::new().await;
    let rights = Permissions::OF_THE_APP - Permissions::PIN_MESSAGES;
    chat.discord.change(|it| it.channels.get_mut(&chat.channel).unwrap().app_permissions = rights);
    let (war, [alice, _]) = War::start_in(chat, "").await;
    let board = war.live_board().message;
    assert!(!board.is_pinned);
    war.discord.change(|world| world.messages.retain(|message| message.id != board.id));
    war.advance("1m");
    alice.tap("⬇️").await;
    assert_eq!(war.posts().iter().filter(|post| post.says("The live board")).count(), 1);
}

#[tokio::test]
async fn moves_in_a_row_and_shots_at_one_target_each_grow_one_line() {
    let (war, [alice, bob, _]) = War::start("ap:12").await;
    for arrow in ["⬇️", "➡️", "➡️"] {
        alice.tap(arrow).await;
    }
    alice.aim("Shoot", "Bob").await;
    bob.tap("Heal").await;
    alice.tap("⬇️").await;
    war.advance("5m");
    alice.tap("⬆️").await;
    alice.destroy("Bob").await;
    assert_snapshot!(war.posts(), @r"
    #table: 🧭 **Alice** moved from A1 to C2 in 3 steps.
    #table: 💥 **Alice** shot @Bob. (❤️ 2)
    (pings @Bob)
    #table: 🔧 **Bob** healed. (❤️ 3)
    #table: 🧭 **Alice** moved from C2 to C3.
    #table: 🧭 **Alice** moved from C3 to C2.
    #table: 💥 **Alice** shot @Bob 3 times.
    (pings @Bob)
    #table: 💀 **Alice** destroyed **Bob**.
    ");
}

#[tokio::test]
async fn three_shots_take_four_taps() {
    let (war, [alice, _, _, _]) = War::start("ap:9").await;
    let panel = alice.tap("↘️").await;
    war.advance("1s");
    assert_snapshot!(alice.click_on(&panel, "Shoot").await, @r"
    (private)
    Next AP <2027-01-05 12:00 R>.
    `AL` Alice · `BO` Bob · `CA` Carol · `DA` Dave
    │ `AL` **Alice** · ⚡ **8 AP**
    │ B2 · ❤️ 3 · range 2
    │ 🎯 Can hit you: `BO` `DA`
    │ Shoot whom, for 1 AP?
    🖼 board.png
    [Back] [BO · Bob ❤️ 3] [DA · Dave ❤️ 3]
    ");
    war.advance("400ms");
    assert_snapshot!(alice.click("BO · Bob").await, @r"
    (private)
    Next AP <2027-01-05 12:00 R>.
    `AL` Alice · `BO` Bob · `CA` Carol · `DA` Dave
    │ `AL` **Alice** · ⚡ **7 AP**
    │ B2 · ❤️ 3 · range 2
    │ 🎯 Can hit you: `BO` `DA`
    │ You hit **Bob**, who has ❤️ 2 left.
    🖼 board.png
    [↖️] [⬆️] [↗️] [Shoot again]
    [⬅️] [🔄] [➡️] [Push]
    [↙️] [⬇️] [↘️] [Gift]
    [Heal · 3 AP] [Upgrade · 3 AP] [Other target]
    ");
    war.advance("400ms");
    alice.click("Shoot again").await;
    war.advance("400ms");
    let last = alice.click("Shoot again").await;
    assert!(last.assert_says("You destroyed **Bob**").button("Shoot again").is_none());
    war.posts();
}

#[tokio::test]
async fn the_panel_names_who_can_hit_you_and_who_is_one_step_away() {
    let (war, [alice, bob, carol]) = War::start("ap:9").await;
    carol.tap("Upgrade").await;
    carol.tap("⬅️").await;
    bob.run("/c").await.assert_says("Can hit you: `CA`\u{a0}**Carol** 👣 One step away: `AL`");
    let far = alice.run("/c").await;
    far.assert_says("Nobody can hit you. 👣 One step away: `BO`\u{a0}**Bob**\n");
    war.posts();
}

#[tokio::test]
async fn ap_is_given_by_one_by_three_or_all_that_was_shown() {
    let (war, [alice, bob]) = War::start("ap:12").await;
    alice.tap("↘️").await;
    alice.give("Bob", "1 AP").await;
    alice.give("Bob", "3 AP").await;
    let gifts = alice.aim("Gift", "Bob").await;
    war.wait_days(1).await;
    alice.click_on(&gifts, "All 7 AP").await.assert_says("**1 AP**");
    bob.run("/c").await.assert_says("secretly gave you 11 AP");
    assert!(!alice.aim("Gift", "Bob").await.is_enabled("3 AP"));
}

#[tokio::test]
async fn news_stays_until_the_next_action_or_for_a_day() {
    let (war, [alice, bob]) = War::start("ap:9 interval:30d").await;
    alice.tap("↘️").await;
    let is_told = async || bob.run("/c").await.says("**Alice** shot you");
    alice.aim("Shoot", "Bob").await;
    war.advance("72h");
    assert!(is_told().await && bob.click("🔄").await.says("shot you"));
    war.advance("23h59m");
    assert!(is_told().await);
    war.advance("1m");
    assert!(!is_told().await);

    alice.aim("Shoot", "Bob").await;
    assert!(is_told().await && !bob.click("Heal").await.says("shot you"));
    war.posts();
}

#[tokio::test]
async fn a_payment_and_the_panel_say_who_fell_to_whom_and_who_lives() {
    let (war, [alice, _, carol, _, _]) = War::start("ap:9").await;
    alice.tap("↘️").await;
    alice.destroy("Bob").await;
    alice.destroy("Dave").await;
    war.posts();
    for _ in 0..2 {
        war.advance("24h");
        war.tick().await;
    }
    assert_snapshot!(format!("{}\n{}", war.posts(), carol.run("/c").await), @r"
    #table: ⚡ AP has been paid. Next AP: <2027-01-06 12:00 f>.
    │ 💀 **Alice** destroyed **Bob**, **Dave**.
    │ Alive (3): `AL` Alice · `CA` Carol · `ER` Erin
    │ Wrecks: `BO` Bob · `DA` Dave
    🖼 board.png
    [🎮 Controls]
    #table: ⚡ AP has been paid. Next AP: <2027-01-07 12:00 f>.
    │ Alive (3): `AL` Alice · `CA` Carol · `ER` Erin
    │ Wrecks: `BO` Bob · `DA` Dave
    [🎮 Controls]

    (private)
    Next AP <2027-01-07 12:00 R>.
    `AL` Alice · `CA` Carol · `ER` Erin
    Wrecks: `BO` Bob · `DA` Dave
    Since you last looked:
    💀 **Alice** destroyed **Bob**, **Dave**.
    Still alive: 3.
    │ ⚡ You were paid 2 AP.
    │ `CA` **Carol** · ⚡ **11 AP**
    │ G1 · ❤️ 3 · range 2
    │ 🛡️ Nobody can hit you. 👣 One step away: `ER` **Erin**
    🖼 board.png
    (↖️) (⬆️) (↗️) (Shoot)
    [⬅️] [🔄] (➡️) (Push)
    [↙️] [⬇️] (↘️) (Gift)
    [Heal · 3 AP] [Upgrade · 3 AP] [Vote]
    ");
}

#[tokio::test]
async fn a_second_spending_tap_within_400_ms_spends_nothing() {
    let (war, [alice, _]) = War::start("ap:9").await;
    alice.tap("⬇️").await;
    war.advance("399ms");
    alice.click("⬇️").await.assert_says("a double tap").assert_says("**8 AP**");
    war.advance("1ms");
    alice.click("⬇️").await.assert_says("**7 AP**");
    war.posts();
}

#[tokio::test]
async fn a_double_tap_cannot_give_the_last_heart_away() {
    let (war, [alice, _, _]) = War::start("hearts:1").await;
    alice.tap("↘️").await;
    let gifts = alice.aim("Gift", "Bob").await;
    let question = alice.tap_on(&gifts, "1 heart").await;
    assert!(gifts.to_string().ends_with("\n[❤️ 1 heart] [Back]"));
    assert!(question.to_string().ends_with("\n[Keep my last heart] [Confirm]"));
    alice.click("Confirm").await.assert_says("a double tap").assert_says("your last heart");
    assert_eq!(war.posts().len(), 1);
}

#[tokio::test]
async fn being_pushed_makes_the_arrows_stale() {
    let (war, [alice, bob]) = War::start("ap:2").await;
    let before = bob.run("/c").await;
    alice.tap("↘️").await;
    alice.push("Bob", "⬇️").await;
    bob.click_on(&before, "➡️").await.assert_says("been pushed").assert_says("D2");
    bob.assert_has_ap(2).await;
    war.posts();
}

#[tokio::test]
async fn upgrade_asks_first_when_the_range_covers_the_board() {
    let (war, [alice, _]) = War::start("range:5 ap:6").await;
    alice.tap("Upgrade · 3 AP").await;
    let question = alice.tap("Upgrade: all in range").await;
    question.assert_says("covers the whole board").assert_says("**3 AP**");
    war.advance("1s");
    alice.click("Upgrade anyway").await.assert_says("Your range is now 7");
    war.posts();
}
