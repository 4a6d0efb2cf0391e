//! A message that cannot exceed Discord's limits and pings only those it names.

use serde::{Deserialize, Serialize};

use super::command_mentions::CommandMentions;
use super::component::{Button, Component, Menu, Row};
use super::embed::Embed;
use super::id::UserId;
use super::limits;
use super::markdown::{fit, fits, mentioned_users, shorten};

pub const EPHEMERAL: u32 = 1 << 6;
const SUPPRESS_NOTIFICATIONS: u32 = 1 << 12;

/// The outbox stores this form, so a field may be added but never renamed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Message {
    content: String,
    embeds: Vec<Embed>,
    rows: Vec<Row>,
    pictures: Vec<Picture>,
    pings: Vec<UserId>,
    is_silent: bool,
}

/// An image that is yet to be painted: what to paint, and how to present it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub painter: String,
    pub scene: serde_json::Value,
    pub file_name: String,
    pub alt_text: String,
}

/// How a message is put in front of its readers.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    Public,
    Private,
    /// In place of an earlier message, whose flags stay.
    Edit,
}

impl Message {
    /// A message of markdown, cut if it is too long. Users' text in it must have been escaped.
    pub fn text(content: impl Into<String>) -> Self {
        let mut content = content.into();
        if !fits(&content, limits::CONTENT) {
            content = fit(&content, limits::CONTENT).into_owned();
        }
        Self { content, ..Self::default() }
    }

    /// Adds a line of markdown to the text.
    pub fn line(self, line: &str) -> Self {
        Self {
            content: Self::text(format!("{}\n{line}", self.content).trim_start()).content,
            ..self
        }
    }

    pub fn embed(mut self, embed: Embed) -> Self {
        let room = limits::EMBED_TOTAL.saturating_sub(self.embeds.iter().map(Embed::length).sum());
        self.embeds.extend(embed.fitted_to(room));
        self.embeds.truncate(limits::EMBEDS);
        self
    }

    /// Starts a new row, and further ones after every fifth button.
    pub fn buttons(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().map(Component::Button).collect();
        buttons.chunks(limits::BUTTONS_IN_A_ROW).fold(self, |message, row| message.row(row))
    }

    /// Adds a row with the menu, unless it has no options.
    pub fn menu(self, menu: Menu) -> Self {
        if menu.options.is_empty() { self } else { self.row(&[Component::Menu(menu)]) }
    }

    pub fn picture(mut self, mut picture: Picture) -> Self {
        picture.alt_text = shorten(&picture.alt_text, limits::ALT_TEXT).into_owned();
        self.pictures.push(picture);
        self.pictures.truncate(limits::FILES);
        self
    }

    /// Lets the content's mentions of these users notify them.
    pub fn ping(mut self, users: impl IntoIterator<Item = UserId>) -> Self {
        for user in users {
            if self.pings.len() < limits::PINGS && !self.pings.contains(&user) {
                self.pings.push(user);
            }
        }
        self
    }

    /// Arrives without a notification sound.
    pub fn silent(self) -> Self {
        Self { is_silent: true, ..self }
    }

    pub fn has_room_for_a_row(&self) -> bool {
        self.rows.len() < limits::ROWS
    }

    pub fn has_embeds(&self) -> bool {
        !self.embeds.is_empty()
    }

    pub fn has_controls(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn pictures(&self) -> &[Picture] {
        &self.pictures
    }

    /// Both messages as one, if they are only text and fit together.
    pub fn joined_with(&self, next: &Self) -> Option<Self> {
        let is_text =
            |it: &Self| it.embeds.is_empty() && it.rows.is_empty() && it.pictures.is_empty();
        let content = format!("{}\n{}", self.content, next.content);
        let fits =
            fits(&content, limits::CONTENT) && self.pings.len() + next.pings.len() <= limits::PINGS;
        (is_text(self) && is_text(next) && fits && self.is_silent == next.is_silent)
            .then(|| Self { content, ..self.clone() }.ping(next.pings.iter().copied()))
    }

    /// The same controls and pictures with all words replaced, for when a filter objects to them.
    pub fn reworded(&self, content: String) -> Self {
        let blank = |picture: &Picture| Picture { alt_text: content.clone(), ..picture.clone() };
        let pictures = self.pictures.iter().map(blank).collect();
        Self { rows: self.rows.clone(), pictures, is_silent: self.is_silent, ..Self::text(content) }
    }

    /// The message with a note in place of its pictures, if there is room for one.
    pub fn without_pictures(&self, note: &str) -> Self {
        let noted = format!("{}\n{note}", self.content).trim_start().to_owned();
        let content = if fits(&noted, limits::CONTENT) { noted } else { self.content.clone() };
        Self { content, pictures: Vec::new(), ..self.clone() }
    }

    /// The message with the commands that its content names made clickable, as far as there is room.
    /// Embeds stay as they are, since phones ignore a tap on a command there.
    pub fn mentioning(mut self, commands: &CommandMentions) -> Self {
        commands.insert_into(&mut self.content, limits::CONTENT);
        self
    }

    /// For a message that only one person sees, and that can therefore notify nobody else. Clients
    /// are told the name of each user whom it may ping, and can show any other as a number.
    pub fn with_names_resolved(self) -> Self {
        let users = mentioned_users(&self.content);
        self.ping(users)
    }

    /// The JSON for Discord. It names every part, so that an edit keeps nothing of the old message.
    pub fn body(&self, showing: Showing) -> Body<'_> {
        let is_blank =
            self.content.trim().is_empty() && self.embeds.is_empty() && self.pictures.is_empty();
        let attachments = self.pictures.iter().enumerate().map(|(index, picture)| Attachment {
            id: index.to_string(),
            filename: &picture.file_name,
            description: &picture.alt_text,
        });
        Body {
            content: if is_blank { "\u{200b}" } else { &self.content },
            embeds: &self.embeds,
            components: &self.rows,
            attachments: attachments.collect(),
            allowed_mentions: AllowedMentions { parse: [], users: &self.pings },
            flags: match showing {
                Showing::Private => Some(EPHEMERAL),
                Showing::Public => self.is_silent.then_some(SUPPRESS_NOTIFICATIONS),
                Showing::Edit => None,
            },
        }
    }

    /// Discord would refuse the whole message for a sixth row or a repeated id.
    fn row(mut self, offered: &[Component]) -> Self {
        let mut kept: Vec<Component> = Vec::new();
        for component in offered {
            let mut taken =
                self.rows.iter().flat_map(Row::ids).chain(kept.iter().map(Component::id));
            if self.rows.len() < limits::ROWS && taken.all(|id| id != component.id()) {
                drop(taken);
                kept.push(component.clone());
            } else {
                tracing::error!("left out a component: a sixth row, or a repeated id");
            }
        }
        if !kept.is_empty() {
            self.rows.push(Row::new(kept));
        }
        self
    }
}

impl From<String> for Message {
    fn from(content: String) -> Self {
        Self::text(content)
    }
}

impl From<Embed> for Message {
    fn from(embed: Embed) -> Self {
        Self::default().embed(embed)
    }
}

/// The flags with which a deferral fixes who will see the message.
pub fn deferral_flags(showing: Showing) -> u32 {
    if showing == Showing::Private { EPHEMERAL } else { 0 }
}

#[derive(Serialize)]
pub struct Body<'a> {
    content: &'a str,
    embeds: &'a [Embed],
    components: &'a [Row],
    attachments: Vec<Attachment<'a>>,
    allowed_mentions: AllowedMentions<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u32>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: String,
    filename: &'a str,
    description: &'a str,
}

#[derive(Serialize)]
struct AllowedMentions<'a> {
    parse: [&'static str; 0],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    users: &'a [UserId],
}
