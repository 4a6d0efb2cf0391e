//! Types every command that the help, the messages and the manual show, as a reader would.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tablekeep::unstable::standin::list;

use crate::support::{Chat, User};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const LANGUAGES: [(&str, &str); 2] = [("en", "en-US"), ("de", "de")];
/// The service's routes, and the command that the architecture page makes up.
const NOT_COMMANDS: [&str; 7] =
    ["interactions", "tick", "metrics", "health", "healthz", "readyz", "coin"];

#[tokio::test]
async fn every_command_in_the_help_can_be_typed_in_both_languages() {
    let chat = Chat::new().await;
    let registration = chat.discord.world().commands.clone();
    let topics = list(&named(list(&registration), "help").unwrap()["options"][0]["choices"]);
    for (_, locale) in LANGUAGES {
        let reader = chat.admin("Reader").speaking(locale);
        let mut pages = reader.run("/help").await.to_string();
        for topic in topics.iter().map(|it| it["value"].as_str().unwrap()) {
            pages +=
                &format!("\n{}", reader.read_on(reader.run(&format!("/help {topic}")).await).await);
        }
        assert_all_can_be_typed(&chat, &reader, &pages);
    }
}

#[tokio::test]
async fn every_command_in_any_message_can_be_typed_in_its_language() {
    let chat = Chat::new().await;
    for (folder, locale) in LANGUAGES {
        let messages = read_all(&format!("src/platform/i18n/{folder}"), "ftl");
        assert_all_can_be_typed(&chat, &chat.admin("Reader").speaking(locale), &messages);
    }
}

#[tokio::test]
async fn every_command_in_the_readme_and_the_docs_can_be_typed_in_both_languages() {
    let chat = Chat::new().await;
    let manual = read_all(".", "md") + &read_all("docs", "md");
    for (_, locale) in LANGUAGES {
        assert_all_can_be_typed(&chat, &chat.admin("Reader").speaking(locale), &manual);
    }
}

#[tokio::test]
async fn what_discords_client_would_stop_or_misread_is_found() {
    let chat = Chat::new().await;
    let reader = chat.admin("Reader");
    for (line, reason) in [
        ("/check dsa4 12/13/14 7", "put \"skill:\" before it"),
        ("/macro set sword 1d8+3", "put \"dice:\" before it"),
        ("/karma simple 6", "name the option"),
        ("/roll d20 visibility:hidden", "one of these"),
        ("/roll d20 visiblity:gm", "visiblity: is no option"),
        ("/roll d20 label:a label:b", "twice"),
        ("/new size:99", "from 5 to 20"),
        ("/fudge add pass player:someone", "a person"),
        ("/gm registr", "one of these"),
        ("/rol", "there is no /rol"),
    ] {
        let objection = objection(&chat, &reader, line).unwrap_or_default();
        assert!(objection.contains(reason), "{line}: {objection}");
    }
}

fn read_all(folder: &str, extension: &str) -> String {
    let files = fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|it| it.unwrap().path());
    let files = files.filter(|path| path.extension().is_some_and(|it| it == extension));
    files.map(|path| fs::read_to_string(path).unwrap() + "\n").collect()
}

#[track_caller]
fn assert_all_can_be_typed(chat: &Chat, reader: &User, markdown: &str) {
    let lines = commands_in(markdown);
    assert!(lines.len() > 15, "only {lines:?} were found");
    for name in lines.iter().flat_map(|line| line.split('@').skip(1)) {
        chat.member(name.split(' ').next().unwrap());
    }
    let objections = lines.iter().filter_map(|line| Some((line, objection(chat, reader, line)?)));
    assert_eq!(Vec::from_iter(objections), [], "in {}", reader.actor.locale);
}

/// Code spans and lines of code blocks that start like a command, apart from paths and templates.
fn commands_in(markdown: &str) -> Vec<String> {
    let code = markdown.split("```").enumerate().flat_map(|(index, part)| match index % 2 {
        0 => Vec::from_iter(part.split('`').skip(1).step_by(2)),
        _ => part.lines().collect(),
    });
    let is_command = |line: &String| {
        let name = line.split(' ').next().and_then(|word| word.strip_prefix('/'));
        let is_word = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
        name.is_some_and(|name| is_word(name) && !NOT_COMMANDS.contains(&name))
            && !line.contains("{ ")
    };
    code.map(|it| Vec::from_iter(it.split_whitespace()).join(" ")).filter(is_command).collect()
}

fn objection(chat: &Chat, reader: &User, line: &str) -> Option<String> {
    if is_synopsis(&chat.discord.world().commands, line) {
        return None;
    }
    let data = match chat.discord.command(&reader.actor, line) {
        Ok(typed) => typed.payload["data"].clone(),
        Err(objection) => return Some(objection.to_string()),
    };
    // A misspelt name is no error to the client: it becomes part of the text before it.
    let options = list(&data["options"]).iter().chain(list(&data["options"][0]["options"]));
    let words = options.filter_map(|it| it["value"].as_str()).flat_map(|it| it.split(' ').skip(1));
    let mut names = words.filter_map(|word| Some(word.split_once(':')?.0));
    let stray =
        names.find(|name| name.len() > 1 && name.chars().all(|it| it.is_lowercase() || it == '_'));
    stray.map(|name| format!("{name}: is no option"))
}

/// Whether it only names a command, and perhaps its options: `/roll dice [label]`.
fn is_synopsis(registration: &Value, line: &str) -> bool {
    let mut entries = list(registration);
    line[1..].split(' ').all(|word| {
        let entry = named(entries, word.trim_matches(['[', ']']));
        if let Some(command) = entry.filter(|it| it["type"] == 1) {
            entries = list(&command["options"]);
        }
        entry.is_some()
    })
}

fn named<'a>(entries: &'a [Value], name: &str) -> Option<&'a Value> {
    entries.iter().find(|it| it["name"] == name || it["name_localizations"]["de"] == name)
}
