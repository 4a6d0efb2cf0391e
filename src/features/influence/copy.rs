//! What the copy of a user's data shows of influence: nothing, since even an empty list would tell.

use crate::service::dispatch::Copied;

pub(super) const TABLES: [Copied; 3] = [
    Copied::Withheld { table: "karma_left_out", why: "Whom karma leaves out is the GM's secret" },
    Copied::Withheld { table: "fudges", why: "Whether there is any fudge is the GM's secret" },
    Copied::Withheld {
        table: "karma_luck",
        why: "Karma is the GM's secret, and can hold blind rolls",
    },
];
