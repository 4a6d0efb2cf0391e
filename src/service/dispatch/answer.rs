//! Gets an answer to Discord in time, whatever happens to the handler or the database.

use std::sync::Arc;

use tokio::time::error::Elapsed;
use tokio::time::{Instant, timeout, timeout_at};

use super::receipt::{Callback, Receipt};
use super::request::{Intent, Request};
use super::upload::Unfinished;
use super::{Dispatcher, Due, button_id};
use crate::platform::db::DbError;
use crate::platform::discord::markdown::{TimeStyle, timestamp};
use crate::platform::discord::message::{Message, Showing};
use crate::platform::discord::response::{self, ReplyVia};
use crate::platform::discord::rest::code;
use crate::platform::i18n::t;
use crate::platform::panics::catch_panic;
use crate::service::cpu_queue::QueueFull;
use crate::service::metrics::Outcome;
use crate::service::outbox::Outgoing;

pub enum Answer {
    /// JSON for the body of the HTTP response.
    Inline(String),
    /// Discord has the answer already.
    CalledBack,
    /// It is to be handed to [`Dispatcher::finish`], after the HTTP response.
    Deferred(Unfinished),
}

impl Dispatcher {
    pub async fn answer(&self, request: Request, via: ReplyVia) -> Answer {
        let (request, arrived) = (Arc::new(request), Instant::now());
        let due = self.due(arrived);
        let decided = match self.take_allowance(&request) {
            Ok(()) => match self.download_in_time(&request).await {
                Ok(_file) => self.decide_in_turn(&request, due).await,
                Err(slow) => return Answer::Deferred(self.defer(request, slow, due).await),
            },
            Err(reason) => {
                Ok((Receipt { response: note(reason), callback: None }, Outcome::Refused))
            }
        };
        let (mut receipt, outcome) = decided.unwrap_or_else(|fault| apology(&request, &fault));
        if receipt.response.is_empty() {
            receipt.response = note(t!(request.language, "dispatch-forgotten"));
        }
        if via == ReplyVia::Callback {
            receipt.callback.get_or_insert_with(|| Callback::plain(&receipt.response));
        }
        let answer = match receipt.callback {
            Some(callback) => {
                self.call_back(&request, &receipt.response, callback, due.answer).await
            }

            None => Answer::Inline(receipt.response),
        };
        let (command, took) = (self.name_of(&request), arrived.elapsed());
        tracing::debug!(interaction = %request.id, command, ?outcome, ?took, "answered");
        self.metrics.record(command, outcome, took);
        answer
    }

    /// Autocomplete stores nothing, and is not counted.
    fn take_allowance(&self, request: &Request) -> Result<(), String> {
        if let Intent::Suggest(_) = request.intent {
            return Ok(());
        }
        let allowed = &self.interactions_allowed;
        allowed.take(request.user, self.resources.clock.now()).map_err(|free_at| {
            let when = timestamp(free_at, TimeStyle::Relative);
            t!(request.language, "dispatch-too-many-taps", limit = allowed.limit, when = when)
        })
    }

    pub(super) fn due(&self, start: Instant) -> Due {
        Due {
            decide: start + self.deadlines.decide_within,
            answer: start + self.deadlines.answer_within,
        }
    }

    pub(super) async fn decide_in_turn(
        &self,
        request: &Arc<Request>,
        due: Due,
    ) -> anyhow::Result<(Receipt, Outcome)> {
        let _place = match self.room.try_acquire() {
            Ok(place) => place,
            Err(_) => timeout(self.deadlines.turn_within, self.room.acquire())
                .await
                .map_err(|_| QueueFull)??,
        };
        let decided = catch_panic(async {
            match request.intent {
                Intent::Suggest(_) => Ok((self.suggest(request, due).await?, Outcome::Done)),
                _ => self.decide(request, due).await,
            }
        })
        .await;
        if decided.as_ref().is_err_and(is_outage) {
            self.resources.database.check_idle_connections();
        }
        decided
    }

    async fn call_back(
        &self,
        request: &Request,
        response: &str,
        callback: Callback,
        deadline: Instant,
    ) -> Answer {
        let send = async {
            let files = self.cpu_queue.paint_for(request.user, &callback.pictures).await?;
            match self.rest.call_back(request.id, &request.token, response, files).await {
                Err(error) if error.code() != Some(code::ALREADY_ACKNOWLEDGED) => Err(error.into()),
                _ => anyhow::Ok(()),
            }
        };
        let patience = if callback.whole.is_some() {
            deadline - self.deadlines.picture_margin
        } else {
            deadline
        };
        let sent = timeout_at(patience, send).await;
        if let (Err(_), Some((showing, message))) = (&sent, callback.whole.as_deref())
            && let Ok(Ok(words)) =
                timeout_at(deadline, self.picture_later(request, *showing, message)).await
        {
            tracing::info!(interaction = %request.id, "a picture is slow, and follows its words");
            return Answer::Inline(words);
        }
        if let Err(error) = sent.unwrap_or_else(|late| Err(late.into())) {
            let error = format!("{error:#}");
            tracing::warn!(interaction = %request.id, error, "the callback failed; answering inline");
            return Answer::Inline(callback.fallback);
        }
        if let Some(held) = callback.held {
            // If this fails, the job starts by itself a few seconds later.
            timeout_at(deadline, held.release(&self.resources)).await.ok();
        }
        Answer::CalledBack
    }

    /// Has the outbox edit the picture in, and returns the response that stands until then.
    async fn picture_later(
        &self,
        request: &Request,
        showing: Showing,
        message: &Message,
    ) -> Result<String, DbError> {
        let work = self.resources.begin().in_background(false);
        Outgoing::finishing(request.user, request.token.clone(), message.clone()).send(&work);
        work.commit().await?;
        let note = t!(request.language, "dispatch-picture-follows");
        Ok(response::message(showing, &message.without_pictures(&note)))
    }

    /// Only names that we declared, so that callers cannot invent labels for the metrics.
    fn name_of(&self, request: &Request) -> &'static str {
        let name = match &request.intent {
            Intent::Press(id) => self.catalogue.button(button_id::split(id).0).map(|it| it.0),
            Intent::Suggest(_) => Some("autocomplete"),
            _ => self.catalogue.command_of(request).map(|command| command.signature.name),
        };
        name.unwrap_or("unknown")
    }
}

fn apology(request: &Request, fault: &anyhow::Error) -> (Receipt, Outcome) {
    let (interaction, language) = (request.id.to_string(), request.language);
    let (database, error) = (fault.downcast_ref::<DbError>(), format!("{fault:#}"));
    let (text, outcome) =
        if fault.is::<QueueFull>() || matches!(database, Some(DbError::Busy | DbError::Conflict)) {
            (t!(language, "dispatch-busy"), Outcome::Busy)
        } else if matches!(database, Some(DbError::Newer { .. })) {
            tracing::warn!(interaction, error, "this replica is out of date");
            (t!(language, "dispatch-updating"), Outcome::Fault)
        } else if is_outage(fault) {
            tracing::warn!(interaction, error, "the database did not answer");
            (t!(language, "dispatch-database-away"), Outcome::Fault)
        } else {
            tracing::error!(interaction, error, "an interaction failed");
            (t!(language, "dispatch-fault", id = interaction), Outcome::Fault)
        };
    let response = match request.intent {
        Intent::Suggest(_) => response::suggestions(&[]),
        _ => note(text),
    };
    (Receipt { response, callback: None }, outcome)
}

fn is_outage(fault: &anyhow::Error) -> bool {
    fault.is::<Elapsed>() || matches!(fault.downcast_ref(), Some(DbError::Away(_)))
}

fn note(text: String) -> String {
    response::message(Showing::Private, &text.into())
}
