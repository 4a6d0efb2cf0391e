//! The names of marks, verdicts and hit zones.

use crate::dice::{Mark, Zone};
use crate::platform::i18n::{Language, t};

pub fn verdict(success: bool, language: Language) -> String {
    if success { t!(language, "dice-success") } else { t!(language, "dice-failure") }
}

/// A symbol, a space and a word.
pub fn mark(mark: Mark, language: Language) -> String {
    match mark {
        Mark::Triumph => t!(language, "dice-mark-triumph"),
        Mark::Fumble => t!(language, "dice-mark-fumble"),
        Mark::Glitch => t!(language, "dice-mark-glitch"),
        Mark::CriticalGlitch => t!(language, "dice-mark-critical-glitch"),
        Mark::Critical => t!(language, "dice-mark-critical"),
        Mark::Success => t!(language, "dice-mark-success"),
        Mark::Mixed => t!(language, "dice-mark-mixed"),
        Mark::Custom(mark) => (mark.words)(language),
        Mark::Failure => t!(language, "dice-mark-failure"),
    }
}

pub fn zone(zone: Zone, language: Language) -> String {
    match zone {
        Zone::Head => t!(language, "dice-zone-head"),
        Zone::Chest => t!(language, "dice-zone-chest"),
        Zone::SwordArm => t!(language, "dice-zone-sword-arm"),
        Zone::ShieldArm => t!(language, "dice-zone-shield-arm"),
        Zone::Belly => t!(language, "dice-zone-belly"),
        Zone::RightLeg => t!(language, "dice-zone-right-leg"),
        Zone::Legs => t!(language, "dice-zone-legs"),
        Zone::LeftLeg => t!(language, "dice-zone-left-leg"),
    }
}
