//! What `doctor` finds in the database and among its backups.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use jiff::{SignedDuration, Timestamp};

use super::{Checklist, Finding};
use crate::cli::config::Settings;
use crate::cli::{database, print};
use crate::platform::db::Database;
use crate::platform::db::dump::DumpFolder;
use crate::platform::db::embedded::Cluster;
use crate::service::outbox::{self, Backlog};
use crate::service::server::{last_interaction, last_tick};

/// A tick or a message that is this late has stopped, and is not just slow.
const OVERDUE: Duration = Duration::from_secs(10 * 60);
/// Beyond this, a new connection and a reply's few round trips use up most of the time there is.
const SLOWEST_ROUND_TRIP: Duration = Duration::from_millis(100);
const ROUND_TRIPS_TIMED: usize = 5;
/// One night may be missed.
const OLDEST_BACKUP: SignedDuration = SignedDuration::from_hours(48);

pub(super) async fn examine(settings: &Settings, checklist: &mut Checklist) -> anyhow::Result<()> {
    let Ok(which) = settings.database_in_words() else {
        return print("- Database: not checked, for the settings above");
    };
    let database = match open(settings).await {
        Ok(database) => database,
        Err(error) => return checklist.add("Database", Err(error)),
    };
    checklist.add("Database", health(&database).await.map(|well| format!("{which} {well}")))?;
    let every = settings.tick_every().ok().flatten().unwrap_or_default();
    checklist.add("Tick", tick(&database, OVERDUE + every).await)?;
    checklist.add("Interactions", interactions(&database).await)?;
    checklist.add("Messages", messages(&database).await)
}

/// Only in the folder of the systemd timer, and only if that is there.
pub(super) fn examine_backups(
    settings: &Settings,
    checklist: &mut Checklist,
) -> anyhow::Result<()> {
    match settings.data_dir().map(|home| home.join("backups")) {
        Ok(folder) if folder.exists() => checklist.add("Backups", backups(&folder)),
        _ => Ok(()),
    }
}

async fn open(settings: &Settings) -> anyhow::Result<Database> {
    let (address, advice) = match settings.database_url()? {
        Some(address) => (address, "check DATABASE_URL, and that Postgres is running"),
        None => {
            let home = settings.data_dir()?;
            let address = Cluster::find(&home).with_context(|| {
                format!(
                    "no embedded Postgres is running in {}. Start `tablekeep serve`, and run this \
                     as the same user and with the same settings",
                    home.display()
                )
            })?;
            (address, "the embedded Postgres does not answer. Is its disk full?")
        }
    };
    let database = database::at(&address)?;
    database.ping().await.context(advice)?;
    database::ensure_migrated(&database).await?;
    Ok(database)
}

async fn health(database: &Database) -> Finding {
    database.try_writing().await.context("it takes no writes. Is its disk full?")?;
    // The quickest, since a busy machine slows some but only distance slows all.
    let mut quickest = Duration::MAX;
    for _ in 0..ROUND_TRIPS_TIMED {
        let sent = Instant::now();
        database.ping().await?;
        quickest = quickest.min(sent.elapsed());
    }
    let answers = format!("answers in {:.1} ms", quickest.as_secs_f64() * 1000.0);
    ensure!(quickest <= SLOWEST_ROUND_TRIP, "{answers}. Keep it in the same region as Tablekeep");
    Ok(format!("{answers}, takes writes, and its tables are up to date"))
}

/// A quiet hour is no failure.
async fn interactions(database: &Database) -> Finding {
    Ok(match last_interaction(&database.connect().await?).await? {
        Some(at) => format!("the last was answered {:#} ago", age_of(at)),
        None => "none in the last hour. Type /ping in Discord, and it should show here".into(),
    })
}

async fn tick(database: &Database, overdue: Duration) -> Finding {
    const ADVICE: &str = "Keep `tablekeep serve` running with TICK_EVERY, or have a cron call /tick \
                          with the TICK_SECRET";
    let last = last_tick(&database.connect().await?).await?;
    let age = age_of(last.with_context(|| format!("there has been none. {ADVICE}"))?);
    ensure!(age.unsigned_abs() < overdue, "the last was {age:#} ago. {ADVICE}");
    Ok(format!("the last was {age:#} ago"))
}

/// What was given up is listed but is no failure: most of it is closed DMs and deleted channels.
async fn messages(database: &Database) -> Finding {
    let db = database.connect().await?;
    let Backlog { waiting, oldest } = Backlog::read(&db).await?;
    if let Some(age) = oldest.map(age_of).filter(|age| age.unsigned_abs() > OVERDUE) {
        bail!(
            "{waiting} waiting, the oldest for {age:#}. The log says why, at \"a delivery failed\""
        );
    }
    let failures = outbox::recent_failures(&db).await?.into_iter();
    let lines =
        failures.map(|(lane, reason, count)| format!("\n{count} given up, {lane}: {reason}"));
    Ok(format!("{waiting} waiting{}", String::from_iter(lines)))
}

fn backups(folder: &Path) -> Finding {
    const ADVICE: &str = "The nightly backup must run, as an account that can write there. Under \
                          systemd, see `journalctl -u tablekeep-backup`";
    let (latest, folder) = (DumpFolder(folder).latest(), folder.display());
    let latest = latest.with_context(|| format!("cannot look into {folder}"))?;
    let age = age_of(latest.with_context(|| format!("there is none in {folder}. {ADVICE}"))?);
    ensure!(age <= OLDEST_BACKUP, "the last in {folder} was made {age:#} ago. {ADVICE}");
    Ok(format!("the last in {folder} was made {age:#} ago"))
}

fn age_of(moment: Timestamp) -> SignedDuration {
    SignedDuration::from_secs(Timestamp::now().duration_since(moment).as_secs().max(0))
}
