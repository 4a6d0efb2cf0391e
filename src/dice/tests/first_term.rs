//! The seam for influence.

use super::*;
use crate::dice::{FirstTerm, Mechanic};
use crate::platform::chance::Scripted;

fn leads(text: &str) -> Vec<Option<FirstTerm>> {
    parse(text).unwrap().slots().map(|slot| slot.first_term).collect()
}

fn first_term(text: &str) -> FirstTerm {
    leads(text)[0].unwrap()
}

#[test]
fn only_short_lists_of_small_rolls_are_open() {
    for open in ["10x d20", "1(d20 > 3)", "100d100", "5 < d20"] {
        assert!(leads(open).iter().all(Option::is_some), "{open}");
    }
    for closed in ["10x d20; d20", "2(d20 > 3)", "z", "1 + 2", "100d6 + d6", "d20 > d101"] {
        assert!(leads(closed).iter().all(Option::is_none), "{closed}");
    }
}

#[test]
fn the_first_says_how_its_term_counts() {
    for one in ["d20 + 5", "adv", "dis", "3i", "3d20d1kl1", "d20ro1", "2b"] {
        assert!(
            first_term(one).counts_one_die && !first_term(one).lowest_of_three_or_more,
            "{one}"
        );
    }
    for several in ["2d20", "d20!", "d20!!", "d20t10", "1s", "2d20!dl1"] {
        assert!(!first_term(several).counts_one_die, "{several}");
    }
    assert!(
        first_term("3d20kl1").lowest_of_three_or_more
            && first_term("3d20dh2").lowest_of_three_or_more
    );
    assert!(first_term("d20 <= 12").roll_under && first_term("12 > d20").roll_under);
    assert!(!first_term("12 <= d20").roll_under);
    assert_eq!(
        (first_term("2 + i + d6").mechanic, first_term("2 + i + d6").sides),
        (Mechanic::Ilaris, Some(20))
    );
}

#[test]
fn a_new_try_changes_only_the_dice_that_it_is_for() {
    let totals = |it: &Rolled| Vec::from_iter(it.sides().map(|side| side.total));
    rolled("2d6! + d4 > d8", &[6, 2, 3, 4, 8], |first| {
        assert_eq!((first.first_term_value(), first.first_side_total()), (Some(11), Some(15)));
        assert_eq!(first.first_term_faces(), [6, 2, 3]);
        assert_eq!(totals(&first.with_new_first_term(&mut Scripted::new([1, 1])).unwrap()), [6, 8]);
        assert_eq!(totals(&first.with_new_first_side(&mut Scripted::new([1; 3])).unwrap()), [3, 8]);
    });
    rolled("9 < d20", &[4], |first| {
        assert_eq!(totals(&first.with_new_first_side(&mut Scripted::new([17])).unwrap()), [9, 17]);
    });
}

#[test]
fn every_face_drawn_is_listed_with_its_die() {
    let request = parse("adv + dF > d6ro; z").unwrap();
    let faces = request.roll_by_hand(&[3, 18, -1, 1, 5, 7]).unwrap().faces();
    assert_eq!(faces, [(20, 3), (20, 18), (6, 1), (6, 5), (20, 7)]);
}
