//! The outbox as its host sees it, and the expiry of what it keeps.

use jiff::{SignedDuration, Timestamp};

use super::outgoing::{Recipient, follow_up_lane, reply_lane};
use crate::platform::db::{Connection, DbError};
use crate::platform::discord::id::UserId;
use crate::service::unit_of_work::UnitOfWork;

const FAILURES_KEPT_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);

pub struct Backlog {
    pub waiting: i64,
    pub oldest: Option<Timestamp>,
}

impl Backlog {
    pub async fn read(db: &Connection) -> Result<Self, DbError> {
        let row = db.query_one("SELECT count(*), min(created_at) FROM outbox", &[]).await?;
        Ok(Self { waiting: row.get(0), oldest: row.get(1) })
    }

    /// Whether a message is due or has been tried. One that only waits for its time is neither.
    pub async fn is_being_worked_off(db: &Connection, now: Timestamp) -> Result<bool, DbError> {
        let sql = "SELECT EXISTS (SELECT FROM outbox WHERE due_at <= $1 OR attempts > 0)";
        Ok(db.query_one(sql, &[&now]).await?.get(0))
    }
}

/// The lanes in which messages were given up lately, each with its reason and count.
pub async fn recent_failures(db: &Connection) -> Result<Vec<(String, String, i64)>, DbError> {
    let sql = "SELECT lane, reason, count(*) FROM outbox_failures
        GROUP BY lane, reason ORDER BY max(failed_at) DESC LIMIT 10";
    Ok(db.query(sql, &[]).await?.iter().map(|row| (row.get(0), row.get(1), row.get(2))).collect())
}

pub async fn expire(work: &UnitOfWork) -> anyhow::Result<u64> {
    const FAILURES: &str = "DELETE FROM outbox_failures WHERE failed_at < $1";
    const LIVE_MESSAGES: &str = "DELETE FROM live_messages WHERE id = ANY (ARRAY (
        SELECT id FROM live_messages AS live WHERE expires_at < $1
            AND NOT EXISTS (SELECT FROM outbox WHERE live_id = live.id)
        LIMIT 1000 FOR UPDATE SKIP LOCKED))";
    let failures = work.tx().execute(FAILURES, &[&(work.now() - FAILURES_KEPT_FOR)]).await?;
    Ok(failures + work.tx().execute(LIVE_MESSAGES, &[&work.now()]).await?)
}

/// Drops what is addressed to a user.
pub async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    let sql = "WITH waiting AS (DELETE FROM outbox WHERE lane = ANY ($1))
        DELETE FROM outbox_failures WHERE lane = ANY ($1)";
    work.tx()
        .write(sql, &[&vec![Recipient::User(user).lane(), reply_lane(user), follow_up_lane(user)]]);
    let sql = "WITH gone AS (DELETE FROM live_messages WHERE place = $1 RETURNING id)
        DELETE FROM outbox WHERE live_id IN (TABLE gone)";
    work.tx().write(sql, &[&Recipient::User(user).lane()]);
    Ok(())
}
