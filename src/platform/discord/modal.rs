//! A modal: a form that opens over the chat. It cannot exceed Discord's limits.

use serde_json::{Value, json};

use super::component::{CustomId, MenuOption};
use super::embed::never_blank;
use super::limits;
use super::markdown::shorten;

/// The most that one text input holds.
pub const LONGEST_INPUT: usize = 4_000;
const PARTS: usize = 5;
const TITLE: usize = 45;
const LABEL: usize = 45;
const HINT: usize = 100;

#[derive(Debug, Clone)]
pub struct Modal {
    id: CustomId,
    title: String,
    parts: Vec<Value>,
}

/// One field, with its label. Labels, descriptions and placeholders are plain text.
#[derive(Debug, Clone)]
pub struct Input(Value);

impl Modal {
    /// What is filled in comes back under `id`, as the press of a button does.
    pub fn new(id: CustomId, title: impl AsRef<str>) -> Self {
        Self { id, title: never_blank(title.as_ref(), TITLE), parts: Vec::new() }
    }

    pub fn input(mut self, input: Input) -> Self {
        if self.parts.len() < PARTS {
            self.parts.push(input.0);
        } else {
            tracing::error!("left out a sixth part of a modal");
        }
        self
    }

    /// The modal under an id that is made from its present one.
    pub fn renamed(self, rename: impl FnOnce(&str) -> CustomId) -> Self {
        Self { id: rename(self.id.as_str()), ..self }
    }

    pub(super) fn body(&self) -> Value {
        json!({ "custom_id": self.id, "title": self.title, "components": self.parts })
    }
}

impl Input {
    pub fn line(name: &str, label: &str, is_required: bool) -> Self {
        Self::new(name, label, is_required, json!({ "type": 4, "style": 1 }))
    }

    pub fn paragraph(name: &str, label: &str, is_required: bool) -> Self {
        Self::new(name, label, is_required, json!({ "type": 4, "style": 2 }))
    }

    /// Keeps the first 25 options.
    pub fn menu(
        name: &str,
        label: &str,
        is_required: bool,
        options: impl IntoIterator<Item = MenuOption>,
    ) -> Self {
        let options = Vec::from_iter(options.into_iter().take(limits::MENU_OPTIONS));
        let mut menu = json!({ "type": 3, "options": options });
        if !is_required {
            // Without this, a phone does not let go of an entry once it is picked.
            menu["min_values"] = 0.into();
        }
        Self::new(name, label, is_required, menu)
    }

    /// Small print under the label.
    pub fn description(mut self, text: impl AsRef<str>) -> Self {
        self.0["description"] = never_blank(text.as_ref(), HINT).into();
        self
    }

    /// Shown while it is empty.
    pub fn placeholder(mut self, text: impl AsRef<str>) -> Self {
        self.0["component"]["placeholder"] = never_blank(text.as_ref(), HINT).into();
        self
    }

    /// The text that it opens with. A menu opens with the option that is `selected`.
    pub fn value(mut self, text: impl AsRef<str>) -> Self {
        if !text.as_ref().is_empty() {
            self.0["component"]["value"] = shorten(text.as_ref(), LONGEST_INPUT).into();
        }
        self
    }

    fn new(name: &str, label: &str, is_required: bool, mut component: Value) -> Self {
        (component["custom_id"], component["required"]) = (name.into(), is_required.into());
        Self(json!({ "type": 18, "label": never_blank(label, LABEL), "component": component }))
    }
}
