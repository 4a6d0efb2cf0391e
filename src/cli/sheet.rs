//! `tablekeep sheet`: what an import makes of a file.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use serde_json::{Value, json};

use super::print;
use crate::cli::config::terminal_language;
use crate::dice::{Macros, Request};
use crate::features::sheet::text;
use crate::games::import::{self, Imported, LARGEST_FILE};
use crate::games::rolling::look_up::{Meaning, look_up};
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::{Sheet, lines};
use crate::platform::i18n::{Language, t};

#[derive(clap::Args)]
pub struct Args {
    /// A character generator's file, a stat block, or Tablekeep's own text
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (language, Imported { sheet, warnings, .. }) = (terminal_language(), read(&self.file)?);
        let warnings = warnings.iter().map(|warning| text::import::warning(warning, language));
        if !self.json {
            // As comments, so that the output can be imported.
            let warnings = String::from_iter(
                warnings.map(|warning| format!("\n# {}", warning.replace('\n', "\n# "))),
            );
            return print((lines::write(&sheet) + &warnings).trim_end());
        }
        let sheet = sheet.with_derived_rolls();
        let counters = counters(&sheet);
        let conditions =
            sheet.state.conditions.iter().map(|it| it.in_words(sheet.game, Language::English));
        let conditions = Value::from_iter(conditions);
        let rolls = sheet.values.rolls.into_iter().map(|roll| (roll.name, String::from(roll.dice)));
        print(json!({
            "name": sheet.name,
            "system": sheet.game,
            "initiative": sheet.values.initiative,
            "stats": sheet.values.stats,
            "counters": counters,
            "conditions": conditions,
            "rolls": Value::from_iter(rolls),
            "warnings": Value::from_iter(warnings),
        }))
    }
}

pub(super) fn read(path: &Path) -> anyhow::Result<Imported> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut file = import::read(&bytes, &name).map_err(|problem| {
        anyhow::Error::msg(text::import::problem(&problem, terminal_language()))
    })?;
    file.sheet.settle();
    Ok(file)
}

/// A text that is not rolled, with what it may have meant.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(super) struct NotRolled {
    pub cause: String,
    pub instead: Vec<String>,
}

/// The dice of the character's roll that a text names. `None` if it names none.
pub(super) fn request(path: &Path, typed: &str) -> anyhow::Result<Option<Request>> {
    let (sheet, language) = (read(path)?.sheet.with_built_in_rolls(), terminal_language());
    let meaning = look_up(typed, Some(&sheet), &Macros::new());
    let (roll, adjustment, label) = match &meaning {
        Meaning::Dice | Meaning::Macros(_) => return Ok(None),
        Meaning::Roll(roll, asked) => (roll, asked.adjustment_for(roll, sheet.game), &asked.label),
        Meaning::Unknown(name) => bail!(t!(language, "sheet-no-such-roll-in-file", name = name)),
        Meaning::Unread(_) => bail!(text::roll::not_rolled(&meaning, None, language)),
        Meaning::Choice(asked, rolls, _) => {
            let label =
                if asked.label.is_empty() { String::new() } else { format!(" # {}", asked.label) };
            let as_typed = |roll: &SheetRoll| {
                asked.adjustment_for(roll, sheet.game).after_name(&roll.name) + &label
            };
            let cause = text::roll::not_rolled(&meaning, None, language);
            bail!(NotRolled { cause, instead: rolls.iter().map(as_typed).collect() })
        }
    };
    let prepared = sheet
        .prepare(roll, adjustment)
        .map_err(|error| anyhow!(text::roll::refused(&error, roll, language)))?;
    let heading = text::roll::heading(&sheet, roll, adjustment.modifier);
    Ok(Some(prepared.labelled(&[&heading], &[label], language)))
}

pub(super) fn counters(sheet: &Sheet) -> Value {
    sheet
        .counters()
        .into_iter()
        .map(|it| (it.name, json!({ "now": it.now, "max": it.max })))
        .collect()
}
