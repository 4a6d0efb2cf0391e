//! The rules for the registration of commands.

use serde_json::Value;

use super::{Findings, names};
use crate::playground::standin::kinds::command::{ON_MESSAGE, SLASH};
use crate::playground::standin::kinds::{context, install};
use crate::playground::standin::world::list;

pub(in crate::playground::standin) fn commands(registration: &Value) -> Findings {
    let mut found = Findings::default();
    for (kind, most) in [(SLASH, 100), (ON_MESSAGE, 15)] {
        let of_kind = Vec::from_iter(list(registration).iter().filter(|it| it["type"] == kind));
        found.within("commands of a type", of_kind.len(), 0..=most);
        found.unique("command name", of_kind.iter().copied().flat_map(names));
    }
    for command in list(registration) {
        found.command(command);
    }
    found
}

impl Findings {
    fn command(&mut self, command: &Value) {
        const KEYS: [&str; 6] = [
            "type",
            "name",
            "name_localizations",
            "contexts",
            "integration_types",
            "default_member_permissions",
        ];
        let name = command["name"].as_str().unwrap_or_default();
        let (contexts, installs) =
            (list(&command["contexts"]), list(&command["integration_types"]));
        let can_reach_other_dms = !contexts.contains(&context::OTHER_DM.into())
            || installs.contains(&install::USER.into());
        self.require(can_reach_other_dms, format!("{name}: context 2 needs a user install"));
        let bits = &command["default_member_permissions"];
        let is_bits = bits.as_str().is_some_and(|bits| bits.parse::<u128>().is_ok());
        self.require(bits.is_null() || is_bits, format!("{name}: permissions are no bit string"));
        if command["options"][0]["type"] == 1 && names(command).count() > 1 {
            self.garbled.push(format!("typing the German name of {name} finds no subcommand"));
        }
        if command["type"] == ON_MESSAGE {
            self.keys(name, command, &KEYS);
            self.names(name, command, 32);
        } else {
            self.require(command["type"] == SLASH, format!("{name} has an unknown type"));
            let length = self.described(name, command, &KEYS) + self.options(name, command, true);
            self.within(&format!("length of all of {name}"), length, 0..=8000);
        }
    }

    /// Checks the name and description, and returns their length.
    fn described(&mut self, path: &str, entry: &Value, other_keys: &[&str]) -> usize {
        let keys = [
            other_keys,
            &["name_localizations", "description", "description_localizations", "options"],
        ]
        .concat();
        self.keys(path, entry, &keys);
        let mut letters = names(entry).filter_map(Value::as_str).flat_map(str::chars);
        let is_allowed = |it: char| it.is_lowercase() || it.is_numeric() || "-_'".contains(it);
        self.require(letters.all(is_allowed), format!("{path} is no allowed name"));
        let translations = &entry["description_localizations"];
        self.keys(&format!("the locales of {path}"), translations, &["de"]);
        let what = format!("the description of {path}");
        let [english, german] =
            [&entry["description"], &translations["de"]].map(|it| self.text(&what, it, 1..=100));
        self.names(path, entry, 32) + english.max(german)
    }

    fn options(&mut self, path: &str, parent: &Value, may_nest: bool) -> usize {
        const KEYS: [&str; 7] =
            ["type", "name", "required", "choices", "autocomplete", "min_value", "max_value"];
        let options = list(&parent["options"]);
        self.within(&format!("options of {path}"), options.len(), 0..=25);
        self.unique(&format!("an option of {path}"), options.iter().flat_map(names));
        let subcommands = options.iter().filter(|option| option["type"] == 1).count();
        let is_unmixed = subcommands == 0 || (may_nest && subcommands == options.len());
        self.require(is_unmixed, format!("{path} has a subcommand where none may be"));
        let is_ordered = options.is_sorted_by_key(|option| option["required"] != true);
        self.require(is_ordered, format!("{path} has a required option after an optional one"));
        let lengths = options.iter().map(|option| {
            let path = format!("{path} {}", option["name"].as_str().unwrap_or_default());
            let has_both = option["autocomplete"] == true && !option["choices"].is_null();
            self.require(!has_both, format!("{path} has both choices and autocomplete"));
            let bounds = ["min_value", "max_value"].map(|key| option[key].as_i64().unwrap_or(0));
            let is_safe = bounds.iter().all(|bound| bound.unsigned_abs() < 1 << 53);
            self.require(is_safe, format!("{path} has a bound beyond 2^53"));
            self.described(&path, option, &KEYS)
                + self.choices(&option["choices"])
                + self.options(&path, option, false)
        });
        lengths.sum()
    }
}
