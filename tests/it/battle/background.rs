use std::sync::{Arc, Mutex};
use std::time::Duration;

use insta::assert_snapshot;
use serde_json::{Value, json};
use tablekeep::unstable::app::{App, Wiring};
use tablekeep::unstable::discord::permissions::Permissions;
use tablekeep::unstable::{Chance, SharedChance};

use super::war::War;
use crate::support::{Chat, Setup};

#[tokio::test]
async fn a_game_that_fails_holds_up_no_other_and_is_paid_in_full_once_it_is_mended() {
    let (war, players) = War::start::<2>("").await;
    war.advance("1s");
    let other = war.add_channel("other");
    war.open(&war.mona.at(other), &players, "").await;
    let db = war.database().await;
    db.run_script("UPDATE battles SET stage = jsonb_build_object('torn', stage) WHERE id = 1")
        .await
        .unwrap();

    war.advance("24h");
    let ticked = war.tick().await;
    assert_eq!((&ticked["settled"], &ticked["failed"]), (&1.into(), &1.into()));
    assert!(war.read_log().contains("a battle could not be settled"));
    assert_eq!(war.posts()[0].place, "#other");
    assert_eq!(war.tick().await["failed"], 0, "it rests before the next try");

    db.run_script("UPDATE battles SET stage = stage -> 'torn' WHERE id = 1").await.unwrap();
    war.advance("1m");
    war.tick().await;
    assert_eq!(war.posts()[0].place, "#table");
    players[0].assert_has_ap(2).await;
}

#[tokio::test]
async fn a_game_that_panics_holds_up_no_other() {
    struct Broken;
    impl Chance for Broken {
        fn roll(&mut self, _: u32) -> u32 {
            panic!("the die has cracked")
        }
    }
    let (war, players) = War::start::<2>("heart_drops:True").await;
    war.advance("1s");
    war.open(&war.mona.at(war.add_channel("other")), &players, "").await;
    let Setup { features, database, tick_secret, reply_via, deadlines } = war.setup.clone();
    let (features, discord, clock) = (features(), war.discord.credentials(), war.clock.clone());
    let chance = SharedChance::shared(Arc::new(Mutex::new(Broken)));
    let wiring =
        Wiring { features, database, discord, tick_secret, reply_via, clock, chance, deadlines };

    war.advance("24h");
    let ticked = war.tick_via(&App::new(wiring).await.unwrap()).await;
    assert_eq!((&ticked["settled"], &ticked["failed"]), (&1.into(), &1.into()));
    assert!(war.read_log().contains("it panicked"));
    assert_eq!(war.posts()[0].place, "#other");
}

#[tokio::test]
async fn a_tick_passes_over_a_game_that_someone_else_has_locked() {
    let (war, players) = War::start::<2>("").await;
    war.open(&war.mona.at(war.add_channel("other")), &players, "").await;
    let holder = war.app.resources.begin();
    holder.tx().run_script("SELECT FROM battles WHERE id = 1 FOR UPDATE").await.unwrap();
    war.advance("24h");
    assert_eq!(war.tick().await["settled"], 1);
    holder.roll_back().await.unwrap();
    assert_eq!(war.tick().await["settled"], 1);
    assert_eq!(war.posts().len(), 2);
}

#[tokio::test]
async fn a_tick_that_is_out_of_time_reports_what_is_left() {
    let mut chat = Chat::new().await;
    chat.setup.deadlines.tick_budget = Duration::ZERO;
    let hurried = chat.replica().await;
    let (war, [_, _]) = War::start_in(chat, "").await;
    war.advance("24h");
    let ticked = war.tick_via(&hurried).await;
    assert_eq!((&ticked["settled"], &ticked["left"]), (&0.into(), &1.into()));
    let ticked = war.tick().await;
    assert_eq!((&ticked["settled"], &ticked["left"]), (&1.into(), &0.into()));
    war.posts();
}

#[tokio::test]
async fn a_game_closed_to_the_app_pauses_itself_and_says_why() {
    let (war, [alice, bob]) = War::start("").await;
    let allow = |permissions| {
        war.discord
            .change(|it| it.channels.get_mut(&war.channel).unwrap().app_permissions = permissions);
    };
    allow(Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS | Permissions::ATTACH_FILES);
    alice.tap("⬇️").await;
    war.wait_days(5).await;
    let why = "paused itself, because I could not post in this channel";
    let commands = "/c,/vote,/ap,/list,/board,/sendboard,/showrange,/nextap,/battle log,\
                    /battle replay,/battle notify,/battle truce,/battle forfeit";
    for command in commands.split(',') {
        bob.run(command).await.assert_says(why);
    }
    for command in ["/battle pause", "/battle distribute", "/battle kick", "/finish"] {
        war.mona.run(command).await.assert_says(why);
    }
    war.mona.run("/battle resume").await.assert_refused("**Send Messages**");

    allow(Permissions::OF_THE_APP);
    war.mona.run("/battle resume").await;
    war.posts()[0].assert_says("**Mona** resumed");
    bob.assert_has_ap(2).await;
}

#[tokio::test]
async fn a_game_in_a_locked_thread_pauses_until_it_is_unlocked_and_resumed() {
    let chat = Chat::new().await;
    let thread = chat.discord.change(|world| world.add_thread(chat.channel, "thread"));
    let (war, players) = War::start_in::<2>(chat, "interval:30d").await;
    let (mona, alice) = (war.mona.at(thread), players[0].at(thread));
    war.open(&mona, &players, "").await;
    let lock = |is_locked| {
        war.discord.change(|it| it.channels.get_mut(&thread).unwrap().is_locked = is_locked);
    };
    lock(true);
    war.wait_days(1).await;
    war.wait_days(5).await;
    lock(false);
    war.discord.change(|world| world.say(alice.id, thread, "Is it open again?"));
    alice.run("/ap").await.assert_says("**2 AP**").assert_says("unlock the thread");
    mona.run("/battle resume").await;
    war.posts()[0].assert_says("**Mona** resumed");
}

#[tokio::test]
async fn a_pause_in_a_thread_says_how_to_go_on_once_that_is_archived() {
    let (war, players) = War::start::<2>("interval:30d").await;
    let thread = war.discord.change(|world| world.add_thread(war.channel, "thread"));
    war.open(&war.mona.at(thread), &players, "").await;
    for (channel, advises) in [(war.channel, false), (thread, true)] {
        war.mona.at(channel).run("/battle pause").await;
        assert_eq!(war.posts()[0].says("write a message in it first"), advises);
    }
}

#[tokio::test]
async fn scheduled_posts_follow_the_servers_language_without_waiting_for_an_action() {
    let (war, [alice, _]) = War::start("").await;
    let next_post = async || {
        war.advance("24h");
        war.tick().await;
        war.posts().to_string()
    };
    war.discord.change(|world| world.servers.get_mut(&war.server).unwrap().locale = "de".into());
    alice.run("/list").await;
    assert!(next_post().await.contains("Es gab neue AP"));
    war.mona.run("/settings language:en").await;
    assert!(next_post().await.contains("AP has been paid"));
}

#[tokio::test]
async fn an_abandoned_game_falls_silent_until_something_happens_in_public() {
    let (war, [alice, bob]) = War::start("interval:2m").await;
    let posts_in = async |periods| {
        for _ in 0..periods {
            war.advance("2m");
            war.tick().await;
        }
        war.posts()
    };
    let posts = posts_in(32).await;
    assert_eq!(posts.len(), 30);
    posts[29].assert_says("Nothing has happened for a long time");
    alice.run("/vote @Bob").await;
    assert!(posts_in(1).await.is_empty(), "a secret act woke the channel");
    alice.assert_has_ap(34).await;

    bob.run("/battle notify").await;
    posts_in(1).await[0].assert_says("(pings @Bob)");
}

#[tokio::test]
async fn the_replay_of_a_long_idle_game_is_drawn_from_few_events() {
    let (war, [alice, _]) = War::start("interval:1m").await;
    let db = war.database().await;
    let idle = r#"INSERT INTO battle_events
                  SELECT 1, nextval('battle_record_ids'), '2027-01-04 12:00Z',
                         '{"type": "distributed", "periods": 1}' FROM generate_series(1, 5000)"#;
    db.run_script(idle).await.unwrap();
    alice.tap("⬇️").await;
    db.run_script(idle).await.unwrap();
    war.hold_outbox();
    alice.run("/battle replay").await;
    war.finish().await;
    let sql = "SELECT jsonb_path_query_array(job::jsonb, '$.errand.*.message.pictures[*].scene.events[*][1].type')
               FROM outbox WHERE job::text LIKE '%replay.gif%' ORDER BY id";
    let rows = db.query(sql, &[]).await.unwrap();
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row.get::<_, Value>(0))),
        [
            json!(["started", "distributed", "moved", "distributed"]),
            json!(["started", "distributed", "moved", "distributed", "ended"]),
        ]
    );
}

#[tokio::test]
async fn a_game_whose_channel_is_gone_stops_posting_and_is_deleted_after_a_year() {
    let (war, [_, _]) = War::start("").await;
    war.discord.change(|world| world.channels.remove(&war.channel));
    war.wait_days(1).await;
    let requests = war.discord.world().requests.len();
    war.wait_days(364).await;
    assert_eq!(war.discord.world().requests.len(), requests);
    assert_eq!(war.count("battles").await, 1);
    war.wait_days(1).await;
    assert_eq!(war.count("battles").await, 0);
}

#[tokio::test]
async fn a_finished_game_is_kept_for_a_year_and_a_running_one_for_as_long_as_it_runs() {
    let (war, players) = War::start::<2>("ends_after:1d").await;
    war.wait_days(365).await;
    players[0].run("/battle log").await.assert_says("Time is up");
    war.wait_days(1).await;
    for table in ["battles", "battle_events", "battle_secrets"] {
        assert_eq!(war.count(table).await, 0, "{table}");
    }
    war.open(&war.mona, &players, "").await;
    war.wait_days(400).await;
    players[0].assert_has_ap(401).await;
}

#[tokio::test]
async fn a_lobby_closes_fourteen_days_after_it_was_last_touched() {
    let chat = Chat::new().await;
    let alice = chat.member("Alice");
    alice.run("/new").await;
    chat.advance("240h");
    alice.click("Join").await;
    chat.advance("335h");
    assert_eq!(chat.tick().await["settled"], 0);
    chat.advance("1h");
    alice.click("Leave").await.assert_refused("no longer exists");
    chat.tick().await;
    chat.posts()[0].assert_says("so it has closed");
    assert_eq!(chat.count("battles").await, 0);
}

#[tokio::test]
async fn a_lobby_that_never_hears_of_its_thread_is_dropped_after_a_day() {
    let chat = Chat::new().await;
    chat.hold_outbox();
    chat.member("Alice").run("/new thread:True").await;
    chat.database().await.run_script("DELETE FROM outbox").await.unwrap();
    for (time, plans) in [("23h", 1), ("1h", 0)] {
        chat.advance(time);
        chat.tick().await;
        assert_eq!(chat.count("battle_plans").await, plans);
    }
}

#[tokio::test]
async fn a_forgotten_player_leaves_no_trace_and_the_game_goes_on() {
    let (war, players) = War::start::<3>("").await;
    let [alice, bob, _] = &players;
    let (finished, waiting) = (war.add_channel("finished"), war.add_channel("waiting"));
    war.open(&war.mona.at(finished), &players, "ends_after:1h").await;
    bob.at(waiting).run("/new").await;
    bob.at(waiting).click("Join").await;
    war.mona.at(waiting).click("Join").await;
    alice.tap("↘️").await;
    bob.aim("Shoot", "Alice").await;
    bob.run("/vote @Alice").await;
    bob.run("/battle notify").await;
    war.wait_days(1).await;
    let traces = async || {
        let stored = war.state().await.into_iter();
        stored.filter(|row| row.contains("Bob") || row.contains(&bob.id.to_string())).count()
    };
    assert_eq!(traces().await, 3);

    bob.run("/forget").await;
    bob.click("Delete my data").await;
    assert_eq!(traces().await, 0);
    assert_snapshot!(war.posts(), @"#table: 🏳️ **A former player** left the battle.");
    alice.run("/c").await.assert_says("**A former player** shot you");
    alice.at(finished).run("/c").await.assert_says("A former player");
    assert!(!alice.at(waiting).sees()[0].assert_says("(1 of 25)").says("Bob"));
    alice.at(waiting).click("Join").await.assert_says("(2 of 25)");
    alice.click("⬇️").await.assert_says("You moved");
    war.posts();
}
