//! Hit points, death saves, exhaustion, conditions and rests, as in SRD 5.1.

use crate::dice::{Outcome, Remark, Rolled};
use crate::games::rolling::Boosts;
use crate::games::rolling::modifier::{Effect, Label, Modifier};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::value::plus;
use crate::games::state::condition::ConditionRule;
use crate::games::state::counter::CounterRule;
use crate::games::state::harm::{self, Blow, Harm, HarmError, Status, TEMP_HP};
use crate::games::state::rest::{RestError, RestRule, total};
use crate::games::state::rules::{StateRules, StateTable};
use crate::games::{Text, d20};
use crate::platform::i18n::t;

pub const UNCONSCIOUS: &str = "unconscious";
const FAILURES: &str = "Death failures";
const SUCCESSES: &str = "Death successes";
const HIT_DICE: &str = "Hit dice";
/// So many failed death saves kill, and as many passed ones stabilise.
const DEATH_SAVES: i32 = 3;

pub const TABLE: StateTable = StateTable {
    counters: &[
        CounterRule::health("HP"),
        CounterRule::tally(TEMP_HP),
        CounterRule::boxes("Exhaustion", 6),
        CounterRule::boxes(FAILURES, DEATH_SAVES),
        CounterRule::boxes(SUCCESSES, DEATH_SAVES),
        CounterRule::points(HIT_DICE),
        CounterRule::points("Pact slots"),
        d20::slots(1),
        d20::slots(2),
        d20::slots(3),
        d20::slots(4),
        d20::slots(5),
        d20::slots(6),
        d20::slots(7),
        d20::slots(8),
        d20::slots(9),
    ],
    conditions: &[
        ConditionRule::plain("poisoned"),
        ConditionRule::plain("frightened"),
        ConditionRule::plain("blinded"),
        ConditionRule::plain("prone"),
        ConditionRule::plain("restrained"),
        ConditionRule::disabling("stunned"),
        ConditionRule::disabling("paralyzed").or_called(&["paralysed"]),
        ConditionRule::disabling(UNCONSCIOUS),
        ConditionRule::plain("concentrating"),
        ConditionRule::plain("stable"),
    ],
    rests: &[
        RestRule::plain("short", |language| t!(language, "rest-short"), short),
        RestRule {
            id: "hit-die",
            label: |language| t!(language, "dnd5e-hit-die"),
            includes: &[],
            dice: hit_die,
            restore: spend_hit_die,
        },
        RestRule {
            id: "long",
            label: |language| t!(language, "rest-long"),
            includes: &["short"],
            dice: long_dice,
            restore: long,
        },
    ],
    attributes: &[],
    rules: &Dnd5e,
};

struct Dnd5e;

fn short(sheet: &mut Sheet, _: &[Rolled]) -> Option<Text> {
    sheet.refresh("Pact slots");
    None
}

fn hit_die(sheet: &Sheet) -> Result<Vec<String>, RestError> {
    match sheet.values.counters.get(HIT_DICE).filter(|die| die.starts_with('d')) {
        None => Err(RestError::Because(|language| t!(language, "dnd5e-unknown-hit-die"))),
        Some(_) if sheet.max("HP").is_some() && sheet.used("HP") == 0 => {
            Err(RestError::Because(|language| t!(language, "dnd5e-unhurt")))
        }
        Some(_) if sheet.now(HIT_DICE) == 0 => {
            Err(RestError::Because(|language| t!(language, "dnd5e-no-hit-dice")))
        }
        Some(die) => Ok(vec![plus(&format!("1{die}"), d20::constitution(sheet)?)]),
    }
}

fn spend_hit_die(sheet: &mut Sheet, rolled: &[Rolled]) -> Option<Text> {
    sheet.use_up(HIT_DICE, 1);
    sheet.restore("HP", total(rolled.first()).max(0));
    None
}

fn long_dice(sheet: &Sheet) -> Result<Vec<String>, RestError> {
    match harm::is_at_zero(sheet) {
        true => Err(RestError::Because(|language| t!(language, "dnd5e-needs-a-hit-point"))),
        false => Ok(Vec::new()),
    }
}

fn long(sheet: &mut Sheet, _: &[Rolled]) -> Option<Text> {
    sheet.restore("Exhaustion", 1);
    sheet.restore(HIT_DICE, (sheet.max(HIT_DICE).unwrap_or(0) / 2).max(1));
    ["HP", TEMP_HP, "Pact slots"].into_iter().for_each(|counter| sheet.refresh(counter));
    d20::refresh_slots(sheet);
    None
}

/// At 0 hit points one is unconscious, and whoever is unconscious is prone.
pub fn counts_as(sheet: &Sheet, condition: &str) -> bool {
    let is_unconscious = sheet.state.has(UNCONSCIOUS) || harm::is_at_zero(sheet);
    sheet.state.has(condition) || (is_unconscious && [UNCONSCIOUS, "prone"].contains(&condition))
}

fn is_dying(sheet: &Sheet) -> bool {
    harm::is_at_zero(sheet) && sheet.used(FAILURES) < DEATH_SAVES && !sheet.state.has("stable")
}

impl StateRules for Dnd5e {
    fn modifiers(&self, sheet: &Sheet, roll: &SheetRoll, _: Boosts) -> Vec<Modifier> {
        let is_save_of = |words| roll.purpose == Purpose::Save && roll.is_named(words);
        let is_dexterity_save = is_save_of(&["dex", "dexterity", "ges", "geschicklichkeit"]);
        let is_body_save = is_dexterity_save || is_save_of(&["str", "strength", "stä", "stärke"]);
        let (is_check, is_attack) = (
            matches!(roll.purpose, Purpose::Skill | Purpose::Ability),
            roll.purpose == Purpose::Attack,
        );
        let conditions = [
            ("poisoned", is_check || is_attack, Effect::Disadvantage),
            ("frightened", is_check || is_attack, Effect::Disadvantage),
            ("blinded", is_attack, Effect::Disadvantage),
            ("prone", is_attack, Effect::Disadvantage),
            ("restrained", is_attack || is_dexterity_save, Effect::Disadvantage),
            ("stunned", is_body_save, Effect::Fails),
            ("paralyzed", is_body_save, Effect::Fails),
            (UNCONSCIOUS, is_body_save, Effect::Fails),
        ];
        let acting =
            conditions.into_iter().filter(|(id, applies, _)| *applies && counts_as(sheet, id));
        let is_exhausted = sheet.used("Exhaustion") >= if is_check { 1 } else { 3 };
        let exhaustion =
            is_exhausted.then(|| Modifier::new(Label::Counter("Exhaustion"), Effect::Disadvantage));
        acting
            .map(|(id, _, effect)| Modifier::new(Label::Condition(id), effect))
            .chain(exhaustion)
            .collect()
    }

    /// Initiative is an ability check.
    fn initiative_dice(&self, sheet: &Sheet, written: String) -> String {
        let check = SheetRoll::new("", written.clone(), Purpose::Ability);
        match self.modifiers(sheet, &check, Boosts::default()).is_empty() {
            true => written,
            false => sheet
                .prepare(&check, Default::default())
                .map_or(written, |it| it.request.notation()),
        }
    }

    fn suffer(&self, sheet: &mut Sheet, blow: Blow) -> Result<(), HarmError> {
        if blow.harm == Harm::Heal {
            sheet.restore("HP", blow.amount);
            return Ok(());
        }
        let (was_at_zero, damage) =
            (harm::is_at_zero(sheet), harm::past_temp_hp(sheet, blow.amount));
        let left_over = sheet.use_up("HP", damage);
        if blow.is_on_hero && left_over > 0 {
            let is_massive = sheet.max("HP").is_some_and(|max| left_over >= max);
            let failures = i32::from(was_at_zero) * if blow.is_critical { 2 } else { 1 };
            sheet.use_up(FAILURES, if is_massive { DEATH_SAVES } else { failures });
            sheet.state.end("stable");
        }
        Ok(())
    }

    fn status(&self, sheet: &Sheet, is_hero: bool) -> Status {
        match harm::by_points(sheet) {
            _ if sheet.used(FAILURES) >= DEATH_SAVES || sheet.used("Exhaustion") >= 6 => {
                Status::Dead
            }
            Status::Down if !is_hero => Status::Dead,
            Status::Down if is_dying(sheet) => Status::Dying,
            status => status,
        }
    }

    fn track(&self, sheet: &mut Sheet, counter: &str, amount: i32) {
        match counter {
            "HP" => drop(self.suffer(sheet, Blow::tracked(amount))),
            _ => drop(sheet.use_up(counter, amount)),
        }
    }

    fn settle(&self, sheet: &mut Sheet) {
        if let Some(points) = sheet.counter("HP") {
            sheet.use_up("HP", points.max.map_or(0, |max| (points.now - max).max(0)));
        }
        let is_at_zero = harm::is_at_zero(sheet);
        if is_at_zero && sheet.used(SUCCESSES) >= DEATH_SAVES {
            sheet.state.set_level("stable", 1);
        }
        // Without hit points on the sheet, the player keeps these tallies alone.
        if sheet.max("HP").is_some() && (!is_at_zero || sheet.state.has("stable")) {
            sheet.refresh(FAILURES);
            sheet.refresh(SUCCESSES);
        }
        if !is_at_zero {
            sheet.state.end("stable");
        }
        if ["stunned", "paralyzed", UNCONSCIOUS].iter().any(|it| counts_as(sheet, it)) {
            sheet.state.end("concentrating");
        }
    }

    fn lowered_max(&self, sheet: &Sheet, counter: &str, max: i32) -> i32 {
        if counter == "HP" && sheet.used("Exhaustion") >= 4 { max / 2 } else { max }
    }

    fn built_in_rolls(&self, sheet: &Sheet) -> Vec<SheetRoll> {
        let has_its_own = sheet.values.rolls.iter().any(|it| it.purpose == Purpose::DeathSave);
        let death_save = || SheetRoll::new("Death save", "1d20".to_owned(), Purpose::DeathSave);
        Vec::from_iter((is_dying(sheet) && !has_its_own).then(death_save))
    }

    fn after_roll(&self, sheet: &mut Sheet, roll: &SheetRoll, outcome: &Outcome) {
        if roll.purpose != Purpose::DeathSave || !is_dying(sheet) {
            return;
        }
        let judgement = outcome.judgement();
        match (judgement.remark, judgement.success) {
            (Some(Remark::BackOnTheirFeet), _) => sheet.use_up("HP", -1),
            (Some(Remark::TwoFailedSaves), _) => sheet.use_up(FAILURES, 2),
            (_, Some(has_passed)) => sheet.use_up(if has_passed { SUCCESSES } else { FAILURES }, 1),
            (_, None) => 0,
        };
    }
}
