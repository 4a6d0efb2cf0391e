//! Measuring and cutting text.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

/// The length in UTF-16 units. Discord does not say what it counts, and nothing counts higher.
pub fn length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.encode_utf16().count() }
}

/// Cuts text to `limit` units, between two whole characters, and marks the cut with `…`.
pub fn shorten(text: &str, limit: usize) -> Cow<'_, str> {
    if length(text) <= limit {
        return Cow::Borrowed(text);
    }
    let Some(mut room) = limit.checked_sub(1) else { return Cow::Borrowed("") };
    let fitting = text.graphemes(true).take_while(|grapheme| {
        room.checked_sub(length(grapheme)).inspect(|left| room = *left).is_some()
    });
    Cow::Owned(fitting.chain(["…"]).collect())
}
