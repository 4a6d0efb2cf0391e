//! One dice term: its count, its kind, its sides and the modifiers glued to it.

use super::cursor::Cursor;
use super::lexer::Token;
use super::modifier::steps;
use super::syntax::{Comparison, Condition, End, Explosion, Modifier, Plain, Shape, Term, ZoneDie};
use crate::dice::error::{Fault, Problem};
use crate::dice::limits;

/// Reads a dice term, if one comes next. `counted` is a count that stood in brackets before it.
pub fn term(cursor: &mut Cursor, counted: Option<u32>) -> Result<Option<Term>, Fault> {
    if let Token::Advantage(end) = cursor.peek() {
        cursor.advance();
        let pair = Plain::new(2, Shape::Sides(20)).with(Modifier::Keep(end, 1));
        return Ok(Some(Term::Plain(modified(cursor, pair)?)));
    }
    let term = match kind(cursor) {
        Token::D | Token::W => {
            let starts_word = cursor.peek() != Token::Number || cursor.is_spaced_ahead();
            let count = count(cursor, counted.unwrap_or(1))?;
            // Words such as `DR` and `wer` would otherwise be a d20 with modifiers.
            let is_modified = cursor.glued().is_some_and(|it| is_modifier(it) && it != Token::F);
            if starts_word && is_modified && cursor.is_at_letter() {
                return Err(Problem::Unreadable.at(cursor.span()));
            }
            let plain = Plain::new(count, shape(cursor)?);
            return Ok(Some(Term::Plain(modified(cursor, plain)?)));
        }
        Token::Ilaris => {
            let has_count = counted.is_some() || cursor.peek() == Token::Number;
            let count = system_count(cursor, counted.unwrap_or(3), 20)?;
            let combat = cursor.glued() == Some(Token::Keep(End::Highest))
                && cursor.text().len() == 1
                && cursor.eat(Token::Keep(End::Highest));
            Term::Ilaris { count: if combat && !has_count { 1 } else { count }, combat }
        }
        Token::Blades => Term::Blades { count: system_count(cursor, counted.unwrap_or(1), 6)? },
        Token::Shadowrun => shadowrun(cursor, counted.unwrap_or(1))?,
        _ => return Ok(None),
    };
    if cursor.glued().is_some_and(is_modifier) {
        return Err(Problem::ModifierNotAllowed.at(cursor.span()));
    }
    Ok(Some(term))
}

/// Reads a number of hit zones, if they come next.
pub fn zones(cursor: &mut Cursor) -> Result<Option<(u32, ZoneDie)>, Fault> {
    if !matches!(kind(cursor), Token::Zone | Token::T) {
        return Ok(None);
    }
    let count = count(cursor, 1)?;
    let span = cursor.span();
    match glued_count(cursor)? {
        None | Some(20) => Ok(Some((count, ZoneDie::DarkEye))),
        Some(6) => Ok(Some((count, ZoneDie::Ilaris))),
        Some(_) => Err(Problem::ZoneSides.at(span)),
    }
}

/// Whether the token names a kind of dice that can be counted and added.
pub fn is_die(token: Token) -> bool {
    matches!(token, Token::D | Token::W | Token::Ilaris | Token::Shadowrun | Token::Blades)
}

fn is_modifier(token: Token) -> bool {
    use Token::{Count, D, Drop, Explode, F, Keep, Limit, Max, Min, Reroll, RerollOnce, T};
    matches!(token, Keep(_) | D | Drop(_) | Explode(_) | Reroll | RerollOnce)
        || matches!(token, Min | Max | T | F | Count(_) | Limit)
}

/// The token that would say what kind of term comes next.
fn kind(cursor: &Cursor) -> Token {
    cursor.ahead(usize::from(cursor.peek() == Token::Number))
}

/// Reads the count and the letter after it.
fn count(cursor: &mut Cursor, default: u32) -> Result<u32, Fault> {
    let start = cursor.span().start;
    let count = cursor.number_up_to(limits::DICE_PER_TERM, Problem::TooManyDiceInTerm)?;
    let may_be_zero = cursor.peek() == Token::Blades;
    cursor.advance();
    match count.unwrap_or(default) {
        0 if !may_be_zero => Err(Problem::NoDice.at(cursor.since(start))),
        count => Ok(count),
    }
}

/// Like [`count`], for a system with one kind of die, whose sides may be spelled out.
fn system_count(cursor: &mut Cursor, default: u32, sides: u32) -> Result<u32, Fault> {
    let count = count(cursor, default)?;
    // After a space the number is something else, as in `3i 20`.
    if cursor.glued() != Some(Token::Number) {
        return Ok(count);
    }
    let span = cursor.span();
    match cursor.number()? {
        Some(typed) if typed != i64::from(sides) => Err(Problem::FixedSides(sides).at(span)),
        _ => Ok(count),
    }
}

fn shape(cursor: &mut Cursor) -> Result<Shape, Fault> {
    if cursor.eat(Token::F) {
        return Ok(Shape::Fate);
    }
    if cursor.eat(Token::Percent) || (cursor.text() == "00" && cursor.eat(Token::Number)) {
        return Ok(Shape::Sides(100));
    }
    let span = cursor.span();
    match cursor.number_up_to(limits::SIDES, Problem::TooManySides)? {
        Some(0) => Err(Problem::NoSides.at(span)),
        sides => Ok(Shape::Sides(sides.unwrap_or(20))),
    }
}

fn shadowrun(cursor: &mut Cursor, default: u32) -> Result<Term, Fault> {
    let count = system_count(cursor, default, 6)?;
    let (mut rule_of_six, mut limit) = (false, None);
    loop {
        let span = cursor.span();
        let twice = match cursor.glued() {
            Some(Token::Explode(Explosion::Chain)) => {
                cursor.advance();
                std::mem::replace(&mut rule_of_six, true)
            }
            Some(Token::Limit) => {
                cursor.advance();
                let hits = glued_count(cursor)?.ok_or(Problem::MissingNumber.at(span.clone()))?;
                limit.replace(hits).is_some()
            }
            _ => return Ok(Term::Shadowrun { count, rule_of_six, limit }),
        };
        if twice {
            return Err(Problem::ModifierTwice.at(cursor.since(span.start)));
        }
    }
}

/// Reads the modifiers of a term, and refuses those that could leave no die or never end.
fn modified(cursor: &mut Cursor, mut plain: Plain) -> Result<Plain, Fault> {
    while let Some(token) = cursor.glued().filter(|token| is_modifier(*token)) {
        let start = cursor.span().start;
        cursor.advance();
        let problem = match token {
            Token::Limit => Some(Problem::ModifierNotAllowed),
            Token::T | Token::F | Token::Count(_) => counting(cursor, token, &mut plain)?,
            _ => match modifier(cursor, token, plain.shape)? {
                Some(modifier) => {
                    plain.modifiers.push(modifier);
                    flaw(&plain, modifier)
                }
                None => Some(Problem::MissingNumber),
            },
        };
        if let Some(problem) = problem {
            return Err(problem.at(cursor.since(start)));
        }
    }
    Ok(plain)
}

/// Reads what follows `token`. There is no modifier when a number that it needs is missing.
fn modifier(cursor: &mut Cursor, token: Token, shape: Shape) -> Result<Option<Modifier>, Fault> {
    let when =
        |cursor: &mut Cursor, default| Ok(condition(cursor, Comparison::Equal)?.unwrap_or(default));
    let on_ones = Condition(Comparison::Equal, 1);
    Ok(match token {
        Token::Keep(end) => Some(Modifier::Keep(end, glued_count(cursor)?.unwrap_or(1))),
        Token::Drop(end) => Some(Modifier::Drop(end, glued_count(cursor)?.unwrap_or(1))),
        Token::D => Some(Modifier::Drop(End::Lowest, glued_count(cursor)?.unwrap_or(1))),
        Token::Explode(how) => Some(Modifier::Explode(how, when(cursor, shape.on_top_face())?)),
        Token::RerollOnce => Some(Modifier::RerollOnce(when(cursor, on_ones)?)),
        Token::Reroll => Some(Modifier::Reroll(when(cursor, on_ones)?)),
        Token::Min => glued_count(cursor)?.map(|value| Modifier::Min(value.into())),
        Token::Max => glued_count(cursor)?.map(|value| Modifier::Max(value.into())),
        _ => None,
    })
}

fn counting(
    cursor: &mut Cursor,
    token: Token,
    plain: &mut Plain,
) -> Result<Option<Problem>, Fault> {
    let (slot, test) = match token {
        Token::Count(comparison) => {
            (&mut plain.hit, glued_count(cursor)?.map(|it| Condition(comparison, it.into())))
        }
        Token::F => (&mut plain.miss, condition(cursor, Comparison::AtMost)?),
        _ => (&mut plain.hit, condition(cursor, Comparison::AtLeast)?),
    };
    Ok(match test {
        Some(test) => slot.replace(test).map(|_| Problem::ModifierTwice),
        None => Some(Problem::MissingNumber),
    })
}

/// What is wrong with a term now that `last` has been added to it.
fn flaw(plain: &Plain, last: Modifier) -> Option<Problem> {
    let fewest_standing = plain.modifiers.iter().fold(plain.count as usize, |standing, it| {
        standing - it.removes(standing).map_or(0, |(_, removed)| removed)
    });
    match last {
        _ if plain.modifiers.len() > limits::MODIFIERS_PER_TERM => Some(Problem::TooManyModifiers),
        _ if fewest_standing == 0 => Some(Problem::DropsEveryDie),
        // `6d10t8!` can only mean that the extra dice count too, but `6d10t8kl2` could keep two hits.
        _ if plain.counts_hits() && last.condition().is_none() => Some(Problem::ModifierAfterCount),
        Modifier::Explode(Explosion::Once, _) => None,
        Modifier::Explode(..) | Modifier::Reroll(_) => {
            let step = steps(&plain.modifiers).next_back()?;
            step.acts_on_every_face(plain.shape).then_some(Problem::NeverEnds)
        }
        _ => None,
    }
}

/// A glued condition. `implied` is what a bare number means.
fn condition(cursor: &mut Cursor, implied: Comparison) -> Result<Option<Condition>, Fault> {
    let Some(Token::Compare(comparison)) = cursor.glued() else {
        return Ok(glued_count(cursor)?.map(|number| Condition(implied, number.into())));
    };
    let span = cursor.span();
    cursor.advance();
    let number = glued_count(cursor)?.ok_or(Problem::MissingNumber.at(span))?;
    Ok(Some(Condition(comparison, number.into())))
}

fn glued_count(cursor: &mut Cursor) -> Result<Option<u32>, Fault> {
    match cursor.glued() {
        Some(Token::Number) => cursor.number_up_to(u32::MAX, Problem::Overflow),
        _ => Ok(None),
    }
}
