//! A battle as it is stored. All of this is JSON in a row, so a name that is released stays.

mod battle_state;
mod hosts;
mod id;
pub mod inbox;
pub mod post_policy;
mod posted_lobby;
pub mod record_book;
pub mod run;
pub mod scrub;

pub use self::battle_state::{BattleState, KEPT_FOR, MAX_FORMER_PLAYERS, StartedGame};
pub use self::hosts::{Hosts, LogEntry, Moderator};
pub use self::id::BattleId;
pub use self::posted_lobby::PostedLobby;
