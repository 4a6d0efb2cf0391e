//! `/gm ask`: one message that collects the table's rolls.

mod commands;
mod copy;
mod own_roll;
mod store;
mod text;

use jiff::SignedDuration;

use crate::features::gm;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::{Command, Expiring, Feature};
use crate::service::unit_of_work::UnitOfWork;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

pub fn feature() -> Feature {
    Feature::new(gm::TOPIC)
        .guide(|language| t!(language, "ask-guide"))
        .commands([Command::slash("gm ask", commands::ask)
            .option(commands::NAME)
            .option(commands::DIFFICULTY)
            .option(commands::BLIND)
            .in_servers()])
        .button(text::ROLL, commands::roll)
        .button(commands::FORM, commands::roll_with_form)
        .expire(Expiring {
            table: "group_rolls",
            since: "asked_at",
            kept_for: KEPT_FOR,
            batch: 500,
        })
        .forget(forget)
        .copy(copy::TABLES)
}

async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    store::forget(work.tx(), user);
    Ok(())
}
