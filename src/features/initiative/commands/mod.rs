//! The handlers.

pub mod attacking;
pub mod editing;
pub mod entering;
pub mod hitting;
pub mod leading;
pub mod turns;
