//! Plays a step of an attack on the dice of a fight. Each roll is its fighter's player's, or the leader's.

use super::open::OpenFight;
use super::rules::Combatant;
use crate::dice;
use crate::features::roll::{self, Batch, Contender, Roller, Standing, Visibility};
use crate::features::sheet;
use crate::games::attack::{
    Arena, Attack, AttackError, Fighter, Offers, Role, Throw, Thrower, Thrown,
};
use crate::games::sheet::Sheet;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::counter;
use crate::platform::discord::id::UserId;
use crate::platform::discord::markdown::escape;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, refusal};

/// Who is in a step of an attack.
pub struct Cast<'a> {
    pub attacker: &'a Combatant,
    pub targets: &'a [Combatant],
    /// The rolls that meet if this step may settle a roll to hit: the attack, and a defence that was chosen.
    pub contest: Vec<&'a SheetRoll>,
}

/// An attack after a step, and what that has made of its fighters.
pub struct Played {
    pub attack: Attack,
    pub attacker: Fighter,
    pub targets: Vec<Fighter>,
    pub offers: Vec<Offers>,
}

struct TableThrower<'t, 'c> {
    context: &'t Context,
    batch: &'t mut Batch<'c>,
    /// The attacker's, and then each target's.
    rollers: &'t [(UserId, String)],
    language: Language,
    failure: Option<Failure>,
}

/// A hidden foe's rolls are private.
pub async fn play(
    context: &Context,
    open: &OpenFight<'_>,
    Cast { attacker, targets, contest }: Cast<'_>,
    step: impl Fn(&mut Arena) -> Result<Attack, AttackError>,
) -> Result<Played, Failure> {
    let (game, language) = (open.fight().game, open.language());
    let rollers = Vec::from_iter(
        [attacker].into_iter().chain(targets).map(|it| roller_of(context, open, it)),
    );
    let contenders = contest.into_iter().zip(&rollers).filter_map(|(roll, (player, name))| {
        let request =
            dice::Request { label: Some(roll.name.clone()), ..roll.dice.request().ok()?.clone() };
        Some(Contender {
            roller: Roller { player: *player, name },
            request,
            kind: roll.purpose.kind(),
        })
    });
    let contenders = Vec::from_iter(contenders);
    let (attacker_before, mut targets_before) = (
        open.stored.fighter(attacker),
        Vec::from_iter(targets.iter().map(|it| open.stored.fighter(it))),
    );
    if targets.is_empty() {
        targets_before.push(Fighter::new(Sheet::blank("", game), false));
    }
    let visibility = if attacker.id.is_hidden { Visibility::Private } else { Visibility::Public };
    let mut batch =
        Batch::open(context, visibility, &Vec::from_iter(rollers.iter().map(|it| it.0))).await?;
    let played = batch.contest(&contenders, |batch| {
        let (mut attacker, mut targets) = (attacker_before.clone(), targets_before.clone());
        let mut thrower =
            TableThrower { context, batch, rollers: &rollers, language, failure: None };
        let mut arena = Arena {
            game,
            attacker: &mut attacker,
            targets: &mut targets,
            thrower: &mut thrower,
            language,
        };
        let stepped = step(&mut arena).map(|mut attack| {
            let offers = Vec::from_iter(
                (0..attack.strikes.len()).map(|place| attack.offers(&mut arena, place)),
            );
            (attack, offers)
        });
        let (attack, offers) = stepped.map_err(|error| {
            thrower.failure.take().unwrap_or_else(|| refused(error, context.language))
        })?;
        let standing =
            Standing { has_first_won: attack.has_hit(), is_remarkable: attack.swing.is_remarkable };
        Ok((Played { attack, attacker, targets, offers }, standing))
    })?;
    batch.finish().await?;
    Ok(played)
}

/// The player whose dice and luck these are, and what to call them if they are not the caller.
pub fn roller_of(context: &Context, open: &OpenFight, combatant: &Combatant) -> (UserId, String) {
    match combatant.player() {
        player if player.unwrap_or(open.stored.leader) == context.user => {
            (context.user, context.name.clone())
        }
        Some(player) => (player, combatant.name.clone()),
        None => (open.stored.leader, t!(open.language(), "init-leader")),
    }
}

impl Thrower for TableThrower<'_, '_> {
    fn throw(
        &mut self,
        Throw { by, request, kind, is_contested }: Throw,
    ) -> Result<Thrown, AttackError> {
        let (player, name) =
            &self.rollers[if let Role::Target(place) = by { place + 1 } else { 0 }];
        if !request.has_dice() {
            let outcome = request.roll_by_hand(&[]).map_err(AttackError::Dice)?;
            return Ok(Thrown::of(&outcome, dice::text::working(&outcome, self.language)));
        }
        let (roller, mut chance) = (Roller { player: *player, name }, self.context.work.chance());
        let (outcome, seal_number) = self
            .batch
            .roll(roller, request, (kind, is_contested), &mut chance)
            .map_err(|failure| {
                self.failure = Some(failure);
                AttackError::Refused
            })?;
        let mark = seal_number.map(|it| format!(" · {}", roll::seal_mark(it))).unwrap_or_default();
        Ok(Thrown::of(&outcome, dice::text::working(&outcome, self.language) + &mark))
    }
}

fn refused(error: AttackError, language: Language) -> Failure {
    refusal(match error {
        AttackError::Roll(it) => sheet::text::roll::refused(&it.1, &it.0, language),
        AttackError::Dice(error) => dice::text::error(&error, language),
        AttackError::Option(bad) => bad.in_words(language),
        AttackError::CannotPay(name) => {
            t!(language, "state-none-left", counter = escape(&counter::name_of(name, language)))
        }
        AttackError::Stale | AttackError::Refused => t!(language, "init-done-already"),
    })
}
