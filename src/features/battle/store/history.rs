//! What has happened in a battle. Secrets are written to a table of their own, and never read.

use std::ops::Range;

use jiff::Timestamp;
use serde_json::Value;

use crate::features::battle::rules::event::{Event, Seat};
use crate::features::battle::rules::{Fact, Record};
use crate::features::battle::state::{BattleId, LogEntry, Moderator};
use crate::platform::db::{DbError, Json, Row, Transaction};
use crate::platform::discord::id::UserId;

/// A `moderator` is noted beside the first record, which the others follow from.
pub fn append(tx: &Transaction, id: BattleId, records: &[Record], moderator: Option<&Moderator>) {
    if records.is_empty() {
        return;
    }
    let sql = "WITH records AS (
                   SELECT nextval('battle_record_ids') AS id, at, is_public, fact, nth
                   FROM unnest($2::timestamptz[], $3::boolean[], $4::jsonb[])
                       WITH ORDINALITY AS _ (at, is_public, fact, nth)
               ), events AS (
                   INSERT INTO battle_events
                   SELECT $1, id, at, fact, CASE nth WHEN 1 THEN $5 END, CASE nth WHEN 1 THEN $6 END
                   FROM records WHERE is_public
               )
               INSERT INTO battle_secrets SELECT $1, id, at, fact FROM records WHERE NOT is_public";
    let times: Vec<_> = records.iter().map(|record| record.at).collect();
    let are_public: Vec<_> = records.iter().map(|record| record.public().is_some()).collect();
    let facts = records.iter().map(|record| match &record.fact {
        Fact::Public(event) => serde_json::json!(event),
        Fact::Secret(secret) => serde_json::json!(secret),
    });
    let (user, name) = moderator.map(|it| (it.id, it.name.clone())).unzip();
    tx.write(sql, &[&id.0, &times, &are_public, &facts.collect::<Vec<Value>>(), &user, &name]);
}

pub fn forget_moderator(tx: &Transaction, user: UserId) {
    let sql = "UPDATE battle_events SET moderator_id = NULL, moderator_name = NULL WHERE moderator_id = $1";
    tx.write(sql, &[&user]);
}

pub async fn count_events(tx: &Transaction, id: BattleId) -> Result<u32, DbError> {
    let sql = "SELECT count(*)::int FROM battle_events WHERE battle_id = $1";
    Ok(tx.query_one(sql, &[&id.0]).await?.get::<_, i32>(0).unsigned_abs())
}

/// Public events in order, by their position in the game from 0.
pub async fn events(
    tx: &Transaction,
    id: BattleId,
    positions: Range<u32>,
) -> Result<Vec<LogEntry>, DbError> {
    let sql = "SELECT at, event, moderator_name FROM battle_events
               WHERE battle_id = $1 ORDER BY id OFFSET $2 LIMIT $3";
    let (skipped, wanted) = (positions.start, positions.end.saturating_sub(positions.start));
    let rows = tx.query(sql, &[&id.0, &i64::from(skipped), &i64::from(wanted)]).await?;
    let entry = |row| {
        read(row).map(|(at, event)| LogEntry { at, event, moderator: row.get("moderator_name") })
    };
    rows.iter().map(entry).collect()
}

/// Each seat that was given to someone else, with the position of that event.
pub async fn handovers(tx: &Transaction, id: BattleId) -> Result<Vec<(u32, Seat)>, DbError> {
    let sql = "SELECT position::int, event -> 'seat' FROM (
                   SELECT event, row_number() OVER (ORDER BY id) - 1 AS position
                   FROM battle_events WHERE battle_id = $1
               ) AS events WHERE event ->> 'type' = 'replaced'";
    let read =
        |row: &Row| Ok((row.get::<_, i32>(0).unsigned_abs(), row.try_get::<_, Json<Seat>>(1)?.0));
    tx.query(sql, &[&id.0]).await?.iter().map(read).collect()
}

/// The public events that a replay shows. Of distributions in a row it has only the first, since a
/// fast game that nobody plays gathers them by the hundred thousand.
pub async fn story(tx: &Transaction, id: BattleId) -> Result<Vec<(Timestamp, Event)>, DbError> {
    let sql = "SELECT at, event FROM (
                   SELECT id, at, event, event ->> 'type' AS kind,
                          lag(event ->> 'type', 1, '') OVER (ORDER BY id) AS kind_before
                   FROM battle_events WHERE battle_id = $1
               ) AS events WHERE kind <> 'distributed' OR kind_before <> kind ORDER BY id";
    tx.query(sql, &[&id.0]).await?.iter().map(read).collect()
}

fn read(row: &Row) -> Result<(Timestamp, Event), DbError> {
    Ok((row.try_get("at")?, row.try_get::<_, Json<Event>>("event")?.0))
}
