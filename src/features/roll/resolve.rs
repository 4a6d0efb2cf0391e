//! One roll, made on the path that every roll takes.

use super::batch::{Audience, Batch, Roller};
use super::options::Visibility;
use crate::dice::check::Kind;
use crate::dice::{self, Outcome};
use crate::features::seal;
use crate::platform::chance::Chance;
use crate::platform::discord::id::UserId;
use crate::service::dispatch::{Context, Failure};

/// A roll that is ready to be made.
#[derive(Clone, Copy)]
pub struct Plan<'r> {
    pub request: &'r dice::Request,
    /// What the roller said it is for. A check knows that by itself.
    pub kind: Option<Kind>,
    pub visibility: Visibility,
}

/// A roll that has been made. It does not say whether influence acted, so no reply can.
pub struct Resolved<'r> {
    pub outcome: Outcome<'r>,
    pub audience: Audience,
    /// Its place in the proof of a sealed table. Whatever shows the roll must show that too.
    pub seal_number: Option<u32>,
}

/// The player whose roll it is, where someone else has it made.
pub struct Owner {
    pub player: UserId,
    /// Stands for the player in a recap that knows no other name of theirs.
    pub hero: String,
    pub label: String,
}

pub async fn resolve<'r>(
    context: &Context,
    plan: Plan<'r>,
    chance: &mut (impl Chance + Send),
) -> Result<Resolved<'r>, Failure> {
    resolve_for(context, Roller { player: context.user, name: &context.name }, plan, chance).await
}

/// The roll is the `roller`'s in the recap, and has their fudges and karma, whoever has it made.
pub async fn resolve_for<'r>(
    context: &Context,
    roller: Roller<'_>,
    plan: Plan<'r>,
    chance: &mut (impl Chance + Send),
) -> Result<Resolved<'r>, Failure> {
    Batch::leave_async_threads_for(context, plan.request)?;
    let mut batch = Batch::open(context, plan.visibility, &[roller.player]).await?;
    let (outcome, seal_number) = batch.roll(roller, plan.request, (plan.kind, false), chance)?;
    Ok(Resolved { outcome, seal_number, audience: batch.finish().await? })
}

/// For a fight's initiative and amounts. Nothing influences them, and a private one is not announced,
/// which would tell of a hidden foe. `owners` has one for each part, or none if all are the caller's.
pub async fn resolve_fairly<'r>(
    context: &Context,
    request: &'r dice::Request,
    visibility: Visibility,
    owners: &[Owner],
) -> Result<Resolved<'r>, Failure> {
    Batch::leave_async_threads_for(context, request)?;
    let mut batch = Batch::open(context, visibility, &[context.user]).await?;
    let (outcome, seal_number) = batch.draw(request, &mut context.work.chance())?;
    if owners.is_empty() {
        batch.record(Roller { player: context.user, name: &context.name }, &outcome, seal_number);
    }
    for ((part, rolls), Owner { player, hero, label }) in outcome.parts().zip(owners) {
        let request =
            dice::Request { label: Some(label.clone()), ..dice::Request::of(vec![part.clone()]) };
        let name = if *player == context.user { &context.name } else { hero };
        batch.record(
            Roller { player: *player, name },
            &Outcome { request: &request, rolls: rolls.to_vec() },
            seal_number,
        );
    }
    Ok(Resolved { outcome, seal_number, audience: batch.finish().await? })
}

impl Resolved<'_> {
    /// For a message that shows the roll in fewer words than usual.
    pub fn seal_mark(&self) -> Option<String> {
        self.seal_number.map(seal::mark)
    }
}
