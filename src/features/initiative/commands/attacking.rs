//! The buttons of an attack's message: defending, the checks that harm calls for, and correcting.

use strum::{Display, EnumString, VariantArray};

use super::answers;
use crate::features::gm::Access;
use crate::features::initiative::buttons::{ACT_FORM, ActId, Key, Tap};
use crate::features::initiative::notation::{self, Amount};
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::options::MAX_POINTS;
use crate::features::initiative::rules::{Actor, Change, Combatant, Exchange, Fight, Refusal};
use crate::features::initiative::text::{AttackView, OrRefuse};
use crate::features::initiative::throwing::{self, Cast, Played};
use crate::features::sheet;
use crate::games::attack::{Act, Correction};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::platform::discord::component::MenuOption;
use crate::platform::discord::markdown::escape;
use crate::platform::discord::message::Message;
use crate::platform::discord::modal::Modal;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Field, Handled, Opt, Reply, Required, refusal};

const CORRECTION: Required<Correcting> = Opt::choice("correction").required();
const AMOUNT: Opt<String> = Opt::text("amount");
/// A target's place. Without one, a correction is for all who were hit.
const PLACE: Opt<String> = Opt::text("target");
const VALUE: Required<String> = Opt::text("value").required();

#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Correcting {
    Add,
    Halve,
    Set,
    TakeBack,
}

/// Opens a form first if the tap needs one.
pub async fn press(context: &Context, id: ActId) -> Handled {
    let (open, exchange) = load(context, &id).await?;
    let (_, _, place, tap) = &id;
    let (target, game, language) = (
        open.stored.fighter(&cast_of(context, &open, &exchange)?.1[*place]).sheet,
        open.fight().game,
        context.language,
    );
    let strike = &exchange.attack.strikes[*place];
    let form = match tap {
        Tap::Correct => Some(correction_form(context, &open, &exchange, &id)?),
        Tap::Defend { .. }
            if strike.verdict.is_none() && target.lacks(game.fight_rules().defence) =>
        {
            Some(answers::form(
                ACT_FORM.id(id.clone()),
                &target,
                Some(Purpose::Defence),
                [],
                language,
            ))
        }
        Tap::Check(call) => {
            let call = strike
                .calls
                .iter()
                .find(|it| it.id == *call && game.attack.rules.roll_for(it, &target).is_none());
            call.map(|call| value_form(&id, &target, &call.name, language))
        }
        _ => None,
    };
    match form {
        Some(form) => Ok(Reply::modal(form)),
        None => perform(context, open, exchange, vec![(*place, act_of(tap, &target))]).await,
    }
}

pub async fn with_form(context: &Context, id: ActId) -> Handled {
    sheet::lock_own(context);
    let ((mut open, exchange), (_, _, place, tap)) = (load(context, &id).await?, id);
    let target = cast_of(context, &open, &exchange)?.1.remove(place);
    match &tap {
        Tap::Correct => {
            let acts = corrections(context, &exchange).await?;
            return perform(context, open, exchange, acts).await;
        }
        Tap::Check(call) => {
            let call = exchange.attack.strikes[place].calls.iter().find(|it| it.id == *call);
            let name = call
                .ok_or_else(|| refusal(t!(context.language, "init-done-already")))?
                .name
                .clone();
            answers::keep_lines(context, &mut open, &target, &[(name, context.required(VALUE)?)])
                .await?;
        }
        _ => answers::keep_combat_rolls(context, &mut open, &target, "").await?,
    }
    let sheet =
        open.stored.fighter(open.fight().get(open.actor, target.id).or_refuse(context)?).sheet;
    let act = match tap {
        Tap::Defend { .. } => {
            Act::Defend(sheet.defence_rolls().next().map(|it| it.name.clone()), Default::default())
        }
        tap => act_of(&tap, &sheet),
    };
    perform(context, open, exchange, vec![(place, act)]).await
}

/// Keeps a step of an attack in a changed copy of the fight, and returns its message.
pub async fn keep(
    context: &Context,
    open: &mut OpenFight<'_>,
    mut fight: Fight,
    exchange: Exchange,
    played: Played,
) -> Result<Message, Failure> {
    let Played { mut attack, attacker, targets, offers } = played;
    let asides = Vec::from_iter(attack.asides.drain(..).map(|it| escape(&it)));
    if !asides.is_empty() {
        open.tell_leader(|_| asides.join("\n"));
    }
    let exchange = Exchange { attack, ..exchange };
    for (id, fighter) in [exchange.attacker]
        .iter()
        .chain(&exchange.targets)
        .zip([attacker].into_iter().chain(targets))
    {
        fight.absorb(*id, fighter).or_refuse(context)?;
    }
    open.stored.tracker.keep_attack(exchange.clone());
    open.keep(Change::Attack(exchange.id), fight).await?;
    let (attacker, targets) = cast_of(context, open, &exchange)?;
    let (stored, targets, language) =
        (&open.stored, targets.iter().zip(offers).collect(), open.language());
    Ok(AttackView { stored, exchange: &exchange, attacker: &attacker, targets, language }.message())
}

async fn load<'c>(
    context: &'c Context,
    (fight, attack, place, tap): &ActId,
) -> Result<(OpenFight<'c>, Exchange), Failure> {
    let open = OpenFight::load(context, Some(*fight), Access::Change).await?;
    let exchange = open.stored.tracker.attack(*attack).or_refuse(context)?.clone();
    if *place >= exchange.targets.len() || exchange.attack.is_taken_back {
        return Err(Refusal::AttackIsOver).or_refuse(context);
    }
    open.fight()
        .admit(open.actor, &exchange, *place, &act_of(tap, &Sheet::blank("", open.fight().game)))
        .or_refuse(context)?;
    Ok((open, exchange))
}

/// An attack cannot go on once one of them has left or is hidden.
fn cast_of(
    context: &Context,
    open: &OpenFight,
    exchange: &Exchange,
) -> Result<(Combatant, Vec<Combatant>), Failure> {
    let find =
        |id: &_| open.fight().get(Actor::Player(context.user), *id).cloned().or_refuse(context);
    Ok((find(&exchange.attacker)?, exchange.targets.iter().map(find).collect::<Result<_, _>>()?))
}

fn act_of(tap: &Tap, target: &Sheet) -> Act {
    match tap {
        Tap::Defend { roll, is_boosted } => {
            let name = target
                .defence_rolls()
                .find(|it| Key::of(&it.name) == *roll)
                .map(|it| it.name.clone());
            // A sheet that has got its armour class since has no roll to make.
            let name = name.or_else(|| {
                target
                    .armour_class()
                    .is_none()
                    .then(|| target.defence_rolls().next().map(|it| it.name.clone()))
                    .flatten()
            });
            Act::Defend(
                name,
                target.game.boost_for_a_point().filter(|_| *is_boosted).into_iter().collect(),
            )
        }
        Tap::TakeIt => Act::Defend(None, Default::default()),
        Tap::Decide { hits } => Act::Decide { hits: *hits },
        Tap::Check(call) => Act::Check(call.clone()),
        Tap::Answer => Act::Answer,
        Tap::TryAgain => Act::TryAgain,
        Tap::Pay(slots) => Act::Pay(slots.clone()),
        Tap::Correct => Act::TakeBack,
    }
}

async fn perform(
    context: &Context,
    mut open: OpenFight<'_>,
    exchange: Exchange,
    acts: Vec<(usize, Act)>,
) -> Handled {
    let (attacker, targets) = cast_of(context, &open, &exchange)?;
    let defender = open.stored.fighter(&targets[0]).sheet;
    let attack = exchange.attack.clone();
    let weapon = [&attack.weapon].into_iter();
    let contest = match &acts[..] {
        [(_, Act::Defend(name, _))] => {
            weapon.chain(name.as_ref().and_then(|it| defender.values.roll(it))).collect()
        }
        [(_, Act::TryAgain)] => weapon.collect(),
        _ => Vec::new(),
    };
    let played = throwing::play(
        context,
        &open,
        Cast { attacker: &attacker, targets: &targets, contest },
        |arena| {
            let mut attack = attack.clone();
            acts.iter().try_for_each(|(place, act)| attack.act(arena, *place, act.clone()))?;
            Ok(attack)
        },
    );
    let (played, fight) = (played.await?, open.fight().clone());
    Ok(context.update_in_order(keep(context, &mut open, fight, exchange, played).await?))
}

async fn corrections(context: &Context, exchange: &Exchange) -> Result<Vec<(usize, Act)>, Failure> {
    let amount = match context.option(AMOUNT) {
        Some(typed) => Some(notation::amount(context, &typed).await?),
        None => None,
    };
    let is_in_range = |number: i64| i32::try_from(number).ok().filter(|it| it.abs() <= MAX_POINTS);
    let correction = match (context.required(CORRECTION)?, amount) {
        (Correcting::TakeBack, _) => return Ok(vec![(0, Act::TakeBack)]),
        (Correcting::Halve, _) => Some(Correction::Halve),
        (Correcting::Add, Some(Amount::Roll(request))) => Some(Correction::Roll(request)),
        (Correcting::Add, Some(Amount::Number(number))) => is_in_range(number).map(Correction::Add),
        (Correcting::Set, Some(Amount::Number(number @ 0..))) => {
            is_in_range(number).map(Correction::Set)
        }
        _ => None,
    };
    let correction = correction
        .ok_or_else(|| refusal(t!(context.language, "init-bad-correction", most = MAX_POINTS)))?;
    let (strikes, picked) =
        (&exchange.attack.strikes, context.option(PLACE).and_then(|it| it.parse().ok()));
    let is_meant = |place: &usize| {
        picked.map_or(
            strikes.len() == 1 || strikes[*place].verdict.and_then(|it| it.hits()) == Some(true),
            |it: usize| it == *place,
        )
    };
    Ok((0..strikes.len())
        .filter(is_meant)
        .map(|place| (place, Act::Correct(correction.clone())))
        .collect())
}

fn correction_form(
    context: &Context,
    open: &OpenFight,
    exchange: &Exchange,
    id: &ActId,
) -> Result<Modal, Failure> {
    let (language, is_settled) =
        (context.language, exchange.attack.strikes.iter().all(|it| it.verdict.is_some()));
    let kinds = Vec::from_iter(
        Correcting::VARIANTS.iter().filter(|it| is_settled || **it == Correcting::TakeBack),
    );
    let option = |it: &&Correcting| {
        MenuOption::new(t!(language, "init-correction", kind = it.to_string()), it)
            .selected(*it == kinds[0])
    };
    let mut modal = Modal::new(ACT_FORM.id(id.clone()), t!(language, "init-correct"))
        .input(CORRECTION.menu(t!(language, "init-field-correction"), kinds.iter().map(option)))
        .input(
            AMOUNT
                .line(t!(language, "init-field-amount"))
                .description(t!(language, "init-field-before-armour"))
                .placeholder("2d6"),
        );
    if exchange.targets.len() > 1 {
        let targets = cast_of(context, open, exchange)?
            .1
            .into_iter()
            .enumerate()
            .map(|(place, it)| MenuOption::new(it.name, place));
        modal = modal.input(PLACE.menu(t!(language, "init-field-only-for"), targets));
    }
    Ok(modal)
}

fn value_form(id: &ActId, target: &Sheet, roll: &str, language: Language) -> Modal {
    let input = VALUE
        .line(roll)
        .description(t!(language, "init-field-value-or-roll"))
        .placeholder(target.game.words.value_example);
    Modal::new(ACT_FORM.id(id.clone()), t!(language, "init-arm", name = target.name.as_str()))
        .input(input)
}
