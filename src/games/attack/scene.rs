//! An attack as a game's rules see it: one attacker, one target, and ways to roll and to tell.

use super::model::{Arena, Attack, AttackError, Entry, Fighter, Role, Strike, Throw, Thrown};
use crate::dice::Request;
use crate::games;
use crate::games::attack::option::MODIFIER;
use crate::games::rolling::modifier::{Effect, Label};
use crate::games::rolling::{Adjustment, Boosts, Modifier, Prepared, RollError, joined};
use crate::games::sheet::Sheet;
use crate::games::sheet::purpose::Purpose;
use crate::games::sheet::roll::SheetRoll;
use crate::games::state::harm::Status;
use crate::platform::i18n::{Language, t};

pub struct Scene<'s, 'a> {
    pub attack: &'s mut Attack,
    pub arena: &'s mut Arena<'a>,
    /// Of the target among all.
    pub place: usize,
}

impl Scene<'_, '_> {
    pub fn attacker(&mut self) -> &mut Fighter {
        self.arena.attacker
    }

    pub fn target(&self) -> &Fighter {
        &self.arena.targets[self.place]
    }

    pub fn target_mut(&mut self) -> &mut Fighter {
        &mut self.arena.targets[self.place]
    }

    pub fn strike(&mut self) -> &mut Strike {
        &mut self.attack.strikes[self.place]
    }

    pub fn defender(&self) -> Role {
        Role::Target(self.place)
    }

    pub fn language(&self) -> Language {
        self.arena.language
    }

    pub fn target_is(&self, condition: &str) -> bool {
        self.target().sheet.state.has(condition)
    }

    pub fn target_is_down(&self) -> bool {
        self.target().sheet.status(self.target().is_hero) >= Status::Down
    }

    pub fn is_melee(&self) -> bool {
        self.attack.weapon.is_melee()
    }

    /// 0 for an option that was not declared.
    pub fn level(&self, option: &str) -> i32 {
        self.attack.options.level(option)
    }

    /// A modifier under an option's name, if that was declared.
    pub fn for_option(&self, id: &str, amount: i32) -> Option<Modifier> {
        let option = self
            .arena
            .game
            .attack
            .options
            .iter()
            .find(|it| it.id == id && self.attack.options.has(id))?;
        Modifier::penalty(Label::Words(option.label), -amount)
    }

    pub fn note(&mut self, text: String) {
        self.attack.log.push(Entry::Note(text));
    }

    /// Tells something of the target's sheet: of a hero's to everyone, and of a foe's to the leader alone.
    pub fn confide(&mut self, text: String) {
        match self.target().is_hero {
            true => self.note(text),
            false => self.attack.asides.push(text),
        }
    }

    pub fn note_changes_to_attacker(&mut self, before: &Sheet) {
        let changes = self.arena.attacker.sheet.changes_since(before, self.language());
        if !changes.is_empty() {
            self.note(changes.join(" · "));
        }
    }

    pub fn sheet(&self, of: Role) -> &Sheet {
        match of {
            Role::Attacker => &self.arena.attacker.sheet,
            Role::Target(place) => &self.arena.targets[place].sheet,
        }
    }

    pub fn prepare(
        &self,
        by: Role,
        roll: &SheetRoll,
        adjustment: Adjustment,
        more: Vec<Modifier>,
    ) -> Result<Prepared, RollError> {
        self.sheet(by).prepare_with(roll, adjustment, more)
    }

    /// The roll to hit, with the declared modifier and options, which it pays for.
    pub fn prepare_swing(
        &mut self,
        more: impl IntoIterator<Item = Option<Modifier>>,
    ) -> Result<Prepared, RollError> {
        let declared = Modifier::penalty(
            Label::Words(|language| t!(language, "sheet-modifier")),
            -self.level(MODIFIER),
        );
        let more = more.into_iter().chain([declared]).flatten().collect();
        let boosts = if self.attack.swing.is_second_try {
            Boosts::default()
        } else {
            self.attack.options.boosts()
        };
        let weapon = self.attack.weapon.clone();
        let prepared = self.prepare(
            Role::Attacker,
            &weapon,
            Adjustment { boosts, ..Adjustment::default() },
            more,
        )?;
        self.attacker().sheet.after_roll(&weapon, boosts, None);
        Ok(prepared)
    }

    pub fn roll_swing(
        &mut self,
        more: impl IntoIterator<Item = Option<Modifier>>,
    ) -> Result<Thrown, AttackError> {
        let weapon = self.attack.weapon.clone();
        let prepared = self.prepare_swing(more).map_err(|error| refused(&weapon, error))?;
        let thrown = self.roll(Role::Attacker, &weapon, &prepared)?;
        self.rules().after_swing(self, &thrown);
        Ok(thrown)
    }

    /// A defence with its options, which it pays for.
    pub fn prepare_defence(
        &mut self,
        (roll, boosts): (&SheetRoll, Boosts),
        more: impl IntoIterator<Item = Option<Modifier>>,
    ) -> Result<Prepared, RollError> {
        let adjustment = Adjustment { boosts, ..Adjustment::default() };
        let prepared =
            self.prepare(self.defender(), roll, adjustment, more.into_iter().flatten().collect())?;
        self.target_mut().sheet.after_roll(roll, boosts, None);
        Ok(prepared)
    }

    pub fn roll(
        &mut self,
        by: Role,
        roll: &SheetRoll,
        prepared: &Prepared,
    ) -> Result<Thrown, AttackError> {
        let request = prepared.labelled(&[&roll.name], &[], self.language());
        self.throw(by, request, roll.purpose)
    }

    /// Dice that the rules have put together.
    pub fn roll_dice(
        &mut self,
        by: Role,
        label: String,
        notation: &str,
        purpose: Purpose,
    ) -> Result<Thrown, AttackError> {
        let request = games::parse_strictly(notation).map_err(AttackError::Dice)?;
        self.throw(by, Request { label: Some(label), ..request }, purpose)
    }

    /// Damage on the dice that `build` makes of the line's. Those have the attacker's own bonuses, and `more`.
    pub fn roll_damage(
        &mut self,
        line: &SheetRoll,
        more: impl IntoIterator<Item = Option<Modifier>>,
        build: impl FnOnce(String) -> String,
    ) -> Result<i32, AttackError> {
        let prepared = self.prepare(
            Role::Attacker,
            line,
            Adjustment::default(),
            more.into_iter().flatten().collect(),
        );
        let request = prepared.map_err(|error| refused(line, error))?.labelled(
            &[&line.name],
            &[],
            self.language(),
        );
        let notation = build(request.notation());
        Ok(self
            .roll_dice(
                Role::Attacker,
                request.label.unwrap_or_default(),
                &notation,
                Purpose::Damage,
            )?
            .total
            .max(0))
    }

    /// The request's label names the roll and what changed it.
    pub fn throw(
        &mut self,
        by: Role,
        request: Request,
        purpose: Purpose,
    ) -> Result<Thrown, AttackError> {
        let (name, label) = (&self.sheet(by).name, request.label.clone().unwrap_or_default());
        let named = Request { label: Some(joined([&**name, &label])), ..request };
        let text =
            if by == Role::Attacker { label } else { named.label.clone().unwrap_or_default() };
        let is_contested = matches!(purpose, Purpose::Attack | Purpose::Defence);
        let thrown = self.arena.thrower.throw(Throw {
            by,
            request: &named,
            kind: purpose.kind(),
            is_contested,
        })?;
        self.attack.log.push(Entry::Roll { text, dice: thrown.words.clone() });
        Ok(thrown)
    }
}

pub fn refused(roll: &SheetRoll, error: RollError) -> AttackError {
    AttackError::Roll(Box::new((roll.clone(), error)))
}

/// A modifier that holds only if something does.
pub fn when(holds: bool, label: Label, amount: i32) -> Option<Modifier> {
    (holds && amount != 0).then(|| Modifier::new(label, Effect::Number(amount)))
}

pub const EARLIER_DEFENCES: Label =
    Label::Words(|language| t!(language, "attack-earlier-defences"));
pub const TARGET_PRONE: Label = Label::TargetIs("prone");
