use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::games::cases::game;
use crate::games::sheet::lines;

fn sheet(system: &str, text: &str) -> Sheet {
    lines::read(text, "A", game(system)).unwrap()
}

fn rogue() -> Sheet {
    sheet("dnd5e", "Stealth +4\nDEX save +7\nRapier attack +6\nRapier damage 1d8+4\nInitiative +4")
}

/// The notation, or what is said in its place.
fn rolled(sheet: &Sheet, text: &str) -> String {
    let macros =
        Macros::from([("atk", "1d20+5"), ("sword", "1d8")].map(|(a, b)| (a.into(), b.into())));
    let meaning =
        if may_hold_a_name(text) { look_up(text, Some(sheet), &macros) } else { Meaning::Dice };
    match meaning {
        Meaning::Dice => match dice::parse(text) {
            Ok(request) => request.as_typed(),
            Err(error) => format!("? {}", error.offers.join(" | ")),
        },
        Meaning::Roll(roll, asked) => sheet
            .prepare(&roll, asked.adjustment_for(&roll, sheet.game))
            .map_or("? refused".into(), |it| it.request.notation()),
        Meaning::Macros(text) => text,
        Meaning::Choice(_, rolls, macros) => {
            format!(
                "? {}",
                Vec::from_iter(rolls.into_iter().map(|it| it.name).chain(macros)).join(" | ")
            )
        }
        Meaning::Unread(name) => format!("? more than {name}"),
        Meaning::Unknown(name) => format!("? no {name}"),
    }
}

#[test]
fn a_name_is_found_among_options_dice_and_fillers() {
    for (text, expected) in [
        ("adv stealth", "2d20kh1 + 4"),
        ("disadvantage on a stealth check", "2d20kl1 + 4"),
        ("stealth w/adv vs 15", "2d20kh1 + 4 >= 15"),
        ("adv stealth +1d4", "2d20kh1 + 4 + 1d4"),
        ("rapier dmg +3d6 - d4", "1d8 + 4 + 3d6 - 1d4"),
        ("dexterity saving throw", "1d20 + 7"),
        ("DC 15 stealth", "1d20 + 4 >= 15"),
        ("rapier damage dc 15", "? refused"),
        ("init", "1d20 + 4"),
        ("adv stelth", "? Stealth"),
        ("adv sneaking with stealth past him", "? more than Stealth"),
        ("stealth without advantage", "? more than Stealth"),
        ("stealth vs 15+1d4", "? more than Stealth"),
        ("stealth 1d20+5", "1d20 + 5 # stealth"),
        ("adv bridge", "2d20kh1 # bridge"),
        ("atk; sword # orc", "$atk; $sword # orc"),
        ("1d20; sword", "1d20; $sword"),
        ("adv atk", "$atk adv"),
        ("atk; rapier damage", "? more than Rapier damage"),
        ("$swrod +2", "? $sword"),
    ] {
        assert_eq!(rolled(&rogue(), text), expected, "{text}");
    }
}

#[test]
fn harder_has_the_sign_of_its_game() {
    for (system, lines, text, expected) in [
        ("ilaris", "Klettern 8", "probe auf klettern um 2 erschwert", "3i + 6"),
        ("ilaris", "Klettern 8", "klettern erleichtert um 2 mit einem Schip", "4i + 10"),
        ("ilaris", "MU 10", "mutprobe um zwei erleichtert", "3i + 12"),
        ("pf2e", "Fort +8", "fortitude save", "1d20 + 8"),
        ("ilaris", "Schwert AT 9\nSchwert VT 8", "schwert at mit schip", "2d20kh1 + 9"),
        ("dsa4", "Klettern 12/13/14 7", "klettern um 2 erschwert", "dsa4 12/13/14 7 +2"),
        ("dsa5", "Klettern 12/13/14 7", "klettern 2 harder", "dsa5 12/13/14 7 -2"),
        ("dsa5", "Klettern 12/13/14 7", "klettern +1d4", "? refused"),
        ("shadowrun", "Sneaking 9", "sneaking +1d6", "? refused"),
    ] {
        assert_eq!(rolled(&sheet(system, lines), text), expected, "{text}");
    }
}

#[test]
fn a_word_is_a_label_only_if_it_is_nothing_else() {
    for (text, expected) in [
        ("3i+8 with a fate point", "? 4i + 8 # with a fate point | 3i + 8 # with a fate point"),
        ("6s edge", "? 6s! # edge | 6s # edge"),
        ("1d20+5 edge of the cliff", "1d20 + 5 # edge of the cliff"),
        ("1w20+5 mit Vortiel", "? 2W20kh1 + 5 | 1W20 + 5 # mit Vortiel"),
        ("zwei w6 plus 3", "2W6 + 3"),
        ("8d6 fireball dc 15", "? 8d6 # fireball dc 15 | 8d6 >= 15 # fireball"),
        ("1d2o+5", "? 1d20 + 5"),
        ("5b3s", "? "),
        ("thirty d6", "? "),
        ("fifteen d6", "15d6"),
        ("2b push", "? 3b # push | 2b # push"),
        ("6s egde", "? 6s! # egde | 6s # egde"),
    ] {
        assert_eq!(rolled(&rogue(), text), expected, "{text}");
    }
}

/// The word with one letter left out, or with two swapped.
fn misspelled(word: &str, place: usize, swaps: bool) -> String {
    let mut letters = Vec::from_iter(word.chars());
    let place = 1 + place % (letters.len() - 2);
    if swaps {
        letters.swap(place, place + 1);
    } else {
        letters.remove(place);
    }
    letters.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(500) })]

    #[test]
    fn a_text_with_a_name_and_no_dice_of_its_own_is_that_roll_or_is_not_rolled(
        before in select(vec!["", "adv ", "dis on ", "quickly ", "adv quickly ", "i ", "b ", "roll ", "atk; "]),
        (name, bonus) in select(vec![("stealth", "+ 4"), ("DEX save", "+ 7"), ("Rapier attack", "+ 6")]),
        after in select(vec!["", " adv", " past the guard", " +1d4", " vs 12", " w/ dis", " # door", "; d6"]),
    ) {
        let result = rolled(&rogue(), &format!("{before}{name}{after}"));
        prop_assert!(result.starts_with('?') || result.contains(bonus), "{result}");
    }

    #[test]
    fn a_misspelled_rule_word_is_never_a_mere_label(
        word in select(vec!["advantage", "disadvantage", "vorteil", "nachteil", "critical", "exploding", "private"]),
        place in 0..20_usize,
        swaps: bool,
    ) {
        let typed = misspelled(word, place, swaps);
        let result = rolled(&rogue(), &format!("1d20+5 {typed}"));
        prop_assert!(result.starts_with('?') || !result.contains(&typed), "{result}");
    }

    #[test]
    fn an_ordinary_label_gets_no_note(
        dice in select(vec!["1d20 + 5", "3i + 8", "6s", "2d6"]),
        label in select(vec!["adventure", "bridge", "ledge", "advance", "secrets", "Vorrat", "Nachtwache", "again", "critter"]),
    ) {
        let request = dice::parse(&format!("{dice} {label}")).unwrap();
        prop_assert_eq!((request.label.as_deref(), request.typed.notes.len()), (Some(label), 0));
    }
}
