//! What the copy of a user's data shows of their characters.

use crate::service::dispatch::Copied;

pub(super) const TABLES: [Copied; 4] = [
    Copied::Rows {
        table: "characters",
        sql: "SELECT id, name, source, state, rolls_made, uses FROM characters WHERE user_id = $1 ORDER BY id",
    },
    Copied::Rows {
        table: "character_choices",
        sql: "SELECT channel_id, character_id FROM character_choices WHERE user_id = $1 ORDER BY 1",
    },
    Copied::Rows {
        table: "character_drafts",
        sql: "SELECT created_at, draft FROM character_drafts WHERE user_id = $1",
    },
    // A blind roll has none, so these tell only of dice that their roller has seen.
    Copied::Rows {
        table: "follow_ups",
        sql: "SELECT character_id, created_at, follow_up FROM follow_ups
            WHERE user_id = $1
            ORDER BY roll_id, place",
    },
];
