//! Starts and stops the Postgres process, and clears up after one that was left behind.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use nix::sys::signal::{Signal, kill};

use super::account::Account;
use super::binaries::Binaries;
use super::pid_file::PidFile;

/// Long enough for crash recovery on a slow disk.
const PATIENCE: Duration = Duration::from_secs(120);

/// Waits for its input to close, which even `kill -9` of this process does. Then it stops
/// Postgres (`$1`), waits up to 30 s for the pid file (`$2`) to go, and deletes the other arguments.
const WATCHDOG: &str = r#"read -r _; kill -INT "$1"; n=0
while [ -e "$2" ] && [ $((n += 1)) -lt 300 ] && kill -0 "$1"; do sleep 0.1; done
shift 2; rm -rf -- "$@""#;

pub(super) struct Launch {
    pub home: PathBuf,
    pub data: PathBuf,
    pub sockets: PathBuf,
    pub binaries: Binaries,
    pub account: Account,
    pub lifetime: Lifetime,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lifetime {
    Lasting,
    #[cfg(feature = "test-support")]
    Throwaway,
}

pub(super) struct Process {
    postgres: Child,
    watchdog: Child,
}

impl Process {
    pub(super) fn start(launch: &Launch) -> anyhow::Result<Self> {
        stop_orphan(&launch.data)?;
        PidFile::remove(&launch.data, &launch.sockets);
        launch.account.make_private_folder(&launch.sockets)?;
        let log = launch.home.join("postgres.log");
        // The last run's log may say why it ended.
        fs::rename(&log, log.with_extension("log.old")).ok();
        let postgres = spawn_postgres(launch, &log).context("cannot run postgres")?;
        let watchdog = spawn_watchdog(launch, &postgres).context("cannot run /bin/sh")?;
        let mut process = Self { postgres, watchdog };
        let is_ready = || PidFile::read(&launch.data).is_some_and(|it| it.is_ready && it.answers());
        wait_until(|| is_ready() || process.has_died());
        if !is_ready() {
            bail!(
                "Postgres did not start:\n{}\nIf its files are damaged, move {} aside, and run \
                 `tablekeep restore` with the newest dump",
                fs::read_to_string(&log).unwrap_or_default().trim(),
                launch.data.display()
            );
        }
        Ok(process)
    }

    pub(super) fn has_died(&mut self) -> bool {
        let has_died = !matches!(self.postgres.try_wait(), Ok(None));
        if has_died {
            // The pid may go to a stranger now, and the socket's folder to a successor.
            self.watchdog.kill().ok();
        }
        has_died
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.watchdog.stdin.take());
        self.watchdog.wait().ok();
        self.postgres.try_wait().ok();
    }
}

fn spawn_postgres(launch: &Launch, log: &Path) -> std::io::Result<Child> {
    let for_this_kind: &[&str] = match launch.lifetime {
        #[cfg(feature = "test-support")]
        Lifetime::Throwaway => &["--fsync=off", "--max_connections=500"],
        Lifetime::Lasting => &["--fsync=on"],
    };
    let mut command = launch.account.command(launch.binaries.program("postgres"));
    command.arg("-D").arg(&launch.data).arg("-k").arg(&launch.sockets);
    command.args(["--listen_addresses=", &format!("--port={}", super::PORT)]).args(for_this_kind);
    // Statements and their details can hold users' secrets.
    command.args(["--log_min_error_statement=panic", "--log_error_verbosity=terse"]);
    command.arg("--log_checkpoints=off").stdout(Stdio::null()).stderr(File::create(log)?).spawn()
}

fn spawn_watchdog(launch: &Launch, postgres: &Child) -> std::io::Result<Child> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", WATCHDOG, "tablekeep-watchdog", &postgres.id().to_string()]);
    command.arg(PidFile::path(&launch.data));
    // A socket folder in the home may be a successor's by the time the watchdog is done.
    command.args((!launch.sockets.starts_with(&launch.home)).then_some(&launch.sockets));
    command.args((launch.lifetime != Lifetime::Lasting).then_some(&launch.home)).process_group(0);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

/// We hold the folder's lock, so a Postgres that runs in it has lost its parent.
fn stop_orphan(data: &Path) -> anyhow::Result<()> {
    let Some(orphan) = PidFile::read(data) else { return Ok(()) };
    if orphan.answers() {
        kill(orphan.pid, Signal::SIGINT).ok();
    }
    let path = PidFile::path(data);
    let has_stopped = wait_until(|| !path.exists() || !orphan.is_alive(data));
    ensure!(has_stopped, "an earlier Postgres (pid {}) does not stop; please end it", orphan.pid);
    Ok(())
}

fn wait_until(mut is_done: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while !is_done() {
        if began.elapsed() > PATIENCE {
            return false;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    true
}
