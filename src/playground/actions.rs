//! What a visitor can do: type, click, and move the clock.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::rejection::BytesRejection;
use axum::extract::{Query, State};
use axum::http::Request;
use axum::http::header::AUTHORIZATION;
use jiff::SignedDuration;
use serde::Deserialize;
use serde_json::Value;
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

use super::{Playground, Problem};
use crate::platform::db::DbError;
use crate::platform::discord::id::{ChannelId, MessageId, UserId};
use crate::platform::discord::{limits, markdown};
use crate::platform::i18n::Language;
use crate::playground::standin::{Actor, Interaction, LARGEST_UPLOAD};
use crate::service::outbox::Backlog;

const MAX_CHANNELS: usize = 500;
const DELIVERIES_WITHIN: Duration = Duration::from_secs(20);
const LOOK_AT_OUTBOX_EVERY: Duration = Duration::from_millis(25);

type Here = State<Arc<Playground>>;
type Answer<T = ()> = Result<Json<T>, Problem>;

/// Who does something, where, and in which language.
#[derive(Deserialize)]
pub(super) struct Act<What> {
    person: UserId,
    channel: ChannelId,
    language: Language,
    #[serde(flatten)]
    what: What,
}

#[derive(Deserialize)]
pub(super) struct Line {
    line: String,
}

#[derive(Deserialize)]
pub(super) struct Click {
    message: MessageId,
    component: String,
    value: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct MessageCommand {
    message: MessageId,
    command: String,
}

#[derive(Deserialize)]
pub(super) struct Filled {
    fields: BTreeMap<String, String>,
}

#[derive(Deserialize)]
pub(super) struct NewChannel {
    name: String,
}

#[derive(Deserialize)]
pub(super) struct Span {
    minutes: u16,
}

/// Runs a command, or says anything else in the chat.
pub(super) async fn type_line(State(here): Here, Json(act): Json<Act<Line>>) -> Answer {
    let (actor, line) = (here.actor(&act)?, &act.what.line);
    if line.starts_with('/') {
        here.send(here.discord.command(&actor, line)?).await?;
    } else {
        here.say(&actor, line)?;
    }
    Ok(Json(()))
}

/// Runs a command, with the body as the file that it names.
pub(super) async fn upload(
    State(here): Here,
    Query(act): Query<Act<Line>>,
    file: Result<Bytes, BytesRejection>,
) -> Answer {
    let most = LARGEST_UPLOAD >> 20;
    let file = file
        .ok()
        .with_context(|| format!("That file did not arrive. Discord takes up to {most} MB."))?;
    here.send(here.discord.command_with_file(&here.actor(&act)?, &act.what.line, file)?).await?;
    Ok(Json(()))
}

pub(super) async fn suggest(State(here): Here, Json(act): Json<Act<Line>>) -> Answer<Value> {
    let interaction = here.discord.autocomplete(&here.actor(&act)?, &act.what.line)?;
    Ok(Json(here.send(interaction).await?["data"]["choices"].take()))
}

pub(super) async fn click(State(here): Here, Json(act): Json<Act<Click>>) -> Answer {
    let (actor, Click { message, component, value }) = (here.actor(&act)?, act.what);
    here.send(here.discord.press(&actor, message, &component, value.as_deref())?).await?;
    Ok(Json(()))
}

pub(super) async fn submit(State(here): Here, Json(act): Json<Act<Filled>>) -> Answer {
    here.send(here.discord.submit(&here.actor(&act)?, &act.what.fields)?).await?;
    Ok(Json(()))
}

/// Closes a modal, of which the app is not told.
pub(super) async fn dismiss(State(here): Here, Json(act): Json<Act<()>>) -> Answer {
    here.discord.change(|world| world.modals.remove(&act.person));
    Ok(Json(()))
}

pub(super) async fn apply(State(here): Here, Json(act): Json<Act<MessageCommand>>) -> Answer {
    let (actor, MessageCommand { message, command }) = (here.actor(&act)?, act.what);
    here.send(here.discord.message_command(&actor, &command, message)?).await?;
    Ok(Json(()))
}

/// A name that is taken gets a number.
pub(super) async fn add_channel(
    State(here): Here,
    Json(NewChannel { name }): Json<NewChannel>,
) -> Answer<ChannelId> {
    let added = here.discord.change(|world| {
        let numbered = (2..MAX_CHANNELS).map(|number| format!("{name}-{number}"));
        let mut names = [name.clone()].into_iter().chain(numbered);
        let free = names.find(|name| world.channels.values().all(|it| it.name != *name))?;
        (world.channels.len() < MAX_CHANNELS).then(|| world.add_channel(here.server, &free))
    });
    Ok(Json(added.with_context(|| format!("a server holds at most {MAX_CHANNELS} channels"))?))
}

pub(super) async fn advance(State(here): Here, Json(Span { minutes }): Json<Span>) -> Answer {
    // A post that was under way when the clock jumped would outlive its lease, and be sent again.
    timeout(DELIVERIES_WITHIN, here.deliveries()).await.unwrap_or(Ok(()))?;
    let by = SignedDuration::from_mins(minutes.into());
    here.discord.change(|_| here.app.resources.clock.advance(by));
    Ok(Json(here.tick().await?))
}

impl Playground {
    fn actor<What>(&self, act: &Act<What>) -> anyhow::Result<Actor> {
        let locale = match act.language {
            Language::English => "en-US",
            Language::German => "de",
        };
        let world = self.discord.world();
        ensure!(world.people.contains_key(&act.person), "there is no such person");
        ensure!(world.channels.contains_key(&act.channel), "there is no such channel");

        Ok(Actor { user: act.person, channel: act.channel, locale: locale.into() })
    }

    fn say(&self, actor: &Actor, text: &str) -> anyhow::Result<()> {
        let limit = limits::CONTENT;
        ensure!(markdown::length(text) <= limit, "a message holds at most {limit} characters");
        self.discord.change(|world| world.say(actor.user, actor.channel, text));
        Ok(())
    }

    /// Gives the app's response. What it shows has by then reached the chat.
    async fn send(&self, interaction: Interaction) -> anyhow::Result<Value> {
        let exchange = self.discord.send(&self.app.router, &interaction).await?;
        ensure!(exchange.status.is_success(), "Tablekeep answered {}", exchange.status);
        Ok(exchange.response)
    }

    async fn tick(&self) -> anyhow::Result<()> {
        let bearer = format!("Bearer {}", self.tick_secret);
        let request = Request::post("/tick").header(AUTHORIZATION, bearer).body(Body::empty())?;
        let status = self.app.router.clone().oneshot(request).await?.status();
        status.is_success().then_some(()).with_context(|| format!("/tick answered {status}"))
    }

    /// Waits until the outbox has nothing under way.
    async fn deliveries(&self) -> Result<(), DbError> {
        let resources = &self.app.resources;
        while Backlog::is_being_worked_off(
            &resources.database.connect().await?,
            resources.clock.now(),
        )
        .await?
        {
            sleep(LOOK_AT_OUTBOX_EVERY).await;
        }
        Ok(())
    }
}
