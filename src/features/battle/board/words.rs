//! What a message says beside the picture: its legend and its alt text.

use strum::VariantArray;

use super::BoardScene;
use crate::features::battle::rules::event::Contents;
use crate::features::battle::rules::ring;
use crate::features::battle::rules::teams::Team;
use crate::features::battle::rules::view::Tank;
use crate::platform::discord::{limits, markdown};
use crate::platform::i18n::{Language, t};

const LONGEST_NAME: usize = 20;
/// On a phone, hearts cannot be counted in a square of fewer pixels.
const LEAST_CELL_FOR_HEARTS: u32 = 60;

impl BoardScene {
    /// Markdown that says whose tanks are in the picture, in the order of their labels: a line for
    /// the living or for each team, and one for the wrecks if there are any. It gives hearts where
    /// the picture is too fine for them, the threats from beyond the picture, and what the ring has
    /// left. For 25 players it is at most 1,700 long.
    pub fn legend(&self, language: Language) -> String {
        let tanks = self.list(language, self.field().cell < LEAST_CELL_FOR_HEARTS);
        let ring = self.safe_ground(language).map(|it| format!("🔥 {it}"));
        Vec::from_iter([tanks].into_iter().chain(self.beyond(language)).chain(ring)).join("\n")
    }

    /// The legend without hearts, for a picture in which they change.
    pub fn roster(&self, language: Language) -> String {
        self.list(language, false)
    }

    fn list(&self, language: Language, gives_hearts: bool) -> String {
        let mut shown = self.shown();
        shown.sort_by(|(_, one), (_, other)| one.cmp(other));
        let line = |alive: bool, team: Option<Team>| {
            let tanks = shown
                .iter()
                .filter(|(it, _)| it.is_alive() == alive && (!alive || it.team == team));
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
        let wrecks = line(false, None).map(|it| t!(language, "board-legend-wrecks", wrecks = it));
        let teams = Team::VARIANTS.iter();
        let teams =
            teams.filter_map(|&it| Some(format!("{} {}", it.emoji(), line(true, Some(it))?)));
        line(true, None).into_iter().chain(teams).chain(wrecks).collect::<Vec<_>>().join("\n")
    }

    /// Those outside the picture who can hit its subject, now or after one step.
    fn beyond(&self, language: Language) -> Option<String> {
        let (subject, area) = (self.subject().filter(|tank| tank.is_alive())?, self.area());
        let labels = self.view.labels();
        let threats = [0, 1].into_iter().flat_map(|steps| self.view.threats(subject, steps));
        let entries = threats.filter(|tank| !area.contains(tank.square)).filter_map(|tank| {
            let (label, name) = (labels.get(tank.seat.index())?, name(tank, language));
            Some(format!("`{label}`\u{a0}{}\u{a0}({})", markdown::escape(&name), tank.square))
        });
        let tanks = Some(Vec::from_iter(entries).join(" · ")).filter(|it| !it.is_empty())?;
        Some(t!(language, "board-legend-beyond", tanks = tanks))
    }

    fn safe_ground(&self, language: Language) -> Option<String> {
        let [from, to] = ring::middle(self.view.ring?.unmarked, self.view.size).map(String::from);
        Some(t!(language, "board-safe", from = from, to = to))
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
        sentences.extend(self.safe_ground(language));
        sentences.extend(self.shown().into_iter().map(|(tank, label)| {
            let (name, square) = (call(tank, &label), tank.square.to_string());
            let mut sentence =
                t!(language, "board-alt-tank", name = name, square = square, hearts = tank.hearts);
            if tank.is_alive() && tank.range > self.view.outfit.range {
                sentence +=
                    &format!(", {}", t!(language, "board-alt-upgraded", range = tank.range));
            }
            sentence.extend(tank.team.map(|team| format!(" ({})", team_name(language, team))));
            sentence + "."
        }));
        let hearts = self.view.hearts.iter().filter(|&&square| area.contains(square));
        let squares: Vec<_> = hearts.map(ToString::to_string).collect();
        if !squares.is_empty() {
            let (count, squares) = (squares.len(), squares.join(", "));
            sentences.push(t!(language, "board-alt-hearts", count = count, squares = squares));
        }
        sentences.extend(self.view.crates.iter().filter(|it| area.contains(it.square)).map(|it| {
            let (contents, square) = (contents_name(language, it.contents), it.square.to_string());
            t!(language, "board-alt-crate", contents = contents, square = square)
        }));
        sentences.join(" ")
    }

    /// The tanks in the picture, each with its label.
    fn shown(&self) -> Vec<(&Tank, String)> {
        let area = self.area();
        let tanks = self.view.tanks.iter().zip(self.view.labels());
        tanks.filter(|(tank, _)| !tank.removed && area.contains(tank.square)).collect()
    }
}

pub fn team_name(language: Language, team: Team) -> String {
    match team {
        Team::Circle => t!(language, "board-team-circle"),
        Team::Triangle => t!(language, "board-team-triangle"),
        Team::Square => t!(language, "board-team-square"),
        Team::Diamond => t!(language, "board-team-diamond"),
    }
}

pub fn contents_name(language: Language, contents: Contents) -> String {
    match contents {
        Contents::Ap => t!(language, "board-crate-ap"),
        Contents::Range => t!(language, "board-crate-range"),
    }
}

fn name(tank: &Tank, language: Language) -> String {
    match tank.name.trim() {
        "" => t!(language, "board-nameless"),
        name => markdown::shorten(name, LONGEST_NAME).into_owned(),
    }
}
