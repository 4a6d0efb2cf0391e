//! Rows that are deleted once they are old.

use jiff::SignedDuration;

use crate::service::unit_of_work::UnitOfWork;

#[derive(Clone, Copy)]
pub struct Expiring {
    pub table: &'static str,
    /// The time from which a row's age counts. It needs an index.
    pub since: &'static str,
    pub kept_for: SignedDuration,
    /// So many rows are deleted in one transaction.
    pub batch: u32,
}

impl Expiring {
    /// Small rows, by their `created_at`.
    pub const fn rows(table: &'static str, kept_for: SignedDuration) -> Self {
        Self { table, since: "created_at", kept_for, batch: 5_000 }
    }

    /// It skips rows that are in use.
    pub(super) async fn delete_batch(self, work: &UnitOfWork) -> anyhow::Result<u64> {
        let Self { table, since, kept_for, batch } = self;
        let sql = format!(
            "DELETE FROM {table} WHERE ctid = ANY (ARRAY (SELECT ctid FROM {table}
            WHERE {since} < $1 ORDER BY {since} LIMIT {batch} FOR UPDATE SKIP LOCKED))"
        );
        Ok(work.tx().execute(&sql, &[&(work.now() - kept_for)]).await?)
    }
}
