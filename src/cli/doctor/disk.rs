//! What `doctor` finds on the disk of the embedded database.

use std::path::Path;

use anyhow::{Context, ensure};
use nix::sys::statvfs::statvfs;

use super::{Checklist, Finding};
use crate::cli::config::Settings;
use crate::cli::print;

/// Postgres takes its log in files of 16 MB, and stops when it cannot get another.
const FULL_BELOW_MB: u64 = 100;
const LOW_BELOW_MB: u64 = 1_000;

pub(super) fn examine(settings: &Settings, checklist: &mut Checklist) -> anyhow::Result<()> {
    let (Ok(None), Ok(home)) = (settings.database_url(), settings.data_dir()) else {
        return Ok(());
    };
    let Some(nearest) = home.ancestors().find(|folder| folder.exists()) else { return Ok(()) };
    match free_megabytes(nearest) {
        Ok(free @ FULL_BELOW_MB..LOW_BELOW_MB) => {
            print(format!("! Disk: {}. Make room before it is full", describe(&home, free)))
        }
        free => checklist.add("Disk", free.and_then(|free| judge(&home, free))),
    }
}

fn free_megabytes(folder: &Path) -> anyhow::Result<u64> {
    let disk = statvfs(folder).with_context(|| format!("cannot look at {}", folder.display()))?;
    let bytes = u128::from(disk.blocks_available()) * u128::from(disk.fragment_size());
    Ok(u64::try_from(bytes / 1_000_000)?)
}

fn judge(home: &Path, free: u64) -> Finding {
    let disk = describe(home, free);
    ensure!(free >= FULL_BELOW_MB, "{disk}, and Postgres stops when it is full. Make room there");
    Ok(disk)
}

fn describe(home: &Path, free: u64) -> String {
    format!("the one that holds {} has {free} MB free", home.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_that_is_nearly_full_is_a_failure_and_is_named() {
        let home = Path::new("/srv/tablekeep");
        let failure = judge(home, 99).unwrap_err().to_string();
        assert!(
            failure.starts_with(
                "the one that holds /srv/tablekeep has 99 MB free, and Postgres stops"
            )
        );
        assert_eq!(judge(home, 100).unwrap(), "the one that holds /srv/tablekeep has 100 MB free");
    }
}
