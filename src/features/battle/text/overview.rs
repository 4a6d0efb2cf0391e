//! Looks at a game that anyone may take: the board, the list of players, the time.

use jiff::Timestamp;

use super::{OLIVE, PublicGame, refusals};
use crate::features::battle::board::BoardScene;
use crate::features::battle::buttons;
use crate::features::battle::rules::view::{Tank, Temperament};
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::markdown::{TimeStyle, timestamp};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;

pub fn board(public: &PublicGame, scene: &BoardScene, now: Timestamp) -> Message {
    let message = Message::text(standstill(public, now).unwrap_or_default());
    public.illustrate(message, scene).buttons([controls_button(public)])
}

pub fn list(public: &PublicGame, now: Timestamp) -> Message {
    let language = public.language;
    let line = |tank: &Tank| {
        let dove = if public.truce_offers.contains(&tank.seat) { " 🕊️" } else { "" };
        let note = match tank.bot {
            Some(Temperament::Hunter) => Some(t!(language, "battle-hunter")),
            Some(Temperament::Hoarder) => Some(t!(language, "battle-hoarder")),
            Some(Temperament::Healer) => Some(t!(language, "battle-healer")),
            None => None,
        };
        let parts = [public.labelled(tank.seat), figures(public, tank)].into_iter().chain(note);
        Vec::from_iter(parts).join(" · ") + dove
    };
    let (living, dead): (Vec<_>, Vec<_>) = public.view.on_board().partition(|tank| tank.is_alive());
    let mut lines = vec![t!(language, "battle-list-living", count = living.len())];
    lines.extend(living.into_iter().map(line));
    if !dead.is_empty() {
        lines.extend([String::new(), t!(language, "battle-list-dead", count = dead.len())]);
        lines.extend(dead.into_iter().map(line));
    }
    Message::text(standstill(public, now).unwrap_or_default())
        .embed(Embed::new().colour(OLIVE).description(lines.join("\n")))
}

pub fn next_ap(public: &PublicGame, now: Timestamp) -> String {
    let in_full = |at| {
        format!(
            "{} ({})",
            timestamp(at, TimeStyle::Relative),
            timestamp(at, TimeStyle::DateAndTime)
        )
    };
    Vec::from_iter(standstill(public, now).into_iter().chain(times(public, in_full))).join("\n")
}

/// When AP comes next and when the game ends, as long as its clock runs.
pub(super) fn times(public: &PublicGame, show: impl Fn(Timestamp) -> String) -> Vec<String> {
    let language = public.language;
    if public.ending.is_some() || public.clock.paused().is_some() {
        return Vec::new();
    }
    let next_ap = match public.clock.next_ap() {
        Some(due) => t!(language, "battle-next-ap", when = show(due)),
        None => t!(language, "battle-no-more-ap"),
    };
    let deadline =
        public.clock.deadline().map(|end| t!(language, "battle-deadline", when = show(end)));
    [next_ap].into_iter().chain(deadline).collect()
}

/// Why nobody can act in the channel's newest battle, if that is so.
pub(super) fn standstill(public: &PublicGame, now: Timestamp) -> Option<String> {
    if public.ending.is_some() {
        return Some(t!(public.language, "battle-over-and-free"));
    }
    let paused = public.clock.paused().map(|cause| refusals::paused(public.language, cause));
    paused.or_else(|| {
        Some(refusals::ceasefire(public.language, public.schedule.ceasefire_until(now)?))
    })
}

/// A game may have paused itself unheard, so an answer that shows nothing of the game tells of it.
pub fn noting_pause(public: &PublicGame, answer: String) -> String {
    match public.clock.paused().filter(|_| public.ending.is_none()) {
        Some(cause) => format!("{answer}\n{}", refusals::paused(public.language, cause)),
        None => answer,
    }
}

/// A tank's square, hearts and range, without markdown.
pub(super) fn figures(public: &PublicGame, tank: &Tank) -> String {
    let square = tank.square.to_string();
    if tank.is_alive() {
        let (hearts, range) = (hearts(tank.hearts), tank.range);
        let figures =
            t!(public.language, "battle-figures", square = square, hearts = hearts, range = range);
        if tank.is_asleep {
            format!("{figures} · {}", t!(public.language, "battle-asleep"))
        } else {
            figures
        }
    } else {
        t!(public.language, "battle-figures-wreck", square = square)
    }
}

pub(super) fn hearts(count: u32) -> String {
    format!("❤️\u{a0}{count}")
}

pub(super) fn controls_button(public: &PublicGame) -> Button {
    Button::new(buttons::CONTROLS.id((public.id,)), t!(public.language, "battle-controls"))
        .emoji("🎮")
        .style(Style::Primary)
}
