//! Reads a typed command as Discord's client does, by the registration JSON.
//!
//! A field takes spaces, so all that comes before the first name (`label:dex save`) lands in one
//! option: the first, if it is required or the only one. Every other option must be named.
//! Names are those of the user's locale or the default ones, and only the default ones are sent.

use anyhow::{Context, anyhow, bail, ensure};
use serde_json::{Value, json};

use super::world::{Actor, World, list};
use crate::platform::discord::id::{GuildId, UserId};
use crate::platform::i18n::{Language, t};

const LARGEST_INTEGER: i64 = (1 << 53) - 1;
const LONGEST_TEXT: u64 = 6_000;

/// The `data` of a command's interaction, before the people in it are resolved.
pub(super) struct Typed {
    pub name: String,
    pub options: Value,
    pub people: Vec<UserId>,
    /// Why the client would not send it, though it could be written as JSON.
    pub objection: Option<String>,
}

/// With `is_unfinished`, the last option is the focused one.
pub(super) fn read(
    world: &World,
    actor: &Actor,
    line: &str,
    is_unfinished: bool,
) -> anyhow::Result<Typed> {
    let (locale, language) = (actor.locale.as_str(), Language::from_locale(&actor.locale));
    let server = world.channels.get(&actor.channel).and_then(|channel| channel.server);
    let line = line.trim_start().strip_prefix('/').context("a command starts with /")?;
    let (name, mut rest) = first_word(line);
    let mut command = named(&world.commands, name, locale)
        .with_context(|| t!(language, "client-no-command", name = name))?;
    let (name, typed_name) = (name_of(command), name);
    let not_offered = world.why_not_offered(command, actor);
    let mut subcommand = None;
    if command["options"][0]["type"] == 1 {
        let (word, after) = first_word(rest);
        let known =
            Vec::from_iter(list(&command["options"]).iter().map(|it| shown(it, locale))).join(", ");
        command = named(&command["options"], word, locale).with_context(|| {
            t!(language, "client-needs-subcommand", name = typed_name, known = known)
        })?;
        (subcommand, rest) = (Some(name_of(command)), after);
    }
    let (mut options, mut people) = (Vec::new(), Vec::new());
    for (declared, text) in assign(list(&command["options"]), rest, locale, is_unfinished)? {
        let option = name_of(declared);
        let value = match declared["type"].as_u64() {
            Some(4) => text.parse::<i64>().map_err(|_| "integer").map(Value::from),
            Some(5) => switch(text).ok_or("boolean").map(Value::from),
            Some(6) => person(world, text).ok_or("user").map(|user| {
                people.push(user);
                json!(user)
            }),
            Some(8) => role(world, server, text).ok_or("role"),
            _ => Ok(chosen(declared, text, locale).unwrap_or_else(|| text.into())),
        };
        let value = value.map_err(|wanted| {
            anyhow!(t!(
                language,
                "client-wrong-type",
                name = shown(declared, locale),
                wanted = wanted
            ))
        })?;
        options.push(json!({ "name": option, "type": declared["type"], "value": value }));
    }
    let mut declared = list(&command["options"]).iter();
    let objection = not_offered.or_else(|| match options.last() {
        Some(last) if is_unfinished => declared
            .find(|it| it["name"] == last["name"] && it["autocomplete"] != true)
            .map(|it| format!("{} has no suggestions", name_of(it))),
        None if is_unfinished => Some("no option is being typed".into()),
        _ => declared.find_map(|it| objection(it, &options, locale)),
    });
    if let Some(last) = options.last_mut().filter(|_| is_unfinished) {
        last["focused"] = true.into();
    }
    if let Some(subcommand) = subcommand {
        options = vec![json!({ "name": subcommand, "type": 1, "options": options })];
    }
    Ok(Typed { name: name.into(), options: options.into(), people, objection })
}

/// Pairs declared options with their text.
fn assign<'a>(
    declared: &'a [Value],
    text: &'a str,
    locale: &str,
    is_unfinished: bool,
) -> anyhow::Result<Vec<(&'a Value, &'a str)>> {
    let language = Language::from_locale(locale);
    let (mut unnamed, mut assigned) = (text, Vec::new());
    for (colon, _) in text.rmatch_indices(':') {
        let word = text[..colon].rsplit(char::is_whitespace).next().unwrap_or_default();
        if let Some(option) = declared.iter().find(|option| is_called(option, word, locale)) {
            assigned.insert(0, (option, unnamed[colon + 1..].trim()));
            unnamed = &text[..colon - word.len()];
        }
    }
    let unnamed = unnamed.trim();
    let open = declared.first().filter(|first| first["required"] == true || declared.len() == 1);
    match open {
        Some(first) if !unnamed.is_empty() || (is_unfinished && assigned.is_empty()) => {
            assigned.insert(0, (first, unnamed));
        }
        _ if unnamed.is_empty() => {}
        _ if declared.is_empty() => bail!(t!(language, "client-no-option", text = unnamed)),
        _ => {
            let names = Vec::from_iter(declared.iter().map(|it| format!("{}:", shown(it, locale))));
            bail!(t!(language, "client-name-the-option", text = unnamed, known = names.join(" ")));
        }
    }
    for (index, (option, _)) in assigned.iter().enumerate() {
        let is_repeated = assigned[..index].iter().any(|(earlier, _)| earlier == option);
        ensure!(!is_repeated, t!(language, "client-given-twice", name = shown(option, locale)));
    }
    Ok(assigned)
}

/// What the client checks before it sends a command.
fn objection(declared: &Value, given: &[Value], locale: &str) -> Option<String> {
    let (name, language) = (shown(declared, locale), Language::from_locale(locale));
    let value = given.iter().find(|it| it["name"] == declared["name"]).map(|it| &it["value"]);
    let Some(value) = value.filter(|value| *value != "") else {
        let is_needed = declared["required"] == true || value.is_some();
        return is_needed.then(|| t!(language, "client-needs-value", name = name));
    };
    let choices = list(&declared["choices"]);
    if !choices.is_empty() && choices.iter().all(|choice| choice["value"] != *value) {
        let names = Vec::from_iter(choices.iter().map(|it| shown(it, locale)));
        return Some(t!(language, "client-no-choice", name = name, known = names.join(", ")));
    }
    let least = declared["min_value"].as_i64().unwrap_or(-LARGEST_INTEGER);
    let most = declared["max_value"].as_i64().unwrap_or(LARGEST_INTEGER);
    if value.as_i64().is_some_and(|number| !(least..=most).contains(&number)) {
        let (least, most) = (least.to_string(), most.to_string());
        return Some(t!(language, "client-out-of-range", name = name, least = least, most = most));
    }
    let longest = declared["max_length"].as_u64().unwrap_or(LONGEST_TEXT);
    let is_too_long = value.as_str().is_some_and(|text| text.chars().count() as u64 > longest);
    is_too_long.then(|| t!(language, "client-too-long", name = name, most = longest))
}

/// The value of the choice that is listed under this name.
fn chosen(declared: &Value, name: &str, locale: &str) -> Option<Value> {
    named(&declared["choices"], name, locale).map(|choice| choice["value"].clone())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn named<'a>(entries: &'a Value, name: &str, locale: &str) -> Option<&'a Value> {
    list(entries).iter().find(|entry| is_called(entry, name, locale))
}

fn is_called(entry: &Value, name: &str, locale: &str) -> bool {
    entry["name"] == name || entry["name_localizations"][locale] == name
}

fn name_of(entry: &Value) -> &str {
    entry["name"].as_str().unwrap_or_default()
}

fn shown<'a>(entry: &'a Value, locale: &str) -> &'a str {
    entry["name_localizations"][locale].as_str().unwrap_or(name_of(entry))
}

fn switch(text: &str) -> Option<bool> {
    text.to_lowercase().parse().ok()
}

fn person(world: &World, text: &str) -> Option<UserId> {
    let name = text.strip_prefix('@').unwrap_or(text).to_lowercase();
    let mut people = world.people.iter();
    people.find(|(id, it)| id.mention() == text || it.name.to_lowercase() == name).map(|it| *it.0)
}

fn role(world: &World, server: Option<GuildId>, text: &str) -> Option<Value> {
    match text.strip_prefix('@').unwrap_or(text) {
        "everyone" => server.map(|server| json!(server)),
        name => world.roles.iter().find(|(_, known)| *known == name).map(|(id, _)| json!(id)),
    }
}
