//! Setting karma's modes, switching them off, and forgetting history.

use super::{guards, options};
use crate::features::gm::{self, Reached, Table, TableId};
use crate::features::influence::rules::karma::{Mode, Rules};
use crate::features::influence::store::karma;
use crate::features::influence::text;
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::bold;
use crate::platform::i18n::t;
use crate::service::dispatch::{ButtonKind, Context, Failure, Handled, Reply, refusal};

pub const RESET_ONE: ButtonKind<(TableId, UserId)> = ButtonKind::new("karma-reset-one");
pub const RESET_ALL: ButtonKind<(TableId,)> = ButtonKind::new("karma-reset-all");

pub async fn simple(context: &Context) -> Handled {
    turn_on(context, Mode::Simple, |Rules { simple, .. }| {
        simple.history = context.option(options::HISTORY).unwrap_or(simple.history);
        simple.threshold = context.option(options::THRESHOLD).unwrap_or(simple.threshold);
        simple.minimum = context.option(options::MINIMUM).unwrap_or(simple.minimum);
    })
    .await
}

pub async fn average(context: &Context) -> Handled {
    turn_on(context, Mode::Average, |Rules { average, .. }| {
        average.history = context.option(options::HISTORY).unwrap_or(average.history);
        average.threshold = context.option(options::THRESHOLD).unwrap_or(average.threshold);
        average.nudge = context.option(options::NUDGE).unwrap_or(average.nudge);
        average.cumulative = context.option(options::CUMULATIVE).unwrap_or(average.cumulative);
        average.no_crits = context.option(options::NO_CRITS).unwrap_or(average.no_crits);
    })
    .await
}

pub async fn deck(context: &Context) -> Handled {
    turn_on(context, Mode::Deck, |_| {}).await
}

pub async fn off(context: &Context) -> Handled {
    let (table, language) = (gm::own_table(context, gm::Access::Change).await?, context.language);
    let (only, name) = (context.option(options::MODE), table.channel.mention());
    let modes = Mode::ALL.into_iter().filter(|mode| only.is_none_or(|only| only == *mode));
    let before = karma::rules(context.tx(), table.id).await?;
    amend(context, &table, before, |rules| modes.for_each(|mode| rules.switch(mode, false)))?;
    Ok(Reply::private(match only {
        Some(mode) => {
            t!(language, "karma-one-off", table = name, mode = text::karma::name(mode, language))
        }
        None => t!(language, "karma-all-off", table = name),
    }))
}

pub async fn reset(context: &Context) -> Handled {
    let Reached { table, is_at_another } = gm::reach_own_table(context, gm::Access::Change).await?;
    let player = context.option(options::PLAYER);
    if !is_at_another {
        let player = player.map(|it| (it.id, bold(&it.name)));
        return Ok(Reply::private(forget_rolls(context, &table, player)));
    }
    let (language, name) = (context.language, table.channel.mention());
    Ok(match player.map(|it| it.id) {
        Some(player) => {
            let question =
                t!(language, "karma-reset-one-question", table = name, player = player.mention());
            guards::ask_first(context, question, RESET_ONE.id((table.id, player)))
        }
        None => {
            let question = t!(language, "karma-reset-all-question", table = name);
            guards::ask_first(context, question, RESET_ALL.id((table.id,)))
        }
    })
}

pub async fn confirm_reset_one(context: &Context, (id, player): (TableId, UserId)) -> Handled {
    let table = gm::table_of_button(context, id, gm::Access::Change).await?;
    // The question is asked only in a server, where a mention shows as a name.
    Ok(Reply::update(forget_rolls(context, &table, Some((player, player.mention())))))
}

pub async fn confirm_reset_all(context: &Context, (id,): (TableId,)) -> Handled {
    let table = gm::table_of_button(context, id, gm::Access::Change).await?;
    Ok(Reply::update(forget_rolls(context, &table, None)))
}

/// `player` comes with the markdown that names them.
fn forget_rolls(context: &Context, table: &Table, player: Option<(UserId, String)>) -> String {
    let (player, called) = player.unzip();
    karma::reset(context.tx(), table.id, player);
    let (language, name) = (context.language, table.channel.mention());
    match called {
        Some(called) => t!(language, "karma-reset-one", table = name, player = called),
        None => t!(language, "karma-reset-all", table = name),
    }
}

/// Changes a table's rules, if the result can work. Returns the new ones.
pub(super) fn amend(
    context: &Context,
    table: &Table,
    before: Rules,
    change: impl FnOnce(&mut Rules),
) -> Result<Rules, Failure> {
    let mut after = before;
    change(&mut after);
    let problems = after.unworkable();
    if !problems.is_empty() {
        return Err(refusal(text::karma::unworkable(&problems, context.language)));
    }
    karma::save_rules(context.tx(), table.id, after);
    if after != before {
        karma::restart_nudges(context.tx(), table.id);
    }
    Ok(after)
}

pub(super) fn allowed(context: &Context, table: &Table) -> Result<(), Failure> {
    guards::refuse_if(guards::karma_held(context, table))
}

async fn turn_on(context: &Context, mode: Mode, set: impl FnOnce(&mut Rules)) -> Handled {
    let (table, language) = (gm::own_table(context, gm::Access::Change).await?, context.language);
    allowed(context, &table)?;
    let (before, warning) = tokio::try_join!(
        karma::rules(context.tx(), table.id),
        gm::delivery_warning(context, &table)
    )?;
    let after = amend(context, &table, before, |rules| {
        set(rules);
        let scope = rules.scope_mut(mode);
        scope.die = context.option(options::DIE).unwrap_or(scope.die);
        scope.include_gm = context.option(options::INCLUDE_GM).unwrap_or(scope.include_gm);
        scope.low_is_good = context.option(options::LOW_IS_GOOD).unwrap_or(scope.low_is_good);
        scope.direction = context.option(options::DIRECTION).unwrap_or(scope.direction);
        rules.switch(mode, true);
    })?;
    let changed =
        Mode::ALL.into_iter().filter(|it| *it == mode || before.scope(*it) != after.scope(*it));
    let mut lines = vec![t!(language, "karma-heading", table = table.channel.mention())];
    lines.extend(changed.map(|mode| text::karma::rule(after, mode, language)));
    lines.extend(warning);
    Ok(Reply::private(lines.join("\n")))
}
