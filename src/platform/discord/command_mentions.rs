//! Makes the commands that a text names clickable.
//!
//! Texts write a command as a code span, such as `` `/gm register` ``, which reads well by itself. On
//! the way out, a span that is exactly a registered command becomes a mention, which a tap puts into
//! the reader's command box. A mention cannot carry values, so examples stay as they are. In a
//! synopsis such as `` `/roll dice [label]` ``, the options follow the mention.
//!
//! A mention shows the default name to every reader. So a span with a German name stays as it is:
//! that is the name which a German reader's picker has.

use std::collections::HashMap;

use serde_json::Value;

use super::markdown::fits;

/// Each command that can be run, such as `/gm register`, by its default name.
#[derive(Debug, Default)]
pub struct CommandMentions(HashMap<String, Command>);

#[derive(Debug)]
struct Command {
    mention: String,
    /// In every language.
    option_names: Vec<String>,
}

impl CommandMentions {
    /// From Discord's list of the registered commands.
    pub fn of(registered: &[Value]) -> Self {
        let mut commands = HashMap::new();
        for command in registered.iter().filter(|command| command["type"] == 1) {
            let (Some(name), Some(id)) = (command["name"].as_str(), command["id"].as_str()) else {
                continue;
            };
            let subcommands = options(command).filter(|it| it["type"] == 1);
            let mut runnable = Vec::from_iter(
                subcommands
                    .filter_map(|it| Some((format!("/{name} {}", it["name"].as_str()?), it))),
            );
            if runnable.is_empty() {
                runnable.push((format!("/{name}"), command));
            }
            for (line, entry) in runnable {
                let option_names = options(entry).flat_map(names).collect();
                let mention = format!("<{line}:{id}>");
                commands.insert(line, Command { mention, option_names });
            }
        }
        Self(commands)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Mentions are longer than the spans, so a text that would then exceed `limit` stays as it is.
    pub(super) fn insert_into(&self, text: &mut String, limit: usize) {
        if !text.contains("`/") || text.contains("```") {
            return;
        }
        let (mut linked, mut copied) = (String::new(), 0);
        let mut characters = text.char_indices();
        while let Some((start, character)) = characters.next() {
            if character == '\\' {
                characters.next();
            } else if character == '`'
                && let Some((end, _)) = characters.find(|(_, it)| *it == '`')
                && let Some(mention) = self.in_place_of(&text[start + 1..end])
            {
                linked.extend([&text[copied..start], &mention]);
                copied = end + 1;
            }
        }
        linked.push_str(&text[copied..]);
        if fits(&linked, limit) {
            *text = linked;
        }
    }

    fn in_place_of(&self, span: &str) -> Option<String> {
        let mut ends = span.match_indices(' ').map(|(at, _)| at).take(2).chain([span.len()]);
        let (line, Command { mention, option_names }) =
            ends.find_map(|end| self.0.get_key_value(&span[..end]))?;
        let Some(options) = span[line.len()..].strip_prefix(' ') else {
            return Some(mention.clone());
        };
        let is_option =
            |word: &str| option_names.iter().any(|it| it == word.trim_matches(['[', ']']));
        options.split(' ').all(is_option).then(|| format!("{mention}\u{a0}`{options}`"))
    }
}

fn options(entry: &Value) -> impl Iterator<Item = &Value> {
    entry["options"].as_array().into_iter().flatten()
}

fn names(entry: &Value) -> impl Iterator<Item = String> {
    let localized = entry["name_localizations"].as_object().into_iter().flat_map(|it| it.values());
    localized.chain([&entry["name"]]).filter_map(Value::as_str).map(String::from)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn linked(text: &str, limit: usize) -> String {
        let registered = [
            json!({ "id": "1", "type": 1, "name": "r", "options": [{ "type": 3, "name": "dice" }] }),
            json!({ "id": "2", "type": 1, "name": "gm", "options": [{ "type": 1, "name": "log", "name_localizations": { "de": "protokoll" } }] }),
        ];
        let mut text = text.to_owned();
        CommandMentions::of(&registered).insert_into(&mut text, limit);
        text
    }

    #[test]
    fn a_span_that_is_a_whole_command_becomes_a_mention() {
        assert_eq!(linked("Ü `/r`, `/gm log`.", 100), "Ü </r:1>, </gm log:2>.");
        assert_eq!(linked("`/r [dice]`", 100), "</r:1>\u{a0}`[dice]`");
    }

    #[test]
    fn anything_else_stays_as_it_is() {
        for text in ["`/r d6`  `/gm` `/r dice:d6`", r"\`/r\`", "`a`/r`b`", "```\n`/r`\n```", "`/r"]
        {
            assert_eq!(linked(text, 100), text);
        }
        assert_eq!(linked("`/gm protokoll`", 100), "`/gm protokoll`");
        assert_eq!(linked("`/r`", 5), "`/r`");
    }
}
