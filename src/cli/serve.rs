//! `tablekeep serve`.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Context;

use super::{backup, database, discord, process, registration};
use crate::app::{self, App, Wiring};
use crate::cli::config::{self, Flags, Settings};
use crate::platform::chance::SharedChance;
use crate::platform::clock::Clock;
use crate::platform::db::Address;
use crate::platform::db::embedded::Cluster;
use crate::platform::discord::Credentials;
use crate::platform::discord::id::ApplicationId;
use crate::platform::discord::rest::Rest;
use crate::service::deadlines::Deadlines;

/// A host who gives all credentials wants a start that makes no call to Discord.
const START_IS_OVER_AFTER: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    settings: Flags,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let settings = Settings::load(&self.settings)?;
        process::start_log(&settings)?;
        tracing::info!("Tablekeep {}", env!("CARGO_PKG_VERSION"));
        settings.misspellings().iter().for_each(|warning| tracing::warn!("{warning}"));
        let address = SocketAddr::new(settings.host()?, settings.port()?);
        let (tick_secret, tick_every) = (settings.tick_secret()?, settings.tick_every()?);
        let (database, pool) = (settings.database_url()?, settings.database_pool()?);
        let (reply_via, (discord, quiet_for)) = (settings.reply_via()?, credentials(&settings)?);
        let offered = settings.discord_commands()?;
        let check =
            check_commands(discord::client(&settings)?, discord.application, offered, quiet_for);
        if tick_every.is_none() && tick_secret.is_none() {
            tracing::warn!("TICK_EVERY is off and there is no TICK_SECRET, so nothing can tick");
        }
        let serve = |database: Address| {
            process::block_on(async {
                let wiring = Wiring {
                    features: app::features_with(offered),
                    database: pool.into_iter().fold(database, Address::with_pool),
                    discord,
                    tick_secret,
                    reply_via,
                    clock: Clock::system(),
                    chance: SharedChance::secure(),
                    deadlines: Deadlines::default(),
                };
                let app =
                    App::new(wiring).await.context("cannot use the database (DATABASE_URL)")?;
                let (listener, stop) =
                    (process::listen(address).await?, process::stop_on_signal()?);
                tracing::info!("listening on http://{}", listener.local_addr()?);
                tokio::spawn(check);
                Ok(app.serve(listener, tick_every, stop).await?)
            })
        };
        if let Some(database) = database {
            return serve(database);
        }
        let home = settings.data_dir()?;
        let cluster = Cluster::start(&home, &config::program_folders())?;
        tracing::info!(data = %home.display(), url = cluster.url(), "using the embedded Postgres");
        let database = cluster.address();
        process::block_on(async {
            backup::before_upgrade(&database::at(&database)?, &home).await
        })?;
        process::while_tending(cluster, || serve(database))
    }
}

/// Asks Discord only for what the settings leave out. Also says for how long to ask it nothing else.
fn credentials(settings: &Settings) -> anyhow::Result<(Credentials, Duration)> {
    let (api_url, token) = (settings.discord_api_url()?, settings.discord_token()?);
    let (application, public_key, quiet_for) =
        match (settings.discord_application_id()?, settings.discord_public_key()?) {
            (Some(application), Some(public_key)) => (application, public_key, START_IS_OVER_AFTER),
            _ => {
                let app =
                    process::block_on(discord::application(&discord::client(settings)?, settings))
                        .context("cannot fetch DISCORD_APPLICATION_ID and DISCORD_PUBLIC_KEY")?;
                (app.id, config::public_key(&app.verify_key)?, Duration::ZERO)
            }
        };
    Ok((Credentials { api_url, token, application, public_key }, quiet_for))
}

/// After an upgrade, players see no new command until the host has run `setup`.
async fn check_commands(rest: Rest, app: ApplicationId, offered: app::Offered, after: Duration) {
    tokio::time::sleep(after).await;
    let warm = rest.clone();
    tokio::task::spawn_blocking(move || warm.warm_up()).await.ok();
    match registration::check(&rest, app, (offered, None)).await {
        Ok(_) => tracing::info!("the commands at Discord are up to date"),
        Err(error) => tracing::warn!(error = format!("{error:#}"), "the commands need a look"),
    }
}
