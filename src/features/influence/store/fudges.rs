//! A table's fudges, and whether they are paused.

use crate::features::gm::TableId;
use crate::features::influence::rules::fudge::{Aim, Fudge};
use crate::platform::db::{DbError, Row, Transaction};
use crate::platform::discord::id::UserId;

/// Oldest first.
pub async fn all(tx: &Transaction, table: TableId) -> Result<Vec<Fudge>, DbError> {
    let rows =
        tx.query("SELECT * FROM fudges WHERE table_id = $1 ORDER BY id", &[&table.0]).await?;
    Ok(rows.iter().filter_map(fudge_in).collect())
}

/// The players' armed fudges at all tables that are not paused, oldest first.
pub async fn ready_for(
    tx: &Transaction,
    players: &[UserId],
) -> Result<Vec<(TableId, Fudge)>, DbError> {
    // `OFFSET 0` keeps the planner from reading all fudges in the order of their ids.
    const READY: &str = "SELECT * FROM (SELECT * FROM fudges WHERE user_id = ANY ($1) OFFSET 0) AS own
        WHERE state = 'armed' AND NOT EXISTS (SELECT FROM fudge_pauses WHERE table_id = own.table_id OFFSET 0)
        ORDER BY id";
    let rows = tx.query(READY, &[&players.to_vec()]).await?;
    Ok(rows.iter().filter_map(|row| Some((TableId(row.get("table_id")), fudge_in(row)?))).collect())
}

/// Adds an armed fudge.
pub fn add(
    tx: &Transaction,
    table: TableId,
    (player, name): (UserId, &str),
    aim: Aim,
    is_persistent: bool,
) {
    const ADD: &str = "INSERT INTO fudges
        (table_id, user_id, user_name, formula, target, die, is_persistent, no_crits, state)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 'armed')";
    let (formula, target, die) =
        (aim.formula.to_string(), aim.target.to_string(), aim.die.cast_signed());
    tx.write(
        ADD,
        &[&table.0, &player, &name, &formula, &target, &die, &is_persistent, &aim.no_crits],
    );
}

pub fn save(tx: &Transaction, fudge: &Fudge) {
    const SAVE: &str = "UPDATE fudges SET is_persistent = $2, state = $3 WHERE id = $1";
    tx.write(SAVE, &[&fudge.id, &fudge.is_persistent, &fudge.state.to_string()]);
}

pub fn delete(tx: &Transaction, fudge: &Fudge) {
    tx.write("DELETE FROM fudges WHERE id = $1", &[&fudge.id]);
}

/// Returns how many there were.
pub async fn clear(tx: &Transaction, table: TableId) -> Result<u64, DbError> {
    tx.execute("DELETE FROM fudges WHERE table_id = $1", &[&table.0]).await
}

pub async fn is_paused(tx: &Transaction, table: TableId) -> Result<bool, DbError> {
    Ok(tx.query_opt("SELECT FROM fudge_pauses WHERE table_id = $1", &[&table.0]).await?.is_some())
}

pub fn set_paused(tx: &Transaction, table: TableId, is_paused: bool) {
    let sql = match is_paused {
        true => "INSERT INTO fudge_pauses (table_id) VALUES ($1) ON CONFLICT DO NOTHING",
        false => "DELETE FROM fudge_pauses WHERE table_id = $1",
    };
    tx.write(sql, &[&table.0]);
}

/// `None` for one that only a later release can read. An error would tell its player of it.
fn fudge_in(row: &Row) -> Option<Fudge> {
    Some(Fudge {
        id: row.get("id"),
        player: row.get("user_id"),
        player_name: row.get("user_name"),
        aim: Aim {
            formula: row.get::<_, &str>("formula").parse().ok()?,
            target: row.get::<_, &str>("target").parse().ok()?,
            die: row.get::<_, i32>("die").cast_unsigned(),
            no_crits: row.get("no_crits"),
        },
        is_persistent: row.get("is_persistent"),
        state: row.get::<_, &str>("state").parse().ok()?,
    })
}
