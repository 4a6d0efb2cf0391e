//! `/gm whispers` and `/gm log`.

use strum::{Display, EnumString, VariantArray};

use crate::features::gm::access::{Reached, own_table, reach_own_table, table_of_button};
use crate::features::gm::roller_tables::is_stray_thread;
use crate::features::gm::rules::{Route, Table, TableId};
use crate::features::gm::store::tables::Access;
use crate::features::gm::store::{log, tables};
use crate::features::gm::{post, text};
use crate::platform::discord::component::Button;
use crate::platform::discord::embed::Embed;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{
    ButtonKind, Context, Failure, Handled, Opt, Reply, Required, refusal,
};

pub const TO: Required<Destination> = Opt::choice("to").required();
/// The page that starts before the entry with this id.
pub const LOG_PAGE: ButtonKind<(TableId, i64)> = ButtonKind::new("gm-log");
const NEWEST: i64 = i64::MAX;
const ENTRIES_ON_A_PAGE: usize = 8;

#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Destination {
    Dm,
    Here,
    Off,
}

pub async fn route(context: &Context) -> Handled {
    let Reached { table, is_at_another } = reach_own_table(context, Access::Change).await?;
    let (place, language) = (context.place, context.language);
    let name = table.channel.mention();
    let (route, reply) = match context.required(TO)? {
        Destination::Dm => (Route::Dm, t!(language, "gm-whispers-dm", table = name)),
        Destination::Here if place.is_dm_with_app => {
            (Route::Dm, t!(language, "gm-whispers-dm", table = name))
        }
        Destination::Off => (Route::Nowhere, t!(language, "gm-whispers-off", table = name)),
        Destination::Here
            if place.channel == table.channel || place.thread_of == Some(table.channel) =>
        {
            return Err(refusal(t!(language, "gm-whispers-not-at-table", table = name)));
        }
        Destination::Here if is_at_another => {
            let here = place.channel.mention();
            return Err(refusal(t!(language, "gm-whispers-not-at-table", table = here)));
        }
        Destination::Here if is_stray_thread(place) => {
            return Err(refusal(t!(language, "gm-whispers-stray-thread")));
        }
        Destination::Here => {
            let lines = [t!(language, "gm-whispers-here", table = name)]
                .into_iter()
                .chain(place.private_thread_advice(language));
            (Route::Channel(place.channel), Vec::from_iter(lines).join("\n"))
        }
    };
    let table = Table { route, gm_language: language, ..table };
    tables::set_route(context.tx(), &table, place.thread_of);
    if route != Route::Nowhere {
        post::whisper(&context.work, &table, table.leaders.gm, &t!(language, "gm-whispers-test"));
    }
    Ok(Reply::private(reply))
}

pub async fn log(context: &Context) -> Handled {
    Ok(Reply::private(page(context, &own_table(context, Access::Read).await?, NEWEST).await?))
}

pub async fn turn_page(context: &Context, (id, before): (TableId, i64)) -> Handled {
    Ok(Reply::update(
        page(context, &table_of_button(context, id, Access::Read).await?, before).await?,
    ))
}

async fn page(context: &Context, table: &Table, before: i64) -> Result<Message, Failure> {
    let language = context.language;
    let (entries, route) = tokio::try_join!(
        log::read(context.tx(), table.id, before, ENTRIES_ON_A_PAGE as i64 + 1),
        post::route_status(context, table),
    )?;
    let heading = t!(language, "gm-log-heading", table = table.channel.mention());
    let heading = format!("{heading}\n{route}");
    let offered = &entries[..entries.len().min(ENTRIES_ON_A_PAGE)];
    let shown = text::log_entries(offered, &heading, language);
    let body = if shown.is_empty() { t!(language, "gm-log-empty") } else { shown.join("\n\n") };

    let label = if before == NEWEST {
        t!(language, "gm-log-refresh")
    } else {
        t!(language, "gm-log-newest")
    };
    let newest = Button::new(LOG_PAGE.id((table.id, NEWEST)), label);
    let last_shown = entries[..shown.len()].last().filter(|_| entries.len() > shown.len());
    let older = last_shown
        .map(|it| Button::new(LOG_PAGE.id((table.id, it.id)), t!(language, "gm-log-older")));
    let embed = Embed::new().description(format!("{heading}\n\n{body}"));
    Ok(Message::from(embed).buttons([newest].into_iter().chain(older)))
}
