//! Turns a handler's reply into the response that Discord gets, and what the outbox sends after it.

use std::sync::atomic::Ordering;

use super::button_id;
use super::context::Context;
use super::receipt::{self, Receipt};
use super::reply::{Form, Reply};
use crate::platform::discord::component::CustomId;
use crate::platform::discord::message::{Message, Showing};
use crate::platform::discord::modal::Modal;
use crate::platform::discord::response;
use crate::platform::i18n::t;
use crate::service::outbox::{self, Outgoing};

/// Queues the receipt of the reply, and whatever the outbox must do once Discord has that.
pub(super) async fn store_receipt(context: &Context, reply: Reply) -> anyhow::Result<Receipt> {
    let showing = reply.showing();
    let is_private = showing == Some(Showing::Private)
        || (showing == Some(Showing::Edit) && context.is_pressed_in_private);
    let Reply(form) = if is_private { reply.map(Message::with_names_resolved) } else { reply };
    let owner = if let Form::Anonymous(_) = form { receipt::NOBODY } else { context.user };
    // What a modal leads to is a reply to the message that opened it.
    let is_quoting = showing == Some(Showing::Public) || matches!(form, Form::Modal(_));
    let receipt = match context.is_from_menu {
        true => resetting_the_menu(context, form).await?,
        false => plain(context, form).await?,
    };
    if let Some(quoted) =
        context.pressed_message.filter(|_| is_quoting && !context.is_pressed_in_private)
    {
        outbox::note_reply(context.tx(), context.place.channel, quoted);
    }
    receipt.store(&context.work, context.id, owner);
    Ok(receipt)
}

/// A menu keeps its selection until its message is updated, and sends nothing when that entry is
/// picked again. So the response is always an update, and a new message follows it.
async fn resetting_the_menu(context: &Context, form: Form) -> anyhow::Result<Receipt> {
    let sequel = match form {
        Form::Nothing => return Ok(Receipt::redraw()),
        Form::Deferred(Showing::Edit, message) => finishing(context, message),
        Form::Now(showing, message)
        | Form::Deferred(showing, message)
        | Form::WithFile(showing, message)
            if showing != Showing::Edit =>
        {
            let is_private = showing == Showing::Private;
            Outgoing::following_up(context.user, context.token.clone(), message, is_private)
        }
        other => return plain(context, other).await,
    };
    Ok(Receipt::redraw().followed_by(sequel.hold(&context.work).await?))
}

async fn plain(context: &Context, form: Form) -> anyhow::Result<Receipt> {
    let (work, language) = (&context.work, context.language);
    Ok(match form {
        Form::Now(showing, message) if context.is_deferred.load(Ordering::Relaxed) => {
            finishing(context, message).send(work);
            Receipt::deferral(showing)
        }
        Form::Nothing => Receipt::deferral(Showing::Edit),
        Form::Anonymous(message) => Receipt::of(Showing::Edit, &message, language),
        Form::Now(showing, message) => {
            Receipt::of(showing, &message, language).or_later(showing, message)
        }
        Form::Modal(modal) => {
            Receipt { response: response::modal(&with_own_id(context, modal)), callback: None }
        }
        Form::Deferred(showing, message) => {
            Receipt::deferral(showing).followed_by(finishing(context, message).hold(work).await?)
        }
        Form::WithFile(showing, message) => {
            let words = message.without_pictures(&t!(language, "dispatch-file-follows"));
            Receipt::of(showing, &words, language)
                .followed_by(finishing(context, message).hold(work).await?)
        }
        Form::WithThread { message, name, tag } => {
            let thread =
                Outgoing::opening_thread(context.place.channel, context.token.clone(), name);
            let held = thread.tagged(tag).hold(work).await?;
            Receipt::of(Showing::Public, &message, language).followed_by(held)
        }
    })
}

fn finishing(context: &Context, message: Message) -> Outgoing {
    Outgoing::finishing(context.user, context.token.clone(), message)
}

/// A phone that knows a modal's id can show what that modal held when it was first opened.
fn with_own_id(context: &Context, modal: Modal) -> Modal {
    modal.renamed(|id| {
        CustomId::new(button_id::of_opening(id, context.id.0, context.is_from_menu)).unwrap_or_else(
            || {
                tracing::error!("the id of a modal leaves no room for its opening");
                CustomId::unknown()
            },
        )
    })
}
