//! Fudges and karma in Postgres.

pub mod fudges;
pub mod karma;

use crate::features::gm::TableId;
use crate::platform::db::{DbError, Transaction};
use crate::platform::discord::id::UserId;

pub async fn tables_that_know(tx: &Transaction, user: UserId) -> Result<Vec<TableId>, DbError> {
    const FIND: &str = "SELECT table_id FROM fudges WHERE user_id = $1
        UNION SELECT table_id FROM karma_luck WHERE user_id = $1
        UNION SELECT table_id FROM karma_left_out WHERE user_id = $1";
    Ok(tx.query(FIND, &[&user]).await?.iter().map(|row| TableId(row.get(0))).collect())
}

/// It is taken whether or not anything is armed, so a wait for it tells nothing.
pub fn lock_rolls_of(tx: &Transaction, players: &[UserId]) {
    const LOCK: &str =
        "SELECT pg_advisory_xact_lock(hashtextextended('rolls in ' || current_schema(), player))
        FROM unnest($1) AS player";
    let mut in_order = players.to_vec();
    in_order.sort_unstable();
    tx.write(LOCK, &[&in_order]);
}

pub fn forget(tx: &Transaction, user: UserId) {
    tx.write("DELETE FROM fudges WHERE user_id = $1", &[&user]);
    tx.write("DELETE FROM karma_left_out WHERE user_id = $1", &[&user]);
    tx.write("DELETE FROM karma_luck WHERE user_id = $1", &[&user]);
}
