//! `/roll` and its relatives: the one place where dice, tables and influence meet.
//!
//! Every roll is made in a [`Batch`], most of them through [`resolve`], and shown by [`present`].

mod batch;
mod copy;
mod notation;
mod offers;
mod options;
mod present;
mod resolve;
mod roll_text;

mod store;
mod tally;

use jiff::SignedDuration;

pub use self::batch::{Batch, Contender, Roller, Standing, expect_roll, seal_mark};
pub use self::notation::{NamedRolls, with_macros};
pub use self::options::{KIND, LABEL, VISIBILITY, Visibility, label};
pub use self::present::{Again, Heading, present, present_with, words};
pub use self::resolve::{Owner, Plan, Resolved, resolve, resolve_fairly, resolve_for};
pub use self::store::shown_faces;
pub use self::tally::MAX_COUNTED_SIDES;
use crate::dice;
use crate::features::macros;
use crate::platform::discord::id::UserId;
use crate::service::dispatch::{Command, Context, Expiring, Feature, Handled};
use crate::service::unit_of_work::UnitOfWork;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(365 * 24);

pub fn feature() -> Feature {
    let slash = |name| {
        Command::slash(name, notation::run)
            .option(options::DICE)
            .option(LABEL)
            .option(KIND)
            .option(VISIBILITY)
    };
    Feature::new("dice")
        .guide(dice::text::guide)
        .commands([
            slash("roll"),
            slash("r"),
            Command::on_messages("Roll dice", notation::run_on_message),
            Command::slash("macro roll", notation::run_macro)
                .option(macros::NAME)
                .option(LABEL)
                .option(VISIBILITY)
                .suggest(macros::NAME, macros::suggest),
        ])
        .button(roll_text::AGAIN, notation::again)
        .button(notation::AGAIN_LONG, notation::again_long)
        .button(offers::OFFER, notation::offer)
        .button(offers::OFFER_LONG, notation::offer_long)
        .on_tick(store::sum_up)
        .expire(Expiring::rows("rolls", KEPT_FOR))
        .expire(Expiring::rows("long_rolls", KEPT_FOR))
        .forget(forget)
        .copy(copy::TABLES)
}

/// Makes a roll, and replies with it.
pub async fn perform(context: &Context, plan: Plan<'_>, again: Again) -> Handled {
    let resolved = resolve(context, plan, &mut context.work.chance()).await?;
    Ok(present(context, &resolved, again))
}

async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    store::forget(work.tx(), user);
    Ok(())
}
