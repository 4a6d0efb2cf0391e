//! Many people at one table or one battle at once, and a character with many rolls.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use jiff::Timestamp;
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::standin::{Actor, Interaction};
use tablekeep::unstable::{Clock, Deadlines};

use crate::installation::{Installation, new_schema};
use crate::relay::Relay;
use crate::{AtMost, ROUNDS, milliseconds_since, percentile, row};

const PEOPLE: usize = 25;
/// What a process opens to a hosted database unless it is told otherwise.
const HOSTED_POOL: usize = 6;
const SAMPLES: usize = 101;

pub async fn measure(cluster: &Cluster) {
    let relay = Relay::to(&cluster.url()).await;
    let options = new_schema(cluster).await.split_once('&').unwrap().1.to_owned();
    let (url, clock) = (format!("{}?{options}", relay.url), Clock::stopped_at(Timestamp::now()));
    let mut app = Installation::new(url, clock, Deadlines::default()).await;
    app.pool = Some(HOSTED_POOL);
    println!("\n{:<34}{:>12}{:>12}", "25 at once, after a restart", "answered", "last, ms");
    for (name, is_sealed, round_trip) in [("at 120 ms", false, 120), ("sealed, at 40 ms", true, 40)]
    {
        for line in ["/gm ask", "/skill", "/roll"] {
            let mut rounds = Vec::new();
            for _ in 0..ROUNDS {
                let taps = at_a_table(&app, line, is_sealed).await;
                rounds.push(at_once(&mut app, (&relay, round_trip), &taps, "table_rolls").await);
            }
            print(&format!("{line}, {name}"), &rounds);
        }
    }
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let mut moves = Vec::new();
        for player in app.start_game(PEOPLE, "size:20").await {
            moves.push(app.pressing(&player, &app.run(&player, "/c").await, ":move."));
        }
        rounds.push(
            at_once(&mut app, (&relay, 20), &moves, "receipts WHERE response LIKE '%You moved%'")
                .await,
        );
    }
    print("a move in one battle, at 20 ms", &rounds);
    many_rolls_against_few(cluster).await;
}

async fn at_a_table(app: &Installation, line: &str, is_sealed: bool) -> Vec<Interaction> {
    let people = app.people(PEOPLE + 1);
    let (gm, players) = people.split_first().unwrap();
    for line in ["/gm register", if is_sealed { "/gm seal" } else { "/karma simple" }] {
        app.run(gm, line).await;
    }
    for player in players {
        app.import(player, "Stealth +4").await;
    }
    let asked = app.run(gm, "/gm ask Stealth").await;
    let tap = |player: &Actor| match line {
        "/gm ask" => app.pressing(player, &asked, "ask-roll:"),
        "/skill" => app.discord.command(player, "/skill Stealth").unwrap(),
        _ => app.discord.command(player, "/roll 1d20+4").unwrap(),
    };
    players.iter().map(tap).collect()
}

/// How many of these `rows` were added, and when the last answer came.
async fn at_once(
    app: &mut Installation,
    (relay, round_trip): (&Relay, u64),
    taps: &[Interaction],
    rows: &str,
) -> [f64; 2] {
    let count = async |app: &Installation| {
        let row =
            app.database().await.query_one(&format!("SELECT count(*) FROM {rows}"), &[]).await;
        row.unwrap().get::<_, i64>(0) as f64
    };
    app.restart().await;
    let before = count(app).await;
    relay.set_round_trip(Duration::from_millis(round_trip));
    let began = Instant::now();
    join_all(taps.iter().map(|tap| app.discord.send(&app.app.router, tap))).await;
    let took = milliseconds_since(began);
    relay.set_round_trip(Duration::ZERO);
    [count(app).await - before, took]
}

fn print(name: &str, rounds: &[[f64; 2]]) {
    let [answered, last] =
        [0, 1].map(|at| percentile(rounds.iter().map(|it| it[at]).collect(), 50));
    let verdict = if answered >= PEOPLE as f64 { "met" } else { "MISSED" };
    println!("{name:<34}{answered:>12}{last:>12.0}  all: {verdict}");
}

/// One request at a time on a near database, so the time is that of the app and of Postgres.
async fn many_rolls_against_few(cluster: &Cluster) {
    let app =
        Installation::new(new_schema(cluster).await, Clock::system(), Deadlines::default()).await;
    let people = app.people(2);
    for (person, rolls) in people.iter().zip([500, 20]) {
        let name = |number: u32| {
            String::from_iter([number % 26, number / 26].map(|it| char::from(b'a' + it as u8)))
        };
        app.import(
            person,
            &String::from_iter((0..rolls).map(|it| format!("Lore of {} +4\n", name(it)))),
        )
        .await;
    }
    println!("\n{:<34}{:>12}{:>12}", "a character's rolls", "500", "20");
    for (name, is_completion) in [("completing a name, ms", true), ("the panel, ms", false)] {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..SAMPLES {
            for (person, times) in people.iter().zip(&mut times) {
                let request = match is_completion {
                    true => app.discord.autocomplete(person, "/skill lore of b"),
                    false => app.discord.command(person, "/sheet show"),
                };
                let (request, began) = (request.unwrap(), Instant::now());
                app.discord.send(&app.app.router, &request).await.unwrap();
                times.push(milliseconds_since(began));
            }
        }
        row(name, times.each_ref(), |it| *it, AtMost(2.0));
    }
}
