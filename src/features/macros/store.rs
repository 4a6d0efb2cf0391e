//! The `macros` table.

use crate::dice::Macros;
use crate::platform::db::{DbError, Transaction};
use crate::platform::discord::id::UserId;

pub async fn all(tx: &Transaction, user: UserId) -> Result<Macros, DbError> {
    let rows = tx.query("SELECT name, dice FROM macros WHERE user_id = $1", &[&user]).await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get(1))).collect())
}

/// Like [`all`], and nobody else can add to them until the transaction ends.
pub async fn all_for_update(tx: &Transaction, user: UserId) -> Result<Macros, DbError> {
    // A user's first macro has no row that could be locked.
    let sql =
        "SELECT pg_advisory_xact_lock(hashtextextended('macros in ' || current_schema(), $1))";
    tx.write(sql, &[&user]);
    all(tx, user).await
}

pub fn save(tx: &Transaction, user: UserId, name: &str, dice: &str) {
    const SAVE: &str = "INSERT INTO macros (user_id, name, dice) VALUES ($1, $2, $3)
        ON CONFLICT (user_id, name) DO UPDATE SET dice = excluded.dice";
    tx.write(SAVE, &[&user, &name, &dice]);
}

/// Returns what the macro was.
pub async fn delete(tx: &Transaction, user: UserId, name: &str) -> Result<Option<String>, DbError> {
    const DELETE: &str = "DELETE FROM macros WHERE user_id = $1 AND name = $2 RETURNING dice";
    Ok(tx.query_opt(DELETE, &[&user, &name]).await?.map(|row| row.get(0)))
}

pub fn forget(tx: &Transaction, user: UserId) {
    tx.write("DELETE FROM macros WHERE user_id = $1", &[&user]);
}
