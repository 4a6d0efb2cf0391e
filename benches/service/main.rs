//! The service's speed and memory, as ratios within one run: `cargo bench --bench service`.
//!
//! Name `reference`, `flood`, `distance`, `table`, `abuse`, `full` or `tick` after `--` to run only that part. Linux only, and all on
//! loopback. Postgres runs with `fsync` on.

#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/it/support/program.rs"]
mod program;

#[allow(dead_code, reason = "shared with the tests")]
#[path = "../../tests/it/support/relay.rs"]
mod relay;

mod abuse;
mod contender;
mod distance;
mod full_table;
mod games;
mod installation;
mod load;

use std::path::Path;

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::discord::permissions::Permissions;
use tablekeep::unstable::{Clock, Deadlines, program_folders};

use self::contender::Contender;
use self::games::Games;
use self::installation::{Installation, new_schema};
use self::load::{CHANNELS, Command, Crowd, Figures, SERVERS, USERS};

const ROUNDS: usize = 3;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let parts = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    let (_, most_files) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
    setrlimit(Resource::RLIMIT_NOFILE, most_files, most_files).unwrap();
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    let cluster = Cluster::start(folder.path(), &program_folders()).unwrap();
    let mut crowd = Crowd::new().await;
    if wants("reference") {
        against_the_reference(&cluster, &mut crowd).await;
    }
    if wants("flood") {
        flood_against_calm(&cluster, &mut crowd).await;
    }
    if wants("distance") {
        distance::measure(&cluster).await;
    }
    if wants("table") {
        full_table::measure(&cluster).await;
    }
    if wants("abuse") {
        abuse::measure(&cluster).await;
    }
    if wants("full") {
        full_against_empty(&cluster, &mut crowd).await;
    }
    if wants("tick") {
        many_games_against_few(&cluster).await;
    }
}

async fn against_the_reference(cluster: &Cluster, crowd: &mut Crowd) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/service/reference");
    let mut install = tokio::process::Command::new("npm");
    program::output(install.arg("ci").current_dir(&folder)).await.unwrap();
    let contenders = [
        Contender::tablekeep(new_schema(cluster).await, Command::Roll),
        Contender::tablekeep(new_schema(cluster).await, Command::Check),
        Contender::tablekeep(tables_with_karma(cluster, crowd).await, Command::RollD20),
        Contender::tablekeep(heroes_at_tables(cluster, crowd).await, Command::Skill),
        Contender::node(folder),
    ];
    let [ours, checks, karma, heroes, theirs] = in_turns(&contenders, crowd).await;
    println!("\n{:<34}{:>12}{:>12}{:>8}  target", "/roll", "Tablekeep", "Node", "ratio");
    row("requests a second", [&ours, &theirs], |it| it.rate, AtLeast(3.0));
    row("/check, a second", [&checks, &theirs], |it| it.rate, AtLeast(1.5));
    row("at tables with karma, a second", [&karma, &theirs], |it| it.rate, AtLeast(1.2));
    row("a character's roll there", [&heroes, &theirs], |it| it.rate, AtLeast(0.8));
    row("p99 latency, ms", [&ours, &theirs], |it| it.p99_ms, AtMost(0.25));
    row("peak memory, MB", [&ours, &theirs], |it| it.peak_mb, AtMost(0.15));
    row("peak memory with karma, MB", [&karma, &theirs], |it| it.peak_mb, AtMost(0.15));
    row("start to first answer, ms", [&ours, &theirs], |it| it.start_ms, AtMost(0.25));
}

/// Every channel of the load is a copy of one real table. Each has a GM of its own.
async fn tables_with_karma(cluster: &Cluster, crowd: &Crowd) -> String {
    let app =
        Installation::new(new_schema(cluster).await, Clock::system(), Deadlines::default()).await;
    app.open_table().await;
    let gms = (0..CHANNELS)
        .map(|_| crowd.discord.change(|it| it.add_person("GM", Permissions::default())));
    let copy = "WITH tables AS (
            INSERT INTO gm_tables (guild_id, channel_id, gm, gm_language, local_language)
            SELECT n % $2 + 1, n, gm, 'en', 'en' FROM unnest($1) WITH ORDINALITY AS _ (gm, n) RETURNING id, gm
        ), active AS (INSERT INTO game_masters (user_id, active_table) SELECT gm, id FROM tables)
        INSERT INTO karma_rules (table_id, is_on, rules) SELECT id, is_on, rules FROM tables, karma_rules";
    app.database().await.execute(copy, &[&Vec::from_iter(gms), &i64::from(SERVERS)]).await.unwrap();
    app.sql("VACUUM ANALYZE").await;
    app.url
}

/// The same tables, where every user has a copy of one wounded character.
async fn heroes_at_tables(cluster: &Cluster, crowd: &Crowd) -> String {
    let url = tables_with_karma(cluster, crowd).await;
    let app = Installation::new(url, Clock::system(), Deadlines::default()).await;
    let lines = "HP: 12/31\nSTR 10 DEX 16 CON 12 INT 10 WIS 14 CHA 8\nLevel 5\nproficient: Stealth\nconditions: poisoned";
    app.import(&app.people(1)[0], lines).await;
    let copy = "INSERT INTO characters (user_id, name, source, state)
        SELECT n, name, source, state FROM characters, generate_series(1, $1) AS n";
    app.database().await.execute(copy, &[&i64::from(USERS)]).await.unwrap();
    app.sql("VACUUM ANALYZE").await;
    app.url
}

async fn flood_against_calm(cluster: &Cluster, crowd: &mut Crowd) {
    println!("\n{:<34}{:>12}{:>12}", "rolls a second, by connections", "2,000", "32");
    for (name, url, command) in [
        ("away from tables", new_schema(cluster).await, Command::Roll),
        ("at tables with karma", tables_with_karma(cluster, crowd).await, Command::RollD20),
    ] {
        let calm = Contender::tablekeep(url.clone(), command);
        let flood = Contender { connections: 2_000, ..Contender::tablekeep(url, command) };
        let figures = [vec![flood.measure(crowd).await], vec![calm.measure(crowd).await]];
        row(name, figures.each_ref(), |it| it.rate, AtLeast(0.5));
    }
}

async fn full_against_empty(cluster: &Cluster, crowd: &mut Crowd) {
    let full = Games::start(cluster, 10_000).await;
    full.add_rolls(1_000_000).await;
    let contenders = [full.app.url.clone(), new_schema(cluster).await]
        .map(|url| Contender::tablekeep(url, Command::Roll));
    let [full, empty] = in_turns(&contenders, crowd).await;
    println!("\n{:<34}{:>12}{:>12}", "1,000,000 rolls, 10,000 games", "full", "empty");
    row("requests a second", [&full, &empty], |it| it.rate, AtLeast(0.8));
}

async fn many_games_against_few(cluster: &Cluster) {
    let worlds = [Games::start(cluster, 10_000).await, Games::start(cluster, 1_000).await];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..3 {
        for (games, times) in worlds.iter().zip(&mut times) {
            times.push([games.settle_a_period().await, games.idle_tick().await]);
        }
    }
    println!("\n{:<34}{:>12}{:>12}", "/tick", "10,000", "1,000");
    row("all due and announced, ms", [&times[0], &times[1]], |it| it[0], AtMost(12.0));
    row("idle, ms", [&times[0], &times[1]], |it| it[1], AtMost(1.2));
}

/// They alternate, so that a drift in the machine's speed hits all alike.
async fn in_turns<const N: usize>(
    contenders: &[Contender; N],
    crowd: &mut Crowd,
) -> [Vec<Figures>; N] {
    let mut figures = [(); N].map(|()| Vec::new());
    for _ in 0..ROUNDS {
        for (contender, figures) in contenders.iter().zip(&mut figures) {
            let measured = contender.measure(crowd).await;
            eprint!("{:.0}/s ", measured.rate);
            figures.push(measured);
        }
    }
    figures
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
}
use Target::{AtLeast, AtMost};

/// Prints the medians of two series, and their ratio against its target.
fn row<T>(name: &str, series: [&Vec<T>; 2], figure: impl Fn(&T) -> f64, target: Target) {
    let [first, second] = series.map(|runs| percentile(runs.iter().map(&figure).collect(), 50));
    let ratio = first / second;
    let (target, is_met) = match target {
        AtLeast(bound) => (format!("≥ {bound}"), ratio >= bound),
        AtMost(bound) => (format!("≤ {bound}"), ratio <= bound),
    };
    let verdict = if is_met { "met" } else { "MISSED" };
    println!("{name:<34}{first:>12.1}{second:>12.1}{ratio:>8.2}  {target}: {verdict}");
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() * percent / 100]
}

fn milliseconds_since(moment: std::time::Instant) -> f64 {
    moment.elapsed().as_secs_f64() * 1_000.0
}
