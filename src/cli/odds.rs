//! `tablekeep odds`: the chances of a roll in a terminal.

use anyhow::bail;
use serde::{Serialize, Serializer};

use super::print;
use super::roll::{Words, in_words};
use crate::cli::config::terminal_language;
use crate::dice::odds::{Method, Odds};
use crate::dice::{Mark, Roll};
use crate::features::odds::OddsReport;
use crate::platform::i18n::t;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    dice: Words,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let request = self.dice.request()?.map_err(in_words)?;
        let [part] = &request.parts[..] else { bail!(t!(terminal_language(), "odds-one-roll")) };
        if self.json {
            let odds = Odds::judged(&part.roll, request.check).map_err(in_words)?;
            return print(serde_json::to_string(&Json::new(&part.roll, &odds))?);
        }
        print(OddsReport::new(&request, terminal_language()).map_err(in_words)?.for_terminal())
    }
}

#[derive(Serialize)]
struct Json {
    exact: bool,
    /// How many rolls an estimate rests on.
    samples: Option<u32>,
    mean: Option<f64>,
    success: Option<f64>,
    marks: Chances,
    #[serde(skip_serializing_if = "Option::is_none")]
    results: Option<Chances>,
    distribution: Chances,
}

/// A JSON object that keeps its order, so that "9" comes before "10".
struct Chances(Vec<(String, f64)>);

impl Json {
    fn new(roll: &Roll, odds: &Odds) -> Self {
        let is_zones = matches!(roll, Roll::Zones(..));
        let distribution = if let Roll::Zones(_, die) = *roll {
            odds.zones(die)
                .into_iter()
                .map(|(zone, it)| (zone.name().into(), rounded(it)))
                .collect()
        } else {
            odds.totals.iter().map(|it| (it.value.to_string(), rounded(it.chance))).collect()
        };
        let named = |kinds: &[(Mark, f64)]| {
            Chances(kinds.iter().map(|it| (it.0.name().into(), rounded(it.1))).collect())
        };
        // Where totals cancel each other, as in `d6 - d6`, only rounding errors are left.
        let mean = if odds.mean().abs() < 1e-12 { 0.0 } else { odds.mean() };
        Self {
            exact: odds.is_exact(),
            samples: if let Method::Sampled { rolls } = odds.method { Some(rolls) } else { None },
            mean: (!is_zones).then(|| rounded(mean)),
            success: odds.success.map(rounded),
            marks: named(&odds.marks),
            results: (!odds.results.is_empty()).then(|| named(&odds.results)),
            distribution: Chances(distribution),
        }
    }
}

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, chance)| (name, chance)))
    }
}

/// To 14 significant digits, which turns 18.499999999999996 back into 18.5.
fn rounded(number: f64) -> f64 {
    format!("{number:.13e}").parse().unwrap_or(number)
}
