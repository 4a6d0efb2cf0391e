//! The dice engine: text in, dice and totals out. It does no I/O and is handed its chance.
//!
//! ```text
//! text ─► normalize ─► reading ─► lexer ─► parser ─► Request ─► evaluate ─► Outcome ─► text
//! ```
//!
//! [`parse`] reads what people type, and refuses whatever can be refused before a die is drawn. Its
//! guesses may change, so what was stored goes through [`parse_strictly`]. A [`Request`] prints as the
//! notation that both read back to it, and an [`Outcome`] remembers every die.
//!
//! Neither knows the [`custom`] dice of a game. `games::parse` and `games::parse_strictly` do.

pub mod custom;
mod error;
pub mod limits;
mod notation;
pub mod odds;
mod reading;
mod roll;
pub mod text;

pub use error::{Error, Problem};
pub use notation::macros::{
    LONGEST_NAME, MacroError, Macros, expand, macro_name, uses_macro, uses_macros, with_macro_names,
};
pub use notation::normalize::{MINUS_SIGNS, with_plain_minus};
pub use notation::parser::{parse_strictly, parse_strictly_among};
pub use notation::syntax::{Comparison, Part, Request, Roll, ZoneDie};
pub use reading::{number_in_words, parse, parse_among};
pub use roll::adjust::{Base, Breakdown};
pub use roll::check;
pub use roll::first_term::{FirstTerm, Mechanic, Slot};
pub use roll::highlight::Highlight;
pub use roll::judgement::{Degree, Judgement, Remark};
pub use roll::luck::{Fairness, Fortune, Luck};
pub use roll::outcome::{Mark, Outcome, Rolled, Side, Zone};
pub use roll::source::Budget;
pub use roll::systems::DEATH_SAVE_DC;

#[cfg(test)]
mod tests;
