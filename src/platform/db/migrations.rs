//! Brings the schema up to date, safely when replicas start together.
//!
//! Refinery embeds the files and gives their checksums. They are applied here, in a transaction of
//! the caller's, so that one connection is enough and a restore can be all or nothing.

use std::sync::LazyLock;

use anyhow::{Context, ensure};
use deadpool_postgres::Object;
use jiff::Timestamp;
use refinery::Migration;
use tokio_postgres::Client;

use super::{Database, DbError};

mod files {
    refinery::embed_migrations!("migrations");
}

/// This release's migrations, oldest first.
static ALL: LazyLock<Vec<Migration>> = LazyLock::new(|| {
    let mut all = files::migrations::runner().get_migrations().clone();
    all.sort_by_key(Migration::version);
    all
});

pub(super) const HISTORY: &str = "refinery_schema_history";

/// The lock on the tables as a whole. It is a transaction's, since a session's would not survive a
/// transaction pooler.
#[derive(Clone, Copy)]
pub(super) enum Turn {
    /// For a migration or a restore.
    ToChange,
    /// For a backup.
    ToRead,
}

/// The migrations that a database, or a dump of one, has had.
pub struct Schema(Vec<&'static Migration>);

impl Database {
    /// Applies the migrations that are missing, all or none.
    pub async fn migrate(&self) -> anyhow::Result<()> {
        // Nearly every start finds nothing to do, and needs no lock.
        if self.is_migrated().await? {
            return Ok(());
        }
        let mut client = self.plain_client().await?;
        let tx = client.transaction().await.map_err(DbError::from)?;
        Turn::ToChange.wait(tx.client()).await?;
        let missing = Schema::read(tx.client()).await?.missing();
        missing.apply(tx.client()).await.context("cannot create or update the tables")?;
        tx.commit().await.map_err(DbError::from)?;
        for migration in missing.0 {
            tracing::info!(%migration, "migrated the database");
        }
        Ok(())
    }

    /// Whether all of this release's migrations have been applied. It fails if others have.
    pub async fn is_migrated(&self) -> anyhow::Result<bool> {
        Ok(self.schema().await?.is_current())
    }

    pub async fn schema(&self) -> anyhow::Result<Schema> {
        Schema::read(&*self.plain_client().await?).await
    }

    /// For work that may take minutes, and so has none of a `Connection`'s deadlines.
    pub(super) async fn plain_client(&self) -> Result<Object, DbError> {
        self.pool.get().await
    }
}

impl Turn {
    pub(super) async fn wait(self, tx: &Client) -> Result<(), DbError> {
        let lock = match self {
            Self::ToChange => "pg_advisory_xact_lock",
            Self::ToRead => "pg_advisory_xact_lock_shared",
        };
        let script = format!(
            "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
             SET LOCAL lock_timeout = 0; SET LOCAL client_min_messages = warning;
             SELECT {lock}(hashtext('tablekeep migrations in ' || current_schema()))"
        );
        Ok(tx.batch_execute(&script).await?)
    }
}

impl Schema {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn is_current(&self) -> bool {
        self.0.len() == ALL.len()
    }

    pub(super) async fn read(client: &Client) -> anyhow::Result<Self> {
        let exists = format!("SELECT to_regclass('{HISTORY}') IS NOT NULL");
        let mut checksums = Vec::new();
        if client.query_one(&exists, &[]).await.map_err(DbError::from)?.get(0) {
            let rows = client.query(&format!("SELECT checksum FROM {HISTORY}"), &[]).await;
            checksums.extend(rows.map_err(DbError::from)?.iter().map(|row| row.get(0)));
        }
        Self::with_checksums(&checksums).context(
            "a newer Tablekeep has used this database. Install that release. To go back, have it \
             run `tablekeep restore --no-upgrade` with a dump from before the upgrade",
        )
    }

    pub(super) fn with_checksums(checksums: &[String]) -> anyhow::Result<Self> {
        let known = ALL.iter().filter(|it| checksums.contains(&it.checksum().to_string()));
        let known = Vec::from_iter(known);
        ensure!(known.len() == checksums.len(), "its tables are unknown to this release");
        Ok(Self(known))
    }

    pub(super) fn checksums(&self) -> Vec<String> {
        self.0.iter().map(|migration| migration.checksum().to_string()).collect()
    }

    pub(super) fn missing(&self) -> Self {
        Self(ALL.iter().filter(|migration| !self.0.contains(migration)).collect())
    }

    pub(super) async fn apply(&self, tx: &Client) -> Result<(), DbError> {
        let history = format!(
            "CREATE TABLE IF NOT EXISTS {HISTORY} (version int4 PRIMARY KEY, name varchar(255), \
             applied_on varchar(255), checksum varchar(255))"
        );
        tx.batch_execute(&history).await?;
        let note = format!("INSERT INTO {HISTORY} VALUES ($1, $2, $3, $4)");
        for migration in &self.0 {
            tx.batch_execute(migration.sql().unwrap_or_default()).await?;
            let (now, checksum) = (Timestamp::now().to_string(), migration.checksum().to_string());
            tx.execute(&note, &[&migration.version(), &migration.name(), &now, &checksum]).await?;
        }
        Self(ALL.iter().collect()).revoke_default_grants(tx).await
    }

    /// A provider may grant every new table to roles that it serves to the internet, as Supabase does.
    /// This takes our tables and their sequences back from all roles that are granted anything by default.
    async fn revoke_default_grants(&self, tx: &Client) -> Result<(), DbError> {
        const REVOCATIONS: &str = "WITH tables AS (SELECT to_regclass(unnest($1::text[]))::oid AS id)
            SELECT string_agg(DISTINCT format('REVOKE ALL ON %s FROM %s CASCADE', ours.oid::regclass,
                coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC')), ';')
            FROM pg_class AS ours, aclexplode(relacl)
            WHERE ours.oid IN (TABLE tables UNION SELECT objid FROM pg_depend
                    WHERE classid = 'pg_class'::regclass AND refobjid IN (TABLE tables))
                AND grantee <> relowner
                AND grantee IN (SELECT (aclexplode(defaclacl)).grantee FROM pg_default_acl)";
        let names = [self.names("TABLE"), self.names("SEQUENCE")].concat();
        let script: Option<String> = tx.query_one(REVOCATIONS, &[&names]).await?.get(0);
        Ok(tx.batch_execute(&script.unwrap_or_default()).await?)
    }

    /// The name of every `TABLE`, or other kind of thing, that these migrations create. The schema
    /// may also hold other programs' tables, which are not ours to dump or to drop.
    pub(super) fn names(&self, kind: &str) -> Vec<&'static str> {
        let lines = self.0.iter().flat_map(|migration| migration.sql().unwrap_or_default().lines());
        let created = lines.filter_map(|line| {
            let rest = line.strip_prefix("CREATE ")?.trim_start_matches("UNLOGGED ");
            rest.strip_prefix(kind)?.trim_start().split([' ', '(', ';']).next()
        });
        created.chain((kind == "TABLE").then_some(HISTORY)).collect()
    }
}
