//! Reads `.env` as editors save it. Values are literal: `$` and `\` mean nothing, as passwords need.

use super::flags::{NAMES, meant_by};

/// Each opening quote, with those that may close it. Phones and word processors curl them.
const QUOTES: [(char, &[char]); 7] = [
    ('"', &['"']),
    ('\'', &['\'']),
    ('`', &['`']),
    ('“', &['”', '“']),
    ('”', &['”']),
    ('„', &['“', '”']),
    ('‘', &['’', '‘']),
];

#[derive(Debug, PartialEq)]
pub(super) struct Line {
    pub number: usize,
    pub name: String,
    pub value: String,
}

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(super) struct Mistake {
    line: usize,
    cause: String,
}

/// The lines that set one of our settings, or misspell one. Other names may be meant for other programs.
pub(super) fn parse(file: &[u8]) -> Result<Vec<Line>, Mistake> {
    // A byte-order mark overrides this, as in the UTF-16 that PowerShell and Notepad write.
    let (text, ..) = encoding_rs::UTF_8.decode(file);
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
    let mut lines: Vec<Line> = Vec::new();
    for (text, number) in text.split(['\n', '\r']).map(str::trim).zip(1..) {
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let mistake = |cause: String| Mistake { line: number, cause };
        let (name, value) = assignment(text).map_err(|cause| mistake(cause.into()))?;
        if meant_by(&name).is_some() {
            lines.push(Line { number, name, value: value.into() });
            continue;
        }
        if !NAMES.contains(&name.as_str()) || value.is_empty() {
            continue;
        }
        if value.contains('\u{fffd}') {
            return Err(mistake("the value is not UTF-8; save the file in that encoding".into()));
        }
        if let Some(first) = lines.iter().find(|it| it.name == name && it.value != value) {
            return Err(mistake(format!("{name} has another value in line {}", first.number)));
        }
        lines.push(Line { number, name, value: value.into() });
    }
    Ok(lines)
}

fn assignment(line: &str) -> Result<(String, &str), &'static str> {
    const FORM: &str = "expected NAME=value, or # before a comment";
    let (name, value) = line.split_once('=').ok_or(FORM)?;
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] | ["export", name] => name,
        _ => return Err(FORM),
    };
    if !name.chars().all(|it| it.is_ascii_alphanumeric() || matches!(it, '_' | '.' | '-')) {
        return Err(FORM);
    }
    Ok((name.to_uppercase().replace(['.', '-'], "_"), unquoted(value)?))
}

fn unquoted(value: &str) -> Result<&str, &'static str> {
    let quoted = QUOTES
        .iter()
        .find_map(|(open, close)| Some((value.trim_start().strip_prefix(*open)?, *close)));
    let Some((rest, closing)) = quoted else {
        let mut hashes = value.match_indices('#').map(|(at, _)| &value[..at]);
        return Ok(hashes.find(|it| it.ends_with(char::is_whitespace)).unwrap_or(value).trim());
    };
    let (inside, after) = rest.split_once(closing).ok_or("the quote is not closed")?;
    match after.trim_start().chars().next() {
        None | Some('#') => Ok(inside),
        Some(_) => Err("there is more after the closing quote"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(file: impl AsRef<[u8]>) -> Vec<String> {
        let lines = parse(file.as_ref()).unwrap();
        lines.iter().map(|line| format!("{}={}", line.name, line.value)).collect()
    }

    #[test]
    fn files_as_people_save_them_give_the_same_settings() {
        for file in [
            "PORT=80\nHOST=::1",
            "\u{feff}PORT=80\r\nHOST=::1\r\n",
            "PORT=80\rHOST=::1\r",
            "# mine\n\n  export PORT = \"80\" # web\n\texport\tHOST='::1'\nOTHER=1\n",
            "port=“80”\nHost\u{a0}=\u{a0}::1 # local\nHOST=\n",
        ] {
            assert_eq!(values(file), ["PORT=80", "HOST=::1"], "{file:?}");
        }
    }

    #[test]
    fn utf16_is_read_in_either_byte_order() {
        for (text, bytes) in [
            ("\u{feff}PORT=80\r\n", u16::to_le_bytes as fn(_) -> _),
            ("\u{feff}PORT=80", u16::to_be_bytes),
        ] {
            assert_eq!(values(Vec::from_iter(text.encode_utf16().flat_map(bytes))), ["PORT=80"]);
        }
    }

    #[test]
    fn a_password_is_taken_literally() {
        assert_eq!(values(r"TICK_SECRET=a$b#c\n=d"), [r"TICK_SECRET=a$b#c\n=d"]);
        assert_eq!(values("TICK_SECRET=\"a #b\""), ["TICK_SECRET=a #b"]);
    }

    #[test]
    fn a_mistake_names_its_line_and_not_its_content() {
        for (file, message) in [
            (
                &b"\nDISCORD_TOKEN: hunter2"[..],
                "line 2: expected NAME=value, or # before a comment",
            ),
            (b"PORT=\"hunter2", "line 1: the quote is not closed"),
            (b"PORT='1' hunter2", "line 1: there is more after the closing quote"),
            (b"PORT=1\r\n\r\nPORT=2", "line 3: PORT has another value in line 1"),
            (
                b"# \xe4\nDATA_DIR=/\xe4",
                "line 2: the value is not UTF-8; save the file in that encoding",
            ),
        ] {
            assert_eq!(parse(file).unwrap_err().to_string(), message);
        }
    }
}
