//! A game's history: public events and secrets, each with its time. The JSON is frozen.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::features::battle::rules::event::{Event, Seat};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Record {
    pub at: Timestamp,
    pub fact: Fact,
}

impl Record {
    pub fn public(&self) -> Option<&Event> {
        match &self.fact {
            Fact::Public(event) => Some(event),
            Fact::Secret(_) => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fact {
    Public(Event),
    Secret(Secret),
}

impl Fact {
    /// The player whose action this is. A vote or an offer is none.
    pub fn actor(&self) -> Option<Seat> {
        match *self {
            Self::Public(
                Event::Moved { seat, .. } | Event::Healed { seat } | Event::Upgraded { seat, .. },
            ) => Some(seat),
            Self::Public(
                Event::Shot { by, .. } | Event::Pushed { by, .. } | Event::HeartGiven { by, .. },
            )
            | Self::Secret(Secret::ApGiven { by, .. }) => Some(by),
            _ => None,
        }
    }
}

/// What only those involved may know.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Secret {
    ApGiven {
        by: Seat,
        target: Seat,
        #[serde(default = "one")]
        ap: u32,
    },
    /// `ap` is what the killer gets. The victim loses all.
    Looted {
        by: Seat,
        target: Seat,
        ap: u32,
    },
    /// A player's first command or button since a payment, in a game where one can fall asleep.
    Attended {
        seat: Seat,
    },
    Voted {
        by: Seat,
        target: Option<Seat>,
    },
    Paid {
        periods: u32,
        shares: Vec<Share>,
    },
}

/// A gift that was stored without its size.
fn one() -> u32 {
    1
}

/// What one living player gets for each period of a distribution: 0 when haunted, above 1 with a bonus.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub seat: Seat,
    pub ap: u32,
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_json::{Value, json};

    use super::*;

    fn assert_round_trip<T: Serialize + DeserializeOwned>(stored: Value) {
        assert_eq!(json!(serde_json::from_value::<Vec<T>>(stored.clone()).unwrap()), stored);
    }

    #[test]
    fn stored_events_stay_readable() {
        assert_round_trip::<Event>(json!([
            { "type": "started", "squares": ["A1", "T20"] },
            { "type": "moved", "seat": 0, "from": "A1", "to": "B2" },
            { "type": "shot", "by": 0, "target": 1 },
            { "type": "pushed", "by": 0, "target": 1, "from": "C3", "to": "C4" },
            { "type": "healed", "seat": 0 },
            { "type": "upgraded", "seat": 0, "range": 3 },
            { "type": "heart_given", "by": 0, "target": 1 },
            { "type": "heart_dropped", "square": "D4" },
            { "type": "heart_found", "seat": 0, "square": "D4" },
            { "type": "died", "seat": 1, "killer": 0 },
            { "type": "revived", "seat": 1 },
            { "type": "distributed", "periods": 2 },
            { "type": "extra_distributed" },
            { "type": "kicked", "seat": 1 },
            { "type": "forfeited", "seat": 1 },
            { "type": "truce_offered", "seat": 0 },
            { "type": "truce_withdrawn", "seat": 0 },
            { "type": "truce_lapsed" },
            { "type": "paused", "cause": "moderator" },
            { "type": "paused", "cause": "channel_lost" },
            { "type": "paused", "cause": "abandoned" },
            { "type": "replaced", "seat": 0 },
            { "type": "fell_asleep", "seat": 0 },
            { "type": "woke", "seat": 0 },
            { "type": "crate_dropped", "square": "D4", "contents": "ap" },
            { "type": "crate_found", "seat": 0, "square": "D4", "contents": "range" },
            { "type": "ring_marked", "side": 5 },
            { "type": "ring_lit" },
            { "type": "burned", "seat": 0 },
            { "type": "burned_out", "seat": 0 },
            { "type": "truce_called", "sleepers": [1, 2] },
            { "type": "ended", "ending": "last_team" },
            { "type": "ended", "ending": "called_off" },
            { "type": "ended", "ending": "too_long" },
            { "type": "resumed" },
            { "type": "ended", "ending": "no_people" },
            { "type": "ended", "ending": "last_alive" },
            { "type": "ended", "ending": "truce" },
            { "type": "ended", "ending": "time_up" },
            { "type": "ended", "ending": "finished" },
        ]));
    }

    #[test]
    fn stored_secrets_stay_readable() {
        assert_round_trip::<Secret>(json!([
            { "type": "ap_given", "by": 0, "target": 1, "ap": 3 },
            { "type": "attended", "seat": 0 },
            { "type": "looted", "by": 0, "target": 1, "ap": 4 },
            { "type": "voted", "by": 0, "target": null },
            { "type": "paid", "periods": 2, "shares": [{ "seat": 0, "ap": 1 }] },
        ]));
        let first_form =
            serde_json::from_value(json!({ "type": "ap_given", "by": 0, "target": 1 }));
        assert_eq!(first_form.ok(), Some(Secret::ApGiven { by: Seat(0), target: Seat(1), ap: 1 }));
    }
}
