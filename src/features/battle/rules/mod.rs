//! The rules, with no I/O: time and chance are passed in.
//!
//! Whatever changes a [`Game`] first checks, then writes [`Record`]s, and the records alone change
//! the state. So a refusal changes nothing, and a game's records rebuild it.

mod action;
mod aim;
pub mod bot_names;
pub mod choices;
mod ending;
pub mod event;
mod game;
mod income;
mod jury;
mod labels;
mod lobby;
mod placement;
mod record;
mod refusal;
pub mod ring;
#[cfg(test)]
mod ring_tests;
pub mod settings;
#[cfg(test)]
mod settings_tests;
mod shrinking;
#[cfg(test)]
pub mod simulation;
mod sleep;
pub mod square;
mod step;
#[cfg(test)]
mod team_tests;
pub mod teams;
#[cfg(test)]
pub mod tests;
mod truce;
pub mod view;

pub use action::Action;
pub use aim::Aim;
pub use ending::Standing;
pub use game::{BASIC_COST, Game, IMPROVEMENT_COST, Player};

pub use lobby::{Entrant, Lobby, LobbyRefusal, check_room};
pub use record::{Fact, Record, Secret, Share};
pub use refusal::Refusal;
pub use settings::{GameSettings, Jury, Loot, MAX_PLAYERS, Preset};
pub use view::MAX_RANGE;

use crate::platform::chance::Chance;

/// One of the candidates, each as likely as the next.
pub(super) fn pick<T: Copy>(candidates: &[T], chance: &mut impl Chance) -> Option<T> {
    let sides = u32::try_from(candidates.len()).ok().filter(|&sides| sides > 0)?;
    let face = usize::try_from(chance.roll(sides)).ok()?;
    candidates.get(face.checked_sub(1)?).copied()
}
