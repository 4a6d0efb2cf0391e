//! `/gm ask`: one message that collects the table's rolls.

mod answering;
mod asking;
mod copy;
mod drawing;
mod own_roll;
mod store;
mod text;

use jiff::SignedDuration;

pub use self::asking::{ask, led_party, names_for};
use crate::features::gm;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::{Command, Expiring, Feature};
use crate::service::unit_of_work::UnitOfWork;

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

pub fn feature() -> Feature {
    Feature::new(gm::TOPIC)
        .guide(|language| t!(language, "ask-guide"))
        .commands([Command::slash("gm ask", asking::run)
            .option(asking::NAME)
            .option(asking::DIFFICULTY)
            .option(asking::BLIND)
            .suggest(asking::NAME, asking::suggest)
            .in_servers()])
        .on_delivery(drawing::ANSWERED, drawing::draw)
        .button(asking::ASK, asking::press)
        .button(text::ROLL, answering::roll)
        .button(text::ROLL_FOR, answering::roll_for)
        .button(answering::FORM, answering::roll_with_form)
        .button(answering::HERO_FORM, answering::roll_for_with_form)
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
