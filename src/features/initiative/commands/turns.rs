//! Moving through the order, and taking changes back.

use crate::features::gm::Access;
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::rules::{Actor, Change};
use crate::features::initiative::store::FightId;
use crate::features::initiative::text::{self, OrRefuse};
use crate::platform::discord::markdown::escape;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Handled, Reply};

pub async fn next(context: &Context, (id, turn): (FightId, u32)) -> Handled {
    let mut open = OpenFight::load(context, Some(id), Access::Change).await?;
    open.require_turn(turn)?;
    let mut fight = open.fight().clone();
    fight.next(open.actor).or_refuse(context)?;
    open.keep(Change::Next, fight).await?;
    Ok(match open.actor == Actor::Leader && !open.due().is_empty() {
        _ if context.is_pressed_in_private => Reply::private(open.private_copy()),
        true => Reply::private(text::leaders_panel(&open.stored, None, context.language)),
        false => Reply::nothing(),
    })
}

/// The table has read of a hit, so it is told that the hit is taken back.
pub async fn undo(context: &Context, (id,): (FightId,)) -> Handled {
    let mut open = OpenFight::load(context, Some(id), Access::Change).await?;
    let ((change, names), visible) = (open.undo()?, open.public().combatants);
    let is_public = matches!(change, Change::Hit | Change::Attack(_))
        && !names.is_empty()
        && names.iter().all(|name| visible.iter().any(|it| it.name == *name));
    let names = Vec::from_iter(names.iter().map(|it| escape(it))).join(", ");
    let names = if names.is_empty() { names } else { format!(" ({names})") };
    let text = |language: Language| {
        t!(language, "init-undone", change = change.to_string(), names = names)
    };
    Ok(match is_public {
        true => Reply::public(text(open.language())),
        false => Reply::private(text(context.language)),
    })
}
