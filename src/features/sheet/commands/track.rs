//! `/sheet track` and the tracker: changing a counter or a condition by hand.

use std::collections::HashSet;

use crate::dice::{self, Roll};
use crate::features::roll::{self, Visibility};
use crate::features::sheet::buttons::AMOUNT_FORM;
use crate::features::sheet::roller::{Roller, language_of};
use crate::features::sheet::store::Among;
use crate::features::sheet::{hook, store, text};
use crate::games::sheet::character::CharacterId;
use crate::games::sheet::names;
use crate::games::state::counter::MAX_POINTS;
use crate::games::state::rest::total;
use crate::games::state::tracking::Amount;
use crate::platform::discord::message::Message;
use crate::platform::discord::modal::Modal;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{
    Context, Failure, Field, Handled, Opt, Reply, Required, Suggestion, refusal,
};
use crate::service::outbox::Outgoing;

pub const NAME: Required<String> = Opt::suggested("name").required();
pub const VALUE: Opt<String> = Opt::text("value");
pub const HERO: Opt<String> = Opt::suggested("hero");

pub async fn run(context: &Context) -> Handled {
    let (mut roller, name) = (hero(context).await?, context.required(NAME)?);
    let before = roller.character.saved.revision;
    let news = track_as_typed(context, &mut roller, &name, context.option(VALUE)).await?;
    let has_changed = roller.character.saved.revision != before;
    Ok(match roller.is_in_public() && has_changed {
        true => Reply::public(news),
        false if context.option(HERO).is_some() => Reply::private(format!(
            "{news}\n{}",
            text::state::heading(&roller.character.sheet, context.language)
        )),
        false => Reply::private(text::state::tracker(
            &roller.character,
            &name,
            if has_changed { &news } else { "" },
            context.language,
        )),
    })
}

pub async fn suggest(context: &Context, typed: String) -> Result<Vec<Suggestion>, Failure> {
    let (sheet, language) = (hero(context).await?.character.sheet, context.language);
    let all = sheet.trackable().into_iter().map(|it| it.name(language));
    Ok(names::search(&typed, all.collect(), |name| name)
        .into_iter()
        .map(Suggestion::from)
        .collect())
}

pub async fn suggest_hero(context: &Context, typed: String) -> Result<Vec<String>, Failure> {
    let names = all_heroes(context).await?.into_iter().map(|it| it.character.sheet.name);
    Ok(names::search(&typed, names.collect(), |name| name))
}

pub async fn step(context: &Context, (id, by, name): (CharacterId, i8, String)) -> Handled {
    let mut roller = own(context, id).await?;
    let news = match by {
        0 => String::new(),
        _ => track(context, &mut roller, &name, Some(Amount::By(by.into())))?,
    };
    Ok(update(
        context,
        &roller,
        &news,
        text::state::tracker(&roller.character, &name, "", context.language),
    ))
}

pub async fn pick(context: &Context, (id, _): (CharacterId, usize)) -> Handled {
    step(context, (id, 0, context.picked()?)).await
}

pub async fn open_form(context: &Context, (id, name): (CharacterId, String)) -> Handled {
    let (sheet, language) = (own(context, id).await?.character.sheet, context.language);
    let (title, input) = match sheet.tracked(&name) {
        Some(tracked) => (
            tracked.name(language),
            VALUE.required().line(t!(language, "state-field-value")).placeholder("-8"),
        ),
        None if name.is_empty() => {
            let input = NAME
                .line(t!(language, "state-field-condition"))
                .placeholder(t!(language, "state-condition-example"));
            (t!(language, "state-own-condition"), input)
        }
        None => return Err(refusal(text::state::unknown(&sheet, &name, language))),
    };
    Ok(Reply::modal(Modal::new(AMOUNT_FORM.id((id, name)), title).input(input)))
}

pub async fn with_form(context: &Context, (id, name): (CharacterId, String)) -> Handled {
    let mut roller = own(context, id).await?;
    let name = if name.is_empty() { context.required(NAME)? } else { name };
    let news = track_as_typed(context, &mut roller, &name, context.option(VALUE)).await?;
    Ok(update(
        context,
        &roller,
        &news,
        text::state::tracker(&roller.character, &name, &news, context.language),
    ))
}

pub(super) async fn own(context: &Context, id: CharacterId) -> Result<Roller, Failure> {
    Roller::load(context, Some(id)).await?.ok_or_else(|| text::gone(context))
}

/// Redraws a private panel. In a fight, the channel gets the news too.
pub(super) fn update(context: &Context, roller: &Roller, news: &str, panel: Message) -> Reply {
    if roller.is_in_public() && !news.is_empty() {
        Outgoing::to_channel(context.place.channel, news.to_owned()).send(&context.work);
    }
    Reply::update(panel)
}

/// Who sees a change of this hero's state, and in which language.
pub(super) fn audience(context: &Context, roller: &Roller) -> (Visibility, Language) {
    let visibility = if roller.is_in_public() { Visibility::Public } else { Visibility::Private };
    (visibility, language_of(context, visibility))
}

/// The one in use here, or by name any that the caller may change.
async fn hero(context: &Context) -> Result<Roller, Failure> {
    let Some(typed) = context.option(HERO) else {
        return Roller::load(context, None).await?.ok_or_else(|| text::no_character(context));
    };
    match names::find(&typed, &all_heroes(context).await?, |it| &it.character.sheet.name)[..] {
        [roller] => Ok(roller.clone()),
        _ => Err(refusal(text::state::unknown_hero(&typed, context.language))),
    }
}

/// Those of a fight that the caller leads, those of the party that they may play, and their own.
async fn all_heroes(context: &Context) -> Result<Vec<Roller>, Failure> {
    let own = async { Ok(store::all(context).await?) };
    let (own, party, situation) =
        tokio::try_join!(own, Roller::of_party(context, Among::All), hook::here(context))?;
    let led = situation.iter().flat_map(|it| it.heroes_led()).cloned();
    let others = led.chain(own).map(|it| Roller::new(it, situation.clone()));
    let mut seen = HashSet::new();
    Ok(party.into_iter().chain(others).filter(|it| seen.insert(it.character.id)).collect())
}

/// Returns the news: the dice if any were rolled, and what has changed.
async fn track_as_typed(
    context: &Context,
    roller: &mut Roller,
    name: &str,
    value: Option<String>,
) -> Result<String, Failure> {
    let Some(typed) = value else { return track(context, roller, name, None) };
    let bad = || {
        refusal(t!(
            context.language,
            "state-bad-value",
            value = text::quoted(&typed),
            most = MAX_POINTS
        ))
    };
    let plain = dice::with_plain_minus(typed.trim());
    let size = plain.strip_prefix(['+', '-']).unwrap_or(&plain).trim_start();
    let (size, shown_roll) = match size.parse::<u32>() {
        Ok(number) => (i32::try_from(number).map_err(|_| bad())?, String::new()),
        Err(_) => {
            let request = dice::parse(size)
                .ok()
                .filter(|it| it.has_dice() && it.label.is_none() && it.check.is_none());
            let request =
                request.filter(|it| matches!(it.single(), Some(Roll::Sum(_)))).ok_or_else(bad)?;
            let (visibility, language) = audience(context, roller);
            let resolved = roll::resolve_fairly(context, &request, visibility, &[]).await?;
            (total(resolved.outcome.rolls.first()).max(0), roll::words(&resolved, language) + "\n")
        }
    };
    let amount = match plain.chars().next() {
        _ if size > MAX_POINTS => return Err(bad()),
        Some('-') => Amount::By(-size),
        Some('+') => Amount::By(size),
        _ => Amount::To(size),
    };
    Ok(shown_roll + &track(context, roller, name, Some(amount))?)
}

fn track(
    context: &Context,
    roller: &mut Roller,
    name: &str,
    amount: Option<Amount>,
) -> Result<String, Failure> {
    let (mut changed, (_, language)) = (roller.character.sheet.clone(), audience(context, roller));
    changed.track_by_name(name, amount).map_err(|error| {
        refusal(text::state::refused(&error, &roller.character.sheet, name, context.language))
    })?;
    let changes = roller.keep(context, changed, language);
    Ok(text::state::changed(&roller.character.sheet, &changes, language))
}
