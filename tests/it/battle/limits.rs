//! How much one person can make the host run and keep.

use super::secrecy::with_sketches;
use super::war::War;
use crate::support::{Chat, User};

/// Opens a lobby in each of so many new channels.
async fn open_lobbies(chat: &Chat, opener: &User, count: usize) -> Vec<User> {
    let mut places = Vec::new();
    for nth in 0..count {
        places.push(opener.at(chat.add_channel(&format!("room-{nth}"))));
        places[nth].run("/new bots:1").await.assert_says("Players");
    }
    places
}

#[tokio::test]
async fn one_person_has_20_lobbies_and_running_games_and_is_told_where_to_end_one() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    let places = open_lobbies(&chat, &alice, 19).await;
    places[0].click("Join").await;
    places[0].click("Start").await;
    chat.posts();
    chat.hold_outbox();
    alice.run("/new thread:True").await.assert_says("in the thread");
    let before = chat.state().await;
    let elsewhere = alice.at(chat.add_channel_elsewhere("far"));
    for (opener, line) in [(&alice, "/new"), (&alice, "/new thread:True"), (&elsewhere, "/new")] {
        let refusal = opener.run(line).await;
        refusal
            .assert_refused("You have opened 20")
            .assert_says("The oldest are in #room-0, #room-1");
    }
    assert_eq!(chat.state().await, before);
    chat.member("Bob").run("/new").await.assert_says("Players");

    places[0].run("/battle pause").await;
    elsewhere.run("/new").await.assert_says("Players");
    places[0].run("/battle resume").await.assert_refused("You have opened 20");
    let moderator = chat.admin("Mona").at(places[0].actor.channel);
    assert!(!moderator.run("/battle resume").await.assert_refused("has 20 others").says("#room"));
    places[1].click("Cancel").await;
    places[1].click("Confirm").await;
    places[0].run("/battle resume").await.assert_says("goes on");
    chat.deliver().await;
    chat.posts();
}

#[tokio::test]
async fn commands_that_arrive_together_do_not_pass_the_limit() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    open_lobbies(&chat, &alice, 19).await;
    let [one, two, three] = ["a", "b", "c"].map(|name| alice.at(chat.add_channel(name)));
    tokio::join!(one.run("/new"), two.run("/new"), three.run("/new"));
    assert_eq!(chat.count("battles").await, 20);
}

#[tokio::test]
async fn being_forgotten_leaves_no_lobby_that_is_nobodys() {
    let chat = Chat::new().await;
    let (alice, bob) = (chat.member("Alice"), chat.member("Bob"));
    let places = open_lobbies(&chat, &alice, 3).await;
    bob.at(places[0].actor.channel).click("Join").await;
    alice.run("/forget").await;
    alice.click("Delete my data").await;
    assert_eq!(chat.count("battles").await, 1);
}

/// Copies the first battle, which is over, so many times.
async fn copy_game(war: &War, times: i32) {
    let sql =
        "INSERT INTO battles (guild_id, channel_id, language, stage, is_open, user_ids, expires_at)
               SELECT guild_id, channel_id, language, stage, is_open, user_ids, expires_at
               FROM battles, generate_series(1, $1) WHERE id = 1";
    war.database().await.execute(sql, &[&times]).await.unwrap();
}

#[tokio::test]
async fn one_person_ends_30_games_in_an_hour_and_has_their_newest_500_kept() {
    let chat = Chat::with(|setup| setup.features = with_sketches).await;
    let (war, [alice, _]) = War::start_in(chat, "").await;
    war.finish().await;
    copy_game(&war, 29).await;
    war.mona.run("/new").await.assert_refused("30 of your battles have ended");
    alice.at(war.add_channel("other")).run("/new").await.assert_says("Players");
    copy_game(&war, 472).await;
    war.advance("1h");
    war.mona.run("/new").await.assert_says("Players");
    war.tick().await;
    assert_eq!(war.count("battles WHERE NOT is_open").await, 500);
    assert_eq!(war.count("battles WHERE id <= 2").await, 0);
}

#[tokio::test]
async fn a_game_ends_when_its_history_holds_100_000_entries() {
    let (war, [alice, _]) = War::start("").await;
    let nearly = "UPDATE battles SET stage = jsonb_set(stage, '{started,records}', '99999')";
    war.database().await.run_script(nearly).await.unwrap();
    alice.tap("⬇️").await.assert_says("You moved");
    alice.run("/c").await.assert_says("This battle is over");
    war.posts()[1].assert_says("has filled its log").assert_says("@Alice, @Bob share the win");
}

#[tokio::test]
async fn a_game_takes_100_handovers() {
    let (war, [_, _]) = War::start("").await;
    let nearly = r#"UPDATE battles SET stage = jsonb_set(stage, '{started,former_players}',
        (SELECT jsonb_agg('{"id": "1", "name": "", "kills": 0}'::jsonb) FROM generate_series(1, 99)))"#;
    war.database().await.run_script(nearly).await.unwrap();
    war.member("Zoe");
    war.mona.run("/battle replace @Zoe").await;
    war.mona.pick("Bob").await;
    war.mona.run("/battle replace @Bob").await.assert_refused("100 players have handed on");
    war.posts();
}
