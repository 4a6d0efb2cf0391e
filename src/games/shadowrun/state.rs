//! The two tracks of damage, conditions and recovery in Shadowrun 5.

use crate::dice::Rolled;
use crate::games::Text;
use crate::games::rolling::Boosts;
use crate::games::rolling::modifier::{Effect, Label, Modifier, WOUNDS};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::condition::ConditionRule;
use crate::games::state::counter::CounterRule;
use crate::games::state::harm::{self, Blow, Harm, HarmError, Status};
use crate::games::state::rest::{RestError, RestRule, total};
use crate::games::state::rules::{StateRules, StateTable};
use crate::platform::i18n::t;

const BOXES_FOR_A_DIE: i32 = 3;

pub const TABLE: StateTable = StateTable {
    counters: &[track("Boxes"), track("Stun"), CounterRule::tally("Overflow")],
    conditions: &[
        ConditionRule::plain("prone"),
        ConditionRule::plain("full-defense"),
        ConditionRule::plain("unaware"),
        ConditionRule::plain("nauseous"),
    ],
    rests: &[
        RestRule {
            id: "hour",
            label: |language| t!(language, "rest-hour"),
            includes: &[],
            dice: hour_dice,
            restore: |sheet, rolled| clear(sheet, "Stun", rolled),
        },
        RestRule {
            id: "day",
            label: |language| t!(language, "shadowrun-day"),
            includes: &["hour"],
            dice: day_dice,
            restore: |sheet, rolled| clear(sheet, "Boxes", rolled),
        },
        RestRule {
            includes: &["hour"],
            ..RestRule::plain("night", |language| t!(language, "rest-night"), night)
        },
    ],
    attributes: &["Body", "Willpower"],
    rules: &Shadowrun,
};

struct Shadowrun;

const fn track(name: &'static str) -> CounterRule {
    CounterRule { needs_stat: true, ..CounterRule::tally(name) }
}

fn hour_dice(sheet: &Sheet) -> Result<Vec<String>, RestError> {
    match sheet.used("Stun") {
        0 => Ok(Vec::new()),
        _ => Ok(vec![format!(
            "{}s",
            (sheet.required("Body")? + sheet.required("Willpower")?).clamp(1, 99)
        )]),
    }
}

fn day_dice(sheet: &Sheet) -> Result<Vec<String>, RestError> {
    match (sheet.used("Stun"), sheet.used("Boxes")) {
        (1.., _) => Err(RestError::Because(|language| t!(language, "shadowrun-stun-first"))),
        (_, 0) => Ok(Vec::new()),
        _ => Ok(vec![format!("{}s", (2 * sheet.required("Body")?).clamp(1, 99))]),
    }
}

fn clear(sheet: &mut Sheet, track: &str, rolled: &[Rolled]) -> Option<Text> {
    sheet.restore(track, total(rolled.first()));
    None
}

fn night(sheet: &mut Sheet, _: &[Rolled]) -> Option<Text> {
    sheet.restore("Edge", 1);
    None
}

/// A sheet without `Stun` is a grunt's, whose one track takes both kinds and never overflows.
fn mark(sheet: &mut Sheet, is_stun: bool, boxes: i32) {
    let has_two_tracks = sheet.max("Stun").is_some();
    let physical = if is_stun && has_two_tracks { sheet.use_up("Stun", boxes) / 2 } else { boxes };
    let beyond = sheet.use_up("Boxes", physical);
    sheet.use_up("Overflow", if has_two_tracks { beyond } else { 0 });
}

impl StateRules for Shadowrun {
    fn modifiers(&self, sheet: &Sheet, roll: &SheetRoll, _: Boosts) -> Vec<Modifier> {
        let is_soak = roll.is_named(&["soak", "schadenswiderstand"]);
        let is_braced = roll.purpose == Purpose::Defence && sheet.state.has("full-defense");
        [
            Modifier::penalty(WOUNDS, self.penalty(sheet)).filter(|_| !is_soak),
            Modifier::penalty(
                Label::Condition("prone"),
                (sheet.state.has("prone") && roll.is_melee()).into(),
            ),
            sheet
                .number("Willpower")
                .filter(|_| is_braced)
                .and_then(|it| Modifier::penalty(Label::Condition("full-defense"), -it)),
            (roll.purpose == Purpose::Defence && sheet.state.has("unaware"))
                .then(|| Modifier::new(Label::Condition("unaware"), Effect::Fails)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn penalty(&self, sheet: &Sheet) -> i32 {
        let dice = sheet.used("Boxes") / BOXES_FOR_A_DIE + sheet.used("Stun") / BOXES_FOR_A_DIE;
        if sheet.state.has("nauseous") { 2 * dice } else { dice }
    }

    fn initiative_penalty(&self, sheet: &Sheet) -> i32 {
        self.penalty(sheet)
    }

    fn suffer(&self, sheet: &mut Sheet, blow: Blow) -> Result<(), HarmError> {
        match blow.harm {
            Harm::Heal => {
                let beyond_overflow = sheet.use_up("Overflow", -blow.amount);
                sheet.use_up("Boxes", beyond_overflow);
            }
            harm => mark(sheet, harm == Harm::Stun, blow.amount),
        }
        Ok(())
    }

    fn status(&self, sheet: &Sheet, _: bool) -> Status {
        let is_knocked_out =
            sheet.counter("Stun").is_some_and(|it| it.used > 0 && Some(it.now) >= it.max);
        match sheet.used("Overflow") {
            overflow if sheet.number("Body").is_some_and(|body| overflow > body) => Status::Dead,
            1.. => Status::Dying,
            _ if is_knocked_out => Status::Down,
            _ if sheet.used("Stun") > 0 => harm::by_points(sheet).max(Status::Hurt),
            _ => harm::by_points(sheet),
        }
    }

    fn end_round(&self, sheet: &mut Sheet) {
        sheet.state.end("full-defense");
    }

    fn track(&self, sheet: &mut Sheet, counter: &str, amount: i32) {
        match counter {
            "Boxes" | "Stun" if amount > 0 => mark(sheet, counter == "Stun", amount),
            _ => drop(sheet.use_up(counter, amount)),
        }
    }
}
