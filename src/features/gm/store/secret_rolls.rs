//! A GM's private rolls, kept until they are revealed.

use jiff::Timestamp;

use crate::features::gm::rules::TableId;
use crate::platform::db::{DbError, Transaction};
use crate::platform::discord::id::InteractionId;

pub fn keep(tx: &Transaction, table: TableId, roll: InteractionId, text: &str, now: Timestamp) {
    const KEEP: &str = "INSERT INTO secret_rolls (id, table_id, created_at, text)
        VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    tx.write(KEEP, &[&roll, &table.0, &now, &text]);
}

/// Gives a roll out, once.
pub async fn take(
    tx: &Transaction,
    table: TableId,
    roll: InteractionId,
) -> Result<Option<String>, DbError> {
    const TAKE: &str = "DELETE FROM secret_rolls WHERE id = $1 AND table_id = $2 RETURNING text";
    Ok(tx.query_opt(TAKE, &[&roll, &table.0]).await?.map(|row| row.get(0)))
}
