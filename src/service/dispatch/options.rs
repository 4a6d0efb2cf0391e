//! The options of a command. One constant both declares an option and reads it:
//!
//! ```ignore
//! const LABEL: Opt<String> = Opt::text("label");
//! Command::slash("roll", run).option(LABEL);
//! let label: Option<String> = context.option(LABEL);
//! ```

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde_json::{Value, json};
use strum::VariantArray;

use super::person::Person;
use super::reply::{Failure, refusal};
use crate::platform::db::storable;
use crate::platform::discord::id::RoleId;
use crate::platform::discord::interaction::{Attachment, GivenOption, Resolved};
use crate::platform::i18n::{Language, t};

/// An option that may be left out. Its description is the attribute of its name in the command's
/// message.
pub struct Opt<T> {
    name: &'static str,
    kind: Kind,
    read: fn(&Value, &Resolved) -> Option<T>,
}

/// An option that must be given.
pub struct Required<T>(Opt<T>);

/// An option of any type, as a command keeps it.
#[derive(Clone)]
pub struct Declaration {
    pub(super) name: &'static str,
    pub(super) is_required: bool,
    kind: Kind,
    /// The only texts that it takes, if there are any.
    choices: Vec<String>,
}

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Suggested,
    Choice(fn() -> Vec<String>),
    Integer { least: i64, most: i64 },
    Switch,
    User,
    Role,
    File { largest: usize },
}

impl Opt<String> {
    pub const fn text(name: &'static str) -> Self {
        Self { name, kind: Kind::Text, read: |value, _| value.as_str().map(storable) }
    }

    /// Text with autocomplete. What arrives need not be among the suggestions.
    pub const fn suggested(name: &'static str) -> Self {
        Self { kind: Kind::Suggested, ..Self::text(name) }
    }
}

impl<T: VariantArray + Display + FromStr> Opt<T> {
    /// One of an enum's variants, by the words that strum derives for them.
    pub const fn choice(name: &'static str) -> Self {
        Self::one_of(name, || T::VARIANTS.iter().map(T::to_string).collect())
    }
}

impl<T: FromStr> Opt<T> {
    pub const fn one_of(name: &'static str, words: fn() -> Vec<String>) -> Self {
        Self { name, kind: Kind::Choice(words), read: |value, _| value.as_str()?.parse().ok() }
    }
}

impl<T: TryFrom<i64>> Opt<T> {
    /// `T` must hold every number of the range.
    pub const fn integer(name: &'static str, range: RangeInclusive<i64>) -> Self {
        let kind = Kind::Integer { least: *range.start(), most: *range.end() };
        Self { name, kind, read: |value, _| value.as_i64()?.try_into().ok() }
    }
}

impl Opt<bool> {
    pub const fn switch(name: &'static str) -> Self {
        Self { name, kind: Kind::Switch, read: |value, _| value.as_bool() }
    }
}

impl Opt<Person> {
    pub const fn user(name: &'static str) -> Self {
        Self { name, kind: Kind::User, read: read_person }
    }
}

impl Opt<RoleId> {
    pub const fn role(name: &'static str) -> Self {
        Self { name, kind: Kind::Role, read: |value, _| value.as_str()?.parse().ok() }
    }
}

impl Opt<Attachment> {
    /// A command has at most one, and replies in private. `Request::uploaded` gives its bytes.
    pub const fn file(name: &'static str, largest: usize) -> Self {
        let read =
            |id: &Value, resolved: &Resolved| resolved.attachments.get(id.as_str()?).cloned();
        Self { name, kind: Kind::File { largest }, read }
    }
}

impl<T> Opt<T> {
    pub const fn required(self) -> Required<T> {
        Required(self)
    }
}

impl<T> From<Opt<T>> for Declaration {
    fn from(Opt { name, kind, .. }: Opt<T>) -> Self {
        let choices = if let Kind::Choice(words) = kind { words() } else { Vec::new() };
        Self { name, is_required: false, kind, choices }
    }
}

impl<T> From<Required<T>> for Declaration {
    fn from(Required(option): Required<T>) -> Self {
        Self { is_required: true, ..option.into() }
    }
}

impl Declaration {
    /// A text or a choice that takes only these values in one command.
    pub fn among(option: impl Into<Self>, values: impl IntoIterator<Item: Display>) -> Self {
        Self { choices: values.into_iter().map(|it| it.to_string()).collect(), ..option.into() }
    }

    /// Everything but the description.
    pub(super) fn registration(&self) -> Value {
        let mut option = match self.kind {
            Kind::Text | Kind::Choice(_) => json!({ "type": 3 }),
            Kind::Suggested => json!({ "type": 3, "autocomplete": true }),
            Kind::Integer { least, most } => {
                json!({ "type": 4, "min_value": least, "max_value": most })
            }
            Kind::Switch => json!({ "type": 5 }),
            Kind::User => json!({ "type": 6 }),
            Kind::Role => json!({ "type": 8 }),
            Kind::File { .. } => json!({ "type": 11 }),
        };
        option["name"] = self.name.into();
        if self.is_required {
            option["required"] = true.into();
        }
        if !self.choices.is_empty() {
            let choices = self.choices.iter().map(|word| json!({ "name": word, "value": word }));
            option["choices"] = choices.collect();
        }
        option
    }

    /// Discord's client checks all this too, but against a registration that may be out of date.
    pub(super) fn check(&self, given: &Options, language: Language) -> Result<(), Failure> {
        let option = self.name;
        let Some(value) = given.value(option) else {
            return if self.is_required { Err(missing(option, language)) } else { Ok(()) };
        };
        let is_id = || value.as_str().is_some_and(|id| id.parse::<u64>().is_ok());
        let reason = match self.kind {
            _ if self.choices.iter().any(|word| value == word) => return Ok(()),
            _ if !self.choices.is_empty() => {
                let choices = self.choices.join(", ");
                t!(language, "dispatch-not-a-choice", option = option, choices = choices)
            }
            Kind::Text | Kind::Suggested if value.is_string() => return Ok(()),
            Kind::Switch if value.is_boolean() => return Ok(()),
            Kind::User | Kind::Role | Kind::File { .. } if is_id() => return Ok(()),
            Kind::Integer { least, most } => {
                if value.as_i64().is_some_and(|number| (least..=most).contains(&number)) {
                    return Ok(());
                }
                let (least, most) = (least.to_string(), most.to_string());
                t!(language, "dispatch-out-of-range", option = option, least = least, most = most)
            }
            _ => t!(language, "dispatch-unreadable-option", option = option),
        };
        Err(refusal(reason))
    }
}

/// The options that came with an interaction.
pub(super) struct Options {
    given: Vec<GivenOption>,
    resolved: Resolved,
}

impl Options {
    /// Also returns the command's whole name, since a subcommand arrives as an option.
    pub(super) fn read(
        mut name: String,
        mut given: Vec<GivenOption>,
        resolved: Resolved,
    ) -> (String, Self) {
        if let Some(subcommand) = given.pop_if(|option| option.value.is_null()) {
            name = format!("{name} {}", subcommand.name);
            given = subcommand
                .options
                .and_then(|it| serde_json::from_str(it.get()).ok())
                .unwrap_or_default();
        }
        (name, Self { given, resolved })
    }

    pub(super) fn get<T>(&self, option: &Opt<T>) -> Option<T> {
        (option.read)(self.value(option.name)?, &self.resolved)
    }

    pub(super) fn require<T>(
        &self,
        Required(option): &Required<T>,
        language: Language,
    ) -> Result<T, Failure> {
        self.get(option).ok_or_else(|| missing(option.name, language))
    }

    /// The file that was given for this option, and the most bytes that it may have.
    pub(super) fn file(&self, option: &Declaration) -> Option<(Attachment, usize)> {
        let Kind::File { largest } = option.kind else { return None };
        Some((self.get(&Opt::file(option.name, largest))?, largest))
    }

    /// The option that asks for suggestions, and what has been typed into it so far.
    pub(super) fn focused(&self) -> Option<(&str, String)> {
        let option = self.given.iter().find(|option| option.focused)?;
        Some((&option.name, option.value.as_str().map(storable).unwrap_or_default()))
    }

    fn value(&self, name: &str) -> Option<&Value> {
        self.given.iter().find(|option| option.name == name).map(|option| &option.value)
    }
}

fn missing(option: &str, language: Language) -> Failure {
    refusal(t!(language, "dispatch-missing-option", option = option))
}

fn read_person(value: &Value, resolved: &Resolved) -> Option<Person> {
    let id = value.as_str()?.parse().ok()?;
    let known = resolved.users.get(&id).and_then(|it| Person::of(it, resolved.members.get(&id)));
    Some(known.unwrap_or_else(|| Person {
        id,
        name: id.to_string(),
        is_bot: false,
        roles: Vec::new(),
    }))
}
