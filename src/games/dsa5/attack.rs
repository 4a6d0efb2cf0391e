//! An attack in The Dark Eye 5, without focus rules.

use super::state::{COMPOSED, MAX_LEVEL, pain};
use crate::games::attack::option::{AttackOption, Reach};
use crate::games::attack::rules::{AttackRules, AttackTable, Defending};
use crate::games::attack::scene::{EARLIER_DEFENCES, Scene, refused, when};
use crate::games::attack::{AttackError, Call, Damage, Role, Swing, Verdict};
use crate::games::dark_eye;
use crate::games::rolling::RollError;
use crate::games::rolling::modifier::Label;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::traits::THROWN;
use crate::games::state::harm::{Blow, HarmError};
use crate::platform::i18n::t;

const LEVELS: &[i32] = &[1, 2, 3];
const FURTHER_DEFENCE: i32 = -3;

pub const TABLE: AttackTable = AttackTable {
    options: &[
        AttackOption::new("wuchtschlag", Reach::Melee, |_| "Wuchtschlag".into())
            .at(LEVELS)
            .in_group("manoeuvre"),
        AttackOption::new("finte", Reach::Melee, |_| "Finte".into())
            .at(LEVELS)
            .in_group("manoeuvre"),
        AttackOption::new("praezise", Reach::Any, |_| "Präzise".into())
            .at(LEVELS)
            .in_group("manoeuvre"),
        AttackOption::new("nah", Reach::Ranged, |language| t!(language, "dsa5-near"))
            .in_group("range"),
        AttackOption::new("weit", Reach::Ranged, |language| t!(language, "dsa5-far"))
            .in_group("range"),
    ],
    renews_defences_each_round: true,
    second_try: None,
    rules: &Dsa5,
};

struct Dsa5;

impl AttackRules for Dsa5 {
    fn judges(&self, weapon: &SheetRoll) -> bool {
        dark_eye::is_on_one_die(weapon)
    }

    fn swing(&self, scene: &mut Scene) -> Result<Swing, AttackError> {
        let costs =
            [("wuchtschlag", -2), ("finte", -1), ("praezise", -2), ("nah", 2), ("weit", -2)];
        let (weapon, declared) = (
            scene.attack.weapon.clone(),
            costs.map(|(id, each)| scene.for_option(id, each * scene.level(id))),
        );
        let prepared = scene.prepare_swing(declared).map_err(|error| refused(&weapon, error))?;
        Ok(dark_eye::attempt(scene, (Role::Attacker, &weapon), &prepared, (false, |value| value))?
            .swing)
    }

    /// A foe without fate points defends once a round.
    fn can_defend(&self, scene: &Scene) -> bool {
        let target = scene.target();
        let defends_again = target.is_hero || target.sheet.counter("SchiP").is_some();
        !scene.target_is_down() && (defends_again || target.exertion.defences == 0)
    }

    fn allows(&self, scene: &Scene, defence: &SheetRoll) -> bool {
        let stops_missiles = dark_eye::is_dodge(defence) || defence.has_trait("shield");
        dark_eye::is_on_one_die(defence) && (scene.is_melee() || stops_missiles)
    }

    /// Any 1 on the attack halves the defence, after its modifiers.
    fn settle(&self, scene: &mut Scene, defence: Defending) -> Result<Verdict, AttackError> {
        let Some(defence @ (roll, _)) = defence else { return Ok(dark_eye::verdict(scene, false)) };
        let missile = if scene.attack.weapon.has_trait(THROWN) { -2 } else { -4 };
        let modifiers = [
            scene.for_option("finte", -2 * scene.level("finte")),
            when(!scene.is_melee(), Label::Words(|language| t!(language, "dsa5-missile")), missile),
            when(true, EARLIER_DEFENCES, FURTHER_DEFENCE * scene.target().exertion.defences),
        ];
        let prepared = match scene.prepare_defence(defence, modifiers) {
            Err(RollError::NoChanceLeft) => {
                scene.note(t!(scene.language(), "attack-no-defence-left"));
                return Ok(dark_eye::verdict(scene, false));
            }
            other => other.map_err(|error| refused(roll, error))?,
        };
        let is_halved = scene.attack.swing.natural == 1;
        let halve = |value: i32| (value + 1) / 2;
        let attempt =
            dark_eye::attempt(scene, (scene.defender(), roll), &prepared, (is_halved, halve))?;
        scene.target_mut().exertion.defences += 1;
        scene.strike().defence = Some(attempt.swing.total);
        if attempt.has_passed && attempt.is_confirmed && scene.is_melee() {
            scene.note(t!(scene.language(), "dsa5-free-attack"));
        }
        Ok(dark_eye::verdict(scene, attempt.has_passed))
    }

    fn damage(&self, scene: &mut Scene, line: &SheetRoll) -> Result<Option<Damage>, AttackError> {
        let gains = [("wuchtschlag", 2), ("praezise", 2), ("nah", 1), ("weit", -1)];
        let (declared, is_doubled) = (
            gains.map(|(id, each)| scene.for_option(id, each * scene.level(id))),
            scene.attack.swing.is_critical,
        );
        Ok(Some(Damage::of(scene.roll_damage(line, declared, |dice| {
            if is_doubled { format!("2 * ({dice})") } else { dice }
        })?)))
    }

    fn land(&self, scene: &mut Scene, blow: Blow) -> Result<Vec<Call>, HarmError> {
        let sheet = &mut scene.target_mut().sheet;
        let before = pain(sheet);
        sheet.suffer(blow)?;
        let is_overcome = before < MAX_LEVEL && pain(sheet) == MAX_LEVEL && sheet.now("LeP") > 0;
        Ok(Vec::from_iter(is_overcome.then(|| Call::new("self-control", "Selbstbeherrschung", 0))))
    }

    fn after_call(&self, scene: &mut Scene, _: &Call, has_passed: bool) -> Vec<Call> {
        scene.target_mut().sheet.state.set_level(COMPOSED, has_passed.into());
        Vec::new()
    }
}
