//! The options of `/fudge` and `/karma`.

use std::ops::RangeInclusive;

use crate::features::influence::rules::fudge::Target;
use crate::features::influence::rules::karma::{DICE, Direction, HISTORIES, Mode};
use crate::service::dispatch::{Opt, Person, Required};

pub const FORMULA: Required<String> = Opt::text("formula").required();
pub const TYPE: Opt<Target> =
    Opt::one_of("type", || Target::all().iter().map(Target::to_string).collect());
pub const FUDGED_DIE: Opt<u32> = face("die");
pub const PERSISTENT: Opt<bool> = Opt::switch("persistent");

pub const HISTORY: Opt<u32> = within("history", HISTORIES);
pub const THRESHOLD: Opt<u32> = face("threshold");
pub const MINIMUM: Opt<u32> = face("minimum");
pub const NUDGE: Opt<u32> = face("nudge");
pub const CUMULATIVE: Opt<bool> = Opt::switch("cumulative");
pub const NO_CRITS: Opt<bool> = Opt::switch("no_crits");
pub const DIE: Opt<u32> = within("die", DICE);
pub const INCLUDE_GM: Opt<bool> = Opt::switch("include_gm");
pub const MODE: Opt<Mode> = Opt::choice("mode");
pub const LOW_IS_GOOD: Opt<bool> = Opt::switch("low_is_good");
pub const DIRECTION: Opt<Direction> = Opt::choice("direction");
pub const PLAYER: Opt<Person> = Opt::user("player");

const fn face(name: &'static str) -> Opt<u32> {
    within(name, 1..=*DICE.end())
}

const fn within(name: &'static str, range: RangeInclusive<u32>) -> Opt<u32> {
    Opt::integer(name, *range.start() as i64..=*range.end() as i64)
}
