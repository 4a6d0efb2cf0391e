//! What the copy of a user's data shows of battles: their own seat, and what they did there
//! as a player or a moderator. `/battle record` is worked out from these, and stores nothing.

use crate::service::dispatch::Copied;

/// The user's battles, each with their seat if it has started.
macro_rules! with_seats {
    () => {
        "WITH seats AS (SELECT id, guild_id, channel_id, stage, (
                SELECT place::integer - 1
                FROM jsonb_array_elements(stage #> '{started,members}') WITH ORDINALITY AS _ (member, place)
                WHERE member ->> 'user' = $1::bigint::text) AS seat
            FROM battles WHERE user_ids @> ARRAY[$1::bigint]) "
    };
}

pub(super) const TABLES: [Copied; 4] = [
    Copied::Rows {
        table: "battles",
        sql: concat!(
            with_seats!(),
            "SELECT id, guild_id, channel_id, seat,
                stage #> '{started,game,view,tanks}' -> seat AS tank,
                stage #> '{started,game,players}' -> seat AS player,
                stage #> '{started,members}' -> seat AS member,
                (SELECT jsonb_agg(former) FROM jsonb_array_elements(stage #> '{started,former_players}') AS former
                    WHERE former ->> 'id' = $1::bigint::text) AS before_a_handover,
                stage #>> '{started,opener}' = $1::bigint::text AS opened_it,
                stage #>> '{lobby,host}' = $1::bigint::text AS hosts_the_lobby,
                (SELECT entrant -> 'name' FROM jsonb_array_elements(stage #> '{lobby,entrants}') AS entrant
                    WHERE entrant ->> 'id' = $1::bigint::text) AS name_in_the_lobby
            FROM seats ORDER BY id"
        ),
    },
    Copied::Rows {
        table: "battle_events",
        sql: concat!(
            with_seats!(),
            "SELECT battle_id, at, event, CASE moderator_id WHEN $1 THEN moderator_name END AS moderated_as
            FROM (SELECT battle_events.* FROM seats JOIN battle_events ON battle_id = seats.id
                    WHERE to_jsonb(seat) IN (event -> 'seat', event -> 'by', event -> 'target')
                UNION SELECT * FROM battle_events WHERE moderator_id = $1) AS events
            ORDER BY id"
        ),
    },
    Copied::Withheld {
        table: "battle_secrets",
        why: "Past votes and gifts of AP, by seat. No command reads them, so that none can leak",
    },
    Copied::Rows {
        table: "battle_plans",
        sql: "SELECT guild_id, channel_id, settings FROM battle_plans WHERE host_id = $1 ORDER BY id",
    },
];
