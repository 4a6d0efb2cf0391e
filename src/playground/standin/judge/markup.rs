//! What Discord accepts, but its clients do not show as it was meant.

use serde_json::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::Findings;
use crate::playground::standin::channel::Channel;
use crate::playground::standin::world::list;

/// What opens a piece, and what closes it. Longer marks come first.
const MARKS: [(&str, &str); 11] = [
    ("`", "`"),
    ("**", "**"),
    ("__", "__"),
    ("~~", "~~"),
    ("||", "||"),
    ("*", "*"),
    ("_", "_"),
    ("<@", ">"),
    ("<#", ">"),
    ("</", ">"),
    ("<t:", ">"),
];

impl Findings {
    /// Clients draw nothing of a text from its 200th formatted piece on.
    pub(super) fn markup(&mut self, what: &str, text: &Value) {
        let lines = text.as_str().unwrap_or_default().lines();
        self.within(
            &format!("formatted pieces in {what}"),
            lines.map(pieces_in_line).sum(),
            0..=199,
        );
    }

    /// A client may not know whom a mention means, and shows a number or "unknown-user". It knows those
    /// whom the content is allowed to mention, and those who are in its DM.
    pub(super) fn unresolved_mentions(&mut self, place: &Channel, body: &Value) {
        let content = body["content"].as_str().unwrap_or_default();
        let (embeds, allowed) =
            (body["embeds"].to_string(), list(&body["allowed_mentions"]["users"]));
        let is_known = |id: &str| {
            let mut present = place.participants.iter().chain(&place.dm_with);
            allowed.contains(&id.into()) || present.any(|user| user.to_string() == id)
        };
        for id in mentioned(content).filter(|id| !is_known(id)).chain(mentioned(&embeds)) {
            self.garbled.push(format!("<@{id}> may show as unknown-user: print the name"));
        }
    }

    pub(super) fn untappable_commands(&mut self, body: &Value) {
        let embeds = body["embeds"].to_string();
        if embeds.match_indices("</").any(|(at, _)| !embeds[..at].ends_with('\\')) {
            self.garbled.push("phones cannot tap a command's mention in an embed".into());
        }
    }
}

fn mentioned(text: &str) -> impl Iterator<Item = &str> {
    let starts = text.match_indices("<@").filter(|(at, _)| !text[..*at].ends_with('\\'));
    let ids = starts.filter_map(|(at, _)| Some(text[at + 2..].split_once('>')?.0));
    ids.filter(|id| id.parse::<u64>().is_ok())
}

fn pieces_in_line(line: &str) -> usize {
    let is_block = ["# ", "## ", "### ", "-# ", "- ", "> "].iter().any(|it| line.starts_with(it));
    usize::from(is_block) + pieces(line)
}

fn pieces(mut text: &str) -> usize {
    let mut count = 0;
    while let Some(first) = text.graphemes(true).next() {
        let piece = MARKS.iter().find_map(|(open, close)| {
            let (inner, rest) = text.strip_prefix(open)?.split_once(close)?;
            let holds_more = open == close && *open != "`";
            (!inner.is_empty()).then(|| (1 + if holds_more { pieces(inner) } else { 0 }, rest))
        });
        let (found, rest) = piece.unwrap_or_else(|| {
            let rest = &text[first.len()..];
            match first {
                "\\" => (0, rest.strip_prefix(|it: char| it.is_ascii()).unwrap_or(rest)),
                _ => (usize::from(is_emoji(first) || text.starts_with("://")), rest),
            }
        });
        (count, text) = (count + found, rest);
    }
    count
}

/// Characters below U+1F000 are symbols unless they are emoji by default or marked as one.
pub(super) fn is_emoji(grapheme: &str) -> bool {
    grapheme.chars().any(|it| it >= '\u{1f000}' || it == '\u{fe0f}')
        || "⌛⏩⏪⏫⏬⏰⏳⚡⚪⚫⛔✅✋✨❌❓❗➕➖⬛⬜⭐⭕".contains(grapheme)
}
