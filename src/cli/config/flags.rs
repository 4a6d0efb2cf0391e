//! The flag for each setting.

use std::path::PathBuf;

macro_rules! flags {
    ($($(#[$about:meta])* $field:ident: $name:literal,)+) => {
        #[derive(Default, clap::Args)]
        #[command(next_help_heading = "Settings (also read from the environment and .env)")]
        pub struct Flags {
            /// The file to read in place of ./.env
            #[arg(long, value_name = "FILE")]
            pub(super) env_file: Option<PathBuf>,
            $($(#[$about])* #[arg(long, value_name = $name)] $field: Option<String>,)+
        }

        /// The name of every setting.
        pub(super) const NAMES: &[&str] = &[$($name),+];

        impl Flags {
            pub(super) fn given(&self) -> impl Iterator<Item = (&'static str, String)> {
                let all = [$(($name, self.$field.clone())),+];
                all.into_iter().filter_map(|(name, value)| Some((name, value?)))
            }
        }
    };
}

/// The setting that another name is probably a slip for. A short one gets less leeway, or `HOME`
/// would be taken for `HOST`.
pub(super) fn meant_by(name: &str) -> Option<&'static str> {
    let is_near = |setting: &&str| {
        strsim::osa_distance(&name.to_uppercase(), setting) <= (setting.len() / 4).min(2)
    };
    // Many programs read that one, and its value would make a poor DATABASE_POOL.
    let is_meant = NAMES.contains(&name) || name == "DATABASE_PORT";
    NAMES.iter().copied().find(is_near).filter(|_| !is_meant)
}

flags! {
    /// The bot's token. Prefer .env: other users of this machine can read flags
    discord_token: "DISCORD_TOKEN",
    /// The app's public key [default: fetched with the token]
    discord_public_key: "DISCORD_PUBLIC_KEY",
    /// The app's id [default: fetched with the token]
    discord_application_id: "DISCORD_APPLICATION_ID",
    /// A proxy or stand-in for Discord's API
    discord_api_url: "DISCORD_API_URL",
    /// Which commands to offer: all, tabletop or battle [default: all]
    discord_commands: "DISCORD_COMMANDS",
    /// The Postgres to use [default: an embedded one]
    database_url: "DATABASE_URL",
    /// The most connections to open to it [default: 6, or 16 to the embedded one]
    database_pool: "DATABASE_POOL",
    /// The home of the embedded Postgres [default: the platform's data folder]
    data_dir: "DATA_DIR",
    /// The address to listen on [default: 127.0.0.1]
    host: "HOST",
    /// The port to listen on [default: 8080]
    port: "PORT",
    /// The bearer secret that enables /tick and /metrics
    tick_secret: "TICK_SECRET",
    /// How often the built-in timer ticks, or off [default: 30s]
    tick_every: "TICK_EVERY",
    /// inline, or callback to see in the log why Discord rejects a reply [default: inline]
    reply_via: "REPLY_VIA",
    /// What is logged: warn, info or debug [default: info]
    rust_log: "RUST_LOG",
    /// text or json [default: text]
    log_format: "LOG_FORMAT",
}
