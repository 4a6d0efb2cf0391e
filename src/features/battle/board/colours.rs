//! The colours of the board and the replay.

use crate::features::battle::rules::event::Seat;
use crate::features::battle::rules::teams::Team;
use crate::features::battle::rules::view::{Tank, View};
use crate::platform::render::Colour;

/// Outlines, labels and the frame around the ground.
pub const INK: Colour = Colour(0x1b2028);
pub const WHITE: Colour = Colour(0xffffff);
/// Quiet text on ink.
pub const PALE: Colour = Colour(0xc5ccd8);
pub const STEEL: Colour = Colour(0x566070);
pub const SOOT: Colour = Colour(0x3e4653);
pub const HEART: Colour = Colour(0xff4d67);
pub const FIRE: Colour = Colour(0xff7a1a);
pub const GOLD: Colour = Colour(0xffd23e);
/// The light and the dark squares.
pub const SAND: [Colour; 2] = [Colour(0xefe6cd), Colour(0xe2d6b5)];
/// The same squares within range. They are darker as well as blue, for those who see no hue.
pub const IN_RANGE: [Colour; 2] = [Colour(0xa3c9e0), Colour(0x94bbd6)];
pub const RANGE_EDGE: Colour = Colour(0x1f66b0);

/// All are light enough to carry a label in ink. The first differ most, for small games.
pub const TANKS: [Colour; 25] = [
    Colour(0x4db5ff),
    Colour(0xffa133),
    Colour(0x5fd66b),
    Colour(0xff8ccf),
    Colour(0xffe03d),
    Colour(0xb79bff),
    Colour(0x35dccb),
    Colour(0xff8577),
    Colour(0xbfe83f),
    Colour(0xffffff),
    Colour(0x93a9ff),
    Colour(0xd9a066),
    Colour(0xe887ff),
    Colour(0x9deaff),
    Colour(0x9fbd5c),
    Colour(0xffc2a1),
    Colour(0x9ff5bd),
    Colour(0xe0b921),
    Colour(0xffc4e1),
    Colour(0x4cc59a),
    Colour(0xdccbff),
    Colour(0x62bfd1),
    Colour(0xfff59b),
    Colour(0xdc9aae),
    Colour(0x8cf25a),
];

/// The teams' colours are among the first so many of [`TANKS`].
const TEAMS_WITHIN: usize = 8;

/// A team has the colour of its emoji.
pub fn of_tank(tank: &Tank) -> Colour {
    TANKS[match tank.team {
        Some(Team::Circle) => 4,
        Some(Team::Triangle) => 7,
        Some(Team::Square) => 2,
        Some(Team::Diamond) => 0,
        None => tank.seat.index() % TANKS.len(),
    }]
}

pub fn of_seat(view: &View, seat: Seat) -> Colour {
    view.tank(seat).map_or(WHITE, of_tank)
}

/// The trace of a tank's colour that is left on its wreck.
pub fn on_wreck(colour: Colour) -> Colour {
    colour.mix(WHITE, 60)
}

/// The colours above, and the blends at their smoothed edges, for a picture with a fixed palette.
/// The fewer tanks there are, the finer their blends.
pub fn palette(tanks: usize) -> Vec<Colour> {
    fn blends(from: Colour, to: Colour, count: u8) -> impl Iterator<Item = Colour> {
        (0..count).map(move |nth| from.mix(to, 100 / count * nth))
    }

    let mut palette = vec![INK, PALE, SOOT, SAND[1], IN_RANGE[1], RANGE_EDGE];
    palette.extend(blends(WHITE, INK, 10).chain(blends(SAND[0], INK, 10)));
    palette.extend(blends(STEEL, INK, 4).chain(blends(IN_RANGE[0], INK, 4)));
    for colour in [HEART, FIRE, GOLD] {
        palette.extend(blends(colour, INK, 5).chain(blends(colour, SAND[0], 5).skip(1)));
    }
    let tanks = &TANKS[..tanks.clamp(TEAMS_WITHIN, TANKS.len())];
    for &colour in tanks {
        palette.extend(blends(colour, INK, if tanks.len() > 16 { 5 } else { 10 }));
        palette.extend([on_wreck(colour), colour.mix(SAND[0], 50)]);
    }
    palette
}
