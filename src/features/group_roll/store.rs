//! Group rolls and their answers. They belong to a table, and several can be added at once.

use jiff::Timestamp;

use crate::features::gm::TableId;
use crate::games::rolling::Adjustment;
use crate::games::rolling::asked::Asked;
use crate::games::sheet::character::CharacterId;
use crate::platform::db::{DbError, Json, Transaction};
use crate::platform::discord::id::{ChannelId, InteractionId, MessageId, UserId};
use crate::platform::i18n::Language;

pub struct GroupRoll {
    /// Of the command that asked for it.
    pub id: InteractionId,
    pub table: TableId,
    /// Its name, with what makes it harder or easier. Its difficulty means what each hero's game makes of it.
    pub asked: Asked,
    pub is_blind: bool,
    pub language: Language,
}

pub struct Answer {
    pub user: UserId,
    /// Of a party's hero, and otherwise 0.
    pub character: CharacterId,
    /// The character's name, or the player's.
    pub name: String,
    /// The result in words, with its dice.
    pub in_full: String,
    pub in_short: String,
    pub has_passed: Option<bool>,
    pub quality: Option<i32>,
}

pub fn create(tx: &Transaction, roll: &GroupRoll, now: Timestamp) {
    const CREATE: &str =
        "INSERT INTO group_rolls (id, table_id, name, difficulty, is_blind, language, asked_at, adjustment, harder_by)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
    let GroupRoll {
        id,
        table,
        asked: Asked { name, adjustment, harder_by, .. },
        is_blind,
        language,
    } = roll;
    let (difficulty, language) = (adjustment.difficulty, language.code());
    tx.write(
        CREATE,
        &[id, &table.0, name, &difficulty, is_blind, &language, &now, &Json(adjustment), harder_by],
    );
}

pub async fn read(tx: &Transaction, id: InteractionId) -> Result<Option<GroupRoll>, DbError> {
    let row = tx.query_opt("SELECT * FROM group_rolls WHERE id = $1", &[&id]).await?;
    Ok(row.map(|row| GroupRoll {
        id,
        table: TableId(row.get("table_id")),
        asked: Asked {
            name: row.get("name"),
            adjustment: Adjustment {
                difficulty: row.get("difficulty"),
                ..row.get::<_, Json<_>>("adjustment").0
            },
            harder_by: row.get("harder_by"),
            label: String::new(),
        },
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
        character: row.get("character_id"),
        quality: row.get("quality"),
    });
    Ok(answers.collect())
}

/// It ends in a conflict if someone else has just answered for the same hero.
pub fn add_answer(
    tx: &Transaction,
    id: InteractionId,
    answer: &Answer,
    shown_in: Option<(ChannelId, MessageId)>,
) {
    const ADD: &str = "WITH added AS (
        INSERT INTO group_roll_answers (group_roll_id, user_id, name, in_full, in_short, has_passed,
                                        character_id, quality, channel_id, message_id)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) ON CONFLICT DO NOTHING RETURNING user_id
    ) SELECT raise_conflict() WHERE NOT EXISTS (SELECT FROM added)";
    let Answer { user, character, name, in_full, in_short, has_passed, quality } = answer;
    let (channel, message) = shown_in.unzip();
    tx.write(
        ADD,
        &[&id, user, name, in_full, in_short, has_passed, character, quality, &channel, &message],
    );
}

/// Its messages are drawn one after the other, so that an older state never follows a newer. No answer waits for this.
pub fn lock_to_draw(tx: &Transaction, id: InteractionId) {
    tx.write("SELECT FROM group_rolls WHERE id = $1 FOR NO KEY UPDATE", &[&id]);
}

/// The message that the outbox is to edit, going by the latest answer.
pub async fn shown_in(
    tx: &Transaction,
    id: InteractionId,
) -> Result<Option<(ChannelId, MessageId)>, DbError> {
    const FIND: &str = "SELECT channel_id, message_id FROM group_roll_answers
        WHERE group_roll_id = $1 ORDER BY place DESC LIMIT 1";
    let row = tx.query_opt(FIND, &[&id]).await?;
    Ok(row.and_then(|row| row.get::<_, Option<_>>(0).zip(row.get(1))))
}

pub fn forget(tx: &Transaction, user: UserId) {
    tx.write("DELETE FROM group_roll_answers WHERE user_id = $1", &[&user]);
}
