//! Where a fight meets characters: what it reads from them, and what it does to their rolls.

use futures_util::future::BoxFuture;

use super::buttons::Task;
use super::rules::{Body, Combatant, Figures, Move, Rolls, Side, System};
use super::store::{self, StoredFight};
use super::text;
use crate::features::roll::Audience;
use crate::features::sheet::rules::character::Character;
use crate::features::sheet::rules::purpose::{self, Purpose};
use crate::features::sheet::rules::sheet::{self as sheets, NamedRoll};
use crate::features::sheet::{self, FinishedRoll, RollEffects, Roller};
use crate::platform::discord::id::UserId;
use crate::platform::discord::message::Message;
use crate::service::dispatch::{Context, Failure};

impl System {
    pub fn of_sheet(system: sheets::System) -> Self {
        match system {
            sheets::System::Ilaris => Self::Ilaris,
            sheets::System::Dsa4 => Self::Dsa4,
            sheets::System::Dsa5 => Self::Dsa5,
            sheets::System::Dnd5e => Self::Dnd5e,
            sheets::System::Pf2e => Self::Pf2e,
            sheets::System::Shadowrun => Self::Shadowrun,
            sheets::System::Blades | sheets::System::Other => Self::Other,
        }
    }

    pub fn for_sheets(self) -> sheets::System {
        match self {
            Self::Ilaris => sheets::System::Ilaris,
            Self::Dsa4 => sheets::System::Dsa4,
            Self::Dsa5 => sheets::System::Dsa5,
            Self::Dnd5e => sheets::System::Dnd5e,
            Self::Pf2e => sheets::System::Pf2e,
            Self::Shadowrun => sheets::System::Shadowrun,
            Self::Other => sheets::System::Other,
        }
    }

    /// The stat of a character that has its health.
    pub fn health_stat(self) -> &'static str {
        match self {
            Self::Ilaris => "WS*",
            Self::Dsa4 | Self::Dsa5 => "LeP",
            Self::Shadowrun => "Boxes",
            Self::Dnd5e | Self::Pf2e | Self::Other => "HP",
        }
    }
}

/// That of most characters that were chosen for this channel, or else of the caller's.
pub async fn system_used_here(context: &Context) -> Result<Option<System>, Failure> {
    let chosen = async { Ok(sheet::system_chosen_here(context).await?) };
    let (chosen, own) = tokio::try_join!(chosen, Roller::load(context, None))?;
    Ok(chosen.or(own.map(|it| it.character.sheet.system)).map(System::of_sheet))
}

pub fn body(character: &Character, system: System) -> Body {
    let stat =
        |name| stat(character, name).and_then(|it| u32::try_from(it).ok()).filter(|it| *it > 0);
    let armour = stat("RS").filter(|_| system.is_dark_eye());
    system.body(Figures { health: stat(system.health_stat()), bare_threshold: stat("WS"), armour })
}

pub fn stat(character: &Character, name: &str) -> Option<i32> {
    character.sheet.values.stats.get(name).copied()
}

/// The caller's character behind one of their heroes, which is nearly always the one `in_use`.
pub async fn behind(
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
pub fn roll_for(character: &Character, task: Task) -> Option<&NamedRoll> {
    let purpose = match task.part {
        Move::Attack => Purpose::Attack,
        Move::Defence => Purpose::Defence,
        Move::Damage => Purpose::Damage,
    };
    let (values, recent) = (&character.sheet.values, character.recent_first());
    let last =
        || recent.iter().copied().find(|it| [Purpose::Attack, purpose].contains(&it.purpose()));
    let weapon = task.weapon.and_then(|place| values.rolls.get(place)).or_else(last)?;
    // Any defence will do, but not another weapon's damage.
    let any =
        || recent.iter().copied().find(|it| it.purpose() == purpose && purpose != Purpose::Damage);
    // Where an armour class defends, a parry is a manoeuvre, and does not take its place.
    let has_armour_class = armour_class(character, task.part).is_some()
        && matches!(character.sheet.system, sheets::System::Dnd5e | sheets::System::Pf2e);
    let roll = values.partner(&weapon.name, purpose).or_else(any);
    roll.filter(|it| !(has_armour_class && purpose::is_parry(&it.name)))
}

pub fn attacks_without_damage(character: &Character) -> usize {
    let values = &character.sheet.values;
    let attacks = values.rolls.iter().filter(|it| it.purpose() == Purpose::Attack);
    attacks.filter(|it| values.partner(&it.name, Purpose::Damage).is_none()).count()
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
    let weapon = roll_for(character, Task { part: Move::Attack, ..task })
        .map_or("", |it| purpose::weapon(&it.name));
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
        sheet::keep_answers(context, &Vec::from_iter(answers), (&sheet.name, sheet.system)).await?;
    Ok(rolls)
}

struct InFight {
    fight: StoredFight,
    player: UserId,
}

pub fn situation(
    context: &Context,
) -> BoxFuture<'_, Result<Option<Box<dyn RollEffects>>, Failure>> {
    Box::pin(async {
        let fight = store::read(context.tx(), context.place.channel).await?;
        Ok(fight.map(|fight| Box::new(InFight { fight, player: context.user }) as _))
    })
}

impl InFight {
    fn hero(&self, character: &Character) -> Option<&Combatant> {
        let side = Side::Hero { player: self.player, character: Some(character.id) };
        self.fight.tracker.fight().heroes_of(self.player).find(|it| it.side == side)
    }
}

impl RollEffects for InFight {
    fn penalty(&self, character: &Character) -> i32 {
        self.hero(character).map_or(0, |hero| hero.body.penalty().cast_signed())
    }

    fn add_controls(&self, context: &Context, made: &FinishedRoll, reply: Message) -> Message {
        let (Some(hero), Audience::Everyone, [rolled]) =
            (self.hero(made.character), &made.resolved.audience, &made.resolved.outcome.rolls[..])
        else {
            return reply;
        };
        let language = context.public_language();
        match (made.roll.purpose(), rolled.total()) {
            (Purpose::Attack, _) => {
                let values = &made.character.sheet.values;
                let weapon = values.rolls.iter().position(|it| it.name == made.roll.name);
                let lacks_damage = values.partner(&made.roll.name, Purpose::Damage).is_none();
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
