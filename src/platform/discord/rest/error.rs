//! The ways in which a request to Discord fails. None of them holds a URL, which can hold a token.

use jiff::Timestamp;
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::Value;

use super::buckets::{after, header};

/// A 429 or 403 that says nothing comes from Discord's edge, which has blocked our whole address.
const UNEXPLAINED_WAIT_SECONDS: f64 = 60.0;

/// Discord's JSON error codes, as far as we react to them.
pub mod code {
    pub const UNKNOWN_CHANNEL: u64 = 10_003;
    pub const UNKNOWN_GUILD: u64 = 10_004;
    pub const UNKNOWN_MESSAGE: u64 = 10_008;
    pub const UNKNOWN_WEBHOOK: u64 = 10_015;
    pub const DAILY_COMMAND_LIMIT: u64 = 30_034;
    pub const ALREADY_ACKNOWLEDGED: u64 = 40_060;
    pub const MISSING_ACCESS: u64 = 50_001;
    pub const CANNOT_MESSAGE_USER: u64 = 50_007;
    pub const MISSING_PERMISSIONS: u64 = 50_013;
    pub const INVALID_WEBHOOK_TOKEN: u64 = 50_027;
    pub const INVALID_FORM_BODY: u64 = 50_035;
    pub const THREAD_ARCHIVED: u64 = 50_083;
    pub const NO_SHARED_SERVER: u64 = 50_278;
    pub const THREAD_EXISTS: u64 = 160_004;
    pub const THREAD_LOCKED: u64 = 160_005;
    /// By AutoMod, for a message or a title, or by the filter for harmful links.
    pub const BLOCKED: [u64; 3] = [200_000, 200_001, 240_000];
    pub const TOO_LARGE: [u64; 2] = [40_005, 50_045];
    pub const THROTTLED: [u64; 6] = [20_028, 20_029, 30_046, 40_003, 40_062, 130_000];
}

#[derive(Debug, thiserror::Error)]
pub enum RestError {
    /// Nothing was sent, since the route's allowance is known to be spent.
    #[error("Discord's rate limit is used up until {until}")]
    NotYet { until: Timestamp },
    #[error("Discord is limiting our requests until {until}")]
    RateLimited { until: Timestamp, is_global: bool },
    /// The request may or may not have been carried out.
    #[error("Discord is not answering: {0}")]
    Unavailable(String),
    #[error("Discord refused ({}, code {}): {}", .0.status, .0.code, .0.explanation)]
    Rejected(Rejection),
}

#[derive(Debug)]
pub struct Rejection {
    pub status: StatusCode,
    /// One of [`code`], or 0.
    pub code: u64,
    pub explanation: String,
}

impl RestError {
    pub fn code(&self) -> Option<u64> {
        match self {
            Self::Rejected(rejection) => Some(rejection.code),
            _ => None,
        }
    }

    pub(super) fn from_response(
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
        now: Timestamp,
    ) -> Self {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        let code = body["code"].as_u64().unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let in_header = header(headers, "retry-after").and_then(|it| it.parse().ok());
            let seconds = body["retry_after"].as_f64().or(in_header);
            // Only Discord itself can tell us that a limit is just the route's.
            let is_global = match (header(headers, "x-ratelimit-scope"), body["global"].as_bool()) {
                (Some(scope), _) => scope == "global",
                (None, Some(is_global)) => is_global,
                (None, None) => !headers.contains_key("x-ratelimit-bucket") && code == 0,
            };
            let until = after(now, seconds.unwrap_or(UNEXPLAINED_WAIT_SECONDS));
            return Self::RateLimited { until, is_global };
        }
        if status == StatusCode::FORBIDDEN && !body.is_object() {
            return Self::RateLimited {
                until: after(now, UNEXPLAINED_WAIT_SECONDS),
                is_global: true,
            };
        }
        // A refusal without JSON is a proxy's or the edge's, and says nothing about the request.
        let is_discords = body.is_object()
            || matches!(status, StatusCode::UNAUTHORIZED | StatusCode::PAYLOAD_TOO_LARGE);
        if !status.is_client_error() || !is_discords || code::THROTTLED.contains(&code) {
            return Self::Unavailable(status.to_string());
        }
        let mut explanation = body["message"].as_str().unwrap_or_default().to_owned();
        if let Some(details) = body.get("errors") {
            explanation = format!("{explanation} {details}");
        }
        Self::Rejected(Rejection { status, code, explanation })
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unavailable(format!("{:#}", anyhow::Error::new(error.without_url())))
    }
}
