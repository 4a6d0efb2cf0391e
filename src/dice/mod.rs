//! The dice engine: text in, dice and totals out. It does no I/O and is handed its chance.
//!
//! ```text
//! text ─► normalize ─► reading ─► lexer ─► parser ─► Request ─► evaluate ─► Outcome ─► text
//! ```
//!
//! [`parse`] refuses whatever can be refused before a die is drawn. A [`Request`] prints as the
//! notation that reads back to it, and an [`Outcome`] remembers every die.

mod adjust;
pub mod check;
mod cost;
mod cursor;
mod dark_eye_parser;
mod display;
mod error;
mod evaluate;
mod expand;
mod first_term;
mod highlights;
mod leaning;
mod lexer;
pub mod limits;
mod luck;
mod modifier;
mod normalize;
pub mod odds;
mod outcome;
mod parser;
mod pool;
mod reading;
mod source;
mod syntax;
pub mod systems;
mod term_parser;
pub mod text;
mod typed;

pub use adjust::{Base, Breakdown};
pub use error::{Error, Problem};
pub use expand::{
    LONGEST_NAME, MacroError, Macros, expand, macro_name, uses_macro, uses_macros, with_macro_names,
};
pub use first_term::{FirstTerm, Slot, System};
pub use highlights::Highlight;
pub use luck::{Fairness, Fortune, Luck};
pub use outcome::{Mark, Outcome, Rolled, Side, Zone};
pub use reading::parse;
pub use source::Budget;
pub use syntax::{Comparison, Part, Request, Roll, ZoneDie};

#[cfg(test)]
mod tests;
