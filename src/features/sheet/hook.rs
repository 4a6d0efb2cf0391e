//! How a feature that builds on characters takes part in their play, without being known here.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::future::BoxFuture;

use crate::games::rolling::Adjustment;
use crate::games::sheet::Sheet;
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::roll::SheetRoll;
use crate::service::dispatch::{Context, Failure, Reply};

/// Such a feature `provides` this. It is read in the same round trip as the character.
#[derive(Clone)]
pub struct SituationHook(pub for<'a> fn(&'a Context) -> BoxFuture<'a, Found>);

pub type Found = Result<Option<Arc<dyn Situation>>, Failure>;

/// What is going on in the channel, such as a fight.
pub trait Situation: Send + Sync {
    /// For a character that takes part: the stats that it has here in place of its own.
    fn overrides(&self, id: CharacterId) -> Option<&BTreeMap<String, i32>>;

    /// The heroes whose state the caller may change, although they are someone else's.
    fn heroes_led(&self) -> Vec<&Character>;

    /// Shows a hero's new state. It is called before that is saved.
    fn show(&self, context: &Context, id: CharacterId, sheet: &Sheet);

    /// The reply that takes the place of a public roll, if that needs a target first.
    fn aim(
        &self,
        context: &Context,
        id: CharacterId,
        roll: &SheetRoll,
        adjustment: Adjustment,
    ) -> Option<Reply>;
}

pub(super) async fn here(context: &Context) -> Found {
    match context.provided() {
        Some(SituationHook(look)) => look(context).await,
        None => Ok(None),
    }
}
