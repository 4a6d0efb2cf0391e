//! How a GM bends the dice at their table: fudges, which they arm, and karma, which acts by itself.
//!
//! [`Prepared::apply`] changes the dice of an outcome and tells its caller nothing, so no reply can depend
//! on whether it did. Everything here is read and written under the lock of its table.

mod commands;
mod copy;
mod prepared;
pub mod rules;
pub mod simulation;
mod store;
mod text;

pub use self::commands::panel_buttons;
pub use self::prepared::Prepared;
use crate::features::gm;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::Feature;
use crate::service::unit_of_work::UnitOfWork;

pub fn feature() -> Feature {
    commands::declare(Feature::new(gm::TOPIC))
        .guide(|language| t!(language, "influence-guide"))
        .forget(forget)
        .copy(copy::TABLES)
}

async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    let tables = store::tables_that_know(work.tx(), user).await?;
    gm::lock_all(work.tx(), &tables);
    store::forget(work.tx(), user);
    Ok(())
}
