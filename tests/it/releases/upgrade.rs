//! From the first release's data to today's, and back.

use std::fs;
use std::path::{Path, PathBuf};

use nix::sys::signal::Signal;
use tablekeep::unstable::db::Connection;
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::program_folders;

use super::stored::{ROOT, fill_with};
use crate::support::program::{PROGRAM, Running, bare, discord, open_folder, output, tablekeep};
use crate::support::{Chat, connect, new_database_url};

#[tokio::test]
async fn the_released_data_is_backed_up_upgraded_and_brought_back_as_it_was() {
    let ((discord, _), folder) = (discord().await, open_folder());
    let home = folder.path().join("data");
    let command = |arguments: &str| {
        let mut command = tablekeep(arguments, &discord);
        command.env("DATA_DIR", &home).current_dir(&folder);
        command
    };
    let stored = async || {
        let cluster = Cluster::start(&home, &program_folders()).unwrap();
        everything(&connect(&cluster.address()).await).await
    };
    let cluster = Cluster::start(&home, &program_folders()).unwrap();
    let record = fs::read_to_string(format!("{ROOT}/tests/it/releases/stored/0.1.txt")).unwrap();
    fill_with(&connect(&cluster.address()).await, &record).await;
    drop(cluster);
    let released = stored().await;
    output(&mut command("backup mine")).await.unwrap();

    fs::write(home.join("before-upgrade"), "in the way").unwrap();
    let refusal = output(&mut command("serve")).await.unwrap_err();
    assert!(refusal.contains("the database was not upgraded"), "{refusal}");
    assert_eq!(stored().await, released);
    fs::remove_file(home.join("before-upgrade")).unwrap();

    for dumps in [home.join("before-upgrade"), folder.path().join("mine")] {
        let (_, log) = Running::start(&mut command("serve")).await.stop(Signal::SIGTERM).await;
        assert!(log.contains("saved the database") && log.contains("migrated the"), "{log}");
        assert_ne!(stored().await, released);
        output(command("restore --yes --no-upgrade").arg(first_in(&dumps))).await.unwrap();
        assert_eq!(stored().await, released);
    }

    let dump = first_in(&folder.path().join("mine"));
    let report = output(command("restore --yes").arg(dump)).await.unwrap();
    let (_, log) = Running::start(&mut command("serve")).await.stop(Signal::SIGTERM).await;
    assert!(report.contains("Upgraded") && !log.contains("migrated the"), "{report}{log}");
}

/// `dumps/0.2.gz` is what 0.2's `backup` made of its campaign.
#[tokio::test]
async fn a_released_dump_restores_whole_and_ends_its_seal() {
    let (recorded, restored) = (new_database_url().await, new_database_url().await);
    let record = fs::read_to_string(format!("{ROOT}/tests/it/releases/campaigns/0.2.txt")).unwrap();
    fill_with(&connect(&recorded.parse().unwrap()).await, &record).await;
    let mut restore = bare(PROGRAM, "restore --yes");
    restore.arg(format!("{ROOT}/tests/it/releases/dumps/0.2.gz"));
    output(restore.env("DATABASE_URL", &restored)).await.unwrap();

    let open = async |url: &str| Chat::with(|setup| setup.database = url.parse().unwrap()).await;
    let (recorded, restored) = (open(&recorded).await, open(&restored).await);
    // `fill_with` rounds the last digit of this number, so its table is not compared.
    assert_eq!(restored.count("table_rolls WHERE summary::text ~ '1.1272429603813559'").await, 1);
    let changed =
        ["table_rolls", "gm_tables", "sealed_rolls", "proofs", "outbox", "refinery_schema_history"];
    assert_eq!(
        restored.stored_apart_from(&changed).await,
        recorded.stored_apart_from(&changed).await
    );
    for (rows, before, after) in [("gm_tables WHERE seal_seed IS NULL", 0, 1), ("proofs", 1, 2)] {
        assert_eq!((recorded.count(rows).await, restored.count(rows).await), (before, after));
    }
}

fn first_in(folder: &Path) -> PathBuf {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).min().unwrap()
}

/// Every row, and the name of every table, index, sequence, constraint, function and type.
async fn everything(db: &Connection) -> Vec<String> {
    const ALL: &str = "
        SELECT query_to_xml(format('SELECT it::text FROM %I AS it ORDER BY 1', tablename), true, true, '')::text
            FROM pg_tables WHERE schemaname = 'public'
        UNION ALL SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace
        UNION ALL SELECT conname FROM pg_constraint WHERE connamespace = 'public'::regnamespace
        UNION ALL SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace
        UNION ALL SELECT typname FROM pg_type WHERE typnamespace = 'public'::regnamespace";
    let mut all = Vec::from_iter(db.query(ALL, &[]).await.unwrap().iter().map(|row| row.get(0)));
    all.sort();
    all
}
