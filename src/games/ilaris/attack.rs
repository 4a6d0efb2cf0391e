//! An attack in Ilaris, without hit zones.

use crate::games::attack::option::{AttackOption, Reach};
use crate::games::attack::rules::{AttackRules, AttackTable, Defending};
use crate::games::sheet::roll::SheetRoll;
use crate::platform::i18n::t;
use std::cmp::Ordering;

use crate::dice::Base;
use crate::games::Text;
use crate::games::attack::scene::{EARLIER_DEFENCES, Scene, refused, when};
use crate::games::attack::{AttackError, Call, Damage, Swing, Verdict};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::value::plus;
use crate::games::state::harm::{Blow, Harm, HarmError, Status};

const POINTS: &[i32] = &[1, 2, 3, 4, 5, 6, 7, 8];
/// What an attack must reach if nobody defends, and in melee against someone on the ground.
const UNDEFENDED: i32 = 12;
const UNDEFENDED_AND_PRONE: i32 = 8;
const FURTHER_DEFENCE: i32 = -4;

const PAIN: &str = "wundschmerz";
const STAYING_UP: &str = "staying-up";
const BLEEDING: &str = "bleeding";

pub const TABLE: AttackTable = AttackTable {
    options: &[
        AttackOption::new("wuchtschlag", Reach::Melee, |_| "Wuchtschlag".into()).at(POINTS),
        AttackOption::new("scharfschuss", Reach::Ranged, |_| "Scharfschuss".into()).at(POINTS),
        AttackOption::new("offensive", Reach::Melee, |_| "Volle Offensive".into()),
        AttackOption::new("hammerschlag", Reach::Melee, |_| "Hammerschlag".into()),
        AttackOption::new("todesstoss", Reach::Melee, |_| "Todesstoß".into()),
        AttackOption::new("ruestungsbrecher", Reach::Any, |_| "Rüstungsbrecher".into()),
    ],
    renews_defences_each_round: false,
    second_try: Some(("SchiP", |language| t!(language, "ilaris-second-try"))),
    rules: &Ilaris,
};

struct Ilaris;

/// On a tie the higher value on the sheet wins, and then the hero.
fn against(scene: &Scene, defence: i32, value: Option<i32>) -> Verdict {
    let (attack, attacker) = (&scene.attack, &scene.arena.attacker);
    match (attack.swing.total, attack.weapon.value(), attacker.is_hero).cmp(&(
        defence,
        value,
        scene.target().is_hero,
    )) {
        Ordering::Equal => Verdict::Open,
        order => Verdict::of(order.is_gt()),
    }
}

/// Deals wounds, and returns the checks that they call for.
fn wound(scene: &mut Scene, blows: &[Blow]) -> Result<Vec<Call>, HarmError> {
    let impairment = |scene: &Scene| {
        scene.target().sheet.used("Wounds") + scene.target().sheet.used("Exhaustion")
    };
    let (before, was_down) = (impairment(scene), scene.target_is_down());
    blows.iter().try_for_each(|blow| scene.target_mut().sheet.suffer(*blow))?;
    let (taken, target) = (impairment(scene) - before, scene.target_mut());
    let status = target.sheet.status(target.is_hero);
    if taken <= 0 || status == Status::Dead || (status == Status::Down && !target.is_hero) {
        return Ok(Vec::new());
    }
    let falls = status == Status::Staggering;
    if falls {
        target.sheet.state.set_level("down", 1);
    }
    let pain = (taken >= 2).then(|| Call::new(PAIN, "KO", 20 + 4 * (taken - 2)));
    let staying_up = falls.then(|| Call::new(STAYING_UP, "Zähigkeit", 12));
    Ok(pain.into_iter().chain(staying_up).chain(was_down.then(bleeding)).collect())
}

fn bleeding() -> Call {
    Call::new(BLEEDING, "KO", 12)
}

impl AttackRules for Ilaris {
    fn judges(&self, weapon: &SheetRoll) -> bool {
        weapon
            .breakdown()
            .is_some_and(|it| matches!(it.base, Base::Ilaris { .. } | Base::D20(None)))
    }

    fn swing(&self, scene: &mut Scene) -> Result<Swing, AttackError> {
        let costs = [
            ("wuchtschlag", -scene.level("wuchtschlag")),
            ("scharfschuss", -scene.level("scharfschuss")),
            ("offensive", 4),
            ("hammerschlag", -8),
            ("todesstoss", -8),
            ("ruestungsbrecher", -4),
        ];
        let thrown = scene.roll_swing(costs.map(|(id, amount)| scene.for_option(id, amount)))?;
        if scene.level("offensive") > 0 {
            scene.attacker().sheet.state.set_level("offensive", 1);
        }
        Ok(Swing { is_remarkable: [1, 20].contains(&thrown.natural), ..Swing::of(&thrown) })
    }

    fn can_defend(&self, scene: &Scene) -> bool {
        let is_helpless =
            scene.target_is_down() || scene.target_is("stunned") || scene.target_is("surprised");
        scene.is_melee() && !is_helpless
    }

    fn allows(&self, _: &Scene, _: &SheetRoll) -> bool {
        true
    }

    /// Neither a triumph nor a fumble decides the hit, and each holds only if the verdict agrees.
    fn settle(&self, scene: &mut Scene, defence: Defending) -> Result<Verdict, AttackError> {
        let verdict = match (defence, scene.strike().defence) {
            // A second try meets the defence that was rolled against the first.
            (defence, Some(total)) => against(scene, total, defence.and_then(|it| it.0.value())),
            (Some(defence @ (roll, _)), None) => {
                let earlier = when(
                    true,
                    EARLIER_DEFENCES,
                    FURTHER_DEFENCE * scene.target().exertion.defences,
                );
                let prepared = scene
                    .prepare_defence(defence, [earlier])
                    .map_err(|error| refused(roll, error))?;
                let total = scene.roll(scene.defender(), roll, &prepared)?.total;
                scene.target_mut().exertion.defences += 1;
                scene.strike().defence = Some(total);
                against(scene, total, roll.value())
            }
            (None, None) => {
                let lies = scene.is_melee() && (scene.target_is("prone") || scene.target_is_down());
                let needed = if lies { UNDEFENDED_AND_PRONE } else { UNDEFENDED };
                scene.note(t!(scene.language(), "ilaris-undefended", needed = needed));
                Verdict::of(scene.attack.swing.total >= needed)
            }
        };
        match (scene.attack.swing.natural, verdict) {
            (20, Verdict::Hit) => scene.note(t!(scene.language(), "ilaris-triumph")),
            (1, Verdict::Miss) => scene.note(t!(scene.language(), "ilaris-fumble")),
            _ => {}
        }
        Ok(verdict)
    }

    fn damage(&self, scene: &mut Scene, line: &SheetRoll) -> Result<Option<Damage>, AttackError> {
        let (points, is_doubled) = (
            scene.level("wuchtschlag") + scene.level("scharfschuss"),
            scene.level("hammerschlag") > 0,
        );
        let amount = scene.roll_damage(line, [], |dice| {
            plus(&if is_doubled { format!("2 * ({dice})") } else { dice }, points)
        })?;
        Ok(Some(Damage {
            amount,
            harm: if scene.level("ruestungsbrecher") > 0 { Harm::Sp } else { Harm::Damage },
        }))
    }

    fn land(&self, scene: &mut Scene, blow: Blow) -> Result<Vec<Call>, HarmError> {
        let more = Blow { harm: Harm::Wounds, amount: 2 * scene.level("todesstoss"), ..blow };
        wound(scene, &[blow, more])
    }

    /// Healing points close wounds as damage deals them, against `WS`.
    fn healing(&self, target: &Sheet, rolled: i32) -> Result<i32, HarmError> {
        let threshold = target.number("WS").or(target.number("WS*")).filter(|it| *it > 0);
        Ok(((rolled - 1).max(0) / threshold.ok_or(HarmError::NoThreshold)?)
            .min(target.used("Wounds")))
    }

    /// In a fight every check is on one d20.
    fn roll_for(&self, call: &Call, sheet: &Sheet) -> Option<SheetRoll> {
        Some(SheetRoll::new(&call.name, plus("1i", sheet.number(&call.name)?), Purpose::Ability))
    }

    fn after_call(&self, scene: &mut Scene, call: &Call, has_passed: bool) -> Vec<Call> {
        let target = scene.target_mut();
        match (call.id.as_str(), has_passed) {
            (PAIN, false) => {
                target.sheet.state.set_level("stunned", 1);
                target.passing_conditions.push("stunned");
            }
            (STAYING_UP, true) => target.sheet.state.end("down"),
            (STAYING_UP, false) => {
                target.sheet.game.state.rules.track(&mut target.sheet, "Exhaustion", 1);
                return Vec::from_iter((!scene.target_is_dead()).then(bleeding));
            }
            (BLEEDING, false) => target.sheet.state.set_level("bleeding", 1),
            _ => {}
        }
        Vec::new()
    }

    fn answer(&self, scene: &Scene) -> Option<Text> {
        let has_a_point = scene.target().sheet.counter("SchiP").is_none_or(|it| it.now > 0);
        (has_a_point && scene.harm_to("Wounds") > 0)
            .then_some(|language| t!(language, "ilaris-halve-wounds"))
    }

    fn land_answered(&self, scene: &mut Scene, harmed: &Sheet) -> Vec<Call> {
        let sheet = &mut scene.target_mut().sheet;
        let amount = (harmed.used("Wounds") - sheet.used("Wounds")) / 2;
        sheet.spend("SchiP", 1);
        wound(scene, &[Blow { harm: Harm::Wounds, amount, is_critical: false, is_on_hero: true }])
            .unwrap_or_default()
    }
}
