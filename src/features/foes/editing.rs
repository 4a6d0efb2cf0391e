//! Making, importing, changing, exporting and deleting foes and encounters.

use super::buttons::{CORRECT, DELETE, SAVE};
use super::encounter::{self, MAX_COUNT, MAX_GROUPS, Mistake};
use super::panel;
use super::store::{self, Draft, Entry, FoeId, Listed, MAX_ENCOUNTERS, MAX_FOES, Prepared};
use crate::features::sheet::text::import::{all_warnings, problem, warning};
use crate::games::import::{self, Imported, Problem, Warning};
use crate::games::sheet::{lines, names};
use crate::games::{GAMES, Game};
use crate::platform::discord::component::{Button, MenuOption, Style};
use crate::platform::discord::markdown::{bold, code, length, shorten};
use crate::platform::discord::message::{Message, Showing};
use crate::platform::discord::modal::{LONGEST_INPUT, Modal};
use crate::platform::i18n::{Language, t};
use crate::platform::render::TextFile;
use crate::service::dispatch::{
    Attachment, Context, Failure, Field, Handled, Opt, Reply, Required, refusal,
};

pub const FILE: Opt<Attachment> = Opt::file("file", import::LARGEST_FILE);
pub const EXPORTED: TextFile = TextFile { kind: "foe", name: "foe.txt" };

const NAME: Opt<String> = Opt::text("name");
const SYSTEM: Opt<&'static Game> = Opt::choice("system");
const TEXT: Required<String> = Opt::text("text").required();

pub async fn run(context: &Context) -> Handled {
    let Some(file) = context.option(FILE) else {
        return Ok(Reply::private(panel::load(context, (0, ""), 0, "").await?));
    };
    let bytes = context.uploaded()?;
    context.leave_async_threads()?;
    let imported = import::read(bytes, &file.filename)
        .map_err(|it| refusal(problem(&it, context.language)))?;
    store::lock(context.tx(), context.user);
    let all = store::listed(context).await?;
    // A file brings a known foe up to date, as it does a character.
    let id = all
        .iter()
        .find(|it| !it.is_encounter && names::are_same(&it.name, &imported.sheet.name))
        .map_or(0, |it| it.id);
    let (name, news) = save_foe(context, id, imported, &all).map_err(refusal)?;
    Ok(Reply::private(panel::load(context, (0, &name), 0, &news).await?))
}

pub async fn open(context: &Context, (id, is_encounter): (FoeId, bool)) -> Handled {
    let mut draft =
        Draft { id, is_encounter, name: String::new(), game: None, text: String::new() };
    if id != 0 {
        let Entry { name, prepared, .. } = own(context, id).await?;
        let game = if let Prepared::Foe(sheet) = &prepared { Some(sheet.game) } else { None };
        draft = Draft { name, game, text: panel::text_of(&prepared), ..draft };
    }
    Ok(form(&draft, context.language))
}

pub async fn correct(context: &Context, (): ()) -> Handled {
    let draft = store::draft(context)
        .await?
        .ok_or_else(|| refusal(t!(context.language, "foes-no-draft")))?;
    Ok(form(&draft, context.language))
}

/// A mistake is no refusal, since that would not keep the draft.
pub async fn save(context: &Context, (id, is_encounter): (FoeId, bool)) -> Handled {
    let name = names::normalize(&context.option(NAME).unwrap_or_default(), names::LONGEST);
    let draft = Draft {
        id,
        is_encounter,
        name,
        game: context.option(SYSTEM),
        text: context.required(TEXT)?,
    };
    context.leave_async_threads()?;
    store::lock(context.tx(), context.user);
    let all = store::listed(context).await?;
    let saved = match is_encounter {
        true => save_encounter(context, &draft, &all),
        false => read_foe(&draft, context.language)
            .and_then(|imported| save_foe(context, id, imported, &all)),
    };
    match saved {
        Ok((name, news)) => {
            store::drop_draft_of(context, id);
            Ok(Reply::private(panel::load(context, (0, &name), 0, &news).await?))
        }
        Err(mistake) => {
            store::keep_draft(context, &draft);
            let correct = Button::new(CORRECT.id(()), t!(context.language, "sheet-correct"))
                .style(Style::Primary);
            Ok(Reply::private(
                Message::text(mistake)
                    .line(&t!(context.language, "sheet-draft-kept"))
                    .buttons([correct]),
            ))
        }
    }
}

pub async fn export(context: &Context, (id,): (FoeId,)) -> Handled {
    context.allow_file()?;
    let Entry { name, prepared: Prepared::Foe(sheet), .. } = own(context, id).await? else {
        return Err(gone(context));
    };
    let message = Message::text(t!(context.language, "foes-exported", name = bold(&name)));
    Ok(Reply::deferred(
        Showing::Private,
        message.picture(EXPORTED.holding(lines::write(&sheet), &name)),
    ))
}

pub async fn delete(context: &Context, (id, is_confirmed): (FoeId, bool)) -> Handled {
    let (name, language) = (bold(&own(context, id).await?.name), context.language);
    if is_confirmed {
        store::delete(context, id);
        return Ok(Reply::update(
            panel::load(context, (0, ""), 0, &t!(language, "sheet-deleted", name = name)).await?,
        ));
    }
    let confirm = Button::new(DELETE.id((id, true)), t!(language, "sheet-delete-for-good"))
        .style(Style::Danger);
    Ok(Reply::private(
        Message::text(t!(language, "foes-delete-question", name = name)).buttons([confirm]),
    ))
}

async fn own(context: &Context, id: FoeId) -> Result<Entry, Failure> {
    store::find(context, id, "").await?.ok_or_else(|| gone(context))
}

fn gone(context: &Context) -> Failure {
    refusal(t!(context.language, "foes-gone"))
}

fn read_foe(draft: &Draft, language: Language) -> Result<Imported, String> {
    let mut imported = import::from_text(&draft.text, draft.game).map_err(|why| match why {
        Problem::Line(_) if draft.game.is_none() => t!(language, "foes-which-game"),
        why => problem(&why, language),
    })?;
    // The form of a foe is made from what was saved, so a line that was left out would be lost.
    if let Some(unread) = imported.warnings.iter().find(|it| matches!(it, Warning::Unread(_))) {
        return Err(warning(unread, language));
    }
    if !draft.name.is_empty() {
        imported.sheet.name.clone_from(&draft.name);
    }
    Ok(imported)
}

/// Returns its name and the news, or the mistake.
fn save_foe(
    context: &Context,
    id: FoeId,
    Imported { mut sheet, warnings, .. }: Imported,
    all: &[Listed],
) -> Result<(String, String), String> {
    let language = context.language;
    sheet.settle();
    require_place(id, &sheet.name, false, all, language)?;
    if length(&lines::write_without_name(&sheet)) > LONGEST_INPUT {
        return Err(t!(language, "foes-too-large", limit = LONGEST_INPUT));
    }
    store::save(context, id, (&sheet.name, sheet.game), Some(&sheet), None);
    let news = format!("{}\n{}", t!(language, "sheet-saved"), all_warnings(&warnings, language));
    Ok((sheet.name, news.trim_end().into()))
}

fn save_encounter(
    context: &Context,
    draft: &Draft,
    all: &[Listed],
) -> Result<(String, String), String> {
    let (language, quoted) = (context.language, |line: &str| code(&shorten(line, names::LONGEST)));
    require_place(draft.id, &draft.name, true, all, language)?;
    let foes = Vec::from_iter(
        all.iter().filter(|it| !it.is_encounter).map(|it| (it.id, it.name.as_str())),
    );
    let groups = encounter::read(&draft.text, &foes).map_err(|mistake| match mistake {
        Mistake::Empty | Mistake::TooMany => t!(language, "foes-bad-groups", limit = MAX_GROUPS),
        Mistake::UnknownFoe(line) => t!(language, "foes-unknown-foe", line = quoted(&line)),
        Mistake::Count(line) => {
            t!(language, "foes-bad-count", line = quoted(&line), limit = MAX_COUNT)
        }
    })?;
    let mut games = Vec::from_iter(
        all.iter()
            .filter(|it| groups.iter().any(|group| group.foe == it.id))
            .map(|it| it.game.for_fights()),
    );
    games.dedup();
    let [game] = games[..] else { return Err(t!(language, "foes-mixed-games")) };
    store::save(context, draft.id, (&draft.name, game), None, Some(&groups));
    Ok((draft.name.clone(), t!(language, "sheet-saved")))
}

fn require_place(
    id: FoeId,
    name: &str,
    is_encounter: bool,
    all: &[Listed],
    language: Language,
) -> Result<(), String> {
    let others = || all.iter().filter(|it| it.id != id);
    let limit = if is_encounter { MAX_ENCOUNTERS } else { MAX_FOES };
    if name.is_empty() {
        Err(t!(language, "foes-needs-name"))
    } else if others().any(|it| names::are_same(&it.name, name)) {
        Err(t!(language, "foes-name-taken", name = bold(name)))
    } else if others().filter(|it| it.is_encounter == is_encounter).count() >= limit {
        Err(t!(language, "foes-too-many", foes = MAX_FOES, encounters = MAX_ENCOUNTERS))
    } else {
        Ok(())
    }
}

fn form(Draft { id, is_encounter, name, game, text }: &Draft, language: Language) -> Reply {
    let (id, label) = (SAVE.id((*id, *is_encounter)), t!(language, "sheet-form-name"));
    if *is_encounter {
        let groups = TEXT
            .paragraph(t!(language, "foes-field-groups"))
            .placeholder(t!(language, "foes-groups-example"));
        return Reply::modal(
            Modal::new(id, t!(language, "foes-encounter"))
                .input(NAME.required().line(label).value(name))
                .input(groups.value(text)),
        );
    }
    let systems =
        GAMES.iter().map(|&it| MenuOption::new(it.name(language), it).selected(Some(it) == *game));
    let optional = || t!(language, "foes-field-optional");
    Reply::modal(
        Modal::new(id, t!(language, "foes-foe"))
            .input(TEXT.paragraph(t!(language, "foes-field-text")).value(text))
            .input(NAME.line(label).description(optional()).value(name))
            .input(SYSTEM.menu(t!(language, "sheet-form-system"), systems).description(optional())),
    )
}
