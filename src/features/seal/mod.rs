//! Dice that can be proved: how a seed decides them, the proof that lists them, and its check.
//!
//! `gm` keeps a running seal with its table. What is here knows no table and no person.

mod copy;
mod proof;
mod published;
mod seed;
mod store;
mod verify;

use jiff::SignedDuration;

pub use self::proof::{MAX_ROLLS, Seal, Unprovable, mark};
pub use self::published::{latest_proof, publish};
pub use self::seed::Seed;
pub use self::store::bytes_of_proofs;
pub use self::verify::verify;
use crate::service::dispatch::{Expiring, Feature};

const PROOFS_KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

pub fn feature() -> Feature {
    Feature::new("gm")
        .attaches_stored(published::PROOF, store::file)
        .button(published::SEND_AGAIN, published::send_again)
        .expire(Expiring {
            table: "proofs",
            since: "ended_at",
            kept_for: PROOFS_KEPT_FOR,
            batch: 100,
        })
        .copy(copy::TABLES)
}

#[cfg(test)]
mod tests;
