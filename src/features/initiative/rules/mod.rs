//! The order of turns, harm and conditions. No I/O and no dice: whatever is rolled is handed in.
//!
//! Nothing that a player can observe depends on a hidden foe. It takes no turn, no number and no
//! place from the others, and [`PublicFight`] has no room for it.

mod attacks;
mod combatant;
mod fight;
mod roster;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;
mod tracker;
mod turns;
mod view;

pub use self::attacks::{AttackId, Exchange};
pub use self::combatant::{Combatant, Ends, Id, Initiative, Side};
pub use self::fight::{Actor, Duration, Fight, Refusal, TurnEdge};
pub use self::roster::{LONGEST_NAME, MAX_COMBATANTS};
pub use self::tracker::{Change, Tracker};
pub use self::view::{Health, PublicCombatant, PublicFight};
