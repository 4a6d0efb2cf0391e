//! Embeds. Text that is too long is cut, and fields that do not fit are left out.

use serde::{Deserialize, Serialize};

use super::limits;
use super::markdown::{fit, length, shorten};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Embed {
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    description: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    color: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fields: Vec<Field>,
    #[serde(skip_serializing_if = "Option::is_none")]
    footer: Option<Footer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Field {
    name: String,
    value: String,
    inline: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Footer {
    text: String,
}

impl Embed {
    pub fn new() -> Self {
        Self::default()
    }

    /// A title shows no mentions or timestamps.
    pub fn title(self, title: impl AsRef<str>) -> Self {
        Self { title: shorten(title.as_ref(), limits::EMBED_TITLE).into(), ..self }
    }

    pub fn description(self, text: impl AsRef<str>) -> Self {
        Self { description: fit(text.as_ref(), limits::EMBED_DESCRIPTION).into(), ..self }
    }

    /// The stripe at the side, as `0xRRGGBB`.
    pub fn colour(self, rgb: u32) -> Self {
        Self { color: Some(rgb & 0xff_ff_ff), ..self }
    }

    pub fn field(mut self, name: impl AsRef<str>, value: impl AsRef<str>) -> Self {
        let name = never_blank(name.as_ref(), limits::EMBED_FIELD_NAME);
        let value =
            never_blank(&fit(value.as_ref(), limits::EMBED_FIELD_VALUE), limits::EMBED_FIELD_VALUE);
        self.fields.push(Field { name, value, inline: false });
        self.fields.truncate(limits::EMBED_FIELDS);
        self
    }

    /// A footer shows no markdown.
    pub fn footer(self, text: impl AsRef<str>) -> Self {
        Self {
            footer: Some(Footer { text: never_blank(text.as_ref(), limits::EMBED_FOOTER) }),
            ..self
        }
    }

    /// What counts towards [`limits::EMBED_TOTAL`].
    pub(super) fn length(&self) -> usize {
        let fields = self.fields.iter().map(|field| length(&field.name) + length(&field.value));
        let footer = self.footer.as_ref().map_or(0, |footer| length(&footer.text));
        length(&self.title) + length(&self.description) + fields.sum::<usize>() + footer
    }

    /// Gives up the last fields, then the end of the description. `None` if nothing is left.
    pub(super) fn fitted_to(mut self, room: usize) -> Option<Self> {
        while self.length() > room && self.fields.pop().is_some() {}
        let excess = self.length().saturating_sub(room);
        let kept = length(&self.description).saturating_sub(excess);
        self.description = shorten(&self.description, kept).into();
        (1..=room).contains(&self.length()).then_some(self)
    }
}

/// Discord refuses a blank where it wants text, but takes a zero-width space.
pub(super) fn never_blank(text: &str, limit: usize) -> String {
    if text.trim().is_empty() { "\u{200b}".into() } else { shorten(text, limit).into() }
}
