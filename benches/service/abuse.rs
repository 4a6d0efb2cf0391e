//! What one user, one game or a crowd of strangers can do to everyone else.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use nix::sys::signal::Signal;
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::discord::permissions::Permissions;
use tablekeep::unstable::standin::{Actor, Effect, Fault, Origin};
use tablekeep::unstable::{Clock, Deadlines};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::contender::peak_megabytes;
use crate::installation::{Installation, new_schema, says};
use crate::program::{self, Running, tablekeep};
use crate::{AtMost, milliseconds_since, percentile, row};

pub async fn measure(cluster: &Cluster) {
    println!("\n{:<34}{:>12}{:>12}", "under strain", "with", "without");
    beside_a_locked_game(cluster).await;
    stats_on_many_rolls(cluster).await;
    behind_a_backlog(cluster).await;
    among_strangers(cluster).await;
    beside_a_large_proof(cluster).await;
}

async fn install(cluster: &Cluster) -> Installation {
    Installation::new(new_schema(cluster).await, Clock::system(), Deadlines::default()).await
}

async fn times_of(count: usize, action: impl AsyncFn()) -> Vec<f64> {
    let mut times = Vec::new();
    for _ in 0..count {
        let began = Instant::now();
        action().await;
        times.push(milliseconds_since(began));
        sleep(Duration::from_millis(20)).await;
    }
    times
}

/// 50 taps keep coming for a game whose row somebody holds.
async fn beside_a_locked_game(cluster: &Cluster) {
    let app = install(cluster).await;
    let (players, table) = (app.start_game(2, "").await, app.open_table().await);
    let rolls =
        || times_of(150, async || assert!(says(&app.run(&table[1], "/roll d20").await, "= **")));
    let calm = rolls().await;
    let holder = app.app.resources.begin();
    holder.tx().run_script("SELECT FROM battles FOR UPDATE").await.unwrap();
    let keep_tapping = async |_| loop {
        assert!(says(&app.run(&players[0], "/battle notify").await, "busy"));
    };
    let strained = tokio::select! {
        times = rolls() => times,
        _ = join_all((0..50).map(keep_tapping)) => unreachable!(),
    };
    row("a roll beside a locked game, ms", [&strained, &calm], |it| *it, AtMost(2.0));
}

async fn stats_on_many_rolls(cluster: &Cluster) {
    let mut times = Vec::new();
    for count in [1_000_000, 1_000] {
        let app = install(cluster).await;
        let user = &app.people(1)[0];
        app.run(user, "/roll d20").await;
        for first in (0..count).step_by(100_000) {
            app.sql(&format!("INSERT INTO rolls (guild_id, user_id, created_at, sides, faces, counts)
                SELECT guild_id, n % 200 + 1, created_at, 20, ARRAY[n / 200 % 20 + 1], '{{1}}'
                FROM (SELECT * FROM rolls LIMIT 1) AS one, generate_series({first} + 1, least({first} + 100000, {count})) AS n")).await;
        }
        let unsummed = "SELECT FROM rolls WHERE NOT is_summed LIMIT 1";
        while app.database().await.query_opt(unsummed, &[]).await.unwrap().is_some() {
            app.tick().await;
        }
        app.sql("VACUUM ANALYZE rolls").await;
        times.push(
            times_of(30, async || {
                assert!(says(&app.run(user, "/stats everyone:true").await, "chart.png"))
            })
            .await,
        );
    }
    row("/stats on 1,000,000 : 1,000, ms", [&times[0], &times[1]], |it| *it, AtMost(2.0));
}

/// 100,000 messages wait in 2,000 channels whose posts fail, and each channel's retry is due.
async fn behind_a_backlog(cluster: &Cluster) {
    let app = install(cluster).await;
    let (table, stop) = (app.open_table().await, CancellationToken::new());
    app.run(&table[0], "/gm whispers off").await;
    app.run(&table[1], "/roll d20 visibility:gm").await;
    app.sql("CREATE TABLE sample AS SELECT job, created_at FROM outbox").await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let serving = tokio::spawn(app.app.clone().serve(listener, None, stop.clone()));
    let posts =
        || app.discord.world().messages.iter().filter(|it| it.origin == Origin::Post).count();
    let post = async || {
        let (before, mut changes) = (posts(), app.discord.changes());
        app.run(&table[1], "/roll d20 visibility:gm").await;
        while posts() == before {
            changes.changed().await.unwrap();
        }
    };
    let calm = times_of(20, &post).await;
    app.discord
        .change(|world| world.faults.push(Fault::always("/channels/9", Effect::error(500, 0))));
    app.sql("INSERT INTO outbox (lane, job, created_at, due_at, attempts)
        SELECT 'channel ' || channel, jsonb_set(job::jsonb, '{errand,post,channel}', to_jsonb(channel::text)), created_at, created_at, (n < 2000)::integer
        FROM sample, generate_series(0, 99999) AS n, LATERAL (SELECT 90000 + n % 2000 AS channel) AS _").await;
    let strained = times_of(60, &post).await;
    let [typical, slowest, calm] =
        [(strained.clone(), 50), (strained, 99), (calm, 50)].map(|(it, at)| percentile(it, at));
    println!(
        "a post behind 100,000 that fail: {typical:.0} ms, at worst {slowest:.0} ms; behind none: {calm:.0} ms"
    );
    stop.cancel();
    serving.await.unwrap().unwrap();
}

/// Each stranger sends most of a megabyte or nothing at all, and then waits.
async fn among_strangers(cluster: &Cluster) {
    let (discord, actor) = program::discord().await;
    let server =
        Running::start(tablekeep("serve", &discord).env("DATABASE_URL", new_schema(cluster).await))
            .await;
    let address = server.endpoint.url.trim_start_matches("http://");
    let head = "POST /interactions HTTP/1.1\r\nhost: here\r\ncontent-length: 1048576\r\n";
    let (now, body) = (jiff::Timestamp::now().as_second(), " ".repeat(1_000_000));
    let unsigned = format!("{head}\r\n{body}");
    let forged = format!(
        "{head}x-signature-timestamp: {now}\r\nx-signature-ed25519: {}\r\n\r\n{body}",
        "ab".repeat(64)
    );
    let mut strangers = Vec::new();
    for (count, sends) in [(4_500, ""), (500, &unsigned), (500, &forged)] {
        for _ in 0..count {
            let mut stranger = TcpStream::connect(address).await.unwrap();
            timeout(Duration::from_millis(2), stranger.write_all(sends.as_bytes())).await.ok();
            strangers.push(stranger);
        }
    }
    let began = Instant::now();
    assert!(server.endpoint.run(&discord, &actor, "/roll d20").await.contains("= **"));
    let (took, peak) =
        (milliseconds_since(began), peak_megabytes(server.pid().as_raw().cast_unsigned()));
    println!(
        "among 4,500 silent connections and 1,000 unsigned megabytes: a roll in {took:.0} ms, {peak:.0} MB"
    );
    server.stop(Signal::SIGKILL).await;
}

/// 25 people press **Send me the proof** at once, while another keeps rolling.
async fn beside_a_large_proof(cluster: &Cluster) {
    const PRESSERS: usize = 25;
    let (discord, gm) = program::discord().await;
    let server =
        Running::start(tablekeep("serve", &discord).env("DATABASE_URL", new_schema(cluster).await))
            .await;
    let run = async |line| server.endpoint.run(&discord, &gm, line).await;
    let proofs = || {
        let world = discord.world();
        let with_file = world.messages.iter().filter(|it| !it.files.is_empty());
        Vec::from_iter(with_file.map(|it| (it.id, it.files[0].bytes.len())))
    };
    for line in ["/gm register", "/gm seal"].into_iter().chain(["/roll 1000(100d1000000)"; 6]) {
        run(line).await;
    }
    while proofs().is_empty() {
        sleep(Duration::from_millis(20)).await;
    }
    let (posted, bytes) = proofs()[0];
    let message = discord.world().message(posted).cloned().unwrap();
    let button = message.components().find_map(|it| it["custom_id"].as_str()).unwrap();
    let press = async |number| {
        let user =
            discord.change(|it| it.add_person(&format!("P{number}"), Permissions::default()));
        let press = discord.press(&Actor { user, ..gm.clone() }, posted, button, None).unwrap();
        server.endpoint.send(&discord, &press).await.unwrap();
    };
    let roll_meanwhile = async {
        let mut times = Vec::new();
        while proofs().len() <= PRESSERS {
            times.extend(
                times_of(1, async || assert!(run("/roll d20").await.contains("= **"))).await,
            );
        }
        times
    };
    let all = async { tokio::join!(roll_meanwhile, join_all((0..PRESSERS).map(press))) };
    let (times, _) = timeout(Duration::from_secs(60), all).await.unwrap();
    let peak = peak_megabytes(server.pid().as_raw().cast_unsigned());
    println!(
        "while {PRESSERS} people get a proof of {:.1} MB: {} rolls, none busy, the slowest in {:.0} ms, {peak:.0} MB",
        bytes as f64 / 1e6,
        times.len(),
        times.iter().copied().fold(0.0, f64::max),
    );
    server.stop(Signal::SIGKILL).await;
}
