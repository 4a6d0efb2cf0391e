//! `/sheet show`: the private panel from which a roll takes one tap.

use super::{own, skill};
use crate::features::macros;
use crate::features::roll::Visibility;
use crate::features::sheet::buttons::Packed;
use crate::features::sheet::store;
use crate::features::sheet::text::panel::{Panel, Pick, modifier_for};
use crate::games::rolling::Adjustment;
use crate::games::sheet::character::{Character, CharacterId};
use crate::platform::discord::message::Message;
use crate::service::dispatch::{Context, Failure, Handled, Reply};

pub async fn show(context: &Context) -> Handled {
    Ok(Reply::private(panel(context).await?))
}

/// For the caller's character here and their macros. Only they should see it.
pub async fn panel(context: &Context) -> Result<Message, Failure> {
    let character = async { Ok(store::character(context, None).await?) };
    let (character, macros) = tokio::try_join!(character, macros::all(context))?;
    Ok(Panel::of(character.as_ref(), &macros, context.language).message(""))
}

/// The character's panel, with news above it.
pub async fn below(
    context: &Context,
    news: String,
    character: &Character,
) -> Result<Message, Failure> {
    Ok(Panel::of(Some(character), &macros::all(context).await?, context.language).message(&news))
}

pub async fn browse(context: &Context, (id, modifier): (CharacterId, i8)) -> Handled {
    match context.picked()? {
        Pick::Page(page) => redraw(context, id, modifier, page).await,
        Pick::Roll(name) => {
            let packed = |character: Option<&Character>| {
                Packed(Adjustment::by(modifier_for(character, &name, modifier)), Visibility::Public)
            };
            skill::roll_by_name(context, id, &name, packed).await
        }
    }
}

pub async fn modify(context: &Context, (id, page): (CharacterId, usize)) -> Handled {
    redraw(context, id, context.picked()?, page).await
}

async fn redraw(context: &Context, id: CharacterId, modifier: i8, page: usize) -> Handled {
    let character = async { Ok(if id == 0 { None } else { Some(own(context, id).await?) }) };
    let (character, macros) = tokio::try_join!(character, macros::all(context))?;
    let panel =
        Panel { modifier, page, ..Panel::of(character.as_ref(), &macros, context.language) };
    Ok(Reply::update(panel.message("")))
}
