//! What the app stands on: Discord, Postgres, pictures, languages, the time and chance.
//! Nothing here knows a command, a game or the service.

pub mod chance;
pub mod clock;
pub mod crypto;
pub mod db;
pub mod discord;
pub mod i18n;
pub mod mutex;
pub mod panics;
pub mod render;
pub mod text;
