//! What a game says about attacks.

use super::model::{AttackError, Call, Damage, Swing, Thrown, Verdict};
use super::option::AttackOption;
use super::scene::{Scene, refused};
use crate::dice::Base;
use crate::games::Text;
use crate::games::rolling::Boosts;
use crate::games::sheet::Sheet;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::harm::{Blow, Harm, HarmError};

pub struct AttackTable {
    pub options: &'static [AttackOption],
    /// Defences are renewed as a round ends, and not as one's turn starts.
    pub renews_defences_each_round: bool,
    /// The counter that buys a hero a second try after a miss, and its button.
    pub second_try: Option<(&'static str, Text)>,
    pub rules: &'static dyn AttackRules,
}

/// A defence that is rolled, with its options.
pub type Defending<'d> = Option<(&'d SheetRoll, Boosts)>;

/// Each default is that of a game whose attack has to beat a number or a roll.
pub trait AttackRules: Sync {
    /// Whether these rules can judge a roll to hit on such dice. If not, the table does.
    fn judges(&self, weapon: &SheetRoll) -> bool {
        let judges_itself = weapon
            .breakdown()
            .is_some_and(|it| matches!(it.base, Base::Blades { .. } | Base::Custom(_)));
        !judges_itself && weapon.dice.request().is_ok_and(|it| it.single().is_some())
    }

    fn swing(&self, scene: &mut Scene) -> Result<Swing, AttackError> {
        let thrown = scene.roll_swing([])?;
        Ok(Swing { has_failed: thrown.judgement.success == Some(false), ..Swing::of(&thrown) })
    }

    /// What the roll to hit does to the attacker, whether or not it is judged.
    fn after_swing(&self, _scene: &mut Scene, _thrown: &Thrown) {}

    /// Whether the target's defence has any say.
    fn can_defend(&self, scene: &Scene) -> bool {
        !scene.target_is_down()
    }

    /// Whether the target may roll this one of their defences.
    fn allows(&self, scene: &Scene, _defence: &SheetRoll) -> bool {
        scene.target().sheet.armour_class().is_none()
    }

    /// For an attack that has not failed by itself. A tie between two rolls is left open.
    fn settle(&self, scene: &mut Scene, defence: Defending) -> Result<Verdict, AttackError> {
        let total = scene.attack.swing.total;
        let Some(defence @ (roll, _)) = defence else {
            let class = scene
                .target()
                .sheet
                .armour_class()
                .filter(|_| !has_its_own_target(&scene.attack.weapon));
            return Ok(Verdict::of(class.is_none_or(|it| total >= it)));
        };
        let prepared = scene.prepare_defence(defence, []).map_err(|error| refused(roll, error))?;
        let thrown = scene.roll(scene.defender(), roll, &prepared)?;
        Ok(match thrown.judgement.success {
            Some(has_held) => Verdict::of(!has_held),
            None if thrown.total == total || has_its_own_target(&scene.attack.weapon) => {
                Verdict::Open
            }
            None => Verdict::of(total > thrown.total),
        })
    }

    /// The target's save against an effect.
    fn save(&self, _scene: &mut Scene) -> Result<Verdict, AttackError> {
        Ok(Verdict::Open)
    }

    /// For a hit with a weapon. `None` if the sheets do not say enough.
    fn damage(&self, scene: &mut Scene, line: &SheetRoll) -> Result<Option<Damage>, AttackError> {
        Ok(Some(Damage::of(scene.roll_damage(line, [], |dice| dice)?)))
    }

    /// What a verdict leaves of the damage that an effect has rolled for all its targets.
    fn share(&self, verdict: Verdict, amount: i32) -> i32 {
        if verdict == Verdict::Half { amount / 2 } else { amount }
    }

    /// What the target's resistances leave of it.
    fn resist(&self, _scene: &mut Scene, amount: i32) -> i32 {
        amount
    }

    /// Harms the target, and returns the checks that this calls for.
    fn land(&self, scene: &mut Scene, blow: Blow) -> Result<Vec<Call>, HarmError> {
        scene.target_mut().sheet.suffer(blow).map(|()| Vec::new())
    }

    /// What a rolled amount of healing takes back.
    fn healing(&self, _target: &Sheet, rolled: i32) -> Result<i32, HarmError> {
        Ok(rolled)
    }

    /// `None` if the sheet lacks it.
    fn roll_for(&self, call: &Call, sheet: &Sheet) -> Option<SheetRoll> {
        sheet.values.roll(&call.name).cloned()
    }

    /// Changes the target by the result of a call, and returns any that follow.
    fn after_call(&self, _scene: &mut Scene, _call: &Call, _has_passed: bool) -> Vec<Call> {
        Vec::new()
    }

    /// The button with which a hero can spend a point against the harm that they have just taken.
    fn answer(&self, _scene: &Scene) -> Option<Text> {
        None
    }

    /// Pays for that. The harm has been taken back, and `harmed` is what the target was with it.
    fn land_answered(&self, _scene: &mut Scene, _harmed: &Sheet) -> Vec<Call> {
        Vec::new()
    }
}

struct HigherWins;

impl AttackRules for HigherWins {}

struct LeftToTheTable;

impl AttackRules for LeftToTheTable {
    fn judges(&self, _weapon: &SheetRoll) -> bool {
        false
    }
}

impl AttackTable {
    /// For a game whose attacks the app rolls and does not judge.
    pub const UNJUDGED: Self = Self { rules: &LeftToTheTable, ..Self::USUAL };

    pub const USUAL: Self = Self {
        options: &[],
        renews_defences_each_round: false,
        second_try: None,
        rules: &HigherWins,
    };
}

impl Swing {
    pub fn of(thrown: &Thrown) -> Self {
        let is_remarkable = !thrown.marks.is_empty() || thrown.judgement.remark.is_some();
        Self { total: thrown.total, natural: thrown.natural, is_remarkable, ..Self::default() }
    }
}

impl Damage {
    pub fn of(amount: i32) -> Self {
        Self { amount, harm: Harm::Damage }
    }
}

fn has_its_own_target(roll: &SheetRoll) -> bool {
    roll.dice.request().is_ok_and(|it| it.single().is_some_and(|roll| it.has_verdict(roll)))
}
