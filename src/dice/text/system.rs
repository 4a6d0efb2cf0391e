//! A game's check in that game's words.

use super::line::{BARE, Writer};
use super::{Medium, words};
use crate::dice::Rolled;
use crate::dice::roll::check::{Check, Kind};
use crate::dice::{Judgement, Remark};
use crate::platform::i18n::{Language, t};

impl Writer {
    /// `gap` goes between the dice and the verdict.
    pub fn judged(&mut self, check: Check, rolled: &Rolled, gap: &'static str) {
        let judgement = check.judge(rolled);
        match (check.dsa_targets(), rolled) {
            (Some((targets, _)), _) => {
                self.dsa_dice(&rolled.first_term_faces(), targets);
                self.dsa_points(check, judgement);
            }
            (_, Rolled::Check(left, comparison, right)) => {
                self.sides(rolled, left, *comparison, right);
            }
            _ => rolled.sides().for_each(|side| self.side(side)),
        }
        let words = verdict(check, judgement, self.medium, self.language).into_iter().flatten();
        for (index, word) in words.enumerate() {
            self.wrapped([if index == 0 { gap } else { "  " }, ""], word);
            // Where the die overrules the total, a margin would contradict the verdict.
            if index == 0 && judgement.success == rolled.success() {
                self.margin(rolled);
            }
        }
    }

    /// The dice that cost points are the ones set off.
    fn dsa_dice(&mut self, faces: &[u32], targets: [i64; 3]) {
        self.list(faces.iter().zip(targets), |writer, (&face, target)| {
            let costs = i64::from(face) > target;
            writer.wrapped(if costs { writer.medium.strong() } else { BARE }, face);
        });
        let (versus, [first, second, third]) = (t!(self.language, "dice-versus"), targets);
        self.wrapped([" ", ""], format_args!("{versus} {first}/{second}/{third}"));
    }

    fn dsa_points(&mut self, check: Check, judgement: Judgement) {
        let Some(points) = judgement.shown_points() else { return };
        let (language, count) = (self.language, points.abs());
        let unit = match (check, points < 0) {
            (Check::Dsa4 { .. }, false) => t!(language, "check-dsa4-left", count = count),
            (Check::Dsa4 { .. }, true) => t!(language, "check-dsa4-short"),
            (_, false) => t!(language, "check-dsa5-left", count = count),
            (_, true) => t!(language, "check-dsa5-short"),
        };
        self.push(" = ");
        self.wrapped(self.medium.strong(), count);
        self.wrapped([" ", ""], unit);
    }
}

/// Names the game and repeats what the dice alone would not show.
pub fn title(check: Check, language: Language) -> String {
    let slashed = |[first, second, third]: [i32; 3]| format!("{first}/{second}/{third}");
    let eased = |title: String, by: i32| match by {
        0 => title,
        1.. => format!("{title}, {}", t!(language, "check-easier", by = by)),
        _ => format!("{title}, {}", t!(language, "check-harder", by = by.unsigned_abs())),
    };
    match check {
        Check::Ilaris { combat: true, .. } => t!(language, "check-ilaris-combat"),
        Check::Ilaris { .. } => t!(language, "check-ilaris"),
        Check::Dsa4 { attributes, skill, penalty } => {
            let on = slashed(attributes);
            eased(
                t!(language, "check-dsa4", attributes = on, skill = skill),
                penalty.saturating_neg(),
            )
        }
        Check::Dsa5 { attributes, skill, modifier } => {
            let on = slashed(attributes);
            eased(t!(language, "check-dsa5", attributes = on, skill = skill), modifier)
        }
        Check::RollUnder { .. } => t!(language, "check-roll-under"),
        Check::Dnd5e { kind, .. } => format!("D&D 5e · {}", kind_name(kind, language)),
        Check::Pf2e { kind, .. } => format!("Pathfinder 2e · {}", kind_name(kind, language)),
    }
}

fn kind_name(kind: Kind, language: Language) -> String {
    match kind {
        Kind::Attack => t!(language, "check-attack"),
        Kind::Save => t!(language, "check-save"),
        Kind::Skill => t!(language, "check-skill"),
        Kind::Ability => t!(language, "check-ability"),
        Kind::DeathSave => t!(language, "check-death-save"),
    }
}

fn verdict(
    check: Check,
    judgement: Judgement,
    medium: Medium,
    language: Language,
) -> [Option<String>; 3] {
    let Judgement { success, remark, points, .. } = judgement;
    let is_attack = matches!(check, Check::Dnd5e { kind: Kind::Attack, .. });
    let verdict = success.map(|success| match (success, remark) {
        (true, Some(Remark::Critical)) => t!(language, "check-critical-success"),
        (false, Some(Remark::Critical)) => t!(language, "check-critical-failure"),
        (_, Some(Remark::CriticalHit)) => t!(language, "check-critical-hit"),
        (true, _) if is_attack => t!(language, "check-hit"),
        (false, _) if is_attack => t!(language, "check-miss"),
        _ => words::verdict(success, language),
    });
    let quality = points
        .and_then(|points| check.quality_level(points))
        .map(|level| medium.label(&t!(language, "check-quality", level = level)));
    let remark = remark.and_then(|remark| match remark {
        Remark::Ilaris(mark) => Some(words::mark(mark, language)),
        Remark::DoubleOne => Some(t!(language, "check-double-one")),
        Remark::TripleOne => Some(t!(language, "check-triple-one")),
        Remark::TripleTwenty => Some(t!(language, "check-triple-twenty")),
        Remark::DoubleTwenty => Some(t!(language, "check-double-twenty")),
        Remark::NaturalTwenty => Some(t!(language, "check-natural-twenty")),
        Remark::NaturalOne => Some(t!(language, "check-natural-one")),
        Remark::OneToConfirm => Some(t!(language, "check-one-to-confirm")),
        Remark::TwentyToConfirm => Some(t!(language, "check-twenty-to-confirm")),
        Remark::BackOnTheirFeet => Some(t!(language, "check-back-on-their-feet")),
        Remark::TwoFailedSaves => Some(t!(language, "check-two-failed-saves")),
        Remark::CriticalHit | Remark::Critical => None,
    });
    [verdict, quality, remark]
}
