//! Names in `/roll` and `/odds`.

use crate::dice::{self, Macros};
use crate::features::macros;
use crate::features::roll::{self, Visibility};
use crate::features::sheet::roller::{RollOptions, Roller};
use crate::features::sheet::text;
use crate::games;
use crate::games::rolling::asked::Asked;
use crate::games::rolling::look_up::{Meaning, look_up, may_hold_a_name};
use crate::games::sheet::roll::SheetRoll;
use crate::service::dispatch::{Context, Failure, Reply, refusal};

/// `None` if the text names nothing.
pub async fn roll(context: &Context, text: &str) -> Result<Option<Reply>, Failure> {
    let (visibility, label) = (Visibility::of(context), roll::label(context));
    let labelled = |asked: Asked| {
        if label.is_empty() { asked } else { Asked { label: label.clone(), ..asked } }
    };
    Ok(Some(match read(context, text, Roller::load_to_roll(context, None)).await? {
        (Meaning::Dice, ..) => return Ok(None),
        (Meaning::Roll(roll, asked), Some(roller), _) => {
            let (options, kind) =
                (options(&roller, &roll, labelled(asked)), context.option(roll::KIND));
            roller.roll(context, &roll, RollOptions { visibility, kind, ..options }).await?
        }
        (Meaning::Macros(typed), _, macros) => {
            roll::with_macros(context, &typed, &macros, visibility, false).await?
        }
        (Meaning::Choice(asked, rolls, macros), roller, _) => {
            let (character, asked) = (roller.as_ref().map(|it| &it.character), labelled(asked));
            let which = text::roll::which(
                character,
                &asked,
                (&rolls, &macros),
                visibility,
                context.language,
            );
            return Err(refusal(which));
        }
        (meaning, roller, _) => return Err(not_rolled(context, &meaning, roller.as_ref())),
    }))
}

/// The dice that a text names, for a caller that does not roll them. `None` if it names nothing.
pub async fn request_named(
    context: &Context,
    text: &str,
) -> Result<Option<dice::Request>, Failure> {
    Ok(Some(match read(context, text, Roller::load(context, None)).await? {
        (Meaning::Dice, ..) => return Ok(None),
        (Meaning::Roll(roll, asked), Some(roller), _) => {
            roller.request(context, &roll, &options(&roller, &roll, asked))?
        }
        (Meaning::Macros(typed), _, macros) => {
            let dice = macros::expand_among(context, &typed, &macros)?;
            games::parse(&dice)
                .map_err(|error| refusal(dice::text::error(&error, context.language)))?
        }
        (meaning, roller, _) => return Err(not_rolled(context, &meaning, roller.as_ref())),
    }))
}

pub(super) fn options(roller: &Roller, roll: &SheetRoll, asked: Asked) -> RollOptions {
    let adjustment = asked.adjustment_for(roll, roller.character.sheet.game);
    RollOptions { adjustment, remark: asked.label, ..RollOptions::default() }
}

pub(super) fn not_rolled(context: &Context, meaning: &Meaning, roller: Option<&Roller>) -> Failure {
    refusal(text::roll::not_rolled(meaning, roller.map(|it| &it.character.sheet), context.language))
}

async fn read(
    context: &Context,
    text: &str,
    roller: impl Future<Output = Result<Option<Roller>, Failure>>,
) -> Result<(Meaning, Option<Roller>, Macros), Failure> {
    if !may_hold_a_name(text) {
        return Ok((Meaning::Dice, None, Macros::new()));
    }
    let (roller, macros) = tokio::try_join!(roller, macros::all(context))?;
    Ok((look_up(text, roller.as_ref().map(|it| &it.character.sheet), &macros), roller, macros))
}
