//! Discord's documented rules, checked on raw JSON. The numbers are written out here on purpose:
//! a wrong constant in the builders must not pass for right.

mod commands;
mod markup;
mod messages;
mod modals;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

pub(super) use self::commands::commands;
pub(super) use self::messages::{Use, message};
use super::channel::Channel;
use super::kinds::EPHEMERAL;
use super::kinds::interaction::{AUTOCOMPLETE, COMMAND, COMPONENT, MODAL_SUBMIT};
use super::kinds::response::{
    DEFERRED_MESSAGE, DEFERRED_UPDATE, MESSAGE, MODAL, SUGGESTIONS, UPDATE,
};
use super::world::{File, list};

/// Judges the answer to an interaction of this type.
pub(super) fn response(
    interaction: u64,
    place: &Channel,
    response: &Value,
    files: &[File],
) -> Findings {
    let (mut found, data) = (Findings::default(), &response["data"]);
    match (interaction, response["type"].as_u64().unwrap_or_default()) {
        (COMMAND | COMPONENT | MODAL_SUBMIT, MESSAGE) => {
            found = message(Use::Reply, place, data, files)
        }
        // Without data, it only has clients draw the message afresh.
        (COMPONENT | MODAL_SUBMIT, UPDATE) if data.is_null() => {}
        (COMPONENT | MODAL_SUBMIT, UPDATE) => found = message(Use::Edit, place, data, files),
        (COMMAND | COMPONENT, MODAL) => found.modal(data),
        (COMMAND | COMPONENT | MODAL_SUBMIT, DEFERRED_MESSAGE)
        | (COMPONENT | MODAL_SUBMIT, DEFERRED_UPDATE) => {
            found.keys("deferral", data, &["flags"]);
            found.flags(data, EPHEMERAL);
        }
        (AUTOCOMPLETE, SUGGESTIONS) => {
            found.keys("suggestions", data, &["choices"]);
            found.choices(&data["choices"]);
        }
        (_, kind) => {
            found.refused.push(format!("response {kind} does not answer interaction {interaction}"))
        }
    }
    found.keys("response", response, &["type", "data"]);
    found
}

/// Judges a change to the app's own settings.
pub(super) fn application(changes: &Value) -> Findings {
    const KEYS: [&str; 4] = [
        "interactions_endpoint_url",
        "integration_types_config",
        "install_params",
        "custom_install_url",
    ];
    let (mut found, installs) = (Findings::default(), &changes["integration_types_config"]);
    found.keys("application", changes, &KEYS);
    found.keys("install types", installs, &["0", "1"]);
    found.keys("install link", &changes["install_params"], &["scopes", "permissions"]);
    for install in [&installs["0"], &installs["1"]] {
        found.keys("install type", install, &["oauth2_install_params"]);
        found.keys("install link", &install["oauth2_install_params"], &["scopes", "permissions"]);
    }
    found
}

pub(super) fn thread(body: &Value) -> Findings {
    let mut found = Findings::default();
    found.keys("thread", body, &["name", "auto_archive_duration"]);
    found.text("thread name", &body["name"], 1..=100);
    let minutes = body["auto_archive_duration"].as_u64();
    found.require(matches!(minutes, None | Some(60 | 1440 | 4320 | 10080)), "bad archive duration");
    found
}

#[derive(Debug, Default, PartialEq)]
pub(super) struct Findings {
    /// What makes a request fail.
    pub refused: Vec<String>,
    /// What Discord accepts, but its clients may not show as it was meant.
    pub garbled: Vec<String>,
}

impl Findings {
    pub(super) fn require(&mut self, holds: bool, breach: impl Into<String>) {
        if !holds {
            self.refused.push(breach.into());
        }
    }

    fn within(&mut self, what: &str, amount: usize, allowed: RangeInclusive<usize>) {
        self.require(allowed.contains(&amount), format!("{what}: {amount} is outside {allowed:?}"));
    }

    /// Returns the length. Text that is absent or blank is too short for all but a minimum of 0.
    fn text(&mut self, what: &str, value: &Value, allowed: RangeInclusive<usize>) -> usize {
        self.require(value.is_string() || value.is_null(), format!("{what} is no string"));
        let text = value.as_str().unwrap_or_default();
        self.require(!text.contains('⟦'), format!("{what} lacks a translation: {text}"));
        let length = if text.trim().is_empty() { 0 } else { text.encode_utf16().count() };
        self.within(&format!("length of {what}"), length, allowed);
        length
    }

    /// Discord ignores a misspelt key, so nothing else would show the mistake.
    fn keys(&mut self, what: &str, object: &Value, known: &[&str]) {
        for key in object.as_object().into_iter().flat_map(|object| object.keys()) {
            self.require(
                known.contains(&key.as_str()),
                format!("{what} has an unknown key: {key}"),
            );
        }
    }

    fn unique<'a>(&mut self, what: &str, values: impl IntoIterator<Item = &'a Value>) {
        let mut seen = HashSet::new();
        for value in values {
            self.require(seen.insert(value), format!("{what} is used twice: {value}"));
        }
    }

    fn flags(&mut self, object: &Value, allowed: u64) {
        let flags = object["flags"].as_u64().unwrap_or_default();
        self.require(flags & !allowed == 0, format!("flags {flags} are not allowed here"));
    }

    /// Checks the default name and the German one, and returns the length of the longer.
    fn names(&mut self, what: &str, entry: &Value, most: usize) -> usize {
        if !entry["name_localizations"].is_null() {
            self.keys(&format!("the locales of {what}"), &entry["name_localizations"], &["de"]);
        }
        names(entry).map(|name| self.text(what, name, 1..=most)).max().unwrap_or_default()
    }

    /// Returns the length of all names and values.
    fn choices(&mut self, choices: &Value) -> usize {
        self.within("choices", list(choices).len(), 0..=25);
        let lengths = list(choices).iter().map(|choice| {
            self.keys("choice", choice, &["name", "name_localizations", "value"]);
            self.names("choice name", choice, 100)
                + self.text("choice value", &choice["value"], 0..=100)
        });
        lengths.sum()
    }
}

/// The default name, and the German one if it differs.
fn names(entry: &Value) -> impl Iterator<Item = &Value> {
    let german = Some(&entry["name_localizations"]["de"]);
    [&entry["name"]].into_iter().chain(german.filter(|it| !it.is_null() && **it != entry["name"]))
}

#[cfg(test)]
mod tests;
