//! Decides which line grows, what a payment's digest holds, when the channel hears that a ceasefire
//! is over, and when an abandoned game falls silent.
//!
//! It is told only public things, so not even the timing of a post can give a secret away.

use std::mem;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::hosts::Moderator;
use super::inbox::Fall;
use super::run::Run;
use crate::features::battle::rules::event::Event;
use crate::features::battle::rules::view::View;
use crate::features::battle::schedule::{Schedule, later};
use crate::platform::discord::id::UserId;

/// So many distributions in a row are announced while no person does anything in public, or has
/// anything done to them.
const IDLE_ANNOUNCEMENTS: u32 = 30;
/// After a longer break, the talk has carried a line out of sight, and an edit would go unseen.
pub const GROWS_FOR: SignedDuration = SignedDuration::from_mins(5);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PostPolicy {
    /// The board that was last posted, without names.
    posted: View,
    ceasefire_ends: Option<Timestamp>,
    /// The distributions in a row that nobody seemed to be waiting for.
    idle_distributions: u32,
    /// Since the last digest.
    #[serde(default)]
    falls: Vec<Fall>,
    /// The channel's last line while it may still grow, and when it last did.
    growing: Option<(Run, Timestamp)>,
    /// How many such lines there have been, which numbers them.
    #[serde(default)]
    lines: u32,
    /// A game from the first release has none until its board next changes.
    #[serde(default)]
    has_live_board: bool,
}

/// What brought a step about.
#[derive(Debug, Clone, Copy)]
pub enum Cause<'a> {
    /// The clock, or a computer tank.
    Time,
    Player,
    Moderator(&'a Moderator),
    /// A moderator gave away the tank that had this name, and this player if it had one.
    Handover(&'a Moderator, &'a str, Option<UserId>),
}

/// Whether the channel is told of a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Announcing {
    Told,
    /// With a note that nothing more will be.
    ToldAndFallsSilent,
    Withheld,
}

/// What has changed since the last payment that was announced.
pub struct Digest {
    pub falls: Vec<Fall>,
    pub shows_board: bool,
}

impl<'a> Cause<'a> {
    pub fn moderator(self) -> Option<&'a Moderator> {
        match self {
            Self::Moderator(moderator) | Self::Handover(moderator, ..) => Some(moderator),
            Self::Time | Self::Player => None,
        }
    }
}

impl PostPolicy {
    /// For a game whose opening board is being posted.
    pub fn new(view: &View, schedule: &Schedule, now: Timestamp) -> Self {
        Self {
            posted: nameless(view),
            ceasefire_ends: schedule.next_ceasefire_end(now),
            idle_distributions: 0,
            falls: Vec::new(),
            growing: None,
            lines: 0,
            has_live_board: false,
        }
    }

    /// When there may be something to post even if nothing happens.
    pub fn due(&self) -> Option<Timestamp> {
        self.ceasefire_ends
    }

    /// A game that is left after an evening would otherwise post every few minutes for ever.
    /// A step that pings someone keeps it talking, and its end is told in any case.
    pub fn weighs(&mut self, events: &[&Event], cause: Cause, has_audience: bool) -> Announcing {
        events.iter().for_each(|event| self.note_fall(event));
        let has_ended = matches!(events.last(), Some(Event::Ended { .. }));
        if !events.is_empty() && (has_audience || has_ended || !matches!(cause, Cause::Time)) {
            self.idle_distributions = 0;
            return Announcing::Told;
        }
        if self.is_silent() {
            return Announcing::Withheld;
        }
        let is_payday = events.iter().any(|event| matches!(event, Event::Distributed { .. }));
        self.idle_distributions += u32::from(is_payday);
        if self.is_silent() { Announcing::ToldAndFallsSilent } else { Announcing::Told }
    }

    /// The number and the new state of the line that a step's first event starts or adds to, if it
    /// is a person's move or shot. Whatever else is told ends that line.
    pub fn growing_line(
        &mut self,
        events: &[&Event],
        cause: Cause,
        now: Timestamp,
    ) -> Option<(u32, Run)> {
        let last = self.growing.take().filter(|(_, grown)| now < later(*grown, GROWS_FOR));
        let (Cause::Player, [event @ (Event::Moved { .. } | Event::Shot { .. }), rest @ ..]) =
            (cause, events)
        else {
            return None;
        };
        let grown = last.and_then(|(mut run, _)| run.grow(event).then_some(run));
        self.lines = self.lines.wrapping_add(grown.is_none().into());
        let run = grown.unwrap_or_else(|| Run::of(event));
        self.growing = rest.is_empty().then(|| (run.clone(), now));
        Some((self.lines, run))
    }

    /// A payment alone does not, so that a quiet game costs no picture. Nor does an end post a first board.
    pub fn outdates_live_board(&mut self, events: &[&Event]) -> bool {
        use Event::{
            Distributed, Ended, ExtraDistributed, TruceCalled, TruceLapsed, TruceOffered,
            TruceWithdrawn,
        };
        let is_changed = events.iter().any(|event| {
            !matches!(
                event,
                Distributed { .. }
                    | ExtraDistributed
                    | TruceOffered { .. }
                    | TruceWithdrawn { .. }
                    | TruceLapsed
                    | TruceCalled { .. }
            )
        });
        self.has_live_board |= is_changed && !matches!(events.last(), Some(Ended { .. }));
        is_changed && self.has_live_board
    }

    pub fn digest(&mut self, view: &View) -> Digest {
        let before = mem::replace(&mut self.posted, nameless(view));
        Digest { falls: mem::take(&mut self.falls), shows_board: before != self.posted }
    }

    /// True once for each ceasefire that has ended, unless the next has begun meanwhile or the game
    /// has fallen silent.
    pub fn notices_ceasefire_end(&mut self, schedule: &Schedule, now: Timestamp) -> bool {
        if self.ceasefire_ends.is_none_or(|end| now < end) {
            return false;
        }
        self.ceasefire_ends = schedule.next_ceasefire_end(now);
        schedule.ceasefire_until(now).is_none() && !self.is_silent()
    }

    fn is_silent(&self) -> bool {
        self.idle_distributions >= IDLE_ANNOUNCEMENTS
    }

    fn note_fall(&mut self, event: &Event) {
        self.falls.extend(Fall::of(event));
        if let Event::Revived { seat } = *event {
            self.falls.retain(|fall| fall.seat != seat);
        }
    }
}

fn nameless(view: &View) -> View {
    let mut view = view.clone();
    for tank in &mut view.tanks {
        (tank.name, tank.kept_label) = (String::new(), None);
    }
    view
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::battle::rules::event::Seat;
    use crate::features::battle::rules::square::Square;
    use crate::features::battle::schedule::ScheduleRequest;

    const DEATH: &[&Event] = &[&Event::Died { seat: Seat(0), killer: None }];
    const PAYDAY: &[&Event] = &[&Event::Distributed { periods: 1 }];

    fn at(time: &str) -> Timestamp {
        format!("2027-01-{time}Z").parse().unwrap()
    }

    fn opening() -> View {
        View::opening(7, Square::all(7).take(2).map(|square| ("Ada".into(), square)))
    }

    fn post_policy(request: ScheduleRequest) -> (PostPolicy, Schedule) {
        let schedule = request.parse().unwrap();
        (PostPolicy::new(&opening(), &schedule, at("01T12:00")), schedule)
    }

    #[test]
    fn a_digest_has_the_board_only_if_it_has_changed_and_each_fall_once() {
        let (mut post_policy, mut view) = (post_policy(ScheduleRequest::default()).0, opening());
        assert!(!post_policy.digest(&view).shows_board);
        view.apply(&Event::Healed { seat: Seat(1) });
        post_policy.weighs(DEATH, Cause::Player, false);
        let digests = [(); 2].map(|()| post_policy.digest(&view));
        assert_eq!(digests.map(|it| (it.shows_board, it.falls.len())), [(true, 1), (false, 0)]);
    }

    #[test]
    fn only_a_persons_public_act_or_a_subscriber_ends_the_silence_of_an_idle_game() {
        let (mut policy, _) = post_policy(ScheduleRequest::default());
        for (events, cause, has_subscribers) in
            [(DEATH, Cause::Player, false), (PAYDAY, Cause::Time, true)]
        {
            for _ in 1..IDLE_ANNOUNCEMENTS {
                assert_eq!(policy.weighs(PAYDAY, Cause::Time, false), Announcing::Told);
                assert_eq!(policy.weighs(DEATH, Cause::Time, false), Announcing::Told);
            }
            assert_eq!(policy.weighs(PAYDAY, Cause::Time, false), Announcing::ToldAndFallsSilent);
            policy.weighs(&[], Cause::Player, false);
            assert_eq!(policy.weighs(DEATH, Cause::Time, false), Announcing::Withheld);
            assert_eq!(policy.weighs(events, cause, has_subscribers), Announcing::Told);
        }
    }

    #[test]
    fn the_end_of_a_ceasefire_is_told_once_and_never_during_the_next() {
        let (quiet_hours, timezone) = (Some("23:00-07:00"), Some("UTC"));
        let (mut post_policy, schedule) =
            post_policy(ScheduleRequest { quiet_hours, timezone, ..Default::default() });
        let told = ["02T06:59", "02T07:00", "02T07:01", "04T23:30", "05T09:00"]
            .map(|time| post_policy.notices_ceasefire_end(&schedule, at(time)));
        assert_eq!(told, [false, true, false, false, true]);
    }
}
