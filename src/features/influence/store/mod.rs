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

pub fn forget(tx: &Transaction, user: UserId) {
    tx.write("DELETE FROM fudges WHERE user_id = $1", &[&user]);
    tx.write("DELETE FROM karma_left_out WHERE user_id = $1", &[&user]);
    tx.write("DELETE FROM karma_luck WHERE user_id = $1", &[&user]);
}
