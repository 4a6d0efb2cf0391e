//! Undoes what phones, stat blocks and habits from other bots do to a roll, and finds its label.

use std::borrow::Cow;

/// What phones, books and word processors write for a minus.
pub const MINUS_SIGNS: [char; 7] = ['-', '−', '–', '—', '‐', '‑', '‒'];

pub fn with_plain_minus(text: &str) -> String {
    text.replace(MINUS_SIGNS, "-")
}

/// The notation in plain ASCII signs, and the label as it was typed. Tags are left alone too.
pub fn normalize(text: &str) -> (Cow<'_, str>, Option<&str>) {
    let (notation, label) = split_label(unwrap(text));
    let notation = if notation.is_ascii() {
        Cow::Borrowed(skip_command(notation))
    } else {
        Cow::Owned(skip_command(&to_plain_signs(notation)).to_owned())
    };
    (notation, label.map(|it| it.trim_matches(is_blank)).filter(|it| !it.is_empty()))
}

/// Takes off backticks that enclose notation and label together.
fn unwrap(text: &str) -> &str {
    let text = text.trim_matches(is_blank);
    let inside = text.trim_matches('`');
    if text.starts_with('`') && !inside.contains('`') { inside } else { text }
}

pub(super) fn split_label(text: &str) -> (&str, Option<&str>) {
    let (mut in_tag, mut after_space) = (false, false);
    for (at, character) in text.char_indices().filter(|(_, it)| !is_invisible(*it)) {
        match from_full_width(character) {
            '[' => in_tag = true,
            ']' => in_tag = false,
            '#' if after_space && !in_tag => {
                return (&text[..at], Some(&text[at + character.len_utf8()..]));
            }
            '/' | '\\'
                if after_space && !in_tag && matches!(text.get(at..at + 2), Some("//" | r"\\")) =>
            {
                return (&text[..at], Some(&text[at + 2..]));
            }
            _ => {}
        }
        after_space = character.is_whitespace();
    }
    (text, None)
}

fn skip_command(notation: &str) -> &str {
    let is_wrapping = |character: char| character == '`' || character.is_whitespace();
    let notation = notation.trim_matches(is_wrapping);
    let Some((first, rest)) = notation.split_once(char::is_whitespace) else { return notation };
    let name = first.strip_prefix(['/', '!', '.', '?']).unwrap_or(first);
    if !["r", "roll", "würfle", "wirf"].iter().any(|it| it.eq_ignore_ascii_case(name)) {
        return notation;
    }
    let rest = rest.trim_start_matches(is_wrapping);
    // Copying a command out of Discord brings its option's name along.
    ["dice:", "würfel:"].iter().find_map(|it| rest.strip_prefix(it)).unwrap_or(rest).trim_start()
}

/// Unicode's compatibility mapping would go too far: it reads `d6²` as `d62`.
fn to_plain_signs(notation: &str) -> String {
    let mut plain = String::with_capacity(notation.len());
    let mut in_tag = false;
    for typed in notation.chars() {
        match from_full_width(typed) {
            bracket @ ('[' | ']') => {
                in_tag = bracket == '[';
                plain.push(bracket);
            }
            _ if in_tag => plain.push(typed),
            minus if MINUS_SIGNS.contains(&minus) => plain.push('-'),
            '×' => plain.push('*'),
            '÷' => plain.push('/'),
            '≥' => plain.push_str(">="),
            '≤' => plain.push_str("<="),
            '≠' => plain.push_str("!="),
            other if is_invisible(other) => {}
            other if other.is_whitespace() => plain.push(' '),
            other => plain.push(other),
        }
    }
    plain
}

fn from_full_width(character: char) -> char {
    const DISTANCE: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - DISTANCE).unwrap_or(character),
        _ => character,
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// Soft hyphens, zero-width spaces and joiners, direction marks and emoji selectors.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}')
}
