//! Keeps deliveries going, each lane at its own speed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use jiff::Timestamp;
use serde::Serialize;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::task::TaskTracker;

use super::queue::{Job, Queue, Room};
use super::report::{DeliveryResult, Hook};
use super::stored_files::StoredFiles;
use crate::platform::db::DbError;
use crate::platform::discord::id::{ApplicationId, ChannelId, UserId};
use crate::platform::discord::rest::Rest;
use crate::service::cpu_queue::CpuQueue;
use crate::service::unit_of_work::Resources;

/// A lane that hangs takes one of these, and holds up no other.
const DELIVERIES_AT_ONCE: usize = 64;
/// Failing lanes may well hang, so they leave the other half to the rest.
const RETRIES_AT_ONCE: usize = DELIVERIES_AT_ONCE / 2;
/// A drain sits out a wait for the global rate limit if it is no longer than this.
const SHORT_WAIT: Duration = Duration::from_millis(500);
const SHORTEST_WAIT: Duration = Duration::from_millis(10);
pub(super) const WAIT_FOR_THE_DATABASE: Duration = Duration::from_secs(1);
const A_LONG_TIME: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Outbox {
    pub resources: Resources,
    pub rest: Rest,
    pub application: ApplicationId,
    pub cpu_queue: Arc<CpuQueue>,
    pub stored_files: StoredFiles,
    pub hooks: Arc<[Hook]>,
    pub request_spacing: Duration,
    /// Deliveries in progress, for which a shutdown waits.
    pub deliveries: TaskTracker,
    /// Spares Discord the opening of a DM that has just worked.
    pub dm_channels: Mutex<HashMap<UserId, ChannelId>>,
}

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Drained {
    pub delivered: u64,
    pub undeliverable: u64,
    /// How long until there is more to do, if anything is left.
    #[serde(skip)]
    next_in: Option<Duration>,
}

impl Drained {
    pub fn has_more(&self) -> bool {
        self.next_in.is_some()
    }
}

impl Outbox {
    /// Delivers messages as they are committed and as they fall due. It does not poll: what another
    /// replica leaves behind is found by the next message or the next tick.
    pub async fn run(self: Arc<Self>) {
        let mut wake = self.resources.wake.subscribe();
        loop {
            let wait = match self.drain(Instant::now() + A_LONG_TIME).await {
                Ok(drained) => drained.next_in.unwrap_or(A_LONG_TIME),
                Err(error) => {
                    tracing::warn!(%error, "the outbox cannot be read");
                    WAIT_FOR_THE_DATABASE
                }
            };
            tokio::select! {
                _ = wake.changed() => {}
                () = sleep(wait) => {}
            }
        }
    }

    /// Delivers until nothing is due. Deliveries in progress at the deadline go on by themselves.
    pub async fn drain(self: &Arc<Self>, deadline: Instant) -> Result<Drained, DbError> {
        let mut wake = self.resources.wake.subscribe();
        let (mut in_progress, mut drained) = (FuturesUnordered::new(), Drained::default());
        let mut retries = 0;
        loop {
            wake.mark_unchanged();
            let (jobs, lull) = match DELIVERIES_AT_ONCE - in_progress.len() {
                0 => (Vec::new(), Lull::default()),
                jobs => self.claim(Room { jobs, retries: RETRIES_AT_ONCE - retries }).await?,
            };
            let Lull { wait, is_only_paced } = lull;
            retries += jobs.iter().filter(|job| job.is_retry).count();
            let deliver = |job: Job| {
                let is_retry = job.is_retry;
                self.deliveries.spawn(self.clone().deliver(job)).map(move |ended| (is_retry, ended))
            };
            in_progress.extend(jobs.into_iter().map(deliver));
            drained.next_in = wait;
            if in_progress.is_empty() && !(is_only_paced && wait <= Some(SHORT_WAIT)) {
                return Ok(drained);
            }
            tokio::select! {
                biased;
                () = sleep_until(deadline) => return Ok(drained),
                Some((is_retry, ended)) = in_progress.next() => {
                    retries -= usize::from(is_retry);
                    match ended {
                        Ok(Some(DeliveryResult::Failed(_))) => drained.undeliverable += 1,
                        Ok(Some(_)) => drained.delivered += 1,
                        Ok(None) | Err(_) => {}
                    }
                }
                // A new message would have to wait for the same turn.
                _ = wake.changed(), if !is_only_paced => {}
                () = sleep(wait.unwrap_or(A_LONG_TIME).max(SHORTEST_WAIT)) => {}
            }
        }
    }

    async fn claim(&self, room: Room) -> Result<(Vec<Job>, Lull), DbError> {
        let work = self.resources.begin();
        let (now, queue) = (work.now(), Queue::lock(&work, room).await?);
        let jobs = queue.claim(&work, room, self.request_spacing).await?;
        if !jobs.is_empty() {
            work.commit().await?;
            return Ok((jobs, Lull { wait: Some(self.request_spacing), is_only_paced: true }));
        }
        work.roll_back().await?;
        let until = |moment: Timestamp| now.duration_until(moment).try_into().unwrap_or_default();
        let wait = queue.due_at.map(|due| until(due.max(queue.turn_at)));
        Ok((jobs, Lull { wait, is_only_paced: queue.due_at.is_some_and(|due| due <= now) }))
    }
}

/// The time until the next claim is worth making.
#[derive(Default)]
struct Lull {
    wait: Option<Duration>,
    /// A job may be due, and wait only for its turn under the global rate limit.
    is_only_paced: bool,
}
