//! `um 2 erschwert` and `harder by 2`, which are a plus in one edition of The Dark Eye and a minus
//! in the other.

use super::Draft;
use crate::dice::error::{Fault, Problem};
use crate::dice::notation::parser;
use crate::dice::reading::pieces::Kind;
use crate::dice::reading::roll_draft::Item;
use crate::dice::reading::vocabulary::{self, Easing};
use crate::dice::roll::check::Check;

impl<'t> Draft<'_, 't> {
    /// The rule word has been taken. `before` is the number that led up to it.
    pub(super) fn easing(&mut self, easing: Easing, before: Option<&'t str>) -> Result<(), Fault> {
        let fault = self.fault(Problem::EasingInWords);
        self.drop_last_words(|word| vocabulary::is_by(word) || vocabulary::is_filler(word));
        if self.rest.first().is_some_and(|it| vocabulary::is_by(&self.text[it.span.clone()])) {
            self.advance();
        }
        let number = before.or_else(|| self.number());
        let is_negated = matches!(self.roll.items.last(), Some(Item::Words(words)) if words.iter().any(|it| vocabulary::is_negation(it)));
        let goes_on = matches!(self.ahead(0), Some(Kind::Sign(sign)) if sign != ";" && sign != ")");
        let last = self.roll.items.iter_mut().rfind(|item| !matches!(item, Item::Words(_)));
        let (Some(Item::OtherDice(check)), Some(number), false) =
            (last, number, is_negated || goes_on)
        else {
            return Err(fault);
        };
        // The check must be whole, or the number would pass for its skill.
        let whole = parser::request(check).ok().and_then(|request| request.check);
        let is_plus_harder = matches!(whole.ok_or(fault)?, Check::Dsa4 { .. });
        let sign = if is_plus_harder == (easing == Easing::Harder) { '+' } else { '-' };
        check.push_str(&format!(" {sign}{number}"));
        Ok(())
    }
}
