//! `/skill`, and the buttons that roll by name.

use std::ops::RangeInclusive;

use super::named;
use crate::dice::Macros;
use crate::features::macros;
use crate::features::roll::{self, Visibility};
use crate::features::sheet::buttons::{Again, LABEL_SIGN, Packed};
use crate::features::sheet::roller::{Cause, RollOptions, Roller};
use crate::features::sheet::{store, text};
use crate::games::rolling::asked::Asked;
use crate::games::rolling::look_up::{Meaning, look_up};
use crate::games::rolling::{Adjustment, Boost, RollOption};
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::names;
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::limits;
use crate::service::dispatch::{Context, Failure, Handled, Opt, Required, Suggestion, refusal};

const NUMBERS: RangeInclusive<i64> = -999..=999;
/// What stands between a name and its value in a suggestion.
const VALUE_SIGN: &str = " · ";

pub const NAME: Required<String> = Opt::suggested("name").required();
pub const MODIFIER: Opt<i32> = Opt::integer("modifier", NUMBERS);
pub const DIFFICULTY: Opt<i32> = Opt::integer("difficulty", NUMBERS);
pub const BOOST: Opt<Boost> =
    Opt::one_of("boost", || RollOption::all().map(RollOption::to_string).collect());

/// The name may carry adjustments as in `/roll`, to which the options add.
pub async fn run(context: &Context) -> Handled {
    let roller =
        Roller::load_to_roll(context, None).await?.ok_or_else(|| text::no_character(context))?;
    let (typed, values) = (context.required(NAME)?, &roller.character.sheet.values);
    // Discord sends a suggestion's label if the option was touched after the pick.
    let labelled = values.rolls.iter().find(|roll| label(roll) == typed);
    let typed = labelled.map_or(&typed, |roll| &roll.name);
    let with_options = |asked: Asked| {
        let adjustment = Adjustment {
            modifier: asked.adjustment.modifier + context.option(MODIFIER).unwrap_or(0),
            difficulty: context.option(DIFFICULTY).or(asked.adjustment.difficulty),
            boosts: asked.adjustment.boosts.iter().chain(context.option(BOOST)).collect(),
            ..asked.adjustment
        };
        Asked { adjustment, ..asked }
    };
    let (character, visibility) = (&roller.character, Visibility::of(context));
    match look_up(typed, Some(&character.sheet), &Macros::new()) {
        Meaning::Roll(roll, asked) => {
            let options = named::options(&roller, &roll, with_options(asked));
            roller.roll(context, &roll, RollOptions { visibility, ..options }).await
        }
        Meaning::Choice(asked, rolls, _) => Err(refusal(text::roll::which(
            Some(character),
            &with_options(asked),
            (&rolls, &[]),
            visibility,
            context.language,
        ))),
        Meaning::Dice | Meaning::Macros(_) => {
            Err(refusal(text::roll::unknown(&character.sheet, typed, context.language)))
        }
        meaning => Err(named::not_rolled(context, &meaning, Some(&roller))),
    }
}

/// Adjustments that were typed after a name stay with each suggestion.
pub async fn suggest(context: &Context, typed: String) -> Result<Vec<Suggestion>, Failure> {
    let Some(character) = store::character(context, None).await? else { return Ok(Vec::new()) };
    let name = Asked::read(&typed, &character.sheet.values).name;
    let (name, rest) = typed.trim().strip_prefix(&name).map_or((&*typed, ""), |rest| (&name, rest));
    let rolls = names::search(name, character.recent_first(), |roll| &roll.name);
    let suggestion = |roll: &&SheetRoll| {
        let value = [&roll.name, rest].concat();
        Suggestion { label: if rest.is_empty() { label(roll) } else { value.clone() }, value }
    };
    Ok(rolls.iter().take(limits::SUGGESTIONS).map(suggestion).collect())
}

pub async fn press(
    context: &Context,
    (id, packed, name): (CharacterId, Packed, String),
) -> Handled {
    roll_by_name(context, id, &name, |_| packed).await
}

/// A character's roll or a `$macro`. `how` may depend on the character.
pub async fn roll_by_name(
    context: &Context,
    id: CharacterId,
    name: &str,
    how: impl FnOnce(Option<&Character>) -> Packed,
) -> Handled {
    let (roller, macros) =
        tokio::try_join!(Roller::load_to_roll(context, Some(id)), macros::all(context))?;
    let packed = how(roller.as_ref().map(|it| &it.character));
    let is_a_roll =
        |name| roller.as_ref().is_some_and(|it| it.character.sheet.values.roll(name).is_some());
    let (name, label) =
        name.split_once(LABEL_SIGN).filter(|_| !is_a_roll(name)).unwrap_or((name, ""));
    let Packed(adjustment, visibility) = packed;
    if name.starts_with('$') && !is_a_roll(name) {
        let typed = [&adjustment.after_name(name), LABEL_SIGN, label].concat();
        let typed = typed.trim_end_matches(LABEL_SIGN);
        return roll::with_macros(context, typed, &macros, visibility, true).await;
    }
    let roller = roller.ok_or_else(|| text::gone(context))?;
    let (remark, cause) = (label.into(), Cause::Button);
    let options = RollOptions { adjustment, visibility, remark, cause, ..Default::default() };
    roller.roll(context, &called(context, &roller, name)?, options).await
}

pub async fn again(
    context: &Context,
    (Again { plus_is_harder, packed, owner }, name): (Again, String),
) -> Handled {
    let roller =
        Roller::load_to_roll(context, None).await?.ok_or_else(|| text::no_character(context))?;
    let (roll, Packed(mut adjustment, visibility)) = (&called(context, &roller, &name)?, packed);
    if owner != Some(context.user) {
        adjustment =
            Adjustment { difficulty: adjustment.difficulty, ..Adjustment::by(adjustment.modifier) };
    }
    if plus_is_harder.is_some_and(|it| it != roller.character.sheet.game.plus_is_harder_on(roll)) {
        // What was harder for the first roller is harder for this one.
        adjustment.modifier *= -1;
    }
    let options =
        RollOptions { adjustment, visibility, cause: Cause::RollAgain, ..Default::default() };
    roller.roll(context, roll, options).await
}

/// Only the whole name counts here, since nobody is there to see what a start was taken for.
pub(super) fn called(context: &Context, roller: &Roller, name: &str) -> Result<SheetRoll, Failure> {
    let sheet = &roller.character.sheet;
    match <[_; 1]>::try_from(sheet.rolls_called(name)) {
        Ok([roll]) => Ok(roll),
        Err(_) => Err(refusal(text::roll::unknown(sheet, name, context.language))),
    }
}

fn label(roll: &SheetRoll) -> String {
    [&*roll.name, VALUE_SIGN, &roll.dice].concat()
}
