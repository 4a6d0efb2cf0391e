//! Fits a game of any length into a length of time.
//!
//! A short game has time to spare, and its tanks and shells are seen to travel. A long one keeps
//! its turning points and, while time is left, the most eventful step of each stretch between them.
//! No step is shown for less time than it takes to read.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::Timestamp;

use crate::features::battle::rules::event::{Contents, Event, Seat};

/// The most frames that show a step under way, before the one that shows its result.
const MAX_IN_BETWEENS: usize = 3;
pub const IN_BETWEEN: Duration = Duration::from_millis(60);
const LEAST_TO_READ: Duration = Duration::from_millis(500);

pub struct Script<'a> {
    pub steps: Vec<Moment<'a>>,
    /// How many frames a step may take while it is under way.
    pub in_betweens: usize,
}

/// One event with what followed from it.
pub struct Moment<'a> {
    pub at: Timestamp,
    pub cause: &'a Event,
    consequences: &'a [(Timestamp, Event)],
    /// Otherwise it is only traced in the frame of the next step that is.
    pub is_shown: bool,
    /// It is a handover of a tank that later went to yet another player.
    pub is_superseded: bool,
}

/// How much a viewer wants to see a step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Routine,
    Manoeuvre,
    Encounter,
    TurningPoint,
}

impl<'a> Script<'a> {
    pub fn new(events: &'a [(Timestamp, Event)], length: Duration) -> Self {
        let groups = events.chunk_by(|(_, one), (_, next)| follows_from(one, next));
        let mut steps: Vec<_> = groups
            .filter_map(<[_]>::split_first)
            .map(|((at, cause), consequences)| Moment {
                at: *at,
                cause,
                consequences,
                is_shown: false,
                is_superseded: false,
            })
            .collect();
        let mut handed_over = BTreeSet::new();
        for step in steps.iter_mut().rev() {
            if let Event::Replaced { seat } = step.cause {
                step.is_superseded = !handed_over.insert(seat);
            }
        }
        choose(&mut steps, length);
        let shown = || steps.iter().filter(|step| step.is_shown);
        let to_read: Duration = shown().map(Moment::time_to_read).sum();
        let travelling = shown().filter(|step| step.travels()).count().max(1);
        let spare = length.saturating_sub(to_read).div_duration_f64(IN_BETWEEN) as usize;

        Self { steps, in_betweens: (spare / travelling).min(MAX_IN_BETWEENS) }
    }
}

impl Moment<'_> {
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        [self.cause].into_iter().chain(self.consequences.iter().map(|(_, event)| event))
    }

    pub fn kills(&self) -> bool {
        self.events().any(|event| matches!(event, Event::Died { .. } | Event::BurnedOut { .. }))
    }

    pub fn burned_out(&self) -> Vec<Seat> {
        let seats = self.events().filter_map(|event| match *event {
            Event::BurnedOut { seat } => Some(seat),
            _ => None,
        });
        seats.collect()
    }

    pub fn finds_crate(&self) -> Option<Contents> {
        self.events().find_map(|event| match *event {
            Event::CrateFound { contents, .. } => Some(contents),
            _ => None,
        })
    }

    pub fn revives(&self) -> bool {
        self.events().any(|event| matches!(event, Event::Revived { .. }))
    }

    pub fn finds_heart(&self) -> bool {
        self.events().any(|event| matches!(event, Event::HeartFound { .. }))
    }

    /// Whether a tank, a shell or a heart goes from one square to another.
    pub fn travels(&self) -> bool {
        use Event::{HeartGiven, Moved, Pushed, Shot};
        matches!(self.cause, Moved { .. } | Pushed { .. } | Shot { .. } | HeartGiven { .. })
    }

    /// A turning point's is as long as lets all 24 deaths of a full game into one film.
    pub fn time_to_read(&self) -> Duration {
        match self.weight() {
            Weight::Routine | Weight::Manoeuvre => LEAST_TO_READ,
            Weight::Encounter => Duration::from_millis(700),
            Weight::TurningPoint => Duration::from_millis(1_200),
        }
    }

    fn weight(&self) -> Weight {
        match self.cause {
            _ if self.kills() || self.revives() => Weight::TurningPoint,
            Event::Kicked { .. } | Event::Forfeited { .. } | Event::Replaced { .. } => {
                Weight::TurningPoint
            }
            Event::Started { .. } | Event::Ended { .. } => Weight::TurningPoint,
            _ if self.finds_heart() || self.finds_crate().is_some() => Weight::Encounter,
            Event::RingMarked { .. } | Event::RingLit | Event::Burned { .. } => Weight::Encounter,
            Event::Shot { .. } | Event::Pushed { .. } | Event::HeartGiven { .. } => {
                Weight::Encounter
            }
            Event::Moved { .. } | Event::Healed { .. } | Event::Upgraded { .. } => {
                Weight::Manoeuvre
            }
            _ => Weight::Routine,
        }
    }
}

/// Distributions with nothing between them are one step too.
fn follows_from(one: &Event, next: &Event) -> bool {
    use Event::{
        Burned, BurnedOut, CrateFound, Died, Distributed, FellAsleep, HeartFound, Revived, RingLit,
        TruceCalled, TruceLapsed, Woke,
    };
    matches!(
        (one, next),
        (_, Died { .. } | Revived { .. } | HeartFound { .. } | TruceLapsed)
            | (_, FellAsleep { .. } | Woke { .. })
            | (_, CrateFound { .. } | BurnedOut { .. } | TruceCalled { .. })
            | (RingLit | Burned { .. } | BurnedOut { .. }, Burned { .. })
            | (Distributed { .. }, Distributed { .. })
    )
}

/// Marks as many steps as shown as can be read in `time`, the first and the last among them.
fn choose(steps: &mut [Moment], time: Duration) {
    let [first, between @ .., last] = steps else {
        return steps.iter_mut().for_each(|step| step.is_shown = true);
    };
    (first.is_shown, last.is_shown) = (true, true);
    let time = time.saturating_sub(first.time_to_read() + last.time_to_read());
    let (mut turning_points, mut others): (Vec<_>, Vec<_>) =
        between.iter_mut().partition(|step| step.weight() == Weight::TurningPoint);
    let left = show_evenly(&mut turning_points, time);
    show_evenly(&mut others, left);
}

/// Cuts steps into as many stretches as there is time for, and shows the weightiest of each.
/// Returns the time that is left.
fn show_evenly(steps: &mut [&mut Moment], time: Duration) -> Duration {
    let length = steps.len();
    let most = length.min(time.div_duration_f64(LEAST_TO_READ) as usize);
    for count in (1..=most).rev() {
        let stretches = (0..count).map(|nth| nth * length / count..(nth + 1) * length / count);
        let chosen =
            Vec::from_iter(stretches.filter_map(|it| it.max_by_key(|&nth| steps[nth].weight())));
        if let Some(left) =
            time.checked_sub(chosen.iter().map(|&nth| steps[nth].time_to_read()).sum())
        {
            chosen.into_iter().for_each(|nth| steps[nth].is_shown = true);
            return left;
        }
    }
    time
}
