//! Single rolls that a fight makes for a combatant: a foe's check, and a dying hero's.

use crate::features::gm::Access;
use crate::features::initiative::buttons::Key;
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::rules::{Change, Id, Refusal};
use crate::features::initiative::store::FightId;
use crate::features::initiative::text::OrRefuse;
use crate::features::initiative::throwing::roller_of;
use crate::features::roll::{self, Batch, Resolved, Roller, Visibility};
use crate::features::sheet;
use crate::games::rolling::{Adjustment, Boosts};
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};

pub async fn for_foe(context: &Context, (id, foe): (FightId, Id)) -> Handled {
    let mut open = OpenFight::load(context, Some(id), Access::Change).await?;
    let (foe, key) = (open.own(foe)?.clone(), context.picked::<Key>()?);
    let picked = foe.sheet.values.rolls.iter().find(|it| Key::of(&it.name) == key);
    let message = roll(
        context,
        &mut open,
        foe.id,
        picked.ok_or(Refusal::NotInTheFight).or_refuse(context)?,
        false,
    )
    .await?;
    Ok(if foe.id.is_hidden { Reply::private(message) } else { Reply::public(message) })
}

/// The leader can make it for a player who is away.
pub async fn for_life(context: &Context, (id, turn): (FightId, u32)) -> Handled {
    let mut open = OpenFight::load(context, Some(id), Access::Change).await?;
    open.require_turn(turn)?;
    let (Some(name), Some(hero)) = (open.fight().roll_for_life(), open.fight().current().cloned())
    else {
        return Err(refusal(t!(context.language, "init-done-already")));
    };
    open.fight().controlled(open.actor, hero.id).or_refuse(context)?;
    let rolls = open.stored.fighter(&hero).sheet.values.rolls;
    let own = rolls.iter().find(|it| it.name == name || it.purpose == Purpose::DeathSave);
    let message = roll(
        context,
        &mut open,
        hero.id,
        own.ok_or(Refusal::NotInTheFight).or_refuse(context)?,
        true,
    )
    .await?;
    Ok(Reply::public(message.buttons(open.stored.end_of_turn(Some(turn), open.language()))))
}

async fn roll(
    context: &Context,
    open: &mut OpenFight<'_>,
    who: Id,
    roll: &SheetRoll,
    is_for_life: bool,
) -> Result<Message, Failure> {
    let (combatant, language) =
        (open.fight().get(open.actor, who).or_refuse(context)?, open.language());
    let (mut fighter, (player, name)) =
        (open.stored.fighter(combatant), roller_of(context, open, combatant));
    let prepared = sheet::prepare(context, &fighter.sheet, roll, Adjustment::default())?;
    let request = prepared.labelled(&[&combatant.name, &roll.name], &[], language);
    let visibility = if who.is_hidden { Visibility::Private } else { Visibility::Public };
    let mut batch = Batch::open(context, visibility, &[player]).await?;
    let (outcome, seal_number) = batch.roll(
        Roller { player, name: &name },
        &request,
        (prepared.kind, false),
        &mut context.work.chance(),
    )?;
    let resolved = Resolved { outcome, seal_number, audience: batch.finish().await? };
    let message = Message::text(roll::words(&resolved, language));
    if !is_for_life {
        return Ok(message);
    }
    let (before, mut fight) = (fighter.sheet.clone(), open.fight().clone());
    fighter.sheet.after_roll(roll, Boosts::default(), Some(&resolved.outcome));
    let changes = sheet::text::state::parts(&fighter.sheet.changes_since(&before, language));
    fight.absorb(who, fighter).and(fight.count_roll_for_life(who)).or_refuse(context)?;
    open.keep(Change::Hit, fight).await?;
    Ok(message.line(&format!("-# {changes}")))
}
