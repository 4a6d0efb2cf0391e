//! What a line's value stands for. A bare number is the game's check, and what could be misread is
//! refused.

use super::purpose::{Group, Purpose};
use super::roll::{Dice, SheetRoll};
use super::traits;
use crate::dice::check::MAX_NUMBER;
use crate::dice::{self, MINUS_SIGNS};
use crate::games;
use crate::games::pattern;
use crate::games::state::condition::BadCondition;
use crate::games::{GENERIC, Game};

#[derive(Debug, Clone, PartialEq)]
pub enum LineFault {
    NoValue,
    TooLong,
    UnknownSystem,
    NotANumber,
    NoGame,
    DamageNeedsDice,
    /// A talent of The Dark Eye.
    NeedsAttributes,
    /// `STR 16`
    ScoreForModifier,
    /// `Stealth - 7`
    DashOrMinus,
    SeveralRolls,
    /// `Speed 30`
    NoCheck,
    /// It is no skill or save of a game that works them out.
    NoProficiency,
    NotOneValue,
    /// It is dice, but often typed for these others.
    Doubtful(String),
    /// The brackets after a counter name none of these rests.
    UnknownRest(Vec<&'static str>),
    AboveMaximum,
    TooManyCounters,
    Condition(BadCondition),
    Twice,
    TooMany,
    /// With one value on each line, the text no longer fits into the form.
    FormIsFull,
    Dice(Box<dice::Error>),
}

/// The dice of a roll.
pub fn roll(name: &str, value: &str, game: &Game) -> Result<Dice, LineFault> {
    let purpose = Purpose::named(name);
    if purpose == Purpose::Damage && number(value).is_some() {
        return Err(LineFault::DamageNeedsDice);
    }
    let notation = notation(value, purpose, game)?;
    let request = match games::parse(&notation) {
        Ok(request) if request.has_dice() => request,
        Err(error) if mentions_dice(&notation) => return Err(LineFault::Dice(error.into())),
        _ => return Err(LineFault::NotOneValue),
    };
    match request.typed.offers().next().filter(|_| request.to_string() != notation) {
        Some(offer) => Err(LineFault::Doubtful(offer.to_owned())),
        None => Ok(Dice::from(&request)),
    }
}

/// A value that starts with a sign is the game's check, to which dice may be added.
fn notation(value: &str, purpose: Purpose, game: &Game) -> Result<String, LineFault> {
    let plain = dice::with_plain_minus(value).to_lowercase();
    let with_more = pattern!(r"^([+-] ?\d+)((?: ?(?:\+ ?|-)\d*[dw]\d+)+)$").captures(&plain);
    let has_a_bonus_first = pattern!(r"^[+-] ?\d+[^\ddw]").is_match(&plain) && mentions_dice(value);
    match with_more.filter(|_| purpose != Purpose::Damage) {
        Some(found) => {
            Ok(game.rules.read(&found[1], purpose)?.ok_or(LineFault::NotOneValue)? + &found[2])
        }
        // The letter of `7 B` is a column of costs, and makes no dice.
        None if pattern!(r"^\d+ \pL$").is_match(value) => Err(LineFault::NotOneValue),
        None if has_a_bonus_first && purpose != Purpose::Damage => Err(LineFault::SeveralRolls),
        // `1d8+3/1d10+3` is a weapon in one hand and in two. A division takes brackets.
        None if pattern!(r"[dw]\d+[\d +-]*/ ?\d*[dw]\d").is_match(&plain) => {
            Err(LineFault::SeveralRolls)
        }
        None => Ok(game.rules.read(value, purpose)?.unwrap_or_else(|| value.to_owned())),
    }
}

/// Whether a line gives a number that sheets list among their checks, and that nobody rolls.
pub fn is_no_check(name: &str, value: &str) -> bool {
    let is_listed = pattern!(
        r"(?i)^(?:passive[rs]? .*|.* score|(?:spell|class|zauber\w*)[ -](?:save )?(?:dc|sg)|(?:\w+ )?speed|bewegungsrate|proficiency(?: bonus)?|übungsbonus|xp|ap|gold|gp|age|alter|height|größe|weight|gewicht|darkvision|dunkelsicht|current .*|.*hardness|bt|nuyen|karma|essence|essenz|.* limit|load|coin|be|au|aup|dh|sk|zk|barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|warlock|wizard)$"
    );
    !mentions_dice(value) && !value.contains('/') && is_listed.is_match(name)
}

/// A line's roll with its traits. A number without a sign is a difficulty, or fixed damage.
pub fn sheet_roll(
    name: String,
    value: &str,
    group: Option<Group>,
    game: &Game,
) -> Result<SheetRoll, LineFault> {
    let ((mut value, mut traits), purpose) = (traits::split(value), Purpose::named(&name));
    if let Some((amount, kind)) =
        game.rules.fixed_damage(value).filter(|_| purpose == Purpose::Damage)
    {
        value = amount;
        traits.insert(0, kind.into());
    }
    let is_fixed = matches!(purpose, Purpose::Effect | Purpose::Damage);
    let dice = match number(value).filter(|it| is_fixed && *it >= 0 && !value.starts_with('+')) {
        Some(fixed) => fixed.to_string().into(),
        None => roll(&name, value, game)?,
    };
    Ok(SheetRoll { traits, ..SheetRoll::guessed(name, dice, group) }.fitted_to(game))
}

pub fn initiative(value: &str, game: &Game) -> Result<String, LineFault> {
    Ok(match (number(value), game.initiative.die) {
        (Some(bonus), Some(die)) => plus(die, bonus),
        (Some(fixed), None) => fixed.to_string(),
        (None, _) => roll("", value, GENERIC)?.into(),
    })
}

/// `1d20 + 7`, `1d20 - 1` or `1d20`.
pub fn plus(dice: &str, bonus: i32) -> String {
    match bonus {
        0 => dice.to_owned(),
        1.. => format!("{dice} + {bonus}"),
        _ => format!("{dice} - {}", bonus.unsigned_abs()),
    }
}

/// The count of `9d6` or `9W6`, if the value has one of these endings.
pub fn count_before(value: &str, endings: [&str; 2]) -> Option<u8> {
    let value = value.to_lowercase();
    endings.iter().find_map(|ending| value.strip_suffix(ending)?.parse().ok())
}

pub fn number(text: &str) -> Option<i32> {
    let text = dice::with_plain_minus(text).replace("+ ", "+").replace("- ", "-");
    text.parse().ok().filter(|number| (-MAX_NUMBER..=MAX_NUMBER).contains(number))
}

/// A long dash stands between a name and its value, and is no minus there.
pub fn starts_like_one(text: &str) -> bool {
    let text = text
        .trim_start_matches(|it| "`(+".contains(it) || MINUS_SIGNS.contains(&it) && it != '—')
        .to_lowercase();
    let has_digit = |rest: &str| rest.starts_with(|it: char| it.is_ascii_digit());
    has_digit(text.trim_start())
        || ["d", "w", "dsa"].iter().any(|start| text.strip_prefix(start).is_some_and(has_digit))
        || ["max(", "min(", "ceil(", "floor("].iter().any(|start| text.starts_with(start))
}

/// `12/13/14`, perhaps in brackets.
pub fn attributes(word: &str) -> Option<[i32; 3]> {
    let numbers = word.trim_matches(['(', ')']).split('/').map(number);
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Whether the dice engine's advice can be of any help.
pub fn mentions_dice(value: &str) -> bool {
    let value = value.to_ascii_lowercase();
    value.as_bytes().windows(2).any(|pair| {
        matches!(
            pair,
            [b'd' | b'w' | b'a', b'0'..=b'9'] | [b'0'..=b'9', b'd' | b'w' | b'i' | b's' | b'b']
        )
    })
}
