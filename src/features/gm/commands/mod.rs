//! `/gm` and its buttons.

mod co_gms;
pub mod handover;
pub mod register;
mod release;
pub mod reveal;
mod seal;
mod tables;
mod whispers;

use super::post;
use crate::service::dispatch::{Command, Feature};

pub fn declare(feature: Feature) -> Feature {
    feature
        .commands([
            Command::slash("gm register", register::register).in_servers(),
            Command::slash("gm activate", tables::activate).in_servers(),
            // A GM who notices the notices is most likely in their DM.
            Command::slash("gm deactivate", tables::deactivate),
            Command::slash("gm show", tables::show).in_servers_and_dm(),
            Command::slash("gm release", release::release).in_servers(),
            Command::slash("gm handover", handover::offer).in_servers().option(handover::HEIR),
            Command::slash("gm co", co_gms::run).in_servers().option(co_gms::WHO),
            Command::slash("gm whispers", whispers::route).in_servers_and_dm().option(whispers::TO),
            Command::slash("gm log", whispers::log).in_servers_and_dm(),
            Command::slash("gm seal", seal::seal).in_servers(),
            Command::slash("gm unseal", seal::unseal).in_servers(),
        ])
        .button(register::TAKE_OVER, register::answer)
        .button(release::RELEASE, release::answer)
        .button(post::ACTIVATE, tables::press_activate)
        .button(handover::ACCEPT, handover::accept)
        .button(handover::DECLINE, handover::decline)
        .button(whispers::LOG_PAGE, whispers::turn_page)
        .button(reveal::REVEAL, reveal::press)
}
