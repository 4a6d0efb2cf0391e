//! What one person has opened, in all servers together.

use jiff::Timestamp;

use crate::features::battle::schedule::later;
use crate::features::battle::state::KEPT_FOR;
use crate::platform::db::{DbError, Transaction};
use crate::platform::discord::id::{ChannelId, UserId};

pub struct Opened {
    /// The channel of each lobby, planned lobby and running game, oldest first.
    pub running: Vec<ChannelId>,
    pub stopped_lately: usize,
}

/// The battles that the user in `$1` has opened.
macro_rules! opened {
    () => {
        "FROM battles WHERE user_ids @> ARRAY[$1::bigint]
            AND coalesce(stage #>> '{lobby,host}', stage #>> '{started,opener}') = $1::bigint::text"
    };
}

/// Holds the opener's turn until the commit, so that two commands at once cannot both pass a limit.
/// `lately` is the earliest pause or end that is counted.
pub async fn lock(tx: &Transaction, opener: UserId, lately: Timestamp) -> Result<Opened, DbError> {
    const LOCK: &str =
        "SELECT pg_advisory_xact_lock(hashtextextended('battles in ' || current_schema(), $1))";
    const READ: &str = concat!(
        "(SELECT channel_id, due_at IS NOT NULL ",
        opened!(),
        " AND (due_at IS NOT NULL OR expires_at > $2) ORDER BY id)
         UNION ALL SELECT channel_id, true FROM battle_plans WHERE host_id = $1"
    );
    tx.write(LOCK, &[&opener]);
    let rows = tx.query(READ, &[&opener, &later(lately, KEPT_FOR)]).await?;
    let running = Vec::from_iter(rows.iter().filter(|row| row.get(1)).map(|row| row.get(0)));
    Ok(Opened { stopped_lately: rows.len() - running.len(), running })
}

/// Lets an opener's paused and finished games expire, but for so many of the newest.
pub fn keep_newest(tx: &Transaction, opener: UserId, kept: i64, now: Timestamp) {
    const EXPIRE: &str = concat!(
        "UPDATE battles SET expires_at = $3 WHERE id = ANY (ARRAY (
            SELECT id FROM battles WHERE id = ANY (ARRAY (SELECT id ",
        opened!(),
        " AND due_at IS NULL ORDER BY id DESC OFFSET $2)) AND due_at IS NULL FOR UPDATE SKIP LOCKED))"
    );
    tx.write(EXPIRE, &[&opener, &kept, &now]);
}
