//! Rolls that are given as text: typed into a command, found in a message, or kept in a button.

use futures_util::future::BoxFuture;

use super::offers;
use super::options::{DICE, Visibility};
use super::present::Heading;
use super::present::present_with;
use super::resolve::{Plan, resolve};
use super::roll_text::{AGAIN, RollText};
use super::store;
use crate::dice;
use crate::features::macros;
use crate::games;
use crate::platform::discord::component::CustomId;
use crate::platform::discord::id::{InteractionId, UserId};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply, refusal};

/// For a roll that does not fit into an id: the interaction under which it is stored.
pub(super) const AGAIN_LONG: ButtonKind<(InteractionId,)> = ButtonKind::new("roll-long");

/// Rolls a text with the request's `label`, `kind` and `visibility` options. The button keeps it
/// with its macros written out, since whoever presses it has other ones.
async fn roll(context: &Context, dice: String) -> Handled {
    let expanded = macros::expand(context, dice.clone()).await?;
    let text = RollText::of(context, expanded).named_after(&dice);
    roll_text(context, text, Visibility::of(context), Origin::Typed).await
}

/// A feature that knows rolls by name `provides` this. It answers a text that names one, or gives `None`.
#[derive(Clone)]
pub struct NamedRolls(pub for<'a> fn(&'a Context, &'a str) -> BoxFuture<'a, Answered>);

type Answered = Result<Option<Reply>, Failure>;

pub(super) async fn run(context: &Context) -> Handled {
    let dice = context.required(DICE)?;
    if let Some(NamedRolls(roll_named)) = context.provided()
        && let Some(reply) = roll_named(context, &dice).await?
    {
        return Ok(reply);
    }
    roll(context, dice).await
}

/// Rolls a text for a caller that has read the macros already.
pub async fn with_macros(
    context: &Context,
    typed: &str,
    macros: &dice::Macros,
    visibility: Visibility,
    was_pressed: bool,
) -> Handled {
    let text =
        RollText::of(context, macros::expand_among(context, typed, macros)?).named_after(typed);
    roll_text(context, text, visibility, if was_pressed { Origin::Offer } else { Origin::Typed })
        .await
}

pub(super) async fn run_macro(context: &Context) -> Handled {
    roll(context, format!("${}", macros::name(context, macros::NAME)?)).await
}

pub(super) async fn run_on_message(context: &Context) -> Handled {
    let (text, language) = (context.picked::<String>()?, context.language);
    let note = t!(language, "roll-none-in-message");
    // Advice on notation or macros would only puzzle someone who picked a sentence.
    let opening = text.split_whitespace().next().unwrap_or_default();
    let looks_like_a_roll = opening.contains(|it: char| it.is_ascii_digit() || it == '$');
    let dice = match macros::expand(context, text.clone()).await {
        Err(Failure::Refused(_)) if !looks_like_a_roll => return Err(refusal(note)),
        expanded => expanded?,
    };
    match games::parse(&dice) {
        Ok(request) if request.has_dice() => {}
        Err(error) if !error.offers.is_empty() => {}
        Err(error) if looks_like_a_roll => {
            return Err(refusal(format!("{note}\n\n{}", dice::text::error(&error, language))));
        }
        _ => return Err(refusal(note)),
    }
    let text = RollText::of(context, dice).named_after(&text);
    roll_text(context, text, Visibility::Public, Origin::Typed).await
}

pub(super) async fn again(context: &Context, fields: (String, String, String)) -> Handled {
    let ((dice, label, kind), id) = (fields.clone(), AGAIN.id(fields));
    roll_text(context, RollText { dice, label, kind }, Visibility::Public, Origin::Again(id)).await
}

pub(super) async fn again_long(context: &Context, (first,): (InteractionId,)) -> Handled {
    let text = store::long_roll(context.tx(), first).await?.ok_or_else(|| forgotten(context))?;
    roll_text(context, text, Visibility::Public, Origin::Again(AGAIN_LONG.id((first,)))).await
}

pub(super) async fn offer(
    context: &Context,
    (roller, visibility, dice, label, kind): (UserId, Visibility, String, String, String),
) -> Handled {
    offers::only_for(roller, context)?;
    roll_text(context, RollText { dice, label, kind }, visibility, Origin::Offer).await
}

pub(super) async fn offer_long(
    context: &Context,
    (roller, visibility, first, index): (UserId, Visibility, InteractionId, usize),
) -> Handled {
    offers::only_for(roller, context)?;
    let typed = store::long_roll(context.tx(), first).await?.ok_or_else(|| forgotten(context))?;
    let offer = offers::of(&typed.parse()).into_iter().nth(index);
    let text = RollText { dice: offer.ok_or_else(|| forgotten(context))?, ..typed };
    roll_text(context, text, visibility, Origin::Offer).await
}

fn forgotten(context: &Context) -> Failure {
    refusal(t!(context.language, "roll-forgotten"))
}

enum Origin {
    Typed,
    /// This **Roll again** button.
    Again(CustomId),
    Offer,
}

async fn roll_text(
    context: &Context,
    text: RollText,
    visibility: Visibility,
    origin: Origin,
) -> Handled {
    let read = text.parse();
    let offers = offers::buttons(context, &text, &offers::of(&read), visibility);
    let request = match read {
        Ok(request) => request,
        Err(error) => {
            let cause = Message::text(dice::text::error(&error, context.language));
            return match offers.is_empty() {
                true => Err(refusal(cause)),
                false => Ok(Reply::private(cause.buttons(offers))),
            };
        }
    };
    let (pressed, heading) = match origin {
        Origin::Typed => (None, Heading::None),
        Origin::Again(button) => (Some(button), Heading::RollsAgain),
        Origin::Offer => (None, Heading::Rolls),
    };
    let mut again = pressed.or_else(|| text.in_a_button());
    if again.is_none() && visibility == Visibility::Public {
        store::keep_long_roll(context, &text);
        again = Some(AGAIN_LONG.id((context.id,)));
    }
    let plan = Plan { request: &request, kind: request.kind, visibility };
    let resolved = resolve(context, plan, &mut context.work.chance()).await?;
    Ok(present_with(context, &resolved, again, heading, offers))
}
