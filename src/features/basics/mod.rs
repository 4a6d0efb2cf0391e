//! The commands that belong to no game: `/ping`, `/help` and `/forget`.

mod forget;
mod help;

pub use self::help::{Opening, button as help_button};
use crate::platform::i18n::t;
use crate::service::dispatch::{Command, Context, Declaration, Feature, Handled, Reply};

/// The topic whose commands stand on the first page of `/help`.
pub const OVERVIEW: &str = "app";

/// `/help` offers the topics of the `others`.
pub fn feature(others: &[Feature]) -> Feature {
    let mut topics = Vec::new();
    for topic in others.iter().filter_map(Feature::listed_topic).filter(|it| *it != OVERVIEW) {
        topics.extend((!topics.contains(&topic)).then_some(topic));
    }
    Feature::new(OVERVIEW)
        .button(help::OPEN, help::open)
        .button(forget::CONFIRM, forget::confirm)
        .button(forget::COPY, forget::send_copy)
        .attaches(forget::COPY_OF_DATA)
        .commands([
            Command::slash("help", help::run).option(Declaration::among(help::TOPIC, topics)),
            Command::slash("ping", ping),
            Command::slash("forget", forget::ask),
        ])
}

async fn ping(context: &Context) -> Handled {
    Ok(Reply::private(t!(context.language, "ping-pong")))
}
