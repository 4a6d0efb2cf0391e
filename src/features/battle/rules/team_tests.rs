//! Teams: dealing, placing, fighting and winning.

use super::event::{Ending, Seat};
use super::teams::Team::{self, Circle, Triangle};
use super::tests::{A, B, C, D, START, game_with, kill, places, settings};
use super::*;
use crate::platform::chance::Seeded;

/// A and B against C and D.
fn two_pairs(bots: u8) -> Game {
    game_with(GameSettings { teams: Some(2), bots, ..settings() }, "A1 B1 C1 A2", 9)
        .with_teams([Circle, Circle, Triangle, Triangle].map(Some))
}

fn lobby(teams: u8, picks: &[Option<Team>], bots: u8, size: Option<u8>) -> Lobby<usize> {
    let settings = GameSettings { teams: Some(teams), bots, size, ..settings() };
    let mut lobby = Lobby::new(settings, None, START);
    for (id, &team) in picks.iter().enumerate() {
        lobby.join(Entrant { id, name: String::new(), team }, START).unwrap();
    }
    lobby
}

fn start(lobby: &Lobby<usize>, seed: u64) -> Game {
    lobby.start(START, &mut Seeded::new(seed)).unwrap().0
}

#[test]
fn friends_cannot_be_shot_are_no_threat_and_see_each_others_ap() {
    let game = two_pairs(0);
    assert_eq!(game.check(A, Action::Shoot(B), START), Err(Refusal::TargetIsFriend(B)));
    let threats = game.view().threats(game.player(A).unwrap().0, 0);
    assert_eq!(Vec::from_iter(threats.iter().map(|tank| tank.seat)), [D, C]);
    assert_eq!([A, C].map(|seat| game.ap_of_friends(seat)), [[(B, 9)], [(D, 9)]]);
    assert_eq!(game_with(settings(), "A1 B1", 1).ap_of_friends(A), []);
}

#[test]
fn the_last_team_wins_with_its_dead_but_not_with_those_who_left() {
    let mut game = two_pairs(0);
    kill(&mut game, C, A);
    let mut left = game.clone();
    left.forfeit(A, START).unwrap();
    for game in [&mut game, &mut left] {
        kill(game, B, C);
        kill(game, B, D);
        assert_eq!(game.ending(), Some(Ending::LastTeam));
    }
    assert_eq!(places(&game), [(1, A), (1, B), (3, D), (4, C)]);
    assert_eq!(places(&left), [(1, B), (2, D), (3, C), (4, A)]);
}

#[test]
fn computer_tanks_fight_on_for_a_dead_friend() {
    let mut game = two_pairs(3);
    kill(&mut game, C, A);
    assert_eq!(game.ending(), None);
    kill(&mut game, C, B);
    assert_eq!(places(&game)[..2], [(1, C), (1, D)]);
}

#[test]
fn picks_are_kept_and_the_rest_are_dealt_evenly() {
    let teams = |lobby: &_, seed| {
        Vec::from_iter(start(lobby, seed).view().tanks.iter().map(|it| it.team.unwrap()))
    };
    let picked = lobby(2, &[Some(Triangle), Some(Triangle), None], 3, None);
    assert_eq!(teams(&picked, 0), [Triangle, Triangle, Circle, Circle, Circle, Triangle]);
    let open = lobby(3, &[None; 7], 0, None);
    let dealt = [0, 1].map(|seed| teams(&open, seed));
    assert_ne!(dealt[0], dealt[1]);
    let sizes =
        Team::among(Some(3)).iter().map(|team| dealt[0].iter().filter(|it| *it == team).count());
    assert_eq!(Vec::from_iter(sizes), [3, 2, 2]);
}

#[test]
fn no_team_starts_empty_and_a_pick_lapses_with_its_team() {
    for lobby in [lobby(2, &[Some(Circle); 3], 0, None), lobby(4, &[None], 2, None)] {
        assert_eq!(lobby.start(START, &mut Seeded::new(0)).err(), Some(LobbyRefusal::EmptyTeam));
    }
    let mut lobby = lobby(4, &[Some(Team::Diamond), Some(Circle)], 0, None);
    lobby.configure(GameSettings { teams: Some(2), ..settings() }, START).unwrap();
    assert_eq!(Vec::from_iter(lobby.entrants().iter().map(|it| it.team)), [None, Some(Circle)]);
}

#[test]
fn each_tank_starts_nearest_to_a_friend_and_out_of_its_rivals_range() {
    for (teams, tanks) in [(2, 4), (2, 6), (3, 6), (4, 8), (3, 12), (2, 25), (3, 25), (4, 25)] {
        for seed in 0..5 {
            let game = start(&lobby(teams, &[None], tanks - 1, None), seed);
            for tank in &game.view().tanks {
                let nearest = |is_friend: bool| {
                    let others = game.view().tanks.iter().filter(|it| it.seat != tank.seat);
                    let others = others.filter(|it| it.is_friend_of(tank) == is_friend);
                    others.map(|it| it.square.distance(tank.square)).min().unwrap()
                };
                let (friend, rival) = (nearest(true), nearest(false));
                assert!(
                    friend <= rival && rival > 2,
                    "{teams} teams of {tanks}: {friend}, {rival}"
                );
            }
        }
    }
}

#[test]
fn teams_fit_onto_the_fullest_boards() {
    for (size, tanks) in [(5, 6), (6, 9), (10, 25)] {
        for teams in 2..=4 {
            let picks = vec![Some(Circle); tanks - 3];
            let game = start(&lobby(teams, &picks, 3, Some(size)), 0);
            assert!(game.player(Seat(tanks as u8 - 1)).is_ok());
        }
    }
}
