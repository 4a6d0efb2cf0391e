//! A table's karma at a glance: its modes with a switch each, and every player's luck in pages.

use super::karma::{allowed, amend};
use super::{guards, players};
use crate::features::gm::{self, Table, TableId};
use crate::features::influence::rules::karma::{Mode, Rules, Watched};
use crate::features::influence::rules::luck::Luck;
use crate::features::influence::store::karma;
use crate::features::influence::text::{self, HELD, IDLE, LIVE};
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::id::UserId;
use crate::platform::discord::limits::MENU_OPTIONS;
use crate::platform::discord::markdown;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply};

/// With whether the mode is to be on.
pub const SWITCH: ButtonKind<(TableId, Mode, bool)> = ButtonKind::new("karma-switch");
/// Pages count from 0.
pub const PAGE: ButtonKind<(TableId, usize)> = ButtonKind::new("karma-page");

/// A menu of players. Each entry names the state that it leads to: `7` leaves one out, and `+7` takes them in again.
pub const LEAVE_OUT: ButtonKind<(TableId,)> = ButtonKind::new("karma-leave-out");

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
    let (table, before) = tokio::try_join!(
        biased;
        gm::table_of_button(context, id, gm::Access::Change),
        async { Ok(karma::rules(context.tx(), id).await?) },
    )?;
    if is_on {
        allowed(context, &table)?;
    }
    amend(context, &table, before, |rules| rules.switch(mode, is_on))?;
    Ok(Reply::update(panel(context, &table, 0).await?))
}

pub async fn leave_out(context: &Context, (id,): (TableId,)) -> Handled {
    let (table, picked) =
        (gm::table_of_button(context, id, gm::Access::Change).await?, context.picked::<String>()?);
    let mut view = View::load(context, &table).await?;
    let player = view.players.iter().find(|it| it.0.to_string() == picked.trim_start_matches('+'));
    if let Some(player) = player {
        view.left_out.retain(|it| it.0 != player.0);
        if picked.starts_with('+') {
            karma::take_in(context.tx(), id, player.0);
        } else {
            karma::leave_out(context.tx(), id, player);
            view.left_out.push(player.clone());
        }
    }
    Ok(Reply::update(message(context, &table, view, 0)))
}

struct View {
    rules: Rules,
    everyone: Vec<(UserId, Option<String>, Luck)>,
    /// Those who are left out, and then those who could be.
    players: Vec<(UserId, String)>,
    left_out: Vec<(UserId, String)>,
    route: String,
}

impl View {
    async fn load(context: &Context, table: &Table) -> Result<Self, Failure> {
        let tx = context.tx();
        let (rules, everyone, known, left_out, route) = tokio::try_join!(
            karma::rules(tx, table.id),
            karma::all_luck(tx, table.id),
            players::of(context, table),
            karma::left_out(tx, table.id),
            gm::route_status(context, table),
        )?;
        let others = known.all.into_iter().filter(|it| left_out.iter().all(|out| out.0 != it.0));
        let players = left_out.iter().cloned().chain(others).take(MENU_OPTIONS).collect();
        Ok(Self { rules, everyone, players, left_out, route })
    }
}

async fn panel(context: &Context, table: &Table, page: usize) -> Result<Message, Failure> {
    Ok(message(context, table, View::load(context, table).await?, page))
}

fn message(context: &Context, table: &Table, view: View, page: usize) -> Message {
    let (View { rules, everyone, players, left_out, route }, language) = (view, context.language);
    let is_left_out = |player: UserId| left_out.iter().any(|it| it.0 == player);
    let pages = everyone.len().div_ceil(PLAYERS_ON_A_PAGE).max(1);
    let page = page.min(pages - 1);

    let mut lines = vec![t!(language, "karma-heading", table = table.channel.mention())];
    let held = guards::karma_held(context, table);
    let is_free = held.is_none();
    lines.extend(held.into_iter().chain([route]));
    lines.extend(Mode::ALL.map(|mode| text::karma::rule(rules, mode, language)));
    let names = Vec::from_iter(left_out.iter().map(|it| markdown::bold(&it.1))).join(", ");
    lines.extend((!left_out.is_empty()).then(|| t!(language, "karma-left-out", names = names)));
    lines.push(String::new());
    for (player, name, luck) in
        everyone.iter().skip(page * PLAYERS_ON_A_PAGE).take(PLAYERS_ON_A_PAGE)
    {
        let modes = rules
            .for_die(luck.die, table.is_led_by(*player), Watched::High)
            .filter(|_| is_free && !is_left_out(*player));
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
    let options = players.iter().map(|(player, name)| match is_left_out(*player) {
        true => MenuOption::new(
            t!(language, "karma-take-in", name = name.as_str()),
            format!("+{player}"),
        ),
        false => MenuOption::new(t!(language, "karma-leave-out", name = name.as_str()), player),
    });
    let menu = Menu::new(LEAVE_OUT.id((table.id,)), t!(language, "karma-whom"), options);
    Message::from(embed).buttons(switches).menu(menu).buttons(paging.into_iter().flatten())
}
