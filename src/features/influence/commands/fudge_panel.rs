//! The list of a table's fudges, with a menu to pick one and buttons to change it.

use strum::{Display, EnumString, VariantArray};

use super::arming::ADD;
use super::fudge::allowed;
use super::guards;
use crate::features::gm::{self, Table, TableId};
use crate::features::influence::rules::fudge::{Fudge, State};
use crate::features::influence::store::fudges;
use crate::features::influence::text::{self, HELD, IDLE, LIVE};
use crate::platform::discord::component::{Button, Menu, MenuOption, Style};
use crate::platform::discord::embed::Embed;
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply};

pub const PICK: ButtonKind<(TableId,)> = ButtonKind::new("fudge-pick");
/// With the id of a fudge.
pub const CHANGE: ButtonKind<(TableId, i64, Change)> = ButtonKind::new("fudge-change");
pub const PAUSE: ButtonKind<(TableId, bool)> = ButtonKind::new("fudge-pause");
pub const REFRESH: ButtonKind<(TableId,)> = ButtonKind::new("fudge-refresh");

/// Each names the state that it leads to, so a second tap or an old panel does no harm.
#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Change {
    Enable,
    Disable,
    Persist,
    OneShot,
    Delete,
}

pub async fn open(context: &Context) -> Handled {
    Ok(Reply::private(
        panel(context, &gm::own_table(context, gm::Access::Read).await?, None).await?,
    ))
}

pub async fn refresh(context: &Context, (id,): (TableId,)) -> Handled {
    Ok(Reply::update(
        panel(context, &gm::table_of_button(context, id, gm::Access::Read).await?, None).await?,
    ))
}

pub async fn pick(context: &Context, (id,): (TableId,)) -> Handled {
    let table = gm::table_of_button(context, id, gm::Access::Read).await?;
    Ok(Reply::update(panel(context, &table, Some(context.picked()?)).await?))
}

pub async fn pause(context: &Context, (id, is_paused): (TableId, bool)) -> Handled {
    let table = gm::table_of_button(context, id, gm::Access::Change).await?;
    if !is_paused {
        allowed(context, &table)?;
    }
    fudges::set_paused(context.tx(), table.id, is_paused);
    Ok(Reply::update(panel(context, &table, None).await?))
}

/// If the fudge is gone, the panel shows that.
pub async fn change(context: &Context, (id, picked, change): (TableId, i64, Change)) -> Handled {
    let tx = context.tx();
    let (table, all) = tokio::try_join!(
        biased;
        gm::table_of_button(context, id, gm::Access::Change),
        async { Ok(fudges::all(tx, id).await?) },
    )?;
    if let Some(fudge) = all.into_iter().find(|fudge| fudge.id == picked) {
        let save = |changed: Fudge| fudges::save(tx, &changed);
        match change {
            Change::Enable => {
                allowed(context, &table)?;
                save(Fudge { state: State::Armed, ..fudge });
            }
            Change::Disable => save(Fudge { state: State::Disabled, ..fudge }),
            Change::Persist => save(Fudge { is_persistent: true, ..fudge }),
            Change::OneShot => save(Fudge { is_persistent: false, ..fudge }),
            Change::Delete => fudges::delete(tx, &fudge),
        }
    }
    Ok(Reply::update(panel(context, &table, Some(picked)).await?))
}

async fn panel(context: &Context, table: &Table, picked: Option<i64>) -> Result<Message, Failure> {
    let (tx, language) = (context.tx(), context.language);
    let (all, is_paused, route) = tokio::try_join!(
        fudges::all(tx, table.id),
        fudges::is_paused(tx, table.id),
        gm::route_status(context, table),
    )?;
    let picked = match &all[..] {
        [only] if picked.is_none() => Some(only),
        _ => all.iter().find(|fudge| Some(fudge.id) == picked),
    };
    let armed = all.iter().filter(|fudge| fudge.is_armed()).count();
    let hindrance = guards::fudges_held(context, table)
        .or_else(|| is_paused.then(|| t!(language, "fudge-is-paused")));
    let colour = match (armed, &hindrance) {
        (0, _) => IDLE,
        (_, Some(_)) => HELD,
        (_, None) => LIVE,
    };
    let mut lines =
        vec![t!(language, "fudge-heading", table = table.channel.mention(), armed = armed)];
    lines.extend(hindrance.into_iter().chain([route]));
    lines.extend(
        all.iter().zip(1..).map(|(fudge, number)| text::fudge::line(number, fudge, language)),
    );
    lines.extend(all.is_empty().then(|| t!(language, "fudge-none")));

    let options = all.iter().zip(1..).map(|(fudge, number)| {
        let label = text::fudge::menu_label(number, fudge, language);
        MenuOption::new(label, fudge.id).selected(picked == Some(fudge))
    });
    let pause = if is_paused { t!(language, "fudge-resume") } else { t!(language, "fudge-pause") };
    Ok(Message::from(Embed::new().description(lines.join("\n")).colour(colour))
        .menu(Menu::new(PICK.id((table.id,)), t!(language, "fudge-pick"), options))
        .buttons(picked.into_iter().flat_map(|fudge| controls(table.id, fudge, language)))
        .buttons([
            Button::new(ADD.id((table.id,)), t!(language, "fudge-add")).style(Style::Primary),
            Button::new(PAUSE.id((table.id, !is_paused)), pause),
            Button::new(REFRESH.id((table.id,)), t!(language, "panel-refresh")),
        ]))
}

fn controls(table: TableId, fudge: &Fudge, language: Language) -> [Button; 3] {
    let button = |change: Change, label| Button::new(CHANGE.id((table, fudge.id, change)), label);
    [
        match fudge.is_armed() {
            true => button(Change::Disable, t!(language, "fudge-disable")),
            false => button(Change::Enable, t!(language, "fudge-enable")).style(Style::Success),
        },
        match fudge.is_persistent {
            true => button(Change::OneShot, t!(language, "fudge-make-one-shot")),
            false => button(Change::Persist, t!(language, "fudge-make-persistent")),
        },
        button(Change::Delete, t!(language, "fudge-delete")).style(Style::Danger),
    ]
}
