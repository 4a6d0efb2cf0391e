//! An attack or a basic save in Pathfinder, as in the remaster.

use super::state::HERO_POINTS;
use crate::dice::{Base, Degree, Judgement};
use crate::games::attack::option::{AttackOption, Reach};
use crate::games::attack::rules::{AttackRules, AttackTable, Defending};
use crate::games::attack::scene::{Scene, refused, when};
use crate::games::attack::{AttackError, Call, Damage, Swing, Verdict};
use crate::games::rolling::Adjustment;
use crate::games::rolling::modifier::Label;
use crate::games::sheet::Sheet;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::harm;
use crate::games::{Text, d20};
use crate::platform::i18n::t;

const BONUSES: &[i32] = &[1, 2, 3, 4, -1, -2, -3, -4];
const PHYSICAL: [&str; 3] = ["bludgeoning", "piercing", "slashing"];

pub const TABLE: AttackTable = AttackTable {
    options: &[
        AttackOption::new("flanking", Reach::Melee, |language| t!(language, "pf2e-flanking")),
        AttackOption::new("cover", Reach::Any, |language| t!(language, "attack-cover"))
            .at(&[1, 2, 4]),
        AttackOption::new("precision", Reach::Any, |language| t!(language, "pf2e-precision"))
            .at(&[1, 2, 3, 4]),
        AttackOption::new("range", Reach::Ranged, |language| t!(language, "pf2e-range"))
            .at(&[1, 2, 3, 4, 5, 6]),
        AttackOption::new("status", Reach::Any, |language| t!(language, "pf2e-status")).at(BONUSES),
        AttackOption::new("circumstance", Reach::Any, |language| t!(language, "pf2e-circumstance"))
            .at(BONUSES),
    ],
    renews_defences_each_round: false,
    second_try: Some((HERO_POINTS, |language| t!(language, "sheet-hero-point"))),
    rules: &Pf2e,
};

struct Pf2e;

/// The status penalty on all of someone's checks and difficulties.
fn unnerved(sheet: &Sheet) -> i32 {
    sheet.state.level("frightened").max(sheet.state.level("sickened"))
}

/// Of each type, the best bonus and the worst penalty count.
fn armour_class(scene: &Scene) -> Option<i32> {
    let sheet = &scene.target().sheet;
    let is_unconscious = scene.target_is("unconscious") || harm::is_at_zero(sheet);
    let status =
        unnerved(sheet).max(sheet.state.level("fatigued")).max(4 * i32::from(is_unconscious));
    let is_off_guard = is_unconscious
        || scene.level("flanking") > 0
        || ["off-guard", "grabbed", "prone"].iter().any(|it| scene.target_is(it));
    Some(sheet.armour_class()? - status - 2 * i32::from(is_off_guard) + scene.level("cover"))
}

/// `d8` and `2d8` as dice.
fn dice_of(size: &str) -> String {
    if size.starts_with('d') { format!("1{size}") } else { size.into() }
}

impl AttackRules for Pf2e {
    fn judges(&self, weapon: &SheetRoll) -> bool {
        weapon.breakdown().is_some_and(|it| matches!(it.base, Base::D20(_)))
    }

    fn swing(&self, scene: &mut Scene) -> Result<Swing, AttackError> {
        let (attacker, step) =
            (&scene.arena.attacker, if scene.attack.weapon.has_trait("agile") { -4 } else { -5 });
        // A declared penalty counts only as far as it is worse than the one of its type that is there.
        let beyond = |id, present: i32| {
            scene.for_option(id, scene.level(id).max(0) + (scene.level(id) + present).min(0))
        };
        let modifiers = [
            when(
                true,
                Label::Words(|language| t!(language, "pf2e-multiple-attacks")),
                step * attacker.exertion.attacks.min(2),
            ),
            scene.for_option("range", -2 * (scene.level("range") - 1)),
            beyond("status", unnerved(&attacker.sheet)),
            beyond("circumstance", 2 * attacker.sheet.state.level("prone")),
        ];
        Ok(Swing::of(&scene.roll_swing(modifiers)?))
    }

    fn can_defend(&self, _: &Scene) -> bool {
        true
    }

    fn allows(&self, _: &Scene, _: &SheetRoll) -> bool {
        false
    }

    fn settle(&self, scene: &mut Scene, _: Defending) -> Result<Verdict, AttackError> {
        let (swing, Some(class)) = (scene.attack.swing, armour_class(scene)) else {
            return Ok(Verdict::Hit);
        };
        Ok(match Judgement::by_degrees(swing.natural.into(), Some((swing.total - class).into())) {
            Judgement { success: Some(true), degree: Degree::Critical, .. } => Verdict::Critical,
            judgement => Verdict::of(judgement.success == Some(true)),
        })
    }

    /// What any other save than a basic one does is the effect's own to say.
    fn save(&self, scene: &mut Scene) -> Result<Verdict, AttackError> {
        let (Some(roll), Some(dc)) = (d20::save_roll(scene), scene.attack.weapon.value()) else {
            return Ok(Verdict::Open);
        };
        let adjustment = Adjustment {
            difficulty: Some(dc - unnerved(&scene.attacker().sheet)),
            ..Adjustment::default()
        };
        let prepared = scene
            .prepare(scene.defender(), &roll, adjustment, Vec::new())
            .map_err(|error| refused(&roll, error))?;
        let thrown = scene.roll(scene.defender(), &roll, &prepared)?;
        Ok(match (thrown.has_passed(), thrown.judgement.degree == Degree::Critical) {
            _ if !scene.attack.weapon.has_trait("basic") => Verdict::Open,
            (true, true) => Verdict::Miss,
            (true, false) => Verdict::Half,
            (false, false) => Verdict::Hit,
            (false, true) => Verdict::Critical,
        })
    }

    fn share(&self, verdict: Verdict, amount: i32) -> i32 {
        match verdict {
            Verdict::Half => (amount / 2).max(amount.min(1)),
            Verdict::Critical => 2 * amount,
            _ => amount,
        }
    }

    /// A critical hit doubles the sum, and then adds the dice of `deadly` and `fatal`.
    fn damage(&self, scene: &mut Scene, line: &SheetRoll) -> Result<Option<Damage>, AttackError> {
        let (is_critical, precision, weapon) = (
            scene.strike().verdict == Some(Verdict::Critical),
            scene.level("precision"),
            scene.attack.weapon.clone(),
        );
        let [deadly, fatal] = ["deadly", "fatal"].map(|name| {
            line.trait_value(name).or(weapon.trait_value(name)).filter(|_| is_critical)
        });
        let sides = line.dice.request().ok().and_then(|it| it.first_sides()).unwrap_or(0);
        let build = |dice: String| {
            let dice = fatal.map_or(dice.clone(), |larger| {
                dice.replacen(&format!("d{sides}"), larger.trim_start_matches('1'), 1)
            });
            let dice = if precision > 0 { format!("{dice} + {precision}d6") } else { dice };
            let dice = if dice.contains('-') { format!("max({dice}, 1)") } else { dice };
            let dice = if is_critical { format!("2 * ({dice})") } else { dice };
            deadly
                .into_iter()
                .chain(fatal)
                .fold(dice, |dice, extra| format!("{dice} + {}", dice_of(extra)))
        };
        Ok(Some(Damage::of(scene.roll_damage(line, [], build)?)))
    }

    fn resist(&self, scene: &mut Scene, amount: i32) -> i32 {
        let Some(kind) = d20::damage_type(scene).filter(|_| amount > 0) else { return amount };
        let kinds = [
            kind.as_str(),
            "all",
            "all damage",
            if PHYSICAL.contains(&&*kind) { "physical" } else { &kind },
        ];
        let of = |list| d20::listed(&scene.target().sheet, list, &kinds);
        if of("immunity").is_some() {
            0
        } else {
            (amount + of("weakness").unwrap_or(0) - of("resistance").unwrap_or(0)).max(0)
        }
    }

    fn answer(&self, scene: &Scene) -> Option<Text> {
        let can_be_saved = scene.harm_to("Dying") > 0 && scene.target().sheet.now(HERO_POINTS) > 0;
        can_be_saved.then_some(|language| t!(language, "pf2e-heroic-recovery"))
    }

    /// All hero points end dying at 0 hit points, and leave `Wounded` as it is.
    fn land_answered(&self, scene: &mut Scene, harmed: &Sheet) -> Vec<Call> {
        let sheet = &mut scene.target_mut().sheet;
        sheet.state = harmed.state.clone();
        sheet.refresh("Dying");
        sheet.spend(HERO_POINTS, sheet.now(HERO_POINTS));
        Vec::new()
    }
}
