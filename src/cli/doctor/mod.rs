//! `tablekeep doctor`: looks for what is wrong, and says how to mend it. It changes nothing.

mod database;
mod disk;
mod network;

use anyhow::ensure;

use super::{discord, print, process, registration};
use crate::cli::config::{Flags, Settings};
use crate::platform::discord::id::GuildId;

#[derive(clap::Args)]
pub struct Args {
    /// Look for the commands in this server, as `setup --guild` registered them
    #[arg(long, value_name = "ID")]
    guild: Option<GuildId>,
    #[command(flatten)]
    settings: Flags,
}

/// What is well, or what is wrong and how to mend it.
type Finding = anyhow::Result<String>;

#[derive(Default)]
struct Checklist {
    problems: usize,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        let (settings, mut checklist) = (Settings::load(&self.settings)?, Checklist::default());
        let (mistakes, misspellings) = (settings.mistakes(), settings.misspellings());
        if mistakes.is_empty() && misspellings.is_empty() {
            checklist.add("Settings", Ok("all can be read".into()))?;
        }
        mistakes.into_iter().try_for_each(|mistake| checklist.add("Settings", Err(mistake)))?;
        misspellings.iter().try_for_each(|warning| print(format!("! Settings: {warning}")))?;
        disk::examine(&settings, &mut checklist)?;
        process::block_on(async {
            database::examine(&settings, &mut checklist).await?;
            database::examine_backups(&settings, &mut checklist)?;
            self.examine_discord(&settings, &mut checklist).await
        })?;
        ensure!(checklist.problems == 0, "{} of the checks failed", checklist.problems);
        Ok(())
    }

    async fn examine_discord(
        &self,
        settings: &Settings,
        checklist: &mut Checklist,
    ) -> anyhow::Result<()> {
        let Ok(rest) = discord::client(settings) else {
            return print(
                "- Clock, token, address and commands: not checked, for the settings above",
            );
        };
        checklist.add("Clock", network::clock(&settings.discord_api_url()?).await)?;
        let app = match discord::application(&rest, settings).await {
            Ok(app) => app,
            Err(error) => return checklist.add("Token", Err(error)),
        };
        checklist.add("Token", Ok(format!("belongs to {} ({})", app.name, app.id)))?;
        checklist
            .add("Address", network::address(app.interactions_endpoint_url.as_deref()).await)?;
        checklist.add(
            "Commands",
            async {
                registration::check(&rest, app.id, (settings.discord_commands()?, self.guild)).await
            }
            .await,
        )
    }
}

impl Checklist {
    fn add(&mut self, subject: &str, finding: Finding) -> anyhow::Result<()> {
        self.problems += usize::from(finding.is_err());
        let line = match finding {
            Ok(well) => format!("✓ {subject}: {well}"),
            Err(wrong) => format!("✗ {subject}: {wrong:#}"),
        };
        print(line.replace('\n', "\n    "))
    }
}
