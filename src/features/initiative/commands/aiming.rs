//! **Attack**: the choice of a target, up to the roll.

use super::{answers, attacking};
use crate::features::gm::Access;
use crate::features::initiative::buttons::{AIM_FORM, Aim, Key};
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::rules::{Change, Combatant, Exchange, Id, Refusal};
use crate::features::initiative::store::FightId;
use crate::features::initiative::text::{self, Chooser, OrRefuse};
use crate::features::initiative::throwing::{self, Cast};
use crate::features::sheet;
use crate::games::attack::option::Options;
use crate::games::attack::weapon::Use;
use crate::games::attack::{Attack, MAX_TARGETS};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Handled, Reply, refusal};

pub async fn attack(context: &Context, (id, turn): (FightId, u32)) -> Handled {
    let open = OpenFight::load(context, Some(id), Access::Read).await?;
    open.require_turn(turn)?;
    let attacker = open.fight().current().ok_or(Refusal::NotBegun).or_refuse(context)?;
    if attacker.player().is_none() && !open.actor.controls(attacker) {
        return Err(Refusal::NotYourTurn).or_refuse(context);
    }
    begin(context, &open, open.own(attacker.id)?)
}

pub async fn attack_as(context: &Context, (id, attacker): (FightId, Id)) -> Handled {
    let open = OpenFight::load(context, Some(id), Access::Read).await?;
    begin(context, &open, open.own(attacker)?)
}

pub async fn pick(context: &Context, (id, _): (FightId, usize)) -> Handled {
    aim(context, (id, context.picked()?)).await
}

pub async fn aim(context: &Context, (id, aim): (FightId, Aim)) -> Handled {
    let access = if aim.is_final { Access::Change } else { Access::Read };
    proceed(context, OpenFight::load(context, Some(id), access).await?, aim, true).await
}

pub async fn with_form(context: &Context, (id, aim): (FightId, Aim)) -> Handled {
    sheet::lock_own(context);
    let mut open = OpenFight::load(context, Some(id), Access::Change).await?;
    let attacker = open.own(aim.attacker)?.clone();
    let sheet = open.stored.fighter(&attacker).sheet;
    let weapon = weapon_with(&sheet, aim.weapon).map_or("", SheetRoll::weapon);
    answers::keep_combat_rolls(context, &mut open, &attacker, weapon).await?;
    match aim.is_final {
        true => proceed(context, open, aim, false).await,
        false => begin(context, &open, open.own(attacker.id)?),
    }
}

/// With the weapon that was aimed last in this fight, or else the one that the character has rolled last.
fn begin(context: &Context, open: &OpenFight, attacker: &Combatant) -> Handled {
    let sheet = open.stored.fighter(attacker).sheet;
    let recent = open.stored.character_of(attacker).map(|it| it.recent_first()).unwrap_or_default();
    let recent =
        attacker.sheet.values.rolls.iter().chain(recent).filter(|it| it.purpose == Purpose::Attack);
    let last = attacker
        .weapon
        .iter()
        .chain(recent.map(|it| &it.name))
        .find_map(|name| sheet.values.roll(name));
    let Some(weapon) = last.or(sheet.weapons().first().copied()) else {
        let aim = Aim {
            attacker: attacker.id,
            attacks_made: 0,
            weapon: Key::default(),
            options: String::new(),
            targets: Vec::new(),
            is_final: false,
        };
        let lacks_defence =
            sheet.lacks(open.fight().game.fight_rules().defence).then_some(Purpose::Defence);
        let optional = [Purpose::Damage].into_iter().chain(lacks_defence);
        return Ok(Reply::modal(answers::form(
            AIM_FORM.id((open.stored.id, aim)),
            &sheet,
            Some(Purpose::Attack),
            optional,
            context.language,
        )));
    };
    let (stored, language) = (&open.stored, context.language);
    Ok(Reply::private(
        Chooser {
            stored,
            attacker,
            sheet: &sheet,
            weapon,
            options: Options::default(),
            targets: Vec::new(),
            language,
        }
        .message(),
    ))
}

fn weapon_with(sheet: &Sheet, key: Key) -> Option<&SheetRoll> {
    sheet.values.rolls.iter().find(|it| Key::of(&it.name) == key && Use::of(it).is_some())
}

/// Redraws the choice, or makes the attack. If it `may_ask`, a weapon without damage opens a form first.
async fn proceed(context: &Context, open: OpenFight<'_>, aim: Aim, may_ask: bool) -> Handled {
    let attacker = open.own(aim.attacker)?.clone();
    let sheet = open.stored.fighter(&attacker).sheet;
    let Some(weapon) =
        weapon_with(&sheet, aim.weapon).filter(|_| aim.attacks_made == attacker.attacks_made)
    else {
        return Err(refusal(t!(context.language, "init-aim-is-old")));
    };
    let options =
        Options::unpacked(&aim.options, &open.fight().game.attack_options(sheet.game, weapon));
    let kind = Use::of(weapon).unwrap_or(Use::Strike);
    let mut targets = Vec::from_iter(open.fight().targets(&attacker, kind).into_iter().cloned());
    targets.retain(|it| aim.targets.contains(&it.id));
    targets.truncate(if kind.takes_several() { MAX_TARGETS } else { 1 });
    if !aim.is_final {
        let (stored, targets, language) =
            (&open.stored, targets.iter().map(|it| it.id).collect(), context.language);
        Ok(Reply::update(
            Chooser {
                stored,
                attacker: &attacker,
                sheet: &sheet,
                weapon,
                options,
                targets,
                language,
            }
            .message(),
        ))
    } else if targets.len() != aim.targets.len() {
        Err(Refusal::NotInTheFight).or_refuse(context)
    } else if may_ask
        && kind == Use::Strike
        && !targets.is_empty()
        && sheet.damage_of(weapon).is_none()
    {
        Ok(Reply::modal(answers::form(
            AIM_FORM.id((open.stored.id, aim)),
            &sheet,
            None,
            [Purpose::Damage],
            context.language,
        )))
    } else {
        declare(context, open, (&attacker, weapon, options), &targets).await
    }
}

async fn declare(
    context: &Context,
    mut open: OpenFight<'_>,
    (attacker, weapon, options): (&Combatant, &SheetRoll, Options),
    targets: &[Combatant],
) -> Handled {
    let cast = Cast { attacker, targets, contest: vec![weapon] };
    let start = if targets.is_empty() { Attack::without_target } else { Attack::declare };
    let played =
        throwing::play(context, &open, cast, |arena| start(arena, weapon, options.clone())).await?;
    let (mut fight, turn) = (open.fight().clone(), open.stored.tracker.turn_of(attacker.id));
    fight.count_attack(attacker.id, &weapon.name).or_refuse(context)?;
    let exchange = Exchange {
        id: context.id,
        attacker: attacker.id,
        targets: targets.iter().map(|it| it.id).collect(),
        turn,
        attack: played.attack.clone(),
    };
    let message: Message = match targets.is_empty() {
        true => {
            fight.absorb(attacker.id, played.attacker).or_refuse(context)?;
            open.keep(Change::Set, fight).await?;
            text::unaimed(&open.stored, attacker, &exchange.attack, open.language())
        }
        false => attacking::keep(context, &mut open, fight, exchange, played).await?,
    };
    Ok(if attacker.id.is_hidden { Reply::private(message) } else { Reply::public(message) })
}
