//! How a game shows its dice.

use std::fmt::Display;

use crate::platform::i18n::Language;

/// What a game writes its dice with, for Discord and for a terminal alike.
#[derive(Clone, Copy)]
pub struct Pen {
    pub(in crate::dice) around_hit: [&'static str; 2],
    pub(in crate::dice) around_dropped: [&'static str; 2],
    pub language: Language,
}

impl Pen {
    /// A die that counts, among some that do not.
    pub fn hit(self, die: impl Display) -> String {
        wrap(self.around_hit, die)
    }

    pub fn dropped(self, die: impl Display) -> String {
        wrap(self.around_dropped, die)
    }

    /// In square brackets.
    pub fn list(self, dice: impl IntoIterator<Item = impl Display>) -> String {
        format!("[{}]", Vec::from_iter(dice.into_iter().map(|it| it.to_string())).join(", "))
    }

    /// ` + 2`, ` - 1`, or nothing.
    pub fn bonus(self, bonus: i32) -> String {
        match bonus {
            0 => String::new(),
            1.. => format!(" + {bonus}"),
            _ => format!(" - {}", bonus.unsigned_abs()),
        }
    }
}

fn wrap([before, after]: [&str; 2], inner: impl Display) -> String {
    format!("{before}{inner}{after}")
}
