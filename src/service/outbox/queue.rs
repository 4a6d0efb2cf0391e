//! Claims jobs with a lease, and records how they ended.

use std::time::Duration;

use futures_util::future::try_join_all;
use jiff::{SignedDuration, Timestamp};

use super::live::{Change, EndedJob, lock_lane};
use super::outgoing::{Outgoing, Posted};
use crate::platform::db::{Connection, DbError, Document, Row, Transaction};
use crate::service::unit_of_work::UnitOfWork;

/// A job whose worker has died comes back after this.
pub(super) const LEASE: SignedDuration = SignedDuration::from_secs(60);
/// How many jobs may start at once after a lull.
const BURST: u32 = 5;

pub(super) struct Job {
    pub id: i64,
    lane: String,
    /// No tap waits for it.
    pub is_background: bool,
    /// This one included.
    pub attempts: i32,
    /// It has failed before, or the one before it in its lane has.
    pub is_retry: bool,
    /// `None` if it was written by a later release, which may yet deliver it.
    pub outgoing: Option<Outgoing>,
    /// What it is to show, if it is the job of a live message.
    pub change: Option<Change>,
}

/// How many jobs a worker can take on.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub jobs: usize,
    /// How many of those may be retries.
    pub retries: usize,
}

/// The state of the queue, locked against other workers.
pub(super) struct Queue {
    /// When the head of any lane is due that there is room for.
    pub due_at: Option<Timestamp>,
    /// When the global rate limit allows a request.
    pub turn_at: Timestamp,
}

impl Queue {
    pub(super) async fn lock(work: &UnitOfWork, room: Room) -> Result<Self, DbError> {
        const LOCK: &str = "SELECT next_request_at, (
                SELECT min((SELECT min(due_at) FROM outbox WHERE is_head
                    AND (attempts > 0 OR follows_failure) = is_retry AND is_background = is_of_a_tick))
                FROM (VALUES (false), ($1)) AS tries (is_retry), (VALUES (false), (true)) AS causes (is_of_a_tick))
            FROM outbox_pace FOR UPDATE";
        let row = work.tx().query_one(LOCK, &[&(room.retries > 0)]).await?;
        Ok(Self { turn_at: row.get(0), due_at: row.get(1) })
    }

    /// Leases the heads of lanes, as far as the global rate limit allows. Answers to taps come first,
    /// and lanes that are failing last. It reads nothing of what waits behind the heads, or is not due.
    pub(super) async fn claim(
        &self,
        work: &UnitOfWork,
        room: Room,
        spacing: Duration,
    ) -> Result<Vec<Job>, DbError> {
        const CLAIM: &str = "WITH answers AS (
                SELECT id FROM outbox WHERE is_head AND (attempts > 0 OR follows_failure) = false
                AND is_background = false AND due_at <= $1 ORDER BY due_at, id LIMIT $3 FOR UPDATE SKIP LOCKED
            ), background AS (
                SELECT id FROM outbox WHERE is_head AND (attempts > 0 OR follows_failure) = false
                AND is_background = true AND due_at <= $1 ORDER BY due_at, id
                LIMIT $3 - (SELECT count(*) FROM answers) FOR UPDATE SKIP LOCKED
            ), first_tries AS (TABLE answers UNION ALL TABLE background
            ), retries AS (
                SELECT id FROM outbox WHERE is_head AND (attempts > 0 OR follows_failure) = true
                AND is_background = ANY ('{false,true}') AND due_at <= $1 ORDER BY is_background, due_at, id
                LIMIT least($4, $3 - (SELECT count(*) FROM first_tries)) FOR UPDATE SKIP LOCKED
            )
            UPDATE outbox SET due_at = $2, attempts = attempts + 1
            WHERE id = ANY (ARRAY (TABLE first_tries UNION ALL TABLE retries))
            RETURNING id, lane, is_background, attempts, job, live_id, attempts > 1 OR follows_failure AS is_retry,
                (SELECT max(id) FROM outbox AS later WHERE later.lane = outbox.lane) > id AS has_more";
        let (tx, now) = (work.tx(), work.now());
        let first_turn = self.turn_at.max(now - spacing * (BURST - 1));
        let turns =
            (0..room.jobs as u32).take_while(|turn| first_turn + spacing * *turn <= now).count();
        if turns == 0 || self.due_at.is_none_or(|due| due > now) {
            return Ok(Vec::new());
        }
        let rows = tx
            .query(CLAIM, &[&now, &(now + LEASE), &(turns as i64), &(room.retries as i64)])
            .await?;
        let jobs = try_join_all(rows.iter().map(|row| claimed(tx, row))).await?;
        let cost: u32 = jobs.iter().flat_map(|job| &job.outgoing).map(Outgoing::cost).sum();
        if cost > 0 {
            pause(tx, first_turn + spacing * cost);
        }
        Ok(jobs)
    }
}

async fn claimed(tx: &Transaction, row: &Row) -> Result<Job, DbError> {
    let (id, attempts, is_retry) = (row.get("id"), row.get("attempts"), row.get("is_retry"));
    let mut job = Job {
        id,
        lane: row.get("lane"),
        is_background: row.get("is_background"),
        attempts,
        is_retry,
        outgoing: read(row),
        change: None,
    };
    if let Some(live_id) = row.get("live_id") {
        job.change = Change::read(tx, live_id).await?;
    }
    // A message that was tried may have arrived. Its nonce would then swallow whatever it gained.
    if job.attempts == 1 && row.get("has_more") {
        gather_lines(tx, &mut job).await?;
    }
    Ok(job)
}

/// Holds back the jobs of all replicas.
pub(super) fn pause(tx: &Transaction, until: Timestamp) {
    let sql = "UPDATE outbox_pace SET next_request_at = greatest(next_request_at, $1)";
    tx.write(sql, &[&until]);
}

impl Job {
    /// Does nothing if the lease has run out and another worker has the job.
    pub(super) async fn put_back(
        &self,
        db: &Connection,
        until: Timestamp,
        was_tried: bool,
    ) -> Result<(), DbError> {
        let sql = "UPDATE outbox SET due_at = $3, attempts = $4 WHERE id = $1 AND attempts = $2";
        let attempts = self.attempts - i32::from(!was_tried);
        db.execute(sql, &[&self.id, &self.attempts, &until, &attempts]).await.map(drop)
    }

    /// Removes the job and notes why it failed, if it did. It goes out with the commit, so the lane
    /// is not locked for a round trip. If the job is gone already, the commit ends in a conflict.
    pub(super) fn end(&self, work: &UnitOfWork, failure: Option<&str>, shown: Option<Posted>) {
        const END: &str = "WITH ended AS (DELETE FROM outbox WHERE id = $1 RETURNING id, lane),
            noted AS (INSERT INTO outbox_failures (id, lane, reason, failed_at)
                      SELECT id, lane, $2, $3 FROM ended WHERE $2::text IS NOT NULL)
            SELECT raise_conflict() WHERE NOT EXISTS (SELECT FROM ended)";
        const DEMOTE: &str = "UPDATE outbox SET follows_failure = true
            WHERE id = (SELECT min(id) FROM outbox WHERE lane = $1)";
        if let Some(outgoing) = self.outgoing.as_ref().filter(|_| self.change.is_some()) {
            // A pin may follow in the channel's lane, which features lock before a live message's own.
            lock_lane(work.tx(), &outgoing.lane());
        }
        work.tx().write(END, &[&self.id, &failure, &work.now()]);
        if let (Some(change), Some(outgoing)) = (&self.change, &self.outgoing) {
            let was_tried_before = self.attempts > 1;
            change.finish(work, EndedJob { outgoing, lane: &self.lane, was_tried_before }, shown);
        }
        if failure.is_some() {
            work.tx().write(DEMOTE, &[&self.lane]);
        }
    }

    pub(super) async fn is_gone(&self, db: &Connection) -> Result<bool, DbError> {
        Ok(db.query("SELECT FROM outbox WHERE id = $1", &[&self.id]).await?.is_empty())
    }
}

async fn gather_lines(tx: &Transaction, job: &mut Job) -> Result<(), DbError> {
    const FOLLOWING: &str = "SELECT id, job, attempts FROM outbox WHERE lane = $1 AND id > $2
        ORDER BY id LIMIT 100";
    const MERGE: &str = "WITH absorbed AS (DELETE FROM outbox WHERE id = ANY ($3))
        UPDATE outbox SET job = $2 WHERE id = $1";
    let Some(outgoing) = job.outgoing.as_mut().filter(|it| it.is_line()) else { return Ok(()) };
    let following = tx.query(FOLLOWING, &[&job.lane, &job.id]).await?;
    let absorbed = following.iter().take_while(|row| {
        row.get::<_, i32>("attempts") == 0 && read(row).is_some_and(|next| outgoing.absorb(&next))
    });
    let absorbed: Vec<i64> = absorbed.map(|row| row.get("id")).collect();
    if !absorbed.is_empty() {
        tx.write(MERGE, &[&job.id, &outgoing.to_stored(), &absorbed]);
    }
    Ok(())
}

fn read(row: &Row) -> Option<Outgoing> {
    Outgoing::from_stored(row.try_get("job").ok()?).ok()
}
