//! The `foes` table, which also holds encounters, and drafts.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::encounter::Group;
use crate::games::sheet::Sheet;
use crate::games::{GENERIC, Game};
use crate::platform::db::{DbError, Document, Json, Row, Transaction};
use crate::platform::discord::id::UserId;
use crate::service::dispatch::Context;

pub const MAX_FOES: usize = 300;
pub const MAX_ENCOUNTERS: usize = 50;

pub type FoeId = i64;

pub struct Listed {
    pub id: FoeId,
    pub name: String,
    pub game: &'static Game,
    pub is_encounter: bool,
}

pub struct Entry {
    pub id: FoeId,
    pub name: String,
    pub prepared: Prepared,
}

pub enum Prepared {
    Foe(Sheet),
    /// Each group with its foe. One whose foe has been deleted has none.
    Encounter(Vec<(Group, Option<Sheet>)>),
}

/// What was typed into a form, while it has a mistake.
#[derive(Serialize, Deserialize)]
pub struct Draft {
    pub id: FoeId,
    pub is_encounter: bool,
    pub name: String,
    pub game: Option<&'static Game>,
    pub text: String,
}

impl Document for Sheet {
    const NAME: &str = "a foe";
    const VERSION: u64 = 1;
}

/// The caller's: encounters first, and then by name.
pub async fn listed(context: &Context) -> Result<Vec<Listed>, DbError> {
    const ALL: &str = "SELECT id, name, game, groups IS NOT NULL FROM foes WHERE user_id = $1 ORDER BY groups IS NULL, lower(name)";
    let listed = |row: &Row| Listed {
        id: row.get(0),
        name: row.get(1),
        game: row.get::<_, &str>(2).parse().unwrap_or(GENERIC),
        is_encounter: row.get(3),
    };
    Ok(context.tx().query(ALL, &[&context.user]).await?.iter().map(listed).collect())
}

/// One of the caller's, by its id or else its name.
pub async fn find(context: &Context, id: FoeId, name: &str) -> Result<Option<Entry>, DbError> {
    const FIND: &str = "WITH found AS (SELECT * FROM foes WHERE user_id = $1 AND (id = $2 OR lower(name) = lower($3)))
        SELECT id, name, sheet, groups, 0 AS rank FROM found UNION ALL
        SELECT id, name, sheet, NULL, 1 FROM foes WHERE user_id = $1 AND id IN (
            SELECT (jsonb_array_elements(groups) -> 'foe')::bigint FROM found)
        ORDER BY rank";
    let rows = context.tx().query(FIND, &[&context.user, &id, &name]).await?;
    let sheet_in = |row: &Row| {
        Ok::<_, DbError>(Sheet {
            name: row.get("name"),
            ..Sheet::from_stored(row.get::<_, Value>("sheet"))?
        })
    };
    let Some((row, foes)) = rows.split_first() else { return Ok(None) };
    let prepared = match row.get::<_, Option<Json<Vec<Group>>>>("groups") {
        None => Prepared::Foe(sheet_in(row)?),
        Some(Json(groups)) => {
            let with_its_foe = |group: Group| {
                let sheet = foes
                    .iter()
                    .find(|it| it.get::<_, FoeId>("id") == group.foe)
                    .map(sheet_in)
                    .transpose()?;
                Ok((group, sheet))
            };
            Prepared::Encounter(
                groups.into_iter().map(with_its_foe).collect::<Result<_, DbError>>()?,
            )
        }
    };
    Ok(Some(Entry { id: row.get("id"), name: row.get("name"), prepared }))
}

/// Nobody else can add to or change the user's foes until the transaction ends.
pub fn lock(tx: &Transaction, user: UserId) {
    tx.write(
        "SELECT pg_advisory_xact_lock(hashtextextended('foes in ' || current_schema(), $1))",
        &[&user],
    );
}

/// With 0 for its id, it is a new one.
pub fn save(
    context: &Context,
    id: FoeId,
    (name, game): (&str, &Game),
    sheet: Option<&Sheet>,
    groups: Option<&[Group]>,
) {
    const SAVE: &str = "WITH changed AS (
            UPDATE foes SET name = $3, game = $4, sheet = $5, groups = $6, changed_at = $7 WHERE user_id = $1 AND id = $2 RETURNING id)
        INSERT INTO foes (user_id, name, game, sheet, groups, changed_at)
        SELECT $1, $3, $4, $5, $6, $7 WHERE NOT EXISTS (SELECT FROM changed)";
    let (sheet, groups) = (sheet.map(Sheet::to_stored), groups.map(|it| json!(it)));
    context
        .tx()
        .write(SAVE, &[&context.user, &id, &name, &game.id, &sheet, &groups, &context.now()]);
}

/// Keeps a foe that was typed into a fight, unless its name is taken or the caller has no room.
pub fn keep_typed(context: &Context, sheet: &Sheet) {
    const KEEP: &str = "INSERT INTO foes (user_id, name, game, sheet, changed_at) SELECT $1, $2, $3, $4, $5
        WHERE (SELECT count(*) FROM foes WHERE user_id = $1 AND groups IS NULL) < $6 ON CONFLICT DO NOTHING";
    lock(context.tx(), context.user);
    context.tx().write(
        KEEP,
        &[
            &context.user,
            &sheet.name,
            &sheet.game.id,
            &sheet.to_stored(),
            &context.now(),
            &(MAX_FOES as i64),
        ],
    );
}

pub fn delete(context: &Context, id: FoeId) {
    context.tx().write("DELETE FROM foes WHERE user_id = $1 AND id = $2", &[&context.user, &id]);
}

/// A user has one at a time.
pub fn keep_draft(context: &Context, draft: &Draft) {
    const KEEP: &str = "INSERT INTO foe_drafts (user_id, created_at, draft) VALUES ($1, $2, $3)
        ON CONFLICT (user_id) DO UPDATE SET created_at = excluded.created_at, draft = excluded.draft";
    context.tx().write(KEEP, &[&context.user, &context.now(), &json!(draft)]);
}

pub async fn draft(context: &Context) -> Result<Option<Draft>, DbError> {
    let row = context
        .tx()
        .query_opt("SELECT draft FROM foe_drafts WHERE user_id = $1", &[&context.user])
        .await?;
    Ok(row.and_then(|row| row.try_get(0).ok()).map(|Json(draft)| draft))
}

pub fn drop_draft_of(context: &Context, id: FoeId) {
    context.tx().write(
        "DELETE FROM foe_drafts WHERE user_id = $1 AND (draft -> 'id')::bigint = $2",
        &[&context.user, &id],
    );
}

pub fn forget(tx: &Transaction, user: UserId) {
    lock(tx, user);
    tx.write("DELETE FROM foes WHERE user_id = $1", &[&user]);
    tx.write("DELETE FROM foe_drafts WHERE user_id = $1", &[&user]);
}
