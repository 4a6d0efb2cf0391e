//! The `clocks` table.

use jiff::Timestamp;

use super::clock::Clock;
use crate::platform::db::{DbError, Transaction};
use crate::platform::discord::id::{ChannelId, InteractionId, UserId};
use crate::platform::i18n::t;
use crate::service::dispatch::Quota;

pub const QUOTA: Quota = Quota {
    limit: 500,
    sql: "SELECT channel_id FROM clocks WHERE maker = $1 ORDER BY changed_at, id",
    refusal: |language, limit| t!(language, "clock-too-many-of-yours", limit = limit),
};

/// The channel's open clocks and the viewer's hidden ones, oldest first.
pub async fn seen_by(
    tx: &Transaction,
    viewer: UserId,
    channel: ChannelId,
) -> Result<Vec<Clock>, DbError> {
    const SEEN: &str =
        "SELECT * FROM clocks WHERE channel_id = $1 AND (NOT is_hidden OR maker = $2) ORDER BY id";
    let rows = tx.query(SEEN, &[&channel, &viewer]).await?;
    let clocks = rows.iter().map(|row| Clock {
        id: row.get("id"),
        maker: row.get("maker"),
        name: row.get("name"),
        size: row.get("size"),
        filled: row.get("filled"),
        is_hidden: row.get("is_hidden"),
    });
    Ok(clocks.collect())
}

/// Nobody else changes the channel's clocks until the transaction ends. A new clock has no row
/// that could be locked.
pub fn lock(tx: &Transaction, channel: ChannelId) {
    let sql =
        "SELECT pg_advisory_xact_lock(hashtextextended('clocks in ' || current_schema(), $1))";
    tx.write(sql, &[&channel]);
}

pub fn create(tx: &Transaction, channel: ChannelId, clock: &Clock, now: Timestamp) {
    const CREATE: &str =
        "INSERT INTO clocks (id, channel_id, maker, name, size, filled, is_hidden, changed_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    let Clock { id, maker, name, size, filled, is_hidden } = clock;
    tx.write(CREATE, &[id, &channel, maker, name, size, filled, is_hidden, &now]);
}

pub fn update(tx: &Transaction, clock: &Clock, now: Timestamp) {
    const UPDATE: &str =
        "UPDATE clocks SET size = $2, filled = $3, is_hidden = $4, changed_at = $5 WHERE id = $1";
    tx.write(UPDATE, &[&clock.id, &clock.size, &clock.filled, &clock.is_hidden, &now]);
}

pub fn delete(tx: &Transaction, id: InteractionId) {
    tx.write("DELETE FROM clocks WHERE id = $1", &[&id]);
}

pub fn forget(tx: &Transaction, user: UserId) {
    tx.write("DELETE FROM clocks WHERE maker = $1", &[&user]);
}
