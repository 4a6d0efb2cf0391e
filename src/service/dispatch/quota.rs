//! How many things of a kind one person may keep.

use super::context::Context;
use super::reply::{Failure, refusal};
use crate::platform::discord::id::ChannelId;
use crate::platform::i18n::{Language, t};

const CHANNELS_NAMED: usize = 5;

pub struct Quota {
    pub limit: usize,
    /// Selects the channel of each thing of the user `$1`, oldest first.
    pub sql: &'static str,
    /// States the limit, and how to delete such a thing.
    pub refusal: fn(Language, usize) -> String,
}

impl Quota {
    /// Refuses a caller who has no room for one more, and says where their oldest are.
    pub async fn require_room(&self, context: &Context) -> Result<(), Failure> {
        let rows = context.tx().query(self.sql, &[&context.user]).await?;
        if rows.len() < self.limit {
            return Ok(());
        }
        let mut channels = Vec::from_iter(rows.iter().map(|row| row.get::<_, ChannelId>(0)));
        channels.dedup();
        let oldest = Vec::from_iter(channels.iter().take(CHANNELS_NAMED).map(|it| it.mention()));
        let hint = t!(context.language, "dispatch-oldest-are-in", channels = oldest.join(", "));
        Err(refusal(format!("{} {hint}", (self.refusal)(context.language, self.limit))))
    }
}
