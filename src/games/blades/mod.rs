//! Blades in the Dark: the highest of a pool of d6. Foes never roll.

use super::rolling::follow_up::FollowUp;
use super::rolling::{self, Adjustment, Change, RollError};
use super::sheet::purpose::Purpose;
use super::sheet::value::{LineFault, count_before, number};
use super::{Game, MadeCheck, Rules, Words};
use crate::dice::{Base, Breakdown, Mark, Mechanic, Request};
use crate::platform::i18n::t;

pub static GAME: Game = Game {
    id: "blades",
    names: &["Blades in the Dark"],
    words: Words {
        name: |_| "Blades in the Dark".into(),
        help: Some(("blades", |language| t!(language, "blades-help"))),
        value_example: "2",
        ..Words::USUAL
    },
    stats: &["Stress"],
    mechanic: Some(Mechanic::Blades),
    attack_die: Some(6),
    rules: &Blades,
    ..Game::USUAL
};

struct Blades;

impl Rules for Blades {
    /// `2` or `2d`.
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        match (number(value), count_before(value, ["d6", "w6"])) {
            _ if purpose == Purpose::Damage => Ok(None),
            (Some(..0), _) => Err(LineFault::NotOneValue),
            (Some(pool), _) => Ok(Some(format!("{pool}b"))),
            (_, Some(dice @ 2..)) => Err(LineFault::Doubtful(format!("{dice}b"))),
            _ => Ok(count_before(value, ["d", "w"]).map(|dice| format!("{dice}b"))),
        }
    }

    fn adjust(&self, roll: &Breakdown, change: &Change) -> Result<Request, RollError> {
        let Base::Blades { pool } = roll.base else { return rolling::unjudged(roll, change) };
        change.refuse_difficulty()?;
        let pool = rolling::parse(&format!("{}b", pool.saturating_add_signed(change.ease)))?;
        rolling::adjusted(&pool, 0, roll.target)
    }

    /// Its rolls have no difficulty.
    fn against(&self, base: Base, difficulty: i32) -> Adjustment {
        let difficulty = Some(difficulty).filter(|_| !matches!(base, Base::Blades { .. }));
        Adjustment { difficulty, ..Adjustment::default() }
    }

    fn follow_up(&self, made: &MadeCheck) -> Option<FollowUp> {
        let die =
            made.rolled.first_term_value().filter(|_| matches!(made.base, Base::Blades { .. }))?;
        let stress = if made.rolled.marks().contains(&Mark::Critical) { -1 } else { 6 - die };
        Some(FollowUp::Resist { name: made.roll.name.clone(), stress })
    }
}
