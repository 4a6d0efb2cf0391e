//! One try at one message, and what each of Discord's answers means for it.

use anyhow::{Context, ensure};
use jiff::{SignedDuration, Timestamp};
use reqwest::StatusCode;
use tokio::time::timeout;

use super::live::Change;
use super::outgoing::{Action, Outgoing, Posted, Recipient};
use super::queue::{Job, LEASE};
use super::report::{DeliveryResult, Undeliverable};
use super::worker::Outbox;
use crate::platform::db::DbError;
use crate::platform::discord::id::{ChannelId, MessageId};
use crate::platform::discord::message::{Message, Showing};
use crate::platform::discord::rest::{File, Rejection, RestError, code};
use crate::platform::i18n::{Language, t};
use crate::platform::mutex::lock;
use crate::platform::panics::catch_panic;
use crate::service::cpu_queue::QueueFull;

/// With the back-off below, a message is tried for close to three hours.
const MAX_ATTEMPTS: i32 = 20;
const LONGEST_BACK_OFF_SECONDS: i64 = 15 * 60;
/// An inline answer needs a moment to reach Discord. After these tries its token is dead.
const ATTEMPTS_AT_AN_UNKNOWN_TOKEN: i32 = 4;
/// Requests with a bad token count towards a ban of our address.
const PAUSE_AFTER_A_BAD_TOKEN: SignedDuration = SignedDuration::from_mins(5);
const WAIT_FOR_THE_SLOW_LANE: SignedDuration = SignedDuration::from_secs(5);

#[derive(Debug, PartialEq)]
pub(super) enum Verdict {
    Done(Done),
    /// Nothing was sent, so this was no attempt.
    Wait(Timestamp),
    Retry(Timestamp),
    GiveUp(Undeliverable),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Done {
    pub result: DeliveryResult,
    /// Where a live message now stands.
    pub shown: Option<Posted>,
}

impl Outbox {
    /// Ends well within the job's lease, whatever happens.
    pub(super) async fn attempt(&self, job: &Job) -> anyhow::Result<Done> {
        // Only attempts that were never recorded, as when they killed the process, get this far.
        ensure!(job.attempts <= MAX_ATTEMPTS, "no attempt was ever finished");
        let outgoing = job.outgoing.as_ref().context("this release cannot read the message")?;
        let carry_out = catch_panic(self.carry_out(outgoing, job.change.as_ref()));
        timeout((LEASE * 3 / 4).unsigned_abs(), carry_out).await?
    }

    async fn carry_out(
        &self,
        outgoing: &Outgoing,
        change: Option<&Change>,
    ) -> anyhow::Result<Done> {
        let (nonce, mut done) =
            (&outgoing.nonce, Done { result: DeliveryResult::Delivered, shown: None });
        match &outgoing.action {
            Action::Post { channel, message, .. } => {
                self.post(Recipient::Channel(*channel), message, nonce).await?;
            }
            Action::Dm { user, message } => {
                self.post(Recipient::User(*user), message, nonce).await?;
            }
            Action::Finish { token, message, .. } => {
                self.send(To::Original(token), message).await?;
            }
            Action::FollowUp { token, message, is_private, .. } => {
                let showing = if *is_private { Showing::Private } else { Showing::Public };
                self.send(To::FollowUp(token, showing), message).await?;
            }
            Action::OpenThread { channel, token, name } => {
                let message = self.rest.original(self.application, token).await?;
                let started = self.rest.start_thread(*channel, message, name).await;
                ignoring(&[code::THREAD_EXISTS], started)?;
                done.result = DeliveryResult::ThreadOpened(ChannelId(message.0));
            }
            Action::Live { to } => {
                let change = change.context("this release cannot read the live message")?;
                done.shown = Some(self.show(*to, change, nonce).await?);
            }
            Action::Delete(Posted { channel, message }) => {
                ignoring(&[code::UNKNOWN_MESSAGE], self.rest.delete(*channel, *message).await)?;
            }
            Action::Edit { posted, message } => {
                let edited = self.rest.edit(posted.channel, posted.message, message, Vec::new());
                ignoring(&[code::UNKNOWN_MESSAGE], edited.await.map(drop))?;
            }
            Action::Remind => {}
            Action::Pin { posted, is_pinned } => {
                match self.rest.pin(posted.channel, posted.message, *is_pinned).await {
                    // Many channels take no pin from us, and voice channels take none at all.
                    Err(RestError::Rejected(rejection)) if !is_bad_token(&rejection) => {}
                    other => other?,
                }
            }
        }
        Ok(done)
    }

    async fn show(&self, to: Recipient, change: &Change, nonce: &str) -> anyhow::Result<Posted> {
        if let Some(posted) = change.editable() {
            let edited = self.send(To::Edit(posted), &change.state.message).await;
            let refusal =
                edited.as_ref().err().and_then(|it| it.downcast_ref::<RestError>()?.code());
            if refusal != Some(code::UNKNOWN_MESSAGE) {
                return edited.map(|_| posted);
            }
        }
        self.post(to, &change.state.message, nonce).await
    }

    async fn post(&self, to: Recipient, message: &Message, nonce: &str) -> anyhow::Result<Posted> {
        let channel = match to {
            Recipient::Channel(channel) => channel,
            Recipient::User(user) => {
                let known = lock(&self.dm_channels).remove(&user);
                match known {
                    Some(channel) => channel,
                    None => self.rest.open_dm(user).await?,
                }
            }
        };
        let message = self.send(To::Channel(channel, nonce), message).await?;
        if let Recipient::User(user) = to {
            lock(&self.dm_channels).insert(user, channel);
        }
        Ok(Posted { channel, message })
    }

    /// Tries once more at once where we can remove what Discord objects to.
    async fn send(&self, to: To<'_>, message: &Message) -> anyhow::Result<MessageId> {
        let (files, _turn) = match self.stored_files.load(&self.resources, message.pictures()).await
        {
            Ok(Some((file, turn))) => (Ok(vec![file]), Some(turn)),
            Ok(None) => (self.cpu_queue.paint(message.pictures()).await, None),
            Err(error) => (Err(error), None),
        };
        let (mut message, mut files) = match files {
            Ok(files) => (self.resources.command_ids.make_clickable(message.clone()), files),
            Err(error) if error.is::<QueueFull>() || error.is::<DbError>() => return Err(error),
            Err(error) => {
                tracing::error!(error = format!("{error:#}"), "a picture could not be painted");
                words_alone(message)
            }
        };
        let rejection = match self.send_once(to, &message, files.clone()).await {
            Err(RestError::Rejected(rejection)) => rejection,
            other => return Ok(other?),
        };
        match (rejection.code, to) {
            (
                code::THREAD_ARCHIVED,
                To::Channel(thread, _) | To::Edit(Posted { channel: thread, .. }),
            ) => self.rest.reopen_thread(thread).await?,
            (code, _) if code::BLOCKED.contains(&code) => {
                message = message.reworded(in_every_language(|it| t!(it, "outbox-blocked")));
            }
            (code, _)
                if code::TOO_LARGE.contains(&code)
                    || (code == code::MISSING_PERMISSIONS && !files.is_empty())
                    || rejection.status == StatusCode::PAYLOAD_TOO_LARGE =>
            {
                (message, files) = words_alone(&message);
            }
            _ => return Err(RestError::Rejected(rejection).into()),
        }
        Ok(self.send_once(to, &message, files).await?)
    }

    async fn send_once(
        &self,
        to: To<'_>,
        message: &Message,
        files: Vec<File>,
    ) -> Result<MessageId, RestError> {
        match to {
            To::Edit(posted) => {
                self.rest.edit(posted.channel, posted.message, message, files).await
            }
            To::Channel(channel, nonce) => self.rest.post(channel, message, nonce, files).await,
            To::FollowUp(token, showing) => {
                self.rest.follow_up(self.application, token, (showing, message), files).await
            }
            To::Original(token) => {
                self.rest.edit_original(self.application, token, message, files).await
            }
        }
    }
}

#[derive(Clone, Copy)]
enum To<'a> {
    /// With the nonce.
    Channel(ChannelId, &'a str),
    /// The answer to the interaction with this token.
    Original(&'a str),
    /// A further message for the interaction with this token.
    FollowUp(&'a str, Showing),
    Edit(Posted),
}

fn ignoring(harmless: &[u64], result: Result<(), RestError>) -> Result<(), RestError> {
    match result {
        Err(error) if error.code().is_some_and(|code| harmless.contains(&code)) => Ok(()),
        other => other,
    }
}

/// Until when a failure forbids the requests of all lanes.
pub(super) fn pause_after(error: &anyhow::Error, now: Timestamp) -> Option<Timestamp> {
    match error.downcast_ref()? {
        RestError::RateLimited { until, is_global: true } => Some(*until),
        RestError::Rejected(rejection) if is_bad_token(rejection) => {
            Some(now + PAUSE_AFTER_A_BAD_TOKEN)
        }
        _ => None,
    }
}

pub(super) fn judge(error: &anyhow::Error, attempts: i32, now: Timestamp) -> Verdict {
    let retry = |not_before: Timestamp| {
        let back_off = (1_i64 << (attempts - 1).clamp(0, 20)).min(LONGEST_BACK_OFF_SECONDS);
        match attempts < MAX_ATTEMPTS {
            true => Verdict::Retry(not_before.max(now + SignedDuration::from_secs(back_off))),
            false => Verdict::GiveUp(Undeliverable::Other),
        }
    };
    let rejection = match error.downcast_ref::<RestError>() {
        None if error.is::<QueueFull>() => return Verdict::Wait(now + WAIT_FOR_THE_SLOW_LANE),
        None | Some(RestError::Unavailable(_)) => return retry(now),
        Some(RestError::NotYet { until }) => return Verdict::Wait(*until),
        Some(RestError::RateLimited { until, .. }) => return retry(*until),
        Some(RestError::Rejected(rejection)) if is_bad_token(rejection) => return retry(now),
        Some(RestError::Rejected(rejection)) => rejection,
    };
    Verdict::GiveUp(match rejection.code {
        code::UNKNOWN_CHANNEL | code::UNKNOWN_GUILD => Undeliverable::ChannelGone,
        code::MISSING_ACCESS | code::MISSING_PERMISSIONS => Undeliverable::NoAccess,
        code::THREAD_ARCHIVED | code::THREAD_LOCKED => Undeliverable::ThreadLocked,
        code::CANNOT_MESSAGE_USER | code::NO_SHARED_SERVER => Undeliverable::DmsClosed,
        code::UNKNOWN_WEBHOOK if attempts < ATTEMPTS_AT_AN_UNKNOWN_TOKEN => return retry(now),
        _ => Undeliverable::Other,
    })
}

fn is_bad_token(rejection: &Rejection) -> bool {
    rejection.status == StatusCode::UNAUTHORIZED && rejection.code != code::INVALID_WEBHOOK_TOKEN
}

/// A picture that fails must not cost the words.
fn words_alone(message: &Message) -> (Message, Vec<File>) {
    (message.without_pictures(&in_every_language(|it| t!(it, "dispatch-no-picture"))), Vec::new())
}

/// A message does not know who reads it.
fn in_every_language(text: impl Fn(Language) -> String) -> String {
    Language::ALL.map(text).join("\n")
}
