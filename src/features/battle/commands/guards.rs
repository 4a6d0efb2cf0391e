//! Who may do what, and what the app needs to be allowed itself. Discord checks none of it on buttons.

use crate::features::battle::text::refusals;
use crate::platform::discord::permissions::Permissions;
use crate::platform::i18n::t;
use crate::service::dispatch::{Failure, Request, refusal};

pub fn is_moderator(request: &Request) -> bool {
    request.permissions.any_of(
        Permissions::MANAGE_SERVER
            | Permissions::MANAGE_CHANNELS
            | Permissions::MANAGE_MESSAGES
            | Permissions::MODERATE_MEMBERS,
    )
}

pub fn is_admin(request: &Request) -> bool {
    request.permissions.any_of(Permissions::MANAGE_SERVER)
}

/// Adds to a reason where there is room for another battle, naming only a way that works from here.
pub fn with_other_place(request: &Request, reason: String) -> String {
    let advice = match app_can_host_thread(request) {
        Ok(()) => t!(request.language, "battle-advice-thread"),
        Err(_) => t!(request.language, "battle-advice-channel"),
    };
    format!("{reason} {advice}")
}

/// The app can post boards where the request was made.
pub fn app_can_post(request: &Request) -> Result<(), Failure> {
    if let Some(advice) = request.connect_advice(request.language) {
        return Err(refusal(advice));
    }
    let send = if request.place.is_thread() {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    app_may(request, send)
}

/// The app can start a thread from a message, and post boards there.
pub fn app_can_host_thread(request: &Request) -> Result<(), Failure> {
    if !request.place.can_have_threads() {
        return Err(refusal(t!(request.language, "battle-no-thread-here")));
    }
    let start = Permissions::CREATE_PUBLIC_THREADS | Permissions::READ_MESSAGE_HISTORY;
    app_may(request, start | Permissions::SEND_MESSAGES_IN_THREADS)
}

fn app_may(request: &Request, send: Permissions) -> Result<(), Failure> {
    let needed =
        send | Permissions::VIEW_CHANNEL | Permissions::EMBED_LINKS | Permissions::ATTACH_FILES;
    let missing = refusals::missing_permissions(request.language, request.app_permissions, needed);
    missing.map_or(Ok(()), |reason| Err(refusal(reason)))
}
