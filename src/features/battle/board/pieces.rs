//! What stands on a square: tanks, wrecks, hearts and crates, each drawn in a box of 100 by 100.
//!
//! A phone shows a square of the largest board 17 pixels wide. So a tank is seen from the side,
//! where its whole hull can carry the label, and its hearts take the place of its wheels.

use super::colours::{self, FIRE, GOLD, HEART, INK, RANGE_EDGE, SOOT, STEEL, WHITE};
use crate::features::battle::rules::event::Contents;
use crate::features::battle::rules::teams::Team;
use crate::features::battle::rules::view::Tank;
use crate::platform::render::{Colour, Font, Part, escape};

/// More hearts than this are shown as a number.
const MAX_HEARTS_IN_A_ROW: u32 = 3;

/// A tank or its wreck, `side` pixels wide.
pub fn tank(tank: &Tank, label: &str, shows_range: bool, side: u32) -> Part {
    let colour = colours::of_tank(tank);
    if !tank.is_alive() {
        return scaled(side, &wreck(colour, label, tank.team));
    }
    let mut drawing = match tank.team {
        Some(team) => in_team(team, colour, label, tank.hearts),
        None => living(colour, label, tank.hearts),
    };
    if tank.is_asleep {
        drawing += &badge(1.5, "zz", STEEL);
    }
    if shows_range {
        drawing += &badge(54.5, &tank.range.to_string(), RANGE_EDGE);
    }
    scaled(side, &drawing)
}

/// A heart that waits to be picked up.
pub fn dropped_heart(side: u32) -> Part {
    let heart = heart(50.0, 52.0, 62.0);
    let drawing = format!(
        r#"<g stroke="{INK}" stroke-width="1.3" stroke-linejoin="round">{heart}</g>
        <path d="M28 43q0-10 9-11" fill="none" stroke="{WHITE}" stroke-width="5"
            stroke-linecap="round"/>"#
    );
    scaled(side, &drawing)
}

/// A crate of AP is light, with a bolt. One of range is dark, like the plate of an upgraded tank.
pub fn dropped_crate(contents: Contents, side: u32) -> Part {
    let (colour, sign) = match contents {
        Contents::Ap => {
            (GOLD, format!(r#"<path d="M58 22L30 55h16l-5 25 29-35H53z" fill="{INK}"/>"#))
        }
        Contents::Range => (RANGE_EDGE, lettering("+1", (49.0, 51.0), 46.0, 56.0, WHITE)),
    };
    let drawing = format!(
        r#"<path d="M15 16h70v70H15z" fill="{colour}" stroke="{INK}" stroke-width="4"/>
        <path d="M10 11h20L10 31zM90 11v20L70 11zM10 91V71l20 20zM90 91H70l20-20z" fill="{INK}"/>{sign}"#
    );
    scaled(side, &drawing)
}

/// What lies over a square of the ring: stripes while it is marked, and a glow once it burns. Slanted
/// edges make a PNG large, so they are not smoothed, and only every second square has a flame.
pub fn ring(is_burning: bool, has_flame: bool, side: u32) -> Part {
    let crisp = |outline: &str, colour: Colour| {
        format!(r#"<path d="{outline}" fill="{colour}" shape-rendering="crispEdges"/>"#)
    };
    let glow = format!(r#"<path d="M0 0h100v100H0z" fill="{FIRE}" opacity="0.8"/>"#);
    let drawing = match (is_burning, has_flame) {
        (false, _) => crisp("M0 0h30L0 30zM100 0v30L30 100H0z", FIRE),
        (true, true) => glow + &crisp("M38 74c-8-16 8-24 12-46c14 14 22 32 12 46z", GOLD),
        (true, false) => glow,
    };
    scaled(side, &drawing)
}

/// A heart around the point `x`, `y`.
pub fn heart(x: f32, y: f32, width: f32) -> String {
    let scale = width / 20.0;
    format!(
        r#"<path transform="translate({x} {y}) scale({scale})" fill="{HEART}"
            d="M0 9.5C-3 6.5-10 2-10-3.8C-10-10-2.5-11.5 0-5.5C2.5-11.5 10-10 10-3.8C10 2 3 6.5 0 9.5z"/>"#
    )
}

/// Bold text with the middle of its capitals at `x`, `y`, narrowed if it is wider than `room`.
pub fn lettering(text: &str, (x, y): (f32, f32), size: f32, room: f32, fill: Colour) -> String {
    let narrowing = (room / Font::Bold.width(text, size)).min(1.0);
    let baseline = y + size * Font::CAP_HEIGHT / 2.0;
    // The font's J hangs below the line, where its hook would be lost and leave an I.
    let (smaller, lift) = (size * 0.8, size * 0.15);
    let raised = format!(r#"<tspan font-size="{smaller}" baseline-shift="{lift}">J</tspan>"#);
    let text = escape(text).replace('J', &raised);
    format!(
        r#"<text transform="translate({x} {baseline}) scale({narrowing} 1)" font-size="{size}"
            font-weight="bold" text-anchor="middle" fill="{fill}">{text}</text>"#
    )
}

fn living(colour: Colour, label: &str, hearts: u32) -> String {
    let shade = colour.mix(INK, 20);
    let label = lettering(label, (49.0, 47.5), 50.0, 73.0, INK);
    let hearts = hearts_on_track(hearts);
    format!(
        r#"<g stroke="{INK}" stroke-width="4" stroke-linejoin="round">
            <path d="M50 8h38v8H50zM87 5.5h10v13H87z" fill="{shade}" stroke-width="3"/>
            <path d="M16 25l3-14q2-8 10-8h19q6 0 9 6l7 16z" fill="{colour}"/>
            <path d="M2.5 72V54L11 24h69q4 0 6 4l11.5 28v16z" fill="{colour}"/>
        </g>
        <rect x="1" y="69" width="98" height="30" rx="15" fill="{INK}"/>{label}{hearts}"#
    )
}

/// The whole hull has the team's shape, since a phone would show no smaller sign.
fn in_team(team: Team, colour: Colour, label: &str, hearts: u32) -> String {
    let (height, room) = match team {
        Team::Circle | Team::Square => (44.0, 74.0),
        Team::Triangle => (58.0, 54.0),
        Team::Diamond => (48.0, 64.0),
    };
    let label = lettering(label, (50.0, height), 42.0, room, INK);
    let (hull, hearts) = (shape(team, colour), hearts_on_track(hearts));
    format!(
        r#"{hull}{label}<g transform="translate(14 28) scale(0.72)">
            <rect x="1" y="69" width="98" height="30" rx="15" fill="{INK}"/>{hearts}
        </g>"#
    )
}

fn shape(team: Team, colour: Colour) -> String {
    let outline = match team {
        Team::Circle => "M5 48a45 45 0 0 1 90 0a45 45 0 0 1-90 0z",
        Team::Triangle => "M50 2L99 82H1z",
        Team::Square => "M7 6h86v82H7z",
        Team::Diamond => "M50 2L98 48 50 94 2 48z",
    };
    format!(
        r#"<path d="{outline}" fill="{colour}" stroke="{INK}" stroke-width="5" stroke-linejoin="round"/>"#
    )
}

/// A plate over the turret or the gun, which leaves the label free.
fn badge(x: f32, text: &str, colour: Colour) -> String {
    let text = lettering(text, (x + 22.0, 15.5), 35.0, 36.0, WHITE);
    format!(r#"<rect x="{x}" y="0.5" width="44" height="30" rx="9" fill="{colour}"/>{text}"#)
}

fn hearts_on_track(hearts: u32) -> String {
    if hearts > MAX_HEARTS_IN_A_ROW {
        let count = if hearts > 99 { "99+".to_owned() } else { hearts.to_string() };
        let plate = format!(r#"<rect x="40" y="67" width="50" height="33" rx="9" fill="{INK}"/>"#);
        let count = lettering(&count, (64.0, 83.5), 38.0, 44.0, WHITE);
        return plate + &heart(27.0, 84.0, 25.0) + &count;
    }
    let wheels = [20.0, 50.0, 80.0].into_iter().zip(1..).map(|(x, nth)| {
        if nth <= hearts {
            heart(x, 84.5, 25.0)
        } else {
            format!(
                r#"<circle cx="{x}" cy="84" r="6" fill="none" stroke="{STEEL}" stroke-width="4"/>"#
            )
        }
    });
    wheels.collect()
}

/// Dark where a tank is bright, with no turret and no track. A trace of the colour remains, and
/// the shape of its team.
fn wreck(colour: Colour, label: &str, team: Option<Team>) -> String {
    let sign = team.map(|team| {
        format!(r#"<g transform="translate(54 0) scale(0.45)">{}</g>"#, shape(team, colour))
    });
    let sign = sign.unwrap_or_default();
    let label = lettering(label, (50.0, 67.0), 48.0, 70.0, colours::on_wreck(colour));
    format!(
        r#"<g stroke="{INK}" stroke-width="4" stroke-linejoin="round">
            <path d="M58 44l14-24 22 9-3 7-15-6-9 16z" fill="{STEEL}" stroke-width="3"/>
            <path d="M20 48C10 34 20 26 22 16c5 3 7 7 8 11C33 18 40 13 38 3c16 9 24 30 14 45z"
                fill="{FIRE}" stroke-width="3"/>
            <path d="M29 46c-2-8 6-11 9-19c7 7 9 13 6 19z" fill="{GOLD}" stroke="none"/>
            <path d="M3 95l5-44 10-11 12 5 11-6 12 6 13-7 20 5 7 13 4 39z" fill="{SOOT}"/>
        </g>{label}{sign}"#
    )
}

/// A drawing in a box of 100 by 100, as a part that is `side` pixels wide.
pub fn scaled(side: u32, drawing: &str) -> Part {
    let markup = format!(r#"<g transform="scale({})">{drawing}</g>"#, side as f32 / 100.0);
    Part { width: side, height: side, markup }
}
