//! The seats of a table's party: which heroes are in it, and who plays them. They change under the table's lock.

use jiff::{SignedDuration, Timestamp};

use crate::features::gm::rights::{Holders, Leaders};
use crate::games::sheet::character::CharacterId;
use crate::platform::db::{DbError, Row, Transaction};
use crate::platform::discord::id::{ChannelId, UserId};
use crate::platform::i18n::t;
use crate::service::dispatch::Quota;
use crate::service::outbox::Outgoing;
use crate::service::unit_of_work::UnitOfWork;

/// The hook that draws a party's message anew. Its key is the table's channel.
pub const CHANGED: &str = "party";
/// An evening, however late it gets.
const LENT_FOR: SignedDuration = SignedDuration::from_hours(16);

pub const QUOTA: Quota = Quota {
    limit: 100,
    sql: "SELECT channel_id FROM party_members WHERE user_id = $1 ORDER BY channel_id",
    refusal: |language, limit| t!(language, "party-too-many-seats", limit = limit),
};

/// The rows of the party at the table of the channel `$1`, or else of its parent `$2`.
pub const AT_THE_TABLE: &str = "party_members AS seat JOIN gm_tables USING (channel_id)
    JOIN characters ON characters.id = character_id
    WHERE channel_id = coalesce((SELECT channel_id FROM gm_tables WHERE channel_id = $1), $2)";
/// What [`Seat::in_row`] reads of them.
pub const COLUMNS: &str =
    "character_id, name, seat.user_id, user_name, borrower, borrower_name, gm, co_gms";

#[derive(Debug, Clone)]
pub struct Seat {
    pub character: CharacterId,
    pub hero: String,
    pub holders: Holders,
    pub owner_name: String,
    pub borrower_name: Option<String>,
    pub leaders: Leaders,
}

impl Seat {
    pub fn in_row(row: &Row) -> Self {
        Self {
            character: row.get("character_id"),
            hero: row.get("name"),
            holders: Holders { owner: row.get("user_id"), borrower: row.get("borrower") },
            owner_name: row.get("user_name"),
            borrower_name: row.get("borrower_name"),
            leaders: Leaders { gm: row.get("gm"), co_gms: row.get("co_gms") },
        }
    }
}

/// In the order of their characters' ids.
pub async fn at(
    tx: &Transaction,
    channel: ChannelId,
    parent: Option<ChannelId>,
) -> Result<Vec<Seat>, DbError> {
    let sql = format!("SELECT {COLUMNS} FROM {AT_THE_TABLE} ORDER BY character_id");
    Ok(tx.query(&sql, &[&channel, &parent]).await?.iter().map(Seat::in_row).collect())
}

/// Each owner once, with their name.
pub fn players(seats: &[Seat]) -> Vec<(UserId, String)> {
    let mut players =
        Vec::from_iter(seats.iter().map(|it| (it.holders.owner, it.owner_name.clone())));
    players.sort();
    players.dedup_by_key(|it| it.0);
    players
}

/// Makes sure that the table has a party, and locks it against the drawing of its message.
pub fn open(tx: &Transaction, channel: ChannelId) {
    tx.write("INSERT INTO parties VALUES ($1) ON CONFLICT DO NOTHING", &[&channel]);
    tx.write("SELECT FROM parties WHERE channel_id = $1 FOR NO KEY UPDATE", &[&channel]);
}

/// Returns whether there is one.
pub async fn lock(tx: &Transaction, channel: ChannelId) -> Result<bool, DbError> {
    let sql = "SELECT FROM parties WHERE channel_id = $1 FOR NO KEY UPDATE";
    Ok(tx.query_opt(sql, &[&channel]).await?.is_some())
}

pub fn end(work: &UnitOfWork, channel: ChannelId) {
    let ended = "DELETE FROM parties WHERE channel_id = $1 RETURNING channel_id AS key";
    Outgoing::remind(work, CHANGED, ended, channel.0.cast_signed());
}

pub fn take(
    work: &UnitOfWork,
    channel: ChannelId,
    character: CharacterId,
    (owner, name): (UserId, &str),
) {
    const TAKE: &str = "INSERT INTO party_members (channel_id, character_id, user_id, user_name)
        SELECT $1, id, $3, $4 FROM characters WHERE id = $2 FOR KEY SHARE ON CONFLICT DO NOTHING";
    open(work.tx(), channel);
    work.tx().write(TAKE, &[&channel, &character, &owner, &name]);
    show(work, channel);
}

pub fn leave(work: &UnitOfWork, channel: ChannelId, character: CharacterId) {
    let sql = "DELETE FROM party_members WHERE channel_id = $1 AND character_id = $2";
    work.tx().write(sql, &[&channel, &character]);
    show(work, channel);
}

/// Without a borrower, the hero goes back to its owner.
pub fn lend(
    work: &UnitOfWork,
    channel: ChannelId,
    character: CharacterId,
    to: Option<(UserId, String)>,
) {
    const LEND: &str = "UPDATE party_members SET borrower = $3, borrower_name = $4, lent_at = $5
        WHERE channel_id = $1 AND character_id = $2";
    let since: Option<Timestamp> = to.as_ref().map(|_| work.now());
    let (borrower, name) = to.unzip();
    work.tx().write(LEND, &[&channel, &character, &borrower, &name, &since]);
    show(work, channel);
}

pub fn show(work: &UnitOfWork, channel: ChannelId) {
    let party = "SELECT channel_id AS key FROM parties WHERE channel_id = $1";
    Outgoing::remind(work, CHANGED, party, channel.0.cast_signed());
}

/// For a character that has changed, or is about to be deleted.
pub fn show_wherever(work: &UnitOfWork, character: CharacterId) {
    let parties = "SELECT channel_id AS key FROM party_members WHERE character_id = $1";
    Outgoing::remind(work, CHANGED, parties, character);
}

pub async fn expire_loans(work: &UnitOfWork) -> anyhow::Result<u64> {
    const EXPIRE: &str =
        "UPDATE party_members SET borrower = NULL, borrower_name = NULL, lent_at = NULL
        WHERE ctid = ANY (ARRAY (SELECT ctid FROM party_members WHERE lent_at < $1
            LIMIT 100 FOR NO KEY UPDATE SKIP LOCKED)) RETURNING channel_id";
    let ended = work.tx().query(EXPIRE, &[&(work.now() - LENT_FOR)]).await?;
    ended.iter().for_each(|row| show(work, row.get(0)));
    Ok(ended.len() as u64)
}

/// It must come before the user's characters are deleted, which takes their seats along.
pub fn forget(work: &UnitOfWork, user: UserId) {
    for changed in [
        "DELETE FROM party_members WHERE user_id = $1 RETURNING channel_id AS key",
        "UPDATE party_members SET borrower = NULL, borrower_name = NULL, lent_at = NULL
            WHERE borrower = $1 RETURNING channel_id AS key",
    ] {
        Outgoing::remind(work, CHANGED, changed, user.0.cast_signed());
    }
}
