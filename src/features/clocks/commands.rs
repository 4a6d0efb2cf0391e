//! The command, and the buttons of a clock.

use super::clock::{Clock, LONGEST_NAME, MAX_CLOCKS, USUAL_SIZE};
use super::{store, text};
use crate::features::gm::{self, Access};
use crate::platform::db::DbError;
use crate::platform::discord::id::InteractionId;
use crate::platform::discord::markdown::length;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Handled, Opt, Reply, refusal};

pub const NAME: Opt<String> = Opt::suggested("name");
pub const SIZE: Opt<i16> = Opt::integer("size", 2..=999);
pub const HIDDEN: Opt<bool> = Opt::switch("hidden");
pub const VALUE: Opt<i16> = Opt::integer("value", 0..=999);

/// The clocks that the caller sees here, locked.
struct Clocks {
    seen: Vec<Clock>,
    table: Option<gm::Table>,
}

impl Clocks {
    async fn lock(context: &Context) -> Result<Self, Failure> {
        store::lock(context.tx(), context.place.channel);
        let (seen, table) =
            tokio::try_join!(seen(context), gm::table_if_any(context, Access::Read))?;
        Ok(Self { seen, table })
    }

    fn require_keeper(&self, context: &Context, clock: &Clock) -> Result<(), Failure> {
        match context.user == clock.maker
            || self.table.as_ref().is_some_and(|it| it.is_led_by(context.user))
        {
            true => Ok(()),
            false => {
                Err(refusal(t!(context.language, "clock-not-yours", maker = clock.maker.mention())))
            }
        }
    }

    fn to_change(&self, context: &Context, id: InteractionId) -> Result<Clock, Failure> {
        let clock = find(context, &self.seen, id)?;
        self.require_keeper(context, clock).map(|()| clock.clone())
    }

    /// One's own hidden clock comes first, and `hidden:false` reveals it. Beside an open clock of that
    /// name, `hidden` only says which of the two a size or a value is for.
    fn named(&self, context: &Context, name: &str) -> Result<Option<&Clock>, Failure> {
        let of_kind =
            |hidden| self.seen.iter().find(|it| it.is_hidden == hidden && it.is_called(name));
        let sets_more = context.option(SIZE).or(context.option(VALUE)).is_some();
        match (context.option(HIDDEN), of_kind(true), of_kind(false)) {
            (Some(is_hidden), _, Some(_)) if sets_more => Ok(of_kind(is_hidden)),
            (Some(true), None, Some(_)) | (Some(false), Some(_), Some(_)) => {
                Err(refusal(t!(context.language, "clock-name-is-open")))
            }
            (_, hidden, open) => Ok(hidden.or(open)),
        }
    }
}

pub async fn run(context: &Context) -> Handled {
    let (size, is_hidden, value) =
        (context.option(SIZE), context.option(HIDDEN), context.option(VALUE));
    let (typed, language) = (context.option(NAME).unwrap_or_default(), context.language);
    let name = Vec::from_iter(typed.split_whitespace()).join(" ");
    if name.is_empty() && size.or(value).is_none() {
        return Ok(Reply::private(text::list(&seen(context).await?, language)));
    } else if name.is_empty() || length(&name) > LONGEST_NAME {
        return Err(refusal(t!(language, "clock-bad-name", limit = LONGEST_NAME)));
    }
    let clocks = Clocks::lock(context).await?;
    let known = clocks.named(context, &name)?;
    let (id, maker) = (context.id, context.user);
    let blank = Clock { id, maker, name, size: USUAL_SIZE, filled: 0, is_hidden: false };
    let mut clock = known.cloned().unwrap_or(blank);
    clock.size = size.unwrap_or(clock.size);
    clock.filled = value.unwrap_or(clock.filled.min(clock.size));
    clock.is_hidden = is_hidden.unwrap_or(clock.is_hidden);
    if clock.filled > clock.size {
        return Err(refusal(t!(language, "clock-overfull", size = i32::from(clock.size))));
    }
    match known {
        Some(known) if *known == clock => {}
        Some(known) => {
            clocks.require_keeper(context, known)?;
            store::update(context.tx(), &clock, context.now());
        }
        None if clocks.seen.len() >= MAX_CLOCKS => {
            return Err(refusal(t!(language, "clock-too-many", limit = MAX_CLOCKS)));
        }
        None => {
            store::QUOTA.require_room(context).await?;
            store::create(context.tx(), context.place.channel, &clock, context.now());
        }
    }
    Ok(posted(context, &clock))
}

pub async fn suggest(context: &Context, typed: String) -> Result<Vec<String>, Failure> {
    let names = seen(context).await?.into_iter().map(|clock| clock.name);
    Ok(names.filter(|name| name.to_lowercase().contains(&typed.trim().to_lowercase())).collect())
}

pub async fn post(context: &Context, (): ()) -> Handled {
    Ok(posted(context, find(context, &seen(context).await?, context.picked()?)?))
}

pub async fn turn(context: &Context, (id, by): (InteractionId, i16)) -> Handled {
    let mut clock = Clocks::lock(context).await?.to_change(context, id)?;
    clock.turn(by);
    store::update(context.tx(), &clock, context.now());
    Ok(redrawn(context, &clock, text::clock))
}

pub async fn delete(context: &Context, (id,): (InteractionId,)) -> Handled {
    let clock = Clocks::lock(context).await?.to_change(context, id)?;
    store::delete(context.tx(), id);
    Ok(redrawn(context, &clock, text::deleted))
}

async fn seen(context: &Context) -> Result<Vec<Clock>, DbError> {
    store::seen_by(context.tx(), context.user, context.place.channel).await
}

fn find<'c>(
    context: &Context,
    clocks: &'c [Clock],
    id: InteractionId,
) -> Result<&'c Clock, Failure> {
    clocks.iter().find(|it| it.id == id).ok_or_else(|| refusal(t!(context.language, "clock-gone")))
}

fn posted(context: &Context, clock: &Clock) -> Reply {
    match clock.is_hidden {
        true => Reply::private(text::clock(clock, context.language)),
        false => Reply::public(text::clock(clock, context.public_language())),
    }
}

fn redrawn(context: &Context, clock: &Clock, draw: fn(&Clock, Language) -> Message) -> Reply {
    let language = if clock.is_hidden { context.language } else { context.public_language() };
    context.update_in_order(draw(clock, language))
}
