//! The screen's longer wordings.

use super::rules::{Obstacle, Route, Table, TableId};
use super::store::log::Entry;
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{TimeStyle, fits, timestamp};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::ButtonKind;
use crate::service::outbox::Undeliverable;

pub fn obstacle(obstacle: Obstacle, language: Language) -> String {
    match obstacle {
        Obstacle::LacksRole(role) => t!(language, "gm-lacks-role", role = role.mention()),
        Obstacle::Taken { gm } => t!(language, "gm-taken", gm = gm.mention()),
        Obstacle::PartOfParent { gm } => t!(language, "gm-part-of-parent", gm = gm.mention()),
    }
}

pub fn route(route: Route, language: Language) -> String {
    match route {
        Route::Dm => t!(language, "gm-route-dm"),
        Route::Channel(channel) => t!(language, "gm-route-channel", channel = channel.mention()),
        Route::Nowhere => t!(language, "gm-route-off"),
    }
}

/// It reads the same for everyone, and whatever is armed.
pub fn seal(table: &Table, language: Language) -> String {
    match &table.seal {
        Some(seal) => {
            t!(language, "seal-shown", rolls = seal.rolls, commitment = seal.seed.commitment())
        }
        None => t!(language, "seal-shown-none"),
    }
}

pub fn reason(failure: Undeliverable, language: Language) -> String {
    match failure {
        Undeliverable::ChannelGone => t!(language, "gm-reason-channel-gone"),
        Undeliverable::NoAccess => t!(language, "gm-reason-no-access"),
        Undeliverable::ThreadLocked => t!(language, "gm-reason-thread-locked"),
        Undeliverable::DmsClosed => t!(language, "gm-reason-dms-closed"),
        Undeliverable::Other => t!(language, "gm-reason-other"),
    }
}

/// As many of the entries as fit into an embed below the heading, each as a paragraph.
pub fn log_entries(entries: &[Entry], heading: &str, language: Language) -> Vec<String> {
    let paragraphs = entries.iter().map(|entry| {
        let when = timestamp(entry.at, TimeStyle::Relative);
        let failure =
            entry.failure.map(|it| t!(language, "gm-log-failed", reason = reason(it, language)));
        let heading = failure.map_or_else(|| when.clone(), |failure| format!("{when} · {failure}"));
        format!("-# {heading}\n{}", entry.text)
    });
    let mut page = heading.to_owned();
    let fitting = paragraphs.enumerate().take_while(|(index, paragraph)| {
        page.extend(["\n\n", paragraph]);
        *index == 0 || fits(&page, limits::EMBED_DESCRIPTION)
    });
    fitting.map(|(_, paragraph)| paragraph).collect()
}

/// Asks a manager whether another GM's table is to go. It counts nothing, since a manager may be one
/// of the players.
pub fn before_closing(
    table: &Table,
    question: String,
    answer: ButtonKind<(TableId, bool)>,
    yes: String,
    language: Language,
) -> Message {
    let seal = table.seal.is_some().then(|| t!(language, "seal-would-end"));
    let lines = [question, t!(language, "gm-closing-deletes")].into_iter().chain(seal);
    Message::text(Vec::from_iter(lines).join("\n")).buttons([
        Button::new(answer.id((table.id, true)), yes).style(Style::Danger),
        Button::new(answer.id((table.id, false)), t!(language, "gm-decline")),
    ])
}
