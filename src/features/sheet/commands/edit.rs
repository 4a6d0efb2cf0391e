//! The form that makes a character, adds rolls, or corrects imported ones.

use super::{own, panel};
use crate::features::sheet::buttons::SAVE;
use crate::features::sheet::store::{self, Draft};
use crate::features::sheet::text;
use crate::games::Game;
use crate::games::sheet::Values;
use crate::games::sheet::character::{
    Character, CharacterId, LONGEST_LINES, MAX_CHARACTERS, Source,
};
use crate::games::sheet::lines::BadLine;
use crate::games::sheet::names;
use crate::games::{GAMES, GENERIC};
use crate::platform::discord::component::MenuOption;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::discord::modal::{LONGEST_INPUT, Modal};
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Field, Handled, Opt, Reply, Required, Stamped, refusal};

const _: () =
    assert!(LONGEST_LINES <= LONGEST_INPUT, "the lines set by hand must fit into the form");

pub const WHICH: Opt<String> = Opt::suggested("name");

const NAME: Opt<String> = Opt::text("name");
const SYSTEM: Required<&'static Game> = Opt::choice("system").required();
const LINES: Opt<String> = Opt::text("lines");

/// A character as a form makes it, and the lines that were left out.
type Edited = (Source, Vec<BadLine>);

/// A name that no character has starts a new one.
pub async fn open(context: &Context) -> Handled {
    let Some(typed) = context.option(WHICH) else {
        return Ok(form_for(store::character(context, None).await?, "", context.language));
    };
    let known = store::names(context.tx(), context.user).await?;
    let character = match names::called(&typed, &known, |it| &it.1)[..] {
        [&(id, _)] => Some(own(context, id).await?),
        _ => None,
    };
    Ok(form_for(character, &names::normalize(&typed, names::LONGEST), context.language))
}

pub async fn press(context: &Context, (id,): (CharacterId,)) -> Handled {
    let character = if id == 0 { None } else { Some(own(context, id).await?) };
    Ok(form_for(character, "", context.language))
}

pub async fn correct(context: &Context, (): ()) -> Handled {
    let draft = store::draft(context.tx(), context.user).await?;
    let Draft { id, name, game, lines, revision } =
        draft.ok_or_else(|| refusal(t!(context.language, "sheet-no-draft")))?;
    Ok(form(Stamped { value: id, stamp: revision }, &name, Some(game), &lines, context.language))
}

/// A mistake is no refusal, since that would not keep the draft.
pub async fn save(context: &Context, (opened,): (Stamped<CharacterId>,)) -> Handled {
    let Stamped { value: id, stamp: revision } = opened;
    let (tx, language) = (context.tx(), context.language);
    let name = names::normalize(&context.option(NAME).unwrap_or_default(), names::LONGEST);
    let (game, lines) = (context.required(SYSTEM)?, context.option(LINES).unwrap_or_default());
    store::lock(tx, context.user);
    let (earlier, known) =
        tokio::try_join!(store::character(context, Some(id)), store::names(tx, context.user))?;
    let draft = Draft { id, name, game, lines, revision };
    let (earlier, (source, unread)) = match edited(earlier, &draft, &known, language) {
        Ok(edited) => edited,
        Err(mistake) => return Ok(keeping_draft(context, &draft, &mistake)),
    };
    if let Some(Character { source: present, .. }) = &earlier
        && ![revision, Some(source.revision())].contains(&Some(present.revision()))
    {
        let warning = text::import::outdated(present, &source, language);
        let draft = Draft { revision: Some(present.revision()), ..draft };
        return Ok(keeping_draft(context, &draft, &warning));
    }
    let saving = store::save(context, earlier.as_ref().map(|it| it.id), &source);
    let (character, around) = panel::Surroundings::with(context, saving).await?;
    if !unread.is_empty() {
        let (id, revision, name) = (character.id, Some(source.revision()), source.name.clone());
        store::keep_draft(context, &Draft { id, revision, name, lines: draft.lines.clone(), game });
    } else {
        store::drop_draft_of(context, &draft);
    }
    if earlier.is_none() {
        store::choose(context, character.id);
    }
    let news =
        text::import::saved(earlier.as_ref().map(|it| &it.source), &source, unread, language);
    let shown = earlier.as_ref().map_or_else(|| Source::blank("", game), |it| it.source.clone());
    let written = shown.state_newly_in(&draft.lines, game);
    Ok(Reply::private(panel::below(
        context,
        news,
        (earlier.as_ref(), character),
        (written, around),
    )))
}

fn keeping_draft(context: &Context, draft: &Draft, reason: &str) -> Reply {
    store::keep_draft(context, draft);
    let text = format!("{reason}\n{}", t!(context.language, "sheet-draft-kept"));
    Reply::private(Message::text(text).buttons([text::panel::correct_button(context.language)]))
}

/// The character that the form changes, if it makes no new one, and what it becomes. Or the mistake.
fn edited(
    earlier: Option<Character>,
    draft: &Draft,
    known: &[(CharacterId, String)],
    language: Language,
) -> Result<(Option<Character>, Edited), String> {
    let read = |imported| {
        let source = Source { imported, ..Source::blank(&draft.name, draft.game) };
        source.with_lines(&draft.lines).map_err(|bad| text::import::bad_line(&bad, language))
    };
    // A line may lean on what was imported, as a talent does on its attributes.
    let imported = earlier.as_ref().map(|it| it.source.imported.clone()).unwrap_or_default();
    let over_import = read(imported)?;
    let typed = over_import.0.clone();
    let earlier = earlier.filter(|it| !it.source.is_replaced_by(&typed));
    let others = known.iter().filter(|it| earlier.as_ref().is_none_or(|own| own.id != it.0));
    let others = Vec::from_iter(others.map(|it| &it.1));
    if typed.name.is_empty() {
        return Err(t!(language, "sheet-needs-name"));
    } else if others.iter().any(|name| names::are_same(name, &typed.name)) {
        return Err(t!(language, "sheet-name-taken", name = bold(&typed.name)));
    } else if others.len() >= MAX_CHARACTERS {
        return Err(t!(language, "sheet-too-many", limit = MAX_CHARACTERS));
    }
    match earlier.as_ref().map(|it| &it.source).filter(|it| !it.imported.is_empty()) {
        None => Ok((earlier, read(Values::default())?)),
        Some(it) if !it.game.is_generic() && it.game != typed.game => {
            Err(t!(language, "sheet-game-is-imported", game = it.game.name(language)))
        }
        Some(_) => Ok((earlier, over_import)),
    }
}

pub fn form_for_a_new_one(game: &'static Game, language: Language) -> Reply {
    form(Stamped { value: 0, stamp: None }, "", Some(game), "", language)
}

fn form_for(character: Option<Character>, new_name: &str, language: Language) -> Reply {
    match character {
        Some(Character { id, source, .. }) => {
            let opened = Stamped { value: id, stamp: Some(source.revision()) };
            form(opened, &source.name, Some(source.game), &source.lines, language)
        }
        None => form(Stamped { value: 0, stamp: None }, new_name, None, "", language),
    }
}

fn form(
    opened: Stamped<CharacterId>,
    name: &str,
    game: Option<&'static Game>,
    lines: &str,
    language: Language,
) -> Reply {
    let systems =
        GAMES.iter().map(|&it| MenuOption::new(it.name(language), it).selected(Some(it) == game));
    let title = if opened.value == 0 {
        t!(language, "sheet-form-new")
    } else {
        t!(language, "sheet-form-edit")
    };
    let lines = LINES
        .paragraph(t!(language, "sheet-form-lines"))
        .description(t!(language, "sheet-form-lines-about"))
        .placeholder((game.unwrap_or(GENERIC).words.sheet_example)(language))
        .value(lines);
    let modal = Modal::new(SAVE.id((opened,)), title)
        .input(NAME.required().line(t!(language, "sheet-form-name")).value(name))
        .input(SYSTEM.menu(t!(language, "sheet-form-system"), systems));
    Reply::modal(modal.input(lines))
}
