//! The battle's tables.
//!
//! An interaction's first try reads a battle without a lock, so that a look waits for nobody. If it
//! then has something to write, [`lock_unchanged`] makes sure that nobody else wrote meanwhile.

mod history;
mod hosts;
pub mod openers;
pub mod plans;

use jiff::Timestamp;
use serde_json::Value;

pub use self::history::{append, count_events, events, forget_moderator, handovers, story};
pub use self::hosts::{hosts, set_hosts};
use super::state::{BattleId, BattleState, Hosts, scrub::scrub};
use crate::platform::db::{Connection, DbError, Document, Row, SqlType, Transaction};
use crate::platform::discord::id::{ChannelId, GuildId, UserId};
use crate::platform::i18n::Language;
use crate::service::unit_of_work::UnitOfWork;

/// Where a battle is fought, and in which language its channel is told about it.
#[derive(Debug, Clone, Copy)]
pub struct Location {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub language: Language,
}

impl Location {
    fn read(row: &Row) -> Self {
        let language = Language::from_locale(row.get("language"));
        Self { guild: row.get("guild_id"), channel: row.get("channel_id"), language }
    }
}

impl Document for BattleState {
    const NAME: &str = "a battle";
    const VERSION: u64 = 4;
}

pub struct BattleRow(Row);

/// Changes whenever a battle's row does.
#[derive(Clone, Copy)]
pub struct Revision(i64);

impl BattleRow {
    pub fn id(&self) -> BattleId {
        BattleId(self.0.get("id"))
    }

    pub fn revision(&self) -> Revision {
        Revision(self.0.get("revision"))
    }

    pub fn location(&self) -> Location {
        Location::read(&self.0)
    }

    /// The language that its server has chosen, if it has.
    pub fn chosen_language(&self) -> Option<Language> {
        self.0.get::<_, Option<&str>>("chosen_language").map(Language::from_locale)
    }

    pub fn hosts(&self) -> Hosts {
        if self.0.get("openers_host") { Hosts::Openers } else { Hosts::Moderators }
    }

    /// Read apart from the rest, so that a damaged battle can still be named and set aside.
    pub fn state(&self) -> Result<BattleState, DbError> {
        BattleState::from_stored(self.0.try_get("stage")?)
    }
}

macro_rules! select_battles {
    ($rest:literal) => {
        concat!(
            "SELECT id, guild_id, channel_id, language, stage, xmin::text::bigint AS revision,
                (SELECT language FROM server_languages WHERE guild_id = battles.guild_id) AS chosen_language,
                EXISTS (SELECT FROM battle_openers WHERE guild_id = battles.guild_id) AS openers_host
             FROM battles ",
            $rest
        )
    };
}

pub async fn by_id(work: &UnitOfWork, id: BattleId) -> Result<Option<BattleRow>, DbError> {
    find(work, select_battles!("WHERE id = $1"), id.0).await
}

/// The channel's open battle, or else its last.
pub async fn latest(work: &UnitOfWork, channel: ChannelId) -> Result<Option<BattleRow>, DbError> {
    find(work, select_battles!("WHERE channel_id = $1 ORDER BY id DESC LIMIT 1"), channel).await
}

/// The channel's last battle that got beyond its lobby.
pub async fn latest_started(
    work: &UnitOfWork,
    channel: ChannelId,
) -> Result<Option<BattleRow>, DbError> {
    let sql =
        select_battles!("WHERE channel_id = $1 AND stage ? 'started' ORDER BY id DESC LIMIT 1");
    find(work, sql, channel).await
}

async fn find(
    work: &UnitOfWork,
    sql: &str,
    key: impl SqlType,
) -> Result<Option<BattleRow>, DbError> {
    let lock = if work.waits_for_locks() { " FOR UPDATE" } else { "" };
    Ok(work.tx().query_opt(&format!("{sql}{lock}"), &[&key]).await?.map(BattleRow))
}

/// Must come before any write about a battle. It ends the transaction in a conflict if the row has
/// changed since it was read.
pub fn lock_unchanged(tx: &Transaction, id: BattleId, revision: Revision) {
    let sql = "SELECT raise_conflict() WHERE NOT EXISTS
               (SELECT FROM battles WHERE id = $1 AND xmin::text::bigint = $2 FOR UPDATE)";
    tx.write(sql, &[&id.0, &revision.0]);
}

/// Locks the battles that have been due longest, among those that nobody else is working on.
pub async fn next_due(
    tx: &Transaction,
    now: Timestamp,
    most: usize,
) -> Result<Vec<BattleRow>, DbError> {
    let sql = select_battles!("WHERE due_at <= $1 ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED");
    Ok(tx.query(sql, &[&now, &(most as i64)]).await?.into_iter().map(BattleRow).collect())
}

pub async fn count_due(tx: &Transaction, now: Timestamp) -> Result<u64, DbError> {
    let row = tx.query_one("SELECT count(*) FROM battles WHERE due_at <= $1", &[&now]).await?;
    Ok(row.get::<_, i64>(0).unsigned_abs())
}

/// Changes when a tick next looks at a battle. What the battle is owed stays the same.
pub async fn postpone(db: &Connection, id: BattleId, until: Timestamp) -> Result<(), DbError> {
    let sql = "UPDATE battles SET due_at = $2 WHERE id = $1 AND due_at IS NOT NULL";
    db.execute(sql, &[&id.0, &until]).await.map(drop)
}

/// Locked in the order of their ids, so that two such calls cannot deadlock.
pub async fn all_with(tx: &Transaction, user: UserId) -> Result<Vec<BattleRow>, DbError> {
    let sql = select_battles!("WHERE user_ids @> ARRAY[$1::bigint] ORDER BY id FOR UPDATE");
    Ok(tx.query(sql, &[&user]).await?.into_iter().map(BattleRow).collect())
}

/// Takes a user out of a battle whose state cannot be read, as far as its JSON allows.
pub fn scrub_unreadable(tx: &Transaction, row: &BattleRow, user: UserId) -> Result<(), DbError> {
    let sql = "UPDATE battles SET stage = $2, user_ids = array_remove(user_ids, $3) WHERE id = $1";
    let mut stored: Value = row.0.try_get("stage")?;
    scrub(&mut stored, user);
    tx.write(sql, &[&row.id().0, &stored, &user]);
    Ok(())
}

/// A server's latest finished games, newest first, apart from any that cannot be read.
pub async fn finished(tx: &Transaction, guild: GuildId) -> Result<Vec<BattleState>, DbError> {
    let sql =
        "SELECT stage FROM battles WHERE guild_id = $1 AND NOT is_open ORDER BY id DESC LIMIT 500";
    let rows = tx.query(sql, &[&guild]).await?;
    Ok(rows.iter().filter_map(|row| BattleState::known_part_of(row.get(0)).ok()).collect())
}

/// A few channels of a server in which the user has a part in an open battle.
pub async fn channels_with(
    tx: &Transaction,
    guild: GuildId,
    user: UserId,
) -> Result<Vec<ChannelId>, DbError> {
    let sql = "SELECT channel_id FROM battles
               WHERE user_ids @> ARRAY[$1::bigint] AND guild_id = $2 AND is_open
               ORDER BY id DESC LIMIT 5";
    Ok(tx.query(sql, &[&user, &guild]).await?.iter().map(|row| row.get(0)).collect())
}

/// `None` if the channel has an open battle already.
pub async fn insert(
    tx: &Transaction,
    location: Location,
    state: &BattleState,
) -> Result<Option<BattleId>, DbError> {
    let sql =
        "INSERT INTO battles (guild_id, channel_id, language, stage, is_open, user_ids, due_at)
               VALUES ($1, $2, $3, $4, true, $5, $6)
               ON CONFLICT (channel_id) WHERE is_open DO NOTHING RETURNING id";
    let (language, users, due) = (location.language.code(), state.users(), state.due());
    let row = tx
        .query_opt(
            sql,
            &[&location.guild, &location.channel, &language, &state.to_stored(), &users, &due],
        )
        .await?;
    Ok(row.map(|row| BattleId(row.get(0))))
}

pub fn update(tx: &Transaction, id: BattleId, language: Language, state: &BattleState) {
    let sql = "UPDATE battles
               SET language = $2, stage = $3, is_open = $4, user_ids = $5, due_at = $6, expires_at = $7
               WHERE id = $1";
    let (due, expires) = (state.due(), state.expires());
    let (language, is_open, users) = (language.code(), state.is_open(), state.users());
    tx.write(sql, &[&id.0, &language, &state.to_stored(), &is_open, &users, &due, &expires]);
}

pub fn delete(tx: &Transaction, id: BattleId) {
    tx.write("DELETE FROM battles WHERE id = $1", &[&id.0]);
}

/// Deletes a batch of expired battles with their histories, and returns how many.
pub async fn delete_expired(tx: &Transaction, now: Timestamp) -> Result<u64, DbError> {
    let sql = "DELETE FROM battles WHERE id = ANY (ARRAY(
                   SELECT id FROM battles WHERE expires_at <= $1
                   ORDER BY expires_at LIMIT 100 FOR UPDATE SKIP LOCKED))";
    tx.execute(sql, &[&now]).await
}
