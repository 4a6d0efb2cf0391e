//! A stat block as it is pasted from a book, a PDF or a web page, and what its readers share.

use crate::games::pattern;
use regex::Regex;

use super::findings::in_range;
use crate::dice;
use crate::games::sheet::names;

/// Ten times the longest in any book.
pub const LONGEST_BLOCK: usize = 64 << 10;

pub struct Block {
    /// Its first line.
    pub name: String,
    /// All of it, without markup, page footers and hyphens at the ends of lines.
    pub text: String,
}

impl Block {
    pub fn new(pasted: &str) -> Self {
        let text = dice::with_plain_minus(pasted).replace("\r\n", "\n").replace('\r', "\n");
        let text = text.replace(['*', '_', '#', '`', '\\', '\u{ad}', '\u{200b}', '\u{feff}'], "");
        let text = text.replace(|it: char| it.is_whitespace() && it != '\n', " ");
        let lines = text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_end());
        let is_no_content = |line: &&str| {
            line.is_empty()
                || line.starts_with("{{")
                || (line.contains("System Reference Document") && line.len() < 50)
        };
        let text = Vec::from_iter(lines.filter(|line| !is_no_content(line))).join("\n");
        let text = pattern!(r"(\p{Ll})-\n(\p{Ll})").replace_all(&text, "$1$2");
        let text = pattern!(r"\b(\d),(\d{3})\b").replace_all(&text, "$1$2");
        let text = pattern!(r"(\d)(\p{Lu}\p{L})").replace_all(&text, "$1 $2").into_owned();
        let first =
            text.lines().find(|line| line.contains(char::is_alphabetic)).unwrap_or_default();
        Self { name: names::normalize(first, names::LONGEST), text }
    }

    pub fn has(&self, pattern: &Regex) -> bool {
        pattern.is_match(&self.text)
    }

    /// The first group of the first match. Lore and variants repeat labels, so the first counts.
    pub fn number(&self, pattern: &Regex) -> Option<i32> {
        number(pattern.captures(&self.text)?.get(1)?.as_str())
    }
}

/// Also with a space after its sign.
pub fn number(text: &str) -> Option<i32> {
    in_range(text.replace([' ', '\n'], "").parse().ok(), "").ok()
}

/// `2W6+1`, `1W`, `13+W6` or `7` in our notation, dice first. `None` for anything else.
pub fn dice_in(printed: &str) -> Option<String> {
    let printed = printed.to_lowercase().replace([' ', '\n'], "");
    let found =
        pattern!(r"^(?:(\d{1,3})\+)?(\d{0,2})[wd](\d{0,3})([+-]\d{1,3})?$").captures(&printed);
    let Some(found) = found else {
        return number(&printed).filter(|it| *it >= 0).map(|it| it.to_string());
    };
    let or = |group: usize, usual| Some(&found[group]).filter(|it| !it.is_empty()).unwrap_or(usual);
    let bonus = [1, 4].iter().filter_map(|group| number(found.get(*group)?.as_str())).sum();
    Some(crate::games::sheet::value::plus(&format!("{}d{}", or(2, "1"), or(3, "6")), bonus))
}

/// `LIZARDFOLK DEFENDER` and `slime squirt` as names.
pub fn title_case(words: &str) -> String {
    let mut is_in_a_word = false;
    let letters = words.chars().flat_map(|letter| {
        let starts_one = !std::mem::replace(
            &mut is_in_a_word,
            letter.is_alphanumeric() || "'’".contains(letter),
        );
        if starts_one {
            Vec::from_iter(letter.to_uppercase())
        } else {
            Vec::from_iter(letter.to_lowercase())
        }
    });
    letters.collect()
}

/// A weapon of the German games: `Säbel: AT 12 PA 7 TP 1W6+3 RW mittel`, in any order.
pub struct WeaponLine<'t> {
    pub name: String,
    /// Where its fields stand in the text.
    pub span: std::ops::Range<usize>,
    fields: Vec<(&'t str, &'t str)>,
}

impl<'t> WeaponLine<'t> {
    pub fn all_in(text: &'t str) -> Vec<Self> {
        let field = pattern!(
            r"\b(AT|FK|VT|PA|TP ?\(A\)|TP|RW|LZ|DK|INI):?\s*((?:\d+\s*\+\s*)?\d*(?:[Ww]\d*|d\d+)\b(?:\s*[+-]\s*\d+)?|\d+(?:/\d+)*|-(?:\s|$)|[HNSP]{1,4}\b|kurz|mittel|lang|überlang)?"
        );
        let mut lines: Vec<Self> = Vec::new();
        for found in field.captures_iter(text) {
            let (span, key) =
                (found.get_match().range(), found.get(1).map_or("", |it| it.as_str()));
            // `PASSIERSCHLAG` is no field.
            if found.get(2).is_none()
                && span.end - span.start == key.len()
                && text[span.end..].starts_with(char::is_alphabetic)
            {
                continue;
            }
            let value = found.get(2).map_or("", |it| it.as_str().trim());
            let goes_on = |line: &&mut Self| {
                text[line.span.end..span.start].trim_matches([' ', '\n', ',']).is_empty()
                    && !line.has(key)
            };
            match lines.last_mut().filter(goes_on) {
                Some(line) => line.span.end = span.end,
                None => lines.push(Self {
                    name: name_before(&text[..span.start]),
                    span,
                    fields: Vec::new(),
                }),
            }
            lines.last_mut().into_iter().for_each(|line| line.fields.push((key, value)));
        }
        lines.retain(|it| {
            it.fields.len() > 1
                && ["AT", "FK", "VT", "TP"].iter().any(|key| it.value(key).is_some())
        });
        lines
    }

    pub fn has(&self, key: &str) -> bool {
        self.fields.iter().any(|it| it.0 == key)
    }

    /// `None` for one that is blank or a dash.
    pub fn value(&self, key: &str) -> Option<&'t str> {
        self.fields
            .iter()
            .find(|it| it.0 == key)
            .map(|it| it.1)
            .filter(|it| it.contains(char::is_alphanumeric))
    }

    /// The first, if it gives several grades.
    pub fn number(&self, key: &str) -> Option<i32> {
        number(self.value(key)?.split('/').next()?)
    }
}

/// The words at the end of this text, back to the start of their line or the end of another field.
fn name_before(text: &str) -> String {
    let start = text.floor_char_boundary(text.len().saturating_sub(2 * names::LONGEST));
    let text = text[start..].trim_end().trim_end_matches(':');
    let line = text.rsplit('\n').next().unwrap_or_default();
    let name = pattern!(r"([^\d.,;:()]*(?:\([^()]*\))?)\s*$").captures(line);
    names::normalize(
        name.as_ref().map_or("", |it| &it[1]).trim_start_matches(['-', ' ']),
        names::LONGEST,
    )
}
