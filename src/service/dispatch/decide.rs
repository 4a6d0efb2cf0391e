//! Tries an interaction until it has a stored answer, or its time is up.
//!
//! The first try assumes the common case: nobody has answered this before, the server's language is
//! the one last seen, and no lock is taken. Postgres checks each assumption along with the work. Where
//! one fails, nothing is kept, and the next try is more careful.

use std::sync::{Arc, Mutex};

use tokio::time::{Instant, timeout_at};

use super::attempt::Tried;
use super::context::Attempt;
use super::receipt::{self, Receipt};
use super::reply::Failure;
use super::request::Request;
use super::{Dispatcher, Due};
use crate::platform::chance::{SharedChance, Tape};
use crate::platform::db::DbError;
use crate::platform::discord::response;
use crate::platform::mutex::lock;
use crate::service::metrics::Outcome;

const FIRST: Attempt =
    Attempt { may_take_shortcut: true, waits_for_locks: false, is_on_cpu_queue: false };

impl Dispatcher {
    pub(super) async fn decide(
        &self,
        request: &Arc<Request>,
        due: Due,
    ) -> anyhow::Result<(Receipt, Outcome)> {
        let tape = Arc::new(Mutex::new(Tape::new(self.resources.chance.clone())));
        let mut language = self.languages.of(request.place.guild);
        // A shortcut stores only a receipt, and a menu's answer needs the outbox too.
        let may_take_shortcut = !request.is_from_menu
            && self.shortcuts.may_hold_for(request, self.resources.clock.now());
        let mut attempt = Attempt { may_take_shortcut, ..FIRST };
        loop {
            let turn = match attempt.waits_for_locks {
                true => Some(
                    timeout_at(due.decide, self.turns.wait(request.place))
                        .await
                        .map_err(|_| DbError::Busy)??,
                ),
                false => None,
            };
            lock(&tape).rewind();
            let context = self.open(request, attempt, SharedChance::shared(tape.clone()), language);
            let tried = self.try_once(context, due).await;
            drop(turn);
            match tried {
                Ok(Tried::Answered(receipt, outcome)) => return Ok((receipt, outcome)),
                Ok(Tried::Again(next)) => attempt = next,
                Err(error) if matches!(error.downcast_ref(), Some(DbError::Conflict)) => {
                    let look_up =
                        async { Ok(receipt::look_up(&self.resources.database, request).await?) };
                    let (earlier, chosen) = self.in_time(due, look_up).await?;
                    if let Some(earlier) = earlier {
                        return Ok((earlier, Outcome::Repeated));
                    }
                    self.languages.learn(request.place.guild, chosen);
                    attempt.waits_for_locks |= chosen == language;
                    language = chosen;
                }
                Err(error) => return Err(error),
            }
        }
    }

    /// The response with the suggestions for what has been typed.
    pub(super) async fn suggest(
        &self,
        request: &Arc<Request>,
        due: Due,
    ) -> anyhow::Result<Receipt> {
        let mut suggestions = Vec::new();
        let command =
            self.catalogue.command_of(request).filter(|it| it.guards_admit(request).is_ok());
        if let Some((suggest, typed)) = command.and_then(|command| command.suggester(request)) {
            let language = self.languages.of(request.place.guild);
            let context = self.open(request, FIRST, self.resources.chance.clone(), language);
            match self.in_time(due, async { Ok(suggest(&context, typed).await) }).await? {
                Ok(suggested) => suggestions = suggested,
                Err(Failure::Fault(fault)) => return Err(fault),
                Err(Failure::Refused(_) | Failure::TooCostlyHere) => {}
            }
        }
        Ok(Receipt { response: response::suggestions(&suggestions), callback: None })
    }

    /// Gives up on work that has committed nothing. A database that still answers others is only busy.
    pub(super) async fn in_time<T>(
        &self,
        due: Due,
        work: impl Future<Output = anyhow::Result<T>>,
    ) -> anyhow::Result<T> {
        let done = match Instant::now() < due.decide {
            true => timeout_at(due.decide, work).await.ok(),
            false => None,
        };
        done.unwrap_or_else(|| {
            let is_silent = self.resources.database.silence() > self.deadlines.decide_within / 2;
            Err(if is_silent {
                DbError::Away("it has stopped answering".into())
            } else {
                DbError::Busy
            }
            .into())
        })
    }
}
