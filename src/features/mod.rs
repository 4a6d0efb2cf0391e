//! What users can do. Each folder offers a `feature()`, and `app` lists them.
//!
//! `tests/it/layout` says which may use which.

pub mod basics;
pub mod battle;
pub mod check;
pub mod clocks;
pub mod first_steps;
pub mod foes;
pub mod gm;
pub mod group_roll;
pub mod influence;
pub mod initiative;
pub mod macros;
pub mod odds;
pub mod party;
pub mod recap;
pub mod roll;
pub mod seal;
pub mod settings;
pub mod sheet;
