//! What Discord and `/help` are told about a command.

use serde_json::{Value, json};

use super::names;
use super::options::Declaration;
use crate::platform::discord::permissions::Permissions;
use crate::platform::i18n::Language;

/// Its description is the message `command-NAME`, such as `command-gm-register`.
#[derive(Clone, Default)]
pub struct Signature {
    /// The whole name. `gm register` is the subcommand `register` of `gm`.
    pub name: &'static str,
    pub(super) options: Vec<Declaration>,
    pub(super) is_on_messages: bool,
    pub(super) is_for_servers: bool,
    pub(super) is_also_for_dm: bool,
    pub(super) shown_to: Option<Permissions>,
}

impl Signature {
    /// As `/help` shows it: `/roll dice [label]`.
    pub fn usage(&self, language: Language) -> String {
        let named = |whole: &str, english: &str| {
            names::of_command(whole, language).unwrap_or_else(|| english.to_owned())
        };
        let mut usage = if self.is_on_messages { "" } else { "/" }.to_owned();
        usage += &named(self.family(), self.family());
        if let Some(subcommand) = self.name[self.family().len()..].strip_prefix(' ') {
            usage += &format!(" {}", named(self.name, subcommand));
        }
        for option in &self.options {
            let name = names::of_option(self.name, option.name, language);
            let name = name.as_deref().unwrap_or(option.name);
            usage += &if option.is_required { format!(" {name}") } else { format!(" [{name}]") };
        }
        usage
    }

    pub fn description(&self, language: Language) -> String {
        language.text(&key_of(self.name), None)
    }

    /// The name under which Discord lists it: `gm` for `gm register`.
    pub(super) fn family(&self) -> &'static str {
        self.name.split_once(' ').filter(|_| !self.is_on_messages).map_or(self.name, |it| it.0)
    }

    /// The registration of commands of one family, which is as open as its most open member.
    pub(super) fn registration(family: &[&Self]) -> Value {
        let mut entry = match family {
            [only] if only.is_on_messages => json!({ "type": 3, "name": only.name }),
            [only] if only.name == only.family() => only.with_options(only.name),
            _ => {
                let name = family.first().map_or("", |first| first.family());
                let members = family.iter().map(|it| it.with_options(it.name[name.len()..].trim()));
                let entry =
                    json!({ "type": 1, "name": name, "options": Value::from_iter(members) });
                described(entry, |language| language.text(&key_of(name), None))
            }
        };
        names::register(&mut entry, |language| {
            names::of_command(family.first()?.family(), language)
        });
        (entry["contexts"], entry["integration_types"]) =
            match family.iter().all(|member| member.is_for_servers) {
                true if family.iter().any(|member| member.is_also_for_dm) => {
                    (json!([0, 1]), json!([0]))
                }
                true => (json!([0]), json!([0])),
                false => (json!([0, 1, 2]), json!([0, 1])),
            };
        let shown_to: Option<Vec<_>> = family.iter().map(|member| member.shown_to).collect();
        if let Some(bits) =
            shown_to.and_then(|all| all.iter().map(|it| it.bits()).reduce(|a, b| a & b))
        {
            entry["default_member_permissions"] = bits.to_string().into();
        }
        entry
    }

    /// A slash command and a subcommand have the same form and the same type.
    fn with_options(&self, name: &str) -> Value {
        let key = key_of(self.name);
        let options = self.options.iter().map(|option| {
            let mut entry = option.registration();
            names::register_option(&mut entry, self.name, option.name);
            described(entry, |language| language.attribute(&key, option.name))
        });
        let mut entry = json!({ "type": 1, "name": name, "options": Value::from_iter(options) });
        names::register(&mut entry, |language| names::of_command(self.name, language));
        described(entry, |language| self.description(language))
    }
}

fn key_of(name: &str) -> String {
    names::key("command", name)
}

fn described(mut entry: Value, description: impl Fn(Language) -> String) -> Value {
    entry["description"] = description(Language::English).into();
    entry["description_localizations"] = json!({ "de": description(Language::German) });
    entry
}
