//! What the battle says, in the reader's language.
//!
//! Public messages are built from a [`PublicGame`], which holds no AP and no votes. Only `panel`
//! ever sees the game itself, and only for a private reply.

pub mod arranging;
mod lines;
pub mod lobby;
pub mod log;
pub mod news;
pub mod overview;
pub mod panel;
pub mod posts;
mod public_game;
pub mod questions;
pub mod record_book;
pub mod refusals;
pub mod settings;
#[cfg(test)]
mod tests;

pub use self::public_game::PublicGame;

/// The stripe of the battle's embeds.
const OLIVE: u32 = 0x6b_8e_23;
