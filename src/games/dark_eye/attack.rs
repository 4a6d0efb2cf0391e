//! A roll to hit or to defend on one d20, with its confirmation.

use crate::dice::check::Check;
use crate::dice::{Base, Request};
use crate::games::attack::scene::Scene;
use crate::games::attack::{AttackError, Role, Swing, Verdict};
use crate::games::rolling::{Prepared, joined};
use crate::games::sheet::roll::SheetRoll;
use crate::platform::i18n::t;

/// A roll of an attack or a defence.
pub struct Attempt {
    pub swing: Swing,
    pub has_passed: bool,
    /// The second die after a 1 or a 20 has agreed with the first.
    pub is_confirmed: bool,
}

pub fn is_on_one_die(roll: &SheetRoll) -> bool {
    roll.breakdown().is_some_and(|it| matches!(it.base, Base::RollUnder(_)))
}

/// Rolls against the prepared value, or the half of it that an edition takes, and confirms a 1 or a 20.
pub fn attempt(
    scene: &mut Scene,
    (by, roll): (Role, &SheetRoll),
    prepared: &Prepared,
    (is_halved, halve): (bool, impl FnOnce(i32) -> i32),
) -> Result<Attempt, AttackError> {
    let (mut request, language) =
        (prepared.labelled(&[&roll.name], &[], scene.language()), scene.language());
    if let Some(Check::RollUnder { value }) = request.check
        && is_halved
    {
        let label =
            joined([&*request.label.unwrap_or_default(), &*t!(language, "dark-eye-halved")]);
        request =
            Request { label: Some(label), ..Check::RollUnder { value: halve(value) }.request() };
    }
    let first = scene.throw(by, request.clone(), roll.purpose)?;
    let is_confirmed = first.judgement.remark.is_some() && {
        let second = Request { label: Some(t!(language, "dark-eye-confirming")), ..request };
        scene.throw(by, second, roll.purpose)?.has_passed() == first.has_passed()
    };
    if is_confirmed && !first.has_passed() {
        scene.note(t!(language, "dark-eye-fumble"));
    }
    let (has_passed, is_critical) = (first.has_passed(), is_confirmed && first.has_passed());
    Ok(Attempt {
        swing: Swing { has_failed: !has_passed, is_critical, ..Swing::of(&first) },
        has_passed,
        is_confirmed,
    })
}

pub fn verdict(scene: &Scene, is_parried: bool) -> Verdict {
    match is_parried {
        false if scene.attack.swing.is_critical => Verdict::Critical,
        _ => Verdict::of(!is_parried),
    }
}

pub fn is_dodge(defence: &SheetRoll) -> bool {
    defence.is_named(&["ausweichen", "aw", "dodge"])
}
