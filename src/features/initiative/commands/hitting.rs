//! Dealing damage and healing: typed, or in a modal.

use strum::VariantArray;

use crate::features::gm::Access;
use crate::features::initiative::buttons::HIT_FORM;
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::options::{AMOUNT, KIND, MAX_POINTS, TARGET};
use crate::features::initiative::rules::{Actor, Change, Combatant, Health, Id, Refusal};
use crate::features::initiative::store::FightId;
use crate::features::initiative::text::{self, OrRefuse};
use crate::features::initiative::{fair_rolls, notation};
use crate::games::attack::calls_after;
use crate::games::state::harm::{ARMOUR, Harm, Status};
use crate::platform::discord::component::MenuOption;
use crate::platform::discord::limits;
use crate::platform::discord::markdown::escape;
use crate::platform::discord::message::Message;
use crate::platform::discord::modal::Modal;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Field, Handled, Reply, refusal};

struct Hit {
    target: Id,
    harm: Harm,
    amount: i32,
    is_public: bool,
    /// The turn that it was dealt in, if that was the attacker's.
    turn: Option<u32>,
}

pub async fn run(context: &Context) -> Handled {
    hit_as_typed(context, None).await
}

pub async fn with_form(context: &Context, (id,): (FightId,)) -> Handled {
    hit_as_typed(context, Some(id)).await
}

pub async fn open_form(context: &Context, (id,): (FightId,)) -> Handled {
    let open = OpenFight::load(context, Some(id), Access::Read).await?;
    require_part(context, &open)?;
    let (targets, language) = (targets(&open, ""), context.language);
    let label = t!(language, "init-field-target");
    let target = match targets.len() {
        0 => return Err(Refusal::NobodyCanAct).or_refuse(context),
        1..=limits::MENU_OPTIONS => {
            TARGET.menu(label, targets.iter().map(|it| MenuOption::new(it, it)))
        }
        _ => TARGET.line(label),
    };
    let is_known = |harm: &&Harm| open.fight().game.fight_rules().health.knows(**harm);
    let kinds = Harm::VARIANTS.iter().filter(is_known).map(|harm| {
        MenuOption::new(t!(language, "init-kind", kind = harm.to_string()), harm)
            .selected(*harm == Harm::Damage)
    });
    let mut amount = AMOUNT.line(t!(language, "init-field-amount")).placeholder("2d6+3");
    if open.fight().game.fight_rules().health.counts_wounds() {
        amount = amount.description(t!(language, "init-field-healing"));
    }
    Ok(Reply::modal(
        Modal::new(HIT_FORM.id((id,)), t!(language, "init-hit"))
            .input(target)
            .input(amount)
            .input(KIND.menu(t!(language, "init-field-kind"), kinds)),
    ))
}

pub async fn suggest(context: &Context, typed: String) -> Result<Vec<String>, Failure> {
    Ok(targets(&OpenFight::load(context, None, Access::Read).await?, &typed))
}

/// Those who are still up come first.
fn targets(open: &OpenFight, typed: &str) -> Vec<String> {
    let mut targets = open.fight().matching(open.actor, typed);
    targets.sort_by_key(|it| !it.takes_turns());
    targets.into_iter().map(|it| it.name.clone()).collect()
}

/// An onlooker deals no damage.
fn require_part(context: &Context, open: &OpenFight) -> Result<(), Failure> {
    match open.actor == Actor::Leader
        || open.fight().seen_by(open.actor).iter().any(|it| open.actor.controls(it))
    {
        true => Ok(()),
        false => Err(refusal(t!(context.language, "init-join-first"))),
    }
}

async fn hit_as_typed(context: &Context, id: Option<FightId>) -> Handled {
    let (typed, harm) = (context.required(AMOUNT)?, context.option(KIND).unwrap_or_default());
    // Damage of +5 may be meant to heal.
    let is_doubtful = |number| number < 0 || (harm == Harm::Damage && notation::has_sign(&typed));
    if notation::number(&typed).is_some_and(is_doubtful) {
        return Err(refusal(t!(context.language, "init-signed-amount")));
    }
    let (open, amount) = tokio::try_join!(biased; OpenFight::load(context, id, Access::Change), notation::amount(context, &typed))?;
    require_part(context, &open)?;
    let target = open.fight().find(open.actor, &context.required(TARGET)?).or_refuse(context)?;
    // What the leader does to a foe would tell its numbers.
    let is_public = open.actor != Actor::Leader || target.player().is_some();
    let language = if is_public { open.language() } else { context.language };
    let (total, shown_roll) = fair_rolls::amount(context, &amount, is_public, language).await?;
    // A weak blow, such as 1d4-2, may come to less than nothing.
    let total = if shown_roll.is_some() { total.max(0) } else { total };
    let amount = i32::try_from(total).ok().filter(|it| (0..=MAX_POINTS).contains(it));
    let amount = amount
        .ok_or_else(|| refusal(t!(context.language, "init-bad-amount", most = MAX_POINTS)))?;
    let amount = match harm == Harm::Heal && shown_roll.is_some() {
        true => target
            .sheet
            .game
            .attack
            .rules
            .healing(&target.sheet, amount)
            .map_err(|it| Refusal::of(it, &target.name))
            .or_refuse(context)?,
        false => amount,
    };
    // The leader's hit could be any foe's, a hidden one's too.
    let turn =
        open.fight().heroes_of(context.user).find_map(|it| open.stored.tracker.turn_of(it.id));
    let hit = Hit { target: target.id, harm, amount, is_public, turn };
    apply_hit(context, open, hit, shown_roll).await
}

async fn apply_hit(
    context: &Context,
    mut open: OpenFight<'_>,
    hit: Hit,
    shown_roll: Option<String>,
) -> Handled {
    let mut fight = open.fight().clone();
    // A forged pick must not make a public line about a hidden foe.
    let viewer = if hit.is_public { Actor::Player(context.user) } else { open.actor };
    let before = open.stored.fighter(fight.get(viewer, hit.target).or_refuse(context)?);
    let calls = calls_after(fight.game, before, hit.harm, hit.amount);
    fight.hit(open.actor, hit.target, hit.harm, hit.amount).or_refuse(context)?;
    let target = fight.get(viewer, hit.target).or_refuse(context)?.clone();
    open.keep(Change::Hit, fight).await?;

    let (health, language) = match hit.is_public {
        true => (Health::as_players_see(&target), open.language()),
        false => (Health::exact(&target), context.language),
    };
    let calls =
        Vec::from_iter(calls.iter().map(|it| format!("{} ({})", it.in_words(language), it.name)));
    let checks =
        (!calls.is_empty()).then(|| t!(language, "init-calls-for", checks = calls.join(", ")));
    let counts_wounds = target.sheet.game.fight_rules().health.counts_wounds();
    let on_healing = (counts_wounds && hit.harm == Harm::Heal && shown_roll.is_none())
        .then(|| t!(language, "init-number-heals-wounds"));
    let lines = shown_roll
        .into_iter()
        .chain([report(&hit, &target, &health, language)])
        .chain(checks)
        .chain(on_healing);
    let message = Message::text(Vec::from_iter(lines).join("\n"));

    Ok(if hit.is_public {
        Reply::public(message.buttons(open.stored.end_of_turn(hit.turn, language)))
    } else {
        Reply::private(message)
    })
}

fn report(hit: &Hit, target: &Combatant, health: &Health, language: Language) -> String {
    let (name, kind) = (escape(&target.name), hit.harm.to_string());
    let armour = match (health, hit.harm, target.sheet.number(ARMOUR)) {
        (Health::Exact { .. }, Harm::Damage, Some(armour @ 1..)) => {
            format!(" ({})", t!(language, "init-armour", armour = armour))
        }
        _ => String::new(),
    };
    let health = match text::health(health, language) {
        nothing if nothing.is_empty() => Status::Unhurt.in_words(language),
        health => health,
    };
    t!(language, "init-landed", kind = kind, name = name, amount = hit.amount, health = health)
        + &armour
}
