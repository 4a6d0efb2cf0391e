//! A running seal, and the proof that grows with each of its rolls.

use serde::{Deserialize, Serialize};

use super::seed::Seed;
use crate::dice::{self, Outcome, Request, Rolled};
use crate::games;

pub const MAX_ROLLS: u32 = 5_000;
/// One more roll adds about a megabyte at most, so a proof always fits into Discord's ten.
const MAX_BYTES: u32 = 4_000_000;
/// About a millisecond's hashing.
const MAX_BYTES_HASHED_INLINE: u64 = 1_000_000;

#[derive(Debug, Clone)]
pub struct Seal {
    pub seed: Seed,
    /// How many rolls have been made under it, and how long their entries are.
    pub rolls: u32,
    pub bytes: u32,
}

/// One roll of a proof.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub number: u32,
    /// The notation without the label, which may name someone.
    pub dice: String,
    /// In drawing order. A Fate die counts from 1 to 3.
    pub faces: Vec<u32>,
    /// Hit zones and a botched check in The Dark Eye have none.
    pub totals: Vec<Option<i64>>,
}

/// Why a roll cannot be made under a seal.
#[derive(Debug)]
pub enum Unprovable {
    Invalid(dice::Error),
    /// Its notation, once spelt out, is past a limit of the parser that would have to check it.
    Unreadable,
}

impl Seal {
    /// Makes the next roll. Nothing but the seed, the number and the notation has a say in it.
    pub fn roll<'r>(&self, request: &'r Request) -> Result<(Outcome<'r>, Entry), Unprovable> {
        let notation = request.notation();
        if !games::parse_strictly(&notation).is_ok_and(|read| read.notation() == notation) {
            return Err(Unprovable::Unreadable);
        }
        Entry::derive(&self.seed, self.rolls + 1, &notation, request).map_err(Unprovable::Invalid)
    }

    /// Every die hashes the whole notation, and two blocks for the key.
    pub fn is_costly(request: &Request) -> bool {
        request.steps() * (request.notation().len() as u64 + 128) > MAX_BYTES_HASHED_INLINE
    }

    /// The seal with one more line in its proof.
    pub fn after(&self, line: &str) -> Self {
        Self {
            seed: self.seed.clone(),
            rolls: self.rolls + 1,
            bytes: self.bytes + line.len() as u32,
        }
    }

    pub fn is_full(&self) -> bool {
        self.rolls >= MAX_ROLLS || self.bytes >= MAX_BYTES
    }
}

impl Entry {
    pub(super) fn derive<'r>(
        seed: &Seed,
        number: u32,
        notation: &str,
        request: &'r Request,
    ) -> Result<(Outcome<'r>, Self), dice::Error> {
        let mut dice = seed.dice(number, notation);
        let outcome = request.roll(&mut dice)?;
        // Only what the notation itself says may count, since a proof holds nothing else.
        let total = |rolled: &Rolled| match request.check.filter(|check| check.counts_points()) {
            Some(check) => check.judge(rolled).shown_points(),
            None => rolled.total(),
        };
        let listed = outcome.parts().flat_map(|(part, rolls)| request.listed(part, rolls));
        let totals = listed.map(total).collect();
        Ok((outcome, Self { number, dice: notation.into(), faces: dice.faces, totals }))
    }

    pub fn line(&self) -> serde_json::Result<String> {
        serde_json::to_string(self)
    }
}

/// What the reply to a sealed roll carries.
pub fn mark(number: u32) -> String {
    format!("🔒 {number}")
}

/// A roll to a line, so that a person can find theirs.
pub(super) fn file(seed: &Seed, lines: &[String]) -> String {
    let (commitment, seed, rolls) = (seed.commitment(), seed.expose(), lines.join(",\n"));
    format!(
        "{{\n\"commitment\": \"{commitment}\",\n\"seed\": \"{seed}\",\n\"rolls\": [\n{rolls}\n]\n}}\n"
    )
}
