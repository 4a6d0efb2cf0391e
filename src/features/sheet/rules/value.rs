//! What a line's value stands for. A bare number is the system's check, and what could be misread is
//! refused.

use super::purpose::Purpose;
use super::sheet::{Group, System, at_most, on_three, plus};
use crate::dice;
use crate::dice::check::MOST_NUMBER;

/// No modifier of an ability is this high, and few scores are lower.
const LOWEST_SCORE: i32 = 8;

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
    NotOneValue,
    /// It is dice, but often typed for these others.
    Doubtful(String),
    Twice,
    TooMany,
    Dice(Box<dice::Error>),
}

/// The dice of a roll, as the engine prints them.
pub fn roll(name: &str, value: &str, system: System) -> Result<String, LineFault> {
    let purpose = Purpose::of(name);
    let check = match number(value) {
        Some(_) if purpose == Purpose::Damage => return Err(LineFault::DamageNeedsDice),
        Some(number) => check_of(number, value.starts_with('+'), purpose, system)?,
        None if purpose == Purpose::Damage && !is_dark_eye(system) => value.to_owned(),
        None => in_the_games_own_way(value, system)?.unwrap_or_else(|| value.to_owned()),
    };
    let request = match dice::parse(&check) {
        Ok(request) if request.has_dice() => request,
        Err(error) if mentions_dice(&check) => return Err(LineFault::Dice(error.into())),
        _ if is_dark_eye(system) && value.contains('/') => return Err(LineFault::NeedsAttributes),
        _ => return Err(LineFault::NotOneValue),
    };
    match request.typed.offers().next().filter(|_| request.to_string() != check) {
        Some(offer) => Err(LineFault::Doubtful(offer.to_owned())),
        None => Ok(request.to_string()),
    }
}

pub fn initiative(value: &str, system: System) -> Result<String, LineFault> {
    Ok(match (system, number(value)) {
        (System::Dsa4 | System::Dsa5 | System::Shadowrun, Some(base)) => plus("1d6", base),
        (System::Dnd5e | System::Pf2e, Some(bonus)) => plus("1d20", bonus),
        (_, Some(fixed)) => fixed.to_string(),
        (_, None) => roll("", value, System::Other)?,
    })
}

pub fn number(text: &str) -> Option<i32> {
    let text = text.replace(['−', '–'], "-").replace("+ ", "+").replace("- ", "-");
    text.parse().ok().filter(|number| (-MOST_NUMBER..=MOST_NUMBER).contains(number))
}

pub fn starts_like_one(text: &str) -> bool {
    let text = text.trim_start_matches(['`', '(', '+', '-', '−', '–']).to_lowercase();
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

fn is_dark_eye(system: System) -> bool {
    matches!(system, System::Dsa4 | System::Dsa5)
}

fn check_of(
    number: i32,
    has_plus: bool,
    purpose: Purpose,
    system: System,
) -> Result<String, LineFault> {
    let looks_like_a_score = purpose == Purpose::Ability && number >= LOWEST_SCORE && !has_plus;
    Ok(match system {
        System::Other => return Err(LineFault::NoGame),
        System::Ilaris if purpose.group() == Group::Combat => plus("1i", number),
        System::Ilaris => plus("3i", number),
        System::Dsa4 | System::Dsa5 if purpose == Purpose::Skill => {
            return Err(LineFault::NeedsAttributes);
        }
        System::Dsa4 | System::Dsa5 => at_most(number),
        System::Dnd5e | System::Pf2e if looks_like_a_score => {
            return Err(LineFault::ScoreForModifier);
        }
        System::Dnd5e | System::Pf2e => plus("1d20", number),
        System::Shadowrun | System::Blades if number < 0 => return Err(LineFault::NotOneValue),
        System::Shadowrun => format!("{number}s"),
        System::Blades => format!("{number}b"),
    })
}

/// A check as the game's books print it: `12/13/14 7`, Shadowrun's `12 [5]`, `2d` in Blades.
fn in_the_games_own_way(value: &str, system: System) -> Result<Option<String>, LineFault> {
    let pool = |ends: [&str; 2]| {
        let value = value.to_lowercase();
        ends.iter().find_map(|end| value.strip_suffix(end)?.parse::<u8>().ok())
    };
    Ok(match (system, pool(["d6", "w6"])) {
        (System::Dsa4 | System::Dsa5, _) => {
            talent(value).map(|(attributes, skill)| on_three(system, attributes, skill))
        }
        (System::Shadowrun, Some(dice @ 3..)) => {
            return Err(LineFault::Doubtful(format!("{dice}s")));
        }
        (System::Blades, Some(dice @ 2..)) => return Err(LineFault::Doubtful(format!("{dice}b"))),
        // Round brackets or a sign mean a specialisation or an augmented value, and no limit.
        (System::Shadowrun, _) => value.strip_suffix(']').and_then(|rest| {
            let (pool, limit) = rest.split_once('[').filter(|it| !it.1.contains(['+', '-']))?;
            Some(format!("{}s@{}", number(pool.trim())?, number(limit.trim())?))
        }),
        (System::Blades, _) => pool(["d", "w"]).map(|dice| format!("{dice}b")),
        _ => None,
    })
}

/// The attributes are the numbers that slashes join, or without any the first three.
fn talent(value: &str) -> Option<([i32; 3], i32)> {
    let value = Vec::from_iter(value.split('/').map(str::trim)).join("/").replace(['(', ')'], " ");
    match Vec::from_iter(value.split_whitespace())[..] {
        [first, second] => {
            attributes(first).zip(number(second)).or(attributes(second).zip(number(first)))
        }
        [first, second, third, skill] => {
            Some(([number(first)?, number(second)?, number(third)?], number(skill)?))
        }
        [word] => word.rsplit_once('/').and_then(|(three, it)| attributes(three).zip(number(it))),
        _ => None,
    }
}

/// Whether the dice engine's advice can be of any help.
fn mentions_dice(value: &str) -> bool {
    let value = value.to_ascii_lowercase();
    value.as_bytes().windows(2).any(|pair| {
        matches!(
            pair,
            [b'd' | b'w' | b'a', b'0'..=b'9'] | [b'0'..=b'9', b'd' | b'w' | b'i' | b's' | b'b']
        )
    })
}
