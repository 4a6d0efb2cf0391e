//! A table's karma at a glance: its modes with a switch each, and every player's luck in pages.

use super::guards;
use super::karma::{allowed, amend};
use crate::features::gm::{self, Table, TableId};
use crate::features::influence::rules::karma::Mode;
use crate::features::influence::store::karma;
use crate::features::influence::text::{self, HELD, IDLE, LIVE};
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::markdown;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply};

/// With whether the mode is to be on.
pub const SWITCH: ButtonKind<(TableId, Mode, bool)> = ButtonKind::new("karma-switch");
/// Pages count from 0.
pub const PAGE: ButtonKind<(TableId, usize)> = ButtonKind::new("karma-page");

const PLAYERS_ON_A_PAGE: usize = 8;

pub async fn open(context: &Context) -> Handled {
    Ok(Reply::private(panel(context, &gm::own_table(context, gm::Access::Read).await?, 0).await?))
}

pub async fn turn_page(context: &Context, (id, page): (TableId, usize)) -> Handled {
    Ok(Reply::update(
        panel(context, &gm::table_of_button(context, id, gm::Access::Read).await?, page).await?,
    ))
}

pub async fn switch(context: &Context, (id, mode, is_on): (TableId, Mode, bool)) -> Handled {
    let table = gm::table_of_button(context, id, gm::Access::Change).await?;
    if is_on {
        allowed(context, &table)?;
    }
    amend(context, &table, |rules| rules.switch(mode, is_on)).await?;
    Ok(Reply::update(panel(context, &table, 0).await?))
}

async fn panel(context: &Context, table: &Table, page: usize) -> Result<Message, Failure> {
    let (tx, language) = (context.tx(), context.language);
    let (rules, everyone, route) = tokio::try_join!(
        karma::rules(tx, table.id),
        karma::all_luck(tx, table.id),
        gm::route_status(context, table),
    )?;
    let pages = everyone.len().div_ceil(PLAYERS_ON_A_PAGE).max(1);
    let page = page.min(pages - 1);

    let mut lines = vec![t!(language, "karma-heading", table = table.channel.mention())];
    let held = guards::karma_held(context, table);
    let is_free = held.is_none();
    lines.extend(held.into_iter().chain([route]));
    lines.extend(Mode::ALL.map(|mode| text::karma::rule(rules, mode, language)));
    lines.push(String::new());
    for (player, name, luck) in
        everyone.iter().skip(page * PLAYERS_ON_A_PAGE).take(PLAYERS_ON_A_PAGE)
    {
        let modes = rules.for_die(luck.die, *player == table.gm).filter(|_| is_free);
        let name = name.as_deref().map_or_else(|| player.mention(), markdown::bold);
        lines.push(text::karma::luck(&name, luck, modes, language));
    }
    lines.extend(everyone.is_empty().then(|| t!(language, "karma-no-history")));
    lines.extend((pages > 1).then(|| t!(language, "karma-page", page = page + 1, pages = pages)));
    let colour = match (rules.is_on(), is_free) {
        (false, _) => IDLE,
        (true, false) => HELD,
        (true, true) => LIVE,
    };

    // Bare names, so that all three fit into one row on a phone.
    let switches = Mode::ALL.map(|mode| {
        let is_on = rules.scope(mode).is_on;
        let id = SWITCH.id((table.id, mode, !is_on));
        let style = if is_on { Style::Success } else { Style::Secondary };
        Button::new(id, text::karma::name(mode, language)).style(style)
    });
    let to_page = |page, label| Button::new(PAGE.id((table.id, page)), label);
    let paging = [
        (page > 0).then(|| to_page(page - 1, t!(language, "panel-previous"))),
        Some(to_page(page, t!(language, "panel-refresh"))),
        (page + 1 < pages).then(|| to_page(page + 1, t!(language, "panel-next"))),
    ];
    let embed = Embed::new().description(lines.join("\n")).colour(colour);
    Ok(Message::from(embed).buttons(switches).buttons(paging.into_iter().flatten()))
}
