//! Scripts are read as captions, and films are decoded again.

use jiff::SignedDuration;

use super::caption::caption;
use super::names::{Names, drawable_name};
use super::*;
use crate::features::battle::board::colours;
use crate::features::battle::rules::event::{Contents, Ending, PauseCause, Seat};
use crate::features::battle::rules::square::Square;

const ADA: Seat = Seat(0);
const BOB: Seat = Seat(1);
const SHOT: Event = Event::Shot { by: ADA, target: BOB };
const DIED: Event = Event::Died { seat: BOB, killer: Some(ADA) };
const ENDED: Event = Event::Ended { ending: Ending::LastAlive };
const A1: Square = Square::new(0, 0);
const B2: Square = Square::new(1, 1);
const MOVED: Event = Event::Moved { seat: ADA, from: A1, to: B2 };

/// Ada on A1 against Bob on C3, with an hour between events.
fn duel(events: impl IntoIterator<Item = Event>) -> ReplayScene {
    let squares = vec![A1, Square::new(2, 2)];
    let mut view = View::opening(5, ["Ada".into(), "Bob".into()].into_iter().zip(squares.clone()));
    let hours = (0..).map(|hour| Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hour));
    let events: Vec<_> =
        hours.zip([Event::Started { squares }].into_iter().chain(events)).collect();
    events.iter().for_each(|(_, event)| view.apply(event));
    ReplayScene::new(view, events, Language::English)
}

fn captions(scene: &ReplayScene, time: Duration, language: Language) -> Vec<String> {
    let script = Script::new(&scene.events, time);
    let mut names = Names::at_the_start(&scene.view, &script, language);
    let shown = script.steps.iter().filter_map(|step| {
        names.follow(step);
        step.is_shown.then(|| caption(step, language, |seat| names.of(seat).into()))
    });
    shown.collect()
}

/// How long each frame is shown, in hundredths of a second.
fn delays(scene: &ReplayScene) -> Vec<u16> {
    let file = scene.paint().unwrap();
    gif::Decoder::new(&*file).unwrap().into_iter().map(|frame| frame.unwrap().delay).collect()
}

fn one_of_everything() -> ReplayScene {
    let revived = Event::Revived { seat: BOB };
    duel([
        Event::Distributed { periods: 1 },
        Event::Distributed { periods: 3 },
        Event::HeartDropped { square: B2 },
        MOVED,
        Event::HeartFound { seat: ADA, square: B2 },
        Event::Pushed { by: BOB, target: ADA, from: B2, to: A1 },
        Event::Healed { seat: ADA },
        Event::Upgraded { seat: BOB, range: 3 },
        Event::TruceOffered { seat: BOB },
        SHOT,
        DIED,
        Event::TruceLapsed,
        Event::HeartGiven { by: ADA, target: BOB },
        revived,
        Event::HeartGiven { by: BOB, target: ADA },
        Event::Died { seat: BOB, killer: None },
        Event::Paused { cause: PauseCause::Moderator },
        Event::Forfeited { seat: BOB },
        ENDED,
    ])
}

#[test]
fn every_step_has_a_caption_that_tells_what_came_of_it() {
    let scene = one_of_everything();
    assert_eq!(
        captions(&scene, LONGEST, Language::English),
        [
            "The battle begins",
            "Action points arrive",
            "A heart drops on B2",
            "Ada finds a heart",
            "Bob pushes Ada",
            "Ada heals",
            "Bob upgrades to range 3",
            "Bob offers a truce",
            "Ada destroys Bob!",
            "Ada revives Bob!",
            "Bob dies for Ada!",
            "The battle is paused",
            "Bob gives up",
            "One tank is left",
        ]
    );
    assert_eq!(captions(&scene, LONGEST, Language::German)[8], "Ada zerstört Bob!");
}

#[test]
fn crates_and_the_ring_have_their_captions_and_frames() {
    let scene = duel([
        Event::CrateDropped { square: B2, contents: Contents::Range },
        MOVED,
        Event::CrateFound { seat: ADA, square: B2, contents: Contents::Range },
        Event::RingMarked { side: 3 },
        Event::RingLit,
        Event::Burned { seat: ADA },
        Event::Distributed { periods: 1 },
        Event::Burned { seat: ADA },
        Event::Burned { seat: BOB },
        Event::BurnedOut { seat: BOB },
    ]);
    assert_eq!(
        captions(&scene, LONGEST, Language::English)[1..],
        [
            "A crate drops on B2",
            "Ada finds +1 range",
            "The board shrinks",
            "The ring burns",
            "Action points arrive",
            "The fire destroys Bob!"
        ]
    );
    assert_eq!(delays(&scene), [250, 120, 50, 6, 6, 6, 70, 70, 70, 50, 120, 500]);
}

#[test]
fn a_short_game_shows_tanks_and_shells_under_way_and_lingers_on_a_death() {
    let expected = [250, 120, 6, 6, 6, 50, 6, 6, 6, 120, 120, 500];
    assert_eq!(delays(&duel([MOVED, SHOT, DIED, ENDED])), expected);
}

#[test]
fn a_long_game_keeps_its_turning_points_and_prefers_shots_to_moves() {
    let skirmish = || [MOVED, SHOT, MOVED, MOVED].into_iter().cycle().take(400);
    let scene = duel(skirmish().chain([SHOT, DIED]).chain(skirmish()).chain([MOVED]));
    let hit = "Ada shoots Bob";
    assert_eq!(
        captions(&scene, Duration::from_millis(5_700), Language::English),
        ["The battle begins", hit, hit, "Ada destroys Bob!", hit, hit, "Ada moves to B2"]
    );
}

#[test]
fn a_game_takes_no_more_time_than_it_is_given_and_leaves_steps_out_only_for_lack_of_it() {
    let time = Duration::from_secs(20);
    for round in [vec![MOVED], vec![SHOT, DIED], vec![MOVED, Event::Resumed, SHOT, DIED]] {
        for length in (0..130).chain([5_000]) {
            let scene = duel(round.iter().cloned().cycle().take(length));
            let script = Script::new(&scene.events, time);
            let shown = || script.steps.iter().filter(|step| step.is_shown);
            let under_way = shown().filter(|step| step.travels()).count() * script.in_betweens;
            let still: Duration = shown().map(|step| step.time_to_read()).sum();
            assert!(still + script::IN_BETWEEN * under_way as u32 <= time, "{length} events");
            let is_whole = shown().count() == script.steps.len();
            assert!(is_whole || time - still < Duration::from_millis(1_200), "{length} events");
        }
    }
}

#[test]
fn the_film_of_a_long_game_lasts_nearly_45_seconds_and_no_more() {
    let scene = duel([MOVED, SHOT, DIED].into_iter().cycle().take(900));
    assert!((4_400..=4_500).contains(&delays(&scene).into_iter().sum::<u16>()));
}

#[test]
fn a_full_game_shows_every_death_and_no_caption_for_less_time_than_it_takes_to_read() {
    let round = || [MOVED, SHOT, MOVED, SHOT, MOVED, SHOT, DIED];
    let delays = delays(&duel((0..24).flat_map(|_| round()).chain([ENDED])));
    let count = |wanted: u16| delays.iter().filter(|&&delay| delay == wanted).count();
    // Between the two cards: the start, the deaths and the end, and shots in the time that is left.
    assert_eq!((count(120), count(70), delays.len()), (26, 9, 37));
}

#[test]
fn what_a_tank_did_before_its_last_handover_is_not_its_new_players_doing() {
    let handover = || Event::Replaced { seat: ADA };
    let scene = duel([SHOT, handover(), SHOT, handover(), SHOT]);
    assert_eq!(
        captions(&scene, LONGEST, Language::English)[1..],
        [
            "Tank AD shoots Bob",
            "Tank AD changes hands",
            "Tank AD shoots Bob",
            "Ada takes over a tank",
            "Ada shoots Bob"
        ]
    );
}

#[test]
fn a_name_the_font_cannot_draw_gives_way_to_the_label() {
    let names = ["Zoë", "🦊 Fox 🦊", "𝓩𝓸𝓮", "さくら", "Ken太", "🦊🦊", "", "\u{202e}<svg>&"];
    assert_eq!(
        names.map(|name| drawable_name(name, "7", Language::English)),
        ["Zoë", "Fox", "Zoe", "Tank 7", "Tank 7", "Tank 7", "Tank 7", "<svg>&"]
    );
}

#[test]
fn markup_in_a_name_and_events_that_fit_no_game_still_make_a_film() {
    let far_off = Square::new(19, 19);
    let mut scene = duel([
        Event::Healed { seat: ADA },
        Event::Upgraded { seat: Seat(9), range: 255 },
        Event::HeartDropped { square: far_off },
    ]);
    scene.view.tanks[0].name = "</text><svg>&".into();
    assert_eq!(delays(&scene).len(), 6);
    scene.events.clear();
    assert_eq!(delays(&scene), [500]);
}

#[test]
fn the_palette_has_room_for_any_number_of_tanks() {
    assert!((0..=30).all(|tanks| colours::palette(tanks).len() <= 255));
}

#[test]
fn the_alt_text_sums_the_game_up() {
    assert_eq!(
        duel([SHOT, SHOT, SHOT, DIED, ENDED]).alt_text(),
        "An animated replay of a battle of 2 tanks. Shots: 3. Tanks destroyed: 1. Still alive: 1."
    );
}
