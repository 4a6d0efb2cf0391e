//! `/help`, built from the topics, guides and commands of all features.
//!
//! It is no embed, since phones ignore a tap on a command there.

use crate::platform::discord::component::{Button, Menu, Style};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::{length, pieces};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{ButtonKind, Context, Handled, Opt, Reply, Topic};

/// The rest of a message is for the title.
const ROOM: usize = limits::CONTENT - 60;
/// How much longer a command gets when it is made clickable.
const MENTION_ADDS: usize = 24;

pub(super) const TOPIC: Opt<String> = Opt::text("topic");
/// A topic's or page's name, or nothing for the overview, and whether to list the commands. `#1` after
/// the name is its second part.
pub(super) const OPEN: ButtonKind<(String, bool)> = ButtonKind::new("help");

/// The words and the menu with which the overview begins, if a feature `provides` them.
#[derive(Clone)]
pub struct Opening(pub fn(Language) -> (String, Menu));

/// Turns its message into a page of `/help`.
pub fn button(address: &str, label: String) -> Button {
    Button::new(OPEN.id((address.into(), false)), label)
}

pub(super) async fn run(context: &Context) -> Handled {
    Ok(Reply::private(page(context, &context.option(TOPIC).unwrap_or_default(), false)))
}

pub(super) async fn open(context: &Context, (topic, lists_commands): (String, bool)) -> Handled {
    Ok(Reply::update(page(context, &topic, lists_commands)))
}

fn page(context: &Context, address: &str, lists_commands: bool) -> Message {
    let language = context.language;
    let (name, part) = address.split_once('#').unwrap_or((address, "0"));
    let topics = || context.manual.topics().iter().filter(|topic| topic.name != super::OVERVIEW);
    let shown = topics().find(|topic| name.split('/').next() == Some(topic.name));
    let pages = shown.map(|topic| topic.pages(language)).unwrap_or_default();
    let opened = pages.iter().find(|page| page.name == name);
    let opening = context.provided().filter(|_| shown.is_none()).map(|Opening(it)| it(language));
    let (question, menu) = opening.unzip();
    let texts = match shown {
        _ if opened.is_some() => Vec::from_iter(opened.map(|page| page.text.clone())),
        None => {
            let own = context.manual.topic(super::OVERVIEW).map(|it| commands(it, language));
            question
                .into_iter()
                .chain(topics().map(|topic| topic.summary(language)))
                .chain(own)
                .collect()
        }
        Some(topic) if lists_commands => vec![commands(topic, language)],
        Some(topic) => topic.guides.iter().map(|guide| guide(language)).collect(),
    };
    let parts = in_parts(&texts.join("\n\n"));
    let part = part.parse::<usize>().unwrap_or_default().min(parts.len() - 1);
    let title = shown.map_or_else(|| "Tablekeep".into(), |topic| topic.title(language));
    let mut title = opened.map_or(title, |page| page.title.clone());
    if parts.len() > 1 {
        title = format!("{title} ({}/{})", part + 1, parts.len());
    }

    let current = opened.map_or(shown.map_or("", |topic| topic.name), |page| &page.name);
    let tab = |name: &str, label: String| {
        let style = if current == name { Style::Primary } else { Style::Secondary };
        button(name, label).style(style)
    };
    let turn =
        |to: usize, label| Button::new(OPEN.id((format!("{name}#{to}"), lists_commands)), label);
    let back = part.checked_sub(1).map(|to| turn(to, t!(language, "help-back")));
    let more = (part + 1 < parts.len()).then(|| turn(part + 1, t!(language, "help-more")));
    let all_commands = shown.filter(|_| !lists_commands).map(|topic| {
        Button::new(OPEN.id((topic.name.into(), true)), t!(language, "help-all-commands"))
    });
    let tabs = topics().map(|topic| tab(topic.name, topic.title(language)));
    menu.into_iter()
        .fold(Message::text(format!("### {title}\n{}", parts[part])), Message::menu)
        .buttons([back, more, all_commands].into_iter().flatten())
        .buttons(pages.iter().map(|page| tab(&page.name, page.title.clone())))
        .buttons([tab("", t!(language, "help-start"))].into_iter().chain(tabs))
}

/// A mention shows the default name, so one follows a command that this reader knows by another.
fn commands(topic: &Topic, language: Language) -> String {
    let entries = topic.commands.iter().map(|command| {
        let (usage, default) = (command.usage(language), format!("/{}", command.name));
        let is_renamed =
            usage.starts_with('/') && !format!("{usage} ").starts_with(&format!("{default} "));
        let mention = if is_renamed { format!(" · `{default}`") } else { String::new() };
        format!("`{usage}`{mention}\n{}", command.description(language))
    });
    Vec::from_iter(entries).join("\n\n")
}

/// Splits a text between its paragraphs into at least one part, each of which fits into a message.
fn in_parts(text: &str) -> Vec<String> {
    let fits = |part: &str| {
        let commands = part.matches("`/").count();
        length(part) + commands * MENTION_ADDS <= ROOM
            && pieces(part) + commands < limits::FORMATTED_PIECES
    };
    let mut parts: Vec<String> = Vec::new();
    for paragraph in text.split("\n\n") {
        match parts.last_mut() {
            Some(part) if fits(&format!("{part}\n\n{paragraph}")) => {
                part.extend(["\n\n", paragraph])
            }
            _ => parts.push(paragraph.into()),
        }
    }
    parts
}
