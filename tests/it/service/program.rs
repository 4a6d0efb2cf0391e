//! Settings, start-up and shutdown of the real program.

use nix::sys::signal::Signal;
use serde_json::Value;

use crate::support::new_database_url;
use crate::support::program::{PROGRAM, Running, bare, discord, output, settings_of, tablekeep};

#[tokio::test]
async fn a_missing_or_malformed_setting_is_named_with_where_to_find_it() {
    let missing = output(&mut bare(PROGRAM, "serve")).await.unwrap_err();
    assert!(missing.contains("DISCORD_TOKEN is not set") && missing.contains("Reset Token"));
    let (discord, _) = discord().await;
    for (setting, advice) in [
        ("DISCORD_TOKEN", "Reset Token"),
        ("DISCORD_PUBLIC_KEY", "General Information, Public Key"),
        ("DISCORD_APPLICATION_ID", "General Information, Application ID"),
        ("DISCORD_API_URL", "https://"),
        ("DATABASE_URL", "postgres://user:password"),
        ("DATABASE_POOL", "from 2 to"),
        ("REPLY_VIA", "inline or callback"),
        ("DISCORD_COMMANDS", "all, tabletop or battle"),
        ("HOST", "0.0.0.0"),
        ("PORT", "8080"),
        ("TICK_SECRET", "openssl rand"),
        ("TICK_EVERY", "30s"),
        ("RUST_LOG", "debug"),
        ("LOG_FORMAT", "json"),
    ] {
        let error =
            output(tablekeep("serve", &discord).env(setting, "hunter2 ä")).await.unwrap_err();
        assert!(
            error.contains(setting) && error.contains(advice) && !error.contains("hunter2"),
            "{error}"
        );
    }
}

#[tokio::test]
async fn with_only_a_token_in_a_windows_env_file_the_rest_is_fetched() {
    let ((discord, alice), folder) = (discord().await, tempfile::tempdir().unwrap());
    let [(_, api), (_, token), ..] = settings_of(&discord);
    let database = new_database_url().await;
    let file = format!(
        "\u{feff}export DISCORD_TOKEN = \"Bot {token}\"\r\nDISCORD_API_URL='{api}'\r\n\
         DATABASE_URL={database} # mine\r\nLOG_FORMAT=json\r\nDISCORD_PUBLIC_KEY=\r\n"
    );
    std::fs::write(folder.path().join(".env"), file).unwrap();
    let server = Running::start(bare(PROGRAM, "serve").current_dir(&folder)).await;
    assert!(server.endpoint.run(&discord, &alice, "/ping").await.contains("pong"));
    let (status, log) = server.stop(Signal::SIGTERM).await;
    assert!(status.success() && !log.contains(&token));
    assert!(log.lines().all(|line| serde_json::from_str::<Value>(line).is_ok()), "{log}");
}

#[tokio::test]
async fn with_all_three_settings_start_up_needs_nothing_from_discord() {
    let (discord, _) = discord().await;
    let server =
        Running::start(tablekeep("serve", &discord).env("DATABASE_URL", new_database_url().await))
            .await;
    assert_eq!(server.endpoint.status("/readyz").await, 200);
    // The commands' ids are fetched in the background, so that may or may not have happened yet.
    let mut requests = discord.world().requests.clone();
    requests.retain(|it| !(it.starts_with("GET") && it.ends_with("/commands")));
    assert_eq!(requests, [""; 0]);
}

#[tokio::test]
async fn a_flag_wins_over_the_environment_and_that_over_the_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(".env"), "\nHOST=file").unwrap();
    let serve = |arguments: &str, host: &str| {
        let mut command = bare(PROGRAM, arguments);
        command.current_dir(&folder).env("HOST", host);
        async move { output(&mut command).await.unwrap_err() }
    };
    assert!(serve("serve", "").await.contains("HOST (from .env, line 2)"));
    assert!(serve("serve", "environment").await.contains("HOST (from the environment)"));
    assert!(serve("serve --host flag", "environment").await.contains("HOST (from a flag)"));
    assert!(serve("serve --env-file gone", "").await.contains("cannot read gone"));
}

#[tokio::test]
async fn the_example_env_file_is_readable_and_names_every_setting() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/.env.example");
    let error = output(bare(PROGRAM, "serve --env-file").arg(path)).await.unwrap_err();
    assert!(error.contains("DISCORD_TOKEN is not set"), "{error}");
    let (help, example) = (
        output(&mut bare(PROGRAM, "serve --help")).await.unwrap(),
        std::fs::read_to_string(path).unwrap(),
    );
    let names = Vec::from_iter(help.split('<').skip(1).filter_map(|rest| rest.split('>').next()));
    assert_eq!(
        Vec::from_iter(names.into_iter().filter(|it| !example.contains(&format!("{it}=")))),
        ["FILE"]
    );
}
