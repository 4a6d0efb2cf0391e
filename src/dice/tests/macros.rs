//! Expanding `$name`.

use super::*;
use crate::dice::{MacroError, Macros, expand, macro_name, uses_macros};

fn expanded(text: &str) -> Result<String, MacroError> {
    let macros = [
        ("sword", "1d8+3 # slash"),
        ("stärke", "4"),
        ("boom", "d6!"),
        ("climb", "dsa5 12/13/14 7 +1"),
        ("hit", "d20+$Stärke>=15"),
        ("round", "$hit; $sword"),
        ("ping", "1 + $pong"),
        ("pong", "$ping"),
    ];
    let macros = macros.into_iter().map(|(name, text)| (name.into(), text.into())).collect();
    expand(text, &macros, crate::dice::parse).map(|text| echo(&text))
}

#[test]
fn a_macro_keeps_its_meaning_wherever_it_stands() {
    for (typed, read) in [
        ("$sword", "1d8 + 3 # slash"),
        ("$SWORD # stab $5", "1d8 + 3 # stab $5"),
        ("$sword * 2", "(1d8 + 3) * 2"),
        ("10-$sword[$x]", "10 - (1d8 + 3)[$x]"),
        ("$sword fire plus $stärke", "(1d8 + 3)[fire] + 4"),
        ("$hit advantage", "2d20kh1 + 4 >= 15"),
        ("$climb-2", "dsa5 12/13/14 7 -1"),
        ("$boom>=4", "1d6! >= 4"),
        ("d20>=$stärke", "1d20 >= 4"),
        ("3($hit); 2x $hit", "3(1d20 + 4 >= 15); 2(1d20 + 4 >= 15)"),
        ("＄round", "1d20 + 4 >= 15; 1d8 + 3"),
    ] {
        assert_eq!(expanded(typed).as_deref(), Ok(read));
    }
}

#[test]
fn a_macro_is_refused_where_it_would_change_its_meaning() {
    for (typed, error) in [
        ("2$sword", MacroError::Glued("sword".into())),
        ("d$stärke", MacroError::Glued("stärke".into())),
        ("d6max$stärke", MacroError::Glued("stärke".into())),
        ("$stärke d6", MacroError::Glued("stärke".into())),
        ("$hit + 2", MacroError::NotASum("hit".into())),
        ("2x $round", MacroError::NotOneRoll("round".into())),
        ("$ping", MacroError::Cycle("ping".into())),
        ("$axe", MacroError::Unknown("axe".into())),
    ] {
        assert_eq!(expanded(typed), Err(error));
    }
}

#[test]
fn macros_that_double_each_other_hit_the_length_limit_at_once() {
    let doubling = (1..100).map(|n| (format!("m{n}"), format!("$m{0} + $m{0}", n - 1)));
    let macros: Macros = doubling.chain([("m0".into(), "d6".into())]).collect();
    assert_eq!(
        expand("$m99", &macros, crate::dice::parse),
        Err(MacroError::Invalid(Problem::TooLong.into()))
    );
}

#[test]
fn a_name_is_one_short_word() {
    assert_eq!(macro_name(" $Große_Axt2 ").as_deref(), Some("große_axt2"));
    for wrong in ["", "2h", "long sword", "a-b", &"a".repeat(33)] {
        assert_eq!(macro_name(wrong), None, "{wrong}");
    }
    assert!(uses_macros("1 + $a") && !uses_macros("d6[$a] # $b"));
}
