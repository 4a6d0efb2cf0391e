//! The program with no database set up.

use std::fs;
use std::path::Path;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, Uid, User};
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::program_folders;

use super::backup::files;
use crate::support::cluster;
use crate::support::program::{
    PROGRAM, Running, bare, discord, open_folder, output, settings_of, tablekeep,
};

fn is_running_in(data: &Path) -> bool {
    data.join("postgres/postmaster.pid").exists()
}

#[tokio::test]
async fn promise_3_what_was_acknowledged_survives_kill_9() {
    let (discord, alice) = discord().await;
    // Root also tries it as an ordinary user. Anyone else is one already.
    let nobody = User::from_name("nobody").unwrap().filter(|_| Uid::effective().is_root());
    for account in [None].into_iter().chain(nobody.map(Some)) {
        let folder = open_folder();
        let (program, data) = (folder.path().join("tablekeep"), folder.path().join("data"));
        // By another process: a file that this one held open for writing could not be run.
        output(bare("cp", "").args([Path::new(PROGRAM), &program])).await.unwrap();
        let mut serve = bare(&program, "serve");
        serve.envs(settings_of(&discord)).env("DATA_DIR", &data);
        if let Some(account) = &account {
            serve.uid(account.uid.as_raw()).gid(account.gid.as_raw());
        }
        let roll = discord.command(&alice, "/roll 3i+8; 9d1000000").unwrap();

        let server = Running::start(&mut serve).await;
        let before = server.endpoint.send(&discord, &roll).await.unwrap().response;
        assert!(before["data"]["content"].as_str().unwrap().contains("+ 8 = **"), "{before}");
        server.stop(Signal::SIGKILL).await;

        let server = Running::start(&mut serve).await;
        assert_eq!(server.endpoint.send(&discord, &roll).await.unwrap().response, before);
        assert!(is_running_in(&data));
        assert!(server.stop(Signal::SIGINT).await.0.success() && !is_running_in(&data));
    }
}

#[tokio::test]
async fn a_long_folder_name_works_and_a_second_process_in_it_is_refused() {
    let ((discord, _), folder) = (discord().await, open_folder());
    let mut serve = tablekeep("serve", &discord);
    serve.env("DATA_DIR", folder.path().join("Über uns, lang ".repeat(10).trim()));
    let first = Running::start(&mut serve).await;
    assert!(output(&mut serve).await.unwrap_err().contains("another Tablekeep is using"));
    assert_eq!(first.endpoint.status("/readyz").await, 200);
    first.stop(Signal::SIGTERM).await;
}

#[tokio::test]
async fn what_is_done_to_a_copy_of_a_running_folder_leaves_the_original_alone() {
    let ((discord, alice), folder) = (discord().await, open_folder());
    let command = |arguments: &str, home: &str| {
        let mut command = tablekeep(arguments, &discord);
        command.env("DATA_DIR", home).current_dir(&folder);
        command
    };
    let live = Running::start(command("serve", "live").env("TICK_EVERY", "off")).await;
    output(&mut command("backup dumps", "live")).await.unwrap();
    output(bare("cp", "-a live copy").current_dir(&folder)).await.unwrap();
    live.endpoint.run(&discord, &alice, "/macro set sword dice:d8").await;

    let dumps = files(&folder.path().join("dumps"));
    output(command("restore --yes", "copy").args(dumps)).await.unwrap();
    assert!(live.endpoint.run(&discord, &alice, "/macro list").await.contains("sword"));
    assert!(folder.path().join("live/socket/.s.PGSQL.5432.lock").exists());
    let (_, log) = live.stop(Signal::SIGTERM).await;
    assert!(!log.contains("has died"), "{log}");
}

#[tokio::test]
async fn a_data_folder_that_cannot_be_made_is_explained() {
    let (discord, _) = discord().await;
    let error = output(tablekeep("serve", &discord).env("DATA_DIR", "/dev/null/data")).await;
    assert!(error.unwrap_err().contains("set DATA_DIR to a folder you can write to"));
}

#[test]
fn postgres_comes_back_after_a_crash_even_if_its_pid_is_now_another_postgres() {
    let folder = open_folder();
    let pid_file = folder.path().join("postgres/postmaster.pid");
    let mut embedded = Cluster::start(folder.path(), &program_folders()).unwrap();
    let note = fs::read_to_string(&pid_file).unwrap();
    let pid = note.lines().next().unwrap();
    kill(Pid::from_raw(pid.parse().unwrap()), Signal::SIGQUIT).unwrap();
    while !fs::read_to_string(&pid_file).is_ok_and(|now| now.lines().next() != Some(pid)) {
        embedded.revive().unwrap();
    }
    let last_log = fs::read_to_string(folder.path().join("postgres.log.old")).unwrap();
    assert!(last_log.contains("immediate shutdown"), "{last_log}");
    drop(embedded);

    // What a power cut leaves behind, with the pid of the Postgres that the other tests use.
    let sockets = cluster().url().split("host=").nth(1).unwrap().to_owned();
    let lock = fs::read_to_string(format!("{sockets}/.s.PGSQL.5432.lock")).unwrap();
    fs::write(&pid_file, note.replacen(pid, lock.lines().next().unwrap(), 1)).unwrap();
    fs::write(folder.path().join("socket/.s.PGSQL.5432.lock"), lock).unwrap();
    let _embedded = Cluster::start(folder.path(), &program_folders()).unwrap();
    assert!(Cluster::find(folder.path()).is_some());
}
