//! Settings, and the only reader of the environment.
//!
//! A flag wins over the environment, and the environment over `.env`. An empty value is no value.

mod env_file;
mod flags;
mod values;

use std::collections::{BTreeSet, HashMap};
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, anyhow};
use ed25519_dalek::VerifyingKey;

pub use self::flags::Flags;
pub use self::values::{LogFormat, public_key};
use crate::app::Offered;
use crate::platform::db::{Address, embedded};
use crate::platform::discord::id::ApplicationId;
use crate::platform::discord::response::ReplyVia;
use crate::platform::i18n::Language;

pub const PORTAL: &str = "https://discord.com/developers/applications";
/// An old and a new replica, a backup and `doctor` together fit a plan with 15 connections.
const HOSTED_POOL: usize = 6;

/// Each setting is checked when it is asked for, so a subcommand fails only on one that it uses.
pub struct Settings(HashMap<String, Given>);

struct Given {
    value: String,
    /// Where it was set, in words.
    origin: String,
}

impl Settings {
    pub fn load(flags: &Flags) -> anyhow::Result<Self> {
        let path = flags.env_file.as_deref().unwrap_or(Path::new(".env"));
        let file = match std::fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound && flags.env_file.is_none() => {
                Vec::new()
            }
            read => read.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let lines = env_file::parse(&file).map_err(|it| anyhow!("{}, {it}", path.display()))?;
        let in_file = lines.into_iter().map(|line| {
            (line.name, line.value, format!("{}, line {}", path.display(), line.number))
        });
        let in_environment = std::env::vars_os().map(|(name, value)| {
            let [name, value] = [name, value].map(|it| it.to_string_lossy().into_owned());
            (name, value, "the environment".into())
        });
        let in_flags = flags.given().map(|(name, value)| (name.into(), value, "a flag".into()));
        let all =
            in_file.chain(in_environment).chain(in_flags).filter_map(|(name, value, origin)| {
                let value = value.trim().to_owned();
                (!value.is_empty()).then_some((name, Given { value, origin }))
            });
        Ok(Self(all.collect()))
    }

    pub fn discord_token(&self) -> anyhow::Result<String> {
        let source = format!("Get it at {PORTAL}: your app, Bot, Reset Token");
        self.read("DISCORD_TOKEN", values::token, &source)?.with_context(|| {
            format!("DISCORD_TOKEN is not set. {source}. Then put DISCORD_TOKEN=… into .env")
        })
    }

    pub fn discord_public_key(&self) -> anyhow::Result<Option<VerifyingKey>> {
        let source = format!("Copy it from {PORTAL}: your app, General Information, Public Key");
        self.read("DISCORD_PUBLIC_KEY", values::public_key, &source)
    }

    pub fn discord_application_id(&self) -> anyhow::Result<Option<ApplicationId>> {
        let source =
            format!("Copy it from {PORTAL}: your app, General Information, Application ID");
        self.read("DISCORD_APPLICATION_ID", values::application_id, &source)
    }

    pub fn discord_api_url(&self) -> anyhow::Result<String> {
        let url =
            self.read("DISCORD_API_URL", values::web_address, "Leave it out to use Discord's")?;
        Ok(url.unwrap_or_else(|| "https://discord.com/api/v10".into()))
    }

    pub fn discord_commands(&self) -> anyhow::Result<Offered> {
        let read = |text: &str| text.parse().ok().context("it must be all, tabletop or battle");
        Ok(self.read("DISCORD_COMMANDS", read, "The default is all")?.unwrap_or_default())
    }

    pub fn database_url(&self) -> anyhow::Result<Option<Address>> {
        let advice = "It reads postgres://user:password@host:5432/name, with %-escapes for special \
                      characters in the password. Leave it out to use the embedded Postgres";
        let address: Option<Address> = self.read("DATABASE_URL", str::parse, advice)?;
        Ok(address.map(|address| address.with_pool(HOSTED_POOL)))
    }

    pub fn database_pool(&self) -> anyhow::Result<Option<usize>> {
        let advice = "All processes together must stay within the database's connections";
        self.read("DATABASE_POOL", values::pool_size, advice)
    }

    pub fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let given = self.read("DATA_DIR", values::folder, "Give the folder's whole path")?;
        given.or_else(embedded::default_home).context("there is no home folder; set DATA_DIR")
    }

    /// Which database is meant and why, since a stray or missing setting leads to another.
    pub fn database_in_words(&self) -> anyhow::Result<String> {
        let (which, name) = match self.database_url()? {
            Some(address) => (format!("the database {}", address.name_and_place()), "DATABASE_URL"),
            None => {
                (format!("the embedded database in {}", self.data_dir()?.display()), "DATA_DIR")
            }
        };
        Ok(match self.0.get(name) {
            Some(given) => format!("{which} ({name} from {})", given.origin),
            None => format!("{which} (the default)"),
        })
    }

    pub fn host(&self) -> anyhow::Result<IpAddr> {
        let advice = "Use 127.0.0.1 behind a proxy on this machine, and 0.0.0.0 in a container";
        Ok(self.read("HOST", values::host, advice)?.unwrap_or(Ipv4Addr::LOCALHOST.into()))
    }

    pub fn port(&self) -> anyhow::Result<u16> {
        Ok(self.read("PORT", values::port, "The default is 8080")?.unwrap_or(8080))
    }

    pub fn tick_secret(&self) -> anyhow::Result<Option<String>> {
        self.read("TICK_SECRET", values::secret, "Make one with `openssl rand -hex 32`")
    }

    /// `None` leaves the ticks to a cron.
    pub fn tick_every(&self) -> anyhow::Result<Option<Duration>> {
        let every = self.read("TICK_EVERY", values::period, "Write 30s, 5m or off")?;
        Ok(every.unwrap_or(Some(Duration::from_secs(30))))
    }

    pub fn reply_via(&self) -> anyhow::Result<ReplyVia> {
        Ok(self.read("REPLY_VIA", values::reply_via, "The default is inline")?.unwrap_or_default())
    }

    pub fn log_filter(&self) -> anyhow::Result<tracing_subscriber::EnvFilter> {
        let filter = self.read("RUST_LOG", values::log_filter, "Write warn, info or debug")?;
        Ok(filter.unwrap_or_else(|| "info".into()))
    }

    pub fn log_format(&self) -> anyhow::Result<LogFormat> {
        let format = self.read("LOG_FORMAT", values::log_format, "The default is text")?;
        Ok(format.unwrap_or(LogFormat::Text))
    }

    /// What is wrong with any of the settings that `serve` reads.
    pub fn mistakes(&self) -> Vec<anyhow::Error> {
        let checks = [
            self.discord_token().err(),
            self.discord_public_key().err(),
            self.discord_application_id().err(),
            self.discord_api_url().err(),
            self.database_in_words().err(),
            self.database_pool().err(),
            self.host().err(),
            self.port().err(),
            self.tick_secret().err(),
            self.tick_every().err(),
            self.reply_via().err(),
            self.log_filter().err(),
            self.log_format().err(),
        ];
        checks.into_iter().flatten().collect()
    }

    /// Names that are nearly a setting's. They are no error, since they may be another program's.
    pub fn misspellings(&self) -> BTreeSet<String> {
        let warnings = self.0.iter().filter_map(|(name, Given { origin, .. })| {
            let meant = flags::meant_by(name)?;
            Some(format!("{name} (from {origin}) is no setting. Did you mean {meant}?"))
        });
        warnings.collect()
    }

    /// The error never quotes the value, which may be a secret in the wrong place.
    fn read<T>(
        &self,
        name: &str,
        parse: fn(&str) -> anyhow::Result<T>,
        advice: &str,
    ) -> anyhow::Result<Option<T>> {
        let Some(Given { value, origin }) = self.0.get(name) else { return Ok(None) };
        parse(value).map(Some).map_err(|why| anyhow!("{name} (from {origin}): {why:#}. {advice}."))
    }
}

/// The folders in which the shell looks for programs.
pub fn program_folders() -> Vec<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect()
}

/// The language of the terminal's locale.
pub fn terminal_language() -> Language {
    let locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
    Language::from_locale(&locales.into_iter().find(|it| !it.is_empty()).unwrap_or_default())
}
