//! A feature: all that one part of the app adds to the service.

use std::time::Instant;

use axum::http::Extensions;
use serde::Serialize;

use super::button::{ButtonKind, Fields};
use super::command::Command;
use super::context::Context;
use super::expiring::Expiring;
use super::manual::NamedText;
use super::reply::{Handled, refusal};
use super::user_data::{Copied, Forget};
use crate::platform::discord::id::UserId;
use crate::platform::i18n::{Language, t};
use crate::platform::render::{Painter, Scene, TextFile};
use crate::service::callback::{Callback, Handler, HandlerWith};
use crate::service::outbox::{DeliveryReport, FileLoader, Hook};
use crate::service::unit_of_work::{Resources, UnitOfWork};

/// Every method adds to it, and none replaces what an earlier call has added.
#[derive(Default)]
pub struct Feature {
    pub(super) topic: &'static str,
    pub(super) guides: Vec<fn(Language) -> String>,
    pub(super) pages: Vec<NamedText>,
    pub(super) commands: Vec<Command>,
    pub(super) buttons: Vec<(&'static str, Press)>,
    pub(super) painters: Vec<Painter>,
    pub(super) file_loaders: Vec<FileLoader>,
    pub(super) hooks: Vec<Hook>,
    pub(super) settlers: Vec<Settle>,
    pub(super) expiries: Vec<Expiry>,
    pub(super) forgetters: Vec<Forget>,
    pub(super) copied: Vec<Copied>,
    pub(super) provided: Extensions,
}

/// Is given the fields of a button's id.
pub(super) type Press = Callback<Context, Vec<String>, Handled>;
pub(super) type Settle = Callback<Resources, Instant, anyhow::Result<Settled>>;
pub type Expiry = Callback<UnitOfWork, (), anyhow::Result<u64>>;

/// What a tick did with the things that were due.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Settled {
    pub settled: u64,
    pub failed: u64,
    /// Still due when the time was up.
    pub left: u64,
}

impl Feature {
    /// Its commands are listed under this topic of `/help`, which features may share.
    pub fn new(topic: &'static str) -> Self {
        Self { topic, ..Self::default() }
    }

    /// Its topic, unless it has nothing to show there.
    pub fn listed_topic(&self) -> Option<&'static str> {
        (!self.commands.is_empty() || !self.guides.is_empty()).then_some(self.topic)
    }

    /// Without its commands and its help. What it has stored still runs its course, and can be forgotten.
    pub fn unlisted(self) -> Self {
        Self { commands: Vec::new(), guides: Vec::new(), pages: Vec::new(), ..self }
    }

    pub fn under(self, topic: &'static str) -> Self {
        Self { topic, ..self }
    }

    /// Markdown with worked examples. `/help` turns a page between its paragraphs where it must.
    pub fn guide(mut self, guide: fn(Language) -> String) -> Self {
        self.guides.push(guide);
        self
    }

    /// Further pages of its topic, each by a name that buttons carry. One whose name is taken is left out.
    pub fn pages(mut self, pages: impl IntoIterator<Item = NamedText>) -> Self {
        for page in pages {
            if self.pages.iter().all(|known| known.0 != page.0) {
                self.pages.push(page);
            }
        }
        self
    }

    pub fn commands(mut self, commands: impl IntoIterator<Item = Command>) -> Self {
        self.commands.extend(commands);
        self
    }

    /// Handles a button or a menu, given the fields of its id.
    pub fn button<F: Fields>(
        mut self,
        kind: ButtonKind<F>,
        press: impl for<'a> HandlerWith<'a, Context, F, Handled>,
    ) -> Self {
        let press: Press = Box::new(move |context, fields| match F::read(&fields) {
            Some(fields) => Box::pin(press(context, fields)),
            None => {
                Box::pin(async { Err(refusal(t!(context.language, "dispatch-unknown-button"))) })
            }
        });
        self.buttons.push((kind.name, press));
        self
    }

    /// Hands a value to a feature that this one builds on, which finds it by its type with
    /// `Context::provided`. So that one can call upward without an import. There is one of each type.
    pub fn provides(mut self, value: impl Clone + Send + Sync + 'static) -> Self {
        self.provided.insert(value);
        self
    }

    pub fn paints<S: Scene>(mut self) -> Self {
        self.painters.push(Painter::of::<S>());
        self
    }

    pub fn attaches(mut self, file: TextFile) -> Self {
        self.painters.push(file.painter());
        self
    }

    /// For a file that lies in the database. Messages hold its key in place of its text, and `load`
    /// reads the text as they are sent.
    pub fn attaches_stored(
        mut self,
        file: TextFile,
        load: impl for<'a> HandlerWith<'a, Resources, String, anyhow::Result<String>>,
    ) -> Self {
        let kind = file.kind;
        self.file_loaders
            .push(FileLoader { kind, load: Box::new(move |it, key| Box::pin(load(it, key))) });
        self
    }

    /// Learns what became of messages tagged with this name, in the transaction that ends them.
    pub fn on_delivery(
        mut self,
        name: &'static str,
        run: impl for<'a> HandlerWith<'a, UnitOfWork, DeliveryReport, anyhow::Result<()>>,
    ) -> Self {
        self.hooks.push(Hook { name, run: Box::new(move |work, it| Box::pin(run(work, it))) });
        self
    }

    /// Settles what is due at each tick, in transactions of its own, until the deadline.
    pub fn on_tick(
        mut self,
        settle: impl for<'a> HandlerWith<'a, Resources, Instant, anyhow::Result<Settled>>,
    ) -> Self {
        self.settlers.push(Box::new(move |it, deadline| Box::pin(settle(it, deadline))));
        self
    }

    pub fn expire(mut self, rows: Expiring) -> Self {
        self.expiries.push(Box::new(move |work, ()| Box::pin(rows.delete_batch(work))));
        self
    }

    /// For old rows that take more than deleting. It ends a bounded batch and counts them, and a tick
    /// calls it until that is 0.
    pub fn expire_with(
        mut self,
        expire: impl for<'a> Handler<'a, UnitOfWork, anyhow::Result<u64>>,
    ) -> Self {
        self.expiries.push(Box::new(move |work, ()| Box::pin(expire(work))));
        self
    }

    /// Says for each database table that knows users what the copy of a user's data shows of it.
    pub fn copy(mut self, tables: impl IntoIterator<Item = Copied>) -> Self {
        self.copied.extend(tables);
        self
    }

    /// Deletes everything that the feature stores about a user.
    pub fn forget(
        mut self,
        forget: impl for<'a> HandlerWith<'a, UnitOfWork, UserId, anyhow::Result<()>>,
    ) -> Self {
        self.forgetters.push(Box::new(move |work, user| Box::pin(forget(work, user))));
        self
    }
}
