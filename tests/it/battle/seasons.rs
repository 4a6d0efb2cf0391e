//! What outlasts a game, and what becomes of one that nobody plays.

use insta::assert_snapshot;

use super::war::War;
use crate::support::Chat;

#[tokio::test]
async fn the_record_counts_a_servers_finished_games_and_drops_whoever_is_forgotten() {
    let (war, players) = War::start::<3>("ap:9").await;
    let [alice, bob, _] = &players;
    alice.run("/battle record").await.assert_says("No battle of two or more people");
    alice.tap("↘️").await;
    alice.destroy("Bob").await;
    war.finish().await;
    war.open(&war.mona, &players[..2], "").await;
    bob.run("/battle forfeit").await;
    bob.click("Confirm").await;
    war.open(&war.mona, &players, "").await;
    assert_snapshot!(bob.run("/battle record").await, @r"
    (private)
    │ The record of this server
    │ 1\. **Alice** · 2 wins in 2 games · 1 kill
    │ 2\. **Carol** · 1 win in 1 game · 0 kills
    │ 3\. **Bob** · 0 wins in 2 games · 0 kills
    │ From 2 finished battles of the past year
    ");
    let elsewhere = alice.at(war.add_channel_elsewhere("other"));
    elsewhere.run("/battle record").await.assert_says("No battle of two or more people");

    alice.run("/forget").await;
    alice.click("Delete my data").await;
    assert!(!bob.run("/battle record").await.says("Alice"));
    war.posts();
}

#[tokio::test]
async fn a_rematch_joins_its_presser_and_calls_those_who_stayed_once() {
    let (war, [alice, bob, carol]) = War::start("").await;
    carol.run("/battle forfeit").await;
    carol.click("Confirm").await;
    war.finish().await;
    let first = alice.click("Rematch").await;
    first.assert_says("Who is in? @Bob\n").assert_says("(pings @Bob)").assert_says("(1 of 12)");
    alice.click("Cancel").await;
    alice.click("Confirm").await;
    assert!(!bob.click("Rematch").await.assert_says("│ **Bob**").says("pings"));
}

#[tokio::test]
async fn the_log_names_each_moderator_until_they_are_forgotten() {
    let (war, [alice, _]) = War::start("").await;
    war.admin("Max").run("/battle pause").await;
    war.mona.run("/battle kick").await;
    war.mona.pick("Bob").await;
    war.posts();
    assert_snapshot!(alice.run("/battle log").await, @r"
    (private)
    🏆 This battle is over.
    │ Battle log, page 1 of 1
    │ -# <2027-01-04 12:00 f>
    │ 🚩 **Mona** started the battle.
    │ ⏸️ **Max** paused the battle.
    │ 🚪 **Mona** removed **Bob** from the battle.
    │ 🏆 One tank is left.
    │ **Alice** wins!
    (⏮️) (◀️) (▶️) [⏭️]
    ");
    war.mona.run("/forget").await;
    war.mona.click("Delete my data").await;
    alice.run("/battle log").await.assert_says("A moderator removed").assert_says("**Max** paused");
    let id = war.mona.id.to_string();
    assert!(!war.state().await.iter().any(|row| row.contains("Mona") || row.contains(&id)));
}

#[tokio::test]
async fn two_threads_of_one_person_have_different_names() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    for _ in 0..2 {
        alice.run("/new thread:True").await;
    }
    let places = Vec::from_iter(chat.posts().iter().map(|post| post.place.clone()));
    assert_eq!(places, ["#Tank battle 1 · Alice", "#Tank battle 2 · Alice"]);
}

#[tokio::test]
async fn a_silent_game_posts_nothing_and_pauses_after_14_days_until_a_player_resumes_it() {
    let (war, [alice, _]) = War::start("interval:1h quiet_hours:23:00-07:00 timezone:UTC").await;
    for _ in 0..31 {
        war.advance("1h");
        war.tick().await;
    }
    war.posts();
    let requests = war.discord.world().requests.len();
    for (days, is_due) in [(12, true), (1, false)] {
        war.wait_days(days).await;
        assert_eq!(war.count("battles WHERE due_at IS NOT NULL").await == 1, is_due);
    }
    assert_eq!(war.discord.world().requests.len(), requests + 1);
    war.live_board().assert_says("nobody had played for a long time");
    assert_eq!(war.count("battles WHERE expires_at IS NOT NULL").await, 1);

    alice.run("/c").await.assert_says("nobody had played for a long time");
    war.member("Stranger").run("/battle resume").await.assert_refused("for moderators");
    alice.run("/battle resume").await;
    war.posts()[0].assert_says("**Alice** resumed");
}

#[tokio::test]
async fn a_slow_game_waits_for_30_payments_and_any_look_starts_the_count_again() {
    let (war, [alice, _]) = War::start("").await;
    let is_running_after = async |days| {
        war.wait_days(days).await;
        war.count("battles WHERE due_at IS NOT NULL").await == 1
    };
    assert!(is_running_after(1).await && is_running_after(28).await);
    alice.run("/board").await;
    assert!(is_running_after(1).await && is_running_after(28).await);
    assert!(!is_running_after(1).await);
}

#[tokio::test]
async fn an_unreadable_game_does_not_block_forget_and_keeps_no_trace_of_the_player() {
    let (war, [alice, bob, _]) = War::start("").await;
    let waiting = bob.at(war.add_channel("waiting"));
    waiting.run("/new").await;
    waiting.click("Join").await;
    let db = war.database().await;
    db.run_script("UPDATE battles SET stage = jsonb_build_object('torn', stage)").await.unwrap();
    bob.run("/forget").await;
    bob.click("Delete my data").await;
    let id = bob.id.to_string();
    assert!(!war.state().await.iter().any(|row| row.contains("Bob") || row.contains(&id)));

    db.run_script("UPDATE battles SET stage = stage -> 'torn'").await.unwrap();
    alice.run("/list").await.assert_says("A former player").assert_says("Carol");
    alice.at(waiting.actor.channel).click("Join").await.assert_says("(1 of 25)");
}

#[tokio::test]
async fn a_game_alone_against_computer_tanks_is_not_in_the_record() {
    let (war, [alice]) = War::start("bots:1").await;
    war.finish().await;
    alice.run("/battle record").await.assert_says("No battle of two or more people");
}
