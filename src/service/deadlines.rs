//! Deadlines and bounds. They are no settings; only tests use other values.

use std::time::Duration;

#[derive(Debug, Clone, Copy)]
pub struct Deadlines {
    /// How long a command waits for its file before its answer is deferred.
    pub download_within: Duration,
    /// How long an interaction may wait for a free database connection.
    pub connection_within: Duration,
    /// How long an interaction's work in the database may take, that wait included.
    pub decide_within: Duration,
    /// When a commit or a picture is given up. The rest of Discord's three seconds is for the network.
    pub answer_within: Duration,
    /// How long before that a reply stops waiting for its picture, and leaves it to the outbox.
    pub picture_margin: Duration,
    /// Interactions beyond this wait for their turn.
    pub interactions_at_once: usize,
    /// For one person. It bounds every table that grows with taps, and is far beyond any evening.
    pub interactions_a_day: u32,
    /// After this wait they are told that we are busy. If they were told at once, a flood would ask
    /// again at once, and refusing it would take all the processor's time.
    pub turn_within: Duration,
    /// How long a client may take over a request's headers, and again over its body.
    pub request_within: Duration,
    /// Longer than proxies keep an unused connection, so that they close it and we do not.
    pub idle_for: Duration,
    /// Beyond this, or the limit on open files, a new connection closes the one that is most stale.
    pub connections_at_once: usize,
    /// How long one request to Discord may take.
    pub discord_within: Duration,
    /// The outbox's pace. With its burst, it stays within Discord's 50 requests a second.
    pub request_spacing: Duration,
    /// How long a tick works before it reports what is left.
    pub tick_budget: Duration,
}

impl Default for Deadlines {
    fn default() -> Self {
        Self {
            download_within: Duration::from_millis(1_000),
            connection_within: Duration::from_millis(1_500),
            decide_within: Duration::from_millis(2_000),
            picture_margin: Duration::from_millis(400),
            answer_within: Duration::from_millis(2_600),
            interactions_at_once: 256,
            interactions_a_day: 10_000,
            turn_within: Duration::from_millis(1_000),
            request_within: Duration::from_secs(10),
            idle_for: Duration::from_secs(150),
            connections_at_once: 4_096,
            discord_within: Duration::from_secs(15),
            request_spacing: Duration::from_millis(25),
            tick_budget: Duration::from_secs(20),
        }
    }
}
