//! From an interaction to its answer.
//!
//! A [`Feature`] declares commands and buttons. The [`Dispatcher`] finds the handler and lends it a
//! [`Context`] with a transaction. `Ok` commits, together with the receipt; `Err` rolls back.

mod allowance;
mod answer;
mod attempt;
mod batcher;
mod button;
pub mod button_id;
mod catalogue;
mod command;
mod context;
mod decide;
mod expiring;
mod feature;
mod field;
mod languages;
mod manual;
mod names;
mod options;
mod person;
mod quota;
mod receipt;
mod reply;
mod request;
mod respond;
mod shortcut;
mod signature;
mod turns;
mod upload;
mod user_data;

use std::sync::Arc;

use jiff::SignedDuration;
use tokio::sync::Semaphore;
use tokio::time::Instant;

use self::allowance::Allowance;
pub use self::answer::Answer;
pub use self::button::{ButtonKind, Stamped};
pub use self::catalogue::Catalogue;
pub use self::command::Command;
pub use self::context::Context;
pub use self::expiring::Expiring;
pub use self::feature::{Expiry, Feature, Settled};
pub use self::field::Field;
use self::languages::KnownLanguages;
pub use self::languages::set_server_language;
pub use self::manual::Topic;
pub use self::options::{Declaration, Opt, Required};
pub use self::person::Person;
pub use self::quota::Quota;
pub use self::reply::{Failure, Handled, Reply, refusal};
pub use self::request::{Place, Request};
pub use self::shortcut::Shortcut;
use self::shortcut::Shortcuts;
use self::turns::Turns;
pub use self::user_data::Copied;
pub use crate::platform::discord::interaction::Attachment;
pub use crate::platform::discord::response::Suggestion;
use crate::platform::discord::rest::Rest;
use crate::service::cpu_queue::CpuQueue;
use crate::service::deadlines::Deadlines;
use crate::service::metrics::Metrics;
use crate::service::unit_of_work::Resources;

/// For one person. A file can have megabytes.
const FILES_AN_HOUR: u32 = 20;

pub struct Dispatcher {
    catalogue: Arc<Catalogue>,
    resources: Resources,
    cpu_queue: Arc<CpuQueue>,
    rest: Rest,
    metrics: Arc<Metrics>,
    deadlines: Deadlines,
    /// A place for each interaction in progress.
    room: Semaphore,
    /// A place for each file that is being fetched or read.
    files: Arc<Semaphore>,
    interactions_allowed: Allowance,
    files_allowed: Arc<Allowance>,
    turns: Turns,
    shortcuts: Shortcuts,
    languages: KnownLanguages,
}

/// One interaction's deadlines.
#[derive(Clone, Copy)]
struct Due {
    /// By when its handler must have finished.
    decide: Instant,
    /// By when Discord must be sent an answer.
    answer: Instant,
}

impl Due {
    /// A commit that has been sent cannot be called off, so it gets all the time that there is.
    fn commit(self) -> Instant {
        self.answer.max(self.decide)
    }
}

impl Dispatcher {
    pub fn new(
        catalogue: Arc<Catalogue>,
        resources: Resources,
        cpu_queue: Arc<CpuQueue>,
        rest: Rest,
        metrics: Arc<Metrics>,
        deadlines: Deadlines,
    ) -> Self {
        Self {
            room: Semaphore::new(deadlines.interactions_at_once),
            files: Semaphore::new(upload::FILES_AT_ONCE).into(),
            interactions_allowed: Allowance::new(
                deadlines.interactions_a_day,
                SignedDuration::from_hours(24),
            ),
            files_allowed: Allowance::new(FILES_AN_HOUR, SignedDuration::from_hours(1)).into(),
            turns: Turns::new(resources.database.pool_size()),
            shortcuts: Shortcuts::new(),
            languages: KnownLanguages::default(),
            catalogue,
            resources,
            cpu_queue,
            rest,
            metrics,
            deadlines,
        }
    }
}
