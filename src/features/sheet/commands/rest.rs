//! **Rest**: the game's kinds of rest, and a fresh start.

use super::track::{audience, own, update};
use crate::dice;
use crate::features::roll;
use crate::features::sheet::buttons::FRESH_START;
use crate::features::sheet::{roller, text};
use crate::games::rolling::follow_up::FollowUp;
use crate::games::sheet::character::CharacterId;
use crate::games::state::Change;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Handled, Reply, refusal};

pub async fn open(context: &Context, (id,): (CharacterId,)) -> Handled {
    Ok(Reply::update(text::state::rests(
        &own(context, id).await?.character,
        "",
        Vec::new(),
        context.language,
    )))
}

pub async fn take(context: &Context, (id, kind): (CharacterId, String)) -> Handled {
    let mut roller = own(context, id).await?;
    let (mut changed, (visibility, language)) =
        (roller.character.sheet.clone(), audience(context, &roller));
    let (title, shown_roll, remark) = match changed.game.state.rests.iter().find(|it| it.id == kind)
    {
        Some(rest) => {
            let dice = (rest.dice)(&changed)
                .map_err(|error| refusal(text::state::no_rest(error, context.language)))?;
            let request =
                (!dice.is_empty()).then(|| dice::parse_strictly(&dice.join("; "))).transpose();
            let request =
                request.map_err(|error| refusal(dice::text::error(&error, context.language)))?;
            let resolved = match &request {
                Some(request) => {
                    Some(roll::resolve_fairly(context, request, visibility, &[]).await?)
                }
                None => None,
            };
            let remark = changed.rest(rest, resolved.as_ref().map_or(&[], |it| &it.outcome.rolls));
            (
                (rest.label)(language),
                resolved.map(|it| roll::words(&it, language)),
                remark.map(|it| it(language)),
            )
        }
        None if kind == FRESH_START => {
            changed.start_afresh();
            (t!(language, "state-fresh-start"), None, None)
        }
        None => return Err(refusal(t!(context.language, "state-no-such-rest"))),
    };
    let change = Change::between(&roller.character.sheet.state, &changed.state);
    let changes = roller.keep(context, changed, language);
    let changes = text::state::changed(&roller.character.sheet, &changes, language);
    let news = Vec::from_iter(
        [format!("🛏️ {title}")].into_iter().chain(shown_roll).chain([changes]).chain(remark),
    )
    .join("\n");
    let undo = Vec::from_iter((!change.is_empty()).then_some(FollowUp::Undo(change)));
    let undo = roller::offer(context, id, &undo, visibility);
    Ok(update(
        context,
        &roller,
        &news,
        text::state::rests(&roller.character, &news, undo, context.language),
    ))
}
