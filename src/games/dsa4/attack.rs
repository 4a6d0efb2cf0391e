//! An attack in The Dark Eye 4.1, by the core rules.

use crate::games::attack::option::{AttackOption, Reach};
use crate::games::attack::rules::{AttackRules, AttackTable, Defending};
use crate::games::attack::scene::{Scene, TARGET_PRONE, refused, when};
use crate::games::attack::{AttackError, Damage, Role, Swing, Verdict};
use crate::games::dark_eye;
use crate::games::rolling::modifier::Label;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::value::plus;
use crate::platform::i18n::t;

const POINTS: &[i32] = &[1, 2, 3, 4, 5, 6, 7, 8];
const FAILED_MANOEUVRE: Label = Label::Words(|language| t!(language, "dsa4-failed-manoeuvre"));

pub const TABLE: AttackTable = AttackTable {
    options: &[
        AttackOption::new("wuchtschlag", Reach::Melee, |_| "Wuchtschlag".into()).at(POINTS),
        AttackOption::new("finte", Reach::Melee, |_| "Finte".into()).at(POINTS),
        AttackOption::new("ansage", Reach::Ranged, |_| "Ansage".into()).at(POINTS),
    ],
    renews_defences_each_round: true,
    second_try: None,
    rules: &Dsa4,
};

struct Dsa4;

impl AttackRules for Dsa4 {
    fn judges(&self, weapon: &SheetRoll) -> bool {
        dark_eye::is_on_one_die(weapon)
    }

    fn swing(&self, scene: &mut Scene) -> Result<Swing, AttackError> {
        let (weapon, penalty) =
            (scene.attack.weapon.clone(), std::mem::take(&mut scene.attacker().exertion.penalty));
        let declared =
            ["wuchtschlag", "finte", "ansage"].map(|id| scene.for_option(id, -scene.level(id)));
        let others = [
            when(true, FAILED_MANOEUVRE, -penalty),
            when(scene.is_melee() && scene.target_is("prone"), TARGET_PRONE, 3),
        ];
        let prepared = scene
            .prepare_swing(declared.into_iter().chain(others))
            .map_err(|error| refused(&weapon, error))?;
        let attempt =
            dark_eye::attempt(scene, (Role::Attacker, &weapon), &prepared, (false, |value| value))?;
        if !attempt.has_passed {
            scene.attacker().exertion.penalty = scene.level("wuchtschlag") + scene.level("finte");
        }
        Ok(attempt.swing)
    }

    fn can_defend(&self, scene: &Scene) -> bool {
        scene.is_melee() && !scene.target_is_down() && scene.target().exertion.defences == 0
    }

    fn allows(&self, _: &Scene, defence: &SheetRoll) -> bool {
        dark_eye::is_on_one_die(defence) && !dark_eye::is_dodge(defence)
    }

    /// A critical attack halves the parry before a Finte comes off it.
    fn settle(&self, scene: &mut Scene, defence: Defending) -> Result<Verdict, AttackError> {
        let Some(defence @ (roll, _)) = defence else { return Ok(dark_eye::verdict(scene, false)) };
        let (penalty, finte) =
            (std::mem::take(&mut scene.target_mut().exertion.penalty), scene.level("finte"));
        let attacker_lies = scene.attacker().sheet.state.has("prone");
        let modifiers = [
            scene.for_option("finte", -finte),
            when(true, FAILED_MANOEUVRE, -penalty),
            when(attacker_lies, Label::Words(|language| t!(language, "dsa4-attacker-prone")), 5),
        ];
        let prepared =
            scene.prepare_defence(defence, modifiers).map_err(|error| refused(roll, error))?;
        let is_halved = scene.attack.swing.is_critical;
        let halve = |value: i32| (value + finte).div_euclid(2) - finte;
        let parry =
            dark_eye::attempt(scene, (scene.defender(), roll), &prepared, (is_halved, halve))?;
        if !(parry.has_passed && parry.is_confirmed) {
            scene.target_mut().exertion.defences += 1;
            scene.strike().defence = Some(parry.swing.total);
        }
        Ok(dark_eye::verdict(scene, parry.has_passed))
    }

    fn damage(&self, scene: &mut Scene, line: &SheetRoll) -> Result<Option<Damage>, AttackError> {
        let (points, is_doubled) = (
            scene.level("wuchtschlag") + (scene.level("ansage") + 1) / 2,
            scene.attack.swing.is_critical,
        );
        let amount = scene.roll_damage(line, [], |dice| {
            plus(&if is_doubled { format!("2 * ({dice})") } else { dice }, points)
        })?;
        Ok(Some(Damage::of(amount)))
    }
}
