//! How a host learns what is wrong: `tablekeep doctor`, the log and the metrics.

use std::fs;
use std::net::Ipv4Addr;
use std::time::Duration;

use axum::body::Body;
use axum::http::{Request, StatusCode};
use jiff::fmt::rfc2822::DateTimePrinter;
use jiff::{SignedDuration, Timestamp};
use nix::sys::signal::Signal;
use serde_json::json;
use tablekeep::unstable::db::{Address, Database, DbError};
use tablekeep::unstable::discord::response::ReplyVia;
use tablekeep::unstable::standin::{Effect, Fault, StandIn};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpListener;
use tokio::process::Command;

use crate::support::program::{PROGRAM, Running, bare, discord, output, tablekeep};
use crate::support::{Chat, TICK_SECRET, cluster, connect, new_database_url};

async fn problems(doctor: &mut Command) -> (String, String) {
    let report = output(doctor).await.unwrap_err();
    let lines = report.lines().filter_map(|line| line.strip_prefix("✗ ")?.split(':').next());
    (Vec::from_iter(lines).join(", "), report)
}

fn point_at(discord: &StandIn, url: String) {
    discord.change(|world| world.application["interactions_endpoint_url"] = url.into());
}

#[tokio::test]
async fn the_doctor_finds_each_problem_until_it_is_mended() {
    let ((discord, alice), database) = (discord().await, new_database_url().await);
    discord.change(|world| world.commands = json!([]));
    let home = tempfile::tempdir().unwrap();
    let command = |arguments| {
        let mut command = tablekeep(arguments, &discord);
        command.envs([("DATABASE_URL", &*database), ("TICK_EVERY", "off"), ("TICK_SECRET", "s")]);
        command.env("DATA_DIR", home.path());
        command
    };
    let (found, _) = problems(command("doctor").env("PORT", "x")).await;
    assert_eq!(found, "Settings, Database, Address, Commands");
    let server = Running::start(&mut command("serve")).await;
    let endpoint = server.endpoint.clone();
    output(&mut command("setup")).await.unwrap();
    let (found, report) = problems(command("doctor").env("DISCORD_TOKEN", "old")).await;
    assert!(found == "Tick, Token" && report.contains("none in the last hour"), "{report}");

    endpoint.client.post(format!("{}/tick", endpoint.url)).bearer_auth("s").send().await.unwrap();
    endpoint.run(&discord, &alice, "/roll d20").await;
    // The second answers 401 too, as a tunnel's login page might.
    for path in ["/elsewhere", "/tick"] {
        point_at(&discord, format!("{}{path}", endpoint.url));
        let (found, report) = problems(&mut command("doctor")).await;
        assert!(found == "Address" && report.contains("that is not Tablekeep"), "{report}");
    }
    point_at(&discord, format!("{}/interactions", endpoint.url));
    let report = output(&mut command("doctor")).await.unwrap();
    assert!(
        report.matches('✓').count() == 9 && report.contains("the last was answered"),
        "{report}"
    );
    assert!(report.contains("(DATABASE_URL from the environment) answers in"), "{report}");
    assert_eq!(endpoint.status("/health").await, 200);

    let backups = home.path().join("backups");
    fs::create_dir(&backups).unwrap();
    for (year, finding) in [(2236, "there is none in"), (2020, "ago. The nightly backup must run")]
    {
        fs::write(backups.join(format!("tablekeep-{year}-01-01-043000.dump.gz")), "").unwrap();
        let (found, report) = problems(&mut command("doctor")).await;
        assert!(found == "Backups" && report.contains(finding), "{report}");
    }
    output(command("backup").arg(backups)).await.unwrap();
    assert!(output(&mut command("doctor")).await.unwrap().contains("✓ Backups: the last in"));

    server.stop(Signal::SIGTERM).await;
    discord.change(|world| world.commands[0]["description"] = "older".into());
    let stuck =
        "INSERT INTO outbox (lane, job, created_at, due_at) VALUES ('a', '{}', 'epoch', 'epoch')";
    connect(&database.parse().unwrap()).await.run_script(stuck).await.unwrap();
    assert_eq!(problems(&mut command("doctor")).await.0, "Messages, Address, Commands");
}

#[tokio::test]
async fn a_bad_database_url_is_one_problem() {
    let ((discord, _), home) = (discord().await, tempfile::tempdir().unwrap());
    let mut doctor = tablekeep("doctor", &discord);
    let (found, report) =
        problems(doctor.env("DATABASE_URL", "mysql").env("DATA_DIR", home.path())).await;
    assert!(found == "Settings, Address" && report.contains("- Database: not checked"), "{report}");
}

#[tokio::test]
async fn a_misspelt_setting_is_pointed_out() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".env"), "DATA_DIR=data\nDATABSE_URL=hunter2\nPGHOST=db").unwrap();
    for subcommand in ["doctor", "serve"] {
        // Without a token, neither gets far.
        let mut command = bare(PROGRAM, subcommand);
        command.current_dir(&folder).env("HOME", folder.path()).env("PROT", "1");
        command.env("DATABASE_PORT", "5432");
        let report = output(&mut command).await.unwrap_err();
        for warning in [
            "DATABSE_URL (from .env, line 2) is no setting. Did you mean DATABASE_URL?",
            "PROT (from the environment) is no setting. Did you mean PORT?",
        ] {
            assert!(report.contains(warning), "{report}");
        }
        assert!(
            report.matches("Did you mean").count() == 2 && !report.contains("hunter2"),
            "{report}"
        );
    }
}

#[tokio::test]
async fn the_doctor_says_which_way_the_clock_is_off() {
    let (discord, _) = discord().await;
    for (discords_lead, finding) in [(10, "s behind Discord's"), (-10, "s ahead of Discord's")] {
        let time = Timestamp::now() + SignedDuration::from_mins(discords_lead);
        let date = DateTimePrinter::new().timestamp_to_rfc9110_string(&time).unwrap();
        let api = axum::Router::new().fallback(async move || [("date", date)]);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let mut doctor = tablekeep("doctor", &discord);
        doctor.env("DISCORD_API_URL", format!("http://{}", listener.local_addr().unwrap()));
        tokio::spawn(axum::serve(listener, api).into_future());
        let (found, report) = problems(doctor.env("DATABASE_URL", new_database_url().await)).await;
        assert!(found.contains("Clock") && report.contains(finding), "{report}");
    }
}

#[tokio::test]
async fn the_log_begins_with_the_version_and_warns_of_stale_commands() {
    let (discord, _) = discord().await;
    discord.change(|world| world.commands[0]["description"] = "older".into());
    let mut serve = tablekeep("serve", &discord);
    serve.env_remove("DISCORD_PUBLIC_KEY").env("DATABASE_URL", new_database_url().await);
    let mut server = serve.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let mut log = BufReader::new(server.stderr.take().unwrap()).lines();
    let mut line = log.next_line().await.unwrap().unwrap();
    assert!(line.ends_with(concat!("Tablekeep ", env!("CARGO_PKG_VERSION"))), "{line}");
    while !line.contains("the commands") {
        line = log.next_line().await.unwrap().unwrap();
    }
    assert!(
        line.contains("WARN") && line.contains("at Discord: roll. Run `tablekeep setup`"),
        "{line}"
    );
}

#[tokio::test]
async fn each_401_is_counted_by_its_reason_and_only_a_stale_signature_is_logged() {
    let chat = Chat::new().await;
    let stranger = StandIn::start(chat.clock.clone()).await.unwrap();
    let ping = || r#"{"type":1}"#.to_owned();
    let [wrong, stale, stale_again] =
        [&stranger, &chat.discord, &chat.discord].map(|signer| signer.signed(ping()).unwrap());
    chat.advance("400s");
    for request in [Request::post("/interactions").body(ping().into()).unwrap(), wrong] {
        assert_eq!(chat.request(request).await.0, StatusCode::UNAUTHORIZED);
    }
    assert!(!chat.read_log().contains("WARN"));
    for request in [stale, stale_again] {
        assert_eq!(chat.request(request).await.0, StatusCode::UNAUTHORIZED);
    }
    assert_eq!(chat.read_log().matches("is this clock right? age_seconds=400").count(), 1);
    let request = Request::get("/metrics").header("authorization", format!("Bearer {TICK_SECRET}"));
    let (_, metrics) = chat.request(request.body(Body::empty()).unwrap()).await;
    for (reason, count) in [("missing", 1), ("wrong", 1), ("stale", 2)] {
        let line = format!("tablekeep_unauthorized_total{{reason=\"{reason}\"}} {count}\n");
        assert!(metrics.contains(&line), "{metrics}");
    }
}

#[tokio::test]
async fn through_the_callback_a_rejected_reply_reaches_the_log() {
    let chat = Chat::with(|setup| setup.reply_via = ReplyVia::Callback).await;
    let alice = chat.member("Alice");
    alice.run("/ping").await.assert_says("pong");
    assert_eq!(chat.discord.world().requests.len(), 1);
    chat.fail(Fault::once("/callback", Effect::error(400, 50_035)));
    alice.run("/roll d20 # my secret").await.assert_says("my secret");
    let log = chat.read_log();
    assert!(log.contains("code 50035") && !log.contains("my secret"), "{log}");
}

#[tokio::test]
async fn a_full_database_makes_work_wait_and_then_says_busy() {
    let chat = Chat::new().await;
    chat.database().await.run_script("CREATE ROLE thrifty LOGIN CONNECTION LIMIT 1").await.unwrap();
    let address: Address = cluster().url().replace("tablekeep@", "thrifty@").parse().unwrap();
    let patient = Database::new(&address, Duration::from_secs(60)).unwrap();
    let only_one = patient.connect().await.unwrap();

    let mut log = String::new();
    let (waited, ()) = tokio::join!(patient.ping(), async {
        while !log.contains("lower DATABASE_POOL") {
            tokio::task::yield_now().await;
            log += &chat.read_log();
        }
        drop(only_one);
    });
    waited.unwrap();
    let hasty = Database::new(&address, Duration::from_millis(50)).unwrap();
    assert!(matches!(hasty.ping().await, Err(DbError::Busy)));
}

#[tokio::test]
async fn a_process_opens_no_more_connections_than_its_pool() {
    let (discord, alice) = discord().await;
    for (setting, most) in [("2", 2), ("", 6)] {
        let url = format!("{}&application_name=pool_{most}", new_database_url().await);
        let mut serve = tablekeep("serve", &discord);
        let app =
            Running::start(serve.envs([("DATABASE_URL", &*url), ("DATABASE_POOL", setting)])).await;
        let lists = (0..40).map(|_| app.endpoint.run(&discord, &alice, "/macro list"));
        futures_util::future::join_all(lists).await;
        let sql =
            format!("SELECT count(*) FROM pg_stat_activity WHERE application_name = 'pool_{most}'");
        let db = connect(&cluster().address()).await;
        let open: i64 = db.query_one(&sql, &[]).await.unwrap().get(0);
        assert!((2..=most).contains(&open), "{open} with {setting}");
    }
}

#[tokio::test]
async fn for_the_embedded_database_the_doctor_looks_at_the_disk_even_while_postgres_is_down() {
    let ((discord, _), home) = (discord().await, tempfile::tempdir().unwrap());
    let (_, report) = problems(tablekeep("doctor", &discord).env("DATA_DIR", home.path())).await;
    let disk = format!("Disk: the one that holds {} ", home.path().display());
    assert!(report.contains(&disk) && !report.contains("DATABASE_URL"), "{report}");
}
