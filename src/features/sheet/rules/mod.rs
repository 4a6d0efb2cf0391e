//! What a character is, and what its rolls come to. No I/O.

pub mod asked;
pub mod character;
pub mod check;
pub mod follow_up;
pub mod lines;
pub mod names;
pub mod purpose;
pub mod sheet;
mod value;
