//! What is kept of a public roll: how often each face came up. Its size is bounded, however many
//! dice were thrown.

use serde::Serialize;

use crate::dice::Outcome;

/// Faces of larger dice are not kept.
pub const MAX_COUNTED_SIDES: u32 = 100;

/// The faces of one size of die.
#[derive(Debug, PartialEq, Serialize)]
pub struct Tally {
    sides: u32,
    faces: Vec<u32>,
    counts: Vec<usize>,
}

pub fn of(outcome: &Outcome) -> Vec<Tally> {
    let mut dice = outcome.faces();
    dice.retain(|(sides, _)| *sides <= MAX_COUNTED_SIDES);
    dice.sort_unstable();
    let tallies = dice.chunk_by(|a, b| a.0 == b.0).map(|same_size| {
        let alike = same_size.chunk_by(PartialEq::eq);
        let (faces, counts) = alike.map(|alike| (alike[0].1, alike.len())).unzip();
        Tally { sides: same_size[0].0, faces, counts }
    });
    tallies.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::chance::Scripted;

    #[test]
    fn faces_are_counted_by_size_and_large_dice_are_left_out() {
        let request = crate::dice::parse("3i + 1d6 + 1d101").unwrap();
        let outcome = request.roll(&mut Scripted::new([17, 4, 17, 4, 50])).unwrap();
        let d6 = Tally { sides: 6, faces: vec![4], counts: vec![1] };
        let d20 = Tally { sides: 20, faces: vec![4, 17], counts: vec![1, 2] };
        assert_eq!(of(&outcome), [d6, d20]);
    }
}
