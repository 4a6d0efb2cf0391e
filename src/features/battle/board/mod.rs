//! The board as a picture, with the words that go with it.
//!
//! It is drawn from a [`View`] alone, so it cannot show a secret. Names never appear in it: a tank
//! carries a short label, and the message's legend says whose it is, in any script.

pub(super) mod area;
pub(super) mod colours;
pub(super) mod field;
pub(super) mod pieces;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use self::area::Area;
use self::field::Field;
pub(super) use self::words::{contents_name, team_name};
use super::rules::event::Seat;
use super::rules::view::{Tank, View};
use crate::platform::render::{Collage, Scene};

/// Sharp on a phone, whose 360 points are two or three pixels each.
const WIDTH: u32 = 900;

/// All that is needed to paint one picture of the board, now or later.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardScene {
    view: View,
    /// The player whose surroundings are shown, or nobody for the whole board.
    around: Option<Seat>,
}

impl BoardScene {
    pub fn whole(view: View) -> Self {
        Self { view, around: None }
    }

    /// One player's surroundings, with their range shaded while they live.
    /// A player who is not on the board gets the whole of it.
    pub fn around(view: View, seat: Seat) -> Self {
        Self { view, around: Some(seat) }
    }

    /// The picture as one SVG document.
    #[cfg(feature = "test-support")]
    pub fn to_svg(&self) -> String {
        self.collage().to_svg()
    }

    fn collage(&self) -> Collage {
        let field = self.field();
        let mut collage = field.blank();
        field.draw_ground(&mut collage);
        field.draw_frame(&mut collage);
        if let Some(tank) = self.subject() {
            if tank.is_alive() {
                field.draw_range(&mut collage, tank);
            }
            field.draw_spotlight(&mut collage, tank.square);
        }
        field.draw_ring(&mut collage, &self.view, self.subject().is_none());
        let labels = self.view.labels();
        field.draw_pieces(&mut collage, &self.view, &labels, |tank| field.corner(tank.square));
        collage
    }

    fn subject(&self) -> Option<&Tank> {
        self.view.tank(self.around?).filter(|tank| !tank.removed)
    }

    fn field(&self) -> Field {
        match self.subject() {
            Some(tank) => Field::around(tank, self.view.size, WIDTH),
            None => Field::new(Area::whole(self.view.size), self.view.size, WIDTH),
        }
    }

    fn area(&self) -> Area {
        self.field().area().clone()
    }
}

impl Scene for BoardScene {
    const PAINTER: &'static str = "board";
    const FILE_NAME: &'static str = "board.png";

    fn paint(&self) -> anyhow::Result<Vec<u8>> {
        self.collage().paint()?.to_png()
    }
}
