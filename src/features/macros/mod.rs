//! `/macro`: a user's named rolls. Rolling one is up to `roll`, which calls [`expand`].

mod copy;
mod store;
mod text;

use crate::dice::{self, MacroError, Macros};
use crate::games;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::t;
use crate::service::dispatch::{
    ButtonKind, Command, Context, Failure, Feature, Handled, Opt, Reply, Required, refusal,
};
use crate::service::unit_of_work::UnitOfWork;

const MAX_MACROS: usize = 100;

pub const NAME: Required<String> = Opt::suggested("name").required();
const NEW_NAME: Required<String> = Opt::text("name").required();
const DICE: Required<String> = Opt::text("dice").required();

/// A page of the list, counted from 0. It shows the macros of whoever presses it.
const PAGE: ButtonKind<(usize,)> = ButtonKind::new("macros");

/// A name, and the roll that was probably meant for it. Only its owner sees it.
const OFFER: ButtonKind<(String, String)> = ButtonKind::new("macro-offer");

pub fn feature() -> Feature {
    Feature::new("dice")
        .button(PAGE, turn_page)
        .button(OFFER, save)
        .forget(forget)
        .copy(copy::TABLES)
        .commands([
            Command::slash("macro set", set).option(NEW_NAME).option(DICE),
            Command::slash("macro list", list),
            Command::slash("macro delete", delete).option(NAME).suggest(NAME, suggest),
        ])
}

/// Replaces each `$name` with the caller's macro. A text without one costs no query.
pub async fn expand(context: &Context, text: String) -> Result<String, Failure> {
    if dice::uses_macros(&text) {
        expand_among(context, &text, &all(context).await?)
    } else {
        Ok(text)
    }
}

pub async fn all(context: &Context) -> Result<Macros, Failure> {
    Ok(store::all(context.tx(), context.user).await?)
}

/// Like [`expand`], for a caller that has read [`all`] already.
pub fn expand_among(context: &Context, text: &str, macros: &Macros) -> Result<String, Failure> {
    dice::expand(text, macros, games::parse).map_err(|error| refused(context, &error))
}

/// The name that an option gives, in its stored form.
pub fn name(context: &Context, option: Required<String>) -> Result<String, Failure> {
    let invalid = || refusal(t!(context.language, "macro-bad-name", limit = dice::LONGEST_NAME));
    dice::macro_name(&context.required(option)?).ok_or_else(invalid)
}

/// The names that hold what was typed, with those that start so first.
pub async fn suggest(context: &Context, typed: String) -> Result<Vec<String>, Failure> {
    let typed = typed.trim().trim_start_matches('$').to_lowercase();
    let names = store::all(context.tx(), context.user).await?.into_keys();
    let mut names: Vec<_> = names.filter(|name| name.contains(&typed)).collect();
    names.sort_by_key(|name| !name.starts_with(&typed));
    Ok(names)
}

async fn set(context: &Context) -> Handled {
    save(context, (name(context, NEW_NAME)?, context.required(DICE)?)).await
}

async fn save(context: &Context, (name, typed): (String, String)) -> Handled {
    let (typed, language) = (typed.trim(), context.language);
    let mut macros = store::all_for_update(context.tx(), context.user).await?;
    let earlier = macros.insert(name.clone(), typed.to_owned());
    if macros.len() > MAX_MACROS {
        return Err(refusal(t!(language, "macro-too-many", limit = MAX_MACROS)));
    }
    let request = dice::expand(typed, &macros, games::parse)
        .and_then(|text| games::parse(&text).map_err(MacroError::Invalid))
        .map_err(|error| {
            let offers =
                if let MacroError::Invalid(error) = &error { &error.offers[..] } else { &[] };
            refusal(text::with_offers(
                text::error(&error, language),
                &name,
                offers.iter().map(String::as_str),
            ))
        })?;
    store::save(context.tx(), context.user, &name, typed);
    Ok(Reply::private(text::saved(&name, &request, earlier.as_deref(), language)))
}

async fn delete(context: &Context) -> Handled {
    let name = name(context, NAME)?;
    let (tx, user) = (context.tx(), context.user);
    let (deleted, others) =
        tokio::try_join!(biased; store::delete(tx, user, &name), store::all(tx, user))?;
    match deleted {
        Some(dice) => Ok(Reply::private(text::deleted(&name, &dice, &others, context.language))),
        None => Err(refused(context, &MacroError::Unknown(name))),
    }
}

async fn list(context: &Context) -> Handled {
    let macros = store::all(context.tx(), context.user).await?;
    Ok(Reply::private(text::list(&macros, 0, context.language)))
}

async fn turn_page(context: &Context, (page,): (usize,)) -> Handled {
    let macros = store::all(context.tx(), context.user).await?;
    Ok(Reply::update(text::list(&macros, page, context.language)))
}

async fn forget(work: &UnitOfWork, user: UserId) -> anyhow::Result<()> {
    store::forget(work.tx(), user);
    Ok(())
}

fn refused(context: &Context, error: &MacroError) -> Failure {
    refusal(text::error(error, context.language))
}
