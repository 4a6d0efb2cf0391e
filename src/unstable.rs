//! What this repository's tests, benchmarks and fuzz targets reach into. It is no part of a release.

pub use crate::cli::config::program_folders;
pub use crate::features::{battle, sheet};
pub use crate::platform::chance::{Chance, Scripted, Secure, Seeded, SharedChance};
pub use crate::platform::clock::Clock;
pub use crate::platform::i18n::Language;
pub use crate::platform::render::Scene;
pub use crate::platform::{crypto, db, discord, render};
pub use crate::playground::standin;
pub use crate::service::deadlines::Deadlines;
pub use crate::service::server::serve;
pub use crate::service::unit_of_work::{Resources, UnitOfWork};
pub use crate::service::{dispatch, outbox};

pub mod app {
    pub use crate::app::{App, Offered, Wiring, features, features_with};
}

pub mod dice {
    pub use crate::dice::*;
}

pub mod games {
    pub use crate::games::*;
}

pub mod playground {
    pub use crate::playground::start;
}

/// For the fuzz targets.
pub mod parsers {
    pub use crate::features::battle::schedule::duration::parse as duration;
    pub use crate::features::influence::rules::formula::Formula;
    pub use crate::service::dispatch::button_id;
}
