//! Tablekeep: dice, a game master's screen and a slow tank battle for Discord.
//!
//! The crate is a program, and [`run`] is its one public item. Each module below uses only those
//! after it, and `service` uses neither `games` nor `dice`. `docs/architecture.md` has the map.

mod cli;

mod playground;

mod app;

mod features;

mod games;
mod service;

mod dice;

mod platform;

#[cfg(feature = "test-support")]
#[doc(hidden)]
pub mod unstable;

pub use crate::cli::run;
