//! Blades in the Dark: the highest of a pool of d6. Foes never roll.

mod state;

use super::rolling::follow_up::FollowUp;
use super::rolling::{self, Adjustment, RollError, RollOption, Terms};
use super::sheet::purpose::Purpose;
use super::sheet::value::{LineFault, count_before, number};
use super::{Game, MadeCheck, Rules, Words};
use crate::dice::{Base, Breakdown, Mechanic, Request};
use crate::platform::i18n::t;

pub static GAME: Game = Game {
    id: "blades",
    names: &["Blades in the Dark"],
    words: Words {
        name: |_| "Blades in the Dark".into(),
        help: Some(("blades", |language| t!(language, "blades-help"))),
        sheet_example: |language| t!(language, "blades-sheet-example"),
        value_example: "2",
        ..Words::USUAL
    },
    stats: &["Stress"],
    mechanic: Some(Mechanic::Blades),
    attack_die: Some(6),
    options: &[
        RollOption::new("push", &[], |language| t!(language, "blades-push"))
            .in_group("die")
            .costing("Stress", 2),
        RollOption::new("push-effect", &["push=effect"], |language| {
            t!(language, "blades-push-effect")
        })
        .costing("Stress", 2),
        RollOption::new("bargain", &[], |language| t!(language, "blades-bargain")).in_group("die"),
        RollOption::new("assist", &[], |language| t!(language, "blades-assist")),
        RollOption::new("hurt", &[], |language| t!(language, "blades-hurt")),
        RollOption::new("controlled", &["position=controlled"], |language| {
            t!(language, "blades-position", position = "controlled")
        })
        .in_group("position"),
        RollOption::new("risky", &["position=risky"], |language| {
            t!(language, "blades-position", position = "risky")
        })
        .in_group("position"),
        RollOption::new("desperate", &["position=desperate"], |language| {
            t!(language, "blades-position", position = "desperate")
        })
        .in_group("position"),
        RollOption::new("zero-effect", &["effect=zero"], |language| {
            t!(language, "blades-effect", effect = "zero")
        })
        .in_group("effect"),
        RollOption::new("limited-effect", &["effect=limited", "limited"], |language| {
            t!(language, "blades-effect", effect = "limited")
        })
        .in_group("effect"),
        RollOption::new("standard-effect", &["effect=standard"], |language| {
            t!(language, "blades-effect", effect = "standard")
        })
        .in_group("effect"),
        RollOption::new("great-effect", &["effect=great", "great"], |language| {
            t!(language, "blades-effect", effect = "great")
        })
        .in_group("effect"),
    ],
    state: state::TABLE,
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

    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        let Base::Blades { pool } = roll.base else { return rolling::unjudged(roll, terms) };
        terms.refuse_difficulty()?;
        let bonus = ["push", "bargain", "assist"]
            .into_iter()
            .map(|id| i32::from(terms.boosts.has(id)))
            .sum::<i32>();
        let pool = rolling::parse(&format!("{}b", pool.saturating_add_signed(terms.ease + bonus)))?;
        rolling::adjusted(&pool, 0, roll.target)
    }

    /// Its rolls have no difficulty.
    fn against(&self, base: Base, difficulty: i32) -> Adjustment {
        let difficulty = Some(difficulty).filter(|_| !matches!(base, Base::Blades { .. }));
        Adjustment { difficulty, ..Adjustment::default() }
    }

    fn follow_ups(&self, made: &MadeCheck) -> Vec<FollowUp> {
        let is_action = matches!(made.base, Base::Blades { .. }) && !state::is_attribute(made.roll);
        let attributes = state::ATTRIBUTES
            .iter()
            .filter(|it| is_action && made.sheet.values.roll(it.0).is_some());
        attributes.map(|it| FollowUp::ResistWith { attribute: it.0.into() }).collect()
    }
}
