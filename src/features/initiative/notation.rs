//! Reads what people type into a fight: names, numbers and rolls.

use futures_util::future::try_join_all;

use super::options::{COMBAT_ROLLS, SHEET};
use super::rules::LONGEST_NAME;
use super::text;
use crate::dice::{self, Request, Roll};
use crate::features::{macros, sheet};
use crate::games;
use crate::games::Defence;
use crate::games::Game;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::{Values, lines};
use crate::platform::discord::markdown::{code, length, shorten};
use crate::platform::i18n::{Language, t};
use crate::service::dispatch::{Context, Failure, refusal};

/// A fight is read and written whole at every tap, so what it keeps is short.
const LONGEST_ROLL: usize = 100;
const MAX_DICE: u32 = 100;

/// A number, or a roll that comes to one.
#[derive(Debug, Clone)]
pub enum Amount {
    Number(i64),
    Roll(Request),
}

impl Amount {
    /// From notation that a sheet holds.
    pub fn stored(notation: &str) -> Option<Self> {
        number(notation)
            .map(Self::Number)
            .or_else(|| games::parse_strictly(notation).ok().map(Self::Roll))
    }
}

pub fn name(context: &Context, typed: &str) -> Result<String, Failure> {
    let name = Vec::from_iter(typed.split_whitespace()).join(" ");
    match (1..=LONGEST_NAME).contains(&length(&name)) {
        true => Ok(name),
        false => Err(refusal(t!(context.language, "init-bad-name", limit = LONGEST_NAME))),
    }
}

/// A whole number, also as phones write it: `+ 2`, `−2`.
pub fn number(typed: &str) -> Option<i64> {
    let typed = dice::with_plain_minus(typed.trim());
    match typed.split_at_checked(1) {
        Some((sign @ ("+" | "-"), digits)) => format!("{sign}{}", digits.trim_start()).parse().ok(),
        _ => typed.parse().ok(),
    }
}

pub fn has_sign(typed: &str) -> bool {
    typed.trim().starts_with(|it| it == '+' || dice::MINUS_SIGNS.contains(&it))
}

pub async fn amount(context: &Context, typed: &str) -> Result<Amount, Failure> {
    if let Some(number) = number(typed) {
        return Ok(Amount::Number(number));
    }
    let request = one_roll(context, typed).await?;
    match request.parts[0].roll {
        Roll::Sum(_) => Ok(Amount::Roll(request)),
        _ => Err(not_one_roll(context, typed)),
    }
}

/// A number is the result, unless it `is_bonus` in a system that rolls.
pub async fn initiative(
    context: &Context,
    game: &'static Game,
    typed: &str,
    is_bonus: bool,
) -> Result<Amount, Failure> {
    match number(typed).filter(|_| is_bonus).zip(game.initiative.die) {
        Some((bonus, die)) => amount(context, &format!("{die}{bonus:+}")).await,
        None => amount(context, typed).await,
    }
}

/// The notation to keep for an attack, a defence or damage. A number is the value that a stat block
/// gives. It stays one for damage and for an armour class.
async fn combat_roll(
    context: &Context,
    game: &'static Game,
    part: Purpose,
    typed: &str,
) -> Result<String, Failure> {
    let is_armour_class = part == Purpose::Defence && game.fight_rules().defence != Defence::Roll;
    let notation = match number(typed) {
        Some(value) if part == Purpose::Damage || is_armour_class => {
            if has_sign(typed) {
                return Err(refusal(t!(
                    context.language,
                    "init-signed-value",
                    is_damage = (part == Purpose::Damage).to_string()
                )));
            }
            value.to_string()
        }
        Some(value) => game.rules.foe_roll(value),
        None => typed.into(),
    };
    Ok(one_roll(context, &notation).await?.parts[0].roll.to_string())
}

async fn one_roll(context: &Context, typed: &str) -> Result<Request, Failure> {
    let text = macros::expand(context, typed.into()).await?;
    let request =
        games::parse(&text).map_err(|it| refusal(dice::text::error(&it, context.language)))?;
    match &request.parts[..] {
        [part]
            if part.times > 1
                || matches!(part.roll, Roll::Zones(..))
                || request.check.is_some() =>
        {
            Err(not_one_roll(context, typed))
        }
        [part] if part.roll.dice() > MAX_DICE || length(&part.roll.to_string()) > LONGEST_ROLL => {
            Err(refusal(t!(
                context.language,
                "init-long-roll",
                dice = MAX_DICE,
                characters = LONGEST_ROLL
            )))
        }
        [_] => Ok(request),
        _ => Err(not_one_roll(context, typed)),
    }
}

fn not_one_roll(context: &Context, typed: &str) -> Failure {
    refusal(t!(context.language, "init-not-one-roll", typed = code(&shorten(typed, LONGEST_ROLL))))
}

/// Those of the request's `attack`, `defence`, `damage` and `sheet` that were given. The damage is that
/// of the `weapon`, and the rolls are named in that language.
pub async fn combat_rolls(
    context: &Context,
    game: &'static Game,
    weapon: &str,
    language: Language,
) -> Result<Values, Failure> {
    let read = async |(part, option)| match context.option::<String>(option) {
        Some(typed) => {
            combat_roll(context, game, part, &typed).await.map(|dice| Some((part, dice)))
        }
        None => Ok(None),
    };
    let text = context.option(SHEET).unwrap_or_default().replace(';', "\n");
    let sheet = lines::read(&text, "", game)
        .map_err(|bad| refusal(sheet::text::import::bad_answer(&bad, context.language)))?;
    let mut values = Values::default();
    for (part, dice) in try_join_all(COMBAT_ROLLS.map(read)).await?.into_iter().flatten() {
        let name = format!(
            "{} {}",
            if part == Purpose::Damage { weapon } else { "" },
            text::roll_name(part, language)
        );
        match dice.parse().ok().filter(|_| part == Purpose::Defence) {
            Some(class) => values.stats.extend([(game.fight_rules().class_stat.into(), class)]),
            None => values.rolls.push(SheetRoll::new(name.trim(), dice, part)),
        }
    }
    Ok(values.corrected_by(&sheet.values))
}
