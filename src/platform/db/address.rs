//! Reads `DATABASE_URL`, with the options that libpq knows and the client library does not.

use std::collections::HashMap;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{anyhow, bail, ensure};
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode, SslNegotiation};
use url::form_urlencoded;

/// For a database that is ours alone.
const POOL_SIZE: usize = 16;
const READ_HERE: [&str; 6] =
    ["sslmode", "sslrootcert", "sslcert", "sslkey", "gssencmode", "client_encoding"];

/// Where a database is and how to log in. It has no `Debug`, since it holds a password.
#[derive(Clone)]
pub struct Address {
    pub(super) config: Config,
    pub(super) trust: Trust,
    /// The authorities to trust in place of the system's.
    pub(super) root_certificates: Option<PathBuf>,
    pub(super) identity: Option<Identity>,
    /// The most connections that one process opens.
    pub(super) pool_size: usize,
}

/// How much of the server's certificate is checked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    Anyone,
    Authority,
    AuthorityAndName,
}

/// The files with which we prove to the server who we are.
#[derive(Clone)]
pub(super) struct Identity {
    pub certificate: PathBuf,
    pub key: PathBuf,
}

impl Address {
    pub(super) fn plain(config: Config) -> Self {
        Self {
            config,
            trust: Trust::Anyone,
            root_certificates: None,
            identity: None,
            pool_size: POOL_SIZE,
        }
    }

    pub fn with_pool(self, pool_size: usize) -> Self {
        Self { pool_size, ..self }
    }

    /// Such as `dice at db.example.org:5432`, for a host who must know which database is meant.
    pub fn name_and_place(&self) -> String {
        let config = &self.config;
        let host = match config.get_hosts().first() {
            Some(Host::Tcp(name)) => name.clone(),
            Some(Host::Unix(folder)) => folder.display().to_string(),
            None => config.get_hostaddrs().first().map(ToString::to_string).unwrap_or_default(),
        };
        let port = config.get_ports().first().map(|port| format!(":{port}")).unwrap_or_default();
        format!("{} at {host}{port}", config.get_dbname().or(config.get_user()).unwrap_or_default())
    }

    /// The same database, with its tables in another schema.
    #[cfg(feature = "test-support")]
    pub fn in_schema(mut self, schema: &str) -> Self {
        self.config.options(format!("-c search_path={schema}"));
        self
    }
}

impl FromStr for Address {
    type Err = anyhow::Error;

    fn from_str(url: &str) -> anyhow::Result<Self> {
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            bail!("it must start with postgres://");
        }
        let (mut config, options) = split(url)?;
        // `client_encoding` needs nothing: we always ask for UTF-8, and the server converts.
        let option = |name| options.get(name).map(String::as_str);
        let has_no_hostaddr = config.get_hostaddrs().is_empty();
        ensure!(!(config.get_hosts().is_empty() && has_no_hostaddr), "it names no host");
        // The rest of the password would pass for the host's name, and be shown as that.
        let has_an_at = |host: &Host| matches!(host, Host::Tcp(name) if name.contains('@'));
        ensure!(
            !config.get_hosts().iter().any(has_an_at),
            "an @ in its user or password must be written %40"
        );
        ensure!(
            matches!(option("gssencmode"), None | Some("disable" | "prefer")),
            "its gssencmode must be disable or prefer, since Tablekeep has no GSSAPI"
        );
        let (ssl_mode, trust) = tls_mode(option("sslmode"), option("sslrootcert"))?;
        ensure!(
            config.get_ssl_negotiation() != SslNegotiation::Direct || ssl_mode == SslMode::Require,
            "its sslnegotiation=direct needs sslmode=require or stricter"
        );
        let identity = match (option("sslcert"), option("sslkey")) {
            (Some(file), Some(key)) => Some(Identity { certificate: file.into(), key: key.into() }),
            (None, None) => None,
            _ => bail!("it must have both sslcert and sslkey, or neither"),
        };
        // Postgres has no TLS on a Unix socket, and libpq ignores these options there.
        if has_no_hostaddr && config.get_hosts().iter().all(|host| matches!(host, Host::Unix(_))) {
            config.ssl_mode(SslMode::Disable);
            return Ok(Self::plain(config));
        }
        // Without these, a connection to a server that has vanished looks healthy for hours.
        config.keepalives_idle(Duration::from_secs(30)).tcp_user_timeout(Duration::from_secs(15));
        config.ssl_mode(ssl_mode);
        let root_certificates = option("sslrootcert").filter(|it| *it != "system").map(Into::into);
        Ok(Self { trust, root_certificates, identity, ..Self::plain(config) })
    }
}

/// What the client library makes of the URL, and the options that it would refuse.
fn split(url: &str) -> anyhow::Result<(Config, HashMap<String, String>)> {
    let (base, query) = url.split_once('?').unwrap_or((url, ""));
    let (mut options, mut passed_on) = (HashMap::new(), Vec::new());
    for pair in query.split('&') {
        // A plus is a space in a web form, but not here.
        match form_urlencoded::parse(pair.replace('+', "%2B").as_bytes()).into_owned().next() {
            Some((name, value)) if READ_HERE.contains(&name.as_str()) => {
                options.insert(name, value);
            }
            Some(_) => passed_on.push(pair),
            None => {}
        }
    }
    let config = Config::from_str(&format!("{base}?{}", passed_on.join("&")));
    Ok((config.map_err(|error| anyhow!(super::describe(&error)))?, options))
}

fn tls_mode(mode: Option<&str>, roots: Option<&str>) -> anyhow::Result<(SslMode, Trust)> {
    Ok(match (mode.unwrap_or("prefer"), roots) {
        ("disable", _) => (SslMode::Disable, Trust::Anyone),
        ("verify-full", _) | (_, Some("system")) => (SslMode::Require, Trust::AuthorityAndName),
        ("verify-ca", _) | ("require", Some(_)) => (SslMode::Require, Trust::Authority),
        ("require", None) => (SslMode::Require, Trust::Anyone),
        ("allow" | "prefer", _) => (SslMode::Prefer, Trust::Anyone),
        _ => bail!("its sslmode must be disable, prefer, require, verify-ca or verify-full"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sslmode_means_what_it_means_to_libpq() {
        for (query, mode, trust) in [
            ("", SslMode::Prefer, Trust::Anyone),
            ("?sslmode=disable", SslMode::Disable, Trust::Anyone),
            ("?sslmode=require&channel_binding=require", SslMode::Require, Trust::Anyone),
            ("?sslmode=require&sslrootcert=ca.pem", SslMode::Require, Trust::Authority),
            ("?sslmode=verify-ca", SslMode::Require, Trust::Authority),
            ("?sslmode=verify-full", SslMode::Require, Trust::AuthorityAndName),
            ("?sslrootcert=system", SslMode::Require, Trust::AuthorityAndName),
            ("?sslmode=true&sslrootcert=system", SslMode::Require, Trust::AuthorityAndName),
        ] {
            let address: Address = format!("postgres://u:p@db.example/t{query}").parse().unwrap();
            assert_eq!((address.config.get_ssl_mode(), address.trust), (mode, trust), "{query}");
        }
    }

    #[test]
    fn only_an_address_of_sockets_alone_drops_its_tls() {
        let mode = |url: &str| url.parse::<Address>().unwrap().config.get_ssl_mode();
        assert_eq!(mode("postgres://u@/t?host=/run&sslmode=verify-full"), SslMode::Disable);
        assert_eq!(mode("postgres://u@db/t?host=/run&sslmode=verify-full"), SslMode::Require);
        assert_eq!(mode("postgres://u@/t?hostaddr=127.0.0.1&sslmode=require"), SslMode::Require);
    }

    #[test]
    fn a_bad_address_is_explained_without_its_password() {
        for (url, cause) in [
            ("mysql://u:hunter2@db/t", "postgres://"),
            ("postgres://u:hunter2@db/t?sslmode=on", "sslmode"),
            ("postgres://u:p@hunter2@db/t", "%40"),
            ("postgres://u:hunter2@db:port/t", "port"),
            ("postgres://u:hunter2@db/t?colour=red", "colour"),
            ("postgres://u:hunter2@db/t?gssencmode=require", "gssencmode"),
            ("postgres://u:hunter2@db/t?sslnegotiation=direct", "needs sslmode=require"),
            ("postgres://u:hunter2@db/t?sslcert=me.pem", "sslkey"),
            ("postgres://u@db/t?sslpassword=hunter2", "sslpassword"),
            ("postgres://u:hunter2@db/t?sslcrl=revoked.pem", "sslcrl"),
        ] {
            let error = url.parse::<Address>().err().unwrap().to_string();
            assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
        }
    }
}
