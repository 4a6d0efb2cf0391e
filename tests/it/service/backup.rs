//! `tablekeep backup`, and a host for its tests and those of `restore`.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, Uid, User};
use tablekeep::unstable::db::dump::{Dump, Upgrade};
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::program_folders;
use tempfile::TempDir;
use tokio::process::Command;

use crate::support::program::{PROGRAM, Running, bare, discord, open_folder, output, tablekeep};
use crate::support::{Chat, connect, new_database_url};

/// A running app with a table, a fudge and a macro, and a folder for its dumps.
pub(super) struct Host {
    pub chat: Chat,
    pub url: String,
    pub folder: TempDir,
}

impl Host {
    pub async fn new() -> Self {
        let url = new_database_url().await;
        let chat = Chat::with(|setup| setup.database = url.parse().unwrap()).await;
        let (greta, _) = (chat.admin("Greta"), chat.member("Bob"));
        for line in [
            "/gm register",
            "/fudge add player:@Bob formula:>15",
            r"/macro set sword dice:d8 # \. Würfel \N 🎲",
            "/roll 3d6",
        ] {
            greta.run(line).await;
        }
        chat.tick().await;
        assert_eq!((chat.count("fudges").await, chat.count("macros").await), (1, 1));
        Self { chat, url, folder: tempfile::tempdir().unwrap() }
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = bare(PROGRAM, arguments);
        command.env("DATABASE_URL", &self.url).current_dir(&self.folder);
        command
    }

    pub async fn back_up(&self) -> PathBuf {
        output(&mut self.command("backup .")).await.unwrap();
        files(self.folder.path()).pop().unwrap()
    }

    pub async fn everything(&self) -> Vec<String> {
        self.chat.stored_apart_from(&[]).await
    }

    /// Runs the script, in which `ROLE` is a new role and `SCHEMA_NAME` the app's schema. Returns the
    /// `DATABASE_URL` of that role.
    pub async fn add_role(&self, script: &str) -> String {
        let schema = self.url.rsplit("%3D").next().unwrap();
        let role = format!("role_of_{schema}");
        let script = script.replace("ROLE", &role).replace("SCHEMA_NAME", schema);
        let script = format!("CREATE ROLE {role} LOGIN; {script}");
        self.chat.database().await.run_script(&script).await.unwrap();
        self.url.replace("tablekeep@", &format!("{role}@"))
    }

    /// Until a connection with this `application_name` waits for a lock.
    pub async fn until_waiting(&self, application: &str) {
        let waiting = format!(
            "pg_stat_activity WHERE application_name = '{application}' AND wait_event_type = 'Lock'"
        );
        while self.chat.count(&waiting).await == 0 {}
    }
}

pub(super) fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    files.sort();
    files
}

#[tokio::test]
async fn keep_deletes_only_the_oldest_dumps() {
    let host = Host::new().await;
    let [oldest, older, renamed] = ["01-030000", "02-030000", "01-020000 finale"].map(|end| {
        let path = host.folder.path().join(format!("tablekeep-2020-01-{end}.dump.gz"));
        fs::write(&path, "earlier").unwrap();
        path
    });
    let abandoned = fs::File::create(host.folder.path().join(".tablekeep-unfinished-x")).unwrap();
    abandoned.set_modified(std::time::UNIX_EPOCH).unwrap();

    output(&mut host.command("backup . --keep 2")).await.unwrap();
    let left = files(host.folder.path());
    assert_eq!((left.len(), &left[..2], oldest.exists()), (3, &[renamed, older][..], false));
}

#[tokio::test]
async fn dumps_from_the_future_are_named_and_do_not_push_out_yesterdays() {
    let host = Host::new().await;
    for day in ["2020-01-01", "2020-01-02", "2236-01-01", "2236-01-02"] {
        fs::write(host.folder.path().join(format!("tablekeep-{day}-030000.dump.gz")), "").unwrap();
    }
    let report = output(&mut host.command("backup . --keep 2")).await.unwrap();
    assert!(report.contains("2236-01-02-030000.dump.gz: this dump is dated in the"), "{report}");
    let left = files(host.folder.path());
    assert!(
        left.len() == 4 && left[0].ends_with("tablekeep-2020-01-02-030000.dump.gz"),
        "{left:?}"
    );
}

#[tokio::test]
async fn a_slip_in_the_arguments_is_explained() {
    let host = Host::new().await;
    fs::write(host.folder.path().join("notes"), "").unwrap();
    for (arguments, cause) in
        [("backup . --keep 0", "keep at least 1"), ("backup notes", "Name a folder")]
    {
        let error = output(&mut host.command(arguments)).await.unwrap_err();
        assert!(error.contains(cause) && files(host.folder.path()).len() == 1, "{error}");
    }
    let report = output(&mut host.command("backup my.dump.gz")).await.unwrap();
    assert!(report.contains("my.dump.gz is a folder"), "{report}");
    assert_eq!(files(&host.folder.path().join("my.dump.gz")).len(), 1);
}

#[tokio::test]
async fn what_root_makes_belongs_to_the_owner_of_the_folder_around_it() {
    let host = Host::new().await;
    // Anyone else cannot give a folder away, and sees only that all stays theirs.
    let nobody = User::from_name("nobody").unwrap().filter(|_| Uid::effective().is_root());
    let owner = nobody.map_or(Uid::effective(), |user| user.uid).as_raw();
    chown(&host.folder, Some(owner), None).unwrap();
    output(&mut host.command("backup backups/nightly")).await.unwrap();
    let dump = files(&host.folder.path().join("backups/nightly")).remove(0);
    let owners = dump.ancestors().take(3).map(|path| path.metadata().unwrap().uid());
    assert_eq!(Vec::from_iter(owners), [owner; 3]);
}

#[tokio::test]
async fn a_role_that_cannot_see_everything_makes_no_backup() {
    for (limit, cause) in [
        ("ALTER TABLE macros ENABLE ROW LEVEL SECURITY", "row-level security"),
        ("REVOKE ALL ON gm_tables_id_seq FROM ROLE", "permission denied for sequence"),
    ] {
        let host = Host::new().await;
        let script = format!(
            "GRANT USAGE ON SCHEMA SCHEMA_NAME TO ROLE;
             GRANT SELECT ON ALL TABLES IN SCHEMA SCHEMA_NAME TO ROLE;
             GRANT SELECT ON ALL SEQUENCES IN SCHEMA SCHEMA_NAME TO ROLE; {limit}"
        );
        let reader = host.add_role(&script).await;
        let error = output(host.command("backup .").env("DATABASE_URL", reader)).await.unwrap_err();
        assert!(error.contains(cause) && files(host.folder.path()).is_empty(), "{error}");
    }
}

#[tokio::test]
async fn a_backup_during_a_restore_waits_and_holds_what_was_restored() {
    let host = Host::new().await;
    let (before, dump) = (host.everything().await, host.back_up().await);
    host.chat.member("Carol").run("/macro set axe dice:d12").await;
    let database = &host.chat.app.resources.database;
    let restoring = database.restore(&Dump::open(&dump).unwrap(), Upgrade::AtOnce).await.unwrap();
    let mut backup = host.command("backup during");
    backup.env("DATABASE_URL", format!("{}&application_name=during_restore", host.url));
    let (report, ()) = tokio::join!(output(&mut backup), async {
        host.until_waiting("during_restore").await;
        restoring.commit().await.unwrap();
    });
    report.unwrap();
    output(host.command("restore --yes").args(files(&host.folder.path().join("during"))))
        .await
        .unwrap();
    assert_eq!(host.everything().await, before);
}

#[tokio::test]
async fn a_backup_that_fails_leaves_the_earlier_dumps_as_they_were() {
    let host = Host::new().await;
    let dump = host.back_up().await;
    let bytes = fs::read(&dump).unwrap();
    let assert_failed = |error: String, cause: &str| {
        assert!(error.contains("no backup was made") && error.contains(cause), "{error}");
        assert_eq!(files(host.folder.path()), std::slice::from_ref(&dump));
        assert_eq!(fs::read(&dump).unwrap(), bytes);
    };
    for (url, cause) in [
        (new_database_url().await, "never used this database"),
        (format!("postgres://me@/it?host={}", host.folder.path().display()), "cannot be reached"),
    ] {
        let error = output(host.command("backup . --keep 1").env("DATABASE_URL", url)).await;
        assert_failed(error.unwrap_err(), cause);
    }

    // As on a full disk, a write fails halfway.
    let mut cramped = bare("sh", "-c");
    cramped.args([r#"trap "" XFSZ; ulimit -f 1; exec "$0" backup . --keep 1"#, PROGRAM]);
    cramped.env("DATABASE_URL", &host.url).current_dir(&host.folder);
    assert_failed(output(&mut cramped).await.unwrap_err(), "File too large");

    let blocker = host.chat.database().await;
    blocker.run_script("BEGIN; LOCK TABLE rolls").await.unwrap();
    let backup = host.command("backup . --keep 1").stderr(Stdio::piped()).spawn().unwrap();
    while host.chat.count("pg_locks WHERE relation = 'rolls'::regclass AND NOT granted").await == 0
    {
    }
    kill(Pid::from_raw(backup.id().unwrap().cast_signed()), Signal::SIGINT).unwrap();
    let error = String::from_utf8(backup.wait_with_output().await.unwrap().stderr).unwrap();
    assert_failed(error, "interrupted");
}

#[tokio::test]
async fn both_work_on_the_embedded_database_whether_it_runs_or_not() {
    let ((discord, alice), folder) = (discord().await, open_folder());
    let command = |arguments: &str| {
        let mut command = tablekeep(arguments, &discord);
        command.env("DATA_DIR", "data").current_dir(&folder);
        command
    };
    let dump_in = |name| files(&folder.path().join(name)).remove(0);
    let error = output(&mut command("backup none")).await.unwrap_err();
    assert!(error.contains("there is no database in data") && files(folder.path()).is_empty());

    let app = Running::start(&mut command("serve")).await;
    app.endpoint.run(&discord, &alice, "/macro set sword dice:d8").await;
    output(&mut command("backup running")).await.unwrap();
    app.endpoint.run(&discord, &alice, "/macro set axe dice:d12").await;
    app.stop(Signal::SIGTERM).await;
    output(&mut command("backup stopped")).await.unwrap();
    fs::remove_dir_all(folder.path().join("data")).unwrap();

    let report = output(command("restore --yes").arg(dump_in("stopped"))).await.unwrap();
    assert!(report.starts_with("✓ Created the embedded database in data"), "{report}");
    let app = Running::start(&mut command("serve")).await;
    assert!(app.endpoint.run(&discord, &alice, "/macro list").await.contains("axe"));
    output(command("restore --yes").arg(dump_in("running"))).await.unwrap();
    let macros = app.endpoint.run(&discord, &alice, "/macro list").await;
    assert!(macros.contains("sword") && !macros.contains("axe"), "{macros}");
    output(command("restore --yes").arg(dump_in("data/before-restore"))).await.unwrap();
    assert!(
        app.endpoint.run(&discord, &alice, "/macro list").await.contains("axe"),
        "it is undone"
    );
    app.stop(Signal::SIGTERM).await;

    // Restores that fail must not push the way back out of the folder.
    let ways_back = files(&folder.path().join("data/before-restore"));
    let cluster = Cluster::start(&folder.path().join("data"), &program_folders()).unwrap();
    let forbid = "CREATE SCHEMA guard;
        CREATE FUNCTION guard.forbid() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''not now''; END';
        CREATE EVENT TRIGGER forbid ON ddl_command_start EXECUTE FUNCTION guard.forbid()";
    connect(&cluster.address()).await.run_script(forbid).await.unwrap();
    drop(cluster);
    let error = output(command("restore --yes").arg(dump_in("running"))).await.unwrap_err();
    assert!(error.contains("not now") && !error.contains("To undo"), "{error}");
    assert_eq!(files(&folder.path().join("data/before-restore")), ways_back);

    fs::write(folder.path().join("data/postgres/global/pg_control"), "").unwrap();
    let error = output(command("restore --yes").arg(dump_in("stopped"))).await.unwrap_err();
    assert!(error.contains("data/postgres aside"), "{error}");
    fs::rename(folder.path().join("data/postgres"), folder.path().join("aside")).unwrap();
    output(command("restore --yes").arg(dump_in("stopped"))).await.unwrap();
}
