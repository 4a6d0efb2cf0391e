//! The odds of one roll in words, with a chart for Discord or a histogram for a terminal.

use super::chart::{Bar, Chart, Key};
use crate::dice::check::Check;
use crate::dice::odds::{Bin, Method, Odds};
use crate::dice::text::{self, decimal, in_thousands, percent};
use crate::dice::{Error, Part, Request, Roll};
use crate::platform::discord::markdown::{code, shorten};
use crate::platform::discord::message::Message;
use crate::platform::i18n::{Language, t};
use crate::platform::render::Scene;

const MAX_BARS: usize = 100;
const MAX_TERMINAL_BARS: usize = 40;
const LONGEST_TERMINAL_BAR: f64 = 40.0;
const LONGEST_ECHO: usize = 500;
const NEARLY_CERTAIN: f64 = 1.0 - 1e-9;

pub struct OddsReport {
    part: Part,
    check: Option<Check>,
    odds: Odds,
    language: Language,
}

impl OddsReport {
    /// Works out the odds of a request's first roll, which can take a good part of a second.
    pub fn new(request: &Request, language: Language) -> Result<Self, Error> {
        let (part, check) = (request.parts[0].clone(), request.check_of(&request.parts[0].roll));
        let part = Part { roll: part.roll.with_dice_on_the_left(), ..part };
        Ok(Self { odds: Odds::judged(&part.roll, check)?, part, check, language })
    }

    fn echo(&self, times: u32) -> String {
        let part = Part { times, ..self.part.clone() };
        Request { check: self.check, ..Request::of(vec![part]) }.to_string()
    }

    pub fn message(&self, request: &Request) -> Message {
        let label = request.label.as_deref();
        let echo = code(&shorten(&request.typed.spell(self.echo(self.part.times)), LONGEST_ECHO));
        let lines = label.map(text::label).into_iter().chain([echo]).chain(self.findings("**"));
        let remarks = text::notes(request, self.language).take(1);
        let notes = self.notes().into_iter().chain(remarks).map(|note| format!("-# {note}"));
        let message = Message::text(Vec::from_iter(lines.chain(notes)).join("\n"));
        match self.part.roll {
            Roll::Zones(..) => message,
            _ => message.picture(self.chart().picture(self.alt_text())),
        }
    }

    pub fn for_terminal(&self) -> String {
        let mut lines = vec![self.echo(self.part.times).replace(char::is_control, " ")];
        lines.extend(self.findings("").into_iter().chain(self.notes()));
        if !matches!(self.part.roll, Roll::Zones(..)) {
            lines.push(String::new());
            lines.extend(self.histogram());
        }
        lines.join("\n")
    }

    pub(super) fn chart(&self) -> Chart {
        let language = self.language;
        let histogram = self.odds.histogram(MAX_BARS);
        let ranges = histogram
            .width
            .map(|width| t!(language, "odds-chart-range", width = width.to_string()));
        let mut legend = Vec::new();
        if let Some(success) = self.success() {
            let chance = self.chance(success);
            legend.push((Key::Shaded, t!(language, "odds-chart-success", chance = chance)));
            legend.push((Key::Unshaded, t!(language, "odds-chart-failure")));
            legend.extend(ranges.map(|ranges| (Key::Note, ranges)));
        } else {
            legend
                .push((Key::Unshaded, ranges.unwrap_or_else(|| t!(language, "odds-chart-total"))));
        }
        let bar = |bin: &Bin| Bar { at: bin.highest, share: bin.chance, shaded: bin.succeeding };
        let title = self.echo(1);
        Chart {
            title,
            legend,
            bars: histogram.bins.iter().map(bar).collect(),
            line: None,
            language,
        }
    }

    /// `strong` goes on both sides of each figure.
    fn findings(&self, strong: &str) -> Vec<String> {
        let (odds, language) = (&self.odds, self.language);
        let figure = |text: String| format!("{strong}{text}{strong}");
        let named = |name: String, chance: f64| format!("{name}: {}", figure(self.chance(chance)));
        if let Roll::Zones(_, die) = self.part.roll {
            let zones = odds.zones(die).into_iter();
            return zones.map(|(zone, it)| named(text::zone(zone, language), it)).collect();
        }
        let mut lines = Vec::new();
        if let Some(success) = self.success() {
            lines.push(named(text::verdict(true, language), success));
            if self.part.times > 1 {
                let times = self.part.times;
                let expected = figure(decimal(success * f64::from(times), language));
                lines.push(t!(language, "odds-expected", expected = expected, times = times));
            }
        }
        let graded = odds
            .totals
            .iter()
            .filter_map(|it| Some((self.check?.quality_level(it.value)?, it.chance)));
        for same in Vec::from_iter(graded).chunk_by(|a, b| a.0 == b.0) {
            let name = t!(language, "odds-quality", level = same[0].0);
            lines.push(named(name, same.iter().map(|it| it.1).sum()));
        }
        lines.extend(
            odds.marks
                .iter()
                .chain(&odds.results)
                .map(|&(mark, it)| named(text::mark(mark, language), it)),
        );
        let mean = figure(self.marked_if_estimated(decimal(odds.mean(), language)));
        let (low, high) = odds.range().unwrap_or_else(|| odds.usual_range());
        let (low, high) = (figure(low.to_string()), figure(high.to_string()));
        lines.push(match odds.range() {
            Some(_) => t!(language, "odds-range", mean = mean, low = low, high = high),
            None => t!(language, "odds-usual-range", mean = mean, low = low, high = high),
        });
        lines
    }

    fn notes(&self) -> Vec<String> {
        let (language, mut notes) = (self.language, Vec::new());
        if let Some(check) = self.check {
            let title = text::title(check, language);
            notes.push(match check.counts_points() {
                true => format!("{title}. {}", t!(language, "odds-points")),
                // With further dice, the odds are those of the total alone.
                false
                    if self.odds.success.is_some()
                        && check.request().parts[0].roll != self.part.roll =>
                {
                    format!("{title}. {}", t!(language, "odds-no-naturals"))
                }
                false => title,
            });
        }
        if self.part.times > 1 || matches!(self.part.roll, Roll::Zones(2.., _)) {
            notes.push(t!(language, "odds-each"));
        }
        if let Method::Sampled { rolls } = self.odds.method {
            notes.push(t!(language, "odds-estimate", rolls = in_thousands(rolls.into(), language)));
        }
        notes
    }

    /// `#` for the chance of a total, or in a check for that of succeeding with it; `.` for failing.
    fn histogram(&self) -> Vec<String> {
        let bins = self.odds.histogram(MAX_TERMINAL_BARS).bins;
        let name = |bin: &Bin| match bin.lowest == bin.highest {
            true => bin.lowest.to_string(),
            false => format!("{}..{}", bin.lowest, bin.highest),
        };
        let indent = bins.iter().map(|bin| name(bin).len()).max().unwrap_or_default();
        let tallest = bins.iter().map(|bin| bin.chance).fold(0.0, f64::max);
        let length = |chance: f64| (chance / tallest * LONGEST_TERMINAL_BAR).round() as usize;
        let row = |bin: &Bin| {
            let solid = length(self.odds.success.map_or(bin.chance, |_| bin.succeeding));
            let bar = format!("{:.<1$}", "#".repeat(solid), length(bin.chance));
            let row =
                format!("{:>indent$} {:>7} {bar}", name(bin), percent(bin.chance, self.language));
            row.trim_end().to_owned()
        };
        bins.iter().map(row).collect()
    }

    pub(super) fn alt_text(&self) -> String {
        let (totals, language) = (&self.odds.totals, self.language);
        if !self.odds.is_exact() {
            // Which total came up most often in a sample is chance.
            return t!(language, "odds-alt-estimate", mean = decimal(self.odds.mean(), language));
        }
        let most = totals.iter().map(|it| it.chance).fold(0.0, f64::max);
        let likeliest = Vec::from_iter(totals.iter().filter(|it| it.chance >= most * (1.0 - 1e-9)));
        let [low, high] =
            [likeliest.first(), likeliest.last()].map(|it| it.map_or(0, |it| it.value).to_string());
        let (count, chance) = (likeliest.len(), self.chance(most));
        if count > 1 && count == totals.len() {
            t!(language, "odds-alt-even", low = low, high = high, chance = chance)
        } else {
            t!(language, "odds-alt", count = count, low = low, high = high, chance = chance)
        }
    }

    /// `20d6 > 20` is not certain, although no float is closer to its chance than 1.
    fn success(&self) -> Option<f64> {
        Some(self.odds.success?.min(if self.odds.can_fail() { NEARLY_CERTAIN } else { 1.0 }))
    }

    fn chance(&self, share: f64) -> String {
        self.marked_if_estimated(percent(share, self.language))
    }

    fn marked_if_estimated(&self, figure: String) -> String {
        if self.odds.is_exact() { figure } else { format!("≈ {figure}") }
    }
}
