//! What the copy of a user's data shows of fights: their own heroes, and never a foe.

use crate::service::dispatch::Copied;

pub(super) const TABLES: [Copied; 1] = [Copied::Rows {
    table: "fights",
    sql: "SELECT channel_id, leader = $1 AS opened_it, (
            SELECT jsonb_agg(it) FROM jsonb_array_elements(tracker #> '{fight,combatants}') AS it
            WHERE it #>> '{side,hero,player}' = $1::bigint::text) AS heroes
        FROM fights WHERE people @> ARRAY[$1::bigint] ORDER BY 1",
}];
