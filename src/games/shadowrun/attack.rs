//! An attack in Shadowrun 5: opposed pools, net hits and soaking.

use crate::dice::{self, Base, Mark};
use crate::games::attack::option::{AttackOption, BadOption, Reach};
use crate::games::attack::rules::{AttackRules, AttackTable, Defending};
use crate::games::attack::scene::{EARLIER_DEFENCES, Scene, TARGET_PRONE, refused, when};
use crate::games::attack::{AttackError, Damage, Role, Swing, Thrown, Verdict};
use crate::games::rolling::modifier::Label;
use crate::games::rolling::{Prepared, RollError};
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::sheet::value::{number, plus};
use crate::games::state::harm::Harm;
use crate::platform::i18n::t;

pub const ARMOR: &str = "Armor";

pub const TABLE: AttackTable = AttackTable {
    options: &[
        AttackOption::new("vitals", Reach::Any, |language| t!(language, "shadowrun-vitals")),
        AttackOption::new("charge", Reach::Melee, |language| t!(language, "shadowrun-charge")),
        AttackOption::new("aim", Reach::Ranged, |language| t!(language, "shadowrun-aim"))
            .at(&[1, 2, 3, 4, 5]),
        AttackOption::new("burst", Reach::Ranged, |language| t!(language, "shadowrun-burst"))
            .at(&[3, 6, 10]),
        AttackOption::new("cover", Reach::Any, |language| t!(language, "attack-cover")).at(&[2, 4]),
    ],
    rules: &Shadowrun,
    ..AttackTable::USUAL
};

struct Shadowrun;

/// A pool without dice has no hits. A glitch is reported, and changes no number.
fn test(
    scene: &mut Scene,
    by: Role,
    roll: &SheetRoll,
    prepared: Result<Prepared, RollError>,
) -> Result<Thrown, AttackError> {
    let thrown = match prepared {
        Err(RollError::NoDiceLeft) => {
            scene.note(t!(scene.language(), "shadowrun-no-dice", name = roll.name.as_str()));
            Thrown::default()
        }
        other => scene.roll(by, roll, &other.map_err(|error| refused(roll, error))?)?,
    };
    for mark in thrown.marks.iter().filter(|it| matches!(it, Mark::Glitch | Mark::CriticalGlitch)) {
        scene.note(dice::text::mark(*mark, scene.language()));
    }
    Ok(thrown)
}

impl AttackRules for Shadowrun {
    fn judges(&self, weapon: &SheetRoll) -> bool {
        weapon.breakdown().is_some_and(|it| matches!(it.base, Base::Shadowrun { .. }))
    }

    fn swing(&self, scene: &mut Scene) -> Result<Swing, AttackError> {
        let (aim, willpower) = (scene.level("aim"), scene.attacker().sheet.number("Willpower"));
        if willpower.is_some_and(|it| aim > (it + 1) / 2) {
            return Err(AttackError::Option(BadOption::Because(|language| {
                t!(language, "shadowrun-aims-too-long")
            })));
        } else if scene.is_melee() && scene.level("cover") == 2 {
            return Err(AttackError::Option(BadOption::Because(|language| {
                t!(language, "shadowrun-partial-cover")
            })));
        }
        let modifiers = [
            scene.for_option("aim", aim),
            scene.for_option("vitals", -4),
            scene.for_option("charge", 2),
            when(scene.is_melee() && scene.target_is("prone"), TARGET_PRONE, 1),
        ];
        let (weapon, prepared) = (scene.attack.weapon.clone(), scene.prepare_swing(modifiers));
        Ok(Swing::of(&test(scene, Role::Attacker, &weapon, prepared)?))
    }

    fn can_defend(&self, scene: &Scene) -> bool {
        !scene.target_is_down() && !scene.target_is("unaware")
    }

    fn allows(&self, _: &Scene, _: &SheetRoll) -> bool {
        true
    }

    /// A tie only grazes.
    fn settle(&self, scene: &mut Scene, defence: Defending) -> Result<Verdict, AttackError> {
        let (cover, defender) = (scene.level("cover"), scene.defender());
        let hits = match defence {
            Some(defence @ (roll, _)) => {
                let modifiers = [
                    when(true, EARLIER_DEFENCES, -scene.target().exertion.defences),
                    scene.for_option("burst", 1 - scene.level("burst")),
                    scene.for_option("cover", cover),
                    when(
                        scene.is_melee() && scene.target_is("prone"),
                        Label::Condition("prone"),
                        -2,
                    ),
                ];
                let prepared = scene.prepare_defence(defence, modifiers);
                scene.target_mut().exertion.defences += 1;
                Some(test(scene, defender, roll, prepared)?.total)
            }
            None if cover > 0 && !scene.target_is_down() => {
                let label = t!(scene.language(), "attack-cover");
                Some(
                    scene.roll_dice(defender, label, &format!("{cover}s"), Purpose::Defence)?.total,
                )
            }
            None => None,
        };
        scene.strike().defence = hits;
        Ok(Verdict::of(scene.attack.swing.total > hits.unwrap_or(0)))
    }

    /// Physical damage below the armour is stun. A `Soak` roll stands for Body and armour together.
    fn damage(&self, scene: &mut Scene, line: &SheetRoll) -> Result<Option<Damage>, AttackError> {
        let more = scene.attack.swing.total - scene.strike().defence.unwrap_or(0)
            + 2 * scene.level("vitals");
        let dealt = scene.roll_damage(line, [], |dice| plus(&dice, more))?;
        let (sheet, language) = (&scene.target().sheet, scene.language());
        let (worn, piercing) = (
            sheet.number(ARMOR).unwrap_or(0),
            line.trait_value("ap").and_then(number).unwrap_or(0),
        );
        let armour = if worn > 0 { (worn + piercing).max(0) } else { 0 };
        let harm = if line.has_trait("stun") || dealt < armour { Harm::Stun } else { Harm::Damage };
        let Some(pool) = sheet
            .number("Body")
            .or(sheet.number("Soak").map(|it| it - worn))
            .map(|body| body + armour)
        else {
            scene.strike().damage = Damage { amount: dealt, harm };
            return Ok(None);
        };
        let soaked = match pool {
            ..=0 => 0,
            _ => {
                scene
                    .roll_dice(
                        scene.defender(),
                        t!(language, "shadowrun-soak"),
                        &format!("{pool}s"),
                        Purpose::Skill,
                    )?
                    .total
            }
        };
        Ok(Some(Damage { amount: (dealt - soaked).max(0), harm }))
    }
}
