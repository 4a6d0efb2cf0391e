//! What everyone may know has happened. The channel's lines, the log and the replay come from these.
//!
//! Events are stored, so their JSON is frozen. They name players by seat alone, which lets a
//! player be forgotten without rewriting history.

use serde::{Deserialize, Serialize};

use super::square::Square;

/// A player's place in a game, from 0 in the order of joining. It never changes after the start.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// One public fact. A consequence follows its cause as an event of its own: `Shot`, then `Died`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// Always the first event. `squares` is in seat order.
    Started {
        squares: Vec<Square>,
    },
    Moved {
        seat: Seat,
        from: Square,
        to: Square,
    },
    Shot {
        by: Seat,
        target: Seat,
    },
    Pushed {
        by: Seat,
        target: Seat,
        from: Square,
        to: Square,
    },
    Healed {
        seat: Seat,
    },
    /// `range` is the new range.
    Upgraded {
        seat: Seat,
        range: u8,
    },
    HeartGiven {
        by: Seat,
        target: Seat,
    },
    HeartDropped {
        square: Square,
    },
    HeartFound {
        seat: Seat,
        square: Square,
    },
    CrateDropped {
        square: Square,
        contents: Contents,
    },
    CrateFound {
        seat: Seat,
        square: Square,
        contents: Contents,
    },
    /// All but a middle with this side will burn from the next payment on.
    RingMarked {
        side: u8,
    },
    /// What was marked burns now.
    RingLit,
    /// The fire took a heart.
    Burned {
        seat: Seat,
    },
    /// That heart was the last.
    BurnedOut {
        seat: Seat,
    },
    /// Without a killer, the player gave their last heart away.
    Died {
        seat: Seat,
        killer: Option<Seat>,
    },
    Revived {
        seat: Seat,
    },
    /// Scheduled AP was paid: for one period, or for several after downtime.
    Distributed {
        periods: u32,
    },
    /// A moderator paid one period's AP outside the schedule.
    ExtraDistributed,
    Kicked {
        seat: Seat,
    },
    Forfeited {
        seat: Seat,
    },
    /// A moderator gave the tank to someone else.
    Replaced {
        seat: Seat,
    },
    FellAsleep {
        seat: Seat,
    },
    Woke {
        seat: Seat,
    },
    TruceOffered {
        seat: Seat,
    },
    TruceWithdrawn {
        seat: Seat,
    },
    /// A death, a revival or a departure withdrew the offers that stood.
    TruceLapsed,
    /// All who are awake have agreed, and the truce now waits for these.
    TruceCalled {
        sleepers: Vec<Seat>,
    },
    Paused {
        cause: PauseCause,
    },
    Resumed,
    /// Always the last event. The view then knows the winners.
    Ended {
        ending: Ending,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PauseCause {
    Moderator,
    /// The game's channel is gone, or closed to the bot.
    ChannelLost,
    /// Nobody has used the game for a long time.
    Abandoned,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    LastAlive,
    LastTeam,
    Truce,
    TimeUp,
    /// An admin ended the game, or its opener.
    Finished,
    /// Only computer tanks are left, and none of them is about to revive a person.
    NoPeople,
    /// Someone needed the channel of a game that its players had left. Nobody wins.
    CalledOff,
    /// The history has reached its limit, and the living share the win.
    TooLong,
}

/// What a crate holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contents {
    Ap,
    Range,
}
