//! Moving through the order, and taking changes back.

use crate::features::gm::Access;
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::rules::{Actor, Change};
use crate::features::initiative::store::FightId;
use crate::features::initiative::text::{self, OrRefuse};
use crate::platform::discord::markdown::escape;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Handled, Reply};

pub async fn next(context: &Context, (id, turn): (FightId, u32)) -> Handled {
    let mut open = OpenFight::load(context, Some(id), Access::Change).await?;
    open.stored.tracker.require_turn(turn).or_refuse(context)?;
    let mut fight = open.fight().clone();
    fight.next(open.actor).or_refuse(context)?;
    open.keep(Change::Next, fight).await?;
    Ok(match open.actor == Actor::Leader && !open.due().is_empty() {
        true => Reply::private(text::leaders_panel(&open.stored, None, context.language)),
        false => Reply::nothing(),
    })
}

pub async fn undo(context: &Context, (id,): (FightId,)) -> Handled {
    let (change, names) = OpenFight::load(context, Some(id), Access::Change).await?.undo()?;
    let names = Vec::from_iter(names.iter().map(|it| escape(it))).join(", ");
    let names = if names.is_empty() { names } else { format!(" ({names})") };
    Ok(Reply::private(t!(
        context.language,
        "init-undone",
        change = change.to_string(),
        names = names
    )))
}
