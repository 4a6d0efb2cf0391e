//! Outcomes and errors in words, for Discord and for a terminal.

mod custom;
mod error;
mod line;
mod notes;
mod numbers;
mod reply;
mod system;
mod words;

pub use error::{error, error_for_terminal};
pub use notes::{notes, notes_for_terminal};
pub use numbers::{decimal, in_thousands, percent};
pub use reply::{reply, reply_for_terminal};
pub use reply::{working, working_for_terminal};
pub use system::title;
pub use words::{mark, verdict, zone};

use crate::platform::discord::{limits, markdown};
use crate::platform::i18n::{Language, t};

const LONGEST_LABEL: usize = 200;

/// A roll's label as a heading in Discord markdown.
pub fn label(label: &str) -> String {
    Medium::Discord.label(label)
}

/// The page of `/help`. Its first example is worded by the engine, so it cannot go stale.
pub fn guide(language: Language) -> String {
    let example = super::parse("1d20+5")
        .and_then(|request| Ok(reply(&request.roll_by_hand(&[14])?, language, limits::CONTENT)));
    t!(language, "dice-guide", example = format!("> {}", example.unwrap_or_default()))
}

/// Notation that nobody typed, with the language's letter for dice.
fn spelled(notation: &str, language: Language) -> String {
    match language {
        Language::English => notation.to_owned(),
        Language::German => crate::dice::notation::typed::with_w(notation),
    }
}

/// What a text is written for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Medium {
    Discord,
    Terminal,
}

/// What goes before and after a stretch of text to set it off.
type Wrap = [&'static str; 2];

impl Medium {
    fn strong(self) -> Wrap {
        self.pick(["**", "**"], ["", ""])
    }

    fn struck(self) -> Wrap {
        self.pick(["~~", "~~"], ["(", ")"])
    }

    fn hit(self) -> Wrap {
        self.pick(["**", "**"], ["", "*"])
    }

    /// For a die that takes a hit away.
    fn miss(self) -> Wrap {
        self.pick(["__", "__"], ["", "-"])
    }

    /// What starts a line of small print.
    fn aside(self) -> &'static str {
        self.pick("-# ", "")
    }

    fn label(self, label: &str) -> String {
        let [before, after] = self.strong();
        format!("{before}{}{after}", self.escape(&markdown::shorten(label, LONGEST_LABEL)))
    }

    fn code(self, notation: &str) -> String {
        match self {
            Self::Discord => markdown::code(notation),
            Self::Terminal => notation.replace(char::is_control, " "),
        }
    }

    fn escape(self, text: &str) -> String {
        match self {
            Self::Discord => markdown::escape(text),
            Self::Terminal => text.replace(char::is_control, " "),
        }
    }

    fn pick<T>(self, for_discord: T, for_terminal: T) -> T {
        if self == Self::Discord { for_discord } else { for_terminal }
    }
}
