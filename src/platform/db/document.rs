//! Stored JSON that is read, changed and written back.
//!
//! While a new release is rolled out, an older replica may meet a document with fields that it does
//! not know. Writing that back would erase them, so each document says its version.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::DbError;

/// A type that is stored as a JSON object.
pub trait Document: Serialize + DeserializeOwned {
    /// What the log calls it.
    const NAME: &'static str;
    /// Raise it in the release that adds a field or a variant. That release also needs a migration,
    /// if only an empty one, so that the one before no longer starts on this data.
    const VERSION: u64;

    fn to_stored(&self) -> Value {
        let mut stored = json!(self);
        stored["version"] = Self::VERSION.into();
        stored
    }

    /// Refuses a newer document. One without a version is from the first release.
    fn from_stored(stored: Value) -> Result<Self, DbError> {
        match stored["version"].as_u64() {
            Some(version) if version > Self::VERSION => {
                Err(DbError::Newer { name: Self::NAME, version, known: Self::VERSION })
            }
            _ => Self::known_part_of(stored),
        }
    }

    /// Reads as much of any version as this release knows. The result must not be written back.
    fn known_part_of(mut stored: Value) -> Result<Self, DbError> {
        stored.as_object_mut().and_then(|fields| fields.remove("version"));
        // Serde's own message can quote a value, and so a secret.
        let unreadable = |_| DbError::Statement(format!("{} cannot be read", Self::NAME));
        serde_json::from_value(stored).map_err(unreadable)
    }
}
