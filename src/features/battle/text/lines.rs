//! One short line for each public event, in the channel and in the log.

use std::collections::BTreeSet;

use super::PublicGame;
use crate::features::battle::board::{contents_name, team_name};
use crate::features::battle::rules::event::{Ending, Event, PauseCause, Seat};
use crate::features::battle::rules::ring;
use crate::features::battle::state::run::Run;
use crate::platform::i18n::t;

/// The player to whom an event was done.
pub fn target(event: &Event) -> Option<Seat> {
    match *event {
        Event::Shot { target, .. }
        | Event::Pushed { target, .. }
        | Event::HeartGiven { target, .. }
        | Event::Replaced { seat: target }
        | Event::Burned { seat: target }
        | Event::Kicked { seat: target } => Some(target),
        _ => None,
    }
}

/// `moderator` is markdown for whoever is behind a moderator's act, and `call` names the event's
/// [`target`].
pub fn line(
    public: &PublicGame,
    Run { event, times }: &Run,
    moderator: &str,
    call: impl Fn(Seat) -> String,
) -> String {
    let language = public.language;
    let name = |seat| public.name(seat);
    let contents = |contents| contents_name(language, contents);
    match *event {
        Event::Started { .. } => t!(language, "battle-line-started", moderator = moderator),
        Event::Moved { seat, from, to } => {
            let (from, to) = (from.to_string(), to.to_string());
            t!(
                language,
                "battle-line-moved",
                name = name(seat),
                from = from,
                to = to,
                times = *times
            )
        }
        Event::Shot { by, target } => {
            t!(language, "battle-line-shot", name = name(by), target = call(target), times = *times)
        }
        Event::Pushed { by, target, to, .. } => {
            let to = to.to_string();
            t!(language, "battle-line-pushed", name = name(by), target = call(target), to = to)
        }
        Event::Healed { seat } => t!(language, "battle-line-healed", name = name(seat)),
        Event::Upgraded { seat, range } => {
            t!(language, "battle-line-upgraded", name = name(seat), range = range)
        }
        Event::HeartGiven { by, target } => {
            t!(language, "battle-line-heart-given", name = name(by), target = call(target))
        }
        Event::HeartDropped { square } => {
            t!(language, "battle-line-heart-dropped", square = square.to_string())
        }
        Event::HeartFound { seat, .. } => {
            t!(language, "battle-line-heart-found", name = name(seat))
        }
        Event::CrateDropped { square, contents: inside } => {
            t!(
                language,
                "battle-line-crate-dropped",
                square = square.to_string(),
                contents = contents(inside)
            )
        }
        Event::CrateFound { seat, contents: inside, .. } => {
            t!(language, "battle-line-crate-found", name = name(seat), contents = contents(inside))
        }
        Event::RingMarked { side } => {
            let [from, to] = ring::middle(side, public.view.size).map(String::from);
            t!(language, "battle-line-ring-marked", from = from, to = to)
        }
        Event::RingLit => t!(language, "battle-line-ring-lit"),
        Event::Burned { seat } => t!(language, "battle-line-burned", target = call(seat)),
        Event::BurnedOut { seat } => t!(language, "battle-line-burned-out", names = name(seat)),
        Event::Died { seat, killer: Some(killer) } => {
            t!(language, "battle-line-killed", name = name(seat), killer = name(killer))
        }
        Event::Died { seat, killer: None } => {
            t!(language, "battle-line-sacrificed", name = name(seat))
        }
        Event::Revived { seat } => t!(language, "battle-line-revived", name = name(seat)),
        Event::Distributed { periods } => t!(language, "battle-line-paid", periods = periods),
        Event::ExtraDistributed => t!(language, "battle-line-paid-extra", moderator = moderator),
        Event::Kicked { seat } => {
            t!(language, "battle-line-kicked", moderator = moderator, target = call(seat))
        }
        Event::Forfeited { seat } => t!(language, "battle-line-forfeited", name = name(seat)),
        Event::Replaced { seat } => {
            t!(language, "battle-line-replaced", moderator = moderator, target = call(seat))
        }
        Event::FellAsleep { seat } => t!(language, "battle-line-asleep", name = name(seat)),
        Event::Woke { seat } => t!(language, "battle-line-woke", name = name(seat)),
        Event::TruceOffered { seat } => {
            t!(language, "battle-line-truce-offered", name = name(seat))
        }
        Event::TruceWithdrawn { seat } => {
            t!(language, "battle-line-truce-withdrawn", name = name(seat))
        }
        Event::TruceCalled { ref sleepers } => {
            let sleepers = Vec::from_iter(sleepers.iter().map(|&seat| call(seat))).join(" ");
            t!(language, "battle-line-truce-called", sleepers = sleepers)
        }
        Event::TruceLapsed => t!(language, "battle-line-truce-lapsed"),
        Event::Paused { cause: PauseCause::Moderator } => {
            t!(language, "battle-line-paused", moderator = moderator)
        }
        Event::Paused { cause: PauseCause::ChannelLost } => {
            t!(language, "battle-line-channel-lost")
        }
        Event::Paused { cause: PauseCause::Abandoned } => t!(language, "battle-line-abandoned"),
        Event::Resumed => t!(language, "battle-line-resumed", moderator = moderator),
        Event::Ended { ending: Ending::LastAlive } => t!(language, "battle-line-last-alive"),
        Event::Ended { ending: Ending::LastTeam } => t!(language, "battle-line-last-team"),
        Event::Ended { ending: Ending::TooLong } => t!(language, "battle-line-too-long"),
        Event::Ended { ending: Ending::CalledOff } => {
            t!(language, "battle-line-called-off", moderator = moderator)
        }
        Event::Ended { ending: Ending::Truce } => t!(language, "battle-line-truce"),
        Event::Ended { ending: Ending::TimeUp } => t!(language, "battle-line-time-up"),
        Event::Ended { ending: Ending::NoPeople } => t!(language, "battle-line-no-people"),
        Event::Ended { ending: Ending::Finished } => {
            t!(language, "battle-line-finished", moderator = moderator)
        }
    }
}

/// Who has won a game that is over. `call` names each of them.
pub fn winners(public: &PublicGame, call: impl Fn(Seat) -> String) -> String {
    let (language, view) = (public.language, public.view);
    if view.is_called_off {
        return t!(language, "battle-post-no-winner");
    }
    let winners: Vec<_> = view.winners().map(|tank| call(tank.seat)).collect();
    let (count, winners) = (winners.len(), winners.join(", "));
    let teams = BTreeSet::from_iter(view.winners().filter_map(|tank| tank.team));
    match teams.first().filter(|_| teams.len() == 1) {
        Some(&team) => {
            let team = format!("{} {}", team.emoji(), team_name(language, team));
            t!(language, "battle-post-team-wins", team = team, winners = winners)
        }
        None => t!(language, "battle-post-winners", count = count, winners = winners),
    }
}
