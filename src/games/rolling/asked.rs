//! A roll that is asked for by name, as in `klettern-2 gegen 16 # an der Mauer`.

use super::{Adjustment, RollOption};
use crate::dice::check::MAX_NUMBER;
use crate::dice::{self, with_plain_minus};
use crate::games::Game;
use crate::games::pattern;
use crate::games::sheet::Values;
use crate::games::sheet::roll::SheetRoll;

const AGAINST: [&str; 7] = ["gegen", "against", "vs", "vs.", "dc", "ac", "sg"];
/// They say nothing, before a name or after it.
const FILLERS: [&str; 19] = [
    "with", "w/", "at", "a", "on", "for", "to", "and", "check", "roll", "test", "mit", "einem",
    "auf", "für", "bei", "und", "probe", "wurf",
];

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Asked {
    pub name: String,
    pub adjustment: Adjustment,
    /// From words such as `um 2 erschwert`, whose sign depends on the game.
    pub harder_by: i32,
    pub label: String,
}

impl Asked {
    /// Takes adjustments off both ends, until what is left is a name of `values` or has no more. Other
    /// words are no label, since `without advantage` or `+ prof` would be rolled past.
    pub fn read(text: &str, values: &Values) -> Self {
        let (text, label) = text.split_once(" #").unwrap_or((text, ""));
        let text = with_plain_minus(text).replace('≥', ">=").replace(">=", " vs ");
        let mut asked = Self { label: label.trim().into(), ..Self::default() };
        let mut name = text.trim();
        while values.roll(name).is_none() {
            // `adv sword +1` has a name that ends like a modifier, and `edge of night adv` one that starts like an option.
            let mut opened = asked.clone();
            let first = opened.take_first(name).map(str::trim_start);
            let last = match first.and_then(|it| values.roll(it)) {
                Some(_) => None,
                None => asked
                    .take_rating(name, values)
                    .or_else(|| asked.take_last(name))
                    .map(str::trim_end),
            };
            (name, asked) = match (last, first) {
                (Some(rest), _) => (rest, asked),
                (None, Some(rest)) => (rest, opened),
                (None, None) => break,
            };
        }
        Self { name: name.into(), ..asked }
    }

    pub fn adjustment_for(&self, roll: &SheetRoll, game: &Game) -> Adjustment {
        let sign = if game.plus_is_harder_on(roll) { 1 } else { -1 };
        Adjustment { modifier: self.adjustment.modifier + sign * self.harder_by, ..self.adjustment }
    }

    /// Returns the text after an option or a filler.
    fn take_first<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        let (word, rest) = text.split_once(' ')?;
        if let Some((number, name)) =
            rest.split_once(' ').filter(|_| AGAINST.contains(&word.to_lowercase().as_str()))
        {
            let difficulty = number.parse().ok().filter(|it| (0..=MAX_NUMBER).contains(it));
            return self.adjustment.difficulty.replace(difficulty?).is_none().then_some(name);
        }
        let rest = rest.strip_prefix("point ").filter(|_| word == "fate").unwrap_or(rest);
        self.take_word(word).then_some(rest)
    }

    /// Returns the text before an adjustment or a filler.
    fn take_last<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        if let Some(before) = self.take_easing(text).or_else(|| self.take_dice(text)) {
            return Some(before);
        } else if text.ends_with(|it: char| it.is_ascii_digit()) {
            return self.take_number(text);
        }
        let text =
            text.strip_suffix(" fate point").map_or(text, |it| &text[..it.len() + " fate".len()]);
        let (before, word) = text.rsplit_once(' ')?;
        // The `AT` of `Schwert AT` is no filler unless an option follows.
        let is_in_a_name = word.eq_ignore_ascii_case("at") || word.eq_ignore_ascii_case("a");
        ((!is_in_a_name || !self.adjustment.boosts.is_empty()) && self.take_word(word))
            .then_some(before)
    }

    /// Returns the text before `+ Athletics`, in a game whose pools are made of two ratings.
    fn take_rating<'t>(&mut self, text: &'t str, values: &Values) -> Option<&'t str> {
        let (before, name) = text.rsplit_once('+')?;
        let roll = values.roll(name.trim())?;
        self.adjustment.modifier += roll.breakdown()?.addend()?;
        self.label = super::joined([&*roll.name, &self.label]);
        Some(before)
    }

    fn take_word(&mut self, word: &str) -> bool {
        let boosts = &mut self.adjustment.boosts;
        match RollOption::called(word.trim_start_matches("w/")).filter(|it| !boosts.has(it.id)) {
            Some(boost) => *boosts = boosts.with(boost),
            None => return FILLERS.contains(&word.to_lowercase().as_str()),
        }
        true
    }

    fn take_easing<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        let found = pattern!(
            r"(?i) (?:(?:um )?(\w{1,9}) (erschwert|erleichtert|harder|easier)|(erschwert|erleichtert|harder|easier) (?:um |by )?(\w{1,9}))$"
        )
        .captures(text)
        .filter(|_| self.harder_by == 0)?;
        let either = |one, other| Some(found.get(one).or(found.get(other))?.as_str());
        let is_harder = ["erschwert", "harder"].contains(&either(2, 3)?.to_lowercase().as_str());
        let by = either(1, 4)
            .and_then(|it| it.parse().ok().or(dice::number_in_words(it)))
            .filter(|it| *it <= MAX_NUMBER as usize)?;
        self.harder_by = by as i32 * if is_harder { 1 } else { -1 };
        Some(&text[..found.get_match().start()])
    }

    fn take_dice<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        let (before, term) = text.split_at(text.rfind(['+', '-'])?);
        let dice = self.adjustment.dice.after(term).filter(|_| !ends_in_a_difficulty(before))?;
        self.adjustment.dice = dice;
        Some(before)
    }

    fn take_number<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        let before = text.trim_end_matches(|it: char| it.is_ascii_digit());
        let number = text[before.len()..].parse::<i32>().ok().filter(|it| *it <= MAX_NUMBER)?;
        let (before, adjustment) = (before.trim_end(), &mut self.adjustment);
        if let Some(name) = before.strip_suffix(['+', '-']) {
            let sum = adjustment.modifier + if before.ends_with('-') { -number } else { number };
            (sum.abs() <= MAX_NUMBER && !ends_in_a_difficulty(name)).then_some(())?;
            adjustment.modifier = sum;
            return Some(name);
        }
        let name = take_difficulty(before).filter(|_| adjustment.difficulty.is_none())?;
        adjustment.difficulty = Some(number);
        Some(take_difficulty(name).unwrap_or(name))
    }
}

/// `gegen 16+2` adds to the difficulty, or to the roll. Neither is guessed.
fn ends_in_a_difficulty(text: &str) -> bool {
    take_difficulty(text.trim_end().trim_end_matches(|it: char| it.is_ascii_digit())).is_some()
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
            ("adv sword +1", "sword +1", 0, None, "advantage".parse().ok()),
            ("keen edge", "keen edge", 0, None, None),
            ("klettern 2", "klettern 2", 0, None, None),
            ("klettern gegen 16+2", "klettern gegen 16+2", 0, None, None),
        ] {
            let boosts = boost.unwrap_or_default();
            let adjustment = Adjustment { difficulty, boosts, ..Adjustment::by(modifier) };
            let expected = Asked { name: name.into(), adjustment, ..Asked::default() };
            assert_eq!(Asked::read(text, &values), expected);
        }
    }
}
