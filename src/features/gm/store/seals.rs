//! The running seal of a table. Every change is made under the table's lock.

use crate::features::gm::rules::TableId;
use crate::features::seal::{Seal, Seed};
use crate::platform::db::{DbError, Row, Transaction};
use crate::platform::discord::id::GuildId;

pub fn begin(tx: &Transaction, table: TableId, seed: &Seed) {
    tx.write("UPDATE gm_tables SET seal_seed = $2 WHERE id = $1", &[&table.0, &seed.expose()]);
}

/// `seal` counts the line already.
pub fn add_roll(tx: &Transaction, table: TableId, seal: &Seal, line: &str) {
    const ADD: &str =
        "WITH counted AS (UPDATE gm_tables SET sealed_rolls = $2, sealed_bytes = $3 WHERE id = $1)
        INSERT INTO sealed_rolls (table_id, number, entry) VALUES ($1, $2, $4)";
    tx.write(ADD, &[&table.0, &seal.rolls.cast_signed(), &seal.bytes.cast_signed(), &line]);
}

/// Returns the lines of its proof, in order.
pub async fn end(tx: &Transaction, table: TableId) -> Result<Vec<String>, DbError> {
    const END: &str = "WITH unsealed AS (
            UPDATE gm_tables SET seal_seed = NULL, sealed_rolls = 0, sealed_bytes = 0 WHERE id = $1
        ), taken AS (DELETE FROM sealed_rolls WHERE table_id = $1 RETURNING number, entry)
        SELECT entry FROM taken ORDER BY number";
    Ok(tx.query(END, &[&table.0]).await?.iter().map(|row| row.get(0)).collect())
}

/// The size of all seals that are running in a server.
pub async fn bytes_running(tx: &Transaction, guild: GuildId) -> Result<i64, DbError> {
    const SUM: &str = "SELECT coalesce(sum(sealed_bytes), 0) FROM gm_tables
        WHERE guild_id = $1 AND seal_seed IS NOT NULL";
    Ok(tx.query_one(SUM, &[&guild]).await?.get(0))
}

pub(super) fn seal_in(row: &Row) -> Option<Seal> {
    let count = |column| row.get::<_, i32>(column).cast_unsigned();
    let seed = Seed::read(row.get::<_, Option<&str>>("seal_seed")?)?;
    Some(Seal { seed, rolls: count("sealed_rolls"), bytes: count("sealed_bytes") })
}
