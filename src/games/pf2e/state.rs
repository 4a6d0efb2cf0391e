//! Hit points, dying, conditions and rests, as in the remaster.

use crate::dice::{Degree, Outcome, Rolled};
use crate::games::rolling::Boosts;
use crate::games::rolling::modifier::{Label, Modifier};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::condition::ConditionRule;
use crate::games::state::counter::CounterRule;
use crate::games::state::harm::{self, Blow, Harm, HarmError, Status, TEMP_HP};
use crate::games::state::rest::{RestError, RestRule};
use crate::games::state::rules::{StateRules, StateTable};
use crate::games::{Text, d20};
use crate::platform::i18n::t;

pub const HERO_POINTS: &str = "Hero points";
pub const FOCUS_POINTS: &str = "Focus points";
const RECOVERY: &str = "Recovery";
const DEAD_AT: i32 = 4;

pub const TABLE: StateTable = StateTable {
    counters: &[
        CounterRule::health("HP"),
        CounterRule::tally(TEMP_HP),
        CounterRule::boxes("Dying", DEAD_AT),
        CounterRule::tally("Wounded"),
        CounterRule { usual_max: Some(3), ..CounterRule::points(HERO_POINTS) },
        CounterRule::points(FOCUS_POINTS),
        d20::slots(1),
        d20::slots(2),
        d20::slots(3),
        d20::slots(4),
        d20::slots(5),
        d20::slots(6),
        d20::slots(7),
        d20::slots(8),
        d20::slots(9),
        d20::slots(10),
    ],
    conditions: &[
        ConditionRule::plain("off-guard"),
        ConditionRule::plain("grabbed"),
        ConditionRule::plain("prone"),
        ConditionRule::levels("frightened", 9),
        ConditionRule::levels("sickened", 9),
        ConditionRule::plain("fatigued"),
        ConditionRule::disabling("unconscious"),
    ],
    rests: &[
        RestRule::plain("refocus", |language| t!(language, "pf2e-refocus"), refocus),
        RestRule {
            id: "night",
            label: |language| t!(language, "rest-night"),
            includes: &["refocus"],
            dice: |sheet| nightly_healing(sheet).map(|_| Vec::new()),
            restore: night,
        },
        RestRule::plain("session", |language| t!(language, "pf2e-session"), session),
    ],
    attributes: &[],
    rules: &Pf2e,
};

struct Pf2e;

fn refocus(sheet: &mut Sheet, _: &[Rolled]) -> Option<Text> {
    sheet.restore(FOCUS_POINTS, 1);
    if sheet.used("HP") == 0 {
        sheet.refresh("Wounded");
    }
    None
}

fn nightly_healing(sheet: &Sheet) -> Result<i32, RestError> {
    if sheet.used("HP") == 0 {
        return Ok(0);
    }
    Ok(sheet.required("Level")?.max(1) * d20::constitution(sheet)?.max(1))
}

fn night(sheet: &mut Sheet, rolled: &[Rolled]) -> Option<Text> {
    heal(sheet, nightly_healing(sheet).unwrap_or(0));
    d20::refresh_slots(sheet);
    sheet.refresh(FOCUS_POINTS);
    sheet.state.end("fatigued");
    refocus(sheet, rolled)
}

fn session(sheet: &mut Sheet, _: &[Rolled]) -> Option<Text> {
    if let Some(points) = sheet.counter(HERO_POINTS) {
        sheet.use_up(HERO_POINTS, points.now - 1);
    }
    None
}

fn heal(sheet: &mut Sheet, amount: i32) {
    if amount > 0 {
        sheet.restore("HP", amount);
        change_dying(sheet, -DEAD_AT);
        sheet.state.end("unconscious");
    }
}

/// Whenever dying ends, one is more wounded.
fn change_dying(sheet: &mut Sheet, by: i32) {
    let was_dying = sheet.used("Dying") > 0;
    sheet.use_up("Dying", by);
    sheet.use_up("Wounded", (was_dying && sheet.used("Dying") == 0).into());
}

impl StateRules for Pf2e {
    /// Of the status penalties only the worst counts.
    fn modifiers(&self, sheet: &Sheet, roll: &SheetRoll, _: Boosts) -> Vec<Modifier> {
        let is_asleep = sheet.state.has("unconscious") || harm::is_at_zero(sheet);
        let level = |id| (id, sheet.state.level(id));
        let status = [
            level("sickened"),
            level("frightened"),
            ("fatigued", (sheet.state.has("fatigued") && roll.purpose == Purpose::Save).into()),
            (
                "unconscious",
                4 * i32::from(is_asleep && roll.is_named(&["perception", "wahrnehmung", "reflex"])),
            ),
        ];
        let prone =
            ("prone", 2 * i32::from(sheet.state.has("prone") && roll.purpose == Purpose::Attack));
        let penalties = status.into_iter().max_by_key(|it| it.1).into_iter().chain([prone]);
        penalties
            .filter_map(|(id, amount)| Modifier::penalty(Label::Condition(id), amount))
            .collect()
    }

    fn is_flat(&self, roll: &SheetRoll) -> bool {
        roll.name == RECOVERY
    }

    /// Initiative is a check of Perception.
    fn initiative_dice(&self, sheet: &Sheet, written: String) -> String {
        let check = SheetRoll::new("Perception", written.clone(), Purpose::Skill);
        sheet.prepare(&check, Default::default()).map_or(written, |it| it.request.notation())
    }

    fn suffer(&self, sheet: &mut Sheet, blow: Blow) -> Result<(), HarmError> {
        if blow.harm == Harm::Heal {
            heal(sheet, blow.amount);
            return Ok(());
        }
        let damage = harm::past_temp_hp(sheet, blow.amount);
        sheet.use_up("HP", damage);
        if blow.is_on_hero && damage > 0 && harm::is_at_zero(sheet) {
            let wounded = if sheet.used("Dying") == 0 { sheet.used("Wounded") } else { 0 };
            let is_massive = sheet.max("HP").is_some_and(|max| blow.amount >= 2 * max);
            sheet.use_up(
                "Dying",
                if is_massive { DEAD_AT } else { wounded + 1 + i32::from(blow.is_critical) },
            );
            sheet.state.set_level("unconscious", 1);
        }
        Ok(())
    }

    fn status(&self, sheet: &Sheet, is_hero: bool) -> Status {
        match (sheet.used("Dying"), harm::by_points(sheet)) {
            (DEAD_AT.., _) => Status::Dead,
            (_, Status::Down) if !is_hero => Status::Dead,
            (1.., _) => Status::Dying,
            (_, status) => status,
        }
    }

    fn track(&self, sheet: &mut Sheet, counter: &str, amount: i32) {
        match counter {
            "HP" => drop(self.suffer(sheet, Blow::tracked(amount))),
            "Dying" => change_dying(sheet, amount),
            _ => drop(sheet.use_up(counter, amount)),
        }
    }

    fn end_turn(&self, sheet: &mut Sheet) {
        let level = u8::try_from(sheet.state.level("frightened") - 1).unwrap_or(0);
        sheet.state.set_level("frightened", level);
    }

    fn built_in_rolls(&self, sheet: &Sheet) -> Vec<SheetRoll> {
        let dying = Some(sheet.used("Dying")).filter(|it| (1..DEAD_AT).contains(it));
        Vec::from_iter(
            dying
                .map(|it| SheetRoll::new(RECOVERY, format!("1d20 >= {}", 10 + it), Purpose::Skill)),
        )
    }

    fn after_roll(&self, sheet: &mut Sheet, roll: &SheetRoll, outcome: &Outcome) {
        let judgement = outcome.judgement();
        if let Some(has_passed) = judgement
            .success
            .filter(|_| roll.name == RECOVERY && (1..DEAD_AT).contains(&sheet.used("Dying")))
        {
            let size = if judgement.degree == Degree::Critical { 2 } else { 1 };
            change_dying(sheet, if has_passed { -size } else { size });
        }
    }
}
