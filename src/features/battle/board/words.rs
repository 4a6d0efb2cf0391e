//! What a message says beside the picture: its legend and its alt text.

use super::BoardScene;
use crate::features::battle::rules::view::Tank;
use crate::platform::discord::{limits, markdown};
use crate::platform::i18n::{Language, t};

const LONGEST_NAME: usize = 20;
/// On a phone, hearts cannot be counted in a square of fewer pixels.
const LEAST_CELL_FOR_HEARTS: u32 = 60;

impl BoardScene {
    /// Markdown that says whose tanks are in the picture, in the order of their labels: a line for
    /// the living, and one for the wrecks if there are any. It gives hearts where
    /// the picture is too fine for them. For 25 players it is at most 1,500 long.
    pub fn legend(&self, language: Language) -> String {
        self.list(language, self.field().cell < LEAST_CELL_FOR_HEARTS)
    }

    /// The legend without hearts, for a picture in which they change.
    pub fn roster(&self, language: Language) -> String {
        self.list(language, false)
    }

    fn list(&self, language: Language, gives_hearts: bool) -> String {
        let mut shown = self.shown();
        shown.sort_by(|(_, one), (_, other)| one.cmp(other));
        let line = |alive: bool| {
            let tanks = shown.iter().filter(|(tank, _)| tank.is_alive() == alive);
            let entries = tanks.map(|(tank, label)| {
                let sleep = if tank.is_asleep { "\u{a0}💤" } else { "" };
                let hearts = match gives_hearts && alive {
                    true => format!("\u{a0}♥{}", tank.hearts),
                    false => String::new(),
                };
                format!("`{label}`\u{a0}{}{hearts}{sleep}", markdown::escape(&name(tank, language)))
            });
            Some(entries.collect::<Vec<_>>().join(" · ")).filter(|line| !line.is_empty())
        };
        let wrecks = line(false).map(|it| t!(language, "board-legend-wrecks", wrecks = it));
        line(true).into_iter().chain(wrecks).collect::<Vec<_>>().join("\n")
    }

    /// The picture in plain words. Tanks go by their labels where their names would not fit.
    pub fn alt_text(&self, language: Language) -> String {
        let with_names = self.describe(language, |tank, _| name(tank, language));
        if markdown::length(&with_names) <= limits::ALT_TEXT {
            return with_names;
        }
        let with_labels = self.describe(language, |_, label| label.to_owned());
        markdown::shorten(&with_labels, limits::ALT_TEXT).into_owned()
    }

    fn describe(&self, language: Language, call: impl Fn(&Tank, &str) -> String) -> String {
        let area = self.area();
        let mut sentences = vec![match self.subject() {
            None => t!(language, "board-alt-whole", size = self.view.size),
            Some(tank) => t!(
                language,
                "board-alt-around",
                square = tank.square.to_string(),
                from = area.top_left().to_string(),
                to = area.bottom_right().to_string(),
            ),
        }];
        if let Some(tank) = self.subject().filter(|tank| tank.is_alive()) {
            sentences.push(t!(language, "board-alt-range", range = tank.range));
        }
        sentences.extend(self.shown().into_iter().map(|(tank, label)| {
            let (name, square) = (call(tank, &label), tank.square.to_string());
            let mut sentence =
                t!(language, "board-alt-tank", name = name, square = square, hearts = tank.hearts);
            if tank.is_alive() && tank.range > self.view.outfit.range {
                sentence +=
                    &format!(", {}", t!(language, "board-alt-upgraded", range = tank.range));
            }
            sentence + "."
        }));
        let hearts = self.view.hearts.iter().filter(|&&square| area.contains(square));
        let squares: Vec<_> = hearts.map(ToString::to_string).collect();
        if !squares.is_empty() {
            let (count, squares) = (squares.len(), squares.join(", "));
            sentences.push(t!(language, "board-alt-hearts", count = count, squares = squares));
        }
        sentences.join(" ")
    }

    /// The tanks in the picture, each with its label.
    fn shown(&self) -> Vec<(&Tank, String)> {
        let area = self.area();
        let tanks = self.view.tanks.iter().zip(self.view.labels());
        tanks.filter(|(tank, _)| !tank.removed && area.contains(tank.square)).collect()
    }
}

fn name(tank: &Tank, language: Language) -> String {
    match tank.name.trim() {
        "" => t!(language, "board-nameless"),
        name => markdown::shorten(name, LONGEST_NAME).into_owned(),
    }
}
