//! A stored battle while it is being used. Opening one first settles whatever has come due, so no result
//! depends on when the tick last ran. It can be changed only inside a closure, after which it is
//! saved together with its announcements.

mod announce;
mod battle;
mod game;
mod handle;
mod lobby;
#[cfg(test)]
mod tests;

pub use self::battle::OpenBattle;
pub use self::game::{GameChange, OpenGame};
pub use self::handle::{BattleHandle, POST_HOOK};
pub use self::lobby::OpenLobby;
