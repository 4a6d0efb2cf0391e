//! The notation: its grammar, the tree that it is parsed into, and its one printed spelling.

mod cursor;
mod dark_eye_parser;
mod display;
mod lexer;
pub(super) mod macros;
pub(super) mod modifier;
pub(super) mod normalize;
pub(super) mod parser;
pub(super) mod syntax;
mod term_parser;
pub(super) mod typed;
