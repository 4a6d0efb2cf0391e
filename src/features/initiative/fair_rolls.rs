//! The dice of a fight's bookkeeping: initiative and amounts. Nothing influences them. A hero's are
//! public, and so numbered at a sealed table. A foe's would tell its numbers, and are secret.

use super::notation::Amount;
use super::rules::{Combatant, Id, Initiative};
use crate::dice::{self, Part, Request, Rolled};
use crate::features::roll::{self, Owner, Resolved, Visibility};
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

/// One initiative for each of `count`. With a hero's player and name, the roll is public and comes in words too.
pub async fn initiatives(
    context: &Context,
    amount: &Amount,
    count: usize,
    hero: Option<(UserId, &str, Language)>,
) -> Result<(Vec<Initiative>, Option<String>), Failure> {
    let out_of_range =
        || refusal(t!(context.language, "init-bad-initiative", most = MAX_INITIATIVE));
    let is_in_range = |value: i64| value.unsigned_abs() <= MAX_INITIATIVE.unsigned_abs().into();
    let roll = match amount {
        Amount::Number(number) if is_in_range(*number) => {
            return Ok((vec![Initiative::fixed(clamped(*number)); count], None));
        }
        Amount::Number(_) => return Err(out_of_range()),
        Amount::Roll(request) => &request.parts[0],
    };
    let owner = hero.map(|(player, name, language)| owner(player, name, language));
    let label = owner.as_ref().map(|it| it.label.clone());
    let request = Request { label, ..Request::of(vec![roll.clone(); count]) };
    let resolved = fairly(context, &request, hero.is_some(), owner.as_slice()).await?;
    if !resolved.outcome.rolls.iter().filter_map(Rolled::total).all(is_in_range) {
        return Err(out_of_range());
    }
    Ok((results(&resolved).collect(), hero.map(|(.., language)| roll::words(&resolved, language))))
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
    let parts = rolls.iter().map(|(_, dice)| Ok(dice::parse_strictly(dice)?.parts));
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
