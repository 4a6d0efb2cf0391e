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

pub use self::proof::{Entry, MOST_ROLLS, Seal, Unprovable, mark};
pub use self::published::{latest_proof, publish};
pub use self::seed::Seed;
pub use self::store::bytes_of_proofs;
pub use self::verify::verify;
use crate::service::dispatch::Feature;
use crate::service::unit_of_work::UnitOfWork;

const PROOFS_KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

pub fn feature() -> Feature {
    Feature::new("gm")
        .attaches_stored(published::PROOF, store::file)
        .button(published::SEND_AGAIN, published::send_again)
        .expire(expire)
        .copy(copy::TABLES)
}

async fn expire(work: &UnitOfWork) -> anyhow::Result<u64> {
    Ok(store::expire(work.tx(), work.now() - PROOFS_KEPT_FOR).await?)
}

#[cfg(test)]
mod tests;
