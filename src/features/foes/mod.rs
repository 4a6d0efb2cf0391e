//! `/foes`: the foes and encounters that a GM prepares. They are their maker's alone.

mod buttons;
mod editing;
mod encounter;
mod panel;
mod store;

use jiff::SignedDuration;

pub use self::store::{FoeId, Listed, Prepared, find, keep_typed, listed};
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::{Command, Copied, Expiring, Feature};
use crate::service::unit_of_work::UnitOfWork;

const COPIED: [Copied; 2] = [
    Copied::Rows {
        table: "foes",
        sql: "SELECT id, name, game, sheet, groups, changed_at FROM foes WHERE user_id = $1 ORDER BY id",
    },
    Copied::Rows {
        table: "foe_drafts",
        sql: "SELECT created_at, draft FROM foe_drafts WHERE user_id = $1",
    },
];

pub fn feature() -> Feature {
    Feature::new("fight")
        .guide(|language| t!(language, "foes-guide"))
        .commands([Command::slash("foes", editing::run).option(editing::FILE)])
        .attaches(editing::EXPORTED)
        .button(buttons::PICK, panel::pick)
        .button(buttons::PAGE, panel::turn)
        .button(buttons::EDIT, editing::open)
        .button(buttons::CORRECT, editing::correct)
        .button(buttons::SAVE, editing::save)
        .button(buttons::EXPORT, editing::export)
        .button(buttons::DELETE, editing::delete)
        .expire(Expiring::rows("foe_drafts", SignedDuration::from_hours(24)))
        .forget(forget)
        .copy(COPIED)
}

async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    store::forget(work.tx(), user);
    Ok(())
}
