//! Why a text is no roll. The wording is in `text`.

use std::ops::Range;

use crate::dice::custom::Notation;
use crate::dice::notation::syntax::Shape;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("not a valid roll: {problem:?}")]
pub struct Error {
    pub problem: Problem,
    /// Absent when the whole roll is at fault.
    pub excerpt: Option<Excerpt>,
    /// What the text may have meant, with the likeliest first. Each is known to parse.
    pub offers: Vec<String>,
}

/// A stretch of the text as it was read, that is after normalizing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt {
    pub text: String,
    pub span: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    Empty,
    Unreadable,
    MissingValue,
    MissingNumber,
    MissingOperator,
    UnclosedBracket,
    UnopenedBracket,
    UnclosedTag,
    MisplacedComparison,
    RoundingWithoutDivision,
    TooFewArguments,
    DiceInCount,
    MalformedDarkEye,
    DarkEyeNotAlone,
    AttributeBelowOne,
    OutOfRange(&'static Notation),
    /// More than a label stands beside a game's own dice.
    NotWithCustomDice(&'static Notation),
    SortWithoutList,
    UnknownMacro,

    NoDice,
    NoSides,
    FixedSides(u32),
    ZonesNotAlone,
    ZoneSides,
    ModifierNotAllowed,
    ModifierTwice,
    ModifierAfterCount,
    DropsEveryDie,
    NeverEnds,
    NoRepeats,

    // Near misses: texts with two likely meanings, or another bot's spelling.
    RepeatOrProduct,
    RepeatOrLabel,
    RepeatWithoutSign,
    LetterXAsTimes,
    ForeignModifier,
    DialectsDiffer,
    ModifierAfterBonus,
    NotEqual,
    WhichComparison,
    WhichEdition,
    BonusAlone,
    VagueSelection,
    CriticalInWords,
    ScaleInWords,
    PlusAsAdvantage,
    CommaBetweenRolls,
    ReversedComparison,
    NearRuleWord,
    BoostInWords,
    ClassWithoutD20,

    // Words that are no label, and that we cannot act on.
    Unsupported,
    VisibilityInText,
    OptionInText,
    RerollInWords,
    BoundInWords,
    EasingInWords,
    AdvantageWithoutD20,
    MissingTarget,
    WordAsValue,
    NumberAmongWords,
    NoDiceInText,
    ChoiceOfRolls,
    DiceInRider,
    Fraction,

    TooLong,
    TooManyDiceInTerm,
    TooManyModifiers,
    TooManySides,
    TooManyRepeats,
    TooManyDice,
    TooDeep,
    Overflow,
    DivisionByZero,

    // Only for dice that were rolled by hand.
    TooFewFaces,
    TooManyFaces,
    ImpossibleFace(i64, Shape),
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problem, excerpt: None, offers: Vec::new() }
    }
}

/// Where the parser stopped.
#[derive(Debug)]
pub struct Fault {
    pub problem: Problem,
    pub span: Range<usize>,
}

impl Error {
    pub(super) fn offering(mut self, offers: impl IntoIterator<Item = String>) -> Self {
        for offer in offers {
            if !self.offers.contains(&offer) {
                self.offers.push(offer);
            }
        }
        self
    }
}

impl Fault {
    pub(super) fn within(self, text: &str) -> Error {
        let excerpt = Some(Excerpt { text: text.to_owned(), span: self.span });
        Error { excerpt, ..self.problem.into() }
    }
}

impl Problem {
    pub(super) fn at(self, span: Range<usize>) -> Fault {
        Fault { problem: self, span }
    }
}
