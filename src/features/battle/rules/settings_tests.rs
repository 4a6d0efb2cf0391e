//! The rules that a setting switches on.

use super::event::{Ending, Event, Seat};
use super::square::Direction::{East, South};
use super::tests::{
    A, B, C, D, START, act, ap, events, game_with, gift, hours_in, kill, places, settings,
};
use super::view::Outfit;
use super::*;
use crate::platform::chance::Seeded;

fn wait_until(game: &mut Game, hours: i64) -> Vec<Event> {
    events(&game.settle(hours_in(hours), &mut Seeded::new(0)))
}

#[test]
fn the_killer_takes_all_half_or_none_and_the_victim_keeps_nothing() {
    for (loot, taken) in [(Loot::All, 5), (Loot::Half, 2), (Loot::None, 0)] {
        let mut game = game_with(GameSettings { loot, ..settings() }, "A1 B1 G7", 5);
        kill(&mut game, A, B);
        assert_eq!((ap(&game, A), ap(&game, B)), (2 + taken, 0), "{loot}");
    }
}

#[test]
fn everyone_starts_with_the_outfit_and_out_of_range() {
    let outfit = Outfit { hearts: 5, ap: 0, range: 4 };
    let lobby = Lobby::<()>::new(
        GameSettings { outfit, bots: 3, size: Some(12), ..settings() },
        None,
        START,
    );
    let (game, _) = lobby.start_unattended(START, &mut Seeded::new(1)).unwrap();
    for (tank, player) in game.players() {
        assert_eq!((tank.hearts, player.ap, tank.range), (5, 0, 4));
        assert!(game.view().threats(tank, 0).is_empty());
    }
}

#[test]
fn the_limit_counts_public_actions_until_the_next_payment_and_no_gift_of_ap() {
    let mut game = game_with(GameSettings { action_limit: Some(2), ..settings() }, "A1 B1", 9);
    for action in [gift(B, 3), Action::GiveHeart(B), Action::Shoot(B), gift(B, 1)] {
        act(&mut game, A, action);
    }
    let refusal = Err(Refusal::ActionLimit { limit: 2 });
    assert_eq!(game.check(A, Action::Move(South), START), refusal);
    assert_eq!(game.check_targets(A, Aim::Shoot, START), refusal);
    assert_eq!((ap(&game, A), ap(&game, B), game.actions_left(B)), (4, 13, Some(2)));
    wait_until(&mut game, 1);
    assert_eq!(game.actions_left(A), Some(2));
}

#[test]
fn a_push_makes_the_controls_of_the_pushed_stale_and_costs_them_no_action() {
    let mut game = game_with(GameSettings { action_limit: Some(2), ..settings() }, "A1 B1", 1);
    act(&mut game, A, Action::Push(B, East));
    assert_eq!((game.player(B).unwrap().1.actions, game.actions_left(B)), (1, Some(2)));
}

/// A game in which two payments put one to sleep, after two at which only these were present.
fn dozing(squares: &str, present: &[Seat]) -> Game {
    let mut game = game_with(GameSettings { idle_after: Some(2), ..settings() }, squares, 3);
    wait_until(&mut game, 1);
    present.iter().for_each(|&seat| drop(game.attend(seat, hours_in(1))));
    wait_until(&mut game, 2);
    game
}

fn offer(game: &mut Game, seat: Seat, hour: i64) -> Vec<Event> {
    game.attend(seat, hours_in(hour));
    events(&game.toggle_truce(seat, hours_in(hour)).unwrap()).split_off(1)
}

#[test]
fn nobody_falls_asleep_while_nobody_plays() {
    let mut game = dozing("A1 B1 C1", &[]);
    for hour in 3..40 {
        assert_eq!(wait_until(&mut game, hour), [Event::Distributed { periods: 1 }]);
    }
    assert_eq!((offer(&mut game, A, 39), game.ending()), (vec![], None));
}

#[test]
fn a_truce_calls_the_sleepers_and_leaves_them_out_only_after_a_whole_period() {
    let mut game = dozing("A1 B1 C1 A2", &[A, C]);
    kill(&mut game, A, D);
    offer(&mut game, A, 2);
    assert_eq!(offer(&mut game, C, 2), [Event::TruceCalled { sleepers: vec![B] }]);
    game.distribute_extra(hours_in(2), &mut Seeded::new(0)).unwrap();
    assert_eq!(wait_until(&mut game, 3), [Event::Distributed { periods: 1 }]);

    let mut woken = game.clone();
    woken.attend(B, hours_in(3));
    assert_eq!(offer(&mut woken.clone(), B, 3), [Event::Ended { ending: Ending::Truce }]);
    wait_until(&mut woken, 4);
    assert_eq!(woken.ending(), None);

    game.attend(A, hours_in(3));
    assert_eq!(wait_until(&mut game, 4)[1..], [Event::Ended { ending: Ending::Truce }]);
    assert_eq!(places(&game), [(1, A), (1, C), (3, B), (4, D)]);
}

#[test]
fn any_sign_of_life_wakes_a_sleeper_and_extra_rounds_put_nobody_to_sleep() {
    let mut game = dozing("A1 B1", &[B]);
    assert_eq!(events(&game.attend(A, hours_in(2))), [Event::Woke { seat: A }]);
    assert_eq!(game.attend(A, hours_in(2)), []);
    game.attend(B, hours_in(2));
    for _ in 0..3 {
        game.distribute_extra(hours_in(2), &mut Seeded::new(0)).unwrap();
    }
    assert_eq!(wait_until(&mut game, 3), [Event::Distributed { periods: 1 }]);
}

#[test]
fn a_sleeper_shares_no_win_but_the_last_alive_wins_asleep() {
    let mut finished = dozing("A1 B1", &[A]);
    let mut left = finished.clone();
    finished.finish(hours_in(2)).unwrap();
    left.forfeit(A, hours_in(2)).unwrap();
    assert_eq!([places(&finished), places(&left)], [[(1, A), (2, B)], [(1, B), (2, A)]]);
}

#[test]
fn a_preset_leaves_a_groups_own_choices_and_is_known_by_its_rules() {
    let own = GameSettings {
        size: Some(9),
        bots: 2,
        heart_drops: true,
        jury: Jury::Haunt,
        teams: Some(2),
        ..settings()
    };
    assert_eq!(own.preset(), None);
    for preset in [Preset::Classic, Preset::Evening, Preset::Fortnight] {
        let applied = preset.applied_to(&own);
        assert_eq!((applied.size, applied.bots, applied.preset()), (Some(9), 2, Some(preset)));
        assert_eq!(
            (applied.heart_drops, applied.jury, applied.teams),
            (true, Jury::Haunt, Some(2))
        );
    }
}
