//! `tablekeep backup`, and the one that `serve` takes by itself before an upgrade.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::config::{Flags, Settings};
use super::database::{self, IfMissing};
use super::{print, process};
use crate::platform::db::Database;
use crate::platform::db::dump::{DumpFolder, Pruned};

/// They hold what users have had deleted since, so they must not pile up.
const UPGRADES_KEPT: NonZeroUsize = NonZeroUsize::new(2).unwrap();

const AHEAD: &str = "this dump is dated in the future, and stays. Check the clock, or delete it";

#[derive(clap::Args)]
pub struct Args {
    /// Where the dated file goes. It is created if need be
    folder: PathBuf,
    /// Afterwards, delete all but the newest N dumps there
    #[arg(long, value_name = "N", value_parser = count)]
    keep: Option<NonZeroUsize>,
    #[command(flatten)]
    settings: Flags,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        ensure!(
            self.folder.is_dir() || !self.folder.exists(),
            "no backup was made. Name a folder, and not a file: a dump is named by its date"
        );
        let (settings, folder) = (Settings::load(&self.settings)?, DumpFolder(&self.folder));
        let file = database::with(&settings, IfMissing::Fail, async |database| {
            let stop = process::stop_on_signal()?;
            let Some(file) = stop.run_until_cancelled(folder.add(&database)).await else {
                bail!("it was interrupted");
            };
            file
        })
        .with_context(|| format!("no backup was made in {}", self.folder.display()))?;
        print(format!(
            "✓ Saved {} ({} kB)",
            file.display(),
            file.metadata()?.len().div_ceil(1000)
        ))?;
        if self.folder.extension().is_some_and(|it| it == "gz" || it == "dump") {
            print(format!("! {} is a folder. The dump is the file in it", self.folder.display()))?;
        }
        self.keep.map_or(Ok(()), |count| report(folder.keep(count, &file)?))
    }
}

pub(super) fn report(Pruned { deleted, ahead }: Pruned) -> anyhow::Result<()> {
    if deleted > 0 {
        print(format!("✓ Deleted the oldest {deleted}"))?;
    }
    ahead.iter().try_for_each(|file| print(format!("! {}: {AHEAD}", file.display())))
}

/// Dumps the embedded database in `home`, if this release is about to change its tables.
pub(super) async fn before_upgrade(database: &Database, home: &Path) -> anyhow::Result<()> {
    let schema = database.schema().await?;
    if schema.is_empty() || schema.is_current() {
        return Ok(());
    }
    let path = home.join("before-upgrade");
    let folder = DumpFolder(&path);
    let file = folder.add(database).await.with_context(|| {
        format!("the database was not upgraded, since no dump could be made in {}", path.display())
    })?;
    tracing::info!(file = %file.display(), "saved the database before its upgrade");
    for file in folder.keep(UPGRADES_KEPT, &file)?.ahead {
        tracing::warn!(file = %file.display(), "{AHEAD}");
    }
    Ok(())
}

fn count(text: &str) -> anyhow::Result<NonZeroUsize> {
    text.parse().ok().context("keep at least 1, the dump that this makes")
}
