//! The list of features, and the wiring that makes a service of them.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::features::{
    basics, battle, check, clocks, first_steps, foes, gm, group_roll, influence, initiative,
    macros, odds, party, recap, roll, seal, settings, sheet,
};
use crate::platform::chance::SharedChance;
use crate::platform::clock::Clock;
use crate::platform::db::{Address, Database};
use crate::platform::discord::Credentials;
use crate::platform::discord::response::ReplyVia;
use crate::platform::discord::rest::Rest;
use crate::service::cpu_queue::CpuQueue;
use crate::service::deadlines::Deadlines;
use crate::service::dispatch::{Catalogue, Dispatcher, Feature};
use crate::service::metrics::Metrics;
use crate::service::outbox::{Outbox, StoredFiles};
use crate::service::server;
use crate::service::server::{Server, Ticker};
use crate::service::unit_of_work::Resources;

/// For requests, and again for deliveries. Container hosts kill after ten seconds.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(4);

/// Which commands a host offers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Offered {
    #[default]
    All,
    Tabletop,
    Battle,
}

/// Everything the app can do.
pub fn features() -> Vec<Feature> {
    features_with(Offered::All)
}

/// In the order in which `/help` lists them.
pub fn features_with(offered: Offered) -> Vec<Feature> {
    let tabletop = [
        roll::feature(),
        macros::feature(),
        check::feature(),
        odds::feature(),
        sheet::feature(),
        gm::feature(),
        party::feature(),
        group_roll::feature(),
        seal::feature(),
        recap::feature(),
        influence::feature(),
        initiative::feature(),
        foes::feature(),
        clocks::feature(),
    ];
    let (settings, battle) = (settings::feature(), battle::feature());
    let mut features = match offered {
        Offered::Battle => Vec::from(tabletop.map(Feature::unlisted)),
        Offered::All | Offered::Tabletop => Vec::from(tabletop),
    };
    features.extend(match offered {
        Offered::All => vec![first_steps::feature(), settings, battle],
        Offered::Tabletop => vec![first_steps::feature(), settings, battle.unlisted()],
        Offered::Battle => vec![settings.under(basics::OVERVIEW), battle],
    });
    features.push(basics::feature(&features));
    features
}

/// What the service needs from the world around it.
pub struct Wiring {
    pub features: Vec<Feature>,
    pub database: Address,
    pub discord: Credentials,
    pub tick_secret: Option<String>,
    pub reply_via: ReplyVia,
    pub clock: Clock,
    pub chance: SharedChance,
    pub deadlines: Deadlines,
}

/// One replica of the service.
#[derive(Clone)]
pub struct App {
    pub router: Router,
    pub resources: Resources,
    outbox: Arc<Outbox>,
    ticker: Arc<Ticker>,
    deadlines: Deadlines,
}

impl App {
    /// Connects to the database and migrates it. Nothing runs until [`Self::serve`].
    pub async fn new(wiring: Wiring) -> anyhow::Result<Self> {
        let Wiring {
            features,
            database,
            discord,
            tick_secret,
            reply_via,
            clock,
            chance,
            deadlines,
        } = wiring;
        let database = Database::new(&database, deadlines.connection_within)?;
        database.migrate().await?;
        let rest =
            Rest::new(&discord.api_url, &discord.token, deadlines.discord_within, clock.clone());
        let resources = Resources {
            database,
            clock,
            chance,
            wake: watch::Sender::new(()),
            command_ids: Default::default(),
        };
        let catalogue = Catalogue::new(features);
        let cpu_queue = Arc::new(CpuQueue::new(catalogue.painters.clone()));
        let outbox = Arc::new(Outbox {
            resources: resources.clone(),
            rest: rest.clone(),
            application: discord.application,
            cpu_queue: cpu_queue.clone(),
            stored_files: StoredFiles::new(catalogue.file_loaders.clone()),
            hooks: catalogue.hooks.clone(),
            request_spacing: deadlines.request_spacing,
            deliveries: TaskTracker::new(),
            dm_channels: Mutex::default(),
        });
        let (catalogue, metrics) = (Arc::new(catalogue), Arc::new(Metrics::default()));
        let ticker = Arc::new(Ticker {
            catalogue: catalogue.clone(),
            resources: resources.clone(),
            outbox: outbox.clone(),
            budget: deadlines.tick_budget,
        });
        let server = Server {
            public_key: discord.public_key,
            tick_secret,
            ticker: ticker.clone(),
            resources: resources.clone(),
            metrics: metrics.clone(),
            deadlines,
            large_bodies: Default::default(),
            writable_at: Default::default(),
            stale_logged_at: Default::default(),
            reply_via,
            dispatcher: Dispatcher::new(
                catalogue,
                resources.clone(),
                cpu_queue,
                rest,
                metrics,
                deadlines,
            ),
        };
        Ok(Self { router: server.router(), resources, outbox, ticker, deadlines })
    }

    /// Serves the router and runs the outbox's worker and the timer. After `stop`, it finishes the
    /// requests and deliveries that are in progress.
    pub async fn serve(
        self,
        listener: TcpListener,
        tick_every: Option<Duration>,
        stop: CancellationToken,
    ) -> std::io::Result<()> {
        let rest = self.outbox.rest.clone();
        tokio::task::spawn_blocking(move || rest.warm_up());
        let mut background = JoinSet::new();
        background.spawn(self.outbox.clone().run());
        let command_ids = self.resources.command_ids.clone();
        background
            .spawn(command_ids.keep_learning(self.outbox.rest.clone(), self.outbox.application));
        if let Some(every) = tick_every {
            background.spawn(self.ticker.run(every));
        }
        let serving = server::serve(listener, self.router, self.deadlines, stop.clone());
        let overdue = async {
            stop.cancelled().await;
            tokio::time::sleep(SHUTDOWN_GRACE).await;
        };
        tokio::select! {
            () = serving => {}
            () = overdue => {}
            // None ever returns. A process that ends gets restarted, and one that limps does not.
            Some(Err(panic)) = background.join_next() => return Err(panic.into()),
        }
        background.shutdown().await;
        self.outbox.deliveries.close();
        timeout(SHUTDOWN_GRACE, self.outbox.deliveries.wait()).await.ok();
        Ok(())
    }

    /// Does once what [`Self::serve`] does now and then.
    #[cfg(feature = "test-support")]
    pub async fn learn_command_ids(&self) -> anyhow::Result<()> {
        Ok(self.resources.command_ids.learn(&self.outbox.rest, self.outbox.application).await?)
    }

    /// Does once what the outbox's worker does all the time.
    #[cfg(feature = "test-support")]
    pub async fn drain_outbox(&self) -> anyhow::Result<crate::service::outbox::Drained> {
        Ok(self.outbox.drain(tokio::time::Instant::now() + self.ticker.budget).await?)
    }
}
