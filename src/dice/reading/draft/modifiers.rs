//! Modifiers that stand apart from their dice, are another bot's, or are spelled out in words.

use super::Draft;
use crate::dice::error::{Fault, Problem};
use crate::dice::notation::syntax::End;
use crate::dice::reading::dialects::{self, Spellings};
use crate::dice::reading::pieces::Kind;
use crate::dice::reading::roll_draft::Item;
use crate::dice::reading::shapes::Modifier;
use crate::dice::reading::vocabulary::{self, Meaning, Rule};

impl<'t> Draft<'_, 't> {
    pub(super) fn modifier(&mut self, modifier: Modifier<'t>, is_glued: bool) -> Result<(), Fault> {
        let is_after_dice = matches!(self.roll.last(), Some(Item::Dice(_)));
        if let Some(Item::OtherDice(dice)) = self.roll.items.last_mut()
            && dice.contains('s')
            && matches!(modifier.name, "!" | "@")
        {
            dice.push_str(&self.text[self.span.clone()]);
            return Ok(());
        }
        let next = self.rest.first().filter(|it| it.is_glued).map(|it| it.kind);
        let is_sole_die = self.roll.terms().map(|it| u64::from(it.count)).sum::<u64>() == 1;
        let Some(term) = self.roll.terms().next_back() else {
            let is_x = modifier.meaning == Meaning::LetterX && !modifier.number.is_empty();
            return match is_x {
                true => self.letter_x(Some(modifier.number), None),
                false => Err(self.fault(Problem::ModifierNotAllowed)),
            };
        };
        let (dice, is_spaced) = (term.dice, !is_glued || term.is_staged);
        let is_inclusive =
            modifier.name.is_empty() || (self.doubt.is_some() && modifier.name == "f" && is_glued);
        if modifier.meaning == Meaning::LetterX && !modifier.number.is_empty() {
            match (modifier.comparison, next) {
                // Foundry's cap on explosions: `x2>=9`.
                ("", Some(Kind::Comparison(_))) => return Err(self.fault(Problem::Unsupported)),
                ("", Some(Kind::Modifier(_))) => {}
                ("", _) => {
                    let explosion = dialects::explodes(modifier, dice).then(|| "!".to_owned());
                    return self.letter_x(Some(modifier.number), explosion);
                }
                _ => {}
            }
        }
        // Nobody counts the hits of one die after adding to it: `1d20+5 t15` names a target.
        if !is_after_dice && is_sole_die && modifier.name.eq_ignore_ascii_case("t") {
            self.doubt(Problem::ModifierAfterBonus);
            let comparison =
                if modifier.comparison.is_empty() { ">=" } else { modifier.comparison };
            self.roll.items.push(Item::Comparison(comparison));
            return self.push(Item::Number(modifier.number));
        }
        if !is_after_dice && modifier.name.starts_with(['m', 'M']) {
            return Err(self.fault(Problem::BoundInWords));
        }
        let spellings = dialects::spell(modifier, dice, is_spaced, is_inclusive);
        let spelling = match spellings.map_err(|problem| self.fault(problem))? {
            Spellings::One(spelling) => spelling,
            Spellings::Doubtful(problem, spellings) => self.choose(problem, spellings)?,
        };
        self.add_modifier(spelling)?;
        self.roll.terms().next_back().into_iter().for_each(|term| term.is_staged |= is_spaced);
        Ok(())
    }

    /// Adds a modifier to the last dice. After a bonus, it is only offered for the only dice.
    pub(super) fn add_modifier(&mut self, modifier: String) -> Result<(), Fault> {
        if !matches!(self.roll.last(), Some(Item::Dice(_))) {
            let is_plain = self.roll.terms().count() == 1;
            self.choose(Problem::ModifierAfterBonus, is_plain.then_some(()))?;
        }
        self.roll
            .terms()
            .next_back()
            .into_iter()
            .for_each(|it| it.modifiers.push(modifier.clone()));
        Ok(())
    }

    /// `drop lowest`, `keep the highest 3`, `die besten drei behalten`. `first` has been taken.
    pub(super) fn selection(&mut self, first: Rule) -> Result<(), Fault> {
        let (start, mut rule) = (self.span.start, Some(first));
        let (mut verb, mut end, mut count) = (None, None, None);
        if let Some(Item::Words(words)) = self.roll.items.last() {
            count = words.last().and_then(|it| vocabulary::number(it)).map(|it| it.to_string());
            self.drop_last_words(|word| {
                vocabulary::number(word).is_some() || vocabulary::is_filler(word)
            });
        }
        loop {
            match rule.take() {
                Some(Rule::End(which)) => end = Some(which),
                Some(which) => verb = Some(which),
                None => {}
            }
            let word = self.rest.first().map_or("", |piece| &self.text[piece.span.clone()]);
            match self.ahead(0) {
                Some(Kind::Rule(next @ Rule::End(_))) if end.is_none() => rule = Some(next),
                Some(Kind::Rule(next @ (Rule::Keep | Rule::Drop))) if verb.is_none() => {
                    rule = Some(next)
                }
                Some(Kind::Number) if count.is_none() => count = Some(word.to_owned()),
                Some(Kind::Word) if vocabulary::is_filler(word) => {}
                Some(Kind::Word) if count.is_none() && vocabulary::number(word).is_some() => {
                    count = vocabulary::number(word).map(|it| it.to_string());
                }
                _ => break,
            }
            self.advance();
        }
        self.span.start = start;
        let has_several = self.roll.terms().next_back().is_some_and(|term| term.count > 1);
        if !has_several || (end.is_none() && count.is_none()) {
            return Err(self.fault(Problem::VagueSelection));
        }
        if verb.is_none() {
            self.doubt(Problem::VagueSelection);
        }
        let (letter, usual) = match verb {
            Some(Rule::Drop) => ('d', End::Lowest),
            _ => ('k', End::Highest),
        };
        let (end, count) = (end.unwrap_or(usual), count.as_deref().unwrap_or("1"));
        self.add_modifier(format!("{letter}{end}{count}"))
    }
}
