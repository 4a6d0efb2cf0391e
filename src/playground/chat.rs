//! What the page reads: the stand-in's world as one person sees it. `page/api.js` has the shapes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::timeout;

use super::{Playground, Problem, assets};
use crate::platform::discord::id::{MessageId, UserId};
use crate::playground::standin::{Channel, ChatMessage, Origin, World, list};

/// Below the time after which browsers and proxies give up on a request.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Deserialize)]
pub(super) struct Reader {
    person: UserId,
    /// The revision that the page already shows.
    #[serde(default)]
    after: String,
}

pub(super) async fn setup(State(here): State<Arc<Playground>>) -> Json<Value> {
    Json(json!({ "people": here.people, "commands": here.discord.world().commands }))
}

/// Answers as soon as the reader has something new to see.
pub(super) async fn follow(
    State(here): State<Arc<Playground>>,
    Query(Reader { person, after }): Query<Reader>,
) -> Json<Value> {
    let mut changes = here.discord.changes();
    let news = changes.wait_for(|()| here.chat(person)["revision"] != after);
    timeout(LONGEST_WAIT, here.stop.run_until_cancelled(news)).await.ok();
    Json(here.chat(person))
}

pub(super) async fn image(
    State(here): State<Arc<Playground>>,
    Path((message, index)): Path<(MessageId, usize)>,
) -> Result<impl IntoResponse, Problem> {
    let file = here.discord.world().message(message).and_then(|it| it.files.get(index).cloned());
    let file = file.context("there is no such image")?;
    Ok(([(CONTENT_TYPE, assets::media_type(&file.name))], file.bytes))
}

impl Playground {
    fn chat(&self, person: UserId) -> Value {
        let (world, now) = (self.discord.world(), self.app.resources.clock.now());
        let open = world.channels.iter().filter(|(_, it)| it.dm_with.is_none_or(|to| to == person));
        let mut open: Vec<_> = open.collect();
        // Each thread comes after its channel, and the DM last.
        open.sort_by_key(|&(&id, channel)| {
            (channel.dm_with.is_some(), channel.thread_of.unwrap_or(id), id)
        });
        let messages = open.iter().flat_map(|&(&id, _)| world.seen_by(person, id));
        let channels = open.iter().map(|(id, channel)| {
            let (kind, name) = kind_and_name(channel);
            json!({ "id": id, "kind": kind, "name": name })
        });
        let mut chat = json!({
            "channels": Value::from_iter(channels),
            "messages": Value::from_iter(messages.map(|it| message(&world, it))),
            "modal": world.modals.get(&person).map(|open| modal(&open.window)),
            "breaches": world.breaches,
        });
        let mut revision = DefaultHasher::new();
        (&chat, now.as_second() / 60).hash(&mut revision);
        chat["revision"] = revision.finish().to_string().into();
        chat["now"] = now.as_millisecond().into();
        chat
    }
}

fn kind_and_name(channel: &Channel) -> (&'static str, &str) {
    match channel {
        Channel { dm_with: Some(_), .. } => ("dm", "Tablekeep"),
        Channel { thread_of: Some(_), name, .. } => ("thread", name),
        Channel { name, .. } => ("text", name),
    }
}

fn modal(ChatMessage { id, body, .. }: &ChatMessage) -> Value {
    json!({ "id": id, "title": body["title"], "parts": body["components"] })
}

fn message(world: &World, message: &ChatMessage) -> Value {
    let ChatMessage { id, body, edits, .. } = message;
    let (author, answers) = match &message.origin {
        Origin::Typed(person) => (Some(person), None),
        Origin::Reply { to, command: Some(command) } => {
            (None, Some(json!({ "person": to, "command": command })))
        }
        Origin::Reply { command: None, .. } | Origin::Post | Origin::PinNotice => (None, None),
    };
    let quoted = message.replies_to.map(|id| world.message(id));
    let quotes = quoted.filter(|it| it.is_none_or(|it| it.only_for.is_none())).map(|quoted| {
        let content = quoted.map(|it| it.body["content"].as_str().unwrap_or_default());
        json!({ "line": content.map(|it| it.lines().next().unwrap_or_default()) })
    });
    let (mut images, mut downloads) = (Vec::new(), Vec::new());
    for (index, file) in message.files.iter().enumerate() {
        let url = format!("/playground/images/{id}/{index}?edit={edits}");
        let alt = body["attachments"][index]["description"].as_str().unwrap_or_default();
        match dimensions(&file.bytes) {
            Some((width, height)) => {
                images.push(json!({ "src": url, "alt": alt, "width": width, "height": height }))
            }
            None => downloads.push(json!({ "href": url, "download": file.name })),
        }
    }
    json!({
        "id": id,
        "channel": message.channel,
        "author": author,
        "answers": answers,
        "quotes": quotes,
        "edits": edits,
        "sent": message.sent_at.as_millisecond(),
        "is_private": message.only_for.is_some(),
        "is_loading": message.is_loading,
        "is_pinned": message.is_pinned,
        "is_pin_notice": message.origin == Origin::PinNotice,
        "content": body["content"].as_str().unwrap_or_default(),
        "embeds": list(&body["embeds"]),
        "components": list(&body["components"]),
        "images": images,
        "downloads": downloads,
    })
}

/// With these the page keeps room for an image, so that buttons do not jump while it loads.
fn dimensions(file: &[u8]) -> Option<(u32, u32)> {
    if let Ok(header) = png::Decoder::new(Cursor::new(file)).read_header_info() {
        return Some(header.size());
    }
    let animation = gif::Decoder::new(file).ok()?;
    Some((animation.width().into(), animation.height().into()))
}
