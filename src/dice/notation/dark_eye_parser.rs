//! The checks of The Dark Eye as notation: `dsa5 12/13/14 7 -2`.

use super::cursor::Cursor;
use super::lexer::Token;
use crate::dice::error::{Fault, Problem};
use crate::dice::roll::check::{Check, MAX_ATTRIBUTE, MAX_NUMBER};

/// Reads a check, if one comes next. Several modifiers add up, so that one can follow a macro's.
pub fn check(cursor: &mut Cursor) -> Result<Option<Check>, Fault> {
    let (edition, start) = (cursor.peek(), cursor.span().start);
    if !matches!(edition, Token::Dsa4 | Token::Dsa5) {
        return Ok(None);
    }
    cursor.advance();
    let mut attributes = [0; 3];
    for attribute in &mut attributes {
        *attribute = number(cursor, MAX_ATTRIBUTE)?;
        let _ = cursor.eat(Token::Divide) || cursor.eat(Token::Comma);
    }
    // Only the fourth edition knows a skill below zero.
    let is_negative = edition == Token::Dsa4 && cursor.eat(Token::Minus);
    let skill = number(cursor, MAX_NUMBER)? * if is_negative { -1 } else { 1 };
    let (mut shift, shift_start) = (0, cursor.span().start);
    while let sign @ (Token::Plus | Token::Minus) = cursor.peek() {
        cursor.advance();
        shift += number(cursor, MAX_NUMBER)? * if sign == Token::Minus { -1 } else { 1 };
    }
    let check = match edition {
        Token::Dsa4 => Check::Dsa4 { attributes, skill, penalty: shift },
        _ => Check::Dsa5 { attributes, skill, modifier: shift },
    };
    let at_fault = cursor.since(if shift == 0 { start } else { shift_start });
    match cursor.peek() {
        _ if shift.abs() > MAX_NUMBER => Err(Problem::Overflow.at(at_fault)),
        _ if !check.is_possible() => Err(Problem::AttributeBelowOne.at(at_fault)),
        Token::Compare(_) | Token::Times | Token::Divide | Token::Number => {
            Err(Problem::MalformedDarkEye.at(cursor.span()))
        }
        _ => Ok(Some(check)),
    }
}

fn number(cursor: &mut Cursor, most: i32) -> Result<i32, Fault> {
    let span = cursor.span();
    let number = cursor.number_up_to(most.unsigned_abs(), Problem::MalformedDarkEye)?;
    number.map(u32::cast_signed).ok_or(Problem::MalformedDarkEye.at(span))
}
