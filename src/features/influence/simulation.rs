//! What karma does to one player's dice over a long run, by the same rules that a table plays by.

use super::rules::Influence;
use super::rules::karma::{Direction, Mode, Rules, Scope};
use crate::dice::{self, FirstTerm, Request};
use crate::platform::chance::Chance;

/// Of the counted die as it was shown, or in The Dark Eye of all three. Shares run from 0 to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Effect {
    pub mean: f64,
    pub twenties: f64,
    /// The rolls about which the GM gets a whisper.
    pub changed: f64,
}

/// No karma, and each way to switch it on without choosing a number, named as a GM types it.
pub fn defaults() -> Vec<(&'static str, Rules)> {
    let on = |modes: &[Mode], cumulative, no_crits| {
        let mut rules = Rules::default();
        modes.iter().for_each(|mode| rules.switch(*mode, true));
        (rules.average.cumulative, rules.average.no_crits) = (cumulative, no_crits);
        rules
    };
    let changed = |mode, change: fn(&mut Scope)| {
        let mut rules = on(&[mode], false, false);
        change(rules.scope_mut(mode));
        rules
    };
    vec![
        ("off", Rules::default()),
        ("simple", on(&[Mode::Simple], false, false)),
        ("average", on(&[Mode::Average], false, false)),
        ("average cumulative", on(&[Mode::Average], true, false)),
        ("average no_crits", on(&[Mode::Average], false, true)),
        ("simple and average", on(&[Mode::Simple, Mode::Average], false, false)),
        ("deck", on(&[Mode::Deck], false, false)),
        ("simple down", changed(Mode::Simple, |it| it.direction = Direction::Down)),
        ("average down", changed(Mode::Average, |it| it.direction = Direction::Down)),
        ("simple low_is_good", changed(Mode::Simple, |it| it.low_is_good = true)),
        ("average low_is_good", changed(Mode::Average, |it| it.low_is_good = true)),
    ]
}

/// Whether these rules are worth a row for this roll: each that acts on it, and no karma at all.
pub fn concerns(karma: Rules, request: &Request) -> bool {
    let wants_low = Mode::ALL.iter().any(|it| karma.scope(*it).low_is_good);
    let acts = |first_term: FirstTerm| {
        first_term.roll_under == wants_low
            && karma.for_roll(first_term, is_for_the_gm(karma)).is_some()
    };
    !karma.is_on() || request.slots().all(|slot| slot.first_term.is_some_and(acts))
}

fn is_for_the_gm(karma: Rules) -> bool {
    Mode::ALL.iter().any(|it| karma.scope(*it).direction == Direction::Down)
}

pub fn simulate(
    karma: Rules,
    request: &Request,
    times: u32,
    chance: &mut impl Chance,
) -> Result<Effect, dice::Error> {
    let mut influence = Influence { karma, is_gm: is_for_the_gm(karma), ..Influence::default() };
    let (mut rolls, mut sum, mut twenties, mut changed) = (0.0, 0.0, 0.0, 0.0);
    for _ in 0..times {
        let mut outcome = request.roll(chance)?;
        changed += influence.apply(&mut outcome, None, chance).len() as f64;
        let counted = outcome.rolls.iter().flat_map(|rolled| {
            match request.check.is_some_and(|it| it.counts_points()) {
                true => rolled.first_side_faces().into_iter().map(i64::from).collect(),
                false => Vec::from_iter(rolled.first_term_value()),
            }
        });
        for counted in counted {
            rolls += 1.0;
            sum += counted as f64;
            twenties += f64::from(counted == 20);
        }
    }
    Ok(Effect {
        mean: sum / rolls,
        twenties: twenties / rolls,
        changed: changed / f64::from(times) / request.slots().count() as f64,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::chance::Seeded;

    fn effect_of(name: &str) -> Effect {
        let (_, rules) = defaults().into_iter().find(|(known, _)| *known == name).unwrap();
        simulate(rules, &dice::parse("d20").unwrap(), 20_000, &mut Seeded::new(1)).unwrap()
    }

    #[test]
    fn a_deck_is_exactly_fair_over_whole_decks() {
        assert_eq!(effect_of("deck"), Effect { mean: 10.5, twenties: 0.05, changed: 0.0 });
    }

    #[test]
    fn simple_karma_agrees_with_its_markov_chain() {
        // A roll follows two low ones with this chance, and then averages 16.5 in place of 10.5.
        let low: f64 = 7.0 / 20.0;
        let due = low.powi(2) / (1.0 + low + low.powi(2));
        let effect = effect_of("simple");
        assert!((effect.mean - (10.5 + 6.0 * due)).abs() < 0.12, "{effect:?}");
        assert!((effect.changed - due * 12.0 / 20.0).abs() < 0.005, "{effect:?}");
    }
}
