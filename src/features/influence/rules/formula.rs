//! The condition of a fudge, such as `> 15` or `fail`.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::MAX_TRIES;

use crate::dice::MINUS_SIGNS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Formula {
    Number(Bound),
    /// Whether a check is to pass.
    Verdict(bool),
}

/// What a value is compared with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bound {
    operator: Operator,
    number: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("a formula starts with an operator, or is pass or fail")]
    NoOperator,
    #[error("a formula ends with a whole number")]
    NoNumber,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Operator {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

/// An operator prints as the first of its signs.
const SIGNS: [(&str, Operator); 10] = [
    ("<=", Operator::AtMost),
    (">=", Operator::AtLeast),
    ("!=", Operator::Unequal),
    ("<", Operator::Less),
    (">", Operator::Greater),
    ("≤", Operator::AtMost),
    ("≥", Operator::AtLeast),
    ("≠", Operator::Unequal),
    ("=", Operator::Equal),
    ("==", Operator::Equal),
];

/// In English and German. A verdict prints as the first of its words.
const VERDICTS: [(bool, &[&str]); 2] = [
    (true, &["pass", "success", "succeed", "erfolg", "gelingt", "gelungen", "bestanden"]),
    (false, &["fail", "failure", "misserfolg", "misslingt", "misslungen", "fehlschlag"]),
];

impl Formula {
    /// The top and the bottom quarter of a d20.
    pub const HIGH: Self = Self::Number(Bound { operator: Operator::Greater, number: 15 });
    pub const LOW: Self = Self::Number(Bound { operator: Operator::Less, number: 6 });

    /// How far a roll is from meeting it: 0 if it does.
    pub fn distance(self, value: i64, verdict: Option<bool>) -> u64 {
        match self {
            Self::Number(bound) => bound.distance(value),
            Self::Verdict(wanted) => (verdict != Some(wanted)).into(),
        }
    }

    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Verdict(_))
    }
}

impl Bound {
    /// How far a value is from the nearest that passes: 0 if it passes itself.
    fn distance(self, value: i64) -> u64 {
        let number = i64::from(self.number);
        value.abs_diff(match self.operator {
            Operator::Less => value.min(number - 1),
            Operator::AtMost => value.min(number),
            Operator::Greater => value.max(number + 1),
            Operator::AtLeast => value.max(number),
            Operator::Equal => number,
            Operator::Unequal if value == number => number + 1,
            Operator::Unequal => value,
        })
    }

    /// The chance that one die fails it in a roll and in all its tries. `None` if no face passes.
    pub fn chance_of_giving_up(self, sides: u32) -> Option<f64> {
        let failing = (1..=sides).filter(|face| self.distance(i64::from(*face)) > 0).count() as u32;
        (failing < sides)
            .then(|| (f64::from(failing) / f64::from(sides)).powi(MAX_TRIES as i32 + 1))
    }
}

impl FromStr for Formula {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        let text =
            String::from_iter(text.nfkc()).replace(MINUS_SIGNS, "-").replace(['\u{200b}', '`'], "");
        let word = text.trim().to_lowercase();
        if let Some((wanted, _)) = VERDICTS.iter().find(|(_, words)| words.contains(&word.as_str()))
        {
            return Ok(Self::Verdict(*wanted));
        }
        let readings =
            SIGNS.iter().filter_map(|(sign, it)| Some((*it, text.trim().strip_prefix(sign)?)));
        let (operator, rest) =
            readings.min_by_key(|(_, rest)| rest.len()).ok_or(Unreadable::NoOperator)?;
        let number = rest.trim().parse().map_err(|_| Unreadable::NoNumber)?;
        Ok(Self::Number(Bound { operator, number }))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Number(Bound { operator, number }) => {
                let sign = SIGNS.iter().find(|it| it.1 == operator).map_or("", |it| it.0);
                write!(formatter, "{sign} {number}")
            }
            Self::Verdict(wanted) => formatter
                .write_str(VERDICTS.iter().find(|it| it.0 == wanted).map_or("", |it| it.1[0])),
        }
    }
}
