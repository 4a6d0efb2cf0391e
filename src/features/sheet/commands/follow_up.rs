//! The buttons that follow from a roll or a rest. Each is the roller's, and works once.

use super::skill;
use crate::features::roll::Visibility;
use crate::features::sheet::buttons::{COST_FORM, FollowUpId};
use crate::features::sheet::roller::{Cause, RollOptions, Roller, language_of};
use crate::features::sheet::{store, text};
use crate::games::rolling::follow_up::{FollowUp, Sequel};
use crate::games::sheet::Sheet;
use crate::games::sheet::value::number;
use crate::games::state::Cost;
use crate::games::state::counter::name_of;
use crate::platform::discord::component::MenuOption;
use crate::platform::discord::markdown::escape;
use crate::platform::discord::modal::Modal;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Field, Handled, Opt, Reply, Required, refusal};

const MAX_COST: i32 = 999;

const AMOUNT: Required<String> = Opt::text("amount").required();
const COUNTER: Opt<String> = Opt::text("counter");
/// `once` or `always`.
const HOW_OFTEN: Opt<String> = Opt::text("how_often");

pub async fn press(context: &Context, id @ (_, first, slot, _, visibility): FollowUpId) -> Handled {
    let (roller, follow_up) = load(context, id).await?;
    let (sheet, language) = (&roller.character.sheet, language_of(context, visibility));
    if let FollowUp::AskCost { spell, is_known, .. } = &follow_up {
        return Ok(Reply::modal(cost_form(id, sheet, spell, *is_known, context.language)));
    }
    store::use_up(context.tx(), first, slot.place, &follow_up);
    let options =
        |cause, remark| RollOptions { visibility, remark, cause, ..RollOptions::default() };
    let (roll, options) = match follow_up.sequel(slot.is_critical, language) {
        Sequel::Damage { roll, is_critical: true } => {
            (sheet.game.critical(&roll), options(Cause::Critical, t!(language, "sheet-critical")))
        }
        Sequel::Damage { roll, .. } => (roll, options(Cause::Button, String::new())),
        Sequel::Repeat { roll, adjustment, remark, cost } => {
            (roll, RollOptions { adjustment, cost: Some(cost), ..options(Cause::Repeat, remark) })
        }
        Sequel::Finish { roll, remark, cost } => {
            (roll, RollOptions { cost, ..options(Cause::Finish, remark) })
        }
        Sequel::Buy { remark, cost } => {
            let mut changed = sheet.clone();
            if let Some(cost) = cost.as_ref().filter(|it| !sheet.can_pay(it)) {
                return Err(roller.cannot_pay(context, &cost.counter));
            }
            cost.iter().for_each(|cost| changed.pay(cost));
            return Ok(
                told(context, roller, changed, visibility).map(|it| it.line(&escape(&remark)))
            );
        }
        Sequel::Roll { name, remark } => {
            (skill::called(context, &roller, &name)?, options(Cause::Button, remark))
        }
        Sequel::Pay(cost) => return pay(context, roller.clone(), sheet.clone(), &cost, visibility),
        Sequel::Undo(change) => {
            let mut changed = sheet.clone();
            changed.apply(&change.inverse());
            changed.settle();
            return Ok(told(context, roller, changed, visibility));
        }
        Sequel::AskCost => return Err(used_up(context)),
    };
    roller.roll(context, &roll, options).await
}

/// The amount is what the spell costs if it succeeds.
pub async fn pay_as_typed(
    context: &Context,
    id @ (_, first, slot, _, visibility): FollowUpId,
) -> Handled {
    let (roller, follow_up) = load(context, id).await?;
    let FollowUp::AskCost { spell, has_failed, .. } = &follow_up else {
        return Err(used_up(context));
    };
    let mut changed = roller.character.sheet.clone();
    let amount =
        number(context.required(AMOUNT)?.trim()).map(i32::abs).filter(|it| *it <= MAX_COST);
    let amount =
        amount.ok_or_else(|| refusal(t!(context.language, "state-bad-cost", most = MAX_COST)))?;
    let picked = context.option(COUNTER);
    let counter = changed
        .energies()
        .into_iter()
        .find(|it| picked.as_ref().is_none_or(|name| *name == it.name));
    let cost = Cost { counter: counter.ok_or_else(|| used_up(context))?.name, amount };
    if context.option(HOW_OFTEN).is_none_or(|it| it == "always") {
        changed.state.costs.retain(|name, _| changed.values.roll(name).is_some());
        changed.state.costs.insert(spell.clone(), cost.clone());
    }
    store::use_up(context.tx(), first, slot.place, &follow_up);
    let amount = if *has_failed { changed.game.state.rules.cost_of_failure(&cost) } else { amount };
    pay(context, roller, changed, &Cost { amount, ..cost }, visibility)
}

async fn load(
    context: &Context,
    (owner, first, slot, character, _): FollowUpId,
) -> Result<(Roller, FollowUp), Failure> {
    if owner != context.user {
        return Err(refusal(t!(context.language, "sheet-not-yours", roller = owner.mention())));
    }
    let follow_up = async { Ok(store::follow_up(context, first, slot.place).await?) };
    let (follow_up, roller) =
        tokio::try_join!(biased; follow_up, Roller::load(context, Some(character)))?;
    roller.zip(follow_up).ok_or_else(|| used_up(context))
}

fn used_up(context: &Context) -> Failure {
    refusal(t!(context.language, "sheet-used-up"))
}

/// A spell that was too dear takes what is left.
fn pay(
    context: &Context,
    roller: Roller,
    mut changed: Sheet,
    cost: &Cost,
    visibility: Visibility,
) -> Handled {
    if !changed.can_pay(&Cost { amount: cost.amount.min(1), ..cost.clone() }) {
        return Err(roller.cannot_pay(context, &cost.counter));
    }
    changed.pay(cost);
    Ok(told(context, roller, changed, visibility))
}

/// Keeps the change, and tells those who saw what led to it.
fn told(context: &Context, mut roller: Roller, changed: Sheet, visibility: Visibility) -> Reply {
    let language = language_of(context, visibility);
    let changes = roller.keep(context, changed, language);
    let text = text::state::changed(&roller.character.sheet, &changes, language);
    if visibility == Visibility::Public { Reply::public(text) } else { Reply::private(text) }
}

fn cost_form(
    id: FollowUpId,
    sheet: &Sheet,
    spell: &str,
    is_known: bool,
    language: Language,
) -> Modal {
    let amount = AMOUNT
        .line(t!(language, "state-field-cost"))
        .description(t!(language, "state-field-cost-about"));
    let mut modal = Modal::new(COST_FORM.id(id), spell).input(amount.placeholder("8"));
    let (energies, usual) =
        (sheet.energies(), sheet.values.roll(spell).and_then(|it| sheet.cost_of(it)));
    if energies.len() > 1 {
        let usual = usual.map_or_else(|| energies[0].name.clone(), |it| it.counter);
        let options = energies.iter().map(|it| {
            MenuOption::new(name_of(&it.name, language), &it.name).selected(it.name == usual)
        });
        modal = modal.input(COUNTER.required().menu(t!(language, "state-field-counter"), options));
    }
    if is_known {
        let options = ["once", "always"].map(|it| {
            MenuOption::new(t!(language, "state-how-often", how = it), it).selected(it == "once")
        });
        modal =
            modal.input(HOW_OFTEN.required().menu(t!(language, "state-field-how-often"), options));
    }
    modal
}
