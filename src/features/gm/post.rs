//! What the screen sends through the outbox, and what it does when that fails.

use super::rules::{Route, Table, TableId};
use super::store::{log, tables};
use super::{sealing, text};
use crate::platform::db::DbError;
use crate::platform::discord::component::{Button, Style};
use crate::platform::discord::id::{ChannelId, UserId};
use crate::platform::discord::markdown::shorten;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Reply};
use crate::service::outbox::{
    DeliveryReport, DeliveryResult, LiveMessage, Outgoing, Tag, Undeliverable,
};
use crate::service::unit_of_work::UnitOfWork;

/// It leaves room in a message for the name of the table.
pub const LONGEST_WHISPER: usize = 1_900;

pub(super) const ACTIVATE: ButtonKind<(TableId,)> = ButtonKind::new("gm-activate");

pub(super) const WHISPER: &str = "gm-whisper";
pub(super) const NOTICE: &str = "gm-notice";

/// Writes to the log of a locked table, and sends the same along its route.
pub fn whisper(work: &UnitOfWork, table: &Table, about: UserId, text: &str) {
    whisper_with(work, table, about, text, None);
}

fn whisper_with(
    work: &UnitOfWork,
    table: &Table,
    about: UserId,
    text: &str,
    button: Option<Button>,
) {
    log::write(work.tx(), table.id, about, &shorten(text, LONGEST_WHISPER), work.now());
    let message = from_table(table, text).buttons(button);
    let outgoing = match table.route {
        Route::Dm => Outgoing::to_user(table.leaders.gm, message.clone()),
        Route::Channel(channel) => Outgoing::to_channel(channel, message.clone()),
        Route::Nowhere => return,
    };
    outgoing.send_about_new_row(work, WHISPER);
    co_gms_to_tell(table).for_each(|it| Outgoing::to_user(it, message.clone()).send(work));
}

/// They get their whispers as DMs, since they may not be able to read the GM's channel.
fn co_gms_to_tell(table: &Table) -> impl Iterator<Item = UserId> {
    table.leaders.co_gms.iter().copied().filter(|_| table.route != Route::Nowhere)
}

/// Plain text, since a channel for whispers need allow the app nothing more.
fn from_table(table: &Table, text: &str) -> Message {
    let text = shorten(text, LONGEST_WHISPER);
    Message::text(format!("{text}\n-# {}", table.channel.mention())).silent()
}

/// Tells the GM of a locked table, once, that their rolls at it are announced at the active one.
pub(super) fn remind_to_activate(work: &UnitOfWork, table: &Table, active: &Table) {
    if table.told_inactive {
        return;
    }
    tables::set_told_inactive(work.tx(), table.id);
    let (language, name) = (table.gm_language, table.channel.mention());
    let text =
        t!(language, "gm-rolled-at-inactive", table = name, active = active.channel.mention());
    let button = Button::new(ACTIVATE.id((table.id,)), t!(language, "gm-activate"));
    whisper_with(work, table, table.leaders.gm, &text, Some(button.style(Style::Primary)));
}

/// Sends the whispers that go to a channel or its threads to DMs instead, now that players sit there.
pub(super) async fn stop_whispers_into(
    work: &UnitOfWork,
    channel: ChannelId,
) -> Result<(), DbError> {
    for table in tables::whispering_into(work.tx(), channel).await? {
        let table = Table { route: Route::Dm, ..table };
        tables::set_route(work.tx(), &table, None);
        let text = t!(table.gm_language, "gm-whispers-moved", channel = channel.mention());
        whisper(work, &table, table.leaders.gm, &text);
    }
    Ok(())
}

/// Answers a button on a private message with something for the whole channel. A reply can do one of
/// the two, so where the app may be unable to post by itself, the button's message stays as it is.
pub(super) fn update_and_post(context: &Context, update: Message, post: Message) -> Reply {
    let place = context.place;
    if !context.app_may_send(&post) || place.is_private_thread() {
        return Reply::public(post);
    }
    Outgoing::to_channel(place.channel, post).send(&context.work);
    Reply::update(update)
}

/// For a panel: where the table's whispers go, and why they do not arrive if they don't.
pub async fn route_status(context: &Context, table: &Table) -> Result<String, DbError> {
    let route = text::route(table.route, context.language);
    Ok(match delivery_warning(context, table).await? {
        Some(warning) => format!("{route}\n{warning}"),
        None => route,
    })
}

/// Writes to the log of a locked table, for a whisper that is part of a list.
pub fn log_quietly(work: &UnitOfWork, table: &Table, about: UserId, entry: &str) {
    log::write(work.tx(), table.id, about, &shorten(entry, LONGEST_WHISPER), work.now());
}

/// One message that grows, in place of many whispers.
pub fn whisper_list(work: &UnitOfWork, table: &Table, key: String, list: &str) {
    let list = from_table(table, list);
    co_gms_to_tell(table).for_each(|it| LiveMessage::to_user(it, &key, list.clone()).send(work));
    match table.route {
        Route::Dm => LiveMessage::to_user(table.leaders.gm, key, list).send(work),
        Route::Channel(channel) => LiveMessage::in_channel(channel, key, list).send(work),
        Route::Nowhere => {}
    }
}

/// A line for the GM if their whispers are not arriving.
pub async fn delivery_warning(context: &Context, table: &Table) -> Result<Option<String>, DbError> {
    if table.route == Route::Nowhere {
        return Ok(None);
    }
    let (language, failure) =
        (context.language, log::latest_failure(context.tx(), table.id).await?);
    Ok(failure.map(|it| t!(language, "gm-whispers-failing", reason = text::reason(it, language))))
}

pub(super) fn notice(work: &UnitOfWork, table: &Table) {
    let outgoing = Outgoing::to_channel(table.channel, t!(table.public_language, "gm-notice"));
    outgoing.tagged(Tag::new(NOTICE, table.id.0)).send(work);
}

pub(super) async fn after_whisper(work: &UnitOfWork, report: DeliveryReport) -> anyhow::Result<()> {
    let failure =
        if let DeliveryResult::Failed(failure) = report.result { Some(failure) } else { None };
    log::record_delivery(work.tx(), report.key, failure);
    Ok(())
}

/// A busy table is left alone, since the next notice will fail in the same way.
pub(super) async fn after_notice(work: &UnitOfWork, report: DeliveryReport) -> anyhow::Result<()> {
    let DeliveryResult::Failed(failure) = report.result else { return Ok(()) };
    let Some(table) = tables::lock_if_idle(work.tx(), TableId(report.key)).await? else {
        return Ok(());
    };
    if failure == Undeliverable::ChannelGone {
        // Nobody could type `/gm release` there any more.
        return Ok(sealing::close_lost(work, &table).await?);
    }
    let language = table.gm_language;
    let complaint = t!(language, "gm-notice-failed", reason = text::reason(failure, language));
    let latest = log::read(work.tx(), table.id, i64::MAX, 1).await?;
    if latest.iter().all(|entry| entry.text != complaint) {
        whisper(work, &table, table.leaders.gm, &complaint);
    }
    Ok(())
}
