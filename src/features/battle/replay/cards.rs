//! Tanks in rows with their names: the players before the game, and the winners after it.

use crate::features::battle::board::colours::{self, GOLD, INK};
use crate::features::battle::board::field::filled;
use crate::features::battle::board::pieces::{self, lettering};
use crate::features::battle::rules::view::Tank;
use crate::platform::render::{Collage, Font, Part};

const LARGEST_PLACE: u32 = 420;

/// A tank as a card shows it.
pub struct Portrait<'a> {
    pub tank: &'a Tank,
    pub label: &'a str,
    pub name: &'a str,
    pub is_crowned: bool,
}

/// Fills a square of `side` pixels below `top`. The fewer tanks, the larger they are.
pub fn draw(collage: &mut Collage, top: u32, side: u32, portraits: &[Portrait]) {
    collage.place_once((0, top), filled(side, side, INK));
    let count = portraits.len().max(1);
    let columns = (count - 1).isqrt() + 1;
    let place = (side / columns as u32).min(LARGEST_PLACE);
    let centred = |count: usize| side.saturating_sub(count as u32 * place) / 2;
    let first_row = top + centred(count.div_ceil(columns));
    for (row, nth_row) in portraits.chunks(columns).zip(0..) {
        for (portrait, nth) in row.iter().zip(0..) {
            let corner = (centred(row.len()) + nth * place, first_row + nth_row * place);
            collage.place_once(corner, portrait.part(place));
        }
    }
}

impl Portrait<'_> {
    fn part(&self, side: u32) -> Part {
        const NAME_SIZE: f32 = 14.0;
        let colour = colours::of_tank(self.tank);
        let ground = colours::SAND[0];
        let tank = pieces::tank(self.tank, self.label, false, 50).markup;
        // A name may be narrowed by a third before it is cut.
        let name = Font::Bold.shorten(self.name, NAME_SIZE, 125.0);
        let name = lettering(&name, (50.0, 88.0), NAME_SIZE, 94.0, colour);
        let crown = format!(
            r#"<path d="M34 25l-2-12 7 5 5-8 5 8 7-5-2 12z" transform="rotate(-6 44 25)"
                fill="{GOLD}" stroke="{INK}" stroke-width="2" stroke-linejoin="round"/>"#
        );
        let (crown, y) = if self.is_crowned { (crown.as_str(), 23) } else { ("", 16) };
        let drawing = format!(
            r#"<rect x="14" y="5" width="72" height="72" rx="14" fill="{ground}"/>
            <g transform="translate(25 {y})">{tank}</g>{crown}{name}"#
        );
        pieces::scaled(side, &drawing)
    }
}
