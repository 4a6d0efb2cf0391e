//! An attack from its target to its wound: declared, rolled, defended, damaged, applied.
//!
//! It is handed its dice, and stops wherever someone has a choice. A chat stores it between taps, and a
//! terminal runs it straight through.

mod flow;
mod harming;
mod model;
pub mod option;
pub mod rules;
pub mod scene;
pub mod weapon;

pub use self::flow::Offers;
pub use self::harming::calls_after;
pub use self::model::*;
