//! A roll of a game's own dice on one line.

use std::fmt::Display;

use super::line::Writer;
use super::{Medium, Wrap};
use crate::dice::Side;
use crate::dice::custom::CustomRoll;
use crate::platform::i18n::{Language, t};

/// What a game writes its dice with, for Discord and for a terminal alike.
#[derive(Clone, Copy)]
pub struct Pen {
    medium: Medium,
    pub language: Language,
}

impl Pen {
    /// A die that counts, among some that do not.
    pub fn hit(self, die: impl Display) -> String {
        wrap(self.medium.hit(), die)
    }

    pub fn dropped(self, die: impl Display) -> String {
        wrap(self.medium.struck(), die)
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

fn wrap([before, after]: Wrap, inner: impl Display) -> String {
    format!("{before}{inner}{after}")
}

impl Writer {
    /// `gap` goes between the dice and the verdict.
    pub fn custom(&mut self, roll: &CustomRoll, side: &Side, gap: &'static str) {
        let (dice, faces) = (roll.dice(), side.faces());
        if self.dice_shown > 0 {
            self.wrapped(
                ["", " "],
                dice.working(&faces, Pen { medium: self.medium, language: self.language }),
            );
        }
        self.push("= ");
        self.wrapped(self.medium.strong(), side.total);
        if let Some(target) = dice.target() {
            self.wrapped([" ", ""], format_args!("{} {target}", t!(self.language, "dice-versus")));
        }
        for (index, words) in dice.words(&faces, self.language).into_iter().enumerate() {
            self.wrapped([if index == 0 { gap } else { "  " }, ""], words);
        }
    }
}
