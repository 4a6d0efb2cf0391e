//! Characters, the choice of one for a channel, drafts, and buttons that are yet to be pressed.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::features::gm::{Seat, seats};
use crate::games::Game;
use crate::games::rolling::follow_up::FollowUp;
use crate::games::sheet::character::{Character, CharacterId, SavedState, Source, Uses};
use crate::games::state::State;
use crate::platform::db::{DbError, Document, Json, Row, Transaction};
use crate::platform::discord::id::{ChannelId, InteractionId, UserId};
use crate::service::dispatch::Context;
use crate::service::unit_of_work::UnitOfWork;

/// For one user. Those of the oldest channels give way.
const MAX_CHOICES: i64 = 1_000;

/// What was typed into the form, while it has a mistake.
#[derive(Serialize, Deserialize)]
pub struct Draft {
    pub id: CharacterId,
    pub name: String,
    #[serde(rename = "system")]
    pub game: &'static Game,
    pub lines: String,
    /// The revision of the character that it may overwrite.
    #[serde(default)]
    pub revision: Option<u32>,
}

/// A row of `characters`, as `to_jsonb` gives it.
#[derive(Deserialize)]
pub struct StoredCharacter {
    id: CharacterId,
    source: Value,
    uses: HashMap<String, Uses>,
    state: Value,
    state_revision: i64,
}

impl Document for State {
    const NAME: &str = "a character's state";
    const VERSION: u64 = 1;
}

impl Document for Source {
    const NAME: &str = "a character";
    const VERSION: u64 = 2;
}

/// The caller's character with this id, or without one the one in use here.
pub async fn character(
    context: &Context,
    id: Option<CharacterId>,
) -> Result<Option<Character>, DbError> {
    const FIND: &str = "SELECT id, source, uses, state, state_revision FROM characters WHERE id = (
        SELECT id FROM characters LEFT JOIN character_choices AS choice
            ON choice.user_id = $1 AND channel_id IN ($3, $4) AND character_id = id
        WHERE characters.user_id = $1 AND id = coalesce($2, id)
        ORDER BY channel_id = $3 DESC NULLS LAST, turn DESC LIMIT 1)";
    let (user, place) = (context.user, context.place);
    let row = context.tx().query_opt(FIND, &[&user, &id, &place.channel, &place.thread_of]).await?;
    row.as_ref().map(in_row).transpose()
}

/// Which of a party's heroes to read.
#[derive(Clone, Copy)]
pub enum Among {
    All,
    /// Their own, and those that are lent to them.
    Of(UserId),
    Only(CharacterId),
}

/// Heroes of the party at the table of this channel or its parent, in the order of their ids. Whoever
/// shows or changes one asks its seat first.
pub async fn party(
    tx: &Transaction,
    (channel, parent): (ChannelId, Option<ChannelId>),
    among: Among,
) -> Result<Vec<(Seat, Character)>, DbError> {
    let sql = format!(
        "SELECT {}, characters.id, source, uses, state, state_revision FROM {}
            AND character_id = coalesce($3, character_id) AND coalesce($4, seat.user_id) IN (seat.user_id, borrower)
        ORDER BY character_id",
        seats::COLUMNS,
        seats::AT_THE_TABLE
    );
    let (id, player) = match among {
        Among::All => (None, None),
        Among::Of(player) => (None, Some(player)),
        Among::Only(id) => (Some(id), None),
    };
    let rows = tx.query(&sql, &[&channel, &parent, &id, &player]).await?;
    rows.iter().map(|row| Ok((Seat::in_row(row), in_row(row)?))).collect()
}

pub async fn all(context: &Context) -> Result<Vec<Character>, DbError> {
    const ALL: &str = "SELECT id, source, uses, state, state_revision FROM characters WHERE user_id = $1 ORDER BY turn DESC";
    context.tx().query(ALL, &[&context.user]).await?.iter().map(in_row).collect()
}

/// That of most of the characters that anyone has chosen for this channel.
pub async fn game_chosen_here(context: &Context) -> Result<Option<&'static Game>, DbError> {
    const MAX_CHOSEN: &str = "SELECT source ->> 'system' FROM character_choices
        JOIN characters ON id = character_id WHERE channel_id IN ($1, $2)
        GROUP BY 1 ORDER BY count(*) DESC, max(id) DESC LIMIT 1";
    let place = context.place;
    let row = context.tx().query_opt(MAX_CHOSEN, &[&place.channel, &place.thread_of]).await?;
    Ok(row.and_then(|row| row.get::<_, &str>(0).parse().ok()))
}

/// The one last chosen comes first.
pub async fn names(tx: &Transaction, user: UserId) -> Result<Vec<(CharacterId, String)>, DbError> {
    let sql = "SELECT id, name FROM characters WHERE user_id = $1 ORDER BY turn DESC";
    Ok(tx.query(sql, &[&user]).await?.iter().map(|row| (row.get(0), row.get(1))).collect())
}

/// Nobody else can add to or change the user's characters until the transaction ends.
pub fn lock(tx: &Transaction, user: UserId) {
    let sql =
        "SELECT pg_advisory_xact_lock(hashtextextended('characters in ' || current_schema(), $1))";
    tx.write(sql, &[&user]);
}

/// Without an id, it is a new character.
pub async fn save(
    context: &Context,
    id: Option<CharacterId>,
    source: &Source,
) -> Result<Character, DbError> {
    const ADD: &str = "INSERT INTO characters (user_id, name, source) VALUES ($1, $2, $3) RETURNING id, source, uses, state, state_revision";
    // What is counted of rolls that are gone goes with them.
    const CHANGE: &str = "UPDATE characters SET name = $2, source = $3, uses = (
            SELECT coalesce(jsonb_object_agg(key, value), '{}') FROM jsonb_each(uses) WHERE key = ANY ($5))
        WHERE user_id = $1 AND id = $4 RETURNING id, source, uses, state, state_revision";
    let (tx, user, stored) = (context.tx(), context.user, source.to_stored());
    let rolls = source.imported.rolls.iter().chain(&source.by_hand.rolls);
    let rolls = Vec::from_iter(rolls.map(|roll| roll.name.clone()));
    id.into_iter().for_each(|id| seats::show_wherever(&context.work, id));
    in_row(&match id {
        None => tx.query_one(ADD, &[&user, &source.name, &stored]).await?,
        Some(id) => tx.query_one(CHANGE, &[&user, &source.name, &stored, &id, &rolls]).await?,
    })
}

/// It ends in a conflict if the state has changed since it was read, and the handler is then run again.
/// Whoever changes a table or a fight too does that first, and changes characters in the order of their ids.
pub fn save_state(work: &UnitOfWork, character: &mut Character, state: State) {
    const SAVE: &str = "WITH saved AS (
        UPDATE characters SET state = $3, state_revision = state_revision + 1
        WHERE id = $1 AND state_revision = $2 RETURNING id
    ) SELECT raise_conflict() WHERE NOT EXISTS (SELECT FROM saved)";
    if state != character.sheet.state {
        work.tx().write(SAVE, &[&character.id, &character.saved.revision, &state.to_stored()]);
        seats::show_wherever(work, character.id);
        character.take_on(state);
    }
}

/// For this channel and its threads, and for every channel that has no choice of its own.
pub fn choose(context: &Context, id: CharacterId) {
    const CHOOSE: &str = "WITH chosen AS (
            UPDATE characters SET turn = (SELECT max(turn) + 1 FROM characters WHERE user_id = $1)
            WHERE user_id = $1 AND id = $3 RETURNING id
        ), oldest AS (
            DELETE FROM character_choices WHERE user_id = $1 AND channel_id = ANY (ARRAY (
                SELECT channel_id FROM character_choices WHERE user_id = $1 AND channel_id <> $2
                ORDER BY channel_id DESC OFFSET $4 - 1)))
        INSERT INTO character_choices (user_id, channel_id, character_id) SELECT $1, $2, id FROM chosen
        ON CONFLICT (user_id, channel_id) DO UPDATE SET character_id = excluded.character_id";
    context.tx().write(CHOOSE, &[&context.user, &context.place.channel, &id, &MAX_CHOICES]);
}

pub fn count_use(tx: &Transaction, id: CharacterId, roll: &str) {
    const COUNT: &str = "UPDATE characters SET rolls_made = rolls_made + 1, uses = uses || jsonb_build_object($2,
        jsonb_build_object('count', coalesce((uses -> $2 -> 'count')::bigint, 0) + 1, 'last', rolls_made + 1))
        WHERE id = $1";
    tx.write(COUNT, &[&id, &roll]);
}

pub fn delete(work: &UnitOfWork, user: UserId, id: CharacterId) {
    seats::show_wherever(work, id);
    work.tx().write("DELETE FROM characters WHERE user_id = $1 AND id = $2", &[&user, &id]);
}

/// A user has one at a time.
pub fn keep_draft(context: &Context, draft: &Draft) {
    const KEEP: &str = "INSERT INTO character_drafts (user_id, created_at, draft) VALUES ($1, $2, $3)
        ON CONFLICT (user_id) DO UPDATE SET created_at = excluded.created_at, draft = excluded.draft";
    context.tx().write(KEEP, &[&context.user, &context.now(), &json!(draft)]);
}

pub async fn draft(tx: &Transaction, user: UserId) -> Result<Option<Draft>, DbError> {
    let row =
        tx.query_opt("SELECT draft FROM character_drafts WHERE user_id = $1", &[&user]).await?;
    Ok(row.and_then(|row| row.try_get(0).ok()).map(|Json(draft)| draft))
}

/// A draft of another character stays. One that is new has no id, and goes by its name or its lines.
pub fn drop_draft_of(context: &Context, saved: &Draft) {
    const DROP: &str = "DELETE FROM character_drafts WHERE user_id = $1
        AND (draft -> 'id')::bigint = $2 AND ($2 <> 0 OR draft ->> 'name' = $3 OR draft ->> 'lines' = $4)";
    context.tx().write(DROP, &[&context.user, &saved.id, &saved.name, &saved.lines]);
}

/// Keeps them under this interaction, each by its place in the list.
pub fn offer(context: &Context, character: CharacterId, follow_ups: &[FollowUp]) {
    const OFFER: &str = "INSERT INTO follow_ups (roll_id, place, user_id, character_id, created_at, follow_up)
        SELECT $1, place - 1, $5, id, $3, follow_up
        FROM characters, jsonb_array_elements($4) WITH ORDINALITY AS offered (follow_up, place) WHERE id = $2";
    context.tx().write(
        OFFER,
        &[&context.id, &character, &context.now(), &json!(follow_ups), &context.user],
    );
}

/// It stays locked, so that two taps cannot both use it.
pub async fn follow_up(
    context: &Context,
    roll: InteractionId,
    place: i32,
) -> Result<Option<FollowUp>, DbError> {
    const LOCK: &str = "SELECT place, follow_up FROM follow_ups WHERE roll_id = $1 AND user_id = $2 ORDER BY place FOR UPDATE";
    let rows = context.tx().query(LOCK, &[&roll, &context.user]).await?;
    let row = rows.iter().find(|row| row.get::<_, i32>(0) == place);
    Ok(row.and_then(|row| row.try_get(1).ok()).map(|Json(follow_up)| follow_up))
}

/// A payment, a repeat or a game's offer takes the others with it.
pub fn use_up(tx: &Transaction, roll: InteractionId, place: i32, follow_up: &FollowUp) {
    const DELETE: &str = "DELETE FROM follow_ups
        WHERE roll_id = $1 AND (place = $2 OR $3 AND follow_up ?| ARRAY['pay', 'ask_cost', 'offer', 'fate_point', 'hero_point'])";
    tx.write(DELETE, &[&roll, &place, &follow_up.is_exclusive()]);
}

/// Choices and follow-ups go with their characters.
pub fn forget(tx: &Transaction, user: UserId) {
    lock(tx, user);
    tx.write("DELETE FROM characters WHERE user_id = $1", &[&user]);
    tx.write("DELETE FROM character_drafts WHERE user_id = $1", &[&user]);
    tx.write("DELETE FROM follow_ups WHERE user_id = $1", &[&user]);
}

fn in_row(row: &Row) -> Result<Character, DbError> {
    let uses = row.try_get("uses").map(|Json(uses)| uses).unwrap_or_default();
    let (id, source, state, state_revision) =
        (row.get("id"), row.get("source"), row.get("state"), row.get("state_revision"));
    StoredCharacter { id, source, uses, state, state_revision }.read()
}

impl StoredCharacter {
    pub fn read(self) -> Result<Character, DbError> {
        let saved =
            SavedState { state: State::from_stored(self.state)?, revision: self.state_revision };
        Ok(Character::new(self.id, Source::from_stored(self.source)?, saved, self.uses))
    }
}
