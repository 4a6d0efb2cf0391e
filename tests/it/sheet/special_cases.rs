//! What a generator's file says only by a name, a rune or a template.

use tablekeep::unstable::games::import::{Problem, Warning, read};

use super::formats::{
    CHUMMER, HELDEN, OPTOLITH, PATHBUILDER, WANDERERS_GUIDE, assert_gives, imported,
};

fn armour(name: &str) -> Warning {
    Warning::Armour(name.into())
}

#[test]
fn pathbuilder_names_a_rune_that_it_does_not_know() {
    let mythic =
        PATHBUILDER.replace("\"striking\"", "\"mythicStriking\"").replace("\"d12\"", "\"1d12\"");
    assert_gives(&mythic, "Axe damage: 5d12 + 4 + 1d6[Fire]", &[]);
    let unknown = PATHBUILDER.replace("\"striking\"", "\"cosmic\"");
    assert_gives(&unknown, "Axe attack: 1d20 + 14", &["Axe damage"]);
    assert_eq!(imported(&unknown).warnings, [Warning::Skipped(vec!["Axe damage: cosmic".into()])]);
}

#[test]
fn pathbuilder_follows_features_variants_and_focus_spells() {
    let with = |more: &str| PATHBUILDER.replace("\"lores\"", &format!("{more}, \"lores\""));
    assert_gives(&with(r#""specials": ["Battlefield Surveyor"]"#), "initiative: 1d20 + 12", &[]);
    assert_gives(
        &with(r#""acTotal": { "acProfBonus": 2 }"#),
        "Athletics: 1d20 + 8; Arcana: 1d20 - 2",
        &[],
    );
    let focus = with(r#""focusPoints": 2, "focus": { "divine": { "wis": { "proficiency": 2 } } }"#);
    assert_gives(&focus, "Focus Spells spell attack: 1d20 + 8; Focus points: 2", &[]);
    let improvised = PATHBUILDER.replace("Incredible Initiative", "Untrained Improvisation");
    assert_gives(&improvised, "Arcana: 1d20 + 4; initiative: 1d20 + 10", &[]);
}

#[test]
fn only_those_whom_armour_hinders_are_warned_of_it() {
    let in_plate = PATHBUILDER.replace("\"worn\"", r#""name": "Plate", "prof": "heavy", "worn""#);
    assert_eq!(imported(&in_plate).warnings, []);
    assert_eq!(
        imported(&in_plate.replace("\"str\": 19", "\"str\": 16")).warnings,
        [armour("Plate")]
    );
    let in_mail = OPTOLITH.replace(r#""Seil", "gr": 8"#, r#""Kette", "gr": 4, "enc": 1"#);
    assert!(imported(&in_mail).warnings.contains(&armour("Kette")));
    assert!(!imported(&in_mail.replace("SA_51", "SA_41")).warnings.contains(&armour("Kette")));
}

#[test]
fn optolith_takes_a_locked_weapons_threshold_from_its_template() {
    let locked = |template: &str| {
        let own = r#""primaryThreshold": { "threshold": 14 }"#;
        OPTOLITH.replace(own, &format!(r#""isTemplateLocked": true, "template": "{template}""#))
    };
    assert_gives(&locked("ITEMTPL_2"), "Dolch TP: 1d6 + 2", &[]);
    let unknown = Warning::Skipped(vec!["Dolch: Schadensbonus".into()]);
    assert!(imported(&locked("ITEMTPL_99999")).warnings.contains(&unknown));
    assert_gives(
        &OPTOLITH.replace(r#""Dolch", "gr": 1"#, r#""Schere", "gr": 7, "imp": 1"#),
        "Schere TP: 1d6 + 2",
        &[],
    );
    assert_gives(&OPTOLITH.replace("SA_51", "SA_64"), "Ausweichen: 1d20 <= 11", &[]);
}

#[test]
fn helden_software_gives_weapons_and_the_dodge() {
    let more = r#"<eigenschaft name="pa" value="8"/><eigenschaft name="at" value="8"/>
        <sonderfertigkeit name="Ausweichen I"/><sonderfertigkeit name="Klingentänzer"/>
        <sonderfertigkeit name="Talentspezialisierung Säbel (Khunchomer)"/>
        <talent name="Peitsche" probe=" (IN/GE/GE)" value="5"/>
        <heldenausruestung name="nkwaffe1" slot="0" talent="Säbel" waffenname="Khunchomer"/>
        <heldenausruestung name="nkwaffe2" slot="0" talent="Säbel" waffenname="Dolch"/>
        <heldenausruestung name="nkwaffe3" slot="0" talent="Säbel" waffenname="Bratspieß"/>
        <heldenausruestung name="fkwaffe1" slot="0" waffenname="Kurzbogen"/>
        <gegenstand name="Dolch" slot="0"><Nahkampfwaffe>
          <trefferpunkte mul="2" w="6" sum="1"/><tpkk kk="14" schrittweite="3"/>
        </Nahkampfwaffe></gegenstand></held>"#;
    let expected = "initiative: 2d6 + 15; Ausweichen: 1d20 <= 11; Peitsche AT: 1d20 <= 13;
        Khunchomer AT: 1d20 <= 13; Khunchomer PA: 1d20 <= 11; Khunchomer TP: 1d6 + 4;
        Dolch AT: 1d20 <= 11; Dolch PA: 1d20 <= 8; Dolch TP: 2d6;
        Kurzbogen AT: 1d20 <= 12 (ranged); Kurzbogen TP: 1d6 + 4";
    assert_gives(&HELDEN.replace("</held>", more), expected, &["Peitsche", "Bratspieß AT"]);
}

#[test]
fn wanderers_guide_gives_its_totals() {
    let expected = "name: Gritt; system: pf2e; initiative: 1d20 + 8; HP: 41; Slots 1: 2; Focus points: 1;
        Reflex: 1d20 + 10; Arcana: 1d20 - 1; River Boats Lore: 1d20 + 4; Shortbow attack: 1d20 + 10 (ranged)";
    assert_gives(WANDERERS_GUIDE, expected, &["Spell attack"]);
    let broken = WANDERERS_GUIDE.replace("\"+8\"", "\"many\"");
    assert_eq!(read(broken.as_bytes(), "a"), Err(Problem::BadValue("PERCEPTION".into())));
}

#[test]
fn chummers_export_gives_pools_and_its_saved_file_gets_advice() {
    let expected = "name: Moth; system: shadowrun; initiative: 2d6 + 9; Edge: 3; Armor: 12; Body: 4s; Defense: 9s;
        Sneaking: 10s; Pistol attack: 12s@7 (ranged); Pistol damage: 8 (physical, ap -1)";
    assert_gives(CHUMMER, expected, &["Arcana"]);
    assert!(matches!(read(b"<character/>", "a.chum5"), Err(Problem::Advice(_))));
}
