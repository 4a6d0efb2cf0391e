//! What a step leaves on the ground: arrows, lines of fire, blasts and halos.
//!
//! Marks lie under the tanks, so that they never hide a label.

use std::f32::consts::TAU;

use super::script::Moment;
use crate::features::battle::board::colours::{self, FIRE, GOLD, HEART, INK, STEEL, WHITE};
use crate::features::battle::board::field::Field;
use crate::features::battle::board::pieces;
use crate::features::battle::rules::event::{Event, Seat};
use crate::features::battle::rules::square::Square;
use crate::features::battle::rules::view::View;
use crate::platform::render::{Collage, Colour, Part};

type Point = (f32, f32);

#[derive(Debug, Clone, Copy)]
pub enum Mark {
    /// On the square that a tank left, pointing where it went.
    Arrow {
        from: Square,
        to: Square,
        colour: Colour,
    },
    Beam {
        from: Square,
        to: Square,
        colour: Colour,
    },
    Blast(Square),
    Halo(Square, Colour),
}

impl Mark {
    /// The marks of a step, from the board as it was before.
    pub fn of(step: &Moment, view: &View) -> Vec<Self> {
        let at = |seat: Seat| view.tank(seat).map_or(Square::new(0, 0), |tank| tank.square);
        let arrow = |seat, from, to| Self::Arrow { from, to, colour: colours::of_seat(view, seat) };
        let beam = |by, target, colour| Self::Beam { from: at(by), to: at(target), colour };
        let marks = step.events().flat_map(|event| match *event {
            Event::Moved { seat, from, to } => vec![Self::Halo(to, WHITE), arrow(seat, from, to)],
            Event::Pushed { by, target, from, to } => {
                vec![Self::Halo(at(by), WHITE), beam(by, target, STEEL), arrow(by, from, to)]
            }
            Event::Shot { by, target } => {
                vec![Self::Halo(at(by), WHITE), beam(by, target, FIRE), Self::Blast(at(target))]
            }
            Event::HeartGiven { by, target } => {
                vec![
                    Self::Halo(at(by), WHITE),
                    beam(by, target, HEART),
                    Self::Halo(at(target), HEART),
                ]
            }
            Event::Healed { seat } => vec![Self::Halo(at(seat), HEART)],
            Event::HeartFound { square, .. } => vec![Self::Halo(square, HEART)],
            Event::Burned { seat } => vec![Self::Blast(at(seat))],
            Event::HeartDropped { square }
            | Event::CrateDropped { square, .. }
            | Event::CrateFound { square, .. } => vec![Self::Halo(square, GOLD)],
            Event::Kicked { seat } | Event::Forfeited { seat } => vec![Self::Halo(at(seat), STEEL)],
            Event::Upgraded { seat, .. }
            | Event::TruceOffered { seat }
            | Event::TruceWithdrawn { seat } => {
                vec![Self::Halo(at(seat), WHITE)]
            }
            _ => Vec::new(),
        });
        marks.collect()
    }

    pub fn draw(self, collage: &mut Collage, field: &Field) {
        let cell = field.cell as f32;
        let drawing = match self {
            Self::Arrow { from, to, colour } => {
                arrow(field.middle(from), field.middle(to), cell, colour)
            }
            Self::Beam { from, to, colour } => {
                beam(field.middle(from), field.middle(to), cell, colour)
            }
            Self::Blast(square) => blast(field.middle(square), cell),
            Self::Halo(square, colour) => halo(field.middle(square), cell, colour),
        };
        self.place(collage, field, &drawing);
    }

    /// A hint of a step that has no frame of its own.
    pub fn trace(self, collage: &mut Collage, field: &Field) {
        let small = field.cell as f32 * 0.6;
        let drawing = match self {
            Self::Arrow { from, to, colour } => {
                arrow(field.middle(from), field.middle(to), small, colour)
            }
            Self::Beam { from, to, colour } => {
                beam(field.middle(from), field.middle(to), small, colour)
            }
            Self::Blast(_) | Self::Halo(..) => return,
        };
        self.place(collage, field, &format!(r#"<g opacity="0.6">{drawing}</g>"#));
    }

    /// Rasterises only the squares that the mark touches, and a little around them.
    fn place(self, collage: &mut Collage, field: &Field, drawing: &str) {
        let (one, other) = match self {
            Self::Arrow { from, to, .. } | Self::Beam { from, to, .. } => (from, to),
            Self::Blast(square) | Self::Halo(square, _) => (square, square),
        };
        let (one, other, spill) = (field.corner(one), field.corner(other), field.cell / 2);
        let span = |one: u32, other: u32| {
            (one.min(other).saturating_sub(spill), one.abs_diff(other) + field.cell + 2 * spill)
        };
        let ((x, width), (y, height)) = (span(one.0, other.0), span(one.1, other.1));
        let markup = format!(r#"<g transform="translate(-{x} -{y})">{drawing}</g>"#);
        collage.place_once((x, y), Part { width, height, markup });
    }
}

/// A shell in flight, on a square of `side` pixels.
pub fn shell(side: u32) -> Part {
    let drawing = format!(
        r#"<circle cx="50" cy="50" r="21" fill="{FIRE}" stroke="{INK}" stroke-width="4"/>
        <circle cx="50" cy="50" r="11" fill="{GOLD}"/>"#
    );
    pieces::scaled(side, &drawing)
}

fn arrow((x, y): Point, to: Point, size: f32, colour: Colour) -> String {
    let (angle, scale) = ((to.1 - y).atan2(to.0 - x).to_degrees(), size / 100.0);
    format!(
        r#"<path transform="translate({x} {y}) rotate({angle}) scale({scale})"
            d="M-28-11H4V-29L40 0 4 29V11H-28z"
            fill="{colour}" stroke="{INK}" stroke-width="5" stroke-linejoin="round"/>"#
    )
}

fn beam(from: Point, to: Point, size: f32, colour: Colour) -> String {
    let line = |colour: Colour, width: f32| {
        format!(
            r#"<path d="M{} {}L{} {}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#,
            from.0, from.1, to.0, to.1
        )
    };
    line(colour, size * 0.2) + &line(colour.mix(WHITE, 60), size * 0.07)
}

fn blast((x, y): Point, size: f32) -> String {
    const CORNERS: u8 = 24;
    let star = |reach: f32, colour: Colour| {
        let corners = (0..CORNERS).map(|nth| {
            let radius = size * reach * if nth % 2 == 0 { 1.0 } else { 0.68 };
            let (sine, cosine) = (TAU * f32::from(nth) / f32::from(CORNERS)).sin_cos();
            format!("{},{} ", x + radius * cosine, y + radius * sine)
        });
        format!(r#"<polygon points="{}" fill="{colour}"/>"#, corners.collect::<String>())
    };
    star(0.98, FIRE) + &star(0.78, GOLD)
}

fn halo((x, y): Point, size: f32, colour: Colour) -> String {
    let (radius, glow) = (size * 0.7, colour.mix(WHITE, 60));
    let rim = if colour == WHITE { STEEL } else { colour };
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{glow}" stroke="{rim}" stroke-width="3"/>"#
    )
}
