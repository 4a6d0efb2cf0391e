//! From the bytes of a file to a sheet. The format is told from the content, and only derived values
//! come out: never a portrait, a note or a path.

pub(super) mod block;
pub(super) mod findings;
pub(super) mod json;
pub(super) mod table;
pub(super) mod xml;

use std::borrow::Cow;

use roxmltree::Node;
use serde_json::Value;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use self::block::Block;
pub use self::block::LONGEST_BLOCK;
pub use self::findings::{DEEPEST, Imported, Problem, Warning};
use super::sheet::lines::{self, BadLine, Readable};
use super::sheet::{Values, names};
use super::state::State;
use super::{GAMES, GENERIC, Game};

pub const LARGEST_FILE: usize = 8 << 20;
/// For our own text. The most rolls on the longest lines take less.
pub const LONGEST_TEXT: usize = 256 << 10;

/// The files of a generator, and how to tell them from others.
pub enum Format {
    Xml {
        roots: &'static [&'static str],
        read: fn(Node) -> Result<Imported, Problem>,
    },
    Json {
        is: fn(&Value) -> bool,
        read: fn(&Value) -> Result<Imported, Problem>,
    },
    /// A stat block. What it cannot read, it names.
    Block {
        is: fn(&Block) -> bool,
        read: fn(&Block) -> Imported,
    },
}

/// A character without a name is called after its file.
pub fn read(bytes: &[u8], file_name: &str) -> Result<Imported, Problem> {
    let text = text_of(bytes)?;
    let mut imported = match text.trim_start() {
        "" => return Err(Problem::Empty),
        markup if markup.starts_with('<') => from_xml(markup)?,
        object if object.starts_with(['{', '[']) && !object.starts_with("{{") => from_json(object)?,
        _ if text.len() > LONGEST_TEXT => return Err(Problem::TextTooLong),
        _ => from_text(&text, None)?,
    };
    let stem = file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem).replace('_', " ");
    let candidates =
        [&imported.sheet.name, &stem].map(|name| names::normalize(name, names::LONGEST));
    let name = candidates.into_iter().find(|name| !name.is_empty());
    imported.sheet.name = name.ok_or_else(|| Problem::missing("name"))?;
    Ok(imported)
}

fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    match bytes {
        _ if bytes.len() > LARGEST_FILE => return Err(Problem::TooLarge),
        [b'%', b'P', b'D', b'F', ..] => return Err(Problem::Pdf),
        [b'P', b'K', 3, 4, ..] => return Err(Problem::Archive),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => return Err(Problem::Picture),
        _ => {}
    }
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, is_malformed) if is_malformed || text.contains('\0') => Err(Problem::NotText),
        (text, ..) if is_nfc(&text) => Ok(text),
        (text, ..) => Ok(text.nfc().collect()),
    }
}

fn formats() -> impl Iterator<Item = &'static Format> {
    GAMES.iter().flat_map(|game| game.formats)
}

fn from_xml(text: &str) -> Result<Imported, Problem> {
    let document = xml::parse(text)?;
    let root = document.root_element();
    let name = root.tag_name().name();
    for format in formats() {
        if let Format::Xml { roots, read } = format
            && roots.contains(&name)
        {
            return read(root);
        }
    }
    Err(Problem::Unknown)
}

fn from_json(text: &str) -> Result<Imported, Problem> {
    let file = json::parse(text)?;
    for format in formats() {
        if let Format::Json { is, read } = format
            && is(&file)
        {
            return read(&file);
        }
    }
    let has = |path| file.pointer(path).is_some();
    match () {
        () if has("/items") && (has("/system") || has("/data")) => {
            Err(Problem::OtherProgram("Foundry"))
        }
        () if has("/data/classes") || has("/classes") => Err(Problem::OtherProgram("D&D Beyond")),
        () => Err(Problem::Unknown),
    }
}

/// A stat block, or our own lines. The `game` counts where the text does not tell it.
pub fn from_text(text: &str, game: Option<&'static Game>) -> Result<Imported, Problem> {
    let text = &String::from_iter(text.nfc());
    if lines::starts_with_a_value(text) {
        return from_lines(text, game.unwrap_or(GENERIC));
    } else if text.len() > LONGEST_BLOCK {
        return Err(Problem::BlockTooLong);
    }
    let block = Block::new(text);
    let readers = |formats: &'static [Format]| {
        formats.iter().filter_map(|it| {
            if let Format::Block { is, read } = it { Some((is, read)) } else { None }
        })
    };
    let told = GAMES.iter().flat_map(|it| readers(it.formats)).find(|(is, _)| is(&block));
    let imported = told.or_else(|| readers(game?.formats).next()).map(|(_, read)| read(&block));
    let has_numbers =
        |it: &Imported| !it.sheet.values.stats.is_empty() || !it.sheet.values.rolls.is_empty();
    imported.filter(has_numbers).map_or_else(|| from_lines(text, game.unwrap_or(GENERIC)), Ok)
}

fn from_lines(typed: &str, game: &'static Game) -> Result<Imported, Problem> {
    let refused = |bad: BadLine| match bad.text.starts_with(['{', '<']) {
        true => Problem::Wrapped,
        false => Problem::Line(bad),
    };
    let Readable { text, mut unread } =
        lines::readable(typed, game, &Values::default()).map_err(refused)?;
    let sheet = lines::read(&text, "", game).map_err(refused)?;
    // Any prose has a line that reads as a value, so a text must say that it is a character to be read in part.
    let is_anonymous = sheet.name.is_empty() && sheet.game.is_generic();
    if let Some(place) =
        unread.iter().position(|it| is_anonymous || it.text.starts_with(['{', '<']))
    {
        return Err(refused(unread.swap_remove(place)));
    } else if sheet.values.is_empty() && sheet.state == State::default() {
        return Err(Problem::Empty);
    }
    let marked = lines::read_marked(&text, sheet.game);
    let warnings = unread.into_iter().map(Warning::Unread).collect();
    Ok(Imported { sheet, warnings, is_text: true, marked })
}
