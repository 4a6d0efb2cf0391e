//! The proofs of seals that have ended.

use anyhow::ensure;
use jiff::Timestamp;

use crate::platform::db::{DbError, Transaction};
use crate::platform::discord::id::{ChannelId, GuildId};
use crate::service::dispatch::Place;
use crate::service::unit_of_work::Resources;

/// All that the message of a proof says.
pub struct Ended {
    pub commitment: String,
    pub seed: String,
    pub rolls: i32,
}

pub fn keep(
    tx: &Transaction,
    (guild, channel): (GuildId, ChannelId),
    ended: &Ended,
    file: &str,
    now: Timestamp,
) {
    const KEEP: &str =
        "INSERT INTO proofs (guild_id, channel_id, commitment, seed, rolls, file, ended_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let Ended { commitment, seed, rolls } = ended;
    tx.write(KEEP, &[&guild, &channel, commitment, seed, rolls, &file, &now]);
}

/// It is read in pieces, since a connection keeps a buffer as large as the largest row that it has read.
pub async fn file(resources: &Resources, commitment: String) -> anyhow::Result<String> {
    const PIECES: &str = "WITH proof AS MATERIALIZED (SELECT convert_to(file, 'UTF8') AS bytes
            FROM proofs WHERE commitment = $1 ORDER BY id DESC LIMIT 1)
        SELECT substr(bytes, start, 8000)
        FROM proof, generate_series(1, length(bytes), 8000) AS start ORDER BY start";
    let rows = resources.database.connect().await?.query(PIECES, &[&commitment]).await?;
    ensure!(!rows.is_empty(), "the proof has expired");
    Ok(String::from_utf8(Vec::from_iter(rows.iter().map(|row| row.get::<_, &[u8]>(0))).concat())?)
}

/// The size of all that a server's ended seals have left.
pub async fn bytes_of_proofs(tx: &Transaction, guild: GuildId) -> Result<i64, DbError> {
    const SUM: &str = "SELECT coalesce(sum(octet_length(file)), 0) FROM proofs WHERE guild_id = $1";
    Ok(tx.query_one(SUM, &[&guild]).await?.get(0))
}

/// Among those of this channel, and of the one that it is a thread of. In a DM it may be any: the
/// proof of a lost channel goes there, and a commitment cannot be guessed.
pub async fn find(
    tx: &Transaction,
    place: Place,
    commitment: &str,
) -> Result<Option<Ended>, DbError> {
    const FIND: &str = "SELECT seed, rolls FROM proofs
        WHERE (channel_id IN ($1, $2) OR $4) AND commitment = $3 ORDER BY id DESC LIMIT 1";
    let row = tx
        .query_opt(FIND, &[&place.channel, &place.thread_of, &commitment, &place.is_dm_with_app])
        .await?;
    let commitment = commitment.into();
    Ok(row.map(|row| Ended { commitment, seed: row.get(0), rolls: row.get(1) }))
}

/// The commitment of the seal that ended last, and when.
pub async fn latest(
    tx: &Transaction,
    place: Place,
) -> Result<Option<(String, Timestamp)>, DbError> {
    const LATEST: &str = "SELECT commitment, ended_at FROM proofs
        WHERE channel_id IN ($1, $2) ORDER BY id DESC LIMIT 1";
    let row = tx.query_opt(LATEST, &[&place.channel, &place.thread_of]).await?;
    Ok(row.map(|row| (row.get(0), row.get(1))))
}
