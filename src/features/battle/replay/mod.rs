//! A game as an animated GIF, drawn from its public events alone.
//!
//! `script` decides which steps get a frame, `caption` words them with `names`, `marks` shows them on
//! the board and `cards` draws the players before the game and the winners after it.

mod caption;
mod cards;
mod film;
mod marks;
mod names;
mod script;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use self::film::Film;
use self::script::Script;
use super::rules::event::Event;
use super::rules::view::View;
use crate::platform::i18n::{Language, t};
use crate::platform::render::Scene;

const LONGEST: Duration = Duration::from_secs(45);

/// All that is needed to paint a replay, now or later.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayScene {
    view: View,
    events: Vec<(Timestamp, Event)>,
    language: Language,
}

impl ReplayScene {
    /// `view` is the board as it stands, and `events` all that led to it, from the start.
    pub fn new(view: View, events: Vec<(Timestamp, Event)>, language: Language) -> Self {
        Self { view, events, language }
    }

    pub fn alt_text(&self) -> String {
        let count = |is_counted: fn(&Event) -> bool| {
            self.events.iter().filter(|(_, event)| is_counted(event)).count()
        };
        t!(
            self.language,
            "replay-alt",
            players = self.view.tanks.len(),
            shots = count(|event| matches!(event, Event::Shot { .. })),
            deaths = count(|event| matches!(event, Event::Died { .. } | Event::BurnedOut { .. })),
            living = self.view.living().count(),
        )
    }
}

impl Scene for ReplayScene {
    const PAINTER: &'static str = "replay";
    const FILE_NAME: &'static str = "replay.gif";
    const IS_SLOW: bool = true;

    fn paint(&self) -> anyhow::Result<Vec<u8>> {
        let script = Script::new(&self.events, LONGEST - film::OPENING - film::CLOSING);
        Film::render(self.view.clone(), &script, self.language)
    }
}
