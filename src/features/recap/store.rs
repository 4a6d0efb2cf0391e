//! The public rolls of tables.

use jiff::Timestamp;

use super::Roller;
use super::summary::Summary;
use crate::platform::db::{DbError, Json, Transaction};
use crate::platform::discord::id::{ChannelId, UserId};
use crate::service::dispatch::Context;

pub struct KeptRoll {
    pub player: UserId,
    pub name: String,
    pub at: Timestamp,
    pub seal_number: Option<u32>,
    pub summary: Summary,
}

pub fn keep(
    context: &Context,
    table: ChannelId,
    roller: Roller,
    seal_number: Option<u32>,
    summary: &Summary,
) {
    const KEEP: &str =
        "INSERT INTO table_rolls (channel_id, user_id, user_name, created_at, seal_number, summary)
        VALUES ($1, $2, coalesce((SELECT user_name FROM table_rolls
            WHERE NOT $7 AND user_id = $2 AND channel_id = $1 ORDER BY id DESC LIMIT 1), $3), $4, $5, $6)";
    let Roller { player, name } = roller;
    let is_caller = player == context.user;
    let (now, number) = (context.now(), seal_number.map(u32::cast_signed));
    context.tx().write(KEEP, &[&table, &player, &name, &now, &number, &Json(summary), &is_caller]);
}

/// Newest first. Those that only a later release can read are left out.
pub async fn latest(
    tx: &Transaction,
    table: ChannelId,
    since: Timestamp,
    most: usize,
) -> Result<Vec<KeptRoll>, DbError> {
    const LATEST: &str =
        "SELECT user_id, user_name, created_at, seal_number, summary FROM table_rolls
        WHERE channel_id = $1 AND created_at >= $2 ORDER BY created_at DESC, id DESC LIMIT $3";
    let rows = tx.query(LATEST, &[&table, &since, &(most as i64)]).await?;
    let rolls = rows.iter().filter_map(|row| {
        Some(KeptRoll {
            player: row.get(0),
            name: row.get(1),
            at: row.get(2),
            seal_number: row.get::<_, Option<i32>>(3).map(i32::cast_unsigned),
            summary: row.try_get::<_, Json<Summary>>(4).ok()?.0,
        })
    });
    Ok(rolls.collect())
}

pub async fn last_roll(tx: &Transaction, table: ChannelId) -> Result<Option<Timestamp>, DbError> {
    const LAST: &str = "SELECT max(created_at) FROM table_rolls WHERE channel_id = $1";
    Ok(tx.query_one(LAST, &[&table]).await?.get(0))
}

pub fn forget(tx: &Transaction, user: UserId) {
    tx.write("DELETE FROM table_rolls WHERE user_id = $1", &[&user]);
}

/// A roll that a player has made once or several times.
pub struct Habit {
    pub player: UserId,
    pub name: String,
    pub notation: String,
}

/// From a table's last 200 public rolls, with the commonest first.
pub async fn lately(context: &Context, table: ChannelId) -> Result<Vec<Habit>, DbError> {
    const LATELY: &str = "SELECT user_id, max(user_name), coalesce(summary ->> 'notation', '') AS notation
        FROM (SELECT * FROM table_rolls WHERE channel_id = $1 ORDER BY created_at DESC LIMIT 200) AS latest
        GROUP BY user_id, notation ORDER BY count(*) DESC, max(id) DESC";
    let rows = context.tx().query(LATELY, &[&table]).await?;
    Ok(rows
        .iter()
        .map(|row| Habit { player: row.get(0), name: row.get(1), notation: row.get(2) })
        .collect())
}
