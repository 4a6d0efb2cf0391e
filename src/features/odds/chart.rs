//! A bar chart of shares. It is drawn at twice the width of a phone, so no text is below 22 pixels.

use serde::{Deserialize, Serialize};

use crate::dice::text::percent;
use crate::platform::i18n::Language;
use crate::platform::render::{self, Colour, Font, Scene};

const WIDTH: f32 = 720.0;
const HEIGHT: f32 = 460.0;
const MARGIN: f32 = 20.0;
const LEGEND_TOP: f32 = 69.0;
const LEGEND_LINE: f32 = 32.0;
const PLOT_BOTTOM: f32 = 410.0;
const TITLE_SIZE: f32 = 30.0;
const TEXT_SIZE: f32 = 23.0;

const BACKGROUND: Colour = Colour(0x1e_21_28);
const GRID: Colour = Colour(0x3a_3f_4b);
const TEXT: Colour = Colour(0xf2_f3_f5);
const QUIET_TEXT: Colour = Colour(0xb9_be_c9);
// The two fills differ in lightness as well as in hue.
const UNSHADED: Colour = Colour(0x62_72_c4);
const SHADED: Colour = Colour(0x6e_e7_a0);
const LINE: Colour = Colour(0xff_cf_5c);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Chart {
    pub title: String,
    pub legend: Vec<(Key, String)>,
    /// Evenly spaced, in ascending order.
    pub bars: Vec<Bar>,
    /// A share to compare the bars with.
    pub line: Option<f64>,
    pub language: Language,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Bar {
    pub at: i64,
    pub share: f64,
    /// The part of the share that is set off.
    pub shaded: f64,
}

/// What an entry of the legend explains.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    Shaded,
    Unshaded,
    Line,
    Note,
}

impl Scene for Chart {
    const PAINTER: &str = "chart";
    const FILE_NAME: &str = "chart.png";

    fn paint(&self) -> anyhow::Result<Vec<u8>> {
        render::png(&self.svg())
    }
}

impl Chart {
    pub fn svg(&self) -> String {
        let (legend, legend_bottom) = self.legend();
        let plot = Plot::of(self, legend_bottom + 29.0);
        let title = self.title.chars().filter(|it| Font::Bold.can_draw(&it.to_string()));
        let title = String::from_iter(title);
        let title = Font::Bold.shorten(&title, TITLE_SIZE, WIDTH - 2.0 * MARGIN);
        let parts = [
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">"#
            ),
            rectangle([0.0, 0.0, WIDTH, HEIGHT], BACKGROUND),
            format!(
                r#"<text x="{MARGIN}" y="46" font-size="{TITLE_SIZE}" font-weight="bold" fill="{TEXT}">{}</text>"#,
                render::escape(&title)
            ),
            legend,
            plot.grid(),
            self.bars.iter().enumerate().map(|(index, bar)| plot.bar(index, bar)).collect(),
            self.line.map(|it| dashes(plot.left, WIDTH - MARGIN, plot.y(it))).unwrap_or_default(),
            self.axis(&plot),
            "</svg>".into(),
        ];
        parts.concat()
    }

    /// Returns where it ends, too: an entry for which a line has no room begins another.
    fn legend(&self) -> (String, f32) {
        let (mut svg, mut x, mut y) = (String::new(), MARGIN, LEGEND_TOP);
        for (key, words) in &self.legend {
            let indent = if *key == Key::Note { 0.0 } else { 30.0 };
            let words = Font::Regular.shorten(words, TEXT_SIZE, WIDTH - 2.0 * MARGIN - indent);
            if x > MARGIN && x + indent + width_of(&words) > WIDTH - MARGIN {
                (x, y) = (MARGIN, y + LEGEND_LINE);
            }
            svg += &match key {
                Key::Shaded => rectangle([x, y, 22.0, 22.0], SHADED),
                Key::Unshaded => rectangle([x, y, 22.0, 22.0], UNSHADED),
                Key::Line => dashes(x, x + 24.0, y + 11.0),
                Key::Note => String::new(),
            };
            svg += &text(x + indent, y + 19.0, "start", &words);
            x += indent + width_of(&words) + 22.0;
        }
        (svg, y + LEGEND_LINE)
    }

    /// Numbers as many bars as there is room for, and round numbers if there are any.
    fn axis(&self, plot: &Plot) -> String {
        let widest = self.bars.iter().map(|bar| width_of(&bar.at.to_string())).fold(0.0, f32::max);
        let fits = |stride: &usize| *stride as f32 * plot.pitch >= widest + 14.0;
        let stride = [1, 2, 5, 10, 20, 50].into_iter().find(fits).unwrap_or(self.bars.len().max(1));
        let step = self.bars.get(1).map_or(1, |second| second.at.abs_diff(self.bars[0].at));
        let round = step.saturating_mul(stride as u64);
        let first = self.bars.iter().position(|bar| bar.at.unsigned_abs().is_multiple_of(round));
        let spare = stride as f32 * plot.pitch - widest - 14.0;
        let label = |(index, bar): (usize, &Bar)| {
            let (number, centre) = (bar.at.to_string(), plot.x(index) + plot.pitch / 2.0);
            let reach = width_of(&number) / 2.0 + 4.0;
            let tick = rectangle([centre - 1.0, PLOT_BOTTOM, 2.0, 8.0], QUIET_TEXT);
            // A number at the edge moves inwards, unless it would run into its neighbour.
            let x = centre.clamp(reach, WIDTH - reach);
            ((x - centre).abs() <= spare.max(0.0))
                .then(|| tick + &text(x, PLOT_BOTTOM + 32.0, "middle", &number))
        };
        self.bars
            .iter()
            .enumerate()
            .skip(first.unwrap_or(0))
            .step_by(stride)
            .filter_map(label)
            .collect()
    }
}

/// Where shares and bars are on the picture.
struct Plot {
    top: f32,
    left: f32,
    /// From one bar to the next.
    pitch: f32,
    /// The share of each grid line with its label, from the bottom up.
    grid: Vec<(f64, String)>,
}

impl Plot {
    fn of(chart: &Chart, top: f32) -> Self {
        let tallest = chart.bars.iter().map(|bar| bar.share).chain(chart.line).fold(0.0, f64::max);
        // Rounding must not push a bar of exactly 5% over the line for 5%.
        let tallest = tallest - 1e-9;
        let steps = [0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2];
        let step = steps.into_iter().find(|step| step * 5.0 >= tallest).unwrap_or(0.25);
        let shares = (0..=(tallest / step).ceil().max(1.0) as u8).map(|it| f64::from(it) * step);
        let grid: Vec<_> = shares.map(|share| (share, percent(share, chart.language))).collect();
        let left = MARGIN + grid.iter().map(|(_, it)| width_of(it)).fold(0.0, f32::max) + 10.0;
        Self { top, left, pitch: (WIDTH - MARGIN - left) / chart.bars.len().max(1) as f32, grid }
    }

    fn x(&self, index: usize) -> f32 {
        self.left + index as f32 * self.pitch
    }

    fn y(&self, share: f64) -> f32 {
        let most = self.grid.last().map_or(1.0, |(share, _)| *share);
        PLOT_BOTTOM - (share / most) as f32 * (PLOT_BOTTOM - self.top)
    }

    fn grid(&self) -> String {
        let line = |(share, label): &(f64, String)| {
            let y = self.y(*share);
            let line = rectangle([self.left, y - 1.0, WIDTH - MARGIN - self.left, 2.0], GRID);
            line + &text(self.left - 10.0, y + TEXT_SIZE * Font::CAP_HEIGHT / 2.0, "end", label)
        };
        self.grid.iter().map(line).collect()
    }

    fn bar(&self, index: usize, bar: &Bar) -> String {
        let width = (self.pitch * 0.82).min(140.0);
        let x = self.x(index) + (self.pitch - width) / 2.0;
        let column = |share: f64, colour| {
            // What can happen stays visible, however rare it is.
            let least = if share > 0.0 && share >= bar.share / 2.0 { 2.0 } else { 0.0 };
            let height = (PLOT_BOTTOM - self.y(share)).max(least);
            rectangle([x, PLOT_BOTTOM - height, width, height], colour)
        };
        let is_all_shaded = bar.shaded >= bar.share * 0.999;
        column(if is_all_shaded { 0.0 } else { bar.share }, UNSHADED) + &column(bar.shaded, SHADED)
    }
}

fn rectangle([x, y, width, height]: [f32; 4], fill: Colour) -> String {
    if height <= 0.0 {
        return String::new();
    }
    format!(
        r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"/>"#
    )
}

fn dashes(from: f32, to: f32, y: f32) -> String {
    format!(
        r#"<path d="M{from:.1} {y:.1}H{to:.1}" stroke="{LINE}" stroke-width="4" stroke-dasharray="10 4"/>"#
    )
}

fn text(x: f32, y: f32, anchor: &str, words: &str) -> String {
    let style = format!(r#"font-size="{TEXT_SIZE}" text-anchor="{anchor}" fill="{QUIET_TEXT}""#);
    format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, render::escape(words))
}

fn width_of(words: &str) -> f32 {
    Font::Regular.width(words, TEXT_SIZE)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::parse;
    use crate::features::odds::OddsReport;

    fn report(text: &str, language: Language) -> OddsReport {
        OddsReport::new(&parse(text).unwrap(), language).unwrap()
    }

    fn chart(text: &str) -> Chart {
        report(text, Language::English).chart()
    }

    #[test]
    fn bars_that_add_totals_up_say_how_wide_they_are_and_stand_at_round_numbers() {
        for (text, width) in [("d1000", 10), ("d1000*10", 100), ("d6*1000+d6", 100), ("d120", 2)] {
            let Chart { legend, bars, .. } = chart(text);
            assert_eq!(legend, [(Key::Unshaded, format!("Chance of each range of {width}"))]);
            assert!(bars.iter().all(|bar| bar.at % width == 0), "{text}");
            assert!((bars.iter().map(|bar| bar.share).sum::<f64>() - 1.0).abs() < 1e-9, "{text}");
        }
    }

    #[test]
    fn a_number_at_the_edge_gives_way_where_it_would_touch_the_next() {
        assert!(chart("d1000").svg().contains(">1000<"));
        let wide = chart("d1000 * 1000").svg();
        assert!(wide.contains(">800000<") && !wide.contains(">1000000<"));
    }

    #[test]
    fn a_long_legend_takes_a_second_line_and_is_not_cut() {
        let (svg, bottom) = report("d1000 * 1000 > 333333", Language::German).chart().legend();
        assert!(svg.contains(">Chance je 10000er-Bereich<"), "{svg}");
        assert_eq!(bottom, LEGEND_TOP + 2.0 * LEGEND_LINE);
    }

    #[test]
    fn the_alt_text_singles_out_no_total_from_its_equals() {
        for (text, words) in [
            ("2d6", "The likeliest is 7, at 16.67%."),
            ("3d6", "The likeliest are 10 and 11, at 12.5% each."),
            ("d6+d4", "The likeliest lie between 5 and 7,"),
            ("d6+2", "from 3 to 8. All are equally likely"),
            ("1000d1000000", "Their mean is about"),
        ] {
            let alt_text = report(text, Language::English).alt_text();
            assert!(alt_text.contains(words), "{alt_text}");
        }
    }

    #[test]
    fn exactly_the_successes_are_shaded() {
        // The legend has one swatch of each.
        let bars = |fill: Colour| chart("2d6 >= 10").svg().matches(&fill.to_string()).count() - 1;
        assert_eq!((bars(SHADED), bars(UNSHADED)), (3, 8));
    }

    #[test]
    fn odd_rolls_can_be_painted() {
        for text in ["7", "d6[</text><&🦊]", "dF * 9223372036854775807", "d2 > 5", "d1000"] {
            assert!(chart(text).paint().is_ok(), "{text}");
        }
    }
}
