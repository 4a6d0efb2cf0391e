//! Signed requests through the real router, against real Postgres and a stand-in for Discord.

#![allow(clippy::unwrap_used, reason = "a test's helper fails by panicking")]

mod support;

mod battle;
mod dice;
mod discord;
mod fight;
mod games;
mod gm;
mod influence;
mod layout;
mod party;
mod playground;
mod recap;
mod releases;
mod roll;
mod seal;
mod service;
mod sheet;
