//! What a running or dead Postgres says about itself in `postmaster.pid`.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};

use nix::unistd::Pid;

pub(super) struct PidFile {
    pub pid: Pid,
    pub sockets: PathBuf,
    pub is_ready: bool,
}

impl PidFile {
    pub(super) fn path(data: &Path) -> PathBuf {
        data.join("postmaster.pid")
    }

    /// A copy of a running cluster holds the original's file. That counts as none, or whatever was
    /// meant for the copy would be done to the original.
    pub(super) fn read(data: &Path) -> Option<Self> {
        let text = fs::read_to_string(Self::path(data)).ok()?;
        let line = |number: usize| text.lines().nth(number - 1).unwrap_or_default().trim();
        let pid = Pid::from_raw(line(1).parse().ok().filter(|pid| *pid > 0)?);
        let identity = |folder: &Path| folder.metadata().ok().map(|it| (it.dev(), it.ino()));
        let is_its_own = identity(line(2).as_ref())? == identity(data)?;
        is_its_own.then(|| Self { pid, sockets: line(5).into(), is_ready: line(8) == "ready" })
    }

    pub(super) fn answers(&self) -> bool {
        UnixStream::connect(self.sockets.join(format!(".s.PGSQL.{}", super::PORT))).is_ok()
    }

    /// Whether the process still works in `data`. After a reboot its pid may be anyone's.
    pub(super) fn is_alive(&self, data: &Path) -> bool {
        self.answers()
            || fs::read_link(format!("/proc/{}/cwd", self.pid)).is_ok_and(|it| it == data)
    }

    /// With its twin beside the socket. Postgres would take the pid in them, which may have been
    /// reused or copied, for that of a server in this folder. It still checks its shared memory.
    pub(super) fn remove(data: &Path, sockets: &Path) {
        fs::remove_file(Self::path(data)).ok();
        fs::remove_file(sockets.join(format!(".s.PGSQL.{}.lock", super::PORT))).ok();
    }
}
