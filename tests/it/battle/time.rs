//! The chat's clock starts on Monday 2027-01-04 at 12:00 UTC.

use insta::assert_snapshot;

use super::war::War;
use crate::support::{Chat, User};

async fn war_from(moment: &str, options: &str) -> (War, [User; 2]) {
    let chat = Chat::new().await;
    chat.clock.advance(chat.clock.now().duration_until(moment.parse().unwrap()));
    War::start_in(chat, options).await
}

#[tokio::test]
async fn ap_comes_one_interval_after_the_start_and_a_late_tick_causes_no_drift() {
    let (war, [alice, _]) = War::start("interval:90m").await;
    war.advance("89m59s");
    assert_eq!(war.tick().await["settled"], 0);
    war.advance("20m");
    assert_eq!(war.tick().await["settled"], 1);
    assert_snapshot!(war.posts(), @r"
    #table: ⚡ AP has been paid. Next AP: <2027-01-04 15:00 f>.
    │ Alive (2): `AL` Alice · `BO` Bob
    [🎮 Controls]
    ");
    assert_snapshot!(alice.run("/nextap").await, @r"
    (private)
    Next AP <2027-01-04 15:00 R> (<2027-01-04 15:00 f>).
    ");
    alice.assert_has_ap(2).await;
}

#[tokio::test]
async fn any_look_at_a_game_pays_what_is_due_without_a_tick() {
    let (war, [alice, _]) = War::start("").await;
    let commands =
        ["/c", "/ap", "/nextap", "/list", "/board", "/vote", "/battle log", "/battle forfeit"];
    for command in commands {
        war.advance("24h");
        alice.run(command).await;
        war.posts()[0].assert_says("AP has been paid.");
        assert_eq!(war.tick().await["settled"], 0, "{command}");
    }
    alice.assert_has_ap(9).await;
}

#[tokio::test]
async fn a_distribution_shows_the_board_if_it_changed_and_pings_those_who_asked() {
    let (war, [alice, bob]) = War::start("").await;
    bob.run("/battle notify").await.assert_says("I will ping you");
    alice.tap("⬇️").await;
    war.advance("24h");
    war.tick().await;
    bob.run("/battle notify").await.assert_says("no longer");
    war.advance("24h");
    war.tick().await;
    assert_snapshot!(war.posts(), @r"
    #table: 🧭 **Alice** moved from A1 to A2.
    #table: ⚡ AP has been paid. Next AP: <2027-01-06 12:00 f>. @Bob
    │ Alive (2): `AL` Alice · `BO` Bob
    🖼 board.png
    [🎮 Controls]
    (pings @Bob)
    #table: ⚡ AP has been paid. Next AP: <2027-01-07 12:00 f>.
    │ Alive (2): `AL` Alice · `BO` Bob
    [🎮 Controls]
    ");
}

#[tokio::test]
async fn a_daily_time_that_the_clocks_skip_is_paid_as_they_jump() {
    let (war, [alice, _]) =
        war_from("2027-03-27T12:00Z", "daily_at:02:30 timezone:Europe/Berlin").await;
    alice.run("/nextap").await.assert_says("<2027-03-28 01:00 f>");
    war.advance("13h");
    alice.run("/nextap").await.assert_says("<2027-03-29 00:30 f>");
    alice.assert_has_ap(2).await;
    assert_eq!(war.posts().len(), 1);
}

#[tokio::test]
async fn a_daily_time_that_the_clocks_repeat_is_paid_once() {
    let (war, [alice, _]) =
        war_from("2027-10-31T00:00Z", "daily_at:02:30 timezone:Europe/Berlin").await;
    for _ in 0..6 {
        war.advance("30m");
        war.tick().await;
    }
    assert_eq!(war.posts().len(), 1);
    alice.run("/nextap").await.assert_says("<2027-11-01 01:30 f>");
}

#[tokio::test]
async fn a_ceasefire_across_midnight_stops_actions_but_not_votes_or_ap_and_its_end_is_announced() {
    let (war, [alice, _]) = War::start("interval:13h quiet_hours:23:00-07:00 timezone:UTC").await;
    let by_day = alice.run("/c").await;
    war.advance("13h");
    assert_snapshot!(alice.click_on(&by_day, "⬇️").await, @r"
    (private)
    Next AP <2027-01-05 14:00 R>.
    `AL` Alice · `BO` Bob
    Since you last looked:
    ⚡ You were paid 1 AP.
    │ `AL` **Alice** · ⚡ **2 AP**
    │ A1 · ❤️ 3 · range 2
    │ 🛡️ Nobody can hit you. 👣 One step away: `BO` **Bob**
    │ 🌙 Ceasefire: no actions until <2027-01-05 07:00 t> (<2027-01-05 07:00 R>).
    🖼 board.png
    (↖️) (⬆️) (↗️) (Shoot)
    (⬅️) [🔄] (➡️) (Push)
    (↙️) (⬇️) (↘️) (Gift)
    (Heal · 3 AP) (Upgrade · 3 AP)
    ");
    alice.run("/vote @Bob").await.assert_says("You vote for **Bob**");
    war.posts()[0].assert_says("AP has been paid");

    war.advance("6h");
    war.tick().await;
    war.tick().await;
    assert_snapshot!(war.posts(), @r"
    #table: 🌅 The ceasefire is over.
    [🎮 Controls]
    ");
    alice.tap("⬇️").await.assert_says("You moved");
    war.posts();
}

#[tokio::test]
async fn paused_time_earns_nothing_and_does_not_count_towards_the_end() {
    let (war, [alice, _]) = War::start("interval:10h ends_after:2d").await;
    war.advance("14h");
    war.mona.run("/battle pause").await;
    war.advance("1000h");
    assert_eq!(war.tick().await["settled"], 0);
    assert!(!alice.run("/c").await.assert_says("paused until a moderator").is_enabled("⬇️"));
    war.mona.run("/battle resume").await;
    assert_snapshot!(war.posts(), @r"
    #table: ⚡ AP has been paid. Next AP: <2027-01-05 08:00 f>.
    │ Alive (2): `AL` Alice · `BO` Bob
    [🎮 Controls]
    #table: ⏸️ **Mona** paused the battle.
    #table: ▶️ **Mona** resumed the battle. Next AP: <2027-02-16 00:00 f>.
    ");
    assert_snapshot!(alice.run("/nextap").await, @r"
    (private)
    Next AP <2027-02-16 00:00 R> (<2027-02-16 00:00 f>).
    The battle ends <2027-02-17 04:00 R> (<2027-02-17 04:00 f>).
    ");
    alice.assert_has_ap(2).await;
    war.assert_history_gives_state().await;
}

#[tokio::test]
async fn downtime_across_the_deadline_pays_up_to_it_and_ends_in_a_tie() {
    let (war, [_, _]) = War::start("interval:10h ends_after:2d").await;
    war.advance("1000h");
    war.tick().await;
    assert_snapshot!(war.posts()[0], @r"
    ⚡ AP has been paid 4 times.
    🏆 Time is up. @Alice, @Bob share the win!
    │ Standings
    │ 1\. `AL` **Alice** · 0 kills · 5 AP
    │ 1\. `BO` **Bob** · 0 kills · 5 AP
    🖼 board.png
    [Rematch] [🎮 Controls]
    (pings @Alice)
    (pings @Bob)
    ");
    war.assert_history_gives_state().await;
}

#[tokio::test]
async fn a_game_that_ran_out_unnoticed_makes_room_for_a_new_one() {
    let (war, [alice, _]) = War::start("ends_after:1h").await;
    war.advance("2h");
    alice.run("/new").await.assert_says("Nobody yet");
    war.posts()[0].assert_says("Time is up");
}
