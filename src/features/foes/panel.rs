//! The GM's private panel: a menu of their encounters and foes, and all that is known of one.

use super::buttons::{DELETE, EDIT, EXPORT, PAGE, PICK};
use super::store::{self, Entry, FoeId, Listed, Prepared};
use crate::games::sheet::lines;
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Handled, Reply};

pub async fn pick(context: &Context, (page,): (usize,)) -> Handled {
    Ok(Reply::update(load(context, (context.picked()?, ""), page, "").await?))
}

pub async fn turn(context: &Context, (page,): (usize,)) -> Handled {
    Ok(Reply::update(load(context, (0, ""), page, "").await?))
}

/// It shows the one with this id or name, on its page, or else only that `page`.
pub async fn load(
    context: &Context,
    (id, name): (FoeId, &str),
    page: usize,
    news: &str,
) -> Result<Message, Failure> {
    let (all, picked) = tokio::try_join!(store::listed(context), store::find(context, id, name))?;
    let place = all.iter().position(|it| Some(it.id) == picked.as_ref().map(|it| it.id));
    Ok(panel(
        &all,
        picked.as_ref(),
        place.map_or(page, |it| it / limits::MENU_OPTIONS),
        news,
        context.language,
    ))
}

/// As its form has it.
pub fn text_of(prepared: &Prepared) -> String {
    match prepared {
        Prepared::Foe(sheet) => lines::write_without_name(sheet),
        Prepared::Encounter(groups) => Vec::from_iter(
            groups.iter().filter_map(|(group, foe)| Some(group.line(&foe.as_ref()?.name))),
        )
        .join("\n"),
    }
}

fn panel(
    all: &[Listed],
    picked: Option<&Entry>,
    page: usize,
    news: &str,
    language: Language,
) -> Message {
    let encounters = all.iter().filter(|it| it.is_encounter).count();
    let heading = match picked {
        Some(Entry { name, prepared: Prepared::Foe(sheet), .. }) => {
            format!("{} · {}", bold(name), sheet.game.name(language))
        }
        Some(Entry { name, .. }) => format!("{} · {}", bold(name), t!(language, "foes-encounter")),
        None => {
            t!(language, "foes-heading", foes = all.len() - encounters, encounters = encounters)
        }
    };
    let mut message = Message::text(format!("{news}\n\n{heading}").trim_start());
    if let Some(text) = picked.map(|it| text_of(&it.prepared)).filter(|it| !it.is_empty()) {
        message = message
            .embed(Embed::new().description(format!("```\n{}\n```", text.replace('`', "'"))));
    }
    let pages = Vec::from_iter(all.chunks(limits::MENU_OPTIONS));
    let page = page.min(pages.len().saturating_sub(1));
    let options = pages.get(page).into_iter().copied().flatten().map(|it| {
        let kind =
            if it.is_encounter { t!(language, "foes-encounter") } else { it.game.name(language) };
        MenuOption::new(&it.name, it.id)
            .description(kind)
            .selected(Some(it.id) == picked.map(|it| it.id))
    });
    let tools = picked.into_iter().flat_map(|Entry { id, prepared, .. }| {
        let is_encounter = matches!(prepared, Prepared::Encounter(_));
        let export =
            (!is_encounter).then(|| Button::new(EXPORT.id((*id,)), t!(language, "sheet-export")));
        let edit = Button::new(EDIT.id((*id, is_encounter)), t!(language, "sheet-edit"));
        [edit]
            .into_iter()
            .chain(export)
            .chain([Button::new(DELETE.id((*id, false)), t!(language, "sheet-delete"))])
    });
    let new = [
        Button::new(EDIT.id((0, false)), t!(language, "sheet-new")).style(Style::Primary),
        Button::new(EDIT.id((0, true)), t!(language, "foes-new-encounter")),
    ];
    let turns =
        [(page.checked_sub(1), "◀️"), (Some(page + 1).filter(|it| *it < pages.len()), "▶️")];
    let turns =
        turns.into_iter().filter_map(|(page, emoji)| Some(Button::icon(PAGE.id((page?,)), emoji)));
    message
        .menu(Menu::new(PICK.id((page,)), t!(language, "foes-pick"), options))
        .buttons(tools)
        .buttons(new.into_iter().chain(turns))
}
