//! Arming, pausing and clearing fudges.

use super::{guards, options};
use crate::features::gm::{self, Reached, Table, TableId};
use crate::features::influence::rules::fudge::{
    self, Aim, DEFAULT_DIE, MAX_AT_A_TABLE, Room, Target,
};
use crate::features::influence::store::fudges;
use crate::features::influence::text;
use crate::platform::discord::markdown::bold;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply, refusal};

pub const CLEAR: ButtonKind<(TableId,)> = ButtonKind::new("fudge-clear");

pub async fn add(context: &Context) -> Handled {
    let (table, tx, language) =
        (gm::own_table(context, gm::Access::Change).await?, context.tx(), context.language);
    allowed(context, &table)?;
    let player = context.required(options::PLAYER)?;
    if player.is_bot {
        return Err(refusal(t!(language, "fudge-bot")));
    }
    let formula = context.required(options::FORMULA)?.parse();
    let aim = Aim {
        formula: formula.map_err(|problem| refusal(text::fudge::unreadable(problem, language)))?,
        target: context.option(options::TYPE).unwrap_or(Target::Total),
        die: context.option(options::FUDGED_DIE).unwrap_or(DEFAULT_DIE),
        no_crits: context.option(options::NO_CRITS).unwrap_or(false),
    };
    match fudge::room_among(&fudges::all(tx, table.id).await?) {
        Room::Free => {}
        Room::InPlaceOf(spent) => fudges::delete(tx, spent),
        Room::None => return Err(refusal(t!(language, "fudge-full", most = MAX_AT_A_TABLE))),
    }
    let is_persistent = context.option(options::PERSISTENT).unwrap_or(false);
    fudges::add(tx, table.id, (player.id, &player.name), aim, is_persistent);

    let (player, name, wish) =
        (bold(&player.name), table.channel.mention(), text::fudge::aim(aim, language));
    let armed = match is_persistent {
        true => t!(language, "fudge-armed-persistent", player = player, table = name, aim = wish),
        false => t!(language, "fudge-armed", player = player, table = name, aim = wish),
    };
    let lines = [
        Some(armed),
        text::fudge::warning(aim, language),
        (context.option(options::FUDGED_DIE).is_some() && !aim.has_die())
            .then(|| t!(language, "fudge-die-unused")),
        fudges::is_paused(tx, table.id).await?.then(|| t!(language, "fudge-is-paused")),
        gm::delivery_warning(context, &table).await?,
    ];
    Ok(Reply::private(Vec::from_iter(lines.into_iter().flatten()).join("\n")))
}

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
