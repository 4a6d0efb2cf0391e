//! What a party's last rest has changed, so that it can be undone.

use crate::features::gm::Table;
use crate::games::sheet::character::CharacterId;
use crate::games::state::Change;
use crate::platform::db::{DbError, Json};
use crate::platform::discord::id::InteractionId;
use crate::service::dispatch::Context;

pub async fn changes_of(
    context: &Context,
    rest: InteractionId,
) -> Result<Vec<(CharacterId, Change)>, DbError> {
    const CHANGES: &str = "SELECT character_id, rest_change FROM party_members
        WHERE channel_id IN ($1, $2) AND rest_id = $3 ORDER BY character_id";
    let rows = context
        .tx()
        .query(CHANGES, &[&context.place.channel, &context.place.thread_of, &rest])
        .await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get::<_, Json<Change>>(1).0)).collect())
}

pub fn keep_change(
    context: &Context,
    table: &Table,
    character: CharacterId,
    rest: InteractionId,
    change: &Change,
) {
    const KEEP: &str = "UPDATE party_members SET rest_id = $3, rest_change = $4 WHERE channel_id = $1 AND character_id = $2";
    context.tx().write(KEEP, &[&table.channel, &character, &rest, &Json(change)]);
}
