//! The rules for a message.

use serde_json::Value;
use unicode_segmentation::UnicodeSegmentation;

use super::Findings;
use super::markup::is_emoji;
use crate::playground::standin::channel::Channel;
use crate::playground::standin::kinds::EPHEMERAL;
use crate::playground::standin::world::{File, list};

const SUPPRESS_EMBEDS: u64 = 1 << 2;
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Reply,
    Edit,
    Post,
}

pub(in crate::playground::standin) fn message(
    used_as: Use,
    place: &Channel,
    body: &Value,
    files: &[File],
) -> Findings {
    const KEYS: [&str; 6] =
        ["content", "embeds", "components", "attachments", "allowed_mentions", "flags"];
    let mut found = Findings::default();
    let for_posts: &[_] = if used_as == Use::Post { &["nonce", "enforce_nonce"] } else { &[] };
    found.keys("message", body, &[&KEYS, for_posts].concat());
    let allowed_flags = match used_as {
        Use::Reply => SUPPRESS_EMBEDS | EPHEMERAL | SUPPRESS_NOTIFICATIONS,
        Use::Post => SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS,
        Use::Edit => SUPPRESS_EMBEDS,
    };
    found.flags(body, allowed_flags);
    found.text("nonce", &body["nonce"], 0..=25);
    let content = found.text("content", &body["content"], 0..=2000);
    found.markup("content", &body["content"]);
    let embeds = list(&body["embeds"]);
    found.require(content + embeds.len() + files.len() > 0, "the message is empty");
    found.within("embeds", embeds.len(), 0..=10);
    let in_embeds = embeds.iter().map(|embed| found.embed(embed, files)).sum();
    found.within("length of all embeds", in_embeds, 0..=6000);

    found.rows(list(&body["components"]));
    found.attachments(list(&body["attachments"]), files);
    found.mentions(&body["allowed_mentions"]);
    found.unresolved_mentions(place, body);
    found.untappable_commands(body);
    found
}

impl Findings {
    /// Returns the length that counts towards the total.
    fn embed(&mut self, embed: &Value, files: &[File]) -> usize {
        self.keys("embed", embed, &["title", "description", "color", "fields", "footer", "image"]);
        self.within("colour", embed["color"].as_u64().unwrap_or_default() as usize, 0..=0xff_ff_ff);
        self.within("fields", list(&embed["fields"]).len(), 0..=25);
        let mut length = self.text("title", &embed["title"], 0..=256)
            + self.text("description", &embed["description"], 0..=4096)
            + self.text("footer", &embed["footer"]["text"], 0..=2048);
        self.markup("description", &embed["description"]);
        for field in list(&embed["fields"]) {
            self.markup("field value", &field["value"]);
            self.keys("field", field, &["name", "value", "inline"]);
            length += self.text("field name", &field["name"], 1..=256)
                + self.text("field value", &field["value"], 1..=1024);
        }
        let image = embed["image"]["url"].as_str();
        if let Some(name) = image.and_then(|url| url.strip_prefix("attachment://")) {
            self.require(
                files.iter().any(|file| file.name == name),
                format!("{name} is not attached"),
            );
        }
        self.require(length > 0 || image.is_some(), "an embed is empty");
        length
    }

    fn rows(&mut self, rows: &[Value]) {
        self.within("rows", rows.len(), 0..=5);
        for row in rows {
            self.keys("row", row, &["type", "components"]);
            self.require(row["type"] == 1, "a component stands outside a row");
            let components = list(&row["components"]);
            self.within("components in a row", components.len(), 1..=5);
            for component in components {
                self.text("custom_id", &component["custom_id"], 1..=100);
                match component["type"].as_u64() {
                    Some(2) => self.button(component),
                    Some(3) if components.len() == 1 => self.menu(component),
                    _ => self.require(false, "a row holds buttons, or exactly one menu"),
                }
            }
        }
        let all = rows.iter().flat_map(|row| list(&row["components"]));
        self.unique("custom_id", all.map(|component| &component["custom_id"]));
    }

    fn button(&mut self, button: &Value) {
        self.keys("button", button, &["type", "custom_id", "style", "label", "emoji", "disabled"]);
        self.require(matches!(button["style"].as_u64(), Some(1..=4)), "a button has a bad style");
        let emoji = button["emoji"]["name"].as_str();
        self.text("button label", &button["label"], usize::from(emoji.is_none())..=80);
        if let Some(emoji) = emoji {
            self.require(
                is_emoji(emoji) && emoji.graphemes(true).count() == 1,
                format!("no emoji: {emoji}"),
            );
        }
    }

    pub(super) fn menu(&mut self, menu: &Value) {
        self.keys("menu", menu, &["type", "custom_id", "placeholder", "options", "disabled"]);
        self.text("placeholder", &menu["placeholder"], 0..=150);
        let options = list(&menu["options"]);
        self.within("menu options", options.len(), 1..=25);
        self.unique("menu value", options.iter().map(|option| &option["value"]));
        self.within(
            "preselected",
            options.iter().filter(|it| it["default"] == true).count(),
            0..=1,
        );
        for option in options {
            self.keys("menu option", option, &["label", "value", "description", "default"]);
            self.text("option label", &option["label"], 1..=100);
            self.text("option value", &option["value"], 1..=100);
            self.text("option description", &option["description"], 0..=100);
        }
    }

    /// An inline answer has no files, so any attachment in one is a breach.
    fn attachments(&mut self, attachments: &[Value], files: &[File]) {
        self.within("files", files.len(), 0..=10);
        self.require(attachments.len() == files.len(), "attachments and uploaded files differ");
        for (index, (attachment, file)) in attachments.iter().zip(files).enumerate() {
            self.keys("attachment", attachment, &["id", "filename", "description"]);
            let is_tied = attachment["id"].as_str() == Some(&index.to_string())
                && attachment["filename"] == file.name;
            self.require(is_tied, format!("{} is not tied to its attachment", file.name));
            self.text("alt text", &attachment["description"], 1..=1024);
            self.within("bytes in a file", file.bytes.len(), 1..=10 * 1024 * 1024);
        }
    }

    /// Discord's default pings whoever a user's text names.
    fn mentions(&mut self, allowed: &Value) {
        self.keys("allowed_mentions", allowed, &["parse", "users"]);
        self.require(
            allowed["parse"].as_array().is_some_and(Vec::is_empty),
            "mentions are not off",
        );
        self.within("pings", list(&allowed["users"]).len(), 0..=100);
        self.unique("ping", list(&allowed["users"]));
    }
}
