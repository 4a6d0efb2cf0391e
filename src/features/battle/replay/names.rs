//! What a replay calls each player.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::script::{Moment, Script};
use crate::features::battle::rules::event::{Event, Seat};
use crate::features::battle::rules::view::View;
use crate::platform::i18n::{Language, t};
use crate::platform::render::Font;

/// Only the name of a tank's last player is stored, so until they take it over it goes by its label.
pub struct Names {
    last: Vec<String>,
    now: Vec<String>,
}

impl Names {
    pub fn at_the_start(view: &View, script: &Script, language: Language) -> Self {
        let labels = view.labels();
        let tanks = || view.tanks.iter().zip(&labels);
        let changes_hands =
            |seat| script.steps.iter().any(|it| *it.cause == Event::Replaced { seat });
        let first = tanks().map(|(tank, label)| {
            drawable_name(if changes_hands(tank.seat) { "" } else { &tank.name }, label, language)
        });
        let last = tanks().map(|(tank, label)| drawable_name(&tank.name, label, language));
        Self { last: last.collect(), now: first.collect() }
    }

    /// Call this as each step begins.
    pub fn follow(&mut self, step: &Moment) {
        if let Event::Replaced { seat } = step.cause
            && !step.is_superseded
            && let Some((now, last)) = self.now.iter_mut().zip(&self.last).nth(seat.index())
        {
            now.clone_from(last);
        }
    }

    pub fn of(&self, seat: Seat) -> &str {
        self.now.get(seat.index()).map_or("", String::as_str)
    }
}

/// A name without the decorations that the font lacks. If it lacks a letter, or none is left, the
/// player goes by the label on their tank.
pub fn drawable_name(name: &str, label: &str, language: Language) -> String {
    let name: String = name.nfkc().filter(|&character| !steers_text(character)).collect();
    let has_letter = |text: &str| text.contains(char::is_alphanumeric);
    let (kept, lacking): (String, String) =
        name.graphemes(true).partition(|grapheme| Font::Bold.can_draw(grapheme));
    if has_letter(&kept) && !has_letter(&lacking) {
        kept.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        t!(language, "replay-tank", label = label)
    }
}

/// Such marks would turn the rest of a caption around.
fn steers_text(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
