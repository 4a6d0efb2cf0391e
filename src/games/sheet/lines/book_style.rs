//! Lines as books and spreadsheets print them, put into ours: one value on each.

use super::{
    BadLine, Key, LONGEST_LINE, LineFault, add, comment, heading, key, list_in, numbered, read,
    split, weapons,
};
use crate::games::Game;
use crate::games::pattern;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::{Sheet, Values, names, traits, value};

/// A text with more is something else than a character.
const MAX_UNREAD: usize = 50;

/// A text that [`read`] takes whole, and the lines that had to be left out of it.
pub struct Readable {
    pub text: String,
    pub unread: Vec<BadLine>,
}

/// `known` is what an import gave. Fails for an unknown game, past a limit, and if no line can be read.
pub fn readable(typed: &str, game: &'static Game, known: &Values) -> Result<Readable, BadLine> {
    let headings = typed
        .lines()
        .map(|it| if numbered(it).all(|it| heading(it.1).is_some()) { it } else { "" });
    let game = read(&Vec::from_iter(headings).join("\n"), "", game)?.game;
    let lines = Vec::from_iter(typed.lines().flat_map(|line| line.split('\r')));
    let context = context_of(&lines, game, known);
    let (mut sheet, mut kept, mut unread) = (Sheet::blank("", game), Vec::new(), Vec::new());
    for (number, as_typed) in (1..).zip(lines) {
        let line = numbered(as_typed).next().map(|it| it.1);
        let Some(line) = line.filter(|it| comment(it).is_none() && heading(it).is_none()) else {
            kept.push(as_typed.to_owned());
            continue;
        };
        let spread = spread(line, &context);
        for own in &spread {
            match add(&mut sheet, own, None) {
                Ok(()) => kept.push(if own == line { as_typed.into() } else { own.clone() }),
                Err(LineFault::TooMany) => {
                    return Err(BadLine::new(number, line, game, LineFault::TooMany));
                }
                Err(fault) => unread.push(BadLine::new(number, own, game, fault)),
            }
        }
        if unread.len() > MAX_UNREAD {
            return Err(unread.swap_remove(0));
        }
    }
    match sheet.values.is_empty() && !unread.is_empty() {
        true => Err(unread.swap_remove(0)),
        false => Ok(Readable { text: kept.join("\n"), unread }),
    }
}

/// What a line may depend on: the attributes, wherever they stand, and whether they are given as scores.
pub struct Context {
    pub sheet: Sheet,
    pub has_scores: bool,
}

fn context_of(lines: &[&str], game: &'static Game, known: &Values) -> Context {
    let mut context = Context { sheet: Sheet::blank("", game), has_scores: false };
    for line in lines.iter().filter(|it| it.len() <= LONGEST_LINE) {
        let pairs = numbered(line).flat_map(|it| pairs_in(it.1));
        for (name, value) in pairs.filter(|it| Purpose::named(it.0) == Purpose::Ability) {
            let added = add(&mut context.sheet, &format!("{name}: {value}"), None);
            context.has_scores |= added == Err(LineFault::ScoreForModifier) || value.contains('(');
            // A name that comes twice must not make the list grow.
            context.sheet.values.rolls.pop_if(|_| added == Err(LineFault::Twice));
        }
    }
    context.sheet.values = known.clone().corrected_by(&context.sheet.values);
    context
}

/// The lines that stand for this one. It stays as it is if it can be read, or if nothing else can.
fn spread(line: &str, context: &Context) -> Vec<String> {
    let game = context.sheet.game;
    let can_be_read = |line: &str| add(&mut Sheet::blank("", game), line, None).is_ok();
    if line.len() > LONGEST_LINE {
        return vec![line.into()];
    } else if let Some(lines) = game.rules.spread(line, context) {
        return lines;
    } else if let Some(rest) = after_a_heading(line) {
        return spread(rest, context);
    } else if can_be_read(line) {
        return vec![line.into()];
    } else if let Some((list, entries)) = list_in(line) {
        return entries.split([',', ';']).map(|it| format!("{list}: {}", it.trim())).collect();
    }
    let each_spread =
        |parts: Vec<String>| parts.iter().flat_map(|it| spread(it, context)).collect();
    let readings: [&dyn Fn() -> Option<Vec<String>>; 5] = [
        &|| weapons::with_a_bonus(line),
        &|| weapons::with_fields(line),
        &|| row(line).map(each_spread),
        &|| several_values(line, game).map(each_spread),
        &|| without_remark(line, game),
    ];
    let mut readings = readings.iter().filter_map(|reading| reading());
    // `Speed 30` is named by itself, and spoils no other value. The `HP` beside a hardness are a shield's.
    let is_clear = |it: &String| match add(&mut Sheet::blank("", game), it, None) {
        Err(LineFault::NoCheck) => !line.to_lowercase().contains("hardness"),
        added => added.is_ok(),
    };
    readings.find(|lines| lines.iter().all(is_clear)).unwrap_or_else(|| vec![line.into()])
}

/// In `Skills: Fighting d8, Notice d6` the first word belongs to no name.
fn after_a_heading(line: &str) -> Option<&str> {
    let heading = pattern!(r"(?i)^(?:attributes?|skills|eigenschaften|fertigkeiten|talente): +");
    Some(&line[heading.find(line)?.end()..])
        .filter(|it| split(it).is_some() && !value::starts_like_one(it))
}

/// A row of a spreadsheet, or a list with commas. A cell with a value and no name belongs to the one before it.
fn row(line: &str) -> Option<Vec<String>> {
    let mut depth = 0;
    let is_separator = |it: char| {
        depth += i32::from(it == '(') - i32::from(it == ')');
        depth == 0 && ",;|".contains(it)
    };
    let cells = line.split(is_separator).map(|it| it.trim().trim_matches('"').trim());
    let mut parts: Vec<String> = Vec::new();
    for cell in cells.filter(|it| !it.is_empty()) {
        let is_a_value = value::starts_like_one(cell) || traits::is_damage_type(cell);
        match parts.last_mut().filter(|_| is_a_value) {
            Some(part) if split(part).is_some() => *part += &format!(" {cell}"),
            Some(part) => *part += &format!(": {cell}"),
            None => parts.push(cell.into()),
        }
    }
    let has_changed = line.contains([',', ';', '|']) && parts.iter().all(|it| it != line);
    let is_cut_up = |part: &String| {
        split(part).is_some_and(|it| it.0.contains(['/', '.']) && it.0.contains(char::is_numeric))
    };
    (has_changed && !parts.is_empty() && !parts.iter().any(is_cut_up)).then_some(parts)
}

/// `MU 14 KL 12 IN 13`. With other names, a number could be part of one: `Sword +1 attack +7`.
fn several_values(line: &str, game: &'static Game) -> Option<Vec<String>> {
    let pairs = pairs_in(line);
    let is_known = |name: &str| {
        matches!(Purpose::named(name), Purpose::Ability | Purpose::Save)
            || super::is_no_roll(name, game)
            || value::is_no_check(name, "")
    };
    let is_a_list = pairs.len() > 2 && pairs.iter().all(|it| it.0.starts_with(char::is_uppercase));
    (is_a_list || (pairs.len() > 1 && pairs.iter().all(|it| is_known(it.0))))
        .then(|| pairs.iter().map(|(name, value)| format!("{name}: {value}")).collect())
}

/// The names and numbers that a line is made of. None, if it has anything else.
pub fn pairs_in(line: &str) -> Vec<(&str, &str)> {
    let pair =
        pattern!(r#"^[\s,;|"]*(\pL[\pL* ]*?)[\s:=,;|"]*([+\-−]?\d+(?:\s*\([+\-−]?\d+\))?)"?"#);
    let (mut pairs, mut rest) = (Vec::new(), line);
    while let Some((whole, [name, value])) = pair.captures(rest).map(|it| it.extract()) {
        pairs.push((name, value));
        rest = &rest[whole.len()..];
    }
    if rest.trim_matches([' ', ',', ';', '|']).is_empty() { pairs } else { Vec::new() }
}

/// `AC 15 (chain shirt)`. After a roll, brackets with a number or a rule word may change it, and stay.
fn without_remark(line: &str, game: &'static Game) -> Option<Vec<String>> {
    let (before, remark) = line.strip_suffix(')')?.rsplit_once('(')?;
    let (name, value) = split(before.trim_end())?;
    let is_a_label =
        || crate::dice::parse(&format!("1d20 {remark}")).is_ok_and(|it| it.to_string() == "1d20");
    let is_idle = match key(name, value, game) {
        // `Armor 9 (12)` is without and with its augmentations.
        Key::Stat(_) | Key::Counter(_) => value::number(remark).is_none(),
        Key::Roll(_) | Key::Initiative => !remark.contains(char::is_numeric) && is_a_label(),
    };
    (is_idle && !value.contains('/'))
        .then(|| vec![format!("{}: {value}", names::normalize(name, LONGEST_LINE))])
}
