//! Lobbies that wait for the outbox to start their thread.

use jiff::{SignedDuration, Timestamp};

use super::Location;
use crate::features::battle::rules::GameSettings;
use crate::features::battle::schedule::later;
use crate::platform::db::{DbError, Document, Transaction};
use crate::platform::discord::id::UserId;

/// Far longer than the outbox keeps trying.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);

impl Document for GameSettings {
    const NAME: &str = "a planned lobby";
    const VERSION: u64 = 3;
}

pub struct Plan {
    /// With the channel in which the thread is to be started.
    pub location: Location,
    pub host: Option<UserId>,
    pub settings: GameSettings,
}

pub async fn insert(tx: &Transaction, plan: &Plan, now: Timestamp) -> Result<i64, DbError> {
    let sql =
        "INSERT INTO battle_plans (guild_id, channel_id, language, host_id, settings, expires_at)
               VALUES ($1, $2, $3, $4, $5, $6) RETURNING id";
    let Plan { location: Location { guild, channel, language }, host, settings } = plan;
    let (language, expires) = (language.code(), later(now, KEPT_FOR));
    Ok(tx
        .query_one(sql, &[guild, channel, &language, host, &settings.to_stored(), &expires])
        .await?
        .get(0))
}

pub async fn take(tx: &Transaction, id: i64) -> Result<Option<Plan>, DbError> {
    let sql = "DELETE FROM battle_plans WHERE id = $1
               RETURNING guild_id, channel_id, language, host_id, settings";
    let Some(row) = tx.query_opt(sql, &[&id]).await? else { return Ok(None) };
    let settings = GameSettings::from_stored(row.try_get("settings")?)?;
    Ok(Some(Plan { location: Location::read(&row), host: row.get("host_id"), settings }))
}

pub fn forget(tx: &Transaction, user: UserId) {
    tx.write("UPDATE battle_plans SET host_id = NULL WHERE host_id = $1", &[&user]);
}

pub async fn delete_expired(tx: &Transaction, now: Timestamp) -> Result<u64, DbError> {
    tx.execute("DELETE FROM battle_plans WHERE expires_at <= $1", &[&now]).await
}
