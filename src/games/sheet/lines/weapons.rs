//! A weapon that a book prints on one line, as the lines of its attack, its parry and its damage.

use crate::games::import::block::{WeaponLine, dice_in};
use crate::games::pattern;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::traits::{self, RANGED, THROWN};

/// `Longsword +7 / 1d8+4`, `Ranged bow +9/+4/-1 (deadly d10), Damage 1d6 P`, or only the attack.
pub fn with_a_bonus(line: &str) -> Option<Vec<String>> {
    let (plain, mut listed) = without_brackets(line)?;
    let found = pattern!(
        r"(?ix) ^ (?:(?<reach>melee|ranged)\ )? (?<name>.*?\pL.*?) [:\s]+ (?<bonus>[+-]\d+) (?:\s*/\s*(?<second>[+-]\d+)(?:\s*/\s*[+-]\d+)?)?
        (?<to_hit>\ to\ hit)?
        (?: (?:\s*[/,;|]\s* | \s+[-–—]\s+ | \s+) (?:(?:damage|dmg|hit|schaden):?\s*)?
            (?<dice>\d*[dw]\d+(?:\s*[+-]\s*\d+)?) (?:\s+(?<kind>\pL+))?? (?:\ damage)? )? \.? $"
    )
    .captures(&plain)?;
    let group = |name| found.name(name).map(|it| it.as_str());
    let name = group("name")?.trim_end_matches([':', ' ']);
    let weapon = match Purpose::named(name) {
        Purpose::Attack => name.rsplit_once(' ').map_or(name, |it| it.0),
        Purpose::Skill => name,
        // `Axe damage +1 1d8` has a number in its name.
        _ => return None,
    };
    group("dice").or(group("to_hit")).or(group("second"))?;
    let number = |name| group(name)?.parse::<i32>().ok();
    let is_agile = number("bonus")
        .zip(number("second"))
        .is_some_and(|(first, second)| first.checked_sub(second) == Some(4));
    let is_ranged = group("reach").is_some_and(|it| it.eq_ignore_ascii_case(RANGED))
        || listed.iter().any(|it| it.starts_with("range "))
            && !listed.iter().any(|it| it.starts_with(THROWN))
        || pattern!(r"(?i)(?:bow|sling|bogen|armbrust)\b").is_match(weapon);
    listed.extend(
        [(is_agile, "agile"), (is_ranged, RANGED)]
            .iter()
            .filter(|it| it.0)
            .map(|it| it.1.to_owned()),
    );
    listed.extend(
        group("kind").map(|it| traits::normalized(traits::physical_damage(it).unwrap_or(it))),
    );
    let line = |purpose, value, is_its: fn(&str) -> bool| {
        let mut own = Vec::from_iter(listed.iter().map(String::as_str).filter(|it| is_its(it)));
        own.dedup();
        let brackets =
            if own.is_empty() { String::new() } else { format!(" ({})", own.join(", ")) };
        format!("{weapon} {purpose}: {value}{brackets}")
    };
    let is_of_damage = |it: &str| {
        traits::is_damage_type(it) || it.starts_with("deadly d") || it.starts_with("fatal d")
    };
    let attack = line("attack", group("bonus")?, |it| [RANGED, "agile"].contains(&it));
    Some(
        [attack]
            .into_iter()
            .chain(group("dice").map(|it| line("damage", it, is_of_damage)))
            .collect(),
    )
}

/// The line with only its damage left of what it had in brackets, and the rest of that. `None` if the rest has more dice.
fn without_brackets(line: &str) -> Option<(String, Vec<String>)> {
    let line =
        pattern!(r"( [+-]\d+,? )(?:\d+ )?\((\d*[dw]\d+(?:\s*[+-]\s*\d+)?)\)").replace(line, "$1$2");
    let line = pattern!(r"(?i),? ((?:thrown,? )?(?:range|reach) \d+(?:/\d+)?(?: ?ft\.?)?)$")
        .replace(&line, " ($1)");
    let brackets = pattern!(r"\s*\(([^()]*)\)");
    let inside = brackets.captures_iter(&line).map(|it| it.extract::<1>().1[0]);
    let listed = Vec::from_iter(inside.flat_map(|it| it.split(',')).map(traits::normalized));
    let has_more_dice =
        listed.iter().any(|it| pattern!(r"\d[dw]\d").is_match(it) && !it.starts_with("versatile"));
    (!has_more_dice).then(|| (brackets.replace_all(&line, "").into_owned(), listed))
}

/// `Schwert AT 14 PA 8 TP 1W+4`, `Schwert AT/PA 14/8`, or just `Axt TP 1W+4`.
pub fn with_fields(line: &str) -> Option<Vec<String>> {
    if let Some(found) = pattern!(r"^(\D*\bTP)[:\s]+(\d*W(?:\s*[+-]\s*\d+)?)$").captures(line) {
        return Some(vec![format!("{}: {}", &found[1], dice_in(&found[2])?)]);
    }
    let line = pattern!(r"\bAT ?/ ?(PA|VT):? *(\d+) ?/ ?(\d+)").replace(line, "AT $2 $1 $3");
    let [weapon] = &WeaponLine::all_in(&line)[..] else { return None };
    let name = line[..weapon.span.start].trim_end_matches([' ', '\t', ':', ',']);
    let is_a_name = pattern!(r"^\D+(?:\+?\d)?$").is_match(name);
    let lines = ["AT", "FK", "VT", "PA", "TP"].into_iter().filter_map(|key| {
        let value = weapon.value(key)?;
        // Only a weapon that shoots has a time to load.
        let reach = if key == "AT" && weapon.has("LZ") { " (ranged)" } else { "" };
        Some(format!("{name} {key}: {}{reach}", dice_in(value).unwrap_or(value.into())))
    });
    (is_a_name && weapon.span.end == line.len() && !weapon.has("TP(A)")).then(|| lines.collect())
}
