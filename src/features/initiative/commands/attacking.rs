//! The buttons that roll an attack, a defence or damage.

use crate::features::gm::Access;
use crate::features::initiative::buttons::{Answering, Attack, DEFENDER, ROLLS_FORM, Task};
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::options::{ATTACK, DAMAGE, DEFENCE};
use crate::features::initiative::rules::{Actor, Change, Combatant, Id, Move, Refusal, Side};
use crate::features::initiative::store::FightId;
use crate::features::initiative::text::{self, OrRefuse};
use crate::features::initiative::{combat_rolls, heroes, notation};
use crate::features::sheet::{Cause, RollOptions, Roller};
use crate::games::Defence;
use crate::games::sheet::character::Character;
use crate::platform::discord::markdown::escape;
use crate::platform::discord::message::Message;
use crate::platform::discord::modal::Modal;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Field, Handled, Reply, refusal};

pub async fn attack(context: &Context, (id, turn): (FightId, u32)) -> Handled {
    let (open, in_use) = load(context, id, Access::Read).await?;
    open.require_turn(turn)?;
    let attacker = open.fight().current().ok_or(Refusal::NotBegun).or_refuse(context)?;
    let attacker = own(context, &open, attacker.id)?;
    roll(context, &open, in_use, attacker, Task::of(Move::Attack), None).await
}

pub async fn roll_for(context: &Context, (id, who, task): (FightId, Id, Task)) -> Handled {
    let (open, in_use) = load(context, id, Access::Read).await?;
    roll(context, &open, in_use, own(context, &open, who)?, task, None).await
}

/// A hero's attack is answered by the leader, and a foe's by whichever player it is aimed at.
pub async fn defend(
    context: &Context,
    (id, is_by_hero, attack): (FightId, bool, Attack),
) -> Handled {
    let (open, in_use) = load(context, id, Access::Read).await?;
    let mut defenders = open.fight().seen_by(Actor::Player(context.user));
    let side = if is_by_hero { None } else { Some(context.user) };
    defenders.retain(|it| it.player() == side && it.takes_turns() && open.actor.controls(it));
    defenders.sort_by_key(|it| it.id);
    match defenders[..] {
        [] => Err(refusal(t!(context.language, "init-defender-presses"))),
        [only] => roll(context, &open, in_use, only, Task::of(Move::Defence), Some(attack)).await,
        _ => {
            let question = t!(context.language, "init-who-defends");
            let (message, id_of_page) =
                (Message::text(&question), |page| DEFENDER.id((id, attack, page)));
            Ok(Reply::private(text::foe_menus(message, &defenders, None, id_of_page, &question)))
        }
    }
}

pub async fn pick_defender(
    context: &Context,
    (id, attack, _): (FightId, Attack, usize),
) -> Handled {
    let (open, in_use) = load(context, id, Access::Read).await?;
    let defender = own(context, &open, context.picked()?)?;
    roll(context, &open, in_use, defender, Task::of(Move::Defence), Some(attack)).await
}

/// Keeps the rolls that were asked for, and makes the one that was wanted.
pub async fn with_form(
    context: &Context,
    (id, who, task, Answering(against)): (FightId, Id, Task, Answering),
) -> Handled {
    let (mut open, mut in_use) = load(context, id, Access::Change).await?;
    let (who, mut fight) = (own(context, &open, who)?.clone(), open.fight().clone());
    let mut rolls = notation::combat_rolls(context, fight.game).await?;
    if rolls.get(task.part).is_none() {
        return Err(refusal(t!(context.language, "init-roll-missing")));
    }
    let is_theirs = |it: &&mut Roller| {
        who.side == Side::Hero { player: context.user, character: Some(it.character.id) }
    };
    if let Some(roller) = in_use.as_mut().filter(is_theirs) {
        rolls = heroes::keep_rolls(context, &mut roller.character, task, rolls).await?;
        // The fight keeps one fixed damage for a hero, which would serve their other weapons too.
        if heroes::attacks_without_damage(&roller.character) > 1
            && let Some(fixed) = rolls.damage.take().filter(|_| task.part == Move::Damage)
        {
            return combat_rolls::roll(context, &open, (&who, &fixed), task, against).await;
        }
    }
    fight.set_rolls(open.actor, who.id, &rolls).or_refuse(context)?;
    if fight != *open.fight() {
        open.keep(Change::Set, fight).await?;
    }
    roll(context, &open, in_use, own(context, &open, who.id)?, task, against).await
}

async fn load(
    context: &Context,
    id: FightId,
    access: Access,
) -> Result<(OpenFight<'_>, Option<Roller>), Failure> {
    tokio::try_join!(biased; OpenFight::load(context, Some(id), access), Roller::load(context, None))
}

/// The leader rolls for foes. For a hero only the player does, whose dice and luck they are.
fn own<'f>(context: &Context, open: &'f OpenFight, id: Id) -> Result<&'f Combatant, Failure> {
    let id = if open.actor == Actor::Leader { open.fight().present_id(id) } else { id };
    let found = open.fight().get(open.actor, id).or_refuse(context)?;
    match found.player() {
        Some(player) if player != context.user => {
            let (name, player) = (escape(&found.name), player.mention());
            Err(refusal(t!(context.language, "init-not-your-hero", name = name, player = player)))
        }
        Some(_) => Ok(found),
        None => open.actor.must_lead().map(|()| found).or_refuse(context),
    }
}

/// The roll that the fight keeps comes first, then the character's own, and then a question.
async fn roll(
    context: &Context,
    open: &OpenFight<'_>,
    in_use: Option<Roller>,
    who: &Combatant,
    task: Task,
    against: Option<Attack>,
) -> Handled {
    if let Some(dice) = who.rolls.get(task.part) {
        return combat_rolls::roll(context, open, (who, dice), task, against).await;
    }
    let roller = heroes::character_of(context, who, in_use).await?;
    let character = roller.as_ref().map(|it| &it.character);
    if let Some(roller) = &roller
        && let Some(roll) = heroes::roll_for(&roller.character, task)
    {
        let (roll, cause) = match task.is_critical {
            true => (roller.character.sheet.game.critical(roll), Cause::Critical),
            false => (roll.clone(), Cause::Button),
        };
        let order = RollOptions { cause, ..RollOptions::default() };
        let reply = roller.roll_and(context, &roll, order, |resolved, message| {
            open.stored.after_defence(message, against, (who, &resolved.outcome), open.language())
        });
        return reply.await;
    }
    match character.and_then(|it| heroes::armour_class(it, task.part)) {
        Some(number) => combat_rolls::roll(context, open, (who, &number), task, against).await,
        None => Ok(Reply::modal(form(context, open, (who, character), task, against))),
    }
}

/// An attack asks for all that is missing, so that the fight is held up only once.
fn form(
    context: &Context,
    open: &OpenFight,
    (who, character): (&Combatant, Option<&Character>),
    task: Task,
    against: Option<Attack>,
) -> Modal {
    let language = context.language;
    let is_known = |part| {
        let has = |it| {
            heroes::roll_for(it, Task::of(part)).is_some()
                || heroes::armour_class(it, part).is_some()
        };
        who.rolls.get(part).is_some() || character.is_some_and(has)
    };
    let id = ROLLS_FORM.id((open.stored.id, who.id, task, Answering(against)));
    let mut modal = Modal::new(id, t!(language, "init-arm", name = who.name.as_str()));
    for (part, option) in [(Move::Attack, ATTACK), (Move::Defence, DEFENCE), (Move::Damage, DAMAGE)]
    {
        let label = text::move_label(part, language);
        let input = match task.part {
            wanted if wanted == part => option.required().line(label),
            Move::Attack if !is_known(part) => option.line(label),
            _ => continue,
        };
        modal =
            modal.input(input.placeholder(match (part, open.fight().game.fight_rules().defence) {
                (Move::Damage, _) => "2d6+3".into(),
                (Move::Defence, Defence::ArmourClass | Defence::Either) => {
                    t!(language, "init-field-armour-class")
                }
                _ => t!(language, "init-field-value-or-roll"),
            }));
    }
    modal
}
