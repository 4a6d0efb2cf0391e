//! What a roller may do next. It is worked out from the dice that are shown, and from nothing else.

use serde::{Deserialize, Serialize};

use super::{Adjustment, joined};
use crate::dice::custom::{CustomDice, Reading};
use crate::dice::{Degree, Outcome, Roll, Rolled};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::{Group, Purpose};
use crate::games::sheet::roll::{Dice, SheetRoll};
use crate::games::state::counter::{self, Counter};
use crate::games::state::{Change, Cost};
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
    /// The same check once more, and its new result stands.
    HeroPoint {
        roll: SheetRoll,
        adjustment: Adjustment,
        remark: String,
    },
    /// A new roll of this attribute, against a consequence of the first.
    ResistWith {
        attribute: String,
    },
    Offer(Offer),
    Pay(Cost),
    /// Asks what a spell costs.
    AskCost {
        spell: String,
        has_failed: bool,
        is_known: bool,
    },
    /// Takes back a rest.
    Undo(Change),
}

/// A way to mend a check, which its game words. Of those under one roll, only one is taken. This form is stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub game: &'static Game,
    pub id: String,
    pub cost: Option<Cost>,
    /// What is then rolled, with the roller's state worked in already.
    pub roll: Option<SheetRoll>,
    /// The name of the check.
    pub name: String,
}

impl Offer {
    /// One that is free, and rolls nothing.
    pub fn new(game: &'static Game, id: &str, made: &MadeCheck) -> Self {
        Self { game, id: id.into(), cost: None, roll: None, name: made.roll.name.clone() }
    }

    pub fn costing(self, counter: &str, amount: i32) -> Self {
        Self { cost: Some(Cost { counter: counter.into(), amount }), ..self }
    }

    pub fn rolling(self, dice: impl CustomDice, made: &MadeCheck) -> Self {
        Self {
            roll: Some(SheetRoll { dice: dice.to_string().into(), ..made.roll.clone() }),
            ..self
        }
    }

    fn in_words(&self, language: Language) -> String {
        self.game.rules.offer_in_words(
            &self.id,
            self.cost.as_ref().map_or(0, |it| it.amount),
            language,
        )
    }
}

impl MadeCheck<'_> {
    /// The game's own dice as they were rolled, their faces, and what came of them.
    pub fn custom<T: CustomDice>(&self) -> Option<(&T, Vec<Vec<i64>>, Reading)> {
        let Rolled::Custom(roll, side, reading) = self.rolled else { return None };
        Some((roll.get()?, side.faces(), *reading))
    }
}

/// What comes of pressing a follow-up's button.
pub enum Sequel {
    Damage {
        roll: SheetRoll,
        is_critical: bool,
    },
    /// It is bought, and cannot be bought again.
    Repeat {
        roll: SheetRoll,
        adjustment: Adjustment,
        remark: String,
        cost: Cost,
    },
    /// The same, for dice that complete a roll which the state has acted on already.
    Finish {
        roll: SheetRoll,
        remark: String,
        cost: Option<Cost>,
    },
    /// It is paid in full, and nothing is rolled.
    Buy {
        remark: String,
        cost: Option<Cost>,
    },
    /// The sheet's roll of this name.
    Roll {
        name: String,
        remark: String,
    },
    Pay(Cost),
    /// Nothing yet: a form comes first.
    AskCost,
    Undo(Change),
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
    let may_boost = adjustment.boosts.is_empty() && !is_repeat;
    let of_the_game = roll.breakdown().map(|it| {
        let made = MadeCheck {
            sheet,
            roll,
            base: it.base,
            rolled,
            adjustment,
            remark,
            may_boost,
            is_repeat,
        };
        sheet.game.ruling(it.base).rules.follow_ups(&made)
    });
    damage(sheet, roll, outcome)
        .into_iter()
        .chain(of_the_game.unwrap_or_default())
        .chain(payments(sheet, roll, outcome))
        .collect()
}

/// The ways to pay for a spell: its cost or another amount, or a slot.
fn payments(sheet: &Sheet, roll: &SheetRoll, outcome: &Outcome) -> Vec<FollowUp> {
    let (rules, success) = (sheet.game.state.rules, outcome.judgement().success);
    if rules.spell(roll).is_none() && roll.group != Group::Supernatural {
        return Vec::new();
    }
    let slots = sheet.slots_left().into_iter();
    let mut payments =
        Vec::from_iter(slots.map(|counter| FollowUp::Pay(Cost { counter, amount: 1 })));
    if sheet.energies().is_empty() {
        return payments;
    }
    let cost = sheet.cost_of(roll);
    if let Some(cost) = &cost {
        let of_failure = Cost { amount: rules.cost_of_failure(cost), ..cost.clone() };
        let amounts = [
            (success != Some(false)).then(|| cost.clone()),
            (success != Some(true)).then_some(of_failure),
        ];
        payments.extend(amounts.into_iter().flatten().map(FollowUp::Pay));
        payments.dedup();
    }
    let (spell, has_failed) = (roll.name.clone(), success == Some(false));
    payments.push(FollowUp::AskCost { spell, has_failed, is_known: cost.is_some() });
    payments
}

impl Sheet {
    /// What its caster has said that a spell costs, or else what the game says.
    pub fn cost_of(&self, spell: &SheetRoll) -> Option<Cost> {
        let cost = self
            .state
            .costs
            .get(&spell.name)
            .cloned()
            .or_else(|| self.game.state.rules.spell(spell)?.cost);
        cost.filter(|it| self.counter(&it.counter).is_some())
    }

    /// The game's counters of spell slots that are not empty.
    pub fn slots_left(&self) -> Vec<String> {
        let is_for_slots = |it: &Counter| {
            it.name.to_lowercase().contains("slots") && self.game.counter_rule(&it.name).is_some()
        };
        self.counters()
            .into_iter()
            .filter(|it| it.now > 0 && is_for_slots(it))
            .map(|it| it.name)
            .collect()
    }

    /// The counters that its spells are paid from.
    pub fn energies(&self) -> Vec<Counter> {
        ["AsP", "KaP", "GuP", "Focus points"]
            .into_iter()
            .filter_map(|name| self.counter(name))
            .collect()
    }
}

fn damage(sheet: &Sheet, attack: &SheetRoll, outcome: &Outcome) -> Option<FollowUp> {
    let judgement = sheet.game.rules.judge(outcome);
    let may_hit = attack.purpose == Purpose::Attack && judgement.success != Some(false);
    let roll = sheet
        .values
        .partner(attack, Purpose::Damage)
        .filter(|it| may_hit && it.value().is_none())?;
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
            Self::HeroPoint { .. } => t!(language, "sheet-hero-point"),
            Self::ResistWith { attribute } => {
                t!(language, "sheet-resist", attribute = attribute.as_str())
            }
            Self::Offer(offer) => offer.in_words(language),
            Self::Pay(cost) => {
                format!("−{} {}", cost.amount, counter::name_of(&cost.counter, language))
            }
            Self::AskCost { is_known: true, .. } => t!(language, "state-other-cost"),
            Self::AskCost { .. } => t!(language, "state-pay"),
            Self::Undo(_) => t!(language, "state-undo"),
        };
        vec![(false, label)]
    }

    /// Of these, one is taken under a roll. A repeat offers its own payment, so a spell is paid once.
    pub fn is_exclusive(&self) -> bool {
        matches!(
            self,
            Self::Pay(_)
                | Self::AskCost { .. }
                | Self::Offer(_)
                | Self::FatePoint { .. }
                | Self::HeroPoint { .. }
        )
    }

    pub fn sequel(self, is_critical: bool, language: Language) -> Sequel {
        let one = |counter: &str| Cost { counter: counter.into(), amount: 1 };
        match self {
            Self::Damage { roll, .. } => Sequel::Damage { roll, is_critical },
            Self::FatePoint { roll, adjustment, remark } => {
                let remark = joined([&*remark, &t!(language, "sheet-repeated")]);
                Sequel::Repeat { roll, adjustment, remark, cost: one("SchiP") }
            }
            Self::HeroPoint { roll, adjustment, remark } => {
                let remark = joined([&*remark, &t!(language, "sheet-hero-point")]);
                Sequel::Repeat { roll, adjustment, remark, cost: one("Hero points") }
            }
            Self::SecondChance { name, dice, is_glitch } => {
                let remark = match is_glitch {
                    true => t!(language, "sheet-second-chance-glitch"),
                    false => t!(language, "sheet-second-chance"),
                };
                let roll = SheetRoll::guessed(name, dice, None);
                Sequel::Finish { roll, remark, cost: Some(one("Edge")) }
            }
            Self::ResistWith { attribute } => {
                Sequel::Roll { name: attribute, remark: t!(language, "sheet-resisting") }
            }
            Self::Offer(offer) => match (offer.in_words(language), offer) {
                (remark, Offer { roll: Some(roll), cost, .. }) => {
                    Sequel::Finish { roll, remark, cost }
                }
                (remark, Offer { name, cost, .. }) => {
                    Sequel::Buy { remark: joined([&*name, &remark]), cost }
                }
            },
            Self::Pay(cost) => Sequel::Pay(cost),
            Self::AskCost { .. } => Sequel::AskCost,
            Self::Undo(change) => Sequel::Undo(change),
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
