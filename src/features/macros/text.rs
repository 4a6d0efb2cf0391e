//! What `/macro` says.

use super::{MAX_MACROS, OFFER, PAGE};
use crate::dice::{self, MacroError, Macros, Request};
use crate::platform::discord::component::Button;
use crate::platform::discord::embed::Embed;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{code, length, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};

const LINES_ON_A_PAGE: usize = 20;
const MAX_USERS_NAMED: usize = 15;
/// These two fit into one message with a note. A cut made later would leave a code span open.
const LONGEST_ECHO: usize = 400;
const LONGEST_EARLIER: usize = dice::limits::CHARACTERS;

/// It repeats what a replaced macro was, so that a slip can be undone.
pub fn saved(name: &str, request: &Request, earlier: Option<&str>, language: Language) -> Message {
    let dice = code(&shorten(&request.as_typed(), LONGEST_ECHO));
    let mut lines = vec![t!(language, "macro-saved", name = used(name), dice = dice)];
    lines.extend(earlier.map(|dice| t!(language, "macro-replaced", dice = as_typed(dice))));
    // A bare number is a fine macro, such as a bonus that others use.
    if !request.has_dice() {
        return lines.join("\n").into();
    }
    let note = dice::text::notes(request, language).next().filter(|it| length(it) <= LONGEST_ECHO);
    lines.extend(note.map(|note| format!("-# {note}")));
    with_offers(lines.join("\n"), name, request.typed.offers())
}

/// Each button saves its offer under the name.
pub fn with_offers<'o>(text: String, name: &str, offers: impl Iterator<Item = &'o str>) -> Message {
    let button =
        |offer: &str| Some(Button::new(OFFER.id_if_it_fits((name.into(), offer.into()))?, offer));
    Message::text(text).buttons(offers.filter_map(button))
}

pub fn deleted(name: &str, dice: &str, others: &Macros, language: Language) -> String {
    let deleted = t!(language, "macro-deleted", name = used(name), dice = as_typed(dice));
    let users = others.iter().filter(|(_, text)| dice::uses_macro(text, name));
    let mut users = Vec::from_iter(users.map(|(user, _)| used(user)));
    if users.is_empty() {
        return deleted;
    }
    let count = users.len();
    if count > MAX_USERS_NAMED {
        users.splice(MAX_USERS_NAMED.., ["…".to_owned()]);
    }
    format!(
        "{deleted}\n{}",
        t!(language, "macro-still-used", count = count, names = users.join(", "))
    )
}

/// A page past the end shows the last one.
pub fn list(macros: &Macros, page: usize, language: Language) -> Message {
    let mut pages = pages(macros);
    let Some(last) = pages.len().checked_sub(1) else { return t!(language, "macro-none").into() };
    let page = page.min(last);
    let title = t!(language, "macro-list", count = macros.len(), limit = MAX_MACROS);
    let earlier = page.checked_sub(1).map(|it| (it, t!(language, "macro-previous")));
    let later = (page < last).then(|| (page + 1, t!(language, "macro-next")));
    let buttons = earlier.into_iter().chain(later).map(|(to, it)| Button::new(PAGE.id((to,)), it));
    Message::from(Embed::new().title(title).description(pages.swap_remove(page))).buttons(buttons)
}

pub fn error(error: &MacroError, language: Language) -> String {
    match error {
        MacroError::Unknown(name) => t!(language, "macro-unknown", name = used(name)),
        MacroError::Cycle(name) => t!(language, "macro-cycle", name = used(name)),
        MacroError::NotASum(name) => t!(language, "macro-not-a-sum", name = used(name)),
        MacroError::NotOneRoll(name) => t!(language, "macro-not-one-roll", name = used(name)),
        MacroError::Glued(name) => {
            let (product, repeat) = (code(&format!("2 * ${name}")), code(&format!("2x ${name}")));
            t!(language, "macro-glued", name = used(name), product = product, repeat = repeat)
        }
        MacroError::Invalid(error) => dice::text::error(error, language),
    }
}

fn pages(macros: &Macros) -> Vec<String> {
    let mut pages: Vec<String> = Vec::new();
    for (name, dice) in macros {
        let line = format!("**{}**  {}\n", used(name), code(dice));
        let has_room = |page: &&mut String| {
            page.lines().count() < LINES_ON_A_PAGE
                && length(page) + length(&line) <= limits::EMBED_DESCRIPTION
        };
        match pages.last_mut().filter(has_room) {
            Some(page) => page.push_str(&line),
            None => pages.push(line),
        }
    }
    pages
}

fn as_typed(dice: &str) -> String {
    code(&shorten(dice, LONGEST_EARLIER))
}

/// A name as it is written in a roll. One that was mistyped can be of any length.
fn used(name: &str) -> String {
    code(&format!("${}", shorten(name, 2 * dice::LONGEST_NAME)))
}
