//! What a handler is lent: the request, and the work that it may do.

use std::ops::Deref;
use std::sync::{Arc, Mutex};

use axum::http::Extensions;
use jiff::Timestamp;
use serde_json::Value;

use super::allowance::Allowance;
use super::manual::Manual;
use super::receipt;
use super::reply::{Failure, Reply, refusal};
use super::request::{Place, Request};
use super::shortcut::Shortcut;
use super::user_data::UserData;
use crate::platform::db::Transaction;
use crate::platform::discord::id::MessageId;
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::{TimeStyle, timestamp};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::platform::mutex::lock;
use crate::service::outbox::LiveMessage;
use crate::service::unit_of_work::UnitOfWork;

/// It dereferences to the [`Request`]. A handler may be run more than once for one interaction, on
/// the same dice, so it changes nothing but through its transaction.
pub struct Context {
    pub work: UnitOfWork,
    pub manual: Arc<Manual>,
    pub user_data: Arc<UserData>,
    /// The language that this server has chosen, if it has.
    pub chosen_language: Option<Language>,
    pub(super) provided: Arc<Extensions>,
    pub(super) files_allowed: Arc<Allowance>,
    pub(super) request: Arc<Request>,
    pub(super) attempt: Attempt,
    /// The shortcut that the handler has taken, and its record.
    pub(super) assumed: Mutex<Option<(&'static Shortcut, Value)>>,
    pub(super) read_ahead: Mutex<Extensions>,
}

/// How a handler is run this time. Each try after the first is more careful in one of these.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub may_take_shortcut: bool,
    pub waits_for_locks: bool,
    pub is_on_cpu_queue: bool,
}

impl Context {
    pub fn tx(&self) -> &Transaction {
        self.work.tx()
    }

    pub fn now(&self) -> Timestamp {
        self.work.now()
    }

    /// What another feature `provides` for the caller, if one does.
    pub fn provided<T: Send + Sync + 'static>(&self) -> Option<&T> {
        self.provided.get()
    }

    /// Keeps what was read beside other things, to spare a later step of this handler its round trip.
    pub fn keep_for_later<T: Clone + Send + Sync + 'static>(&self, read: T) {
        lock(&self.read_ahead).insert(read);
    }

    pub fn take_kept<T: Send + Sync + 'static>(&self) -> Option<T> {
        lock(&self.read_ahead).remove()
    }

    /// Call this before work that takes milliseconds. On an async thread it ends the handler, which
    /// is then run again on the CPU queue.
    pub fn leave_async_threads(&self) -> Result<(), Failure> {
        if self.attempt.is_on_cpu_queue { Ok(()) } else { Err(Failure::TooCostlyHere) }
    }

    /// Call this before making a file for the caller. It refuses someone who has had many lately.
    pub fn allow_file(&self) -> Result<(), Failure> {
        let allowed = &self.files_allowed;
        let taken = self.file_allowance.get_or_init(|| allowed.take(self.user, self.now()));
        taken.map_err(|free_at| {
            let when = timestamp(free_at, TimeStyle::Relative);
            refusal(t!(
                self.language,
                "dispatch-too-many-files",
                limit = allowed.limit,
                when = when
            ))
        })
    }

    /// Whether the handler may go on as if the shortcut's condition held. If it turns out not to, or
    /// the handler uses the database after all, it is run again and told no.
    pub fn assume(&self, shortcut: &'static Shortcut) -> bool {
        let may =
            self.attempt.may_take_shortcut && self.tx().statements() == receipt::OPENING_STATEMENTS;
        *lock(&self.assumed) = may.then_some((shortcut, Value::Null));
        may
    }

    /// Has the shortcut's store keep a record of a user's, whether or not the shortcut was taken.
    pub fn record(&self, shortcut: &'static Shortcut, user: UserId, record: Value) {
        match &mut *lock(&self.assumed) {
            Some((_, first @ Value::Null)) if user == self.user => *first = record,
            _ => {
                let Place { guild, channel, thread_of, .. } = self.place;
                self.tx().write(
                    &shortcut.store_one(),
                    &[&user, &guild, &channel, &thread_of, &self.now(), &record],
                );
            }
        }
    }

    /// Like [`Reply::update`], for a message that several people press at once. Their answers could
    /// reach Discord in any order, so the outbox makes the edit wherever it is sure to be allowed.
    pub fn update_in_order(&self, message: Message) -> Reply {
        let Some(pressed) = self.pressed_if_editable(&message) else {
            return Reply::update(message);
        };
        LiveMessage::as_update(self.place.channel, pressed, message).send(&self.work);
        Reply::nothing()
    }

    /// The message whose button was pressed, if the outbox is sure to be allowed to make it one like this.
    pub fn pressed_if_editable(&self, like: &Message) -> Option<MessageId> {
        let may_edit = self.app_may_send(like)
            && !self.place.is_private_thread()
            && !self.is_pressed_in_private;
        self.pressed_message.filter(|_| may_edit)
    }

    /// The one chosen with `/settings`, or else at Discord. Most servers have neither.
    pub fn server_language(&self) -> Option<Language> {
        self.chosen_language.or(self.community_language)
    }

    /// For a reply that everyone in the channel sees, and for what the caller opens there.
    pub fn public_language(&self) -> Language {
        self.server_language().unwrap_or(self.language)
    }
}

impl Deref for Context {
    type Target = Request;

    fn deref(&self) -> &Request {
        &self.request
    }
}
