//! Turns pieces into notation. Where one has several meanings, a draft takes the meaning whose
//! number it was given, and records the doubt.

mod easing;
mod modifiers;
mod rules;
mod values;

use std::ops::Range;

use super::pieces::{Kind, Piece};
use super::roll_draft::{Item, RollDraft};
use super::vocabulary::Rule;
use crate::dice::error::{Fault, Problem};

pub struct Drafted {
    pub notation: String,
    pub label: Option<String>,
    /// The first place at which a meaning had to be chosen.
    pub doubt: Option<Fault>,
}

/// `marked` is the label that followed a `#`.
pub fn of(
    text: &str,
    pieces: &[Piece],
    marked: Option<&str>,
    choice: usize,
) -> Result<Drafted, Fault> {
    let mut draft = Draft { text, rest: pieces, choice, ..Draft::default() };
    while let Some(piece) = draft.advance() {
        draft.take(piece)?;
    }
    draft.end_roll()?;
    let Draft { rolls, doubt, comment, .. } = draft;
    let prefers_tags = rolls.len() > 1 || rolls.iter().any(RollDraft::has_inner_words);
    let mut label = Vec::new();
    let rolls = Vec::from_iter(rolls.into_iter().map(|it| it.write(prefers_tags, &mut label)));
    label.extend(comment.into_iter().chain(marked).map(str::to_owned));
    let label = (!label.is_empty()).then(|| label.join(" · "));
    Ok(Drafted { notation: rolls.join("; "), label, doubt })
}

#[derive(Default)]
struct Draft<'p, 't> {
    text: &'t str,
    rest: &'p [Piece<'t>],
    /// Where the piece is that is being taken.
    span: Range<usize>,
    choice: usize,
    doubt: Option<Fault>,
    rolls: Vec<RollDraft<'t>>,
    roll: RollDraft<'t>,
    /// Rule words about the whole of this roll, which act when it ends.
    pending: Vec<(Rule, Range<usize>)>,
    /// Where the first word of this roll is.
    first_word: Option<Range<usize>>,
    /// A sign follows the words that it starts with, as in `strength + 1d6`.
    adds_to_words: bool,
    comment: Option<&'t str>,
}

impl<'p, 't> Draft<'p, 't> {
    fn advance(&mut self) -> Option<&'p Piece<'t>> {
        self.rest.split_off_first().inspect(|piece| self.span = piece.span.clone())
    }

    fn ahead(&self, distance: usize) -> Option<Kind<'t>> {
        self.rest.get(distance).map(|piece| piece.kind)
    }

    fn typed(&self) -> &'t str {
        &self.text[self.span.clone()]
    }

    /// Takes the next piece if it is a number.
    fn number(&mut self) -> Option<&'t str> {
        matches!(self.ahead(0)?, Kind::Number).then(|| self.advance()).map(|_| self.typed())
    }

    fn fault(&self, problem: Problem) -> Fault {
        problem.at(self.span.clone())
    }

    fn doubt(&mut self, problem: Problem) {
        self.doubt.get_or_insert(problem.at(self.span.clone()));
    }

    /// One of the meanings, which come with the likeliest first.
    fn choose<T>(
        &mut self,
        problem: Problem,
        meanings: impl IntoIterator<Item = T>,
    ) -> Result<T, Fault> {
        self.doubt(problem);
        meanings.into_iter().take(self.choice + 1).last().ok_or_else(|| self.fault(problem))
    }

    fn take(&mut self, piece: &Piece<'t>) -> Result<(), Fault> {
        match piece.kind {
            Kind::Dice(dice) => self.dice(dice, piece.is_glued),
            Kind::GameDice => self.game_dice(piece.is_glued),
            Kind::DarkEye { edition, numbers } => self.dark_eye(edition, numbers),
            Kind::Number => self.bare_number(),
            Kind::Modifier(modifier) => self.modifier(modifier, piece.is_glued),
            Kind::Sign(sign) => self.sign(sign),
            Kind::Comparison(comparison) => self.comparison(comparison, piece.is_glued),
            Kind::Rule(rule) => self.rule(rule),
            Kind::Word => self.word(self.typed()),
            Kind::Tag if self.roll.ends_in_value() => self.push(Item::Tag(self.typed())),
            Kind::Tag if self.typed().contains(|it: char| it.is_ascii_digit()) => {
                Err(self.fault(Problem::MissingValue))
            }
            Kind::Tag => self.word(self.typed().trim_matches(['[', ']', ' '])),
            Kind::Comment => {
                self.comment = Some(self.typed()[1..].trim());
                Ok(())
            }
        }
    }

    fn push(&mut self, item: Item<'t>) -> Result<(), Fault> {
        self.roll.items.push(item);
        Ok(())
    }

    fn word(&mut self, word: &'t str) -> Result<(), Fault> {
        self.first_word.get_or_insert(self.span.clone());
        let is_value = matches!(self.ahead(0), Some(Kind::Dice(_) | Kind::GameDice));
        let is_in_sum = matches!(self.roll.last(), Some(Item::Sign(sign)) if *sign != ")");
        match self.roll.items.last_mut() {
            _ if is_in_sum => return Err(self.fault(Problem::WordAsValue)),
            // Dice Maiden's flags, of which `p` makes a roll private.
            None if word == "p" && is_value => return Err(self.fault(Problem::VisibilityInText)),
            None if word == "s" && is_value => return Err(self.fault(Problem::Unsupported)),
            Some(Item::Words(words)) => words.push(word),
            _ => self.roll.items.push(Item::Words(vec![word])),
        }
        Ok(())
    }

    /// Takes back the last words for as long as they pass the test.
    fn drop_last_words(&mut self, test: fn(&str) -> bool) {
        if let Some(Item::Words(words)) = self.roll.items.last_mut() {
            while words.pop_if(|word| test(word)).is_some() {}
            if words.is_empty() {
                self.roll.items.pop();
            }
        }
    }

    fn end_roll(&mut self) -> Result<(), Fault> {
        self.apply_pending()?;
        let adds_to_words = std::mem::take(&mut self.adds_to_words);
        match self.first_word.take() {
            Some(word) if !self.roll.has_dice() && self.rolls.is_empty() => {
                return Err(Problem::NoDiceInText.at(word));
            }
            Some(word) if adds_to_words => return Err(Problem::WordAsValue.at(word)),
            _ => {}
        }
        // The last roll may end in a semicolon.
        if !(self.roll.items.is_empty() && self.rest.is_empty() && self.roll.repeat.is_none()) {
            self.rolls.push(std::mem::take(&mut self.roll));
        }
        Ok(())
    }
}
