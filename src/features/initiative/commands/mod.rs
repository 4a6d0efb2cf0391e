//! The handlers.

pub mod adding;
pub mod aiming;
mod answers;
pub mod attacking;
pub mod editing;
pub mod entering;
pub mod hitting;
pub mod leading;
pub mod rolling;
pub mod turns;
pub mod with_party;
