//! A roll that is asked for by name, as in `klettern-2 gegen 16 # an der Mauer`.

use super::{Adjustment, RollOption};
use crate::dice::check::MAX_NUMBER;
use crate::dice::with_plain_minus;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::{Values, names};

const AGAINST: [&str; 7] = ["gegen", "against", "vs", "vs.", "dc", "ac", "sg"];

/// Each is a search through all rolls.
const MAX_WORDS: usize = 12;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Asked {
    pub name: String,
    pub adjustment: Adjustment,
    pub label: String,
}

impl Asked {
    /// Takes adjustments off the end, until what is left is a name of `values` or has no more. Other
    /// words are no label, since `without advantage` or `+ prof` would be rolled past.
    pub fn read(text: &str, values: &Values) -> Self {
        let (text, label) = text.split_once(" #").unwrap_or((text, ""));
        let text = with_plain_minus(text).replace('≥', ">=").replace(">=", " vs ");
        let (mut name, mut adjustment) = (text.trim(), Adjustment::default());
        while values.roll(name).is_none()
            && let Some(rest) = take_last(name, &mut adjustment)
        {
            name = rest.trim_end();
        }
        Self { name: name.into(), adjustment, label: label.trim().into() }
    }
}

impl Values {
    /// The roll whose whole name a text starts with, if more follows.
    pub fn roll_at_start_of(&self, text: &str) -> Option<&SheetRoll> {
        let ends = text.match_indices([' ', '+', '-']).take(MAX_WORDS).map(|(at, _)| &text[..at]);
        ends.filter_map(|start| names::called(start, &self.rolls, |it| &it.name).pop()).last()
    }

    /// The rolls of this name, or else those that start so.
    pub fn matching(&self, typed: &str) -> Vec<&SheetRoll> {
        names::find(typed, &self.rolls, |roll| &roll.name)
    }
}

/// Returns the text before the adjustment.
fn take_last<'t>(text: &'t str, adjustment: &mut Adjustment) -> Option<&'t str> {
    let before = text.trim_end_matches(|it: char| it.is_ascii_digit());
    let Some(number) = text[before.len()..].parse::<i32>().ok().filter(|it| *it <= MAX_NUMBER)
    else {
        let text =
            text.strip_suffix(" fate point").map_or(text, |it| &text[..it.len() + " fate".len()]);
        let (before, word) = text.rsplit_once(' ')?;
        let boost = RollOption::called(word).filter(|it| !adjustment.boosts.has(it.id))?;
        adjustment.boosts = adjustment.boosts.with(boost);
        return Some(
            before.strip_suffix(" with").or(before.strip_suffix(" mit")).unwrap_or(before),
        );
    };
    let before = before.trim_end();
    if let Some(name) = before.strip_suffix(['+', '-']) {
        let sum = adjustment.modifier + if before.ends_with('-') { -number } else { number };
        // `gegen 16+2` adds to the difficulty, or to the roll. Neither is guessed.
        let follows_a_difficulty =
            take_difficulty(name.trim_end().trim_end_matches(|it: char| it.is_ascii_digit()));
        (sum.abs() <= MAX_NUMBER && follows_a_difficulty.is_none()).then_some(())?;
        adjustment.modifier = sum;
        return Some(name);
    }
    let name = take_difficulty(before).filter(|_| adjustment.difficulty.is_none())?;
    adjustment.difficulty = Some(number);
    Some(take_difficulty(name).unwrap_or(name))
}

/// Returns the text before a word such as `vs`.
fn take_difficulty(text: &str) -> Option<&str> {
    let (name, word) = text.trim_end().rsplit_once(' ')?;
    AGAINST.contains(&word.to_lowercase().as_str()).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::cases::game;
    use crate::games::sheet::lines;

    #[test]
    fn adjustments_come_off_the_end_but_never_out_of_a_name() {
        let values = lines::read("Sword +1: 7\nKeen edge: 2", "A", game("dnd5e")).unwrap().values;
        for (text, name, modifier, difficulty, boost) in [
            ("klettern-2 gegen 16", "klettern", -2, Some(16), None),
            ("klettern − 2 +1>=16", "klettern", -1, Some(16), None),
            ("stealth with advantage vs DC 15", "stealth", 0, Some(15), "advantage".parse().ok()),
            ("klettern mit Schicksalspunkt", "klettern", 0, None, "point".parse().ok()),
            ("klettern with fate point", "klettern", 0, None, "point".parse().ok()),
            ("sword +1", "sword +1", 0, None, None),
            ("sword +1 +2", "sword +1", 2, None, None),
            ("keen edge", "keen edge", 0, None, None),
            ("klettern 2", "klettern 2", 0, None, None),
            ("klettern gegen 16+2", "klettern gegen 16+2", 0, None, None),
        ] {
            let adjustment = Adjustment { modifier, difficulty, boosts: boost.unwrap_or_default() };
            let expected = Asked { name: name.into(), adjustment, label: String::new() };
            assert_eq!(Asked::read(text, &values), expected);
        }
    }
}
