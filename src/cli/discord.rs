//! Discord's API as the subcommands use it, with each refusal explained to the host.

use std::time::Duration;

use anyhow::{anyhow, ensure};
use jiff::Timestamp;
use reqwest::StatusCode;
use serde_json::Value;
use url::Url;

use crate::app;
use crate::cli::config::{self, Settings};
use crate::platform::clock::Clock;
use crate::platform::discord::id::GuildId;
use crate::platform::discord::rest::{Application, Rest, RestError, code};
use crate::service::deadlines::Deadlines;
use crate::service::dispatch::Catalogue;

const LONGEST_WAIT: Duration = Duration::from_secs(30);
const ATTEMPTS: usize = 3;

/// What was being asked of Discord.
#[derive(Clone, Copy)]
pub(super) enum SetupStage<'a> {
    Reading,
    InstallTypes,
    Address(&'a Url),
    Commands { invite: &'a str },
}

pub(super) fn client(settings: &Settings) -> anyhow::Result<Rest> {
    let (url, token) = (settings.discord_api_url()?, settings.discord_token()?);
    Ok(Rest::new(&url, &token, Deadlines::default().discord_within, Clock::system()))
}

/// The app that the token belongs to. The other settings must not name a different one.
pub(super) async fn application(rest: &Rest, settings: &Settings) -> anyhow::Result<Application> {
    let (id, key) = (settings.discord_application_id()?, settings.discord_public_key()?);
    let app = patiently(SetupStage::Reading, || rest.application()).await?;
    let actual_key = config::public_key(&app.verify_key)?;
    for (setting, agrees) in [
        ("DISCORD_APPLICATION_ID", id.is_none_or(|id| id == app.id)),
        ("DISCORD_PUBLIC_KEY", key.is_none_or(|key| key == actual_key)),
    ] {
        ensure!(agrees, "{setting} is not that of {}, whose token this is. Leave it out", app.name);
    }
    Ok(app)
}

/// Our commands. Those of a single server say nothing about DMs and installs.
pub(super) fn registration(offered: app::Offered, guild: Option<GuildId>) -> Value {
    let mut commands = Catalogue::new(app::features_with(offered)).registration();
    let each = commands.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut);
    for command in each.filter(|_| guild.is_some()) {
        command.retain(|key, _| key != "contexts" && key != "integration_types");
    }
    commands
}

/// Makes a request, sits out a short rate limit, and explains a failure.
pub(super) async fn patiently<T, Request: Future<Output = Result<T, RestError>>>(
    step: SetupStage<'_>,
    request: impl Fn() -> Request,
) -> anyhow::Result<T> {
    let mut result = request().await;
    for _ in 1..ATTEMPTS {
        let Err(RestError::NotYet { until } | RestError::RateLimited { until, .. }) = result else {
            break;
        };
        let wait = Timestamp::now().duration_until(until).try_into().unwrap_or_default();
        if wait > LONGEST_WAIT {
            break;
        }
        tokio::time::sleep(wait).await;
        result = request().await;
    }
    result.map_err(|error| anyhow!("{error}\n{}", advice(step, &error)))
}

fn advice(step: SetupStage, error: &RestError) -> String {
    let rejection = match error {
        RestError::NotYet { .. } | RestError::RateLimited { .. } => {
            return "Try again then.".into();
        }
        RestError::Unavailable(_) => {
            return "Check this machine's connection, and DISCORD_API_URL if it is set.".into();
        }
        RestError::Rejected(rejection) => rejection,
    };
    match (step, rejection.code) {
        _ if rejection.status == StatusCode::UNAUTHORIZED => format!(
            "DISCORD_TOKEN is wrong or was reset. Get a new one at {}: your app, Bot, Reset Token.",
            config::PORTAL
        ),
        (SetupStage::Address(url), code::INVALID_FORM_BODY) => format!(
            "Discord tests {url} before it accepts it. `tablekeep serve` must be running with the \
             same token, and be reachable there from the internet with a valid certificate."
        ),
        (SetupStage::Commands { invite }, code::MISSING_ACCESS | code::UNKNOWN_GUILD) => format!(
            "The app is not in that server. Check the id, add the app, and run this again:\n{invite}"
        ),
        (SetupStage::Commands { .. }, code::DAILY_COMMAND_LIMIT) => {
            "Discord lets an app create 200 commands a day. Try again tomorrow.".into()
        }
        (SetupStage::InstallTypes, _) => format!(
            "At {}, open your app's Installation page and switch on both User Install and Guild \
             Install. For a private bot, set Install Link to None. Then run this again.",
            config::PORTAL
        ),
        _ => "Tablekeep does not expect this. Please report it, with the line above.".into(),
    }
}
