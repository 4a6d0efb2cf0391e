//! Compares the commands that Discord has with this release's.

use anyhow::ensure;
use serde_json::Value;

use super::discord::{self, SetupStage, patiently};
use crate::platform::discord::id::{ApplicationId, GuildId};
use crate::platform::discord::rest::Rest;

/// Says that all is well, or fails with the names of the commands that differ.
pub(super) async fn check(
    rest: &Rest,
    app: ApplicationId,
    (offered, guild): (crate::app::Offered, Option<GuildId>),
) -> anyhow::Result<String> {
    let registered = patiently(SetupStage::Reading, || rest.commands(app, guild)).await?;
    ensure!(!registered.is_empty(), "none are registered yet. Run `tablekeep setup`");
    let wanted: Vec<Value> = serde_json::from_value(discord::registration(offered, guild))?;
    let stale = wanted.iter().filter(|ours| !registered.iter().any(|theirs| agrees(ours, theirs)));
    let extra = registered.iter().filter(|it| wanted.iter().all(|ours| ours["name"] != it["name"]));
    let names = Vec::from_iter(stale.chain(extra).filter_map(|command| command["name"].as_str()));
    ensure!(
        names.is_empty(),
        "out of date at Discord: {}. Run `tablekeep setup`",
        names.join(", ")
    );
    Ok(format!("all {} are registered", wanted.len()))
}

/// Discord adds ids and versions to what it was sent, and leaves out empty lists.
fn agrees(ours: &Value, theirs: &Value) -> bool {
    match (ours, theirs) {
        (Value::Object(ours), _) => ours.iter().all(|(key, value)| agrees(value, &theirs[key])),
        (Value::Array(ours), Value::Null) => ours.is_empty(),
        (Value::Array(ours), Value::Array(theirs)) => {
            ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| agrees(a, b))
        }
        _ => ours == theirs,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn what_discord_adds_or_omits_is_no_difference() {
        let ours = json!({ "name": "ping", "options": [] });
        assert!(agrees(&ours, &json!({ "id": "1", "name": "ping" })));
        assert!(!agrees(&ours, &json!({ "name": "ping", "options": [{ "name": "old" }] })));
    }
}
