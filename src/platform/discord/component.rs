//! Buttons and menus. Their labels are plain text: Discord shows no markdown there.

use serde::{Deserialize, Serialize};

use super::embed::never_blank;
use super::limits;
use super::markdown::length;

/// What Discord sends back when a component is used.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CustomId(String);

impl CustomId {
    /// `None` if Discord would refuse it for its length.
    pub fn new(id: String) -> Option<Self> {
        (1..=limits::CUSTOM_ID).contains(&length(&id)).then_some(Self(id))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// An id that no button is registered for.
    pub fn unknown() -> Self {
        Self("unknown".into())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Primary = 1,
    Secondary = 2,
    Success = 3,
    Danger = 4,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Button {
    #[serde(rename = "type")]
    kind: u8,
    pub(super) custom_id: CustomId,
    style: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    label: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    emoji: Option<Emoji>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    disabled: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Emoji {
    name: String,
}

impl Button {
    /// A grey button with a label.
    pub fn new(custom_id: CustomId, label: impl AsRef<str>) -> Self {
        let label = Some(never_blank(label.as_ref(), limits::BUTTON_LABEL));
        let style = Style::Secondary as u8;
        Self { kind: 2, custom_id, style, label, emoji: None, disabled: false }
    }

    /// A grey button that shows only an emoji.
    pub fn icon(custom_id: CustomId, emoji: &'static str) -> Self {
        Self { label: None, ..Self::new(custom_id, "").emoji(emoji) }
    }

    /// Discord refuses the whole message unless this is exactly one Unicode emoji.
    pub fn emoji(self, emoji: &'static str) -> Self {
        Self { emoji: Some(Emoji { name: emoji.into() }), ..self }
    }

    pub fn style(self, style: Style) -> Self {
        Self { style: style as u8, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { disabled: !is_enabled, ..self }
    }
}

/// A menu from which one option is picked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Menu {
    #[serde(rename = "type")]
    kind: u8,
    pub(super) custom_id: CustomId,
    placeholder: String,
    pub(super) options: Vec<MenuOption>,
}

impl Menu {
    /// Keeps the first 25 options that have a value of their own.
    pub fn new(
        custom_id: CustomId,
        placeholder: impl AsRef<str>,
        offered: impl IntoIterator<Item = MenuOption>,
    ) -> Self {
        let mut options: Vec<MenuOption> = Vec::new();
        for option in offered {
            if options.len() < limits::MENU_OPTIONS
                && options.iter().all(|earlier| earlier.value != option.value)
            {
                options.push(option);
            }
        }
        let placeholder = never_blank(placeholder.as_ref(), limits::MENU_PLACEHOLDER);
        Self { kind: 3, custom_id, placeholder, options }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MenuOption {
    label: String,
    value: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    default: bool,
}

impl MenuOption {
    pub fn new(label: impl AsRef<str>, value: impl ToString) -> Self {
        let label = never_blank(label.as_ref(), limits::MENU_OPTION_TEXT);
        let value = never_blank(&value.to_string(), limits::MENU_OPTION_TEXT);
        Self { label, value, description: None, default: false }
    }

    pub fn description(self, text: impl AsRef<str>) -> Self {
        Self { description: Some(never_blank(text.as_ref(), limits::MENU_OPTION_TEXT)), ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self { default: is_selected, ..self }
    }
}

/// Up to five buttons, or one menu.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Row {
    #[serde(rename = "type")]
    kind: u8,
    components: Vec<Component>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Component {
    Button(Button),
    Menu(Menu),
}

impl Row {
    pub(super) fn new(components: Vec<Component>) -> Self {
        Self { kind: 1, components }
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &CustomId> {
        self.components.iter().map(Component::id)
    }
}

impl Component {
    pub(super) fn id(&self) -> &CustomId {
        match self {
            Self::Button(button) => &button.custom_id,
            Self::Menu(menu) => &menu.custom_id,
        }
    }
}
