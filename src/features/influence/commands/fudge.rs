//! Pausing and clearing fudges.

use super::guards;
use crate::features::gm::{self, Reached, Table, TableId};
use crate::features::influence::store::fudges;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply};

pub const CLEAR: ButtonKind<(TableId,)> = ButtonKind::new("fudge-clear");

pub async fn pause(context: &Context) -> Handled {
    let table = gm::own_table(context, gm::Access::Change).await?;
    fudges::set_paused(context.tx(), table.id, true);
    Ok(Reply::private(t!(context.language, "fudge-paused", table = table.channel.mention())))
}

pub async fn resume(context: &Context) -> Handled {
    let (table, language) = (gm::own_table(context, gm::Access::Change).await?, context.language);
    allowed(context, &table)?;
    fudges::set_paused(context.tx(), table.id, false);
    let armed =
        fudges::all(context.tx(), table.id).await?.iter().filter(|it| it.is_armed()).count();
    Ok(Reply::private(t!(
        language,
        "fudge-resumed",
        table = table.channel.mention(),
        armed = armed
    )))
}

pub async fn clear(context: &Context) -> Handled {
    let Reached { table, is_at_another } = gm::reach_own_table(context, gm::Access::Change).await?;
    if is_at_another {
        let question =
            t!(context.language, "fudge-clear-question", table = table.channel.mention());
        return Ok(guards::ask_first(context, question, CLEAR.id((table.id,))));
    }
    Ok(Reply::private(delete_all(context, &table).await?))
}

pub async fn confirm_clear(context: &Context, (id,): (TableId,)) -> Handled {
    let table = gm::table_of_button(context, id, gm::Access::Change).await?;
    Ok(Reply::update(delete_all(context, &table).await?))
}

async fn delete_all(context: &Context, table: &Table) -> Result<String, Failure> {
    let count = fudges::clear(context.tx(), table.id).await?;
    Ok(t!(context.language, "fudge-cleared", table = table.channel.mention(), count = count))
}

pub(super) fn allowed(context: &Context, table: &Table) -> Result<(), Failure> {
    guards::refuse_if(guards::fudges_held(context, table))
}
