//! The first answer to an interaction, as JSON.

use serde::Serialize;
use serde_json::{Value, json};
use serde_repr::Serialize_repr;

use super::embed::never_blank;
use super::limits;
use super::markdown::length;
use super::message::{Message, Showing, deferral_flags};
use super::modal::Modal;

/// How an answer travels that could go either way.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ReplyVia {
    /// In the HTTP response. That is quickest, but Discord cannot tell us if it rejects the answer.
    #[default]
    Inline,
    Callback,
}

#[derive(Clone, Copy, Serialize_repr)]
#[repr(u8)]
enum ResponseType {
    Pong = 1,
    NewMessage = 4,
    /// Discord shows that the app is thinking, until the message follows.
    DeferredMessage = 5,
    DeferredUpdate = 6,
    /// Replaces the message that holds the button.
    Update = 7,
    Suggestions = 8,
    Modal = 9,
}

/// An entry of autocomplete.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Suggestion {
    /// What is shown. Someone who edits the option after picking it sends this, and not the value.
    pub label: String,
    pub value: String,
}

impl From<String> for Suggestion {
    fn from(value: String) -> Self {
        Self { label: value.clone(), value }
    }
}

pub fn pong() -> String {
    encode(ResponseType::Pong, None::<()>)
}

pub fn message(showing: Showing, message: &Message) -> String {
    let kind = match showing {
        Showing::Edit => ResponseType::Update,
        Showing::Public | Showing::Private => ResponseType::NewMessage,
    };
    encode(kind, Some(message.body(showing)))
}

/// Promises a message, and settles who will see it.
pub fn deferral(showing: Showing) -> String {
    match showing {
        Showing::Edit => encode(ResponseType::DeferredUpdate, None::<()>),
        Showing::Public | Showing::Private => {
            encode(ResponseType::DeferredMessage, Some(json!({ "flags": deferral_flags(showing) })))
        }
    }
}

/// An update that changes nothing. Clients draw the message afresh, which clears its menus.
pub fn redraw() -> String {
    encode(ResponseType::Update, None::<()>)
}

pub fn modal(modal: &Modal) -> String {
    encode(ResponseType::Modal, Some(modal.body()))
}

/// Leaves out those that Discord has no room for.
pub fn suggestions(suggestions: &[Suggestion]) -> String {
    let fitting =
        suggestions.iter().filter(|it| (1..=limits::SUGGESTION_TEXT).contains(&length(&it.value)));
    let choices = fitting.take(limits::SUGGESTIONS).map(
        |it| json!({ "name": never_blank(&it.label, limits::SUGGESTION_TEXT), "value": it.value }),
    );
    encode(ResponseType::Suggestions, Some(json!({ "choices": Value::from_iter(choices) })))
}

fn encode<Data: Serialize>(kind: ResponseType, data: Option<Data>) -> String {
    #[derive(Serialize)]
    struct Response<Data> {
        #[serde(rename = "type")]
        kind: ResponseType,
        #[serde(skip_serializing_if = "Option::is_none")]
        data: Option<Data>,
    }
    // Strings, numbers and lists always serialise.
    serde_json::to_string(&Response { kind, data }).unwrap_or_default()
}
