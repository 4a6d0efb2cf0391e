//! `tablekeep sheet`: what an import makes of a file.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::Context;
use serde_json::{Value, json};

use super::print;
use crate::cli::config::terminal_language;
use crate::features::sheet::text;
use crate::games::import::{self, Imported, LARGEST_FILE};
use crate::games::sheet::lines;

#[derive(clap::Args)]
pub struct Args {
    /// A file of Sephrasto, Helden-Software, Optolith or Pathbuilder 2e, or Tablekeep's own text
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (language, mut bytes) = (terminal_language(), Vec::new());
        File::open(&self.file)
            .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        let name = self.file.file_name().unwrap_or_default().to_string_lossy();
        let Imported { sheet, warnings, .. } = import::read(&bytes, &name)
            .map_err(|problem| anyhow::Error::msg(text::import::problem(&problem, language)))?;
        let warnings = warnings.iter().map(|warning| text::import::warning(warning, language));
        if !self.json {
            // As comments, so that the output can be imported.
            let warnings = String::from_iter(warnings.map(|warning| format!("\n# {warning}")));
            return print((lines::write(&sheet) + &warnings).trim_end());
        }
        let rolls = sheet.values.rolls.into_iter().map(|roll| (roll.name, String::from(roll.dice)));
        print(json!({
            "name": sheet.name,
            "system": sheet.game,
            "initiative": sheet.values.initiative,
            "stats": sheet.values.stats,
            "rolls": Value::from_iter(rolls),
            "warnings": Value::from_iter(warnings),
        }))
    }
}
