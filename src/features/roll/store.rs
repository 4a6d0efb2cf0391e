//! The faces of public rolls, and the rolls that are too long for a button.

use std::time::Instant;

use super::roll_text::RollText;
use super::tally::MAX_COUNTED_SIDES;
use crate::features::gm;
use crate::platform::db::{DbError, Transaction};
use crate::platform::discord::id::{GuildId, InteractionId, UserId};
use crate::service::dispatch::{Context, Settled, Shortcut};
use crate::service::unit_of_work::Resources;

/// For one user.
const MAX_LONG_ROLLS: i64 = 1_000;

/// A public roll that no GM has a say in. Its record is the [`Tally`](super::tally::Tally) of each
/// size of die, which outside a server nothing would read.
pub static AWAY_FROM_TABLES: Shortcut = Shortcut {
    holds_if: gm::NO_TABLE_IS_CONCERNED,
    store: "INSERT INTO rolls (guild_id, user_id, created_at, sides, faces, counts)
        SELECT guild_id, user_id, created_at, sides, faces, counts
        FROM accepted, jsonb_to_recordset(record) AS (sides smallint, faces smallint[], counts integer[])
        WHERE guild_id IS NOT NULL",
};

/// How often each face of a die was shown in a server's public rolls, or in one user's there.
/// The count of ones comes first.
pub async fn shown_faces(
    tx: &Transaction,
    guild: GuildId,
    user: Option<UserId>,
    sides: u32,
) -> Result<Vec<u64>, DbError> {
    const COUNT: &str = "SELECT face::integer, sum(count)::bigint FROM (
            SELECT face, count FROM roll_totals WHERE user_id = coalesce($5, 0) AND guild_id = $1 AND sides = $4
            UNION ALL
            SELECT face, count FROM rolls, unnest(faces, counts) AS shown (face, count)
            WHERE NOT is_summed AND guild_id = $1 AND user_id BETWEEN $2 AND $3 AND sides = $4
        ) AS all_counts GROUP BY face";
    let (first, last) =
        user.map_or((i64::MIN, i64::MAX), |it| (it.0.cast_signed(), it.0.cast_signed()));
    let mut counts = vec![0; sides.min(MAX_COUNTED_SIDES) as usize];
    for row in tx.query(COUNT, &[&guild, &first, &last, &sides.cast_signed(), &user]).await? {
        if let Some(count) = counts.get_mut(row.get::<_, i32>(0) as usize - 1) {
            *count = row.get::<_, i64>(1).cast_unsigned();
        }
    }
    Ok(counts)
}

/// The caller's oldest give way to it.
pub(super) fn keep_long_roll(context: &Context, text: &RollText) {
    const KEEP: &str = "WITH oldest AS (DELETE FROM long_rolls WHERE id = ANY (ARRAY (
            SELECT id FROM long_rolls WHERE user_id = $2 AND id <> $1 ORDER BY id DESC OFFSET $7 - 1)))
        INSERT INTO long_rolls (id, user_id, created_at, dice, label, kind)
        VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING";
    let (RollText { dice, label, kind }, now) = (text, context.now());
    context
        .tx()
        .write(KEEP, &[&context.id, &context.user, &now, dice, label, kind, &MAX_LONG_ROLLS]);
}

pub(super) async fn long_roll(
    tx: &Transaction,
    id: InteractionId,
) -> Result<Option<RollText>, DbError> {
    let row =
        tx.query_opt("SELECT dice, label, kind FROM long_rolls WHERE id = $1", &[&id]).await?;
    Ok(row.map(|row| RollText { dice: row.get(0), label: row.get(1), kind: row.get(2) }))
}

/// Adds new rolls to the totals, which a trigger does as they are marked. So what `/stats` reads
/// one by one is never more than the rolls since the last tick.
pub(super) async fn sum_up(resources: &Resources, deadline: Instant) -> anyhow::Result<Settled> {
    const BATCH: i64 = 5_000;
    const MARK: &str =
        "UPDATE rolls SET is_summed = true WHERE ctid = ANY (ARRAY (SELECT ctid FROM rolls
        WHERE NOT is_summed ORDER BY is_summed, guild_id LIMIT $1 FOR UPDATE SKIP LOCKED))";
    // Half of the time is left to the games that are due.
    let deadline = Instant::now() + deadline.saturating_duration_since(Instant::now()) / 2;
    loop {
        let work = resources.begin();
        let marked = work.tx().execute(MARK, &[&BATCH]).await?;
        work.commit().await?;
        if marked < BATCH.unsigned_abs() || Instant::now() >= deadline {
            return Ok(Settled::default());
        }
    }
}

/// A trigger takes the rolls out of the totals.
pub(super) fn forget(tx: &Transaction, user: UserId) {
    // The user's servers come from the totals, so that no roll has to pay for an index by user.
    const ROLLS: &str = "DELETE FROM rolls WHERE is_summed = ANY ('{false,true}') AND user_id = $1
        AND guild_id = ANY (ARRAY (SELECT guild_id FROM roll_totals WHERE user_id = $1
                             UNION SELECT guild_id FROM rolls WHERE NOT is_summed AND user_id = $1))";
    tx.write(ROLLS, &[&user]);
    tx.write("DELETE FROM long_rolls WHERE user_id = $1", &[&user]);
}
