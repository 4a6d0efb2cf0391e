//! Puts the text of macros in the place of `$name`. The result is parsed like any other text.

use std::collections::BTreeMap;
use std::ops::Range;

use super::normalize::normalize;
use super::syntax::{Expr, Part, Request, Roll};
use crate::dice::Error;
use crate::dice::Problem;
use crate::dice::limits;

pub const LONGEST_NAME: usize = 32;

/// Reads a macro's text.
type Parse = fn(&str) -> Result<Request, Error>;

/// A user's rolls by name.
pub type Macros = BTreeMap<String, String>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MacroError {
    Unknown(String),
    /// It uses itself, perhaps through others.
    Cycle(String),
    /// It touches a number or a term, as in `2$x`.
    Glued(String),
    NotASum(String),
    NotOneRoll(String),
    Invalid(Error),
}

/// The form in which a name is stored: lower case, without its `$`. `None` if it is no name.
pub fn macro_name(typed: &str) -> Option<String> {
    let name = typed.trim().trim_start_matches(['$', '＄']).to_lowercase();
    let is_word = name.starts_with(char::is_alphabetic) && name.chars().all(is_in_name);
    (is_word && name.chars().count() <= LONGEST_NAME).then_some(name)
}

/// Whether a macro's text uses the macro of this name directly.
pub fn uses_macro(text: &str, name: &str) -> bool {
    let notation = normalize(text).0;
    let mut rest = &*notation;
    while let Some(span) = next_use(rest) {
        if rest[span.start + 1..span.end].to_lowercase() == name {
            return true;
        }
        rest = &rest[span.end..];
    }
    false
}

/// A `$` in a label or a tag does not count.
pub fn uses_macros(text: &str) -> bool {
    text.contains(['$', '＄']) && next_use(&normalize(text).0).is_some()
}

/// The notation of a text that uses macros, which names it better than its dice do: `$at-2`.
pub fn with_macro_names(text: &str) -> Option<String> {
    uses_macros(text).then(|| normalize(text).0.into_owned())
}

/// A text that is nothing but one macro, and has no label, takes that macro's label.
pub fn expand(text: &str, macros: &Macros, parse: Parse) -> Result<String, MacroError> {
    if text.chars().count() > limits::CHARACTERS {
        return Err(MacroError::Invalid(Problem::TooLong.into()));
    }
    let expansion = Expander { macros, parse, known: BTreeMap::new() }.text(text)?;
    Ok(match expansion.label {
        Some(label) => format!("{} # {label}", expansion.notation),
        None => expansion.notation,
    })
}

#[derive(Clone)]
struct Expansion {
    notation: String,
    label: Option<String>,
}

struct Expander<'m> {
    parse: Parse,
    macros: &'m Macros,
    /// Each macro is expanded once. While that is under way, it has no expansion here.
    known: BTreeMap<String, Option<Expansion>>,
}

impl Expander<'_> {
    fn text(&mut self, text: &str) -> Result<Expansion, MacroError> {
        let (typed, label) = normalize(text);
        let (mut notation, mut label) = (String::new(), label.map(str::to_owned));
        let mut rest = &*typed;
        while let Some(span) = next_use(rest) {
            let name = rest[span.start + 1..span.end].to_lowercase();
            let inner = self.named(&name)?;
            notation.push_str(&rest[..span.start]);
            rest = &rest[span.end..];
            if notation.is_empty() && rest.is_empty() {
                label = label.or(inner.label);
            }
            let fitted =
                fit(self.parse, &inner.notation, name, notation.trim_end(), rest.trim_start())?;
            notation.push_str(&fitted);
            if notation.chars().count() > limits::CHARACTERS {
                return Err(MacroError::Invalid(Problem::TooLong.into()));
            }
        }
        Ok(Expansion { notation: notation + rest, label })
    }

    fn named(&mut self, name: &str) -> Result<Expansion, MacroError> {
        if let Some(known) = self.known.get(name) {
            return known.clone().ok_or_else(|| MacroError::Cycle(name.into()));
        }
        let text = self.macros.get(name).ok_or_else(|| MacroError::Unknown(name.into()))?;
        self.known.insert(name.into(), None);
        let expansion = self.text(text)?;
        self.known.insert(name.into(), Some(expansion.clone()));
        Ok(expansion)
    }
}

/// The macro's notation in a form that keeps its meaning between `before` and `after`.
fn fit(
    parse: Parse,
    notation: &str,
    name: String,
    before: &str,
    after: &str,
) -> Result<String, MacroError> {
    let request = Request { label: None, ..parse(notation).map_err(MacroError::Invalid)? };
    let (check, typed) = (request.check, &request.typed);
    let ends_part =
        |rest: &str| rest.is_empty() || rest.starts_with(';') || rest.starts_with("sort");
    let in_part = before.rsplit(';').next().unwrap_or_default().trim_start();
    let after_count = in_part.trim_start_matches(|it: char| it.is_ascii_digit());
    let repeat_sign = if after_count.len() < in_part.len() { after_count.trim_start() } else { "" };
    let starts_roll = in_part.is_empty() || matches!(repeat_sign, "x" | "X" | "#");
    let is_repeated = match repeat_sign {
        "(" => after.strip_prefix(')').is_some_and(|rest| ends_part(rest.trim_start())),
        _ => starts_roll && !in_part.is_empty() && ends_part(after),
    };
    let is_word =
        |it: Option<&str>| it.is_some_and(|it| it.len() > 1 && it.chars().all(char::is_alphabetic));
    let stands_free = (starts_roll
        || before.ends_with(|it| "+-*/(<=>,".contains(it))
        || is_word(before.rsplit(' ').next()))
        && (after.is_empty()
            || is_word(after.split([' ', ';']).next())
            || after.starts_with(|it| "+-*/)<=>;[,".contains(it)));
    match &request.parts[..] {
        _ if in_part.is_empty() && ends_part(after) => Ok(notation.into()),
        [Part { times: 1, .. }] if is_repeated => Ok(notation.into()),
        _ if is_repeated => Err(MacroError::NotOneRoll(name)),
        // What follows a game's check is its modifier.
        [Part { times: 1, roll, .. }] if check.is_some() || matches!(roll, Roll::Custom(..)) => {
            match starts_roll || repeat_sign == "(" {
                true => Ok(format!("{request} ")),
                false => Err(MacroError::NotASum(name)),
            }
        }
        _ if !stands_free => Err(MacroError::Glued(name)),
        // The spaces keep a comparison on either side from becoming a modifier's condition.
        [Part { times: 1, roll: Roll::Sum(value @ (Expr::Number(_) | Expr::Dice(_))), .. }] => {
            Ok(typed.spell(format!(" {value} ")))
        }
        [Part { times: 1, roll: Roll::Sum(sum), .. }] => Ok(typed.spell(format!("({sum})"))),
        // Words may say more about a whole check: `$save advantage`.
        [Part { times: 1, .. }] if starts_roll && is_word(after.split(' ').next()) => {
            Ok(request.as_typed() + " ")
        }
        _ => Err(MacroError::NotASum(name)),
    }
}

/// Where the first `$name` outside a tag is.
fn next_use(notation: &str) -> Option<Range<usize>> {
    let mut in_tag = false;
    let (start, _) = notation.char_indices().find(|&(at, character)| {
        in_tag = character == '[' || (in_tag && character != ']');
        character == '$' && !in_tag && notation[at + 1..].starts_with(char::is_alphabetic)
    })?;
    Some(start..notation.len() - notation[start + 1..].trim_start_matches(is_in_name).len())
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
