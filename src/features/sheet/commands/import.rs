//! `/sheet import`: a new character from a file, or a known one brought up to date.

use super::panel;
use crate::features::sheet::{store, text};
use crate::games::import::{self, Imported};
use crate::games::sheet::MAX_ROLLS;
use crate::games::sheet::character::{MAX_CHARACTERS, Source};
use crate::games::sheet::names;
use crate::platform::discord::markdown::bold;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{
    Attachment, Context, Failure, Handled, Opt, Reply, Required, refusal,
};

pub const FILE: Required<Attachment> = Opt::file("file", import::LARGEST_FILE).required();

pub async fn run(context: &Context) -> Handled {
    let (name, bytes) = (context.required(FILE)?.filename, context.uploaded()?);
    context.leave_async_threads()?;
    let (tx, language) = (context.tx(), context.language);
    let file = import::read(bytes, &name)
        .map_err(|problem| refusal(text::import::problem(&problem, language)))?;

    store::lock(tx, context.user);
    let mut known = store::all(context).await?;
    let earlier =
        known.extract_if(.., |it| names::are_same(&it.source.name, &file.sheet.name)).next();
    if earlier.is_none() && known.len() >= MAX_CHARACTERS {
        return Err(refusal(t!(language, "sheet-too-many", limit = MAX_CHARACTERS)));
    }
    let source = earlier.as_ref().map(|it| &it.source);
    let (id, updated) =
        (earlier.as_ref().map(|it| it.id), updated(source.cloned(), &file, language)?);
    let (character, around) =
        panel::Surroundings::with(context, store::save(context, id, &updated)).await?;
    store::choose(context, character.id);
    let report = text::import::report(&file, source, &character.source, language);
    Ok(Reply::private(panel::below(
        context,
        report,
        (earlier.as_ref(), character),
        (file.sheet.state, around),
    )))
}

/// A generator's file replaces the last one. Our own text sets what it lists.
fn updated(
    earlier: Option<Source>,
    file: &Imported,
    language: Language,
) -> Result<Source, Failure> {
    let sheet = file.sheet.clone();
    let earlier = earlier.unwrap_or_else(|| Source::blank(&sheet.name, sheet.game));
    if !earlier.game.is_generic() && earlier.game != sheet.game {
        let (name, game) = (bold(&earlier.name), earlier.game);
        return Err(refusal(t!(
            language,
            "sheet-other-game",
            name = name,
            game = game.name(language),
            system = game.id
        )));
    }
    if !file.is_text {
        return Ok(earlier.with_import(sheet));
    }
    let source = Source { name: sheet.name, game: sheet.game, ..earlier };
    let source = match file.marked.clone() {
        Some(by_hand) => source.with_export(sheet.values, by_hand),
        None => source.with_text(sheet.values),
    };
    source.ok_or_else(|| refusal(t!(language, "sheet-line-too-many", limit = MAX_ROLLS)))
}
