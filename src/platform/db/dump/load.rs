//! Puts a dump in place of all that is stored, in one transaction.

use std::pin::pin;

use anyhow::{Context, bail};
use bytes::Bytes;
use futures_util::SinkExt;
use tokio_postgres::Client;
use tokio_postgres::error::SqlState;

use super::file::{Batch, Dump};
use super::{Sequences, TEXT_FORMAT, quoted, sequences};
use crate::platform::db::migrations::{HISTORY, Schema, Turn};
use crate::platform::db::{Database, DbError, Patience, Transaction};

/// What migrations create, in an order in which it can be dropped.
const KINDS: [&str; 5] = ["VIEW", "TABLE", "FUNCTION", "SEQUENCE", "TYPE"];
const DEADLOCKS_SAT_OUT: usize = 20;
/// Buttons from after the dump are still in Discord, and their ids must not come to mean something
/// new. The database that gave them out may be lost, so this many are skipped.
const IDS_SKIPPED: i64 = 10_000;

/// What becomes of the tables of an earlier release.
#[derive(Clone, Copy, PartialEq)]
pub enum Upgrade {
    /// A server that is running can go on.
    AtOnce,
    /// The earlier release can open them.
    No,
}

impl Database {
    /// Returns the transaction, so that the caller can amend the data before anyone sees it.
    pub async fn restore(&self, dump: &Dump, upgrade: Upgrade) -> anyhow::Result<Transaction> {
        let mut transaction = self.begin(Patience::LONG);
        let tx: &Client = transaction.plain_client().await?;
        Turn::ToChange.wait(tx).await?;
        let settings = format!("{TEXT_FORMAT}; SET LOCAL enable_seqscan = on");
        tx.batch_execute(&settings).await.map_err(DbError::from)?;
        act_as_owner(tx).await.context("run this as the role that owns the tables")?;
        let present = Schema::read(tx).await?;
        let given_out = sequences(tx, &present).await?;
        drop_all(tx, &present).await?;
        dump.schema.apply(tx).await?;
        fill(tx, dump).await?;
        advance(tx, &dump.contents.sequences).await?;
        if upgrade == Upgrade::AtOnce {
            dump.schema.missing().apply(tx).await?;
        }
        advance(tx, &given_out).await?;
        let mut beyond = sequences(tx, &Schema::read(tx).await?).await?;
        beyond.values_mut().for_each(|last| *last = last.saturating_add(IDS_SKIPPED));
        advance(tx, &beyond).await?;
        Ok(transaction)
    }
}

/// The new tables must belong to the role that the old ones did, or the app would be locked out.
async fn act_as_owner(tx: &Client) -> Result<(), DbError> {
    const SET_ROLE: &str =
        "SELECT set_config('role', pg_get_userbyid(relowner), true) FROM pg_class
        WHERE oid = to_regclass($1) AND pg_get_userbyid(relowner) <> current_user";
    Ok(tx.execute(SET_ROLE, &[&HISTORY]).await.map(drop)?)
}

/// A running server locks tables in any order, so Postgres may end this as a deadlock. While this
/// waits for one table, every player waits for the others, so it does not wait long.
async fn drop_all(tx: &Client, schema: &Schema) -> anyhow::Result<()> {
    let drops = KINDS.iter().map(|kind| (kind, schema.names(kind).join(", ")));
    let drops = drops.filter(|(_, names)| !names.is_empty());
    let script =
        String::from_iter(drops.map(|(kind, all)| format!("DROP {kind} IF EXISTS {all};")));
    let prepare = "SET LOCAL lock_timeout = '3s'; SAVEPOINT untouched";
    tx.batch_execute(prepare).await.map_err(DbError::from)?;
    for _ in 0..DEADLOCKS_SAT_OUT {
        match tx.batch_execute(&script).await {
            Err(error) if error.code() == Some(&SqlState::T_R_DEADLOCK_DETECTED) => {
                tx.batch_execute("ROLLBACK TO untouched").await.map_err(DbError::from)?;
            }
            Err(error) if error.code() == Some(&SqlState::LOCK_NOT_AVAILABLE) => break,
            dropped => return Ok(dropped.map_err(DbError::from)?),
        }
    }
    bail!("another connection, such as an open psql, holds the tables. End it, and run this again")
}

/// Foreign keys are checked at the end, so that the tables may come in any order. Triggers are off,
/// since what they keep is in the dump.
async fn fill(tx: &Client, dump: &Dump) -> anyhow::Result<()> {
    const RULES: &str = "SELECT string_agg(lift, ';'), string_agg(reinstate, ';') FROM (
            SELECT format('ALTER TABLE %I DROP CONSTRAINT %I', name, conname),
                format('ALTER TABLE %I ADD CONSTRAINT %I %s', name, conname, pg_get_constraintdef(oid))
            FROM unnest($1::text[]) AS name
            JOIN pg_constraint ON conrelid = to_regclass(name) AND contype = 'f'
        UNION ALL
            SELECT format('ALTER TABLE %I DISABLE TRIGGER USER', name),
                format('ALTER TABLE %I ENABLE TRIGGER USER', name)
            FROM unnest($1::text[]) AS name WHERE to_regclass(name) IS NOT NULL
        ) AS rules (lift, reinstate)";
    let rules = tx.query_one(RULES, &[&dump.schema.names("TABLE")]).await.map_err(DbError::from)?;
    let (lift, reinstate) = (rules.get(0), rules.get(1));
    tx.batch_execute(lift).await.map_err(DbError::from)?;
    let mut rows = dump.rows()?;
    for table in &dump.contents.tables {
        // A migration may have put rows there.
        let empty = format!("DELETE FROM {}", quoted(&table.name));
        tx.batch_execute(&empty).await.map_err(DbError::from)?;
        let copy = format!("COPY {} FROM STDIN", table.with_columns());
        let mut sink = pin!(tx.copy_in(&copy).await.map_err(DbError::from)?);
        loop {
            let (bytes, batch) = rows.next_batch()?;
            sink.send(Bytes::from(bytes)).await.map_err(DbError::from)?;
            if batch == Batch::LastOfTable {
                break;
            }
        }
        sink.finish().await.map_err(DbError::from)?;
    }
    Ok(tx.batch_execute(reinstate).await.map_err(DbError::from)?)
}

/// Moves each of these sequences that exists forward to its number, and none back.
async fn advance(tx: &Client, sequences: &Sequences) -> Result<(), DbError> {
    const ADVANCE: &str = "SELECT setval(quote_ident(sequencename), greatest(last_value, $2))
        FROM pg_sequences WHERE schemaname = current_schema() AND sequencename = $1::text";
    for (name, number) in sequences {
        tx.execute(ADVANCE, &[name, number]).await?;
    }
    Ok(())
}
