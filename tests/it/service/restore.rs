//! `tablekeep restore`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use tablekeep::unstable::db::Patience;

use super::backup::Host;
use crate::support::program::{PROGRAM, bare, output};
use crate::support::{Chat, connect, new_database_url};

#[tokio::test]
async fn a_restore_brings_back_every_row_and_the_running_app_goes_on() {
    let host = Host::new().await;
    let (before, dump) = (host.everything().await, host.back_up().await);
    assert_eq!(dump.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let carol = host.chat.admin("Carol");
    carol.run("/macro set axe dice:d12").await;
    host.chat.database().await.run_script("DELETE FROM gm_tables").await.unwrap();
    carol.run("/gm register").await;

    let report = output(host.command("restore --yes").arg(&dump)).await.unwrap();
    assert!(report.contains("deleted since then is back"), "{report}");
    assert_eq!(host.everything().await, before);

    // Carol's buttons name table 2, so the next one must not be called that.
    let db = host.chat.database().await;
    db.run_script("DELETE FROM gm_tables").await.unwrap();
    assert_eq!(host.chat.count("fudges").await, 0, "the foreign keys are back");
    carol.run("/gm register").await;
    assert_eq!(host.chat.count("gm_tables WHERE id = 10003").await, 1);
}

#[tokio::test]
async fn a_dump_moves_to_another_database_and_leaves_other_programs_tables_alone() {
    let (old, new) = (Host::new().await, Host::new().await);
    for (host, note) in [(&old, "old"), (&new, "new")] {
        let sql = format!("CREATE TABLE blog AS SELECT '{note}' AS note");
        host.chat.database().await.run_script(&sql).await.unwrap();
    }
    old.chat.member("Carol").run("/roll d20").await;
    output(new.command("restore --yes").arg(old.back_up().await)).await.unwrap();
    let [theirs, ours] = [&old, &new].map(|host| host.chat.stored_apart_from(&["blog"]));
    assert_eq!(theirs.await, ours.await);
    assert_eq!(new.chat.count("blog WHERE note = 'new'").await, 1);
}

#[tokio::test]
async fn restore_asks_first() {
    let host = Host::new().await;
    let dump = host.back_up().await;
    host.chat.member("Carol").run("/macro set axe dice:d12").await;
    for (answer, macros) in [("", 2), ("no\n", 2), ("Yes\r\n", 1)] {
        let typed = host.folder.path().join("typed");
        fs::write(&typed, answer).unwrap();
        let mut restore = host.command("restore");
        restore.arg(&dump).stdin(fs::File::open(typed).unwrap()).stdout(Stdio::null());
        let ended =
            restore.stderr(Stdio::piped()).spawn().unwrap().wait_with_output().await.unwrap();
        assert!(String::from_utf8_lossy(&ended.stderr).contains("comes back.\nGo on? [y/N]"));
        assert_eq!(
            (ended.status.success(), host.chat.count("macros").await),
            (macros == 1, macros)
        );
    }
}

#[tokio::test]
async fn a_bad_file_is_explained_and_changes_nothing() {
    let host = Host::new().await;
    let dump = host.back_up().await;
    host.chat.member("Carol").run("/macro set axe dice:d12").await;
    let before = host.everything().await;
    for (spoil, cause) in [
        (":", "it is empty"),
        ("head -c 700 $0", "damaged or cut short"),
        ("head -c -1 $0", "damaged or cut short"),
        ("head -c 900 $0; echo xyz; tail -c +905 $0", "damaged or cut short"),
        ("echo PGDMP", "pg_restore"),
        ("echo DROP TABLE macros", "not a file as `tablekeep backup` writes"),
        ("gzip -dc $0", "it was unpacked"),
        (r#"gzip -dc $0 | sed 's/"migrations":\[/&"7",/' | gzip"#, "it needs Tablekeep"),
        // Whole as a file, so this one fails only after the tables have been dropped.
        ("gzip -dc $0 | sed s/armed/mislaid/ | gzip", "violates check constraint"),
    ] {
        let mut shell = bare("sh", "-c");
        shell.arg(format!("({spoil}) > bad")).arg(&dump).current_dir(&host.folder);
        output(&mut shell).await.unwrap();
        let error = output(&mut host.command("restore --yes bad")).await.unwrap_err();
        assert!(error.contains(cause), "{spoil}: {error}");
        assert_eq!(host.everything().await, before, "{spoil}");
    }
}

#[tokio::test]
async fn a_seal_whose_seed_was_posted_after_the_dump_does_not_come_back() {
    let host = Host::new().await;
    let (chat, gina) = (&host.chat, host.chat.member("Gina"));
    let gina = gina.at(chat.add_channel("sealed"));
    for line in ["/gm register", "/gm seal", "/roll d20"] {
        gina.run(line).await;
    }
    let dump = host.back_up().await;
    gina.run("/roll d20").await.assert_says("🔒 2");
    gina.run("/gm unseal").await;

    let report = output(host.command("restore --yes").arg(dump)).await.unwrap();
    assert!(report.contains("Ended the running seals (1)"), "{report}");
    assert!(!gina.run("/roll d20").await.says("🔒"));
    // The message is dated by the program's clock, which is not this chat's.
    let due = "UPDATE outbox SET due_at = 'epoch'";
    chat.database().await.run_script(due).await.unwrap();
    chat.deliver().await;
    let posts = chat.posts();
    let proof = posts.iter().find(|it| it.says("restored a backup"));
    let proof = proof.unwrap_or_else(|| panic!("{posts}")).assert_says("One roll was made");
    assert_eq!((&*proof.place, &*proof.message.files[0].name), ("#sealed", "proof.json"));
}

#[tokio::test]
async fn on_a_new_machine_the_ids_from_after_the_dump_are_not_given_out_again() {
    let (host, url) = (Host::new().await, new_database_url().await);
    let dump = host.back_up().await;
    output(host.command("restore --yes").arg(dump).env("DATABASE_URL", &url)).await.unwrap();
    // The dump has one table, and no battle yet.
    let next = "SELECT nextval('gm_tables_id_seq'), nextval('battles_id_seq')";
    let next = connect(&url.parse().unwrap()).await.query_one(next, &[]).await.unwrap();
    assert_eq!([0, 1].map(|column| next.get::<_, i64>(column)), [10_002; 2]);
}

#[tokio::test]
async fn an_admins_restore_leaves_the_tables_with_the_apps_role() {
    let host = Host::new().await;
    let dump = host.back_up().await;
    let app = host
        .add_role("DROP SCHEMA SCHEMA_NAME CASCADE; CREATE SCHEMA SCHEMA_NAME AUTHORIZATION ROLE")
        .await;
    for url in [&app, &host.url, &app] {
        output(host.command("restore --yes").arg(&dump).env("DATABASE_URL", url)).await.unwrap();
    }
}

#[tokio::test]
async fn it_gives_up_on_tables_that_another_connection_holds() {
    let host = Host::new().await;
    let dump = host.back_up().await;
    host.chat.member("Carol").run("/macro set axe dice:d12").await;
    let psql = host.chat.app.resources.database.begin(Patience::LONG);
    psql.run_script("SET LOCAL idle_in_transaction_session_timeout = '60s'; TABLE macros")
        .await
        .unwrap();
    let error = output(host.command("restore --yes").arg(dump)).await.unwrap_err();
    assert!(error.contains("holds the tables"), "{error}");
    assert_eq!(host.chat.count("macros").await, 2);
}

#[tokio::test]
async fn the_question_names_the_database_and_the_setting_that_chose_it() {
    let host = Host::new().await;
    let dump = host.back_up().await;
    fs::write(host.folder.path().join(".env"), "DATA_DIR=lvie").unwrap();
    let mut restore = host.command("restore");
    let asked = output(restore.arg(dump).stdin(Stdio::null())).await.unwrap_err();
    assert!(asked.contains("in the database postgres at /tmp/"), "{asked}");
    assert!(asked.contains("(DATABASE_URL from the environment)"), "{asked}");
    let asked = output(restore.env_remove("DATABASE_URL")).await.unwrap_err();
    let creates =
        "creates the embedded database in lvie (DATA_DIR from .env, line 1), where there is none";
    assert!(asked.contains(creates) && !host.folder.path().join("lvie").exists(), "{asked}");
}

/// Supabase sets up its roles so, and serves to anyone what they can read.
#[tokio::test]
async fn a_role_that_is_granted_access_by_default_has_none_after_a_start_or_a_restore() {
    let (url, folder) = (new_database_url().await, tempfile::tempdir().unwrap());
    let db = connect(&url.parse().unwrap()).await;
    let provider = "CREATE ROLE anon BYPASSRLS;
        DO $$ BEGIN EXECUTE format('GRANT USAGE ON SCHEMA %1$I TO anon;
            ALTER DEFAULT PRIVILEGES IN SCHEMA %1$I GRANT ALL ON TABLES TO anon, PUBLIC;
            ALTER DEFAULT PRIVILEGES IN SCHEMA %1$I GRANT ALL ON SEQUENCES TO anon', current_schema());
        END $$;
        CREATE TABLE blog (id serial)";
    db.run_script(provider).await.unwrap();
    let open_to_it = async || {
        let sql = "SELECT string_agg(relname, ' ' ORDER BY relname) FROM pg_class
            WHERE relnamespace = current_schema()::regnamespace AND CASE relkind
                WHEN 'r' THEN has_table_privilege('anon', oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')
                WHEN 'S' THEN has_sequence_privilege('anon', oid, 'USAGE, SELECT, UPDATE') END";
        db.query_one(sql, &[]).await.unwrap().get::<_, String>(0)
    };
    let chat = Chat::with(|setup| setup.database = url.parse().unwrap()).await;
    assert_eq!(open_to_it().await, "blog blog_id_seq");

    output(bare(PROGRAM, "backup").arg(folder.path()).env("DATABASE_URL", &url)).await.unwrap();
    let dump = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    output(bare(PROGRAM, "restore --yes").arg(dump).env("DATABASE_URL", &url)).await.unwrap();
    assert_eq!(open_to_it().await, "blog blog_id_seq");
    chat.member("Alice").run("/roll d20").await.assert_says("= **");
}
