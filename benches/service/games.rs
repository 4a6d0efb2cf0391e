//! A database with many running games, and the time that ticks take on it.

use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use tablekeep::unstable::db::embedded::Cluster;
use tablekeep::unstable::standin::Origin;
use tablekeep::unstable::{Clock, Deadlines};

use crate::installation::{Installation, new_schema};
use crate::{milliseconds_since, percentile};

pub struct Games {
    pub app: Installation,
    count: u64,
}

impl Games {
    /// Opens, fills and starts each game through signed requests. Each has four players.
    pub async fn start(cluster: &Cluster, count: u64) -> Self {
        // At Discord's pace, all that could be measured is that pace.
        let deadlines = Deadlines { request_spacing: Duration::ZERO, ..Deadlines::default() };
        let clock = Clock::stopped_at(Timestamp::now());
        let games = Self {
            count,
            app: Installation::new(new_schema(cluster).await, clock, deadlines).await,
        };
        let host = async |_| {
            for _ in 0..count / 8 {
                games.app.start_game(4, "").await;
            }
        };
        futures_util::future::join_all((0..8).map(host)).await;
        games.app.database().await.run_script("TRUNCATE outbox, receipts").await.unwrap();
        games.app.database().await.run_script("VACUUM ANALYZE").await.unwrap();
        games
    }

    /// Copies of one real roll, spread over the users and servers of the load.
    pub async fn add_rolls(&self, count: i64) {
        self.app.run(&self.app.people(1)[0], "/roll 4d6kh3").await;
        let db = self.app.database().await;
        const COPY: &str = "INSERT INTO rolls (guild_id, user_id, created_at, sides, faces, counts)
            SELECT n % 500 + 1, n % 10000 + 1, created_at - n * interval '1 s', sides, faces, counts
            FROM (SELECT * FROM rolls LIMIT 1) AS one, generate_series($1::bigint, $1::bigint + 49999) AS n";
        for first in (0..count).step_by(50_000) {
            db.execute(COPY, &[&first]).await.unwrap();
        }
        db.run_script("VACUUM ANALYZE rolls").await.unwrap();
        db.run_script("CHECKPOINT").await.unwrap();
    }

    /// The milliseconds from when every game is due until every announcement has been delivered.
    pub async fn settle_a_period(&self) -> f64 {
        self.app.clock.advance(SignedDuration::from_hours(24));
        let (began, mut settled) = (Instant::now(), 0);
        loop {
            let ticked = self.app.tick().await;
            settled += ticked["settled"].as_u64().unwrap();
            if ticked["left"] == 0 && ticked["waiting"] == 0 {
                let took = milliseconds_since(began);
                let messages = self.app.discord.change(|world| std::mem::take(&mut world.messages));
                let posts = messages.iter().filter(|it| it.origin == Origin::Post).count();
                assert!(
                    settled == self.count && posts as u64 >= settled,
                    "{settled} settled, {posts} posts"
                );
                return took;
            }
        }
    }

    /// The median milliseconds of a tick with nothing to do, once autovacuum would have been by.
    pub async fn idle_tick(&self) -> f64 {
        self.app.database().await.run_script("VACUUM ANALYZE battles, outbox").await.unwrap();
        let mut times = Vec::new();
        for _ in 0..200 {
            let began = Instant::now();
            assert_eq!(self.app.tick().await["settled"], 0);
            times.push(milliseconds_since(began));
        }
        percentile(times, 50)
    }
}
