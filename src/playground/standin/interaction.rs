//! Turns what a person does into the signed request that Discord would send.

use anyhow::{Context, bail, ensure};
use axum::body::Body;
use axum::http::Request;
use ed25519_dalek::Signer;
use serde_json::{Value, json};

use super::kinds::interaction::{AUTOCOMPLETE, COMMAND, COMPONENT};
use super::kinds::{EPHEMERAL, command};
use super::world::{Actor, Pending, World, command_id, list};
use super::{APPLICATION, StandIn, line};
use crate::platform::discord::id::{MessageId, UserId};
use crate::platform::i18n::{Language, t};

/// An interaction that has yet to be sent. It may be altered first, or sent twice.
#[derive(Debug, Clone)]
pub struct Interaction {
    pub payload: Value,
    pub(super) token: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Sending {
    Checked,
    Unchecked,
    Unfinished,
}

impl StandIn {
    /// A slash command as typed, such as `/fudge add @Bob formula:>15 type:raw`.
    pub fn command(&self, actor: &Actor, line: &str) -> anyhow::Result<Interaction> {
        self.world().typed(actor, line, Sending::Checked)
    }

    /// The same from a client whose list of commands is out of date, and which so lets through a
    /// missing option, an unknown choice, a number out of range, or a command that is not offered.
    #[cfg(feature = "test-support")]
    pub fn unchecked_command(&self, actor: &Actor, line: &str) -> anyhow::Result<Interaction> {
        self.world().typed(actor, line, Sending::Unchecked)
    }

    /// Asks for suggestions for the last option of the line.
    pub fn autocomplete(&self, actor: &Actor, line: &str) -> anyhow::Result<Interaction> {
        self.world().typed(actor, line, Sending::Unfinished)
    }

    /// A command from the menu of a chat message.
    pub fn message_command(
        &self,
        actor: &Actor,
        name: &str,
        target: MessageId,
    ) -> anyhow::Result<Interaction> {
        let mut world = self.world();
        let registered = list(&world.commands)
            .iter()
            .find(|it| it["type"] == command::ON_MESSAGE && it["name"] == name);
        let registered = registered.with_context(|| format!("there is no command {name}"))?;
        if let Some(objection) = world.why_not_offered(registered, actor) {
            bail!(objection);
        }
        let content = &world.message(target).context("there is no such message")?.body["content"];
        let message = json!({ "id": target, "channel_id": actor.channel, "content": content });
        let resolved = json!({ "messages": { target.to_string(): message } });
        let data = json!({ "name": name, "type": command::ON_MESSAGE, "target_id": target, "resolved": resolved });
        world.interaction(actor, COMMAND, data, Some(name.into()), None)
    }

    /// A button, or a menu with the value that was picked. The message need not hold the
    /// component any more, as on a phone that has not caught up.
    pub fn press(
        &self,
        actor: &Actor,
        message: MessageId,
        custom_id: &str,
        picked: Option<&str>,
    ) -> anyhow::Result<Interaction> {
        let mut world = self.world();
        let pressed = world.message(message).context("there is no such message")?;
        let menus = pressed.components().filter(|it| it["custom_id"] == custom_id);
        let default = menus.flat_map(|it| list(&it["options"])).find(|it| it["default"] == true);
        let default = default.and_then(|it| it["value"].as_str()).map(String::from);
        let data = match picked {
            Some(value) => {
                let selected =
                    world.client.select(actor.user, message, custom_id, value).or(default);
                ensure!(
                    selected.as_deref() != picked,
                    "a client sends nothing for the entry that is selected"
                );
                json!({ "custom_id": custom_id, "component_type": 3, "values": [value] })
            }
            None => json!({ "custom_id": custom_id, "component_type": 2 }),
        };
        world.interaction(actor, COMPONENT, data, None, Some(message))
    }

    /// Any body as a request to `/interactions`, signed at the clock's time.
    pub fn signed(&self, body: impl Into<Vec<u8>>) -> anyhow::Result<Request<Body>> {
        let (body, timestamp) = (body.into(), self.0.clock.now().as_second().to_string());
        let signature = self.0.key.sign(&[timestamp.as_bytes(), &body].concat());
        let request = Request::post("/interactions")
            .header("content-type", "application/json")
            .header("x-signature-ed25519", hex::encode(signature.to_bytes()))
            .header("x-signature-timestamp", timestamp);
        Ok(request.body(body.into())?)
    }
}

impl World {
    fn typed(
        &mut self,
        actor: &Actor,
        text: &str,
        sending: Sending,
    ) -> anyhow::Result<Interaction> {
        let is_unfinished = sending == Sending::Unfinished;
        let server = self.channels.get(&actor.channel).and_then(|channel| channel.server);
        let line::Typed { name, options, people, objection } =
            line::read(self, actor, text, is_unfinished)?;
        if let Some(objection) = objection.filter(|_| sending != Sending::Unchecked) {
            bail!(objection);
        }
        let mut data = json!({ "id": command_id(&name), "name": name, "type": command::SLASH, "options": options });
        for id in people {
            data["resolved"]["users"][id.to_string()] = self.user(id)?;
            if server.is_some() {
                data["resolved"]["members"][id.to_string()] = self.member(id)?;
            }
        }
        let subcommand = options[0]["name"].as_str().filter(|_| options[0]["type"] == 1);
        let command = format!("/{name} {}", subcommand.unwrap_or_default()).trim_end().to_owned();
        self.interaction(
            actor,
            if is_unfinished { AUTOCOMPLETE } else { COMMAND },
            data,
            Some(command),
            None,
        )
    }

    pub(super) fn interaction(
        &mut self,
        actor: &Actor,
        kind: u64,
        data: Value,
        command: Option<String>,
        pressed: Option<MessageId>,
    ) -> anyhow::Result<Interaction> {
        let (id, token) =
            (self.next_id(), format!("token-{}", hex::encode(rand::random::<[u8; 32]>())));
        let channel = self.channels.get_mut(&actor.channel).context("there is no such channel")?;
        channel.participants.extend(channel.server.is_none().then_some(actor.user));
        let channel = &self.channels[&actor.channel];
        ensure!(
            !channel.is_archived(self.clock.now()),
            t!(Language::from_locale(&actor.locale), "client-archived")
        );
        let is_from_menu = data["component_type"] == 3;
        let mut payload = json!({
            "id": id.to_string(), "application_id": APPLICATION, "type": kind, "token": token,
            "version": 1, "data": data, "locale": actor.locale, "channel_id": actor.channel,
            "channel": { "id": actor.channel, "type": channel.kind, "parent_id": channel.parent() },
            "app_permissions": channel.app_permissions.bits().to_string(), "entitlements": [],
            "attachment_size_limit": 10 * 1024 * 1024, "context": channel.context(),
            "authorizing_integration_owners": { "1": actor.user },
        });
        if let Some((guild, server)) = channel.server.and_then(|id| self.servers.get_key_value(&id))
        {
            payload["member"] = self.member(actor.user)?;
            payload["member"]["user"] = self.user(actor.user)?;
            payload["guild_id"] = json!(guild);
            payload["guild_locale"] = server.locale.as_str().into();
            if server.has_app {
                payload["authorizing_integration_owners"] = json!({ "0": guild });
            }
        } else {
            payload["user"] = self.user(actor.user)?;

            if channel.dm_with.is_some() {
                payload["authorizing_integration_owners"] = json!({ "0": "0" });
            }
        }
        if let Some(message) = pressed.and_then(|id| self.message(id)) {
            let flags = if message.only_for.is_some() { EPHEMERAL } else { 0 };
            payload["message"] =
                json!({ "id": message.id, "channel_id": message.channel, "flags": flags });
        }
        let (actor, sent_at) = (actor.clone(), self.clock.now());
        let pending = Pending {
            id,
            kind,
            actor,
            command,
            pressed,
            sent_at,
            answer: None,
            was_called_back: false,
            is_from_menu,
            follow_ups: Vec::new(),
            was_edited: false,
        };
        self.interactions.insert(token.clone(), pending);
        Ok(Interaction { payload, token })
    }

    fn user(&self, id: UserId) -> anyhow::Result<Value> {
        let person = self.people.get(&id).context("there is no such person")?;
        Ok(json!({
            "id": id, "username": format!("user{}", id.0 % 10_000), "global_name": person.name,
            "discriminator": "0", "avatar": null, "bot": person.is_bot,
        }))
    }

    fn member(&self, id: UserId) -> anyhow::Result<Value> {
        let person = self.people.get(&id).context("there is no such person")?;
        Ok(json!({
            "nick": person.nickname, "roles": person.roles, "permissions": person.permissions.bits().to_string(),
            "joined_at": "2020-01-01T00:00:00.000000+00:00", "deaf": false, "mute": false, "flags": 0,
        }))
    }
}
