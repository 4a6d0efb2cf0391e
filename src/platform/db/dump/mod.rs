//! Dumps of all that Tablekeep stores.
//!
//! A dump holds rows and no SQL: a restore builds the tables from the migrations that it names. So
//! it needs none of Postgres's programs, and fits any version of Postgres and any schema.

mod file;
mod folder;
mod load;
mod save;

use std::collections::BTreeMap;

use tokio_postgres::Client;

pub use self::file::Dump;
pub use self::folder::{DumpFolder, Pruned};
pub use self::load::Upgrade;
use super::DbError;
use super::migrations::Schema;

/// Rows are text, which must mean the same to every server, whatever its defaults.
const TEXT_FORMAT: &str = "SET LOCAL datestyle = ISO; SET LOCAL intervalstyle = postgres; \
     SET LOCAL extra_float_digits = 3";

/// The last number that each sequence has given out, or else its first.
type Sequences = BTreeMap<String, i64>;

async fn sequences(tx: &Client, schema: &Schema) -> Result<Sequences, DbError> {
    const OURS: &str = "SELECT sequencename::text FROM pg_sequences
        WHERE schemaname = current_schema()
        AND (sequencename = ANY ($1::text[]) OR EXISTS (
            SELECT FROM pg_depend JOIN pg_class AS owner ON owner.oid = refobjid
            WHERE objid = format('%I.%I', schemaname, sequencename)::regclass
            AND owner.relname = ANY ($2::text[])))";
    let mut sequences = Sequences::new();
    for row in tx.query(OURS, &[&schema.names("SEQUENCE"), &schema.names("TABLE")]).await? {
        // To a role that may not read it, `pg_sequences` would say that it is unused.
        let last = format!("SELECT last_value FROM {}", quoted(row.get(0)));
        sequences.insert(row.get(0), tx.query_one(&last, &[]).await?.get(0));
    }
    Ok(sequences)
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
