//! `tablekeep forget` and `tablekeep export`, for a request that reaches the host by mail.

use anyhow::ensure;

use super::config::{Flags, Settings};
use super::database::{self, IfMissing};
use super::print;
use crate::app;
use crate::platform::discord::id::UserId;
use crate::service::dispatch::Catalogue;
use crate::service::unit_of_work::UnitOfWork;

/// Discord's ids have at least 17 digits. A smaller one is a slip, and 0 stands for nobody.
const SMALLEST_ID: u64 = 10_u64.pow(16);

#[derive(clap::Args)]
pub struct Args {
    /// Their id in Discord: with Developer Mode on, right-click them and choose Copy User ID
    #[arg(value_parser = user_id)]
    user_id: UserId,
    #[command(flatten)]
    settings: Flags,
}

impl Args {
    pub fn forget(self) -> anyhow::Result<()> {
        let (settings, user) = (Settings::load(&self.settings)?, self.user_id);
        let user_data = Catalogue::new(app::features()).user_data;
        let was_known = commit(&settings, async |work| {
            user_data.forget(work, user).await?;
            Ok(work.tx().has_touched_a_row().await?)
        })?;
        if !was_known {
            let database = settings.database_in_words()?;
            return print(format!("! Nothing was stored about {user} in {database}. Check the id"));
        }
        print(format!("✓ Nothing is stored about {user} any more, but in backups"))
    }

    pub fn export(self) -> anyhow::Result<()> {
        let settings = Settings::load(&self.settings)?;
        let user_data = Catalogue::new(app::features()).user_data;
        print(commit(&settings, async |work| user_data.copy(work, self.user_id).await)?.trim_end())
    }
}

fn commit<T>(
    settings: &Settings,
    job: impl AsyncFnOnce(&UnitOfWork) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    database::with(settings, IfMissing::Fail, async |database| {
        database::ensure_migrated(&database).await?;
        let work = database::resources(database).begin();
        let result = job(&work).await?;
        work.commit().await?;
        Ok(result)
    })
}

fn user_id(text: &str) -> anyhow::Result<UserId> {
    let id = text.trim().trim_start_matches("<@").trim_end_matches('>').parse().unwrap_or(0);
    ensure!(id >= SMALLEST_ID, "a user's id is a number of 17 to 20 digits, and not their name");
    Ok(UserId(id))
}
