//! What a release has offered keeps working, and what it has stored opens whole.

mod campaign;
mod offered;
mod party;
mod stored;
mod upgrade;
