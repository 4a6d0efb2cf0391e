//! Writes a dump.

use std::io::Write;
use std::pin::pin;

use anyhow::ensure;
use futures_util::TryStreamExt;
use jiff::Timestamp;
use tokio_postgres::Client;

use super::file::{Contents, END_OF_TABLE, Table};
use super::{TEXT_FORMAT, sequences};
use crate::platform::db::migrations::{Schema, Turn};
use crate::platform::db::{Database, DbError, Patience};

/// All tables as of one moment. Players wait for none of it. With `row_security` off, a policy that
/// would hide rows is an error.
const SNAPSHOT: &str = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; \
     SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0; \
     SET LOCAL row_security = off";

impl Database {
    pub(super) async fn save(&self, file: impl Write) -> anyhow::Result<()> {
        // A snapshot from before a restore or a migration would find their new tables empty. Waiting
        // for the turn takes a snapshot, so that is done on a connection of its own.
        let mut turn = self.begin(Patience::LONG);
        Turn::ToRead.wait(turn.plain_client().await?).await?;
        let mut client = self.plain_client().await?;
        let snapshot = client.transaction().await.map_err(DbError::from)?;
        let tx = snapshot.client();
        tx.batch_execute(&format!("{SNAPSHOT}; {TEXT_FORMAT}")).await.map_err(DbError::from)?;
        let schema = Schema::read(tx).await?;
        ensure!(!schema.is_empty(), "Tablekeep has never used this database. Check DATABASE_URL");
        let contents = Contents {
            release: env!("CARGO_PKG_VERSION").into(),
            made_at: Timestamp::now(),
            migrations: schema.checksums(),
            sequences: sequences(tx, &schema).await?,
            tables: tables(tx, &schema).await?,
        };
        let mut file = contents.begin(file)?;
        for table in &contents.tables {
            let copy = format!("COPY {} TO STDOUT", table.with_columns());
            let mut rows = pin!(tx.copy_out(&copy).await.map_err(DbError::from)?);
            while let Some(row) = rows.try_next().await.map_err(DbError::from)? {
                file.write_all(&row)?;
            }
            file.write_all(END_OF_TABLE)?;
        }
        file.finish()?;
        Ok(())
    }
}

async fn tables(tx: &Client, schema: &Schema) -> Result<Vec<Table>, DbError> {
    const COLUMNS: &str = "SELECT name, array_agg(attname::text ORDER BY attnum)
        FROM unnest($1::text[]) AS name JOIN pg_attribute ON attrelid = to_regclass(name)
        WHERE attnum > 0 AND NOT attisdropped AND attgenerated = '' GROUP BY name ORDER BY name";
    let rows = tx.query(COLUMNS, &[&schema.names("TABLE")]).await?;
    Ok(rows.iter().map(|row| Table { name: row.get(0), columns: row.get(1) }).collect())
}
