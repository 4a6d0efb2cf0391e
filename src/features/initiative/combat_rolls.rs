//! Rolls an attack, a defence or damage that the fight itself keeps, as the presser's own roll. They
//! are judged, hindered by wounds and doubled just as a character's are.

use super::buttons::{Attack, Task};
use super::open::OpenFight;
use super::rules::{Combatant, Move};
use super::text;
use crate::features::roll::{self, Plan, Visibility};
use crate::features::sheet;
use crate::games::Doubling;
use crate::games::rolling::{Adjustment, joined};
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::markdown::{bold, escape};
use crate::platform::discord::message::Message;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply};

/// `dice` may be a number: an armour class, or fixed damage. A hidden foe's roll is private.
pub async fn roll(
    context: &Context,
    open: &OpenFight<'_>,
    (roller, dice): (&Combatant, &str),
    task: Task,
    against: Option<Attack>,
) -> Handled {
    let (fight, game, language) = (&open.stored, open.fight().game, open.language());
    let title = title(open, roller, task);
    let message = match (task.part, dice.parse::<i64>(), against) {
        // Only whether it holds is public.
        (Move::Defence, Ok(armour_class), Some(attack)) if !roller.id.is_hidden => {
            let verdict = game.rules.judge_attack(attack.total, attack.die, armour_class);
            fight.with_verdict(Message::default(), (attack, verdict), roller, language)
        }
        (Move::Defence, Ok(armour_class), _) => {
            return Ok(Reply::private(format!("🛡️ {}: {armour_class}", escape(&roller.name))));
        }
        (Move::Damage, Ok(damage), _) => {
            let is_doubled =
                task.is_critical && game.fight_rules().critical_damage == Doubling::Total;
            let damage = damage.saturating_mul(if is_doubled { 2 } else { 1 });
            let text = Message::text(format!("{}\n**{damage}**", bold(&title)));
            fight.with_targets(text, context, roller, damage, language)
        }
        _ => with_dice(context, open, (roller, dice), task, against).await?,
    };
    Ok(if roller.id.is_hidden { Reply::private(message) } else { Reply::public(message) })
}

async fn with_dice(
    context: &Context,
    open: &OpenFight<'_>,
    (roller, dice): (&Combatant, &str),
    task: Task,
    against: Option<Attack>,
) -> Result<Message, Failure> {
    let (fight, game, language) = (&open.stored, open.fight().game, open.language());
    let roll = SheetRoll::new(
        text::move_label(task.part, context.language),
        dice.to_owned(),
        task.part.purpose(),
    );
    let roll = if task.is_critical { game.critical(&roll) } else { roll };
    let prepared = sheet::prepare(context, &roller.sheet, &roll, Adjustment::default())?;
    let request = prepared.labelled(&[&title(open, roller, task)], &[], language);

    let visibility = if roller.id.is_hidden { Visibility::Private } else { Visibility::Public };
    let plan = Plan { request: &request, kind: prepared.kind, visibility };
    let resolved = roll::resolve(context, plan, &mut context.work.chance()).await?;
    let (message, outcome) = (Message::text(roll::words(&resolved, language)), &resolved.outcome);
    Ok(match task.part {
        Move::Attack => message.buttons(fight.after_attack(
            roller,
            outcome,
            Some(Task::of(Move::Damage)),
            language,
        )),
        Move::Defence => fight.after_defence(message, against, (roller, outcome), language),
        Move::Damage => {
            let total = outcome.rolls.first().and_then(|it| it.total()).unwrap_or_default();
            fight.with_targets(message, context, roller, total, language)
        }
    })
}

fn title(open: &OpenFight, roller: &Combatant, task: Task) -> String {
    let language = open.language();
    let critical = if task.is_critical { t!(language, "sheet-critical") } else { String::new() };
    joined([&*roller.name, &text::move_label(task.part, language), &critical])
}
