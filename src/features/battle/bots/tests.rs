//! Computer tanks on small boards. The last tanks of each are a hunter, a hoarder and a healer.

use super::*;
use crate::features::battle::rules::event::{Ending, PauseCause};
use crate::features::battle::rules::ring::Ground;
use crate::features::battle::rules::teams::Team::{Circle, Triangle};
use crate::features::battle::rules::tests::{
    A, B, C, D, START, act, events, game_with, gift, hours_in, kill, settings,
};
use crate::features::battle::rules::{Action, GameSettings};
use crate::features::battle::schedule::ScheduleRequest;
use crate::platform::chance::{Scripted, Seeded};

fn against(bots: u8, squares: &str, ap: u32) -> Game {
    game_with(GameSettings { bots, ..settings() }, squares, ap)
}

fn turn(game: &mut Game, seat: Seat) -> Vec<Event> {
    events(&take_turn(game, seat, START, &mut Seeded::new(0)))
}

fn started(game: &Game, dice: &mut Seeded) -> Turns {
    let (mut turns, (_, started)) = (Turns::default(), Game::open(settings(), 7, [], START));
    turns.follow(game, &[started], dice);
    turns
}

#[test]
fn a_hunter_fires_at_once_a_hoarder_waits_for_the_kill_and_a_healer_heals() {
    let mut game = against(3, "C3 A1 E1 C5", 2);
    assert_eq!(turn(&mut game, B), vec![Event::Shot { by: B, target: A }; 2]);
    assert_eq!(turn(&mut against(3, "C3 A1 E1 C5", 2), C), []);
    assert_eq!(turn(&mut game, C)[1], Event::Died { seat: A, killer: Some(C) });
    assert_eq!(turn(&mut against(3, "A1 G1 A7 G7", 3), D), [Event::Healed { seat: D }]);
}

#[test]
fn a_choice_does_not_depend_on_anyone_elses_secrets() {
    for seed in 0..20 {
        let honest = against(3, "A1 B1 D3 G1 G7", 5);
        let mut scheming = honest.clone();
        act(&mut scheming, A, gift(B, 4));
        scheming.vote(B, Some(C), START).unwrap();
        for seat in [C, D, Seat(4)] {
            let choice = |game| Situation::of(game, seat).unwrap().choose(&mut Seeded::new(seed));
            assert_eq!(choice(&honest), choice(&scheming));
        }
    }
}

#[test]
fn the_game_goes_on_only_while_a_healer_is_about_to_revive_a_person() {
    let mut near = against(3, "C3 A1 G7 E3", 3);
    kill(&mut near, B, A);
    assert_eq!(near.ending(), None);
    assert_eq!(
        turn(&mut near, D)[..2],
        [Event::HeartGiven { by: D, target: A }, Event::Revived { seat: A }]
    );
    assert!(near.player(A).unwrap().0.is_alive(), "a healer spares a person's last heart");

    let mut far = against(3, "C3 A1 G7 G1", 3);
    kill(&mut far, B, A);
    assert_eq!(far.ending(), Some(Ending::NoPeople));
}

#[test]
fn they_vote_when_dead_and_accept_the_truce_of_all_the_people() {
    let mut game = against(2, "A1 G7 B1 G1", 3);
    kill(&mut game, A, C);
    turn(&mut game, C);
    assert_eq!(game.tally().len(), 1);
    game.toggle_truce(A, START).unwrap();
    assert_eq!(game.ending(), None);
    game.toggle_truce(B, START).unwrap();
    assert_eq!((game.ending(), game.view().winners().count()), (Some(Ending::Truce), 3));
}

#[test]
fn each_has_one_moment_in_a_period_and_none_in_the_quiet_hours_or_a_pause() {
    let (quiet_hours, timezone) = (Some("10:00-06:00"), Some("UTC"));
    let schedule = ScheduleRequest { quiet_hours, timezone, ..Default::default() }.parse().unwrap();
    let mut game = game_with(GameSettings { schedule, bots: 3, ..settings() }, "A1 G1 A7 G7", 1);
    let mut dice = Seeded::new(0);
    // The game starts at 08:00, which leaves two hours today and two tomorrow.
    let moments =
        Vec::from_iter((0..50).flat_map(|_| started(&game, &mut dice).0).map(|it| it.at.unwrap()));
    let within =
        |from, to| moments.iter().filter(|at| (hours_in(from)..hours_in(to)).contains(at)).count();
    assert!(within(0, 2) + within(22, 24) == 150 && within(0, 2) > 50 && within(22, 24) > 50);

    let mut turns = started(&game, &mut dice);
    let paused = game.pause(PauseCause::Moderator, START).unwrap();
    turns.follow(&game, &paused, &mut dice);
    assert_eq!(turns.due(), None);
    let resumed = game.resume(hours_in(48)).unwrap();
    turns.follow(&game, &resumed, &mut dice);
    assert!(turns.due() > Some(hours_in(48)) && turns.0.len() == 3);
}

#[test]
fn however_long_the_downtime_each_has_at_most_two_turns() {
    let (mut game, mut dice) = (
        game_with(GameSettings { bots: 3, action_limit: Some(1), ..settings() }, "A1 G1 A7 G7", 1),
        Seeded::new(0),
    );
    let (mut turns, mut steps) = (started(&game, &mut dice), 0);
    while let Some(records) = turns.advance(&mut game, hours_in(9_000), &mut dice) {
        turns.follow(&game, &records, &mut dice);
        steps += 1;
    }
    assert!((4..=7).contains(&steps), "{steps} steps");
    assert_eq!(game.check(A, Action::Heal, hours_in(9_000)), Ok(()));
}

#[test]
fn even_a_hoarder_leaves_a_marked_ring_and_fetches_a_crate() {
    let shrinking = GameSettings { bots: 2, shrink_after: Some(1), ..settings() };
    let mut game = game_with(shrinking, "F6 F2 A4", 1);
    game.settle(hours_in(1), &mut Seeded::new(0));
    assert_eq!(turn(&mut game, C).len(), 1);
    assert_eq!(game.view().ground(game.player(C).unwrap().0.square), Ground::Safe);

    let mut game = game_with(GameSettings { bots: 2, crates: true, ..settings() }, "G7 G1 C1", 1);
    game.settle(hours_in(1), &mut Scripted::new([1, 2]));
    turn(&mut game, C);
    assert_eq!(game.player(C).unwrap().0.range, 3);
}

#[test]
fn in_a_team_they_shoot_only_rivals_and_revive_only_friends() {
    let teams = GameSettings { bots: 3, teams: Some(2), ..settings() };
    let mut game = game_with(teams, "A1 B1 C1 B2", 3)
        .with_teams([Circle, Circle, Triangle, Triangle].map(Some));
    let mut person_fell = game.clone();
    kill(&mut person_fell, C, A);
    assert!(!turn(&mut person_fell, D).contains(&Event::Revived { seat: A }));
    assert!(!turn(&mut game.clone(), B).contains(&Event::Shot { by: B, target: A }));
    kill(&mut game, A, C);
    assert_eq!(turn(&mut game, D)[1], Event::Revived { seat: C });
}
