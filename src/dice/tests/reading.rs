//! Texts as people type them, by what becomes of them.

use super::*;
use crate::dice::notation::typed::Cause;

#[test]
fn a_text_with_one_meaning_is_rolled_without_a_note() {
    for (typed, read) in [
        ("Stealth 1d20+5", "1d20 + 5 # Stealth"),
        ("(Attack) d20+5", "1d20 + 5 # Attack"),
        ("d20+5 dex save", "1d20 + 5 # dex save"),
        ("2d6 red", "2d6 # red"),
        ("1W6+4TP", "1d6 + 4 # TP"),
        ("d20+2 high jump", "1d20 + 2 # high jump"),
        ("d20+5 half-orc # Grog", "1d20 + 5 # half-orc · Grog"),
        ("4d6 ! Stats", "4d6 # Stats"),
        ("d20#dex", "1d20 # dex"),
        ("!r d20 // 2nd try", "1d20 # 2nd try"),
        ("3 i + 8 Klettern gegen 16", "3i + 8 >= 16 # Klettern"),
        ("12s! Schleichen", "12s! # Schleichen"),
        ("dsa5 12/13/14 7 -2 Klettern", "dsa5 12/13/14 7 -2 # Klettern"),
        ("dsa4 12/13/14 7 erschwert um 3", "dsa4 12/13/14 7 +3"),
        ("dsa 4.1 12/13/14 7 um 3 erleichtert", "dsa4 12/13/14 7 -3"),
        ("DSA5 12/13/14 7 Klettern um 2 erschwert", "dsa5 12/13/14 7 -2 # Klettern"),
        ("dsa5 12/13/14 7 -1, Erleichterung: 3", "dsa5 12/13/14 7 +2"),
        ("dsa5 12/13/14 7 mit Erschwernis von 3", "dsa5 12/13/14 7 -3"),
        ("dsa5 12/13/14 7 (um 2 erschwert)", "dsa5 12/13/14 7 -2"),
        ("dsa4 12/13/14 7 easier by 2", "dsa4 12/13/14 7 -2"),
        ("d20 harder by far", "1d20 # harder by far"),
        ("d20+2 quick wit", "1d20 + 2 # quick wit"),
        ("d20+5 Conan", "1d20 + 5 # Conan"),
        ("d10 # wit", "1d10 # wit"),
        ("d20 # run; advantage; b; 2x3; 2nd try", "1d20 # run; advantage; b; 2x3; 2nd try"),
        ("d20+d4+5, with disadvantage", "2d20kl1 + 1d4 + 5"),
        ("d20+5 adv Attack with Advantage!", "2d20kh1 + 5 # Attack"),
        ("Vorteil +5", "2d20kh1 + 5"),
        ("d20ro1 (adv)", "2d20ro1kh1"),
        ("DC 15 d20+3 save", "1d20 + 3 >= 15 # save"),
        ("d20+5 vs. d20+2", "1d20 + 5 >= 1d20 + 2"),
        ("d8+3 B", "1d8 + 3[B]"),
        ("d8+3 cold plus d6 fire", "1d8 + 3[cold] + 1d6[fire]"),
        ("d20+5 attack; 2d6 damage", "1d20 + 5[attack]; 2d6[damage]"),
        ("4d6 d1", "4d6dl1"),
        ("6d10 t8 f1", "6d10t8f1"),
        ("4d6 keep the best three", "4d6kh3"),
        ("4w6 die besten drei behalten", "4d6kh3"),
        ("4w6 ohne den niedrigsten", "4d6dl1"),
        ("!rr 6 4d6 drop lowest", "6(4d6dl1)"),
        ("d20+5 3 times", "3(1d20 + 5)"),
        ("[[2d6]] + 1", "(2d6) + 1"),
        ("10 (3d6) fire damage", "3d6 # fire damage"),
        (
            "Claw. Melee Weapon Attack: +6 to hit, reach 10 ft., one target. Hit: 8 (1d8 + 4) \
             slashing damage plus 2 (1d4) cold damage, and it must make a DC 12 save.",
            "1d20 + 6; (1d8 + 4)[slashing damage] + (1d4)[cold damage] # Claw",
        ),
    ] {
        assert_eq!(echo(typed), read);
        assert!(parse(typed).unwrap().typed.notes.is_empty(), "{typed}");
    }
}

#[test]
fn everyday_rolls_have_no_note() {
    let rolls =
        "3i+8; 1i+12; 2ik; 3w20; 1w6+4; 2d6>=7; 4d6r1kh3; 2d6ro<3; 8d6!; 12s; 9s>=3; 3b; -d4+9";
    assert!(parse(rolls).unwrap().typed.notes.is_empty());
}

#[test]
fn a_roll_that_was_probably_meant_otherwise_is_made_with_a_note() {
    for (typed, read, offers) in [
        ("2W+4 # Axt", "2d20 + 4 # Axt", &["2W6 + 4 # Axt"][..]),
        ("12 (2d6 + 5)", "12(2d6 + 5)", &["2d6 + 5"]),
        ("-d20+3", "-1d20 + 3", &["2d20kl1 + 3"]),
        ("2d8r<2", "2d8r<2", &["2d8r<=2"]),
        ("d6!>6", "1d6!>6", &["1d6!>=6"]),
        ("d6!>=8", "1d6!>=8", &["1d6! >= 8"]),
        ("4d6kh3ro1", "4d6kh3ro1", &["4d6ro1kh3"]),
        ("2 * d66", "2 * 1d66", &["2 * (1d6 * 10 + 1d6)"]),
        ("12s!-2 >= 3", "12s! - 2 >= 3", &["10s! >= 3"]),
        ("3b-1b", "3b - 1b", &["2b"]),
        ("2i+9", "2i + 9", &["2ik + 9"]),
        ("5d10>8", "5d10 > 8", &["5d10t8", "5d10t>8"]),
        ("d8+4s", "1d8 + 4s", &["1d8 + 4[s]"]),
        ("d8+3/19-20", "1d8 + 3 / 19 - 20", &[]),
        ("+5", "5", &["1d20 + 5"]),
        ("d20+5 # hit; d8+3 # cut", "1d20 + 5 # hit; d8+3 # cut", &["1d20 + 5[hit]; 1d8 + 3[cut]"]),
        ("w20 // AT; w6+4", "1d20 # AT; w6+4", &["1W20[AT]; 1W6 + 4"]),
        ("d20 ! hit; 2d6 ! cut", "1d20 # hit; 2d6 ! cut", &["1d20[hit]; 2d6[cut]"]),
        ("d20 # hit; 1z # where;", "1d20 # hit; 1z # where;", &["1d20; 1z # hit · where"]),
        ("d20 # hit; 2d6 crit", "1d20 # hit; 2d6 crit", &[]),
        ("d20 # hit; $sword", "1d20 # hit; $sword", &[]),
        ("1d10 wit", "1d10 # wit", &[]),
        ("1d10 wit + 5", "1d10[wit] + 5", &[]),
        ("3d6 WW", "3d6 # WW", &[]),
        ("4d6 alien", "4d6 # alien", &[]),
        ("4d10 t8 c", "4d10t8[c]", &[]),
    ] {
        let request = parse(typed).unwrap();
        assert_eq!((request.to_string().as_str(), request.typed.notes.len()), (read, 1));
        assert_eq!(Vec::from_iter(request.typed.offers()), offers);
    }
    assert_eq!(parse("12/13/14").unwrap().typed.notes[0].cause, Cause::NoDie);
}

#[test]
fn a_text_with_several_meanings_gets_them_offered() {
    use Problem as P;
    for (typed, problem, offers) in [
        ("2(d6)+3", P::RepeatOrProduct, &["2 * (1d6) + 3"][..]),
        ("2x3", P::LetterXAsTimes, &["2 * 3"]),
        ("d6+1 x 100 gp", P::LetterXAsTimes, &["(1d6 + 1) * 100 # gp"]),
        ("3d6x6", P::LetterXAsTimes, &["3d6!", "3d6 * 6"]),
        ("4d6k3 x6", P::LetterXAsTimes, &["4d6kh3 * 6", "6(4d6kh3)"]),
        ("10d6cs4", P::ForeignModifier, &["10d6t=4"]),
        ("5d10cs>=8x=10", P::ForeignModifier, &["5d10!t8"]),
        ("3d6>3f1", P::ForeignModifier, &["3d6t3f1", "3d6t>3f1"]),
        ("4d6 k3 r2", P::DialectsDiffer, &["4d6ro<=2kh3", "4d6r2kh3"]),
        ("4d6+2 k3", P::ModifierAfterBonus, &["4d6kh3 + 2"]),
        ("+6 #4d6 # stats", P::RepeatOrLabel, &["6(4d6) # stats"]),
        ("6: #4d6", P::RepeatOrLabel, &["6(4d6)"]),
        ("6) #4d6", P::UnopenedBracket, &[]),
        ("6 4d6", P::RepeatWithoutSign, &["6(4d6)"]),
        ("d20 => 15", P::ReversedComparison, &["1d20 >= 15"]),
        ("d20+5, 2d6 # bow", P::CommaBetweenRolls, &["1d20 + 5; 2d6 # bow"]),
        ("2d6 d4", P::MissingOperator, &["2d6 + 1d4", "2d6; 1d4"]),
        ("3i 20", P::MissingOperator, &["3i + 20", "3i >= 20"]),
        ("2d6d4", P::DropsEveryDie, &["2d6 + 1d4"]),
        ("(d6+1", P::UnclosedBracket, &["1d6 + 1"]),
        ("+d20+3", P::PlusAsAdvantage, &["2d20kh1 + 3", "1d20 + 3"]),
        ("+7 to hit with advantage", P::BonusAlone, &["2d20kh1 + 7"]),
        ("1w20 gegen 12", P::WhichComparison, &["1W20 <= 12", "1W20 >= 12"]),
        ("12/13/14 7", P::WhichEdition, &["dsa4 12/13/14 7", "dsa5 12/13/14 7"]),
        (
            "12/13/14 7 um 2 erschwert",
            P::WhichEdition,
            &["dsa4 12/13/14 7 +2", "dsa5 12/13/14 7 -2"],
        ),
        ("d8+d6+3 crit", P::CriticalInWords, &["2d8 + 2d6 + 3", "(1d8 + 1d6 + 3) * 2"]),
        ("8d6 half", P::ScaleInWords, &["8d6 / 2"]),
    ] {
        let error = refusal(typed);
        assert_eq!(error.problem, problem, "{typed}");
        assert_eq!(error.offers, offers);
    }
}

#[test]
fn a_text_that_needs_what_we_lack_gets_its_cause_and_no_offer() {
    use Problem as P;
    for (typed, problem) in [
        ("d20 geheim", P::VisibilityInText),
        ("/gmroll d20", P::VisibilityInText),
        ("p 2d6", P::VisibilityInText),
        ("d20 kind:attack", P::OptionInText),
        ("d20+5 without advantage", P::Unsupported),
        ("5d6 km3", P::Unsupported),
        ("8d6s", P::Unsupported),
        ("d20cs>18", P::Unsupported),
        ("(d6, d8)kh1", P::Unsupported),
        ("{4d6+3d8}kh1", P::Unsupported),
        ("d20+5 crit", P::CriticalInWords),
        ("d20 adv dis", P::AdvantageWithoutD20),
        ("2d6 reroll 1s", P::RerollInWords),
        ("d4-1 min 1", P::BoundInWords),
        ("d20+5 vs goblin", P::MissingTarget),
        ("d20+5 goblin 2", P::NumberAmongWords),
        ("strength + d6", P::WordAsValue),
        ("klettern-2 gegen 16", P::NoDiceInText),
        ("d8 or d10", P::ChoiceOfRolls),
        ("3i+8 um 2 erschwert", P::EasingInWords),
        ("dsa5 12/13/14 7 -2 erschwert", P::EasingInWords),
        ("dsa4 12/13/14 7 Erschwernis -2", P::EasingInWords),
        ("dsa4 12/13/14 erleichtert um 2", P::EasingInWords),
        ("dsa4 12/13/14 7 nicht um 2 erschwert", P::EasingInWords),
        ("dsa5 12/13/14 7 erschwert um 2 + 1", P::EasingInWords),
        ("Hit: 4 (1d8) acid damage, or 5 (1d10) acid damage if hurt.", P::DiceInRider),
    ] {
        let error = refusal(typed);
        assert_eq!((error.problem, error.offers), (problem, vec![]), "{typed}");
    }
}

#[test]
fn whoever_types_a_w_is_answered_with_one() {
    assert!(reply("2w6dl1 + w4[d6]", &[1, 2, 3]).starts_with("`2W6dl1 + 1W4[d6]`"));
}

#[test]
fn a_check_that_names_no_die_shows_the_letter_of_its_language() {
    let request = parse("dsa5 12/13/14 7").unwrap();
    let outcome = request.roll_by_hand(&[1, 2, 3]).unwrap();
    assert!(text::reply(&outcome, Language::German, 2_000).contains("`3W20`"));
    assert!(text::reply(&outcome, Language::English, 2_000).contains("`3d20`"));
}

#[test]
fn an_empty_tag_leaves_no_space_around_a_label() {
    for text in ["stats[] 4d6", "[] stats 4d6"] {
        assert_eq!(crate::dice::parse(text).unwrap().label.as_deref(), Some("stats"), "{text}");
    }
}
