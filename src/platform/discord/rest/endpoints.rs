//! The endpoints that we call.

use reqwest::Method;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Call, File, Rest, RestError};
use crate::platform::discord::id::{
    ApplicationId, ChannelId, GuildId, InteractionId, MessageId, UserId,
};
use crate::platform::discord::limits;
use crate::platform::discord::markdown::shorten;
use crate::platform::discord::message::{Message, Showing};

const ARCHIVE_AFTER_MINUTES: u32 = 7 * 24 * 60;

/// The app as Discord knows it.
#[derive(Debug, Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    pub verify_key: String,
    pub interactions_endpoint_url: Option<String>,
    /// Whether others than its owner can add it to a server.
    #[serde(default)]
    pub bot_public: bool,
}

/// A server that the app is in.
#[derive(Debug, Deserialize)]
pub struct Guild {
    pub id: GuildId,
    pub name: String,
}

#[derive(Deserialize)]
struct Created<Id> {
    id: Id,
}

impl Call {
    fn new(method: Method, route: &'static str, resource: impl ToString, path: String) -> Self {
        Self { method, route, resource: resource.to_string(), path, json: None, files: Vec::new() }
    }

    fn json(self, json: impl ToString) -> Self {
        Self { json: Some(json.to_string()), ..self }
    }

    fn files(self, files: Vec<File>) -> Self {
        Self { files, ..self }
    }
}

impl Rest {
    /// Answers an interaction.
    pub async fn call_back(
        &self,
        id: InteractionId,
        token: &str,
        response: &str,
        files: Vec<File>,
    ) -> Result<(), RestError> {
        let path = format!("/interactions/{id}/{token}/callback");
        let call = Call::new(Method::POST, "callback", id, path);
        self.send(call.json(response).files(files)).await.map(drop)
    }

    /// The id of the message that answered an interaction.
    pub async fn original(&self, app: ApplicationId, token: &str) -> Result<MessageId, RestError> {
        self.message_id(Call::new(Method::GET, "original", token, original_path(app, token))).await
    }

    pub async fn edit_original(
        &self,
        app: ApplicationId,
        token: &str,
        message: &Message,
        files: Vec<File>,
    ) -> Result<MessageId, RestError> {
        let call = Call::new(Method::PATCH, "edit original", token, original_path(app, token));
        self.message_id(call.json(json!(message.body(Showing::Edit))).files(files)).await
    }

    /// A further message for an interaction that has been answered. It takes no nonce.
    pub async fn follow_up(
        &self,
        app: ApplicationId,
        token: &str,
        (showing, message): (Showing, &Message),
        files: Vec<File>,
    ) -> Result<MessageId, RestError> {
        let call = Call::new(Method::POST, "follow up", token, format!("/webhooks/{app}/{token}"));
        self.message_id(call.json(json!(message.body(showing))).files(files)).await
    }

    /// Posts a message, unless one with this nonce was posted in the last few minutes.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: &str,
        files: Vec<File>,
    ) -> Result<MessageId, RestError> {
        let mut body = json!(message.body(Showing::Public));
        body["nonce"] = nonce.into();
        body["enforce_nonce"] = true.into();
        let call =
            Call::new(Method::POST, "post", channel, format!("/channels/{channel}/messages"));
        self.message_id(call.json(body).files(files)).await
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
        files: Vec<File>,
    ) -> Result<MessageId, RestError> {
        let call =
            Call::new(Method::PATCH, "edit", channel, format!("/channels/{channel}/messages/{id}"));
        self.message_id(call.json(json!(message.body(Showing::Edit))).files(files)).await
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), RestError> {
        let path = format!("/channels/{channel}/messages/{id}");
        self.send(Call::new(Method::DELETE, "delete", channel, path)).await.map(drop)
    }

    /// Pins a message, or unpins it.
    pub async fn pin(
        &self,
        channel: ChannelId,
        id: MessageId,
        is_pinned: bool,
    ) -> Result<(), RestError> {
        let (method, route) =
            if is_pinned { (Method::PUT, "pin") } else { (Method::DELETE, "unpin") };
        let path = format!("/channels/{channel}/messages/pins/{id}");
        self.send(Call::new(method, route, channel, path)).await.map(drop)
    }

    async fn message_id(&self, call: Call) -> Result<MessageId, RestError> {
        Ok(self.fetch::<Created<_>>(call).await?.id)
    }

    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, RestError> {
        let call = Call::new(Method::POST, "open DM", "", "/users/@me/channels".into());
        Ok(self.fetch::<Created<_>>(call.json(json!({ "recipient_id": user }))).await?.id)
    }

    /// Starts a public thread, which gets the id of the message.
    pub async fn start_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<(), RestError> {
        let name = shorten(name, limits::THREAD_NAME);
        let body = json!({ "name": name, "auto_archive_duration": ARCHIVE_AFTER_MINUTES });
        let path = format!("/channels/{channel}/messages/{message}/threads");
        self.send(Call::new(Method::POST, "start thread", channel, path).json(body)).await.map(drop)
    }

    pub async fn reopen_thread(&self, thread: ChannelId) -> Result<(), RestError> {
        let call = Call::new(Method::PATCH, "edit channel", thread, format!("/channels/{thread}"));
        self.send(call.json(json!({ "archived": false }))).await.map(drop)
    }

    pub async fn application(&self) -> Result<Application, RestError> {
        self.fetch(Call::new(Method::GET, "application", "", "/applications/@me".into())).await
    }

    pub async fn edit_application(&self, changes: &Value) -> Result<(), RestError> {
        let call = Call::new(Method::PATCH, "edit application", "", "/applications/@me".into());
        self.send(call.json(changes)).await.map(drop)
    }

    /// Discord lists at most 200 at a time.
    pub async fn guilds(&self, most: u8) -> Result<Vec<Guild>, RestError> {
        self.fetch(Call::new(Method::GET, "guilds", "", format!("/users/@me/guilds?limit={most}")))
            .await
    }

    /// The commands that are registered everywhere, or in one server.
    pub async fn commands(
        &self,
        app: ApplicationId,
        guild: Option<GuildId>,
    ) -> Result<Vec<Value>, RestError> {
        let path = format!("{}?with_localizations=true", commands_path(app, guild));
        self.fetch(Call::new(Method::GET, "commands", "", path)).await
    }

    pub async fn replace_commands(
        &self,
        app: ApplicationId,
        guild: Option<GuildId>,
        commands: &Value,
    ) -> Result<(), RestError> {
        let call = Call::new(Method::PUT, "replace commands", "", commands_path(app, guild));
        self.send(call.json(commands)).await.map(drop)
    }
}

fn original_path(app: ApplicationId, token: &str) -> String {
    format!("/webhooks/{app}/{token}/messages/@original")
}

fn commands_path(app: ApplicationId, guild: Option<GuildId>) -> String {
    match guild {
        Some(guild) => format!("/applications/{app}/guilds/{guild}/commands"),
        None => format!("/applications/{app}/commands"),
    }
}
