//! A table's karma rules, and its players' luck.

use serde_json::Value;

use crate::features::gm::TableId;
use crate::features::influence::rules::karma::Rules;
use crate::features::influence::rules::luck::Luck;
use crate::platform::db::{DbError, Document, Row, Transaction};
use crate::platform::discord::id::UserId;
use crate::service::dispatch::Place;

impl Document for Rules {
    const NAME: &str = "a table's karma";
    const VERSION: u64 = 2;
}

pub async fn rules(tx: &Transaction, table: TableId) -> Result<Rules, DbError> {
    let row =
        tx.query_opt("SELECT rules FROM karma_rules WHERE table_id = $1", &[&table.0]).await?;
    row.map_or_else(|| Ok(Rules::default()), |row| Rules::from_stored(row.get(0)))
}

pub fn save_rules(tx: &Transaction, table: TableId, rules: Rules) {
    const SAVE: &str = "INSERT INTO karma_rules (table_id, is_on, rules) VALUES ($1, $2, $3)
        ON CONFLICT (table_id) DO UPDATE SET is_on = excluded.is_on, rules = excluded.rules";
    tx.write(SAVE, &[&table.0, &rules.is_on(), &rules.to_stored()]);
}

pub struct ForRolls {
    pub karma: Vec<(TableId, Rules)>,
    pub luck: Vec<(TableId, UserId, Luck)>,
    pub left_out: Vec<(TableId, UserId)>,
}

/// The rules of every table at which a player's roll in this place could count, each with the
/// player's luck there. Rules that cannot be read are left out: an error would tell the player of them.
pub async fn for_rolls(
    tx: &Transaction,
    place: Place,
    caller: UserId,
    players: &[UserId],
) -> Result<ForRolls, DbError> {
    // As a join, a plan that was made while `karma_luck` was small would go on reading all of it.
    const FIND: &str =
        "SELECT karma_rules.table_id, rules, user_id, die, history, nudges, deck,
            ARRAY (SELECT user_id FROM karma_left_out WHERE table_id = karma_rules.table_id) AS left_out
        FROM karma_rules
        LEFT JOIN LATERAL (SELECT * FROM karma_luck
            WHERE table_id = karma_rules.table_id AND user_id = ANY ($4) OFFSET 0) AS luck ON true
        WHERE karma_rules.table_id = ANY (ARRAY (
            SELECT id FROM gm_tables WHERE channel_id IN ($1, $2) UNION ALL
            SELECT active_table FROM game_masters WHERE user_id = $3))
        ORDER BY karma_rules.table_id";
    let rows =
        tx.query(FIND, &[&place.channel, &place.thread_of, &caller, &players.to_vec()]).await?;
    let table_of = |row: &Row| TableId(row.get("table_id"));
    let rules = rows.chunk_by(|a, b| table_of(a) == table_of(b)).filter_map(|rows| {
        Some((table_of(&rows[0]), Rules::known_part_of(rows[0].get::<_, Value>("rules")).ok()?))
    });
    let luck = rows.iter().filter_map(|row| {
        Some((table_of(row), row.get::<_, Option<UserId>>("user_id")?, luck_in(row)))
    });
    let left_out = rows.iter().flat_map(|row| {
        row.get::<_, Vec<UserId>>("left_out").into_iter().map(|it| (table_of(row), it))
    });
    Ok(ForRolls { karma: rules.collect(), luck: luck.collect(), left_out: left_out.collect() })
}

/// Everyone's, by player and die, with their name if it is known.
pub async fn all_luck(
    tx: &Transaction,
    table: TableId,
) -> Result<Vec<(UserId, Option<String>, Luck)>, DbError> {
    const ALL: &str = "SELECT * FROM karma_luck WHERE table_id = $1 ORDER BY user_id, die";
    let rows = tx.query(ALL, &[&table.0]).await?;
    Ok(rows.iter().map(|row| (row.get("user_id"), row.get("user_name"), luck_in(row))).collect())
}

pub fn save_luck(
    tx: &Transaction,
    table: TableId,
    (player, name): (UserId, Option<&str>),
    luck: &Luck,
) {
    const SAVE: &str =
        "INSERT INTO karma_luck (table_id, user_id, die, history, nudges, deck, user_name)
        VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (table_id, user_id, die)
        DO UPDATE SET history = excluded.history, nudges = excluded.nudges, deck = excluded.deck,
            user_name = coalesce(excluded.user_name, karma_luck.user_name)";
    let signed = |faces: &[u32]| Vec::from_iter(faces.iter().map(|face| face.cast_signed()));
    let (die, nudges) = (luck.die.cast_signed(), luck.nudges.cast_signed());
    let (history, deck) = (signed(&luck.history), signed(&luck.deck));
    tx.write(SAVE, &[&table.0, &player, &die, &history, &nudges, &deck, &name]);
}

pub async fn left_out(tx: &Transaction, table: TableId) -> Result<Vec<(UserId, String)>, DbError> {
    let sql = "SELECT user_id, user_name FROM karma_left_out WHERE table_id = $1 ORDER BY user_id";
    Ok(tx.query(sql, &[&table.0]).await?.iter().map(|row| (row.get(0), row.get(1))).collect())
}

pub fn leave_out(tx: &Transaction, table: TableId, (player, name): &(UserId, String)) {
    tx.write(
        "INSERT INTO karma_left_out VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        &[&table.0, player, name],
    );
}

pub fn take_in(tx: &Transaction, table: TableId, player: UserId) {
    tx.write(
        "DELETE FROM karma_left_out WHERE table_id = $1 AND user_id = $2",
        &[&table.0, &player],
    );
}

pub fn restart_nudges(tx: &Transaction, table: TableId) {
    tx.write("UPDATE karma_luck SET nudges = 0 WHERE table_id = $1", &[&table.0]);
}

/// Forgets one player's luck, or everyone's.
pub fn reset(tx: &Transaction, table: TableId, player: Option<UserId>) {
    const RESET: &str =
        "DELETE FROM karma_luck WHERE table_id = $1 AND user_id = coalesce($2, user_id)";
    tx.write(RESET, &[&table.0, &player]);
}

fn luck_in(row: &Row) -> Luck {
    let number = |column| row.get::<_, i32>(column).cast_unsigned();
    let faces =
        |column| row.get::<_, Vec<i32>>(column).into_iter().map(i32::cast_unsigned).collect();
    Luck {
        die: number("die"),
        history: faces("history"),
        nudges: number("nudges"),
        deck: faces("deck"),
    }
}
