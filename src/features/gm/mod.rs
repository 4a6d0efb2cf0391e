//! The game master's screen: tables and their seals, whispers and their log, and the notice of a secret roll.
//!
//! **Locks.** Whoever changes anything that belongs to a table first locks that table's row. A roll or
//! command locks the table here and the caller's active one together, in the order of their ids, and
//! after them at most the caller's own row in `game_masters`. Delivery hooks and expiry skip what is locked.
//! A roll at an unsealed table only shares that lock, and then takes one for each player whose luck it uses.
//!
//! Two cases leave that order: opening a table also locks those that whisper into its channel, and a roll for
//! another's hero locks its caller before the hero's player. Both are rare, and a deadlock over them ends as
//! any wait for a lock does: in another try.

mod access;
mod commands;
mod copy;
mod post;
mod rights;
mod roller_tables;
mod rules;
mod sealing;
mod store;
mod text;

pub use self::access::{
    Reached, led_table_here, own_table, reach_own_table, table_here, table_if_any, table_of_button,
};
pub use self::commands::handover::HandoverHook;
pub use self::commands::register::register;
pub use self::commands::reveal::reveal_button;
pub use self::post::{
    LONGEST_WHISPER, delivery_warning, log_quietly, route_status, whisper, whisper_list,
};
pub use self::rights::{Act, Holders};
pub use self::roller_tables::RollerTables;
pub use self::rules::{GmSettings, Table, TableId};
pub use self::sealing::{add_sealed_rolls, end_restored_seals};
pub use self::store::seats::{self, Seat};
pub use self::store::settings::change_settings;
pub use self::store::tables::{
    Access, NO_TABLE_IS_CONCERNED, by_id as table_by_id, in_channel as table_in_channel, lock_all,
};
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::{Expiring, Feature};
use crate::service::unit_of_work::UnitOfWork;

pub const TOPIC: &str = "gm";

pub fn feature() -> Feature {
    commands::declare(Feature::new(TOPIC))
        .guide(|language| t!(language, "gm-guide"))
        .on_delivery(post::WHISPER, post::after_whisper)
        .on_delivery(post::NOTICE, post::after_notice)
        .expire(Expiring::rows("gm_log", rules::SECRETS_KEPT_FOR))
        .expire(Expiring::rows("secret_rolls", rules::SECRETS_KEPT_FOR))
        .expire_with(store::tables::expire_offers)
        .expire_with(seats::expire_loans)
        .forget(forget)
        .copy(copy::TABLES)
}

async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    for table in store::tables::lock_to_forget(work.tx(), user).await? {
        seats::end(work, table.channel);
        sealing::close(work, &table).await?;
    }
    store::tables::forget(work.tx(), user);
    Ok(())
}
