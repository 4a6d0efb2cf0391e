//! A handler's common case in a single statement, which simultaneous callers share.
//!
//! The handler assumes that the database has nothing to add, and works out its reply without reading.
//! The statement checks that assumption and, where it holds, stores the receipt and the handler's
//! record. Where it does not, nothing is stored, and the handler runs again on the same dice.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::batcher::Batcher;
use super::request::{Place, Request};
use crate::platform::db::DbError;
use crate::platform::discord::id::{ChannelId, InteractionId, UserId};
use crate::platform::i18n::Language;
use crate::platform::mutex::lock;
use crate::service::unit_of_work::Resources;

/// Where one roll was just declined, the next will be too, so for this long they are spared the round trip.
const DECLINED_FOR: SignedDuration = SignedDuration::from_mins(15);
const MAX_DECLINES_KEPT: usize = 50_000;

/// Both pieces of SQL see the columns `user_id`, `guild_id`, `channel_id`, `thread_of`, `created_at`
/// and `record` (`jsonb`).
pub struct Shortcut {
    /// A condition on the row `proposed`.
    pub holds_if: &'static str,
    /// An `INSERT … SELECT … FROM accepted`.
    pub store: &'static str,
}

/// A reply that rests on a shortcut's assumption.
pub(super) struct Proposal {
    pub shortcut: &'static Shortcut,
    pub id: InteractionId,
    pub user: UserId,
    pub place: Place,
    /// The server's choice as the handler was told it, which is checked as well.
    pub chosen_language: Option<Language>,
    pub response: String,
    pub record: Value,
}

/// Dropping the sender declines the proposal.
type Entry = (Proposal, oneshot::Sender<Result<String, DbError>>);

pub(super) struct Shortcuts {
    batcher: Batcher<Entry>,
    /// When a proposal was last declined in each channel.
    declined: Mutex<HashMap<ChannelId, Timestamp>>,
}

impl Shortcut {
    /// The same store for one record in a transaction. It takes the columns in the order above.
    pub(super) fn store_one(&self) -> String {
        let columns = "user_id, guild_id, channel_id, thread_of, created_at, record";
        format!("WITH accepted ({columns}) AS (SELECT $1, $2, $3, $4, $5, $6) {}", self.store)
    }

    /// Each array hides in a subquery. If Postgres saw its length, it would plan every batch anew.
    fn check_and_store_many(&self) -> String {
        let Self { holds_if, store } = self;
        format!(
            "WITH proposed AS (
                SELECT *, $1 AS created_at
                FROM unnest((SELECT $2), (SELECT $3), (SELECT $4), (SELECT $5), (SELECT $6),
                            (SELECT $7), (SELECT $8), (SELECT $9))
                  AS given (id, user_id, guild_id, channel_id, thread_of, language, response, record)
            ), receipt AS (
                INSERT INTO receipts (id, user_id, created_at, response)
                SELECT id, user_id, created_at, response FROM proposed
                WHERE ({holds_if}) AND proposed.language IS NOT DISTINCT FROM
                      (SELECT language FROM server_languages WHERE guild_id = proposed.guild_id)
                ON CONFLICT DO NOTHING RETURNING id
            ), accepted AS (SELECT * FROM proposed WHERE id IN (SELECT id FROM receipt)
            ), stored AS ({store})
            SELECT id FROM receipt"
        )
    }
}

impl Shortcuts {
    pub(super) fn new() -> Self {
        Self { batcher: Batcher::new(), declined: Mutex::default() }
    }

    pub(super) fn may_hold_for(&self, request: &Request, now: Timestamp) -> bool {
        let declined = lock(&self.declined).get(&request.place.channel).copied();
        declined.is_none_or(|at| now.duration_since(at) >= DECLINED_FOR)
    }

    fn note_decline(&self, channel: ChannelId, now: Timestamp) {
        let mut declined = lock(&self.declined);
        if declined.len() >= MAX_DECLINES_KEPT {
            declined.clear();
        }
        declined.insert(channel, now);
    }

    /// The response once it is stored, or `None` if the handler must run again.
    pub(super) async fn propose(
        &self,
        proposal: Proposal,
        resources: &Resources,
        patience: Duration,
    ) -> Result<Option<String>, DbError> {
        let (channel, now) = (proposal.place.channel, resources.clock.now());
        let ((sender, answer), resources) = (oneshot::channel(), resources.clone());
        self.batcher.submit((proposal, sender), move |batch| {
            let resources = resources.clone();
            async move {
                // After an outage the handlers run. They find the receipts if the batch got through.
                match timeout(patience, write(batch, &resources)).await {
                    Ok(Err(error @ DbError::Statement(_))) => Err(error.into()),
                    _ => Ok(()),
                }
            }
        });
        answer.await.inspect_err(|_| self.note_decline(channel, now)).ok().transpose()
    }
}

async fn write(mut batch: Vec<Entry>, resources: &Resources) -> Result<(), DbError> {
    let db = match resources.database.connect().await {
        Ok(db) => db,
        Err(error) => {
            batch.into_iter().for_each(|(_, sender)| drop(sender.send(Err(error.clone()))));
            return Ok(());
        }
    };
    batch.retain(|(_, sender)| !sender.is_closed());
    // In one order, so that batches with the same interactions cannot deadlock.
    batch.sort_by_key(|(proposal, _)| proposal.id);
    batch.dedup_by_key(|(proposal, _)| proposal.id);
    while let Some(shortcut) = batch.first().map(|(proposal, _)| proposal.shortcut) {
        let alike =
            Vec::from_iter(batch.extract_if(.., |(it, _)| std::ptr::eq(it.shortcut, shortcut)));
        let rows = db
            .query(
                &shortcut.check_and_store_many(),
                &[
                    &resources.clock.now(),
                    &column(&alike, |it| it.id),
                    &column(&alike, |it| it.user),
                    &column(&alike, |it| it.place.guild),
                    &column(&alike, |it| it.place.channel),
                    &column(&alike, |it| it.place.thread_of),
                    &column(&alike, |it| it.chosen_language.map(Language::code)),
                    &column(&alike, |it| &it.response),
                    &column(&alike, |it| &it.record),
                ],
            )
            .await?;
        let stored: Vec<InteractionId> = rows.iter().map(|row| row.get(0)).collect();
        for (proposal, sender) in alike.into_iter().filter(|(it, _)| stored.contains(&it.id)) {
            sender.send(Ok(proposal.response)).ok();
        }
    }
    Ok(())
}

fn column<'a, T>(batch: &'a [Entry], value: impl Fn(&'a Proposal) -> T) -> Vec<T> {
    batch.iter().map(|(proposal, _)| value(proposal)).collect()
}
