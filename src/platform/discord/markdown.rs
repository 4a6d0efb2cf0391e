//! Discord's markdown: keeping users' text plain, and measuring text as Discord's limits do.

use std::borrow::Cow;

use jiff::Timestamp;

use super::id::UserId;
use super::limits;
pub use crate::platform::text::{length, shorten};

const ZERO_WIDTH_SPACE: char = '\u{200b}';
/// Makes an emoji of the character before it.
const EMOJI_STYLE: char = '\u{fe0f}';

/// How many formatted pieces a client makes of the text, or a few more.
pub fn pieces(text: &str) -> usize {
    piece_starts(text).count()
}

/// Whether clients show all of this markdown where `limit` units are allowed.
pub fn fits(text: &str, limit: usize) -> bool {
    length(text) <= limit && piece_after(text, limits::FORMATTED_PIECES).is_none()
}

/// Like [`shorten`], but also cuts where clients would stop drawing without a sign.
pub fn fit(text: &str, limit: usize) -> Cow<'_, str> {
    match first_pieces(text, limits::FORMATTED_PIECES) {
        Cow::Borrowed(whole) => shorten(whole, limit),
        Cow::Owned(cut) => shorten(&cut, limit).into_owned().into(),
    }
}

/// Cuts text after so many formatted pieces, and marks the cut with `…`.
pub fn first_pieces(text: &str, count: usize) -> Cow<'_, str> {
    piece_after(text, count).map_or(text.into(), |start| format!("{}…", &text[..start]).into())
}

fn piece_after(text: &str, count: usize) -> Option<usize> {
    let could_have_enough = text.len() > count;
    could_have_enough.then(|| piece_starts(text).nth(count)).flatten()
}

fn piece_starts(text: &str) -> impl Iterator<Item = usize> {
    let (mut characters, mut open) = (text.char_indices().peekable(), Vec::new());
    std::iter::from_fn(move || {
        loop {
            let (at, character) = characters.next()?;
            let is_start = match character {
                '\\' => characters.next().is_some_and(|(_, next)| is_pictograph(next)),
                '`' => characters.any(|(_, next)| next == '`'),
                '*' | '_' | '~' | '|' => {
                    let mark = (character, characters.next_if(|it| it.1 == character).is_some());
                    let closed = open.extract_if(.., |it| *it == mark).count();
                    open.extend((closed == 0).then_some(mark));
                    closed == 0
                }
                '<' => ["<@", "<#", "</", "<t:"].iter().any(|it| text[at..].starts_with(it)),
                ':' => text[at..].starts_with("://"),
                '#' | '-' | '>' if at == 0 || text[..at].ends_with('\n') => true,
                _ if characters.next_if(|it| it.1 == EMOJI_STYLE).is_some() => true,
                _ => is_pictograph(character),
            };
            if is_start {
                return Some(at);
            }
        }
    })
}

fn is_pictograph(character: char) -> bool {
    matches!(character, '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..)
}

/// Makes a user's text show as typed, on one line: no formatting, link, mention or heading.
/// The result is at most twice as long.
pub fn escape(text: &str) -> String {
    let text = text.trim();
    let mut escaped = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        let (before, from_here) = text.split_at(at);
        let needs_backslash = match character {
            '\\' | '*' | '_' | '~' | '|' | '`' | '[' | '<' => true,
            '>' | '#' | '-' => at == 0,
            '.' => from_here.starts_with(". ") && at > 0 && before.parse::<u32>().is_ok(),
            ':' => from_here.starts_with("://"),
            _ => false,
        };
        if needs_backslash {
            escaped.push('\\');
        }
        escaped.extend(on_one_line(character));
        if from_here.starts_with("@everyone") || from_here.starts_with("@here") {
            escaped.push(ZERO_WIDTH_SPACE);
        }
    }
    escaped
}

/// A name, escaped and in bold. For a person it is better than a mention that does not ping, which
/// shows as a number or as "unknown-user" to a reader whose client has not met them yet.
pub fn bold(name: &str) -> String {
    format!("**{}**", escape(name))
}

/// The users whom this markdown mentions, outside its code spans and escaped text.
pub fn mentioned_users(text: &str) -> Vec<UserId> {
    let mentions = piece_starts(text).filter_map(|at| text[at..].strip_prefix("<@"));
    mentions.filter_map(|rest| rest.split_once('>')?.0.parse().ok()).collect()
}

/// Puts a user's text in a code span. Nothing can escape a backtick there, so it becomes `'`.
pub fn code(text: &str) -> String {
    let inside: String = text.chars().filter_map(on_one_line).collect();
    format!("`{}`", if inside.is_empty() { " ".to_owned() } else { inside.replace('`', "'") })
}

/// How a moment is shown. Every reader sees it in their own zone and language.
#[derive(Debug, Clone, Copy)]
pub enum TimeStyle {
    /// "in 3 hours"
    Relative,
    /// "16:20"
    Time,
    /// "20 April 2027 16:20"
    DateAndTime,
}

pub fn timestamp(moment: Timestamp, style: TimeStyle) -> String {
    let style = match style {
        TimeStyle::Relative => 'R',
        TimeStyle::Time => 't',
        TimeStyle::DateAndTime => 'f',
    };
    format!("<t:{}:{style}>", moment.as_second())
}

/// Turns line breaks into spaces, and drops the marks that would reverse the text after them.
fn on_one_line(character: char) -> Option<char> {
    match character {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        '\u{2028}' | '\u{2029}' => Some(' '),
        _ if character.is_control() => Some(' '),
        _ => Some(character),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formatting_is_escaped() {
        assert_eq!(escape("2*3*4 _a_ ||b|| `c`"), r"2\*3\*4 \_a\_ \|\|b\|\| \`c\`");
        assert_eq!(escape("[a](https://b.example) <@1>"), r"\[a](https\://b.example) \<@1>");
        assert_eq!(escape(" # big\n> quote"), r"\# big > quote");
        assert_eq!(escape("1. first"), r"1\. first");
        assert_eq!(escape("@everyone"), "@\u{200b}everyone");
    }

    #[test]
    fn each_span_mention_and_emoji_is_a_piece() {
        assert_eq!(pieces("`2d6 * 2`  [**6**, ~~1~~] = __**12**__ ✅"), 6);
        assert_eq!(pieces("-# <@1> in <#2> ⬆️ <t:3:R>"), 5);
        assert_eq!(pieces(&escape("- 2*3*4 <@1> `a` https://b.example")), 0);
    }

    #[test]
    fn a_text_is_cut_before_the_first_piece_that_would_be_hidden() {
        let most = "**1** ".repeat(limits::FORMATTED_PIECES);
        assert_eq!(fit(&most, 2_000), most);
        assert_eq!(fit(&format!("{most}~~2~~"), 2_000), format!("{most}…"));
    }

    #[test]
    fn a_code_span_cannot_be_closed_from_inside() {
        assert_eq!(code("a`b\nc"), "`a'b c`");
    }

    #[test]
    fn shortening_counts_utf16_and_keeps_characters_whole() {
        assert_eq!(shorten("abc", 3), "abc");
        assert_eq!(shorten("abcd", 3), "ab…");
        assert_eq!(shorten("🎲🎲🎲", 4), "🎲…");
        assert_eq!(shorten("abc", 0), "");
    }
}
