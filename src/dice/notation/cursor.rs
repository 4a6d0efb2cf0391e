//! The parser's place among the tokens.

use std::ops::Range;

use logos::Logos;

use super::lexer::Token;
use crate::dice::error::{Fault, Problem};

pub struct Cursor<'t> {
    text: &'t str,
    tokens: Vec<(Token, Range<usize>)>,
    next: usize,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str) -> Self {
        let mut tokens = Vec::with_capacity(text.len());
        let lexed = Token::lexer(text).spanned();
        tokens.extend(lexed.map(|(token, span)| (token.unwrap_or(Token::Unknown), span)));
        Self { text, tokens, next: 0 }
    }

    pub fn has(&self, token: Token) -> bool {
        self.tokens.iter().any(|(it, _)| *it == token)
    }

    pub fn peek(&self) -> Token {
        self.ahead(0)
    }

    pub fn ahead(&self, distance: usize) -> Token {
        self.tokens.get(self.next + distance).map_or(Token::End, |(token, _)| *token)
    }

    /// The next token, unless a space comes before it.
    pub fn glued(&self) -> Option<Token> {
        (self.span().start == self.last_end()).then(|| self.peek())
    }

    /// Whether a space follows the next token.
    pub fn is_spaced_ahead(&self) -> bool {
        self.text[self.span().end..].starts_with(char::is_whitespace)
    }

    pub fn is_at_letter(&self) -> bool {
        self.text[self.span()].starts_with(char::is_alphabetic)
    }

    /// Steps over the next token and returns its text.
    pub fn advance(&mut self) -> &'t str {
        let text = self.text();
        self.next = self.tokens.len().min(self.next + 1);
        text
    }

    pub fn eat(&mut self, token: Token) -> bool {
        let found = self.peek() == token;
        if found {
            self.advance();
        }
        found
    }

    /// The text of the next token.
    pub fn text(&self) -> &'t str {
        &self.text[self.span()]
    }

    /// The text from the next token on.
    pub fn rest(&self) -> &'t str {
        &self.text[self.span().start..]
    }

    /// Takes the next token if it is a number.
    pub fn number(&mut self) -> Result<Option<i64>, Fault> {
        if self.peek() != Token::Number {
            return Ok(None);
        }
        let span = self.span();
        self.advance().parse().map(Some).map_err(|_| Problem::Overflow.at(span))
    }

    /// Takes the next token if it is a number, which `too_large` forbids to exceed `most`.
    pub fn number_up_to(&mut self, most: u32, too_large: Problem) -> Result<Option<u32>, Fault> {
        if self.peek() != Token::Number {
            return Ok(None);
        }
        let span = self.span();
        let number = self.advance().parse().ok().filter(|number| *number <= most);
        number.map(Some).ok_or(too_large.at(span))
    }

    /// When the next token opens a bracket: the token after the one that closes it.
    pub fn after_bracket(&self) -> Option<Token> {
        if self.peek() != Token::Open {
            return None;
        }
        let mut depth = 0;
        let closing = self.tokens[self.next..].iter().position(|(token, _)| {
            depth += i32::from(*token == Token::Open) - i32::from(*token == Token::Close);
            depth == 0
        })?;
        Some(self.ahead(closing + 1))
    }

    /// Where the next token is.
    pub fn span(&self) -> Range<usize> {
        let end = self.text.len();
        self.tokens.get(self.next).map_or(end..end, |(_, span)| span.clone())
    }

    /// From `start` to the end of the last token taken.
    pub fn since(&self, start: usize) -> Range<usize> {
        start..self.last_end().max(start)
    }

    fn last_end(&self) -> usize {
        self.next.checked_sub(1).map_or(0, |last| self.tokens[last].1.end)
    }
}
