//! `tablekeep karma`: what each default of karma does to a player's dice.

use anyhow::ensure;

use super::print;
use crate::dice;
use crate::features::influence::simulation::{self, Effect};
use crate::games;
use crate::platform::chance::Seeded;
use crate::platform::i18n::Language;

#[derive(clap::Args)]
pub struct Args {
    /// A roll that counts one d20, such as 2d20kh1, 3i or "d20 <= 12", or a check of The Dark Eye
    #[arg(default_value = "1d20")]
    dice: String,
    /// How often it is rolled under each setting
    #[arg(long, default_value_t = 1_000_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    rolls: u32,
    /// The same seed gives the same figures
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let in_words =
            |error| anyhow::anyhow!(dice::text::error_for_terminal(&error, Language::English));
        let request = games::parse(&self.dice).map_err(in_words)?;
        let mut defaults = simulation::defaults();
        defaults.retain(|(_, rules)| simulation::concerns(*rules, &request));
        ensure!(
            defaults.len() > 1,
            "karma leaves `{request}` alone; try a roll that counts one d20, such as 1d20 or 3i"
        );
        print(format!("{:<20}{:>6}{:>9}{:>9}", "karma", "mean", "20s", "changed"))?;
        for (name, rules) in defaults {
            let effect =
                simulation::simulate(rules, &request, self.rolls, &mut Seeded::new(self.seed));
            let Effect { mean, twenties, changed } = effect.map_err(in_words)?;
            let (twenties, changed) = (100.0 * twenties, 100.0 * changed);
            print(format!("{name:<20}{mean:>6.2}{twenties:>8.1}%{changed:>8.1}%"))?;
        }
        Ok(())
    }
}
