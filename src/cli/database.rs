//! The database, for subcommands that work whether the server is running or not.

use std::time::Duration;

use anyhow::ensure;
use tokio::sync::watch;

use super::config::{self, Settings};
use super::process;
use crate::platform::chance::SharedChance;
use crate::platform::clock::Clock;
use crate::platform::db::embedded::Cluster;
use crate::platform::db::{Address, Database};
use crate::service::unit_of_work::Resources;

const CONNECTION_WITHIN: Duration = Duration::from_secs(10);

/// What to do if there is no embedded database yet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfMissing {
    Create,
    Fail,
}

pub(super) fn at(address: &Address) -> anyhow::Result<Database> {
    Database::new(address, CONNECTION_WITHIN)
}

/// For a feature's work outside the server, which later delivers the messages that it leaves.
pub(super) fn resources(database: Database) -> Resources {
    let (clock, chance) = (Clock::system(), SharedChance::secure());
    Resources {
        database,
        clock,
        chance,
        wake: watch::Sender::new(()),
        command_ids: Default::default(),
    }
}

pub(super) async fn ensure_migrated(database: &Database) -> anyhow::Result<()> {
    ensure!(database.is_migrated().await?, "the tables are out of date. Start `tablekeep serve`");
    Ok(())
}

/// Does `work` on the database of the settings. An embedded one that is stopped runs meanwhile.
pub(super) fn with<T>(
    settings: &Settings,
    if_missing: IfMissing,
    work: impl AsyncFnOnce(Database) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let work_at = |address: Address| process::block_on(async { work(at(&address)?).await });
    if let Some(address) = settings.database_url()? {
        return work_at(address);
    }
    let home = settings.data_dir()?;
    if let Some(address) = Cluster::find(&home) {
        return work_at(address);
    }
    ensure!(
        Cluster::exists(&home)? || if_missing == IfMissing::Create,
        "there is no database in {}. Run this with the settings of `tablekeep serve`",
        home.display()
    );
    let cluster = Cluster::start(&home, &config::program_folders())?;
    work_at(cluster.address())
}
