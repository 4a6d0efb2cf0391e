//! `/init set` and `/init remove`.

use crate::dice::MINUS_SIGNS;
use crate::features::gm::Access;
use crate::features::initiative::fair_rolls;
use crate::features::initiative::notation::{self, Amount};
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::options::{self, HIDDEN, INITIATIVE, NOTE, ROUNDS, TARGET, UNTIL};
use crate::features::initiative::rules::{Actor, Change, Duration, Fight, Id};
use crate::features::initiative::text::{self, OrRefuse};
use crate::games::state::condition::Condition;
use crate::games::state::harm::Vitals;
use crate::platform::discord::markdown::escape;
use crate::platform::i18n::t;
use crate::service::dispatch::{Context, Failure, Handled, Reply, refusal};

pub async fn set(context: &Context) -> Handled {
    let mut open = OpenFight::load(context, None, Access::Change).await?;
    let (mut fight, actor, language) = (open.fight().clone(), open.actor, context.language);
    let id = fight.find(actor, &context.required(TARGET)?).or_refuse(context)?.id;
    let target = fight.get(actor, id).or_refuse(context)?.clone();
    let (initiative, note, hidden) =
        (context.option(INITIATIVE), context.option(NOTE), context.option(HIDDEN));
    let (vitals, rolls) = (
        options::vitals(context),
        notation::combat_rolls(context, fight.game, "", open.language()).await?,
    );
    let has_no_values = vitals == Vitals::default() && rolls.is_empty();
    // Whoever takes part may give anyone a condition.
    let takes_part = fight.heroes_of(context.user).next().is_some();
    if !(takes_part && has_no_values && initiative.is_none() && hidden.is_none()) {
        fight.controlled(actor, id).or_refuse(context)?;
    }
    if let Some(note) = &note {
        set_note(context, &mut fight, actor, id, note)?;
    } else if context.option(ROUNDS).is_some() || context.option(UNTIL).is_some() {
        return Err(refusal(t!(language, "init-rounds-need-note")));
    } else if initiative.is_none() && has_no_values && hidden.is_none() {
        return Err(refusal(t!(language, "init-nothing-to-set")));
    }
    if !has_no_values {
        fight
            .set_vitals(actor, id, vitals)
            .and(fight.set_values(actor, id, &rolls))
            .or_refuse(context)?;
    }
    let mut shown_roll = None;
    if let Some(typed) = initiative {
        let amount = match notation::amount(context, &typed).await? {
            Amount::Number(by) if notation::has_sign(&typed) => {
                Amount::Number(by.saturating_add(fight.score(&target).into()))
            }
            amount => amount,
        };
        let public = target.player().map(|player| (player, target.name.as_str(), open.language()));
        let (rolled, text) = fair_rolls::initiative(context, &amount, public).await?;
        fight.set_initiative(actor, id, rolled).or_refuse(context)?;
        shown_roll = text;
    }
    if let Some(is_hidden) = hidden {
        fight.set_hidden(actor, id, is_hidden).or_refuse(context)?;
    }
    open.keep(Change::Set, fight).await?;
    let changed = open.fight().get(actor, open.fight().present_id(id)).or_refuse(context)?;
    if !actor.controls(changed) {
        let line = text::public_line(open.fight(), changed, open.language());
        return Ok(Reply::public(t!(open.language(), "init-set", line = line.as_str())));
    }
    let line = text::details(open.fight(), changed, language);
    let is_new = |it: &&Condition| !target.sheet.state.conditions.contains(it);
    let is_a_note =
        |it: &Condition| it.bonus.is_none() && changed.sheet.game.condition(&it.name).is_none();
    let hint = changed
        .sheet
        .state
        .conditions
        .iter()
        .filter(is_new)
        .any(is_a_note)
        .then(|| t!(language, "init-only-a-note"));
    let lines = [t!(language, "init-set", line = line.as_str())].into_iter().chain(hint);
    let done = || Reply::private(Vec::from_iter(lines).join("\n"));
    Ok(shown_roll.map_or_else(done, Reply::public))
}

pub async fn remove(context: &Context) -> Handled {
    let mut open = OpenFight::load(context, None, Access::Change).await?;
    let mut fight = open.fight().clone();
    let id = fight.find(open.actor, &context.required(TARGET)?).or_refuse(context)?.id;
    let left = fight.remove(open.actor, id).or_refuse(context)?;
    open.keep(Change::Remove, fight).await?;
    Ok(Reply::private(t!(context.language, "init-removed", name = escape(&left.name))))
}

/// Those whom the caller may change, or give a condition.
pub async fn suggest(context: &Context, typed: String) -> Result<Vec<String>, Failure> {
    let open = OpenFight::load(context, None, Access::Read).await?;
    let matching = open.fight().matching(open.actor, &typed).into_iter();
    let takes_part = open.fight().heroes_of(context.user).next().is_some();
    Ok(matching
        .filter(|it| takes_part || open.actor.controls(it))
        .map(|it| it.name.clone())
        .collect())
}

/// `-` removes all notes, and `-prone` one. `-2 to hit` is a note.
fn set_note(
    context: &Context,
    fight: &mut Fight,
    actor: Actor,
    id: Id,
    typed: &str,
) -> Result<(), Failure> {
    let note = Vec::from_iter(typed.split_whitespace()).join(" ");
    if let Some(start) = note.strip_prefix(MINUS_SIGNS).map(str::trim_start)
        && !start.starts_with(|it: char| it.is_ascii_digit())
    {
        return match fight.end_conditions(actor, id, start).or_refuse(context)? {
            true => Ok(()),
            false => Err(refusal(t!(context.language, "init-no-such-note"))),
        };
    }
    let lasts = match (context.option(ROUNDS), context.option(UNTIL)) {
        (Some(_), Some(_)) => return Err(refusal(t!(context.language, "init-rounds-or-until"))),
        (rounds, until) => rounds.map(Duration::Rounds).or(until.map(Duration::Turn)),
    };
    fight.add_condition(actor, id, &note, lasts).or_refuse(context)
}
