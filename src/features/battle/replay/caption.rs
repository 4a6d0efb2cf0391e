//! What a step is called.

use super::script::Moment;
use crate::features::battle::board::contents_name;
use crate::features::battle::rules::event::{Ending, Event, Seat};
use crate::platform::i18n::{Language, t};

/// One line about a step, in which `call` names the players.
pub fn caption(step: &Moment, language: Language, call: impl Fn(Seat) -> String) -> String {
    match *step.cause {
        Event::Started { .. } => t!(language, "replay-started"),
        Event::Moved { seat, .. } if step.finds_heart() => {
            t!(language, "replay-found", name = call(seat))
        }
        Event::Moved { seat, .. } if let Some(contents) = step.finds_crate() => {
            let contents = contents_name(language, contents);
            t!(language, "replay-crate-found", name = call(seat), contents = contents)
        }
        Event::Moved { seat, to, .. } => {
            t!(language, "replay-moved", name = call(seat), square = to.to_string())
        }
        Event::Shot { by, target } if step.kills() => {
            t!(language, "replay-killed", name = call(by), target = call(target))
        }
        Event::Shot { by, target } => {
            t!(language, "replay-shot", name = call(by), target = call(target))
        }
        Event::Pushed { by, target, .. } if step.finds_heart() => {
            t!(language, "replay-pushed-to-heart", name = call(by), target = call(target))
        }
        Event::Pushed { by, target, .. } if step.finds_crate().is_some() => {
            t!(language, "replay-pushed-to-crate", name = call(by), target = call(target))
        }
        Event::Pushed { by, target, .. } => {
            t!(language, "replay-pushed", name = call(by), target = call(target))
        }
        Event::HeartGiven { by, target } if step.kills() => {
            t!(language, "replay-sacrificed", name = call(by), target = call(target))
        }
        Event::HeartGiven { by, target } if step.revives() => {
            t!(language, "replay-revived", name = call(by), target = call(target))
        }
        Event::HeartGiven { by, target } => {
            t!(language, "replay-gave", name = call(by), target = call(target))
        }
        Event::Healed { seat } => t!(language, "replay-healed", name = call(seat)),
        Event::Upgraded { seat, range } => {
            t!(language, "replay-upgraded", name = call(seat), range = range)
        }
        Event::HeartDropped { square } => {
            t!(language, "replay-dropped", square = square.to_string())
        }
        Event::CrateDropped { square, .. } => {
            t!(language, "replay-crate-dropped", square = square.to_string())
        }
        Event::RingMarked { .. } => t!(language, "replay-ring-marked"),
        Event::RingLit | Event::Burned { .. } => match step.burned_out()[..] {
            [] => t!(language, "replay-ring-burns"),
            [seat] => t!(language, "replay-burned-out", name = call(seat)),
            ref seats => t!(language, "replay-many-burned-out", count = seats.len()),
        },
        Event::Distributed { .. } | Event::ExtraDistributed => t!(language, "replay-distributed"),
        Event::Kicked { seat } => t!(language, "replay-kicked", name = call(seat)),
        Event::Forfeited { seat } => t!(language, "replay-forfeited", name = call(seat)),
        Event::TruceOffered { seat } => t!(language, "replay-truce-offered", name = call(seat)),
        Event::TruceWithdrawn { seat } => t!(language, "replay-truce-withdrawn", name = call(seat)),
        Event::Paused { .. } => t!(language, "replay-paused"),
        Event::Replaced { seat } if step.is_superseded => {
            t!(language, "replay-changes-hands", name = call(seat))
        }
        Event::Replaced { seat } => t!(language, "replay-replaced", name = call(seat)),
        Event::Ended { ending: Ending::NoPeople } => t!(language, "replay-no-people"),
        Event::Resumed => t!(language, "replay-resumed"),
        Event::Ended { ending: Ending::LastAlive } => t!(language, "replay-last-alive"),
        Event::Ended { ending: Ending::LastTeam } => t!(language, "replay-last-team"),
        Event::Ended { ending: Ending::CalledOff } => t!(language, "replay-called-off"),
        Event::Ended { ending: Ending::Truce } => t!(language, "replay-truce"),
        Event::Ended { ending: Ending::TimeUp | Ending::TooLong } => t!(language, "replay-time-up"),
        Event::Ended { ending: Ending::Finished } => t!(language, "replay-finished"),
        // These are shown with the event before them.
        Event::HeartFound { .. }
        | Event::Died { .. }
        | Event::CrateFound { .. }
        | Event::BurnedOut { .. }
        | Event::TruceCalled { .. }
        | Event::Revived { .. }
        | Event::FellAsleep { .. }
        | Event::Woke { .. }
        | Event::TruceLapsed => String::new(),
    }
}
