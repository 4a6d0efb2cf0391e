//! Connections and transactions that spend as few round trips as they can, and may be dropped at
//! any point.
//!
//! Statements join a queue. Waiting for the answer to one sends the whole queue as one flight.

use std::mem;
use std::ops::Deref;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use deadpool_postgres::Object;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::flight::{self, Answer, Statement};
use super::parameter::Parameters;
use super::pool::Pool;
use super::{DbError, Row};
use crate::platform::mutex::lock;

/// No statement in a transaction runs longer, and no transaction idles longer. That frees the locks
/// of a replica that was cut off.
const LONGEST_STATEMENT: Duration = Duration::from_secs(10);
/// After this, the link counts as dead.
const ANSWER_WITHIN: Duration = Duration::from_secs(12);

/// Takes a connection from the pool when it first needs one. Statements that are awaited together
/// share a round trip, and `try_join!(biased; …)` runs them in the order written.
pub struct Connection {
    pool: Pool,
    queue: Mutex<Queue>,
    link: tokio::sync::Mutex<Link>,
    is_transaction: bool,
    round_trips: AtomicUsize,
}

#[derive(Default)]
struct Queue {
    statements: Vec<Statement>,
    /// Those who wait for an answer, each with the place of their statement.
    readers: Vec<(usize, oneshot::Sender<Result<Answer, DbError>>)>,
    /// What has doomed the transaction. Nothing more is sent, so nothing can commit.
    failure: Option<DbError>,
    ever_queued: usize,
}

#[derive(Default)]
struct Link {
    client: Option<Object>,
    is_in_flight: bool,
    is_in_transaction: bool,
}

impl Connection {
    pub(super) fn new(pool: Pool, client: Option<Object>) -> Self {
        let link = Link { client, ..Link::default() }.into();
        Self {
            pool,
            queue: Mutex::default(),
            link,
            is_transaction: false,
            round_trips: AtomicUsize::new(0),
        }
    }

    pub async fn query(&self, sql: &str, parameters: Parameters<'_>) -> Result<Vec<Row>, DbError> {
        Ok(self.answer_to(Statement::new(sql, parameters)?).await?.rows)
    }

    /// The first row, if there is one.
    pub async fn query_opt(
        &self,
        sql: &str,
        parameters: Parameters<'_>,
    ) -> Result<Option<Row>, DbError> {
        Ok(self.query(sql, parameters).await?.into_iter().next())
    }

    pub async fn query_one(&self, sql: &str, parameters: Parameters<'_>) -> Result<Row, DbError> {
        let row = self.query_opt(sql, parameters).await?;
        row.ok_or_else(|| DbError::Statement(format!("no row came from: {sql}")))
    }

    /// Returns the number of rows changed. [`Transaction::write`] is cheaper where nobody reads that.
    pub async fn execute(&self, sql: &str, parameters: Parameters<'_>) -> Result<u64, DbError> {
        Ok(self.answer_to(Statement::new(sql, parameters)?).await?.changed)
    }

    /// Runs statements that take no parameters, without preparing them.
    pub async fn run_script(&self, sql: &str) -> Result<(), DbError> {
        self.answer_to(Statement::script(sql)).await.map(drop)
    }

    async fn answer_to(&self, statement: Statement) -> Result<Answer, DbError> {
        let (reader, answer) = oneshot::channel();
        {
            let mut queue = lock(&self.queue);
            let place = queue.statements.len();
            queue.readers.push((place, reader));
            queue.push(statement);
        }
        // Lets the statements that are awaited beside this one join the queue.
        tokio::task::yield_now().await;
        self.send_queue(&mut *self.link.lock().await).await.ok();
        answer.await.unwrap_or_else(|_| Err(abandoned()))
    }

    async fn send_queue(&self, link: &mut Link) -> Result<(), DbError> {
        let (statements, readers, failure) = {
            let queue = &mut *lock(&self.queue);
            (mem::take(&mut queue.statements), mem::take(&mut queue.readers), queue.failure.clone())
        };
        // If this future is dropped, these statements are lost, and so is their transaction.
        let is_broken_off = mem::replace(&mut link.is_in_flight, true) && self.is_transaction;
        let mut answers = match failure {
            Some(failure) => Err(failure),
            None if is_broken_off => Err(abandoned()),
            None if statements.is_empty() => Ok(Vec::new()),
            None => self.fly(link, &statements).await,
        };
        link.is_in_flight = is_broken_off || matches!(answers, Err(DbError::Away(_)));
        if let (Err(failure), true) = (&answers, self.is_transaction) {
            lock(&self.queue).failure = Some(failure.clone());
        }
        for (place, reader) in readers {
            let answer = answers.as_mut().map(|answers| mem::take(&mut answers[place]));
            reader.send(answer.map_err(|failure| failure.clone())).ok();
        }
        answers.map(drop)
    }

    async fn fly(&self, link: &mut Link, statements: &[Statement]) -> Result<Vec<Answer>, DbError> {
        let client = match &mut link.client {
            Some(client) => client,
            none => none.insert(self.pool.get().await?),
        };
        link.is_in_transaction = self.is_transaction;
        self.round_trips.fetch_add(1, Ordering::Relaxed);
        let answers = timeout(ANSWER_WITHIN, flight::send(client, statements)).await;
        let answers = answers.map_err(|_| DbError::Away("it has stopped answering".into()))?;
        if !matches!(answers, Err(DbError::Away(_))) {
            self.pool.note_answer();
        }
        answers
    }
}

impl Queue {
    fn push(&mut self, statement: Statement) {
        self.statements.push(statement);
        self.ever_queued += 1;
    }
}

fn abandoned() -> DbError {
    DbError::Statement("an earlier statement was abandoned".into())
}

impl Drop for Connection {
    /// One that is in the middle of something may hold locks, or lead to a server that is gone.
    fn drop(&mut self) {
        let link = self.link.get_mut();
        if let Some(client) =
            link.client.take().filter(|_| link.is_in_flight || link.is_in_transaction)
        {
            Pool::return_if_it_answers(client, "ROLLBACK");
        }
    }
}

/// A transaction. Its `BEGIN` travels with its first read, and dropping it rolls back.
pub struct Transaction {
    connection: Connection,
    begin: String,
}

/// How long Postgres lets a statement of a transaction take. It would not notice by itself that
/// its caller has given up.
#[derive(Clone, Copy)]
pub struct Patience {
    pub statement: Duration,
    /// After this wait for a lock, the statement fails with [`DbError::Conflict`].
    pub lock: Duration,
}

impl Patience {
    /// For work that no user is waiting for.
    pub const LONG: Self = Self { statement: LONGEST_STATEMENT, lock: LONGEST_STATEMENT };
}

impl Transaction {
    /// A statement's plan is kept. One that was made for an empty queue must not read the whole
    /// table once that has filled, so Postgres is told to use indexes, and not to compile the scans
    /// that remain.
    pub(super) fn new(pool: Pool, patience: Patience) -> Self {
        let begin = format!(
            "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL statement_timeout = {}; \
             SET LOCAL lock_timeout = {}; SET LOCAL idle_in_transaction_session_timeout = {}; \
             SET LOCAL enable_seqscan = off; SET LOCAL jit = off",
            patience.statement.min(LONGEST_STATEMENT).as_millis(),
            patience.lock.as_millis(),
            LONGEST_STATEMENT.as_millis()
        );
        let mut connection = Connection::new(pool, None);
        connection.is_transaction = true;
        lock(&connection.queue).push(Statement::script(&begin));
        Self { connection, begin }
    }

    /// Queues a statement whose result nobody reads. It travels with the next read, which sees what
    /// it did, or else with the commit. If it fails, so does that.
    pub fn write(&self, sql: &str, parameters: Parameters) {
        let (statement, mut queue) = (Statement::new(sql, parameters), lock(&self.queue));
        match statement {
            Ok(statement) => queue.push(statement),
            Err(failure) => drop(queue.failure.get_or_insert(failure)),
        }
    }

    /// Sends what is queued, and lends out the client, on which a statement may take minutes.
    pub(super) async fn plain_client(&mut self) -> Result<&Object, DbError> {
        self.send_queue(&mut *self.link.lock().await).await?;
        self.connection.link.get_mut().client.as_ref().ok_or_else(abandoned)
    }

    /// Whether it has changed or locked any row so far.
    pub async fn has_touched_a_row(&self) -> Result<bool, DbError> {
        Ok(self.query_one("SELECT pg_current_xact_id_if_assigned() IS NOT NULL", &[]).await?.get(0))
    }

    /// How many statements it has been given so far.
    pub fn statements(&self) -> usize {
        lock(&self.queue).ever_queued
    }

    pub fn round_trips(&self) -> usize {
        self.round_trips.load(Ordering::Relaxed)
    }

    /// Undoes everything so far and begins anew, at no cost in round trips.
    pub fn start_over(&mut self) {
        let mut queue = Queue::default();
        if self.connection.link.get_mut().is_in_transaction {
            queue.push(Statement::script("ROLLBACK"));
        }
        queue.push(Statement::script(&self.begin));
        self.connection.link.get_mut().is_in_flight = false;
        *lock(&self.queue) = queue;
    }

    pub async fn commit(self) -> Result<(), DbError> {
        self.end("COMMIT").await
    }

    /// Unlike dropping it, this waits until its locks are free.
    pub async fn roll_back(mut self) -> Result<(), DbError> {
        let link = self.connection.link.get_mut();
        if !link.is_in_transaction {
            return Ok(());
        }
        link.is_in_flight = false;
        *lock(&self.queue) = Queue::default();
        self.end("ROLLBACK").await
    }

    async fn end(self, sql: &str) -> Result<(), DbError> {
        lock(&self.queue).push(Statement::script(sql));
        let mut link = self.link.lock().await;
        self.send_queue(&mut link).await?;
        link.is_in_transaction = false;
        Ok(())
    }
}

impl Deref for Transaction {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}
