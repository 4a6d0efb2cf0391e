//! Where a fight meets characters: what it reads from them, and what it does to their rolls.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::buttons::Task;
use super::open::live_list;
use super::rules::{Combatant, Move, PublicFight, Rolls, Side};
use super::store::{self, StoredFight};
use super::text;
use crate::features::roll::Audience;
use crate::features::sheet::{self, FinishedRoll, Found, Roller, Situation};
use crate::games::Defence;
use crate::games::Game;
use crate::games::sheet::Sheet;
use crate::games::sheet::character::{Character, CharacterId};
use crate::games::sheet::purpose::{self, Purpose};
use crate::games::sheet::roll::SheetRoll;
use crate::platform::discord::id::UserId;
use crate::platform::discord::message::Message;
use crate::service::dispatch::{Context, Failure};

/// That of most characters that were chosen for this channel, or else of the caller's.
pub async fn game_used_here(context: &Context) -> Result<Option<&'static Game>, Failure> {
    let chosen = async { Ok(sheet::game_chosen_here(context).await?) };
    let (chosen, own) = tokio::try_join!(chosen, Roller::load(context, None))?;
    Ok(chosen.or(own.map(|it| it.character.sheet.game)).map(Game::for_fights))
}

pub fn stat(character: &Character, name: &str) -> Option<i32> {
    character.sheet.values.stats.get(name).copied()
}

/// The character of one of the caller's heroes. It is nearly always the one `in_use`.
pub async fn character_of(
    context: &Context,
    hero: &Combatant,
    in_use: Option<Roller>,
) -> Result<Option<Roller>, Failure> {
    let Side::Hero { character: Some(id), .. } = hero.side else { return Ok(None) };
    match in_use.filter(|it| it.character.id == id) {
        Some(roller) => Ok(Some(roller)),
        None => Roller::load(context, Some(id)).await,
    }
}

/// It follows the weapon that the task names, or else the one that the character used last.
pub fn roll_for(character: &Character, task: Task) -> Option<&SheetRoll> {
    let purpose = task.part.purpose();
    let (values, recent) = (&character.sheet.values, character.recent_first());
    let last =
        || recent.iter().copied().find(|it| [Purpose::Attack, purpose].contains(&it.purpose));
    let weapon = task.weapon.and_then(|place| values.rolls.get(place)).or_else(last)?;
    // Any defence will do, but not another weapon's damage.
    let any =
        || recent.iter().copied().find(|it| it.purpose == purpose && purpose != Purpose::Damage);
    // Where an armour class defends, a parry is a manoeuvre, and does not take its place.
    let has_armour_class = armour_class(character, task.part).is_some()
        && character.sheet.game.fight_rules().defence == Defence::ArmourClass;
    let roll = values.partner(weapon, purpose).or_else(any);
    roll.filter(|it| !(has_armour_class && purpose::is_parry(&it.name)))
}

pub fn attacks_without_damage(character: &Character) -> usize {
    let values = &character.sheet.values;
    let attacks = values.rolls.iter().filter(|it| it.purpose == Purpose::Attack);
    attacks.filter(|it| values.partner(it, Purpose::Damage).is_none()).count()
}

/// A character's defence where it is an armour class.
pub fn armour_class(character: &Character, part: Move) -> Option<String> {
    stat(character, "AC").filter(|_| part == Move::Defence).map(|it| it.to_string())
}

/// Puts rolls that had to be asked for on the sheet of the character in use, so that no later fight asks
/// again. Returns what a sheet has no place for, which is fixed damage.
pub async fn keep_rolls(
    context: &Context,
    character: &mut Character,
    task: Task,
    mut rolls: Rolls,
) -> Result<Rolls, Failure> {
    let (sheet, language) = (&character.sheet, context.public_language());
    let is_number = |dice: &String| dice.parse::<i64>().is_ok();
    let weapon =
        roll_for(character, Task { part: Move::Attack, ..task }).map_or("", SheetRoll::weapon);
    let [attack, defence, damage] =
        [Move::Attack, Move::Defence, Move::Damage].map(|part| text::move_label(part, language));
    let defence = if rolls.defence.as_ref().is_some_and(is_number) { "AC".into() } else { defence };
    let answers = [
        (attack, rolls.attack.take()),
        (defence, rolls.defence.take()),
        (format!("{weapon} {damage}"), rolls.damage.take_if(|it| !is_number(it))),
    ];
    let answers = answers.iter().filter_map(|(name, dice)| Some((name.as_str(), dice.as_deref()?)));
    *character =
        sheet::keep_answers(context, &Vec::from_iter(answers), (&sheet.name, sheet.game)).await?;
    Ok(rolls)
}

struct InFight {
    fight: StoredFight,
    caller: UserId,
}

pub fn situation(context: &Context) -> BoxFuture<'_, Found> {
    Box::pin(async {
        let fight = store::read(context.tx(), context.place.channel).await?;
        Ok(fight.map(|fight| Arc::new(InFight { fight, caller: context.user }) as _))
    })
}

impl InFight {
    fn hero(&self, character: CharacterId) -> Option<&Combatant> {
        self.fight.tracker.fight().hero_with(character)
    }
}

impl Situation for InFight {
    fn overrides(&self, id: CharacterId) -> Option<&BTreeMap<String, i32>> {
        self.hero(id).map(|it| &it.overrides)
    }

    fn heroes_led(&self) -> Vec<&Character> {
        let is_led = |it: &&Character| {
            self.caller == self.fight.leader
                && self.hero(it.id).is_some_and(|hero| hero.player() != Some(self.caller))
        };
        self.fight.characters.iter().filter(is_led).collect()
    }

    fn show(&self, context: &Context, id: CharacterId, sheet: &Sheet) {
        if self.hero(id).is_none() {
            return;
        }
        let mut changed = self.fight.clone();
        changed.tracker.catch_up(id, sheet);
        let language = context.server_language().unwrap_or(changed.language);
        let list = |it: &StoredFight| text::lines_of(&PublicFight::of(&it.tracker), language);
        if list(&changed) != list(&self.fight) {
            store::claim_list(context.tx(), &changed);
            live_list(&changed, language, false).send(&context.work);
        }
    }

    fn add_controls(&self, context: &Context, made: &FinishedRoll, reply: Message) -> Message {
        let (Some(hero), Audience::Everyone, [rolled]) = (
            self.hero(made.character.id),
            &made.resolved.audience,
            &made.resolved.outcome.rolls[..],
        ) else {
            return reply;
        };
        let language = context.public_language();
        match (made.roll.purpose, rolled.total()) {
            (Purpose::Attack, _) => {
                let values = &made.character.sheet.values;
                let weapon = values.rolls.iter().position(|it| it.name == made.roll.name);
                let lacks_damage = values.partner(made.roll, Purpose::Damage).is_none();
                let damage = lacks_damage.then(|| Task { weapon, ..Task::of(Move::Damage) });
                reply.buttons(self.fight.after_attack(
                    hero,
                    &made.resolved.outcome,
                    damage,
                    language,
                ))
            }
            (Purpose::Damage, Some(total)) => {
                self.fight.with_targets(reply, context, hero, total, language)
            }
            _ => reply,
        }
    }
}
