//! The app with a database that is far away, through a relay that holds every byte back.

use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::standin::ChatMessage;
use tablekeep::unstable::{Clock, Deadlines};

use crate::installation::{Installation, new_schema, says};
use crate::relay::Relay;
use crate::{milliseconds_since, percentile};

const ROUND_TRIPS: [u64; 3] = [0, 20, 120];
const SAMPLES: usize = 9;

pub async fn measure(cluster: &Cluster) {
    let relay = Relay::to(&cluster.url()).await;
    let options = new_schema(cluster).await.split_once('&').unwrap().1.to_owned();
    let clock = Clock::stopped_at(Timestamp::now());
    let mut app =
        Installation::new(format!("{}?{options}", relay.url), clock, Deadlines::default()).await;
    // Nothing is delivered here, so that the outbox takes no part in what is timed.
    app.sql("UPDATE outbox_pace SET next_request_at = '2100-01-01'").await;
    reply_times(&app, &relay).await;
    first_roll_after_a_restart(&mut app, &relay).await;
    games_in_one_tick(&app, &relay).await;
}

async fn timed(action: impl Future<Output = ChatMessage>, words: &str) -> f64 {
    let began = Instant::now();
    let reply = action.await;
    assert!(says(&reply, words), "{}", reply.body);
    milliseconds_since(began)
}

async fn reply_times(app: &Installation, relay: &Relay) {
    let (alone, table) = (app.people(1), app.open_table().await);
    let player = &app.start_game(4, "size:20").await[0];
    app.clock.advance(SignedDuration::from_hours(24 * 10));
    for _ in 0..ROUND_TRIPS.len() * SAMPLES {
        app.run(player, "/battle distribute").await;
    }
    let commands = [
        ("/roll, away from tables", &alone[0], "/roll 1d20+5", "= **"),
        ("/check, away from tables", &alone[0], "/check ilaris 8", "= **"),
        ("/roll with karma", &table[1], "/roll 1d20+5", "= **"),
        ("a blind roll", &table[1], "/roll 1d20+5 visibility:blind", "GM"),
        ("/ap", player, "/ap", "AP"),
        ("/c, with its picture", player, "/c", "board.png"),
    ];
    let mut medians = vec![Vec::new(); commands.len() + 1];
    for round_trip in ROUND_TRIPS {
        relay.set_round_trip(Duration::from_millis(round_trip));
        let mut times = vec![Vec::new(); medians.len()];
        for _ in 0..SAMPLES {
            for ((_, actor, line, words), times) in commands.iter().zip(&mut times) {
                times.push(timed(app.run(actor, line), words).await);
            }
            let controls = app.run(player, "/c").await;
            times[commands.len()]
                .push(timed(app.press(player, &controls, ":move."), "You moved").await);
        }
        medians.iter_mut().zip(times).for_each(|(row, times)| row.push(percentile(times, 50)));
    }
    println!("\n{:<34}{:>8}{:>8}{:>8}", "reply in ms, at a round trip of", "0", "20", "120");
    for (name, row) in
        commands.iter().map(|it| it.0).chain(["a move, with its picture"]).zip(medians)
    {
        println!("{name:<34}{:>8.1}{:>8.1}{:>8.1}", row[0], row[1], row[2]);
    }
}

async fn first_roll_after_a_restart(app: &mut Installation, relay: &Relay) {
    relay.set_round_trip(Duration::from_millis(120));
    let table = app.open_table().await;
    app.restart().await;
    let took = timed(app.run(&table[1], "/roll 1d20+5"), "= **").await;
    println!("the first roll with karma after a restart, at 120 ms: {took:.0} ms");
}

async fn games_in_one_tick(app: &Installation, relay: &Relay) {
    relay.set_round_trip(Duration::ZERO);
    app.sql("DELETE FROM battles").await;
    app.start_game(4, "").await;
    app.sql("INSERT INTO battles (guild_id, channel_id, language, stage, is_open, user_ids, due_at)
        SELECT guild_id, n, language, stage, is_open, user_ids, due_at FROM battles, generate_series(1, 19999) AS n").await;
    app.clock.advance(SignedDuration::from_hours(24));
    relay.set_round_trip(Duration::from_millis(40));
    println!("one tick at 40 ms, with 20,000 games due: {} were paid", app.tick().await["settled"]);
}
