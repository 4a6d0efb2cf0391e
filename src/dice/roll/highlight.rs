//! The rare results that a table remembers.

use serde::{Deserialize, Serialize};

/// A result that a game marks as out of the ordinary. These names are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Highlight {
    Triumph,
    Critical,
    Fumble,
    CriticalFailure,
    Glitch,
    CriticalGlitch,
}
