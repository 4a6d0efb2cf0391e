//! The screen's rows in Postgres.

pub mod log;
pub mod seals;
pub mod seats;
pub mod secret_rolls;
pub mod settings;
pub mod tables;
