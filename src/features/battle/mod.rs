//! The tank battle. Each folder uses only those after it in this list.
//!
//! - `commands` and `background` react to people and to time.
//! - `open` holds a battle under its lock, and saves each change with its announcement.
//! - `text`, `board` and `replay` tell of a battle, and `store` has its SQL.
//! - `state` is what is stored: a game, and the people behind its seats.
//! - `bots`, `rules` and `schedule` decide, and know nothing of Discord or SQL.

mod background;
pub mod board;
pub mod bots;
mod buttons;
mod commands;
mod copy;
mod open;
pub mod replay;
pub mod rules;
pub mod schedule;
mod state;
mod store;
mod text;

pub use self::state::Hosts;
pub use self::store::{hosts, set_hosts};
use crate::service::dispatch::Feature;

pub fn feature() -> Feature {
    commands::add_to(Feature::new("battle"))
        .guide(text::settings::guide)
        .paints::<board::BoardScene>()
        .paints::<replay::ReplayScene>()
        .on_tick(background::settle_due)
        .on_delivery(open::POST_HOOK, background::after_post)
        .expire_with(background::expire)
        .forget(background::forget)
        .copy(copy::TABLES)
}
