//! The tank battle, played through commands and buttons.

mod arranging;
mod background;
mod bots;
mod controls;
mod crowd;
mod glance;
mod handover;
mod lobby;
mod moderation;
mod promises;
mod replicas;
mod seasons;
mod secrecy;
mod settings;
mod stored;
mod time;
pub mod war;
mod whole_game;
