//! Where the tanks start: at random, and as far apart as the board allows, up to out of range.

use super::pick;
use super::teams::Team;
use crate::features::battle::rules::square::Square;
use crate::platform::chance::Chance;

const TRIES: usize = 20;
/// A tank takes one of so many squares, those nearest to its team's camp.
const NEAREST: usize = 3;

/// One square for each player, unless there are more players than squares.
pub fn place(players: usize, size: u8, range: u8, chance: &mut impl Chance) -> Option<Vec<Square>> {
    (1..=range.saturating_add(1)).rev().find_map(|spacing| {
        (0..TRIES)
            .find_map(|_| scatter(players, Square::all(size).collect(), spacing, chance))
            .or_else(|| scatter(players, grid(size, spacing, chance), spacing, chance))
    })
}

/// One square for each tank, whose team `dealt` gives. Each team gathers round a camp of its own,
/// out of its rivals' range and with room to move, as far as the board allows.
pub fn place_teams(
    dealt: &[Team],
    teams: &[Team],
    size: u8,
    range: u8,
    chance: &mut impl Chance,
) -> Option<Vec<Square>> {
    let (near, far) = (size / 8, size.saturating_sub(1 + size / 8));
    let mut camps = match teams.len() {
        3 => vec![(near, near), (far, near), (size / 2, far)],
        4 => vec![(near, near), (far, near), (far, far), (near, far)],
        _ => vec![(near, near), (far, far)],
    };
    let turns = pick(&Vec::from_iter(0..camps.len()), chance)?;
    camps.rotate_left(turns);
    let camp = |team| {
        let (_, &(column, row)) = teams.iter().zip(&camps).find(|(it, _)| **it == team)?;
        Some(Square::new(column, row))
    };
    let tanks = dealt.iter().map(|&team| camp(team)).collect::<Option<Vec<_>>>()?;
    let spacings = (1..=range.saturating_add(1)).rev();
    let mut tries = spacings.flat_map(|rivals| [[rivals, rivals.min(2)], [rivals, 1]]);
    tries.find_map(|spacing| (0..TRIES).find_map(|_| gather(&tanks, size, spacing, chance)))
}

/// Picks a square for each tank, given by its camp. It can run out of room.
fn gather(
    camps: &[Square],
    size: u8,
    [from_rivals, from_friends]: [u8; 2],
    chance: &mut impl Chance,
) -> Option<Vec<Square>> {
    let mut placed: Vec<Square> = Vec::new();
    for &camp in camps {
        let is_clear = |square: &Square| {
            placed.iter().zip(camps).all(|(other, &its_camp)| {
                other.distance(*square) >= if its_camp == camp { from_friends } else { from_rivals }
            })
        };
        let is_at_home = |it: &Square| {
            camps.iter().all(|other| it.distance(camp) <= it.distance(*other) + size / 4)
        };
        let mut candidates = Vec::from_iter(Square::all(size).filter(is_clear));
        // Only as a last resort does a large team spill into another's part of the board.
        candidates.retain(|square| from_rivals == 1 || is_at_home(square));
        candidates.sort_by_key(|square| square.distance(camp));
        candidates.truncate(NEAREST);
        placed.push(pick(&candidates, chance)?);
    }
    Some(placed)
}

/// Picks squares one by one, each far enough from those before. It can run out of room.
fn scatter(
    players: usize,
    mut candidates: Vec<Square>,
    spacing: u8,
    chance: &mut impl Chance,
) -> Option<Vec<Square>> {
    let take = |_| {
        let square = pick(&candidates, chance)?;
        candidates.retain(|candidate| candidate.distance(square) >= spacing);
        Some(square)
    };
    (0..players).map(take).collect()
}

/// The densest layout with this spacing. Free scattering rarely fits a full game on its default
/// board, where picking from a grid always does.
fn grid(size: u8, spacing: u8, chance: &mut impl Chance) -> Vec<Square> {
    let offsets: Vec<_> = (0..=size.saturating_sub(1) % spacing).collect();
    let (left, top) = (pick(&offsets, chance), pick(&offsets, chance));
    Square::all(size)
        .filter(|square| Some(square.column % spacing) == left && Some(square.row % spacing) == top)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::chance::Seeded;

    fn least_distance(players: usize, size: u8, seed: u64) -> u8 {
        let squares = place(players, size, 2, &mut Seeded::new(seed)).unwrap();
        assert_eq!(squares.len(), players);
        assert!(squares.iter().all(|square| square.column < size && square.row < size));
        let pairs = (0..players).flat_map(|a| (0..a).map(move |b| (a, b)));
        pairs.map(|(a, b)| squares[a].distance(squares[b])).min().unwrap()
    }

    #[test]
    fn tanks_start_out_of_range_wherever_that_is_possible() {
        for seed in 0..5 {
            for (players, size) in [(2, 5), (4, 5), (9, 7), (25, 13), (25, 16)] {
                assert!(least_distance(players, size, seed) >= 3, "{players} on {size}");
            }
        }
    }

    #[test]
    fn a_crowded_board_gives_way_step_by_step() {
        assert_eq!(least_distance(6, 5, 1), 2);
        assert_eq!(least_distance(25, 10, 1), 2);
        assert_eq!(least_distance(25, 5, 1), 1);
        assert_eq!(place(26, 5, 2, &mut Seeded::new(1)), None);
    }

    #[test]
    fn layouts_differ() {
        assert_ne!(place(25, 16, 2, &mut Seeded::new(1)), place(25, 16, 2, &mut Seeded::new(2)));
    }
}
