//! Crates and the shrinking board.

use super::event::{Contents, Ending, Event};
use super::ring::Ground;
use super::square::Direction::{East, West};
use super::square::Square;
use super::tests::{A, B, C, START, act, ap, events, game_with, hours_in, places, settings};
use super::view::Outfit;
use super::*;
use crate::features::battle::schedule::ScheduleRequest;
use crate::platform::chance::{Scripted, Seeded};

/// What the payment of this hour brings, besides AP.
fn pay(game: &mut Game, hour: i64) -> Vec<Event> {
    events(&game.settle(hours_in(hour), &mut Seeded::new(0))).split_off(1)
}

fn shrinking(shrink_after: u8, hearts: u8) -> GameSettings {
    let outfit = Outfit { hearts, ..Outfit::default() };
    GameSettings { shrink_after: Some(shrink_after), outfit, ..settings() }
}

#[test]
fn a_crate_gives_3_ap_or_1_range_to_whoever_moves_or_is_pushed_onto_it() {
    let mut game = game_with(GameSettings { crates: true, ..settings() }, "B1 C1", 1);
    game.settle(hours_in(1), &mut Scripted::new([1, 1]));
    game.settle(hours_in(5), &mut Scripted::new([1, 2]));
    let lying = game.view().crates.iter().map(|it| (it.square.to_string(), it.contents));
    assert_eq!(
        Vec::from_iter(lying),
        [("A1".into(), Contents::Ap), ("D1".into(), Contents::Range)]
    );
    act(&mut game, A, Action::Push(B, East));
    act(&mut game, A, Action::Move(West));
    assert_eq!((ap(&game, A), game.player(B).unwrap().0.range), (6 - 2 + 3, 3));
    assert_eq!((ap(&game, B), game.view().crates.len()), (6, 0));
}

#[test]
fn a_ring_is_marked_for_one_period_and_then_costs_a_heart_at_each_payment() {
    let mut game = game_with(shrinking(2, 2), "A1 D4 F6", 1);
    assert_eq!(pay(&mut game, 1), []);
    assert_eq!(pay(&mut game, 2), [Event::RingMarked { side: 5 }]);
    assert_eq!(pay(&mut game, 3), [Event::RingLit, Event::Burned { seat: A }]);
    assert_eq!(pay(&mut game, 4), [Event::Burned { seat: A }, Event::BurnedOut { seat: A }]);
    assert_eq!((pay(&mut game, 5), ap(&game, A)), (vec![], 5));
    game.forfeit(C, hours_in(5)).unwrap();
    assert_eq!(places(&game), [(1, B), (2, C), (3, A)]);
}

#[test]
fn every_board_shrinks_ring_by_ring_to_5_by_5() {
    for size in 5..=20 {
        let players = [0, 1].map(|nth| (String::new(), Square::new(size / 2, size / 2 - nth)));
        let (mut game, _) = Game::open(shrinking(1, 3), size, players, START);
        for hour in 1..=10 {
            pay(&mut game, hour.into());
            let count =
                |most| Square::all(size).filter(|&it| game.view().ground(it) <= most).count();
            let left = |rings: u8| usize::from(size.saturating_sub(2 * rings).max(5)).pow(2);
            assert_eq!([count(Ground::Safe), count(Ground::Marked)], [left(hour), left(hour - 1)]);
        }
    }
}

#[test]
fn downtime_burns_once_and_extra_rounds_and_quiet_hours_not_at_all() {
    let (quiet_hours, timezone) = (Some("10:00-14:00"), Some("UTC"));
    let request =
        ScheduleRequest { interval: Some("1h"), quiet_hours, timezone, ..Default::default() };
    let settings = GameSettings { schedule: request.parse().unwrap(), ..shrinking(1, 9) };
    // The game starts at 08:00.
    let mut game = game_with(settings, "A1 D4", 1);
    let hearts = [1, 2, 3, 4, 5, 6, 7, 20].map(|hour| {
        pay(&mut game, hour);
        game.distribute_extra(hours_in(hour), &mut Seeded::new(0)).unwrap();
        game.player(A).unwrap().0.hearts
    });
    assert_eq!(hearts, [9, 8, 8, 8, 8, 8, 7, 6]);
}

#[test]
fn the_fire_spares_the_living_rather_than_destroy_them_all() {
    let mut game = game_with(shrinking(1, 1), "A1 A4", 1);
    pay(&mut game, 1);
    assert_eq!(pay(&mut game, 2), [Event::RingLit]);
    game.act(B, Action::Move(East), hours_in(2)).unwrap();
    assert_eq!(pay(&mut game, 3).last(), Some(&Event::Ended { ending: Ending::LastAlive }));
    assert_eq!(places(&game), [(1, B), (2, A)]);
}

#[test]
fn a_game_that_the_fire_ends_does_not_end_again_at_its_deadline() {
    let mut settings = shrinking(1, 1);
    settings.schedule.ends_after = Some(jiff::SignedDuration::from_hours(2));
    let mut game = game_with(settings, "A1 D4", 1);
    pay(&mut game, 1);
    pay(&mut game, 2);
    assert_eq!(game.ending(), Some(Ending::LastAlive));
}
