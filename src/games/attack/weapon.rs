//! The rolls of a sheet that can be aimed at someone.

use crate::dice::Roll;
use crate::games::Defence;
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;

const HEALING: [&str; 9] =
    ["heal", "healing", "cure", "potion", "heilung", "heilen", "heiltrank", "heilpunkte", "balsam"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// It is rolled to hit one target.
    Strike,
    /// Its targets save.
    Effect,
    /// Its targets simply take it.
    Damage,
    Healing,
}

impl Use {
    pub fn of(roll: &SheetRoll) -> Option<Self> {
        let is_an_amount = || {
            roll.breakdown().is_none()
                && roll.dice.request().is_ok_and(|it| matches!(it.single(), Some(Roll::Sum(_))))
        };
        match roll.purpose {
            Purpose::Attack => Some(Self::Strike),
            Purpose::Effect => Some(Self::Effect),
            Purpose::Damage => Some(Self::Damage),
            Purpose::Skill if roll.is_named(&HEALING) && is_an_amount() => Some(Self::Healing),
            _ => None,
        }
    }

    pub fn takes_several(self) -> bool {
        matches!(self, Self::Effect | Self::Damage)
    }
}

impl Sheet {
    /// Attacks and effects, and then what else can be aimed. A weapon's damage comes with its attack.
    pub fn weapons(&self) -> Vec<&SheetRoll> {
        let belongs_to_one = |it: &SheetRoll| {
            it.purpose == Purpose::Damage
                && [Purpose::Attack, Purpose::Effect]
                    .iter()
                    .any(|of| self.values.partner(it, *of).is_some())
        };
        let mut weapons = Vec::from_iter(
            self.values.rolls.iter().filter(|it| Use::of(it).is_some() && !belongs_to_one(it)),
        );
        weapons.sort_by_key(|it| {
            (!matches!(Use::of(it), Some(Use::Strike | Use::Effect)), self.damage_of(it).is_none())
        });
        weapons
    }

    pub fn damage_of<'s>(&'s self, weapon: &'s SheetRoll) -> Option<&'s SheetRoll> {
        match Use::of(weapon)? {
            Use::Strike | Use::Effect => self.values.partner(weapon, Purpose::Damage),
            Use::Damage | Use::Healing => Some(weapon),
        }
    }

    pub fn defence_rolls(&self) -> impl Iterator<Item = &SheetRoll> {
        self.values.rolls.iter().filter(|it| it.purpose == Purpose::Defence)
    }

    pub fn armour_class(&self) -> Option<i32> {
        Some(
            self.values.stats.get(self.game.fight_rules().class_stat)?
                + self.own_bonus(Purpose::Defence),
        )
    }

    /// Whether it says nothing of the kind of defence that a game has.
    pub fn lacks(&self, defence: Defence) -> bool {
        let (has_no_roll, has_no_class) =
            (self.defence_rolls().next().is_none(), self.armour_class().is_none());
        match defence {
            Defence::Roll => has_no_roll,
            Defence::ArmourClass => has_no_class,
            Defence::Either => has_no_roll && has_no_class,
        }
    }

    /// What the player's own conditions add to a number that is not rolled.
    fn own_bonus(&self, purpose: Purpose) -> i32 {
        let bonuses = self.state.conditions.iter().filter_map(|it| it.bonus.as_ref());
        let fitting = bonuses
            .filter(|it| it.on.iter().any(|on| on.covers(purpose) && !on.covers(Purpose::Skill)));
        fitting.filter_map(|it| it.amount.parse::<i32>().ok()).sum()
    }
}
