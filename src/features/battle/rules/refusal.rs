//! Why the rules say no.

use jiff::Timestamp;

use crate::features::battle::rules::event::{PauseCause, Seat};

/// No reason depends on anyone else's secrets, so each can be shown to whoever was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    Over,
    Paused(PauseCause),
    NotPaused,
    Ceasefire {
        until: Timestamp,
    },
    NotPlaying,
    Dead,
    TooFewAp {
        cost: u32,
        balance: u32,
    },
    /// The player has used up their public actions until the next payment.
    ActionLimit {
        limit: u8,
    },
    OffBoard,
    Occupied {
        by: Seat,
    },
    TargetIsSelf,
    TargetNotPlaying,
    TargetDead(Seat),
    TargetIsFriend(Seat),
    OutOfRange(Seat),
    NoTarget,
    RangeAtMaximum,
    /// The gift is legal, but would kill the giver, who has not confirmed that.
    LastHeart {
        target: Seat,
    },
    NoJury,
}
