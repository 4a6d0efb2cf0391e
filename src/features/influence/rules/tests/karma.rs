use serde::Deserialize;
use serde_json::{Value, json};

use super::times;
use crate::dice::check::Check;
use crate::features::influence::rules::Influence;
use crate::features::influence::rules::fudge::Target;
use crate::features::influence::rules::karma::{Mode, Rules};

/// The defaults of these modes, after plain d20s that showed these faces.
fn karma(modes: &[Mode], history: &[u32]) -> Influence {
    let mut influence = Influence::default();
    modes.iter().for_each(|mode| influence.karma.switch(*mode, true));
    for face in history {
        influence.roll("d20", [*face]);
    }
    influence
}

impl Influence {
    /// What plain d20s with these natural faces show.
    fn shows<const N: usize>(&mut self, naturals: [u32; N]) -> [i64; N] {
        naturals.map(|face| self.roll("d20", [face]).totals[0])
    }

    fn history(&self) -> &[u32] {
        self.luck.first().map_or(&[], |luck| &luck.history)
    }
}

#[test]
fn simple_waits_for_a_full_history_of_rolls_below_the_threshold() {
    assert_eq!(karma(&[Mode::Simple], &[]).shows([1, 1]), [1, 1]);
    assert_eq!(karma(&[Mode::Simple], &[7, 8]).shows([1]), [1]);
    assert_eq!(karma(&[Mode::Simple], &[8, 7]).shows([1]), [1]);
    assert_eq!(karma(&[Mode::Simple], &[20, 7, 7]).roll("d20", [1, 13]).totals, [13]);
}

#[test]
fn simple_wants_the_raw_die_over_the_minimum() {
    let mut influence = karma(&[Mode::Simple], &[7, 7]);
    assert_eq!(influence.roll("d20+d4+10", [12, 4, 12, 13]).faces, [13, 4]);
    assert_eq!(influence.history(), [7, 7, 13]);
    assert!(karma(&[Mode::Simple], &[7, 7]).roll("d20-10", [13]).events.is_empty());
}

#[test]
fn after_150_tries_simple_draws_from_the_high_faces() {
    let due = || karma(&[Mode::Simple], &[7, 7]);
    assert_eq!(due().roll("d20", times(1, 150).chain([14])).faces, [14]);
    assert_eq!(due().roll("2d20kl1", times(1, 2 * 151).chain([1, 8])).faces, [13, 20]);
}

#[test]
fn average_waits_for_a_full_history_with_a_mean_below_the_threshold() {
    assert_eq!(karma(&[Mode::Average], &[]).shows([1, 1, 1, 1]), [1, 1, 1, 6]);
    assert_eq!(karma(&[Mode::Average], &[6, 7, 8]).shows([10]), [10]);
    assert_eq!(karma(&[Mode::Average], &[6, 7, 7]).shows([10]), [15]);
}

#[test]
fn a_nudge_raises_each_die_of_the_term_up_to_the_top_face() {
    let mut influence = karma(&[Mode::Average], &[1, 1, 1]);
    assert_eq!(influence.roll("3i+d20", [2, 9, 17, 3]).faces, [7, 14, 20, 3]);
    assert_eq!(influence.history(), [1, 1, 1, 14]);
}

#[test]
fn no_crits_stops_a_nudge_one_short_and_leaves_a_natural_crit() {
    for (natural, shown, whispers) in [(14, 19, 1), (15, 19, 1), (19, 19, 0), (20, 20, 0)] {
        let mut influence = karma(&[Mode::Average], &[1, 1, 1]);
        influence.karma.average.no_crits = true;
        let played = influence.roll("d20", [natural]);
        assert_eq!((played.totals[0], played.events.len()), (shown, whispers));
    }
}

#[test]
fn a_nudge_goes_on_until_the_mean_reaches_the_threshold() {
    assert_eq!(karma(&[Mode::Average], &[1, 1, 1]).shows([1, 1, 4, 1]), [6, 6, 9, 1]);
}

#[test]
fn a_cumulative_nudge_grows_and_then_starts_again() {
    let mut influence = karma(&[Mode::Average], &[1, 1, 1]);
    (influence.karma.average.cumulative, influence.karma.average.nudge) = (true, 3);
    assert_eq!(influence.shows([1, 1, 1, 1, 1]), [4, 7, 10, 1, 4]);
}

#[test]
fn a_nudge_never_lowers_a_roll() {
    assert_eq!(karma(&[Mode::Average], &[1, 1, 1]).roll("d20ro1", [1, 18]).totals, [18]);
}

#[test]
fn average_acts_only_where_simple_did_not_fire() {
    let both = [Mode::Simple, Mode::Average];
    assert_eq!(karma(&both, &[8, 1, 1]).shows([13]), [13]);
    assert_eq!(karma(&both, &[1, 8, 1]).shows([13]), [18]);
}

#[test]
fn karma_sees_only_rolls_that_count_one_die_and_want_it_high() {
    let mut influence = karma(&[Mode::Simple], &[]);
    for text in ["d20 <= 12", "12 > d20", "3d20kl1", "2d20", "d6+d20", "d12", "2(d20>5)", "1z"] {
        influence.roll(text, []);
    }
    influence.play(&Check::Dsa4 { attributes: [12; 3], skill: 7, penalty: 0 }.request(), []);
    assert_eq!(influence.history(), [0; 0]);
    influence.roll("d20+5; 2d20kh1; 2d20kl1; 3i; d20 >= d20", [9, 10, 1, 11, 20, 1, 12, 20, 13, 2]);
    assert_eq!(influence.history(), [9, 10, 11, 12, 13]);
}

#[test]
fn each_size_of_die_has_a_history_of_its_own() {
    let mut influence = karma(&[Mode::Simple, Mode::Average], &[1, 1]);
    let rule = &mut influence.karma.simple;
    (rule.scope.die, rule.threshold, rule.minimum) = (6, 3, 4);
    assert_eq!(influence.roll("3(d6)", [2, 2, 2, 5]).totals, [2, 2, 5]);
    assert_eq!(influence.shows([1, 1]), [1, 6]);
}

#[test]
fn a_history_of_100_fills_and_stays_that_long() {
    let mut influence = karma(&[Mode::Average], &[]);
    influence.karma.average.history = 100;
    assert_eq!(influence.shows([1; 101])[99..], [1, 6]);
    assert_eq!(influence.history().len(), 100);
}

#[test]
fn the_gm_is_left_out_unless_included() {
    let mut influence = Influence { is_gm: true, ..karma(&[Mode::Average], &[]) };
    assert_eq!(influence.shows([1; 4]), [1; 4]);
    influence.karma.average.scope.include_gm = true;
    assert_eq!(influence.shows([1; 4]), [1, 1, 1, 6]);
}

#[test]
fn a_fudged_roll_skips_karma_and_leaves_only_its_final_die() {
    let mut influence = karma(&[Mode::Simple], &[7, 7]);
    influence.arm("< 5", Target::Raw);
    assert_eq!(influence.roll("d20", [19, 18, 4]).events.len(), 1);
    assert_eq!(influence.history(), [7, 7, 4]);
}

#[test]
fn a_deck_gives_every_face_once_before_any_repeats_and_whispers_nothing() {
    let mut influence = karma(&[Mode::Deck], &[]);
    for (text, rolls) in [("d20", 20), ("2d20kh1", 10)] {
        let played = Vec::from_iter((0..rolls).map(|_| influence.roll(text, [])));
        assert!(played.iter().all(|it| it.events.is_empty()));
        let mut faces = Vec::from_iter(played.into_iter().flat_map(|it| it.faces));
        faces.sort_unstable();
        assert_eq!(faces, Vec::from_iter(1..=20));
    }
}

#[test]
fn the_deck_and_the_other_modes_switch_each_other_off() {
    let on = |modes| Mode::ALL.map(|mode| karma(modes, &[]).karma.scope(mode).is_on);
    assert_eq!(on(&[Mode::Simple, Mode::Average]), [true, true, false]);
    assert_eq!(on(&[Mode::Simple, Mode::Average, Mode::Deck]), [false, false, true]);
    assert_eq!(on(&[Mode::Deck, Mode::Average]), [false, true, false]);
}

#[test]
fn a_setting_must_be_able_to_work_on_its_die() {
    let fault = |change: fn(&mut Rules)| {
        let mut rules = Rules::default();
        change(&mut rules);
        Vec::from_iter(rules.unworkable().iter().map(|problem| problem.setting))
    };
    assert_eq!(fault(|it| it.simple.minimum = 19), [""; 0]);
    assert_eq!(fault(|it| it.simple.minimum = 20), ["minimum"]);
    assert_eq!(fault(|it| it.simple.threshold = 1), ["threshold"]);
    assert_eq!(fault(|it| it.simple.scope.die = 6), ["threshold", "minimum"]);
    assert_eq!(fault(|it| it.average.scope.die = 6), ["threshold"]);
    assert_eq!(fault(|it| it.average.nudge = 20), ["nudge"]);
}

#[test]
fn stored_rules_keep_their_meaning_when_fields_come_and_go() {
    let scope = json!({ "is_on": true, "die": 12, "include_gm": true, "low_is_good": true, "direction": "down" });
    let mut stored = json!({
        "simple": { "scope": scope, "history": 4, "threshold": 5, "minimum": 6 },
        "average": {
            "scope": scope, "history": 7, "threshold": 8, "nudge": 9,
            "cumulative": true, "no_crits": true,
        },
        "deck": scope,
    });
    let read = |stored: &Value| Rules::deserialize(stored).unwrap();
    assert_eq!(json!(read(&stored)), stored);
    stored["average"] = json!({ "scope": { "die": 20 }, "of_a_later_release": 1 });
    assert_eq!(read(&stored).average, Rules::default().average);
}
