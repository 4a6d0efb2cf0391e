//! Lines as D&D's character sheets print them, put into ours.

use super::abilities::{self, ABILITIES};
use crate::games::pattern;
use crate::games::sheet::traits;

pub fn spread(line: &str) -> Option<Vec<String>> {
    [proficiencies, level, hit_dice, slots, effect].iter().find_map(|reading| reading(line))
}

/// `Saving throws: INT, WIS` and `Skills: Arcana, History`.
fn proficiencies(line: &str) -> Option<Vec<String>> {
    let found =
        pattern!(r"(?i)^(?:skills|fertigkeiten|saving throws|saves|rettungswürfe): +(\D+)$")
            .captures(line)?;
    Some(found[1].split([',', ';']).map(|it| format!("proficient: {}", it.trim())).collect())
}

/// `Level 5 Rogue`
fn level(line: &str) -> Option<Vec<String>> {
    let found = pattern!(r"(?i)^(?:level|stufe):? +(\d+),? +[\pL -]+$").captures(line)?;
    Some(vec![format!("Level: {}", &found[1])])
}

/// `Hit dice 5d10`
fn hit_dice(line: &str) -> Option<Vec<String>> {
    let found = pattern!(r"(?i)^(?:hit dice|trefferwürfel):? +(\d+)[dw](\d+)$").captures(line)?;
    Some(vec![format!("Hit dice: {0}/{0} (d{1})", &found[1], &found[2])])
}

/// `Spell slots: 4/3/2`, from the first level up. `2/4` could be what is left of one level, and stays.
fn slots(line: &str) -> Option<Vec<String>> {
    let found = pattern!(r"(?i)^(?:spell slots|slots|zauberplätze):? +(\d(?: ?[/,] ?\d){1,8})$")
        .captures(line)?;
    let counts = Vec::from_iter(found[1].chars().filter(char::is_ascii_digit));
    let lines = counts.iter().zip(1..).filter(|it| *it.0 != '0');
    (counts.len() > 2 || counts[0] > counts[1])
        .then(|| lines.map(|(count, level)| format!("Slots {level}: {count}/{count}")).collect())
}

/// `Fireball DC 15 DEX 8d6 fire, half on save`
fn effect(line: &str) -> Option<Vec<String>> {
    let found = pattern!(
        r"(?ix) ^ (?<name>\D+?) :?\ + (?:DC|SG)\ (?<dc>\d+)\ (?<ability>\pL+) (?:\ save)? ,?\ +
        (?<dice>\d+[dw]\d+(?:\ ?[+-]\ ?\d+)?) (?:\ (?<kind>\pL+))?? (?<half>,?\ (?:half|halb)(?:\ on\ (?:a\ )?(?:save|success))?)? $"
    )
    .captures(line)?;
    let (name, ability) = (&found["name"], ABILITIES[abilities::place_of(&found["ability"])?].1[0]);
    let kind = match found.name("kind").map(|it| traits::normalized(it.as_str())) {
        Some(kind) => format!(" ({})", Some(kind).filter(|it| traits::is_damage_type(it))?),
        None => String::new(),
    };
    let half = found.name("half").map_or("", |_| ", half");
    Some(vec![
        format!("{name} DC: {} ({ability}{half})", &found["dc"]),
        format!("{name} damage: {}{kind}", &found["dice"]),
    ])
}
