//! A unit of work: one transaction, with the time and the chance that it runs on.

use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use tokio::sync::watch;

use crate::platform::chance::SharedChance;
use crate::platform::clock::Clock;
use crate::platform::db::{Database, DbError, Patience, Transaction};
use crate::service::command_ids::CommandIds;

/// Everything outside the process that work draws on.
#[derive(Clone)]
pub struct Resources {
    pub database: Database,
    pub clock: Clock,
    pub chance: SharedChance,
    /// Wakes the outbox's worker, once messages are ready for it.
    pub wake: watch::Sender<()>,
    pub command_ids: CommandIds,
}

impl Resources {
    /// For work in the background, which waits for the locks that it needs.
    pub fn begin(&self) -> UnitOfWork {
        self.adopt(self.database.begin(Patience::LONG), self.chance.clone(), true)
    }

    pub(crate) fn adopt(
        &self,
        transaction: Transaction,
        chance: SharedChance,
        waits_for_locks: bool,
    ) -> UnitOfWork {
        let (now, wake, has_outgoing) = (self.clock.now(), self.wake.clone(), false.into());
        UnitOfWork {
            transaction,
            now,
            chance,
            waits_for_locks,
            is_background: true,
            wake,
            has_outgoing,
        }
    }
}

/// Whoever is only lent this can change things but not commit them. Dropping it rolls back.
pub struct UnitOfWork {
    transaction: Transaction,
    now: Timestamp,
    chance: SharedChance,
    waits_for_locks: bool,
    is_background: bool,
    wake: watch::Sender<()>,
    has_outgoing: AtomicBool,
}

impl UnitOfWork {
    pub fn tx(&self) -> &Transaction {
        &self.transaction
    }

    /// When the work began.
    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn chance(&self) -> SharedChance {
        self.chance.clone()
    }

    /// False on an interaction's first try. That may read without a lock, if it then writes only
    /// where nothing has changed. After a conflict, the next try locks what it reads.
    pub fn waits_for_locks(&self) -> bool {
        self.waits_for_locks
    }

    /// Messages of work in the background, such as a tick's, wait behind those that answer a tap.
    pub(crate) fn in_background(self, is_background: bool) -> Self {
        Self { is_background, ..self }
    }

    pub(crate) fn is_background(&self) -> bool {
        self.is_background
    }

    /// Undoes everything so far.
    pub(crate) fn start_over(&mut self) {
        self.transaction.start_over();
        self.has_outgoing = false.into();
    }

    pub(crate) fn wake_outbox_on_commit(&self) {
        self.has_outgoing.store(true, Ordering::Relaxed);
    }

    pub async fn commit(self) -> Result<(), DbError> {
        self.transaction.commit().await?;
        if self.has_outgoing.into_inner() {
            self.wake.send_replace(());
        }
        Ok(())
    }

    pub async fn roll_back(self) -> Result<(), DbError> {
        self.transaction.roll_back().await
    }
}
