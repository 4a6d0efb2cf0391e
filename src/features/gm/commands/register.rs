//! `/gm register`: taking a free channel, or another GM's table after a question.

use super::tables::{candidate, nearby, refuse};
use crate::features::gm::rules::{Table, TableId};
use crate::features::gm::store::tables::{Access, Nearby};
use crate::features::gm::store::{seats, settings, tables};
use crate::features::gm::{post, sealing, text};
use crate::platform::discord::id::ChannelId;
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply, refusal};

/// With whether the caller is sure.
pub const TAKE_OVER: ButtonKind<(TableId, bool)> = ButtonKind::new("gm-take-over");

pub async fn register(context: &Context) -> Handled {
    let (Nearby { here, active, .. }, place) = (admitted(context).await?, context.place);
    let language = context.public_language();
    let mut lines = vec![t!(language, "gm-registered", gm = bold(&context.name))];
    match here {
        Some(table) if table.channel == place.channel && table.leaders.gm != context.user => {
            return Ok(Reply::private(question(context, &table)));
        }
        Some(own) if own.channel == place.channel => {
            tables::set_active(context.tx(), context.user, Some(own.id));
            post::stop_whispers_into(&context.work, own.channel).await?;
        }
        parent => {
            open(context, place.channel).await?;
            let sealed = parent.filter(|parent| parent.seal.is_some());
            lines.extend(
                sealed.map(|it| t!(language, "seal-not-this-thread", table = it.channel.mention())),
            );
        }
    }
    lines.push(small_print(context, place.channel, active));
    lines.push(t!(language, "gm-see-help"));
    lines.extend(place.private_thread_advice(language));
    lines.extend(context.connect_advice(language));
    Ok(Reply::public(lines.join("\n")))
}

pub async fn answer(context: &Context, (id, is_sure): (TableId, bool)) -> Handled {
    if !is_sure {
        return Ok(Reply::update(t!(context.language, "gm-nothing-changed")));
    }
    let Nearby { here, active, .. } = admitted(context).await?;
    let table = here.filter(|table| table.id == id && table.channel == context.place.channel);
    let table = table.ok_or_else(|| refusal(t!(context.language, "gm-changed-hands")))?;
    seats::end(&context.work, table.channel);
    let announcement = take_over(context, &table, active).await?;
    let done = t!(context.language, "gm-take-over-done", table = table.channel.mention());
    Ok(post::update_and_post(context, done.into(), announcement))
}

/// Gives the caller a new table in place of a locked one, and returns the announcement.
pub(super) async fn take_over(
    context: &Context,
    table: &Table,
    active: Option<Table>,
) -> Result<Message, Failure> {
    sealing::close(&context.work, table).await?;
    open(context, table.channel).await?;
    let (language, name) = (context.public_language(), table.channel.mention());
    let (gm, former) = (bold(&context.name), table.leaders.gm.mention());
    let lines = [
        Some(t!(language, "gm-took-over", gm = gm, former = former, table = name)),
        table.seal.is_some().then(|| t!(language, "seal-ends-too")),
        Some(small_print(context, table.channel, active)),
    ];
    Ok(Message::text(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
        .ping([table.leaders.gm]))
}

/// The tables around the caller, locked, if they may be the GM here.
async fn admitted(context: &Context) -> Result<Nearby, Failure> {
    let guild = context.server()?;
    let (nearby, settings) = tokio::try_join!(nearby(context, Access::Change), async {
        Ok(settings::load(context.tx(), guild).await?)
    })?;
    let (candidate, channel) = (candidate(context), context.place.channel);
    let allowed =
        candidate.may_be_gm(settings).and(candidate.may_take(channel, nearby.here.as_ref()));
    allowed.map_err(|obstacle| refuse(context, obstacle))?;
    Ok(nearby)
}

fn question(context: &Context, table: &Table) -> Message {
    let (language, gm) = (context.language, table.leaders.gm.mention());
    let question = t!(language, "gm-take-over-question", gm = gm, table = table.channel.mention());
    text::before_closing(table, question, TAKE_OVER, t!(language, "gm-take-over"), language)
}

/// Makes a free channel the caller's table, and their active one.
async fn open(context: &Context, channel: ChannelId) -> Result<(), Failure> {
    let (guild, languages) = (context.server()?, [context.language, context.public_language()]);
    let create = async {
        Ok(tokio::try_join!(
            tables::create(context.tx(), guild, channel, context.user, languages),
            post::stop_whispers_into(&context.work, channel)
        )?)
    };
    let ((), (id, ())) = tokio::try_join!(biased; tables::QUOTA.require_room(context), create)?;
    let id = id.ok_or_else(|| refusal(t!(context.language, "gm-just-taken")))?;
    tables::set_active(context.tx(), context.user, Some(id));
    Ok(())
}

/// Says that the channel is now the caller's active table, and that its rolls are kept. A table in
/// another server is none of this one's business.
fn small_print(context: &Context, channel: ChannelId, former: Option<Table>) -> String {
    let (language, gm) = (context.public_language(), bold(&context.name));
    let former = former.filter(|it| it.channel != channel && Some(it.guild) == context.place.guild);
    let active = match former {
        Some(it) => t!(language, "gm-active-moved", gm = gm, former = it.channel.mention()),
        None => t!(language, "gm-active-now", gm = gm),
    };
    format!("{active}\n{}", t!(language, "gm-rolls-are-kept"))
}
