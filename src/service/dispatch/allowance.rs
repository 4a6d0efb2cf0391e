//! How much one person may ask of a replica in a while. Counting in memory makes the refusal free.

use std::collections::HashMap;
use std::sync::Mutex;

use jiff::{SignedDuration, Timestamp};

use crate::platform::discord::id::UserId;
use crate::platform::mutex::lock;

pub(super) struct Allowance {
    pub limit: u32,
    period: SignedDuration,
    current: Mutex<Period>,
}

#[derive(Default)]
struct Period {
    ends_at: Timestamp,
    used: HashMap<UserId, u32>,
}

impl Allowance {
    pub(super) fn new(limit: u32, period: SignedDuration) -> Self {
        Self { limit, period, current: Mutex::default() }
    }

    /// Counts one use. If the user has none left, the error says when they will have.
    pub(super) fn take(&self, user: UserId, now: Timestamp) -> Result<(), Timestamp> {
        let mut current = lock(&self.current);
        if now >= current.ends_at {
            *current = Period { ends_at: now + self.period, used: HashMap::new() };
        }
        let used = current.used.entry(user).or_default();
        *used = used.saturating_add(1);
        if *used <= self.limit { Ok(()) } else { Err(current.ends_at) }
    }
}
