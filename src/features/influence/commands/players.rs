//! Who counts as a player of a table.

use crate::features::gm::{Table, seats};
use crate::features::recap;
use crate::platform::db::DbError;
use crate::platform::discord::id::UserId;
use crate::service::dispatch::Context;

/// A menu holds them, with one entry to spare.
const MAX_PLAYERS: usize = 24;

pub struct Players {
    /// Those of its party, or without one those who have rolled there lately. Its GMs are not among them.
    pub all: Vec<(UserId, String)>,
    /// The notation of each one's latest public rolls, with their commonest first.
    pub usual_rolls: Vec<(UserId, String)>,
}

pub async fn of(context: &Context, table: &Table) -> Result<Players, DbError> {
    let (party, lately) = tokio::try_join!(
        seats::at(context.tx(), table.channel, None),
        recap::lately(context, table.channel)
    )?;
    let mut all = seats::players(&party);
    if all.is_empty() {
        all = lately.iter().map(|it| (it.player, it.name.clone())).collect();
        all.sort_by_key(|it| it.0);
        all.dedup_by_key(|it| it.0);
    }
    all.retain(|it| !table.is_led_by(it.0));
    all.truncate(MAX_PLAYERS);
    Ok(Players {
        all,
        usual_rolls: lately.into_iter().map(|it| (it.player, it.notation)).collect(),
    })
}
