//! A folder of dated dumps. A dump has its name only once it is whole and on the disk.

use std::fs::{self, DirBuilder, File};
use std::io::ErrorKind;
use std::num::NonZeroUsize;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, lchown};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use tempfile::NamedTempFile;

use super::Dump;
use crate::platform::db::Database;

/// In UTC, so that names sort by age.
const NAME: &str = "tablekeep-%Y-%m-%d-%H%M%S.dump.gz";
const UNFINISHED: &str = ".tablekeep-unfinished-";
/// An unfinished file that nobody has written to for this long was left by a kill.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

pub struct DumpFolder<'a>(pub &'a Path);

/// What [`DumpFolder::keep`] did.
pub struct Pruned {
    pub deleted: usize,
    /// Dumps that are dated after the newest. Either clock may have been the wrong one, so they are
    /// neither counted nor deleted.
    pub ahead: Vec<PathBuf>,
}

impl DumpFolder<'_> {
    /// Returns the new file, which only its owner may read.
    pub async fn add(&self, database: &Database) -> anyhow::Result<PathBuf> {
        create(&std::path::absolute(self.0)?)?;
        self.remove_abandoned()?;
        let file = tempfile::Builder::new().prefix(UNFINISHED).tempfile_in(self.0)?;
        give_to_owner_of(self.0, file.path());
        database.save(file.as_file()).await?;
        file.as_file().sync_all()?;
        Dump::open(file.path()).context("the new dump cannot be read back")?;
        let path = self.name(file).await?;
        File::open(self.0)?.sync_all()?;
        Ok(path)
    }

    /// Deletes dumps, oldest first, until `count` are left. A file that has been renamed stays.
    pub fn keep(&self, count: NonZeroUsize, newest: &Path) -> anyhow::Result<Pruned> {
        let mut others = self.files(|name| made_at(name).is_some())?;
        others.retain(|path| path != newest);
        others.sort_unstable();
        let ahead = others.split_off(others.partition_point(|path| path.as_path() < newest));
        others.truncate(others.len().saturating_sub(count.get() - 1));
        for path in &others {
            fs::remove_file(path).with_context(|| format!("cannot delete {}", path.display()))?;
        }
        Ok(Pruned { deleted: others.len(), ahead })
    }

    /// When the last dump here was made, apart from any that are dated in the future.
    pub fn latest(&self) -> std::io::Result<Option<Timestamp>> {
        let dumps = self.files(|name| made_at(name).is_some())?;
        let times = dumps.iter().filter_map(|path| made_at(path.file_name()?.to_str()?));
        Ok(times.filter(|time| *time <= Timestamp::now()).max())
    }

    async fn name(&self, mut file: NamedTempFile) -> std::io::Result<PathBuf> {
        loop {
            let path = self.0.join(Timestamp::now().strftime(NAME).to_string());
            match file.persist_noclobber(&path) {
                Ok(_) => return Ok(path),
                Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
                Err(failed) => return Err(failed.error),
            }
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    fn remove_abandoned(&self) -> std::io::Result<()> {
        for path in self.files(|name| name.starts_with(UNFINISHED))? {
            let written = path.metadata().and_then(|file| file.modified());
            if written.is_ok_and(|at| at.elapsed().is_ok_and(|idle| idle > ABANDONED_AFTER)) {
                fs::remove_file(path).ok();
            }
        }
        Ok(())
    }

    fn files(&self, is_wanted: impl Fn(&str) -> bool) -> std::io::Result<Vec<PathBuf>> {
        let entries = fs::read_dir(self.0)?.collect::<Result<Vec<_>, _>>()?.into_iter();
        let wanted = entries.filter(|entry| entry.file_name().to_str().is_some_and(&is_wanted));
        Ok(wanted.map(|entry| entry.path()).collect())
    }
}

fn made_at(name: &str) -> Option<Timestamp> {
    Offset::UTC.to_timestamp(DateTime::strptime(NAME, name).ok()?).ok()
}

fn create(folder: &Path) -> std::io::Result<()> {
    if let Some(parent) = folder.parent().filter(|_| !folder.is_dir()) {
        create(parent)?;
        DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
        give_to_owner_of(parent, folder);
    }
    Ok(())
}

/// What `sudo tablekeep backup` makes must not lock the nightly backup out. Only root can give a
/// file away, and not in every container, so a refusal is no error.
fn give_to_owner_of(folder: &Path, new: &Path) {
    folder.metadata().and_then(|owner| lchown(new, Some(owner.uid()), Some(owner.gid()))).ok();
}
