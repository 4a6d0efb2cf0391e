//! Importing, choosing, exporting and deleting a character.

use super::{own, panel};
use crate::features::sheet::buttons::DELETE;
use crate::features::sheet::rules::character::{CharacterId, MOST_CHARACTERS, Source};
use crate::features::sheet::rules::{lines, names};
use crate::features::sheet::{import, store, text};
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::{Message, Showing};
use crate::platform::i18n::t;
use crate::platform::render::TextFile;
use crate::service::dispatch::{
    Attachment, Context, Failure, Handled, Opt, Reply, Required, refusal,
};

pub const FILE: Required<Attachment> = Opt::file("file", import::LARGEST_FILE).required();
pub const NAME: Required<String> = Opt::suggested("name").required();

pub const EXPORTED: TextFile = TextFile { kind: "character", name: "character.txt" };

pub async fn import(context: &Context) -> Handled {
    let (name, bytes) = (context.required(FILE)?.filename, context.uploaded()?);
    context.leave_async_threads()?;
    let language = context.language;
    let imported = import::read(bytes, &name)
        .map_err(|problem| refusal(text::import::problem(&problem, language)))?;

    let (tx, sheet) = (context.tx(), imported.sheet);
    store::lock(tx, context.user);
    let known = store::names(tx, context.user).await?;
    let id = known.iter().find(|(_, name)| names::are_same(name, &sheet.name)).map(|it| it.0);
    let earlier = match id {
        Some(id) => own(context, id).await?.source,
        None if known.len() >= MOST_CHARACTERS => {
            return Err(refusal(t!(language, "sheet-too-many", limit = MOST_CHARACTERS)));
        }
        None => Source::blank(&sheet.name, sheet.system),
    };
    let character = store::save(context, id, &earlier.with_import(sheet)).await?;
    store::choose(context, character.id);
    let report =
        text::import::report(&character.source, id.is_some(), &imported.warnings, language);
    Ok(Reply::private(panel::below(context, report, &character).await?))
}

pub async fn choose(context: &Context) -> Handled {
    let (typed, language) = (context.required(NAME)?, context.language);
    let known = store::names(context.tx(), context.user).await?;
    let mut found = names::called(&typed, &known, |it| &it.1);
    if found.is_empty() {
        found = names::starting(&typed, &known, |it| &it.1);
    }
    let &[&(id, _)] = &found[..] else {
        return Err(refusal(text::unknown_character(&typed, &known, language)));
    };
    let character = own(context, id).await?;
    store::choose(context, id);
    let news = t!(language, "sheet-chosen", name = bold(&character.sheet.name));
    Ok(Reply::private(panel::below(context, news, &character).await?))
}

pub async fn suggest(context: &Context, typed: String) -> Result<Vec<String>, Failure> {
    let known = store::names(context.tx(), context.user).await?;
    Ok(names::holding(&typed, known.into_iter().map(|it| it.1).collect(), |name| name))
}

pub async fn export(context: &Context, (id,): (CharacterId,)) -> Handled {
    let sheet = own(context, id).await?.sheet;
    let note = t!(context.language, "sheet-exported", name = bold(&sheet.name));
    let file = EXPORTED.holding(lines::write(&sheet), &sheet.name);
    Ok(Reply::deferred(Showing::Private, Message::text(note).picture(file)))
}

pub async fn delete(context: &Context, (id, is_confirmed): (CharacterId, bool)) -> Handled {
    store::lock(context.tx(), context.user);
    let (name, language) = (bold(&own(context, id).await?.sheet.name), context.language);
    if is_confirmed {
        store::delete(context.tx(), context.user, id);
        return Ok(Reply::update(t!(language, "sheet-deleted", name = name)));
    }
    let confirm = Button::new(DELETE.id((id, true)), t!(language, "sheet-delete-for-good"));
    let question = Message::text(t!(language, "sheet-delete-question", name = name));
    Ok(Reply::private(question.buttons([confirm.style(Style::Danger)])))
}
