//! Attachments that are stored as data, and made into files later.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::platform::discord::message::Picture;

/// All that is needed to paint an image. It is stored with its message and painted after the
/// commit, perhaps by a later release, so its fields may grow but never change.
pub trait Scene: Serialize + DeserializeOwned + 'static {
    /// Names this kind of scene in storage.
    const PAINTER: &'static str;
    const FILE_NAME: &'static str;
    /// Takes seconds. Such scenes are painted one at a time, and only by the outbox.
    const IS_SLOW: bool = false;

    fn paint(&self) -> anyhow::Result<Vec<u8>>;

    fn picture(&self, alt_text: impl Into<String>) -> Picture {
        Picture {
            painter: Self::PAINTER.into(),
            // What cannot be stored cannot be read back either, and is reported when it is painted.
            scene: serde_json::to_value(self).unwrap_or_default(),
            file_name: Self::FILE_NAME.into(),
            alt_text: alt_text.into(),
        }
    }
}

/// Paints one kind of stored scene.
#[derive(Clone, Copy)]
pub struct Painter {
    pub name: &'static str,
    pub is_slow: bool,
    pub paint: fn(Value) -> anyhow::Result<Vec<u8>>,
}

impl Painter {
    pub fn of<S: Scene>() -> Self {
        let paint = |scene| serde_json::from_value::<S>(scene)?.paint();
        Self { name: S::PAINTER, is_slow: S::IS_SLOW, paint }
    }
}

/// A kind of text file that messages carry. It travels as a scene does, and needs no painting.
#[derive(Clone, Copy)]
pub struct TextFile {
    /// Names it in storage.
    pub kind: &'static str,
    pub name: &'static str,
}

impl TextFile {
    pub fn holding(self, text: String, description: impl Into<String>) -> Picture {
        Picture {
            painter: self.kind.into(),
            scene: text.into(),
            file_name: self.name.into(),
            alt_text: description.into(),
        }
    }

    pub fn painter(self) -> Painter {
        let paint = |text| Ok(serde_json::from_value::<String>(text)?.into());
        Painter { name: self.kind, is_slow: false, paint }
    }
}
