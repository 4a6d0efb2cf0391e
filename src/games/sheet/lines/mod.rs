//! Our own text: a line for each value. It is what **Export** writes and `/sheet edit` reads.

mod book_style;
mod counters;
mod weapons;
mod writing;

pub use self::book_style::{Context, Readable, pairs_in, readable};
use self::counters::CounterLine;
pub use self::writing::{read_marked, write, write_marked, write_values, write_without_name};
use super::names::{self, fold};
use super::purpose::Group;
use super::roll::SheetRoll;
pub use super::value::LineFault;
use super::{MAX_ROLLS, Sheet, Values, traits, value};
use crate::games;
use crate::games::{GAMES, Game};

/// The stats' usual names in any game. A game's own aliases come first.
const STAT_ALIASES: [(&str, &str); 14] = [
    ("maxhp", "HP"),
    ("hpmax", "HP"),
    ("maximumhp", "HP"),
    ("hitpointmaximum", "HP"),
    ("stufe", "Level"),
    ("rk", "AC"),
    ("rustungsklasse", "AC"),
    ("armorclass", "AC"),
    ("armourclass", "AC"),
    ("hitpoints", "HP"),
    ("lebenspunkte", "HP"),
    ("lebensenergie", "HP"),
    ("rs", "RS"),
    ("rustungsschutz", "RS"),
];
/// Each with how its name starts in either language.
const LISTS: [(&str, &[&str]); 6] = [
    ("resistance", &["resist"]),
    ("immunity", &["immunit"]),
    ("vulnerability", &["vulnerab", "anfallig"]),
    ("weakness", &["weakness", "schwache"]),
    (PROFICIENT, &["proficien", "geubt", "ubung"]),
    (EXPERTISE, &["expertise"]),
];
/// These two lists name rolls, and only a game that works rolls out from them has them.
pub const PROFICIENT: &str = "proficient";
pub const EXPERTISE: &str = "expertise";
/// Longer than any line that makes sense, and short enough to quote.
const LONGEST_LINE: usize = 300;

#[derive(Debug, Clone, PartialEq)]
pub struct BadLine {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// Advice on the line takes its examples from this game.
    pub game: &'static Game,
    pub fault: LineFault,
}

impl BadLine {
    pub(super) fn new(number: usize, text: &str, game: &'static Game, fault: LineFault) -> Self {
        Self { number, text: names::normalize(text, LONGEST_LINE), game, fault }
    }
}

/// What a line sets.
enum Key {
    Initiative,
    Counter(CounterLine),
    Stat(&'static str),
    /// By its name in lower case.
    Roll(String),
}

enum Heading<'t> {
    Name(&'t str),
    Game(Option<&'static Game>),
}

/// `name` and `game` hold unless a line says otherwise. The state has just the counters that are listed.
pub fn read(text: &str, name: &str, game: &'static Game) -> Result<Sheet, BadLine> {
    let mut sheet = Sheet::blank(name, game);
    // The system decides what a bare number means, wherever its own line stands.
    for (number, line) in numbered(text) {
        match heading(line) {
            Some(Heading::Name(name)) => sheet.name = names::normalize(name, names::LONGEST),
            Some(Heading::Game(named)) => {
                sheet.game = named
                    .ok_or_else(|| BadLine::new(number, line, game, LineFault::UnknownSystem))?;
            }
            None => {}
        }
    }
    let mut group = None;
    for (number, line) in numbered(text).filter(|(_, line)| heading(line).is_none()) {
        match comment(line) {
            Some(comment) => group = comment.parse().ok(),
            None => add(&mut sheet, line, group)
                .map_err(|fault| BadLine::new(number, line, sheet.game, fault))?,
        }
    }
    Ok(sheet)
}

/// Without the name and the system, which a pasted export brings along, and without the state. The
/// form would otherwise show, and save again, what play has changed since.
pub fn lasting(text: &str, game: &'static Game) -> String {
    let kept = text.lines().filter_map(|typed| {
        let Some((_, line)) = numbered(typed).next().filter(|it| comment(it.1).is_none()) else {
            return Some(typed.into());
        };
        match split(line).map(|(name, value)| key(name, value, game)) {
            _ if heading(line).is_some() || counters::conditions_in(line).is_some() => None,
            Some(Key::Counter(counter)) if counter.has_state() => counter.without_state(game),
            _ => Some(typed.into()),
        }
    });
    Vec::from_iter(kept).join("\n")
}

/// Without the lines that set any of these values.
pub fn without_those_of(values: &Values, text: &str, game: &'static Game) -> String {
    without(text, |line| match split(line).filter(|_| comment(line).is_none()) {
        _ if list_in(line).is_some_and(|it| values.lists.contains_key(it.0)) => true,
        None => false,
        Some((name, value)) => match key(name, value, game) {
            Key::Initiative => values.initiative.is_some(),
            Key::Stat(stat) => values.stats.contains_key(stat),
            Key::Counter(counter) => values.stats.contains_key(&counter.name),
            Key::Roll(name) => values.roll(&name).is_some(),
        },
    })
}

/// A roll that is not kept, and so may be called as a stat is.
pub fn roll(name: &str, value: &str, game: &'static Game) -> Result<SheetRoll, BadLine> {
    let bad = |fault| BadLine::new(1, value, game, fault);
    value::sheet_roll(name.into(), value.trim(), None, game).map_err(bad)
}

/// Whether a text is in our own lines. A stat block starts with a bare name, and has no `system` line.
pub fn starts_with_a_value(text: &str) -> bool {
    let first = numbered(text)
        .map(|it| it.1)
        .find(|line| comment(line).is_none_or(|it| it.parse::<Group>().is_err()));
    let has_a_value = |line: &str| {
        let is_a_creature = line.to_lowercase().contains("creature");
        comment(line).is_none() && !is_a_creature && (split(line).is_some() || line.contains(':'))
    };
    first.is_none_or(has_a_value)
        || numbered(text).any(|it| matches!(heading(it.1), Some(Heading::Game(Some(_)))))
}

/// Whether a line of this name is a stat, a counter or the initiative.
pub fn is_no_roll(name: &str, game: &'static Game) -> bool {
    !matches!(key(name, "0", game), Key::Roll(_))
}

fn without(text: &str, goes: impl Fn(&str) -> bool) -> String {
    Vec::from_iter(text.lines().filter(|line| !numbered(line).any(|it| goes(it.1)))).join("\n")
}

/// The lines that hold anything, without their bullets and a code block's fences.
fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_bullet = |it: char| it.is_whitespace() || "-*•–—·▪◦\u{200b}\u{feff}".contains(it);
    let lines = text.lines().flat_map(|line| line.split('\r')).map(move |line| {
        let line = line.trim_start_matches(is_bullet).trim_end();
        match line.strip_prefix("```") {
            Some(language) if language.chars().all(char::is_alphabetic) => "",
            rest => rest.unwrap_or(line).trim_end_matches("```").trim(),
        }
    });
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

fn comment(line: &str) -> Option<&str> {
    line.strip_prefix('#').or(line.strip_prefix("//")).map(str::trim)
}

/// `Name of Power +3` and `System shock +3` are rolls.
fn heading(line: &str) -> Option<Heading<'_>> {
    let (key, rest) = line.split_at(line.find(is_separator)?);
    let value = rest.trim_start_matches(is_separator);
    let is_plainly_one =
        rest.trim_start().starts_with([':', '=', ';', ',']) || !value.contains(char::is_numeric);
    match key.to_ascii_lowercase().as_str() {
        "name" => is_plainly_one.then_some(Heading::Name(value)),
        "system" => {
            let game = Game::called(value);
            (game.is_some() || is_plainly_one).then_some(Heading::Game(game))
        }
        _ => None,
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ':' | '=' | ';' | ',')
}

/// The words that only stand for a stat do so before a number. With dice they name a roll.
fn key(name: &str, value: &str, game: &'static Game) -> Key {
    let folded = fold(name);
    if matches!(folded.as_str(), "initiative" | "ini" | "init") {
        return Key::Initiative;
    }
    let alias =
        game.stat_aliases.iter().chain(&STAT_ALIASES).find(|it| it.0 == folded).map(|it| it.1);
    let stat =
        GAMES.iter().flat_map(|it| it.stats).copied().find(|stat| name.eq_ignore_ascii_case(stat));
    // A stat that is no counter, such as `AC 15/17`, stays one.
    let may_count = stat.or(alias).is_none_or(|it| game.counter_rule(it).is_some())
        && !["range", "reichweite"].contains(&folded.as_str());
    if let Some(counter) =
        CounterLine::read(alias.unwrap_or(name), value, game).filter(|_| may_count)
    {
        return Key::Counter(counter);
    }
    match stat.or(alias.filter(|_| value::number(value).is_some())) {
        Some(stat) => Key::Stat(stat),
        None => Key::Roll(without_attributes(name, value).0.to_lowercase()),
    }
}

fn add(sheet: &mut Sheet, line: &str, group: Option<Group>) -> Result<(), LineFault> {
    if line.len() > LONGEST_LINE && counters::conditions_in(line).is_none() {
        return Err(LineFault::TooLong);
    }
    if let Some(list) = counters::conditions_in(line) {
        return counters::add_conditions(sheet, list);
    }
    if let Some((name, list)) = list_in(line) {
        return add_list(sheet, name, list);
    }
    let (name, value) = split(line).ok_or(LineFault::NoValue)?;
    refuse_if_ambiguous(line, name, value)?;
    let (game, values) = (sheet.game, &mut sheet.values);
    let is_new = match key(name, value, game) {
        Key::Initiative => values.initiative.replace(value::initiative(value, game)?).is_none(),
        Key::Counter(counter) => counter.add_to(sheet)?,
        Key::Stat(stat) => {
            let value = value::number(value).ok_or(LineFault::NotANumber)?;
            values.stats.insert(stat.to_owned(), value).is_none()
        }
        Key::Roll(_) if values.rolls.len() == MAX_ROLLS => return Err(LineFault::TooMany),
        Key::Roll(_) => {
            let (name, value) = without_attributes(name, value);
            if name != names::normalize(&name, names::LONGEST) {
                return Err(LineFault::TooLong);
            } else if value::is_no_check(&name, &value) {
                return Err(LineFault::NoCheck);
            }
            let is_new = values.roll(&name).is_none();
            values.rolls.push(value::sheet_roll(name, &value, group, game)?);
            is_new
        }
    };
    is_new.then_some(()).ok_or(LineFault::Twice)
}

fn add_list(sheet: &mut Sheet, name: &str, list: &str) -> Result<(), LineFault> {
    let entries = list.split([',', ';']).map(traits::normalized).filter(|it| !it.is_empty());
    if ![PROFICIENT, EXPERTISE].contains(&name) {
        let earlier = sheet.values.lists.insert(name.into(), entries.collect());
        return earlier.map_or(Ok(()), |_| Err(LineFault::Twice));
    }
    let rolls = entries.map(|it| sheet.game.rules.proficiency_in(&it));
    let rolls = rolls.collect::<Option<Vec<_>>>().ok_or(LineFault::NoProficiency)?;
    let list = sheet.values.lists.entry(name.into()).or_default();
    for roll in rolls {
        list.extend(Some(roll).filter(|it| !list.contains(it)));
    }
    Ok(())
}

/// `resistance: fire, cold`. With a number, as in `Resistance: +3`, it is a roll.
fn list_in(line: &str) -> Option<(&'static str, &str)> {
    let in_a_book = || {
        line.split_once(' ')
            .filter(|it| ["Resistances", "Weaknesses", "Immunities"].contains(&it.0))
    };
    let (key, list) = line
        .split_once([':', '='])
        .or_else(in_a_book)
        .filter(|it| !value::starts_like_one(it.1.trim()))?;
    let key = fold(key);
    LISTS
        .iter()
        .find(|(_, starts)| starts.iter().any(|it| key.starts_with(it)))
        .map(|it| (it.0, list))
}

/// In `Klettern (12/13/14): 7` the attributes belong to the value.
fn without_attributes(name: &str, value: &str) -> (String, String) {
    let has_attributes = |(_, last): &(&str, &str)| {
        value::attributes(last).is_some() && value::number(value).is_some()
    };
    let (name, value) = match name.rsplit_once(' ').filter(has_attributes) {
        Some((name, attributes)) => (name, format!("{attributes} {value}")),
        None => (name, value.to_owned()),
    };
    (names::normalize(name, LONGEST_LINE), value)
}

fn refuse_if_ambiguous(line: &str, name: &str, value: &str) -> Result<(), LineFault> {
    let is_a_value = |text: &str| {
        let word = text.split([' ', ',', ';']).find(|it| !it.is_empty()).unwrap_or_default();
        value::starts_like_one(word)
            && (value::number(word).is_some() || value::attributes(word).is_some() || is_dice(word))
    };
    let gap = &line[name.len()..line.len() - value.len()];
    let is_lone_dash = ["- ", "– "].iter().any(|dash| value.starts_with(dash));
    if name.split([':', '=']).skip(1).any(is_a_value) {
        Err(LineFault::SeveralRolls)
    } else if is_lone_dash && !gap.contains([':', '=']) {
        Err(LineFault::DashOrMinus)
    } else {
        Ok(())
    }
}

/// A name may hold colons and numbers. So the value starts at the last `:` or `=` that one follows, or
/// without such a sign at the first word that looks like one.
fn split(line: &str) -> Option<(&str, &str)> {
    let signs = line.rmatch_indices([':', '=']).map(|(at, _)| (&line[..at], line[at + 1..].trim()));
    let mut signs = signs.filter(|(name, _)| !name.ends_with(['<', '>']));
    let mut words = line.char_indices().map(|(at, _)| line.split_at(at)).filter(|(name, value)| {
        name.ends_with(char::is_whitespace) || value.starts_with(['+', '-'])
    });
    let starts_with_dice = |value: &str| value.split(' ').next().is_some_and(is_dice);
    let (name, value) = signs
        .find(|(_, value)| value::starts_like_one(value) || starts_with_dice(value))
        .or_else(|| words.find(|(_, value)| value::starts_like_one(value)))?;
    let name = without_decoration(name);
    (!names::normalize(name, LONGEST_LINE).is_empty()).then_some((name, value))
}

fn is_dice(word: &str) -> bool {
    games::parse(word).is_ok_and(|it| it.has_dice())
}

/// What may stand between a name and its value: `**Stealth:** +7`, `Stealth -> 7`.
fn without_decoration(name: &str) -> &str {
    let name = name.trim_end_matches(|it| is_separator(it) || "—→|".contains(it));
    name.strip_suffix("**").or(name.strip_suffix("->")).map_or(name, without_decoration)
}

#[cfg(test)]
mod tests;
