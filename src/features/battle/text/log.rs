//! The public events with their times, a page at a time.

use std::ops::Range;

use jiff::Timestamp;

use super::{OLIVE, PublicGame, lines, overview};
use crate::features::battle::buttons::{self, Turn};
use crate::features::battle::rules::event::{Event, Seat};
use crate::features::battle::state::LogEntry;
use crate::features::battle::state::run::Run;
use crate::platform::discord::component::Button;
use crate::platform::discord::embed::Embed;
use crate::platform::discord::markdown::{TimeStyle, bold, timestamp};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;

const EVENTS_ON_A_PAGE: u32 = 12;

/// Pages count from 0 at the start of the game, so a page keeps its events as the log grows.
#[derive(Debug, Clone, Copy)]
pub struct Page {
    number: u32,
    last: u32,
}

impl Page {
    /// The page that turning from page `from` leads to, in a log of this many events.
    pub fn after(turn: Turn, from: u32, events: u32) -> Self {
        let last = events.saturating_sub(1) / EVENTS_ON_A_PAGE;
        let number = match turn {
            Turn::First => 0,
            Turn::Earlier => from.saturating_sub(1),
            Turn::Later => from.saturating_add(1),
            Turn::Last => last,
        };
        Self { number: number.min(last), last }
    }

    pub fn positions(self) -> Range<u32> {
        let start = self.number * EVENTS_ON_A_PAGE;
        start..start.saturating_add(EVENTS_ON_A_PAGE)
    }
}

/// `handovers` are by their position in the log.
pub fn page(
    public: &PublicGame,
    page: Page,
    entries: &[LogEntry],
    handovers: &[(u32, Seat)],
    now: Timestamp,
) -> Message {
    let language = public.language;

    let (mut text, mut minute) = (Vec::new(), None);
    for (LogEntry { at, event, moderator }, position) in entries.iter().zip(page.positions()) {
        let later = || handovers.iter().filter(|(at, _)| *at > position).map(|&(_, seat)| seat);
        let public = &public.before_handovers(later());
        let name = |seat| match event {
            Event::Replaced { .. } if later().any(|it| it == seat) => {
                bold(&t!(language, "board-nameless"))
            }
            _ => public.name(seat),
        };
        if minute.replace(at.as_second() / 60) != minute {
            text.push(format!("-# {}", timestamp(*at, TimeStyle::DateAndTime)));
        }
        let moderator =
            moderator.as_deref().map_or_else(|| t!(language, "battle-log-moderator"), bold);
        text.push(lines::line(public, &Run::of(event), &moderator, name));
        if let Event::Ended { .. } = event {
            text.push(lines::winners(public, name));
        }
    }
    let title = t!(language, "battle-log-title", page = page.number + 1, pages = page.last + 1);
    let button = |turn: Turn, emoji, leads_somewhere| {
        Button::icon(buttons::LOG.id((public.id, page.number, turn)), emoji)
            .enabled(leads_somewhere)
    };
    let (has_earlier, has_later) = (page.number > 0, page.number < page.last);
    // The log of a game that is over can be read beside the next one's lobby.
    let over = public.ending.map(|_| t!(language, "battle-over"));
    Message::text(over.or_else(|| overview::standstill(public, now)).unwrap_or_default())
        .embed(Embed::new().colour(OLIVE).title(title).description(text.join("\n")))
        .buttons([
            button(Turn::First, "⏮️", has_earlier),
            button(Turn::Earlier, "◀️", has_earlier),
            button(Turn::Later, "▶️", has_later),
            button(Turn::Last, "⏭️", true),
        ])
}
