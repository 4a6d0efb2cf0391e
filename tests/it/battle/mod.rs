//! The tank battle, played through commands and buttons.

mod arranging;
mod background;
mod bots;
mod controls;
mod crowd;
mod double_taps;
mod glance;
mod handover;
mod limits;
mod lobby;
mod moderation;
mod promises;
mod replicas;
mod seasons;
mod secrecy;
mod settings;
mod stored;
mod teams;
mod time;
mod tour;
mod truth;
pub mod war;
mod whole_game;
