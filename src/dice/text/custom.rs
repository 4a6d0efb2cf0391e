//! A roll of a game's own dice on one line.

use super::line::Writer;
use crate::dice::Side;
use crate::dice::custom::{CustomRoll, Pen};
use crate::platform::i18n::t;

impl Writer {
    /// `gap` goes between the dice and the verdict.
    pub fn custom(&mut self, roll: &CustomRoll, side: &Side, gap: &'static str) {
        let (dice, faces) = (roll.dice(), side.faces());
        if self.dice_shown > 0 {
            let pen = Pen {
                around_hit: self.medium.hit(),
                around_dropped: self.medium.struck(),
                language: self.language,
            };
            self.wrapped(["", " "], dice.working(&faces, pen));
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
