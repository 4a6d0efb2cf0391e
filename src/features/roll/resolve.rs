//! Makes a roll: finds its table, draws the dice, lets influence act, and records the result.
//! At a sealed table the seal decides the dice of a public roll, and nothing acts on any.

use serde_json::json;

use super::options::Visibility;
use super::{store, tally};
use crate::dice::check::Kind;
use crate::dice::{self, Outcome};
use crate::features::gm::{self, RollerTables, Table};
use crate::features::seal::{self, Seal, Unprovable};
use crate::features::{influence, recap};
use crate::platform::chance::Chance;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, refusal};

/// About a millisecond's work. More is done on the CPU queue.
const MAX_STEPS_INLINE: u64 = 10_000;
/// A fudge may make one roll 150 times over.
const MAX_STEPS_IN_ONE_ROLL: u64 = 250;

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

/// A [`Visibility`], with the table that showing the roll takes.
pub enum Audience {
    Everyone,
    /// With the roller's own table if they are at it, to which they may reveal the roll.
    Roller(Option<Table>),
    RollerAndGm(Table),
    Gm(Table),
}

/// The player whose roll it is, where someone else has it made.
pub struct Owner {
    pub player: UserId,
    /// Stands for the player in a recap that knows no other name of theirs.
    pub hero: String,
    pub label: String,
}

/// What a roll is made for.
#[derive(Clone, Copy)]
enum Purpose<'o> {
    Play,
    Bookkeeping(&'o [Owner]),
}

pub async fn resolve<'r>(
    context: &Context,
    plan: Plan<'r>,
    chance: &mut (impl Chance + Send),
) -> Result<Resolved<'r>, Failure> {
    resolve_for(Purpose::Play, context, plan, chance).await
}

/// For a fight's initiative and amounts. Nothing influences them, and a private one is not announced,
/// which would tell of a hidden foe. `owners` has one for each part, or none if all are the caller's.
pub async fn resolve_fairly<'r>(
    context: &Context,
    request: &'r dice::Request,
    visibility: Visibility,
    owners: &[Owner],
) -> Result<Resolved<'r>, Failure> {
    let plan = Plan { request, kind: None, visibility };
    resolve_for(Purpose::Bookkeeping(owners), context, plan, &mut context.work.chance()).await
}

async fn resolve_for<'r>(
    purpose: Purpose<'_>,
    context: &Context,
    plan: Plan<'r>,
    chance: &mut (impl Chance + Send),
) -> Result<Resolved<'r>, Failure> {
    let is_private = plan.visibility == Visibility::Private;
    if is_costly(plan.request) {
        context.leave_async_threads()?;
    }
    let (tables, influence) = if plan.visibility == Visibility::Public
        && context.assume(&store::AWAY_FROM_TABLES)
    {
        (RollerTables::none(context), influence::Prepared::default())
    } else {
        tokio::try_join!(biased; RollerTables::lock(context), influence::Prepared::load(context))?
    };
    let watching = tables.watching().filter(|_| plan.visibility == Visibility::Public);
    let (mut outcome, seal_number) = match watching {
        Some(table @ Table { seal: Some(seal), .. }) => {
            roll_sealed(context, table, seal, plan.request).await?
        }
        _ => (plan.request.roll(chance).map_err(|error| invalid(&error, context.language))?, None),
    };
    let here = tables.here().cloned();
    let needs_gm = || refusal(t!(context.language, "roll-needs-gm"));
    let audience = match plan.visibility {
        Visibility::Public => Audience::Everyone,
        Visibility::Private => Audience::Roller(here.filter(|table| table.gm == context.user)),
        Visibility::Gm => Audience::RollerAndGm(here.ok_or_else(needs_gm)?),
        Visibility::Blind => Audience::Gm(here.ok_or_else(needs_gm)?),
    };
    if let Purpose::Play = purpose {
        if let Some(table) = tables.influencing(is_private) {
            influence.apply(context, table, &mut outcome, plan.kind, chance);
        }
        tables.give_notice(context, is_private);
    }
    let record = |outcome: &Outcome, roller: recap::Roller| {
        context.record(&store::AWAY_FROM_TABLES, roller.player, json!(tally::of(outcome)));
        if let Some(table) = watching {
            recap::record(context, table, roller, outcome, seal_number);
        }
    };
    match purpose {
        _ if plan.visibility != Visibility::Public => {}
        Purpose::Play | Purpose::Bookkeeping([]) => {
            record(&outcome, recap::Roller { player: context.user, name: &context.name });
        }
        Purpose::Bookkeeping(owners) => {
            for ((part, rolls), Owner { player, hero, label }) in outcome.parts().zip(owners) {
                let label = Some(label.clone());
                let request = dice::Request { label, ..dice::Request::of(vec![part.clone()]) };
                let name = if *player == context.user { &context.name } else { hero };
                let share = Outcome { request: &request, rolls: rolls.to_vec() };
                record(&share, recap::Roller { player: *player, name });
            }
        }
    }
    Ok(Resolved { outcome, audience, seal_number })
}

/// The table is locked, so no other roll can take the same number, and a refusal gives it back.
async fn roll_sealed<'r>(
    context: &Context,
    table: &Table,
    seal: &Seal,
    request: &'r dice::Request,
) -> Result<(Outcome<'r>, Option<u32>), Failure> {
    if Seal::is_costly(request) {
        context.leave_async_threads()?;
    }
    let (outcome, entry) = seal.roll(request).map_err(|unprovable| match unprovable {
        Unprovable::Invalid(error) => invalid(&error, context.language),
        Unprovable::Unreadable => refusal(t!(context.language, "seal-unreadable")),
    })?;
    gm::add_sealed_roll(context, table, seal, &entry).await?;
    Ok((outcome, Some(entry.number)))
}

/// It depends on the text alone, so where a roll is made says nothing about influence.
fn is_costly(request: &dice::Request) -> bool {
    request.steps() > MAX_STEPS_INLINE
        || request.parts.iter().any(|part| part.roll.steps() > MAX_STEPS_IN_ONE_ROLL)
}

pub(super) fn invalid(error: &dice::Error, language: Language) -> Failure {
    refusal(dice::text::error(error, language))
}

impl Resolved<'_> {
    /// For a message that shows the roll in fewer words than usual.
    pub fn seal_mark(&self) -> Option<String> {
        self.seal_number.map(seal::mark)
    }
}
