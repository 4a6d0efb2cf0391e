//! What a clock is.

use crate::platform::discord::id::{InteractionId, UserId};

pub const LONGEST_NAME: usize = 50;
/// For one person in one channel. Others' hidden clocks do not count, or a refusal would tell of them.
pub const MAX_CLOCKS: usize = 25;
pub const USUAL_SIZE: i16 = 4;
/// A larger one shows as a number.
pub const MAX_SEGMENTS: i16 = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clock {
    /// Of the command that made it. A counter would show gaps where hidden clocks are.
    pub id: InteractionId,
    pub maker: UserId,
    pub name: String,
    pub size: i16,
    pub filled: i16,
    pub is_hidden: bool,
}

impl Clock {
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }

    /// It stops at empty and at full.
    pub fn turn(&mut self, by: i16) {
        self.filled = self.filled.saturating_add(by).clamp(0, self.size);
    }
}
