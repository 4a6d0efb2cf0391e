//! `/skill`, and the buttons that roll by name.

use std::ops::RangeInclusive;

use crate::features::macros;
use crate::features::roll::{self, Visibility};
use crate::features::sheet::buttons::{Again, Packed};
use crate::features::sheet::roller::{Cause, RollOptions, Roller};
use crate::features::sheet::{store, text};
use crate::games::rolling::asked::Asked;
use crate::games::rolling::{Adjustment, Boost, RollOption};
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::names;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::value::plus;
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
    let roller = Roller::load(context, None).await?.ok_or_else(|| text::no_character(context))?;
    let (typed, values) = (context.required(NAME)?, &roller.character.sheet.values);
    // Discord sends a suggestion's label if the option was touched after the pick.
    let labelled = values.rolls.iter().find(|roll| label(roll) == typed);
    let Asked { name, adjustment, label } =
        Asked::read(labelled.map_or(&typed, |roll| &roll.name), values);
    let adjustment = Adjustment {
        modifier: adjustment.modifier + context.option(MODIFIER).unwrap_or(0),
        difficulty: context.option(DIFFICULTY).or(adjustment.difficulty),
        boosts: adjustment.boosts.iter().chain(context.option(BOOST)).collect(),
    };
    let options = RollOptions {
        adjustment,
        visibility: Visibility::of(context),
        remark: label,
        ..RollOptions::default()
    };
    let mut found = values.matching(&name);
    if let [roll] = found[..] {
        return roller.roll(context, roll, options).await;
    } else if found.is_empty() {
        found = names::search(&name, roller.character.recent_first(), |roll| &roll.name);
    }
    let names = Vec::from_iter(found.iter().map(|roll| roll.name.clone()));
    Err(refusal(text::roll::which(
        Some(&roller.character),
        &name,
        &names,
        Packed(adjustment, options.visibility),
        context.language,
    )))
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
    Ok(rolls.iter().map(suggestion).collect())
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
    let (roller, macros) = tokio::try_join!(Roller::load(context, Some(id)), macros::all(context))?;
    let packed = how(roller.as_ref().map(|it| &it.character));
    let is_a_roll =
        roller.as_ref().is_some_and(|it| it.character.sheet.values.roll(name).is_some());
    if name.starts_with('$') && !is_a_roll {
        let Packed(Adjustment { modifier, difficulty, .. }, visibility) = packed;
        let against = difficulty.map(|it| format!(" >= {it}")).unwrap_or_default();
        let typed = plus(name, modifier) + &against;
        return roll::with_macros(context, &typed, &macros, visibility, true).await;
    }
    let roller = roller.ok_or_else(|| text::gone(context))?;
    let Packed(adjustment, visibility) = packed;
    let options =
        RollOptions { adjustment, visibility, cause: Cause::Button, ..Default::default() };
    roller.roll(context, called(context, &roller, name)?, options).await
}

pub async fn again(
    context: &Context,
    (Again { plus_is_harder, packed }, name): (Again, String),
) -> Handled {
    let roller = Roller::load(context, None).await?.ok_or_else(|| text::no_character(context))?;
    let (roll, Packed(mut adjustment, visibility)) = (called(context, &roller, &name)?, packed);
    if plus_is_harder.is_some_and(|it| it != roller.character.sheet.game.plus_is_harder_on(roll)) {
        // What was harder for the first roller is harder for this one.
        adjustment.modifier *= -1;
    }
    let options =
        RollOptions { adjustment, visibility, cause: Cause::RollAgain, ..Default::default() };
    roller.roll(context, roll, options).await
}

/// Only the whole name counts here, since nobody is there to see what a start was taken for.
pub(super) fn called<'r>(
    context: &Context,
    roller: &'r Roller,
    name: &str,
) -> Result<&'r SheetRoll, Failure> {
    match names::called(name, &roller.character.sheet.values.rolls, |roll| &roll.name)[..] {
        [roll] => Ok(roll),
        _ => Err(refusal(text::roll::unknown(&roller.character, name, context.language))),
    }
}

fn label(roll: &SheetRoll) -> String {
    [&*roll.name, VALUE_SIGN, &roll.dice].concat()
}
