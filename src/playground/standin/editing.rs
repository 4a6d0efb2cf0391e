//! The endpoints that change what was posted: edits, deletions, pins, and reopening a thread.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{Method, StatusCode};
use jiff::SignedDuration;
use serde_json::{Value, json};

use super::access::Right;
use super::multipart::Upload;
use super::refusal::Refusal;
use super::world::{ChatMessage, Origin, World};
use super::{StandIn, judge};
use crate::platform::discord::id::{ChannelId, MessageId};

const PINS_IN_A_CHANNEL: usize = 250;
/// A channel allows few edits to messages that are older than this.
const OLD_AFTER: SignedDuration = SignedDuration::from_hours(1);
const OLD_EDITS: usize = 3;
const OLD_EDITS_WITHIN: SignedDuration = SignedDuration::from_secs(6);

type MessagePath = Path<(ChannelId, MessageId)>;

pub(super) async fn edit_message(
    State(stand_in): State<StandIn>,
    Path((channel, id)): MessagePath,
    Upload(changes, files): Upload,
) -> Result<Json<Value>, Refusal> {
    stand_in.change(|world| {
        let message = world.public_message(channel, id)?;
        if matches!(message.origin, Origin::Typed(_) | Origin::PinNotice) {
            return Err(Refusal::NOT_OUR_MESSAGE);
        }
        let sent_at = message.sent_at;
        world.require_unarchived(channel)?;
        world.open_channel(channel)?.allows_parts(&changes, &files)?;
        world.judge_message(judge::Use::Edit, channel, &changes, &files)?;
        if world.clock.now().duration_since(sent_at) > OLD_AFTER {
            world.count_old_edit(channel)?;
        }
        Ok(Json(json!({ "id": world.edit(Some(id), &changes, files)?, "channel_id": channel })))
    })
}

/// This alone works in an archived thread.
pub(super) async fn delete_message(
    State(stand_in): State<StandIn>,
    Path((channel, id)): MessagePath,
) -> Result<StatusCode, Refusal> {
    stand_in.change(|world| {
        if matches!(world.public_message(channel, id)?.origin, Origin::Typed(_)) {
            world.open_channel(channel)?.allows(Right::ManageMessages)?;
        }
        if world.messages.iter().any(|it| it.replies_to == Some(id) && it.only_for.is_none()) {
            world.breaches.push("a reply is now headed \"Original message was deleted\"".into());
        }
        world.delete(id);
        Ok(StatusCode::NO_CONTENT)
    })
}

/// `PUT` pins, of which Discord tells the channel, and `DELETE` unpins.
pub(super) async fn pin(
    State(stand_in): State<StandIn>,
    Path((channel, id)): MessagePath,
    method: Method,
) -> Result<StatusCode, Refusal> {
    stand_in.change(|world| {
        let is_pinned = method == Method::PUT;
        let was_pinned = world.public_message(channel, id)?.is_pinned;
        world.require_unarchived(channel)?;
        world.open_channel(channel)?.allows(Right::PinMessages)?;
        if world.open_channel(channel)?.is_voice() {
            return Err(Refusal::CANNOT_PIN_HERE);
        }
        let others = world.messages.iter().filter(|it| it.channel == channel && it.id != id);
        if is_pinned && others.filter(|it| it.is_pinned).count() >= PINS_IN_A_CHANNEL {
            return Err(Refusal::TOO_MANY_PINS);
        }
        world.messages.iter_mut().filter(|it| it.id == id).for_each(|it| it.is_pinned = is_pinned);
        if is_pinned && !was_pinned {
            world.add_message(channel, Origin::PinNotice, None, json!({}), Vec::new());
        }
        Ok(StatusCode::NO_CONTENT)
    })
}

pub(super) async fn edit_channel(
    State(stand_in): State<StandIn>,
    Path(channel): Path<ChannelId>,
    Json(changes): Json<Value>,
) -> Result<Json<Value>, Refusal> {
    stand_in.change(|world| {
        // Any other change needs a right that the app does not ask for.
        if world.open_channel(channel)?.thread_of.is_none()
            || changes != json!({ "archived": false })
        {
            return Err(Refusal::MISSING_PERMISSIONS);
        }
        world.note_activity(channel);
        Ok(Json(json!({ "id": channel })))
    })
}

impl World {
    fn public_message(&self, channel: ChannelId, id: MessageId) -> Result<&ChatMessage, Refusal> {
        self.open_channel(channel)?;
        let message = self.message(id).filter(|it| it.channel == channel && it.only_for.is_none());
        message.ok_or(Refusal::UNKNOWN_MESSAGE)
    }

    fn require_unarchived(&self, channel: ChannelId) -> Result<(), Refusal> {
        let is_archived = self.open_channel(channel)?.is_archived(self.clock.now());
        if is_archived { Err(Refusal::THREAD_ARCHIVED) } else { Ok(()) }
    }

    fn count_old_edit(&mut self, channel: ChannelId) -> Result<(), Refusal> {
        let (now, edits) = (self.clock.now(), self.old_edits.entry(channel).or_default());
        edits.retain(|at| *at + OLD_EDITS_WITHIN > now);
        if let Some(first) = edits.first().filter(|_| edits.len() >= OLD_EDITS) {
            return Err(Refusal::too_many_old_edits(now.duration_until(*first + OLD_EDITS_WITHIN)));
        }
        edits.push(now);
        Ok(())
    }
}
