//! Plays a script on the board and hands each frame to the encoder as soon as it is drawn.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::Timestamp;

use super::caption::caption;
use super::cards::{self, Portrait};
use super::marks::{self, Mark};
use super::names::Names;
use super::script::{IN_BETWEEN, Moment, Script};
use crate::features::battle::board::area::Area;
use crate::features::battle::board::colours::{self, GOLD, INK, PALE, SOOT, WHITE};
use crate::features::battle::board::field::{Field, filled};
use crate::features::battle::board::pieces;
use crate::features::battle::rules::event::{Event, Seat};
use crate::features::battle::rules::square::Square;
use crate::features::battle::rules::view::{Tank, View};
use crate::platform::i18n::{Language, t};
use crate::platform::render::{Animation, Collage, Font, Part, escape};

/// Twice the width of a small phone.
const WIDTH: u32 = 720;
const HEADING_HEIGHT: u32 = 100;
const CAPTION_SIZE: f32 = 34.0;
const WIDEST_NAME: f32 = 230.0;
/// More traces than this in one frame would be a tangle.
const MAX_TRACES: usize = 24;

pub const OPENING: Duration = Duration::from_millis(2_500);
pub const CLOSING: Duration = Duration::from_secs(5);

pub struct Film {
    animation: Animation,
    field: Field,
    view: View,
    labels: Vec<String>,
    names: Names,
    language: Language,
    /// The marks of the steps since the last frame, and how many steps those were.
    traces: VecDeque<Mark>,
    passed_over: usize,
}

impl Film {
    /// The whole script as a GIF file.
    pub fn render(view: View, script: &Script, language: Language) -> anyhow::Result<Vec<u8>> {
        let mut film = Self::new(view, script, language)?;
        let start = script.steps.first().map_or(Timestamp::UNIX_EPOCH, |step| step.at);
        for (step, nth) in script.steps.iter().zip(1..) {
            film.names.follow(step);
            if step.is_shown {
                let day = step.at.duration_since(start).as_hours() / 24 + 1;
                let progress = nth as f32 / script.steps.len() as f32;
                film.show(step, script, day, progress)?;
            } else {
                film.pass_over(step);
            }
        }
        let last = script.steps.last().map(|step| step.cause);
        film.close(matches!(last, Some(Event::Ended { .. })))?;
        film.animation.finish()
    }

    fn new(view: View, script: &Script, language: Language) -> anyhow::Result<Self> {
        let field = Field::new(Area::whole(view.size), view.size, WIDTH).below(HEADING_HEIGHT);
        let size = (field.width(), HEADING_HEIGHT + field.width());
        let animation = Animation::new(size, &colours::palette(view.tanks.len()))?;
        let labels = view.labels();
        let names = Names::at_the_start(&view, script, language);
        let traces = VecDeque::new();
        Ok(Self { animation, field, view, labels, names, language, traces, passed_over: 0 })
    }

    fn pass_over(&mut self, step: &Moment) {
        self.traces.extend(Mark::of(step, &self.view));
        self.traces.drain(..self.traces.len().saturating_sub(MAX_TRACES));
        self.passed_over += 1;
        step.events().for_each(|event| self.view.apply(event));
    }

    fn show(
        &mut self,
        step: &Moment,
        script: &Script,
        day: i64,
        progress: f32,
    ) -> anyhow::Result<()> {
        let in_betweens = script.in_betweens;
        if step.travels() {
            let heading = self.heading(step, day, progress);
            for nth in 1..=in_betweens {
                let mut frame = self.ground();
                self.draw_surround(&mut frame, heading.clone());
                self.draw_under_way(&mut frame, step.cause, nth as f32 / (in_betweens + 1) as f32);
                self.animation.show(frame.paint()?, IN_BETWEEN)?;
            }
        }
        let marks = Mark::of(step, &self.view);
        step.events().for_each(|event| self.view.apply(event));
        if let Event::Started { .. } = step.cause {
            let title = t!(self.language, "replay-title", players = self.view.tanks.len());
            self.card(&title, false, OPENING)?;
        }

        let mut frame = self.ground();
        if let Event::Upgraded { seat, .. } = *step.cause
            && let Some(tank) = self.view.tank(seat)
        {
            self.field.draw_range(&mut frame, tank);
        }
        self.traces.drain(..).for_each(|mark| mark.trace(&mut frame, &self.field));
        marks.into_iter().for_each(|mark| mark.draw(&mut frame, &self.field));
        self.draw_surround(&mut frame, self.heading(step, day, progress));
        let place = |tank: &Tank| self.field.corner(tank.square);
        self.field.draw_pieces(&mut frame, &self.view, &self.labels, place);
        self.passed_over = 0;
        self.animation.show(frame.paint()?, step.time_to_read())
    }

    fn close(&mut self, is_over: bool) -> anyhow::Result<()> {
        let title = if is_over {
            // A team counts as one winner.
            let count = self.view.winners().count().min(if self.view.is_decided() { 1 } else { 2 });
            t!(self.language, "replay-winners", count = count)
        } else {
            t!(self.language, "replay-to-be-continued")
        };
        self.card(&title, is_over, CLOSING)
    }

    /// Shows the living under a title, or with crowns the winners.
    fn card(&mut self, title: &str, is_crowned: bool, duration: Duration) -> anyhow::Result<()> {
        let side = self.field.width();
        let mut heading = filled(side, HEADING_HEIGHT, INK);
        let width = side as f32;
        heading.markup += &pieces::lettering(title, (width / 2.0, 58.0), 46.0, width - 40.0, GOLD);
        let mut frame = Collage::new(side, HEADING_HEIGHT + side);
        frame.place_once((0, 0), heading);
        let public = self.view.tanks.iter().zip(&self.labels);
        let portraits: Vec<_> = public
            .filter(|(tank, _)| match is_crowned {
                true => self.view.winners().any(|it| it == *tank),
                false => tank.is_alive(),
            })
            .map(|(tank, label)| Portrait {
                tank,
                label,
                name: self.names.of(tank.seat),
                is_crowned,
            })
            .collect();
        cards::draw(&mut frame, HEADING_HEIGHT, side, &portraits);
        self.animation.show(frame.paint()?, duration)
    }

    /// Draws the pieces as they stand before an event, with what travels `share` of its way along.
    fn draw_under_way(&self, frame: &mut Collage, event: &Event, share: f32) {
        let Self { field, view, .. } = self;
        let between = |from: Square, to: Square| {
            let (from, to) = (field.corner(from), field.corner(to));
            let along =
                |from: u32, to: u32| (from as f32 * (1.0 - share) + to as f32 * share) as u32;
            (along(from.0, to.0), along(from.1, to.1))
        };
        field.draw_pieces(frame, view, &self.labels, |tank| match *event {
            Event::Moved { seat, from, to } | Event::Pushed { target: seat, from, to, .. }
                if seat == tank.seat =>
            {
                between(from, to)
            }
            _ => field.corner(tank.square),
        });
        let (by, target, missile) = match *event {
            Event::Shot { by, target } => (by, target, marks::shell(field.cell)),
            Event::HeartGiven { by, target } => (by, target, pieces::dropped_heart(field.cell)),
            _ => return,
        };
        if let Some((by, target)) = view.tank(by).zip(view.tank(target)) {
            frame.place(between(by.square, target.square), missile);
        }
    }

    fn ground(&self) -> Collage {
        let mut frame = self.field.blank();
        self.field.draw_ground(&mut frame);
        self.field.draw_ring(&mut frame, &self.view, true);
        frame
    }

    /// The heading and the coordinates, which cover whatever spilled over the edge of the ground.
    fn draw_surround(&self, frame: &mut Collage, heading: Part) {
        frame.place_once((0, 0), heading);
        self.field.draw_frame(frame);
    }

    fn heading(&self, step: &Moment, day: i64, progress: f32) -> Part {
        let mut heading = filled(self.field.width(), HEADING_HEIGHT, INK);
        heading.markup += &(self.caption(step) + &self.status(day, progress));
        heading
    }

    /// Each name has the colour of its tank. A long line is set smaller.
    fn caption(&self, step: &Moment) -> String {
        let name = |seat: Seat| {
            Font::Bold.shorten(self.names.of(seat), CAPTION_SIZE, WIDEST_NAME).into_owned()
        };
        let coloured = |seat| {
            format!(
                r#"<tspan fill="{}">{}</tspan>"#,
                colours::of_seat(&self.view, seat),
                escape(&name(seat))
            )
        };
        let width = self.field.width() as f32;
        let needed = Font::Bold.width(&caption(step, self.language, name), CAPTION_SIZE);
        format!(
            r#"<text x="{}" y="84" font-size="{}" font-weight="bold" text-anchor="middle"
                fill="{WHITE}">{}</text>"#,
            width / 2.0,
            CAPTION_SIZE * ((width - 32.0) / needed).min(1.0),
            caption(step, self.language, coloured),
        )
    }

    fn status(&self, day: i64, progress: f32) -> String {
        let (language, width) = (self.language, self.field.width() as f32);
        let text = |x: f32, anchor: &str, text: String| {
            format!(
                r#"<text x="{x}" y="37" font-size="22" text-anchor="{anchor}" fill="{PALE}">{text}</text>"#
            )
        };
        let mut status = format!(
            r#"<path d="M0 0h{width}v7H0z" fill="{SOOT}"/><path d="M0 0h{}v7H0z" fill="{GOLD}"/>"#,
            (width * progress).round()
        );
        status += &text(16.0, "start", t!(language, "replay-day", day = day));
        let living = t!(language, "replay-living", count = self.view.living().count());
        status += &text(width - 16.0, "end", living);
        if self.passed_over > 0 {
            let passed_over = t!(language, "replay-passed-over", count = self.passed_over);
            status += &text(width / 2.0, "middle", passed_over);
        }
        status
    }
}
