//! The tokens of the notation. The longest one wins, and a letter's meaning is left to the parser:
//! `d` starts a term or drops a die, and `t` is a hit zone or a target number.

use logos::Logos;

use super::syntax::{Comparison, End, Explosion};

#[derive(Logos, Debug, Clone, Copy, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n]+")]
pub enum Token {
    #[regex("[0-9]+")]
    Number,
    #[regex(r"\[[^\[\]]*\]")]
    Tag,

    #[regex("[dD]")]
    D,
    #[regex("[wW]")]
    W,
    #[regex("[iI]")]
    Ilaris,
    #[regex("[sS]")]
    Shadowrun,
    #[regex("[bB]")]
    Blades,
    #[regex("[zZhH]")]
    Zone,
    #[regex("[tT]")]
    T,
    #[regex("[fF]")]
    F,
    #[token("%")]
    Percent,
    #[regex("[aA][dD][vV]", |_| End::Highest)]
    #[regex("[dD][iI][sS]", |_| End::Lowest)]
    Advantage(End),

    #[regex("[kK][hH]?", |_| End::Highest)]
    #[regex("[kK][lL]", |_| End::Lowest)]
    Keep(End),
    #[regex("[dDpP][hH]", |_| End::Highest)]
    #[regex("[dDpP][lL]", |_| End::Lowest)]
    Drop(End),
    #[regex("[!eE]", |_| Explosion::Chain)]
    #[regex("![oO]", |_| Explosion::Once)]
    #[token("!!", |_| Explosion::Compound)]
    #[regex("![pP]", |_| Explosion::Penetrate)]
    Explode(Explosion),
    #[regex("[rR][oO]")]
    RerollOnce,
    #[regex("[rR][rR]?")]
    Reroll,
    #[regex("[mM][iI][nN]?")]
    Min,
    #[regex("[mM][aA][xX]?")]
    Max,
    #[token(">>", |_| Comparison::AtLeast)]
    #[token("<<", |_| Comparison::AtMost)]
    Count(Comparison),
    #[token("@")]
    Limit,

    #[token("<", |_| Comparison::Less)]
    #[token("<=", |_| Comparison::AtMost)]
    #[regex("==?", |_| Comparison::Equal)]
    #[token(">=", |_| Comparison::AtLeast)]
    #[token(">", |_| Comparison::Greater)]
    Compare(Comparison),
    #[token("+")]
    Plus,
    #[token("-")]
    Minus,
    #[token("*")]
    Times,
    #[token("/")]
    Divide,
    #[regex("[cC][eE][iI][lL]")]
    Ceil,
    #[regex("[fF][lL][oO][oO][rR]")]
    Floor,
    #[regex("[sS][oO][rR][tT]")]
    Sort,
    #[regex("[dD][sS][aA] ?4(\\.1)?")]
    Dsa4,
    #[regex("[dD][sS][aA] ?5")]
    Dsa5,
    #[token(",")]
    Comma,
    #[token("(")]
    Open,
    #[token(")")]
    Close,
    #[regex("[xX#]")]
    Repeat,
    #[token(";")]
    Semicolon,

    /// Anything else. `!=` is listed so that it is never read as an explosion and a condition.
    #[token("!=")]
    Unknown,
    End,
}
