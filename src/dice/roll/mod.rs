//! Rolling a request, changing one before that, and judging what was rolled.

pub(super) mod adjust;
pub mod check;
mod cost;
mod direction;
pub(super) mod evaluate;
pub(super) mod first_term;
pub(super) mod highlight;
pub(super) mod judgement;
pub(super) mod luck;
pub(super) mod outcome;
pub(super) mod pool;
pub(super) mod source;
pub(super) mod systems;
mod verdict;
