//! `/odds` and `/stats`: what fair dice would do, and what a server's dice did.

mod chart;
mod report;
mod stats;

use self::chart::Chart;
pub use self::report::OddsReport;
use crate::dice;
use crate::features::{macros, sheet};
use crate::games;
use crate::platform::discord::component::Button;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{
    ButtonKind, Command, Context, Feature, Handled, Opt, Reply, Required, refusal,
};

const DICE: Required<String> = Opt::text("dice").required();
const PUBLIC: Opt<bool> = Opt::switch("public");

/// The roll that was probably meant, and whether its odds are public. Only its asker sees it.
const OFFER: ButtonKind<(String, bool)> = ButtonKind::new("odds");

pub fn feature() -> Feature {
    Feature::new("dice").paints::<Chart>().button(OFFER, show).commands([
        Command::slash("odds", odds).option(DICE).option(PUBLIC),
        Command::slash("stats", stats::run).option(stats::DIE).option(stats::EVERYONE),
    ])
}

async fn odds(context: &Context) -> Handled {
    let (text, is_public) = (context.required(DICE)?, context.option(PUBLIC).unwrap_or(false));
    match sheet::request_named(context, &text).await? {
        Some(request) => report(context, &request, is_public),
        None => show(context, (macros::expand(context, text).await?, is_public)).await,
    }
}

async fn show(context: &Context, (text, is_public): (String, bool)) -> Handled {
    let request = games::parse(&text).map_err(|error| {
        let offers = error
            .offers
            .iter()
            .filter(|it| !it.contains(';'))
            .filter_map(|it| button(it, is_public));
        refusal(Message::text(dice::text::error(&error, context.language)).buttons(offers))
    })?;
    report(context, &request, is_public)
}

fn report(context: &Context, request: &dice::Request, is_public: bool) -> Handled {
    let own_language = context.language;
    if request.parts.len() > 1 {
        return Err(refusal(t!(own_language, "odds-one-roll")));
    }
    let language = if is_public { context.public_language() } else { own_language };
    context.leave_async_threads()?;
    let invalid = |error| refusal(dice::text::error(&error, own_language));
    let message = OddsReport::new(request, language).map_err(invalid)?.message(request);
    Ok(match is_public {
        true => Reply::public(message),
        false => Reply::private(
            message.buttons(request.typed.offers().filter_map(|it| button(it, false))),
        ),
    })
}

fn button(offer: &str, is_public: bool) -> Option<Button> {
    Some(Button::new(OFFER.id_if_it_fits((offer.into(), is_public))?, offer))
}
