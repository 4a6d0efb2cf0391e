//! What the copy of a user's data shows of a GM's tables.

use crate::service::dispatch::Copied;

pub(super) const TABLES: [Copied; 6] = [
    Copied::Withheld { table: "parties", why: "Only the channels of the tables that have a party" },
    Copied::Rows {
        table: "party_members",
        sql: "SELECT channel_id, character_id, 'yours' AS hero, user_name AS name, lent_at, rest_change
                FROM party_members WHERE user_id = $1
            UNION ALL SELECT channel_id, NULL, 'lent to you', borrower_name, lent_at, NULL
                FROM party_members WHERE borrower = $1
            ORDER BY 1, 2",
    },
    Copied::Rows {
        table: "gm_tables",
        sql: "SELECT id, guild_id, channel_id, 'GM' AS role, gm_language, whispers_on, whisper_channel
                FROM gm_tables WHERE gm = $1
            UNION ALL SELECT id, guild_id, channel_id, 'offered to you', NULL, NULL, NULL
                FROM gm_tables WHERE offered_to = $1
            UNION ALL SELECT id, guild_id, channel_id, 'co-GM', NULL, NULL, NULL
                FROM gm_tables WHERE co_gms @> ARRAY[$1]
            ORDER BY id",
    },
    Copied::Rows {
        table: "game_masters",
        sql: "SELECT active_table, notices FROM game_masters WHERE user_id = $1",
    },
    Copied::Rows {
        table: "secret_rolls",
        sql: "SELECT table_id, created_at, text FROM secret_rolls
            WHERE table_id IN (SELECT id FROM gm_tables WHERE gm = $1) ORDER BY id",
    },
    Copied::Withheld {
        table: "gm_log",
        why: "A table's log holds the secrets of its GM and players. The GM reads it with /gm log",
    },
];
