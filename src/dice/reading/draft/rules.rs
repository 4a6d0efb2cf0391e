//! What rule words do to a roll.

use super::Draft;
use crate::dice::error::{Fault, Problem};
use crate::dice::reading::pieces::{Kind, Piece};
use crate::dice::reading::roll_draft::{Item, Term};
use crate::dice::reading::shapes::Dice;
use crate::dice::reading::vocabulary::{self, Rule, Scale};

impl<'t> Draft<'_, 't> {
    pub(super) fn rule(&mut self, rule: Rule) -> Result<(), Fault> {
        if self.is_mere_word(rule) {
            return self.word(self.typed());
        }
        self.drop_last_words(vocabulary::is_filler);
        if let Some(Item::Words(words)) = self.roll.items.last()
            && words.last().is_some_and(|word| vocabulary::is_negation(word))
        {
            // German drops a die with `ohne den niedrigsten`.
            self.drop_last_words(vocabulary::is_negation);
            return self.without(rule);
        }
        match rule {
            Rule::Refused(problem) => return Err(self.fault(problem)),
            Rule::Sign("<") => {
                let comparison = self.choose(Problem::WhichComparison, ["<=", "<"])?;
                self.roll.items.push(Item::Comparison(comparison));
            }
            Rule::Sign(sign) => self.sign(sign)?,
            Rule::Times => self.sign("x")?,
            Rule::Repeat => {
                let times = self.number().ok_or_else(|| self.fault(Problem::MissingNumber))?;
                self.repeat(times)?;
            }
            Rule::Versus | Rule::Target => self.against(rule)?,
            Rule::Keep | Rule::Drop | Rule::End(_) => self.selection(rule)?,
            Rule::Easing(easing) => self.easing(easing, None)?,
            Rule::Sort => self.roll.is_sorted = true,
            Rule::Explode if matches!(self.ahead(0), None | Some(Kind::Sign(_))) => {
                self.add_modifier("!".into())?;
            }
            Rule::Explode => return Err(self.fault(Problem::RerollInWords)),
            // Where a value is due, `adv` is the d20 itself.
            Rule::Advantage(end) if !self.roll.ends_in_value() && !self.is_before_dice() => {
                if self.first_word.is_some() && !self.roll.has_dice() {
                    self.doubt(Problem::NoDiceInText);
                }
                self.roll.items.push(Item::Dice(d20(2, vec![format!("k{end}1")])));
            }
            Rule::Advantage(_) | Rule::ToHit | Rule::Scale(_) => {
                self.pending.push((rule, self.span.clone()));
            }
        }
        Ok(())
    }

    /// `1d20+5 to hit` and `2d6 high ground` change nothing.
    fn is_mere_word(&self, rule: Rule) -> bool {
        let goes_on = |piece: &Piece| {
            let word = &self.text[piece.span.clone()];
            matches!(piece.kind, Kind::Word)
                && !vocabulary::is_filler(word)
                && vocabulary::number(word).is_none()
        };
        let is_its_tag = |item: &Item| match item {
            Item::Tag(tag) => vocabulary::rule(&tag[1..]).is_some_and(|it| it.0 == rule),
            _ => false,
        };
        match rule {
            Rule::ToHit => self.roll.has_dice(),
            // `harder by far`
            Rule::Easing(_) => {
                self.typed().contains(' ') && !matches!(self.ahead(0), Some(Kind::Number))
            }
            // Dice that are tagged `[crit]` have been doubled already.
            Rule::Scale(Scale::Critical) => self.roll.items.iter().any(is_its_tag),
            Rule::End(_) => {
                vocabulary::is_everyday(self.typed()) && self.rest.first().is_some_and(goes_on)
            }
            _ => false,
        }
    }

    fn is_before_dice(&self) -> bool {
        let next = self.rest.iter().find(|it| !matches!(it.kind, Kind::Word));
        next.is_some_and(|it| matches!(it.kind, Kind::Dice(_)))
    }

    fn without(&mut self, end: Rule) -> Result<(), Fault> {
        let Rule::End(end) = end else { return Err(self.fault(Problem::Unsupported)) };
        if matches!(self.ahead(0), Some(Kind::Number)) {
            return Err(self.fault(Problem::VagueSelection));
        }
        self.add_modifier(format!("d{end}1"))
    }

    fn against(&mut self, rule: Rule) -> Result<(), Fault> {
        let is_named = |kind: &Kind| matches!(kind, Kind::Word | Kind::Rule(Rule::Target));
        let target = self.rest.iter().map(|it| it.kind).find(|kind| !is_named(kind));
        if !matches!(target, Some(Kind::Number | Kind::Dice(_) | Kind::GameDice | Kind::Sign("(")))
        {
            let has_dice = self.roll.has_dice();
            return Err(self.fault(if has_dice {
                Problem::MissingTarget
            } else {
                Problem::NoDiceInText
            }));
        }
        if self.roll.last().is_none() {
            let is_early = self.roll.target.is_none() && rule == Rule::Target;
            let number = self.number().filter(|_| is_early);
            self.roll.target = Some(number.ok_or_else(|| self.fault(Problem::NoDiceInText))?);
            return Ok(());
        }
        if matches!(self.roll.last(), Some(Item::Comparison(_))) {
            return Ok(());
        }
        if self.is_class_of_a_save() && self.choose(Problem::ClassWithoutD20, [true, false])? {
            return self.target_as_words();
        }
        // Percentile games and The Dark Eye roll under, and add nothing to the die.
        let is_german = self.typed().eq_ignore_ascii_case("gegen");
        let rolls_under = |term: &Term| match term.dice.sides() {
            Some(100) => true,
            sides => sides == Some(20) && is_german && term.modifiers.is_empty(),
        };
        let may_be_under = rule == Rule::Versus
            && matches!(self.ahead(0), Some(Kind::Number))
            && !self.roll.has_bonus()
            && self.roll.terms().any(|term| rolls_under(term));
        let comparison = match may_be_under {
            true => self.choose(Problem::WhichComparison, ["<=", ">="])?,
            false => ">=",
        };
        self.push(Item::Comparison(comparison))
    }

    /// The `dc 15` of `8d6 dc 15` is most likely what the victims roll against.
    fn is_class_of_a_save(&mut self) -> bool {
        let has_plain_dice = self.roll.terms().next().is_some();
        vocabulary::is_class(self.typed())
            && matches!(self.ahead(0), Some(Kind::Number))
            && has_plain_dice
            && self.roll.terms().all(|term| term.dice.sides().is_some_and(|it| it < 20))
    }

    fn target_as_words(&mut self) -> Result<(), Fault> {
        let start = self.span.start;
        self.advance();
        self.word(&self.text[start..self.span.end])
    }

    pub(super) fn apply_pending(&mut self) -> Result<(), Fault> {
        let mut pending = std::mem::take(&mut self.pending);
        // The d20 of `+5 to hit` must be there before advantage can double it.
        pending.sort_by_key(|(rule, _)| *rule != Rule::ToHit);
        pending.dedup_by_key(|(rule, _)| *rule);
        for (rule, span) in pending {
            self.span = span;
            let (problem, applied) = match rule {
                Rule::Advantage(end) => {
                    (Problem::AdvantageWithoutD20, self.roll.give_advantage(end))
                }
                Rule::Scale(scale) => {
                    let problem = match scale {
                        Scale::Critical => Problem::CriticalInWords,
                        Scale::Half | Scale::Double => Problem::ScaleInWords,
                    };
                    let likeliest = scale == Scale::Critical;
                    let doubles_dice = self.choose(problem, [likeliest, !likeliest])?;
                    (problem, self.roll.scale(scale, doubles_dice))
                }
                _ => (Problem::BonusAlone, self.add_d20()),
            };
            applied.ok_or_else(|| self.fault(problem))?;
        }
        Ok(())
    }

    fn add_d20(&mut self) -> Option<()> {
        self.doubt(Problem::BonusAlone);
        self.adds_to_words = false;
        let first = self.roll.items.iter().position(|it| !matches!(it, Item::Words(_)))?;
        let is_signed = matches!(self.roll.items[first], Item::Sign("+" | "-"));
        is_signed.then(|| self.roll.items.insert(first, Item::Dice(d20(1, Vec::new()))))
    }
}

fn d20(count: u32, modifiers: Vec<String>) -> Term<'static> {
    Term { dice: Dice { count: "", letter: "d", sides: "20" }, count, modifiers, is_staged: false }
}
