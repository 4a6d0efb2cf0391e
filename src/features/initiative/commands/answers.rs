//! Asks for the rolls that a sheet lacks, and keeps them, so that nothing is asked twice.

use crate::features::initiative::notation;
use crate::features::initiative::open::OpenFight;
use crate::features::initiative::options::COMBAT_ROLLS;
use crate::features::initiative::rules::{Change, Combatant};
use crate::features::initiative::text::{self, OrRefuse};
use crate::features::sheet;
use crate::games::Defence;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::value::number;
use crate::games::sheet::{Sheet, Values};
use crate::platform::discord::component::CustomId;
use crate::platform::discord::modal::Modal;
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, Field};

pub fn form(
    id: CustomId,
    sheet: &Sheet,
    required: Option<Purpose>,
    optional: impl IntoIterator<Item = Purpose>,
    language: Language,
) -> Modal {
    let (mut modal, optional) = (
        Modal::new(id, t!(language, "init-arm", name = sheet.name.as_str())),
        Vec::from_iter(optional),
    );
    for (purpose, option) in COMBAT_ROLLS {
        let label = text::roll_name(purpose, language);
        let input = match purpose {
            _ if required == Some(purpose) => option.required().line(label),
            _ if optional.contains(&purpose) => option.line(label),
            _ => continue,
        };
        modal = modal.input(input.placeholder(match (purpose, sheet.game.fight_rules().defence) {
            (Purpose::Damage, _) => "2d6+3".into(),
            (Purpose::Defence, Defence::ArmourClass | Defence::Either) => {
                t!(language, "init-field-armour-class")
            }
            _ => t!(language, "init-field-value-or-roll"),
        }));
    }
    modal
}

/// Keeps what was typed into that form. Its damage is that of the `weapon`.
pub async fn keep_combat_rolls(
    context: &Context,
    open: &mut OpenFight<'_>,
    who: &Combatant,
    weapon: &str,
) -> Result<(), Failure> {
    let language = open.language();
    if who.player().is_none() {
        let values = notation::combat_rolls(context, open.fight().game, weapon, language).await?;
        return keep_in_fight(context, open, who, &values).await;
    }
    let has_a_class = open.fight().game.fight_rules().defence != Defence::Roll;
    let answers = COMBAT_ROLLS.into_iter().filter_map(|(purpose, option)| {
        let typed = context.option(option)?;
        let name = match purpose {
            Purpose::Defence if has_a_class && number(typed.trim()).is_some() => {
                who.sheet.game.fight_rules().class_stat.into()
            }
            Purpose::Damage => format!("{weapon} {}", text::roll_name(purpose, language)),
            _ => text::roll_name(purpose, language),
        };
        Some((name, typed))
    });
    keep_lines(context, open, who, &Vec::from_iter(answers)).await
}

/// A player's answers go onto their character. The leader's hold for this fight.
/// The fight must have been loaded after [`sheet::lock_own`].
pub async fn keep_lines(
    context: &Context,
    open: &mut OpenFight<'_>,
    who: &Combatant,
    lines: &[(String, String)],
) -> Result<(), Failure> {
    let lines = Vec::from_iter(lines.iter().map(|(name, value)| (name.as_str(), value.as_str())));
    match open
        .stored
        .character_of(who)
        .map(|it| it.id)
        .filter(|_| who.player() == Some(context.user))
    {
        _ if lines.is_empty() => {}
        Some(id) => {
            let own = sheet::Roller::load(context, Some(id)).await?.map(|it| it.character);
            open.stored.admit(
                sheet::keep_answers(context, own.as_ref(), &lines, (&who.name, who.sheet.game))
                    .await?,
            );
        }
        None => {
            keep_in_fight(
                context,
                open,
                who,
                &sheet::read_answers(context, &lines, who.sheet.game)?,
            )
            .await?
        }
    }
    Ok(())
}

async fn keep_in_fight(
    context: &Context,
    open: &mut OpenFight<'_>,
    who: &Combatant,
    values: &Values,
) -> Result<(), Failure> {
    let mut fight = open.fight().clone();
    fight.set_values(open.actor, who.id, values).or_refuse(context)?;
    if fight == *open.fight() { Ok(()) } else { open.keep(Change::Set, fight).await }
}
