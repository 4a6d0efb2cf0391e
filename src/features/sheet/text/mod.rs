//! Characters in words. Every name in them is a user's text.

pub mod import;
pub mod panel;
pub mod roll;
pub mod state;

use crate::games::sheet::character::CharacterId;
use crate::games::sheet::names;
use crate::platform::discord::markdown::{code, shorten};
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Failure, Request, refusal};

const MAX_LISTED: usize = 8;

pub(super) fn quoted(name: &str) -> String {
    code(&shorten(name, 2 * names::LONGEST))
}

/// The first few, and how many more there are.
fn listed(names: &[String], language: Language) -> String {
    let shown = Vec::from_iter(names.iter().take(MAX_LISTED).map(|name| quoted(name))).join(", ");
    match names.len().saturating_sub(MAX_LISTED) {
        0 => shown,
        more => t!(language, "sheet-and-more", names = shown, more = more),
    }
}

pub(super) fn unknown_character(
    typed: &str,
    known: &[(CharacterId, String)],
    language: Language,
) -> String {
    if known.is_empty() {
        return t!(language, "sheet-none");
    }
    let known = listed(&Vec::from_iter(known.iter().map(|it| it.1.clone())), language);
    t!(language, "sheet-unknown", name = quoted(typed), known = known)
}

pub(super) fn no_character(request: &Request) -> Failure {
    refusal(t!(request.language, "sheet-none"))
}

pub(super) fn gone(request: &Request) -> Failure {
    refusal(t!(request.language, "sheet-gone"))
}
