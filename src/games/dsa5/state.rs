//! Pain, the levels of conditions and a night's rest in The Dark Eye 5.

use crate::dice::Rolled;
use crate::games::rolling::Boosts;
use crate::games::rolling::modifier::{Label, Modifier};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::condition::ConditionRule;
use crate::games::state::harm::Status;
use crate::games::state::rest::{RestRule, total};
use crate::games::state::rules::{StateRules, StateTable};
use crate::games::{Text, dark_eye};
use crate::platform::i18n::t;

pub const MAX_LEVEL: i32 = 4;
/// One has passed the check to stay up at the last level of pain.
pub const COMPOSED: &str = "composed";
/// All levels together cost a roll at most this.
const MAX_PENALTY: i32 = 5;
const LEVELS_TO_FALL: i32 = 8;
const ON_EVERY_CHECK: [&str; 3] = ["stupor", "fear", "confusion"];

pub const TABLE: StateTable = StateTable {
    counters: &[dark_eye::LIFE],
    conditions: &[
        ConditionRule::levels("pain", 4),
        ConditionRule::levels("stupor", 4),
        ConditionRule::levels("fear", 4),
        ConditionRule::levels("confusion", 4),
        ConditionRule::levels("encumbered", 4),
        ConditionRule::plain("prone"),
        ConditionRule::plain("poisoned"),
        ConditionRule::plain("ill"),
        ConditionRule::plain(COMPOSED),
    ],
    rests: &[RestRule {
        id: "night",
        label: |language| t!(language, "rest-night"),
        includes: &[],
        dice: |sheet| Ok(regenerated(sheet).iter().map(|_| "1d6".into()).collect()),
        restore: night,
    }],
    attributes: &["KO"],
    rules: &Dsa5,
};

struct Dsa5;

fn is_unwell(sheet: &Sheet) -> bool {
    sheet.state.has("poisoned") || sheet.state.has("ill")
}

fn regenerated(sheet: &Sheet) -> Vec<&'static str> {
    ["LeP", "AsP", "KaP"].into_iter().filter(|it| sheet.used(it) > 0 && !is_unwell(sheet)).collect()
}

fn night(sheet: &mut Sheet, rolled: &[Rolled]) -> Option<Text> {
    for (counter, roll) in regenerated(sheet).into_iter().zip(rolled) {
        sheet.restore(counter, total(Some(roll)));
    }
    is_unwell(sheet).then_some(|language| t!(language, "dsa5-no-regeneration"))
}

/// A level for each quarter of the life points that is lost, and one at 5 or fewer.
pub fn pain(sheet: &Sheet) -> i32 {
    let life = sheet.counter("LeP").filter(|it| it.used > 0).and_then(|it| Some((it.now, it.max?)));
    let from_life = life.map_or(0, |(now, max)| {
        (1..=3).map(|quarters| i32::from(4 * now <= quarters * max)).sum::<i32>()
            + i32::from(now <= 5)
    });
    (from_life + sheet.state.level("pain")).min(MAX_LEVEL)
}

fn levels(sheet: &Sheet, with_encumbrance: bool) -> Vec<(&'static str, i32)> {
    let others = ON_EVERY_CHECK.into_iter().chain(with_encumbrance.then_some("encumbered"));
    [("pain", pain(sheet))]
        .into_iter()
        .chain(others.map(|id| (id, sheet.state.level(id))))
        .collect()
}

impl StateRules for Dsa5 {
    fn modifiers(&self, sheet: &Sheet, roll: &SheetRoll, _: Boosts) -> Vec<Modifier> {
        let levels = levels(sheet, roll.is_melee() || roll.purpose == Purpose::Defence);
        let excess = (levels.iter().map(|it| it.1).sum::<i32>() - MAX_PENALTY).max(0);
        let prone = match roll.purpose {
            Purpose::Attack => 4,
            Purpose::Defence => 2,
            _ => 0,
        };
        let named = levels.into_iter().map(|(id, level)| (Label::Condition(id), level));
        let cap = (Label::Words(|language| t!(language, "dsa5-cap")), -excess);
        let all =
            named.chain([cap, (Label::Condition("prone"), prone * sheet.state.level("prone"))]);
        all.filter_map(|(label, amount)| Modifier::penalty(label, amount)).collect()
    }

    fn settle(&self, sheet: &mut Sheet) {
        if pain(sheet) < MAX_LEVEL {
            sheet.state.end(COMPOSED);
        }
    }

    fn penalty(&self, sheet: &Sheet) -> i32 {
        pain(sheet)
    }

    fn initiative_penalty(&self, sheet: &Sheet) -> i32 {
        sheet.state.level("encumbered")
    }

    fn status(&self, sheet: &Sheet, _: bool) -> Status {
        let levels = levels(sheet, true);
        let sum = levels.iter().map(|it| it.1).sum::<i32>();
        dark_eye::status(
            sheet,
            sum >= LEVELS_TO_FALL
                || levels
                    .iter()
                    .any(|it| it.1 >= MAX_LEVEL && !(it.0 == "pain" && sheet.state.has(COMPOSED))),
        )
    }
}
