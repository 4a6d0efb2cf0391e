//! Tables, and each GM's active one.

use jiff::Timestamp;

use super::{seals, settings};
use crate::features::gm::rights::Leaders;
use crate::features::gm::rules::{
    NOTICES_A_MINUTE, OFFER_STANDS_FOR, Offer, Route, Table, TableId,
};
use crate::platform::db::{DbError, Row, Transaction};
use crate::platform::discord::id::{ChannelId, GuildId, UserId};
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Place, Quota};
use crate::service::unit_of_work::UnitOfWork;

/// For a shortcut: the row `proposed` is made at no table, by someone who has no active one. These are
/// scalar subqueries, which the planner cannot turn into joins over whole tables.
pub const NO_TABLE_IS_CONCERNED: &str = "coalesce(
    (SELECT id FROM gm_tables WHERE channel_id = proposed.channel_id),
    (SELECT id FROM gm_tables WHERE channel_id = proposed.thread_of),
    (SELECT id FROM gm_tables
     WHERE id = (SELECT active_table FROM game_masters WHERE user_id = proposed.user_id))) IS NULL";

pub const QUOTA: Quota = Quota {
    limit: 100,
    sql: "SELECT channel_id FROM gm_tables WHERE gm = $1 ORDER BY id",
    refusal: |language, limit| t!(language, "gm-too-many-tables", limit = limit),
};

/// Whether tables are read to be changed, which locks them, or only to be shown.
#[derive(Clone, Copy)]
pub enum Access {
    Read,
    /// Keeps them from changing, and lets other rolls go on. Only a seal's rolls wait in line, for their numbers.
    Roll,
    Change,
}

/// The tables that matter to one user in one place.
pub struct Nearby {
    /// The one that the channel is, or that the thread belongs to.
    pub here: Option<Table>,
    /// The user's own active table.
    pub active: Option<Table>,
    /// When the user's latest secret rolls were announced, newest first.
    pub notices: Vec<Timestamp>,
}

/// All that [`table_in`] reads, for the rows of a subquery on `gm_tables`. `OFFSET 0` makes the planner
/// look each server up, where a plan from an empty database would read all of them.
macro_rules! with_settings {
    ($($tables:literal),+) => {
        concat!(
            "SELECT *, (SELECT language FROM server_languages WHERE guild_id = tables.guild_id)
             FROM ", $($tables,)+ " LEFT JOIN LATERAL
               (SELECT * FROM gm_settings WHERE guild_id = tables.guild_id OFFSET 0) AS settings USING (guild_id)"
        )
    };
}

/// One statement, so that whatever is read beside it is read under its locks.
pub async fn nearby(
    tx: &Transaction,
    place: Place,
    user: UserId,
    access: Access,
) -> Result<Nearby, DbError> {
    macro_rules! nearby {
        ($($tables:literal),+) => {
            with_settings!(
                "(SELECT coalesce((SELECT id FROM gm_tables WHERE channel_id = $1),
                                  (SELECT id FROM gm_tables WHERE channel_id = $2)) AS here,
                         active_table, notices
                  FROM (VALUES (0)) AS always LEFT JOIN game_masters ON user_id = $3 OFFSET 0) AS found ",
                $($tables,)+
                " AS tables ON true"
            )
        };
    }
    let sql = match access {
        Access::Read => nearby!("LEFT JOIN LATERAL (SELECT * FROM gm_tables WHERE id IN (here, active_table))"),
        // One of the two halves finds nothing. Raising a shared lock later could deadlock.
        Access::Roll => nearby!(
            "CROSS JOIN LATERAL (SELECT (SELECT seal_seed FROM gm_tables WHERE id = here) IS NOT NULL
                                 AS was_sealed OFFSET 0) AS lock
             LEFT JOIN LATERAL (
                SELECT * FROM (SELECT * FROM gm_tables WHERE id IN (here, active_table) AND NOT was_sealed
                               ORDER BY id FOR SHARE) AS shared
                UNION ALL
                SELECT * FROM (SELECT * FROM gm_tables WHERE id IN (here, active_table) AND was_sealed
                               ORDER BY id FOR NO KEY UPDATE) AS exclusive)"
        ),
        Access::Change => nearby!(
            "LEFT JOIN LATERAL (SELECT * FROM gm_tables WHERE id IN (here, active_table)
                                ORDER BY id FOR NO KEY UPDATE)"
        ),
    };
    let rows = tx.query(sql, &[&place.channel, &place.thread_of, &user]).await?;
    let named_by = |column| {
        let is_named = |row: &&Row| {
            row.get::<_, Option<i64>>(column)
                .is_some_and(|id| row.get::<_, Option<i64>>("id") == Some(id))
        };
        rows.iter().find(is_named).map(table_in)
    };
    let here = named_by("here");
    if here.is_none() && rows.iter().any(|row| row.get::<_, Option<i64>>("here").is_some()) {
        // It changed hands while we waited for it. The next try finds its successor.
        return Err(DbError::Conflict);
    }
    let is_sealed = here.as_ref().is_some_and(|it| it.seal.is_some());
    if matches!(access, Access::Roll) && is_sealed && !rows[0].get::<_, bool>("was_sealed") {
        // It was sealed while we waited for it.
        return Err(DbError::Conflict);
    }
    let notices = rows.first().and_then(|row| row.get("notices")).unwrap_or_default();
    Ok(Nearby { here, active: named_by("active_table").filter(|it| it.is_led_by(user)), notices })
}

pub async fn by_id(
    tx: &Transaction,
    id: TableId,
    access: Access,
) -> Result<Option<Table>, DbError> {
    let sql = match access {
        Access::Read => with_settings!("(SELECT * FROM gm_tables WHERE id = $1) AS tables"),
        Access::Roll | Access::Change => {
            with_settings!("(SELECT * FROM gm_tables WHERE id = $1 FOR NO KEY UPDATE) AS tables")
        }
    };
    Ok(tx.query_opt(sql, &[&id.0]).await?.as_ref().map(table_in))
}

pub async fn in_channel(tx: &Transaction, channel: ChannelId) -> Result<Option<Table>, DbError> {
    const FIND: &str = with_settings!("(SELECT * FROM gm_tables WHERE channel_id = $1) AS tables");
    Ok(tx.query_opt(FIND, &[&channel]).await?.as_ref().map(table_in))
}

/// Whoever no longer leads the table cannot have it as their active one.
pub fn set_co_gms(tx: &Transaction, table: &Table) {
    const SET: &str = "WITH named AS (UPDATE gm_tables SET co_gms = $2 WHERE id = $1)
        UPDATE game_masters SET active_table = NULL
        WHERE active_table = $1 AND user_id <> $3 AND user_id <> ALL ($2)";
    tx.write(SET, &[&table.id.0, &table.leaders.co_gms, &table.leaders.gm]);
}

/// Never waits: a table that is in use counts as missing.
pub async fn lock_if_idle(tx: &Transaction, id: TableId) -> Result<Option<Table>, DbError> {
    const LOCK: &str =
        with_settings!("(SELECT * FROM gm_tables WHERE id = $1 FOR UPDATE SKIP LOCKED) AS tables");
    Ok(tx.query_opt(LOCK, &[&id.0]).await?.as_ref().map(table_in))
}

/// `None` if the channel has a table already.
pub async fn create(
    tx: &Transaction,
    guild: GuildId,
    channel: ChannelId,
    gm: UserId,
    [gm_language, local_language]: [Language; 2],
) -> Result<Option<TableId>, DbError> {
    const CREATE: &str =
        "INSERT INTO gm_tables (guild_id, channel_id, gm, gm_language, local_language)
        VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id";
    let (gm_language, local_language) = (gm_language.code(), local_language.code());
    let row = tx.query_opt(CREATE, &[&guild, &channel, &gm, &gm_language, &local_language]).await?;
    Ok(row.map(|row| TableId(row.get(0))))
}

/// Everything that belongs to the table goes with it. A trigger refuses this while it is sealed.
pub fn delete(tx: &Transaction, id: TableId) {
    tx.write("DELETE FROM gm_tables WHERE id = $1", &[&id.0]);
}

/// The table that becomes active must be locked.
pub fn set_active(tx: &Transaction, gm: UserId, id: Option<TableId>) {
    const SET: &str =
        "WITH untold AS (UPDATE gm_tables SET told_inactive = false WHERE id = $2 AND told_inactive)
        INSERT INTO game_masters (user_id, active_table) VALUES ($1, $2)
        ON CONFLICT (user_id) DO UPDATE SET active_table = excluded.active_table";
    tx.write(SET, &[&gm, &id.map(|id| id.0)]);
}

/// A roll only shares its table's lock, and must not wait for more. At worst the GM is told again.
pub fn set_told_inactive(tx: &Transaction, id: TableId) {
    const SET: &str = "UPDATE gm_tables SET told_inactive = true
        WHERE id = (SELECT id FROM gm_tables WHERE id = $1 FOR NO KEY UPDATE SKIP LOCKED)";
    tx.write(SET, &[&id.0]);
}

/// `thread_of` is the channel that the route's belongs to, if that is a thread.
pub fn set_route(tx: &Transaction, table: &Table, thread_of: Option<ChannelId>) {
    const SET: &str = "UPDATE gm_tables
        SET whispers_on = $2, whisper_channel = $3, whisper_parent = $4, gm_language = $5 WHERE id = $1";
    let channel = if let Route::Channel(channel) = table.route { Some(channel) } else { None };
    let (is_on, parent) = (table.route != Route::Nowhere, channel.and(thread_of));
    tx.write(SET, &[&table.id.0, &is_on, &channel, &parent, &table.gm_language.code()]);
}

/// Locks the tables whose whispers go to this channel, or to a thread of it.
pub async fn whispering_into(tx: &Transaction, channel: ChannelId) -> Result<Vec<Table>, DbError> {
    const LOCK: &str = with_settings!(
        "(SELECT * FROM gm_tables WHERE whisper_channel = $1 OR whisper_parent = $1
          ORDER BY id FOR NO KEY UPDATE) AS tables"
    );
    Ok(tx.query(LOCK, &[&channel]).await?.iter().map(table_in).collect())
}

pub async fn lock_sealed(tx: &Transaction) -> Result<Vec<Table>, DbError> {
    const LOCK: &str = with_settings!(
        "(SELECT * FROM gm_tables WHERE seal_seed IS NOT NULL ORDER BY id FOR NO KEY UPDATE) AS tables"
    );
    Ok(tx.query(LOCK, &[]).await?.iter().map(table_in).collect())
}

pub fn set_offer(tx: &Transaction, id: TableId, offer: Option<Offer>) {
    const SET: &str = "UPDATE gm_tables SET offered_to = $2, offered_at = $3 WHERE id = $1";
    tx.write(SET, &[&id.0, &offer.map(|it| it.heir), &offer.map(|it| it.made_at)]);
}

pub async fn expire_offers(work: &UnitOfWork) -> anyhow::Result<u64> {
    const EXPIRE: &str = "UPDATE gm_tables SET offered_to = NULL, offered_at = NULL
        WHERE id = ANY (ARRAY (SELECT id FROM gm_tables WHERE offered_to IS NOT NULL AND offered_at < $1
            LIMIT 5000 FOR NO KEY UPDATE SKIP LOCKED))";
    Ok(work.tx().execute(EXPIRE, &[&(work.now() - OFFER_STANDS_FOR)]).await?)
}

/// Adds a notice to those that were read. They are read before the lock, so they may be out of date.
pub fn count_notice(tx: &Transaction, gm: UserId, known: &[Timestamp], now: Timestamp) {
    const COUNT: &str = "WITH counted AS (
            UPDATE game_masters SET notices = ($2 || notices)[1:$4]
            WHERE user_id = $1 AND notices = $3 RETURNING user_id
        ) SELECT raise_conflict() WHERE NOT EXISTS (SELECT FROM counted)";
    tx.write(COUNT, &[&gm, &now, &known.to_vec(), &(NOTICES_A_MINUTE as i32)]);
}

/// For `/forget` alone, which cannot deadlock with itself.
pub fn lock_all(tx: &Transaction, ids: &[TableId]) {
    let ids = Vec::from_iter(ids.iter().map(|id| id.0));
    tx.write("SELECT FROM gm_tables WHERE id = ANY ($1) FOR UPDATE", &[&ids]);
}

/// Locks every table that knows a user, and returns those that they run.
pub async fn lock_to_forget(tx: &Transaction, user: UserId) -> Result<Vec<Table>, DbError> {
    const LOCK: &str = with_settings!(
        "(SELECT * FROM gm_tables WHERE id = ANY (ARRAY (
              SELECT id FROM gm_tables WHERE gm = $1 OR offered_to = $1 OR co_gms @> ARRAY[$1]
              UNION SELECT table_id FROM gm_log WHERE user_id = $1))
          ORDER BY id FOR UPDATE) AS tables"
    );
    Ok(tx
        .query(LOCK, &[&user])
        .await?
        .iter()
        .map(table_in)
        .filter(|it| it.leaders.gm == user)
        .collect())
}

/// Deletes a user's traces at the tables of others.
pub fn forget(tx: &Transaction, user: UserId) {
    for statement in [
        "UPDATE gm_tables SET offered_to = NULL, offered_at = NULL WHERE offered_to = $1",
        "UPDATE gm_tables SET co_gms = array_remove(co_gms, $1), whisper_channel = NULL, whisper_parent = NULL
            WHERE co_gms @> ARRAY[$1]",
        "DELETE FROM gm_log WHERE user_id = $1",
        "DELETE FROM game_masters WHERE user_id = $1",
    ] {
        tx.write(statement, &[&user]);
    }
}

fn table_in(row: &Row) -> Table {
    let chosen_language: Option<&str> = row.get("language");
    let heir: Option<UserId> = row.get("offered_to");
    Table {
        id: TableId(row.get("id")),
        guild: row.get("guild_id"),
        channel: row.get("channel_id"),
        leaders: Leaders { gm: row.get("gm"), co_gms: row.get("co_gms") },
        gm_language: Language::from_locale(row.get("gm_language")),
        public_language: Language::from_locale(
            chosen_language.unwrap_or(row.get("local_language")),
        ),
        route: match (row.get("whispers_on"), row.get("whisper_channel")) {
            (false, _) => Route::Nowhere,
            (true, None) => Route::Dm,
            (true, Some(channel)) => Route::Channel(channel),
        },
        offer: heir.map(|heir| Offer { heir, made_at: row.get("offered_at") }),
        seal: seals::seal_in(row),
        told_inactive: row.get("told_inactive"),
        settings: settings::settings_in(row),
    }
}
