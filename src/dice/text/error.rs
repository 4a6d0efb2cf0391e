//! An error in words: the cause, the excerpt, and a form that works.

use super::{Medium, in_thousands, notes, spelled};
use crate::dice::error::Excerpt;
use crate::dice::{Error, Problem, limits};
use crate::platform::i18n::{Language, t};

/// How many characters are shown before and from the excerpt, so that a phone does not wrap them.
const SHOWN_BEFORE: usize = 16;
const SHOWN_FROM: usize = 14;

/// Discord markdown, well below a message's limit.
pub fn error(error: &Error, language: Language) -> String {
    write(error, language, Medium::Discord)
}

pub fn error_for_terminal(error: &Error, language: Language) -> String {
    write(error, language, Medium::Terminal)
}

fn write(error: &Error, language: Language, medium: Medium) -> String {
    let (cause, example) = cause_and_example(error.problem, language);
    let mut lines = vec![cause];
    if let Some(excerpt) = &error.excerpt {
        let [before, after] = medium.pick(["```\n", "\n```"], ["", ""]);
        lines.push(format!("{before}{}{after}", pointer(excerpt)));
    }
    match notes::question(&error.offers, language, medium) {
        Some(question) => lines.push(question),
        None => lines.extend(
            example.map(|form| t!(language, "dice-error-example", form = medium.code(&form))),
        ),
    }
    lines.join("\n")
}

/// The text around the excerpt, and a line of carets under it.
fn pointer(Excerpt { text, span }: &Excerpt) -> String {
    let printable = |character: char| match character {
        '`' => '\'',
        _ if character.is_control() || character.is_whitespace() => ' ',
        _ => character,
    };
    let mut before: Vec<_> = text[..span.start].chars().map(printable).collect();
    if before.len() > SHOWN_BEFORE {
        before.splice(..=before.len() - SHOWN_BEFORE, ['…']);
    }
    let mut from: Vec<_> = text[span.start..].chars().map(printable).collect();
    if from.len() > SHOWN_FROM {
        from.splice(SHOWN_FROM - 1.., ['…']);
    }
    let carets = "^".repeat(text[span.clone()].chars().count().clamp(1, SHOWN_FROM));
    let line: String = before.iter().chain(&from).collect();
    format!("{line}\n{}{carets}", " ".repeat(before.len()))
}

fn cause_and_example(problem: Problem, language: Language) -> (String, Option<String>) {
    use Problem as P;
    let l = language;
    let grouped = |number: u32| in_thousands(number.into(), language);
    let (cause, example) = match problem {
        P::OutOfRange(game) => ((game.advice)(l), game.example),
        P::NotWithCustomDice(game) => (t!(l, "dice-error-not-with-custom-dice"), game.example),
        P::Empty => (t!(l, "dice-error-empty"), "1d20 + 5"),
        P::Unreadable => (t!(l, "dice-error-unreadable"), "2d6 + 3"),
        P::MissingValue => (t!(l, "dice-error-missing-value"), "1d20 + 5"),
        P::MissingNumber => (t!(l, "dice-error-missing-number"), "6d6min2t5"),
        P::MissingOperator => (t!(l, "dice-error-missing-operator"), "2d6 + 1d4"),
        P::UnclosedBracket => (t!(l, "dice-error-unclosed-bracket"), "(1d6 + 2) * 3"),
        P::UnopenedBracket => (t!(l, "dice-error-unopened-bracket"), "(1d6 + 2) * 3"),
        P::UnclosedTag => {
            return (t!(l, "dice-error-unclosed-tag"), Some(t!(l, "reading-example-tag")));
        }
        P::MisplacedComparison => (t!(l, "dice-error-misplaced-comparison"), "1d20 + 5 >= 15"),
        P::RoundingWithoutDivision => (t!(l, "dice-error-ceil"), "ceil(3d6 / 2)"),
        P::TooFewArguments => (t!(l, "dice-error-arguments"), "max(1, 1d4 - 1)"),
        P::DiceInCount => (t!(l, "dice-error-dice-in-count"), "(2 + 1)d6"),
        P::MalformedDarkEye => (t!(l, "dice-error-dark-eye"), "dsa5 12/13/14 7 -1"),
        P::DarkEyeNotAlone => (t!(l, "dice-error-dark-eye-alone"), "3x dsa5 12/13/14 7"),
        P::AttributeBelowOne => return (t!(l, "dice-error-attribute"), None),
        P::SortWithoutList => (t!(l, "dice-error-sort"), "10x 1d20 + 2 sort"),
        P::ZoneSides => (t!(l, "dice-error-zone-sides"), "2z6"),
        P::UnknownMacro => return (t!(l, "dice-error-macro"), None),
        P::NoDice => (t!(l, "dice-error-no-dice"), "1d6"),
        P::NoSides => (t!(l, "dice-error-no-sides"), "1d6"),
        P::FixedSides(sides) => (t!(l, "dice-error-fixed-sides", sides = sides), "3i + 6"),
        P::ZonesNotAlone => (t!(l, "dice-error-zones"), "2z; 1d6 + 4"),
        P::ModifierNotAllowed => (t!(l, "dice-error-modifier-not-allowed"), "4d20kh2; 12s!@5"),
        P::ModifierTwice => (t!(l, "dice-error-modifier-twice"), "6d10t8f1"),
        P::ModifierAfterCount => (t!(l, "dice-error-modifier-after-count"), "6d10kh4t8"),
        P::DropsEveryDie => (t!(l, "dice-error-drops-every-die"), "4d6dl1"),
        P::NeverEnds => (t!(l, "dice-error-never-ends"), "1d6r<3"),
        P::NoRepeats => (t!(l, "dice-error-no-repeats"), "6(4d6kh3)"),
        P::RepeatOrProduct => (t!(l, "dice-error-repeat-or-product"), "2(1d6 + 3)"),
        P::RepeatOrLabel => (t!(l, "dice-error-repeat-or-label"), "6#4d6"),
        P::RepeatWithoutSign => (t!(l, "dice-error-repeat-without-sign"), "6x 4d6"),
        P::LetterXAsTimes => (t!(l, "dice-error-letter-x"), "1d6 * 10"),
        P::NotEqual => (t!(l, "dice-error-not-equal"), "1d20 > 1"),
        P::PlusAsAdvantage => (t!(l, "dice-error-plus-as-advantage"), "adv + 5"),
        P::CommaBetweenRolls => (t!(l, "dice-error-comma"), "1d20 + 5; 2d6"),
        P::ReversedComparison => (t!(l, "dice-error-reversed-comparison"), "1d20 >= 15"),
        P::NearRuleWord => return (t!(l, "reading-near-word"), None),
        P::BoostInWords => return (t!(l, "reading-boost"), None),
        P::ClassWithoutD20 => (t!(l, "reading-class"), "1d20 + 5 >= 15"),
        P::ForeignModifier => (t!(l, "reading-foreign"), "6d10!t8"),
        P::DialectsDiffer => (t!(l, "reading-dialects"), "4d6ro<=2"),
        P::ModifierAfterBonus => (t!(l, "reading-modifier-after-bonus"), "4d6kh3 + 2"),
        P::WhichComparison => (t!(l, "reading-which-comparison"), "1d100 <= 45"),
        P::WhichEdition => (t!(l, "reading-which-edition"), "dsa5 12/13/14 7"),
        P::BonusAlone => (t!(l, "reading-bonus-alone"), "1d20 + 5"),
        P::VagueSelection => {
            return (t!(l, "reading-selection"), Some(t!(l, "reading-example-selection")));
        }
        P::CriticalInWords => {
            return (t!(l, "reading-critical"), Some(t!(l, "reading-example-critical")));
        }
        P::ScaleInWords => (t!(l, "reading-scale"), "(2d6 + 3) / 2"),
        P::Unsupported => return (t!(l, "reading-unsupported"), None),
        P::VisibilityInText => return (t!(l, "reading-visibility"), None),
        P::OptionInText => return (t!(l, "reading-option"), None),
        P::RerollInWords => (t!(l, "reading-reroll"), "2d6ro<=2"),
        P::EasingInWords => {
            return (t!(l, "reading-easing"), Some(t!(l, "reading-example-easing")));
        }
        P::BoundInWords => (t!(l, "reading-bound"), "max(1, 1d4 - 1)"),
        P::AdvantageWithoutD20 => (t!(l, "reading-advantage"), "2d6kh1"),
        P::MissingTarget => {
            return (t!(l, "reading-target"), Some(t!(l, "reading-example-target")));
        }
        P::WordAsValue => {
            return (t!(l, "reading-word-as-value"), Some(t!(l, "reading-example-value")));
        }
        P::NumberAmongWords => {
            return (t!(l, "reading-number-among-words"), Some(t!(l, "reading-example-number")));
        }
        P::NoDiceInText => return (t!(l, "reading-no-dice"), Some(t!(l, "reading-example-label"))),
        P::ChoiceOfRolls => (t!(l, "reading-choice"), "1d8 + 3"),
        P::DiceInRider => (t!(l, "reading-rider"), "1d20 + 4; 1d6 + 2"),
        P::Fraction => (t!(l, "reading-fraction"), "1d6 * 3 / 2"),
        P::TooLong => {
            (t!(l, "dice-error-too-long", limit = grouped(limits::CHARACTERS as u32)), "20d6 + 5")
        }
        P::TooManyDiceInTerm => {
            (t!(l, "dice-error-term-dice", limit = grouped(limits::DICE_PER_TERM)), "1000d6")
        }
        P::TooManyModifiers => {
            (t!(l, "dice-error-modifiers", limit = limits::MODIFIERS_PER_TERM), "4d6r1kh3")
        }
        P::TooManySides => (t!(l, "dice-error-sides", limit = grouped(limits::SIDES)), "1d1000000"),
        P::TooManyRepeats => {
            (t!(l, "dice-error-repeats", limit = grouped(limits::REPEATS)), "10000(1d20 >= 11)")
        }
        P::TooManyDice => {
            (t!(l, "dice-error-dice", limit = grouped(limits::DICE_PER_REQUEST)), "100(1000d6)")
        }
        P::TooDeep => (t!(l, "dice-error-depth", limit = limits::BRACKET_DEPTH), "(1d6 + 2) * 3"),
        P::Overflow => (t!(l, "dice-error-overflow"), "1d6 * 1000"),
        P::DivisionByZero => (t!(l, "dice-error-division-by-zero"), "3d6 / 2"),
        P::TooFewFaces => return (t!(l, "dice-error-too-few-faces"), None),
        P::TooManyFaces => return (t!(l, "dice-error-too-many-faces"), None),
        P::ImpossibleFace(face, die) => {
            let die = spelled(&die.to_string(), language);
            return (t!(l, "dice-error-impossible-face", face = face, die = die), None);
        }
    };
    (cause, Some(spelled(example, language)))
}
