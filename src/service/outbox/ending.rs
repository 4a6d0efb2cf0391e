//! Puts the result of an attempt on record, and tells the feature whose message it was.

use std::sync::Arc;

use jiff::Timestamp;
use tokio::time::sleep;

use super::delivery::{Done, Verdict, judge, pause_after};
use super::outgoing::{Action, Posted};
use super::queue::{self, Job};
use super::report::{DeliveryReport, DeliveryResult, Hook};
use super::worker::{Outbox, WAIT_FOR_THE_DATABASE};
use crate::platform::db::DbError;
use crate::platform::panics::catch_panic;
use crate::service::unit_of_work::UnitOfWork;

/// Until the result is on record the job's lane stands still, so it is worth waiting for.
const TRIES_AT_THE_DATABASE: usize = 30;
/// A hook that always fails must not keep its message alive.
const TRIES_AT_A_HOOK: usize = 3;

struct Attempted {
    verdict: Verdict,
    reason: Option<String>,
    pause_all_until: Option<Timestamp>,
}

impl Outbox {
    /// Returns how the job ended, if it did.
    pub(super) async fn deliver(self: Arc<Self>, job: Job) -> Option<DeliveryResult> {
        let (result, now) = (self.attempt(&job).await, self.resources.clock.now());
        let attempted = Attempted {
            reason: result.as_ref().err().map(|error| format!("{error:#}")),
            pause_all_until: result.as_ref().err().and_then(|error| pause_after(error, now)),
            verdict: result.map_or_else(|error| judge(&error, job.attempts, now), Verdict::Done),
        };
        if let Attempted {
            verdict: verdict @ (Verdict::Retry(_) | Verdict::GiveUp(_)),
            reason,
            ..
        } = &attempted
        {
            tracing::warn!(job = job.id, job.attempts, reason, ?verdict, "a delivery failed");
        }
        for _ in 0..TRIES_AT_THE_DATABASE {
            match self.record(&job, &attempted).await {
                Ok(result) => {
                    // The drain that began this may be over, and the lane has more to send.
                    self.resources.wake.send_replace(());
                    return result;
                }
                Err(error) => tracing::warn!(job = job.id, %error, "a delivery cannot be recorded"),
            }
            sleep(WAIT_FOR_THE_DATABASE).await;
        }
        None
    }

    async fn record(
        &self,
        job: &Job,
        attempted: &Attempted,
    ) -> Result<Option<DeliveryResult>, DbError> {
        let database = &self.resources.database;
        if let Some(until) = attempted.pause_all_until {
            let work = self.resources.begin();
            queue::pause(work.tx(), until);
            work.commit().await?;
        }
        match attempted.verdict {
            Verdict::Done(Done { result, shown }) => {
                return self.end(job, result, None, shown).await;
            }
            Verdict::GiveUp(why) => {
                let reason = format!("{why}: {}", attempted.reason.as_deref().unwrap_or_default());
                return self.end(job, DeliveryResult::Failed(why), Some(&reason), None).await;
            }
            Verdict::Wait(until) => job.put_back(&database.connect().await?, until, false).await?,
            Verdict::Retry(at) => job.put_back(&database.connect().await?, at, true).await?,
        }
        Ok(None)
    }

    async fn end(
        &self,
        job: &Job,
        result: DeliveryResult,
        failure: Option<&str>,
        shown: Option<Posted>,
    ) -> Result<Option<DeliveryResult>, DbError> {
        // The hook runs first: features lock their own rows before they touch the outbox.
        let work = self.begin_with_hook(job, result).await?.in_background(job.is_background);
        job.end(&work, failure, shown);
        match work.commit().await {
            Err(DbError::Conflict)
                if job.is_gone(&self.resources.database.connect().await?).await? =>
            {
                Ok(None)
            }
            committed => committed.map(|()| Some(result)),
        }
    }

    async fn begin_with_hook(
        &self,
        job: &Job,
        result: DeliveryResult,
    ) -> Result<UnitOfWork, DbError> {
        let Some((hook, report)) = self.report_on(job, result) else {
            return Ok(self.resources.begin());
        };
        for _ in 0..TRIES_AT_A_HOOK {
            let work = self.resources.begin();
            // Its writes are sent now, so that one that fails counts against the hook.
            let run = async {
                (hook.run)(&work, report).await?;
                Ok(work.tx().run_script("").await?)
            };
            let Err(error) = catch_panic(run).await else { return Ok(work) };
            let text = format!("{error:#}");
            if let Ok(passing @ (DbError::Away(_) | DbError::Busy | DbError::Conflict)) =
                error.downcast()
            {
                return Err(passing);
            }
            tracing::error!(hook.name, error = text, "a delivery hook failed");
            work.roll_back().await?;
        }
        Ok(self.resources.begin())
    }

    fn report_on(&self, job: &Job, result: DeliveryResult) -> Option<(&Hook, DeliveryReport)> {
        let outgoing = job.outgoing.as_ref()?;
        let tag = outgoing.tag.as_ref()?;
        let result = match (&outgoing.action, result) {
            (Action::OpenThread { .. }, DeliveryResult::Failed(_)) => DeliveryResult::NoThread,
            _ => result,
        };
        Some((
            self.hooks.iter().find(|hook| hook.name == tag.hook)?,
            DeliveryReport { key: tag.key, result },
        ))
    }
}
