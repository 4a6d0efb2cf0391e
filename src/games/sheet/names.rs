//! The names of characters and rolls, and finding one by what was typed on a phone.

use unicode_normalization::UnicodeNormalization;

use crate::platform::text::shorten;

/// In UTF-16 units. A roll's name must fit into a button's id.
pub const LONGEST: usize = 70;
const SHORTEST_START: usize = 3;

/// On one line, with single spaces, and cut to `longest`.
pub fn normalize(name: &str, longest: usize) -> String {
    let words = name.split(|it: char| it.is_whitespace() || it.is_control());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(longest));
    shorten(&words.join(" "), longest).nfc().collect()
}

pub fn are_same(one: &str, other: &str) -> bool {
    let lower = |name| str::chars(name).flat_map(char::to_lowercase);
    if one.is_ascii() && other.is_ascii() {
        one.eq_ignore_ascii_case(other)
    } else {
        lower(one).eq(lower(other))
    }
}

/// What is left of a name without case, accents, umlauts in either spelling, and punctuation.
pub fn fold(name: &str) -> String {
    // A look-up folds every name of a sheet, and most need no Unicode tables.
    let mut letters: String = match name.is_ascii() {
        true => name.to_ascii_lowercase(),
        false => name.to_lowercase().replace('ß', "ss").nfd().collect(),
    };
    let mut before = ' ';
    letters.retain(|it| {
        it.is_alphanumeric()
            && !matches!((std::mem::replace(&mut before, it), it), ('a' | 'o' | 'u', 'e'))
    });
    letters
}

/// Those that are called exactly so, or else nearly so.
pub fn called<'a, T>(typed: &str, all: &'a [T], name: impl Fn(&T) -> &str) -> Vec<&'a T> {
    if let Some(exact) = all.iter().find(|it| are_same(name(it), typed.trim())) {
        return vec![exact];
    }
    let typed = fold(typed);
    all.iter().filter(|it| !typed.is_empty() && fold(name(it)) == typed).collect()
}

/// Those of this name, or else those that start so.
pub fn find<'a, T>(typed: &str, all: &'a [T], name: impl Fn(&T) -> &str) -> Vec<&'a T> {
    let exact = called(typed, all, &name);
    if exact.is_empty() { starting(typed, all, name) } else { exact }
}

/// Those whose names start so, if that is three letters or more.
pub fn starting<'a, T>(typed: &str, all: &'a [T], name: impl Fn(&T) -> &str) -> Vec<&'a T> {
    let is_long_enough = typed.chars().filter(|it| it.is_alphanumeric()).count() >= SHORTEST_START;
    let typed = fold(typed);
    all.iter().filter(|it| is_long_enough && fold(name(it)).starts_with(&typed)).collect()
}

/// Those whose names, or one of their words, a slip of the finger makes into this. A long one may have two.
pub fn near<'a, T>(typed: &str, all: &'a [T], name: impl Fn(&T) -> &str) -> Vec<&'a T> {
    let typed = fold(typed);
    if typed.len() <= SHORTEST_START {
        return Vec::new();
    }
    let slips = if typed.len() < 8 { 1 } else { 2 };
    let is_near = |name: &str| {
        let name = fold(name);
        name.len().abs_diff(typed.len()) <= slips
            && (1..=slips).contains(&strsim::osa_distance(&name, &typed))
    };
    all.iter().filter(|it| is_near(name(it)) || name(it).split(' ').any(is_near)).collect()
}

/// For autocomplete: those that hold each typed word. Those that start so come first.
pub fn search<T>(typed: &str, mut all: Vec<T>, name: impl Fn(&T) -> &str) -> Vec<T> {
    let (whole, words) = (fold(typed), Vec::from_iter(typed.split_whitespace().map(fold)));
    all.retain(|it| {
        let name = fold(name(it));
        words.iter().all(|word| name.contains(word))
    });
    all.sort_by_cached_key(|it| !fold(name(it)).starts_with(&whole));
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 5] = ["Überreden", "Athletik", "Athletik (T)", "Fuß AT", "Bär"];

    #[test]
    fn case_umlauts_and_punctuation_are_forgiven() {
        for (typed, found) in [
            ("UEBERREDEN", "Überreden"),
            ("uberreden", "Überreden"),
            ("U\u{308}berreden", "Überreden"),
            ("athletik", "Athletik"),
            ("athletik t", "Athletik (T)"),
            ("fuss-at", "Fuß AT"),
        ] {
            assert_eq!(called(typed, &NAMES, |it| it), [&found]);
        }
    }

    #[test]
    fn a_start_needs_three_letters() {
        assert_eq!(starting("at", &NAMES, |it| it).len(), 0);
        assert_eq!(starting("ath", &NAMES, |it| it).len(), 2);
        assert_eq!(search("at", NAMES.to_vec(), |it| it), ["Athletik", "Athletik (T)", "Fuß AT"]);
    }
}
