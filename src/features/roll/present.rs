//! Shows a roll that has been made to those who may see it.

use super::batch::Audience;
use super::resolve::Resolved;
use crate::dice;
use crate::features::gm::{self, Table};
use crate::platform::discord::component::{Button, CustomId};
use crate::platform::discord::markdown;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Reply};
use crate::service::outbox::Outgoing;

/// What a result may take up. The rest of a message or whisper is for a line above and one below.
const ROOM: usize = gm::LONGEST_WHISPER - 100;

/// The **Roll again** button, which a public roll carries.
pub struct Again {
    pub button: Option<CustomId>,
    /// Discord names who used a command but not who pressed a button, so then the reply does.
    pub was_pressed: bool,
}

/// The line above a public roll, which says whose button it came from.
pub enum Heading {
    None,
    Rolls,
    RollsAgain,
    /// With the name of the player whose hero it is.
    RollsFor(String),
}

pub fn present(context: &Context, resolved: &Resolved<'_>, again: Again) -> Reply {
    let heading = if again.was_pressed { Heading::RollsAgain } else { Heading::None };
    present_with(context, resolved, again.button, heading, Vec::new())
}

/// `offers` go wherever the roller sees the roll.
pub fn present_with(
    context: &Context,
    resolved: &Resolved<'_>,
    again: Option<CustomId>,
    heading: Heading,
    offers: Vec<Button>,
) -> Reply {
    let words = |language| words(resolved, language);
    match &resolved.audience {
        Audience::Everyone => {
            let language = context.public_language();
            let roller = || markdown::bold(&context.name);
            let text = match heading {
                Heading::None => String::new(),
                Heading::Rolls => t!(language, "roll-offered", roller = roller()) + "\n",
                Heading::RollsFor(owner) => {
                    t!(
                        language,
                        "roll-for-another",
                        roller = roller(),
                        owner = markdown::bold(&owner)
                    ) + "\n"
                }
                Heading::RollsAgain => t!(language, "roll-repeated", roller = roller()) + "\n",
            } + &words(language);
            let button = again.map(|id| Button::new(id, t!(language, "roll-again")));
            Reply::public(Message::text(text).buttons(button).buttons(offers))
        }
        Audience::Roller(own_table) => {
            let mut message = Message::text(words(context.language));
            if let Some(table) = own_table {
                let text = words(context.public_language());
                message = message.buttons([gm::reveal_button(context, table, &text)]);
            }
            Reply::private(message.buttons(offers))
        }
        Audience::RollerAndGm(table) => {
            show_the_gm(context, table, words(table.gm_language));
            let announcement =
                announcement(context, context.server_language().unwrap_or(table.public_language));
            Outgoing::to_channel(context.place.channel, announcement).send(&context.work);
            Reply::private(Message::text(words(context.language)).buttons(offers))
        }
        Audience::Gm(table) => {
            show_the_gm(context, table, words(table.gm_language));
            Reply::public(announcement(context, context.public_language()))
        }
    }
}

/// A roll as text, with its number if it is sealed. Whatever shows a roll shows this.
pub fn words(resolved: &Resolved<'_>, language: Language) -> String {
    let text = dice::text::reply(&resolved.outcome, language, ROOM);
    match resolved.seal_mark() {
        Some(mark) => format!("{text}\n-# {mark}"),
        None => text,
    }
}

fn show_the_gm(context: &Context, table: &Table, result: String) {
    let heading = t!(table.gm_language, "roll-whispered", roller = markdown::bold(&context.name));
    gm::whisper(&context.work, table, context.user, &format!("{heading}\n{result}"));
}

/// What the channel is told of a roll for the GM.
fn announcement(context: &Context, language: Language) -> String {
    t!(language, "roll-for-the-gm", roller = markdown::bold(&context.name))
}
