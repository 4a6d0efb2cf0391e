//! One try at an interaction: runs its handler, and commits what that did with the receipt.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::time::timeout_at;

use super::catalogue::Catalogue;
use super::context::{Attempt, Context};
use super::receipt::{self, Receipt};
use super::reply::{Failure, Form, Handled, Reply, refusal};
use super::request::{Intent, Request};
use super::respond::store_receipt;
use super::shortcut::Proposal;
use super::{Dispatcher, Due, button_id};
use crate::platform::chance::SharedChance;
use crate::platform::db::Patience;
use crate::platform::discord::response;
use crate::platform::i18n::{Language, t};
use crate::platform::mutex::lock;
use crate::service::cpu_queue::QueueFull;
use crate::service::metrics::Outcome;

/// Enough for a lock that a neighbour on a near database is just letting go of.
const GLANCE_AT_A_LOCK: Duration = Duration::from_millis(5);
/// A longer wait is made of several of these, so that the last one still ends in time.
const WAIT_FOR_A_LOCK: Duration = Duration::from_millis(500);

/// With the commit.
const USUAL_ROUND_TRIPS: usize = 3;

pub(super) enum Tried {
    Answered(Receipt, Outcome),
    Again(Attempt),
}

impl Dispatcher {
    /// A context whose transaction has not been sent yet.
    pub(super) fn open(
        &self,
        request: &Arc<Request>,
        attempt: Attempt,
        chance: SharedChance,
        chosen_language: Option<Language>,
    ) -> Context {
        let lock = if attempt.waits_for_locks { WAIT_FOR_A_LOCK } else { GLANCE_AT_A_LOCK };
        let patience = Patience { statement: self.deadlines.decide_within, lock };
        let transaction = self.resources.database.begin(patience);
        Context {
            work: self
                .resources
                .adopt(transaction, chance, attempt.waits_for_locks)
                .in_background(false),
            files_allowed: self.files_allowed.clone(),
            manual: self.catalogue.manual.clone(),
            user_data: self.catalogue.user_data.clone(),
            provided: self.catalogue.provided.clone(),
            chosen_language,
            request: request.clone(),
            attempt,
            assumed: Mutex::default(),
            read_ahead: Mutex::default(),
        }
    }

    pub(super) async fn try_once(&self, context: Context, due: Due) -> anyhow::Result<Tried> {
        receipt::expect_none(context.tx(), &context, context.chosen_language);
        let attempt = context.attempt;
        let (mut context, handled) = self.run_handler(context, due).await?;
        let handled = self.with_clickable_commands(handled);
        let assumed = lock(&context.assumed).take();
        let without_shortcut = Attempt { may_take_shortcut: false, ..attempt };
        let (reply, outcome) = match (handled, assumed) {
            (Err(Failure::Fault(fault)), _) => return Err(fault),
            (Err(Failure::TooCostlyHere), _) => {
                return Ok(Tried::Again(Attempt { is_on_cpu_queue: true, ..without_shortcut }));
            }
            (Ok(Reply(Form::Now(showing, message))), Some((shortcut, record)))
                if context.tx().statements() == receipt::OPENING_STATEMENTS
                    && message.pictures().is_empty() =>
            {
                let (Request { id, user, place, .. }, chosen_language) =
                    (&*context, context.chosen_language);
                let response = response::message(showing, &message);
                let proposal = Proposal {
                    shortcut,
                    id: *id,
                    user: *user,
                    place: *place,
                    chosen_language,
                    response,
                    record,
                };
                let stored =
                    self.shortcuts.propose(proposal, &self.resources, self.deadlines.decide_within);
                return Ok(match timeout_at(due.commit(), stored).await?? {
                    Some(response) => {
                        Tried::Answered(Receipt { response, callback: None }, Outcome::Done)
                    }
                    None => Tried::Again(without_shortcut),
                });
            }
            (_, Some(_)) => return Ok(Tried::Again(without_shortcut)),
            (Ok(reply), None) => (reply, Outcome::Done),
            (Err(Failure::Refused(reason)), None) => {
                context.work.start_over();
                receipt::expect_none(context.tx(), &context, context.chosen_language);
                (Reply::private(*reason), Outcome::Refused)
            }
        };
        let receipt = self.in_time(due, store_receipt(&context, reply)).await?;
        log_if_slow(&context);
        timeout_at(due.commit(), context.work.commit()).await??;
        Ok(Tried::Answered(receipt, outcome))
    }

    fn with_clickable_commands(&self, handled: Handled) -> Handled {
        let change = |message| self.resources.command_ids.make_clickable(message);
        match handled {
            Ok(reply) => Ok(reply.map(change)),
            Err(Failure::Refused(reason)) => Err(refusal(change(*reason))),
            Err(other) => Err(other),
        }
    }

    async fn run_handler(&self, context: Context, due: Due) -> anyhow::Result<(Context, Handled)> {
        if !context.attempt.is_on_cpu_queue {
            let handled =
                self.in_time(due, async { Ok(handle(&self.catalogue, &context).await) }).await?;
            return Ok((context, handled));
        }
        let (user, catalogue) = (context.user, self.catalogue.clone());
        let runtime = tokio::runtime::Handle::current();
        let job = self.cpu_queue.run_for(user, move || {
            let handled = runtime.block_on(timeout_at(due.decide, handle(&catalogue, &context)));
            Some((context, handled.ok()?))
        });
        Ok(timeout_at(due.decide, job).await.map_err(|_| QueueFull)??.ok_or(QueueFull)?)
    }
}

async fn handle(catalogue: &Catalogue, context: &Context) -> Handled {
    if let Intent::Press(id) = &context.intent {
        let (name, fields) = button_id::split(id);
        let unknown = || refusal(t!(context.language, "dispatch-unknown-button"));
        let (_, press) = catalogue.button(name).ok_or_else(unknown)?;
        return press(context, fields).await;
    }
    let unknown = || refusal(t!(context.language, "dispatch-unknown-command"));
    let command = catalogue.command_of(context).ok_or_else(unknown)?;
    command.admit(context)?;
    (command.run)(context, ()).await
}

/// Every chat test fails on this line, unless it lists the handler as an exception.
fn log_if_slow(context: &Context) {
    let trips = context.tx().round_trips() + 1;
    if trips > USUAL_ROUND_TRIPS {
        let handler = match &context.intent {
            Intent::Press(id) => button_id::split(id).0,
            Intent::Run(name) | Intent::Suggest(name) => name,
            Intent::Unknown => "",
        };
        tracing::debug!(handler, trips, "a reply took many round trips");
    }
}
