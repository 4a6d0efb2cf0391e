//! `/sheet show`: the private panel from which a roll takes one tap.

use std::sync::Arc;

use super::{own, skill, track};
use crate::dice::Macros;
use crate::features::macros;
use crate::features::roll::Visibility;
use crate::features::sheet::buttons::Packed;
use crate::features::sheet::text::import::News;
use crate::features::sheet::text::panel::{Panel, Pick, adjustment_for};
use crate::features::sheet::{Roller, hook, text};
use crate::games::rolling::Adjustment;
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::state::State;
use crate::platform::discord::message::Message;
use crate::service::dispatch::{Context, Failure, Handled, Reply};

pub async fn show(context: &Context) -> Handled {
    Ok(Reply::private(panel(context).await?))
}

/// For the caller's character here and their macros. Only they should see it.
pub async fn panel(context: &Context) -> Result<Message, Failure> {
    let character = async { Ok(Roller::load(context, None).await?.map(|it| it.character)) };
    let (character, macros) = tokio::try_join!(character, macros::all(context))?;
    Ok(Panel::of(character.as_ref(), &macros, context.language).message(""))
}

/// For a hero that the caller plays. Someone else's comes without the owner's tools.
pub fn panel_of<'p>(context: &Context, roller: &'p Roller, macros: &'p Macros) -> Panel<'p> {
    Panel {
        is_own: roller.is_own(context),
        ..Panel::of(Some(&roller.character), macros, context.language)
    }
}

/// What a panel needs beside its character.
pub struct Surroundings {
    situation: Option<Arc<dyn hook::Situation>>,
    macros: Macros,
}

impl Surroundings {
    /// They are read in the round trip of `character`, and see what that has saved.
    pub async fn with<E>(
        context: &Context,
        character: impl Future<Output = Result<Character, E>>,
    ) -> Result<(Character, Self), Failure>
    where
        Failure: From<E>,
    {
        let character = async { Ok::<_, Failure>(character.await?) };
        let (character, situation, macros) =
            tokio::try_join!(biased; character, hook::here(context), macros::all(context))?;
        Ok((character, Self { situation, macros }))
    }
}

/// The panel of a character that was just saved or chosen, with news above it. It takes on the counters and
/// conditions that were `written`, and the news says how it differs from what it was `before`.
pub fn below(
    context: &Context,
    news: impl Into<News>,
    (before, character): (Option<&Character>, Character),
    (written, Surroundings { situation, macros }): (State, Surroundings),
) -> Message {
    let News { text: mut news, details, has_draft } = news.into();
    let before = before.map(|it| Roller::new(it.clone(), situation.clone()).character.sheet);
    let mut roller = Roller::new(character, situation);
    let mut changed = roller.character.sheet.clone();
    changed.adopt(written);
    roller.keep(context, changed, context.language);
    let changes = before.map(|it| roller.character.sheet.changes_since(&it, context.language));
    if let Some(changes) = changes.filter(|it| !it.is_empty()) {
        let (first, rest) = news.split_once('\n').unwrap_or((&news, ""));
        news = format!("{first}\n{}\n{rest}", text::state::parts(&changes)).trim_end().into();
    }
    let panel =
        Panel { has_draft, ..Panel::of(Some(&roller.character), &macros, context.language) };
    details.into_iter().fold(panel.message(&news), Message::embed)
}

pub async fn browse(
    context: &Context,
    (id, Packed(adjustment, _)): (CharacterId, Packed),
) -> Handled {
    match context.picked()? {
        Pick::Page(page) => redraw(context, id, adjustment, page).await,
        Pick::Roll(name) => {
            let packed = |character: Option<&Character>| {
                Packed(adjustment_for(character, &name, adjustment), Visibility::Public)
            };
            skill::roll_by_name(context, id, &name, packed).await
        }
    }
}

pub async fn modify(context: &Context, (id, page): (CharacterId, usize)) -> Handled {
    redraw(context, id, context.picked::<Packed>()?.0, page).await
}

pub async fn back(context: &Context, (id,): (CharacterId,)) -> Handled {
    redraw(context, id, Adjustment::default(), 0).await
}

pub async fn more(context: &Context, (id,): (CharacterId,)) -> Handled {
    Ok(Reply::private(text::panel::more(&own(context, id).await?, context.language)))
}

async fn redraw(
    context: &Context,
    id: CharacterId,
    adjustment: Adjustment,
    page: usize,
) -> Handled {
    let roller = async { Ok(if id == 0 { None } else { Some(track::own(context, id).await?) }) };
    let (roller, macros) = tokio::try_join!(roller, macros::all(context))?;
    let panel = match &roller {
        Some(roller) => panel_of(context, roller, &macros),
        None => Panel::of(None, &macros, context.language),
    };
    Ok(Reply::update(Panel { adjustment, page, ..panel }.message("")))
}
