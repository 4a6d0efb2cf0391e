//! Characters: `/sheet` imports and edits them, and `/skill`, a panel and names in `/roll` roll them.
//!
//! A feature that builds on them loads a [`Roller`], and takes part in their play through a
//! [`SituationHook`].

mod answers;
mod buttons;
mod commands;
mod copy;
mod hook;
mod roller;
mod store;
pub mod text;

use jiff::SignedDuration;

pub use self::answers::{keep_answers, lock_own, read_answers};
pub use self::buttons::{SHOW, TRACK};
pub use self::commands::edit::form_for_a_new_one;
pub use self::commands::named::request_named;
pub use self::commands::panel::{panel, panel_of};
pub use self::hook::{Found, Situation, SituationHook};
pub use self::roller::{Roller, prepare};
pub use self::store::{Among, StoredCharacter, game_chosen_here, party, save_state};
use crate::features::gm::seats;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::{Expiring, Feature};
use crate::service::unit_of_work::UnitOfWork;

/// For drafts, and for the buttons that follow from a roll.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24);

pub fn feature() -> Feature {
    commands::declare(Feature::new("characters"))
        .guide(|language| t!(language, "sheet-guide"))
        .expire(Expiring::rows("follow_ups", KEPT_FOR))
        .expire(Expiring::rows("character_drafts", KEPT_FOR))
        .forget(forget)
        .copy(copy::TABLES)
}

async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    seats::forget(work, user);
    store::forget(work.tx(), user);
    Ok(())
}
