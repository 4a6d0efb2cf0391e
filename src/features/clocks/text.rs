//! Clocks as messages.

use super::clock::{Clock, MAX_SEGMENTS};
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::InteractionId;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::escape;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::ButtonKind;

/// The clock, and by how much.
pub const TURN: ButtonKind<(InteractionId, i16)> = ButtonKind::new("clock-turn");
pub const DELETE: ButtonKind<(InteractionId,)> = ButtonKind::new("clock-delete");
pub const POST: ButtonKind<()> = ButtonKind::new("clock-post");
pub const POST_MORE: ButtonKind<()> = ButtonKind::new("clock-post-more");

/// No button is ever disabled, since an older copy of a clock may show it fuller than it is.
pub fn clock(clock: &Clock, language: Language) -> Message {
    let steps: &[(i16, &str)] = match clock.size {
        ..=MAX_SEGMENTS => &[(-1, "−"), (1, "+")],
        _ => &[(-5, "−5"), (-1, "−"), (1, "+"), (5, "+5")],
    };
    let turns = steps.iter().map(|&(by, label)| {
        let style = if by == 1 { Style::Primary } else { Style::Secondary };
        Button::new(TURN.id((clock.id, by)), label).style(style)
    });
    let delete = Button::new(DELETE.id((clock.id,)), t!(language, "clock-delete"));
    Message::text(line(clock)).buttons(turns.chain([delete]))
}

/// It keeps the figures, in case the tap was a slip.
pub fn deleted(clock: &Clock, language: Language) -> Message {
    Message::text(t!(language, "clock-deleted", clock = line(clock)))
}

pub fn list(clocks: &[Clock], language: Language) -> Message {
    if clocks.is_empty() {
        return Message::text(t!(language, "clock-none"));
    }
    let lines = Vec::from_iter(clocks.iter().map(line)).join("\n");
    let list = Message::from(Embed::new().title(t!(language, "clock-list")).description(lines));
    // Open clocks can be added after one's hidden ones, so there may be more than a menu holds.
    clocks.chunks(limits::MENU_OPTIONS).zip([POST, POST_MORE]).fold(list, |list, (clocks, kind)| {
        let options =
            clocks.iter().map(|it| MenuOption::new(&it.name, it.id).description(face(it)));
        list.menu(Menu::new(kind.id(()), t!(language, "clock-post"), options))
    })
}

fn line(clock: &Clock) -> String {
    format!("{} {}", escape(&clock.name), face(clock))
}

fn face(&Clock { size, filled, is_hidden, .. }: &Clock) -> String {
    let face = match size {
        ..=MAX_SEGMENTS => (0..size).map(|it| if it < filled { '●' } else { '○' }).collect(),
        _ => format!("{filled}/{size}"),
    };
    if is_hidden { format!("{face} 🙈") } else { face }
}
