use super::*;
use crate::games::cases::game;

fn one(system: &'static Game, line: &str) -> Result<String, LineFault> {
    let sheet = read(line, "A", system).map_err(|bad| bad.fault)?;
    Ok(format!("{} = {}", sheet.values.rolls[0].name, sheet.values.rolls[0].dice))
}

#[test]
fn a_bare_number_is_the_systems_check() {
    for (system, line, read_as) in [
        (game("ilaris"), "Klettern 8", "Klettern = 3i + 8"),
        (game("ilaris"), "• Schwert AT\t12", "Schwert AT = 1i + 12"),
        (game("ilaris"), "Gebräuche: Thorwal: 4", "Gebräuche: Thorwal = 3i + 4"),
        (game("dnd5e"), "Stealth +7", "Stealth = 1d20 + 7"),
        (game("dnd5e"), "Stealth+7", "Stealth = 1d20 + 7"),
        (game("dnd5e"), "- Arcana = −1", "Arcana = 1d20 - 1"),
        (game("dnd5e"), "Sword +1 attack: + 7", "Sword +1 attack = 1d20 + 7"),
        (game("pf2e"), "Axe damage d12+4", "Axe damage = 1d12 + 4"),
        (game("shadowrun"), "Schleichen 9", "Schleichen = 9s"),
        (game("blades"), "Prowl 2", "Prowl = 2b"),
        (game("blades"), "Hunt 0", "Hunt = 0b"),
        (game("dsa4"), "Heilkunde: Gift 12/13/14 -2", "Heilkunde: Gift = dsa4 12/13/14 -2"),
        (game("dsa5"), "Klettern (12/13/14) 7", "Klettern = dsa5 12/13/14 7"),
        (game("dsa5"), "Klettern 7 (12/13/14)", "Klettern = dsa5 12/13/14 7"),
        (game("dsa5"), "Klettern 7 12 / 13 / 14", "Klettern = dsa5 12/13/14 7"),
        (game("dsa5"), "Klettern (12/13/14): 7", "Klettern = dsa5 12/13/14 7"),
        (game("dsa5"), "Klettern 12 13 14 7", "Klettern = dsa5 12/13/14 7"),
        (game("ilaris"), "Schwert Attacke 12", "Schwert Attacke = 1i + 12"),
        (game("ilaris"), "VT Schwert 12", "VT Schwert = 1i + 12"),
        (game("dnd5e"), "Stealth: adv+7", "Stealth = 2d20kh1 + 7"),
        (game("dnd5e"), "**Stealth:** +7", "Stealth = 1d20 + 7"),
        (game("dnd5e"), "Stealth -> 7", "Stealth = 1d20 + 7"),
        (game("dnd5e"), "Stealth — 7", "Stealth = 1d20 + 7"),
        (game("dnd5e"), "Stealth: - 1", "Stealth = 1d20 - 1"),
        (game("dnd5e"), "```Stealth +7```", "Stealth = 1d20 + 7"),
        (game("dnd5e"), "```text\nName of Power +3\n```", "Name of Power = 1d20 + 3"),
        (game("dnd5e"), "System shock +3", "System shock = 1d20 + 3"),
        (game("pf2e"), "STR +8", "STR = 1d20 + 8"),
        (game("other"), "Luck: d%", "Luck = 1d100"),
        (game("blades"), "Prowl 2d", "Prowl = 2b"),
        (game("shadowrun"), "Pistole 12 [5]", "Pistole = 12s@5"),
        (game("dsa5"), "Trefferpunkte 1W6+4", "Trefferpunkte = 1d6 + 4"),
        (game("dsa5"), "Blitz Schaden 12/13/14 7", "Blitz Schaden = dsa5 12/13/14 7"),
        (game("dsa5"), "AW 7", "AW = 1d20 <= 7"),
        (game("ilaris"), "RS: 3i + 3", "RS = 3i + 3"),
        (game("dsa5"), "MU 14", "MU = 1d20 <= 14"),
        (game("dsa5"), "MU 1d20 <= 14", "MU = 1d20 <= 14"),
    ] {
        assert_eq!(one(system, line).as_deref(), Ok(read_as));
    }
}

#[test]
fn a_line_that_could_be_misread_is_refused() {
    for (system, line, fault) in [
        (game("ilaris"), "Klettern", LineFault::NoValue),
        (game("ilaris"), "\u{7f}: 3i", LineFault::NoValue),
        (game("ilaris"), "Schwert TP +7", LineFault::DamageNeedsDice),
        (game("ilaris"), "WS: 1d6", LineFault::NotANumber),
        (game("ilaris"), "Klettern 8\nklettern 9", LineFault::Twice),
        (game("ilaris"), "system: gurps", LineFault::UnknownSystem),
        (game("other"), "Climb 8", LineFault::NoGame),
        (game("dsa4"), "Klettern 12/13/14", LineFault::NeedsAttributes),
        (game("dsa5"), "Klettern 7", LineFault::NeedsAttributes),
        (game("dsa5"), "Trefferpunkte +9", LineFault::DamageNeedsDice),
        (game("dsa5"), "Klettern (MU/GE/KK) 7", LineFault::NeedsAttributes),
        (game("dsa5"), "MU: 14 KL: 12 IN: 13", LineFault::SeveralRolls),
        (game("dnd5e"), "Stealth: +7, Perception: +3", LineFault::SeveralRolls),
        (game("dnd5e"), "Stealth - 7", LineFault::DashOrMinus),
        (game("ilaris"), "Klettern – 8", LineFault::DashOrMinus),
        (game("dnd5e"), "STR 16", LineFault::ScoreForModifier),
        (game("dnd5e"), "STR 16 (+3)", LineFault::NotOneValue),
        (game("dnd5e"), "Longsword +1 attack +7", LineFault::NotOneValue),
        (game("ilaris"), "Schwert AT 12 VT 10", LineFault::NotOneValue),
        (game("shadowrun"), "Schleichen 9W6", LineFault::Doubtful("9s".into())),
        (game("shadowrun"), "Pistols 12 (+2)", LineFault::NotOneValue),
        (game("shadowrun"), "Pistols 12 [+2]", LineFault::NotOneValue),
        (game("shadowrun"), "Schleichen 9 (11)", LineFault::NotOneValue),
        (game("blades"), "Prowl 2d6", LineFault::Doubtful("2b".into())),
    ] {
        assert_eq!(one(system, line), Err(fault), "{line}");
    }
    assert!(matches!(one(game("dsa4"), "Axt TP 1W+4"), Err(LineFault::Doubtful(_))));
    assert!(one(game("ilaris"), "Klettern 8 3").is_err());
}

#[test]
fn what_is_written_reads_back() {
    let text = "Axe attack 5\r\n\r\nHP=20\rINI +2\n# supernatural\nFireball: 8d6\nSYSTEM: D&D 5e";
    let sheet = read(text, "Ada", game("other")).unwrap();
    assert_eq!(
        write(&sheet),
        "name: Ada\nsystem: dnd5e\ninitiative: 1d20 + 2\nHP: 20\n\n# combat\nAxe attack: 1d20 + 5\n\n\
             # supernatural\nFireball: 8d6\n"
    );
    assert_eq!(read(&write(&sheet), "", game("other")), Ok(sheet));
}

#[test]
fn stats_and_the_initiative_go_by_their_usual_names() {
    let text = "Init +2\nArmor Class 16\nHit Points: 45";
    let values = read(text, "A", game("dnd5e")).unwrap().values;
    assert_eq!(write_values(&values, game("dnd5e"), false), "initiative: 1d20 + 2\nAC: 16\nHP: 45");
    assert_eq!(
        without_those_of(&values, "HP 20\n# HP 3\nHeal +1", game("dnd5e")),
        "# HP 3\nHeal +1"
    );
}

#[test]
fn a_line_is_replaced_wherever_its_attributes_stand() {
    let values = read("Klettern 12/13/14 9", "A", game("dsa5")).unwrap().values;
    assert_eq!(without_those_of(&values, "Klettern (12/13/14): 7\nMU 9", game("dsa5")), "MU 9");
}

#[test]
fn lines_from_books_and_spreadsheets_are_put_into_ours() {
    for (system, typed, expected) in [
        (
            "dnd5e",
            "Bow: +5 to hit, 1d6+3 piercing",
            "Bow attack: 1d20 + 5 (ranged); Bow damage: 1d6 + 3 (piercing)",
        ),
        ("dnd5e", "Mace +1: +5 - 1d6+3", "Mace +1 attack: 1d20 + 5; Mace +1 damage: 1d6 + 3"),
        ("dnd5e", "\"Axe\",\"+5\",\"1d12\"", "Axe attack: 1d20 + 5; Axe damage: 1d12"),
        ("dnd5e", "Athletics +5 +1d4", "Athletics: 1d20 + 5 + 1d4"),
        ("dnd5e", "STR 16 (+3) DEX 7 (-2)", "STR: 1d20 + 3; DEX: 1d20 - 2"),
        ("dnd5e", "STR 3", "STR: 1d20 + 3"),
        ("dnd5e", "Saving Throws Dex +5, Con +2", "Dex save: 1d20 + 5; Con save: 1d20 + 2"),
        ("dnd5e", "Max HP 45, AC 15 (chain shirt)", "AC: 15; HP: 45"),
        (
            "pf2e",
            "Melee pick +9/+5/+1 (fatal d10), Damage 1d6+4 P",
            "pick attack: 1d20 + 9 (agile); pick damage: 1d6 + 4 (fatal d10, piercing)",
        ),
        ("pf2e", "Resistances fire 5, cold 2", "resistance: fire 5, cold 2"),
        ("dnd5e", "Axe +7 11 (2d6+4)", "Axe attack: 1d20 + 7; Axe damage: 2d6 + 4"),
        (
            "dnd5e",
            "Rapier;+7;1d8+4;piercing",
            "Rapier attack: 1d20 + 7; Rapier damage: 1d8 + 4 (piercing)",
        ),
        ("blades", "Hunt 1 Study 2 Survey 0", "Hunt: 1b; Study: 2b; Survey: 0b"),
        (
            "dsa5",
            "MU 12 GE 13\nKlettern (MU/GE/GE) 7 B",
            "MU: 1d20 <= 12; GE: 1d20 <= 13; Klettern: dsa5 12/13/13 7",
        ),
        (
            "ilaris",
            "Bogen RW 16 LZ 0 AT 9 TP 2W6+1\nKO 4/8",
            "Bogen AT: 1i + 9 (ranged); Bogen TP: 2d6 + 1; KO: 3i + 8",
        ),
        ("pf2e", "Sword +9/+4/-1", "Sword attack: 1d20 + 9"),
        (
            "dsa4",
            "Axt AT 14 PA 8 TP 1W+4",
            "Axt AT: 1d20 <= 14; Axt PA: 1d20 <= 8; Axt TP: 1d6 + 4",
        ),
        ("dsa5", "Klettern;12;13;14;7", "Klettern: dsa5 12/13/14 7"),
        ("ilaris", "WS 5/7\nAthletik 6/9", "WS: 5; WS*: 7; Athletik: 3i + 6; Athletik (T): 3i + 9"),
        ("dnd5e", "Level 5 Rogue\nHit dice 5d10", "Hit dice: 5/5 (d10); Level: 5"),
        ("dnd5e", "Spell slots: 4/3/2", "Slots 1: 4; Slots 2: 3; Slots 3: 2"),
        (
            "dnd5e",
            "Saving throws: INT, WIS\nSkills: Arcana",
            "proficient: INT save, WIS save, Arcana",
        ),
        (
            "dnd5e",
            "Fireball DC 15 DEX 8d6 fire, half on save",
            "Fireball DC: 15 (dexterity, half); Fireball damage: 8d6 (fire)",
        ),
        (
            "dnd5e",
            "Javelin +7 1d6+4 piercing, range 30/120",
            "Javelin attack: 1d20 + 7 (ranged); Javelin damage: 1d6 + 4 (piercing)",
        ),
        ("savage", "Skills: Fighting d8, Notice d6", "Fighting: sw8; Notice: sw6"),
        ("cthulhu", "Library Use 70% (35/14)", "Library Use: CC<=70"),
        ("vampire", "Strength ●●●○○", "Strength: vtm3h0"),
        ("ilaris", "Schwert-AT 12\nAttacke Axt 11", "Schwert-AT: 1i + 12; Attacke Axt: 1i + 11"),
    ] {
        let Readable { text, unread } = readable(typed, game(system), &Values::default()).unwrap();
        let values = read(&text, "", game(system)).unwrap().values;
        assert_eq!(
            (write_values(&values, game(system), false).replace('\n', "; ").as_str(), unread),
            (expected, vec![])
        );
    }
}

#[test]
fn what_is_unclear_is_left_out_and_named() {
    for (system, line) in [
        ("dnd5e", "Spear damage: 1d6+3/1d8+3"),
        ("dnd5e", "Longsword +1 attack +7"),
        ("dnd5e", "Stealth +7 (advantage)"),
        ("dnd5e", "STR 16 (+4)"),
        ("dnd5e", "Passive Perception 14"),
        ("dnd5e", "range 30/120"),
        ("dnd5e", "Spell save DC 15"),
        ("dnd5e", "proficient: Steath"),
        ("dsa5", "Klettern 7 12 13 14"),
        ("dsa5", "Klettern (MU/GE/KK) 7"),
        ("ilaris", "Klettern 3W20+8"),
        ("shadowrun", "Pistols 9 (11)"),
        ("shadowrun", "Armor 9 (12)"),
        ("shadowrun", "Nuyen 500"),
        ("pf2e", "Shield Hardness 5, HP 20, BT 10"),
        ("dnd5e", "Initiative +2 (advantage)"),
        ("dnd5e", "Sword +7 1d8+4 (1d10+4)"),
        ("dsa4", "Schwert 1W+4 TP/KK 11/4 AT 14 PA 12"),
    ] {
        let read =
            readable(&format!("Luck: 1d6\n{line}"), game(system), &Values::default()).unwrap();
        assert_eq!((read.text.as_str(), read.unread.len()), ("Luck: 1d6", 1), "{line}");
    }
}
