//! Life points, wounds and a night's rest in The Dark Eye 4.1.

use crate::dice::Rolled;
use crate::games::rolling::Boosts;
use crate::games::rolling::modifier::{Label, Modifier, WOUNDS};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::Cost;
use crate::games::state::condition::ConditionRule;
use crate::games::state::counter::CounterRule;
use crate::games::state::harm::{self, Blow, Harm, HarmError, Status};
use crate::games::state::rest::{RestError, RestRule, total};
use crate::games::state::rules::{StateRules, StateTable};
use crate::games::{Text, dark_eye};
use crate::platform::i18n::t;

const DOWN_AT: i32 = 5;
/// What a night restores, and the attribute whose check adds 1.
const REGENERATED: [(&str, &str); 2] = [("LeP", "KO"), ("AsP", "IN")];

pub const TABLE: StateTable = StateTable {
    counters: &[dark_eye::LIFE, CounterRule::tally("Wounds")],
    conditions: &[ConditionRule::plain("prone"), ConditionRule::plain("ill")],
    rests: &[RestRule {
        id: "night",
        label: |language| t!(language, "rest-night"),
        includes: &[],
        dice: night_dice,
        restore: night,
    }],
    attributes: &["KO"],
    rules: &Dsa4,
};

struct Dsa4;

fn regenerated(sheet: &Sheet) -> Vec<(&'static str, &'static str)> {
    REGENERATED.into_iter().filter(|it| sheet.used(it.0) > 0 && !sheet.state.has("ill")).collect()
}

fn night_dice(sheet: &Sheet) -> Result<Vec<String>, RestError> {
    let mut dice = Vec::new();
    for (_, attribute) in regenerated(sheet) {
        // A 1 passes and a 20 fails.
        dice.extend(["1d6".into(), dark_eye::at_most(sheet.required(attribute)?.clamp(1, 19))]);
    }
    Ok(dice)
}

fn night(sheet: &mut Sheet, rolled: &[Rolled]) -> Option<Text> {
    for ((counter, _), rolls) in regenerated(sheet).into_iter().zip(rolled.chunks(2)) {
        let has_passed = rolls.last().and_then(Rolled::success) == Some(true);
        sheet.restore(counter, total(rolls.first()) + i32::from(has_passed));
    }
    sheet.restore("AsP", sheet.state.has("ill").into());
    sheet.restore("KaP", 1);
    None
}

/// Half of KO, KO, and one and a half. A stat `WS` replaces the first, and moves the others with it.
fn thresholds(sheet: &Sheet) -> Option<[i32; 3]> {
    let constitution = sheet.number("KO")?;
    let half = (constitution + 1) / 2;
    let shift = sheet.number("WS").map_or(0, |own| own - half);
    Some([half, constitution, constitution + half].map(|it| it + shift))
}

impl StateRules for Dsa4 {
    fn modifiers(&self, sheet: &Sheet, roll: &SheetRoll, _: Boosts) -> Vec<Modifier> {
        let is_agility =
            roll.purpose == Purpose::Ability && roll.is_named(&["ge", "gewandtheit", "agility"]);
        let is_hindered = is_agility || matches!(roll.purpose, Purpose::Attack | Purpose::Defence);
        let is_parry = roll.purpose == Purpose::Defence && !dark_eye::is_dodge(roll);
        let is_prone = sheet.state.has("prone") && (roll.is_melee() || is_parry);
        let wounds = Modifier::penalty(WOUNDS, 2 * sheet.used("Wounds")).filter(|_| is_hindered);
        wounds
            .into_iter()
            .chain(Modifier::penalty(Label::Condition("prone"), 3).filter(|_| is_prone))
            .collect()
    }

    fn initiative_penalty(&self, sheet: &Sheet) -> i32 {
        2 * sheet.used("Wounds")
    }

    fn suffer(&self, sheet: &mut Sheet, blow: Blow) -> Result<(), HarmError> {
        harm::lose_points(sheet, blow);
        let exceeded = thresholds(sheet)
            .into_iter()
            .flatten()
            .filter(|it| blow.harm != Harm::Heal && blow.amount > *it);
        sheet.use_up("Wounds", exceeded.count() as i32);
        Ok(())
    }

    fn status(&self, sheet: &Sheet, _: bool) -> Status {
        let life = sheet.counter("LeP").filter(|it| it.max.is_some() && it.used > 0);
        dark_eye::status(sheet, life.is_some_and(|it| it.now <= DOWN_AT))
    }

    /// A failed spell costs half, and a failed liturgy a fifth.
    fn cost_of_failure(&self, cost: &Cost) -> i32 {
        let parts = if cost.counter == "KaP" { 5 } else { 2 };
        (cost.amount + parts - 1) / parts
    }
}
