//! `tablekeep setup`: tells Discord about the app. Every step replaces, so it can be run again.

use anyhow::{Context, anyhow, ensure};
use serde_json::{Value, json};
use url::Url;

use super::discord::{self, SetupStage, patiently};
use super::{print, process};
use crate::cli::config::{Flags, Settings};
use crate::platform::discord::id::{ApplicationId, GuildId};
use crate::platform::discord::permissions::Permissions;
use crate::platform::discord::rest::{Application, Guild, Rest};

/// Each costs a request. They come oldest first.
const SERVERS_LOOKED_AT: u8 = 50;

#[derive(clap::Args)]
pub struct Args {
    /// The public address at which `serve` is running. Without it, the address stays as it is
    #[arg(long, value_name = "https://…", value_parser = interactions_url)]
    url: Option<Url>,
    /// Register the commands in this one server only, for testing
    #[arg(long, value_name = "ID")]
    guild: Option<GuildId>,
    /// Take back the commands that --guild gave this server, and do nothing else
    #[arg(long, value_name = "ID", conflicts_with_all = ["guild", "url"])]
    remove_guild: Option<GuildId>,
    #[command(flatten)]
    settings: Flags,
}

impl Args {
    pub fn run(self) -> anyhow::Result<()> {
        process::block_on(self.set_up(&Settings::load(&self.settings)?))
    }

    async fn set_up(&self, settings: &Settings) -> anyhow::Result<()> {
        let rest = discord::client(settings)?;
        let app = discord::application(&rest, settings).await?;
        print(format!("✓ The token belongs to {} ({})", app.name, app.id))?;

        if let Some(guild) = self.remove_guild {
            return remove_from(&rest, &app, guild).await;
        }

        // Discord refuses commands for a user install until that is enabled.
        let installs = install_types(app.bot_public);
        patiently(SetupStage::InstallTypes, || rest.edit_application(&installs)).await?;
        print(match app.bot_public {
            true => "✓ Servers and users can install the app",
            false => "✓ The bot is private: only its owner can add it to a server",
        })?;

        // Before the commands: a test server can take those only once it has invited the app, and
        // an app that is invited before it has an address may show as offline.
        if let Some(url) = &self.url {
            let address = json!({ "interactions_endpoint_url": url.as_str() });
            patiently(SetupStage::Address(url), || rest.edit_application(&address)).await?;
            print(format!("✓ Discord sends interactions to {url}"))?;
        } else if app.interactions_endpoint_url.is_none() {
            print("! Discord has no address for the app yet: run this again with --url")?;
        }

        let (commands, invite) =
            (discord::registration(settings.discord_commands()?, self.guild), invite_link(app.id));
        let register = || rest.replace_commands(app.id, self.guild, &commands);
        patiently(SetupStage::Commands { invite: &invite }, register).await?;
        let scope =
            self.guild.map_or("everywhere".into(), |guild| format!("in the server {guild}"));
        print(format!("✓ The commands are registered {scope}"))?;
        match self.guild {
            Some(guild) => print(format!(
                "! Once they are also registered everywhere, that server lists each twice. {}",
                cure(guild)
            ))?,
            None => point_out_test_servers(&rest, app.id).await?,
        }

        print(format!("\nAdd the app to a server:\n{invite}"))?;
        print(format!("\nOr to your account, to roll anywhere:\n{}", user_install_link(app.id)))
    }
}

async fn remove_from(rest: &Rest, app: &Application, guild: GuildId) -> anyhow::Result<()> {
    let (none, invite) = (json!([]), invite_link(app.id));
    let remove = || rest.replace_commands(app.id, Some(guild), &none);
    patiently(SetupStage::Commands { invite: &invite }, remove).await?;
    print(format!("✓ The server {guild} has no commands of its own"))?;
    if patiently(SetupStage::Reading, || rest.commands(app.id, None)).await?.is_empty() {
        print("! None are registered everywhere either: run `tablekeep setup`")?;
    }
    Ok(())
}

/// A server's own commands stand beside those that are registered everywhere. The work is done by
/// now, so a failure to look is only mentioned.
async fn point_out_test_servers(rest: &Rest, app: ApplicationId) -> anyhow::Result<()> {
    let look = async {
        for Guild { id, name } in
            patiently(SetupStage::Reading, || rest.guilds(SERVERS_LOOKED_AT)).await?
        {
            if !patiently(SetupStage::Reading, || rest.commands(app, Some(id))).await?.is_empty() {
                print(format!("! The server {name:?} lists each command twice. {}", cure(id)))?;
            }
        }
        anyhow::Ok(())
    };
    look.await
        .or_else(|error| print(format!("! Could not look for commands left by --guild: {error}")))
}

fn cure(guild: GuildId) -> String {
    format!("To mend that:\n  tablekeep setup --remove-guild {guild}")
}

fn interactions_url(text: &str) -> anyhow::Result<Url> {
    let url = Url::parse(text.trim()).ok().filter(|url| url.scheme() == "https");
    let mut url = url.context("Discord needs an address that starts with https://")?;
    ensure!(url.query().is_none() && url.fragment().is_none(), "it may have no ? or # part");
    let is_whole = url.path().trim_end_matches('/').ends_with("/interactions");
    let mut path = url.path_segments_mut().map_err(|()| anyhow!("it names no host"))?;
    path.pop_if_empty().extend((!is_whole).then_some("interactions"));
    drop(path);
    Ok(url)
}

/// Discord refuses default install settings for a private bot. Our links carry their own.
fn install_types(is_public: bool) -> Value {
    if !is_public {
        return json!({ "integration_types_config": { "0": {}, "1": {} } });
    }
    let permissions = Permissions::OF_THE_APP.bits().to_string();
    let server = json!({ "scopes": ["applications.commands", "bot"], "permissions": permissions });
    let user = json!({ "scopes": ["applications.commands"], "permissions": "0" });
    json!({
        "install_params": server,
        "integration_types_config": {
            "0": { "oauth2_install_params": server },
            "1": { "oauth2_install_params": user },
        },
    })
}

fn invite_link(app: ApplicationId) -> String {
    let permissions = Permissions::OF_THE_APP.bits();
    format!("{AUTHORIZE}?client_id={app}&scope=bot+applications.commands&permissions={permissions}")
}

fn user_install_link(app: ApplicationId) -> String {
    format!("{AUTHORIZE}?client_id={app}&integration_type=1&scope=applications.commands")
}

const AUTHORIZE: &str = "https://discord.com/oauth2/authorize";

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_may_be_given_with_or_without_its_path() {
        for given in ["", "/", "/interactions", "/interactions/"] {
            let url = interactions_url(&format!("https://dice.example{given}")).unwrap();
            assert_eq!(url.as_str(), "https://dice.example/interactions");
        }
        let below = interactions_url("https://example.org/dice/").unwrap();
        assert_eq!(below.as_str(), "https://example.org/dice/interactions");
        assert!(
            ["dice.example", "http://dice.example"].iter().all(|it| interactions_url(it).is_err())
        );
    }
}
