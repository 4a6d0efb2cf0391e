//! Discord's errors, as its API reports them.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use jiff::SignedDuration;
use serde_json::json;

pub(super) struct Refusal {
    status: u16,
    code: u32,
    message: &'static str,
    retry_after: Option<SignedDuration>,
}

impl Refusal {
    pub(super) const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub(super) const UNKNOWN_CHANNEL: Self = Self::new(404, 10_003, "Unknown Channel");
    pub(super) const UNKNOWN_MESSAGE: Self = Self::new(404, 10_008, "Unknown Message");
    pub(super) const UNKNOWN_WEBHOOK: Self = Self::new(404, 10_015, "Unknown Webhook");
    pub(super) const UNKNOWN_INTERACTION: Self = Self::new(404, 10_062, "Unknown interaction");
    pub(super) const TOO_MANY_PINS: Self = Self::new(400, 30_003, "Maximum number of pins reached");
    pub(super) const ALREADY_ACKNOWLEDGED: Self = Self::new(400, 40_060, "Already acknowledged");
    pub(super) const TOO_MANY_FOLLOW_UPS: Self =
        Self::new(400, 40_094, "This interaction has hit the maximum number of follow up messages");
    pub(super) const CANNOT_PIN_HERE: Self =
        Self::new(400, 50_019, "A message can only be pinned to the channel it was sent in");
    pub(super) const BAD_USER_AGENT: Self = Self::new(403, 40_333, "Blocked user agent");
    pub(super) const MISSING_ACCESS: Self = Self::new(403, 50_001, "Missing Access");
    pub(super) const NOT_OUR_MESSAGE: Self =
        Self::new(403, 50_005, "Cannot edit a message authored by another user");
    pub(super) const DMS_CLOSED: Self = Self::new(403, 50_007, "Cannot send messages to this user");
    pub(super) const MISSING_PERMISSIONS: Self = Self::new(403, 50_013, "Missing Permissions");
    pub(super) const WRONG_CHANNEL_TYPE: Self =
        Self::new(400, 50_024, "Cannot execute action on this channel type");
    pub(super) const INVALID_WEBHOOK_TOKEN: Self = Self::new(401, 50_027, "Invalid Webhook Token");
    pub(super) const INVALID_FORM_BODY: Self = Self::new(400, 50_035, "Invalid Form Body");
    pub(super) const THREAD_ARCHIVED: Self = Self::new(400, 50_083, "Thread is archived");
    pub(super) const THREAD_EXISTS: Self =
        Self::new(400, 160_004, "A thread has already been created");
    pub(super) const THREAD_LOCKED: Self = Self::new(403, 160_005, "Thread is locked");

    pub(super) fn too_many_old_edits(wait: SignedDuration) -> Self {
        let message = "Maximum number of edits to messages older than 1 hour reached";
        Self { retry_after: Some(wait), ..Self::new(429, 30_046, message) }
    }

    const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self { status, code, message, retry_after: None }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.status).unwrap_or(StatusCode::BAD_REQUEST);
        let mut body = json!({ "code": self.code, "message": self.message });
        if let Some(wait) = self.retry_after {
            (body["retry_after"], body["global"]) = (wait.as_secs_f64().into(), false.into());
        }
        (status, Json(body)).into_response()
    }
}
