//! Every message that is not the direct answer to an interaction.
//!
//! An [`Outgoing`] is stored in the transaction of the change that it announces. The [`Outbox`]
//! delivers it afterwards: at least once, in order within its lane, and within a cap on retries.
//! A [`LiveMessage`] is one that it keeps up to date.

mod delivery;
mod ending;
mod live;
mod outgoing;
mod queue;
mod records;
mod report;
mod stored_files;
mod worker;

pub use self::live::{LiveMessage, note_reply};
pub use self::outgoing::{Held, Outgoing, Tag};
pub use self::records::{Backlog, expire, forget, recent_failures};
pub use self::report::{DeliveryReport, DeliveryResult, Hook, Undeliverable};
pub use self::stored_files::{FileLoader, StoredFiles};
pub use self::worker::{Drained, Outbox};
