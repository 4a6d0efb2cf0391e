//! The pictures are decoded and read, pixel by pixel.

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::colours::{IN_RANGE, SAND};
use super::*;
use crate::features::battle::rules::event::Contents;
use crate::features::battle::rules::ring::Ring;
use crate::features::battle::rules::square::Square;
use crate::features::battle::rules::teams::Team;
use crate::features::battle::rules::view::Crate;
use crate::platform::discord::markdown;
use crate::platform::i18n::Language;
use crate::platform::render::{self, Colour};

/// A game of 25 with awkward names, wrecks, crowds, dropped hearts and many numbers of hearts.
fn crowded(size: u8) -> View {
    let awkward = ["さくら", "🦊🦊", "<svg>&", "", "Дмитрий", "Wilhelmina Wolkenstein-Waldburg!"];
    let plain = "Ada Bob Cleo Dev Emil Fay Gus Hana Ivo Jo Kai Lea Max Mia Noor Otto Pia Quin Rui";
    let names = awkward.into_iter().chain(plain.split(' ')).map(String::from);
    let squares: Vec<_> = Square::all(size).collect();
    let scattered = (0..).map(|nth| squares[nth * 157 % squares.len()]);
    let mut view = View::opening(size, names.zip(scattered.clone()));
    for (tank, hearts) in view.tanks.iter_mut().zip([3, 2, 1, 0, 3, 4, 12, 3].into_iter().cycle()) {
        tank.hearts = hearts;
    }
    view.hearts = scattered.skip(25).take(2).collect();
    view
}

fn trio() -> View {
    let players = [("Bob_*", "E5"), ("Ada", "G7"), ("さくら", "L12")];
    let mut view = View::opening(12, players.map(|(name, at)| (name.into(), at.parse().unwrap())));
    view.tanks[1].hearts = 0;
    view.tanks[2].hearts = 1;
    view.hearts.push(Square::new(0, 0));
    view
}

fn pixels(scene: &BoardScene) -> Pixmap {
    Pixmap::decode_png(&scene.paint().unwrap()).unwrap()
}

#[test]
fn the_cached_route_and_the_whole_svg_give_the_same_picture() {
    for scene in [BoardScene::whole(crowded(16)), BoardScene::around(crowded(20), Seat(5))] {
        let plain = render::rasterise(&scene.to_svg()).unwrap();
        let (first, again) = (pixels(&scene), pixels(&scene));
        assert!(first == again);
        assert_eq!((first.width(), first.height()), (plain.width(), plain.height()));
        let differences = first.data().iter().zip(plain.data()).map(|(a, b)| a.abs_diff(*b));
        // The smoothing of an edge rounds differently at another offset, by one sample in 16.
        assert!(differences.max() <= Some(16));
    }
}

#[test]
fn a_board_of_25_takes_at_most_200_kb() {
    for size in [10, 16, 20] {
        let bytes = BoardScene::whole(crowded(size)).paint().unwrap().len();
        assert!(bytes <= 200_000, "size {size} takes {bytes} bytes");
    }
}

#[test]
fn a_shrinking_board_of_four_teams_takes_at_most_200_kb() {
    let stages = [(10, 8, 10), (10, 5, 6), (16, 14, 16), (16, 5, 6), (20, 18, 20), (20, 5, 6)];
    let bytes = stages.map(|(size, unmarked, unburnt)| {
        let mut view = View { ring: Some(Ring { unmarked, unburnt }), ..crowded(size) };
        for (tank, &team) in view.tanks.iter_mut().zip(Team::among(Some(4)).iter().cycle()) {
            tank.team = Some(team);
        }
        BoardScene::whole(view).paint().unwrap().len()
    });
    assert!(bytes.iter().all(|&it| it <= 200_000), "{bytes:?}");
}

#[test]
fn exactly_the_squares_in_range_are_shaded() {
    for (square, range) in [("E5", 2), ("A1", 2), ("L6", 3), ("F6", 20)] {
        let mut view = View::opening(12, [("Ada".into(), square.parse().unwrap())]);
        view.tanks[0].range = range;
        let tank = view.tanks[0].clone();
        let scene = BoardScene::around(view, Seat(0));
        let (picture, field) = (pixels(&scene), scene.field());
        for square in Square::all(12).filter(|&square| square != tank.square) {
            if !scene.area().contains(square) {
                assert!(!tank.reaches(square), "{square} is in range but not in the picture");
                continue;
            }
            let (x, y) = field.corner(square);
            let pixel = picture.pixel(x + field.cell / 2, y + field.cell / 2).unwrap();
            let colour = Colour(u32::from_be_bytes([0, pixel.red(), pixel.green(), pixel.blue()]));
            let expected = if tank.reaches(square) { IN_RANGE } else { SAND };
            assert_eq!(colour, expected[usize::from(square.column + square.row) % 2], "{square}");
        }
    }
}

fn on_a_phone(scene: &BoardScene) -> Pixmap {
    let (picture, mut small) = (pixels(scene), Pixmap::new(360, 360).unwrap());
    let scale = 360.0 / picture.width() as f32;
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    small.draw_pixmap(0, 0, picture.as_ref(), &paint, Transform::from_scale(scale, scale), None);
    small
}

/// Whether enough pixels differ clearly, between each scene and the next, for a glance to find them.
fn differ_on_a_phone(scenes: &[BoardScene]) -> bool {
    let pictures = Vec::from_iter(scenes.iter().map(on_a_phone));
    pictures.windows(2).all(|pair| {
        let pixels = pair[0].data().chunks(4).zip(pair[1].data().chunks(4));
        pixels.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 64)).count() >= 16
    })
}

#[test]
fn hearts_can_be_told_on_a_phone_from_the_picture_or_else_from_the_legend() {
    for size in [5, 13, 14, 20] {
        let scenes = [0, 1, 2, 3, 4, 5, 99, u32::MAX].map(|hearts| {
            let mut view = View::opening(size, [("Ada".into(), Square::new(2, 2))]);
            view.tanks[0].hearts = hearts;
            BoardScene::whole(view)
        });
        let is_in_legend = scenes[2].legend(Language::English) == "`AD`\u{a0}Ada\u{a0}♥2";
        assert!(is_in_legend || differ_on_a_phone(&scenes), "size {size}");
        assert_eq!(is_in_legend, size >= 14);
    }
}

#[test]
fn an_upgraded_tank_shows_its_range_and_a_sleeper_its_sleep() {
    let with = |(range, is_asleep)| {
        let mut view = trio();
        (view.tanks[0].range, view.tanks[0].is_asleep) = (range, is_asleep);
        BoardScene::whole(view)
    };
    let scenes = [(4, false), (20, false), (3, false), (2, false), (2, true), (3, true)].map(with);
    assert!(differ_on_a_phone(&scenes));
}

#[test]
fn teams_crates_and_rings_can_be_told_apart_on_a_phone_without_colour() {
    let with = |change: &dyn Fn(&mut View)| {
        let mut view = View::opening(16, [("Ada".into(), Square::new(8, 8))]);
        change(&mut view);
        let picture = on_a_phone(&BoardScene::whole(view));
        let grey =
            |it: &[u8]| (3 * u32::from(it[0]) + 6 * u32::from(it[1]) + u32::from(it[2])) / 10;
        Vec::from_iter(picture.data().chunks(4).map(grey))
    };
    let teams =
        Team::among(Some(4)).iter().map(|&team| with(&|view| view.tanks[0].team = Some(team)));
    let crates = [Contents::Ap, Contents::Range].map(|contents| {
        with(&|view| view.crates.push(Crate { square: Square::new(4, 4), contents }))
    });
    let rings =
        [16, 14].map(|unburnt| with(&|view| view.ring = Some(Ring { unmarked: 14, unburnt })));
    let pictures = Vec::from_iter(teams.chain(crates).chain(rings).chain([with(&|_| {})]));
    for (nth, one) in pictures.iter().enumerate() {
        for other in &pictures[..nth] {
            let differing = one.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) > 64).count();
            assert!(differing >= 40, "picture {nth} differs from another in {differing} pixels");
        }
    }
}

#[test]
fn a_threat_from_beyond_the_picture_is_in_the_legend_with_its_square() {
    let mut view = trio();
    view.tanks[2].range = 6;
    let legend = BoardScene::around(view, Seat(0)).legend(Language::English);
    assert!(legend.ends_with("\nBeyond the picture: `3`\u{a0}さくら\u{a0}(L12)"), "{legend}");
}

#[test]
fn a_players_surroundings_are_low_and_hold_their_range_on_any_board() {
    for (size, range) in (5..=20).flat_map(|size| (1..=20).map(move |range| (size, range))) {
        let mut view = View::opening(size, [("Ada".into(), Square::new(size / 2, 1))]);
        view.tanks[0].range = range;
        let (tank, field) = (view.tanks[0].clone(), BoardScene::around(view, Seat(0)).field());
        assert!(Square::all(size).all(|it| !tank.reaches(it) || field.area().contains(it)));
        let bottom = field.corner(field.area().bottom_right()).1 + field.cell;
        assert!(field.width() <= WIDTH && (range > 3 || bottom <= 600), "range {range} on {size}");
    }
}

#[test]
fn a_removed_player_leaves_no_trace_and_sees_the_whole_board() {
    let mut view = trio();
    view.tanks[2].removed = true;
    let scene = BoardScene::around(view.clone(), Seat(2));
    view.tanks.pop();
    let without = BoardScene::whole(view);
    assert!(scene.paint().unwrap() == without.paint().unwrap());
    assert_eq!(scene.legend(Language::English), without.legend(Language::English));
}

#[test]
fn the_legend_names_the_tanks_in_the_picture() {
    let legend = |scene: BoardScene, language| scene.legend(language).replace('\u{a0}', " ");
    assert_eq!(
        legend(BoardScene::whole(trio()), Language::English),
        "`3` さくら · `BO` Bob\\_\\*\nWrecks: `AD` Ada"
    );
    assert_eq!(
        legend(BoardScene::around(trio(), Seat(0)), Language::German),
        "`BO` Bob\\_\\*\nWracks: `AD` Ada"
    );
}

#[test]
fn the_alt_text_says_what_the_picture_shows() {
    assert_eq!(
        BoardScene::whole(trio()).alt_text(Language::English),
        "The battle's board, 12 by 12 squares. Bob_* on E5, 3 hearts. Ada on G7, a wreck. \
         さくら on L12, 1 heart. A heart lies on A1."
    );
    assert_eq!(
        BoardScene::around(trio(), Seat(2)).alt_text(Language::German),
        "Die Felder rund um L12, von A6 bis L12. Die Reichweite von 2 ist eingefärbt. \
         Ada auf G7, ein Wrack. さくら auf L12, 1 Herz."
    );
}

#[test]
fn the_longest_names_keep_the_words_within_their_limits() {
    let mut view = crowded(20);
    view.tanks.iter_mut().for_each(|tank| tank.name = "*".repeat(32));
    let squares: Vec<_> = view.tanks.iter().map(|tank| format!(" {},", tank.square)).collect();
    view.hearts = Square::all(20).collect();
    let scene = BoardScene::whole(view);
    for language in Language::ALL {
        let alt_text = scene.alt_text(language);
        assert!(markdown::length(&alt_text) <= 1024);
        assert!(squares.iter().all(|square| alt_text.contains(square)));
        assert!(markdown::length(&scene.legend(language)) <= 1400);
    }
}
