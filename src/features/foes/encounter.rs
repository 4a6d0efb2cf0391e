//! An encounter's lines: `4 Goblin`, `1d4 Wolf`, `Assassin hidden`.

use serde::{Deserialize, Serialize};

use crate::dice::{self, Roll};
use crate::games::sheet::names;
use crate::platform::chance::Chance;

pub const MAX_GROUPS: usize = 20;
pub const MAX_COUNT: u32 = 40;
const HIDDEN: [&str; 2] = ["hidden", "verborgen"];

/// This form is stored, so a field may be added but never renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub foe: i64,
    /// A number or dice.
    pub count: String,
    pub is_hidden: bool,
}

pub enum Mistake {
    Empty,
    TooMany,
    /// With the line.
    UnknownFoe(String),
    Count(String),
}

/// `foes` are the ids and names that the lines may mean.
pub fn read(text: &str, foes: &[(i64, &str)]) -> Result<Vec<Group>, Mistake> {
    let lines = Vec::from_iter(
        text.split(['\n', '\r'])
            .map(|it| it.trim().trim_start_matches(['-', '*', '•', ' ']))
            .filter(|it| !it.is_empty()),
    );
    match lines.len() {
        0 => Err(Mistake::Empty),
        1..=MAX_GROUPS => lines.into_iter().map(|line| group(line, foes)).collect(),
        _ => Err(Mistake::TooMany),
    }
}

/// A foe's whole name comes first, since it may start with a number or end in `hidden`.
fn group(line: &str, foes: &[(i64, &str)]) -> Result<Group, Mistake> {
    let is_hiding = |(_, word): &(&str, &str)| {
        HIDDEN.contains(&word.trim_matches(['(', ')']).to_lowercase().as_str())
    };
    let endings = [(line, false)].into_iter().chain(
        line.rsplit_once(' ').filter(is_hiding).map(|it| (it.0.trim_end_matches(','), true)),
    );
    let mut readings = endings.flat_map(|(rest, is_hidden)| {
        let counted = rest.split_once(' ').filter(|it| it.0.contains(char::is_numeric));
        let times =
            rest.rsplit_once(' ').and_then(|(name, it)| Some((it.strip_prefix(['x', '×'])?, name)));
        [("1", rest)].into_iter().chain(counted).chain(times).map(move |(count, name)| {
            (count, name.trim_start_matches(['x', '×']).trim_start(), name, is_hidden)
        })
    });
    let named = |name: &str| {
        let singulars =
            ["", "s", "e", "en"].into_iter().filter_map(|ending| name.strip_suffix(ending));
        let wolf = name.strip_suffix("ves").map(|it| format!("{it}f"));
        singulars.chain(wolf.as_deref()).find_map(|name| {
            if let [only] = names::called(name, foes, |it| it.1)[..] { Some(only.0) } else { None }
        })
    };
    let found = readings.find_map(|(count, bare, name, is_hidden)| {
        Some((count, named(name).or_else(|| named(bare))?, is_hidden))
    });
    let (count, foe, is_hidden) = found.ok_or_else(|| Mistake::UnknownFoe(line.into()))?;
    let count = count.trim_end_matches(['x', '×']);
    let request = dice::parse(count)
        .ok()
        .filter(|it| matches!(it.single(), Some(roll @ Roll::Sum(_)) if roll.dice() <= MAX_COUNT));
    let is_in_range = |it: &dice::Request| {
        it.has_dice() || count.parse().is_ok_and(|it| (1..=MAX_COUNT).contains(&it))
    };
    let count = request
        .filter(is_in_range)
        .ok_or_else(|| Mistake::Count(line.into()))?
        .notation()
        .replace(' ', "");
    Ok(Group { foe, count, is_hidden })
}

impl Group {
    pub fn line(&self, name: &str) -> String {
        format!("{} {name}{}", self.count, if self.is_hidden { " hidden" } else { "" })
    }

    pub fn roll_count(&self, chance: &mut impl Chance) -> usize {
        let request = dice::parse_strictly(&self.count).ok();
        let total = request.and_then(|it| it.roll(chance).ok()?.rolls.first()?.total());
        total.unwrap_or(1).clamp(0, MAX_COUNT.into()) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_may_stand_on_either_side_of_a_name() {
        for typed in ["2 Wolf", "2x Wolf", "Wolf x2", "2 Wolves"] {
            let groups = read(typed, &[(1, "Wolf")]).ok().unwrap();
            assert_eq!(groups[0].line("Wolf"), "2 Wolf", "{typed}");
        }
    }
}
