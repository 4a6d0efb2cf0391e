//! `tablekeep restore`.

use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::config::{Flags, Settings};
use super::database::{self, IfMissing};
use super::{backup, confirm, print};
use crate::features::gm;
use crate::platform::db::Database;
use crate::platform::db::dump::{Dump, DumpFolder, Upgrade};
use crate::platform::db::embedded::Cluster;
use crate::service::unit_of_work::UnitOfWork;

/// Whoever looks for the right dump may try several before they want to go back.
const REPLACED_KEPT: NonZeroUsize = NonZeroUsize::new(5).unwrap();

#[derive(clap::Args)]
pub struct Args {
    /// A dump that `tablekeep backup` wrote
    file: PathBuf,
    /// Do not ask first
    #[arg(long, short)]
    yes: bool,
    /// Leave the tables of an earlier release as they were, in order to go back to it
    #[arg(long)]
    no_upgrade: bool,
    #[command(flatten)]
    settings: Flags,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (settings, name) = (Settings::load(&self.settings)?, self.file.display());
        let dump = Dump::open(&self.file)
            .with_context(|| format!("nothing was changed, since {name} cannot be used"))?;
        let (made_at, target) =
            (dump.made_at().strftime("%F %R UTC"), settings.database_in_words()?);
        let home = settings.database_url()?.is_none().then(|| settings.data_dir()).transpose()?;
        let is_new = home.as_deref().map(Cluster::exists).transpose()? == Some(false);
        if !self.yes {
            confirm(match is_new {
                true => format!(
                    "This creates {target}, where there is none, from the dump of {made_at}."
                ),
                false => format!(
                    "This replaces all that Tablekeep stores in {target} with the dump of {made_at}.\n\
                     What has happened since is lost, and what users have had deleted since comes back."
                ),
            })?;
        }
        let upgrade = if self.no_upgrade { Upgrade::No } else { Upgrade::AtOnce };
        let replaced = home.filter(|_| !is_new).map(|home| home.join("before-restore"));
        let (saved, seals) = database::with(&settings, IfMissing::Create, async |database| {
            let saved = match &replaced {
                Some(folder) => save_what_is_replaced(&database, folder).await?,
                None => None,
            };
            let (work, seals) = restore(database, &dump, upgrade).await.inspect_err(|_| {
                // Nothing is replaced, and such dumps would push out those that can undo a restore.
                saved.iter().for_each(|file| drop(fs::remove_file(file)));
            })?;
            if let Some(file) = &saved {
                print(format!(
                    "✓ Saved what is replaced. To undo this, restore {}",
                    file.display()
                ))?;
            }
            work.commit().await?;
            Ok((saved, seals))
        })
        .context("the restore failed")?;
        print(match is_new {
            true => format!("✓ Created {target}, where there was none, from the dump of {made_at}"),
            false => format!("✓ Restored the dump of {made_at} into {target}"),
        })?;
        match (dump.is_older(), upgrade) {
            (false, _) => {}
            (true, Upgrade::AtOnce) => print(
                "✓ Upgraded its tables. To go back to the earlier release, restore with --no-upgrade",
            )?,
            (true, Upgrade::No) => print("✓ Its tables are the earlier release's. Start that now")?,
        }
        if seals > 0 {
            print(format!("✓ Ended the running seals ({seals}). Their tables get the proofs"))?;
        }
        print("! What users have had deleted since then is back. Ask them to use /forget again")?;
        match replaced.zip(saved) {
            Some((folder, file)) => backup::report(DumpFolder(&folder).keep(REPLACED_KEPT, &file)?),
            None => Ok(()),
        }
    }
}

/// A database that cannot be dumped needs its restore all the more, so that is only reported.
async fn save_what_is_replaced(
    database: &Database,
    folder: &Path,
) -> anyhow::Result<Option<PathBuf>> {
    let saved = DumpFolder(folder).add(database).await;
    if let Err(error) = &saved {
        print(format!("! What is replaced could not be saved first: {error:#}"))?;
    }
    Ok(saved.ok())
}

/// Returns the work to commit, and how many seals it ends. So no roll can come between the two.
async fn restore(
    database: Database,
    dump: &Dump,
    upgrade: Upgrade,
) -> anyhow::Result<(UnitOfWork, usize)> {
    let transaction = database.restore(dump, upgrade).await?;
    let resources = database::resources(database);
    let work = resources.adopt(transaction, resources.chance.clone(), true);
    let has_todays_tables = upgrade == Upgrade::AtOnce || !dump.is_older();
    let seals = if has_todays_tables { gm::end_restored_seals(&work).await? } else { 0 };
    Ok((work, seals))
}
