//! A table's log: every whisper, and how its delivery ended.

use jiff::Timestamp;

use crate::features::gm::rules::TableId;
use crate::platform::db::{DbError, Transaction};
use crate::platform::discord::id::UserId;
use crate::service::outbox::Undeliverable;

const DELIVERED: &str = "delivered";
const FAILURES: [(&str, Undeliverable); 5] = [
    ("channel-gone", Undeliverable::ChannelGone),
    ("no-access", Undeliverable::NoAccess),
    ("thread-locked", Undeliverable::ThreadLocked),
    ("dms-closed", Undeliverable::DmsClosed),
    ("failed", Undeliverable::Other),
];

pub struct Entry {
    pub id: i64,
    pub at: Timestamp,
    pub text: String,
    pub failure: Option<Undeliverable>,
}

pub fn write(tx: &Transaction, table: TableId, about: UserId, text: &str, now: Timestamp) {
    const WRITE: &str =
        "INSERT INTO gm_log (table_id, user_id, created_at, text) VALUES ($1, $2, $3, $4)";
    tx.write(WRITE, &[&table.0, &about, &now, &text]);
}

/// The entries before the one with this id, newest first.
pub async fn read(
    tx: &Transaction,
    table: TableId,
    before: i64,
    most: i64,
) -> Result<Vec<Entry>, DbError> {
    const READ: &str = "SELECT id, created_at, text, delivery FROM gm_log
        WHERE table_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3";
    let rows = tx.query(READ, &[&table.0, &before, &most]).await?;
    let entries = rows.iter().map(|row| Entry {
        id: row.get(0),
        at: row.get(1),
        text: row.get(2),
        failure: row.get::<_, Option<_>>(3).and_then(failure_named),
    });
    Ok(entries.collect())
}

/// An entry that is locked is being deleted, so this need not wait for it.
pub fn record_delivery(tx: &Transaction, entry: i64, failure: Option<Undeliverable>) {
    const RECORD: &str = "UPDATE gm_log SET delivery = $2
        WHERE id = (SELECT id FROM gm_log WHERE id = $1 FOR UPDATE SKIP LOCKED)";
    let named = FAILURES.iter().find(|(_, known)| Some(*known) == failure);
    tx.write(RECORD, &[&entry, &named.map_or(DELIVERED, |(name, _)| name)]);
}

/// Why the latest whisper that was tried failed, if it did.
pub async fn latest_failure(
    tx: &Transaction,
    table: TableId,
) -> Result<Option<Undeliverable>, DbError> {
    const LATEST: &str = "SELECT delivery FROM gm_log
        WHERE table_id = $1 AND delivery IS NOT NULL ORDER BY id DESC LIMIT 1";
    Ok(tx.query_opt(LATEST, &[&table.0]).await?.and_then(|row| failure_named(row.get(0))))
}

fn failure_named(name: &str) -> Option<Undeliverable> {
    FAILURES.iter().find(|(known, _)| *known == name).map(|(_, failure)| *failure)
}
