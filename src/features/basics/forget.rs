//! `/forget`: deletes all that is stored about the caller, after a confirmation, or sends a copy.

use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::message::{Message, Showing};
use crate::platform::i18n::t;
use crate::platform::render::TextFile;
use crate::service::dispatch::{ButtonKind, Context, Handled, Reply, refusal};

/// It names no user: whoever presses it is the one who is forgotten.
pub(super) const CONFIRM: ButtonKind<(bool,)> = ButtonKind::new("forget");

pub(super) const COPY: ButtonKind<()> = ButtonKind::new("forget-copy");

/// What Discord lets an app upload.
const LARGEST_FILE: usize = 10 * 1024 * 1024;

pub(super) const COPY_OF_DATA: TextFile =
    TextFile { kind: "user-data", name: "tablekeep-my-data.json" };

pub(super) async fn ask(context: &Context) -> Handled {
    let language = context.language;
    Ok(Reply::private(Message::text(t!(language, "forget-question")).buttons([
        Button::new(CONFIRM.id((true,)), t!(language, "forget-confirm")).style(Style::Danger),
        Button::new(CONFIRM.id((false,)), t!(language, "forget-cancel")),
        Button::new(COPY.id(()), t!(language, "forget-copy")),
    ])))
}

/// In a message of its own, so that the question stays open.
pub(super) async fn send_copy(context: &Context, (): ()) -> Handled {
    context.allow_file()?;
    let (language, json) =
        (context.language, context.user_data.copy(&context.work, context.user).await?);
    if json.len() > LARGEST_FILE {
        return Err(refusal(t!(language, "forget-copy-too-large")));
    }
    let file = COPY_OF_DATA.holding(json, t!(language, "forget-copy-file"));
    let message = Message::text(t!(language, "forget-copy-sent")).picture(file);
    Ok(Reply::deferred(Showing::Private, message))
}

pub(super) async fn confirm(context: &Context, (is_sure,): (bool,)) -> Handled {
    if !is_sure {
        return Ok(Reply::update(t!(context.language, "forget-cancelled")));
    }
    context.user_data.forget(&context.work, context.user).await?;
    Ok(Reply::update_anonymously(t!(context.language, "forget-done")))
}
