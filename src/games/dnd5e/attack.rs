//! An attack or an effect in D&D, as in SRD 5.1.

use super::state::{UNCONSCIOUS, counts_as};
use crate::dice::{self, Roll};
use crate::games::attack::option::{AttackOption, Reach};
use crate::games::attack::rules::{AttackRules, AttackTable, Defending};
use crate::games::attack::scene::{Scene, refused};
use crate::games::attack::{AttackError, Call, Damage, Swing, Verdict};
use crate::games::d20;
use crate::games::rolling::modifier::{Effect, Label};
use crate::games::rolling::{Adjustment, Modifier, RollError};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::harm::{Blow, Harm, HarmError};
use crate::platform::i18n::t;

const BLESS: AttackOption =
    AttackOption::new("bless", Reach::Any, |language| t!(language, "dnd5e-bless"));

pub const TABLE: AttackTable = AttackTable {
    options: &[
        BLESS,
        AttackOption::new("sneak", Reach::Any, |language| t!(language, "dnd5e-sneak"))
            .at(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
        AttackOption::new("cover", Reach::Everything, |language| t!(language, "attack-cover"))
            .at(&[2, 5]),
    ],
    rules: &Dnd5e,
    ..AttackTable::USUAL
};

struct Dnd5e;

fn target_is(scene: &Scene, condition: &str) -> bool {
    counts_as(&scene.target().sheet, condition)
}

impl AttackRules for Dnd5e {
    fn judges(&self, weapon: &SheetRoll) -> bool {
        weapon.dice.request().is_ok_and(|it| it.single().is_some() && it.first_sides() == Some(20))
    }

    fn swing(&self, scene: &mut Scene) -> Result<Swing, AttackError> {
        let on_the_ground = if scene.is_melee() { Effect::Advantage } else { Effect::Disadvantage };
        let openings = ["blinded", "restrained", "stunned", "paralyzed", UNCONSCIOUS]
            .map(|id| (id, Effect::Advantage));
        let openings = openings.into_iter().chain([("prone", on_the_ground)]);
        let openings = openings.map(|(id, effect)| {
            target_is(scene, id).then(|| Modifier::new(Label::TargetIs(id), effect))
        });
        let bless = (scene.level(BLESS.id) > 0)
            .then(|| Modifier::new(Label::Words(BLESS.label), Effect::Dice("+1d4".into())));
        let thrown = scene.roll_swing(Vec::from_iter(openings.chain([bless])))?;
        let (has_failed, is_critical) = (thrown.natural == 1, thrown.natural == 20);
        Ok(Swing {
            has_failed,
            is_critical,
            is_remarkable: has_failed || is_critical,
            ..Swing::of(&thrown)
        })
    }

    fn can_defend(&self, scene: &Scene) -> bool {
        !scene.attack.swing.is_critical
    }

    fn allows(&self, _: &Scene, _: &SheetRoll) -> bool {
        false
    }

    fn settle(&self, scene: &mut Scene, _: Defending) -> Result<Verdict, AttackError> {
        let (swing, class) = (scene.attack.swing, scene.target().sheet.armour_class());
        let hits = class.is_none_or(|it| swing.total >= it + scene.level("cover"));
        let is_helpless = target_is(scene, "paralyzed") || target_is(scene, UNCONSCIOUS);
        let is_critical = swing.is_critical || (hits && scene.is_melee() && is_helpless);
        Ok(if is_critical { Verdict::Critical } else { Verdict::of(hits) })
    }

    fn save(&self, scene: &mut Scene) -> Result<Verdict, AttackError> {
        let (Some(roll), Some(dc)) = (d20::save_roll(scene), scene.attack.weapon.value()) else {
            return Ok(Verdict::Open);
        };
        let cover = scene
            .for_option("cover", scene.level("cover"))
            .filter(|_| scene.attack.weapon.has_trait("dexterity"));
        let adjustment = Adjustment { difficulty: Some(dc), ..Adjustment::default() };
        let has_saved =
            match scene.prepare(scene.defender(), &roll, adjustment, Vec::from_iter(cover)) {
                Err(RollError::Fails(_)) => false,
                other => scene
                    .roll(scene.defender(), &roll, &other.map_err(|error| refused(&roll, error))?)?
                    .has_passed(),
            };
        Ok(if has_saved && scene.attack.weapon.has_trait("half") {
            Verdict::Half
        } else {
            Verdict::of(!has_saved)
        })
    }

    fn damage(&self, scene: &mut Scene, line: &SheetRoll) -> Result<Option<Damage>, AttackError> {
        let sneak = Some(scene.level("sneak"))
            .filter(|it| *it > 0 && !scene.attacker().exertion.has_dealt_extra);
        if sneak.is_none() && scene.level("sneak") > 0 {
            scene.note(t!(scene.language(), "dnd5e-sneak-is-used"));
        }
        scene.attacker().exertion.has_dealt_extra |= sneak.is_some();
        let is_critical = scene.strike().verdict == Some(Verdict::Critical);
        let build = |dice: String| {
            let dice = sneak.map_or(dice.clone(), |count| format!("{dice} + {count}d6"));
            let roll = dice::parse_strictly(&dice)
                .ok()
                .and_then(|it| it.single().cloned())
                .filter(|_| is_critical);
            roll.map(Roll::with_doubled_dice).map_or(dice, |it| it.to_string())
        };
        Ok(Some(Damage::of(scene.roll_damage(line, [], build)?)))
    }

    fn resist(&self, scene: &mut Scene, amount: i32) -> i32 {
        let Some(kind) = d20::damage_type(scene) else { return amount };
        let has = |list| d20::listed(&scene.target().sheet, list, &[&kind]).is_some();
        let resisted = if has("resistance") { amount / 2 } else { amount };
        if has("immunity") { 0 } else { resisted * (1 + i32::from(has("vulnerability"))) }
    }

    fn land(&self, scene: &mut Scene, blow: Blow) -> Result<Vec<Call>, HarmError> {
        scene.target_mut().sheet.suffer(blow)?;
        let is_shaken =
            blow.harm != Harm::Heal && blow.amount > 0 && scene.target_is("concentrating");
        Ok(Vec::from_iter(
            is_shaken.then(|| {
                Call::new("concentration", "Constitution save", (blow.amount / 2).max(10))
            }),
        ))
    }

    fn roll_for(&self, _: &Call, sheet: &Sheet) -> Option<SheetRoll> {
        let of = |purpose| {
            sheet.values.rolls.iter().find(|it| {
                it.purpose == purpose && it.is_named(&["con", "constitution", "konstitution"])
            })
        };
        of(Purpose::Save)
            .or_else(|| of(Purpose::Ability))
            .map(|it| SheetRoll { purpose: Purpose::Save, ..it.clone() })
    }

    fn after_call(&self, scene: &mut Scene, _: &Call, has_passed: bool) -> Vec<Call> {
        if !has_passed {
            scene.target_mut().sheet.state.end("concentrating");
        }
        Vec::new()
    }
}
