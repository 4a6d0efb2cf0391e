//! `/recap`: what a table's public rolls came to.
//!
//! It is given outcomes, which do not say where their dice came from, and none that is secret.

mod copy;
mod store;
mod summary;
mod text;

use jiff::SignedDuration;

pub use self::store::lately;
pub use self::summary::Summary;
use crate::features::gm::{self, Table};
use crate::platform::discord::component::Button;
use crate::platform::discord::id::UserId;
use crate::platform::discord::message::{Message, Showing};
use crate::platform::i18n::t;
use crate::platform::render::TextFile;
use crate::service::dispatch::{
    ButtonKind, Command, Context, Expiring, Feature, Handled, Opt, Reply, refusal,
};
use crate::service::unit_of_work::UnitOfWork;

const HOURS_KEPT: u32 = 30 * 24;
const DEFAULT_HOURS: u32 = 6;
/// Their file stays well within what Discord takes.
const MAX_ROLLS: usize = 5_000;
/// About a millisecond's work.
const MAX_ROLLS_INLINE: usize = 500;

const HOURS: Opt<u32> = Opt::integer("hours", 1..=HOURS_KEPT as i64);
const PUBLIC: Opt<bool> = Opt::switch("public");

/// With the hours, and whether the recap is public.
const LOOK_BACK: ButtonKind<(u32, bool)> = ButtonKind::new("recap-look-back");

const ROLLS: TextFile = TextFile { kind: "recap", name: "rolls.txt" };

pub fn feature() -> Feature {
    Feature::new(gm::TOPIC)
        .commands([Command::slash("recap", run).in_servers().option(HOURS).option(PUBLIC)])
        .button(LOOK_BACK, recap)
        .attaches(ROLLS)
        .expire(Expiring::rows("table_rolls", SignedDuration::from_hours(HOURS_KEPT.into())))
        .forget(forget)
        .copy(copy::TABLES)
}

pub struct Roller<'n> {
    pub player: UserId,
    /// For anyone but the caller, it counts only if the table has no earlier roll with their name.
    pub name: &'n str,
}

/// Keeps a roll that the whole table sees.
pub fn record(
    context: &Context,
    table: &Table,
    roller: Roller,
    summary: &Summary,
    seal_number: Option<u32>,
) {
    store::keep(context, table.channel, roller, seal_number, summary);
}

async fn run(context: &Context) -> Handled {
    recap(
        context,
        (context.option(HOURS).unwrap_or(DEFAULT_HOURS), context.option(PUBLIC) == Some(true)),
    )
    .await
}

async fn recap(context: &Context, (hours, is_public): (u32, bool)) -> Handled {
    let table = gm::table_if_any(context, gm::Access::Read).await?;
    let table = table.ok_or_else(|| refusal(t!(context.language, "recap-no-table")))?;
    context.allow_file()?;
    let since = context.now() - SignedDuration::from_hours(hours.min(HOURS_KEPT).into());
    let mut rolls = store::latest(context.tx(), table.channel, since, MAX_ROLLS + 1).await?;
    if rolls.is_empty() {
        let to_last_evening = store::last_roll(context.tx(), table.channel).await?.map(|last| {
            let ago = u32::try_from(context.now().duration_since(last).as_hours()).unwrap_or(0);
            let hours = (ago + DEFAULT_HOURS + 1).min(HOURS_KEPT);
            Button::new(
                LOOK_BACK.id((hours, is_public)),
                t!(context.language, "recap-last-evening"),
            )
        });
        return Err(refusal(
            Message::text(t!(context.language, "recap-none", hours = hours))
                .buttons(to_last_evening),
        ));
    } else if rolls.len() > MAX_ROLLS_INLINE {
        context.leave_async_threads()?;
    }
    let is_cut = rolls.len() > MAX_ROLLS;
    rolls.truncate(MAX_ROLLS);
    rolls.reverse();

    let language = if is_public { context.public_language() } else { context.language };
    let heading = text::heading(table.channel, hours, rolls.len(), is_cut, language);
    let file = ROLLS.holding(text::file(&rolls, language), t!(language, "recap-file"));
    let message = Message::text(heading).embed(text::players(&rolls, language)).picture(file);
    Ok(Reply::with_file(if is_public { Showing::Public } else { Showing::Private }, message))
}

async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    store::forget(work.tx(), user);
    Ok(())
}
