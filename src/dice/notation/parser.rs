//! From tokens to a [`Request`], by recursive descent. Dice terms are in `term_parser`.
//!
//! ```text
//! request = part { ";" part } [ " #" label ]
//! part    = ( N "(" roll ")" | N ( "x" | "#" ) roll ) [ "sort" ] | roll
//! roll    = "(" roll ")" | zones | dark-eye-check | custom-dice | sum [ comparison sum ]
//! sum     = product { ( "+" | "-" ) product }
//! product = signed { ( "*" | "/" ) signed }
//! signed  = [ "+" | "-" ] value [ tag ]
//! value   = N | term | "(" sum ")" [ term ] | ( "ceil" | "floor" ) "(" sum ")"
//!         | ( "max" | "min" ) "(" sum "," sum { "," sum } ")"
//! ```

use super::cursor::Cursor;
use super::dark_eye_parser;
use super::lexer::Token;
use super::normalize::split_label;
use super::syntax::{End, Expr, Operator, Part, Request, Roll, Term};
use super::term_parser;
use super::typed::Typed;
use crate::dice::custom::{CustomRoll, Notation};
use crate::dice::error::{Error, Fault, Problem};
use crate::dice::limits;
use crate::dice::roll::check::Check;
use crate::dice::roll::outcome::Side;

/// Reads a request as it prints, label included, and guesses at nothing.
pub fn parse_strictly(text: &str) -> Result<Request, Error> {
    parse_strictly_among(text, &[])
}

pub fn parse_strictly_among(text: &str, notations: &[&'static Notation]) -> Result<Request, Error> {
    let (notation, label) = split_label(text);
    if notation.trim().is_empty() {
        return Err(Problem::Empty.into());
    } else if notation.chars().nth(limits::CHARACTERS).is_some() {
        return Err(Problem::TooLong.into());
    }
    let request = request_among(notation, notations).map_err(|fault| fault.within(notation))?;
    Ok(Request { label: label.map(|it| it.trim().to_owned()), ..request })
}

/// Reads notation that is already normalized and has no label.
pub fn request(notation: &str) -> Result<Request, Fault> {
    request_among(notation, &[])
}

pub fn request_among(notation: &str, notations: &[&'static Notation]) -> Result<Request, Fault> {
    let mut parser = Parser {
        notations,
        cursor: Cursor::new(notation),
        depth: 0,
        check: None,
        has_plain_dice: false,
    };
    let parts = parser.parts()?;
    if parser.check.is_some() && parts.len() > 1 {
        return Err(Problem::DarkEyeNotAlone.at(0..notation.len()));
    }
    let has_custom_dice = parts.iter().any(|it| matches!(it.roll, Roll::Custom(..)));
    let typed =
        Typed { says_w: parser.cursor.has(Token::W) && !has_custom_dice, notes: Vec::new() };
    Ok(Request { check: parser.check, typed, ..Request::of(parts) })
}

/// The notation with a 6 after each `W` that has no sides, if it has such a one.
pub fn with_six_sided_w(notation: &str) -> Option<String> {
    let (mut cursor, mut meant, mut copied) = (Cursor::new(notation), String::new(), 0);
    while cursor.peek() != Token::End {
        if cursor.peek() == Token::W && !is_sides(cursor.ahead(1)) {
            meant += &notation[copied..cursor.span().end];
            meant.push('6');
            copied = cursor.span().end;
        }
        cursor.advance();
    }
    (copied > 0).then(|| meant + &notation[copied..])
}

struct Parser<'t> {
    cursor: Cursor<'t>,
    notations: &'t [&'static Notation],
    depth: usize,
    check: Option<Check>,
    /// Whether this side of the roll has had `d` dice.
    has_plain_dice: bool,
}

impl Parser<'_> {
    fn parts(&mut self) -> Result<Vec<Part>, Fault> {
        let mut parts = Vec::with_capacity(1);
        let (mut rolls, mut dice) = (0, 0);
        loop {
            let start = self.cursor.span().start;
            let part = self.part()?;
            rolls += part.times;
            dice += u64::from(part.times) * u64::from(part.roll.dice());
            if rolls > limits::REPEATS {
                return Err(Problem::TooManyRepeats.at(self.cursor.since(start)));
            }
            if dice > u64::from(limits::DICE_PER_REQUEST) {
                return Err(Problem::TooManyDice.at(self.cursor.since(start)));
            }
            parts.push(part);
            let separated = self.cursor.eat(Token::Semicolon);
            match self.cursor.peek() {
                Token::End => return Ok(parts),
                _ if separated => {}
                _ => return Err(self.unexpected()),
            }
        }
    }

    fn part(&mut self) -> Result<Part, Fault> {
        let sign = self.cursor.ahead(1);
        // Dice Maiden reads `+d20` as advantage.
        if (self.cursor.peek(), sign) == (Token::Plus, Token::D) {
            return Err(Problem::PlusAsAdvantage.at(self.cursor.span()));
        }
        if self.cursor.peek() != Token::Number || !matches!(sign, Token::Open | Token::Repeat) {
            return Ok(Part::once(self.roll()?));
        }
        let count = self.cursor.span();
        let times = self.cursor.number_up_to(limits::REPEATS, Problem::TooManyRepeats)?;
        let times = times.filter(|times| *times > 0).ok_or(Problem::NoRepeats.at(count))?;
        let sign = self.cursor.span();
        let (roll, if_no_repeat) = if self.cursor.eat(Token::Open) {
            let roll = self.roll()?;
            self.close(sign.start)?;
            if !ends_roll(self.cursor.peek()) {
                return Err(Problem::RepeatOrProduct.at(sign));
            }
            (roll, Problem::RepeatOrProduct)
        } else {
            self.cursor.advance();
            (self.roll()?, Problem::LetterXAsTimes)
        };
        // Nobody wants a list of one constant: `2x3` and `2(3 + 4)` were meant as products.
        if roll.dice() == 0 {
            return Err(if_no_repeat.at(sign));
        }
        let is_sorted = !matches!(roll, Roll::Zones(..)) && self.cursor.eat(Token::Sort);
        Ok(Part { times, roll, is_sorted: is_sorted && times > 1 })
    }

    fn roll(&mut self) -> Result<Roll, Fault> {
        if self.cursor.after_bracket().is_some_and(ends_roll) {
            return self.bracketed(Self::roll);
        }
        let start = self.cursor.span().start;
        if let Some(roll) = self.custom()? {
            return Ok(roll.into());
        }
        if let Some(check) = dark_eye_parser::check(&mut self.cursor)? {
            self.check = Some(check);
            return Ok(check.roll());
        }
        if let Some((count, die)) = term_parser::zones(&mut self.cursor)? {
            return match self.cursor.peek() {
                next if ends_roll(next) => Ok(Roll::Zones(count, die)),
                _ => Err(Problem::ZonesNotAlone.at(self.cursor.since(start))),
            };
        }
        self.has_plain_dice = false;
        let left = self.sum()?;
        let Token::Compare(comparison) = self.cursor.peek() else {
            return Ok(Roll::Sum(unbracketed(left)));
        };
        self.cursor.advance();
        self.has_plain_dice = false;
        Ok(Roll::Check(left, comparison, self.sum()?))
    }

    fn custom(&mut self) -> Result<Option<CustomRoll>, Fault> {
        let (start, rest) = (self.cursor.span().start, self.cursor.rest());
        let found = self.notations.iter().find_map(|&game| Some((game, game.starting(rest)?)));
        let Some((game, (length, roll))) = found else { return Ok(None) };
        while self.cursor.span().start < start + length {
            self.cursor.advance();
        }
        roll.map(Some).ok_or(Problem::OutOfRange(game).at(start..start + length))
    }

    fn sum(&mut self) -> Result<Expr, Fault> {
        let mut sum = self.product()?;
        loop {
            let operator = match self.cursor.peek() {
                Token::Plus => Operator::Add,
                Token::Minus => Operator::Subtract,
                _ => return Ok(sum),
            };
            self.cursor.advance();
            sum = Expr::binary(sum, operator, self.product()?);
        }
    }

    fn product(&mut self) -> Result<Expr, Fault> {
        let mut product = self.signed()?;
        loop {
            let operator = match self.cursor.peek() {
                Token::Times => Operator::Multiply,
                Token::Divide => Operator::DivideDown,
                _ => return Ok(product),
            };
            let start = self.cursor.span().start;
            self.cursor.advance();
            let operand = self.signed()?;
            if operator == Operator::DivideDown && operand == Expr::Number(0) {
                return Err(Problem::DivisionByZero.at(self.cursor.since(start)));
            }
            product = Expr::binary(product, operator, operand);
        }
    }

    fn signed(&mut self) -> Result<Expr, Fault> {
        let negated = !self.cursor.eat(Token::Plus) && self.cursor.eat(Token::Minus);
        let mut value = self.value()?;
        if self.cursor.peek() == Token::Tag {
            let tag = self.cursor.advance().trim_matches(['[', ']']).trim();
            value = Expr::Tagged(Box::new(value), tag.to_owned());
        }
        Ok(if negated { Expr::Negated(Box::new(value)) } else { value })
    }

    fn value(&mut self) -> Result<Expr, Fault> {
        let start = self.cursor.span().start;
        if self.has_plain_dice && self.is_at_damage_type() {
            return Err(self.unexpected());
        }
        if let Some(term) = term_parser::term(&mut self.cursor, None)? {
            self.has_plain_dice |= matches!(term, Term::Plain(_));
            return Ok(Expr::Dice(term));
        }
        if term_parser::zones(&mut self.cursor)?.is_some() {
            return Err(Problem::ZonesNotAlone.at(self.cursor.since(start)));
        }
        if let Some(number) = self.cursor.number()? {
            return Ok(Expr::Number(number));
        }
        match self.cursor.peek() {
            Token::Open => self.brackets_or_count(),
            Token::Ceil | Token::Floor => self.rounded(),
            Token::Max if self.cursor.ahead(1) == Token::Open => self.extreme(End::Highest),
            Token::Min if self.cursor.ahead(1) == Token::Open => self.extreme(End::Lowest),
            Token::Dsa4 | Token::Dsa5 => Err(Problem::DarkEyeNotAlone.at(self.cursor.span())),
            Token::Unknown | Token::Comma => Err(self.unexpected()),
            _ => Err(Problem::MissingValue.at(self.cursor.span())),
        }
    }

    /// Whether a bonus and a lone letter come next: `1d8 + 4 S` has no Shadowrun dice.
    fn is_at_damage_type(&self) -> bool {
        let (cursor, letter) = (&self.cursor, self.cursor.ahead(1));
        let has_sides = matches!(letter, Token::D | Token::W) && is_sides(cursor.ahead(2));
        cursor.peek() == Token::Number
            && term_parser::is_die(letter)
            && !has_sides
            && cursor.is_spaced_ahead()
    }

    /// A sum in brackets, which may be the count of the dice right after it: `(2 + 1)d6`.
    fn brackets_or_count(&mut self) -> Result<Expr, Fault> {
        let start = self.cursor.span().start;
        let sum = self.bracketed(Self::sum)?;
        if !self.cursor.glued().is_some_and(term_parser::is_die) {
            return Ok(Expr::Bracketed(Box::new(sum)));
        }
        let span = self.cursor.since(start);
        if sum.first_term().is_some() {
            return Err(Problem::DiceInCount.at(span));
        }
        let count = Side::add_up(&sum, Vec::new()).map_err(|it| it.at(span.clone()))?.total;
        let count = match u32::try_from(count) {
            Ok(count @ ..=limits::DICE_PER_TERM) => count,
            _ if count < 0 => return Err(Problem::NoDice.at(span)),
            _ => return Err(Problem::TooManyDiceInTerm.at(span)),
        };
        let term = term_parser::term(&mut self.cursor, Some(count))?;
        term.map(Expr::Dice).ok_or_else(|| self.unexpected())
    }

    fn rounded(&mut self) -> Result<Expr, Fault> {
        let (start, is_up) = (self.cursor.span().start, self.cursor.peek() == Token::Ceil);
        self.cursor.advance();
        if self.cursor.peek() == Token::Open
            && let Expr::Binary(Operator::DivideDown, operands) = self.bracketed(Self::sum)?
        {
            return Ok(match is_up {
                true => Expr::Binary(Operator::DivideUp, operands),
                false => Expr::Bracketed(Box::new(Expr::Binary(Operator::DivideDown, operands))),
            });
        }
        Err(Problem::RoundingWithoutDivision.at(self.cursor.since(start)))
    }

    fn extreme(&mut self, end: End) -> Result<Expr, Fault> {
        let name = self.cursor.span();
        self.cursor.advance();
        self.bracketed(|parser| {
            let mut extreme = parser.sum()?;
            if parser.cursor.peek() == Token::Close {
                return Err(Problem::TooFewArguments.at(name.clone()));
            }
            while parser.cursor.eat(Token::Comma) {
                extreme = Expr::binary(extreme, Operator::Extreme(end), parser.sum()?);
            }
            Ok(extreme)
        })
    }

    /// Reads an opening bracket, `inside`, and the closing bracket.
    fn bracketed<T>(&mut self, inside: impl Fn(&mut Self) -> Result<T, Fault>) -> Result<T, Fault> {
        let opening = self.cursor.span();
        if self.depth == limits::BRACKET_DEPTH {
            return Err(Problem::TooDeep.at(opening));
        }
        self.cursor.advance();
        self.depth += 1;
        let inner = inside(self)?;
        self.depth -= 1;
        self.close(opening.start)?;
        Ok(inner)
    }

    fn close(&mut self, opened_at: usize) -> Result<(), Fault> {
        match self.cursor.peek() {
            Token::End | Token::Semicolon => {
                Err(Problem::UnclosedBracket.at(opened_at..opened_at + 1))
            }
            _ if self.cursor.eat(Token::Close) => Ok(()),
            _ => Err(self.unexpected()),
        }
    }

    fn unexpected(&self) -> Fault {
        let problem = match self.cursor.peek() {
            Token::Close => Problem::UnopenedBracket,
            Token::Sort => Problem::SortWithoutList,
            Token::Compare(_) => Problem::MisplacedComparison,
            _ => Problem::Unreadable,
        };
        problem.at(self.cursor.span())
    }
}

fn is_sides(token: Token) -> bool {
    matches!(token, Token::Number | Token::Percent | Token::F)
}

fn ends_roll(token: Token) -> bool {
    matches!(token, Token::End | Token::Semicolon | Token::Close | Token::Sort)
}

/// Brackets around a whole roll are not kept, even where a plus sign stood before them.
fn unbracketed(sum: Expr) -> Expr {
    match sum {
        Expr::Bracketed(inner) => unbracketed(*inner),
        other => other,
    }
}
