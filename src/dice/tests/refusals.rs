//! What is refused, and what is offered instead.

use super::*;
use crate::platform::chance::Seeded;

#[test]
fn each_mistake_is_named_and_its_example_works() {
    for (typed, problem) in [
        (" `` ", Problem::Empty),
        ("hello", Problem::NoDiceInText),
        ("d6²", Problem::Unreadable),
        ("1.5", Problem::Fraction),
        ("d6 +", Problem::MissingValue),
        ("d6;;d6", Problem::MissingValue),
        ("6d6t", Problem::MissingNumber),
        ("d6!>= 4", Problem::MissingNumber),
        ("d6[fire", Problem::UnclosedTag),
        ("1 < d6 < 5", Problem::MisplacedComparison),
        ("ceil(d6 / 2 + 1)", Problem::RoundingWithoutDivision),
        ("0i", Problem::NoDice),
        ("d0", Problem::NoSides),
        ("z + 1", Problem::ZonesNotAlone),
        ("d6 > 2z", Problem::ZonesNotAlone),
        ("3ikh1", Problem::ModifierNotAllowed),
        ("6s!!", Problem::ModifierNotAllowed),
        ("6d6@2", Problem::ModifierNotAllowed),
        ("6d6t5t6", Problem::ModifierTwice),
        ("4d6kh2dl2", Problem::DropsEveryDie),
        ("4d6k0", Problem::DropsEveryDie),
        ("d1!", Problem::NeverEnds),
        ("d6r<7", Problem::NeverEnds),
        ("0(d6)", Problem::NoRepeats),
        ("d6+5 adv", Problem::AdvantageWithoutD20),
        ("max(d6)", Problem::TooFewArguments),
        ("(d4)d6", Problem::DiceInCount),
        ("dsa5 12/13 7", Problem::MalformedDarkEye),
        ("dsa5 12/13/14 7; d6", Problem::DarkEyeNotAlone),
        ("d20 sort", Problem::SortWithoutList),
        ("+d20", Problem::PlusAsAdvantage),
        ("6d6t5kl2", Problem::ModifierAfterCount),
        ("6d6f1min2", Problem::ModifierAfterCount),
        ("d20 keep", Problem::VagueSelection),
        ("d20 vs", Problem::MissingTarget),
        ("d20 orc 2", Problem::NumberAmongWords),
        ("d20 harder by 2", Problem::EasingInWords),
        ("d6/0", Problem::DivisionByZero),
        ("9223372036854775808", Problem::Overflow),
    ] {
        let error = refusal(typed);
        assert_eq!(error.problem, problem, "{typed}");
        for language in Language::ALL {
            let worded = text::error(&error, language);
            let example = worded.rsplit('`').nth(1).unwrap();
            assert!(parse(example).is_ok(), "{worded}");
        }
    }
}

#[test]
fn a_german_refusal_has_a_german_example() {
    for (typed, example) in [
        ("hallo", "`1W20 + 5 Klettern`"),
        ("w20 + KK", "`1W20 + 3[KK]`"),
        ("1w20+5 krit", "`4W6 + 3 # Krit`"),
        ("2w6 +", "`1W20 + 5`"),
    ] {
        let worded = text::error(&refusal(typed), Language::German);
        assert!(worded.ends_with(example), "{worded}");
    }
}

#[test]
fn a_refusal_blames_only_what_was_typed() {
    let worded = |typed| text::error(&refusal(typed), Language::English);
    assert!(worded("2d6 times 2").starts_with("To multiply"));
    assert!(worded("dsa5 12/13/14 7 -12").contains("7 -12\n                ^^^\n"));
}

#[test]
fn a_word_is_never_read_as_dice() {
    for word in ["DR", "we", "wer", "str", "dex", "wis", "MU", "BE", "dd"] {
        let error = refusal(&format!("2d6-{word}"));
        assert_eq!((error.problem, error.offers.len()), (Problem::WordAsValue, 0), "{word}");
        assert_eq!(error.excerpt.unwrap().span, 4..4 + word.len());
    }
    assert_eq!(echo("d!; 2dkh; df"), "1d20!; 2d20kh1; 1dF");
}

#[test]
fn each_limit_is_allowed_and_one_more_is_refused_with_its_number() {
    let nested = |depth| format!("1+{}1{}", "(".repeat(depth), ")".repeat(depth));
    let labelled = |length: usize| format!("d6 #{}", "ä".repeat(length - 4));
    let clamped = |times| format!("d6{}", "mi2".repeat(times));
    for (allowed, refused, number) in [
        ("1000d6", "1001d6", "1,000 dice"),
        ("d1000000", "d1000001", "1,000,000 sides"),
        ("10000(d6)", "10000(d6); d6", "10,000 rolls"),
        ("100(1000d6)", "100(1000d6); z", "100,000 dice"),
        (&nested(32), &nested(33), "32 deep"),
        (&labelled(1_000), &labelled(1_001), "1,000 characters"),
        (&clamped(20), &clamped(21), "20 modifiers"),
    ] {
        assert!(parse(allowed).is_ok(), "{allowed}");
        assert!(text::error(&refusal(refused), Language::English).contains(number), "{refused}");
    }
}

#[test]
fn what_only_the_dice_reveal_is_an_error_too() {
    let problem = |text| parse(text).unwrap().roll(&mut Seeded::new(1)).unwrap_err().problem;
    assert_eq!(problem("1000d1000!>1"), Problem::TooManyDice);
    assert_eq!(problem("d6 / (d1 - 1)"), Problem::DivisionByZero);
    assert_eq!(problem("d1 + 9223372036854775807"), Problem::Overflow);
    assert_eq!(problem("(-9223372036854775807 - 1) / -1"), Problem::Overflow);
}

#[test]
fn the_longest_sum_fits_the_stack() {
    let text = vec!["d"; 500].join("+");
    assert!(reply(&text, &[1; 500]).ends_with("= **500**"));
}

#[test]
fn an_error_points_at_the_place() {
    insta::assert_snapshot!(text::error(&refusal("1d20 + 1d4 + 1d6 + 5 2d8"), Language::English), @"
    A sign such as `+` is missing before this.
    ```
    … 1d4 + 1d6 + 5 2d8
                    ^^^
    ```
    Did you mean `1d20 + 1d4 + 1d6 + 5; 2d8` or `1d20 + 1d4 + 1d6 + 5 + 2d8`?
    ");
}

#[test]
fn the_strict_parser_guesses_at_nothing() {
    for typed in ["d20+5 with advantage", "3i+8 gegen 16", "d20 stealth", "/roll d20", "d20 − 1"]
    {
        assert!(crate::dice::parse(typed).is_ok(), "{typed}");
        assert!(crate::dice::parse_strictly(typed).is_err(), "{typed}");
    }
}
