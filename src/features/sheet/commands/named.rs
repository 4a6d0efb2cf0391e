//! Names in `/roll` and `/odds`: the character's rolls come first, and then macros.

use crate::dice::{self, Macros};
use crate::features::macros;
use crate::features::roll::{self, Visibility};
use crate::features::sheet::buttons::Packed;
use crate::features::sheet::roller::{RollOptions, Roller};
use crate::features::sheet::text;
use crate::games::rolling::asked::Asked;
use crate::games::sheet::Values;
use crate::games::sheet::names;
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::markdown::bold;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Reply, refusal};

enum Named {
    Roll(Box<Roller>, SheetRoll, RollOptions),
    /// The text with the macro's whole name and its `$`.
    Macro(String, Macros),
    /// The character that they are of, and the names.
    Several(Option<Box<Roller>>, Asked, Vec<String>),
}

/// `None` if the text names nothing.
pub async fn roll(context: &Context, text: &str) -> Result<Option<Reply>, Failure> {
    let visibility = Visibility::of(context);
    Ok(Some(match look_up(context, text).await? {
        None => return Ok(None),
        Some(Named::Roll(roller, roll, options)) => {
            let remark =
                Some(roll::label(context)).filter(|it| !it.is_empty()).unwrap_or(options.remark);
            let kind = context.option(roll::KIND);
            roller.roll(context, &roll, RollOptions { visibility, kind, remark, ..options }).await?
        }
        Some(Named::Macro(typed, macros)) => {
            roll::with_macros(context, &typed, &macros, visibility, false).await?
        }
        Some(Named::Several(roller, Asked { name, adjustment, .. }, names)) => {
            let (character, packed) =
                (roller.as_ref().map(|it| &it.character), Packed(adjustment, visibility));
            return Err(refusal(text::roll::which(
                character,
                &name,
                &names,
                packed,
                context.language,
            )));
        }
    }))
}

/// The dice that a text names, for a caller that does not roll them. `None` if it names nothing.
pub async fn request_named(
    context: &Context,
    text: &str,
) -> Result<Option<dice::Request>, Failure> {
    Ok(Some(match look_up(context, text).await? {
        None => return Ok(None),
        Some(Named::Roll(roller, roll, options)) => roller.request(context, &roll, &options)?,
        Some(Named::Macro(typed, macros)) => {
            let dice = macros::expand_among(context, &typed, &macros)?;
            dice::parse(&dice)
                .map_err(|error| refusal(dice::text::error(&error, context.language)))?
        }
        Some(Named::Several(_, asked, names)) => {
            return Err(refusal(text::roll::several(&asked.name, &names, context.language)));
        }
    }))
}

/// Text that reads as dice stays dice, and costs no query.
async fn look_up(context: &Context, text: &str) -> Result<Option<Named>, Failure> {
    let text = text.trim();
    if !text.starts_with(char::is_alphabetic)
        || text.len() > dice::limits::CHARACTERS
        || dice::uses_macros(text)
    {
        return Ok(None);
    }
    let is_nearly_dice = match dice::parse(text) {
        Ok(request) if request.has_dice() => return Ok(None),
        read => read.is_err_and(|error| !error.offers.is_empty()),
    };
    let (roller, macros) = tokio::try_join!(Roller::load(context, None), macros::all(context))?;
    let none = Values::default();
    let values = roller.as_ref().map_or(&none, |roller| &roller.character.sheet.values);
    let (asked, macro_names) = (Asked::read(text, values), Vec::from_iter(macros.keys()));
    let (word, rest) = text
        .split_at(text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len()));

    let mut rolls = names::called(&asked.name, &values.rolls, |roll| &roll.name);
    let mut of_macros =
        if rolls.is_empty() { names::called(word, &macro_names, |it| it) } else { Vec::new() };
    let started = names::starting(&asked.name, &values.rolls, |roll| &roll.name);
    // `schwert a` starts a roll, even if `schwert` is a macro.
    if rolls.is_empty() && (of_macros.is_empty() || (asked.name != word && !started.is_empty())) {
        let is_one_word = started.is_empty() || asked.name == word;
        of_macros =
            if is_one_word { names::starting(word, &macro_names, |it| it) } else { Vec::new() };
        rolls = started;
    }
    let rolls = Vec::from_iter(rolls.into_iter().cloned());
    let of_macros = Vec::from_iter(of_macros.iter().map(|name| format!("${name}")));
    Ok(match (roller.map(Box::new), &rolls[..], &of_macros[..]) {
        (Some(roller), [], []) if !is_nearly_dice => near(context, roller, asked)?,
        (_, [], []) => None,
        (Some(roller), [roll], []) => {
            let options = RollOptions {
                adjustment: asked.adjustment,
                remark: asked.label,
                ..RollOptions::default()
            };
            Some(Named::Roll(roller, roll.clone(), options))
        }
        (_, [], [name]) => Some(Named::Macro(format!("{name}{rest}"), macros)),
        (roller, ..) => {
            let names = rolls.into_iter().map(|roll| roll.name).chain(of_macros);
            Some(Named::Several(roller, asked, names.collect()))
        }
    })
}

/// For a text that is neither dice nor a name, from someone who most likely meant a name.
fn near(context: &Context, roller: Box<Roller>, asked: Asked) -> Result<Option<Named>, Failure> {
    let (character, language) = (&roller.character, context.language);
    if let Some(roll) = character.sheet.values.roll_at_start_of(&asked.name) {
        return Err(refusal(t!(language, "sheet-unread-rest", name = bold(&roll.name))));
    } else if asked.name.contains(|it: char| it.is_ascii_digit()) {
        return Ok(None);
    }
    let rolls = names::search(&asked.name, character.recent_first(), |roll| &roll.name);
    let names = Vec::from_iter(rolls.iter().map(|roll| roll.name.clone()));
    match names.is_empty() {
        true => Err(refusal(text::roll::unknown(character, &asked.name, language))),
        false => Ok(Some(Named::Several(Some(roller), asked, names))),
    }
}
