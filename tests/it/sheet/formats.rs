//! Each format, on small files whose values were worked out from the rules.

use serde_json::{Value, json};
use tablekeep::unstable::games::import::{Imported, LARGEST_FILE, Problem, Warning, read};
use tablekeep::unstable::games::sheet::lines;

use super::SEPHRASTO;
use crate::dice::terminal::tablekeep;

pub const HELDEN: &str = include_str!("files/helden.xml");
pub const OPTOLITH: &str = include_str!("files/optolith.json");
pub const PATHBUILDER: &str = include_str!("files/pathbuilder.json");
pub const WANDERERS_GUIDE: &str = include_str!("files/wanderers-guide.json");
pub const CHUMMER: &str = include_str!("files/chummer.json");
const TEXT: &str = "name: Jörg\nsystem: ilaris\nWS*: 7\nÜberreden 8\nSchwert TP: 2d6 + 3\n";

pub fn imported(file: &str) -> Imported {
    read(file.as_bytes(), "Old_Tom.xml").unwrap()
}

/// The export has each of the `expected` lines, and no name among the `absent`.
#[track_caller]
pub fn assert_gives(file: &str, expected: &str, absent: &[&str]) {
    let sheet = imported(file).sheet;
    let written = lines::write(&sheet);
    for line in expected.split(';').map(str::trim) {
        assert!(written.lines().any(|it| it == line), "no {line:?} in:\n{written}");
    }
    assert!(absent.iter().all(|name| sheet.values.roll(name).is_none()), "{written}");
}

#[test]
fn sephrasto_gives_talents_owned_or_not_and_weapons_with_style_and_armour() {
    let expected = "name: Alrik; initiative: 7; WS: 5; WS*: 8; MR: 5; SchiP: 5; KO: 3i + 10;
        Athletik: 3i + 9; Athletik (T): 3i + 12; Klettern: 3i + 12; Laufen: 3i + 9;
        Klingenwaffen (T): 3i + 13; Gebräuche: Thorwal: 3i + 4; Gebräuche: Elfen: 3i + 3;
        Feuer: 3i + 7; Ignifaxius Flammenstrahl: 3i + 7; Kochen: 3i + 14;
        Schwert AT: 1i + 11; Schwert VT: 1i + 13; Schwert TP: 2d6 + 3;
        Schwert (Kraftvoller Kampf) AT: 1i + 11; Schwert (Kraftvoller Kampf) TP: 2d6 + 5;
        Bogen AT: 1i + 5 (ranged); Bogen TP: 2d6 + 1";
    assert_gives(SEPHRASTO, expected, &["Bogen VT"]);
    assert_eq!(imported(SEPHRASTO).warnings, []);
}

#[test]
fn sephrastos_oldest_format_reads_too_and_names_what_it_skips() {
    let file = include_str!("files/sephrasto-0.xml");
    let expected = "name: Old Tom; WS: 6; Garethi: 3i + 22; Speer (Infanteriewaffen) AT: 1i + 10;
        Speer (Infanteriewaffen) VT: 1i + 9; Speer (Infanteriewaffen) TP: 2d6 + 2";
    assert_gives(file, expected, &["Bratpfanne AT", "Klettern"]);
    let [Warning::Skipped(names)] = &imported(file).warnings[..] else { panic!() };
    assert_eq!(names[..2], ["Bratpfanne", "Handgemenge"]);
}

#[test]
fn house_rules_scripts_and_a_newer_format_are_warned_of() {
    let file = SEPHRASTO.replace(">Keine<", ">runde.xml<").replace(">8<", ">9<");
    let file = file.replace(r#""Glück I""#, r#""Glück I" editorScript="modifyWS(9)""#);
    let warnings = [
        Warning::NewerFormat,
        Warning::HouseRules("runde.xml".into()),
        Warning::Script("Glück I".into()),
    ];
    assert_eq!(imported(&file).warnings, warnings);
}

#[test]
fn helden_software_gives_checks_on_three_dice_but_none_for_combat_talents() {
    let expected = "system: dsa4; initiative: 1d6 + 15; LeP: 30; MU: 1d20 <= 13; Klettern: dsa4 13/15/11 -1;
        Säbel AT: 1d20 <= 12; Säbel PA: 1d20 <= 10; Bogen AT: 1d20 <= 12 (ranged); Flim Flam (Elf): dsa4 11/11/9 5";
    assert_gives(HELDEN, expected, &["Säbel", "Bogen", "Ritualkenntnis: Hexe"]);
}

#[test]
fn optolith_fills_in_what_is_at_its_starting_value() {
    let expected =
        "system: dsa5; initiative: 1d6 + 17; LeP: 18; KK: 1d20 <= 8; Klettern: dsa5 14/15/8 4;
        Fliegen: dsa5 14/8/15 0; Ausweichen: 1d20 <= 9; Dolche AT: 1d20 <= 13; Dolch AT: 1d20 <= 12;
        Dolch PA: 1d20 <= 11; Dolch TP: 1d6 + 2; Schild PA: 1d20 <= 7 (shield); Bögen AT: 1d20 <= 6 (ranged)";
    assert_gives(OPTOLITH, expected, &["Bögen PA", "Seil AT"]);
    assert!(imported(OPTOLITH).warnings.contains(&Warning::UnknownSpells(1)));
}

#[test]
fn pathbuilder_counts_a_resilient_rune_once() {
    let expected =
        "system: pf2e; initiative: 1d20 + 12; HP: 68; Perception: 1d20 + 10; Will: 1d20 + 9;
        Athletics: 1d20 + 13; Deception: 1d20 - 1; Guild Lore: 1d20 + 7; Axe attack: 1d20 + 14;
        Axe damage: 2d12 + 4 + 1d6[Fire]";
    assert_gives(PATHBUILDER, expected, &[]);
    assert_gives(
        &PATHBUILDER.replace("\"mods\"", "\"older\""),
        "Will: 1d20 + 9; Reflex: 1d20 + 10",
        &[],
    );
}

#[test]
fn a_file_gives_the_same_character_however_it_was_saved() {
    for file in [SEPHRASTO, HELDEN, OPTOLITH, PATHBUILDER, WANDERERS_GUIDE, CHUMMER, TEXT] {
        let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let decomposed =
            file.replace('ü', "u\u{308}").replace('Ü', "U\u{308}").replace('ä', "a\u{308}");
        let texts = [
            file.replace('\n', "\r\n"),
            format!("\u{feff}{file}"),
            file.replace("  ", "\t"),
            decomposed,
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(read(&bytes, "a"), Ok(imported(file)));
        }
        let (sheet, exported) = (imported(file).sheet, lines::write(&imported(file).sheet));
        assert_eq!(lines::write(&imported(&exported).sheet), lines::write(&sheet));
    }
    assert_eq!(read(b"name: J\xf6rg", "a"), Err(Problem::NotText));
}

#[test]
fn a_file_that_is_wrong_or_hostile_is_refused_with_its_cause() {
    let laughs = r#"<!DOCTYPE a [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><Charakter>&b;</Charakter>"#;
    let long =
        format!("<!DOCTYPE a [<!ENTITY a '{}'>]><Charakter>&a;</Charakter>", "x".repeat(999));
    let external = r#"<!DOCTYPE a [<!ENTITY a SYSTEM "other.xml">]><Charakter>&a;</Charakter>"#;
    let attributes = String::from_iter((0..99).map(|it| format!(" a{it}=''")));
    for (file, problem) in [
        (laughs.into(), Problem::Entities),
        (long, Problem::Entities),
        (external.into(), Problem::Entities),
        ("<a>".repeat(65) + &"</a>".repeat(65), Problem::TooComplex),
        ("<a>".repeat(64) + &"</a>".repeat(64), Problem::Unknown),
        ("<a>".repeat(200_000), Problem::TooComplex),
        (format!("<a{attributes}/>"), Problem::TooComplex),
        ("[".repeat(65), Problem::TooComplex),
        (format!("[{}", "0,".repeat(200_000)), Problem::TooComplex),
        (" ".repeat(LARGEST_FILE + 1), Problem::TooLarge),
        (" \n".into(), Problem::Empty),
        ("%PDF-1.7".into(), Problem::Pdf),
        (format!("```json\n{OPTOLITH}```"), Problem::Wrapped),
        (format!("// mine\n{PATHBUILDER}"), Problem::Wrapped),
        (r#"{"system": {}, "items": []}"#.into(), Problem::OtherProgram("Foundry")),
        (r#"{"data": {"classes": []}}"#.into(), Problem::OtherProgram("D&D Beyond")),
        (OPTOLITH.replace("1.5.1", "2.0.0"), Problem::OtherProgram("Optolith 2")),
        (Vec::from_iter(SEPHRASTO.lines().take(9)).join("\n"), Problem::Damaged { line: 9 }),
        (SEPHRASTO.replace(r#"name="KO""#, ""), Problem::Missing("KO".into())),
        (SEPHRASTO.replace(r#""7""#, r#""2147483647""#), Problem::BadValue("Athletik wert".into())),
        (HELDEN.replace("</held>", "</held><held/>"), Problem::SeveralHeroes),
        (
            PATHBUILDER.replace("fortitude", "f ortitude"),
            Problem::Missing("proficiencies/fortitude".into()),
        ),
    ] {
        assert_eq!(read(file.as_bytes(), "a"), Err(problem), "{file:.80}");
    }
}

#[test]
fn the_terminal_prints_a_file_as_json_or_says_why_not() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/sheet/files/sephrasto.xml");
    let printed: Value =
        serde_json::from_slice(&tablekeep(&["sheet", file, "--json"]).stdout).unwrap();
    let parts = ["/name", "/system", "/initiative", "/stats/WS*", "/rolls/Klettern", "/warnings"];
    assert_eq!(
        json!(parts.map(|it| printed.pointer(it))),
        json!(["Alrik", "ilaris", "7", 8, "3i + 12", []])
    );
    let refused =
        tablekeep(&["sheet", concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/odds.png")]);
    assert!(
        !refused.status.success()
            && String::from_utf8(refused.stderr).unwrap().contains("a picture")
    );
}
