//! Whether an attack gets past a rolled defence.

use std::cmp::Ordering;

use crate::dice::{Judgement, Outcome};

/// The judgement of the attack, which has no verdict on a tie. A defence that passes or fails by
/// itself, as a parry in The Dark Eye does, is not compared. `None` if the defence has no total.
pub fn judge_attack(total: i64, defence: &Outcome) -> Option<Judgement> {
    let hits = match (defence.judgement().success, defence.rolls.first()?.total()?.cmp(&total)) {
        (Some(has_held), _) => Some(!has_held),
        (None, Ordering::Equal) => None,
        (None, ordering) => Some(ordering.is_lt()),
    };
    Some(Judgement::new(hits, None))
}
