//! The dice of a fight's bookkeeping: initiative and amounts. Nothing influences them. A hero's are
//! public, and so numbered at a sealed table. A foe's would tell its numbers, and are secret.

use super::notation::Amount;
use super::rules::{Combatant, Id, Initiative};
use crate::dice::{Part, Request, Rolled};
use crate::features::roll::{self, Owner, Resolved, Visibility};
use crate::games;
use crate::platform::discord::id::UserId;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, refusal};

const MAX_INITIATIVE: i32 = 999;

/// The total, and the roll in words if there was one.
pub async fn amount(
    context: &Context,
    amount: &Amount,
    is_public: bool,
    language: Language,
) -> Result<(i64, Option<String>), Failure> {
    match amount {
        Amount::Number(number) => Ok((*number, None)),
        Amount::Roll(request) => {
            let resolved = fairly(context, request, is_public, &[]).await?;
            let total = resolved.outcome.rolls.iter().find_map(Rolled::total).unwrap_or_default();
            Ok((total, Some(roll::words(&resolved, language))))
        }
    }
}

/// With a hero's player and name, the roll is public and comes in words too.
pub async fn initiative(
    context: &Context,
    amount: &Amount,
    hero: Option<(UserId, &str, Language)>,
) -> Result<(Initiative, Option<String>), Failure> {
    let (Amount::Roll(request), Some((player, name, language))) = (amount, hero) else {
        let mut rolled = initiatives_of_foes(context, &[(amount.clone(), 1)]).await?.concat();
        return Ok((rolled.pop().ok_or_else(|| out_of_range(context))?, None));
    };
    let owner = owner(player, name, language);
    let request =
        Request { label: Some(owner.label.clone()), ..Request::of(request.parts[..1].to_vec()) };
    let resolved = fairly(context, &request, true, &[owner]).await?;
    require_range(context, resolved.outcome.rolls.iter().filter_map(Rolled::total))?;
    let rolled = results(&resolved).next().ok_or_else(|| out_of_range(context))?;
    Ok((rolled, Some(roll::words(&resolved, language))))
}

/// So many of each amount, in secret and in one round trip.
pub async fn initiatives_of_foes(
    context: &Context,
    wanted: &[(Amount, usize)],
) -> Result<Vec<Vec<Initiative>>, Failure> {
    let parts = wanted.iter().filter_map(|(amount, count)| {
        if let Amount::Roll(it) = amount { Some(vec![it.parts[0].clone(); *count]) } else { None }
    });
    let request = Request::of(parts.flatten().collect());
    let resolved = if request.parts.is_empty() {
        None
    } else {
        Some(fairly(context, &request, false, &[]).await?)
    };
    let numbers = wanted
        .iter()
        .filter_map(|it| if let Amount::Number(number) = it.0 { Some(number) } else { None });
    require_range(
        context,
        resolved.iter().flat_map(|it| &it.outcome.rolls).filter_map(Rolled::total).chain(numbers),
    )?;
    let mut rolled = resolved.iter().flat_map(results);
    let each = wanted.iter().map(|(amount, count)| match amount {
        Amount::Number(number) => vec![Initiative::fixed(clamped(*number)); *count],
        Amount::Roll(_) => rolled.by_ref().take(*count).collect(),
    });
    Ok(each.collect())
}

fn require_range(context: &Context, mut values: impl Iterator<Item = i64>) -> Result<(), Failure> {
    if values.all(|it| it == i64::from(clamped(it))) { Ok(()) } else { Err(out_of_range(context)) }
}

fn out_of_range(context: &Context) -> Failure {
    refusal(t!(context.language, "init-bad-initiative", most = MAX_INITIATIVE))
}

/// Rolls for all who are due in one round trip. The heroes' rolls also come in words.
pub async fn new_round(
    context: &Context,
    due: &[(&Combatant, &str)],
    language: Language,
) -> Result<(Vec<(Id, Initiative)>, Option<String>), Failure> {
    let (heroes, foes): (Vec<_>, Vec<_>) = due.iter().partition(|(it, _)| it.player().is_some());
    let names = Vec::from_iter(heroes.iter().map(|(it, _)| it.name.as_str())).join(", ");
    let label = Some(t!(language, "init-initiative-of", name = names));
    let (open, secret) = (Request { label, ..together(&heroes)? }, together(&foes)?);
    let owners = heroes.iter().filter_map(|(it, _)| Some(owner(it.player()?, &it.name, language)));
    let owners = Vec::from_iter(owners);
    let roll = async |request, is_public| match Request::has_dice(request) {
        true => fairly(context, request, is_public, &owners).await.map(Some),
        false => Ok(None),
    };
    // A public roll writes. If it ended first, the other would send that in a round trip of its own.
    let (secret, open) = tokio::try_join!(biased; roll(&secret, false), roll(&open, true))?;
    let rolled = [(&heroes, &open), (&foes, &secret)].into_iter().flat_map(|(who, resolved)| {
        who.iter().map(|(it, _)| it.id).zip(resolved.iter().flat_map(results))
    });
    Ok((rolled.collect(), open.as_ref().map(|it| roll::words(it, language))))
}

fn owner(player: UserId, hero: &str, language: Language) -> Owner {
    Owner { player, hero: hero.into(), label: t!(language, "init-initiative-of", name = hero) }
}

fn together(rolls: &[(&Combatant, &str)]) -> anyhow::Result<Request> {
    let parts = rolls.iter().map(|(_, dice)| Ok(games::parse_strictly(dice)?.parts));
    Ok(Request::of(parts.collect::<anyhow::Result<Vec<Vec<Part>>>>()?.concat()))
}

async fn fairly<'r>(
    context: &Context,
    request: &'r Request,
    is_public: bool,
    owners: &[Owner],
) -> Result<Resolved<'r>, Failure> {
    let visibility = if is_public { Visibility::Public } else { Visibility::Private };
    roll::resolve_fairly(context, request, visibility, owners).await
}

fn results(resolved: &Resolved) -> impl Iterator<Item = Initiative> {
    resolved.outcome.rolls.iter().flat_map(Rolled::sides).map(|side| {
        let on_the_dice: i64 = side.pools.iter().map(|pool| pool.value).sum();
        let base = clamped(side.total.saturating_sub(on_the_dice));
        Initiative { value: clamped(side.total), base, dice: Some(side.expr.to_string()) }
    })
}

fn clamped(value: i64) -> i32 {
    value.clamp((-MAX_INITIATIVE).into(), MAX_INITIATIVE.into()) as i32
}
