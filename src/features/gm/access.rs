//! The ways to a table. Those to its secrets check that the caller is its GM. A table that is to be
//! changed is locked, and one that is only looked at is not.

use super::rights::Act;
use super::rules::{Table, TableId};
use super::store::tables::{self, Access};
use crate::platform::db::DbError;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Place, refusal};

/// The caller's own table, and where they reached it from.
pub struct Reached {
    pub table: Table,
    /// They are at a table that someone else runs, and may have meant that one.
    pub is_at_another: bool,
}

/// The table that this channel is or belongs to, whoever runs it.
pub async fn table_here(context: &Context, access: Access) -> Result<Table, Failure> {
    let nearby = tables::nearby(context.tx(), context.place, context.user, access).await?;
    nearby.here.ok_or_else(|| refusal(t!(context.language, "gm-no-table")))
}

/// The same, if the caller leads it.
pub async fn led_table_here(context: &Context, access: Access) -> Result<Table, Failure> {
    require(context, table_here(context, access).await?, Act::Lead)
}

pub(super) fn require(context: &Context, table: Table, act: Act) -> Result<Table, Failure> {
    match table.leaders.allow(context.user, act) {
        true => Ok(table),
        false => Err(refusal(t!(context.language, "gm-only", gm = table.leaders.gm.mention()))),
    }
}

/// This channel's table if the caller runs it, or else their active table if it is within reach.
pub async fn own_table(context: &Context, access: Access) -> Result<Table, Failure> {
    Ok(reach_own_table(context, access).await?.table)
}

pub async fn reach_own_table(context: &Context, access: Access) -> Result<Reached, Failure> {
    let nearby = tables::nearby(context.tx(), context.place, context.user, access).await?;
    let is_at_another = nearby.here.as_ref().is_some_and(|here| !here.is_led_by(context.user));
    let mut known = nearby.here.into_iter().chain(nearby.active);
    let own = known.find(|table| table.is_led_by(context.user) && reaches(context.place, table));
    let table = own.ok_or_else(|| refusal(t!(context.language, "gm-no-own-table")))?;
    Ok(Reached { table, is_at_another })
}

/// The table that this channel is or belongs to. One whose server is without the app is at rest.
pub async fn table_if_any(context: &Context, access: Access) -> Result<Option<Table>, DbError> {
    let nearby = tables::nearby(context.tx(), context.place, context.user, access).await?;
    Ok(nearby.here.filter(|_| context.place.is_installed))
}

/// The table that a button names.
pub async fn table_of_button(
    context: &Context,
    id: TableId,
    access: Access,
) -> Result<Table, Failure> {
    let table = tables::by_id(context.tx(), id, access).await?;
    let own = table.filter(|table| table.is_led_by(context.user) && reaches(context.place, table));
    own.ok_or_else(|| refusal(t!(context.language, "gm-not-your-table")))
}

/// A GM works from their table's server, and from the DM in which their whispers arrive.
fn reaches(place: Place, table: &Table) -> bool {
    place.is_dm_with_app || place.guild == Some(table.guild)
}
