//! How a feature that builds on characters has a say in their rolls, without being known here.

use futures_util::future::BoxFuture;

use crate::features::roll::Resolved;
use crate::games::rolling::Modifier;
use crate::games::sheet::character::Character;
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::message::Message;
use crate::service::dispatch::{Context, Failure};

/// Such a feature `provides` this. It is read in the same round trip as the character.
#[derive(Clone)]
pub struct RollHook(pub for<'a> fn(&'a Context) -> BoxFuture<'a, Found>);

type Found = Result<Option<Box<dyn RollEffects>>, Failure>;

/// What is going on in the channel, such as a fight.
pub trait RollEffects: Send + Sync {
    /// What acts on the checks of the caller's character.
    fn modifiers(&self, character: &Character) -> Vec<Modifier>;

    /// Adds to the reply to any of the character's rolls that the roller gets to see.
    fn add_controls(&self, context: &Context, made: &FinishedRoll, reply: Message) -> Message;
}

/// A roll that has just been made.
pub struct FinishedRoll<'a> {
    pub character: &'a Character,
    pub roll: &'a SheetRoll,
    pub resolved: &'a Resolved<'a>,
}

pub(super) async fn here(context: &Context) -> Found {
    match context.provided() {
        Some(RollHook(look)) => look(context).await,
        None => Ok(None),
    }
}
