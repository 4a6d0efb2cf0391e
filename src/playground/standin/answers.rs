//! Takes the app's answer to an interaction, inline or by callback, and shows it in the chat.

use axum::Router;
use axum::http::StatusCode;
use serde_json::{Value, json};
use tower::ServiceExt;

use super::channel::Channel;
use super::interaction::Interaction;
use super::judge::Findings;
use super::kinds::EPHEMERAL;
use super::kinds::response::{DEFERRED_MESSAGE, DEFERRED_UPDATE, MESSAGE, MODAL, UPDATE};
use super::refusal::Refusal;
use super::world::{Actor, ChatMessage, File, OpenModal, Origin, World};
use super::{StandIn, judge};
use crate::platform::discord::id::{ChannelId, MessageId};

/// For each interaction, where no server has installed the app.
const FOLLOW_UPS_OF_A_USER_INSTALL: usize = 5;

/// How one request to the app went.
#[derive(Debug, Clone)]
pub struct Exchange {
    pub status: StatusCode,
    /// The interaction response: the one that came by callback, or else the inline one.
    pub response: Value,
    /// The message that the interaction made or changed, as it is now.
    #[cfg_attr(not(feature = "test-support"), expect(dead_code, reason = "tests read it"))]
    pub message: Option<ChatMessage>,
}

impl StandIn {
    /// Signs the interaction, hands it to the app's router, and takes the answer.
    pub async fn send(&self, app: &Router, interaction: &Interaction) -> anyhow::Result<Exchange> {
        let response = app.clone().oneshot(self.signed(interaction.payload.to_string())?).await?;
        let status = response.status();
        let body = axum::body::to_bytes(response.into_body(), usize::MAX).await?;
        Ok(self.receive(interaction, status, &body))
    }

    /// Takes the HTTP response to an interaction that was sent by other means.
    pub fn receive(&self, interaction: &Interaction, status: StatusCode, body: &[u8]) -> Exchange {
        self.change(|world| {
            let inline = serde_json::from_slice(body).ok().filter(|_| status == StatusCode::OK);
            if let Some(response) = &inline {
                // Discord has no way to report a mistake here. The judge has noted any.
                world.accept(&interaction.token, response, Vec::new()).ok();
            } else if status == StatusCode::OK {
                world.breaches.push("a 200 must hold a response".into());
            }
            let pending = world.interactions.get(&interaction.token);
            let inline = inline.filter(|_| !pending.is_some_and(|it| it.was_called_back));
            let answer = pending.and_then(|it| it.answer.clone());
            if status == StatusCode::ACCEPTED && (answer.is_none() || !body.is_empty()) {
                world.breaches.push("a 202 must be empty, and follow a callback".into());
            }
            let (accepted, message) = answer.unwrap_or_default();
            let window = |id| world.modals.values().map(|it| &it.window).find(|it| it.id == id);
            let message = message.and_then(|id| window(id).or_else(|| world.message(id))).cloned();
            Exchange { status, response: inline.unwrap_or(accepted), message }
        })
    }
}

impl World {
    pub(super) fn accept_callback(
        &mut self,
        id: u64,
        token: &str,
        response: &Value,
        files: Vec<File>,
    ) -> Result<(), Refusal> {
        self.interactions
            .get(token)
            .filter(|it| it.id == id)
            .ok_or(Refusal::UNKNOWN_INTERACTION)?;
        self.accept(token, response, files)?;
        self.interactions.entry(token.into()).and_modify(|it| it.was_called_back = true);
        Ok(())
    }

    fn accept(&mut self, token: &str, response: &Value, files: Vec<File>) -> Result<(), Refusal> {
        let pending = self.interactions.get(token).ok_or(Refusal::UNKNOWN_INTERACTION)?;
        if pending.answer.is_some() {
            return Err(Refusal::ALREADY_ACKNOWLEDGED);
        }
        let (Actor { user, channel, .. }, pressed) = (pending.actor.clone(), pending.pressed);
        let is_from_menu = pending.is_from_menu;
        let kind = response["type"].as_u64().unwrap_or_default();
        let mut found = judge::response(pending.kind, self.unlocked(channel)?, response, &files);
        found.require(
            pressed.is_some() || !matches!(kind, DEFERRED_UPDATE | UPDATE),
            "no message opened this modal, so none can be updated",
        );
        if is_from_menu && !matches!(kind, UPDATE | MODAL) {
            found.garbled.push("a menu acted without an update, and so keeps its selection".into());
        }
        self.reject_if_any(found)?;
        let data = response.get("data").cloned().unwrap_or_else(|| json!({}));
        let message = match kind {
            MESSAGE | DEFERRED_MESSAGE => {
                let message = self.add_reply(token, data, files)?;
                message.is_loading = kind == DEFERRED_MESSAGE;
                Some(message.id)
            }
            MODAL => {
                let first = self.client.open(&data);
                if first.is_some() {
                    self.breaches.push(format!("two modals share the id {}", data["custom_id"]));
                }
                let origin = Origin::Reply { to: user, command: None };
                self.add_message(channel, origin, Some(user), first.unwrap_or(data), files);
                self.messages.pop().map(|window| {
                    let id = window.id;
                    let open = OpenModal { window, opened_from: pressed, is_from_menu };
                    self.modals.insert(user, open);
                    id
                })
            }
            UPDATE => self.edit(pressed, &data, files).ok(),
            _ => pressed,
        };
        if let Some(pending) = self.interactions.get_mut(token) {
            pending.answer = Some((response.clone(), message));
        }
        Ok(())
    }

    /// A further message for an interaction that has been answered.
    pub(super) fn follow_up(
        &mut self,
        token: &str,
        body: Value,
        files: Vec<File>,
    ) -> Result<MessageId, Refusal> {
        self.original(token)?;
        let pending = self.interactions.get(token).ok_or(Refusal::INVALID_WEBHOOK_TOKEN)?;
        let place = self.unlocked(pending.actor.channel)?;
        let is_users_own = !self.has_app(place) && place.dm_with.is_none();
        if is_users_own && pending.follow_ups.len() >= FOLLOW_UPS_OF_A_USER_INSTALL {
            return Err(Refusal::TOO_MANY_FOLLOW_UPS);
        }
        self.reject_if_any(judge::message(judge::Use::Reply, place, &body, &files))?;
        let id = self.add_reply(token, body, files)?.id;
        self.interactions.entry(token.into()).and_modify(|it| it.follow_ups.push(id));
        Ok(id)
    }

    /// What the app has sent for an interaction after its response, and whether that is a new message.
    #[cfg(feature = "test-support")]
    pub fn sequel_of(&self, interaction: &Interaction) -> Option<(&ChatMessage, bool)> {
        let pending = self.interactions.get(&interaction.token)?;
        let edited = pending.answer.as_ref()?.1.filter(|_| pending.was_edited);
        let follow_up = pending.follow_ups.last().copied();
        Some((self.message(follow_up.or(edited)?)?, follow_up.is_some()))
    }

    fn add_reply(
        &mut self,
        token: &str,
        body: Value,
        files: Vec<File>,
    ) -> Result<&mut ChatMessage, Refusal> {
        let pending = self.interactions.get(token).ok_or(Refusal::UNKNOWN_INTERACTION)?;
        let (Actor { user, channel, .. }, pressed) = (pending.actor.clone(), pending.pressed);
        let origin = Origin::Reply { to: user, command: pending.command.clone() };
        let place = self.unlocked(channel)?;
        let is_forced_private = !place.allows_external_apps && !self.has_app(place);
        let is_private = body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0);
        let only_for = (is_private || is_forced_private).then_some(user);
        let message = self.add_message(channel, origin, only_for, body, files);
        message.replies_to = pressed;
        Ok(message)
    }

    /// A channel in which an interaction's token is good, whatever the app's permissions are.
    pub(super) fn unlocked(&self, channel: ChannelId) -> Result<&Channel, Refusal> {
        let place = self.channels.get(&channel).ok_or(Refusal::UNKNOWN_CHANNEL)?;
        if place.is_locked { Err(Refusal::THREAD_LOCKED) } else { Ok(place) }
    }

    /// The message behind `@original`. A token lasts 15 minutes.
    pub(super) fn original(&self, token: &str) -> Result<MessageId, Refusal> {
        let pending = self.interactions.get(token).ok_or(Refusal::INVALID_WEBHOOK_TOKEN)?;
        if self.clock.now().duration_since(pending.sent_at).as_mins() >= 15 {
            return Err(Refusal::INVALID_WEBHOOK_TOKEN);
        }
        pending.answer.as_ref().and_then(|(_, message)| *message).ok_or(Refusal::UNKNOWN_WEBHOOK)
    }

    pub(super) fn edit(
        &mut self,
        id: Option<MessageId>,
        changes: &Value,
        files: Vec<File>,
    ) -> Result<MessageId, Refusal> {
        let message = self.messages.iter_mut().rfind(|message| Some(message.id) == id);
        let message = message.ok_or(Refusal::UNKNOWN_MESSAGE)?;
        message.edit(changes, files);
        let id = message.id;
        self.client.reset_menus(id);
        Ok(id)
    }

    pub(super) fn judge_message(
        &mut self,
        used_as: judge::Use,
        channel: ChannelId,
        body: &Value,
        files: &[File],
    ) -> Result<(), Refusal> {
        let place = self.channels.get(&channel).ok_or(Refusal::UNKNOWN_CHANNEL)?;
        self.reject_if_any(judge::message(used_as, place, body, files))
    }

    /// Records all findings, and refuses the request if Discord would for any of them.
    pub(super) fn reject_if_any(
        &mut self,
        Findings { refused, garbled }: Findings,
    ) -> Result<(), Refusal> {
        let verdict = if refused.is_empty() { Ok(()) } else { Err(Refusal::INVALID_FORM_BODY) };
        self.breaches.extend(refused.into_iter().chain(garbled));
        verdict
    }
}
