//! What a roller may do next. It is worked out from the dice that are shown, and from nothing else.

use serde::{Deserialize, Serialize};

use super::{Adjustment, joined};
use crate::dice::{Degree, Outcome, Roll};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::{Dice, SheetRoll};
use crate::games::{Doubling, Game, MadeCheck};
use crate::platform::i18n::{Language, t};

/// This form is stored, so a field or variant may be added but never renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FollowUp {
    Damage {
        roll: SheetRoll,
        hit: Degree,
    },
    /// The same check once more.
    FatePoint {
        roll: SheetRoll,
        adjustment: Adjustment,
        /// What the roller said it was for.
        #[serde(default)]
        remark: String,
    },
    /// The misses of a pool once more.
    SecondChance {
        name: String,
        dice: Dice,
        is_glitch: bool,
    },
    /// What the roll costs as a resistance roll. It is -1 after a critical.
    Resist {
        name: String,
        stress: i64,
    },
}

/// What comes of pressing a follow-up's button.
pub enum Sequel {
    Damage {
        roll: SheetRoll,
        is_critical: bool,
    },
    /// It was bought, and cannot be bought again.
    Repeat {
        roll: SheetRoll,
        adjustment: Adjustment,
        remark: String,
    },
    Resisted {
        roll: String,
        stress: i64,
    },
}

/// For a roll that has just been made.
pub fn after(
    sheet: &Sheet,
    roll: &SheetRoll,
    (adjustment, remark): (Adjustment, &str),
    is_repeat: bool,
    outcome: &Outcome,
) -> Vec<FollowUp> {
    let [rolled] = &outcome.rolls[..] else { return Vec::new() };
    let may_boost = adjustment.boost.is_none() && !is_repeat;
    let of_the_game = roll.breakdown().and_then(|it| {
        let made = MadeCheck { roll, base: it.base, rolled, adjustment, remark, may_boost };
        sheet.game.ruling(it.base).rules.follow_up(&made)
    });
    damage(sheet, roll, outcome).into_iter().chain(of_the_game).collect()
}

fn damage(sheet: &Sheet, attack: &SheetRoll, outcome: &Outcome) -> Option<FollowUp> {
    let judgement = sheet.game.rules.judge(outcome);
    let may_hit = attack.purpose == Purpose::Attack && judgement.success != Some(false);
    let roll = sheet.values.partner(attack, Purpose::Damage).filter(|_| may_hit)?;
    Some(FollowUp::Damage { roll: roll.clone(), hit: judgement.degree })
}

/// The buttons for the damage of a hit: whether each is critical, and its label.
pub fn damage_buttons(hit: Degree, language: Language) -> Vec<(bool, String)> {
    let plain = (hit != Degree::Critical).then(|| (false, t!(language, "sheet-damage")));
    let critical = (hit != Degree::Plain).then(|| (true, t!(language, "sheet-critical-damage")));
    plain.into_iter().chain(critical).collect()
}

impl FollowUp {
    /// Whether each of its buttons is for critical damage, and its label.
    pub fn buttons(&self, language: Language) -> Vec<(bool, String)> {
        let label = match self {
            Self::Damage { hit, .. } => return damage_buttons(*hit, language),
            Self::FatePoint { .. } => t!(language, "sheet-fate-point"),
            Self::SecondChance { .. } => t!(language, "sheet-second-chance"),
            Self::Resist { .. } => t!(language, "sheet-resist"),
        };
        vec![(false, label)]
    }

    pub fn sequel(self, is_critical: bool, language: Language) -> Sequel {
        match self {
            Self::Damage { roll, .. } => Sequel::Damage { roll, is_critical },
            Self::FatePoint { roll, adjustment, remark } => {
                let remark = joined([&*remark, &t!(language, "sheet-repeated")]);
                Sequel::Repeat { roll, adjustment, remark }
            }
            Self::SecondChance { name, dice, is_glitch } => {
                let remark = match is_glitch {
                    true => t!(language, "sheet-second-chance-glitch"),
                    false => t!(language, "sheet-second-chance"),
                };
                let roll = SheetRoll::guessed(name, dice, None);
                Sequel::Repeat { roll, adjustment: Adjustment::default(), remark }
            }
            Self::Resist { name, stress } => Sequel::Resisted { roll: name, stress },
        }
    }
}

impl Game {
    /// The damage of a critical hit.
    pub fn critical(&self, damage: &SheetRoll) -> SheetRoll {
        let double = match self.fight_rules().critical_damage {
            Doubling::Dice => Roll::with_doubled_dice,
            Doubling::Total => Roll::with_doubled_total,
        };
        let Ok(mut request) = damage.dice.request().cloned() else { return damage.clone() };
        request.parts.iter_mut().for_each(|part| part.roll = double(part.roll.clone()));
        SheetRoll { dice: Dice::from(&request), ..damage.clone() }
    }
}
