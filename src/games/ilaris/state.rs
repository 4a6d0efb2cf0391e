//! Wounds, conditions, rests and the costs of spells in Ilaris.

use crate::games::rolling::Boosts;
use crate::games::rolling::modifier::{Label, Modifier, WOUNDS};
use crate::games::sheet::Sheet;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::condition::ConditionRule;
use crate::games::state::counter::CounterRule;
use crate::platform::i18n::t;
use std::sync::LazyLock;

use crate::dice::Rolled;
use crate::games::Text;
use crate::games::import::table::Table;
use crate::games::sheet::purpose::Purpose;
use crate::games::state::Cost;
use crate::games::state::harm::{Blow, Harm, HarmError, Status};
use crate::games::state::rest::RestRule;
use crate::games::state::rules::{Spell, StateRules, StateTable};

/// The stats that add to a night's wounds, AsP and KaP.
pub const REGENERATION: [&str; 3] = ["Wound regeneration", "AsP regeneration", "KaP regeneration"];

/// Wounds and exhaustion count together towards each of these.
const FREE_IMPAIRMENT: i32 = 2;
const IMPAIRMENT_TO_FALL: i32 = 5;
const IMPAIRMENT_TO_DIE: i32 = 9;

pub const TABLE: StateTable = StateTable {
    counters: &[CounterRule::tally("Wounds"), CounterRule::tally("Exhaustion")],
    conditions: &[
        ConditionRule::plain("offensive").or_called(&["Volle Offensive"]),
        ConditionRule::plain("defensive").or_called(&["Volle Defensive"]),
        ConditionRule::plain("prone"),
        ConditionRule::levels("fear", 4),
        ConditionRule::disabling("stunned"),
        ConditionRule::disabling("surprised"),
        ConditionRule::disabling("down"),
        ConditionRule::plain("poisoned"),
        ConditionRule::plain("bleeding"),
    ],
    rests: &[
        RestRule::plain("hour", |language| t!(language, "rest-hour"), hour),
        RestRule {
            includes: &["hour"],
            ..RestRule::plain("night", |language| t!(language, "rest-night"), night)
        },
    ],
    attributes: &[],
    rules: &Ilaris,
};

static SPELLS: LazyLock<Table> = LazyLock::new(|| Table::new(include_str!("spells.txt"), "spells"));

struct Ilaris;

fn impairment(sheet: &Sheet) -> i32 {
    sheet.used("Wounds") + sheet.used("Exhaustion")
}

fn hour(sheet: &mut Sheet, _: &[Rolled]) -> Option<Text> {
    recover(sheet, 0, 1)
}

fn night(sheet: &mut Sheet, _: &[Rolled]) -> Option<Text> {
    let [wounds, astral, karmic] = REGENERATION.map(|stat| sheet.number(stat).unwrap_or(0).max(0));
    sheet.restore("AsP", 4 + astral);
    sheet.restore("KaP", 1 + karmic);
    recover(sheet, 1 + wounds, 6)
}

fn recover(sheet: &mut Sheet, wounds: i32, exhaustion: i32) -> Option<Text> {
    sheet.state.end("down");
    if sheet.state.has("poisoned") {
        return Some(|language| t!(language, "ilaris-no-healing"));
    }
    sheet.restore("Wounds", wounds);
    sheet.restore("Exhaustion", exhaustion);
    None
}

impl StateRules for Ilaris {
    fn modifiers(&self, sheet: &Sheet, roll: &SheetRoll, _: Boosts) -> Vec<Modifier> {
        let (state, is_defence) = (&sheet.state, roll.purpose == Purpose::Defence);
        let when = |id, applies: bool, amount| {
            Modifier::penalty(Label::Condition(id), if applies { amount } else { 0 })
        };
        let is_prone = state.has("prone") || state.has("down");
        [
            Modifier::penalty(WOUNDS, self.penalty(sheet)),
            when("fear", true, [0, 2, 4, 8, 8][state.level("fear").min(4) as usize]),
            when("prone", is_prone && (is_defence || roll.is_melee()), 4),
            when("offensive", is_defence && state.has("offensive"), 8),
            when("defensive", is_defence && state.has("defensive"), -4),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn penalty(&self, sheet: &Sheet) -> i32 {
        2 * (impairment(sheet) - FREE_IMPAIRMENT).max(0)
    }

    /// Damage deals a wound for each time that it exceeds the threshold. Healing takes wounds first.
    fn suffer(
        &self,
        sheet: &mut Sheet,
        Blow { harm, amount, is_on_hero, .. }: Blow,
    ) -> Result<(), HarmError> {
        let [armoured, bare] = ["WS*", "WS"].map(|stat| sheet.number(stat).filter(|it| *it > 0));
        let beyond = |threshold: Option<i32>| {
            Ok((amount - 1).max(0) / threshold.ok_or(HarmError::NoThreshold)?)
        };
        let (counter, count) = match harm {
            Harm::Damage => ("Wounds", beyond(armoured.or(bare))?),
            Harm::Sp => ("Wounds", beyond(bare.or(armoured))?),
            Harm::Wounds => ("Wounds", amount),
            Harm::Exhaustion | Harm::Stun => ("Exhaustion", amount),
            Harm::Heal => {
                let beyond_wounds = sheet.use_up("Wounds", -amount);
                self.track(sheet, "Exhaustion", beyond_wounds);
                sheet.state.end("down");
                return Ok(());
            }
        };
        self.track(sheet, counter, count);
        // A hero has a check to stay up.
        if !is_on_hero
            && count > 0
            && (IMPAIRMENT_TO_FALL..IMPAIRMENT_TO_DIE).contains(&impairment(sheet))
        {
            sheet.state.set_level("down", 1);
        }
        Ok(())
    }

    fn status(&self, sheet: &Sheet, _: bool) -> Status {
        match impairment(sheet) {
            IMPAIRMENT_TO_DIE.. => Status::Dead,
            _ if sheet.state.has("down") => Status::Down,
            IMPAIRMENT_TO_FALL.. => Status::Staggering,
            0 => Status::Unhurt,
            1..=FREE_IMPAIRMENT => Status::Hurt,
            _ => Status::BadlyHurt,
        }
    }

    fn track(&self, sheet: &mut Sheet, counter: &str, amount: i32) {
        let is_impairment = ["Wounds", "Exhaustion"].contains(&counter);
        let room =
            if is_impairment { (IMPAIRMENT_TO_DIE - impairment(sheet)).max(0) } else { amount };
        sheet.use_up(counter, amount.min(room));
    }

    fn start_turn(&self, sheet: &mut Sheet) {
        sheet.state.end("offensive");
        sheet.state.end("defensive");
    }

    fn spell(&self, roll: &SheetRoll) -> Option<Spell> {
        let &[amount, counter, difficulty] = SPELLS.get(&roll.name)? else { return None };
        let cost = amount.parse().ok().map(|amount| Cost { counter: counter.into(), amount });
        Some(Spell { cost, difficulty: difficulty.parse().ok() })
    }
}
