//! `/gm release`: freeing one's own table, or another GM's after a question.

use super::tables::{candidate, nearby};
use crate::features::gm::rights::Act;
use crate::features::gm::rules::{Table, TableId};
use crate::features::gm::store::seats;
use crate::features::gm::store::tables::{Access, Nearby};
use crate::features::gm::{post, sealing, text};
use crate::platform::discord::markdown::bold;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply, refusal};

/// With whether the caller is sure.
pub const RELEASE: ButtonKind<(TableId, bool)> = ButtonKind::new("gm-release");

pub async fn release(context: &Context) -> Handled {
    let (Nearby { here, active, .. }, language) =
        (nearby(context, Access::Change).await?, context.language);
    let table = here.ok_or_else(|| refusal(t!(language, "gm-no-table")))?;
    require_right(context, &table)?;
    if table.leaders.gm == context.user {
        return Ok(Reply::public(free(context, &table, active).await?));
    }
    let question = t!(
        language,
        "gm-release-question",
        gm = table.leaders.gm.mention(),
        table = table.channel.mention()
    );
    Ok(Reply::private(text::before_closing(
        &table,
        question,
        RELEASE,
        t!(language, "gm-release"),
        language,
    )))
}

pub async fn answer(context: &Context, (id, is_sure): (TableId, bool)) -> Handled {
    if !is_sure {
        return Ok(Reply::update(t!(context.language, "gm-nothing-changed")));
    }
    let Nearby { here, active, .. } = nearby(context, Access::Change).await?;
    let table = here.filter(|table| table.id == id);
    let table = table.ok_or_else(|| refusal(t!(context.language, "gm-changed-hands")))?;
    require_right(context, &table)?;
    let announcement = free(context, &table, active).await?;
    let done = t!(context.language, "gm-release-done", table = table.channel.mention());
    Ok(post::update_and_post(context, done.into(), announcement))
}

fn require_right(context: &Context, table: &Table) -> Result<(), Failure> {
    match table.leaders.allow(context.user, Act::Dispose) || candidate(context).is_manager {
        true => Ok(()),
        false => Err(refusal(t!(
            context.language,
            "gm-may-not-release",
            gm = table.leaders.gm.mention()
        ))),
    }
}

/// Returns the announcement.
async fn free(context: &Context, table: &Table, active: Option<Table>) -> Result<Message, Failure> {
    seats::end(&context.work, table.channel);
    sealing::close(&context.work, table).await?;
    let (language, caller) = (context.public_language(), bold(&context.name));
    let (name, gm) = (table.channel.mention(), table.leaders.gm.mention());
    let released = match table.leaders.gm == context.user {
        true => t!(language, "gm-released", gm = caller.as_str(), table = name),
        false => t!(language, "gm-released-by", manager = caller.as_str(), gm = gm, table = name),
    };
    let was_active = active.is_some_and(|active| active.id == table.id);
    let lines = [
        Some(released),
        table.seal.is_some().then(|| t!(language, "seal-ends-too")),
        was_active.then(|| t!(language, "gm-active-none-now", gm = caller)),
    ];
    let former_gm = Some(table.leaders.gm).filter(|gm| *gm != context.user);
    Ok(Message::text(Vec::from_iter(lines.into_iter().flatten()).join("\n")).ping(former_gm))
}
