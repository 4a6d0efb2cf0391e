//! What commands, options and choices are called in other languages than English.
//!
//! The message `name-COMMAND` names a command, and its attributes name the options (`.fate`) and
//! choices (`.fate-point`). `name-options` has those that many commands share, and
//! `name-choice-VALUE` names a choice wherever it is offered. Whatever has no
//! name there keeps its English one, which is also what every payload carries.

use serde_json::{Value, json};

use crate::platform::i18n::Language;

const SHARED: &str = "name-options";

/// The key of one of a command's messages: `name-gm-register`.
pub(super) fn key(prefix: &str, command: &str) -> String {
    format!("{prefix}-{}", command.to_lowercase().replace(' ', "-"))
}

/// Of a subcommand, only its own word.
pub(super) fn of_command(command: &str, language: Language) -> Option<String> {
    language.if_there_is(&key("name", command), None)
}

pub(super) fn of_option(command: &str, option: &str, language: Language) -> Option<String> {
    let own = language.if_there_is(&key("name", command), Some(option));
    own.or_else(|| language.if_there_is(SHARED, Some(option)))
}

/// Adds the German name to an entry of the registration.
pub(super) fn register(entry: &mut Value, name: impl Fn(Language) -> Option<String>) {
    if let Some(german) = name(Language::German) {
        entry["name_localizations"] = json!({ "de": german });
    }
}

pub(super) fn register_option(entry: &mut Value, command: &str, option: &str) {
    register(entry, |language| of_option(command, option, language));
    for choice in entry.get_mut("choices").and_then(Value::as_array_mut).into_iter().flatten() {
        let value = choice["value"].as_str().unwrap_or_default().to_owned();
        register(choice, |language| {
            let own = of_option(command, &format!("{option}-{value}"), language);
            own.or_else(|| language.if_there_is(&key("name-choice", &value), None))
        });
    }
}
