//! Dice, numbers and signs, and what may be missing between them.

use super::Draft;
use crate::dice::error::{Fault, Problem};
use crate::dice::reading::pieces::Kind;
use crate::dice::reading::roll_draft::{Item, Term};
use crate::dice::reading::shapes::Dice;
use crate::dice::reading::vocabulary::{self, Rule};

/// A larger number after an `x` is a factor, as in `2d6 x 100`.
const MAX_LIKELY_REPEATS: u32 = 20;

/// In words.
const LONGEST_TAG: usize = 2;

impl<'t> Draft<'_, 't> {
    pub(super) fn dice(&mut self, dice: Dice<'t>, is_glued: bool) -> Result<(), Fault> {
        if self.counts_in_brackets(is_glued) {
            let mut typed = self.typed().to_owned();
            while self
                .rest
                .first()
                .is_some_and(|it| it.is_glued && matches!(it.kind, Kind::Modifier(_)))
            {
                self.advance();
                typed += self.typed();
            }
            return self.push(Item::OtherDice(typed));
        }
        if self.roll.ends_in_value() {
            let may_drop = dice.count.is_empty()
                && dice.letter == "d"
                && matches!(self.roll.items.last(), Some(Item::Dice(it)) if dice.sides() < Some(it.count));
            let sign = match may_drop {
                // Nobody adds a one-sided die.
                true if dice.sides == "1" => "d",
                true => self.choose(Problem::MissingOperator, ["+", "d"])?,
                false => self.sign_before_dice()?,
            };
            if sign == "d" {
                return self.add_modifier(format!("dl{}", dice.sides));
            }
            self.sign(sign)?;
        }
        let term = Term { dice, count: dice.count(), modifiers: Vec::new(), is_staged: false };
        self.push(Item::Dice(term))
    }

    pub(super) fn game_dice(&mut self, is_glued: bool) -> Result<(), Fault> {
        // `5b3s` is one pool of another game, and not two of ours.
        if is_glued && matches!(self.roll.items.last(), Some(Item::OtherDice(_))) {
            return Err(self.fault(Problem::Unsupported));
        }
        if self.roll.ends_in_value() && !self.counts_in_brackets(is_glued) {
            let sign = self.sign_before_dice()?;
            self.sign(sign)?;
        }
        self.push(Item::OtherDice(self.typed().to_ascii_lowercase()))
    }

    pub(super) fn dark_eye(&mut self, edition: Option<&str>, numbers: &str) -> Result<(), Fault> {
        if self.roll.ends_in_value() {
            return Err(self.fault(Problem::DarkEyeNotAlone));
        }
        let edition = match edition {
            Some(edition) => edition,
            None => self.choose(Problem::WhichEdition, ["dsa4", "dsa5"])?,
        };
        self.adds_to_words = false;
        self.push(Item::OtherDice(format!("{edition} {numbers}")))
    }

    fn counts_in_brackets(&self, is_glued: bool) -> bool {
        let is_counted = self.typed().starts_with(|it: char| it.is_ascii_digit());
        is_glued && !is_counted && matches!(self.roll.items.last(), Some(Item::Sign(")")))
    }

    fn sign_before_dice(&mut self) -> Result<&'static str, Fault> {
        if matches!(self.roll.items.last(), Some(Item::Words(it)) if it.iter().any(|it| vocabulary::is_alternative(it)))
        {
            return Err(self.fault(Problem::ChoiceOfRolls));
        }
        self.drop_last_words(vocabulary::is_conjunction);
        // A sentence that mentions dice is a label, as in `1d20 I rolled a d20`.
        if matches!(self.roll.items.last(), Some(Item::Words(it)) if it.len() > LONGEST_TAG) {
            return Err(self.fault(Problem::NumberAmongWords));
        }
        // An attack and its damage are more likely two rolls than one.
        let is_attack = self.roll.terms().any(|term| term.dice.sides() == Some(20));
        let signs: &[_] = match (self.roll.depth(), self.roll.is_check()) {
            (1.., _) => &["+"],
            (_, true) => &[";"],
            _ if is_attack && self.roll.has_bonus() => &[";", "+"],
            _ => &["+", ";"],
        };
        self.choose(Problem::MissingOperator, signs.iter().copied())
    }

    pub(super) fn bare_number(&mut self) -> Result<(), Fault> {
        let (number, is_first) = (self.typed(), self.roll.last().is_none());
        let is_after_words = matches!(self.roll.items.last(), Some(Item::Words(_)));
        match self.ahead(0) {
            Some(Kind::Rule(Rule::Times)) if !matches!(self.roll.last(), Some(Item::Sign(_))) => {
                self.advance();
                return self.repeat(number);
            }
            Some(Kind::Rule(Rule::Easing(easing))) if is_after_words => {
                self.advance();
                return self.easing(easing, Some(number));
            }
            Some(Kind::Sign("x"))
                if is_first || (self.rest.len() == 1 && self.roll.ends_in_value()) =>
            {
                self.advance();
                return self.repeat(number);
            }
            Some(Kind::Sign("(")) if is_first && !is_after_words => {
                return self.before_bracket(number);
            }
            Some(Kind::Dice(_) | Kind::GameDice | Kind::DarkEye { .. })
                if is_first && !is_after_words =>
            {
                self.doubt(Problem::RepeatWithoutSign);
                return self.repeat(number);
            }
            _ => {}
        }
        let is_target = matches!(self.roll.last(), Some(Item::Comparison(_)));
        if is_after_words && !is_target && (self.roll.has_dice() || self.has_dice_ahead()) {
            return Err(self.fault(Problem::NumberAmongWords));
        }
        if self.roll.ends_in_value() {
            let (has_dice, is_open) = (self.roll.has_dice(), !self.roll.is_check());
            let may_add = is_open && has_dice && !self.roll.has_bonus();
            let may_compare =
                is_open && has_dice && self.roll.depth() == 0 && self.is_at_last_value();
            let items = [(may_add, Item::Sign("+")), (may_compare, Item::Comparison(">="))];
            let items =
                items.into_iter().filter_map(|(is_possible, item)| is_possible.then_some(item));
            let item = self.choose(Problem::MissingOperator, items)?;
            self.roll.items.push(item);
        }
        self.push(Item::Number(number))
    }

    fn is_at_last_value(&self) -> bool {
        self.rest.iter().all(|it| matches!(it.kind, Kind::Word | Kind::Rule(_) | Kind::Comment))
    }

    fn has_dice_ahead(&self) -> bool {
        self.rest.iter().any(|it| matches!(it.kind, Kind::Dice(_) | Kind::GameDice))
    }

    pub(super) fn repeat(&mut self, times: &'t str) -> Result<(), Fault> {
        self.roll.repeat.replace(times).map_or(Ok(()), |_| Err(self.fault(Problem::Unsupported)))
    }

    /// `3(d20)` repeats, and `3(d6) + 1` can only multiply.
    fn before_bracket(&mut self, number: &'t str) -> Result<(), Fault> {
        let mut depth = 0;
        let closing = self.rest.iter().position(|piece| {
            if let Kind::Sign(sign) = piece.kind {
                depth += i32::from(sign.ends_with('(')) - i32::from(sign == ")");
            }
            depth == 0
        });
        let repeats = match closing.and_then(|closing| self.ahead(closing + 1)) {
            Some(Kind::Comparison(_)) => self.choose(Problem::RepeatOrProduct, [true, false])?,
            Some(Kind::Sign("+" | "-" | "*" | "/")) => {
                self.choose(Problem::RepeatOrProduct, [false])?
            }
            _ if !self.has_dice_ahead() => self.choose(Problem::RepeatOrProduct, [false])?,
            _ => true,
        };
        if repeats {
            return self.repeat(number);
        }
        self.roll.items.push(Item::Number(number));
        self.push(Item::Sign("*"))
    }

    pub(super) fn sign(&mut self, sign: &'t str) -> Result<(), Fault> {
        let is_first = self.roll.last().is_none();
        match (sign, self.ahead(0)) {
            (";", _) => return self.end_roll(),
            (",", Some(Kind::Number)) if self.roll.depth() == 0 && self.rest[0].is_glued => {
                return Err(self.fault(Problem::Fraction));
            }
            (",", _) if self.roll.depth() == 0 => {
                if !self.has_dice_ahead() {
                    return Err(self.fault(Problem::Unreadable));
                }
                self.doubt(Problem::CommaBetweenRolls);
                return self.end_roll();
            }
            // Avrae's sets: `(1d6, 1d8)kh1`.
            (",", _) if !self.roll.has_function() => return Err(self.fault(Problem::Unsupported)),
            ("x", _) if self.roll.ends_in_value() => {
                let factor = self.number();
                return self.letter_x(factor, None);
            }
            ("x", _) => return Err(self.fault(Problem::MissingValue)),
            // Dice Maiden reads `+d20` as advantage.
            ("+", Some(Kind::Dice(dice)))
                if self.roll.items.is_empty() && dice.count.is_empty() =>
            {
                let has_advantage = self.choose(Problem::PlusAsAdvantage, [true, false])?;
                self.advance();
                self.dice(dice, false)?;
                if has_advantage {
                    self.roll.terms().for_each(|term| term.count = 2);
                    // With percentile dice its advantage is the lower roll.
                    self.add_modifier(if dice.sides == "%" { "kl1" } else { "kh1" }.into())?;
                }
                return Ok(());
            }
            _ if sign.ends_with('(') && self.roll.ends_in_value() => {
                // Roll20 computes the sides of `1d(2+4)`.
                let is_sides =
                    matches!(self.roll.last(), Some(Item::Dice(it)) if it.dice.sides.is_empty());
                return Err(self.fault(if is_sides {
                    Problem::Unsupported
                } else {
                    Problem::MissingOperator
                }));
            }
            ("+" | "-" | "*" | "/", _) if is_first => {
                let words = self.roll.items.last();
                self.adds_to_words = matches!(words, Some(Item::Words(it)) if !it.iter().any(|it| it.ends_with(':')));
            }
            _ => {}
        }
        self.push(Item::Sign(sign))
    }

    /// An `x` after a value multiplies, repeats, or in Foundry is this explosion.
    pub(super) fn letter_x(
        &mut self,
        number: Option<&'t str>,
        explosion: Option<String>,
    ) -> Result<(), Fault> {
        enum Meaning<'t> {
            Explosion(String),
            Product,
            Repeat(&'t str),
        }
        if self.roll.is_check() && number.is_none() {
            return Err(self.fault(Problem::LetterXAsTimes));
        }
        let is_last = self.is_at_last_value();
        let is_few =
            |times: &&str| times.parse().is_ok_and(|it| (2..=MAX_LIKELY_REPEATS).contains(&it));
        let repeat = number.filter(is_few).filter(|_| is_last && self.roll.is_worth_repeating());
        let product = (!self.roll.is_check()).then_some(Meaning::Product);
        let meanings = [explosion.map(Meaning::Explosion), product, repeat.map(Meaning::Repeat)];
        match self.choose(Problem::LetterXAsTimes, meanings.into_iter().flatten())? {
            Meaning::Explosion(explosion) => self.add_modifier(explosion),
            Meaning::Repeat(times) => self.repeat(times),
            Meaning::Product => {
                if is_last && self.roll.depth() == 0 {
                    self.roll.enclose();
                }
                self.roll.items.push(Item::Sign("*"));
                self.roll.items.extend(number.map(Item::Number));
                Ok(())
            }
        }
    }

    pub(super) fn comparison(&mut self, typed: &'t str, is_glued: bool) -> Result<(), Fault> {
        let comparison = match typed {
            "=>" => self.choose(Problem::ReversedComparison, [">="])?,
            "=<" => self.choose(Problem::ReversedComparison, ["<="])?,
            "!=" => {
                let is_on_dice = is_glued && matches!(self.roll.items.last(), Some(Item::Dice(_)));
                self.choose(Problem::NotEqual, is_on_dice.then_some(()))?;
                let face = self.number().ok_or_else(|| self.fault(Problem::MissingNumber))?;
                return self.add_modifier(format!("!{face}"));
            }
            // `d6!>= 4` is halfway between a condition and a check.
            _ if is_glued && self.roll.awaits_condition() => {
                return Err(self.fault(Problem::MissingNumber));
            }
            _ => typed,
        };
        self.push(Item::Comparison(comparison))
    }
}
