//! Choosing, exporting and deleting a character.

use super::{own, panel};
use crate::features::sheet::buttons::DELETE;
use crate::features::sheet::{store, text};
use crate::games::sheet::character::CharacterId;
use crate::games::sheet::{lines, names};
use crate::games::state::State;
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::{Message, Showing};
use crate::platform::i18n::t;
use crate::platform::render::TextFile;
use crate::service::dispatch::{Context, Failure, Handled, Opt, Reply, Required, refusal};

pub const NAME: Required<String> = Opt::suggested("name").required();

pub const EXPORTED: TextFile = TextFile { kind: "character", name: "character.txt" };

pub async fn choose(context: &Context) -> Handled {
    let (typed, language) = (context.required(NAME)?, context.language);
    let known = store::names(context.tx(), context.user).await?;
    let [&(id, _)] = names::find(&typed, &known, |it| &it.1)[..] else {
        return Err(refusal(text::unknown_character(&typed, &known, language)));
    };
    let (character, around) = panel::Surroundings::with(context, own(context, id)).await?;
    store::choose(context, id);
    let news = t!(language, "sheet-chosen", name = bold(&character.sheet.name));
    Ok(Reply::private(panel::below(context, news, (None, character), (State::default(), around))))
}

pub async fn suggest(context: &Context, typed: String) -> Result<Vec<String>, Failure> {
    let known = store::names(context.tx(), context.user).await?;
    Ok(names::search(&typed, known.into_iter().map(|it| it.1).collect(), |name| name))
}

pub async fn export(context: &Context, (id,): (CharacterId,)) -> Handled {
    context.allow_file()?;
    let character = own(context, id).await?;
    let (sheet, source) = (character.as_written(), character.source);
    let text = match source.imported.is_empty() {
        true => lines::write(&sheet),
        false => {
            lines::write_marked(&sheet, &source.by_hand, &t!(context.language, "sheet-legend"))
        }
    };
    let note = t!(context.language, "sheet-exported", name = bold(&sheet.name));
    let mut file = EXPORTED.holding(text, &sheet.name);
    // So that two exports do not collide on a phone. Discord keeps only ASCII in a file's name.
    let stem = names::fold(&sheet.name);
    if !stem.is_empty() && stem.is_ascii() {
        file.file_name = format!("{stem}.txt");
    }
    Ok(Reply::deferred(Showing::Private, Message::text(note).picture(file)))
}

pub async fn delete(context: &Context, (id, is_confirmed): (CharacterId, bool)) -> Handled {
    store::lock(context.tx(), context.user);
    let (name, language) = (bold(&own(context, id).await?.sheet.name), context.language);
    if is_confirmed {
        store::delete(&context.work, context.user, id);
        return Ok(Reply::update(t!(language, "sheet-deleted", name = name)));
    }
    let confirm = Button::new(DELETE.id((id, true)), t!(language, "sheet-delete-for-good"));
    let question = Message::text(t!(language, "sheet-delete-question", name = name));
    Ok(Reply::private(question.buttons([confirm.style(Style::Danger)])))
}
