//! The ground with its coordinates, and where each square lies in the picture.

use super::area::Area;
use super::colours::{GOLD, IN_RANGE, INK, RANGE_EDGE, SAND, WHITE};
use super::pieces::{self, lettering};
use crate::features::battle::rules::ring::Ground;
use crate::features::battle::rules::square::Square;
use crate::features::battle::rules::view::{Tank, View};
use crate::platform::render::{Collage, Colour, Part};

/// An area of the board, laid out in pixels.
pub struct Field {
    area: Area,
    board_size: u8,
    /// The side of one square.
    pub cell: u32,
    /// The width of the frame, which holds the coordinates.
    margin: u32,
    /// The room above the frame, and to its left.
    top: u32,
    left: u32,
}

impl Field {
    /// Lays an area out at most `width` pixels wide, with whole pixels to a square.
    pub fn new(area: Area, board_size: u8, width: u32) -> Self {
        let margin = width / 22;
        let cell = (width - 2 * margin) / area.width().max(1);
        Self { area, board_size, cell, margin, top: 0, left: 0 }
    }

    /// A tank's surroundings in the middle of a picture that is `width` wide, and lower than that. A
    /// chat shows any picture at its full width, so only a low one leaves room for the buttons.
    pub fn around(tank: &Tank, board_size: u8, width: u32) -> Self {
        let margin = width / 22;
        let (across, down) = (width - 2 * margin, width * 9 / 16 - 2 * margin);
        // A long range makes the picture taller before it makes a square too small to read.
        let cell = |rows: u8| (down / u32::from(rows.max(1))).max(across / u32::from(rows.max(16)));
        let area = Area::around(tank, board_size, |rows| (across / cell(rows)) as u8);
        let cell = cell(area.height() as u8);
        let left = (across - area.width() * cell) / 2;
        Self { area, board_size, cell, margin, top: 0, left }
    }

    pub fn area(&self) -> &Area {
        &self.area
    }

    /// A picture of the field's size, with nothing on it yet but the room at its sides.
    pub fn blank(&self) -> Collage {
        let (width, height) = (self.width() + 2 * self.left, self.top + self.height());
        let mut collage = Collage::new(width, height);
        if self.left > 0 {
            for x in [0, width - self.left] {
                collage.place((x, 0), filled(self.left, height, INK));
            }
        }
        collage
    }

    /// The same field, moved down to leave room for a heading.
    pub fn below(self, top: u32) -> Self {
        Self { top, ..self }
    }

    /// With the frame.
    pub fn width(&self) -> u32 {
        self.area.width() * self.cell + 2 * self.margin
    }

    fn height(&self) -> u32 {
        self.area.height() * self.cell + 2 * self.margin
    }

    /// The top left pixel of a square.
    pub fn corner(&self, square: Square) -> (u32, u32) {
        let offset = |at: u8, first| self.margin + u32::from(at.saturating_sub(first)) * self.cell;
        let first = self.area.top_left();
        (self.left + offset(square.column, first.column), self.top + offset(square.row, first.row))
    }

    pub fn middle(&self, square: Square) -> (f32, f32) {
        let ((x, y), half) = (self.corner(square), self.cell as f32 / 2.0);
        (x as f32 + half, y as f32 + half)
    }

    pub fn draw_ground(&self, collage: &mut Collage) {
        collage.place(self.corner(self.area.top_left()), self.chequers(&self.area, SAND));
    }

    /// Draws the coordinates on all four edges.
    pub fn draw_frame(&self, collage: &mut Collage) {
        let Self { left, top, margin, .. } = *self;
        let (letters, numbers) = (self.letters(), self.numbers());
        collage.place((left, top), letters.clone());
        collage.place((left, top + self.height() - margin), letters);
        collage.place((left, top + margin), numbers.clone());
        collage.place((left + self.width() - margin, top + margin), numbers);
        self.draw_open_edges(collage);
    }

    /// Shades what a tank can reach.
    pub fn draw_range(&self, collage: &mut Collage, tank: &Tank) {
        let range = Area::in_range_of(tank, self.board_size);
        let mut shade = self.chequers(&range, IN_RANGE);
        let (width, height) = (shade.width.saturating_sub(6), shade.height.saturating_sub(6));
        shade.markup += &format!(
            r#"<path d="M3 3h{width}v{height}H3z" fill="none" stroke="{RANGE_EDGE}" stroke-width="6"/>"#
        );
        collage.place(self.corner(range.top_left()), shade);
    }

    /// Lights a square up, and its coordinates with it.
    pub fn draw_spotlight(&self, collage: &mut Collage, square: Square) {
        let Self { cell, margin, .. } = *self;
        let (x, y) = self.corner(square);

        collage.place((x, y), filled(cell, cell, WHITE));
        let tab = |width, height, text: String| {
            let mut tab = filled(width, height, GOLD);
            tab.markup += &self.coordinate(&text, (width as f32 / 2.0, height as f32 / 2.0), INK);
            tab
        };
        for (across, down) in [(0, 0), (self.width() - margin, self.height() - margin)] {
            collage.place((x, self.top + down), tab(cell, margin, square.column_letter().into()));
            collage
                .place((self.left + across, y), tab(margin, cell, square.row_number().to_string()));
        }
    }

    /// Draws the marked and the burning squares of the area. Where nothing but the ground lies below
    /// them, they bring their own sand, since an opaque part is copied far faster than one is blended.
    pub fn draw_ring(&self, collage: &mut Collage, view: &View, is_ground_bare: bool) {
        for ground in [Ground::Marked, Ground::Burning] {
            let parts = [0, 1].map(|parity| {
                let mut part = pieces::ring(ground == Ground::Burning, parity == 0, self.cell);
                if is_ground_bare {
                    part.markup.insert_str(0, &filled(self.cell, self.cell, SAND[parity]).markup);
                }
                part
            });
            let squares = Square::all(view.size).filter(|&it| view.ground(it) == ground);
            for square in squares.filter(|&it| self.area.contains(it)) {
                let parity = usize::from((square.column + square.row) % 2);
                collage.place(self.corner(square), parts[parity].clone());
            }
        }
    }

    /// Draws the hearts, crates, wrecks and tanks of the area, each tank at the pixel that `place` gives.
    pub fn draw_pieces(
        &self,
        collage: &mut Collage,
        view: &View,
        labels: &[String],
        place: impl Fn(&Tank) -> (u32, u32),
    ) {
        for &square in view.hearts.iter().filter(|&&square| self.area.contains(square)) {
            collage.place(self.corner(square), pieces::dropped_heart(self.cell));
        }
        for lying in view.crates.iter().filter(|it| self.area.contains(it.square)) {
            collage
                .place(self.corner(lying.square), pieces::dropped_crate(lying.contents, self.cell));
        }
        // On a large square a piece can afford some ground around it.
        let gap = self.cell.saturating_sub(48) / 10;
        for (tank, label) in view.tanks.iter().zip(labels) {
            if !tank.removed && self.area.contains(tank.square) {
                let (x, y) = place(tank);
                collage.place(
                    (x + gap, y + gap),
                    pieces::tank(tank, label, tank.range > view.outfit.range, self.cell - 2 * gap),
                );
            }
        }
    }

    fn chequers(&self, area: &Area, [light, dark]: [Colour; 2]) -> Part {
        let cell = self.cell;
        let parity = u32::from((area.columns.start ^ area.rows.start) & 1);
        let mut outline = String::new();
        for row in 0..area.height() {
            for column in (0..area.width()).filter(|column| (column + row + parity) % 2 == 1) {
                outline += &format!("M{} {}h{cell}v{cell}h-{cell}z", column * cell, row * cell);
            }
        }
        let mut part = filled(area.width() * cell, area.height() * cell, light);
        part.markup += &format!(r#"<path d="{outline}" fill="{dark}"/>"#);
        part
    }

    fn letters(&self) -> Part {
        let mut ruler = filled(self.width(), self.margin, INK);
        for (nth, column) in (0..).zip(self.area.columns.clone()) {
            let middle = (self.margin as f32 + self.middle_of(nth), self.margin as f32 / 2.0);
            let letter = Square::new(column, 0).column_letter().to_string();
            ruler.markup += &self.coordinate(&letter, middle, WHITE);
        }
        ruler
    }

    fn numbers(&self) -> Part {
        let mut ruler = filled(self.margin, self.area.height() * self.cell, INK);
        for (nth, row) in (0..).zip(self.area.rows.clone()) {
            let middle = (self.margin as f32 / 2.0, self.middle_of(nth));
            let number = Square::new(0, row).row_number().to_string();
            ruler.markup += &self.coordinate(&number, middle, WHITE);
        }
        ruler
    }

    fn middle_of(&self, nth: u8) -> f32 {
        (f32::from(nth) + 0.5) * self.cell as f32
    }

    fn coordinate(&self, text: &str, middle: (f32, f32), colour: Colour) -> String {
        let margin = self.margin as f32;
        lettering(text, middle, margin * 0.68, margin * 0.86, colour)
    }

    /// Where the board goes on beyond the picture, the ground looks torn off.
    fn draw_open_edges(&self, collage: &mut Collage) {
        const DEPTH: u32 = 10;
        let Area { columns, rows } = &self.area;
        let (x, y) = self.corner(self.area.top_left());
        let (across, down) = (self.area.width() * self.cell, self.area.height() * self.cell);
        let (right, bottom) = (x + across.saturating_sub(DEPTH), y + down.saturating_sub(DEPTH));
        let edges = [
            (rows.start > 0, (x, y), (across, DEPTH), "1 0 0 1 0 0".to_owned()),
            (
                rows.end < self.board_size,
                (x, bottom),
                (across, DEPTH),
                format!("1 0 0 -1 0 {DEPTH}"),
            ),
            (columns.start > 0, (x, y), (DEPTH, down), "0 1 1 0 0 0".to_owned()),
            (
                columns.end < self.board_size,
                (right, y),
                (DEPTH, down),
                format!("0 1 -1 0 {DEPTH} 0"),
            ),
        ];
        for (_, corner, (width, height), turn) in edges.into_iter().filter(|edge| edge.0) {
            let teeth = format!("l{DEPTH} {DEPTH}l{DEPTH}-{DEPTH}")
                .repeat((width.max(height) / DEPTH / 2) as usize);
            let markup =
                format!(r#"<path transform="matrix({turn})" d="M0 0{teeth}z" fill="{INK}"/>"#);
            collage.place(corner, Part { width, height, markup });
        }
    }
}

/// A rectangle of one colour.
pub fn filled(width: u32, height: u32, colour: Colour) -> Part {
    let markup = format!(r#"<rect width="{width}" height="{height}" fill="{colour}"/>"#);
    Part { width, height, markup }
}
