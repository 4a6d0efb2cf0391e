//! The form that makes a character, adds rolls, or corrects imported ones.

use strum::VariantArray;

use super::{own, panel};
use crate::features::sheet::buttons::{CORRECT, SAVE};
use crate::features::sheet::rules::character::{Character, CharacterId, MOST_CHARACTERS, Source};
use crate::features::sheet::rules::names;
use crate::features::sheet::rules::sheet::System;
use crate::features::sheet::store::{self, Draft};
use crate::features::sheet::text;
use crate::platform::discord::component::{Button, MenuOption, Style};
use crate::platform::discord::markdown::{bold, length};
use crate::platform::discord::message::Message;
use crate::platform::discord::modal::{LONGEST_INPUT, Modal};
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Field, Handled, Opt, Reply, Required, refusal};

pub const WHICH: Opt<String> = Opt::suggested("name");

const NAME: Opt<String> = Opt::text("name");
const SYSTEM: Required<System> = Opt::choice("system").required();
const LINES: Opt<String> = Opt::text("lines");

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
    Ok(form_for(character, &names::tidy(&typed, names::LONGEST), context.language))
}

pub async fn press(context: &Context, (id,): (CharacterId,)) -> Handled {
    let character = if id == 0 { None } else { Some(own(context, id).await?) };
    Ok(form_for(character, "", context.language))
}

pub async fn correct(context: &Context, (): ()) -> Handled {
    let draft = store::draft(context.tx(), context.user).await?;
    let Draft { id, name, system, lines } =
        draft.ok_or_else(|| refusal(t!(context.language, "sheet-no-draft")))?;
    Ok(form(id, &name, Some(system), &lines, context.language))
}

/// A mistake is no refusal, since that would not keep the draft.
pub async fn save(context: &Context, (id,): (CharacterId,)) -> Handled {
    let (tx, language) = (context.tx(), context.language);
    let name = names::tidy(&context.option(NAME).unwrap_or_default(), names::LONGEST);
    let (system, lines) = (context.required(SYSTEM)?, context.option(LINES).unwrap_or_default());
    store::lock(tx, context.user);
    let (earlier, known) =
        tokio::try_join!(store::character(context, Some(id)), store::names(tx, context.user))?;
    let (kept, draft) = (earlier.as_ref().map(|it| it.id), Draft { id, name, system, lines });
    let imported = earlier.map(|it| it.source.imported).unwrap_or_default();
    let source = Source { imported, ..Source::blank(&draft.name, system) }.with_lines(&draft.lines);
    let others = Vec::from_iter(known.iter().filter(|it| it.0 != id).map(|it| &it.1));
    let mistake = match source {
        Err(bad) => text::import::bad_line(&bad, language),
        Ok(source) if source.name.is_empty() => t!(language, "sheet-needs-name"),
        Ok(source) if others.iter().any(|name| names::are_same(name, &source.name)) => {
            t!(language, "sheet-name-taken", name = bold(&source.name))
        }
        Ok(_) if others.len() >= MOST_CHARACTERS => {
            t!(language, "sheet-too-many", limit = MOST_CHARACTERS)
        }
        Ok(source) => {
            let character = store::save(context, kept, &source).await?;
            store::drop_draft(tx, context.user);
            if kept.is_none() {
                store::choose(context, character.id);
            }
            return Ok(Reply::private(
                panel::below(context, t!(language, "sheet-saved"), &character).await?,
            ));
        }
    };
    store::keep_draft(context, &draft);
    let correct = Button::new(CORRECT.id(()), t!(language, "sheet-correct")).style(Style::Primary);
    let text = format!("{mistake}\n{}", t!(language, "sheet-draft-kept"));
    Ok(Reply::private(Message::text(text).buttons([correct])))
}

/// Adds lines `name: value` to the character in use here, and returns that character. Someone who
/// has none gets one of this `system`, called as they are.
pub async fn keep_lines(
    context: &Context,
    added: &[(&str, &str)],
    system: System,
) -> Result<Character, Failure> {
    store::lock(context.tx(), context.user);
    let earlier = store::character(context, None).await?;
    let id = earlier.as_ref().map(|it| it.id);
    let blank = || Source::blank(&names::tidy(&context.name, names::LONGEST), system);
    let source = earlier.map_or_else(blank, |it| it.source);
    let added =
        added.iter().map(|(name, value)| names::tidy(&format!("{name}: {value}"), LONGEST_INPUT));
    let lines =
        format!("{}\n{}", source.lines, Vec::from_iter(added).join("\n")).trim_start().to_owned();
    if length(&lines) > LONGEST_INPUT {
        return Err(refusal(t!(context.language, "sheet-lines-full")));
    }
    let source = source
        .with_lines(&lines)
        .map_err(|bad| refusal(text::import::bad_line(&bad, context.language)))?;
    let character = store::save(context, id, &source).await?;
    store::choose(context, character.id);
    Ok(character)
}

fn form_for(character: Option<Character>, new_name: &str, language: Language) -> Reply {
    match character {
        Some(Character { id, source, .. }) => {
            form(id, &source.name, Some(source.system), &source.lines, language)
        }
        None => form(0, new_name, None, "", language),
    }
}

fn form(
    id: CharacterId,
    name: &str,
    system: Option<System>,
    lines: &str,
    language: Language,
) -> Reply {
    let systems = System::VARIANTS
        .iter()
        .map(|&it| MenuOption::new(text::system(it, language), it).selected(Some(it) == system));
    let title =
        if id == 0 { t!(language, "sheet-form-new") } else { t!(language, "sheet-form-edit") };
    let lines = LINES
        .paragraph(t!(language, "sheet-form-lines"))
        .description(t!(language, "sheet-form-lines-about"))
        .placeholder(t!(language, "sheet-form-example"))
        .value(lines);
    let modal = Modal::new(SAVE.id((id,)), title)
        .input(NAME.required().line(t!(language, "sheet-form-name")).value(name))
        .input(SYSTEM.menu(t!(language, "sheet-form-system"), systems));
    Reply::modal(modal.input(lines))
}
