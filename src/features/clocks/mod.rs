//! `/clock`: progress clocks, and counters for astral points and the like.

mod clock;
mod commands;
mod copy;
mod store;
mod text;

use jiff::SignedDuration;

use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::{Command, Expiring, Feature};
use crate::service::unit_of_work::UnitOfWork;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(365 * 24);

pub fn feature() -> Feature {
    Feature::new("fight")
        .guide(|language| t!(language, "clock-guide"))
        .commands([Command::slash("clock", commands::run)
            .option(commands::NAME)
            .option(commands::SIZE)
            .option(commands::HIDDEN)
            .option(commands::VALUE)
            .suggest(commands::NAME, commands::suggest)])
        .button(text::TURN, commands::turn)
        .button(text::DELETE, commands::delete)
        .button(text::POST, commands::post)
        .button(text::POST_MORE, commands::post)
        .expire(Expiring { since: "changed_at", ..Expiring::rows("clocks", KEPT_FOR) })
        .forget(forget)
        .copy(copy::TABLES)
}

async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    store::forget(work.tx(), user);
    Ok(())
}
