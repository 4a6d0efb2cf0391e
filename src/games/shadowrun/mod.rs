//! Shadowrun, fifth edition: pools of d6 that count hits.

mod attack;
mod chummer;
mod state;

use super::import::findings::Remark;
use super::import::{Format, Problem};
use super::rolling::follow_up::FollowUp;
use super::rolling::{self, RollError, RollOption, Terms};
use super::sheet::purpose::Purpose;
use super::sheet::value::{LineFault, count_before, number, plus};
use super::state::harm::{Harm, Health};
use super::{Defence, FightRules, Game, InitiativeRule, MadeCheck, Rules, Ties, Words};
use crate::dice::{Base, Breakdown, Mark, Mechanic, Request};
use crate::platform::i18n::t;

const EDGE: &str = "Edge";

pub static GAME: Game = Game {
    id: "shadowrun",
    words: Words {
        name: |_| "Shadowrun".into(),
        help: Some(("shadowrun", |language| t!(language, "shadowrun-help"))),
        sheet_example: |language| t!(language, "shadowrun-sheet-example"),
        value_example: "8",
        ..Words::USUAL
    },
    stats: &[EDGE, "Boxes"],
    stat_aliases: &[
        ("armor", attack::ARMOR),
        ("armour", attack::ARMOR),
        ("conditionmonitor", "Boxes"),
        ("zustandsmonitor", "Boxes"),
        ("panzerung", attack::ARMOR),
    ],
    mechanic: Some(Mechanic::Shadowrun),
    difficulties: &[1, 2, 3, 4, 5, 6, 8],
    attack_die: Some(6),
    options: &[RollOption::new("edge", &[], |_| EDGE.into()).costing(EDGE, 1)],
    initiative: InitiativeRule { die: Some("1d6"), ties: Ties::HigherBonus, pass_cost: Some(10) },
    fight: Some(FightRules {
        name: |_| "Shadowrun 5".into(),
        health: Health {
            stat: "Boxes",
            label: |language| t!(language, "shadowrun-health"),
            harms: &[Harm::Stun],
            armour_stat: attack::ARMOR,
            ..Health::USUAL
        },
        defence: Defence::Roll,
        foe_example: |language| t!(language, "shadowrun-foe-example"),
        ..FightRules::USUAL
    }),
    formats: &[
        Format::Json { is: chummer::is_an_export, read: chummer::read },
        Format::Xml {
            roots: &["character"],
            read: |_| {
                Err(Problem::Advice(Remark(|language| t!(language, "shadowrun-chummer-save"))))
            },
        },
    ],
    state: state::TABLE,
    attack: attack::TABLE,
    rules: &Shadowrun,
    ..Game::USUAL
};

struct Shadowrun;

impl Rules for Shadowrun {
    /// `9`, or with a limit `12 [5]`.
    fn read(&self, value: &str, purpose: Purpose) -> Result<Option<String>, LineFault> {
        match (number(value), count_before(value, ["d6", "w6"])) {
            _ if purpose == Purpose::Damage => Ok(None),
            (Some(..0), _) => Err(LineFault::NotOneValue),
            (Some(pool), _) => Ok(Some(format!("{pool}s"))),
            (_, Some(dice @ 3..)) => Err(LineFault::Doubtful(format!("{dice}s"))),
            // Round brackets or a sign mean a specialisation or an augmented value, and no limit.
            _ => Ok(value.strip_suffix(']').and_then(|rest| {
                let (pool, limit) = rest.split_once('[').filter(|it| !it.1.contains(['+', '-']))?;
                Some(format!("{}s@{}", number(pool.trim())?, number(limit.trim())?))
            })),
        }
    }

    /// `8P` and `7S`, or in German `8K` and `7G`. A small `s` is a pool.
    fn fixed_damage<'v>(&self, value: &'v str) -> Option<(&'v str, &'static str)> {
        let kinds = [(['P', 'p', 'K', 'k'], "physical"), (['S', 'S', 'G', 'g'], "stun")];
        let (amount, kind) = kinds
            .into_iter()
            .find_map(|(letters, kind)| Some((value.strip_suffix(letters)?.trim_end(), kind)))?;
        number(amount).map(|_| (amount, kind))
    }

    fn foe_roll(&self, value: i64) -> String {
        format!("{value}s")
    }

    /// Edge adds its rating to the pool, makes sixes explode, and lifts the limit.
    fn adjust(&self, roll: &Breakdown, terms: &Terms) -> Result<Request, RollError> {
        let Base::Shadowrun { pool, limit } = roll.base else {
            return rolling::unjudged(roll, terms);
        };
        let edge = terms
            .boosts
            .has("edge")
            .then(|| terms.sheet.max(EDGE).ok_or(RollError::NoStat(EDGE)))
            .transpose()?;
        let notation = match ((pool.cast_signed() + terms.ease).max(0) + edge.unwrap_or(0), limit) {
            (..=0, _) => return Err(RollError::NoDiceLeft),
            (pool, _) if edge.is_some() => format!("{pool}s!"),
            (pool, Some(limit)) => format!("{pool}s@{limit}"),
            (pool, None) => format!("{pool}s"),
        };
        rolling::adjusted(&rolling::parse(&notation)?, 0, terms.target(roll))
    }

    /// Second Chance. Its dice only count hits, since they can neither cause a glitch nor undo one.
    fn follow_ups(&self, made: &MadeCheck) -> Vec<FollowUp> {
        let Base::Shadowrun { limit, .. } = made.base else { return Vec::new() };
        let faces = made.rolled.first_term_faces();
        let hits = faces.iter().filter(|&&face| face >= 5).count();
        let misses = faces.len() - hits;
        let sum = plus(&format!("{misses}d6t5"), hits as i32);
        let sum = limit.map_or(sum.clone(), |limit| format!("min({sum}, {limit})"));
        let dice = made
            .adjustment
            .difficulty
            .map_or(sum.clone(), |threshold| format!("{sum} >= {threshold}"));
        let is_glitch =
            made.rolled.marks().iter().any(|it| matches!(it, Mark::Glitch | Mark::CriticalGlitch));
        let can_gain = misses > 0 && limit.is_none_or(|limit| hits < limit as usize);
        Vec::from_iter((made.may_boost && can_gain).then(|| FollowUp::SecondChance {
            name: made.roll.name.clone(),
            dice: dice.into(),
            is_glitch,
        }))
    }
}
