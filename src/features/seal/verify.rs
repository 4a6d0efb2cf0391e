//! Recomputes a proof, and finds the first thing in it that is wrong.

use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::proof::{Entry, MAX_ROLLS};
use super::seed::Seed;
use crate::dice;
use crate::games;
use crate::platform::i18n::Language;

/// A proof in which everything follows from the seed.
#[derive(Debug, PartialEq)]
pub struct Verified {
    pub commitment: String,
    pub rolls: usize,
    pub dice: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("this is not a whole proof: {0}")]
    Malformed(serde_json::Error),
    #[error("this is not a proof: it has no \"{0}\"")]
    Lacks(&'static str),
    #[error("the seed is not 64 hex digits")]
    NoSeed,
    #[error("the seed does not match the commitment: its SHA-256 is {0}")]
    WrongSeed(String),
    #[error("roll {0}: {1}")]
    Roll(usize, RollFlaw),
}

#[derive(Debug, thiserror::Error)]
pub enum RollFlaw {
    #[error("the file is cut off there")]
    Cut,
    #[error("it is malformed: {0}")]
    Malformed(serde_json::Error),
    #[error("it is missing, and roll {0} stands in its place")]
    Missing(u32),
    #[error("a seal ends with roll {MAX_ROLLS}")]
    TooMany,
    #[error("its dice cannot be rolled: {0}")]
    Unrollable(String),
    #[error("{what} {place} is {found} in the file, but the seed gives {due}")]
    Differs { what: &'static str, place: usize, found: String, due: String },
}

pub fn verify(text: &str) -> Result<Verified, Flaw> {
    let (mut proof, mut json) = (ReadSoFar::default(), serde_json::Deserializer::from_str(text));
    let Err(error) = json.deserialize_map(&mut proof).and_then(|()| json.end()) else {
        return proof.check();
    };
    // A roll that was changed comes before the place where the file stops making sense.
    if proof.commitment.is_some() && proof.seed.is_some() && proof.rolls.is_some() {
        proof.check()?;
    }
    Err(match proof.rolls.filter(|_| proof.is_among_rolls) {
        Some(rolls) if error.is_eof() => Flaw::Roll(rolls.len() + 1, RollFlaw::Cut),
        Some(rolls) => Flaw::Roll(rolls.len() + 1, RollFlaw::Malformed(error)),
        None => Flaw::Malformed(error),
    })
}

/// A derived `Deserialize` would lose this at an error, and could not say which roll it was in.
#[derive(Default)]
struct ReadSoFar {
    commitment: Option<String>,
    seed: Option<String>,
    rolls: Option<Vec<Entry>>,
    is_among_rolls: bool,
}

impl ReadSoFar {
    fn check(&self) -> Result<Verified, Flaw> {
        let promised = self.commitment.as_ref().ok_or(Flaw::Lacks("commitment"))?;
        let seed =
            Seed::read(self.seed.as_ref().ok_or(Flaw::Lacks("seed"))?).ok_or(Flaw::NoSeed)?;
        let (rolls, commitment) =
            (self.rolls.as_ref().ok_or(Flaw::Lacks("rolls"))?, seed.commitment());
        if !promised.eq_ignore_ascii_case(&commitment) {
            return Err(Flaw::WrongSeed(commitment));
        }
        for (entry, number) in rolls.iter().zip(1..) {
            check_roll(&seed, number, entry).map_err(|flaw| Flaw::Roll(number as usize, flaw))?;
        }
        let dice = rolls.iter().map(|entry| entry.faces.len()).sum();
        Ok(Verified { commitment, rolls: rolls.len(), dice })
    }
}

fn check_roll(seed: &Seed, number: u32, found: &Entry) -> Result<(), RollFlaw> {
    if found.number != number {
        return Err(RollFlaw::Missing(found.number));
    } else if number > MAX_ROLLS {
        return Err(RollFlaw::TooMany);
    }
    let unrollable =
        |error| RollFlaw::Unrollable(dice::text::error_for_terminal(&error, Language::English));
    let request = games::parse_strictly(&found.dice).map_err(unrollable)?;
    let (_, due) = Entry::derive(seed, number, &found.dice, &request).map_err(unrollable)?;
    compare("die", &found.faces, &due.faces)?;
    compare("total", &found.totals, &due.totals)
}

fn compare<T: PartialEq + serde::Serialize>(
    what: &'static str,
    found: &[T],
    due: &[T],
) -> Result<(), RollFlaw> {
    let mut places = 0..found.len().max(due.len());
    let Some(index) = places.find(|&index| found.get(index) != due.get(index)) else {
        return Ok(());
    };
    let shown = |values: &[T], none: &str| {
        values.get(index).map_or_else(|| none.into(), |value| serde_json::json!(value).to_string())
    };
    let (found, due) = (shown(found, "missing"), shown(due, "none"));
    Err(RollFlaw::Differs { what, place: index + 1, found, due })
}

impl<'de> Visitor<'de> for &mut ReadSoFar {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object with a commitment, a seed and rolls")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(key) = fields.next_key::<String>()? {
            match key.as_str() {
                "commitment" if self.commitment.is_none() => {
                    self.commitment = fields.next_value()?
                }
                "seed" if self.seed.is_none() => self.seed = fields.next_value()?,
                "rolls" if self.rolls.is_none() => fields.next_value_seed(Rolls(self))?,
                // A person and a program might each believe another of the two.
                "commitment" | "seed" | "rolls" => {
                    return Err(serde::de::Error::custom(format_args!("\"{key}\" is there twice")));
                }
                _ => fields.next_value::<IgnoredAny>().map(drop)?,
            }
        }
        Ok(())
    }
}

struct Rolls<'a>(&'a mut ReadSoFar);

impl<'de> DeserializeSeed<'de> for Rolls<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Rolls<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of rolls")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.0.is_among_rolls = true;
        let rolls = self.0.rolls.insert(Vec::new());
        while let Some(entry) = entries.next_element()? {
            rolls.push(entry);
        }
        self.0.is_among_rolls = false;
        Ok(())
    }
}
