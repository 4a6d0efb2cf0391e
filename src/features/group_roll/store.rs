//! Group rolls and their answers. They belong to a table, whose lock covers them.

use jiff::Timestamp;

use crate::features::gm::TableId;
use crate::platform::db::{DbError, Transaction};
use crate::platform::discord::id::{InteractionId, UserId};
use crate::platform::i18n::Language;

pub struct GroupRoll {
    /// Of the command that asked for it.
    pub id: InteractionId,
    pub table: TableId,
    pub name: String,
    pub difficulty: Option<i32>,
    pub is_blind: bool,
    pub language: Language,
}

pub struct Answer {
    pub user: UserId,
    /// The character's name, or the player's.
    pub name: String,
    /// The result in words, with its dice.
    pub in_full: String,
    pub in_short: String,
    pub has_passed: Option<bool>,
}

pub fn create(tx: &Transaction, roll: &GroupRoll, now: Timestamp) {
    const CREATE: &str =
        "INSERT INTO group_rolls (id, table_id, name, difficulty, is_blind, language, asked_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7)";
    let GroupRoll { id, table, name, difficulty, is_blind, language } = roll;
    tx.write(CREATE, &[id, &table.0, name, difficulty, is_blind, &language.code(), &now]);
}

pub async fn read(tx: &Transaction, id: InteractionId) -> Result<Option<GroupRoll>, DbError> {
    let row = tx.query_opt("SELECT * FROM group_rolls WHERE id = $1", &[&id]).await?;
    Ok(row.map(|row| GroupRoll {
        id,
        table: TableId(row.get("table_id")),
        name: row.get("name"),
        difficulty: row.get("difficulty"),
        is_blind: row.get("is_blind"),
        language: Language::from_locale(row.get("language")),
    }))
}

/// In the order in which they came.
pub async fn answers(tx: &Transaction, id: InteractionId) -> Result<Vec<Answer>, DbError> {
    const ANSWERS: &str =
        "SELECT * FROM group_roll_answers WHERE group_roll_id = $1 ORDER BY place";
    let rows = tx.query(ANSWERS, &[&id]).await?;
    let answers = rows.iter().map(|row| Answer {
        user: row.get("user_id"),
        name: row.get("name"),
        in_full: row.get("in_full"),
        in_short: row.get("in_short"),
        has_passed: row.get("has_passed"),
    });
    Ok(answers.collect())
}

pub fn add_answer(tx: &Transaction, id: InteractionId, answer: &Answer) {
    const ADD: &str = "INSERT INTO group_roll_answers (group_roll_id, user_id, name, in_full, in_short, has_passed)
        VALUES ($1, $2, $3, $4, $5, $6)";
    let Answer { user, name, in_full, in_short, has_passed } = answer;
    tx.write(ADD, &[&id, user, name, in_full, in_short, has_passed]);
}

pub fn forget(tx: &Transaction, user: UserId) {
    tx.write("DELETE FROM group_roll_answers WHERE user_id = $1", &[&user]);
}
