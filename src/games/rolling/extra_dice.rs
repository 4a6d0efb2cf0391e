//! Dice that the roller adds to a named roll, as in `stealth +1d4`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// So many kinds fit into a button's id.
const MAX_KINDS: usize = 3;

/// Each kind is a count, below 0 if it is subtracted, and its sides. A count of 0 is a free place.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExtraDice([(i8, u8); MAX_KINDS]);

impl ExtraDice {
    /// With a term such as `+1d4` or `-W6` before the others. `None` for any other text, or past the limit.
    pub fn after(self, term: &str) -> Option<Self> {
        let term = term.to_ascii_lowercase().replace(' ', "");
        let (count, sides) = term.strip_prefix(['+', '-'])?.split_once(['d', 'w'])?;
        let count = if count.is_empty() { 1 } else { count.parse().ok().filter(|it| *it > 0)? };
        let first = (if term.starts_with('-') { -count } else { count }, sides.parse().ok()?);
        let [second, third, (0, _)] = self.0 else { return None };
        (first.1 > 1).then_some(Self([first, second, third]))
    }

    pub fn is_empty(&self) -> bool {
        self.terms().next().is_none()
    }

    /// Each with its sign.
    pub fn terms(self) -> impl Iterator<Item = String> {
        self.0.into_iter().filter(|it| it.0 != 0).map(|(count, sides)| format!("{count:+}d{sides}"))
    }
}

impl fmt::Display for ExtraDice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.terms().try_for_each(|term| formatter.write_str(&term))
    }
}

impl FromStr for ExtraDice {
    type Err = strum::ParseError;

    fn from_str(mut text: &str) -> Result<Self, Self::Err> {
        let mut dice = Self::default();
        while let Some(start) = text.rfind(['+', '-']) {
            dice = dice.after(&text[start..]).ok_or(strum::ParseError::VariantNotFound)?;
            text = &text[..start];
        }
        Ok(dice)
    }
}
